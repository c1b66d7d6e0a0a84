#include "ai/generator/army_lists.h"

namespace sandtable::ai::generator {

namespace {
bool isDashing(Mission mission, Side side) {
    return side == Side::Red &&
           (mission == Mission::Retreat || mission == Mission::Breakthrough || mission == Mission::Seizure);
}

bool isMoving(Mission mission, Side side) { return side == Side::Red || isEncounter(mission); }

/// Guns would shell a convoy or a battery from their own edge, and leave the rest nothing to do.
bool mayShell(Mission mission, Side side) {
    return mission != Mission::NightRaid && (mission != Mission::Convoy || side == Side::Red);
}

Force modernSupport(Mission mission, Side side, bool armour, double chanceOfSmg, RandomChoices& random) {
    using enum Role;
    const bool moving = isMoving(mission, side);
    const bool dashing = isDashing(mission, side);
    Force support;
    const auto maybe = [&](double chance, const PlannedUnit& unit) {
        if (random.chance(chance)) {
            support.push_back(unit);
        }
    };
    if (armour) {
        // A gun would be left behind in a retreat, and could not march to a relief.
        support.push_back(moving || mission == Mission::Retreat || mission == Mission::Relief
                              ? PlannedUnit{"tank", Fast, 6}
                              : PlannedUnit{"anti-tank-gun", Support, 3.5});
    }
    maybe(dashing ? 1 : 0.15, {"armoured-car-mg", Fast, 5});
    maybe(dashing ? 0.4 : 0.9, {.type = "mg", .role = Support, .worth = 4, .manhandled = true});
    maybe(dashing ? 0.8 : (moving ? 0.3 : 0), {"rifle", Fast, 7, "half-track-mg"});
    maybe(mayShell(mission, side) ? 0.6 : 0, {"medium-mortar", Rear, 3.5});
    if (side == Side::Red && !dashing && !isEncounter(mission) && mission != Mission::NightRaid &&
        mission != Mission::Raid && mission != Mission::Convoy) {
        maybe(armour ? 0.4 : 0, {"tank", Fast, 6});
        maybe(0.5, random.chance(0.5)
                       ? PlannedUnit{.type = "medium-artillery", .role = Rear, .worth = 5, .offTable = true}
                       : PlannedUnit{"field-gun", Rear, 3});
        maybe(0.6, {"engineers", Line, 4.5});
    }
    maybe(moving ? chanceOfSmg : 0, {"smg", Line, 3});
    return support;
}
} // namespace

Force supportForCompanies(Mission mission, Side side, bool armour, RandomChoices& random) {
    return modernSupport(mission, side, armour, 0.3, random);
}

Force supportForPlatoons(Mission mission, Side side, bool armour, RandomChoices& random) {
    return modernSupport(mission, side, armour, 0, random);
}

Force supportForBrigade(Mission mission, Side side, bool /*armour*/, RandomChoices& random) {
    using enum Role;
    const bool dashing = isDashing(mission, side);
    Force support;
    if (dashing) {
        support = {{"cavalry", Fast, 3}, {"cavalry", Fast, 3}};
    } else if (random.chance(isMoving(mission, side) ? 0.85 : 0.4)) {
        support.push_back({"cavalry", Fast, 3});
    }
    if (mayShell(mission, side) && random.chance(0.75)) {
        support.push_back({dashing || mission == Mission::Retreat ? "horse-gun" : "field-gun", Rear, 3.5});
    }
    if (random.chance(0.6)) {
        support.push_back({.type = "mg", .role = Support, .worth = 2.5, .manhandled = true});
    }
    return support;
}

void addBrigadeCommand(Force& force, RandomChoices& random) {
    constexpr std::size_t mostForOneColonel = 5;
    if (random.chance(0.5) && force.size() > 2 && force[1].type == force[0].type) {
        force[0].quality = "elite";
        force[1].quality = "conscript";
    }
    force.insert(force.end(), (force.size() + mostForOneColonel - 1) / mostForOneColonel,
                 {.type = "colonel", .role = Role::Command, .staysWithTroops = true});
    force.push_back({"brigade-hq", Role::Command});
}

} // namespace sandtable::ai::generator
