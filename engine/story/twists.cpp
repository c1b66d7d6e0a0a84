#include "story/twists.h"

#include "core/speech.h"
#include "game/landmarks.h"

namespace sandtable::story {

namespace {
/// As it reads inside quotation marks, in the middle of a sentence.
std::string quotable(std::string words) {
    std::ranges::replace(words, '\n', ' ');
    return words.ends_with('.') && !words.ends_with("..") ? words.substr(0, words.size() - 1) : words;
}

void tellSpotting(Retelling& telling) {
    const Scenario& scenario = telling.writer.scenario();
    const double distance = telling.incident.range;
    if (distance >= scenario.rules.numbers.spotting) {
        telling.tell({toSay("{when} the view opened out."), toSay("It grew easier to see {when}."),
                      toSay("{when} the murk lifted.")});
        return;
    }
    telling.set("far", scenario.rules.lengths().limit(distance));
    telling.tell({toSay("{when} the light went, and nobody could see beyond {far}."),
                  toSay("{when} sight closed in to {far}."), toSay("The view shrank to {far} {when}.")});
}

void tellBridge(Retelling& telling) {
    telling.set("B", placeInSentence(telling.incident.subject));
    if (telling.incident.actors.empty()) {
        telling.tell(
            {toSay("{when} {B} went up."), toSay("{B} was blown {when}."), toSay("{when} {B} fell into the water.")});
    } else {
        telling.tell({toSay("{when} {A} blew {B}."), toSay("{A} sent {B} into the water {when}."),
                      toSay("{when} {B} went up, the work of {A}.")});
    }
}
} // namespace

Incidents twistsIn(const Events& events, const Episode& episode, int turn) {
    using enum Happening;
    const Event& opening = events[episode.first];
    Incidents twists;
    for (const Event& event : episode.eventsIn(events)) {
        const bool ofUnits = event.what == Released || event.what == Called || event.what == MinesCleared;
        const bool ofTheEvent =
            event.plotEvent && (event.what == Message || event.what == BarrageFell || event.what == Scored);
        if (ofUnits ? event.unit == noUnit
                    : !ofTheEvent && event.what != BridgeBlown && event.what != SpottingChanged) {
            continue;
        }
        const Side side = event.side.value_or(Side::Red);
        const bool more = ofUnits && !twists.empty() && twists.back().cause == event.what && twists.back().side == side;
        if (!more) {
            twists.push_back({.kind = Incident::Kind::Twist,
                              .turn = turn,
                              .side = side,
                              .episodes = {episode},
                              .at = event.where ? event.where : event.at,
                              .subject = event.subject,
                              .range = event.length,
                              .cause = event.what});
        }
        if (const UnitId actor = event.what == BridgeBlown ? opening.unit : event.unit; actor != noUnit) {
            twists.back().actors.push_back({actor});
        }
    }
    return twists;
}

void tellTwist(Retelling& telling) {
    const Incident& twist = telling.incident;
    switch (twist.cause.value_or(Happening::Message)) {
    case Happening::Released:
        return telling.tell({toSay("{when} {A} {A:was/were} free to move at last."), toSay("{A} stirred {when}."),
                             toSay("{when} {S} could call on {A}.")});
    case Happening::Called:
        return telling.tell({toSay("{when} {S} sent for {A}."), toSay("{A} {A:was/were} sent for {when}."),
                             toSay("{when} word came that {A} would soon be up.")});
    case Happening::MinesCleared:
        telling.set("M", placeInSentence(twist.subject));
        return telling.tell({toSay("{when} {A} cleared {M}."), toSay("{A} made {M} safe {when}."),
                             toSay("{when} {M} was lifted by {A}.")});
    case Happening::BarrageFell:
        return telling.tell({toSay("{when} a barrage came down {where}."), toSay("Shells fell {where} {when}."),
                             toSay("{when} the ground shook under a barrage {where}.")});
    case Happening::Scored:
        telling.set("what", twist.subject);
        return telling.tell({toSay("{when} {S} scored for {what}."), toSay("{S} had points for {what} {when}."),
                             toSay("{when} the score of {S} rose, for {what}.")});
    case Happening::SpottingChanged:
        return tellSpotting(telling);
    case Happening::BridgeBlown:
        return tellBridge(telling);
    default:
        telling.set("words", quotable(twist.subject));
        return telling.tell({toSay("“{words}”, runs the record {when}."), toSay("“{words}” was the news {when}."),
                             toSay("{when} the war diary has: “{words}”.")});
    }
}

bool tellHazard(Retelling& telling) {
    const Incident& mishap = telling.incident;
    const bool destroyed = mishap.targets.front().destroyed;
    if (!mishap.cause) {
        return false;
    }
    telling.set("loss", telling.writer.strength(mishap.targets.front().unit, std::max(1, mishap.targets.front().lost)));
    telling.setPhrase("cost", {destroyed ? toSay("{T:was/were} lost") : toSay("lost {loss}")});
    if (mishap.cause == Happening::MinesStruck) {
        telling.tell({toSay("{when} {T} ran on to mines {where}, and {cost}."),
                      toSay("{T} {cost} in a minefield {where} {when}."),
                      toSay("{when} mines went off under {T} {where}, which {cost}.")});
    } else if (mishap.cause == Happening::Shelled) {
        telling.tell({toSay("{when} {T} {T:was/were} caught by shellfire {where}, and {cost}."),
                      toSay("{T} {cost} to the shelling {where} {when}."),
                      toSay("{when} shells found {T} {where}, which {cost}.")});
    } else if (mishap.cause == Happening::GaveUp) {
        telling.tell({toSay("{T} {cost} in breaking away {where}."),
                      toSay("{T} {T:was/were} too close to the enemy to get clear, and {cost}."),
                      toSay("In the retreat {T} {cost} {where}.")});
    } else if (mishap.cause == Happening::WentToTheBank) {
        telling.tell({toSay("{when} {T} {T:was/were} on the bridge, and {cost}."),
                      toSay("{T} went down with the span {when}, and {cost}."),
                      toSay("{when} the blast caught {T}, which {cost}.")});
    } else if (mishap.subject.empty()) {
        return false;
    } else {
        telling.set("why", quotable(mishap.subject));
        telling.tell({toSay("{when} {T} {cost} {where}, to “{why}”."),
                      toSay("“{why}” meant that {T} {cost} {where} {when}."),
                      toSay("{when} came “{why}”, and {T} {cost} {where}.")});
    }
    return true;
}

} // namespace sandtable::story
