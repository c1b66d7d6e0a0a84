// Which units follow which of a designer's arrows, and what newcomers do.
#include "ai/strategy/proposals.h"

#include "core/shapes.h"

namespace sandtable::ai {
namespace {

/// The goes that a drawn plan is given, once its troops should have got to the end of their arrows.
constexpr int goesAtTheEnd = 4;

bool isIn(const Detachment& detachment, UnitId id) { return std::ranges::count(detachment.units, id) > 0; }

/// Units that are still to be placed are shared out among the tails by their zone, and most go to the main effort.
Detachment* arrowFor(const Appreciation::Force& unit, Scheme& scheme, const Appreciation& view) {
    const Unit& given = view.now.scenario().units[unit.id];
    const bool unplaced = given.deployIn && view.now.unit(unit.id).deeds.placing;
    const Box ground = unplaced ? boundsOf(view.now.scenario().zones[*given.deployIn].region) : Box{unit.at, unit.at};
    Detachment* best = nullptr;
    double least = std::numeric_limits<double>::infinity();
    for (Detachment& detachment : scheme.detachments) {
        const double away = distance(ground.clamp(detachment.path.front()), detachment.path.front());
        const double crowd = static_cast<double>(detachment.units.size()) * (detachment.role == Role::Main ? 1 : 2);
        if (const double cost = unplaced ? crowd + away / callOfATail : away; away <= callOfATail && cost < least) {
            least = cost;
            best = &detachment;
        }
    }
    return best;
}

Detachment* detachmentFor(const Appreciation::Force& unit, Scheme& scheme) {
    Detachment* best = nullptr;
    const auto rank = [&](const Detachment& detachment) {
        const bool detached =
            detachment.role != Role::Main && detachment.role != Role::Pin && detachment.role != Role::Rush;
        return std::pair(scheme.defends ? detachment.role != Role::Guard : detached,
                         distance(unit.at, detachment.path.back()));
    };
    for (Detachment& detachment : scheme.detachments) {
        best = best == nullptr || rank(detachment) < rank(*best) ? &detachment : best;
    }
    return best;
}

} // namespace

void enlistNewcomers(Scheme& scheme, const Appreciation& view) {
    const bool drawn = scheme.kind == Scheme::Kind::Drawn;
    for (const Appreciation::Force& unit : view.ours) {
        const bool fit = drawn ? unit.present && unit.gait != noGait && unit.worth > 0 : unit.manoeuvres;
        if (!fit ||
            std::ranges::any_of(scheme.detachments, [&](const Detachment& each) { return isIn(each, unit.id); })) {
            continue;
        }
        // One that has just got down stays with its carrier's detachment.
        const UnitId carrier = view.now.scenario().units[unit.id].carriedBy;
        const auto rode =
            std::ranges::find_if(scheme.detachments, [&](const Detachment& each) { return isIn(each, carrier); });
        const bool justCome =
            view.now.state().turn <= std::max(1, scheme.turn) || view.now.scenario().units[unit.id].arrives;
        Detachment* detachment = rode == scheme.detachments.end() ? nullptr : &*rode;
        if (detachment == nullptr && (justCome || !drawn)) {
            detachment = drawn ? arrowFor(unit, scheme, view) : detachmentFor(unit, scheme);
        }
        if (detachment != nullptr) {
            detachment->units.push_back(unit.id);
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
        plan->scheme.detachments.push_back({.role = arrow.role, .path = arrow.path, .from = arrow.turn});
        plan->scheme.target = arrow.role == Role::Main ? arrow.path.back() : plan->scheme.target;
    }
    for (Proposal& plan : plans) {
        enlistNewcomers(plan.scheme, view);
        for (const Detachment& detachment : plan.scheme.detachments) {
            const double pace = detachment.units.empty() ? callOfATail / 2 : view.own(detachment.units.front())->pace;
            const int end = detachment.from + static_cast<int>(length(detachment.path) / pace) + goesAtTheEnd;
            plan.scheme.due = std::min(scenario.latestTurn(), std::max(plan.scheme.due, end));
        }
    }
    return plans;
}

} // namespace sandtable::ai
