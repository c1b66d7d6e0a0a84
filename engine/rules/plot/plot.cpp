#include "rules/plot/plot.h"

#include "core/overlay.h"
#include "model/cues.h"
#include "model/limits.h"
#include "rules/plot/bridges.h"
#include "rules/plot/chance_cards.h"
#include "rules/plot/conditions.h"
#include "rules/plot/effects.h"
#include "rules/plot/hazards.h"
#include "rules/victory.h"

namespace sandtable {

namespace {
/// An event may move or remove any unit, so it waits until no task counts on one.
bool isBetweenCommands(const State& state) {
    const auto isHalfDone = [](const Task& task) {
        return task.unit != noUnit || task.step == Step::EventEffect || task.step == Step::CardEffect ||
               task.step == Step::RollForEvent;
    };
    return state.turn > 0 && std::ranges::none_of(state.agenda, isHalfDone) &&
           std::ranges::none_of(state.units, [](const UnitState& unit) { return unit.deeds.placing; });
}

/// The place of one of the units, if both sides know where it is.
std::optional<Point> placeAmong(const Situation& now, const Quota& quota) {
    for (const UnitId id : quota.among) {
        const Place place = now.whereabouts(id);
        if ((place == Place::Table || place == Place::Destroyed) && !now.scenario().units[id].offTable &&
            now.checkKnown(enemyOf(quota.side), id)) {
            return now.unit(id).at;
        }
    }
    return std::nullopt;
}

/// Where the event is announced.
std::optional<Point> sceneOf(const Situation& now, const When& when) {
    const Scenario& scenario = now.scenario();
    if (when.enters && !scenario.zones[when.enters->zone].region.empty()) {
        return heartOf(scenario.zones[when.enters->zone].region);
    }
    if (!when.blown.empty()) {
        return scenario.bridges[when.blown.front()].at;
    }
    if (when.holds) {
        return scenario.objectives[when.holds->objectives.front()].at;
    }
    if (when.exited && when.exited->by) {
        return scenario.exits[*when.exited->by].stretch.line.at(0.5);
    }
    for (const std::optional<Quota>& quota : {when.firedOn, when.spotted, when.destroyed}) {
        if (const std::optional<Point> place = quota ? placeAmong(now, *quota) : std::nullopt) {
            return place;
        }
    }
    return std::nullopt;
}

void forgetCues(PlotProgress& progress) {
    progress.firedOn = progress.entered = progress.spotted = progress.followed = false;
}

void fireEvent(Play& play, int index) {
    const std::vector<PlotEvent>& events = play.scenario().events;
    const PlotEvent& event = events[index];
    PlotProgress& progress = play.edit().plot[index];
    forgetCues(progress);
    const bool cut = ++progress.inChain > limits::chain;
    // The end of the game says all that there is to say of a bare win.
    if (event.then.size() != 1 || !event.winner()) {
        play.report({.what = cut ? Happening::ChainCut : Happening::EventFired,
                     .rule = "E1",
                     .subject = event.name,
                     .plotEvent = index,
                     .where = sceneOf(play, event.when),
                     .secretOf = event.secret});
    }
    if (cut) {
        return;
    }
    progress.firedIn = play.state().turn;
    progress.firstFiredIn = progress.fired++ == 0 ? progress.firedIn : progress.firstFiredIn;
    for (std::size_t i = 0; i < events.size(); ++i) {
        if (events[i].when.after && events[i].when.after->event == index) {
            play.edit().plot[i].followed = true;
            play.edit().plot[i].leftBefore += progress.fired == 1 ? unitsExited(play, static_cast<int>(i)) : 0;
        }
    }
    if (!event.then.empty()) {
        play.schedule({{.step = Step::EventEffect, .count = index}});
    }
}

bool mayFireNow(const Situation& now, int index) {
    const PlotEvent& event = now.scenario().events[index];
    const PlotProgress& progress = now.state().plot[index];
    const int turn = now.state().turn;
    const bool spent =
        progress.fired > 0 && (!event.repeat || (progress.firedIn == turn && !event.when.waitsForADeed()));
    if (spent || event.faulty || progress.unknown || progress.inChain > limits::chain ||
        (!event.when.roll.empty() && progress.rolledIn == turn)) {
        return false;
    }
    // A side that has been driven from the field does not win by the game's having ended.
    const std::optional<Result>& closing = now.state().closing;
    const bool beaten = event.when.end && closing && closing->winner && event.winner() == enemyOf(*closing->winner);
    return !beaten && conditionsHold(now, index);
}

void noteSpotted(Play& play) {
    for (std::size_t i = 0; i < play.state().plot.size(); ++i) {
        const std::optional<Quota>& watched = play.scenario().events[i].when.spotted;
        PlotProgress& progress = play.edit().plot[i];
        if (watched && !progress.spotted && (progress.fired == 0 || play.scenario().events[i].repeat)) {
            progress.spotted = isSpotted(play, *watched);
        }
    }
}

void eventRolled(Play& play, int index, const Dice& dice) {
    const PlotEvent& event = play.scenario().events[index];
    const int count = event.when.roll.countIn(dice);
    play.edit().plot[index].rolledIn = play.state().turn;
    play.report({.what = Happening::EventRolled,
                 .rule = "E1",
                 .count = count,
                 .dice = dice,
                 .successes = event.when.roll,
                 .subject = event.name,
                 .plotEvent = index,
                 .secretOf = event.secret});
    if (count > 0) {
        fireEvent(play, index);
    }
}
} // namespace

void lookAtThePlot(Play& play) {
    while (isBetweenCommands(play.state()) && !scheduleMines(play)) {
        noteSpotted(play);
        int index = 0;
        while (index < std::ssize(play.state().plot) && !mayFireNow(play, index)) {
            ++index;
        }
        if (index == std::ssize(play.state().plot)) {
            for (PlotProgress& progress : play.edit().plot) {
                if (std::exchange(progress.inChain, 0) > limits::chain) {
                    forgetCues(progress);
                }
            }
            return;
        }
        if (const PlotEvent& event = play.scenario().events[index]; !event.when.roll.empty()) {
            play.schedule({{.step = Step::RollForEvent, .side = event.secret.value_or(Side::Red), .count = index}});
        } else {
            fireEvent(play, index);
        }
    }
}

bool reopenForThePlot(State& state) {
    if (!state.closing) {
        return false;
    }
    state.result.reset();
    state.mineStrikes.clear();
    std::erase_if(state.agenda, [](const Task& task) { return task.step != Step::EventEffect; });
    state.agenda.insert(state.agenda.begin(), {Step::EndGame});
    return true;
}

std::vector<Task> openTurn(Play& play) {
    for (const UnitId id : play.unitIds()) {
        if (play.unit(id).frozen && play.unit(id).thawsIn == play.state().turn) {
            play.edit(id).frozen = false;
            play.edit(id).thawsIn = 0;
        }
    }
    std::vector<Task> tasks;
    if (play.mechanisms().chanceCards && !play.scenario().chanceDeck.empty()) {
        tasks = {{Step::TurnChanceCard, Side::Red}, {Step::TurnChanceCard, Side::Blue}};
    }
    if (!tasks.empty() || !play.state().plot.empty()) {
        tasks.push_back({Step::PlayTurn});
    }
    return tasks;
}

bool isPlotStep(Step step) {
    constexpr std::array steps{Step::TurnChanceCard, Step::RollForEvent, Step::EventEffect,
                               Step::CardEffect,     Step::Mines,        Step::Shelling,
                               Step::BunkerSave,     Step::Demolish,     Step::EndGame};
    return std::ranges::count(steps, step) > 0;
}

std::optional<Pending> runPlotTask(const Rules& rules, Play& play, const Task& task) {
    switch (task.step) {
    case Step::TurnChanceCard:
        return Pending::roll(task.side, Purpose::ChanceCard, diceForACard);
    case Step::RollForEvent:
        return Pending::roll(task.side, Purpose::Event, 1);
    case Step::Demolish:
        return Pending::roll(task.side, Purpose::Demolition, 1, task.unit);
    case Step::EventEffect:
    case Step::CardEffect:
        takeEffect(rules, play, task);
        return std::nullopt;
    case Step::EndGame:
        countPoints(play);
        return std::nullopt;
    default:
        return awaitHazard(play, task);
    }
}

void plotRolled(const Rules& rules, Play& play, const Task& task, const Dice& dice) {
    switch (task.step) {
    case Step::TurnChanceCard:
        return chanceCardRolled(play, task, dice);
    case Step::RollForEvent:
        return eventRolled(play, task.count, dice);
    case Step::Demolish:
        return demolitionRolled(rules, play, task.unit, dice);
    default:
        return hazardRolled(rules, play, task, dice);
    }
}

} // namespace sandtable
