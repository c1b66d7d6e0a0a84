#pragma once

#include "ai/player.h"

#include <map>

namespace sandtable::ai {

/// Two plain ways of playing, to measure the opponents by. Both always take their best shot, from where they stand or
/// else after moving, and both react whenever they can.
///
/// `rush` heads for the nearest objective that its side does not hold, or the nearest enemy if that is nearer, and
/// overruns or charges when the odds are with it. `hold` goes to the nearest objective or, with none, the nearest
/// cover, and stays there.
class Yardstick final : public Player {
public:
    explicit Yardstick(PlayerKind kind) : m_rushes(kind == PlayerKind::Rush) {}

    Choice decide(const View& view) override;

private:
    std::optional<Command> attack(const View& view, UnitId unit, bool prospective) const;
    std::optional<Command> advance(const View& view, UnitId unit);
    std::optional<Point> goalOf(const View& view, UnitId unit);
    Command playCard(const View& view);
    Command giveOrders(const View& view);

    bool m_rushes;
    /// Where each unit of `hold` is to stand.
    std::map<UnitId, std::optional<Point>> m_stations;
    /// The units that have been found to have no move in this turn.
    std::vector<UnitId> m_stuck;
    int m_turn = -1;
};

} // namespace sandtable::ai
