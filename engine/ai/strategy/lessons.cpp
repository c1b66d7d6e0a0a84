#include "ai/strategy/lessons.h"

namespace sandtable::ai {

/// From `lab tune`: see docs/performance.md.
const Lessons& lessonsOfHard() {
    static constexpr Lessons lessons{{
        // ahead
        {.caution = 0.77,
         .cautionAhead = 1.26,
         .remoteness = 0.89,
         .possession = 1.11,
         .foresight = 0.69,
         .threat = 0.82,
         .cover = 1.30},
        // level
        {.caution = 0.86, .cautionAhead = 0.90, .points = 1.27, .hunger = 1.18, .threat = 0.85, .offence = 0.90},
        // odds
        {.caution = 0.90,
         .cautionAhead = 0.86,
         .points = 1.12,
         .remoteness = 1.23,
         .hunger = 1.16,
         .threat = 1.25,
         .cover = 0.74,
         .toughness = 0.85},
        // turns
        {.caution = 1.12,
         .cautionAhead = 1.11,
         .points = 0.80,
         .remoteness = 0.78,
         .foresight = 1.25,
         .drive = 0.85,
         .hunger = 0.78},
        // march
        {.caution = 1.11,
         .points = 1.22,
         .remoteness = 1.19,
         .possession = 0.90,
         .foresight = 1.14,
         .threat = 1.26,
         .denial = 1.12,
         .offence = 0.90},
        // mission
        {.caution = 1.17,
         .points = 0.89,
         .foresight = 1.16,
         .cover = 1.11,
         .denial = 0.80,
         .offence = 0.87,
         .toughness = 0.83},
        // aheadOnAMission
        {.caution = 0.83, .cautionAhead = 1.24, .remoteness = 0.88, .foresight = 0.77, .hunger = 0.84, .cover = 1.30},
        // deadliness
        {.caution = 1.31,
         .cautionAhead = 0.78,
         .points = 0.77,
         .possession = 1.12,
         .hunger = 1.18,
         .threat = 0.89,
         .cover = 1.19,
         .denial = 0.90,
         .toughness = 1.49},
        // turnPoints
        {.caution = 0.85, .points = 1.18, .remoteness = 1.12, .drive = 1.12, .hunger = 1.22, .threat = 0.90},
        // guns
        {.remoteness = 0.82, .foresight = 0.90, .hunger = 0.89},
        // latecomers
        {.caution = 0.85,
         .cautionAhead = 1.14,
         .remoteness = 0.90,
         .foresight = 0.83,
         .drive = 0.89,
         .hunger = 0.82,
         .cover = 1.15},
        // fog
        {.remoteness = 1.17, .foresight = 1.11, .hunger = 1.28, .offence = 0.87, .toughness = 0.89},
        // moveOrFire
        {.caution = 0.76, .drive = 0.88, .offence = 0.89},
        // coldSteel, which no generated army has: whoever runs for an objective is charged there
        {.points = 0.25, .remoteness = 0.55, .foresight = 0.45},
    }};
    return lessons;
}

Doctrine suitedTo(const Circumstances& circumstances, Doctrine doctrine, const Lessons& lessons) {
    for (std::size_t i = 0; i < lessons.size(); ++i) {
        doctrine.lean(lessons.at(i), circumstances.*everyCircumstance.at(i));
    }
    return doctrine;
}

Doctrine doctrineInBattle(PlayerKind kind, const GroundStudy& study, const Tactics& tactics, Side side, Side reader) {
    const Doctrine doctrine = doctrineFor(kind, study.rules().scenario().rules, tactics);
    return (kind == PlayerKind::Hard || kind == PlayerKind::Expert) && tactics.areWellStudied()
               ? suitedTo(circumstancesOf(study, tactics, side, reader), doctrine)
               : doctrine;
}

} // namespace sandtable::ai
