#include "rules/macduff/macduff.h"

#include "core/speech.h"
#include "rules/deck.h"
#include "rules/doubtful_sight.h"
#include "rules/initiative.h"
#include "rules/macduff/command.h"
#include "rules/macduff/fire.h"
#include "rules/macduff/melee.h"
#include "rules/macduff/movement.h"
#include "rules/macduff/reactions.h"
#include "rules/macduff/troops.h"
#include "rules/macduff/turn.h"
#include "rules/plot/fieldworks.h"

namespace sandtable {

using namespace macduff;

namespace {
std::optional<Pending> decisionIf(bool needed, const Task& task, Purpose purpose) {
    return needed ? std::optional(Pending::decision(task.side, purpose, task.unit)) : std::nullopt;
}
} // namespace

void MacDuff::inflictLosses(Play& play, UnitId unit, int losses, std::string_view rule) const {
    removeFigures(play, unit, losses, rule);
}

std::string_view MacDuff::cover(const State& state, UnitId unit, UnitId target) const {
    return coverFrom(situation(state), unit, target);
}

Checked<Mover> MacDuff::mover(const State& state, const Command& move) const {
    return moverFor(situation(state), move);
}

Checked<Distribution> MacDuff::fireOdds(const State& state, UnitId unit, UnitId target) const {
    const Situation now = situation(state);
    const auto inHand = [&](Step step) {
        return !state.agenda.empty() && state.agenda.back().step == step && state.agenda.back().unit == unit &&
               state.agenda.back().target == target;
    };
    return planShot(now, unit, target, inHand(Step::MeetCharge)).map([&](Shot shot) {
        shot.doubtful = shot.doubtful && !inHand(Step::Volley);
        return lossesFrom(now, shot, target);
    });
}

Checked<MeleeOdds> MacDuff::meleeOdds(const State& state, UnitId unit, UnitId target) const {
    const Situation now = situation(state);
    if (now.side(unit) == now.side(target) || isArmour(now.type(unit)) || isArmour(now.type(target))) {
        return refuse("D13", say("{} and {} cannot fight a melee", now.name(unit), now.name(target)));
    }
    return now.checkOnTable(unit, "D13").and_then([&] { return now.checkOnTable(target, "D13"); }).map([&] {
        return oddsOfMelee(now, unit, target);
    });
}

bool MacDuff::concedes(const Situation& now, Side side) const {
    bool any = false;
    for (const UnitId id : now.unitIds()) {
        const UnitClass kind = now.type(id).unitClass;
        if (now.side(id) == side && now.unit(id).place != Place::Absent && !scenario().comesTooLate(id) &&
            (kind == UnitClass::Foot || kind == UnitClass::Cavalry)) {
            if (2 * now.unit(id).strength > scenario().units[id].strength) {
                return false;
            }
            any = true;
        }
    }
    return any;
}

void MacDuff::scheduleTurn(Play& play) const { alternates(play) ? scheduleGoes(play) : scheduleCards(play); }

std::optional<Pending> MacDuff::run(Play& play, const Task& task) const {
    switch (task.step) {
    case Step::DrawCard:
        return nextCard(play);
    case Step::Initiative:
        return Pending::roll(task.side, Purpose::Initiative, 1);
    case Step::BeginGo:
        beginGo(play, task.side);
        break;
    case Step::Orders:
        nextOrderOfGo(play, task);
        break;
    case Step::EndGo:
        finishGo(play, task.side);
        break;
    case Step::GiveOrder:
        return decisionIf(!leftToAct(play, task.side).empty(), task, Purpose::Card);
    case Step::Obey:
        return Pending::roll(task.side, Purpose::Order, 1, task.unit);
    case Step::Act:
        return nextAction(play, task);
    case Step::Advance:
        macduff::advance(play, task);
        break;
    case Step::HeldShot:
    case Step::MeetCharge:
        return decisionIf(!reactions(play, task).empty(), task, Purpose::Reaction);
    case Step::Sight:
        return awaitSightDie(task);
    case Step::Volley:
    case Step::ChargeVolley:
        return awaitVolley(play, task);
    case Step::Save:
        return Pending::roll(enemyOf(task.side), Purpose::Save, task.count, task.target);
    case Step::Leader:
        return Pending::roll(task.side, Purpose::Leader, 1, task.unit);
    case Step::Melees:
        nextFight(play, task);
        break;
    case Step::Fight:
        return awaitFightDice(play, task);
    case Step::FollowUp:
        return decisionIf(!followUps(play, task).empty(), task, Purpose::FollowUp);
    case Step::Rally:
        rally(play);
        break;
    default:
        break;
    }
    return std::nullopt;
}

void MacDuff::rolled(Play& play, const Task& task, const Dice& dice) const {
    switch (task.step) {
    case Step::Initiative:
        if (initiativeRolled(play, task, dice, "D17")) {
            scheduleBothGoes(play);
        }
        return;
    case Step::Sight:
        if (sightRolled(play, task, dice)) {
            play.schedule({{Step::Volley, task.side, task.unit, task.target}});
        }
        return;
    case Step::Obey:
        return orderRolled(play, task.unit, dice);
    case Step::Save:
        return bunkerRolled(play, task, dice);
    case Step::Leader:
        return leaderRolled(play, task, dice);
    case Step::Fight:
        return fightRolled(play, task, dice);
    default:
        return volleyRolled(play, task, dice);
    }
}

void MacDuff::drawn(Play& play, Side side) const {
    turnCard(play, side, numbersOf(play).cardsASide, "D3", static_cast<int>(leftToAct(play, side).size()));
    play.schedule({{Step::GiveOrder, side}});
}

Verdict MacDuff::obey(Play& play, const Command& command) const {
    switch (play.state().pending.purpose) {
    case Purpose::Action:
        return act(play, command);
    case Purpose::Reaction:
        return react(play, command);
    case Purpose::FollowUp:
        return followUp(play, command);
    default:
        break;
    }
    if (command.verb == Verb::Exit) {
        return leave(play, command.unit);
    }
    const bool orderNeeded = command.verb == Verb::Move || command.verb == Verb::Fire || command.verb == Verb::Charge ||
                             isFieldwork(command.verb);
    if (orderNeeded && conditionOf(play, command.unit).acted) {
        return refuse("D3", say("{} has had its action for this turn", play.name(command.unit)));
    }
    return command.verb == Verb::Order
               ? giveOrder(play, command)
               : refuse(
                     "D3",
                     said("Give the order first: select a unit, then press Move, Shoot or another order on its card"));
}

} // namespace sandtable
