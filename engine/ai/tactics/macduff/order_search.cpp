#include "ai/tactics/macduff/order_search.h"

#include "ai/judgement/fieldworks.h"
#include "ai/tactics/macduff/facing.h"
#include "core/speech.h"
#include "rules/macduff/command.h"
#include "rules/macduff/fire.h"

namespace sandtable::ai {

using namespace macduff;

namespace {

/// The rules are asked about a charge only if it would be best were its odds this many times better than usual.
constexpr double hopeOfCharge = 1.5;

// Small merits that settle ties with standing idle. Even a hopeless shot may breach its target's cover.
constexpr double meritOfAnyVolley = 1e-3;
constexpr double meritOfAnyRally = 1e-3;
constexpr double meritOfAnyHolding = 5e-4;

/// D14: as shares of `Doctrine::rally`, a unit that is halted loses its move, and one that is sent back its next turn
/// too.
constexpr double tollOfHalt = 0.15;
constexpr double tollOfRetreat = 0.7;

/// That an enemy which could charge a cornered unit picks that one.
constexpr double chanceOfBeingCharged = 0.5;

} // namespace

MacDuffCommander::OrderSearch::OrderSearch(MacDuffCommander& commander, IntentScorer& scorer)
    : m_commander(commander), m_plan(commander.plan()), m_now(m_plan.now()), m_scorer(scorer), m_unit(scorer.unit()),
      m_is(conditionOf(m_now, m_unit.id)), m_type(m_now.type(m_unit.id)),
      m_move(commander.study().mover(m_unit.gait).move), m_betterFacing(betterFacing()),
      m_idle(scorer.score(staying())) {}

MacDuffCommander::Candidate MacDuffCommander::OrderSearch::best() const {
    Candidate best = m_best;
    best.action.command.unit = m_unit.id;
    best.idle = m_idle;
    return best;
}

void MacDuffCommander::OrderSearch::considerShots() {
    for (const IntentScorer::NearbyEnemy& near : m_scorer.nearbyEnemies()) {
        if (near.enemy->seen && mayBeInRange(*near.enemy)) {
            considerShotAt(near.enemy->id);
        }
    }
}

/// The most hopeful come first, so that the rules need seldom be asked about the rest.
void MacDuffCommander::OrderSearch::considerCharges() {
    std::vector<std::pair<double, UnitId>> hopes;
    for (const IntentScorer::NearbyEnemy& near : m_scorer.nearbyEnemies()) {
        if (const Attack* rough = near.enemy->seen ? attackBy(*near.ours, Attack::Means::Run) : nullptr) {
            hopes.emplace_back(m_scorer.gain(near, hopeOfCharge * rough->toll[0], rough->price / hopeOfCharge),
                               near.enemy->id);
        }
    }
    std::ranges::sort(hopes, std::greater());
    for (const auto& each : hopes) {
        const UnitId target = each.second;
        if (std::optional<Intent> intent =
                each.first > m_best.gain ? m_commander.charging(m_unit.id, target, false) : std::nullopt) {
            intent->bonus = commandAt(intent->to.at);
            offer(*intent, Order::Charge, [&] {
                return Choice{{Verb::Charge, m_unit.id, target},
                              say("{} should lose more by a charge than it can repay", m_now.name(target))};
            });
        }
    }
}

void MacDuffCommander::OrderSearch::considerFieldwork(std::optional<Order> only) {
    const std::optional<Fieldwork> work = m_is.disobeyed && only ? std::nullopt : bestFieldwork(m_plan, m_unit);
    const Order order = work ? orderForWork(work->command.verb) : Order::None;
    if (work && only.value_or(order) == order && checkMayWork(m_now, work->command)) {
        Intent intent = staying();
        intent.bonus += work->merit;
        offer(intent, order, [&] { return Choice{work->command, work->reason}; });
    }
}

void MacDuffCommander::OrderSearch::considerHolding() {
    if (!checkCanShoot(m_now, m_unit.id)) {
        return;
    }
    double prize = 0;
    for (const IntentScorer::NearbyEnemy& near : m_scorer.nearbyEnemies()) {
        prize = std::max(prize, prizeOfHeldShot(near));
    }
    Intent intent = staying();
    intent.bonus += m_plan.doctrine().holding * prize + meritOfAnyHolding;
    offer(intent, Order::Hold, [&] {
        return Choice{{Verb::Pass},
                      prize > 0 ? said("To save its shot for an enemy that comes close")
                                : said("It is well placed, and has no good shot yet")};
    });
}

void MacDuffCommander::OrderSearch::considerRallying() {
    if (m_is.disordered && !inContact(m_now, m_unit.id)) {
        Intent intent = staying();
        intent.bonus += m_plan.doctrine().rally * m_unit.stake * m_plan.chanceOfAnotherTurn() + meritOfAnyRally;
        offer(intent, Order::Rally, [] {
            return Choice{{Verb::Pass}, said("In disorder it can neither shoot nor advance")};
        });
    }
}

Intent MacDuffCommander::OrderSearch::staying() const {
    const bool ready = !m_is.limbered && !m_is.column && !m_betterFacing;
    return {.to = m_unit.spot,
            .readiness = ready ? 1 : readinessIfUnready,
            .bonus = commandAt(m_unit.spot.at) - costOfBeing(ready) - costOfCornerAt(m_unit.spot.at)};
}

/// T12: toward an enemy that it could then shoot or, with none, toward the nearest once that nears the edge of its
/// arc.
std::optional<double> MacDuffCommander::OrderSearch::betterFacing() const {
    const double arc = m_now.mechanisms().fireArc;
    if (arc >= allRound || !checkCanShoot(m_now, m_unit.id) || hasTarget(m_now, m_unit.id)) {
        return std::nullopt;
    }
    const double watchful = m_commander.watchfulFacing(m_unit.spot.at);
    const bool astray = std::abs(std::remainder(watchful - m_now.unit(m_unit.id).facing, allRound)) > arc / 3;
    const std::optional<double> forAShot = facingForAShot(m_now, m_unit.id);
    return forAShot || !astray ? forAShot : watchful;
}

/// D19: what it risks at a place where an enemy could charge it, and it would have no room to fall back.
double MacDuffCommander::OrderSearch::costOfCornerAt(Point at) const {
    if (!m_now.mechanisms().trappedDestroyed) {
        return 0;
    }
    double worst = 0;
    for (const IntentScorer::NearbyEnemy& near : m_scorer.nearbyEnemies()) {
        const Attack* charge = attackBy(*near.theirs, Attack::Means::Run);
        const Point away = at - near.enemy->spot.at;
        const double apart = distance(at, near.enemy->spot.at);
        if (charge == nullptr || apart > charge->most || apart < tolerance) {
            continue;
        }
        const Tray back = m_now.tray(m_unit.id)
                              .turnedTo(facingOf(away))
                              .movedTo(at + normalised(away) * (numbersOf(m_now).keepOff + touchingGap));
        if (!m_now.table().holds(back) || m_now.table().crossesBarrier({at, back.centre})) {
            // The more of the losses are ours, the likelier it is that we are beaten.
            const double beaten = charge->toll[0] / (charge->toll[0] + charge->price + tolerance);
            worst = std::max(worst, beaten * (1 - charge->toll[0]) * near.enemy->eagerness);
        }
    }
    return worst * m_unit.stake * chanceOfBeingCharged;
}

bool MacDuffCommander::OrderSearch::mayBeInRange(const BattlePlan::Enemy& enemy) const {
    return std::ranges::any_of(m_type.weapons, [&](const Weapon& weapon) {
        return m_now.tray(m_unit.id).radius() + enemy.tray.radius() + weapon.range >=
               distance(m_unit.spot.at, enemy.spot.at);
    });
}

void MacDuffCommander::OrderSearch::considerShotAt(UnitId target) {
    const Checked<Shot> shot = planShot(m_now, m_unit.id, target);
    if (!shot) {
        return;
    }
    const Distribution losses = lossesFrom(m_now, *shot, target);
    const double toll = m_plan.combat().toll(target, m_now.unit(target).strength, losses);
    Intent intent = staying();
    intent.shot = {target, toll + moraleToll(target, losses)};
    intent.bonus += meritOfAnyVolley;
    offer(intent, Order::Shoot, [&] {
        return Choice{{Verb::Fire, m_unit.id, target},
                      say("{} is its best target, and should lose {:.1f} figures", m_now.name(target), mean(losses))};
    });
}

double MacDuffCommander::OrderSearch::moraleToll(UnitId target, const Distribution& losses) const {
    const Condition& its = conditionOf(m_now, target);
    const int survivable = std::min(static_cast<int>(losses.size()), m_now.unit(target).strength);
    double toll = 0;
    for (int lost = 1; lost < survivable; ++lost) {
        if (wouldRetreat(m_now, target, lost)) {
            toll += losses[lost] * m_plan.doctrine().rally * tollOfRetreat;
        } else if (wouldHalt(m_now, target, lost) && !its.halted && !its.acted) {
            toll += losses[lost] * m_plan.doctrine().rally * tollOfHalt;
        }
    }
    return toll;
}

/// D12: a held shot is worth having against an enemy that is outside half range now, and could come inside it.
double MacDuffCommander::OrderSearch::prizeOfHeldShot(const IntentScorer::NearbyEnemy& near) const {
    if (near.ours->empty() || near.ours->front().means != Attack::Means::Standing) {
        return 0;
    }
    const Attack& atHalfRange = near.ours->front();
    const double halfRange = quartersInInch * atHalfRange.most;
    const ThreatMap& threat = *near.enemy->menace;
    const bool mayCome =
        threat.moved.at(m_unit.spot.post) <= halfRange && threat.standing.at(m_unit.spot.post) > halfRange;
    return mayCome ? atHalfRange.toll[0] * near.enemy->stake * near.enemy->eagerness : 0;
}

/// It leaves the plan as it was.
MacDuffCommander::Candidate MacDuffCommander::bestOrder(UnitId unit, std::optional<Order> only) {
    const int index = plan().indexOf(unit);
    const BattlePlan::Contribution staying = *plan().friends()[index].entry;
    IntentScorer scorer = liftedScorer(index);
    OrderSearch search(*this, scorer);
    const auto open = [&](Order order) { return only.value_or(order) == order; };
    if (open(Order::Shoot)) {
        search.considerShots();
    }
    if (open(Order::Charge)) {
        search.considerCharges();
    }
    search.considerFieldwork(only);
    if (!only) {
        search.considerHolding();
        search.considerRallying();
    }
    if (open(Order::Move)) {
        search.considerMoves();
    }
    plan().commit(index, plan().staying(index), staying);
    return search.best();
}

} // namespace sandtable::ai
