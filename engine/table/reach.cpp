#include "table/reach.h"

#include <queue>

namespace sandtable {

Reach::Reach(const Table& table, const Mover& mover) : Reach(table, mover, *followLegs(table, mover, {})) {}

Reach::Reach(const Table& table, Mover mover, Move soFar)
    : m_table(&table), m_mover(std::move(mover)), m_soFar(std::move(soFar)) {
    if (m_soFar.stoppedBy == noTerrain) {
        explore();
    }
}

std::vector<Corner> Reach::cornersInRange() const {
    const auto inRange = [this](const Corner& corner) {
        return distance(corner.at, m_soFar.path.back()) < m_soFar.limit - m_soFar.length;
    };
    std::vector<Corner> corners;
    for (const Bystander& other : m_mover.others) {
        if (other.enemy) {
            addCorners(other.tray, m_mover.clearance(), corners);
        }
    }
    std::erase_if(corners, std::not_fn(inRange));
    std::ranges::copy_if(m_table->corners(), std::back_inserter(corners), inRange);
    return corners;
}

void Reach::explore() {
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
            const double spent = from.spent + distance(from.corner.at, to.at);
            if (spent >= std::min(m_mover.limit(byRoad), best[slotOf(i, byRoad)].spent - tolerance) ||
                !to.skimmedFrom(from.corner.at) || !from.corner.skimmedFrom(to.at)) {
                continue;
            }
            const Leg leg = walk(*m_table, m_mover, from.going, {from.corner.at, to.at});
            const int slot = slotOf(i, leg.going.whollyOnRoad());
            if (leg.end == Leg::End::Arrived &&
                spent < std::min(m_mover.limit(leg.going.whollyOnRoad()), best[slot].spent)) {
                best[slot] = {to, spent, leg.going, static_cast<int>(m_bends.size()) - 1};
                open.emplace(spent, slot);
            }
        }
    };

    settle({{m_soFar.path.back(), {}, {}}, m_soFar.length, m_soFar.going, -1});
    while (!open.empty()) {
        const auto [spent, slot] = open.top();
        open.pop();
        if (spent == best[slot].spent) {
            settle(Bend(best[slot]));
        }
    }
}

std::optional<Path> Reach::legsTo(Point goal) const {
    std::vector<std::pair<double, int>> ways;
    for (int i = 0; i < std::ssize(m_bends); ++i) {
        const Bend& bend = m_bends[i];
        const double total = bend.spent + distance(bend.corner.at, goal);
        if (within(total, m_mover.limit(bend.going.whollyOnRoad())) && bend.corner.skimmedFrom(goal)) {
            ways.emplace_back(total, i);
        }
    }
    std::ranges::sort(ways);

    for (const auto& [total, last] : ways) {
        const Leg leg = walk(*m_table, m_mover, m_bends[last].going, {m_bends[last].corner.at, goal});
        const bool arrives = leg.end == Leg::End::Arrived || (leg.end == Leg::End::Stopped && leg.reached == goal);
        if (arrives && within(total, m_mover.limit(leg.going.whollyOnRoad()))) {
            Path back{goal};
            for (int i = last; i > 0; i = m_bends[i].previous) {
                back.push_back(m_bends[i].corner.at);
            }
            Path legs = m_soFar.legs();
            legs.insert(legs.end(), back.rbegin(), back.rend());
            return legs;
        }
    }
    return std::nullopt;
}

std::optional<Move> Reach::moveTo(Point goal, std::optional<double> facing) const {
    const std::optional<Path> legs = legsTo(goal);
    if (!legs) {
        return std::nullopt;
    }
    Checked<Move> move = followLegs(*m_table, m_mover, *legs);
    if (!move) {
        return std::nullopt;
    }
    const auto fits = [&](double turned) {
        move->facing = wrappedFacing(turned);
        return canStand(*m_table, m_mover, m_mover.tray.movedTo(goal).turnedTo(move->facing));
    };
    const bool fitted = facing ? fits(*facing) : fits(move->facing) || fits(m_mover.tray.facing());
    return fitted ? std::optional(*move) : std::nullopt;
}

} // namespace sandtable
