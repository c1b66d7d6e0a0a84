#include "game/planner.h"

#include "core/speech.h"
#include "core/words.h"
#include "game/engineers_aim.h"
#include "game/ordering.h"
#include "rules/plot/fieldworks.h"
#include "rules/plot/hazards.h"
#include "table/snap.h"

namespace sandtable {

namespace {
std::string noteFor(Snap::To snap) {
    switch (snap) {
    case Snap::To::Contact:
        return said("In contact");
    case Snap::To::Road:
        return said("On the road");
    case Snap::To::CoverEdge:
        return said("At the edge of cover");
    case Snap::To::Shelter:
        return said("Lining the cover");
    case Snap::To::TableEdge:
        break;
    }
    return said("At the table's edge");
}

/// It stands for the cloud in a plan, so that labels keep off it.
Tray squareRoundSmoke(Point at) { return {.centre = at, .frontage = 2 * Smoke::radius, .depth = 2 * Smoke::radius}; }

/// Something that a move would make possible, or rule out.
std::string whatChanges(const std::vector<Action>& before, const std::vector<Action>& after) {
    for (const Action& action : after) {
        const auto earlier = std::ranges::find(before, action.command, &Action::command);
        if (earlier == before.end() && !action.refusal) {
            return said("Then: ") + action.label;
        }
        if (earlier != before.end() && !earlier->refusal && action.refusal && action.needsPlace) {
            return say("Too far to: {} ({})", action.label, action.refusal->rule);
        }
    }
    return "";
}

/// The last card of a turn runs on into its close combats (M20), whose odds must still count any defensive fire.
std::vector<Action> prospectsAfter(const Rules& rules, const State& before, State after, UnitId unit) {
    for (std::size_t id = 0; id < after.units.size(); ++id) {
        after.units[id].deeds.defended = before.units[id].deeds.defended;
    }
    return prospectsOf(rules, after, unit);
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
    // Once a unit has its order or its question, what would need another is only clutter.
    if (state.pending.unit == unit || !std::ranges::all_of(prospects, &Action::follows)) {
        std::erase_if(prospects,
                      [](const Action& action) { return action.follows && action.command.verb != Verb::Melee; });
    }
    std::ranges::stable_sort(prospects, std::greater(), [](const Action& action) {
        // What will happen comes first, then what a click does, then what a drag does.
        return std::tuple(action.command.verb == Verb::Melee, !action.movesTray, action.chanceOfSuccess());
    });
    return prospects;
}

Plan planFor(const Rules& rules, const State& state, const Command& command) {
    const Tray tray = rules.mover(state, command)
                          .map([](const Mover& mover) { return mover.tray; })
                          .value_or(rules.situation(state).tray(command.unit));
    Plan plan{.command = command,
              .tray = tray.movedTo(command.at.value_or(command.path.empty() ? tray.centre : command.path.back()))
                          .turnedTo(command.facing.value_or(tray.facing()))};
    if (command.verb == Verb::Smoke) {
        plan.tray = squareRoundSmoke(plan.tray.centre);
    } else if (command.verb == Verb::Move) {
        plan.path = command.path;
        plan.path.insert(plan.path.begin(), tray.centre);
        plan.measure = rules.space().lengths().measured(length(plan.path));
        if (std::optional<Action> fire = rules.fireOnTheWay(state, command)) {
            plan.risks.push_back(std::move(*fire));
        }
        if (std::optional<Action> mines = minesOnTheWay(rules.situation(state), command.unit, plan.path)) {
            plan.risks.push_back(std::move(*mines));
        }
    }
    State after = state;
    if (Events ignored; rules.apply(after, command, ignored)) {
        plan.prospects = prospectsAfter(rules, state, after, command.unit);
    }
    return plan;
}

Checked<Planner> Planner::begin(const Rules& rules, const State& state, const Command& command) {
    Planner planner(rules, state, command);
    if (command.verb != Verb::Move && command.verb != Verb::Smoke) {
        return planner;
    }
    if (std::optional<Activation> activation = activationFor(rules, state, command)) {
        const std::vector<Action> ways = rules.actions(activation->obeyed, command.unit, noUnit);
        const auto way = std::ranges::find(ways, command, &Action::command);
        planner.m_obedience =
            Action{.title = way == ways.end() ? said("Move") : way->label, .detail = obedienceInWords(*activation)};
        planner.m_unordered = std::exchange(planner.m_state, std::move(activation->obeyed));
    }
    if (command.verb == Verb::Smoke) {
        return planner;
    }
    return rules.checkMayMove(planner.m_state, command).map([&](const Mover& mover) {
        planner.m_reach = planner.space().reachOf(mover);
        return planner;
    });
}

Plan Planner::aim(Point pointer, bool snapping) const {
    std::string whyNot;
    if (std::optional<Plan> plan = m_command.verb == Verb::Umpire ? std::nullopt : aimAtUnit(pointer, whyNot)) {
        return *plan;
    }
    Plan plan;
    if (m_command.verb == Verb::Smoke) {
        plan = aimSmoke(pointer);
    } else {
        plan = m_reach ? aimMove(*m_reach, pointer, snapping) : aimPlacing(pointer, snapping);
    }
    plan.note = whyNot.empty() ? plan.note : whyNot;
    if (std::optional<Action> mines =
            m_reach ? minesOnTheWay(m_rules->situation(m_state), unit(), plan.path) : std::nullopt) {
        plan.note = say("Stopped by the mines ({})", "E4");
        plan.risks.push_back(std::move(*mines));
    }
    if (m_obedience) {
        plan.risks.push_back(*m_obedience);
    }
    lookAhead(plan);
    return plan;
}

bool Planner::pin(const Plan& plan) {
    if (!m_reach || plan.refusal || plan.command.verb != Verb::Move) {
        return false;
    }
    const Mover mover = m_reach->mover();
    const Checked<Move> soFar = space().follow(mover, plan.command.path);
    if (!soFar || soFar->stoppedBy != noTerrain || soFar->cost > soFar->limit - touchingGap) {
        return false;
    }
    m_waypoints.push_back(soFar->path.back());
    m_reach = space().reachAfter(mover, *soFar);
    return true;
}

std::optional<Plan> Planner::aimAtUnit(Point pointer, std::string& whyNot) const {
    const Situation now = m_rules->situation(m_state);
    for (const UnitId other : now.unitIds()) {
        if (!m_reach || !m_waypoints.empty() || other == unit() || !now.onTable(other) ||
            gap(now.tray(other), now.space().settled(Tray{pointer}).centre) > 0) {
            continue;
        }
        const State& asked = m_unordered ? *m_unordered : m_state;
        for (const Action& action : m_rules->actions(asked, unit(), other)) {
            const bool byDropping = action.movesTray || (m_unordered && action.command.verb == Verb::Charge);
            if (byDropping && action.refusal && !mayBeOrdered(*m_rules, asked, action)) {
                whyNot = fmt::format("{} ({})", action.refusal->message, action.refusal->rule);
            } else if (byDropping) {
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
    const Lengths lengths = space().lengths();
    const bool byRoad = move.going.whollyOnRoad() && move.length > 0;
    Plan plan{.command = m_command,
              .tray = m_reach->mover().tray.movedTo(move.path.back()).turnedTo(move.facing),
              .path = move.path,
              .measure = lengths.outOf(move.cost, move.limit) + (byRoad ? said(" by road") : "")};
    plan.command.path = move.legs();
    plan.command.facing = move.facing;
    if (move.stoppedBy != noTerrain) {
        const Table& table = space().table();
        const Ground start = table.groundAt(move.path.front());
        // A unit that stands in a town on a hill would wonder how the hill can stop it.
        const bool leaving = start.level > 0 && start.surface != openGround && start.hill == move.stoppedBy;
        plan.note =
            say("Stopped by the {}{} ({})", table.type(move.stoppedBy).name,
                leaving ? say(", on leaving the {}", table.type(start.surface).name) : "", m_reach->mover().stopRule);
    } else if (move.cost > move.length + 0.05) {
        plan.note =
            say("{} travelled, and {} lost to the ground", measured(move.length), measured(move.cost - move.length));
    }
    return plan;
}

Plan Planner::aimMove(const Reach& reach, Point pointer, bool snapping) const {
    const Situation now = m_rules->situation(m_state);
    const auto planAimed = [&](const MoveToward& aimed, const std::string& snapNote) {
        const std::optional<Move> meant = snapping ? moveUpToWork(now, unit(), reach, aimed, m_facing) : std::nullopt;
        Plan plan = planOf(meant.value_or(aimed.move));
        if (!meant) {
            plan.onward = aimed.onward;
            plan.note = plan.note.empty() ? snapNote : plan.note;
        }
        const std::string work = fieldworkFrom(now, unit(), plan.tray);
        plan.note = work.empty() ? plan.note : work;
        return plan;
    };
    const bool onTheSpot = pointer == reach.mover().tray.centre;
    for (const Snap& snap : snapping && !onTheSpot ? snapsNear(space(), reach.mover(), pointer) : std::vector<Snap>{}) {
        if (const std::optional<Move> move = reach.moveTo(snap.at, m_facing ? m_facing : snap.facing)) {
            return planAimed({*move}, noteFor(snap.to));
        }
    }
    const Checked<MoveToward> advance = reach.toward(pointer, m_facing);
    if (!advance) {
        const Tray& tray = reach.mover().tray;
        return {.refusal = advance.error(),
                .tray = tray.movedTo(pointer).turnedTo(m_facing.value_or(tray.facing())),
                .path = reach.soFar().path};
    }
    return planAimed(*advance, "");
}

Plan Planner::aimSmoke(Point pointer) const {
    const Situation now = m_rules->situation(m_state);
    const Point at = smokeFallsAt(now, pointer);
    Plan plan{.command = m_command, .tray = squareRoundSmoke(at)};
    plan.command.at = at;
    if (now.onTable(unit())) {
        plan.measure = now.lengths().measured(space().apart(now.tray(unit()), Tray{at}));
    }

    State clouded = m_state;
    clouded.smoke.push_back({at});
    const Situation then = m_rules->situation(clouded);
    int blocked = 0;
    for (const UnitId own : now.traysOf(now.side(unit()))) {
        blocked += static_cast<int>(std::ranges::count_if(now.traysOf(enemyOf(now.side(own))), [&](UnitId enemy) {
            return now.sight(own, enemy).visible() && !then.sight(own, enemy).visible();
        }));
    }
    plan.note = blocked == 0
                    ? said("Smoke here hides nobody yet")
                    : say("Smoke here blocks {}", counted(blocked, said("line of sight"), said("lines of sight")));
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
        return canStand(space().table(), mover, tray) && m_rules->check(m_state, planAt(tray).command);
    };

    const double facing = m_facing.value_or(mover.tray.facing());
    for (const Snap& snap : snapping ? snapsNear(space(), mover, pointer) : std::vector<Snap>{}) {
        const Tray tray = mover.tray.movedTo(snap.at).turnedTo(m_facing.value_or(snap.facing.value_or(facing)));
        if (snap.to != Snap::To::TableEdge && allowed(tray)) {
            Plan plan = planAt(tray);
            plan.note = noteFor(snap.to);
            return plan;
        }
    }
    const double forgiven = std::max(2.0, 2 * space().table().margin());
    const Tray wanted = space().settled(mover.tray.movedTo(pointer).turnedTo(facing));
    return planAt(space().nearestPlace(wanted, forgiven, allowed).value_or(wanted));
}

void Planner::lookAhead(Plan& plan) const {
    if (plan.refusal || m_command.verb == Verb::Umpire) {
        return;
    }
    State after = m_state;
    Events ignored;
    if (const Verdict verdict = m_rules->apply(after, plan.command, ignored); !verdict) {
        plan.refusal = verdict.error();
        return;
    }
    if (m_command.verb == Verb::Smoke) {
        return;
    }
    plan.prospects = prospectsAfter(*m_rules, m_state, after, unit());
    if (after.pending.isDecision(Purpose::Reaction)) {
        plan.note = say("{} may react on the way", m_rules->scenario().units[after.pending.unit].name);
        plan.prospects.clear();
        if (std::optional<Action> fire = m_rules->fireOnTheWay(m_state, plan.command)) {
            plan.risks.push_back(std::move(*fire));
        }
    } else if (m_reach && after.pending == m_state.pending) {
        const std::string change =
            whatChanges(m_rules->actions(m_state, unit(), noUnit), m_rules->actions(after, unit(), noUnit));
        plan.note = change.empty() ? plan.note : change;
    }
}

} // namespace sandtable
