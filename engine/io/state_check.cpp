#include "io/state_check.h"

#include "core/speech.h"

namespace sandtable {

namespace {
void checkUnit(const Field& field, UnitId id, const UnitState& unit, const Scenario& scenario) {
    const Condition& condition = unit.condition;
    if (unit.place == Place::Hidden) {
        field["place"].complain(said("a saved game holds where each unit really is"));
    }
    if (unit.place == Place::Carried &&
        (unit.carrier == noUnit || !scenario.typeOf(unit.carrier).carrier || scenario.typeOf(id).isVehicle())) {
        field["carrier"].complain(said("a passenger is foot or a gun, and needs a carrier"));
    }
    if (unit.strength > scenario.units[id].fullStrength ||
        condition.leaders + condition.grenadiers + condition.signallers > unit.strength) {
        field["strength"].complain(said("this is above full strength, or below the number of leaders and specialists"));
    }
}

/// Whether the task names all that its step works on.
bool isWhole(std::size_t place, const State& state, const Scenario& scenario) {
    const Task& task = state.agenda[place];
    const auto living = [&](UnitId id) { return id != noUnit && state.units[id].strength > 0; };
    switch (task.step) {
    case Step::RollArmy:
        return task.count < std::ssize(scenario.rolledArmies);
    case Step::Arrive:
    case Step::Recover:
        return living(task.unit);
    case Step::Fire:
    case Step::Save:
        return living(task.unit) && living(task.target) && task.count > 0;
    case Step::MeleeRound:
        return living(task.unit) && living(task.target) && scenario.typeOf(task.unit).melee > 0;
    case Step::DrawCard:
        return state.deck.red + state.deck.blue > 0;
    case Step::Obey:
    case Step::FollowUp:
        return living(task.unit);
    case Step::Advance:
        return task.unit != noUnit && !task.path.empty();
    case Step::HeldShot:
    case Step::Volley:
    case Step::ChargeVolley:
        return task.unit != noUnit && task.target != noUnit;
    case Step::MeetCharge:
        // It lies directly on the charge that it answers.
        return task.unit != noUnit && task.target != noUnit && place > 0 &&
               state.agenda[place - 1].step == Step::Advance;
    case Step::Leader:
    case Step::Fight:
        return living(task.unit) && living(task.target);
    default:
        return true;
    }
}

bool belongsTo(Step step, Procedure procedure) {
    return step < Step::Initiative || (step >= Step::DrawCard) == (procedure == Procedure::MacDuff);
}

bool leadsOn(Step step) { return step == Step::BeginTurn || step == Step::EndTurn || step == Step::RollLastTurn; }

/// Only the last step to be done ends the turn, and nothing comes before a roll whose units it might remove.
bool isInOrder(std::size_t place, const State& state) {
    constexpr std::array atOnce{Step::Fire, Step::Save, Step::MeleeRound, Step::Leader, Step::Fight, Step::FollowUp};
    const Step step = state.agenda[place].step;
    return leadsOn(step) ? place == 0 : std::ranges::count(atOnce, step) == 0 || place + 1 == state.agenda.size();
}

/// Whether the task's units are on the sides that its step takes them to be on.
bool sidesAgree(const Task& task, const State& state, const Scenario& scenario) {
    const Side doer = task.step == Step::Save ? enemyOf(task.side) : task.side;
    const auto ours = [&](UnitId id) { return scenario.units[id].side == doer; };
    return (task.unit == noUnit || ours(task.unit)) && (task.target == noUnit || !ours(task.target)) &&
           (task.step != Step::Act || std::ranges::all_of(state.ordered, ours));
}
} // namespace

void checkState(const Field& field, const State& state, const Scenario& scenario) {
    const std::vector<Field> units = field["units"].items();
    for (UnitId id = 0; id < std::ssize(units); ++id) {
        checkUnit(units[id], id, state.units[id], scenario);
    }
    const std::vector<Field> tasks = field["agenda"].items();
    for (std::size_t i = 0; i < tasks.size(); ++i) {
        if (!belongsTo(state.agenda[i].step, scenario.rules.procedure)) {
            tasks[i].complain(said("this step belongs to another rule set"));
        } else if (!isWhole(i, state, scenario)) {
            tasks[i].complain(said("this step lacks something that it works on"));
        } else if (!sidesAgree(state.agenda[i], state, scenario)) {
            tasks[i].complain(said("this step has a unit of the wrong side"));
        } else if (!isInOrder(i, state)) {
            tasks[i].complain(said("this step is out of its order"));
        }
    }
    if (!state.result && (state.agenda.empty() || !leadsOn(state.agenda.front().step))) {
        field["agenda"].complain(said("an unfinished game needs a step that leads on to the next turn"));
    }
}

} // namespace sandtable
