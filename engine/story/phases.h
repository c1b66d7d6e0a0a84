#pragma once

#include "story/incidents.h"

namespace sandtable::story {

/// Incidents in one part of the table, by their numbers and in order.
struct Strand {
    /// The objective that is nearest to most of them, if the battle has any.
    int objective = -1;
    std::vector<std::size_t> incidents;
};

/// A run of turns that is told as one.
struct Phase {
    /// What it is mostly about.
    enum class Theme : std::uint8_t {
        /// Nobody moved or fired.
        Stillness,
        /// Moves, and no unit destroyed, driven back or in a melee.
        Approach,
        /// The `objective` changed hands more than once.
        Seesaw,
        /// The `side` took the `objective` from its enemy, and still had it at the end.
        Capture,
        /// Units of the `side` left by an exit.
        Escape,
        /// The `side` lost two units or more, and at least three times as many as its enemy.
        Rout,
        /// At least two melees or charges.
        CloseQuarters,
        /// Most of the fighting was round the `objective`.
        Struggle,
        /// Each side lost a unit.
        Exchange,
        Other
    };

    int firstTurn = 0;
    int lastTurn = 0;
    Theme theme = Theme::Other;
    Side side = Side::Red;
    /// For any theme, the objective that most of the fighting was round, if there is one.
    int objective = -1;
    /// What is worth telling.
    std::vector<Strand> strands;
    /// Every unit that was destroyed in it, and those of them whose end is in no strand.
    PerSide<std::vector<UnitId>> lost;
    PerSide<std::vector<UnitId>> untold;
    /// At its end: the armed units that each side had on the table or to come, and the score.
    PerSide<int> fighting;
    PerSide<int> points;
    PerSide<int> shots;
    /// Nobody lost anything in a fight.
    bool harmless = false;
    /// The unit that was shot at most, and how often.
    UnitId mostShotAt = noUnit;
    int timesShotAt = 0;
    /// How many turns at its end had no loss, capture, arrival or escape.
    int quietTurns = 0;

    /// The incidents of all its strands, in order.
    std::vector<std::size_t> told() const;
};

/// Fighting is round an objective if it is within so many inches of its edge.
inline constexpr double objectiveSurroundings = 8;
/// The nearest that the incident was round, or -1.
int objectiveRound(const Scenario& scenario, const Incident& incident);

/// Between them they have every turn of the record: the approach, if there was one, and up to four more.
std::vector<Phase> phasesOf(const Record& record, const Incidents& incidents);

} // namespace sandtable::story
