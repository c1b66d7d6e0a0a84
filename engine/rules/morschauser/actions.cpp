#include "core/overlay.h"

#include "core/speech.h"
#include "core/words.h"
#include "rules/deployment.h"
#include "rules/describe.h"
#include "rules/doubtful_sight.h"
#include "rules/morschauser/card_turn.h"
#include "rules/morschauser/carriers.h"
#include "rules/morschauser/melee.h"
#include "rules/morschauser/morschauser.h"
#include "rules/morschauser/movement.h"
#include "rules/morschauser/overrun.h"

namespace sandtable {

using namespace morschauser;

namespace {
std::string howItHits(const Shot& shot) {
    if (!shot.modifier) {
        return say("hits on {}", shot.hits.text());
    }
    const std::string score =
        *shot.modifier == 0 ? said("hits as it shows") : say("hits as it shows {:+}", *shot.modifier);
    return shot.inCover ? say("{}, halved", score) : score;
}

std::string describe(const Situation& now, const Shot& shot) {
    std::string text = say("{}{} · {} · {}", shot.line ? now.lengths().measured(shot.range) + " · " : "",
                           counted(shot.dice, said("die"), said("dice")),
                           shot.cover.empty() ? (shot.inCover ? said("in cover") : said("in the open"))
                                              : say("in cover ({})", shot.cover),
                           howItHits(shot));
    if (shot.doubtful) {
        text += say(" · a doubtful line, clear on {}", seenOn.text());
    }
    if (!shot.saves.empty()) {
        text += say(" · saved on {}", shot.saves.text());
    }
    if (shot.spotter != noUnit) {
        text += say(" · spotted by {}", now.name(shot.spotter));
    }
    return text;
}

/// What else may follow from a hit.
std::string sequelOfHits(const Situation& now) {
    switch (now.mechanisms().onHit) {
    case OnHit::GiveGround:
        return said(" · one fewer if it gives ground");
    case OnHit::Pin:
        return said(" · any loss pins it");
    default:
        return "";
    }
}

std::string defensiveFireInWords(const Shot& shot) {
    return say(" · first it is fired on, with {}", counted(shot.dice, said("die"), said("dice")));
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
    action.detail = describe(now, *shot) + sequelOfHits(now);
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
    const Checked<Move> run = planOverrun(now, unit, target);
    if (!run) {
        return action;
    }
    action.line = Segment{run->path.front(), run->path.back()};
    action.measure = now.lengths().measured(run->length);
    const OverrunOdds odds = oddsOfOverrun(now, unit, target, *run);
    if (now.mechanisms().overrunDice) {
        const Shot shot = overrunShot(now, target, !directCover(now, unit, target).empty());
        action.detail = say("This unit's move and its shot · {}{}", describe(now, shot), sequelOfHits(now));
        action.odds = lossChances(odds.losses, now.unit(target).strength);
    } else {
        action.detail = said("Destroys it with no dice, and is this unit's move");
        action.odds = {{said("destroyed"), 1, true}};
    }
    if (const std::optional<Interception> met = interceptionOf(now, unit, target, *run)) {
        action.detail += defensiveFireInWords(met->shot);
        std::ranges::for_each(action.odds, [&](Chance& each) { each.chance *= 1 - odds.tankLost; });
        action.odds.insert(action.odds.begin(), {said("knocked out"), odds.tankLost, false});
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
    const bool defends = action.follows && willDefend(now, unit, target);
    const auto [attacker, defender] = defends ? std::pair(target, unit) : std::pair(unit, target);
    const Powers powers = powersOf(now, attacker, defender);
    const std::string why = whyLowered(powers);
    const bool oneRound = now.mechanisms().oneRound;
    const char* when = playsByCards(now) ? said(" when the turn ends") : said(" when this go ends");
    action.detail = say("{} {} against {}{} · {}{}", defends ? said("Attacked with power") : said("Power"),
                        powers.attacker, powers.defender, why.empty() ? "" : " (" + why + ")",
                        oneRound ? said("one round") : said("fought to the finish"), action.follows ? when : "");
    if (const std::optional<Shot> shot = defensiveShot(now, defender, attacker)) {
        action.detail += defends ? said(" · it fires first") : defensiveFireInWords(*shot);
    }
    const MeleeOdds odds = oddsOfFight(now, attacker, defender).value_or(MeleeOdds{});
    action.odds = {{"win", defends ? odds.lose : odds.win, true},
                   {said("both die"), odds.neither - odds.bothStand, false},
                   {"lose", defends ? odds.win : odds.lose, false}};
    if (oneRound) {
        action.odds.insert(action.odds.begin() + 1,
                           {defends ? said("holds") : said("repulsed"), odds.bothStand, false});
    }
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
    noteRefusal(action, checkMayDisembark(now, passenger).and_then([&] { return checkHasTheCard(now, passenger); }));
    action.zone = around(now.tray(now.unit(passenger).carrier), now.numbers().mountingGap);
    return action;
}

std::vector<Action> ownActions(const Rules& rules, const Situation& now, UnitId unit) {
    std::vector<Action> actions;
    addScenarioActions(rules, now.state(), unit, actions);
    if (!now.state().pending.isDecision(Purpose::Orders) || now.state().pending.side != now.side(unit)) {
        return actions;
    }
    if (const Command stand{Verb::Pass, unit};
        playsByCards(now) && now.state().ordered.empty() && rules.check(now.state(), stand)) {
        actions.push_back({.command = stand,
                           .label = said("Stand"),
                           .title = said("Stand"),
                           .detail = said("Uses up this card, and the unit does nothing in this turn")});
    }
    addFieldworks(rules, now.state(), unit, actions);
    if (now.whereabouts(unit) != Place::Table) {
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

Prompt askWhoGoesFirst(const Situation& now) {
    return {.text = say("{} has won the initiative. Who goes first?", now.name(now.state().pending.side)),
            .choices = {{.command = {Verb::GoFirst},
                         .label = said("Go first"),
                         .detail = said("Strike before the enemy can")},
                        {.command = {Verb::Pass},
                         .label = said("Go second"),
                         .detail = said("See what the enemy does, and have the last word in this turn")}},
            .mayStand = true};
}

Prompt askToGiveGround(const Situation& now) {
    const Task& task = now.state().agenda.back();
    const RuleTable& rules = now.scenario().rules;
    const auto cost = [&](int hits) {
        if (hits >= now.unit(task.unit).strength) {
            return std::string(said("it is destroyed"));
        }
        return hits == 0 ? said("it loses nothing")
                         : say("it loses {}", counted(hits, rules.strengthPoint, rules.strengthPoints));
    };
    return {.text = say("{} has taken {}. Does it give ground?", now.name(task.unit),
                        counted(task.count, said("hit"), said("hits"))),
            .choices = {{.command = {Verb::GiveGround, task.unit},
                         .label = say("Give ground: {}", cost(task.count - 1)),
                         .detail = say("It falls back {}, and one hit is cancelled",
                                       now.lengths().measured(length(task.path)))},
                        {.command = {Verb::Pass, task.unit}, .label = say("Stand: {}", cost(task.count))}},
            .mayStand = true};
}

Prompt askForOrders(const Situation& now) {
    if (!playsByCards(now)) {
        return {"", said("End go"), {}};
    }
    const std::vector<UnitId>& acting = now.state().ordered;
    return acting.empty() ? Prompt{said("Move or shoot with one unit"), said("The rest stand"), {}}
                          : Prompt{say("{} has this card", now.name(acting.front())), said("Next card"), {}};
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
    if (type.overruns && !now.type(other).isVehicle() && now.option("overrun")) {
        found.push_back(overrunAction(*this, now, unit, other));
    }
    if (checkEngaged(now, unit, other) || (willDefend(now, unit, other) && checkEngaged(now, other, unit))) {
        found.push_back(meleeAction(*this, now, unit, other));
    }
    return found;
}

std::vector<Mark> Morschauser::marks(const State& state) const {
    if (!state.pending.isDecision(Purpose::Reaction)) {
        return {};
    }
    const Situation now = situation(state);
    const Task& task = state.agenda.back();
    if (task.path.empty()) {
        return {};
    }
    return {
        {around(now.tray(task.unit).movedTo(task.path.back()), touchingGap), said("If it gives ground"), task.side}};
}

Prompt Morschauser::prompt(const State& state) const {
    const Situation now = situation(state);
    const Side side = state.pending.side;
    if (state.pending.isDecision(Purpose::Deploy)) {
        return placingPrompt(now);
    }
    if (state.pending.isDecision(Purpose::Orders)) {
        return askForOrders(now);
    }
    if (state.pending.isDecision(Purpose::Initiative)) {
        return askWhoGoesFirst(now);
    }
    if (state.pending.isDecision(Purpose::Reaction)) {
        return askToGiveGround(now);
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
                 .detail = playsByCards(now)
                               ? said("An enemy that has closed with it will still attack it")
                               : said("An enemy that stays beside it will fight it when the enemy's go ends")});
        }
    }
    return asked;
}

} // namespace sandtable
