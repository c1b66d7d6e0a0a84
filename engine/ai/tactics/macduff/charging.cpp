// What one charge would cost each side, by the rules' own odds.
#include "ai/tactics/macduff/macduff_commander.h"

#include "ai/tactics/macduff/attacks.h"
#include "rules/macduff/charge.h"
#include "rules/macduff/fire.h"
#include "rules/macduff/melee.h"
#include "rules/macduff/troops.h"

namespace sandtable::ai {

using namespace macduff;

namespace {

/// The chances of each total of two independent counts.
Distribution sumOf(const Distribution& first, const Distribution& second) {
    Distribution both(first.size() + second.size() - 1);
    for (std::size_t i = 0; i < first.size(); ++i) {
        for (std::size_t j = 0; j < second.size(); ++j) {
            both[i + j] += first[i] * second[j];
        }
    }
    return both;
}

/// The losses that a charger takes on its way in. A held shot comes on top of any other, and is about as heavy.
Distribution lossesOfCharger(const Situation& now, UnitId unit, UnitId target, bool frontal) {
    const Checked<Shot> shot = planShot(now, target, unit, true);
    Distribution volley = frontal && shot ? lossesFrom(now, *shot, unit) : Distribution{1};
    if (shot && conditionOf(now, target).holding) {
        return capped(sumOf(volley, lossesFrom(now, *shot, unit)), now.unit(unit).strength);
    }
    return volley;
}

/// D19: for a charge's target, and for the charger, which must first get through the volley.
std::pair<double, double> chancesOfDyingTrapped(const Situation& home, const Fight& charge,
                                                const Distribution& volley) {
    double getsHome = volley.front();
    for (int lost = 1; lost < std::ssize(volley) && !wouldHalt(home, charge.unit, lost); ++lost) {
        getsHome += volley[lost];
    }
    const std::vector<Bout> bouts = boutsOf(home, charge);
    const MeleeOdds odds = oddsOfMelee(home, bouts, home.side(charge.unit));
    return {diesIfBeaten(home, bouts, charge.target) ? getsHome * odds.win : 0,
            diesIfBeaten(home, bouts, charge.unit) ? getsHome * odds.lose : 0};
}

} // namespace

std::optional<Intent> MacDuffCommander::charging(UnitId unit, UnitId target, bool second) const {
    const Situation now = plan().now();
    const double move = study().mover(plan().friends()[plan().indexOf(unit)].gait).move;
    const double farthest = conditionOf(now, unit).column ? move * numbersOf(now).roadColumnRate : move;
    if (gap(now.tray(target), now.unit(unit).at) > farthest + now.tray(unit).radius() + touchingGap) {
        return std::nullopt;
    }
    const Checked<Charge> planned = planCharge(now, unit, target, second);
    if (!planned) {
        return std::nullopt;
    }
    const bool met = planned->frontal && checkMayCountercharge(now, target);
    const State home = onceHome(now, unit, target, *planned, met);
    const Fight fight{unit, target, !met, true};
    const Distribution volley = lossesOfCharger(now, unit, target, planned->frontal);
    auto [toll, price] =
        chargeTolls(plan().combat(), now, unit, target, volley, !met && chargeDoubles(now, unit, target),
                    extraOfJoining(now, rules().situation(home), fight));
    if (now.mechanisms().trappedDestroyed) {
        const auto [theirs, ours] = chancesOfDyingTrapped(rules().situation(home), fight, volley);
        toll += (1 - toll) * theirs;
        price += (1 - price) * ours;
    }
    return Intent{.to = spotOf(study(), now.tray(unit).movedTo(planned->run.to).turnedTo(planned->facing)),
                  .contact = {target, toll * doctrine().charge, price},
                  .readiness = 0};
}

} // namespace sandtable::ai
