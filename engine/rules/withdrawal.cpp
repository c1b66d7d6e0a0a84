#include "rules/withdrawal.h"

#include "core/speech.h"
#include "model/figures.h"
#include "rules/victory.h"

namespace sandtable {

namespace {
bool hasEnemyWithin(const Situation& now, UnitId unit, double most) {
    return std::ranges::any_of(now.traysOf(enemyOf(now.side(unit))),
                               [&](UnitId enemy) { return within(now.apart(unit, enemy), most); });
}

Verdict checkMayWithdraw(const Situation& now, UnitId unit) {
    const Army& army = now.scenario().sides[now.side(unit)];
    const Pending& pending = now.state().pending;
    if (!army.withdrawsBy) {
        return refuse("K4", say("The {} side has no edge to withdraw by in this battle", army.name));
    }
    if (!pending.isDecision(Purpose::Orders) && !pending.isDecision(Purpose::Card)) {
        return refuse("K4", said("A unit can withdraw only when its side is about to give an order"));
    }
    if (Verdict there = now.checkOnTable(unit, "K4"); !there) {
        return there;
    }
    if (!touchesOwnEdge(now, unit)) {
        return refuse("K4", say("{} can withdraw only when its tray touches the {} edge", now.name(unit),
                                idOf(army.withdrawsBy->edge)));
    }
    if (now.unit(unit).pinned || now.unit(unit).deeds.keptDown) {
        return refuse("K4", say("{} is pinned, and cannot withdraw", now.name(unit)));
    }
    const double contact = std::max({touchingGap, now.numbers().closeCombatGap, now.lengths().oneCell()});
    const bool engaged = std::ranges::any_of(now.traysOf(enemyOf(now.side(unit))), [&](UnitId enemy) {
        return now.knows(now.side(unit), enemy) && within(now.apart(unit, enemy), contact);
    });
    return engaged ? refuse("K4", say("{} is at close quarters, and cannot withdraw", now.name(unit))) : Verdict();
}

void takeOff(Play& play, UnitId unit) {
    play.edit(unit).place = Place::Exited;
    play.edit(unit).carrier = noUnit;
    play.edit(unit).withdrew = true;
    std::erase(play.edit().ordered, unit);
}
} // namespace

bool touchesOwnEdge(const Situation& now, UnitId unit) {
    const std::optional<EdgeStretch>& own = now.scenario().sides[now.side(unit)].withdrawsBy;
    return own && now.onTable(unit) && touchesEdge(now.table().bounds(), now.lengths(), now.tray(unit), own->line);
}

Verdict withdraw(Play& play, UnitId unit) {
    return checkMayWithdraw(play, unit).map([&] {
        const Edge edge = play.scenario().sides[play.side(unit)].withdrawsBy.value_or(EdgeStretch{}).edge;
        std::vector leaving{unit, play.passengerOf(unit)};
        std::erase(leaving, noUnit);
        // Both go before either is reported, so that whoever sees the carrier leave sees its passenger leave too.
        for (const UnitId id : leaving) {
            takeOff(play, id);
        }
        for (const UnitId id : leaving) {
            play.report(
                {.what = Happening::Exited, .rule = "K4", .unit = id, .subject = say("the {} edge", idOf(edge))});
        }
        endIfWipedOut(play);
    });
}

std::string priceOfWithdrawing(const Situation& now, UnitId unit) {
    if (isLastArmed(now, unit)) {
        return said("It is your last armed unit, so the battle is lost");
    }
    const bool sought = std::ranges::any_of(now.scenario().events, [&](const PlotEvent& event) {
        return event.secret != enemyOf(now.side(unit)) && event.when.destroyed &&
               std::ranges::count(event.when.destroyed->among, unit) > 0;
    });
    return sought ? said("It is safe for the next battle, but the mission counts it as destroyed")
                  : said("It is safe for the next battle, and cannot come back to this one");
}

std::vector<UnitId> unitsTooCloseToLeave(const Situation& now, Side side) {
    std::vector<UnitId> units;
    std::ranges::copy_if(now.unitIds(), std::back_inserter(units), [&](UnitId id) {
        return now.side(id) == side && now.whereabouts(id) == Place::Table && hasEnemyWithin(now, id, partingGap);
    });
    return units;
}

void giveUpTheField(Play& play, Side side) {
    const std::vector<UnitId> caught = unitsTooCloseToLeave(play, side);
    play.report({.what = Happening::GaveUp, .rule = "K4", .side = side});
    for (const UnitId id : caught) {
        setFigures(play.edit(id), play.unit(id).strength - 1);
        play.report({.what = Happening::Lost, .rule = "K4", .unit = id, .count = 1});
        if (play.unit(id).strength == 0) {
            if (const UnitId passenger = play.passengerOf(id); passenger != noUnit) {
                takeOff(play, passenger);
            }
            destroy(play, id, "K4");
        }
    }
    finish(play, Ending::Resigned, side);
}

} // namespace sandtable
