#include "ai/judgement/duties.h"

#include "model/cues.h"
#include "rules/victory.h"

namespace sandtable::ai {
namespace {

/// A march takes this many times the moves that it would on an empty table.
constexpr double friction = 1.15;
/// The turns to allow at the goal: for leaving, for the roll that blows a bridge, and for a fight.
constexpr double turnsToLeave = 1;
constexpr double turnsToBlow = 4;
constexpr double turnsToKill = 5;
/// With time in hand a move toward the goal is worth the least pull, and with none this share of the prize more.
constexpr double leastPull = 0.15;
constexpr double pullWithNoSlack = 0.7;
/// A small prize has no more than this share of itself as its least pull.
constexpr double leastPullOfPrize = 0.12;
/// Beyond those that are needed, this share more are sent, for this share of the prize.
constexpr double shareOfSpares = 0.5;
constexpr double prizeOfSpare = 0.5;
constexpr int movesKeptFree = 2;
/// Units whose leaving comes last set off when they have no more slack than this.
constexpr double slackForLeaving = 1.5;
/// The share of an aim that rests on the life of those that can do it.
constexpr double stakeOfDoers = 0.5;
/// An enemy this many moves from its goal is half the threat of one that is there.
constexpr double movesThatHalveThreat = 4;
/// The share of the threat that a unit blocks by each move, and the limits of that pull.
constexpr double pullOfThreat = 0.08;
constexpr double leastPullToBlock = 0.07;
constexpr double mostPullToBlock = 0.4;
/// A side with work of its own blocks only an enemy that is within this many moves of success.
constexpr double movesThatAlarm = 2;
/// The share of its range that a unit closes to: in a hunt, and to block.
constexpr double rangeOfHunt = 0.8;
constexpr double rangeOfBlock = 0.5;
/// A hunt's prize is shared as if among this many.
constexpr double huntersToAKill = 3;
/// Engineers go no more moves than this to clear mines, and leave other work for it only with this much slack.
constexpr double farthestMines = 4;
constexpr double slackForClearing = 3;
/// What clearing saves a unit that would cross the mines, and one that would go round, as shares of its worth.
constexpr double savedByClearing = 0.35;
constexpr double savedOnDetour = 0.15;

/// An enemy on its way to something that we must prevent.
struct Threat {
    UnitId enemy = noUnit;
    double worth = 0;
    double moves = 0;
    std::vector<int> route;
    bool secret = false;
};

class DutyRoster {
public:
    explicit DutyRoster(const DutyBrief& brief)
        : m_brief(brief), m_study(brief.study), m_now(brief.now), m_roles(m_now.state().units.size()),
          m_spots(m_roles.size()) {
        for (const UnitId id : m_now.traysOf(brief.side)) {
            m_spots[id] = spotOf(m_study, m_now.tray(id));
        }
        for (const EnemyEstimate& enemy : brief.enemies) {
            if (!enemy.offTable && !m_spots[enemy.id]) {
                m_spots[enemy.id] = enemy.spot;
            }
        }
    }

    std::vector<Role> draw() {
        std::vector<const Aim*> aims;
        std::ranges::transform(m_brief.aims.all, std::back_inserter(aims), [](const Aim& aim) { return &aim; });
        // What any unit could do comes after what only a few can.
        std::ranges::stable_sort(aims, {}, [](const Aim* aim) {
            return std::tuple(!aim->decisive, aim->isAnAttack(), aim->deed != Aim::Deed::Blow, aim->comesLast,
                              -aim->worth);
        });
        for (const Aim* aim : aims) {
            setStakes(*aim);
            if (aim->by != m_brief.side) {
                findThreats(*aim);
            } else if (aim->worth > 0 && aim->isAnAttack()) {
                sendHomeThoseThatMustLeave();
                sendHunters(*aim);
            } else if (aim->worth > 0) {
                sendTo(*aim);
            }
        }
        sendEngineersToMines();
        for (const UnitId id : m_now.traysOf(m_brief.side)) {
            if (isFree(id) && m_now.type(fighterOf(id)).armed()) {
                m_roles[id].duty = blockFor(id);
            }
        }
        return m_roles;
    }

private:
    using Deed = Aim::Deed;

    Gait gaitOf(UnitId id) const { return gaitAllowed(m_study, m_now.state(), id); }
    const Spot& placeOf(UnitId id) const { return m_spots[id].value(); }
    bool isFree(UnitId id) const { return m_now.onTable(id) && !m_roles[id].duty && gaitOf(id) != noGait; }
    double worthOf(UnitId id) const { return m_brief.combat.worth(id, m_now.unit(id).strength); }

