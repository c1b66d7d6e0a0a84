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
    if (joined) {
        telling.setPhrase("attack", {toSay("{A} fought {T} in one melee {where}"),
                                     toSay("{A} {A:was/were} locked in a melee with {T} {where}")});
    } else if (melee.onset == Onset::Countercharged) {
        telling.setPhrase("attack", {toSay("{A} met a countercharge by {T} {where}"),
                                     toSay("{A} rode head-on into the countercharge of {T} {where}")});
    } else if (melee.againstOrders) {
        telling.setPhrase("attack", {toSay("{A}, against orders, charged {T} {where}"),
                                     toSay("{A} ignored {A:its/their/his} orders, charged {T} {where}")});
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

/// What it cost those who won.
void setPrice(Retelling& telling, const Parties& winners) {
    const Party& first = winners.front();
    const bool vehicle = telling.writer.scenario().typeOf(first.unit).isVehicle();
    const int lost = lossesOf(winners);
    telling.set("toll", lost == 1 && !vehicle ? said("a figure") : telling.writer.strength(first.unit, lost));
    if (lost == 0) {
        telling.setPhrase("price", {toSay("without loss"), toSay("without a scratch")});
    } else if (winners.size() == 1 && first.left == 1 && first.before > 2 && !vehicle) {
        telling.setPhrase("price",
                          {toSay("with just one figure left standing"), toSay("at the cost of all but one figure")});
    } else if (vehicle && winners.size() == 1) {
        telling.setPhrase("price", {toSay("though not without damage")});
    } else {
        telling.setPhrase("price", {toSay("for the loss of {toll}"), toSay("at a cost of {toll}")});
    }
}

void tellWin(Retelling& telling, bool byActors, bool destroyed) {
    setPrice(telling, byActors ? telling.incident.actors : telling.incident.targets);
    if (byActors && destroyed) {
        telling.tell({toSay("{when} {attack} and destroyed {T:it/them/him}, {price}."),
                      toSay("{when} {attack}, and finished {T:it/them/him} off {price}."),
                      toSay("{attack} {when} and left no survivors, winning {price}.")});
    } else if (byActors) {
        telling.tell({toSay("{when} {attack} and beat {T:it/them/him}, {price}."),
                      toSay("{when} {attack}, and had the better of it {price}."),
                      toSay("{attack} {when} and won, {price}.")});
    } else if (destroyed) {
        telling.tell({toSay("{when} {attack} and {A:was/were} destroyed; {E} won that fight {price}."),
                      toSay("{attack} {when}, and it was the end of {A:it/them/him}: {B} came through {price}."),
                      toSay("{when} {attack}, only to be wiped out by {B}, who held on {price}.")});
    } else {
        telling.tell({toSay("{when} {attack} and {A:was/were} beaten; {E} won that fight {price}."),
                      toSay("{attack} {when} and came off worse, {B} winning {price}."),
                      toSay("{when} {attack}, but {B} saw {A:it/them/him} off {price}.")});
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
        telling.tellOnce(2 * winners.front().before <= losers.front().before,
                         {toSay("The winners had gone into it with {few} against {many}."),
                          toSay("That was {few} beating {many}.")});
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
    // The targets, at their second mention.
    telling.set("B", melee.targets.size() == 1 ? telling.writer.unit(melee.targets.front().unit)
                                               : telling.writer.side(enemyOf(melee.side)));
    if (actorsGone && targetsGone) {
        telling.tell({toSay("{when} {attack}, and neither survived."),
                      toSay("{attack} {when}, and they destroyed each other."),
                      toSay("{when} {attack}; when it was over, there was nothing left of either.")});
        return;
    }
    if (actorsBeaten == targetsBeaten) {
        telling.tell({toSay("{when} {attack}, and neither side had the better of it."),
                      toSay("{attack} {when}, to no decision."), toSay("{when} {attack}, but nothing was settled.")});
    } else {
        tellWin(telling, targetsBeaten, targetsBeaten ? targetsGone : actorsGone);
        tellUpset(telling, targetsBeaten ? melee.actors : melee.targets, targetsBeaten ? melee.targets : melee.actors);
    }
    for (const Parties* side : {&melee.targets, &melee.actors}) {
        Parties fallen = *side;
        std::erase_if(fallen, [](const Party& party) { return !party.destroyed; });
        if (!fallen.empty() && (fallen.size() < side->size() || actorsBeaten == targetsBeaten)) {
            telling.set("D", telling.writer.units(unitsOf(fallen)));
            telling.tell({toSay("{D} did not survive it."), toSay("It was the end of {D}."),
                          toSay("{D} {D:was/were} cut down in the fighting.")});
        }
    }
}

} // namespace sandtable::story
