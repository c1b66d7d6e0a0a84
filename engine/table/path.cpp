#include "table/path.h"

#include "core/words.h"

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

Verdict checkEnd(const Table& table, const Mover& mover, const Leg& leg) {
    switch (leg.end) {
    case Leg::End::Forbidden:
        return refuseGround(table, mover, leg.ground);
    case Leg::End::Enemy:
        return refuse("T10", fmt::format("{} cannot pass through or so close to {}", mover.name, leg.enemy->name));
    case Leg::End::TableEdge:
        return refuse("T10", fmt::format("{} would go off the table", mover.name));
    default:
        return {};
    }
}

tl::unexpected<Refusal> refuseLength(const Mover& mover, const Move& move) {
    std::string message = fmt::format("The path is {} long, and {} may move {}",
                                      measuredAgainst(move.length, move.limit), mover.name, inches(move.limit));
    if (move.limit < mover.roadMove) {
        message += fmt::format(" ({} if it keeps to a road)", inches(mover.roadMove));
    }
    return refuse(std::string(mover.limitRule), message);
}
} // namespace

Going::Going(const Ground& start) : m_type(start.road ? noTerrain : start.offRoadType()), m_whollyOnRoad(start.road) {}

bool Going::stopsOn(const Ground& ground) {
    if (ground.road) {
        return false;
    }
    const TerrainId before = std::exchange(m_type, ground.offRoadType());
    m_whollyOnRoad = false;
    return m_type != openGround && m_type != before;
}

Leg walk(const Table& table, const Mover& mover, Going going, Segment line, Stops stops) {
    Leg leg;
    leg.going = going;
    cutAtObstacles(table, mover, line, leg);
    const auto endAt = [&](Leg::End end, double travelled, const Ground& ground) {
        if (travelled < leg.length) {
            leg.reached = line.from + normalised(line.to - line.from) * travelled;
            leg.length = travelled;
        }
        leg.end = end;
        leg.ground = ground;
    };
    for (const Stretch& stretch : table.stretches({line.from, leg.reached})) {
        if (!table.admits(mover.goesAs, stretch.ground)) {
            endAt(Leg::End::Forbidden, stretch.from, stretch.ground);
            break;
        }
        if (leg.going.stopsOn(stretch.ground) && stops == Stops::Apply) {
            leg.stopBegins = stretch.from;
            endAt(Leg::End::Stopped, stopIn(stretch, leg.length), stretch.ground);
            break;
        }
        if (leg.going.whollyOnRoad()) {
            leg.roadRun = stretch.to;
        }
    }
    return leg;
}

Checked<Move> followLegs(const Table& table, const Mover& mover, const Path& legs) {
    Move move;
    move.path = {mover.tray.centre};
    move.facing = mover.tray.facing();
    move.going = Going(table.groundAt(mover.tray.centre));
    for (const Point to : legs) {
        const Point from = move.path.back();
        if (within(distance(from, to), 0)) {
            continue;
        }
        Leg leg = walk(table, mover, move.going, {from, to});
        if (const Verdict verdict = checkEnd(table, mover, leg); !verdict) {
            return refusalOf(verdict);
        }
        // An edge at the very limit of the move can still be entered.
        if (const double left = mover.move - move.length;
            leg.end == Leg::End::Stopped && leg.stopBegins < left && !within(leg.length, left)) {
            leg.length = left;
            leg.reached = from + normalised(to - from) * left;
        }
        move.path.push_back(leg.reached);
        move.facing = facingOf(to - from);
        move.length += leg.length;
        move.going = leg.going;
        if (leg.end == Leg::End::Stopped) {
            move.stoppedBy = leg.ground.offRoadType();
            break;
        }
    }
    move.length = length(move.path);
    move.limit = mover.limit(move.going.whollyOnRoad());
    if (!within(move.length, move.limit)) {
        return refuseLength(mover, move);
    }
    return move;
}

Checked<Move> traceMove(const Table& table, const Mover& mover, const Path& legs, std::optional<double> facing) {
    Checked<Move> move = followLegs(table, mover, legs);
    if (!move) {
        return move;
    }
    move->facing = wrappedFacing(facing.value_or(move->facing));
    const Verdict standing = checkStanding(table, mover, mover.tray.movedTo(move->path.back()).turnedTo(move->facing));
    return standing ? move : refusalOf(standing);
}

} // namespace sandtable
