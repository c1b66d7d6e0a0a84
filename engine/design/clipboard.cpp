#include "design/clipboard.h"

#include "core/speech.h"
#include "core/words.h"
#include "design/pasted_types.h"
#include "design/references.h"
#include "io/parameters.h"
#include "io/rule_table_reader.h"
#include "rules/registry.h"

#include <set>

namespace sandtable::design {
namespace {

using Kind = Piece::Kind;

/// The keys by which a unit names another piece, and the list that it is in.
constexpr std::array<std::pair<const char*, const char*>, 3> unitLinks{
    {{"carriedBy", "units"}, {"commander", "units"}, {"deployIn", "zones"}}};

/// Null if it is not there.
Json memberOf(const Json& object, const char* key) { return object.is_object() ? object.value(key, Json()) : Json(); }

bool givesAnyOf(const Json& unit, std::initializer_list<const char*> keys) {
    return std::ranges::any_of(keys, [&](const char* key) {
        const Json value = memberOf(unit, key);
        return !value.is_null() && value != false;
    });
}

Json* itemWithId(Json& scenario, const char* list, const Json& id) {
    if (!scenario.contains(list) || id.is_null()) {
        return nullptr;
    }
    const auto found = std::ranges::find(scenario[list], id, [](const Json& item) { return memberOf(item, "id"); });
    return found == scenario[list].end() ? nullptr : &*found;
}

Pieces withPassengers(const Json& scenario, const Pieces& pieces) {
    std::set<Piece> wanted(pieces.begin(), pieces.end());
    for (const Piece piece : pieces) {
        for (int i = 0; piece.kind == Kind::Unit && i < std::ssize(scenario["units"]); ++i) {
            const Json carrier = memberOf(scenario["units"][i], "carriedBy");
            if (!carrier.is_null() && carrier == memberOf(scenario["units"][piece.index], "id")) {
                wanted.insert({Kind::Unit, i});
            }
        }
    }
    return {wanted.begin(), wanted.end()};
}

class Pasting {
public:
    Pasting(Json& scenario, const Json& copy, bool fromHere, Remarks& remarks)
        : m_scenario(scenario), m_copy(copy), m_fromHere(fromHere), m_remarks(remarks) {}

    Pieces addPieces(Point shift) {
        PastedTypes types(m_scenario, m_copy, m_fromHere, m_remarks);
        Pieces added;
        for (std::size_t kind = 0; kind < pieceLists.size(); ++kind) {
            const std::string list(pieceLists.at(kind));
            for (Json item : m_copy.value(list, Json::array())) {
                moveItem(item, {shift});
                if (memberOf(item, "type").is_string()) {
                    item["type"] = types.bring(list == "units" ? "unitTypes" : "terrainTypes", item["type"]);
                }
                if (item.contains("id")) {
                    const Json id = item["id"];
                    item["id"] = m_newIds[{list, id}] = hasId(m_scenario[list], id) ? Json(unusedId(list)) : id;
                }
                added.push_back({static_cast<Kind>(kind), static_cast<int>(m_scenario[list].size())});
                m_scenario[list].push_back(item);
            }
        }
        if (!types.added().empty()) {
            m_remarks.insert(m_remarks.begin(),
                             say("Added to the house rules: {}.", listed(types.added(), said("and"))));
        }
        m_table = changedTable(m_scenario);
        return added;
    }

    /// Points a pasted unit at the copies of what it named, or else at the originals if that makes sense.
    void relink(Json& unit) {
        dropWhatTheRulesLack(unit);
        for (const auto& [key, list] : unitLinks) {
            const Json named = memberOf(unit, key);
            // Blanked for now, so that it is not found to be in its carrier already.
            unit[key] = nullptr;
            if (const auto copy = m_newIds.find({list, named}); copy != m_newIds.end()) {
                unit[key] = copy->second;
            } else if (mayName(unit, key, itemWithId(m_scenario, list, named))) {
                unit[key] = named;
            } else {
                unit.erase(key);
            }
        }
        if (!givesAnyOf(unit, {"at", "carriedBy", "deployIn", "arrives", "offTable"})) {
            unit["at"] = {m_scenario["table"].value("width", 2.0) / 2, m_scenario["table"].value("height", 2.0) / 2};
        }
    }

    /// Those that lost their colonel or their zone to a cut, and have not been given another.
    void relinkThoseLeft() {
        for (const Json& mention : m_fromHere ? m_copy.value("mentions", Json::array()) : Json::array()) {
            const std::string key = mention.at("key");
            const char* list = key == "deployIn" ? "zones" : "units";
            Json* unit = itemWithId(m_scenario, "units", mention.at("unit"));
            const Json& id = m_newIds.at({list, mention.at("of")});
            if (unit == nullptr || givesAnyOf(*unit, {key.c_str()}) ||
                !mayName(*unit, key, itemWithId(m_scenario, list, id))) {
                continue;
            }
            (*unit)[key] = id;
            if (mention.contains("putAt") && memberOf(*unit, "at") == mention["putAt"]) {
                unit->erase("at");
            }
        }
    }

    void rejoinRolledArmies() {
        for (const Json& place : m_copy.value("rolled", Json::array())) {
            if (Json* row = m_fromHere ? rowLike(place) : nullptr) {
                (*row)["units"].push_back(m_newIds.at({"units", place.at("unit")}));
            } else {
                m_remarks.emplace_back(
                    said("A pasted unit was in a row of a rolled army that is not here. See “Rolled armies”."));
            }
        }
    }

private:
    /// Nor is it the id of a piece that is still to be pasted.
    std::string unusedId(const std::string& list) const {
        Json all = m_scenario[list];
        all.insert(all.end(), m_copy[list].begin(), m_copy[list].end());
        return freshId(all, list == "zones" ? "zone" : "");
    }

