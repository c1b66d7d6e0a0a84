#pragma once

#include "ai/player.h"

#include <map>

namespace sandtable::ai {

/// Two plain ways of playing, to measure the opponents by. Both always take their best shot, from where they stand or
/// else after moving or turning, and both react whenever they can.
///
/// `rush` heads for the nearest objective that its side does not hold, or the nearest enemy if that is nearer, and
/// overruns or charges when the odds are with it. `hold` goes to the nearest objective or, with none, the nearest
/// cover, and stays there, giving ground only to save itself.
class ScriptedPlayer final : public Player {
public:
    /// By the tactics for whatever rules it is shown.
    explicit ScriptedPlayer(PlayerKind kind) : m_rushes(kind == PlayerKind::Rush) {}
    ScriptedPlayer(PlayerKind kind, const Tactics& tactics) : m_rushes(kind == PlayerKind::Rush), m_tactics(&tactics) {}

    Choice decide(const View& view) override;

    // The parts of the script, for `Tactics::scriptedCommand`.
    bool rushes() const { return m_rushes; }
    /// The attack that should cost the enemy the greatest share of a unit. One that is `prospective` lacks only its
    /// order.
    std::optional<Command> attack(const View& view, UnitId unit, bool prospective) const;
    /// None once the unit has arrived.
    std::optional<Point> goalOf(const View& view, UnitId unit);
    /// The move with its path, if the rules would take it.
    static std::optional<Command> routed(const View& view, const Command& move);

private:
    std::optional<Command> anyAttack(const View& view, const std::vector<UnitId>& units) const;
    std::optional<Command> anyAdvance(const View& view, const std::vector<UnitId>& units);
    std::optional<Command> anyDismount(const View& view, const std::vector<UnitId>& units);
    std::optional<Command> anyCommand(const View& view, const std::vector<UnitId>& units);
    std::optional<Command> anyOrder(const View& view, const std::vector<UnitId>& units);

    bool m_rushes;
    const Tactics* m_tactics = nullptr;
    /// Where each unit of `hold` is to stand.
    std::map<UnitId, std::optional<Point>> m_stations;
    /// The units that have been found to have no move in this turn.
    std::vector<UnitId> m_stuck;
    /// By unit, in a large battle: it has no more to do in this turn.
    std::vector<bool> m_finished;
    int m_turn = -1;
};

} // namespace sandtable::ai
