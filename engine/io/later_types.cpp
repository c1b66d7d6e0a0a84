#include "io/later_types.h"

#include "io/spelling.h"

#include <nlohmann/json.hpp>

namespace sandtable {

void dropRedefinedTypes(Json& table, const Field& scenario) {
    // The scenario is read properly afterwards, so nothing is complained of or respelt here.
    Problems ignored;
    Respellings forgiven;
    const Json listed = table.value("addedLater", Json());
    std::vector<std::string> later;
    for (const Field& item : Field(listed, ignored).items()) {
        later.push_back(item.text());
    }
    const std::vector<std::string_view> ids(later.begin(), later.end());
    if (ids.empty() || !scenario["unitTypes"]) {
        return;
    }
    for (const auto& [id, type] : Field(scenario["unitTypes"].json(), ignored, &forgiven).members(ids)) {
        const bool whole = type["class"] && type["tray"] && type["move"] && type["strength"];
        if (std::ranges::count(ids, id) > 0 && (type["like"] ? !type["like"].isText(id) : whole)) {
            table["unitTypes"].erase(id);
        }
    }
}

} // namespace sandtable
