#include "play/planned_order.h"

#include "game/ordering.h"

#include <cmath>

namespace sandtable {

PlannedOrder::PlannedOrder(Session& session, UnitSelection& selection) : m_session(session), m_selection(selection) {
    connect(&selection, &UnitSelection::selected, this, &PlannedOrder::drop);
    connect(&m_group, &GroupDrag::planned, this, &PlannedOrder::aimChanged);
}

void PlannedOrder::drop() {
    if (std::exchange(m_mode, Mode::Idle) == Mode::Previewing) {
        emit previewEnded();
    }
    m_planner.reset();
    m_plan.reset();
    m_group.drop();
    m_weighed.clear();
    emit dropped();
    m_ready.reset();
    showReach(reachMatters() ? prepareReach() : ReachArea());
    emit aimChanged();
}

ReachArea PlannedOrder::prepareReach() {
    const Rules& rules = view().rules();
    if (const Checked<Planner> planner = Planner::begin(rules, view().state(), usualCommand());
        planner && planner->reach() != nullptr) {
        m_ready = *planner;
        return m_ready->reach()->area();
    }
    const auto areaOf = [&](const Mover& mover) { return view().situation().space().reachOf(mover)->area(); };
    return rules.mover(view().state(), usualCommand()).map(areaOf).value_or(ReachArea());
}

/// Not while a question waits for its answer, nor for a unit that has acted or has another order to carry out.
bool PlannedOrder::reachMatters() const {
    const Pending& pending = view().pending();
    const Rules& rules = view().rules();
    const UnitId unit = m_selection.unit();
    if (unit == noUnit || m_selection.isGroup() || m_selection.umpiring() || !m_session.personDecides() ||
        pending.purpose == Purpose::Deploy || !rules.prompt(view().state()).choices.empty()) {
        return false;
    }
    return pending.unit == unit ? rules.checkMayMove(view().state(), usualCommand()).has_value()
                                : !rules.card(view().state(), unit).spent;
}

void PlannedOrder::showReach(ReachArea area) {
    m_reach = std::move(area);
    emit reachChanged();
}

const std::vector<Action>& PlannedOrder::targets() const {
    if (m_plan) {
        return m_plan->prospects;
    }
    // A group in hand weighs nothing, and its targets were those of where it stood.
    return m_group.active() ? m_weighed : m_selection.targets();
}

Command PlannedOrder::usualCommand() const {
    const UnitId unit = m_selection.unit();
    return m_selection.umpiring() ? Command{Verb::Umpire, unit} : usualMove(view().rules(), view().state(), unit);
}

bool PlannedOrder::beginGroup() {
    const Verdict verdict = m_group.begin(view(), m_selection.group());
    if (!verdict) {
        m_session.showRefusal(verdict.error());
    }
    weigh({});
    return verdict.has_value();
}

bool PlannedOrder::beginPlanner(const Command& command) {
    Checked<Planner> planner =
        m_ready && command == usualCommand() ? *m_ready : Planner::begin(view().rules(), view().state(), command);
    if (planner) {
        m_planner = std::move(*planner);
    } else {
        m_session.showRefusal(planner.error());
    }
    return planner.has_value();
}

bool PlannedOrder::planIn(Mode mode) {
    const auto command = [&] {
        Command usual = usualCommand();
        if (mode == Mode::Turning) {
            // A gun need not limber to turn on the spot.
            usual.before.clear();
        }
        return usual;
    };
    const bool allowed = inHand() || (m_selection.isGroup() ? beginGroup() : beginPlanner(command()));
    m_mode = allowed ? mode : Mode::Idle;
    return allowed;
}

void PlannedOrder::planPlaceFor(const Action& action) {
    m_selection.select(action.command.unit);
    if (beginPlanner(action.command)) {
        m_mode = Mode::Plotting;
    }
    showReach(m_planner && m_planner->reach() != nullptr ? m_planner->reach()->area() : ReachArea{action.zone, {}});
    aim(view().state().units[m_selection.unit()].at, false);
}

void PlannedOrder::letGo() {
    m_mode = Mode::Idle;
    confirm();
}

void PlannedOrder::aim(Point at, bool snapping) {
    m_aimedAt = at;
    m_snapping = snapping;
    if (m_group.active()) {
        m_group.aim(at - view().state().units[m_selection.unit()].at);
    } else if (m_planner) {
        const Plan& plan = m_plan.emplace(m_planner->aim(at, snapping));
        weigh({plan.prospects.begin(), plan.prospects.begin() + (plan.prospects.empty() ? 0 : 1)});
    }
}

void PlannedOrder::weigh(std::vector<Action> actions) {
    m_weighed = std::move(actions);
    emit aimChanged();
}

Look PlannedOrder::plannedLook() const {
    State after = m_planner ? m_planner->state() : view().state();
    Events ignored;
    if (m_plan && m_plan->command.verb == Verb::Move) {
        view().rules().apply(after, m_plan->command, ignored);
    }
    return view().rules().look(after, m_selection.unit());
}

void PlannedOrder::turn(double degrees) {
    if (m_mode == Mode::Idle && m_selection.commandable() && planIn(Mode::Turning)) {
        aim(view().state().units[m_selection.unit()].at, false);
    }
    if (const Cells* cells = view().rules().space().cells()) {
        degrees = std::copysign(cells->leastTurn(), degrees);
    }
    if (m_group.active()) {
        m_group.turn(degrees);
    } else if (m_planner && m_plan) {
        m_planner->face(std::round(m_plan->tray.facing() / degrees) * degrees + degrees);
        aim(m_aimedAt, m_snapping);
    }
}

void PlannedOrder::addWaypoint() {
    if (!m_planner || !m_plan || m_mode == Mode::Turning) {
        return;
    }
    if (m_planner->pin(*m_plan)) {
        showReach(m_planner->reach()->area());
        emit aimChanged();
    } else {
        m_session.showRefusal(m_plan->refusal.value_or(
            Refusal{"", tr("The move cannot go on from there, so it needs no waypoint").toStdString()}));
    }
}

void PlannedOrder::confirm() {
    if (m_mode == Mode::Previewing) {
        m_session.order(Command(m_previewed));
        return;
    }
    if (m_group.active()) {
        confirmGroup();
        return;
    }
    if (!m_plan) {
        return;
    }
    const Plan plan = *m_plan;
    if (plan.refusal) {
        m_session.showRefusal(*plan.refusal);
    } else if (m_session.order(plan.command,
                               plan.command.verb == Verb::Move ? std::optional(plan.tray) : std::nullopt)) {
        return;
    }
    if (m_mode != Mode::Plotting) {
        drop();
    }
}

void PlannedOrder::confirmGroup() {
    std::vector<WaitingOrder> orders;
    Refusal why;
    for (const MemberPlan& member : m_group.finalPlans()) {
        if (member.refusal) {
            why = *member.refusal;
        } else {
            orders.push_back(waitingOrderFor(member.command, member.tray));
        }
    }
    if (orders.empty()) {
        m_session.showRefusal(why);
    } else if (m_session.order(std::move(orders))) {
        return;
    }
    drop();
}

void PlannedOrder::cancel() { inHand() || m_mode == Mode::Previewing ? drop() : m_selection.select(noUnit); }

void PlannedOrder::preview(const Command& command) {
    m_selection.select(command.units.empty() ? command.unit : command.units.front());
    if (!command.units.empty()) {
        m_selection.setGroup(command.units);
    }
    m_mode = Mode::Previewing;
    m_previewed = command;
    if (command.verb == Verb::Move || command.at) {
        m_plan = planFor(view().rules(), view().state(), command);
    } else if (command.target != noUnit) {
        m_weighed = view().rules().actions(view().state(), command.unit, command.target);
        std::erase_if(m_weighed, [&](const Action& action) { return action.command != command; });
    }
    emit aimChanged();
}

} // namespace sandtable