    UnitId fighterOf(UnitId id) const {
        const UnitId passenger = m_now.passengerOf(id);
        return passenger == noUnit ? id : passenger;
    }

    /// None if it has no way there.
    std::optional<double> movesTo(UnitId id, Goal goal) const {
        if (!m_spots[id] || gaitOf(id) == noGait) {
            return std::nullopt;
        }
        const int eighths = m_study.wayTo(gaitOf(id), goal).at(placeOf(id).post);
        return eighths == DistanceMap::never ? std::nullopt : std::optional(movesOf(eighths));
    }

    Duty dutyOf(Duty::Kind kind, UnitId id, Goal goal, double prize, double slack) const {
        const double haste = 1 / (1 + std::max(0.0, slack));
        return {.kind = kind,
                .goal = goal,
                .way = &m_study.wayTo(gaitOf(id), goal),
                .pull = std::min(leastPull, leastPullOfPrize * prize) + pullWithNoSlack * prize * haste * haste,
                .prize = prize,
                .slack = slack};
    }

    void setStakes(const Aim& aim) {
        const bool wanted = (aim.by == m_brief.side) == (aim.worth > 0);
        const double spare = std::max<double>(0, std::ssize(aim.units) - aim.toGo);
        for (const UnitId id : aim.units) {
            Role& role = m_roles[id];
            const double sign = wanted ? 1 : -1;
            if (aim.deed == Deed::Destroy) {
                role.stake += sign * std::abs(aim.worth) / aim.toGo / std::sqrt(1 + spare);
            } else if (aim.deed == Deed::WearDown) {
                role.stakeOfAPoint +=
                    sign * std::abs(aim.worth) / std::max(aim.toGo, m_now.unit(id).strength) * stakeOfDoers;
            } else if (aim.deed == Deed::FireOn && aim.by == m_brief.side) {
                // An alarm that many sentries can raise is bound to be raised.
                role.worthOfAShot += aim.worth / (wanted || aim.decisive ? 1 : std::pow(1 + spare, 2));
            } else if (!aim.isAnAttack() && wanted && aim.by == m_brief.side && !aim.urgent) {
                role.stake += stakeOfDoers * aim.worth / aim.toGo / std::pow(1 + spare, 2);
            }
        }
    }

    /// The turns that the aim takes once the unit has got there.
    double turnsAt(const Aim& aim, UnitId id, Goal goal) const {
        double turns =
            aim.delay + (aim.deed == Deed::Leave ? turnsToLeave : 0) + (aim.deed == Deed::Blow ? turnsToBlow : 0);
        const Point there = pointOf(m_now.scenario(), m_study.places(), goal, placeOf(id).at);
        for (const Aim& last : aim.deed == Deed::Leave ? std::span<const Aim>() : m_brief.aims.all) {
            if (last.comesLast && last.by == aim.by && last.worth > 0) {
                const int back = m_study.wayTo(gaitOf(id), last.goals.front())
                                     .at(m_study.places().nearest(there, m_now.table().groundAt(there)));
                turns += back == DistanceMap::never ? 0 : friction * movesOf(back) + turnsToLeave;
            }
        }
        return turns;
    }

    /// How many of those that the aim asks for are in this tray.
    int countIn(const Aim& aim, UnitId id) const {
        const UnitId passenger = m_now.passengerOf(id);
        if (aim.deed == Deed::Hold) {
            return claimOn(m_now, id) > 0 || (passenger != noUnit && claimOn(m_now, passenger) > 0) ? 1 : 0;
        }
        return (aim.has(id) ? 1 : 0) + (aim.has(passenger) ? 1 : 0);
    }

    struct Posting {
        double cost = 0;
        double moves = 0;
        UnitId unit = noUnit;
        Goal goal;
    };

    /// Every way of sending a free unit to one of the aim's goals, the quickest first.
    std::vector<Posting> postingsFor(const Aim& aim) const {
        std::vector<Posting> postings;
        for (const UnitId id : m_now.traysOf(m_brief.side)) {
            for (const Goal goal : isFree(id) && countIn(aim, id) > 0 ? aim.goals : std::span<const Goal>()) {
                const bool held = aim.deed == Deed::Hold && m_now.state().holders[goal.index] == aim.by;
                if (const std::optional<double> moves = held ? std::nullopt : movesTo(id, goal)) {
                    // Commanders and guns do their part from behind, and are sent only if others would be late.
                    const bool supports =
                        m_study.rules().leadsOthers(id) || m_now.type(fighterOf(id)).unitClass == UnitClass::Gun;
                    const bool late = friction * *moves + 1 > m_brief.turns;
                    postings.push_back({*moves + (supports || late ? m_brief.turns : 0), *moves, id, goal});
                }
            }
        }
        std::ranges::stable_sort(postings, {}, &Posting::cost);
        return postings;
    }

