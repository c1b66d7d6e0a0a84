#include "ai/generator/armies.h"

#include <fmt/core.h>
#include <map>

namespace sandtable::ai::generator {

namespace {
constexpr double worthOfInfantry = 4;
/// The worth of an army, and by how much it may differ from that.
constexpr double usualWorth = 24;
constexpr double leastOfUsual = 0.85;
constexpr double mostOfUsual = 1.15;
/// Support is no more than this share of an army, and leaves the worth of at least this many units of infantry.
constexpr double mostSupport = 0.62;
constexpr double leastInfantry = 1.8;
/// The least wanted support is left out if that brings the army nearer to its worth by more than this.
constexpr double worthwhileSaving = 0.5;
constexpr double chanceOfArmour = 0.6;
constexpr double worthForOneList = 36;
constexpr int fewestForAFullParty = 7;

double worthOf(const Force& force) {
    double sum = 0;
    for (const PlannedUnit& unit : force) {
        sum += unit.worth;
    }
    return sum;
}

void enlist(Force& force, const PlannedUnit& unit) {
    if (!unit.rides.empty()) {
        force.push_back({unit.rides, unit.role});
    }
    force.push_back(unit);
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
        enlist(force, unit);
    }
    return force;
}

/// The units that the mission is about. An army of `few` has only one of them.
Force unitsOfTheMission(const ArmyStyle& armies, Mission mission, Side side, bool few) {
    const auto some = [&](std::size_t count, const PlannedUnit& unit) { return Force(few ? 1 : count, unit); };
    if (side == Side::Blue) {
        if (mission == Mission::NightRaid) {
            return some(2, {.type = "field-gun", .role = Role::Rear, .worth = 2, .errand = Errand::Target});
        }
        return mission == Mission::Retreat ? some(1, {armies.baggage, Role::Baggage}) : Force();
    }
    switch (mission) {
    case Mission::Convoy:
        return some(3, {.type = armies.baggage,
                        .role = Role::Baggage,
                        .errand = Errand::Convoy,
                        .strength = armies.convoyStrength});
    case Mission::Raid:
        return some(3, {.type = armies.raiders, .role = Role::Fast, .worth = 3.5, .errand = Errand::Raider});
    case Mission::Demolition:
    case Mission::Breach:
        return some(2, {.type = "engineers", .role = Role::Line, .worth = 3.5, .errand = Errand::Sapper});
    default:
        return {};
    }
}

class Recruiter {
public:
    Recruiter(const ArmyStyle& armies, Mission mission, RandomChoices& random)
        : m_armies(armies), m_mission(mission), m_random(random),
          m_armour(random.chance(chanceOfArmour) && mission != Mission::NightRaid && mission != Mission::Raid) {}

    Force ofWorth(Side side, double worth) {
        const Force special = unitsOfTheMission(m_armies, m_mission, side, false);
        const double left = std::max(worth - worthOf(special), worthOfInfantry);
        Force force = spend(left, support(side, left), m_armies.infantry);
        force.insert(force.end(), special.begin(), special.end());
        return commanded(force);
    }

    Force ofSize(Side side, int units) {
        const Force special = unitsOfTheMission(m_armies, m_mission, side, units < fewestForAFullParty);
        const PlannedUnit infantry{m_armies.infantry, Role::Line, worthOfInfantry};
        auto troops = static_cast<std::size_t>(units);
        while (troops > special.size() + 1 && std::ssize(commanded(Force(troops, infantry))) > units) {
            --troops;
        }
        const std::size_t free = troops - special.size();
        Force force;
        for (const PlannedUnit& unit : support(side, units * worthOfInfantry)) {
            if (2 * (force.size() + (unit.rides.empty() ? 1 : 2)) <= free) {
                enlist(force, unit);
            }
        }
        force.insert(force.begin(), free - force.size(), infantry);
        force.insert(force.end(), special.begin(), special.end());
        force = commanded(force);
        force.insert(force.begin(), std::max<std::ptrdiff_t>(0, units - std::ssize(force)), infantry);
        force.resize(units);
        return force;
    }

private:
    /// A large army draws on the list more than once.
    Force support(Side side, double worth) {
        Force all;
        for (int draw = 0; draw * worthForOneList < worth; ++draw) {
            std::ranges::copy(m_armies.support(m_mission, side, m_armour, m_random), std::back_inserter(all));
        }
        return all;
    }

    Force commanded(Force force) {
        if (m_armies.addCommand != nullptr) {
            m_armies.addCommand(force, m_random);
        }
        return force;
    }

    const ArmyStyle& m_armies;
    Mission m_mission;
    RandomChoices& m_random;
    bool m_armour;
};

std::string_view nameOfType(std::string_view type, const Nation& nation) {
    static const std::map<std::string_view, std::string_view> plain{
        {"engineers", "Sappers"},         {"mg", "Maxim"},
        {"medium-mortar", "Mortars"},     {"medium-artillery", "Corps guns"},
        {"half-track-mg", "Half-tracks"}, {"truck", "Trucks"},
        {"horse-gun", "Horse gun"},       {"wagon", "Wagons"},
        {"field-gun", "Field gun"},       {"colonel", "Colonel"},
        {"brigade-hq", "Brigadier"},      {"cavalry", "Horse"}};
    const auto own = std::ranges::find_if(nation.units, [&](const auto& entry) { return entry.first == type; });
    return own == nation.units.end() ? plain.at(type) : own->second;
}

void nameUnits(Force& force, const Nation& nation, const ArmyStyle& style) {
    constexpr int letters = 26;
    const auto kindOf = [&](const PlannedUnit& unit) -> std::string_view {
        if (unit.errand == Errand::Raider) {
            return "Raiders";
        }
        return unit.type == style.infantry ? "" : nameOfType(unit.type, nation);
    };
    std::map<std::string_view, int> counts;
    for (PlannedUnit& unit : force) {
        const std::string_view kind = kindOf(unit);
        const int earlier = counts[kind]++;
        if (kind.empty()) {
            const std::string letter(1 + earlier / letters, static_cast<char>('A' + earlier % letters));
            unit.name = fmt::format(fmt::runtime(nation.*style.infantryName), earlier + 1, letter);
        } else if (std::ranges::count(force, kind, kindOf) > 1) {
            unit.name = fmt::format("{} {}", kind, earlier + 1);
        } else {
            unit.name = kind;
        }
    }
}
} // namespace

PerSide<Force> raiseArmies(const ScenarioStyle& style, Mission mission, const TimeAndPlace& locale,
                           RandomChoices& random, std::optional<int> units) {
    Recruiter recruiter(style.armies(), mission, random);
    PerSide<Force> forces;
    if (units) {
        forces.blue = recruiter.ofSize(Side::Blue, *units);
        forces.red = recruiter.ofSize(Side::Red, *units);
    } else {
        // Where one side needs many more, the other has fewer than usual.
        const double usual = usualWorth * style.armies().size * style.muster / std::sqrt(style.odds[mission]);
        forces.blue = recruiter.ofWorth(Side::Blue, usual * random.between(leastOfUsual, mostOfUsual));
        forces.red = recruiter.ofWorth(Side::Red, worthOf(forces.blue) * style.odds[mission]);
    }
    for (const Side side : bothSides) {
        nameUnits(forces[side], locale.nations[side], style.armies());
    }
    return forces;
}

} // namespace sandtable::ai::generator
