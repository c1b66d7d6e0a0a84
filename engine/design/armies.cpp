#include "design/armies.h"

#include "core/speech.h"
#include "design/clipboard.h"
#include "design/references.h"
#include "io/appearance_reader.h"
#include "io/army_file.h"
#include "io/own_types.h"
#include "io/room_for_units.h"
#include "io/rule_file.h"
#include "io/rule_table_reader.h"
#include "io/scenario_writer.h"
#include "model/limits.h"
#include "rules/registry.h"

#include <nlohmann/json.hpp>

namespace sandtable::design {
namespace {

/// Each plays as it does here, whatever has been done here to the standard type that it is like.
void addHouseTypes(Json& army, const Draft& draft) {
    const Json table = changedTable(draft.json());
    const Json standard = builtInTable(draft.scenario().rules.id);
    const auto isHouseType = [&](const char* section, const std::string& id) {
        return table[section].contains(id) && !standard[section].contains(id);
    };
    const auto add = [&](const char* section, const std::string& id) {
        army[section][id] = inOneStep(draft.json(), table, standard, standard, section, id);
    };
    for (const Json& unit : Json(army["units"])) {
        const std::string type = unit.contains("type") && unit["type"].is_string() ? unit["type"] : "";
        if (!isHouseType("unitTypes", type)) {
            continue;
        }
        add("unitTypes", type);
        const Json weapons = objectAt(table["unitTypes"][type], "weapons");
        for (const auto& weapon : weapons.items()) {
            if (isHouseType("weaponTypes", weapon.key())) {
                add("weaponTypes", weapon.key());
            }
        }
    }
}

/// Where the units of the army that is replaced began. Each goes to the newcomer that is most like its unit.
class Starts {
public:
    Starts(const Draft& draft, Side side) : m_draft(draft), m_side(side) {
        for (UnitId id = 0; id < std::ssize(draft.scenario().units); ++id) {
            const Unit& unit = draft.scenario().units[id];
            if (unit.side == side && (unit.at || unit.deployIn || unit.arrives)) {
                m_all.push_back(id);
            }
        }
        m_free = m_all;
    }

    void shareOut(Json& units, const Json& types) {
        m_first = units.empty() ? nullptr : &units.front();
        std::vector<Json*> waiting;
        for (Json& unit : units) {
            if (unit.value("carriedBy", Json()).is_null() && unit.value("offTable", Json()) != true) {
                waiting.push_back(&unit);
            }
        }
        const Scenario& old = m_draft.scenario();
        const auto ofItsType = [&](const Json& unit, UnitId id) { return unit["type"] == old.typeOf(id).id; };
        give(waiting,
             [&](const Json& unit, UnitId id) { return ofItsType(unit, id) && unit["id"] == old.units[id].id; });
        give(waiting, ofItsType);
        give(waiting, [&](const Json& unit, UnitId id) {
            return types[unit["type"].get<std::string>()]["class"] == idOf(old.typeOf(id).unitClass);
        });
        give(waiting, [](const Json&, UnitId) { return true; });
        for (std::size_t i = 0; i < waiting.size(); ++i) {
            waiting[i]->update(m_all.empty() ? freshStart(i, waiting.size()) : startOf(m_all[i % m_all.size()]));
            if (!m_all.empty()) {
                m_companions.emplace_back(old.units[m_all[i % m_all.size()]].id, waiting[i] - m_first);
            }
        }
        // One that needs no start, such as a passenger, takes the part of its namesake.
        for (Json& unit : units) {
            const UnitId id = old.findUnit(unit["id"].get<std::string>());
            if (id != noUnit && old.units[id].side == m_side && std::ranges::count(m_all, id) == 0 &&
                std::ranges::count(m_heirs | std::views::values, &unit - m_first) == 0) {
                m_heirs[old.units[id].id] = &unit - m_first;
            }
        }
    }

    /// Gives the draft's events to the scenario, with each newcomer in the part of the unit whose start it has.
    void handOverEvents(Json& scenario, const Pieces& newcomers) const {
        for (const char* key : {"events", "chanceDeck"}) {
            if (m_draft.json().contains(key)) {
                scenario[key] = m_draft.json()[key];
            }
        }
        const auto idAt = [&](std::ptrdiff_t place) -> std::string {
            return scenario["units"][newcomers.at(place).index]["id"];
        };
        rewriteReferences(scenario, Subject::Kind::Unit, [&](const std::string& id) {
            if (m_heirs.contains(id)) {
                return std::vector{idAt(m_heirs.at(id))};
            }
            const UnitId was = m_draft.scenario().findUnit(id);
            return std::vector(was != noUnit && m_draft.scenario().units[was].side == m_side ? 0 : 1, id);
        });
        for (const auto& [id, place] : m_companions) {
            shareFortunes(scenario, idAt(m_heirs.at(id)), idAt(place));
        }
    }

private:
    void give(std::vector<Json*>& waiting, const std::function<bool(const Json&, UnitId)>& suits) {
        std::erase_if(waiting, [&](Json* unit) {
            const auto found = std::ranges::find_if(m_free, [&](UnitId id) { return suits(*unit, id); });
            if (found == m_free.end()) {
                return false;
            }
            unit->update(startOf(*found));
            m_heirs[m_draft.scenario().units[*found].id] = unit - m_first;
            m_free.erase(found);
            return true;
        });
    }

