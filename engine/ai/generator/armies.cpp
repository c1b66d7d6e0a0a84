#include "ai/generator/armies.h"

#include <fmt/core.h>
#include <map>

namespace sandtable::ai::generator {

namespace {
using enum Role;

double worthOf(const Force& force) {
    double sum = 0;
    for (const Recruit& recruit : force) {
        sum += recruit.worth;
    }
    return sum;
}

/// The supporting arms that a Morschauser side has, the most wanted first.
Force modernArms(const Scale& scale, Mission mission, Side side, bool armour, Luck& luck) {
    const bool moving = side == Side::Red || mission == Mission::Meeting;
    const bool dashing = side == Side::Red && (mission == Mission::Raid || mission == Mission::Retreat);
    Force arms;
    const auto maybe = [&](double chance, const Recruit& recruit) {
        if (luck.chance(chance)) {
            arms.push_back(recruit);
        }
    };
    if (armour) {
        // A gun would be left behind in a retreat.
        arms.push_back(moving || mission == Mission::Retreat ? Recruit{"tank", Fast, 6}
                                                             : Recruit{"anti-tank-gun", Support, 3.5});
    }
    maybe(dashing ? 1 : 0.15, {"armoured-car-mg", Fast, 5});
    maybe(dashing ? 0.4 : 0.9, {"mg", Support, 4});
    maybe(dashing ? 0.8 : (moving ? 0.3 : 0), {"rifle", Fast, 7, "half-track-mg"});
    maybe(0.6, {"medium-mortar", Rear, 3.5});
    if (side == Side::Red && !dashing && mission != Mission::Meeting) {
        maybe(armour ? 0.4 : 0, {"tank", Fast, 6});
        maybe(0.5, luck.chance(0.5) ? Recruit{.type = "medium-artillery", .role = Rear, .worth = 5, .offTable = true}
                                    : Recruit{"field-gun", Rear, 3});
        maybe(0.6, {"engineers", Line, 4.5});
    }
    maybe(moving && scale.level == Level::Company ? 0.3 : 0, {"smg", Line, 3});
    return arms;
}

Force brigadeArms(Mission mission, Side side, Luck& luck) {
    const bool dashing = side == Side::Red && (mission == Mission::Raid || mission == Mission::Retreat);
    Force arms;
    if (dashing) {
        arms = {{"cavalry", Fast, 3}, {"cavalry", Fast, 3}};
    } else if (luck.chance(side == Side::Red || mission == Mission::Meeting ? 0.85 : 0.4)) {
        arms.push_back({"cavalry", Fast, 3});
    }
    if (luck.chance(0.75)) {
        arms.push_back({dashing || mission == Mission::Retreat ? "horse-gun" : "field-gun", Rear, 3.5});
    }
    if (luck.chance(0.6)) {
        arms.push_back({"mg", Support, 2.5});
    }
    return arms;
}

/// Infantry, and as many of the arms as leave it the backbone of the army. Of the ways to spend `worth`, the nearest.
Force spend(double worth, Force arms, Level level) {
    constexpr double infantry = 4;
    while (!arms.empty() && worthOf(arms) > std::min(worth * 0.62, worth - 1.8 * infantry)) {
        arms.pop_back();
    }
    const auto waste = [&](double spent) { return std::abs(std::remainder(worth - spent, infantry)); };
    if (arms.size() > 2 && waste(worthOf(arms) - arms.back().worth) < waste(worthOf(arms)) - 0.5) {
        arms.pop_back();
    }
    Force force(std::lround((worth - worthOf(arms)) / infantry),
                {level == Level::Brigade ? "infantry" : "rifle", Line, infantry});
    for (const Recruit& recruit : arms) {
        if (!recruit.rides.empty()) {
            force.push_back({recruit.rides, recruit.role});
        }
        force.push_back(recruit);
    }
    return force;
}

void addCommand(Force& force, Luck& luck) {
    if (luck.chance(0.5)) {
        force[0].quality = "elite";
        force[1].quality = "conscript";
    }
    force.insert(force.end(), force.size() > 5 ? 2 : 1, {"colonel", Command});
    force.push_back({"brigade-hq", Command});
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

void christen(Force& force, const Nation& nation, Level level) {
    std::map<std::string_view, int> counts;
    for (Recruit& recruit : force) {
        const int number = ++counts[recruit.type];
        if (recruit.type == "rifle" || recruit.type == "infantry") {
            recruit.name = fmt::format(fmt::runtime(level == Level::Platoon ? nation.platoon : nation.company), number,
                                       static_cast<char>('A' + number - 1));
        } else if (std::ranges::count(force, recruit.type, &Recruit::type) > 1) {
            recruit.name = fmt::format("{} {}", nameOfType(recruit.type, nation), number);
        } else {
            recruit.name = nameOfType(recruit.type, nation);
        }
    }
}
} // namespace

PerSide<Force> raiseArmies(const Scale& scale, Mission mission, const Theatre& theatre, Luck& luck) {
    const bool brigade = scale.level == Level::Brigade;
    const bool armour = luck.chance(0.6);
    const auto raise = [&](Side side, double worth) {
        return spend(worth, brigade ? brigadeArms(mission, side, luck) : modernArms(scale, mission, side, armour, luck),
                     scale.level);
    };
    const double usual = (mission == Mission::Meeting ? 27 : 20) * (scale.level == Level::Company ? 1.15 : 1);
    PerSide<Force> forces;
    forces.blue = raise(Side::Blue, usual * luck.between(0.85, 1.15));
    forces.red = raise(Side::Red, worthOf(forces.blue) * scale.odds[mission]);
    if (mission == Mission::Raid || mission == Mission::Retreat) {
        forces.blue.insert(forces.blue.end(), mission == Mission::Raid ? 2 : 1, {brigade ? "wagon" : "truck", Baggage});
    }
    for (const Side side : bothSides) {
        if (brigade) {
            addCommand(forces[side], luck);
        }
        christen(forces[side], theatre.nations[side], scale.level);
    }
    return forces;
}

} // namespace sandtable::ai::generator
