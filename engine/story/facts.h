#pragma once

#include "story/close_ups.h"
#include "story/opening.h"
#include "story/outcome.h"
#include "story/turning_point.h"
#include "story/unit_of_the_day.h"

namespace sandtable::story {

/// All that the story may say. It has no words but the scenario's own names.
struct Facts {
    Incidents incidents;
    std::vector<Phase> phases;
    /// Of the turns up to `openingTurn`.
    PerSide<Opening> openings;
    int openingTurn = 0;
    std::vector<CloseUp> closeUps;
    std::optional<TurningPoint> turningPoint;
    std::optional<UnitOfTheDay> unitOfTheDay;
    Outcome outcome;
};

Facts factsOf(const Record& record);

} // namespace sandtable::story
