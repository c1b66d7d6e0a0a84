#include "core/speech.h"
#include "story/retelling.h"

namespace sandtable::story {

namespace {
using Onset = Incident::Onset;

int lossesOf(const Parties& parties) {
    int lost = 0;
    for (const Party& party : parties) {
        lost += party.lost;
    }
    return lost;
}

/// The first half of the sentence, with the actors as its subject.
void setAttack(Retelling& telling) {
    const Incident& melee = telling.incident;
    const bool joined = melee.actors.size() + melee.targets.size() > 2;
    const Incident* last = telling.passage.last;
    const bool again = last != nullptr && last->kind == melee.kind && unitsOf(last->actors) == unitsOf(melee.actors) &&
                       unitsOf(last->targets) == unitsOf(melee.targets);
    if (again && !joined && melee.onset == Onset::Charged && last->onset == Onset::Charged) {
        telling.setPhrase("attack", {toSay("{A:it/they/he} charged {T} again")});
    } else if (again) {
        telling.setPhrase("attack", {toSay("{A:it/they/he} fought {T} again")});
    } else if (joined) {
        telling.setPhrase("attack", {toSay("{A} fought {T} in one melee {where}"),
                                     toSay("{A} {A:was/were} locked in a melee with {T} {where}")});
    } else if (melee.onset == Onset::Countercharged) {
        telling.setPhrase("attack", {toSay("{A} met a countercharge by {T} {where}"),
                                     toSay("{A} rode head-on into the countercharge of {T} {where}")});
    } else if (melee.againstOrders) {
        telling.setPhrase("attack", {toSay("{A}, against orders, charged {T} {where}"),
                                     toSay("{A} charged {T} {where} against orders")});
    } else if (melee.onset == Onset::Charged) {
        telling.setPhrase("attack", {toSay("{A} charged {T} {where}"), toSay("{A} charged home on {T} {where}"),
                                     toSay("{A} fell on {T} {where}")});
    } else if (melee.onset == Onset::Closed) {
        telling.setPhrase("attack", {toSay("{A} closed with {T} {where}"), toSay("{A} went in against {T} {where}"),
                                     toSay("{A} assaulted {T} {where}"), toSay("{A} rushed {T} {where}")});
    } else {
        telling.setPhrase(
            "attack", {toSay("{A} fought {T} at close quarters {where}"), toSay("{A} came to grips with {T} {where}")});
    }
}

/// What it cost those who won, to go after the verb and as a sentence of its own.
void setPrice(Retelling& telling, const Parties& winners) {
    const Party& first = winners.front();
    const bool vehicle = telling.writer.scenario().typeOf(first.unit).isVehicle();
    const int lost = lossesOf(winners);
    telling.set("toll", lost == 1 && !vehicle ? said("a figure") : telling.writer.strength(first.unit, lost));
    if (lost == 0) {
        telling.setPhrase("price", {toSay("without loss"), "", toSay("at no cost")});
    } else if (winners.size() == 1 && first.left == 1 && first.before > 2 && !vehicle) {
        telling.setPhrase("price", {toSay(", though with just one figure left standing"),
                                    toSay(", at the cost of all but one figure")});
    } else if (vehicle) {
        telling.setPhrase("price", {toSay(", though not unhurt")});
    } else {
        telling.setPhrase("price", {toSay(", for the loss of {toll}"), "", toSay(", at a cost of {toll}")});
    }
}

void tellAttackersWin(Retelling& telling, bool destroyed) {
    setPrice(telling, telling.incident.actors);
    const Party& loser = telling.incident.targets.front();
    telling.set("loss", telling.writer.strength(loser.unit, loser.lost));
    if (telling.incident.targets.size() == 1 && loser.fellBack && loser.lost > 1) {
        telling.tell({toSay("{when} {attack}, cost {T:it/them/him} {loss} and threw {T:it/them/him} back."),
                      toSay("{when} {attack}, cut down {loss} and drove off the rest."),
                      toSay("{when} {attack}, and sent {T:it/them/him} reeling, {loss} the weaker.")});
    } else if (!destroyed) {
        telling.tell({toSay("{when} {attack} and beat {T:it/them/him} {price}."),
                      toSay("{when} {attack}, and had the better of it {price}."),
                      toSay("{when} {attack} and won {price}.")});
    } else if (!telling.tellOnce(telling.actorGoesOn(),
                                 {toSay("{A} had not finished: {when} {A:it/they/he} destroyed {T} "
                                        "at close quarters {where} {price}.")})) {
        telling.tell({toSay("{when} {attack} and destroyed {T:it/them/him} {price}."),
                      toSay("{when} {attack}, and finished {T:it/them/him} off {price}."),
                      toSay("{attack} {when}, and wiped {T:it/them/him} out {price}."),
                      toSay("{when} {T} {T:was/were} destroyed at close quarters {where} by {A}.")});
    }
}

void tellDefendersWin(Retelling& telling, bool destroyed) {
    const Incident& melee = telling.incident;
    if (destroyed) {
        telling.tell({toSay("{when} {attack}, and {A:was/were} destroyed for {A:its/their/his} pains."),
                      toSay("{attack} {when}, and did not come back."), toSay("{when} {attack}, only to be wiped out."),
                      toSay("{when} {attack}, and perished in the attempt.")});
    } else if (const Party& loser = melee.actors.front();
               melee.actors.size() == 1 && loser.fellBack && loser.lost > 1) {
        telling.set("loss", telling.writer.strength(loser.unit, loser.lost));
        telling.tell({toSay("{when} {attack}, and {A:was/were} thrown back with the loss of {loss}."),
                      toSay("{when} {attack}, only to fall back {loss} the weaker."),
                      toSay("{attack} {when}, lost {loss} and had to retire.")});
    } else {
        telling.tell({toSay("{when} {attack}, and {A:was/were} beaten."), toSay("{attack} {when}, and came off worse."),
                      toSay("{when} {attack}, only to lose the fight.")});
    }
    const Party& holder = melee.targets.front();
    if (melee.targets.size() == 1 && !holder.destroyed && !telling.writer.scenario().typeOf(holder.unit).isVehicle()) {
        telling.tellOnce(holder.lost == 0 && holder.left > 1, {toSay("{T} did not lose a figure.")});
        telling.tellOnce(holder.left == 1 && holder.before > 2, {toSay("It left {T} with a single figure.")});
    }
}

void tellRepulse(Retelling& telling) {
    const Party& attacker = telling.incident.actors.front();
    const Party& defender = telling.incident.targets.front();
    telling.set("toll", telling.writer.strength(attacker.unit, attacker.lost));
    telling.set("loss", telling.writer.strength(defender.unit, defender.lost));
    if (defender.lost > attacker.lost) {
        telling.tell({toSay("{when} {attack}, and cost {T:it/them/him} {loss}, but could not shift {T:it/them/him}."),
                      toSay("{when} {attack}; the defenders lost {loss}, and held."),
                      toSay("{attack} {when}, and took {loss} before the attack was spent.")});
    } else if (attacker.lost > 0) {
        telling.tell({toSay("{when} {attack}, and {A:was/were} repulsed with the loss of {toll}."),
                      toSay("{when} {attack}, lost {toll} and had to break off."),
                      toSay("{attack} {when}, but the attack failed, at a cost of {toll}.")});
    } else {
        telling.tell({toSay("{when} {attack}, and broke off with no loss to either."),
                      toSay("{attack} {when}, to no purpose."), toSay("{when} {attack}, but nobody was hurt.")});
    }
}

void tellUpset(Retelling& telling, const Parties& winners, const Parties& losers) {
    const auto hasFigures = [&](const Parties& side) {
        return side.size() == 1 && !telling.writer.scenario().typeOf(side.front().unit).isVehicle();
    };
    // Under fog an enemy's strength may have changed unseen.
    if (hasFigures(winners) && hasFigures(losers) && !telling.writer.record().viewer()) {
        telling.set("few", telling.writer.strength(winners.front().unit, winners.front().before));
        telling.set("many", numberInWords(losers.front().before));
        telling.tellOnce(2 * winners.front().before <= losers.front().before && telling.writer.firstTime("upset"),
                         {toSay("The winners had gone into it with {few} against {many}."),
                          toSay("So much for numbers: the winners had begun with {few} to {many}.")});
    }
}
} // namespace

void tellMelee(Retelling& telling) {
    const Incident& melee = telling.incident;
    const auto all = [](const Parties& parties, auto test) { return std::ranges::all_of(parties, test); };
    const bool actorsGone = all(melee.actors, &Party::destroyed);
    const bool targetsGone = all(melee.targets, &Party::destroyed);
    const bool actorsBeaten = all(melee.actors, &Party::beaten);
    const bool targetsBeaten = all(melee.targets, &Party::beaten);
    setAttack(telling);
    if (actorsGone && targetsGone) {
        telling.tell({toSay("{when} {attack}, and neither survived."),
                      toSay("{attack} {when}, and they destroyed each other."),
                      toSay("{when} {attack}; when it was over, there was nothing left of either.")});
    } else if (melee.actors.front().repulsed) {
        tellRepulse(telling);
    } else if (actorsBeaten == targetsBeaten) {
        telling.tell({toSay("{when} {attack}, and neither side had the better of it."),
                      toSay("{attack} {when}, to no decision."), toSay("{when} {attack}, but nothing was settled.")});
    } else {
        targetsBeaten ? tellAttackersWin(telling, targetsGone) : tellDefendersWin(telling, actorsGone);
        tellUpset(telling, targetsBeaten ? melee.actors : melee.targets, targetsBeaten ? melee.targets : melee.actors);
    }
    telling.set("rounds", numberInWords(melee.rounds));
    telling.tellOnce(melee.rounds >= 5, {toSay("It took {rounds} rounds of dice to settle.")});
    for (const Parties* side : {&melee.targets, &melee.actors}) {
        Parties fallen = *side;
        std::erase_if(fallen, [](const Party& party) { return !party.destroyed; });
        if (!fallen.empty() &&
            (fallen.size() < side->size() || (actorsBeaten == targetsBeaten && actorsGone != targetsGone))) {
            telling.set("D", telling.writer.units(unitsOf(fallen)));
            telling.tell({toSay("{D} did not survive it."), toSay("It was the end of {D}."),
                          toSay("{D} {D:was/were} cut down in the fighting.")});
        }
    }
}

} // namespace sandtable::story
