#include "rules/umpire.h"

#include "core/speech.h"
#include "core/words.h"
#include "model/figures.h"
#include "rules/collision.h"
#include "rules/victory.h"

namespace sandtable {
namespace {

Verdict checkStrength(const Situation& now, UnitId unit, int strength) {
    const Place place = now.whereabouts(unit);
    if (place != Place::Table && place != Place::OffTable) {
        return now.checkOnTable(unit, "V4");
    }
    const int most = now.scenario().units[unit].fullStrength;
    if (strength < 0 || strength > most) {
        return refuse("V4", say("The strength of {} must be from 0 to {}", now.name(unit), most));
    }
    return {};
}

void setStrength(Play& play, UnitId unit, int strength) {
    setFigures(play.edit(unit), strength);
    const RuleTable& rules = play.scenario().rules;
    play.report({.what = Happening::Umpired,
                 .rule = "V4",
                 .unit = unit,
                 .count = strength,
                 .subject = counted(strength, rules.strengthPoint, rules.strengthPoints)});
    if (strength == 0) {
        destroyAndUnload(play, unit, "V4");
    }
}

} // namespace

Verdict checkMayUmpire(const Situation& now) {
    const Pending& pending = now.state().pending;
    if (!pending.isDecision(Purpose::Orders) && !pending.isDecision(Purpose::Card)) {
        return refuse("V4", said("The umpire must wait until a side is about to give an order"));
    }
    return {};
}

Verdict umpire(Play& play, const Command& command) {
    const UnitId unit = command.unit;
    if (unit < 0 || unit >= std::ssize(play.state().units) || command.at.has_value() == command.strength.has_value()) {
        return refuse("V4", said("The umpire needs a unit, and either its place or its strength"));
    }
    Verdict allowed = checkMayUmpire(play).and_then([&] { return play.checkKnown(play.state().pending.side, unit); });
    if (!allowed) {
        return allowed;
    }
    if (command.strength) {
        return checkStrength(play, unit, *command.strength).map([&] { setStrength(play, unit, *command.strength); });
    }
    const double facing = command.facing.value_or(play.unit(unit).facing);
    const Tray tray = play.space().settled(play.tray(unit).movedTo(*command.at).turnedTo(facing));
    // Only the trays that the side at the screen knows of may refuse it (T11).
    Mover mover = play.standing(unit);
    mover.others.clear();
    for (const UnitId other : play.unitIds()) {
        if (other != unit && play.onTable(other) && play.knows(play.state().pending.side, other)) {
            mover.others.push_back({play.tray(other), false, play.name(other)});
        }
    }
    return play.checkOnTable(unit, "V4").and_then([&] { return checkStanding(play.table(), mover, tray); }).map([&] {
        play.place(unit, tray.centre, facing);
        makeWayForHidden(play, unit, [](const Tray&) { return true; });
        play.report({.what = Happening::Umpired, .rule = "V4", .unit = unit});
    });
}

std::vector<Action> umpireActions(const Situation& now, UnitId unit) {
    std::vector<Action> actions;
    for (const int by : {-1, 1}) {
        const int strength = now.unit(unit).strength + by;
        const std::string label = fmt::format("{}1 {}", by > 0 ? "+" : "−", now.scenario().rules.strengthPoint);
        const Verdict verdict = checkMayUmpire(now).and_then([&] { return checkStrength(now, unit, strength); });
        Action& action = actions.emplace_back();
        action.command = {.verb = Verb::Umpire, .unit = unit, .strength = strength};
        action.label = action.title = label;
        if (!verdict) {
            action.refusal = verdict.error();
        }
    }
    return actions;
}

} // namespace sandtable
