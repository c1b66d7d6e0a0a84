#include "ai/strategy/lessons.h"

namespace sandtable::ai {

/// From `lab tune`: see docs/performance.md.
const Lessons& lessonsOfHard() {
    static constexpr Lessons lessons{{
/* ahead */ {.caution = 0.77, .cautionAhead = 1.26, .points = 0.93, .remoteness = 0.89, .possession = 1.11, .foresight = 0.69, .fightingTurns = 1.04, .drive = 0.99, .hunger = 1.08, .threat = 0.82, .cover = 1.30, .denial = 0.92, .offence = 1.05, .toughness = 1.04},
/* level */ {.caution = 0.86, .cautionAhead = 0.90, .points = 1.27, .remoteness = 1.10, .possession = 0.92, .foresight = 1.03, .fightingTurns = 1.09, .drive = 1.08, .hunger = 1.18, .threat = 0.85, .cover = 0.95, .denial = 1.06, .offence = 0.90, .toughness = 0.93},
/* odds */ {.caution = 0.90, .cautionAhead = 0.86, .points = 1.12, .remoteness = 1.23, .possession = 0.94, .foresight = 1.06, .fightingTurns = 0.96, .drive = 1.00, .hunger = 1.16, .threat = 1.25, .cover = 0.74, .denial = 1.10, .offence = 0.93, .toughness = 0.85},
/* turns */ {.caution = 1.12, .cautionAhead = 1.11, .points = 0.80, .remoteness = 0.78, .possession = 0.94, .foresight = 1.25, .fightingTurns = 1.00, .drive = 0.85, .hunger = 0.78, .threat = 1.10, .cover = 0.96, .denial = 0.92, .offence = 0.92, .toughness = 0.99},
/* march */ {.caution = 1.11, .cautionAhead = 0.95, .points = 1.22, .remoteness = 1.19, .possession = 0.90, .foresight = 1.14, .fightingTurns = 1.02, .drive = 1.06, .hunger = 1.01, .threat = 1.26, .cover = 0.99, .denial = 1.12, .offence = 0.90, .toughness = 0.94},
/* mission */ {.caution = 1.17, .cautionAhead = 0.99, .points = 0.89, .remoteness = 0.98, .possession = 0.94, .foresight = 1.16, .fightingTurns = 0.95, .drive = 0.95, .hunger = 1.05, .threat = 1.01, .cover = 1.11, .denial = 0.80, .offence = 0.87, .toughness = 0.83},
/* aheadOnAMission */ {.caution = 0.83, .cautionAhead = 1.24, .points = 1.03, .remoteness = 0.88, .possession = 0.97, .foresight = 0.77, .fightingTurns = 0.91, .drive = 0.96, .hunger = 0.84, .threat = 0.93, .cover = 1.30, .denial = 0.97, .offence = 1.05, .toughness = 1.02},
/* deadliness */ {.caution = 1.31, .cautionAhead = 0.78, .points = 0.77, .remoteness = 1.07, .possession = 1.12, .foresight = 0.96, .fightingTurns = 0.91, .drive = 1.00, .hunger = 1.18, .threat = 0.89, .cover = 1.19, .denial = 0.90, .offence = 1.09, .toughness = 1.49},
/* turnPoints */ {.caution = 0.85, .cautionAhead = 0.93, .points = 1.18, .remoteness = 1.12, .possession = 1.00, .foresight = 1.00, .drive = 1.12, .hunger = 1.22, .threat = 0.90, .cover = 1.03, .denial = 1.07, .offence = 0.91, .toughness = 1.01},
/* guns */ {.caution = 0.99, .cautionAhead = 1.03, .points = 1.00, .remoteness = 0.82, .possession = 1.05, .foresight = 0.90, .fightingTurns = 1.03, .drive = 1.02, .hunger = 0.89, .threat = 1.05, .cover = 1.01, .denial = 0.92, .offence = 1.05},
/* latecomers */ {.caution = 0.85, .cautionAhead = 1.14, .points = 1.06, .remoteness = 0.90, .possession = 0.96, .foresight = 0.83, .fightingTurns = 0.96, .drive = 0.89, .hunger = 0.82, .threat = 0.96, .cover = 1.15, .denial = 1.04, .offence = 0.99, .toughness = 1.10},
/* fog */ {.caution = 0.96, .cautionAhead = 0.95, .points = 1.08, .remoteness = 1.17, .possession = 1.05, .foresight = 1.11, .fightingTurns = 1.08, .drive = 0.92, .hunger = 1.28, .threat = 0.96, .cover = 1.03, .denial = 0.95, .offence = 0.87, .toughness = 0.89},
/* moveOrFire */ {.caution = 0.76, .cautionAhead = 0.91, .points = 1.02, .remoteness = 1.09, .possession = 0.98, .foresight = 0.92, .fightingTurns = 1.07, .drive = 0.88, .hunger = 1.05, .threat = 0.98, .cover = 1.05, .denial = 0.98, .offence = 0.89, .toughness = 0.95},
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
    return kind == PlayerKind::Hard || kind == PlayerKind::Expert
               ? suitedTo(circumstancesOf(study, tactics, side, reader), doctrine)
               : doctrine;
}

} // namespace sandtable::ai
