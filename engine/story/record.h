#pragma once

#include "game/account.h"

/// A game told as a story: first as facts, each of which can be checked against the record, and then in words.
namespace sandtable::story {

/// All that a story may be made from: the game as its reader knows it.
class Record {
public:
    /// The replay must outlive it. With a side, an unfinished game under fog is only what that side knows.
    explicit Record(const Replay& replay, std::optional<Side> viewer = std::nullopt);

    const Game& game() const { return m_replay.game(); }
    const Replay& replay() const { return m_replay; }
    const Rules& rules() const { return game().rules(); }
    const Scenario& scenario() const { return game().scenario(); }
    const Table& table() const { return rules().table(); }
    Side sideOf(UnitId id) const { return scenario().units[id].side; }
    /// The side whose knowledge it is limited to, if it is limited.
    std::optional<Side> viewer() const { return m_viewer; }
    /// False for a game that goes on from a saved position, of which nothing can be called the first.
    bool fromTheStart() const { return !game().checkpoint(); }

    const std::vector<Chapter>& chapters() const { return m_chapters; }
    int firstTurn() const { return m_firstTurn; }
    /// Before the first, if no turn has begun.
    int lastTurn() const { return m_firstTurn + static_cast<int>(m_chapters.size()) - 1; }
    const Events& eventsOf(int turn) const { return m_chapters.at(turn - m_firstTurn).events; }
    /// For any turn before the first, how things stood as the record begins.
    Situation after(int turn) const;
    Situation start() const { return after(m_firstTurn - 1); }
    Situation end() const { return after(lastTurn()); }
    /// How things stood once so many of the turn's events had happened.
    State stateAfter(int turn, std::size_t events) const;
    /// It is in the battle, as far as the reader knows.
    bool takesPart(UnitId id) const;

private:
    const Replay& m_replay;
    std::optional<Side> m_viewer;
    std::vector<Chapter> m_chapters;
    int m_firstTurn;
    State m_start;
    /// For each chapter, the number of its first event among the game's own.
    std::vector<std::size_t> m_firstEvents;
};

} // namespace sandtable::story
