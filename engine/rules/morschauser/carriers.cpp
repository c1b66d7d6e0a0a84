#include "rules/morschauser/carriers.h"

#include "core/speech.h"
#include "core/words.h"
#include "rules/morschauser/movement.h"

namespace sandtable::morschauser {

namespace {
bool isGun(const Situation& now, UnitId unit) { return now.type(unit).unitClass == UnitClass::Gun; }

/// M8's conditions for a hitch or a drop. Foot passes them all.
Verdict checkGunDrill(const Situation& now, UnitId unit, UnitId carrier) {
    const Deeds& deeds = now.unit(unit).deeds;
    if (!isGun(now, unit)) {
        return {};
    }
    if (deeds.mounted || deeds.dismounted) {
        return refuse("M8", say("{} cannot be both hitched and dropped in one turn", now.name(unit)));
    }
    if (deeds.fired) {
        return refuse("M8", say("{} has fired, so it cannot be hitched this turn", now.name(unit)));
    }
    if (now.unit(carrier).deeds.pastHalfMove) {
        return refuse("M8",
                      say("{} has gone more than half its move, so it cannot hitch or drop a gun", now.name(carrier)));
    }
    return {};
}

Verdict checkAlongside(const Situation& now, UnitId unit, const Tray& tray, UnitId carrier) {
    const double between = now.space().apart(tray, now.tray(carrier));
    const double limit = now.numbers().mountingGap;
    if (!within(between, limit)) {
        return refuse("M7", say("{} must be within {} of {}, and the gap is {}", now.name(unit),
                                now.lengths().limit(limit), now.name(carrier), now.lengths().against(between, limit)));
    }
    if (now.table().crossesBarrier({tray.centre, now.unit(carrier).at})) {
        return refuse("T10", say("There is water between {} and {}", now.name(unit), now.name(carrier)));
    }
    return {};
}

Verdict checkMayEmbark(const Situation& now, UnitId unit, UnitId carrier) {
    if (now.type(unit).isVehicle()) {
        return refuse("M7", said("Only foot and guns can be carried"));
    }
    if (!now.type(carrier).carrier || now.side(carrier) != now.side(unit)) {
        return refuse("M7", say("{} is not a friendly carrier", now.name(carrier)));
    }
    if (const UnitId passenger = now.passengerOf(carrier); passenger != noUnit) {
        return refuse("M7", say("{} already carries {}", now.name(carrier), now.name(passenger)));
    }
    if (Verdict verdict = checkGunDrill(now, unit, carrier); !verdict) {
        return verdict;
    }
    if (now.unit(unit).deeds.dismounted) {
        return refuse("M7", say("{} cannot both mount and dismount in one turn", now.name(unit)));
    }
    if (now.unit(unit).deeds.moved) {
        return refuse("M7", say("Mounting takes the place of a move, and {} has moved", now.name(unit)));
    }
    return checkMayStillMove(now, unit).and_then([&] { return checkAlongside(now, unit, now.tray(unit), carrier); });
}

void noteTransfer(Play& play, Happening what, UnitId unit, UnitId carrier) {
    play.edit(unit).deeds.moved = true;
    play.edit(carrier).deeds.handledGun |= isGun(play, unit);
    play.report({.what = what, .rule = isGun(play, unit) ? "M8" : "M7", .unit = unit, .target = carrier});
}
} // namespace

Verdict embark(Play& play, UnitId unit, UnitId carrier) {
    return play.checkOnTable(unit, "M7")
        .and_then([&] { return play.checkOnTable(carrier, "M7"); })
        .and_then([&] { return checkMayEmbark(play, unit, carrier); })
        .map([&] {
            play.place(unit, play.unit(carrier).at, play.unit(carrier).facing);
            play.edit(unit).place = Place::Carried;
            play.edit(unit).carrier = carrier;
            play.edit(unit).deeds.mounted = true;
            noteTransfer(play, Happening::Mounted, unit, carrier);
        });
}

Verdict checkMayDisembark(const Situation& now, UnitId unit) {
    if (now.unit(unit).place != Place::Carried) {
        return refuse("M7", say("{} is not being carried", now.name(unit)));
    }
    if (!isGun(now, unit) && now.unit(unit).deeds.mounted) {
        return refuse("M7", say("{} cannot both mount and dismount in one turn", now.name(unit)));
    }
    const UnitId carrier = now.unit(unit).carrier;
    return now.checkOnTable(carrier, "M7").and_then([&] { return now.checkNotFrozen(unit); }).and_then([&] {
        return checkGunDrill(now, unit, carrier);
    });
}

Verdict disembark(Play& play, UnitId unit, Point at, std::optional<double> facing) {
    const UnitId carrier = play.unit(unit).carrier;
    const double turned = facing.value_or(play.unit(unit).facing);
    const Tray tray = play.space().settled(play.tray(unit).movedTo(at).turnedTo(turned));
    return checkMayDisembark(play, unit)
        .and_then([&] { return checkAlongside(play, unit, tray, carrier); })
        .and_then([&] { return checkStanding(play.table(), play.standing(unit, Among::Known), tray); })
        .map([&] {
            play.place(unit, at, turned);
            makeWayForHidden(play, unit,
                             [&](const Tray& tried) { return checkAlongside(play, unit, tried, carrier).has_value(); });
            play.edit(unit).deeds.dismounted = true;
            noteTransfer(play, Happening::Dismounted, unit, carrier);
        });
}

} // namespace sandtable::morschauser
