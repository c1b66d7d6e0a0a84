#include "ai/judgement/battle_plan.h"

#include "game/plot_words.h"
#include "rules/victory.h"

#include "ai/judgement/intent_scorer.h"

namespace sandtable::ai {
namespace {

/// The share of an army that is expected to be destroyed, or to leave by an exit.
constexpr double shareThatScores = 0.25;
/// Troops keep the first share of their worth to the very end, and lose the rest as time runs out.
constexpr double lastingWorth = 0.1;
constexpr double fadingWorth = 0.9;
/// Points for leaving are won outright, so with exits `Doctrine::points` is at least this.
constexpr double leastPointsWithExits = 0.6;
/// The share of the points for a kill that is reckoned to come with damaging a unit.
constexpr double killPointsAtStake = 0.6;
/// The share of a passenger's worth that is lost with its carrier.
constexpr double passengerAtStake = 0.4;
/// What a winning side's last armed unit adds to its stake. With more left, it is divided by the cube of their number.
constexpr double stakeOfLastUnit = 2;
constexpr double greatestNeed = 2;
/// The share of its strength that a side is expected to lose before it next plans.
constexpr double lossInATurn = 0.1;
/// E1: the share of their worth that points keep when an event is sure to name the winner.
constexpr double worthOfIdlePoints = 0.02;
/// No unit's loss is worth nothing to its side, whatever the events say.
constexpr double leastStake = 0.01;

/// What the enemy adds to a contest, once our planned attacks have been made.
ObjectivePresence presenceOf(const BattlePlan::Enemy& enemy, const Claim& claim) {
    const double lives = enemy.presence * (1 - fatal(levelled(enemy.struck)));
    return {claim.presence.claim * enemy.worth * enemy.presence * enemy.standing(), claim.presence.guard * lives,
            claim.presence.coming * lives, claim.presence.strength * enemy.presence * enemy.standing()};
}

void add(ObjectivePresence& sum, const ObjectivePresence& part, double sign) {
    sum = {sum.claim + sign * part.claim, sum.guard + sign * part.guard, sum.coming + sign * part.coming,
           sum.strength + sign * part.strength};
}

UnitId passengerIn(const Situation& now, UnitId unit) {
    return now.type(unit).carrier ? now.passengerOf(unit) : noUnit;
}

} // namespace

double pointsInPlay(const Situation& now, double army) {
    const Scenario& scenario = now.scenario();
    double points = (scenario.sides.red.pointsPerKill + scenario.sides.blue.pointsPerKill) * army * shareThatScores;
    for (const Objective& objective : scenario.objectives) {
        points += objective.points * (objective.eachTurn ? scenario.turns / 2.0 : 1);
    }
    for (const Exit& exit : scenario.exits) {
        points += exit.points * army * shareThatScores;
    }
    return std::max(1.0, points + pointsInEvents(now));
}

BattlePlan::BattlePlan(const GroundStudy& study, CombatEstimates& combat, EnemyTracker& tracker, State state, Side side,
                       const Sector* sector, const Scheme* scheme)
    : m_study(study), m_combat(combat), m_state(std::move(state)), m_side(side), m_indices(m_state.units.size(), -1),
      m_facts(m_state.units.size()), m_recoveryOdds(study.rules().recoveryOdds()) {
    const Situation here = now();
    askRules();
    readAims();
    readClock();
    readBreakPoints();
    addContests();
    addAimsToContests();
    const std::vector<EnemyEstimate> enemies = tracker.enemiesOf(here, side, doctrine().guesses, sector, m_aims.all);
    shareOutDuties(tracker, enemies, sector);
    for (const EnemyEstimate& estimate : enemies) {
        addEnemy(estimate);
    }
    for (const UnitId id : here.unitIds()) {
        if (here.side(id) == side && (here.onTable(id) || here.unit(id).place == Place::OffTable) &&
            (sector == nullptr || sector->has(id))) {
            addFriend(id, here.onTable(id) ? tracker.spotOf(here, id) : Spot{});
        }
    }
    readScore();
    if (scheme != nullptr) {
        readScheme(*scheme);
    }
    for (int unit = 0; unit < std::ssize(m_friends); ++unit) {
        commit(unit, staying(unit), IntentScorer::contributionOfStaying(*this, unit));
    }
}

void BattlePlan::askRules() {
    for (const UnitId id : now().unitIds()) {
        m_facts[id] = {m_combat.stampOf(m_state, id), m_study.rules().yetToAct(m_state, id, m_side)};
    }
}

void BattlePlan::readAims() {
    const Scenario& scenario = now().scenario();
    const double points =
        scenario.exits.empty() ? doctrine().points : std::max(doctrine().points, leastPointsWithExits);
    m_pointWorth = points * m_combat.armyWorth() / pointsInPlay(now(), m_combat.armyWorth());
    m_pointWorth *= m_state.plot.empty() || pointsCanDecide(scenario, m_side) ? 1 : worthOfIdlePoints;
    m_aims = aimsOf(now(), m_side, m_combat, m_pointWorth, m_combat.armyWorth());
    std::ranges::copy_if(m_state.smoke, std::back_inserter(m_smoke),
                         [&](const Smoke& cloud) { return cloud.side == m_side; });
}

void BattlePlan::readClock() {
    const Scenario& scenario = now().scenario();
    const int latest = m_aims.lastTurn.value_or(scenario.latestTurn());
    const int certain = std::max(0, std::min(scenario.turns, latest) - m_state.turn);
    m_movesLeft = latest - m_state.turn;
    // Each turn that may not be played counts as half of one, up to one in all.
    m_turnsLeft = certain + std::min(1.0, (m_movesLeft - certain) / 2.0);
    m_troopWorth = lastingWorth + fadingWorth * m_turnsLeft / (m_turnsLeft + doctrine().lateness);

    const bool ahead = m_study.rules().mayGoTwiceRunning(m_state, m_side);
    m_caution = ahead ? doctrine().cautionAhead : doctrine().caution;
    m_threat = (ahead ? doctrine().threatAhead : doctrine().threat) * chanceOfAnotherTurn();
    m_approach = doctrine().approach * chanceOfAnotherTurn();
}

/// A turn's losses are taken to be exponential, so the risk that a point adds is their density at the strength that the
/// side has to spare. That decides the game only if the side could otherwise last it out, or outlast its enemy. A side
/// that is past its break point has no more to lose.
void BattlePlan::readBreakPoints() {
    const Situation here = now();
    const PerSide<std::optional<int>> spares{strengthToSpare(here, Side::Red), strengthToSpare(here, Side::Blue)};
    for (const Side side : bothSides) {
        const int spare = spares[side].value_or(0);
        if (spare <= 0) {
            continue;
        }
        int strength = 0;
        for (const UnitId id : here.unitIds()) {
            strength += here.side(id) == side && canFightOn(here, id) ? here.unit(id).strength : 0;
        }
        const double expected = std::max(1.0, strength * lossInATurn);
        const std::optional<int> other = spares[enemyOf(side)];
        const double closeRace = other ? std::exp(-std::abs(*other - spare) / expected) : 0;
        const double decides = std::max(closeRace, 1 / (1 + m_turnsLeft));
        const double game = doctrine().breaking * m_combat.armyWorth();
        m_priceOfLoss[side] = decides * game * std::exp((1 - spare) / expected) / expected;
    }
}

void BattlePlan::addContests() {
    for (std::size_t i = 0; i < m_state.holders.size(); ++i) {
        const Objective& objective = now().scenario().objectives[i];
        ObjectiveContest contest{.prize = objective.points * m_pointWorth,
                                 .turnsScoring = objective.eachTurn ? m_turnsLeft : 0,
                                 .toTheStronger = now().mechanisms().holding == Holding::Stronger};
        if (const std::optional<Side> holder = m_state.holders[i]) {
            contest.holder = holder == m_side ? 1 : -1;
        }
        m_contests.push_back(contest);
    }
}

void BattlePlan::addEnemy(const EnemyEstimate& estimate) {
    const UnitId id = estimate.id;
    m_indices[id] = estimate.seen ? static_cast<int>(m_enemies.size()) : -1;
    Enemy& enemy = m_enemies.emplace_back(Enemy{estimate});
    const bool yet = yetToAct(id);
    const UnitId passenger = passengerIn(now(), id);
    // E2: one that thaws as the next turn begins is held only for what is left of this one.
    enemy.pinned |= enemy.seen && m_state.units[id].frozen && (yet || m_state.units[id].thawsIn != m_state.turn + 1);
    if (!enemy.offTable && (now().type(id).armed() || now().passengerOf(id) != noUnit)) {
        const Tenure tenure(now(), id, passenger);
        const bool mayMove = yet && !enemy.pinned;
        enemy.claims = NearbyObjectives(m_study, doctrine(), enemy.gait, enemy.spot.at)
                           .claimsFrom(enemy.spot, m_movesLeft + (mayMove ? 1 : 0), mayMove, tenure.strength > 0);
        tenure.qualify(enemy.claims);
    }
    // Where units act mixed together, ours may well act again before one that has had its action.
    const double nextTurn = m_study.rules().actsUnitByUnit() ? doctrine().spent : 1;
    enemy.eagerness = enemy.presence * (yet ? 1 : nextTurn * chanceOfAnotherTurn());
    value(enemy);
    countInContests(enemy, 1);
}

void BattlePlan::addFriend(UnitId id, const Spot& spot) {
    const Situation here = now();
    const UnitId passenger = passengerIn(here, id);
    m_indices[id] = static_cast<int>(m_friends.size());
    m_friends.push_back(
        {.id = id,
         .passenger = passenger,
         .spot = spot,
         .gait = gaitAllowed(m_study, m_state, id),
         .worth = (here.type(id).armed() ? worthOf(id) : 0) + worthOf(passenger),
         .stake = stakeOf(id, passenger),
         .intent = {spot},
         .leadsOthers = m_study.rules().leadsOthers(id),
         .tenure = Tenure(here, id, passenger),
         .duty = m_assignments.empty() || !m_assignments[id].duty ? nullptr : &*m_assignments[id].duty});
}

double BattlePlan::worthOf(UnitId unit) const {
    return unit == noUnit ? 0 : m_combat.worth(unit, m_state.units[unit].strength);
}

double BattlePlan::stakeOf(UnitId unit, UnitId passenger) const {
    const int pointsForKill = now().scenario().sides[enemyOf(now().side(unit))].pointsPerKill;
    const double strength =
        m_state.units[unit].strength + (passenger == noUnit ? 0 : passengerAtStake * m_state.units[passenger].strength);
    const double hunger = now().side(unit) == m_side ? 1 : doctrine().hunger;
    const double stake = hunger * m_troopWorth * (worthOf(unit) + passengerAtStake * worthOf(passenger)) +
                         pointsForKill * m_pointWorth * killPointsAtStake + m_priceOfLoss[now().side(unit)] * strength;
    if (m_assignments.empty() || m_state.units[unit].strength <= 0) {
        return stake;
    }
    const double whole = stake + m_assignments[unit].stake + m_assignments[unit].stakeOfAPoint * strength +
                         (passenger == noUnit ? 0 : passengerAtStake * m_assignments[passenger].stake);
    return now().side(unit) == m_side ? std::max(leastStake, whole) : whole;
}

void BattlePlan::value(Enemy& enemy) const {
    const UnitId passenger = passengerIn(now(), enemy.id);
    enemy.worth = worthOf(enemy.id) + worthOf(passenger);
    enemy.stake = stakeOf(enemy.id, passenger);
    enemy.worthOfAShot = m_assignments.empty() ? 0 : m_assignments[enemy.id].worthOfAShot;
}

void BattlePlan::readScore() {
    double lead = (m_state.points[m_side] - m_state.points[enemyOf(m_side)]) * m_pointWorth;
    for (std::size_t i = 0; i < m_contests.size(); ++i) {
        lead += now().scenario().objectives[i].points * m_pointWorth * m_contests[i].holder *
                (1 + m_contests[i].turnsScoring);
    }
    if (m_aims.winner) {
        lead = m_aims.winner == m_side ? 1 : -1;
    }
    m_caution *= std::pow(doctrine().cautionAtOdds, doublingsOfOdds());
    if (lead > tolerance) {
        guardTheLead();
    } else {
        pressTheAttack(lead < -tolerance);
    }
}

double BattlePlan::doublingsOfOdds() const {
    constexpr double leastArmy = 0.5;
    constexpr double mostDoublings = 1.5;
    PerSide<double> armies{leastArmy, leastArmy};
    for (const UnitId id : now().unitIds()) {
        const Place place = m_state.units[id].place;
        armies[now().side(id)] += isGone(place) || place == Place::Absent ? 0 : worthOf(id);
    }
    return std::clamp(std::log2(armies[m_side] / armies[enemyOf(m_side)]), -mostDoublings, mostDoublings);
}

/// A side that is winning has no call to go looking for the enemy, and would lose the game with its last armed unit.
void BattlePlan::guardTheLead() {
    m_approach = 0;
    const Situation here = now();
    const auto armed = std::ranges::count_if(
        here.unitIds(), [&](UnitId id) { return here.side(id) == m_side && canFightOn(here, id); });
    for (Friend& unit : m_friends) {
        if (unit.worth > 0) {
            unit.stake += stakeOfLastUnit / std::pow(std::max<double>(1, armed), 3);
        }
    }
}

/// A side that is not winning must take more risks, the more so as its time runs short.
void BattlePlan::pressTheAttack(bool behind) {
    double weightedMoves = 0;
    double marchingWorth = tolerance;
    for (Friend& unit : m_friends) {
        unit.wayToGoal = unit.worth > 0 ? wayForAims(unit) : nullptr;
        unit.marchesForAims = unit.wayToGoal != nullptr;
        if (!unit.marchesForAims && unit.worth > 0 && (unit.duty == nullptr || unit.duty->kind == Duty::Kind::Block)) {
            unit.wayToGoal = wayToGoal(unit);
        }
        if (unit.wayToGoal != nullptr) {
            weightedMoves += unit.worth * unit.wayToGoal->at(unit.spot.post) / eighthsInMove;
            marchingWorth += unit.worth;
        }
    }
    const double turnsNeeded = weightedMoves / marchingWorth + doctrine().fightingTurns;
    const double pressed = turnsNeeded / (m_turnsLeft + 1);
    const Scenario& scenario = now().scenario();
    const bool onlyKillsWin =
        scenario.objectives.empty() && std::ranges::count(scenario.exits, m_side, &Exit::side) == 0 &&
        std::ranges::none_of(m_aims.all,
                             [&](const Aim& aim) { return aim.by == m_side && aim.worth > 0 && !aim.goals.empty(); });
    m_need = std::min(greatestNeed, pressed * pressed) * (behind || onlyKillsWin ? 1 : doctrine().needWhenLevel);
    m_caution /= 1 + doctrine().urgency * m_need;
    m_approach += onlyKillsWin ? 1 + m_need : 0;
}

const DistanceMap* BattlePlan::wayToGoal(const Friend& unit) const {
    if (unit.gait == noGait) {
        return nullptr;
    }
    const std::vector<Objective>& objectives = now().scenario().objectives;
    const auto away = [&](int objective) { return distance(objectives[objective].at, unit.spot.at); };
    std::optional<int> goal;
    for (int i = 0; i < std::ssize(m_contests); ++i) {
        const ObjectiveContest& contest = m_contests[i];
        // A unit that guards an objective which the enemy threatens has its work there.
        if (contest.holder > 0 && away(i) <= objectives[i].radius && contest.theirs.claim > unit.worth / 2) {
            return nullptr;
        }
        if (contest.holder <= 0 && contest.prize > 0 && (!goal || away(i) < away(*goal))) {
            goal = i;
        }
    }
    const DistanceMap* way = goal ? &m_study.wayToObjective(unit.gait, *goal) : nullptr;
    return way != nullptr && way->reaches(unit.spot.post) ? way : nullptr;
}

void BattlePlan::countInContests(const Enemy& enemy, double sign) {
    for (const Claim& claim : enemy.claims) {
        add(m_contests[claim.objective].theirs, presenceOf(enemy, claim), sign);
    }
}

double BattlePlan::grip(const Enemy& enemy) const {
    double gain = 0;
    for (const Claim& claim : enemy.claims) {
        const ObjectiveContest& with = m_contests[claim.objective];
        ObjectiveContest without = with;
        add(without.theirs, presenceOf(enemy, claim), -1);
        gain += without.value(doctrine(), m_turnsLeft) - with.value(doctrine(), m_turnsLeft);
    }
    return gain;
}

void BattlePlan::countIntent(const Friend& unit, double sign) {
    for (const auto& [index, harm] : unit.entry->harms) {
        m_enemies[index].harmRaised += sign * fourthPower(harm);
        m_enemies[index].harmSummed += sign * harm;
    }
    for (const Claim& claim : unit.entry->claims) {
        add(m_contests[claim.objective].ours, claim.presence, sign);
    }
    for (const PlannedAttack& attack : {unit.intent.shot, unit.intent.contact}) {
        if (attack.target != noUnit && indexOf(attack.target) >= 0) {
            Enemy& enemy = m_enemies[indexOf(attack.target)];
            countInContests(enemy, -1);
            enemy.struck = std::max(0.0, enemy.struck + sign * attack.toll);
            countInContests(enemy, 1);
        }
    }
}

void BattlePlan::lift(int unit) {
    if (m_friends[unit].entry) {
        countIntent(m_friends[unit], -1);
        m_friends[unit].entry.reset();
    }
}

void BattlePlan::commit(int unit, const Intent& intent, Contribution contribution) {
    m_friends[unit].intent = intent;
    m_friends[unit].entry = std::move(contribution);
    countIntent(m_friends[unit], 1);
}

void BattlePlan::intend(int unit, const Intent& intent) {
    lift(unit);
    commit(unit, intent, IntentScorer(*this, unit, intent.to.at, 0).contributionOf(intent));
}

/// Nothing if a unit has changed in a way that the plan cannot take in.
std::optional<std::vector<UnitId>> BattlePlan::unitsChangedIn(const State& state) const {
    if (state.plot != m_state.plot || state.smoke != m_state.smoke) {
        return std::nullopt;
    }
    std::vector<UnitId> changed;
    for (UnitId id = 0; id < std::ssize(state.units); ++id) {
        const UnitState& was = m_state.units[id];
        const UnitState& is = state.units[id];
        if (was.place == is.place && was.strength == is.strength && was.at == is.at) {
            continue;
        }
        const bool theirs = now().side(id) != m_side;
        const bool falls =
            theirs && was.place == Place::Table && is.place == Place::Destroyed && !now().type(id).carrier;
        if ((was.place != is.place && !falls) || (theirs && was.at != is.at)) {
            return std::nullopt;
        }
        changed.push_back(id);
    }
    return changed;
}

void BattlePlan::takeInLosses(Enemy& enemy) {
    const double before = enemy.worth;
    countInContests(enemy, -1);
    value(enemy);
    enemy.pinned = m_state.units[enemy.id].pinned || (enemy.pinned && m_state.units[enemy.id].frozen);
    for (Claim& claim : enemy.claims) {
        claim.presence.coming = enemy.pinned ? 0 : claim.presence.coming;
    }
    Tenure(now(), enemy.id, passengerIn(now(), enemy.id)).weigh(enemy.claims);
    // Its dice go with its strength, near enough until the next plan.
    enemy.eagerness *= enemy.worth / before;
    enemy.seen = enemy.worth > 0;
    enemy.presence = enemy.seen ? 1 : 0;
    countInContests(enemy, 1);
}

bool BattlePlan::keepUp(const State& state) {
    const std::optional<std::vector<UnitId>> changed = unitsChangedIn(state);
    if (!changed) {
        return false;
    }
    m_state = state;
    askRules();
    for (const UnitId id : *changed) {
        const int index = indexOf(id);
        if (index >= 0 && now().side(id) == m_side) {
            m_friends[index].spot = spotOf(m_study, now().tray(id));
        } else if (index >= 0) {
            takeInLosses(m_enemies[index]);
        }
    }
    return true;
}

double BattlePlan::total() const {
    double sum = 0;
    for (const Enemy& enemy : m_enemies) {
        const double destroyed = (1 - enemy.standing()) * enemy.stake;
        const double feared = m_caution * enemy.eagerness * enemy.standing() * enemy.reply(doctrine().spread);
        sum += destroyed - feared;
    }
    for (const ObjectiveContest& contest : m_contests) {
        sum += contest.value(doctrine(), m_turnsLeft);
    }
    for (const Friend& unit : m_friends) {
        sum += unit.entry ? unit.entry->own : 0;
    }
    return sum;
}

} // namespace sandtable::ai
