#pragma once

#include "game/earnings.h"
#include "story/incidents.h"

namespace sandtable::story {

/// What became of one side, as far as the reader knows.
struct Fortunes {
    /// All that took part or were due to.
    std::vector<UnitId> units;
    std::vector<UnitId> destroyed;
    std::vector<UnitId> escaped;
    /// The armed units that are still on the table.
    std::vector<UnitId> standing;
    /// The objectives that it had at first, that it has now, and that it stands at though the enemy has them.
    std::vector<int> heldAtFirst;
    std::vector<int> held;
    std::vector<int> disputed;
    int points = 0;
    /// What the record shows it to have scored for.
    Earnings earnings;
    /// It led on points at the end of every turn.
    bool ledThroughout = false;
    /// The edge that all its trays began within a third of the table of, if there is just one.
    std::optional<Edge> home;
    /// Its dice: how many scored, how many should have, and the difference in standard deviations.
    int scored = 0;
    double expected = 0;
    double luck = 0;
};

/// How the battle ended, or stands.
struct Outcome {
    std::optional<Result> result;
    PerSide<Fortunes> sides;
    /// The objective that changed hands most, and how often.
    int mostFoughtOver = -1;
    int changesOfHands = 0;
    /// The unit that most often failed to obey, and how often.
    UnitId mostUnruly = noUnit;
    int refusals = 0;
    bool anyFighting = false;
};

Outcome outcomeOf(const Record& record, const Incidents& incidents);

} // namespace sandtable::story
