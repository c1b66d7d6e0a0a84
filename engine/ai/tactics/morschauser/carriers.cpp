// When troops get on and off their carriers (M7, M8).
#include "ai/tactics/morschauser/morschauser_commander.h"

#include "core/speech.h"
#include "rules/morschauser/carriers.h"

namespace sandtable::ai {
namespace {

/// The share of its range at which an indirect weapon comes into action.
constexpr double indirectWorkingRange = 0.75;
/// Any enemy within a move and these inches is too near to ride on.
constexpr double tooNearToRide = 3;
/// The inches from an objective at which a gun is dropped.
constexpr double gunFromObjective = 3;

/// A side in more need than this of attacking cannot wait for the enemy to come to its guns.
constexpr double needToSeekTheEnemy = 0.3;

// Getting on and off costs foot more than a move, so a ride must be long, and quicker than walking.
constexpr double leastTurnsForRide = 3;
constexpr double leastGainInPace = 1.3;
constexpr double leastMovesOfRide = 2.5;
/// Inches, for a gun that cannot move by itself, unless it must go to the enemy.
constexpr double leastTow = 6;
/// The inches beyond the mounting gap at which the rules are asked whether a unit may mount.
constexpr double doubtInMountingGap = 2;

/// Margins for `belongsOnTheGround`: well inside its work, and near enough to walk when its carrier will not go on.
constexpr double wellInside = -2;
constexpr double withinAWalk = 9;

constexpr int sidesToGetDown = 12;
/// The share of the mounting gap that is left between the two trays.
constexpr double gapToGetDown = 0.6;
/// In the carrier's radii: all such places lie within this of it.
constexpr double radiusOfGettingDown = 3;

/// Whether it has no cause to come to us: it cannot, or sits on an objective that we need, or has only to wait.
bool staysPut(const BattlePlan& plan, const BattlePlan::Enemy& enemy) {
    const bool sits = std::ranges::any_of(enemy.claims, [](const Claim& claim) { return claim.presence.guard > 0; });
    return enemy.gait == noGait || (sits && plan.need() > 0) || plan.need() > needToSeekTheEnemy;
}

} // namespace

bool MorschauserCommander::hasWorkAgainst(const BattlePlan::Enemy& enemy, UnitId unit, double range) const {
    const UnitType& type = plan().now().type(unit);
    // A gun loses a turn in unlimbering, and lets its enemy come to it, unless the enemy can win by staying put.
    const bool gun = type.unitClass == UnitClass::Gun;
    const double enemyComes = staysPut(plan(), enemy) ? 0 : study().mover(enemy.gait).move;
    const double closing = gun ? enemyComes : type.move;
    const auto serves = [&](const Attack& attack) {
        if (attack.means == Attack::Means::Indirect) {
            return range <= indirectWorkingRange * attack.most;
        }
        return attack.means == Attack::Means::Shot && range <= attack.most + closing;
    };
    return std::ranges::any_of(plan().attacks(unit, enemy.id), serves) || range <= type.move + tooNearToRide;
}

bool MorschauserCommander::belongsOnTheGround(UnitId unit, Point at, double margin) const {
    const auto nearEnemy = [&](const BattlePlan::Enemy& enemy) {
        return !enemy.offTable && enemy.presence >= EnemyEstimate::likelyPresence &&
               hasWorkAgainst(enemy, unit, study().places().range(at, enemy.spot.at) - margin);
    };
    const UnitType& type = plan().now().type(unit);
    const auto nearObjective = [&](const Objective& objective) {
        const double wanted = type.unitClass == UnitClass::Gun ? gunFromObjective : type.move / 2;
        return distance(at, objective.at) - objective.radius - margin <= wanted;
    };
    return std::ranges::any_of(plan().enemies(), nearEnemy) ||
           std::ranges::any_of(rules().scenario().objectives, nearObjective);
}

bool MorschauserCommander::wantsLift(UnitId unit, const BattlePlan::Friend& carrier) const {
    const Situation now = plan().now();
    const UnitType& type = now.type(unit);
    const bool walks = type.move > 0;
    if (!now.onTable(unit) || type.isVehicle() || plan().turnsLeft() < leastTurnsForRide ||
        (walks && std::ranges::count(m_walking, unit) > 0)) {
        return false;
    }
    // E1: neither leaves its duty for the other.
    const auto isSent = [](const BattlePlan::Friend& each) {
        return each.duty != nullptr && each.duty->kind != Duty::Kind::Block;
    };
    if (now.unit(unit).frozen || carrier.gait == noGait || isSent(carrier) ||
        (walks && isSent(plan().friends()[plan().indexOf(unit)]))) {
        return false;
    }
    const double pace = study().mover(carrier.gait).limit(now.table().groundAt(carrier.spot.at).road);
    const double tow = std::ranges::all_of(plan().enemies(), [&](const auto& enemy) { return staysPut(plan(), enemy); })
                           ? 0
                           : leastTow;
    return pace > leastGainInPace * type.move &&
           !belongsOnTheGround(unit, now.unit(unit).at, walks ? leastMovesOfRide * type.move : tow);
}

std::optional<Choice> MorschauserCommander::mount(const BattlePlan::Friend& carrier) const {
    const Situation now = plan().now();
    for (const BattlePlan::Friend& other : plan().friends()) {
        const Command command{Verb::Embark, other.id, carrier.id};
        if (study().places().rangeTo(other.spot, carrier.spot) < now.numbers().mountingGap + doubtInMountingGap &&
            wantsLift(other.id, carrier) && rules().check(now.state(), command)) {
            return Choice{command, said("It has a long way to go, and nothing to fire at")};
        }
    }
    return std::nullopt;
}

/// E1: whether the carrier's duty calls for its passenger to be on the ground now. None if it leaves that open.
std::optional<bool> MorschauserCommander::dutyPutsDown(const BattlePlan::Friend& carrier) const {
    const Duty* duty = carrier.duty;
    if (duty == nullptr || duty->kind != Duty::Kind::Go) {
        return std::nullopt;
    }
    if (duty->goal.kind == Goal::Kind::Exit || duty->goal.kind == Goal::Kind::Zone) {
        return false;
    }
    const Gait afoot = study().gaitIn(plan().now().state(), carrier.passenger);
    const int eighths =
        afoot == noGait ? duty->way->at(carrier.spot.post) : study().wayTo(afoot, duty->goal).at(carrier.spot.post);
    if (eighths <= (afoot == noGait ? 0 : eighthsInMove)) {
        return true;
    }
    const bool couldWalk =
        afoot != noGait && movesOf(eighths) - movesOf(duty->way->at(carrier.spot.post)) + 1 < duty->slack;
    return couldWalk ? std::nullopt : std::optional(false);
}

bool MorschauserCommander::wantsToGetDown(const BattlePlan::Friend& carrier, bool goIsEnding) const {
    const Situation now = plan().now();
    const UnitId passenger = carrier.passenger;
    const Candidate& chosen = m_notes[carrier.id].chosen;
    if (m_notes[passenger].settled || chosen.intent.leaves || !morschauser::checkMayDisembark(now, passenger)) {
        return false;
    }
    const auto belongsHere = [&](double margin) { return belongsOnTheGround(passenger, carrier.spot.at, margin); };
    // Foot rides on for as long as its carrier goes forward; a gun must be dropped before a long move (M8).
    const bool moved = now.unit(carrier.id).deeds.moved;
    const bool gun = now.type(passenger).unitClass == UnitClass::Gun;
    const bool advancing =
        chosen.moves && belongsOnTheGround(passenger, chosen.to.spot.at, wellInside) && !belongsHere(wellInside);
    const bool arrived = belongsHere(0) && (moved || gun || !advancing);
    const bool halted = goIsEnding && !moved && !now.unit(passenger).deeds.mounted;
    // A reserve that got down while it waited would be too slow when it was called for.
    const bool waits =
        carrier.part && carrier.part->detachment->role == Role::Reserve && !carrier.part->detachment->onLastLeg();
    const bool stalled = halted && !waits && belongsHere(withinAWalk);
    if (const std::optional<bool> forDuty = dutyPutsDown(carrier)) {
        return *forDuty || (halted && !now.unit(carrier.id).frozen && now.type(passenger).move > 0);
    }
    // The carrier may have no way to where its passenger is wanted.
    const auto wantsIt = [&](const Aim& aim) {
        return aim.worth > 0 && (aim.decisive || aim.has(passenger)) && aim.by == plan().side();
    };
    if (halted && carrier.duty == nullptr && std::ranges::any_of(plan().aims().all, wantsIt)) {
        return true;
    }
    const bool escaping = now.scenario().objectives.empty() &&
                          std::ranges::count(now.scenario().exits, plan().side(), &Exit::side) > 0 &&
                          plan().aims().all.empty();
    return (arrived && !escaping) || stalled;
}

/// The plan must have the unit on the table, at its carrier's place. `state` is the real one.
std::optional<Choice> MorschauserCommander::bestPlaceToGetDown(const State& state, UnitId unit, const Tray& carrier) {
    plan().lift(plan().indexOf(unit));
    IntentScorer scorer(plan(), plan().indexOf(unit), carrier.centre, radiusOfGettingDown * carrier.radius());
    const Tray onTop = plan().now().tray(unit).turnedTo(watchfulFacing(carrier.centre));
    const double gap = gapToGetDown * plan().now().numbers().mountingGap;
    const std::string reason = belongsOnTheGround(unit, carrier.centre, 0)
                                   ? said("It is near enough to its work, and safer on the ground")
                                   : said("It has ridden as far as its carrier will take it");
    std::optional<Choice> best;
    double most = -std::numeric_limits<double>::infinity();
    for (int side = 0; side < sidesToGetDown; ++side) {
        const Point out = directionOf(carrier.facing() + 360.0 / sidesToGetDown * side);
        const double apart =
            study().places().onGrid() ? study().places().spacing() : runToGap(onTop, out, carrier, gap);
        const Tray tray = rules().space().settled(onTop.movedTo(carrier.centre + out * apart));
        const Command command{.verb = Verb::Disembark, .unit = unit, .at = tray.centre, .facing = tray.facing()};
        if (!rules().check(state, command)) {
            continue;
        }
        if (const double merit = scorer.score({spotOf(study(), tray)}); merit > most) {
            most = merit;
            best = {command, reason};
        }
    }
    return best;
}

/// It replaces the plan, and so `carrier` too.
std::optional<Choice> MorschauserCommander::dismount(const BattlePlan::Friend& carrier) {
    const UnitId unit = carrier.passenger;
    const State real = plan().now().state();
    const Tray bearer = plan().now().tray(carrier.id);
    State onTheGround = real;
    onTheGround.units[unit].place = Place::Table;
    onTheGround.units[unit].carrier = noUnit;
    newPlan(onTheGround);
    std::optional<Choice> best = bestPlaceToGetDown(real, unit, bearer);
    newPlan(real);
    if (!best) {
        m_notes[unit].settled = true;
        makePlan();
    }
    m_walking.push_back(unit);
    return best;
}

std::optional<Choice> MorschauserCommander::mountOrDismount(bool goIsEnding) {
    for (int i = 0; i < std::ssize(plan().friends()); ++i) {
        const BattlePlan::Friend& carrier = plan().friends()[i];
        if (!plan().now().type(carrier.id).carrier || !plan().now().onTable(carrier.id)) {
            continue;
        }
        std::optional<Choice> choice;
        if (carrier.passenger == noUnit) {
            choice = mount(carrier);
        } else if (mayActNow(carrier.id) && wantsToGetDown(carrier, goIsEnding)) {
            choice = dismount(carrier);
        }
        if (choice) {
            return choice;
        }
    }
    return std::nullopt;
}

} // namespace sandtable::ai
