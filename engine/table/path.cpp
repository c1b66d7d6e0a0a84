#include "table/path.h"

#include "core/speech.h"
#include "core/words.h"

#include <tuple>
#include <utility>

namespace sandtable {

namespace {
/// How far inside new terrain a move ends. M6 allows up to 0.05".
constexpr double stopDepth = 0.02;

/// A recorded path ends at its stop, and must end at the very same point when it is followed again.
double stopIn(const Stretch& stretch, double legLength) {
    const double depth = stretch.to - stretch.from;
    if (within(legLength, stretch.to)) {
        return within(depth, stopDepth) ? legLength : stretch.from + stopDepth;
    }
    return stretch.from + std::min(stopDepth, depth / 2);
}

/// Shortens the leg to the table's edge or the first enemy in the way.
void cutAtObstacles(const Table& table, const Mover& mover, Segment line, Leg& leg) {
    double share = 1;
    if (const Box bounds = table.bounds().grown(tolerance); !bounds.contains(line.to)) {
        share = clip(line, bounds).value_or(std::pair(0.0, 0.0)).second;
        leg.end = Leg::End::TableEdge;
    }
    for (const Bystander& other : mover.others) {
        if (!other.enemy) {
            continue;
        }
        if (const auto approach = firstApproach(other.tray, line, mover.clearance()); approach && *approach < share) {
            share = *approach;
            leg.end = Leg::End::Enemy;
            leg.enemy = &other;
        }
    }
    leg.reached = leg.end == Leg::End::Arrived ? line.to : line.at(share);
    leg.length = distance(line.from, leg.reached);
}

Leg walkAlong(const Table& table, const Mover& mover, Going going, Segment line, std::optional<double> spent) {
    Leg leg;
    leg.going = going;
    cutAtObstacles(table, mover, line, leg);
    const auto endAt = [&](Leg::End end, double travelled) {
        if (travelled < leg.length) {
            leg.reached = line.from + normalised(line.to - line.from) * travelled;
            leg.length = travelled;
        }
        leg.end = end;
        return true;
    };
    table.anyStretch({line.from, leg.reached}, [&](const Stretch& stretch) {
        const double justShort = std::max(0.0, stretch.from - outlineGrowth);
        if (!table.admits(mover.goesAs, stretch.ground)) {
            leg.ground = stretch.ground;
            return endAt(Leg::End::Forbidden, justShort);
        }
        Going next = leg.going;
        const Going::Entry entry = next.enter(mover, stretch.ground);
        const double left = spent ? mover.limit(next.whollyOnRoad()) - *spent - leg.cost - entry.toll
                                  : std::numeric_limits<double>::infinity();
        if (left <= 0) {
            return endAt(Leg::End::Spent, justShort);
        }
        const double wanted = entry.stop == noTerrain ? stretch.to : stopIn(stretch, leg.length);
        const bool affordable = within((wanted - stretch.from) * entry.perInch, left);
        const double to = affordable ? wanted : stretch.from + left / entry.perInch;
        leg.going = next;
        leg.cost += entry.toll + (to - stretch.from) * entry.perInch;
        if (entry.stop != noTerrain) {
            leg.stopBegins = stretch.from;
            leg.stoppedBy = entry.stop;
            return endAt(Leg::End::Stopped, to);
        }
        return !affordable && endAt(Leg::End::Spent, to);
    });
    return leg;
}

/// D6: whether the move began with its tray against the patch, at the part of it where `entry` is.
bool setOffAgainst(const Table& table, const Mover& mover, int patch, Point entry) {
    const double away = distance(mover.tray.centre, entry);
    return within(away, mover.tray.depth / 2 + touchingGap) ||
           (within(away, mover.tray.longerSide() + touchingGap) &&
            std::ranges::count(table.outlinesTouchedBy(mover.tray), patch) > 0);
}

/// How far along the line the middle of the tray's front meets a type that stops it, and which type that is.
std::optional<std::pair<double, TerrainId>> firstTouch(const Table& table, const Mover& mover, Segment line) {
    const Point ahead = normalised(line.to - line.from);
    const double front = mover.tray.depth / 2;
    const auto typeOf = [](const Ground& ground) { return ground.road ? noTerrain : ground.offRoadType(); };
    // A road may turn between two lengths of wire.
    const double beyond = table.groundAt(line.to).road ? 0 : front + outlineGrowth;
    TerrainId before = typeOf(table.groundAt(line.from));
    std::optional<std::pair<double, TerrainId>> touch;
    table.anyStretch({line.from, line.to + ahead * beyond}, [&](const Stretch& stretch) {
        const TerrainId type = typeOf(stretch.ground);
        if (std::exchange(before, type) != type && std::ranges::count(mover.stopsOnTouching, type) > 0 &&
            !setOffAgainst(table, mover, stretch.ground.patch, line.from + ahead * stretch.from)) {
            touch = {std::max(0.0, stretch.from - front), type};
        }
        return touch.has_value();
    });
    return touch;
}
} // namespace

Going::Going(const Ground& start)
    : m_type(start.road ? noTerrain : start.offRoadType()), m_whollyOnRoad(start.road), m_minefield(start.minefield) {}

Leg walk(const Table& table, const Mover& mover, Going going, Segment line, std::optional<double> spent) {
    const auto touch = mover.stopsOnTouching.empty() ? std::nullopt : firstTouch(table, mover, line);
    // A recorded path ends at its stop, and must end at the very same point when it is followed again.
    if (touch && touch->first < length(line) - outlineGrowth) {
        line.to = line.from + normalised(line.to - line.from) * touch->first;
    }
    Leg leg = walkAlong(table, mover, going, line, spent);
    if (touch && leg.end == Leg::End::Arrived) {
        leg.end = Leg::End::Stopped;
        std::tie(leg.stopBegins, leg.stoppedBy) = *touch;
    }
    return leg;
}

Verdict checkEnd(const Table& table, const Mover& mover, const Leg& leg) {
    switch (leg.end) {
    case Leg::End::Forbidden:
        return refuseGround(table, mover, leg.ground);
    case Leg::End::Enemy:
        return refuse("T10", say("{} cannot pass through or so close to {}", mover.name, leg.enemy->name));
    case Leg::End::TableEdge:
        return refuse("T10", say("{} would go off the table", mover.name));
    default:
        return {};
    }
}

Move standingStill(const Table& table, const Mover& mover) {
    const Going going(table.groundAt(mover.tray.centre));
    return {.path = {mover.tray.centre},
            .facing = mover.tray.facing(),
            .limit = mover.limit(going.whollyOnRoad()),
            .going = going};
}

Checked<Move> withinLimit(const Mover& mover, Move move, Lengths lengths) {
    move.length = length(move.path);
    move.limit = mover.limit(move.going.whollyOnRoad());
    if (within(move.cost, move.limit)) {
        return move;
    }
    const std::string cost = lengths.against(move.cost, move.limit);
    std::string message = say("The path {}, and {} may move {}",
                              within(move.cost, move.length) ? said("is ") + cost + said(" long")
                                                             : said("costs ") + cost + said(" over that ground"),
                              mover.name, lengths.limit(move.limit));
    if (move.limit < mover.roadMove) {
        message += say(" ({} if it keeps to a road)", lengths.limit(mover.roadMove));
    }
    return refuse(std::string(mover.limitRule), message);
}

Checked<Move> followLegs(const Table& table, const Mover& mover, const Path& legs) {
    Move move = standingStill(table, mover);
    for (const Point to : legs) {
        const Point from = move.path.back();
        if (within(distance(from, to), 0)) {
            continue;
        }
        // An edge at the very limit of the move can still be entered, less deeply than usual.
        Leg leg = walk(table, mover, move.going, {from, to}, move.cost);
        if (leg.end == Leg::End::Spent) {
            leg = walk(table, mover, move.going, {from, to});
        }
        if (const Verdict verdict = checkEnd(table, mover, leg); !verdict) {
            return refusalOf(verdict);
        }
        move.path.push_back(leg.reached);
        move.facing = facingOf(to - from);
        move.cost += leg.cost;
        move.going = leg.going;
        move.stoppedBy = leg.stoppedBy;
        if (leg.end == Leg::End::Stopped) {
            break;
        }
    }
    return withinLimit(mover, move, {});
}

} // namespace sandtable
