// Which units follow which of a designer's arrows, and what newcomers do.
#include "ai/strategy/proposals.h"

#include "core/shapes.h"

namespace sandtable::ai {
namespace {

/// The goes that a drawn plan is given, once its troops should have got to the end of their arrows.
constexpr int goesAtTheEnd = 4;

bool isIn(const Thrust& thrust, UnitId id) { return std::ranges::count(thrust.units, id) > 0; }

/// Units that are still to be placed are shared out among the tails by their zone, and most go to the main effort.
Thrust* arrowFor(const Appreciation::Force& unit, Scheme& scheme, const Appreciation& view) {
    const Unit& given = view.now.scenario().units[unit.id];
    const bool unplaced = given.deployIn && view.now.unit(unit.id).deeds.placing;
    const Box ground = unplaced ? boundsOf(view.now.scenario().zones[*given.deployIn].region) : Box{unit.at, unit.at};
    Thrust* best = nullptr;
    double least = std::numeric_limits<double>::infinity();
    for (Thrust& thrust : scheme.thrusts) {
        const double away = distance(ground.clamp(thrust.path.front()), thrust.path.front());
        const double crowd = static_cast<double>(thrust.units.size()) * (thrust.role == Role::Main ? 1 : 2);
        if (const double cost = unplaced ? crowd + away / callOfATail : away; away <= callOfATail && cost < least) {
            least = cost;
            best = &thrust;
        }
    }
    return best;
}

Thrust* thrustFor(const Appreciation::Force& unit, Scheme& scheme) {
    Thrust* best = nullptr;
    const auto rank = [&](const Thrust& thrust) {
        const bool detached = thrust.role != Role::Main && thrust.role != Role::Pin && thrust.role != Role::Rush;
        return std::pair(scheme.defends ? thrust.role != Role::Guard : detached, distance(unit.at, thrust.path.back()));
    };
    for (Thrust& thrust : scheme.thrusts) {
        best = best == nullptr || rank(thrust) < rank(*best) ? &thrust : best;
    }
    return best;
}

} // namespace

void enlistNewcomers(Scheme& scheme, const Appreciation& view) {
    const bool drawn = scheme.kind == Scheme::Kind::Drawn;
    for (const Appreciation::Force& unit : view.ours) {
        const bool fit = drawn ? unit.present && unit.gait != noGait && unit.worth > 0 : unit.manoeuvres;
        if (!fit || std::ranges::any_of(scheme.thrusts, [&](const Thrust& each) { return isIn(each, unit.id); })) {
            continue;
        }
        // One that has just got down stays with its carrier's thrust.
        const UnitId carrier = view.now.scenario().units[unit.id].carriedBy;
        const auto rode = std::ranges::find_if(scheme.thrusts, [&](const Thrust& each) { return isIn(each, carrier); });
        const bool justCome =
            view.now.state().turn <= std::max(1, scheme.turn) || view.now.scenario().units[unit.id].arrives;
        Thrust* thrust = rode == scheme.thrusts.end() ? nullptr : &*rode;
        if (thrust == nullptr && (justCome || !drawn)) {
            thrust = drawn ? arrowFor(unit, scheme, view) : thrustFor(unit, scheme);
        }
        if (thrust != nullptr) {
            thrust->units.push_back(unit.id);
            scheme.strength += view.now.unit(unit.id).strength;
        }
    }
}

std::vector<Proposal> drawnSchemes(const Appreciation& view) {
    const Scenario& scenario = view.now.scenario();
    std::vector<Proposal> plans;
    for (const Arrow& arrow : scenario.arrows) {
        if (arrow.side != view.side) {
            continue;
        }
        auto plan = std::ranges::find(plans, arrow.plan, [](const Proposal& each) { return each.scheme.name; });
        if (plan == plans.end()) {
            plan = plans.insert(plan, {{.kind = Scheme::Kind::Drawn,
                                        .name = arrow.plan,
                                        .target = arrow.path.back(),
                                        .defends = view.secure,
                                        .turn = view.now.state().turn}});
        }
        plan->scheme.thrusts.push_back({.role = arrow.role, .path = arrow.path, .from = arrow.turn});
        plan->scheme.target = arrow.role == Role::Main ? arrow.path.back() : plan->scheme.target;
    }
    for (Proposal& plan : plans) {
        enlistNewcomers(plan.scheme, view);
        for (const Thrust& thrust : plan.scheme.thrusts) {
            const double pace = thrust.units.empty() ? callOfATail / 2 : view.own(thrust.units.front())->pace;
            const int end = thrust.from + static_cast<int>(length(thrust.path) / pace) + goesAtTheEnd;
            plan.scheme.due = std::min(scenario.latestTurn(), std::max(plan.scheme.due, end));
        }
    }
    return plans;
}

} // namespace sandtable::ai
