#include "io/state_check.h"

#include "core/speech.h"
#include "rules/registry.h"

namespace sandtable {

namespace {
bool isOffTheTable(Point at, const Scenario& scenario) {
    return !Box{{}, {scenario.width, scenario.height}}.grown(tolerance).contains(at);
}

void checkPosition(const Field& field, const UnitState& unit, const Scenario& scenario) {
    if (unit.place == Place::Table && isOffTheTable(unit.at, scenario)) {
        field["at"].complain(said("this is off the table"));
    }
}

void checkUnit(const Field& field, UnitId id, const UnitState& unit, const Scenario& scenario) {
    checkPosition(field, unit, scenario);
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
bool isWhole(std::size_t place, const StepDeclaration& step, const State& state, const Scenario& scenario) {
    using Needs = StepDeclaration::Needs;
    const auto has = [&](Needs needs, UnitId id) {
        return needs == Needs::Nothing || (id != noUnit && (needs == Needs::AUnit || state.units[id].strength > 0));
    };
    const Task& task = state.agenda[place];
    return has(step.unit, task.unit) && has(step.target, task.target) &&
           (step.isWhole == nullptr || step.isWhole(place, state, scenario));
}

bool leadsOn(Step step) {
    return step == Step::BeginTurn || step == Step::EndTurn || step == Step::RollLastTurn || step == Step::EndGame;
}

/// Only the last step to be done ends the turn, and nothing comes before a roll whose units it might remove.
bool isInOrder(std::size_t place, const StepDeclaration& step, const State& state) {
    return leadsOn(step.step) ? place == 0 : !step.atOnce || place + 1 == state.agenda.size();
}

/// Whether the task's units are on the sides that its step takes them to be on.
bool sidesAgree(const Task& task, const StepDeclaration& step, const State& state, const Scenario& scenario) {
    const Side doer = step.byTheTarget ? enemyOf(task.side) : task.side;
    const auto ours = [&](UnitId id) { return scenario.units[id].side == doer; };
    return (task.unit == noUnit || ours(task.unit)) && (task.target == noUnit || !ours(task.target)) &&
           (!step.forTheOrdered || std::ranges::all_of(state.ordered, ours));
}
} // namespace

void checkState(const Field& field, const State& state, const Scenario& scenario) {
    const std::vector<Field> units = field["units"].items();
    for (UnitId id = 0; id < std::ssize(units); ++id) {
        checkUnit(units[id], id, state.units[id], scenario);
    }
    const std::vector<Field> sightings = field["fog"]["sightings"].items();
    for (std::size_t i = 0; i < sightings.size(); ++i) {
        checkPosition(sightings[i]["last"], state.sightings[i].last.value_or(UnitState{.place = Place::Absent}),
                      scenario);
    }
    const std::vector<Field> tasks = field["agenda"].items();
    for (std::size_t i = 0; i < tasks.size(); ++i) {
        const StepDeclaration* step = declarationOf(scenario.rules).find(state.agenda[i].step);
        if (step == nullptr) {
            tasks[i].complain(said("this step belongs to another rule set"));
        } else if (!isWhole(i, *step, state, scenario)) {
            tasks[i].complain(said("this step lacks something that it works on"));
        } else if (!sidesAgree(state.agenda[i], *step, state, scenario)) {
            tasks[i].complain(said("this step has a unit of the wrong side"));
        } else if (!isInOrder(i, *step, state)) {
            tasks[i].complain(said("this step is out of its order"));
        } else if (std::ranges::any_of(state.agenda[i].path, [&](Point at) { return isOffTheTable(at, scenario); })) {
            tasks[i]["path"].complain(said("this goes off the table"));
        }
    }
    if (!state.result && (state.agenda.empty() || !leadsOn(state.agenda.front().step))) {
        field["agenda"].complain(said("an unfinished game needs a step that leads on to the next turn"));
    }
}

} // namespace sandtable
