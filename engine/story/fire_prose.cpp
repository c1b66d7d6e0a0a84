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
        telling.setPhrase("fate", {toSay("stopped {T:it/them/him} short, for the loss of {loss}"),
                                   toSay("took {loss} and brought the charge to a halt")});
    }
    if (byTarget) {
        telling.tell({toSay("{when} {T} charged {C} {where}, whose {fire} {fate}."),
                      toSay("{T} went for {C} {where} {when}, and never got there: {fire} {fate}."),
                      toSay("{when} {C} met a charge by {T} {where} with {fire}, which {fate}.")});
    } else {
        telling.tell({toSay("{when} {T} charged {C} {where}, but {fire} from {A} {fate}."),
                      toSay("{T} went for {C} {where} {when}, and never got there: {fire} from {A} {fate}."),
                      toSay("A charge on {C} {when} took {T} into {fire} from {A}, which {fate}.")});
    }
}

/// Says whether there was anything more to it than a kill.
bool tellKillWithAThread(Retelling& telling, const Party& target) {
    const Incident& fire = telling.incident;
    Writer& writer = telling.writer;
    const int full = writer.scenario().units[target.unit].fullStrength;
    const bool alone = fire.actors.size() == 1 && !fire.unseen;
    const bool figures = !writer.scenario().typeOf(target.unit).isVehicle();
    const bool avenges = fire.avenged != noUnit && writer.cast().isIntroduced(fire.avenged);
    if (avenges) {
        telling.set("V", writer.unit(fire.avenged));
    }
    telling.set("since", std::to_string(fire.underFireSince));
    telling.set("nth", ordinalInWords(std::max(1, fire.tally)));
    telling.set("times", timesInWords(fire.drivenBack));
    telling.set("full", numberInWords(full));
    return telling.tellOnce(fire.firstKill,
                            {toSay("The first unit to go was {T}, {destroyed} {where} by {fire} from {A} {when}."),
                             toSay("{when} {E} suffered the first real loss of the battle, when {A} {destroyed} {T} "
                                   "{where}.")}) ||
           telling.tellOnce(
               avenges && fire.turn <= fire.avengedTurn + 1,
               {toSay("{T} did not long outlive {V}: {when} {A} finished {T:it/them/him} off {where}.")}) ||
           telling.tellOnce(avenges, {toSay("{V} {V:was/were} avenged {when}, when {A} {destroyed} {T} {where}."),
                                      toSay("{T} had destroyed {V}, and {when} went the same way, under {fire} from "
                                            "{A}.")}) ||
           telling.tellOnce(alone && fire.tally > 1, {toSay("{when} {T} became the {nth} victim of {A}."),
                                                      toSay("{A} made a {nth} kill {when}, this time {T} {where}.")}) ||
           telling.tellOnce(target.before == full && full >= 3 && fire.episodes.size() == 1 && figures,
                            {toSay("{when} {A} {destroyed} {T} {where} at a stroke, all {full} figures."),
                             toSay("{T} {T:was/were} at full strength {when}, until {fire} from {A} "
                                   "left nothing of {T:it/them/him}.")}) ||
           telling.tellOnce(fire.drivenBack > 0,
                            {toSay("{T} had already been driven back {times}, and {when} {fire} from {A} finished "
                                   "{T:it/them/him} off {where}.")}) ||
           telling.tellOnce(fire.turn - fire.underFireSince >= 2,
                            {toSay("{T} had been under fire since turn {since}, and {when} {A} finished "
                                   "{T:it/them/him} off {where}."),
                             toSay("Shot at in every turn since turn {since}, {T} finally went down {where} to {A} "
                                   "{when}.")}) ||
           telling.tellOnce(target.before == 1 && full >= 3 && figures,
                            {toSay("{when} {A} picked off the last figure of {T} {where}."),
                             toSay("{T} {T:was/were} down to one figure {where}, and {when} lost that to {A}.")}) ||
           telling.tellOnce(fire.actors.size() > 1,
                            {toSay("{when} {T} drew the fire of {A} {where}, and did not survive it."),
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
    if (!tellKillWithAThread(telling, target)) {
        telling.tell(
            {toSay("{when} {A} {destroyed} {T} {where}."), toSay("{fire} from {A} {destroyed} {T} {where} {when}."),
             toSay("{when} {T} {T:was/were} {destroyed} {where} by {fire} from {A}."),
             toSay("{T} fell to {A} {where} {when}."), toSay("{when} {fire} from {A} put an end to {T} {where}."),
             toSay("{when} {E} lost {T} {where}, to {fire} from {A}."),
             toSay("{A} accounted for {T} {where} {when}.")});
    }
}

void tellHarm(Retelling& telling, const Party& target) {
    const bool vehicle = telling.writer.scenario().typeOf(target.unit).isVehicle();
    telling.set("left", target.left == 1 ? said("a single figure") : telling.writer.strength(target.unit, target.left));
    if (target.fellBack) {
        telling.tell(
            {toSay("{when} {fire} from {A} cost {T} {loss} {where}, and sent {T:it/them/him} back in disorder."),
             toSay("{T} lost {loss} to {A} {where} {when}, and fell back."),
             toSay("{when} {A} drove {T} back, with only {left} left."),
             toSay("{when} {T} gave ground {where} under {fire} from {A}, leaving {loss} behind.")});
    } else if (telling.incident.firstBlood && vehicle) {
        telling.tell({toSay("The first damage was done {when}, by {A} to {T} {where}.")});
    } else if (telling.incident.firstBlood) {
        telling.tell({toSay("First blood went to {S} {when}, when {A} took {loss} from {T} {where}."),
                      toSay("The first casualties came {when}: {T} lost {loss} {where} to {fire} from {A}."),
                      toSay("{A} drew first blood {when}, at the expense of {T} {where}.")});
    } else if (vehicle) {
        telling.tell({toSay("{when} {fire} from {A} damaged {T} {where}."),
                      toSay("{T} {T:was/were} hit {where} by {A} {when}, but survived."),
                      toSay("{when} {A} hit {T} {where}, though not hard enough to finish {T:it/them} off.")});
    } else if (!telling.tellOnce(target.halted, {toSay("{when} {fire} from {A} pinned {T} down {where}."),
                                                 toSay("{when} {A} brought {T} to a halt {where}, {loss} the "
                                                       "weaker.")})) {
        telling.tell({toSay("{when} {fire} from {A} cut {T} down to {left} {where}."),
                      toSay("{T} lost {loss} {where} to {A} {when}."),
                      toSay("{when} {T} came under {fire} from {A} {where}, and {T:was/were} left with {left}."),
                      toSay("{A} took {loss} from {T} {where} {when}.")});
    }
}

void tellLongShot(Retelling& telling, const LongShot& shot) {
    telling.set("scored", numberInWords(shot.scored));
    telling.set("dice", numberInWords(shot.dice));
    telling.set("odds", std::to_string(std::lround(1 / shot.chance)));
    telling.tellOnce(shot.scored == shot.dice,
                     {toSay("One roll had all {dice} dice score, a chance of 1 in {odds}.")}) ||
        telling.tellOnce(true,
                         {toSay("The dice helped: {scored} of {dice} scored, which happens once in {odds} tries."),
                          toSay("That took {scored} successes from {dice} dice, a 1 in {odds} chance.")});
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
