#pragma once

#include "story/incidents.h"

namespace sandtable::story {

/// The unit that did most: by the units that it destroyed, the share of others that it took, and its captures.
struct UnitOfTheDay {
    UnitId unit = noUnit;
    /// Those that it destroyed; others that it harmed, and that were destroyed; and the rest that it harmed.
    std::vector<UnitId> destroyed;
    std::vector<UnitId> helpedDestroy;
    std::vector<UnitId> harmed;
    /// The turn in which it destroyed each.
    std::vector<int> destroyedIn;
    std::vector<int> objectivesTaken;
    /// It was not alone at one of those.
    bool hadHelp = false;
    int chargesStopped = 0;
    int meleesWon = 0;
    /// All that it lost, whether or not it recovered.
    int lost = 0;
    /// The number of the incident in which it was itself destroyed.
    std::optional<std::size_t> end;
    /// The number of its weightiest fight.
    std::size_t finestHour = 0;
};

/// None if nobody did any harm. Under fog it is one of the reader's own.
std::optional<UnitOfTheDay> unitOfTheDayOf(const Record& record, const Incidents& incidents);

} // namespace sandtable::story