    void sendTo(const Aim& aim) {
        if (aim.toGo <= 0) {
            return;
        }
        const bool named = aim.deed != Deed::Hold && std::ssize(aim.units) < std::ssize(m_now.traysOf(m_brief.side));
        const int spares =
            named ? static_cast<int>(aim.units.size()) : static_cast<int>(std::ceil(shareOfSpares * aim.toGo));
        const std::vector<Posting> postings = postingsFor(aim);
        std::vector<Goal> taken;
        int sent = 0;
        for (const int wanted : {aim.toGo, aim.toGo + spares}) {
            taken.clear();
            for (const Posting& each : postings) {
                if (sent >= wanted || m_roles[each.unit].duty ||
                    (aim.deed == Deed::Hold && std::ranges::count(taken, each.goal) > 0)) {
                    continue;
                }
                const double prize = aim.worth / aim.toGo * (sent < aim.toGo ? 1 : prizeOfSpare);
                const double slack =
                    aim.urgent ? 1 : m_brief.turns - friction * each.moves - turnsAt(aim, each.unit, each.goal);
                const bool staysToFight =
                    aim.comesLast && slack > slackForLeaving && m_now.type(fighterOf(each.unit)).armed();
                const bool hopeless = each.moves > m_brief.turns + 1;
                sent += countIn(aim, each.unit);
                taken.push_back(each.goal);
                if (!staysToFight && !hopeless) {
                    m_roles[each.unit].duty = dutyOf(Duty::Kind::Go, each.unit, each.goal, prize, slack);
                    Duty& duty = *m_roles[each.unit].duty;
                    duty.secret = aim.secret;
                    for (const int post : named ? routeAlong(m_study, gaitOf(each.unit), *duty.way,
                                                             placeOf(each.unit).post, movesKeptFree)
                                                : std::vector<int>()) {
                        duty.ahead.push_back(m_study.places().at(post));
                    }
                }
            }
        }
    }

    /// A hunt takes every unit that can join in, so those that have no time for it are taken out first.
    void sendHomeThoseThatMustLeave() {
        for (const Aim& aim : m_brief.aims.all) {
            if (aim.comesLast && aim.by == m_brief.side && aim.worth > 0 && !aim.isAnAttack()) {
                sendTo(aim);
            }
        }
    }

    /// The longest of the unit's attacks that would do the victim any harm.
    std::optional<Attack> attackOn(UnitId unit, UnitId victim) const {
        std::optional<Attack> best;
        for (const Attack& attack : m_brief.combat.attacks(m_now.state(), unit, victim)) {
            const auto reach = [](const Attack& each) { return each.isFire() ? each.most : 0; };
            if (attack.toll[0] > 0 && (!best || reach(attack) > reach(*best))) {
                best = attack;
            }
        }
        return best;
    }

    static void arm(Duty& duty, UnitId enemy, const Attack& attack, double share) {
        duty.enemy = enemy;
        duty.range = attack.isFire() ? share * attack.most : 0;
        duty.indirect = attack.means == Attack::Means::Indirect;
    }

    void sendHunters(const Aim& aim) {
        // In a large battle the plan knows only the nearest enemies.
        for (const UnitId victim : aim.units) {
            if (const std::optional<Point> at =
                    m_spots[victim] || aim.deed == Deed::WearDown ? std::nullopt : lastHeardOf(m_now, victim)) {
                m_spots[victim] = spotOf(m_study, m_now.tray(victim).movedTo(*at));
            }
        }
        for (const UnitId id : m_now.traysOf(m_brief.side)) {
            std::optional<Duty> best;
            for (const UnitId named :
                 isFree(id) && m_now.type(fighterOf(id)).armed() ? aim.units : std::span<const UnitId>()) {
                const UnitId victim = bearerOf(m_now, named);
                const std::optional<Attack> attack = m_spots[victim] ? attackOn(fighterOf(id), victim) : std::nullopt;
                const Goal goal{Goal::Kind::Post, attack ? placeOf(victim).post : 0};
                if (const std::optional<double> moves = attack ? movesTo(id, goal) : std::nullopt) {
                    const double slack = m_brief.turns - friction * *moves - turnsToKill - turnsAt(aim, id, goal);
                    if (!best || slack > best->slack) {
                        best = dutyOf(Duty::Kind::Hunt, id, goal, aim.worth / huntersToAKill / huntersToAKill, slack);
                        best->secret = aim.secret;
                        arm(*best, victim, *attack, aim.deed == Deed::Spot ? 0 : rangeOfHunt);
                    }
                }
            }
            m_roles[id].duty = best ? best : m_roles[id].duty;
        }
    }

