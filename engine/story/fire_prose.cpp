#include "core/speech.h"
#include "story/retelling.h"

namespace sandtable::story {

namespace {
const char* fireOf(const std::string& weapon) {
    static const std::map<std::string, const char*> kinds{{"rifles", toSay("rifle fire")},
                                                          {"MG", toSay("machine-gun fire")},
                                                          {"SMGs", toSay("automatic fire")},
                                                          {"mortars", toSay("mortar bombs")},
                                                          {"howitzers", toSay("shells")},
                                                          {"gun", toSay("shells")},
                                                          {"guns", toSay("shells")},
                                                          {"grenades", toSay("grenades")},
                                                          {"AT grenades", toSay("anti-tank grenades")}};
    const auto found = kinds.find(weapon);
    return said(found == kinds.end() ? toSay("fire") : found->second);
}

bool isMachine(const UnitType& type) { return type.isVehicle() || type.unitClass == UnitClass::Gun; }

void tellStoppedCharge(Retelling& telling, const Party& charger) {
    const Incident& fire = telling.incident;
    telling.set("C", telling.writer.unit(fire.chargeOn));
    const bool byTarget = !fire.unseen && unitsOf(fire.actors) == std::vector{fire.chargeOn};
    if (charger.destroyed) {
        telling.setPhrase("fate", {toSay("destroyed {T:it/them/him}")});
    } else if (charger.fellBack) {
        telling.setPhrase("fate", {toSay("cost {T:it/them/him} {loss} and sent {T:it/them/him} back in disorder"),
                                   toSay("knocked over {loss} and turned the rest back")});
    } else {
        telling.setPhrase("fate", {toSay("cost {T:it/them/him} {loss} and stopped {T:it/them/him} short"),
                                   toSay("took {loss} and brought the charge to a halt")});
    }
    if (byTarget) {
        telling.tell({toSay("{when} {T} charged {C} {where}, straight into {fire} that {fate}."),
                      toSay("{T} went for {C} {where} {when}, and never got there: the defenders’ {fire} {fate}."),
                      toSay("{when} {C} met a charge by {T} {where} with {fire}, which {fate}.")});
    } else {
        telling.tell({toSay("{when} {T} charged {C} {where}, but {fire} from {A} {fate}."),
                      toSay("{T} went for {C} {where} {when}, and never got there: {fire} from {A} {fate}."),
                      toSay("A charge on {C} {when} took {T} into {fire} from {A}, which {fate}.")});
    }
}

/// Says whether it could tie the kill to what went before.
bool tellKillWithAThread(Retelling& telling, const Party& target) {
    const Incident& fire = telling.incident;
    Writer& writer = telling.writer;
    const bool alone = fire.actors.size() == 1 && !fire.unseen;
    if (fire.avenged != noUnit && writer.cast().isIntroduced(fire.avenged) &&
        (fire.turn > fire.avengedTurn || fire.turn == telling.passage.turn) && writer.firstTime("revenge")) {
        telling.set("V", writer.unit(fire.avenged));
        telling.set("then", std::to_string(fire.avengedTurn));
        if (fire.turn == fire.avengedTurn) {
            telling.tell({toSay("{T} did not long outlive {V}: {A} finished {T:it/them/him} off {where}."),
                          toSay("{T} paid for {V} before the turn was out: {A} destroyed {T:it/them/him} {where}.")});
        } else {
            telling.tell(
                {toSay("{V} {V:was/were} avenged {when}: {A} {destroyed} {T} {where}."),
                 toSay("{T} had destroyed {V} in turn {then}, and {when} went the same way, under {fire} from {A}.")});
        }
        return true;
    }
    telling.set("since", std::to_string(fire.underFireSince));
    telling.set("nth", ordinalInWords(std::max(1, fire.tally)));
    telling.set("times", timesInWords(fire.drivenBack));
    return telling.tellOnce(fire.firstKill && !writer.hasTold("a kill"),
                            {toSay("The first unit to go was {T}, {destroyed} {where} {when} by {fire} from {A}."),
                             toSay("{E} {E:was/were} the first to lose a unit: {when} {A} {destroyed} {T} {where}."),
                             toSay("{when} {A} {destroyed} {T} {where}, the first unit of the battle to go.")}) ||
           telling.tellOnce(telling.actorGoesOn(), {toSay("{when} {A} went on to destroy {T} {where}.")}) ||
           telling.tellOnce(alone && fire.tally > 1, {toSay("{when} {T} became the {nth} victim of {A}."),
                                                      toSay("{A} made a {nth} kill {when}, this time {T} {where}.")}) ||
           telling.tellOnce(fire.drivenBack > 0, {toSay("{T} had already been driven back {times}, and {when} {fire} "
                                                        "from {A} finished {T:it/them/him} off {where}.")}) ||
           telling.tellOnce(
               fire.turn - fire.underFireSince >= 2 &&
                   target.before < writer.scenario().units[target.unit].fullStrength,
               {toSay(
                    "{T} had been under fire since turn {since}, and {when} {A} finished {T:it/them/him} off {where}."),
                toSay("{T} had drawn fire in every turn since turn {since}, and {when} fell at last {where} to {A}.")});
}

/// Says whether there was anything to remark on in how it was done.
bool tellKillWithAManner(Retelling& telling, const Party& target) {
    constexpr double longRange = 18;
    const Incident& fire = telling.incident;
    const Scenario& scenario = telling.writer.scenario();
    const int full = scenario.units[target.unit].fullStrength;
    const bool manyFigures = full >= 3 && !scenario.typeOf(target.unit).isVehicle();
    const bool oneShot = fire.episodes.size() == 1;
    telling.set("full", numberInWords(full));
    telling.set("range", scenario.rules.lengths().limit(std::round(fire.range)));
    return telling.tellOnce(target.before == full && oneShot && manyFigures,
                            {toSay("{when} {A} {destroyed} {T} {where} at a stroke, all {full} figures."),
                             toSay("{T} had every figure until {fire} from {A} took the lot {where} {when}.")}) ||
           telling.tellOnce(target.before == 1 && manyFigures,
                            {toSay("{when} {A} picked off the last figure of {T} {where}."),
                             toSay("{T} {T:was/were} down to one figure {where}, and {when} lost that to {A}.")}) ||
           telling.tellOnce(fire.range >= longRange && oneShot,
                            {toSay("{when} {A} {destroyed} {T} {where}, from {range} away.")}) ||
           telling.tellOnce(fire.shotsInCover == std::ssize(fire.episodes),
                            {toSay("Cover did not save {T}, {destroyed} {where} {when} by {fire} from {A}.")}) ||
           telling.tellOnce(fire.shotsInCover == 0 && manyFigures,
                            {toSay("{when} {A} caught {T} without cover {where}, and destroyed {T:it/them/him}.")}) ||
           telling.tellOnce(fire.actors.size() > 1,
                            {toSay("{when} {T} came under fire {where} from {A}, and did not survive it."),
                             toSay("Between them, {A} {destroyed} {T} {where} {when}.")});
}

void tellKill(Retelling& telling, const Party& target) {
    const UnitType& type = telling.writer.scenario().typeOf(target.unit);
    if (type.unitClass == UnitClass::Colonel) {
        telling.set("destroyed", said("shot down"));
    } else if (isMachine(type)) {
        telling.setPhrase("destroyed", {toSay("knocked out"), toSay("destroyed")});
    } else {
        telling.setPhrase("destroyed", {toSay("wiped out"), toSay("destroyed")});
    }
    const bool closing = telling.incident.asItClosed && telling.incident.actors.size() == 1 && !telling.incident.unseen;
    if (!telling.tellOnce(
            closing, {toSay("{when} {T} went in against {A} {where}, and {T:was/were} {destroyed} on the way."),
                      toSay("{T} never reached {A}: {when} the defenders {destroyed} {T:it/them/him} {where}.")}) &&
        !tellKillWithAThread(telling, target) && !tellKillWithAManner(telling, target)) {
        telling.tell(
            {toSay("{when} {A} {destroyed} {T} {where}."), toSay("{fire} from {A} {destroyed} {T} {where} {when}."),
             toSay("{when} {T} {T:was/were} {destroyed} {where} by {fire} from {A}."),
             toSay("{when} {T} fell {where} to {A}."), toSay("{when} {fire} from {A} put an end to {T} {where}."),
             toSay("{when} {E} lost {T} {where}, to {fire} from {A}."),
             toSay("{A} accounted for {T} {where} {when}.")});
    }
}

void tellHarm(Retelling& telling, const Party& target) {
    const bool vehicle = telling.writer.scenario().typeOf(target.unit).isVehicle();
    // It may have gone on after some other fight that has been told of.
    const bool first =
        telling.incident.firstBlood && (telling.passage.last == nullptr || !telling.passage.last->isFight());
    telling.set("left", target.left == 1 ? said("a single figure") : telling.writer.strength(target.unit, target.left));
    if (target.fellBack) {
        telling.tell(
            {toSay("{when} {fire} from {A} cost {T} {loss} {where}, and sent {T:it/them/him} back in disorder."),
             toSay("{when} {T} lost {loss} {where} to {A}, and fell back."),
             toSay("{when} {A} shot {T} down to {left} {where}, and drove {T:it/them/him} back."),
             toSay("{when} {T} gave ground {where} under {fire} from {A}, leaving {loss} behind.")});
    } else if (first && vehicle) {
        telling.tell({toSay("{A} did the first damage {when}, with a hit on {T} {where}."),
                      toSay("The first blow to tell was struck {when} by {A}, against {T} {where}.")});
    } else if (first) {
        telling.tell({toSay("First blood went to {S} {when}, when {A} took {loss} from {T} {where}."),
                      toSay("The first loss came {when}: {T} lost {loss} {where} to {fire} from {A}."),
                      toSay("{A} drew first blood {when}, at the expense of {T} {where}."),
                      toSay("{when} {A} opened the account, taking {loss} from {T} {where}."),
                      toSay("{T} {T:was/were} the first to suffer, losing {loss} {where} {when} to {A}.")});
    } else if (vehicle) {
        telling.tell({toSay("{when} {fire} from {A} damaged {T} {where}."),
                      toSay("{T} {T:was/were} hit {where} by {A} {when}, but survived."),
                      toSay("{when} {A} hit {T} {where}, though not hard enough to finish {T:it/them} off.")});
    } else if (!telling.tellOnce(
                   target.gaveGround,
                   {toSay("{when} {T} gave ground {where} under {fire} from {A}, {loss} the weaker."),
                    toSay("{when} {A} took {loss} from {T} {where}, and pushed {T:it/them/him} back.")}) &&
               !telling.tellOnce(target.halted || target.pinned,
                                 {toSay("{when} {fire} from {A} pinned {T} down {where}."),
                                  toSay("{when} {A} brought {T} to a halt {where}, {loss} the weaker.")})) {
        telling.tell({toSay("{when} {fire} from {A} cut {T} down to {left} {where}."),
                      toSay("{T} lost {loss} {where} to {A} {when}."),
                      toSay("{when} {T} came under {fire} {where} from {A}, and {T:was/were} left with {left}."),
                      toSay("{A} took {loss} from {T} {where} {when}.")});
    }
}

void tellLongShot(Retelling& telling, const LongShot& shot) {
    telling.set("scored", numberInWords(shot.scored));
    telling.set("dice", numberInWords(shot.dice));
    telling.set("odds", std::to_string(std::lround(1 / shot.chance)));
    if (!telling.tellOnce(shot.scored == shot.dice,
                          {toSay("One roll was {dice} dice and {dice} hits, a chance of 1 in {odds}.")})) {
        telling.tellOnce(true, {toSay("The dice helped: {scored} hits out of {dice} come once in {odds} tries.")});
    }
}
} // namespace

void tellFire(Retelling& telling) {
    const Incident& fire = telling.incident;
    const Party& target = fire.targets.front();
    // "Mortar bombs from the mortars" would say it twice.
    const bool obvious = std::ranges::any_of(fire.actors, [&](const Party& firer) {
        const Cast& cast = telling.writer.cast();
        return !cast.isIntroduced(firer.unit) || cast.nameOf(firer.unit).tellsItsKind;
    });
    const bool byItsOwnName = fire.subject == "mortars" || fire.subject == "MG" || fire.subject == "rifles";
    telling.set("fire", obvious && byItsOwnName ? said("fire") : fireOf(fire.subject));
    telling.set("loss", target.lost == 1 && !telling.writer.scenario().typeOf(target.unit).isVehicle()
                            ? said("a figure")
                            : telling.writer.strength(target.unit, target.lost));
    if (fire.chargeOn != noUnit) {
        tellStoppedCharge(telling, target);
    } else if (target.destroyed) {
        tellKill(telling, target);
    } else {
        tellHarm(telling, target);
    }
    if (fire.longShot) {
        tellLongShot(telling, *fire.longShot);
    }
}

} // namespace sandtable::story
