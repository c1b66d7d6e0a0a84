#include "ai/tactics/macduff/macduff_commander.h"

#include "ai/judgement/fieldworks.h"
#include "ai/tactics/macduff/attacks.h"
#include "ai/tactics/macduff/command_reach.h"
#include "ai/tactics/macduff/facing.h"
#include "core/speech.h"
#include "rules/macduff/charge.h"
#include "rules/macduff/command.h"
#include "rules/macduff/fire.h"
#include "rules/macduff/melee.h"
#include "rules/macduff/movement.h"
#include "rules/macduff/troops.h"

#include <fmt/format.h>

namespace sandtable::ai {

using namespace macduff;

namespace {

/// The rules are asked about a charge only if it would be best were its odds this many times better than usual.
constexpr double hopeOfCharge = 1.5;

// Small merits that settle ties with standing idle. Even a hopeless shot may breach its target's cover.
constexpr double meritOfAnyVolley = 1e-3;
constexpr double meritOfAnyRally = 1e-3;
constexpr double meritOfAnyHolding = 5e-4;
/// For a place that comes with its facing: in line with a friend, at an exit, or getting ready where it stands.
constexpr double meritOfTidyPlace = 0.003;

/// For a unit that is limbered or in column: the share of its threat that is left, and what it costs, as a share of
/// its stake and outright, so that one with nowhere better to go gets itself ready.
constexpr double readinessIfUnready = 0.3;
constexpr double unreadyCostOfStake = 0.015;
constexpr double unreadyCost = 0.005;

/// D14: as shares of `Doctrine::rally`, a unit that is halted loses its move, and one that is sent back its next turn
/// too.
constexpr double tollOfHalt = 0.15;
constexpr double tollOfRetreat = 0.7;

/// That an enemy which could charge a cornered unit picks that one.
constexpr double chanceOfBeingCharged = 0.5;

/// The rules are asked only about the best places, since each refusal costs a search for another path.
constexpr int mostPathSearches = 12;
/// The same for places that only a column on the road could reach.
constexpr std::size_t mostPlacesForColumn = 2;
/// A hasty player with more places than this looks at every third, and then at all that are near the best few.
constexpr std::size_t mostPlacesInHaste = 48;
constexpr int strideInHaste = 3;
constexpr std::ptrdiff_t bestFew = 3;
constexpr double spacingsRoundTheBest = 1.6;
/// What mounting or dismounting must gain, so that troopers do not bob up and down.
constexpr double costOfChangingSeat = 0.03;
/// Well inside the gap at which two trays touch.
constexpr double gapInLine = touchingGap / 4;

} // namespace

/// Finds the best order for one unit, and the action that goes with it.
class MacDuffCommander::OrderSearch {
public:
    OrderSearch(MacDuffCommander& commander, IntentScorer& scorer)
        : m_commander(commander), m_plan(commander.plan()), m_now(m_plan.now()), m_scorer(scorer),
          m_unit(scorer.unit()), m_is(conditionOf(m_now, m_unit.id)), m_type(m_now.type(m_unit.id)),
          m_move(commander.study().mover(m_unit.gait).move), m_betterFacing(betterFacing()),
          m_idle(scorer.score(staying())) {}

    Candidate best() const {
        Candidate best = m_best;
        best.action.command.unit = m_unit.id;
        best.idle = m_idle;
        return best;
    }

    /// The plan has the unit as it will be after the drill, and `real` as it is.
    void considerMovesAfter(Drill drill, const Situation& real, double meritToBeat) {
        m_now = real;
        m_best.gain = meritToBeat - m_idle;
        std::vector<Destination> places = m_commander.destinationsOf(m_unit, 1 - m_type.drillCost / m_move);
        places.push_back({.spot = m_unit.spot, .facing = m_now.unit(m_unit.id).facing});
        tryPlaces({.verb = Verb::Move, .unit = m_unit.id, .before = {drill}}, places, 0);
    }

    void considerShots() {
        for (const IntentScorer::NearbyEnemy& near : m_scorer.nearbyEnemies()) {
            if (near.enemy->seen && mayBeInRange(*near.enemy)) {
                considerShotAt(near.enemy->id);
            }
        }
    }

