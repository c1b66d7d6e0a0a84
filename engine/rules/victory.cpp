#include "rules/victory.h"

#include "core/speech.h"
#include "core/words.h"
#include "rules/plot/bridges.h"

namespace sandtable {

namespace {
/// The sides that know that the unit has been destroyed, or has left.
PerSide<bool> witnessesOf(const Situation& now, UnitId unit) {
    return {now.checkKnown(Side::Red, unit).has_value(), now.checkKnown(Side::Blue, unit).has_value()};
}

bool isSpent(const Situation& now, Side side) {
    return std::ranges::none_of(now.unitIds(), [&](UnitId id) { return now.side(id) == side && canFightOn(now, id); });
}

bool usedAnExit(const Situation& now, Side side) {
    return std::ranges::any_of(now.unitIds(), [&](UnitId id) {
        return now.side(id) == side && now.unit(id).place == Place::Exited && !now.unit(id).withdrew;
    });
}

/// With a `viewer`, by the units that it knows of.
int claimIn(const Situation& now, Side side, const Objective& objective, std::optional<Side> viewer) {
    int claim = 0;
    for (const UnitId id : now.unitIds()) {
        if (now.side(id) == side && now.onTable(id) && (!viewer || now.knows(*viewer, id)) &&
            within(distance(now.unit(id).at, objective.at), objective.radius)) {
            claim += claimOn(now, id);
        }
    }
    return claim;
}

bool takes(const Situation& now, Side side, const Objective& objective, std::optional<Side> viewer) {
    const int ours = claimIn(now, side, objective, viewer);
    const int theirs = ours > 0 ? claimIn(now, enemyOf(side), objective, viewer) : 0;
    return ours > theirs && (theirs == 0 || now.mechanisms().holding == Holding::Stronger);
}

/// The sum of `each` over the side's units that take part.
template <class Each> int strengthOverAll(const Situation& now, Side side, Each each) {
    int total = 0;
    for (const UnitId id : now.unitIds()) {
        if (now.side(id) == side && now.unit(id).place != Place::Absent && !now.scenario().comesTooLate(id)) {
            total += each(id);
        }
    }
    return total;
}

bool isBroken(const Situation& now, Side side) { return strengthToSpare(now, side).value_or(1) <= 0; }

/// Really or, with a `viewer`, in that side's reckoning (T11).
void passObjectivesFor(Play& play, std::optional<Side> viewer, bool turnEnds) {
    State& state = play.edit();
    const auto tell = [&](Happening what, Side side, const Objective& objective, int count) {
        play.report({.what = what,
                     .rule = "V2",
                     .side = side,
                     .count = count,
                     .subject = objective.name,
                     .toldTo = {!play.foggy() || viewer == Side::Red, !play.foggy() || viewer == Side::Blue},
                     .supposed = viewer.has_value()});
    };
    for (std::size_t i = 0; i < play.scenario().objectives.size(); ++i) {
        const Objective& objective = play.scenario().objectives[i];
        std::optional<Side>& holder = (viewer ? state.reckonings[*viewer].holders : state.holders)[i];
        for (const Side side : bothSides) {
            if (holder != side && takes(play, side, objective, viewer) &&
                !wentWithItsBridge(play, static_cast<int>(i))) {
                holder = side;
                tell(Happening::ObjectiveTaken, side, objective, 0);
            }
        }
        if (turnEnds && objective.eachTurn && holder && objective.points != 0) {
            (viewer ? state.reckonings[*viewer].points : state.points)[*holder] += objective.points;
            tell(Happening::Scored, *holder, objective, objective.points);
        }
    }
}

/// Those that score every turn do so only if one ends.
void passObjectives(Play& play, bool turnEnds) {
    passObjectivesFor(play, std::nullopt, turnEnds);
    if (play.foggy()) {
        passObjectivesFor(play, Side::Red, turnEnds);
        passObjectivesFor(play, Side::Blue, turnEnds);
    }
}

/// Calls `visit(holder, objective)` for each held objective that scores at the end of the game.
template <class Visit> void forEachFinalObjective(const Situation& now, Visit visit) {
    for (std::size_t i = 0; i < now.scenario().objectives.size(); ++i) {
        const Objective& objective = now.scenario().objectives[i];
        if (const std::optional<Side> holder = now.state().holders[i]; holder && !objective.eachTurn) {
            visit(*holder, objective);
        }
    }
}
} // namespace

void award(Play& play, Side side, int points, const std::string& subject, Event cause) {
    if (points == 0) {
        return;
    }
    play.edit().points[side] += points;
    for (const Side viewer : bothSides) {
        play.edit().reckonings[viewer].points[side] += play.foggy() && cause.toldTo[viewer] ? points : 0;
    }
    cause.what = Happening::Scored;
    cause.side = side;
    cause.count = points;
    cause.subject = subject;
    play.report(std::move(cause));
}

PerSide<int> score(const Situation& now) {
    PerSide<int> points = now.state().points;
    if (!now.state().result) {
        forEachFinalObjective(now,
                              [&](Side holder, const Objective& objective) { points[holder] += objective.points; });
    }
    return points;
}

int claimOn(const Situation& now, UnitId unit) {
    const Holding holding = now.mechanisms().holding;
    const bool onFoot = now.type(unit).unitClass == UnitClass::Foot || now.unit(unit).condition.onFoot;
    if (!now.type(unit).armed() || (holding == Holding::Foot && !onFoot)) {
        return 0;
    }
    return holding == Holding::Stronger ? now.unit(unit).strength : 1;
}

std::optional<int> strengthToSpare(const Situation& now, Side side) {
    const double share = now.scenario().sides[side].breakPoint;
    return share > 0 ? std::optional(lossesToGo(now, side, share)) : std::nullopt;
}

int strengthLost(const Situation& now, Side side) {
    return strengthOverAll(now, side,
                           [&](UnitId id) { return now.scenario().units[id].strength - now.unit(id).strength; });
}

int lossesToGo(const Situation& now, Side side, double share) {
    const int began = strengthOverAll(now, side, [&](UnitId id) { return now.scenario().units[id].strength; });
    return std::max(1, static_cast<int>(std::ceil(share * began - tolerance))) - strengthLost(now, side);
}

void destroy(Play& play, UnitId unit, std::string_view rule) {
    play.edit(unit).place = Place::Destroyed;
    play.edit(unit).strength = 0;
    play.edit(unit).carrier = noUnit;
    play.report({.what = Happening::Destroyed, .rule = rule, .unit = unit});
    const Side enemy = enemyOf(play.side(unit));
    award(play, enemy, play.scenario().sides[enemy].pointsPerKill, play.name(unit),
          {.rule = "V2", .toldTo = witnessesOf(play, unit)});
}

void destroyAndUnload(Play& play, UnitId unit, std::string_view rule) {
    const UnitId passenger = play.passengerOf(unit);
    destroy(play, unit, rule);
    if (const std::optional<Tray> room =
            passenger == noUnit ? std::nullopt : play.nearestRoom(play.standing(passenger))) {
        play.place(passenger, room->centre, room->facing());
    } else if (passenger != noUnit) {
        destroy(play, passenger, rule);
    }
    endIfWipedOut(play);
}

const Exit* exitTouchedBy(const Scenario& scenario, Side side, const Tray& tray) {
    const auto exit = std::ranges::find_if(scenario.exits, [&](const Exit& each) {
        return each.side == side &&
               touchesEdge({{}, {scenario.width, scenario.height}}, scenario.rules.lengths(), tray, each.stretch.line);
    });
    return exit == scenario.exits.end() ? nullptr : &*exit;
}

Checked<const Exit*> exitAt(const Situation& now, UnitId unit) {
    if (const Verdict verdict = now.checkOnTable(unit, "V2"); !verdict) {
        return refusalOf(verdict);
    }
    if (const Exit* exit = exitTouchedBy(now.scenario(), now.side(unit), now.tray(unit))) {
        return exit;
    }
    return refuse("V2", say("{} can leave only when its tray touches one of its side's exits", now.name(unit)));
}

Verdict leaveTable(Play& play, UnitId unit) {
    return exitAt(play, unit).map([&](const Exit* exit) {
        const std::array leaving{unit, play.passengerOf(unit)};
        play.edit(unit).deeds.lastToLeave = play.corrected(Correction::PlayOut) && isLastArmed(play, unit);
        // Both go before either is reported, so that whoever sees the carrier leave sees its passenger leave too.
        for (const UnitId id : leaving) {
            if (id != noUnit) {
                play.edit(id).place = Place::Exited;
                play.edit(id).carrier = noUnit;
                play.edit(id).leftBy =
                    play.state().plot.empty() ? -1 : static_cast<int>(exit - play.scenario().exits.data());
            }
        }
        for (const UnitId id : leaving) {
            if (id != noUnit) {
                play.report({.what = Happening::Exited, .rule = "V2", .unit = id, .subject = exit->name});
                award(play, exit->side, exit->points, play.name(id), {.rule = "V2", .toldTo = witnessesOf(play, id)});
            }
        }
        endIfWipedOut(play);
    });
}

bool canFightOn(const Situation& now, UnitId unit) {
    const Place place = now.whereabouts(unit);
    return now.type(unit).armed() && (place == Place::Table || place == Place::Reserve || place == Place::Hidden) &&
           !now.scenario().comesTooLate(unit);
}

bool isLastArmed(const Situation& now, UnitId unit) {
    bool any = false;
    for (const UnitId id : now.unitIds()) {
        if (now.side(id) == now.side(unit) && canFightOn(now, id)) {
            if (id != unit && now.unit(id).carrier != unit) {
                return false;
            }
            any = true;
        }
    }
    return any;
}

bool isPlayingOut(const Situation& now, Side side) {
    const auto leftLast = [&](UnitId id) { return now.side(id) == side && now.unit(id).deeds.lastToLeave; };
    return std::ranges::any_of(now.unitIds(), leftLast) && !now.traysOf(side).empty();
}

void endIfWipedOut(Play& play) {
    if (!isPlayingOut(play, Side::Red) && !isPlayingOut(play, Side::Blue)) {
        endGo(play);
    }
}

void endGo(Play& play) {
    const PerSide<bool> spent{isSpent(play, Side::Red), isSpent(play, Side::Blue)};
    if (play.state().result || (!spent.red && !spent.blue)) {
        return;
    }
    if (spent.red && spent.blue) {
        finish(play, Ending::BothWipedOut, std::nullopt);
    } else {
        finish(play, Ending::WipedOut, spent.red ? Side::Red : Side::Blue);
    }
}

void endTurn(Play& play, PerSide<bool> conceding) {
    endGo(play);
    if (play.state().result) {
        return;
    }
    passObjectives(play, true);
    const std::optional<UncertainEnd>& uncertain = play.scenario().uncertainEnd;
    const PerSide<bool> done{conceding.red || isBroken(play, Side::Red), conceding.blue || isBroken(play, Side::Blue)};
    if (done.red && done.blue) {
        finish(play, conceding.red && conceding.blue ? Ending::BothWipedOut : Ending::BrokeOnPoints, std::nullopt);
    } else if (done.red || done.blue) {
        const Side loser = done.red ? Side::Red : Side::Blue;
        finish(play, conceding[loser] ? Ending::Conceded : Ending::Broke, loser);
    } else if (play.state().turn < play.scenario().turns) {
        play.schedule({{Step::BeginTurn}});
    } else if (uncertain && play.state().turn < uncertain->latest) {
        play.schedule({{Step::RollLastTurn}});
    } else {
        finish(play, Ending::LastTurn, std::nullopt);
    }
}

void lastTurnRolled(Play& play, const Dice& dice) {
    const Faces endsOn = play.scenario().uncertainEnd.value_or(UncertainEnd{}).endsOn;
    const int count = endsOn.countIn(dice);
    play.report({.what = Happening::LastTurnRolled, .rule = "V1", .count = count, .dice = dice, .successes = endsOn});
    if (count > 0) {
        finish(play, Ending::LastTurn, std::nullopt);
    } else {
        play.schedule({{Step::BeginTurn}});
    }
}

void finish(Play& play, Ending ending, std::optional<Side> loser) {
    if (play.state().closing) {
        return;
    }
    Result result{ending};
    const bool gaveUp = loser && ending == Ending::Resigned && play.scenario().sides[*loser].withdrawsBy;
    if (loser && !gaveUp && usedAnExit(play, *loser)) {
        result.ending = ending == Ending::Broke ? Ending::BrokeOnPoints : Ending::LeftTheTable;
    } else if (loser) {
        result.winner = enemyOf(*loser);
    }
    if (play.corrected(Correction::LastObjectives)) {
        passObjectives(play, false);
    }
    play.edit().closing = result;
    if (play.state().plot.empty() || ending == Ending::Resigned) {
        countPoints(play);
    } else {
        play.edit().result = result;
    }
}

void countPoints(Play& play) {
    Result result = std::exchange(play.edit().closing, std::nullopt).value_or(Result{});
    forEachFinalObjective(play, [&](Side holder, const Objective& objective) {
        award(play, holder, objective.points, objective.name, {.rule = "V2"});
    });
    if (const PerSide<int> points = play.state().points; !result.winner && points.red != points.blue) {
        result.winner = points.red > points.blue ? Side::Red : Side::Blue;
    }
    play.edit().result = result;
    play.report(endingEvent(result));
}

void winByEvent(Play& play, const Result& result) {
    play.edit().closing.reset();
    play.edit().result = result;
    play.report(endingEvent(result));
}

Event endingEvent(const Result& result) {
    const bool broke = result.ending == Ending::Broke || result.ending == Ending::BrokeOnPoints;
    const char* otherwise = result.ending == Ending::Conceded ? "D16" : "V1";
    otherwise = result.ending == Ending::Mission ? "E1" : otherwise;
    return {.what = Happening::GameOver,
            .rule = broke ? "V5" : otherwise,
            .side = result.winner,
            .subject = std::string(idOf(result.ending)),
            .plotEvent = result.event};
}

} // namespace sandtable
