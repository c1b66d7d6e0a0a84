#include "rules/morschauser/roster.h"

#include "rules/victory.h"

namespace sandtable::morschauser {

namespace {
/// Returns whether the unit survives.
bool crossOff(Play& play, UnitId unit, int hits, std::string_view rule) {
    const int lost = std::min(hits, play.unit(unit).strength);
    if (lost > 0) {
        play.edit(unit).strength -= lost;
        play.edit(unit).lostThisTurn += play.mechanisms().recoversLater ? lost : 0;
        play.report({.what = Happening::Lost, .rule = rule, .unit = unit, .count = lost});
    }
    if (play.unit(unit).strength == 0) {
        destroy(play, unit, "M1");
    }
    return play.unit(unit).strength > 0;
}

void bailOut(Play& play, UnitId passenger, UnitId wreck) {
    if (!crossOff(play, passenger, 1, "M7")) {
        return;
    }
    const std::optional<Tray> tray = play.nearestRoom(play.standing(passenger));
    if (!tray) {
        destroy(play, passenger, "T10");
        return;
    }
    play.place(passenger, tray->centre, play.unit(wreck).facing);
    play.report({.what = Happening::BailedOut, .rule = "M7", .unit = passenger, .target = wreck});
}

bool recoversInCover(const Situation& now, UnitId unit) {
    if (now.whereabouts(unit) != Place::Table) {
        return false;
    }
    const Stance stance = now.stance(now.onTable(unit) ? unit : now.unit(unit).carrier);
    return stance.inCover || (now.corrected(Correction::WallRecovery) && shelterBeside(now.table(), stance));
}
} // namespace

void inflict(Play& play, UnitId unit, int hits, std::string_view rule) {
    const UnitId passenger = play.passengerOf(unit);
    if (!crossOff(play, unit, hits, rule) && passenger != noUnit) {
        bailOut(play, passenger, unit);
    }
}

std::vector<Task> recoveryTasks(const Situation& now, Side side) {
    std::vector<Task> tasks;
    for (const UnitId id : now.unitIds()) {
        const Place place = now.whereabouts(id);
        if (now.option("recovery") && now.side(id) == side && (place == Place::Table || place == Place::OffTable) &&
            now.unit(id).strength + now.unit(id).lostThisTurn < now.scenario().units[id].fullStrength) {
            tasks.push_back({Step::Recover, side, id});
        }
    }
    return tasks;
}

void recoveryRolled(Play& play, UnitId unit, const Dice& dice) {
    const bool inCover = recoversInCover(play, unit);
    const Faces faces = inCover ? play.numbers().recoverInCoverOn : play.numbers().recoverOn;
    // A saved position may have the roll waiting for a unit that lacks nothing.
    const int lacking = play.scenario().units[unit].fullStrength - play.unit(unit).strength;
    const int regained = std::min(faces.countIn(dice), lacking);
    play.edit(unit).strength += regained;
    play.report({.what = Happening::RecoveryRolled,
                 .rule = "M4",
                 .unit = unit,
                 .count = regained,
                 .dice = dice,
                 .successes = faces,
                 .inCover = inCover});
}

} // namespace sandtable::morschauser
