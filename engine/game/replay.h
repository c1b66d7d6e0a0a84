#pragma once

#include "game/view.h"

#include <functional>

namespace sandtable {

/// A game as a row of moments, from its start to where it stands. A moment is when something has just happened.
class Replay {
public:
    /// Plays the game's inputs again, by the same rules. With a `witness`, it has no moment that the side saw nothing
    /// of.
    explicit Replay(const Game& game, std::optional<Side> witness = std::nullopt);
    /// The same, with no copy made of the game, which must not change.
    explicit Replay(std::shared_ptr<const Game> game, std::optional<Side> witness = std::nullopt);

    const Game& game() const { return *m_game; }
    const std::shared_ptr<const Game>& sharedGame() const { return m_game; }
    int last() const { return static_cast<int>(m_moments.size()) - 1; }
    State positionAt(int moment) const;
    /// How many of the game's inputs had been given by then.
    std::size_t inputsBy(int moment) const { return m_moments.at(moment).inputs; }
    /// The same, but kept for as long as the replay is.
    const State& stateAt(int moment) const;
    /// With a side, as it knew it then.
    View viewAt(int moment, std::optional<Side> side) const;
    /// What happened after moment `from`, up to moment `to`. With `from` at -1, since the game began.
    Events eventsBetween(int from, int to, std::optional<Side> side) const;
    /// For each turn, counting the setting up as turn 0, the moment at which it was over; the last for the turn in
    /// hand.
    std::vector<int> turnEnds() const;
    /// The first moment by which the game's event of this number had happened.
    int momentOf(std::size_t event) const;
    /// The last moment by which no more than so many inputs had been given.
    int momentBy(std::size_t inputs) const;
    /// A new game that has gone as this one did so far, and will have other dice.
    Game branchAt(int moment, std::uint64_t seed) const { return branchAfter(inputsBy(moment), seed); }
    Game branchAfter(std::size_t inputs, std::uint64_t seed) const;

private:
    struct Moment {
        std::size_t inputs = 0;
        std::size_t events = 0;
        int turn = 0;
        bool over = false;
    };
    struct AskedFor;

    std::shared_ptr<const Game> m_game;
    std::vector<Moment> m_moments;
    /// The states of only some moments, since all would fill the memory. The others are played on from these.
    std::map<int, State> m_milestones;
    std::shared_ptr<AskedFor> m_askedFor;
};

/// Plays the game again, and shows `visit` the state before each input, with that input's place.
void forEachInput(const Game& game, const std::function<void(const State&, std::size_t)>& visit);

/// The strength of the side's units that are neither destroyed nor left out of its army.
int strengthOf(const Situation& now, Side side);

} // namespace sandtable
