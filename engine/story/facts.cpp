#include "story/facts.h"

namespace sandtable::story {

Facts factsOf(const Record& record) {
    Facts facts{incidentsOf(record)};
    facts.phases = phasesOf(record, facts.incidents);
    if (!facts.phases.empty()) {
        const Phase& first = facts.phases.front();
        facts.openingTurn = std::min(first.lastTurn, first.firstTurn + (first.theme == Phase::Theme::Approach ? 2 : 0));
        for (const Side side : bothSides) {
            facts.openings[side] = openingOf(record, side, facts.openingTurn);
        }
    }
    facts.closeUps = closeUpsOf(record, facts.incidents, facts.phases);
    facts.turningPoint = turningPointOf(record);
    facts.unitOfTheDay = unitOfTheDayOf(record, facts.incidents);
    facts.outcome = outcomeOf(record, facts.incidents);
    return facts;
}

} // namespace sandtable::story
