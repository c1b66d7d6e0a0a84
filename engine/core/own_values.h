#pragma once

#include "core/dice.h"

#include <map>
#include <variant>

namespace sandtable {

/// A flag is 0 or 1, and a choice is its place among the choices.
using RuleValue = std::variant<double, Faces>;

/// The values, by key, that a procedure declares and has no member for. Asking for an undeclared one throws.
class OwnValues {
public:
    const RuleValue& at(std::string_view key) const { return m_values.at(std::string(key)); }
    double number(std::string_view key) const { return std::get<double>(at(key)); }
    Faces faces(std::string_view key) const { return std::get<Faces>(at(key)); }
    void set(std::string_view key, RuleValue value) { m_values[std::string(key)] = value; }

    friend bool operator==(const OwnValues&, const OwnValues&) = default;

private:
    std::map<std::string, RuleValue> m_values;
};

} // namespace sandtable
