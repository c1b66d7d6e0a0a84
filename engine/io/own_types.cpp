#include "io/own_types.h"

#include <nlohmann/json.hpp>
#include <set>

namespace sandtable {

namespace {
/// The standard type at the end of its chain of `like`s, if there is one.
std::optional<std::string> ancestorOf(const Json& own, const Json& fromFile, const Json& standard, std::string id) {
    for (std::set<std::string> met; !standard.contains(id);) {
        const Json ownLike = objectAt(own, id).value("like", Json());
        const Json like = ownLike.is_string() ? ownLike : objectAt(fromFile, id).value("like", Json());
        if (!like.is_string() || !met.insert(id).second) {
            return std::nullopt;
        }
        id = like.get<std::string>();
    }
    return id;
}
} // namespace

Json changesFrom(const Json& base, const Json& wanted) {
    Json changes = Json::object();
    for (const auto& [key, value] : wanted.items()) {
        const Json was = base.value(key, Json());
        if (!was.is_object() || !value.is_object()) {
            if (was != value) {
                changes[key] = value;
            }
        } else if (Json within = changesFrom(was, value); !within.empty()) {
            changes[key] = std::move(within);
        }
    }
    for (const auto& member : base.items()) {
        if (!wanted.contains(member.key())) {
            changes[member.key()] = nullptr;
        }
    }
    return changes;
}

Json objectAt(const Json& owner, const std::string& key) {
    return owner.contains(key) && owner[key].is_object() ? owner[key] : Json::object();
}

Json inOneStep(const Json& scenario, const Json& table, const Json& standard, const Json& ancestors,
               const std::string& section, const std::string& id) {
    const std::optional<std::string> ancestor =
        ancestorOf(objectAt(scenario, section), objectAt(scenario.at("rules"), section), standard.at(section), id);
    Json entry = Json::object();
    Json base = ancestor ? objectAt((ancestor == id ? standard : ancestors).at(section), *ancestor) : Json::object();
    if (ancestor && ancestor != id) {
        entry["like"] = *ancestor;
        base.erase("name");
    }
    Json wanted = objectAt(table.at(section), id);
    base.erase("origins");
    wanted.erase("origins");
    entry.update(changesFrom(base, wanted));
    // Without this, a change to one of the later terrain types would be a new type by that name.
    if (section == "terrainTypes" && !entry.empty() &&
        std::ranges::count(standard.value("terrainAddedLater", Json::array()), Json(id)) > 0) {
        entry["like"] = id;
    }
    return entry;
}

} // namespace sandtable
