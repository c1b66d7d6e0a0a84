#pragma once

#include "game/game.h"

namespace sandtable {

/// A game as one side knows it (T11). Players, human or not, are given this and never the game. It is a snapshot, so
/// another thread may keep it.
class View {
public:
    /// They are told in the replay of a finished game.
    enum class Secrets : std::uint8_t { Kept, Told };

    /// With no side, or no fog, or once the game is over, it shows every unit. Secret events are kept as in
    /// model/secrets.h, with or without fog.
    View(const Game& game, std::optional<Side> side) : View(game.sharedRules(), game.state(), side) {}
    View(std::shared_ptr<const Rules> rules, const State& state, std::optional<Side> side,
         Secrets secrets = Secrets::Kept);

    const Rules& rules() const { return *m_rules; }
    const std::shared_ptr<const Rules>& sharedRules() const { return m_rules; }
    const Scenario& scenario() const { return m_rules->scenario(); }
    const State& state() const { return m_state; }
    Situation situation() const { return m_rules->situation(m_state); }
    const Pending& pending() const { return m_state.pending; }
    /// The side whose knowledge it is limited to, if it is limited.
    std::optional<Side> side() const { return m_side; }
    /// The side whose secrets it has, if any.
    std::optional<Side> reader() const { return m_reader; }

private:
    std::shared_ptr<const Rules> m_rules;
    std::optional<Side> m_side;
    std::optional<Side> m_reader;
    State m_state;
};

/// The side, unless the state hides nothing from it.
std::optional<Side> viewerOf(const State& state, std::optional<Side> side);

/// Whose knowledge a game is shown with when nobody has said: a lone person's, whoever is to decide, or while dice are
/// awaited the side that was last shown.
Side sideInView(const Game& game);

/// One of a game's events, as a `View` of the same side would know it now.
std::optional<Event> toldTo(std::optional<Side> side, const Situation& now, const Event& event);
/// The events from `first` on, as a `View` of the same side would know them.
Events eventsSeen(const Game& game, std::optional<Side> side, std::size_t first = 0);

} // namespace sandtable