    /// An attack is a threat only to a few named units, where there is a place to defend.
    std::vector<Goal> goalsOfEnemy(const Aim& aim) const {
        std::vector<Goal> goals = aim.deed == Deed::Hold ? std::vector<Goal>() : aim.goals;
        if (aim.deed == Deed::Destroy && aim.units.size() < m_now.traysOf(m_brief.side).size()) {
            for (const UnitId id : aim.units) {
                if (m_spots[bearerOf(m_now, id)]) {
                    goals.push_back({Goal::Kind::Post, placeOf(bearerOf(m_now, id)).post});
                }
            }
        }
        return goals;
    }

    void findThreats(const Aim& aim) {
        const std::vector<Goal> goals = goalsOfEnemy(aim);
        std::vector<Threat> threats;
        for (const UnitId id : m_now.unitIds()) {
            const bool able =
                aim.isAnAttack() ? m_now.side(id) == aim.by && m_now.type(fighterOf(id)).armed() : countIn(aim, id) > 0;
            std::optional<std::pair<double, Goal>> nearest;
            for (const Goal goal : able ? goals : std::span<const Goal>()) {
                if (const std::optional<double> moves = movesTo(id, goal);
                    moves && (!nearest || *moves < nearest->first)) {
                    nearest = {*moves, goal};
                }
            }
            if (nearest && nearest->first <= m_brief.turns) {
                const DistanceMap& way = m_study.wayTo(gaitOf(id), nearest->second);
                threats.push_back({id, 0, nearest->first,
                                   routeAlong(m_study, gaitOf(id), way, placeOf(id).post, m_brief.turns), aim.secret});
            }
        }
        // The fewer that it can spare, the more it matters to stop each.
        const double spare = std::max<double>(0, std::ssize(threats) - (aim.isAnAttack() ? 1 : aim.toGo));
        for (Threat& threat : threats) {
            threat.worth = -aim.worth / (1 + spare) / (1 + threat.moves / movesThatHalveThreat);
            m_roles[threat.enemy].stake += stakeOfDoers * threat.worth;
            if (m_brief.aims.winner != aim.by || threat.moves <= movesThatAlarm) {
                m_threats.push_back(std::move(threat));
            }
        }
    }

    /// To the nearest place on an enemy's route that the unit can cover before the enemy has gone by.
    std::optional<Duty> blockFor(UnitId id) const {
        const Point from = placeOf(id).at;
        const double move = m_study.mover(gaitOf(id)).move;
        std::optional<Duty> best;
        double most = 0;
        for (const Threat& threat : m_threats) {
            const std::optional<Attack> attack = attackOn(fighterOf(id), threat.enemy);
            if (!attack) {
                continue;
            }
            Duty duty{.kind = Duty::Kind::Block, .secret = threat.secret};
            arm(duty, threat.enemy, *attack, rangeOfBlock);
            const auto movesToCover = [&](int post) {
                return std::max(0.0, distance(from, m_study.places().at(post)) - duty.range) / move;
            };
            int post = threat.route.empty() ? placeOf(threat.enemy).post : threat.route.back();
            for (int step = 0; step < std::ssize(threat.route); ++step) {
                const double moves = movesToCover(threat.route[step]);
                post = friction * moves <= step + 1 && moves < movesToCover(post) ? threat.route[step] : post;
            }
            if (const double appeal = threat.worth / (1 + movesToCover(post)); appeal > most) {
                most = appeal;
                duty.goal = {Goal::Kind::Post, post};
                duty.pull =
                    std::min(mostPullToBlock, std::min(leastPullToBlock, threat.worth) + pullOfThreat * threat.worth);
                duty.slack = m_brief.turns;
                best = duty;
            }
        }
        if (!best || !movesTo(id, best->goal)) {
            return std::nullopt;
        }
        best->way = &m_study.wayTo(gaitOf(id), best->goal);
        return best;
    }

