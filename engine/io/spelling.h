#pragma once

#include "io/json_text.h"

#include <map>
#include <span>

namespace sandtable {

class Field;

/// "there is no key "colour"; the nearest is "cover"".
std::string unknownName(std::string_view what, std::string_view given, std::span<const std::string_view> names);
/// "units[2].type", from "units[2]" and "type".
std::string placeOfMember(std::string_view place, std::string_view key);

/// Where a document differs from the usual spelling, by letter case, spaces or quotes, in ways that leave no doubt.
class Respellings {
public:
    bool empty() const { return m_keys.empty() && m_values.empty(); }
    /// A `guess` gives way to any other note about the same place.
    void noteKey(std::string_view place, std::string_view key, bool guess = false);
    void noteValue(std::string_view place, const Json& given, const Json& value, bool guess = false);
    /// The document in the usual spelling.
    Json applied(const Json& json, const std::string& place = "") const;

private:
    /// By folded place; a value, as JSON text, also by what was given there.
    std::map<std::string, std::string> m_keys;
    std::map<std::string, std::string> m_values;
};

/// Has `read` go over the document until its spelling is settled, and leaves the problems of the last time. Gives it in
/// the usual spelling, if it was not in that already.
std::optional<Json> readInAnySpelling(const Json& json, Problems& problems,
                                      const std::function<void(const Field&)>& read);

} // namespace sandtable
