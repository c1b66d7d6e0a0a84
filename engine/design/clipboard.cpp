#include "design/clipboard.h"

#include <nlohmann/json.hpp>

#include <map>
#include <set>

namespace sandtable::design {
namespace {

using Kind = Piece::Kind;

/// Points a pasted unit at the copies of what it named, or else at the originals if that makes sense.
void relink(Json& unit, const std::map<std::string, std::string>& newIds, const Json& scenario) {
    for (const auto& [key, list] : {std::pair("carriedBy", "units"), {"commander", "units"}, {"deployIn", "zones"}}) {
        if (!unit.contains(key)) {
            continue;
        }
        if (const auto copy = newIds.find(list + unit[key].get<std::string>()); copy != newIds.end()) {
            unit[key] = copy->second;
        } else if (std::string_view(key) == "carriedBy" || !hasId(scenario.value(list, Json::array()), unit[key])) {
            unit.erase(key);
        }
    }
    if (!unit.contains("at") && !unit.contains("carriedBy") && !unit.contains("deployIn") &&
        !unit.contains("arrives") && !unit.value("offTable", false)) {
        unit["at"] = {scenario["table"].value("width", 2.0) / 2, scenario["table"].value("height", 2.0) / 2};
    }
}

} // namespace

Json copyOf(const Json& scenario, const Pieces& pieces) {
    std::set<Piece> wanted(pieces.begin(), pieces.end());
    for (const Piece piece : pieces) {
        for (int i = 0; piece.kind == Kind::Unit && i < std::ssize(scenario["units"]); ++i) {
            if (scenario["units"][i].contains("carriedBy") &&
                scenario["units"][i]["carriedBy"] == scenario["units"][piece.index].value("id", Json())) {
                wanted.insert({Kind::Unit, i});
            }
        }
    }
    Json copy = Json::object();
    for (const Piece piece : wanted) {
        copy[piece.list()].push_back(scenario[piece.list()][piece.index]);
    }
    return copy;
}

Pieces paste(Json& scenario, const Json& copy, Point shift) {
    Pieces added;
    std::map<std::string, std::string> newIds;
    for (std::size_t kind = 0; kind < pieceLists.size(); ++kind) {
        const std::string list(pieceLists.at(kind));
        for (Json item : copy.value(list, Json::array())) {
            moveItem(item, {shift});
            if (item.contains("id")) {
                item["id"] = newIds[list + item["id"].get<std::string>()] =
                    freshId(scenario[list], list == "zones" ? "zone" : "");
            }
            added.push_back({static_cast<Kind>(kind), static_cast<int>(scenario[list].size())});
            scenario[list].push_back(item);
        }
    }
    for (const Piece piece : added) {
        if (piece.kind == Kind::Unit) {
            relink(scenario["units"][piece.index], newIds, scenario);
        }
    }
    return added;
}

} // namespace sandtable::design
