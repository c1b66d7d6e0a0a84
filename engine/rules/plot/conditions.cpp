#include "rules/plot/conditions.h"

#include "core/shapes.h"
#include "model/cues.h"
#include "model/watch.h"
#include "rules/victory.h"

namespace sandtable {

namespace {
template <class Test> int countAmong(const Situation& now, const Quota& quota, Test test) {
    return static_cast<int>(std::ranges::count_if(
        now.unitIds(), [&](UnitId id) { return isAmong(now.scenario(), quota, id) && test(id); }));
}

bool hasEntered(const Situation& now, const When::Enters& enters, const PlotProgress& progress) {
    if (enters.who.units > 1) {
        return unitsInZone(now, enters) >= enters.who.units;
    }
    // One that began or arrived there counts too, but not again each time that the event repeats.
    return progress.entered || (progress.fired == 0 && unitsInZone(now, enters) > 0);
}

bool hasFollowed(const Situation& now, When::After after, const PlotProgress& progress) {
    const PlotProgress& earlier = now.state().plot[after.event];
    return after.turns == 0 ? progress.followed
                            : earlier.fired > 0 && now.state().turn >= earlier.firstFiredIn + after.turns;
}
} // namespace

int objectivesHeld(const Situation& now, const When::Holds& holds) {
    return static_cast<int>(std::ranges::count_if(
        holds.objectives, [&](int objective) { return now.state().holders[objective] == holds.side; }));
}

int unitsExited(const Situation& now, int event) {
    const When& when = now.scenario().events[event].when;
    const std::vector<PlotProgress>& plot = now.state().plot;
    if (!when.exited || (when.after && plot[when.after->event].fired == 0 && !plot[when.after->event].unknown)) {
        return 0;
    }
    const When::Exited& exited = *when.exited;
    const int away = countAmong(now, exited.who, [&](UnitId id) {
        const UnitState& unit = now.unit(id);
        return unit.place == Place::Exited && !unit.withdrew && (!exited.by || unit.leftBy == exited.by);
    });
    return std::max(0, away - plot[event].leftBefore);
}

int unitsInZone(const Situation& now, const When::Enters& enters) {
    return countAmong(now, enters.who, [&](UnitId id) {
        return now.whereabouts(id) == Place::Table && covers(now.scenario().zones[enters.zone].region, now.unit(id).at);
    });
}

int unitsDestroyed(const Situation& now, const Quota& quota) {
    return countAmong(now, quota, [&](UnitId id) {
        // K1 and K4: or a side could keep a named unit from the enemy by having it elsewhere.
        const bool elsewhere = now.unit(id).withdrew || now.scenario().units[id].staysOut;
        return now.unit(id).place == Place::Destroyed || (elsewhere && !quota.among.empty());
    });
}

bool isSpotted(const Situation& now, const Quota& quota) {
    const Watch& watch = Watch::over(now);
    return countAmong(now, quota, [&](UnitId id) {
               return watch.isSeen(now.unit(id).place == Place::Carried ? now.unit(id).carrier : id);
           }) > 0;
}

bool deedsAreDone(const Situation& now, int event) {
    const When& when = now.scenario().events[event].when;
    const PlotProgress& progress = now.state().plot[event];
    return (!when.firedOn || progress.firedOn) && (!when.spotted || progress.spotted) &&
           (!when.after || hasFollowed(now, *when.after, progress)) &&
           (!when.holds || objectivesHeld(now, *when.holds) >= when.holds->count) &&
           std::ranges::all_of(when.blown, [&](int bridge) { return now.isBlown(bridge); }) &&
           (!when.exited || unitsExited(now, event) >= when.exited->who.units) &&
           (!when.destroyed || unitsDestroyed(now, *when.destroyed) >= when.destroyed->units) &&
           (!when.lost || lossesToGo(now, when.lost->side, when.lost->share) <= 0) &&
           (!when.enters || hasEntered(now, *when.enters, progress));
}

bool conditionsHold(const Situation& now, int event) {
    const When& when = now.scenario().events[event].when;
    return now.state().turn >= when.turn && (!when.end || now.state().closing) && deedsAreDone(now, event);
}

} // namespace sandtable
