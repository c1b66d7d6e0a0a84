#include "design/purchase.h"

#include "core/speech.h"
#include "design/armies.h"
#include "design/references.h"
#include "rules/registry.h"

#include <nlohmann/json.hpp>
#include <numeric>

namespace sandtable::design {

namespace {
bool isACommander(const UnitType& type) {
    return UnitClasses{UnitClass::Colonel, UnitClass::Headquarters}.has(type.unitClass);
}

void hitchGuns(Json& units, const RuleTable& rules) {
    const auto typeOf = [&](const Json& unit) -> const UnitType& {
        return *std::ranges::find(rules.unitTypes, unit["type"].get<std::string>(), &UnitType::id);
    };
    auto carrier = units.begin();
    for (Json& unit : units) {
        carrier = std::find_if(carrier, units.end(), [&](const Json& each) { return typeOf(each).carrier; });
        if (carrier != units.end() && typeOf(unit).move == 0 && !typeOf(unit).isVehicle()) {
            unit["carriedBy"] = (*carrier++)["id"];
        }
    }
}
} // namespace

Purchase::Purchase(Draft battle, Side side)
    : m_battle(std::move(battle)), m_side(side), m_prices(pricesIn(scenario())), m_counts(m_prices.types.size()) {
    bool anyTroopsKept = false;
    for (UnitId id = 0; id < std::ssize(scenario().units); ++id) {
        if (scenario().units[id].side == side) {
            const bool watched = isWatched(m_battle.json(), {Subject::Kind::Unit, id});
            // However few are bought, an event that brings help must have some to bring.
            const bool needed = watched || headsAnEffect(m_battle.json(), scenario().units[id].id);
            (needed || isACommander(scenario().typeOf(id)) ? m_kept : m_offered).push_back(id);
            anyTroopsKept = anyTroopsKept || watched;
        }
    }
    if (!anyTroopsKept && m_offered.size() > 1) {
        m_kept.insert(m_kept.begin(), m_offered.front());
        m_offered.erase(m_offered.begin());
    }
    for (const UnitId id : m_offered) {
        m_budget += m_prices.units[id];
    }
}

int Purchase::spent() const { return std::inner_product(m_counts.begin(), m_counts.end(), m_prices.types.begin(), 0); }

std::vector<int> Purchase::typesForSale() const {
    std::vector<int> types;
    for (int i = 0; i < std::ssize(m_counts); ++i) {
        if (const UnitType& type = scenario().rules.unitTypes[i];
            !isACommander(type) && (type.armed() || type.carrier)) {
            types.push_back(i);
        }
    }
    return types;
}

bool Purchase::mayBuy(int type, int by) const {
    return countOf(type) + by >= 0 && spent() + by * priceOf(type) <= m_budget &&
           std::accumulate(m_counts.begin(), m_counts.end(), by) <= mostUnits;
}

void Purchase::buy(int type, int by) { m_counts[type] += mayBuy(type, by) ? by : 0; }

Read<Json> Purchase::battle() const {
    Json army = armyOf(m_battle, m_side, scenario().sides[m_side].name);
    Json units = Json::array();
    for (int type = 0; type < std::ssize(m_counts); ++type) {
        const UnitType& bought = scenario().rules.unitTypes[type];
        for (int number = 1; number <= m_counts[type]; ++number) {
            units.push_back({{"id", fmt::format("{}-{}-{}", idOf(m_side), bought.id, number)},
                             {"type", bought.id},
                             {"name", m_counts[type] == 1 ? bought.name : fmt::format("{} {}", bought.name, number)}});
        }
    }
    if (declarationOf(scenario().rules).unitsMayStartCarried) {
        hitchGuns(units, scenario().rules);
    }
    for (Json& unit : army["units"]) {
        if (std::ranges::count(m_kept, scenario().findUnit(unit["id"].get<std::string>())) > 0) {
            unit.erase("carriedBy");
            units.push_back(unit);
        }
    }
    army["units"] = units;
    // The battle has every type already.
    army["basedOn"] = m_battle.json()["rules"];
    for (const char* key : {"unitTypes", "weaponTypes"}) {
        army[key] = m_battle.json().value(key, Json::object());
    }
    Remarks ignored;
    return withArmy(m_battle, m_side, army, ignored);
}

} // namespace sandtable::design
