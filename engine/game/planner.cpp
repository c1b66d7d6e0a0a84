#include "game/planner.h"

#include "core/words.h"
#include "table/route.h"
#include "table/snap.h"

namespace sandtable {

namespace {
std::string noteFor(Snap::To snap) {
    switch (snap) {
    case Snap::To::Contact:
        return "In contact";
    case Snap::To::Road:
        return "On the road";
    case Snap::To::CoverEdge:
        return "At the edge of cover";
    case Snap::To::Shelter:
        return "Lining the cover";
    case Snap::To::TableEdge:
        break;
    }
    return "At the table's edge";
}
} // namespace

std::vector<Action> prospectsOf(const Rules& rules, const State& state, UnitId unit) {
    const Situation now = rules.situation(state);
    std::vector<Action> prospects;
    for (const UnitId enemy : now.traysOf(enemyOf(now.side(unit)))) {
        for (Action& action : rules.actions(state, unit, enemy)) {
            if (!action.refusal || action.follows) {
                prospects.push_back(std::move(action));
            }
        }
    }
    std::ranges::stable_sort(prospects, std::greater(),
                             [](const Action& action) { return std::pair(action.follows, action.chanceOfSuccess()); });
    return prospects;
}

Checked<Planner> Planner::begin(const Rules& rules, const State& state, const Command& command) {
    Planner planner(rules, state, command);
    if (command.verb != Verb::Move) {
        return planner;
    }
    return rules.check(state, command)
        .and_then([&] { return rules.mover(state, command.unit); })
        .map([&](const Mover& mover) {
            planner.m_reach.emplace(rules.table(), mover);
            return planner;
        });
}

Plan Planner::aim(Point pointer, bool snapping) const {
    std::string whyNot;
    if (std::optional<Plan> plan = aimAtUnit(pointer, whyNot)) {
        return *plan;
    }
    Plan plan = m_reach ? aimMove(*m_reach, pointer, snapping) : aimPlacing(pointer, snapping);
    if (!whyNot.empty()) {
        plan.note = whyNot;
    }
    lookAhead(plan);
    return plan;
}

bool Planner::pin(const Plan& plan) {
    if (!m_reach || plan.refusal || plan.command.verb != Verb::Move) {
        return false;
    }
    const Mover mover = m_reach->mover();
    const Checked<Move> soFar = followLegs(m_rules->table(), mover, plan.command.path);
    if (!soFar || soFar->stoppedBy != noTerrain || soFar->length > soFar->limit - touchingGap) {
        return false;
    }
    m_waypoints.push_back(soFar->path.back());
    m_reach.emplace(m_rules->table(), mover, *soFar);
    return true;
}

std::optional<Plan> Planner::aimAtUnit(Point pointer, std::string& whyNot) const {
    const Situation now = m_rules->situation(m_state);
    for (const UnitId other : now.unitIds()) {
        if (!m_reach || !m_waypoints.empty() || other == unit() || !now.onTable(other) ||
            gap(now.tray(other), pointer) > 0) {
            continue;
        }
        for (const Action& action : m_rules->actions(m_state, unit(), other)) {
            if (action.movesTray && action.refusal) {
                whyNot = fmt::format("{} ({})", action.refusal->message, action.refusal->rule);
            } else if (action.movesTray) {
                const Segment run = action.line.value_or(Segment{now.unit(unit()).at, now.unit(other).at});
                Plan plan{.command = action.command,
                          .tray = now.tray(unit()).movedTo(run.to).turnedTo(facingOf(run.to - run.from)),
                          .path = {run.from, run.to},
                          .measure = action.measure,
                          .prospects = {action}};
                plan.prospects[0].line.reset();
                return plan;
            }
        }
    }
    return std::nullopt;
}

Plan Planner::planOf(const Move& move) const {
    const bool byRoad = move.going.whollyOnRoad() && move.length > 0;
    Plan plan{.command = {.verb = Verb::Move, .unit = unit(), .path = move.legs(), .facing = move.facing},
              .tray = m_rules->situation(m_state).tray(unit()).movedTo(move.path.back()).turnedTo(move.facing),
              .path = move.path,
              .measure =
                  fmt::format("{} of {}{}", measured(move.length), inches(move.limit), byRoad ? " by road" : "")};
    if (move.stoppedBy != noTerrain) {
        plan.note = fmt::format("Stops on entering the {} (M6)", m_rules->table().type(move.stoppedBy).name);
    }
    return plan;
}

Plan Planner::aimMove(const Reach& reach, Point pointer, bool snapping) const {
    const bool onTheSpot = pointer == reach.mover().tray.centre;
    for (const Snap& snap :
         snapping && !onTheSpot ? snapsNear(reach.table(), reach.mover(), pointer) : std::vector<Snap>{}) {
        if (const std::optional<Move> move = reach.moveTo(snap.at, m_facing ? m_facing : snap.facing)) {
            Plan plan = planOf(*move);
            plan.note = plan.note.empty() ? noteFor(snap.to) : plan.note;
            return plan;
        }
    }
    const Checked<Advance> advance = advanceToward(reach, pointer, m_facing);
    if (!advance) {
        const Tray& tray = reach.mover().tray;
        return {.refusal = advance.error(),
                .tray = tray.movedTo(pointer).turnedTo(m_facing.value_or(tray.facing())),
                .path = reach.soFar().path};
    }
    Plan plan = planOf(advance->move);
    plan.onward = advance->onward;
    return plan;
}

Plan Planner::aimPlacing(Point pointer, bool snapping) const {
    const Mover mover = m_rules->situation(m_state).standing(unit());
    const auto planAt = [&](const Tray& tray) {
        Plan plan{.command = m_command, .tray = tray};
        plan.command.at = tray.centre;
        plan.command.facing = tray.facing();
        return plan;
    };
    const auto allowed = [&](const Tray& tray) {
        return canStand(m_rules->table(), mover, tray) && m_rules->check(m_state, planAt(tray).command);
    };

    const double facing = m_facing.value_or(mover.tray.facing());
    for (const Snap& snap : snapping ? snapsNear(m_rules->table(), mover, pointer) : std::vector<Snap>{}) {
        const Tray tray = mover.tray.movedTo(snap.at).turnedTo(m_facing.value_or(snap.facing.value_or(facing)));
        if (snap.to != Snap::To::TableEdge && allowed(tray)) {
            Plan plan = planAt(tray);
            plan.note = noteFor(snap.to);
            return plan;
        }
    }
    constexpr double forgiven = 2;
    const Tray wanted = mover.tray.movedTo(pointer).turnedTo(facing);
    return planAt(nearestPlace(wanted, forgiven, allowed).value_or(wanted));
}

void Planner::lookAhead(Plan& plan) const {
    if (plan.refusal) {
        return;
    }
    State after = m_state;
    Events ignored;
    if (const Verdict verdict = m_rules->apply(after, plan.command, ignored); !verdict) {
        plan.refusal = verdict.error();
        return;
    }
    plan.prospects = prospectsOf(*m_rules, after, unit());
}

} // namespace sandtable
