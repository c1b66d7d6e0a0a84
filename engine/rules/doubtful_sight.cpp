#include "rules/doubtful_sight.h"

namespace sandtable {

Distribution inDoubt(Distribution losses) {
    for (double& chance : losses) {
        chance *= seenOn.chance();
    }
    losses[0] += 1 - seenOn.chance();
    return losses;
}

Pending awaitSightDie(const Task& task) { return Pending::roll(task.side, Purpose::Sight, 1, task.unit); }

bool sightRolled(Play& play, const Task& task, const Dice& dice) {
    const int seen = seenOn.countIn(dice);
    play.report({.what = Happening::SightRolled,
                 .rule = "T13",
                 .unit = task.unit,
                 .target = task.target,
                 .count = seen,
                 .dice = dice,
                 .successes = seenOn});
    return seen > 0;
}

} // namespace sandtable
