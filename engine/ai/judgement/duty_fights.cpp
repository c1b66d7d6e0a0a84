// Duties that are against an enemy: hunting it, clearing it out of the way, and barring its own way.
#include "ai/judgement/duty_roster.h"

#include "ai/judgement/safe_ways.h"

namespace sandtable::ai {
namespace {

/// The turns to allow for a fight, and the share of what rests on it that falls to each hunter.
constexpr double turnsToKill = 5;
constexpr double shareOfHunter = 0.15;
/// An enemy is in the way of a unit if it could destroy this share of it in a go.
constexpr double dangerThatBars = 0.15;
/// An enemy this many moves from its goal is half the threat of one that is there.
constexpr double movesThatHalveThreat = 4;
/// The share of the threat that a unit blocks by each move, and the limits of that pull.
constexpr double pullOfThreat = 0.08;
constexpr double leastPullToBlock = 0.07;
constexpr double mostPullToBlock = 0.4;
/// The moves that a unit would make to meet an enemy one move later, and so with more of its friends.
constexpr double worthOfMeetingLater = 0.3;
/// A side with work of its own blocks only an enemy that is within this many moves of success.
constexpr double movesThatAlarm = 2;
/// The share of its range that a unit closes to: in a hunt, and to block.
constexpr double rangeOfHunt = 0.8;
constexpr double rangeOfBlock = 0.5;

void aimAt(Duty& duty, UnitId enemy, const Attack& attack, double shareOfRange) {
    duty.enemy = enemy;
    duty.range = attack.isFire() ? shareOfRange * attack.most : 0;
    duty.indirect = attack.means == Attack::Means::Indirect;
}

} // namespace

/// Only those that the plan is for.
std::vector<UnitId> DutyRoster::freeFighters() const {
    std::vector<UnitId> units;
    std::ranges::copy_if(m_ours, std::back_inserter(units), [&](UnitId id) {
        return isFree(id) && m_now.type(fighterOf(id)).armed() &&
               (m_brief.sector == nullptr || m_brief.sector->has(id));
    });
    return units;
}

/// The longest of the unit's attacks that would do the victim any harm.
std::optional<Attack> DutyRoster::attackOn(UnitId unit, UnitId victim) const {
    const auto reach = [](const Attack& attack) { return attack.isFire() ? attack.most : 0; };
    std::optional<Attack> best;
    for (const Attack& attack : m_brief.combat.attacks(m_now.state(), fighterOf(unit), victim)) {
        if (attack.toll[0] > 0 && (!best || reach(attack) > reach(*best))) {
            best = attack;
        }
    }
    return best;
}

/// None if the unit cannot get at the victim, or cannot harm it.
std::optional<Duty> DutyRoster::huntFor(UnitId id, UnitId victim, double prize, double turns) const {
    const std::optional<Attack> attack = m_spots[victim] ? attackOn(id, victim) : std::nullopt;
    if (!attack) {
        return std::nullopt;
    }
    const Goal goal{Goal::Kind::Post, placeOf(victim).post};
    const std::optional<double> moves = movesTo(id, goal);
    if (!moves) {
        return std::nullopt;
    }
    Duty duty = dutyOf(Duty::Kind::Hunt, id, goal, shareOfHunter * prize, turns - friction * *moves - turnsToKill);
    aimAt(duty, victim, *attack, rangeOfHunt);
    return duty;
}

void DutyRoster::sendHunters(const Aim& aim) {
    // In a large battle the plan knows only the nearest enemies.
    for (const UnitId victim : aim.units.size() < m_brief.enemies.size() ? aim.units : std::span<const UnitId>()) {
        if (const std::optional<Point> at = m_spots[victim] ? std::nullopt : lastHeardOf(m_now, victim)) {
            m_spots[victim] = spotOf(m_study, m_now.tray(victim).movedTo(*at));
        }
    }
    for (const UnitId id : freeFighters()) {
        std::optional<Duty>& best = m_assignments[id].duty;
        for (const UnitId named : aim.units) {
            const UnitId victim = m_now.unit(named).place == Place::Carried ? m_now.unit(named).carrier : named;
            const double after = m_spots[victim] ? turnsAt(aim, id, {Goal::Kind::Post, placeOf(victim).post}) : 0;
            if (std::optional<Duty> hunt = huntFor(id, victim, aim.worth, m_brief.turns - after);
                hunt && (!best || hunt->slack > best->slack)) {
                hunt->secret = aim.secret;
                hunt->range = aim.deed == Deed::Spot ? 0 : hunt->range;
                best = std::move(hunt);
            }
        }
    }
}

void DutyRoster::findThoseInTheWay(UnitId id, const std::vector<int>& route) {
    const Duty& duty = m_assignments[id].duty.value();
    std::vector<std::pair<UnitId, double>> found;
    for (const EnemyEstimate& enemy : m_brief.enemies) {
        double worst = 0;
        for (const int post : enemy.seen ? route : std::span<const int>()) {
            worst = std::max(worst, dangerAt(m_brief, id, enemy, post));
        }
        if (worst > dangerThatBars) {
            found.emplace_back(enemy.id, worst);
        }
    }
    for (const auto& [enemy, danger] : found) {
        m_assignments[enemy].stake += stakeOfDoers * duty.prize * danger / static_cast<double>(found.size());
        m_inTheWay.try_emplace(enemy, duty);
    }
}

/// Each goes for the nearest of those in the way.
void DutyRoster::sendEscorts() {
    for (const UnitId id : m_inTheWay.empty() ? std::vector<UnitId>() : freeFighters()) {
        std::optional<Duty>& best = m_assignments[id].duty;
        for (const auto& [enemy, escorted] : m_inTheWay) {
            if (std::optional<Duty> hunt = huntFor(id, enemy, escorted.prize, m_brief.turns);
                hunt && (!best || hunt->slack > best->slack)) {
                hunt->secret = escorted.secret;
                best = std::move(hunt);
            }
        }
    }
}

/// An attack has a place only where it is on a few named units.
std::vector<Goal> DutyRoster::goalsOfEnemy(const Aim& aim) const {
    std::vector<Goal> goals = aim.deed == Deed::Hold ? std::vector<Goal>() : aim.goals;
    for (const UnitId id : aim.deed == Deed::Destroy && isForAFew(aim) ? m_ours : std::span<const UnitId>()) {
        if (countIn(aim, id) > 0) {
            goals.push_back({Goal::Kind::Post, placeOf(id).post});
        }
    }
    return goals;
}

void DutyRoster::findThreats(const Aim& aim) {
    const std::vector<Goal> goals = goalsOfEnemy(aim);
    std::vector<Threat> threats;
    for (const UnitId id : m_now.unitIds()) {
        const bool able = m_spots[id] && m_now.side(id) == aim.by &&
                          (aim.isAnAttack() ? m_now.type(fighterOf(id)).armed() : countIn(aim, id) > 0);
        std::optional<std::pair<double, Goal>> nearest;
        for (const Goal goal : able ? goals : std::span<const Goal>()) {
            if (const std::optional<double> moves = movesTo(id, goal); moves && (!nearest || *moves < nearest->first)) {
                nearest = {*moves, goal};
            }
        }
        if (nearest && nearest->first <= m_brief.turns) {
            threats.push_back(
                {id, 0, nearest->first, routeOf(id, m_study.wayTo(gaitOf(id), nearest->second)), aim.secret});
        }
    }
    // The fewer that he can spare, the more it matters to stop each.
    const double spare = std::max<double>(0, std::ssize(threats) - (aim.isAnAttack() ? 1 : aim.toGo));
    for (Threat& threat : threats) {
        threat.worth = -aim.worth / (1 + spare) / (1 + threat.moves / movesThatHalveThreat);
        m_assignments[threat.enemy].stake += stakeOfDoers * threat.worth;
        if (m_brief.aims.winner != aim.by || threat.moves <= movesThatAlarm) {
            m_threats.push_back(std::move(threat));
        }
    }
}

/// To a near place on an enemy's route that the unit can cover before the enemy has gone by.
std::optional<Duty> DutyRoster::blockFor(UnitId id) const {
    const double move = m_study.mover(gaitOf(id)).move;
    std::optional<Duty> best;
    double most = 0;
    for (const Threat& threat : m_threats) {
        const std::optional<Attack> attack = attackOn(id, threat.enemy);
        if (!attack) {
            continue;
        }
        Duty duty{.kind = Duty::Kind::Block, .secret = threat.secret};
        aimAt(duty, threat.enemy, *attack, rangeOfBlock);
        const auto movesToCover = [&](int post) {
            return std::max(0.0, distance(placeOf(id).at, m_study.places().at(post)) - duty.range) / move;
        };
        int post = threat.route.empty() ? placeOf(threat.enemy).post : threat.route.back();
        double least = movesToCover(post);
        for (int step = 0; step < std::ssize(threat.route); ++step) {
            const double moves = movesToCover(threat.route[step]);
            const double cost = moves + worthOfMeetingLater * static_cast<double>(std::ssize(threat.route) - 1 - step);
            if (friction * moves <= step + 1 && cost < least) {
                least = cost;
                post = threat.route[step];
            }
        }
        if (const double appeal = threat.worth / (1 + movesToCover(post)); appeal > most) {
            most = appeal;
            duty.goal = {Goal::Kind::Post, post};
            duty.pull =
                std::min(mostPullToBlock, std::min(leastPullToBlock, threat.worth) + pullOfThreat * threat.worth);
            best = duty;
        }
    }
    if (!best || !movesTo(id, best->goal)) {
        return std::nullopt;
    }
    best->way = &m_study.wayTo(gaitOf(id), best->goal);
    return best;
}

} // namespace sandtable::ai
