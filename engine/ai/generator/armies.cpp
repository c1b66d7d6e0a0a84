#include "ai/generator/armies.h"

#include <fmt/core.h>
#include <map>

namespace sandtable::ai::generator {

namespace {
constexpr double worthOfInfantry = 4;
/// The worth of blue's army, and by how much it may differ from that.
constexpr double usualWorth = 20;
constexpr double usualWorthInMeeting = 27;
constexpr double leastOfUsual = 0.85;
constexpr double mostOfUsual = 1.15;
/// Support is no more than this share of an army, and leaves the worth of at least this many units of infantry.
constexpr double mostSupport = 0.62;
constexpr double leastInfantry = 1.8;
/// The least wanted support is left out if that brings the army nearer to its worth by more than this.
constexpr double worthwhileSaving = 0.5;
constexpr double chanceOfArmour = 0.6;

double worthOf(const Force& force) {
    double sum = 0;
    for (const PlannedUnit& unit : force) {
        sum += unit.worth;
    }
    return sum;
}

/// Infantry, and as much of the support as leaves it the backbone of the army. Of the ways to spend `worth`, the
/// nearest.
Force spend(double worth, Force support, std::string_view infantry) {
    while (!support.empty() &&
           worthOf(support) > std::min(worth * mostSupport, worth - leastInfantry * worthOfInfantry)) {
        support.pop_back();
    }
    const auto waste = [&](double spent) { return std::abs(std::remainder(worth - spent, worthOfInfantry)); };
    if (support.size() > 2 &&
        waste(worthOf(support) - support.back().worth) < waste(worthOf(support)) - worthwhileSaving) {
        support.pop_back();
    }
    Force force(std::lround((worth - worthOf(support)) / worthOfInfantry), {infantry, Role::Line, worthOfInfantry});
    for (const PlannedUnit& unit : support) {
        if (!unit.rides.empty()) {
            force.push_back({unit.rides, unit.role});
        }
        force.push_back(unit);
    }
    return force;
}

std::string_view nameOfType(std::string_view type, const Nation& nation) {
    static const std::map<std::string_view, std::string_view> plain{
        {"engineers", "Sappers"},         {"mg", "Maxim"},
        {"medium-mortar", "Mortars"},     {"medium-artillery", "Corps guns"},
        {"half-track-mg", "Half-tracks"}, {"truck", "Trucks"},
        {"horse-gun", "Horse gun"},       {"wagon", "Wagons"},
        {"field-gun", "Field gun"},       {"colonel", "Colonel"},
        {"brigade-hq", "Brigadier"}};
    const auto own = std::ranges::find_if(nation.units, [&](const auto& entry) { return entry.first == type; });
    return own == nation.units.end() ? plain.at(type) : own->second;
}

void nameUnits(Force& force, const Nation& nation, const ArmyStyle& style) {
    std::map<std::string_view, int> counts;
    for (PlannedUnit& unit : force) {
        const int number = ++counts[unit.type];
        if (unit.type == style.infantry) {
            unit.name =
                fmt::format(fmt::runtime(nation.*style.infantryName), number, static_cast<char>('A' + number - 1));
        } else if (std::ranges::count(force, unit.type, &PlannedUnit::type) > 1) {
            unit.name = fmt::format("{} {}", nameOfType(unit.type, nation), number);
        } else {
            unit.name = nameOfType(unit.type, nation);
        }
    }
}
} // namespace

PerSide<Force> raiseArmies(const ScenarioStyle& style, Mission mission, const TimeAndPlace& locale,
                           RandomChoices& random) {
    const ArmyStyle& armies = style.armies();
    const bool armour = random.chance(chanceOfArmour);
    const auto raise = [&](Side side, double worth) {
        return spend(worth, armies.support(mission, side, armour, random), armies.infantry);
    };
    const double usual = (mission == Mission::Meeting ? usualWorthInMeeting : usualWorth) * armies.size;
    PerSide<Force> forces;
    forces.blue = raise(Side::Blue, usual * random.between(leastOfUsual, mostOfUsual));
    forces.red = raise(Side::Red, worthOf(forces.blue) * style.odds[mission]);
    if (mission == Mission::Raid || mission == Mission::Retreat) {
        forces.blue.insert(forces.blue.end(), mission == Mission::Raid ? 2 : 1, {armies.baggage, Role::Baggage});
    }
    for (const Side side : bothSides) {
        if (armies.addCommand != nullptr) {
            armies.addCommand(forces[side], random);
        }
        nameUnits(forces[side], locale.nations[side], armies);
    }
    return forces;
}

} // namespace sandtable::ai::generator
