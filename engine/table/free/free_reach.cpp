#include "table/free/free_reach.h"

#include <functional>
#include <queue>

namespace sandtable {

FreeReach::FreeReach(const Table& table, Mover who, Move pinned)
    : Reach(std::move(who), std::move(pinned)), m_table(&table) {
    if (soFar().stoppedBy == noTerrain) {
        explore();
    }
}

std::vector<Corner> FreeReach::cornersInRange() const {
    const auto inRange = [this](const Corner& corner) {
        return distance(corner.at, soFar().path.back()) < soFar().limit - soFar().cost;
    };
    std::vector<Corner> corners;
    for (const Bystander& other : mover().others) {
        const double cornersWithin = other.tray.frontage + other.tray.depth + 2 * mover().clearance();
        if (other.enemy && distance(other.tray.centre, soFar().path.back()) < soFar().limit + cornersWithin) {
            addCorners(other.tray, mover().clearance(), corners);
        }
    }
    std::erase_if(corners, std::not_fn(inRange));
    std::ranges::copy_if(m_table->corners(), std::back_inserter(corners), inRange);
    return corners;
}

void FreeReach::explore() {
    const std::vector<Corner> corners = cornersInRange();
    // Dijkstra's search. Each corner is kept twice: a longer way that stays on the road may still lead farther.
    const auto slotOf = [](int corner, bool byRoad) { return 2 * corner + (byRoad ? 1 : 0); };
    std::vector<Bend> best(2 * corners.size(), Bend{{}, std::numeric_limits<double>::infinity(), {}, -1});
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> open;

    const auto settle = [&](const Bend& from) {
        m_bends.push_back(from);
        const bool byRoad = from.going.whollyOnRoad();
        for (int i = 0; i < std::ssize(corners); ++i) {
            const Corner& to = corners[i];
            const double least = from.spent + distance(from.corner.at, to.at);
            if (least >= std::min(mover().limit(byRoad), best[slotOf(i, byRoad)].spent - tolerance) ||
                !to.skimmedFrom(from.corner.at) || !from.corner.skimmedFrom(to.at)) {
                continue;
            }
            const Leg leg = walk(*m_table, mover(), from.going, {from.corner.at, to.at});
            const double spent = from.spent + leg.cost;
            const int slot = slotOf(i, leg.going.whollyOnRoad());
            if (leg.end == Leg::End::Arrived &&
                spent < std::min(mover().limit(leg.going.whollyOnRoad()), best[slot].spent)) {
                best[slot] = {to, spent, leg.going, static_cast<int>(m_bends.size()) - 1};
                open.emplace(spent, slot);
            }
        }
    };

    settle({{soFar().path.back(), {}, {}}, soFar().cost, soFar().going, -1});
    while (!open.empty()) {
        const auto [spent, slot] = open.top();
        open.pop();
        if (spent == best[slot].spent) {
            settle(Bend(best[slot]));
        }
    }
}

std::optional<Path> FreeReach::legsTo(Point goal) const {
    std::vector<std::pair<double, int>> ways;
    for (int i = 0; i < std::ssize(m_bends); ++i) {
        const Bend& bend = m_bends[i];
        const double total = bend.spent + distance(bend.corner.at, goal);
        if (within(total, mover().limit(bend.going.whollyOnRoad())) && bend.corner.skimmedFrom(goal)) {
            ways.emplace_back(total, i);
        }
    }
    std::ranges::sort(ways);

    int last = -1;
    double cheapest = std::numeric_limits<double>::infinity();
    for (const auto& [least, way] : ways) {
        if (within(cheapest, least)) {
            break;
        }
        const Bend& bend = m_bends[way];
        const Leg leg = walk(*m_table, mover(), bend.going, {bend.corner.at, goal}, bend.spent);
        const bool arrives = leg.end == Leg::End::Arrived || (leg.end == Leg::End::Stopped && leg.reached == goal);
        if (arrives && bend.spent + leg.cost < cheapest) {
            cheapest = bend.spent + leg.cost;
            last = way;
        }
    }
    if (last < 0) {
        return std::nullopt;
    }
    Path back{goal};
    for (int i = last; i > 0; i = m_bends[i].previous) {
        back.push_back(m_bends[i].corner.at);
    }
    Path legs = soFar().legs();
    legs.insert(legs.end(), back.rbegin(), back.rend());
    return legs;
}

Leg FreeReach::rayFrom(const Bend& bend, double facing) const {
    const double most = mover().limit(bend.going.whollyOnRoad()) - bend.spent;
    return walk(*m_table, mover(), bend.going, {bend.corner.at, bend.corner.at + directionOf(facing) * most},
                bend.spent);
}

std::vector<Point> FreeReach::someEnds() const {
    constexpr int directions = 24;
    const double apart = std::max(1.0, mover().move / 6);
    std::vector<Point> ends;
    for (const Bend& bend : m_bends) {
        for (int i = 0; i < directions; ++i) {
            const Point end = rayFrom(bend, 360.0 * i / directions).reached;
            if (std::ranges::none_of(ends, [&](Point known) { return distance(known, end) < apart; }) &&
                canStand(*m_table, mover(), mover().tray.movedTo(end))) {
                ends.push_back(end);
            }
        }
    }
    return ends;
}

std::optional<Move> FreeReach::moveTo(Point goal, std::optional<double> facing) const {
    const std::optional<Path> legs = legsTo(goal);
    return legs ? moveBy(*legs, facing) : std::nullopt;
}

std::optional<Move> FreeReach::moveBy(const Path& legs, std::optional<double> facing) const {
    const Point goal = legs.back();
    Checked<Move> move = followLegs(*m_table, mover(), legs);
    if (!move) {
        return std::nullopt;
    }
    const auto fits = [&](double turned) {
        move->facing = wrappedFacing(turned);
        return canStand(*m_table, mover(), mover().tray.movedTo(goal).turnedTo(move->facing));
    };
    const bool fitted = facing ? fits(*facing) : fits(move->facing) || fits(mover().tray.facing());
    return fitted ? std::optional(*move) : std::nullopt;
}

} // namespace sandtable
