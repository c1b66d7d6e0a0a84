#pragma once

#include "core/own_values.h"
#include "model/option.h"

#include <optional>
#include <span>

namespace sandtable {

/// One value that a scenario may set, described for the reader, the designer, the printed pack and the schema.
struct Parameter {
    enum class Kind : std::uint8_t {
        Number,
        WholeNumber,
        Length,
        /// A length, or "any".
        Range,
        DieFaces,
        Flag,
        OneOf,
        /// Of a unit: the id of the colonel who commands it, which is kept as `Unit::commander`.
        Colonel
    };

    std::string_view key;
    const char* label = "";
    Kind kind = Kind::Number;
    double least = 0;
    double most = 0;
    /// The ids that a `OneOf` is among.
    std::span<const std::string_view> choices;
    /// What it is when left out. With neither of these, it must be given.
    std::optional<RuleValue> otherwise;
    std::string_view otherwiseAs;
    std::string_view clause;
    /// As in `UnitType::origins`; empty for what is not a rule.
    std::string_view origin;
    const char* help = "";
    /// G2: on a grid it is rounded down to whole cells.
    bool inWholeCells = false;
    /// The designer offers it only where the rule table has it.
    bool onlyIfInTable = false;
    /// Of one of the rule table's numbers.
    Topic topic = Topic::Troops;
    /// What it means in play, with {} for its value; and the same when it is off, 0, "any" or no faces.
    const char* sentence = "";
    const char* whenNone = "";

    bool needed() const { return !otherwise && otherwiseAs.empty(); }
};

/// Where an `Owner` holds a parameter's value. With no `get`, that is in its `own` values.
template <class Owner> struct Keeper {
    void (*set)(Owner&, RuleValue) = nullptr;
    RuleValue (*get)(const Owner&) = nullptr;
};

inline void assignValue(Faces& member, RuleValue value) { member = std::get<Faces>(value); }
template <class Member> void assignValue(Member& member, RuleValue value) {
    member = static_cast<Member>(std::get<double>(value));
}

inline RuleValue asRuleValue(Faces member) { return member; }
template <class Member> RuleValue asRuleValue(Member member) { return static_cast<double>(member); }

/// Keeps a value in the member that `path` leads to, for a rule that is asked too often to be looked up by key.
template <class Owner, auto... path>
inline constexpr Keeper<Owner> keptIn{[](Owner& owner, RuleValue value) { assignValue((owner.*....*path), value); },
                                      [](const Owner& owner) { return asRuleValue((owner.*....*path)); }};

/// A parameter of the rule table, or of each unit, unit type, weapon or terrain type.
template <class Owner> struct ParameterOf {
    Parameter parameter;
    Keeper<Owner> keeper;
    /// An upper bound that depends on what has been read so far.
    int (*most)(const Owner&) = nullptr;
    /// In place of `Parameter::otherwise`, where that depends on what has been read so far.
    RuleValue (*usual)(const Owner&) = nullptr;

    void set(Owner& owner, RuleValue value) const {
        if (keeper.set != nullptr) {
            keeper.set(owner, value);
        }
        if (keeper.get == nullptr) {
            owner.own.set(parameter.key, value);
        }
    }
    RuleValue valueIn(const Owner& owner) const {
        return keeper.get != nullptr ? keeper.get(owner) : owner.own.at(parameter.key);
    }
};

template <class Owner> using ParametersOf = std::vector<ParameterOf<Owner>>;

} // namespace sandtable
