#include "ai/judgement/deeds.h"

#include "model/cues.h"
#include "rules/plot/bridges.h"
#include "rules/plot/conditions.h"
#include "rules/victory.h"

namespace sandtable::ai {
namespace {

using Deed = Aim::Deed;

template <class Test> std::vector<UnitId> unitsOf(const Situation& now, const Quota& quota, Test test) {
    std::vector<UnitId> units;
    std::ranges::copy_if(now.unitIds(), std::back_inserter(units), [&](UnitId id) {
        return isAmong(now.scenario(), quota, id) && isInPlay(now, id) && test(id);
    });
    return units;
}

std::vector<UnitId> unitsOf(const Situation& now, const Quota& quota) {
    return unitsOf(now, quota, [&](UnitId id) { return !now.scenario().units[id].offTable; });
}

Aim holding(const Situation& now, const When::Holds& holds) {
    Aim aim{Deed::Hold, holds.side, 0, holds.count - objectivesHeld(now, holds)};
    for (const int objective : holds.objectives) {
        if (!wentWithItsBridge(now, objective)) {
            aim.goals.push_back({Goal::Kind::Objective, objective});
        }
    }
    return aim;
}

Aim leaving(const Situation& now, const When::Exited& exited, int away) {
    Aim aim{Deed::Leave, exited.who.side, 0, exited.who.units - away, unitsOf(now, exited.who)};
    const std::vector<Exit>& exits = now.scenario().exits;
    for (int exit = 0; exit < std::ssize(exits); ++exit) {
        if (exits[exit].side == aim.by && exited.by.value_or(exit) == exit) {
            aim.goals.push_back({Goal::Kind::Exit, exit});
        }
    }
    return aim;
}

} // namespace

bool isInPlay(const Situation& now, UnitId id) {
    const Place place = now.whereabouts(id);
    return !isGone(place) && place != Place::Absent && !now.scenario().comesTooLate(id);
}

Aim aimToBlow(const Situation& now, int bridge, Side by) {
    return {Deed::Blow,
            by,
            0,
            1,
            unitsOf(now, {by}, [&](UnitId id) { return now.type(id).engineers; }),
            {{Goal::Kind::Bridge, bridge}}};
}

std::optional<std::vector<Aim>> deedsOf(const Situation& now, int event) {
    const When& when = now.scenario().events[event].when;
    std::vector<Aim> deeds;
    bool possible = true;
    const auto add = [&](const Aim& aim, std::size_t means) {
        possible = possible && aim.toGo <= static_cast<int>(means);
        if (aim.toGo > 0) {
            deeds.push_back(aim);
        }
    };
    const auto addAttack = [&](Deed deed, const Quota& quota, int toGo) {
        const std::vector<UnitId> units = unitsOf(now, quota);
        add({deed, enemyOf(quota.side), 0, toGo, units}, units.size());
    };
    if (when.holds) {
        deeds.push_back(holding(now, *when.holds));
        possible = std::ssize(deeds.back().goals) >= when.holds->count;
    }
    if (when.exited) {
        Aim aim = leaving(now, *when.exited, unitsExited(now, event));
        aim.tooSoon = when.after && now.state().plot[when.after->event].fired == 0;
        add(aim, aim.goals.empty() ? 0 : aim.units.size());
    }
    if (const auto& enters = when.enters; enters && (enters->who.units > 1 || !now.state().plot[event].entered)) {
        const std::vector<UnitId> units = unitsOf(now, enters->who);
        add({Deed::Enter, enters->who.side, 0, enters->who.units, units, {{Goal::Kind::Zone, enters->zone}}},
            units.size());
    }
    for (const int bridge : when.blown) {
        // Whose deed it is depends on who gains by it.
        add({.deed = Deed::Blow, .toGo = now.isBlown(bridge) ? 0 : 1, .goals = {{Goal::Kind::Bridge, bridge}}},
            now.scenario().bridges[bridge].deck.empty() ? 0 : 1);
    }
    if (when.destroyed) {
        addAttack(Deed::Destroy, *when.destroyed, when.destroyed->units - unitsDestroyed(now, *when.destroyed));
    }
    if (when.lost) {
        const int toGo = lossesToGo(now, when.lost->side, when.lost->share);
        add({Deed::WearDown, enemyOf(when.lost->side), 0, toGo, unitsOf(now, {when.lost->side})}, std::max(0, toGo));
    }
    if (when.firedOn) {
        addAttack(Deed::FireOn, *when.firedOn, now.state().plot[event].firedOn ? 0 : 1);
    }
    if (when.spotted) {
        addAttack(Deed::Spot, *when.spotted, now.state().plot[event].spotted ? 0 : 1);
    }
    return possible ? std::optional(deeds) : std::nullopt;
}

} // namespace sandtable::ai
