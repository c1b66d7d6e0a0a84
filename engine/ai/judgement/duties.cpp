#include "ai/judgement/duty_roster.h"

#include "ai/judgement/safe_ways.h"
#include "rules/victory.h"

namespace sandtable::ai {
namespace {

/// The turns to allow at the goal: for leaving, and for the roll that blows a bridge.
constexpr double turnsToLeave = 1;
constexpr double turnsToBlow = 4;
/// With time in hand a move toward the goal is worth the least pull, and with none this share of the prize more.
constexpr double leastPull = 0.1;
constexpr double pullWithNoSlack = 0.7;
/// A small prize has no more than this share of itself as its least pull.
constexpr double leastPullOfPrize = 0.12;
/// Beyond those that are needed, this share more are sent, for this share of the prize.
constexpr double shareOfSpares = 0.5;
constexpr double prizeOfSpare = 0.5;
/// Units whose leaving comes last set off when they have no more slack than this.
constexpr double slackForLeaving = 1.5;
constexpr std::size_t movesKeptFree = 2;

} // namespace

std::vector<Assignment> assignmentsFor(const DutyBrief& brief) { return DutyRoster(brief).draw(); }

DutyRoster::DutyRoster(const DutyBrief& brief)
    : m_brief(brief), m_study(brief.study), m_now(brief.now), m_ours(m_now.traysOf(brief.side)),
      m_assignments(m_now.state().units.size()), m_spots(m_assignments.size()) {
    for (const UnitId id : m_ours) {
        m_spots[id] = spotOf(m_study, m_now.tray(id));
    }
    for (const EnemyEstimate& enemy : brief.enemies) {
        if (!enemy.offTable && !m_spots[enemy.id]) {
            m_spots[enemy.id] = enemy.spot;
        }
    }
}

std::vector<Assignment> DutyRoster::draw() {
    std::vector<const Aim*> wanted;
    for (const Aim& aim : m_brief.aims.all) {
        setStakes(aim);
        if (aim.by != m_brief.side) {
            findThreats(aim);
        } else if (aim.worth > 0) {
            wanted.push_back(&aim);
        }
    }
    // What any unit could do comes after what only a few can, and a hunt takes all that are left.
    std::ranges::stable_sort(wanted, {}, [](const Aim* aim) {
        return std::tuple(!aim->decisive, aim->isAnAttack(), aim->deed != Deed::Blow, aim->comesLast, -aim->worth);
    });
    for (const Aim* aim : wanted) {
        aim->isAnAttack() ? sendHunters(*aim) : sendTo(*aim);
    }
    sendEngineersToMines();
    sendEscorts();
    for (const UnitId id : freeFighters()) {
        m_assignments[id].duty = blockFor(id);
    }
    return m_assignments;
}

UnitId DutyRoster::fighterOf(UnitId id) const {
    const UnitId passenger = m_now.passengerOf(id);
    return passenger == noUnit ? id : passenger;
}

int DutyRoster::countIn(const Aim& aim, UnitId id) const {
    const UnitId passenger = m_now.passengerOf(id);
    if (aim.deed == Deed::Hold) {
        return claimOn(m_now, id) > 0 || (passenger != noUnit && claimOn(m_now, passenger) > 0) ? 1 : 0;
    }
    return (aim.has(id) ? 1 : 0) + (aim.has(passenger) ? 1 : 0);
}

std::optional<double> DutyRoster::movesTo(UnitId id, Goal goal) const {
    if (!m_spots[id] || gaitOf(id) == noGait) {
        return std::nullopt;
    }
    const int eighths = m_study.wayTo(gaitOf(id), goal).at(placeOf(id).post);
    return eighths == DistanceMap::never ? std::nullopt : std::optional(movesOf(eighths));
}

/// The posts at which its moves would end, for as long as the game lasts.
std::vector<int> DutyRoster::routeOf(UnitId id, const DistanceMap& way) const {
    std::vector<int> route;
    for (int from = placeOf(id).post; std::ssize(route) <= m_brief.turns; from = route.back()) {
        int next = from;
        for (const SingleMove& move : m_study.singleMoves(gaitOf(id), from)) {
            next = way.at(move.post) < way.at(next) ? move.post : next;
        }
        if (next == from) {
            break;
        }
        route.push_back(next);
    }
    return route;
}

double DutyRoster::turnsAt(const Aim& aim, UnitId id, Goal goal) const {
    if (aim.deed == Deed::Leave) {
        return aim.delay + turnsToLeave;
    }
    double turns = aim.delay + (aim.deed == Deed::Blow ? turnsToBlow : 0);
    for (const Aim& last : m_brief.aims.all) {
        if (last.comesLast && last.by == aim.by && last.worth > 0) {
            const Point there = pointOf(m_now.scenario(), m_study.places(), goal, placeOf(id).at);
            const int back = m_study.wayTo(gaitOf(id), last.goals.front())
                                 .at(m_study.places().nearest(there, m_now.table().groundAt(there)));
            turns += back == DistanceMap::never ? 0 : friction * movesOf(back) + turnsToLeave;
        }
    }
    return turns;
}

Duty DutyRoster::dutyOf(Duty::Kind kind, UnitId id, Goal goal, double prize, double slack) const {
    const double haste = 1 / (1 + std::max(0.0, slack));
    return {.kind = kind,
            .goal = goal,
            .way = &m_study.wayTo(gaitOf(id), goal),
            .pull = std::min(leastPull, leastPullOfPrize * prize) + pullWithNoSlack * prize * haste * haste,
            .prize = prize,
            .slack = slack};
}

void DutyRoster::setStakes(const Aim& aim) {
    // Whether the side that would do it is the one that gains by it.
    const bool wanted = (aim.by == m_brief.side) == (aim.worth > 0);
    const double worth = wanted ? std::abs(aim.worth) : -std::abs(aim.worth);
    const double spare = std::max<double>(0, std::ssize(aim.units) - aim.toGo);
    for (const UnitId id : aim.units) {
        Assignment& assignment = m_assignments[id];
        if (aim.deed == Deed::Destroy) {
            assignment.stake += worth / aim.toGo / std::sqrt(1 + spare);
        } else if (aim.deed == Deed::WearDown) {
            assignment.stakeOfAPoint += stakeOfDoers * worth / std::max(aim.toGo, m_now.unit(id).strength);
        } else if (aim.deed == Deed::FireOn && aim.by == m_brief.side) {
            // An alarm that many sentries can raise is bound to be raised.
            assignment.worthOfAShot += worth / (wanted || aim.decisive ? 1 : std::pow(1 + spare, 2));
        } else if (!aim.isAnAttack() && wanted && aim.by == m_brief.side && !aim.urgent) {
            assignment.stake += stakeOfDoers * worth / aim.toGo / std::pow(1 + spare, 2);
        }
    }
}

/// Every way of sending a free unit to one of the aim's goals, the quickest first.
std::vector<DutyRoster::Posting> DutyRoster::postingsFor(const Aim& aim) const {
    std::vector<Posting> postings;
    for (const UnitId id : m_ours) {
        // Commanders and guns do their part from behind, and are sent only if others would be late.
        const bool supports = m_study.rules().leadsOthers(id) || m_now.type(fighterOf(id)).unitClass == UnitClass::Gun;
        for (const Goal goal : isFree(id) && countIn(aim, id) > 0 ? aim.goals : std::span<const Goal>()) {
            const bool held = aim.deed == Deed::Hold && m_now.state().holders[goal.index] == aim.by;
            if (const std::optional<double> moves = held ? std::nullopt : movesTo(id, goal)) {
                const bool late = friction * *moves + 1 > m_brief.turns;
                postings.push_back({*moves + (supports || late ? m_brief.turns : 0), *moves, id, goal});
            }
        }
    }
    std::ranges::stable_sort(postings, {}, &Posting::cost);
    return postings;
}

/// Whether only some of our units can do it, such as a convoy or the engineers.
bool DutyRoster::isForAFew(const Aim& aim) const {
    return aim.deed != Deed::Hold && std::ranges::any_of(m_ours, [&](UnitId id) { return countIn(aim, id) == 0; });
}

void DutyRoster::sendTo(const Aim& aim) {
    if (aim.toGo <= 0) {
        return;
    }
    const int spares =
        static_cast<int>(isForAFew(aim) ? static_cast<double>(aim.units.size()) : std::ceil(shareOfSpares * aim.toGo));
    const std::vector<Posting> postings = postingsFor(aim);
    std::vector<bool> counted(m_assignments.size());
    int sent = 0;
    for (const int wanted : {aim.toGo, aim.toGo + spares}) {
        // Each objective has one unit before any has two.
        std::vector<Goal> taken;
        for (const Posting& each : postings) {
            if (sent >= wanted || counted[each.unit] ||
                (aim.deed == Deed::Hold && std::ranges::count(taken, each.goal) > 0)) {
                continue;
            }
            const double slack =
                aim.urgent ? 1 : m_brief.turns - friction * each.moves - turnsAt(aim, each.unit, each.goal);
            const bool staysToFight =
                aim.comesLast && slack > slackForLeaving && m_now.type(fighterOf(each.unit)).armed();
            if (!staysToFight && each.moves <= m_brief.turns + 1) {
                send(each, aim, aim.worth / aim.toGo * (sent < aim.toGo ? 1 : prizeOfSpare), slack);
            }
            sent += countIn(aim, each.unit);
            counted[each.unit] = true;
            taken.push_back(each.goal);
        }
    }
}

/// It goes round the enemy if there is time to. An objective must be fought for in any case.
void DutyRoster::send(const Posting& posting, const Aim& aim, double prize, double slack) {
    const UnitId id = posting.unit;
    Duty& duty = m_assignments[id].duty.emplace(dutyOf(Duty::Kind::Go, id, posting.goal, prize, slack));
    if (aim.deed == Deed::Hold || (m_brief.sector != nullptr && !m_brief.sector->has(id))) {
        duty.secret = aim.secret;
        return;
    }
    std::vector<int> route = routeOf(id, *duty.way);
    if (slack > 0 && !aim.urgent && !route.empty()) {
        std::shared_ptr<const DistanceMap> safer = safeWayTo(m_brief, id, posting.goal);
        std::vector<int> detour = routeOf(id, *safer);
        const double lost = friction * static_cast<double>(std::ssize(detour) - std::ssize(route));
        if (lost <= slack && !detour.empty() && duty.way->at(detour.back()) == 0) {
            duty = dutyOf(Duty::Kind::Go, id, posting.goal, prize, slack - std::max(0.0, lost));
            duty.saferWay = std::move(safer);
            route = std::move(detour);
        }
    }
    duty.secret = aim.secret;
    if (isForAFew(aim) && !aim.urgent) {
        for (const int post : route | std::views::take(movesKeptFree)) {
            duty.ahead.push_back(m_study.places().at(post));
        }
        findThoseInTheWay(id, route);
    }
}

} // namespace sandtable::ai