    /// Its duty's or, for a unit with none, the nearest objective that is worth taking.
    std::optional<Goal> goalOf(UnitId id) const {
        if (const std::optional<Duty>& duty = m_roles[id].duty) {
            return duty->goal;
        }
        std::optional<Goal> nearest;
        const std::vector<Objective>& objectives = m_now.scenario().objectives;
        const auto away = [&](int objective) { return distance(objectives[objective].at, placeOf(id).at); };
        for (int i = 0; i < std::ssize(objectives); ++i) {
            if (objectives[i].points > 0 && m_now.state().holders[i] != m_brief.side &&
                (!nearest || away(i) < away(nearest->index))) {
                nearest = {Goal::Kind::Objective, i};
            }
        }
        return nearest;
    }

    /// By minefield: what our units would be saved if it were cleared.
    std::vector<double> savingsOfClearing() const {
        std::vector<double> savings(m_now.state().minefields.size());
        for (const UnitId id : m_now.traysOf(m_brief.side)) {
            const std::optional<Goal> goal = goalOf(id);
            if (!goal || !movesTo(id, *goal)) {
                continue;
            }
            const Point from = placeOf(id).at;
            const std::vector<int> route =
                routeAlong(m_study, gaitOf(id), m_study.wayTo(gaitOf(id), *goal), placeOf(id).post, m_brief.turns);
            const auto patchAt = [&](int post) { return m_study.places().stance(post).ground.minefield; };
            const auto mined = std::ranges::find_if(
                route, [&](int post) { return m_study.entersMines(placeOf(id).minefield, patchAt(post)); });
            const double worth = worthOf(id) + m_roles[id].stake;
            if (const std::vector<Minefield>& fields = m_now.scenario().minefields; mined != route.end()) {
                savings[std::ranges::find(fields, patchAt(*mined), &Minefield::patch) - fields.begin()] +=
                    savedByClearing * worth;
            } else if (const std::optional<int> field = minefieldEntered(
                           m_now, {from, pointOf(m_now.scenario(), m_study.places(), *goal, from)}, m_brief.side);
                       field && fields[*field].side != m_brief.side) {
                savings[*field] += savedOnDetour * worth;
            }
        }
        return savings;
    }

    void sendEngineersToMines() {
        std::vector<UnitId> engineers = m_now.traysOf(m_brief.side);
        std::erase_if(engineers, [&](UnitId id) {
            const std::optional<Duty>& duty = m_roles[id].duty;
            const bool needed = duty && duty->kind == Duty::Kind::Go && duty->slack < slackForClearing;
            return !m_now.type(id).engineers || needed || m_study.changes().mined.empty();
        });
        std::vector<double> savings = engineers.empty() ? std::vector<double>() : savingsOfClearing();
        for (const UnitId id : engineers) {
            std::optional<Duty> best;
            for (int field = 0; field < std::ssize(savings); ++field) {
                const Goal goal{Goal::Kind::Minefield, field};
                const std::optional<double> moves = savings[field] > 0 ? movesTo(id, goal) : std::nullopt;
                if (!moves || *moves > std::min<double>(farthestMines, m_brief.turns - 2)) {
                    continue;
                }
                const double prize = savings[field] / (1 + *moves);
                if (prize > (best ? best->prize : savedOnDetour * worthOf(id))) {
                    best = dutyOf(Duty::Kind::Clear, id, goal, prize, 0);
                    best->slack = *moves;
                }
            }
            if (best) {
                savings[best->goal.index] = 0;
                m_roles[id].duty = best;
            }
        }
    }

    const DutyBrief& m_brief;
    const GroundStudy& m_study;
    Situation m_now;
    std::vector<Role> m_roles;
    /// By unit: where ours are, and where the enemy's are or may be.
    std::vector<std::optional<Spot>> m_spots;
    std::vector<Threat> m_threats;
};

} // namespace

std::vector<Role> rolesFor(const DutyBrief& brief) { return DutyRoster(brief).draw(); }

std::vector<int> routeAlong(const GroundStudy& study, Gait gait, const DistanceMap& way, int from, int most) {
    std::vector<int> route;
    while (std::ssize(route) < most) {
        int next = from;
        for (const SingleMove& move : study.singleMoves(gait, from)) {
            next = way.at(move.post) < way.at(next) ? move.post : next;
        }
        if (next == from) {
            break;
        }
        route.push_back(from = next);
    }
    return route;
}

} // namespace sandtable::ai
