#include "table/free/free_reach.h"

#include "core/speech.h"
#include "table/free/router.h"

namespace sandtable {

namespace {
/// How far along the route `allowance` would take the unit, if nothing stopped it.
double paidFor(const Table& table, const Reach& reach, const Path& route, double allowance) {
    Going going = reach.soFar().going;
    double travelled = 0;
    const auto runsOut = [&](const Stretch& stretch) {
        const Going::Entry entry = going.enter(reach.mover(), stretch.ground);
        const double inches = std::clamp((allowance - entry.toll) / entry.perInch, 0.0, stretch.to - stretch.from);
        travelled += inches;
        allowance -= entry.toll + inches * entry.perInch;
        return within(allowance, 0);
    };
    for (std::size_t i = 1; i < route.size(); ++i) {
        if (table.anyStretch({route[i - 1], route[i]}, runsOut)) {
            break;
        }
    }
    return travelled;
}

/// Distances along a route at which to try ending the move, farthest first. The exact limits are among them.
std::vector<double> distancesToTry(const Table& table, const Reach& reach, const Path& route) {
    constexpr double step = 0.2;
    const double spent = reach.soFar().cost;
    // A move may cut the route's corners, and so get farther along it than its own length.
    const double allowance = 1.25 * (reach.soFar().limit - spent);
    // On a crowded table each try is slow, so there are none where bad going would have used the move up.
    const double farthest = table.routeGraph().places().empty() ? std::min(length(route), allowance)
                                                                : paidFor(table, reach, route, allowance);
    std::vector<double> distances{farthest, reach.mover().move - spent, reach.mover().roadMove - spent};
    for (int i = 0; i * step < farthest; ++i) {
        distances.push_back(i * step);
    }
    std::erase_if(distances, [&](double along) { return along < 0 || along > farthest; });
    std::ranges::sort(distances, std::greater());
    return distances;
}

/// The nearest point that is at least `margin` inside the table.
Point insideEdges(const Table& table, Point p, double margin) {
    const Point size = table.bounds().max;
    return table.bounds().grown(-std::min({margin, size.x / 2, size.y / 2})).clamp(p);
}

/// The goal or, if the unit may not enter there, the last place on the straight way to it that it may.
Point enterableShortOf(const Table& table, const Mover& mover, Segment line) {
    const Stretches stretches = table.stretches(line);
    if (table.admits(mover.goesAs, table.groundAt(line.to))) {
        return line.to;
    }
    const auto last = std::find_if(stretches.rbegin(), stretches.rend(),
                                   [&](const Stretch& each) { return table.admits(mover.goesAs, each.ground); });
    return last == stretches.rend() ? line.from
                                    : line.at(std::max((last->from + last->to) / 2, last->to - 0.02) / length(line));
}
} // namespace

std::optional<Move> FreeReach::moveBeside(const Path& route, double along, std::optional<double> facing) const {
    const Point onRoute = pointAlong(route, along);
    const std::optional<Path> legs = legsTo(onRoute);
    std::optional<Move> move = legs ? moveBy(*legs, facing) : std::nullopt;
    const double size = mover().tray.longerSide();
    if (move || !legs) {
        return move;
    }
    if (const Point inside = insideEdges(*m_table, onRoute, mover().tray.radius()); inside != onRoute) {
        move = moveTo(inside, facing);
    }
    // Near the goal, closing up to what stands there is better than going beside it.
    const Point aside =
        rightOf(normalised(onRoute - pointAlong(route, std::max(0.0, along - touchingGap)))) * (size + 0.01);
    for (const double side : {1, -1}) {
        if (!move && length(route) - along > 1.5 * size) {
            move = moveTo(onRoute + aside * side, facing);
        }
    }
    return move;
}

Checked<MoveToward> FreeReach::toward(Point goal, std::optional<double> facing) const {
    const Point from = soFar().path.back();
    const Point asked = insideEdges(*m_table, goal, mover().clearance());
    goal = enterableShortOf(*m_table, mover(), {from, asked});
    if (goal != asked && distance(from, goal) < touchingGap) {
        return refuseGround(*m_table, mover(), m_table->groundAt(asked));
    }
    if (std::optional<Move> move = moveTo(goal, facing)) {
        return MoveToward{*move, {}};
    }
    if (mover().move <= 0) {
        return refuse(std::string(mover().limitRule), say("{} has no move left", mover().name));
    }
    const std::optional<Path> route = findRoute(*m_table, mover(), from, goal);
    if (!route) {
        return refuseNoWay();
    }

    const auto moveAlong = [&](double along) { return moveBeside(*route, along, facing); };
    double tooFar = 0;
    for (double along : distancesToTry(*m_table, *this, *route)) {
        std::optional<Move> move = moveAlong(along);
        if (!move) {
            tooFar = along;
            continue;
        }
        // Close up to whatever is in the way: a terrain stop, another tray or the table's edge.
        while (tooFar - along > 0.002) {
            const double middle = (along + tooFar) / 2;
            if (std::optional<Move> farther = moveAlong(middle)) {
                move = farther;
                along = middle;
            } else {
                tooFar = middle;
            }
        }
        if (move->length > 0.005) {
            return MoveToward{*move, partOf(*route, along, length(*route))};
        }
        break;
    }
    // A clause that keeps it away from the enemy is a better reason than a lack of room.
    const Tray step = mover().tray.movedTo(pointAlong(*route, touchingGap));
    const bool keptOff = std::ranges::any_of(mover().others, [&](const Bystander& other) {
        return other.keepOff > 0 && within(gap(step, other.tray), other.keepOff);
    });
    return keptOff ? refusalOf(checkStanding(*m_table, mover(), step)) : refuseNoRoom();
}

} // namespace sandtable