    Json startOf(UnitId id) const {
        Json start = Json::object();
        for (const char* key : placingKeys) {
            if (const Json& unit = m_draft.json()["units"][id]; unit.contains(key)) {
                start[key] = unit[key];
            }
        }
        if (m_draft.scenario().units[id].frozen) {
            start["frozen"] = true;
        }
        return start;
    }

    /// In the side's zone or, with none, in a line along its own edge.
    Json freshStart(std::size_t place, std::size_t among) const {
        const Scenario& scenario = m_draft.scenario();
        const bool south = m_side == Side::Red;
        Json start{{"facing", south ? 0 : 180}};
        const auto isOwn = [this](const Zone& zone) { return !zone.neutral && zone.side == m_side; };
        if (const auto zone = std::ranges::find_if(scenario.zones, isOwn); zone != scenario.zones.end()) {
            start["deployIn"] = zone->id;
        } else {
            const double along = static_cast<double>(place + 1) / static_cast<double>(among + 1);
            start["at"] = tidyJson(Point{scenario.width * along, south ? scenario.height - 2.5 : 2.5});
        }
        return start;
    }

    const Draft& m_draft;
    Side m_side;
    std::vector<UnitId> m_all;
    std::vector<UnitId> m_free;
    const Json* m_first = nullptr;
    /// By an old unit's id, the newcomer that has its start, and any more that share it.
    std::map<std::string, std::ptrdiff_t> m_heirs;
    std::vector<std::pair<std::string, std::ptrdiff_t>> m_companions;
};

void dismiss(Json& scenario, const Draft& draft, Side side) {
    Pieces units;
    for (UnitId id = 0; id < std::ssize(draft.scenario().units); ++id) {
        if (draft.scenario().units[id].side == side) {
            units.push_back({Piece::Kind::Unit, id});
        }
    }
    if (scenario.contains("rolledArmies") && scenario["rolledArmies"].is_array()) {
        std::erase_if(scenario["rolledArmies"].get_ref<Json::array_t&>(),
                      [&](const Json& rolled) { return rolled.contains("side") && rolled["side"] == idOf(side); });
    }
    remove(scenario, units);
}

void dress(Json& scenario, const Draft& draft, Side side, const Json& army) {
    Json& own = scenario["sides"][std::string(idOf(side))];
    const Army& enemy = draft.scenario().sides[enemyOf(side)];
    // An army may be put in against a copy of itself, and the two must still be told apart.
    const Json taken{{"name", enemy.name}, {"colour", colourText(enemy.colour)}};
    for (const char* key : {"name", "colour", "uniform"}) {
        if (army.value(key, Json()).is_string() && army[key] != taken.value(key, Json())) {
            own[key] = army[key];
        }
    }
    if (own.is_null()) {
        own = Json::object();
    }
}

} // namespace

Json armyOf(const Draft& draft, Side side, const std::string& otherwise) {
    const Scenario& scenario = draft.scenario();
    const Json given = objectAt(objectAt(draft.json(), "sides"), std::string(idOf(side)));
    const bool named = scenario.sides[side].name != capitalised(std::string(idOf(side)));
    Json army{{"format", armyFormat},
              {"version", armyVersion},
              {"name", named ? scenario.sides[side].name : otherwise},
              {"basedOn", scenario.rules.id},
              {"uniform", idOf(scenario.sides[side].uniform)}};
    if (given.contains("colour")) {
        army["colour"] = colourText(scenario.sides[side].colour);
    }
    army["units"] = Json::array();
    for (UnitId id = 0; id < std::ssize(scenario.units); ++id) {
        if (const Unit& unit = scenario.units[id]; unit.side == side) {
            Json& written = army["units"].emplace_back(draft.json()["units"][id]);
            std::ranges::for_each(placingKeys, [&](const char* key) { written.erase(key); });
            written.erase("frozen");
            // It may have had its colonel only by standing nearest to him.
            if (unit.commander != noUnit) {
                written["commander"] = scenario.units[unit.commander].id;
            }
        }
    }
    addHouseTypes(army, draft);
    return army;
}

Read<Json> withArmy(const Draft& draft, Side side, const Json& army, Remarks& remarks) {
    Json copy{{"rules", army["basedOn"]}, {"units", army["units"]}};
    for (const char* section : {"unitTypes", "weaponTypes"}) {
        copy[section] = objectAt(army, section);
    }
    const Json table = changedTable(copy);
    if (declarationFor(table).id != declarationOf(draft.scenario().rules).id) {
        return unreadable("basedOn",
                          say("this is an army for {}, and this battle is played by {}", table.value("name", ""),
                              builtInTable(draft.scenario().rules.id).value("name", "")));
    }
    if (std::ssize(copy["units"]) + std::ranges::count(draft.scenario().units, enemyOf(side), &Unit::side) >
        limits::units) {
        return unreadable("units", say("these would take the battle past the limit of {} units", limits::units));
    }
    Starts starts(draft, side);
    starts.shareOut(copy["units"], table["unitTypes"]);
    for (Json& unit : copy["units"]) {
        unit["side"] = idOf(side);
    }
    Json scenario = draft.json();
    try {
        dismiss(scenario, draft, side);
        dress(scenario, draft, side, army);
        starts.handOverEvents(scenario, paste(scenario, copy, {}, false, remarks));
    } catch (const Json::exception&) {
        return unreadable("", said("the battle's own problems must be mended first"));
    }
    makeRoomForUnits(scenario);
    return scenario;
}

} // namespace sandtable::design