    void dropWhatTheRulesLack(Json& unit) const {
        const ProcedureDeclaration& own = declarationFor(m_table);
        std::vector<std::string_view> known;
        addKeysOf(own.ofUnits, known);
        for (const ProcedureDeclaration& procedure : procedures()) {
            for (const ParameterOf<Unit>& declared : procedure.ofUnits) {
                if (std::ranges::count(known, declared.parameter.key) == 0) {
                    unit.erase(std::string(declared.parameter.key));
                }
            }
        }
        if (!own.unitsMayStartCarried) {
            unit.erase("carriedBy");
        }
        if (!own.unitsMayStartOffTable) {
            unit.erase("offTable");
        }
    }

    /// The same id may be something else in another scenario, or by now in this one.
    bool mayName(const Json& unit, std::string_view key, const Json* other) const {
        if (other == nullptr || memberOf(*other, "side") != memberOf(unit, "side")) {
            return false;
        }
        if (key == "deployIn") {
            return !givesAnyOf(unit, {"carriedBy", "arrives", "offTable"});
        }
        const Json type = m_table["unitTypes"].value(other->value("type", ""), Json());
        if (key == "commander") {
            return memberOf(type, "class") == idOf(UnitClass::Colonel);
        }
        return m_fromHere && memberOf(type, "carrier") == true &&
               std::ranges::none_of(m_scenario["units"], [&](const Json& rider) {
                   return memberOf(rider, "carriedBy") == memberOf(*other, "id");
               });
    }

    /// The row that it was in, or if rows have come and gone since, the side's first on the same faces.
    Json* rowLike(const Json& place) {
        Json* found = nullptr;
        for (std::size_t i = 0; i < memberOf(m_scenario, "rolledArmies").size(); ++i) {
            Json& army = m_scenario["rolledArmies"][i];
            for (std::size_t j = 0; j < memberOf(army, "rows").size(); ++j) {
                if (memberOf(army, "side") == place.at("side") && memberOf(army["rows"][j], "on") == place.at("on") &&
                    (found == nullptr || place.at("row") == Json{i, j})) {
                    found = &army["rows"][j];
                }
            }
        }
        return found;
    }

    Json& m_scenario;
    const Json& m_copy;
    bool m_fromHere;
    Remarks& m_remarks;
    Json m_table;
    /// By list and the id that it had.
    std::map<std::pair<std::string, Json>, Json> m_newIds;
};

void noteRolledRows(Json& copy, const Json& scenario) {
    const Json copied = memberOf(copy, "units");
    const Json armies = memberOf(scenario, "rolledArmies");
    for (std::size_t i = 0; armies.is_array() && i < armies.size(); ++i) {
        const Json rows = memberOf(armies[i], "rows");
        for (std::size_t j = 0; rows.is_array() && j < rows.size(); ++j) {
            for (const Json& id : memberOf(rows[j], "units")) {
                if (hasId(copied, id)) {
                    copy["rolled"].push_back({{"unit", id},
                                              {"side", memberOf(armies[i], "side")},
                                              {"on", memberOf(rows[j], "on")},
                                              {"row", {i, j}}});
                }
            }
        }
    }
}

} // namespace

Json copyOf(const Json& scenario, const Pieces& pieces) {
    Json copy = Json::object();
    for (const Piece piece : withPassengers(scenario, pieces)) {
        copy[piece.list()].push_back(scenario[piece.list()][piece.index]);
    }
    addTypesTo(copy, scenario);
    noteRolledRows(copy, scenario);
    if (Json mentions = mentionsOf(scenario, withPassengers(scenario, pieces)); !mentions.empty()) {
        copy["inEvents"] = std::move(mentions);
    }
    return copy;
}

Json cut(Json& scenario, const Pieces& pieces) {
    nameEveryObjective(scenario);
    Json copy = copyOf(scenario, pieces);
    const Json before = memberOf(scenario, "units");
    remove(scenario, withPassengers(scenario, pieces));
    if (copy.contains("inEvents")) {
        noteEventsAsLeft(copy["inEvents"], scenario);
    }
    for (const Json& was : before) {
        const Json* unit = itemWithId(scenario, "units", memberOf(was, "id"));
        for (const auto& [key, list] : unitLinks) {
            if (unit != nullptr && givesAnyOf(was, {key}) && !unit->contains(key)) {
                Json mention{{"unit", was["id"]}, {"key", key}, {"of", was[key]}};
                if (std::string_view(list) == "zones" && !was.contains("at")) {
                    mention["putAt"] = unit->at("at");
                }
                copy["mentions"].push_back(mention);
            }
        }
    }
    return copy;
}

Pieces paste(Json& scenario, const Json& copy, Point shift, bool fromHere, Remarks& remarks) {
    Pasting pasting(scenario, copy, fromHere, remarks);
    Pieces added = pasting.addPieces(shift);
    for (const Piece piece : added) {
        if (piece.kind == Kind::Unit) {
            pasting.relink(scenario["units"][piece.index]);
        }
    }
    pasting.relinkThoseLeft();
    pasting.rejoinRolledArmies();
    if (fromHere) {
        restoreMentions(scenario, copy.value("inEvents", Json::array()), added);
    }
    return added;
}

Pieces paste(Json& scenario, const Json& copy, Point shift) {
    Remarks ignored;
    return paste(scenario, copy, shift, false, ignored);
}

} // namespace sandtable::design
