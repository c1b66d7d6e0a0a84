#include "io/later_types.h"

#include "io/spelling.h"

#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
/// Erases each of the section's later types for which `isItsOwn(entry, id)` holds.
template <class Test>
void dropFrom(Json& table, const char* listKey, const Field& houseRules, const char* section, Test isItsOwn) {
    // The scenario is read properly afterwards, so nothing is complained of or respelt here.
    Problems ignored;
    Respellings forgiven;
    const Json listed = table.value(listKey, Json());
    std::vector<std::string> later;
    for (const Field& item : Field(listed, ignored).items()) {
        later.push_back(item.text());
    }
    if (later.empty() || !houseRules[section]) {
        return;
    }
    const std::vector<std::string_view> ids(later.begin(), later.end());
    for (const auto& [id, type] : Field(houseRules[section].json(), ignored, &forgiven).members(ids)) {
        if (std::ranges::count(ids, id) > 0 && isItsOwn(type, id)) {
            table[section].erase(id);
        }
    }
}
} // namespace

void dropRedefinedTypes(Json& table, const Field& scenario) {
    dropFrom(table, "addedLater", scenario, "unitTypes", [](const Field& type, const std::string& id) {
        return type["like"] ? !type["like"].isText(id)
                            : type["class"] && type["tray"] && type["move"] && type["strength"];
    });
    dropFrom(table, "terrainAddedLater", scenario, "terrainTypes",
             [](const Field& type, const std::string& id) { return !type["like"].isText(id); });
}

} // namespace sandtable
