#include "rules/macduff/gauntlet.h"

#include "rules/macduff/charge.h"
#include "rules/macduff/fire.h"
#include "rules/macduff/movement.h"

#include <numeric>

namespace sandtable::macduff {

namespace {
State withOnlyTheKnown(const Situation& now, Side side) {
    State known = now.state();
    for (const UnitId id : now.unitIds()) {
        if (!now.knows(side, id)) {
            known.units[id].place = Place::Hidden;
        }
    }
    known.sightings.clear();
    known.agenda.clear();
    return known;
}

/// Adds a shot to the chances of each number of losses so far. What it stops goes to `halted` or to the repulsed.
void sufferShot(const Situation& now, UnitId unit, const Distribution& shot, Distribution& halted, Gauntlet& run) {
    const int strength = now.unit(unit).strength;
    const Distribution going = std::exchange(run.through, Distribution(strength));
    const Distribution standing = std::exchange(halted, Distribution(strength));
    for (int before = 0; before < strength; ++before) {
        for (int more = 0; more < std::ssize(shot); ++more) {
            const int lost = before + more;
            if (lost >= strength || (more > 0 && wouldRetreat(now, unit, lost))) {
                run.repulsed += (going[before] + standing[before]) * shot[more];
            } else {
                halted[lost] += standing[before] * shot[more];
                (more > 0 && wouldHalt(now, unit, lost) ? halted : run.through)[lost] += going[before] * shot[more];
            }
        }
    }
}
} // namespace

Gauntlet gauntletOf(const Situation& now, UnitId unit, const std::function<void(Play&)>& begin) {
    Gauntlet run{.ended = withOnlyTheKnown(now, now.side(unit))};
    run.through.resize(now.unit(unit).strength);
    // One that is halted is still shot at by the other holders who were roused at the same spot.
    Distribution halted(run.through.size());
    const auto leaveTheHalted = [&] {
        run.halted = std::accumulate(halted.begin(), halted.end(), run.halted);
        std::ranges::fill(halted, 0);
    };

    Events ignored;
    Play play(now.scenario(), now.space(), run.ended, ignored);
    begin(play);
    while (!run.ended.agenda.empty()) {
        const Task task = std::move(run.ended.agenda.back());
        run.ended.agenda.pop_back();
        const bool held = task.step == Step::HeldShot;
        if (!held) {
            leaveTheHalted();
        }

        if (task.step == Step::Advance) {
            advance(play, task);
        } else if (!held && checkMayCountercharge(play, task.unit)) {
            run.met = true;
            countercharge(play, task.unit, unit);
        } else if (const Checked<Shot> shot = planShot(play, task.unit, unit, !held)) {
            play.edit(task.unit).condition.holding = false;
            sufferShot(now, unit, lossesFrom(play, *shot, unit), halted, run);
            run.shotAt = run.shotAt || !held;
            if (held) {
                run.holders.push_back(task.unit);
            }
        }
    }
    return run;
}

} // namespace sandtable::macduff
