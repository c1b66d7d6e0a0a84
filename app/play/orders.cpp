#include "play/orders.h"

#include "core/shapes.h"
#include "play/rows.h"
#include "rules/umpire.h"

namespace sandtable {

UnitId unitAt(const Situation& now, Point at) {
    UnitId nearest = noUnit;
    double least = 0.15;
    for (const UnitId id : now.unitIds()) {
        if (now.onTable(id) && gap(now.tray(id), at) < least) {
            least = gap(now.tray(id), at);
            nearest = id;
        }
    }
    return nearest;
}

Orders::Orders(Session& session) : m_session(session) {
    connect(&session, &Session::began, this, [this] {
        m_selected = noUnit;
        m_umpiring = false;
    });
    connect(&session, &Session::viewerChanged, this, [this] { m_selected = noUnit; });
    connect(&session, &Session::changed, this, &Orders::gameChanged);
}

void Orders::gameChanged() {
    const State& state = view().state();
    const bool newGo =
        std::exchange(m_active, state.active) != state.active || view().pending().purpose == Purpose::Initiative;
    const bool gone = m_selected != noUnit &&
                      (state.units[m_selected].strength == 0 || state.units[m_selected].place == Place::Exited);
    const Pending& pending = view().pending();
    m_umpiring = m_umpiring && m_session.atRest() && checkMayUmpire(view().situation());
    if (m_session.personDecides() && pending.unit != noUnit) {
        select(pending.unit);
    } else {
        select(newGo || gone || state.result || pending.isDecision(Purpose::Card) ? noUnit : m_selected);
    }
    if (m_selected == noUnit && state.turn > 0 && m_session.personDecides() &&
        view().pending().isDecision(Purpose::Deploy)) {
        selectNext();
    }
}

void Orders::setUmpiring(bool on) {
    const Verdict verdict =
        m_session.atRest()
            ? checkMayUmpire(view().situation())
            : refuse(
                  "V4",
                  tr("The umpire can act while a person is to give an order, or the computer is paused").toStdString());
    if (on && !verdict) {
        m_session.tell(verdict.error());
    }
    m_umpiring = on && verdict;
    select(m_selected);
}

bool Orders::commandsSelected() const {
    if (m_umpiring) {
        return m_selected != noUnit;
    }
    return m_selected != noUnit && m_session.personDecides() &&
           view().situation().side(m_selected) == view().pending().side;
}

void Orders::select(int unit) {
    m_selected = unit;
    m_group.assign(unit == noUnit ? 0 : 1, unit);
    m_targets =
        commandsSelected() && !m_umpiring ? prospectsOf(view().rules(), view().state(), unit) : std::vector<Action>();
    dropPlan();
    emit selectionChanged();
}

void Orders::selectNext() {
    const int count = static_cast<int>(view().state().units.size());
    for (int step = 1; step <= count; ++step) {
        const UnitId id = (m_selected + step) % count;
        if (rows::unit(view(), id)["toAct"].toBool()) {
            select(id);
            return;
        }
    }
}

void Orders::dropPlan() {
    if (std::exchange(m_mode, Mode::Idle) == Mode::Previewing) {
        emit previewEnded();
    }
    m_planner.reset();
    m_plan.reset();
    m_inView.clear();
    m_hovered = noUnit;
    const auto areaOf = [&](const Mover& mover) { return view().rules().space().reachOf(mover)->area(); };
    showReach(reachMatters() ? view().rules().mover(view().state(), usualCommand()).map(areaOf).value_or(ReachArea())
                             : ReachArea());
    emit aimChanged();
}

/// Not while a question waits for its answer, nor for a unit that has acted or has another order to carry out.
bool Orders::reachMatters() const {
    const Pending& pending = view().pending();
    const Rules& rules = view().rules();
    if (m_selected == noUnit || m_umpiring || !m_session.personDecides() || pending.purpose == Purpose::Deploy ||
        !rules.prompt(view().state()).choices.empty()) {
        return false;
    }
    return pending.unit == m_selected ? rules.checkMayMove(view().state(), usualCommand()).has_value()
                                      : !rules.card(view().state(), m_selected).spent;
}

void Orders::showReach(ReachArea area) {
    m_reach = std::move(area);
    emit reachChanged();
}

/// What dragging the selected tray means: the first thing offered that puts it somewhere, or else a plain move.
Command Orders::usualCommand() const {
    if (m_umpiring) {
        return {Verb::Umpire, m_selected};
    }
    for (const Action& action : view().rules().actions(view().state(), m_selected, noUnit)) {
        if (action.needsPlace && !action.refusal && action.command.unit == m_selected &&
            action.command.verb != Verb::Disembark) {
            return action.command;
        }
    }
    return {Verb::Move, m_selected};
}

bool Orders::beginPlan() { return m_planner || beginPlan(usualCommand()); }

void Orders::clickGround(Point at, Qt::KeyboardModifiers keys) {
    if (commandsSelected() && covers(m_reach.region, at) && beginPlan()) {
        m_mode = Mode::Plotting;
        aim(at, keys);
    } else {
        cancel();
    }
}

bool Orders::beginPlan(const Command& command) {
    Checked<Planner> planner = Planner::begin(view().rules(), view().state(), command);
    if (planner) {
        m_planner = std::move(*planner);
    } else {
        m_session.tell(planner.error());
    }
    return planner.has_value();
}

void Orders::aim(Point at, Qt::KeyboardModifiers keys) {
    m_pointer = at;
    m_snapping = !keys.testFlag(Qt::AltModifier) && !keys.testFlag(Qt::ControlModifier);
    if (m_planner) {
        const Plan& plan = m_plan.emplace(m_planner->aim(at, m_snapping));
        m_inView.assign(plan.prospects.begin(), plan.prospects.begin() + (plan.prospects.empty() ? 0 : 1));
        emit aimChanged();
    }
}

bool Orders::press(Point at, Qt::KeyboardModifiers keys) {
    m_session.hurry();
    if (m_mode == Mode::Previewing) {
        dropPlan();
    }
    if (m_mode == Mode::Plotting) {
        return true;
    }
    const UnitId unit = unitAt(view().situation(), at);
    if (m_mode == Mode::Turning) {
        if (unit == m_selected) {
            m_mode = Mode::Held;
        } else {
            confirm();
        }
        return true;
    }
    if (keys.testFlag(Qt::ShiftModifier) && unit == noUnit && commandsSelected()) {
        m_mode = beginPlan() ? Mode::Plotting : Mode::Idle;
        return true;
    }
    if (keys.testFlag(Qt::ShiftModifier) && unit != noUnit && toggleInGroup(unit)) {
        return true;
    }
    if (unit != noUnit && !actOn(unit)) {
        if (unit != m_selected) {
            select(unit);
        }
        m_mode = Mode::Held;
    }
    return unit != noUnit;
}

bool Orders::toggleInGroup(UnitId unit) {
    if (!commandsSelected() || unit == m_selected || view().rules().groupActions(view().state(), {unit}).empty() ||
        view().rules().groupActions(view().state(), m_group).empty()) {
        return false;
    }
    if (std::erase(m_group, unit) == 0) {
        m_group.push_back(unit);
    }
    emit selectionChanged();
    return true;
}

Look Orders::plannedLook() const {
    State after = view().state();
    Events ignored;
    if (m_plan && m_plan->command.verb == Verb::Move) {
        view().rules().apply(after, m_plan->command, ignored);
    }
    return view().rules().look(after, m_selected);
}

bool Orders::actOn(UnitId other) {
    const Situation now = view().situation();
    if (!commandsSelected() || m_umpiring || now.side(other) == now.side(m_selected) ||
        view().pending().purpose == Purpose::Deploy) {
        return false;
    }
    const std::vector<Action> actions = view().rules().actions(view().state(), m_selected, other);
    if (!actions.empty()) {
        m_session.submit(actions.front().command);
    }
    return !actions.empty();
}

void Orders::drag(Point at, Qt::KeyboardModifiers keys) {
    if (m_mode == Mode::Held) {
        m_mode = beginPlan() ? Mode::Dragging : Mode::Idle;
    }
    if (m_mode == Mode::Dragging || m_mode == Mode::Plotting) {
        aim(at, keys);
    }
}

void Orders::release(Point at, Qt::KeyboardModifiers keys) {
    if (m_mode == Mode::Held) {
        m_mode = Mode::Idle;
        confirm();
    }
    if (!m_planner || (m_mode != Mode::Dragging && m_mode != Mode::Plotting)) {
        return;
    }
    // A tray that is put back where it was has not moved.
    constexpr double putBack = 0.2;
    const bool untouched = m_mode == Mode::Dragging && !m_planner->turned() && m_planner->waypoints().empty();
    if (untouched && distance(at, view().state().units[m_selected].at) < putBack) {
        dropPlan();
        return;
    }
    const bool moving = m_planner->reach() != nullptr;
    aim(at, keys);
    if (moving && keys.testFlag(Qt::ShiftModifier)) {
        m_mode = Mode::Plotting;
        addWaypoint();
    } else {
        confirm();
    }
}

void Orders::hover(std::optional<Point> at, Qt::KeyboardModifiers keys) {
    if (m_mode == Mode::Plotting && at) {
        aim(*at, keys);
    }
    const UnitId unit = at ? unitAt(view().situation(), *at) : noUnit;
    if (m_mode != Mode::Idle || std::exchange(m_hovered, unit) == unit) {
        return;
    }
    const bool pointing = unit != noUnit && unit != m_selected && commandsSelected() && !m_umpiring &&
                          view().pending().purpose != Purpose::Deploy;
    m_inView = pointing ? view().rules().actions(view().state(), m_selected, unit) : std::vector<Action>();
    emit aimChanged();
}

void Orders::turn(double degrees) {
    if (m_mode == Mode::Idle && commandsSelected() && beginPlan()) {
        m_mode = Mode::Turning;
        aim(view().state().units[m_selected].at, Qt::AltModifier);
    }
    if (m_planner && m_plan) {
        m_planner->face(std::round(m_plan->tray.facing() / degrees) * degrees + degrees);
        aim(m_pointer, m_snapping ? Qt::NoModifier : Qt::AltModifier);
    }
}

void Orders::addWaypoint() {
    if (!m_planner || !m_plan || m_mode == Mode::Turning) {
        return;
    }
    if (m_planner->pin(*m_plan)) {
        showReach(m_planner->reach()->area());
        emit aimChanged();
    } else {
        m_session.tell(m_plan->refusal.value_or(
            Refusal{"", tr("The move cannot go on from there, so it needs no waypoint").toStdString()}));
    }
}

void Orders::confirm() {
    if (m_mode == Mode::Previewing) {
        m_session.submit(Command(m_previewed));
        return;
    }
    if (!m_plan) {
        return;
    }
    const Plan plan = *m_plan;
    if (plan.refusal) {
        m_session.tell(*plan.refusal);
    } else if (m_session.submit(plan.command)) {
        return;
    }
    if (m_mode != Mode::Plotting) {
        dropPlan();
    }
}

void Orders::cancel() { m_planner || m_mode == Mode::Previewing ? dropPlan() : select(noUnit); }

void Orders::preview(const Command& command) {
    select(command.units.empty() ? command.unit : command.units.front());
    m_group = command.units.empty() ? m_group : command.units;
    m_mode = Mode::Previewing;
    m_previewed = command;
    if (command.verb == Verb::Move || command.at) {
        m_plan = planFor(view().rules(), view().state(), command);
    } else if (command.target != noUnit) {
        m_inView = view().rules().actions(view().state(), command.unit, command.target);
        std::erase_if(m_inView, [&](const Action& action) { return action.command != command; });
    }
    emit selectionChanged();
    emit aimChanged();
}

std::vector<Action> Orders::buttonActions() const {
    if (m_umpiring && m_selected != noUnit) {
        return umpireActions(view().situation(), m_selected);
    }
    std::vector<Action> actions =
        commandsSelected() ? view().rules().actions(view().state(), m_selected, noUnit) : std::vector<Action>();
    if (commandsSelected()) {
        std::ranges::move(view().rules().groupActions(view().state(), m_group), std::back_inserter(actions));
    }
    std::ranges::copy_if(m_targets, std::back_inserter(actions), &Action::movesTray);
    return actions;
}

void Orders::pressButton(int button) {
    const std::vector<Action> actions = buttonActions();
    if (button < 0 || button >= std::ssize(actions)) {
        return;
    }
    const Action& action = actions[button];
    if (action.refusal) {
        m_session.tell(*action.refusal);
    } else if (action.onlySelects) {
        m_group = action.command.units;
        emit selectionChanged();
    } else if (!action.needsPlace) {
        m_session.submit(action.command);
    } else {
        select(action.command.unit);
        m_mode = beginPlan(action.command) ? Mode::Plotting : Mode::Idle;
        showReach(m_planner && m_planner->reach() != nullptr ? m_planner->reach()->area() : ReachArea{action.zone, {}});
        aim(view().state().units[m_selected].at, Qt::AltModifier);
    }
}

} // namespace sandtable
