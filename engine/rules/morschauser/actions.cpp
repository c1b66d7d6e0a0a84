#include "core/overlay.h"

#include "core/speech.h"
#include "core/words.h"
#include "rules/deployment.h"
#include "rules/describe.h"
#include "rules/morschauser/carriers.h"
#include "rules/morschauser/fire.h"
#include "rules/morschauser/melee.h"
#include "rules/morschauser/morschauser.h"
#include "rules/morschauser/movement.h"

namespace sandtable {

using namespace morschauser;

namespace {
std::string describe(const Situation& now, const Shot& shot) {
    std::string text =
        say("{}{} · {} · hits on {}", shot.line ? now.lengths().measured(shot.range) + " · " : "",
            counted(shot.dice, said("die"), said("dice")),
            shot.cover.empty() ? said("in the open") : say("in cover ({})", shot.cover), shot.hits.text());
    if (!shot.saves.empty()) {
        text += say(" · saved on {}", shot.saves.text());
    }
    if (shot.spotter != noUnit) {
        text += say(" · spotted by {}", now.name(shot.spotter));
    }
    return text;
}

Action fireAction(const Rules& rules, const Situation& now, UnitId unit, UnitId target) {
    Action action{.command = {Verb::Fire, unit, target},
                  .label = said("Fire"),
                  .title = say("Cannot fire at {}", now.name(target))};
    noteRefusal(action, rules.check(now.state(), action.command));
    const Checked<Shot> shot = planShot(now, unit, target);
    if (!shot) {
        showRange(now, action);
        return action;
    }
    action.title = capitalised(say("{} at {}", shot->weapon->name, now.name(target)));
    action.detail = describe(now, *shot);
    action.line = shot->line;
    action.measure = (shot->weapon->measuredByGap() ? said("gap ") : "") + now.lengths().measured(shot->range);
    action.odds = lossChances(lossesFrom(*shot, now.unit(target).strength), now.unit(target).strength);
    return action;
}

Action overrunAction(const Rules& rules, const Situation& now, UnitId unit, UnitId target) {
    Action action{.command = {Verb::Overrun, unit, target},
                  .label = said("Overrun"),
                  .title = say("Overrun {}", now.name(target)),
                  .movesTray = true};
    noteRefusal(action, rules.check(now.state(), action.command));
    if (const Checked<Move> run = planOverrun(now, unit, target)) {
        action.detail = said("Destroys it with no dice, and is this unit's move");
        action.line = Segment{run->path.front(), run->path.back()};
        action.measure = now.lengths().measured(run->length);
        action.odds = {{said("destroyed"), 1, true}};
    }
    return action;
}

Action meleeAction(const Rules& rules, const Situation& now, UnitId unit, UnitId target) {
    Action action{.command = {Verb::Melee, unit, target},
                  .label = say("{} against {}", now.name(unit), now.name(target)),
                  .title = say("Close combat with {}", now.name(target))};
    noteRefusal(action, rules.check(now.state(), action.command));
    action.follows = action.refusal.has_value();
    action.successMeans = said("to win");
    action.detail = say("Power {} against {} · fought to the finish{}", now.type(unit).melee, now.type(target).melee,
                        action.follows ? said(" when this go ends") : "");
    const MeleeOdds odds = oddsOfFight(now, unit, target).value_or(MeleeOdds{});
    action.odds = {{"win", odds.win, true}, {said("both die"), odds.neither, false}, {"lose", odds.lose, false}};
    return action;
}

Action embarkAction(const Rules& rules, const Situation& now, UnitId unit, UnitId carrier) {
    const bool gun = now.type(unit).unitClass == UnitClass::Gun;
    Action action{.command = {Verb::Embark, unit, carrier}, .movesTray = true};
    action.label = action.title = say("{} {}", gun ? said("Hitch to") : said("Mount"), now.name(carrier));
    action.detail = gun ? said("The gun does not fire this turn, and its carrier has half its move")
                        : said("Takes the place of this unit's move");
    noteRefusal(action, rules.check(now.state(), action.command));
    return action;
}

Action disembarkAction(const Situation& now, UnitId passenger) {
    const bool gun = now.type(passenger).unitClass == UnitClass::Gun;
    Action action{.command = {Verb::Disembark, passenger}, .needsPlace = true};
    action.label = action.title = say("{} {}", gun ? said("Unlimber") : said("Dismount"), now.name(passenger));
    action.detail = say("Place it within {} of its carrier", now.lengths().limit(now.numbers().mountingGap));
    noteRefusal(action, checkMayDisembark(now, passenger));
    action.zone = around(now.tray(now.unit(passenger).carrier), now.numbers().mountingGap);
    return action;
}

std::vector<Action> ownActions(const Rules& rules, const Situation& now, UnitId unit) {
    std::vector<Action> actions;
    addScenarioActions(rules, now.state(), unit, actions);
    if (!now.state().pending.isDecision(Purpose::Orders) || now.state().pending.side != now.side(unit) ||
        now.whereabouts(unit) != Place::Table) {
        return actions;
    }
    if (const UnitId passenger = now.onTable(unit) ? now.passengerOf(unit) : unit; passenger != noUnit) {
        actions.push_back(disembarkAction(now, passenger));
    }
    for (const UnitId carrier : now.traysOf(now.side(unit))) {
        if (now.onTable(unit) && !now.type(unit).isVehicle() && now.type(carrier).carrier &&
            within(now.apart(unit, carrier), now.numbers().mountingGap)) {
            actions.push_back(embarkAction(rules, now, unit, carrier));
        }
    }
    return actions;
}
} // namespace

std::vector<Action> Morschauser::actions(const State& state, UnitId unit, UnitId other) const {
    const Situation now = situation(state);
    if (other == noUnit) {
        return ownActions(*this, now, unit);
    }
    std::vector<Action> found;
    const UnitType& type = now.type(unit);
    if (now.side(other) == now.side(unit)) {
        if (now.onTable(unit) && !type.isVehicle() && now.type(other).carrier) {
            found.push_back(embarkAction(*this, now, unit, other));
        }
        return found;
    }
    if (!state.pending.isDecision(Purpose::Melee)) {
        found.push_back(fireAction(*this, now, unit, other));
    }
    if (type.unitClass == UnitClass::Tank && !now.type(other).isVehicle() && now.option("overrun")) {
        found.push_back(overrunAction(*this, now, unit, other));
    }
    if (checkEngaged(now, unit, other)) {
        found.push_back(meleeAction(*this, now, unit, other));
    }
    return found;
}

Prompt Morschauser::prompt(const State& state) const {
    const Situation now = situation(state);
    const Side side = state.pending.side;
    if (state.pending.isDecision(Purpose::Deploy)) {
        return placingPrompt(now);
    }
    if (state.pending.isDecision(Purpose::Orders)) {
        return {"", said("End go"), {}};
    }
    Prompt asked;
    if (state.pending.isDecision(Purpose::Melee)) {
        const std::vector<UnitId> winners = winnersEngaged(now, side);
        asked.text = winners.size() == 1
                         ? say("{}: {} has won, and may fight again. What next?", now.name(side), now.name(winners[0]))
                         : say("{}: which close combat is fought first?", now.name(side));
        for (const auto& [unit, target] : engagedPairs(now, side)) {
            asked.choices.push_back(meleeAction(*this, now, unit, target));
        }
        for (const UnitId unit : winners) {
            asked.choices.push_back(
                {.command = {Verb::Pass, unit},
                 .label = say("{} fights no more in this go", now.name(unit)),
                 .detail = said("An enemy that stays beside it will fight it when the enemy's go ends")});
        }
    }
    return asked;
}

} // namespace sandtable
