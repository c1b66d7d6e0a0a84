#pragma once

#include "ai/player.h"

#include <functional>
#include <map>

/// Whole games between computer players.
namespace sandtable::ai {

/// The computer players of one game.
class Players {
public:
    /// The factory must outlive them.
    Players(const PlayerFactory& factory, const Seats& seats, std::uint64_t seed,
            const Temperaments& temperaments = {});
    explicit Players(PerSide<std::unique_ptr<Player>> players) : m_players(std::move(players)) {}

    /// For a game that has already begun: see `recallGame`.
    void recall(const Game& game);
    /// Plays on through seeded dice and these players' decisions. Throws `std::logic_error` if the rules refuse one.
    void playOn(Game& game);
    /// The same for one decision, and the dice before it. False if there was none for these players to make.
    bool playOne(Game& game);
    /// The most time that either player has spent on one turn.
    double slowestTurnSeconds() const { return m_slowest; }

private:
    PerSide<std::unique_ptr<Player>> m_players;
    int m_turn = 0;
    PerSide<double> m_thought;
    double m_slowest = 0;
};

struct MatchOptions {
    PerSide<PlayerKind> players{PlayerKind::Normal, PlayerKind::Normal};
    int games = 0;
    std::uint64_t seed = 0;
    /// Zero for one a core.
    int threads = 0;
    /// Whether to keep a note of each game.
    bool notesGames = false;
    Temperaments temperaments;

    ComputerPlayer player(Side side) const { return {players[side], temperaments[side]}; }
};

/// What many games came to. Every figure but the times is a whole-number sum, so it cannot depend on the threads.
struct MatchResult {
    struct UnitTally {
        std::int64_t present = 0;
        std::int64_t destroyed = 0;
        std::int64_t strengthLost = 0;
        /// Enemy units that it destroyed, and strength that it took.
        std::int64_t kills = 0;
        std::int64_t strengthTaken = 0;

        friend bool operator==(const UnitTally&, const UnitTally&) = default;
    };

    /// One way for a game to end.
    struct Outcome {
        enum class Way : std::uint8_t { Event, ChanceCard, Points, WipeOut, Broke, Conceded };

        std::optional<Side> winner;
        Way way = Way::Points;
        /// For a win by one of the scenario's events, which.
        int event = 0;

        friend auto operator<=>(const Outcome&, const Outcome&) = default;
    };

    struct EventTally {
        /// The games in which it fired, how often it did in all, and the sum of the turns in which it first did.
        std::int64_t games = 0;
        std::int64_t times = 0;
        std::int64_t firstTurns = 0;

        friend bool operator==(const EventTally&, const EventTally&) = default;
    };

    struct GameNote {
        std::uint64_t seed = 0;
        std::optional<Side> winner;
        int turns = 0;
        /// Where each side's units were destroyed.
        PerSide<Path> fallen;
    };

    int games = 0;
    PerSide<int> wins;
    std::int64_t turns = 0;
    std::vector<UnitTally> units;
    /// For each objective, the games at whose end each side held it.
    std::vector<PerSide<int>> held;
    /// In the order of the games, if they were asked for. A game that was not played has no turns.
    std::vector<GameNote> notes;
    double seconds = 0;
    /// Of which, studying the ground before the first game.
    double preparationSeconds = 0;
    double slowestTurnSeconds = 0;
    /// Games that ended with a side that had nothing left to fight with, and not with one that gave up.
    int wipeOuts = 0;
    /// Games that were won by the side that had the first go, or the first card.
    int firstMoverWins = 0;
    /// How many games ended in each way.
    std::map<Outcome, int> outcomes;
    /// For each of the scenario's events.
    std::vector<EventTally> events;

    int draws() const { return games - wins.red - wins.blue; }
    void add(const Game& finished);
    /// Adds more games of the same battle, without their notes.
    MatchResult& operator+=(const MatchResult& more);
};

/// The seed of one game of a match, for playing it again.
std::uint64_t seedOfGame(std::uint64_t matchSeed, int game);
Game gameOfMatch(Game start, std::uint64_t matchSeed, int game);

/// Plays the games on from `start`. `onProgress` is given the number finished, by one thread at a time, and stops the
/// match by returning false.
MatchResult playMatch(const Game& start, const MatchOptions& options, const std::function<bool(int)>& onProgress = {});

/// Wilson's 95% interval for a share.
std::pair<double, double> confidenceInterval(int successes, int trials);

} // namespace sandtable::ai
