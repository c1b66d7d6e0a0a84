// The danger at a place, and each source of an intent's merit.
#include "ai/judgement/harm.h"
#include "ai/judgement/intent_scorer.h"

namespace sandtable::ai {
namespace {

using Means = Attack::Means;

/// Inches beyond a move and a shot at which an enemy is still looked at as a target for the next go.
constexpr double targetMargin = 1;
/// The chance of finding a line of fire, after a move, to an enemy that is not in sight now; and how much less it is to
/// one that is deep in cover.
constexpr double chanceOfFindingLine = 0.6;
constexpr double lessChanceIfDeep = 0.4;
/// An attack that needs this many inches more than a move does not count, and one with as many to spare counts in full.
constexpr double doubtfulReach = 0.5;

/// The share of the pull toward an objective that guns and mortars feel, since they do their part from behind.
constexpr double marchOfSupport = 0.25;

/// Loneliness is the distance to the nearest friend in units of so many spacings, less what is free, and has a limit.
constexpr double spacingsInLoneliness = 4;
constexpr double freeLoneliness = 0.7;
constexpr double greatestLoneliness = 3;

/// The share of an exit's points that draws a unit toward it. A fighter is in no hurry until the last turns, nor is a
/// commander, whose place is behind his troops; baggage has nothing else to do.
constexpr double keennessOfFighter = 0.3;
constexpr double lastTurnKeennessOfFighter = 0.5;
constexpr double keennessOfUnarmed = 0.8;
/// A fighter is worth half as much for staying when this many turns are left.
constexpr double turnsWorthFighting = 2;
/// The part of a move that it takes to leave, once at the exit.
constexpr double movesToLeave = 0.3;
/// It is sure to get there in time with this many moves to spare.
constexpr double movesToSpare = 2;
/// An exit this many moves away draws half as hard.
constexpr double farExit = 4;

double tollAgainst(const Intent& intent, UnitId enemy) {
    return (intent.shot.target == enemy ? intent.shot.toll : 0) +
           (intent.contact.target == enemy ? intent.contact.toll : 0);
}

/// The share of the enemy that this toll would destroy, on top of what is already planned against it.
double furtherShare(const BattlePlan::Enemy& enemy, double toll) {
    return levelled(enemy.struck + toll) - levelled(enemy.struck);
}

/// Whether the attack could be made from this range with no move first. A run is measured between centres.
bool needsNoMove(const Attack& attack, double range, bool sees, double trayDepth) {
    const bool possible =
        attack.means == Means::Indirect ? range >= attack.least : sees && attack.means != Means::Melee;
    return possible && range + (attack.means == Means::Run ? trayDepth : 0) <= attack.most;
}

bool mayFollowAMove(const Attack& attack) {
    return attack.means == Means::Shot || attack.means == Means::Close || attack.means == Means::Melee;
}

double chanceOfLine(const Attack& attack, bool sees, const Spot& victim) {
    return sees || attack.means == Means::Melee ? 1 : chanceOfFindingLine - (victim.deep ? lessChanceIfDeep : 0);
}

} // namespace

void IntentScorer::lookAt(const Spot& spot, std::optional<double> facing) {
    m_watched = std::ranges::any_of(m_enemies, [&](const NearbyEnemy& near) {
        return near.enemy->isLikely() && near.enemy->menace->moved.reaches(spot.post);
    });
    const Tray tray = facing ? m_plan.now().tray(m_unit.id).movedTo(spot.at).turnedTo(*facing) : Tray{};
    const ExposedPlace place{spot, m_watched, m_slack, facing ? &tray : nullptr, m_plan.smoke()};
    for (NearbyEnemy& near : m_enemies) {
        const BattlePlan::Enemy& enemy = *near.enemy;
        near.harm = m_onTable ? harmFrom(m_plan.study(), enemy, *near.theirs, place, m_unit.stake, enemy.pinned) : 0;
        near.added = near.harm <= 0 ? 0 : enemy.replyWith(near.harm, m_doctrine.spread) - near.replyNow;
    }
}

IntentScorer::Danger IntentScorer::dangerOf(const Intent& intent) const {
    // What the enemy would do, given its other targets, and what it could.
    double likely = 0;
    double possible = 0;
    for (const NearbyEnemy& near : m_enemies) {
        if (near.harm > 0) {
            const double left = 1 - levelled(near.enemy->struck + tollAgainst(intent, near.enemy->id));
            const double weight = near.enemy->eagerness * left;
            likely += weight * near.added;
            possible += weight * near.harm;
        }
    }
    const double spent = intent.contact.price;
    return {.toll = (1 - spent) * levelled(likely / m_unit.stake),
            .death = fatal(spent + (1 - spent) * levelled((likely + possible) / 2 / m_unit.stake))};
}

double IntentScorer::gain(const NearbyEnemy& near, double toll, double price) const {
    const double prize = near.prize + m_plan.caution() * near.enemy->eagerness * near.added;
    return furtherShare(*near.enemy, toll) * prize - price * m_unit.stake;
}

/// E1: an alarm is feared less as time runs short, and not at all from a sentry that is already a danger.
double IntentScorer::worthOfAShotAt(const NearbyEnemy& near) const {
    const double worth = near.enemy->worthOfAShot;
    const bool slight = worth < 0 && -worth < m_plan.combat().armyWorth() / 2;
    return slight ? (near.harm > 0 ? 0 : worth * std::max(0.0, 1 - m_plan.need())) : worth;
}

double IntentScorer::attackMerit(const Intent& intent) const {
    double merit = -intent.contact.price * m_unit.stake;
    for (const NearbyEnemy& near : m_enemies) {
        if (const double toll = tollAgainst(intent, near.enemy->id); toll > 0 && near.enemy->seen) {
            merit += furtherShare(*near.enemy, toll) * near.prize;
            merit += intent.shot.target == near.enemy->id ? worthOfAShotAt(near) : 0;
        }
    }
    return merit;
}

Claims IntentScorer::claimsOf(const Intent& intent, Danger danger) const {
    if (!m_onTable || intent.leaves || m_unit.worth <= 0) {
        return {};
    }
    const bool yet = m_plan.yetToAct(m_unit.id) && m_plan.now().state().turn > 0;
    const double surviving = std::max(0.0, 1 - intent.contact.price - danger.toll * std::min(1.0, m_plan.caution()));
    Claims claims =
        m_objectives.claimsFrom(intent.to, m_plan.movesLeft() + (yet ? 1 : 0), false, m_unit.tenure.strength > 0);
    m_unit.tenure.qualify(claims);
    for (Claim& claim : claims) {
        claim.presence.claim *= m_unit.worth * surviving;
        claim.presence.guard *= 1 - danger.death;
        claim.presence.strength *= surviving;
    }
    return claims;
}

double IntentScorer::objectivesMerit(const Intent& intent, Danger danger) const {
    double merit = 0;
    for (const Claim& claim : claimsOf(intent, danger)) {
        ObjectiveContest contest = m_plan.contests()[claim.objective];
        merit -= contest.value(m_doctrine, m_plan.turnsLeft());
        contest.ours.claim += claim.presence.claim;
        contest.ours.guard += claim.presence.guard;
        contest.ours.strength += claim.presence.strength;
        merit += contest.value(m_doctrine, m_plan.turnsLeft());
    }
    return merit;
}

double IntentScorer::marchMerit(const Spot& spot) const {
    if (m_unit.wayToGoal == nullptr) {
        return 0;
    }
    const bool supports = doesItsPartFromBehind(m_plan.now().type(m_fighter));
    const bool forDuty = m_unit.duty != nullptr && m_unit.wayToGoal == m_unit.duty->way;
    const DistanceMap& way = forDuty ? m_unit.duty->wayTaken() : *m_unit.wayToGoal;
    const double eighthsGained = way.at(m_unit.spot.post) - way.at(spot.post);
    return m_doctrine.march * m_plan.need() * m_unit.worth * (supports ? marchOfSupport : 1) * eighthsGained /
           eighthsInMove;
}

double IntentScorer::pressureMerit(const Intent& intent) const {
    const Spot& spot = intent.to;
    const double arc = intent.facing ? m_plan.now().mechanisms().fireArc : allRound;
    const Tray turned = arc < allRound ? m_places.probeAt(spot.at).turnedTo(intent.facing.value_or(0)) : Tray{};
    // The best attack that it could make next go, and the best that would need no move.
    double afterMoving = 0;
    double atOnce = 0;
    for (const NearbyEnemy& near : m_enemies) {
        const BattlePlan::Enemy& enemy = *near.enemy;
        const double range = m_places.rangeTo(spot, enemy.spot);
        if (enemy.offTable || range > near.ourReach + m_move + targetMargin) {
            continue;
        }
        const bool sees = enemy.menace->standing.reaches(spot.post);
        const bool faces = arc >= allRound || inArc(turned, enemy.spot.at, arc);
        const double weight = enemy.presence * enemy.standing();
        for (const Attack& attack : *near.ours) {
            const double prize = weight * (tollOn(attack, enemy.spot, spot) * enemy.stake -
                                           priceOf(attack, enemy.spot, spot) * m_unit.stake);
            if ((faces || !attack.isFire()) && needsNoMove(attack, range, sees, m_places.probeAt({}).depth)) {
                atOnce = std::max(atOnce, prize);
                afterMoving = std::max(afterMoving, prize);
            } else if (mayFollowAMove(attack) &&
                       (!attack.onFlank || mayReachFlank(m_places, &enemy.tray, spot.at, range, m_move))) {
                const double inReach = std::clamp(attack.most + m_move - range + doubtfulReach, 0.0, 1.0);
                afterMoving = std::max(afterMoving, prize * chanceOfLine(attack, sees, enemy.spot) * inReach);
            }
        }
    }
    const double threat = m_plan.threat() * afterMoving + m_doctrine.aim * m_plan.chanceOfAnotherTurn() * atOnce;
    const double movesToQuarry =
        m_quarry.way == nullptr ? 0 : std::max(0.0, movesOf(m_quarry.way->at(spot.post)) - m_quarry.movesSaved);
    return intent.readiness * (1 - intent.contact.price) * threat - m_quarry.pull * movesToQuarry;
}

double IntentScorer::comfortMerit(const Spot& spot) const {
    double comfort =
        m_recovery.at(spot.inCover || spot.sheltered ? 1 : 0) + (spot.inCover ? m_doctrine.cover * m_unit.stake : 0);

    double nearestSquared = m_company.empty() ? 0 : std::numeric_limits<double>::infinity();
    for (const Point other : m_company) {
        nearestSquared = std::min(nearestSquared, dot(other - spot.at, other - spot.at));
    }
    const double loneliness = std::sqrt(nearestSquared) / (spacingsInLoneliness * m_places.spacing()) - freeLoneliness;
    comfort -= m_doctrine.cohesion * m_unit.stake * std::clamp(loneliness, 0.0, greatestLoneliness);

    for (const DistanceMap* field : m_fieldsOfFire) {
        if (field->at(spot.post) <= m_gunRange) {
            comfort += m_doctrine.overwatch * m_unit.stake / static_cast<double>(m_fieldsOfFire.size());
        }
    }
    return comfort;
}

double IntentScorer::exitMerit(const Intent& intent, Danger danger) const {
    const std::vector<Exit>& exits = m_plan.now().scenario().exits;
    if (const double forAims = intent.leaves ? worthOfLeaving(intent.to) : 0; forAims != 0) {
        return forAims - worthOfFightingOn();
    }
    double best = 0;
    for (int i = 0; m_unit.gait != noGait && i < std::ssize(exits); ++i) {
        if (exits[i].side != m_plan.side()) {
            continue;
        }
        if (const DistanceMap& way = m_plan.study().wayToExit(m_unit.gait, i); way.reaches(intent.to.post)) {
            // The way is in whole moves between posts, and so alone would let a unit dawdle.
            const double straight = distance(intent.to.at, nearestOn(exits[i].stretch.line, intent.to.at)) / m_move;
            const double moves = (movesOf(way.at(intent.to.post)) + straight) / 2;
            best = std::max(best, meritOfExit(exits[i], moves, intent.leaves, danger));
        }
    }
    return best;
}

double IntentScorer::worthOfFightingOn() const {
    const double turnsLeft = m_plan.turnsLeft();
    return m_plan.now().type(m_fighter).armed() ? turnsLeft / (turnsLeft + turnsWorthFighting) * m_unit.worth : 0;
}

/// What leaving by the exit gains or, for a unit that stays on the table, what the prospect of it is worth.
double IntentScorer::meritOfExit(const Exit& exit, double movesAway, bool leaves, Danger danger) const {
    const double turnsLeft = m_plan.turnsLeft();
    const double points = exit.points * (m_unit.passenger == noUnit ? 1 : 2) * m_plan.pointWorth();
    const double fightingOn = worthOfFightingOn();
    if (leaves) {
        // With no objective to fight for, a unit's only use is to get off.
        return points - (m_plan.contests().empty() ? 0 : fightingOn);
    }
    double keenness = keennessOfUnarmed;
    if (fightingOn > 0) {
        keenness = keennessOfFighter + lastTurnKeennessOfFighter / (1 + turnsLeft);
    } else if (m_unit.leadsOthers) {
        keenness = keennessOfUnarmed / (1 + turnsLeft);
    }
    const double moves = movesToLeave + movesAway;
    const double inTime = std::clamp((m_plan.movesLeft() - moves + movesToLeave) / movesToSpare, 0.0, 1.0);
    return points * keenness * inTime * (1 - danger.toll) / (1 + moves / farExit);
}

} // namespace sandtable::ai
