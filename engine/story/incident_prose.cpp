#include "story/incident_prose.h"

#include "core/speech.h"
#include "game/landmarks.h"
#include "story/twists.h"

namespace sandtable::story {

namespace {
/// The last sentence told how an enemy that stood at the objective was destroyed in this turn.
bool followsItsDefender(const Retelling& telling) {
    const Incident* last = telling.passage.last;
    const Objective& objective = telling.writer.scenario().objectives[telling.incident.objective];
    return last != nullptr && last->turn == telling.incident.turn && last->isFight() &&
           last->side == telling.incident.side && last->targets.front().destroyed && last->at &&
           within(distance(*last->at, objective.at), objective.radius);
}

void tellCapture(Retelling& telling) {
    const Incident& capture = telling.incident;
    telling.set("O", telling.writer.objective(capture.objective));
    telling.set("nth", ordinalInWords(std::max(1, capture.changeOfHands)));
    telling.passage.place = say("at {}", telling.writer.objective(capture.objective));
    const bool counted = telling.writer.record().fromTheStart();
    if (telling.tellOnce(capture.changeOfHands >= 3 && counted,
                         {toSay("{when} {O} changed hands for the {nth} time, and went to {S}."),
                          toSay("{S} had {O} again {when}, its {nth} change of owner.")}) ||
        telling.tellOnce(telling.actorGoesOn(), {toSay("{A} went on to take {O} {when}.")}) ||
        telling.tellOnce(followsItsDefender(telling), {toSay("With that, {O} passed to {S}."),
                                                       toSay("The turn ended with {S} in possession of {O}.")})) {
        return;
    }
    if (capture.actors.empty()) {
        telling.tell({toSay("{when} {O} passed to {S}."), toSay("{S} gained {O} {when}."),
                      toSay("{when} {S} took possession of {O}.")});
    } else if (capture.retaken) {
        telling.tell({toSay("{when} {A} won {O} back."), toSay("{when} {S} retook {O}, with {A}."),
                      toSay("{O} went back to {S} {when}, held now by {A}.")});
    } else if (capture.changeOfHands > 0) {
        telling.tell({toSay("{when} {A} took {O} from {E}."), toSay("{E} lost {O} to {A} {when}."),
                      toSay("{when} {O} fell to {A}.")});
    } else {
        telling.tell({toSay("{when} {A} occupied {O}."), toSay("{A} claimed {O} {when}."),
                      toSay("{when} {A} secured {O}."), toSay("{O} went to {A} {when}.")});
    }
}

void tellOverrun(Retelling& telling) {
    // M29: its victim may live.
    if (const Party& victim = telling.incident.targets.front(); !victim.destroyed && victim.lost > 0) {
        telling.set("loss", telling.writer.strength(victim.unit, victim.lost));
        telling.tell({toSay("{when} {A} drove at {T} {where}, and cost {T:it/them/him} {loss}."),
                      toSay("{T} lost {loss} {where} {when}, run down by {A}."),
                      toSay("{when} {A} ploughed into {T} {where}, and left {T:it/them/him} {loss} the weaker.")});
    } else if (!victim.destroyed) {
        telling.tell({toSay("{when} {A} drove at {T} {where}, and did no harm."),
                      toSay("{when} {T} dodged {A} {where} without loss."),
                      toSay("{A} tried to run down {T} {where} {when}, and failed.")});
    } else if (!telling.tellOnce(telling.actorGoesOn(), {toSay("{when} {A} rolled on, and over {T} {where}.")})) {
        telling.tell({toSay("{when} {A} drove straight over {T} {where}."), toSay("{A} overran {T} {where} {when}."),
                      toSay("{when} {T} went under the tracks of {A} {where}.")});
    }
}

void tellMishap(Retelling& telling) {
    telling.setPhrase("why", {telling.incident.actors.empty() ? "" : toSay(", unable to get clear of {A}")});
    if (telling.incident.targets.front().destroyed) {
        telling.tell({toSay("{when} {T} {T:was/were} lost {where} {why}."), toSay("{when} {E} lost {T} {where} {why}."),
                      toSay("{T} came to grief {where} {when} {why}.")});
    } else {
        telling.tell({toSay("{when} {T} {T:was/were} damaged {where} {why}."),
                      toSay("{T} took a knock {where} {when} {why}."),
                      toSay("{when} {T} suffered a loss {where} {why}.")});
    }
}

void tellJourney(Retelling& telling) {
    const Incident& journey = telling.incident;
    telling.passage.place.clear();
    if (journey.kind == Incident::Kind::Arrival) {
        telling.set("edge", said(journey.subject.c_str()));
        telling.tell({toSay("{when} {S} {S:was/were} reinforced from the {edge} by {A}."),
                      toSay("{A} came on from the {edge} {when}."),
                      toSay("{when} help reached {S} from the {edge}, in the shape of {A}."),
                      toSay("{when} {A} arrived on the {edge} edge.")});
        return;
    }
    telling.set("exit", placeInSentence(journey.subject));
    const Incident* last = telling.passage.last;
    if (telling.tellOnce(last != nullptr && last->kind == journey.kind && last->subject == journey.subject,
                         {toSay("{A} followed {when}."), toSay("{when} {A} went the same way.")})) {
        return;
    }
    if (journey.kind == Incident::Kind::Withdrawal) {
        telling.tell({toSay("{when} {A} {A:was/were} taken out of the fight by {exit}."),
                      toSay("{A} withdrew {when}, to fight another day."), toSay("{when} {S} sent {A} to the rear.")});
    } else {
        telling.tell({toSay("{when} {A} got away by {exit}."), toSay("{A} left the field by {exit} {when}."),
                      toSay("{when} {S} got {A} off by {exit}.")});
    }
}

void tellRuling(Retelling& telling) {
    const Incident& ruling = telling.incident;
    for (const Side side : bothSides) {
        std::vector<UnitId> removed = ruling.destroyed();
        std::erase_if(removed, [&](UnitId id) { return telling.writer.record().sideOf(id) != side; });
        if (!removed.empty()) {
            telling.set("T", telling.writer.units(removed));
            telling.tell({toSay("{when} the umpire took {T} off the table."),
                          toSay("{T} {T:was/were} removed by the umpire {when}."),
                          toSay("{when} a ruling by the umpire put an end to {T}.")});
        }
    }
    if (ruling.destroyed().empty()) {
        telling.set("T", telling.writer.unit(ruling.targets.front().unit));
        telling.tell({toSay("{when} the umpire stepped in, with a ruling on {T}."),
                      toSay("The umpire made a change to {T} {when}."),
                      toSay("{when} {T} had the umpire’s attention.")});
    }
}

void tellPassengers(Retelling& telling) {
    for (const Party& passenger : telling.incident.passengers) {
        telling.set("P", telling.writer.unit(passenger.unit));
        if (passenger.destroyed) {
            telling.tell({toSay("{P} {P:was/were} lost with the transport."), toSay("The wreck took {P} with it."),
                          toSay("{P} never got clear of the wreck.")});
        } else {
            telling.tellOnce(true, {toSay("{P} got clear of the wreck."), toSay("{P} bailed out, though not unhurt.")});
        }
    }
}
} // namespace

void tellIncident(Writer& writer, std::size_t number, Passage& passage) {
    Retelling telling(writer, number, passage);
    switch (telling.incident.kind) {
    case Incident::Kind::Fire:
        tellFire(telling);
        break;
    case Incident::Kind::Melee:
        tellMelee(telling);
        break;
    case Incident::Kind::Overrun:
        tellOverrun(telling);
        break;
    case Incident::Kind::Mishap:
        if (!tellHazard(telling)) {
            tellMishap(telling);
        }
        break;
    case Incident::Kind::Twist:
        tellTwist(telling);
        break;
    case Incident::Kind::Capture:
        tellCapture(telling);
        break;
    case Incident::Kind::Arrival:
    case Incident::Kind::Escape:
    case Incident::Kind::Withdrawal:
        tellJourney(telling);
        break;
    case Incident::Kind::Collision:
        telling.tell({toSay("{when} {A} ran into {T} {where}, unseen until then."),
                      toSay("{A} stumbled on {T} {where} {when}, and stopped short."),
                      toSay("{when} {A} found {T} {where} by walking into {T:it/them/him}.")});
        break;
    case Incident::Kind::Ruling:
        tellRuling(telling);
        break;
    }
    if (telling.incident.kind != Incident::Kind::Ruling) {
        tellPassengers(telling);
    }
    const std::optional<Side> loser = loserOf(writer.record(), telling.incident);
    const bool again = passage.last != nullptr && loser == loserOf(writer.record(), *passage.last);
    passage.run = loser ? 1 + (again ? passage.run : 0) : 0;
    passage.last = &telling.incident;
    // A later strand may have the first kill, which would then seem to come second.
    if (!telling.incident.destroyed().empty()) {
        writer.firstTime("a kill");
    }
}

} // namespace sandtable::story