    /// The most hopeful come first, so that the rules need seldom be asked about the rest.
    void considerCharges() {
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

    void considerFieldwork(std::optional<Order> only) {
        const std::optional<Fieldwork> work = m_is.disobeyed && only ? std::nullopt : bestFieldwork(m_plan, m_unit);
        const Order order = work ? orderForWork(work->command.verb) : Order::None;
        if (work && only.value_or(order) == order && checkMayWork(m_now, work->command)) {
            Intent intent = staying();
            intent.bonus += work->merit;
            offer(intent, order, [&] { return Choice{work->command, work->reason}; });
        }
    }

    void considerHolding() {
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

    void considerRallying() {
        if (m_is.disordered && !inContact(m_now, m_unit.id)) {
            Intent intent = staying();
            intent.bonus += m_plan.doctrine().rally * m_unit.stake * m_plan.chanceOfAnotherTurn() + meritOfAnyRally;
            offer(intent, Order::Rally, [] {
                return Choice{{Verb::Pass}, said("In disorder it can neither shoot nor advance")};
            });
        }
    }

    void considerMoves() {
        if (m_is.halted || m_unit.gait == noGait || m_now.unit(m_unit.id).frozen) {
            return;
        }
        considerLeaving();
        considerTurning();
        const double drillCost = mustLimber() ? m_type.drillCost : 0;
        tryPlaces(plainMove(), destinations(1 - drillCost / m_move), drillCost);
        considerColumn();
    }

private:
    /// Merits, each with the index of its place, the best first.
    std::vector<std::pair<double, int>> rank(const std::vector<Destination>& places, double drillCost) {
        std::vector<std::pair<double, int>> ranked;
        std::vector<int> passedOver;
        const auto score = [&](int index) {
            ranked.emplace_back(m_scorer.score(movingTo(places[index], drillCost)) + m_commander.slip(), index);
        };
        const bool hasty = m_plan.doctrine().passes == 1 && places.size() > mostPlacesInHaste && m_unit.duty == nullptr;
        for (int index = 0; index < std::ssize(places); ++index) {
            const bool mayWait = hasty && places[index].hop >= 0 && index % strideInHaste != 0;
            mayWait ? passedOver.push_back(index) : score(index);
        }
        std::ranges::sort(ranked, std::greater());
        const double near = spacingsRoundTheBest * m_plan.study().places().spacing();
        const std::vector best(ranked.begin(), ranked.begin() + std::min(bestFew, std::ssize(ranked)));
        for (const int index : passedOver) {
            if (std::ranges::any_of(best, [&](const auto& each) {
                    return distance(places[each.second].spot.at, places[index].spot.at) <= near;
                })) {
                score(index);
            }
        }
        std::ranges::sort(ranked, std::greater());
        return ranked;
    }

    void tryPlaces(const Command& plain, const std::vector<Destination>& places, double drillCost) {
        for (const auto& [merit, index] : rank(places, drillCost)) {
            const double gain = merit - m_idle;
            if (gain <= m_best.gain || m_pathSearches >= mostPathSearches ||
                tryMove(plain, movingTo(places[index], drillCost), places[index], gain)) {
                return;
            }
        }
    }

    /// D6: a column goes half as far again by road. It is formed only to go where no enemy could get at it.
    void considerColumn() {
        const StandingPlaces& places = m_plan.study().places();
        if (m_best.order != Order::Move || mustLimber() || !m_now.table().groundAt(m_unit.spot.at).road) {
            return;
        }
        std::vector<std::pair<double, Intent>> ranked;
        places.forEachNear(m_unit.spot.at, m_move * numbersOf(m_now).roadColumnRate, [&](int post) {
            if (!places.stance(post).ground.road || distance(places.at(post), m_unit.spot.at) <= m_move) {
                return;
            }
            const Intent intent{.to = spotAt(places, post),
                                .readiness = readinessIfUnready,
                                .bonus = commandAt(places.at(post)) - inertia};
            const double gain = m_scorer.score(intent) - m_idle;
            if (gain > m_best.gain &&
                std::ranges::all_of(m_scorer.nearbyEnemies(), [](const auto& near) { return near.harm <= 0; })) {
                ranked.emplace_back(gain, intent);
            }
        });
        std::ranges::stable_sort(ranked, std::greater(), [](const auto& each) { return each.first; });
        Command command{Verb::Move, m_unit.id};
        command.before.assign(m_is.column ? 0 : 1, Drill::Column);
        for (const auto& [gain, intent] : ranked | std::views::take(mostPlacesForColumn)) {
            if (tryMove(command, intent,
                        {.spot = intent.to, .facing = std::round(facingOf(intent.to.at - m_unit.spot.at))}, gain)) {
                return;
            }
        }
    }

    double commandAt(Point at) const { return meritOfCommandReach(m_plan, m_unit, at); }
    double costOfBeing(bool ready) const { return ready ? 0 : unreadyCostOfStake * m_unit.stake + unreadyCost; }
    bool mustLimber() const { return limbers(m_type) && !m_is.limbered; }

    Intent staying() const {
        const bool ready = !m_is.limbered && !m_is.column && !m_betterFacing;
        return {.to = m_unit.spot,
                .readiness = ready ? 1 : readinessIfUnready,
                .bonus = commandAt(m_unit.spot.at) - costOfBeing(ready) - costOfCornerAt(m_unit.spot.at)};
    }

    /// T12: toward an enemy that it could then shoot or, with none, toward the nearest once that nears the edge of its
    /// arc.
    std::optional<double> betterFacing() const {
        const double arc = m_now.mechanisms().fireArc;
        if (arc >= allRound || !checkCanShoot(m_now, m_unit.id) || hasTarget(m_now, m_unit.id)) {
            return std::nullopt;
        }
        const double watchful = m_commander.watchfulFacing(m_unit.spot.at);
        const bool astray = std::abs(std::remainder(watchful - m_now.unit(m_unit.id).facing, allRound)) > arc / 3;
        const std::optional<double> forAShot = facingForAShot(m_now, m_unit.id);
        return forAShot || !astray ? forAShot : watchful;
    }

    /// A gun can do so without limbering.
    void considerTurning() {
        const Command turn{.verb = Verb::Move, .unit = m_unit.id, .facing = m_betterFacing};
        if (!m_betterFacing || !moverFor(m_now, turn).and_then([&](const Mover& mover) {
                return m_now.space().trace(mover, {}, turn.facing);
            })) {
            return;
        }
        const Intent intent{.to = m_unit.spot,
                            .bonus = commandAt(m_unit.spot.at) - costOfCornerAt(m_unit.spot.at) - inertia};
        offer(intent, Order::Move, [&] { return Choice{turn, said("To bring the enemy into its arc of fire")}; });
    }

    /// D19: what it risks at a place where an enemy could charge it, and it would have no room to fall back.
    double costOfCornerAt(Point at) const {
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

    /// `action` is called only for the best so far, since its words take time to make.
    template <class Make> void offer(const Intent& intent, Order order, Make action) {
        if (const double gain = m_scorer.score(intent) - m_idle + m_commander.slip(); gain > m_best.gain) {
            m_best = {order, action(), gain};
        }
    }

    bool mayBeInRange(const BattlePlan::Enemy& enemy) const {
        return std::ranges::any_of(m_type.weapons, [&](const Weapon& weapon) {
            return m_now.tray(m_unit.id).radius() + enemy.tray.radius() + weapon.range >=
                   distance(m_unit.spot.at, enemy.spot.at);
        });
    }

    void considerShotAt(UnitId target) {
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
            return Choice{
                {Verb::Fire, m_unit.id, target},
                say("{} is its best target, and should lose {:.1f} figures", m_now.name(target), mean(losses))};
        });
    }

    double moraleToll(UnitId target, const Distribution& losses) const {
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
    double prizeOfHeldShot(const IntentScorer::NearbyEnemy& near) const {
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

    void considerLeaving() {
        const std::optional<double> bonus = m_commander.bonusForLeaving(m_scorer, m_now.tray(m_unit.id));
        if (bonus && checkFreeToAct(m_now, m_unit.id) && !mustLimber()) {
            offer({.to = m_unit.spot, .leaves = true, .bonus = *bonus}, Order::Move, [&] {
                return Choice{{Verb::Exit, m_unit.id}, m_scorer.reasonForLeaving()};
            });
        }
    }

    /// A move with no path yet. A gun first limbers, and a column forms line if it has room to.
    Command plainMove() const {
        Command move{Verb::Move, m_unit.id};
        if (mustLimber()) {
            move.before = {Drill::Limber};
        } else if (m_is.column && moverFor(m_now, {.verb = Verb::Move, .unit = m_unit.id, .before = {Drill::Line}})) {
            move.before = {Drill::Line};
        }
        return move;
    }

    std::vector<Destination> destinations(double share) const {
        std::vector<Destination> places = m_commander.destinationsOf(m_unit, share);
        if (!alternates(m_now)) {
            addPlacesInLine(places, share);
        }
        if (m_is.limbered || m_is.column) {
            places.push_back({.spot = m_unit.spot, .facing = m_now.unit(m_unit.id).facing});
        }
        return places;
    }

    /// Places shoulder to shoulder with a friend that has acted, so that the two can share a card next turn (D3).
    void addPlacesInLine(std::vector<Destination>& places, double share) const {
        const Tray own = m_now.tray(m_unit.id);
        for (const BattlePlan::Friend& other : m_plan.friends()) {
            if (other.id == m_unit.id || !m_now.onTable(other.id) || m_plan.yetToAct(other.id) ||
                m_now.type(other.id).unitClass != m_type.unitClass || !m_type.armed()) {
                continue;
            }
            const Tray beside = m_now.tray(other.id);
            for (const double side : {1, -1}) {
                const Point at = beside.toTable({side * ((beside.frontage + own.frontage) / 2 + gapInLine), 0});
                if (const auto there =
                        m_commander.straightTo(m_unit, Tray{at, beside.ahead, own.frontage, own.depth}, share)) {
                    places.push_back(*there);
                }
            }
        }
    }

    /// A gun is ready at the end only if it has move enough left to unlimber.
    Intent movingTo(const Destination& to, double drillCost) {
        const bool ready = !limbers(m_type) || within(to.cost + drillCost + m_type.drillCost, m_move);
        Intent intent{.to = to.spot, .readiness = ready ? 1 : readinessIfUnready};
        intent.bonus = commandAt(to.spot.at) - costOfAnInch * to.cost - inertia + (to.facing ? meritOfTidyPlace : 0) -
                       costOfBeing(ready) - costOfCornerAt(to.spot.at);
        if (to.facing && m_commander.touchesExit(m_now.tray(m_unit.id).movedTo(to.spot.at).turnedTo(*to.facing))) {
            intent.bonus += m_commander.bonusForReachingExit(m_scorer, intent);
        }
        return intent;
    }

    /// Makes the move the best order, if the rules allow it.
    bool tryMove(Command command, const Intent& intent, const Destination& to, double gain) {
        const std::optional<Tray> tray = m_commander.fitted(
            m_unit, to.spot.at, to.facing.value_or(m_commander.watchfulFacing(to.spot.at)), numbersOf(m_now).keepOff);
        if (!tray) {
            return false;
        }
        const bool aboutToLeave = to.facing && m_commander.touchesExit(*tray);
        if (limbers(m_type) && intent.readiness >= 1 && !aboutToLeave) {
            command.after = {Drill::Unlimber};
        }
        const Checked<Mover> mover = moverFor(m_now, command);
        if (!mover || !canStand(m_now.table(), *mover, mover->tray.movedTo(tray->centre).turnedTo(tray->facing()))) {
            return false;
        }
        ++m_pathSearches;
        const std::optional<Move> move = m_commander.moveTo(*mover, m_unit, to, tray->facing());
        if (!move) {
            return false;
        }
        command.path = move->legs();
        command.facing = move->facing;
        std::string reason =
            command.path.empty() ? said("To be ready for action") : said("To ") + reasonForMove(intent, gain);
        if (command.before == std::vector{Drill::Dismount}) {
            reason = said("To fight on foot, where it can shoot");
        }
        m_best = {Order::Move, {command, reason}, gain};
        return true;
    }

    std::string reasonForMove(const Intent& intent, double gain) {
        if (commandAt(intent.to.at) - commandAt(m_unit.spot.at) > gain / 2) {
            return m_unit.leadsOthers ? said("keep its troops in command") : said("stay in command");
        }
        return m_scorer.reasonFor(intent);
    }

    MacDuffCommander& m_commander;
    const BattlePlan& m_plan;
    Situation m_now;
    IntentScorer& m_scorer;
    const BattlePlan::Friend& m_unit;
    const Condition& m_is;
    const UnitType& m_type;
    double m_move;
    std::optional<double> m_betterFacing;
    /// The merit of doing nothing.
    double m_idle;
    int m_pathSearches = 0;
    Candidate m_best{.action = {{Verb::Pass}, said("It can do no better than stay as it is")}};
};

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

std::optional<MacDuffCommander::Candidate> MacDuffCommander::changeOfSeat(const State& state, UnitId unit,
                                                                          const Candidate& best) {
    const Situation real = rules().situation(state);
    const Condition& is = conditionOf(real, unit);
    const bool able = real.type(unit).unitClass == UnitClass::Cavalry && !real.type(unit).weapons.empty() &&
                      !is.halted && !is.disordered && !is.column && !real.unit(unit).frozen;
    if (!able || best.order == Order::Shoot || best.order == Order::Charge) {
        return std::nullopt;
    }
    const bool enemyInRange = std::ranges::any_of(plan().enemies(), [&](const BattlePlan::Enemy& enemy) {
        return enemy.seen && macduff::mayBeInRange(real, unit, enemy.id);
    });
    if (!is.onFoot && !enemyInRange && real.mechanisms().holding != Holding::Foot) {
        return std::nullopt;
    }
    State changed = state;
    changed.units[unit].condition.onFoot = !is.onFoot;
    newPlanFor(changed, unit);
    IntentScorer scorer = liftedScorer(plan().indexOf(unit));
    OrderSearch search(*this, scorer);
    search.considerMovesAfter(is.onFoot ? Drill::Mount : Drill::Dismount, real,
                              best.idle + best.gain + costOfChangingSeat);
    return search.best().order == Order::Move ? std::optional(search.best()) : std::nullopt;
}

} // namespace sandtable::ai
