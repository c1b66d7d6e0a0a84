// E1 and E4: what an intent does for the unit's duty and the side's aims, and what mines would cost it.
#include "ai/judgement/intent_scorer.h"

#include "core/shapes.h"
#include "core/speech.h"
#include "rules/plot/fieldworks.h"
#include "rules/plot/hazards.h"

namespace sandtable::ai {
namespace {

/// The share of a move at which the straight distance counts too, so that of two places the nearer is better.
constexpr double weightOfStraightLine = 0.1;
/// The moves that being at the very place counts for.
constexpr double movesOfArrival = 0.6;
/// The share of a duty's prize that is in being at its place, where it must be kept up or worked at.
constexpr double prizeOfArrival = 0.15;
/// For standing where another unit must.
constexpr double costOfCrowding = 0.4;
/// The share of what an alarm would cost that keeps a unit from raising it, since another probably will.
constexpr double careForAlarm = 0.4;
/// For going into mines that engineers are about to clear, by a unit with this many moves in hand.
constexpr double costOfImpatience = 5;
constexpr double slackForWaiting = 2;

bool passesInto(const Region& zone, Segment line) {
    bool crosses = covers(zone, line.to);
    forEachEdge(zone, [&](Segment edge) { crosses = crosses || crossing(line, edge); });
    return crosses && !covers(zone, line.from);
}

} // namespace

void IntentScorer::readDuties() {
    m_movesFromDuty = m_unit.duty == nullptr ? 0 : movesFromDuty(*m_unit.duty, m_unit.spot);
    if (m_plan.aims().all.empty() || (m_unit.duty != nullptr && m_unit.duty->kind == Duty::Kind::Go)) {
        return;
    }
    const Situation now = m_plan.now();
    for (const BattlePlan::Friend& other : m_plan.friends()) {
        for (const Point place : other.duty == nullptr ? std::span<const Point>() : other.duty->ahead) {
            m_keptFree.emplace_back(place, m_places.onGrid()
                                               ? m_places.spacing() / 2
                                               : now.tray(m_unit.id).radius() + now.tray(other.id).radius());
        }
    }
}

bool IntentScorer::hasArrived(const Duty& duty, const Spot& spot) const {
    const Situation now = m_plan.now();
    const bool stays = spot.at == m_unit.spot.at && m_unit.passenger == noUnit;
    switch (duty.goal.kind) {
    case Goal::Kind::Exit:
        return false;
    case Goal::Kind::Post:
        return m_places.range(spot.at, m_places.at(duty.goal.index)) <= duty.range &&
               (duty.indirect || m_plan.study().sight(duty.goal.index).reaches(spot.post));
    case Goal::Kind::Bridge:
        if (stays) {
            return bridgeTouchedBy(now, now.tray(m_unit.id)) == duty.goal.index;
        }
        break;
    case Goal::Kind::Minefield:
        if (stays) {
            return minefieldTouchedBy(now, now.tray(m_unit.id), m_plan.side()) == duty.goal.index;
        }
        break;
    default:
        break;
    }
    return duty.way->at(spot.post) <= eighthsInMove && isAt(m_plan.study().rules(), m_places, duty.goal, spot.at);
}

/// How far the spot is from doing the duty, in moves.
double IntentScorer::movesFromDuty(const Duty& duty, const Spot& spot) const {
    const Point goal = pointOf(m_plan.now().scenario(), m_places, duty.goal, spot.at);
    const double straight = weightOfStraightLine * distance(spot.at, goal) / m_move;
    if (hasArrived(duty, spot)) {
        // The study's sight is rough, so a hunter that finds no shot after all must go on closing.
        return duty.kind == Duty::Kind::Hunt && !duty.indirect ? straight : 0;
    }
    return movesOf(duty.wayTaken().at(spot.post)) + straight + movesOfArrival;
}

double IntentScorer::dutyMerit(const Intent& intent) const {
    if (m_unit.duty == nullptr) {
        return 0;
    }
    const Duty& duty = *m_unit.duty;
    if (intent.leaves) {
        return duty.goal.kind == Goal::Kind::Exit && leavesBy(duty.goal, intent.to) ? duty.pull * m_movesFromDuty
                                                                                    : -duty.prize;
    }
    const bool works = duty.kind == Duty::Kind::Go || duty.kind == Duty::Kind::Clear;
    const double arrival = works && hasArrived(duty, intent.to) ? prizeOfArrival * duty.prize : 0;
    // E5: whoever is on the bridge goes into the water with it.
    const bool swims = arrival > 0 && duty.goal.kind == Goal::Kind::Bridge &&
                       covers(m_plan.now().scenario().bridges[duty.goal.index].deck, intent.to.at);
    const double pull = duty.pull * (duty.kind == Duty::Kind::Block ? m_doctrine.denial : m_doctrine.zeal);
    return pull * (m_movesFromDuty - movesFromDuty(duty, intent.to)) + (swims ? arrival / 2 : arrival);
}

bool IntentScorer::leavesBy(Goal exit, const Spot& from) const {
    const std::vector<Exit>& exits = m_plan.now().scenario().exits;
    const auto away = [&](const Exit& each) { return distance(nearestOn(each.stretch.line, from.at), from.at); };
    return std::ranges::none_of(exits, [&](const Exit& other) {
        return other.side == m_plan.side() && away(other) < away(exits[exit.index]) - tolerance;
    });
}

double IntentScorer::worthOfLeaving(const Spot& from) const {
    double worth = 0;
    for (const Aim& aim : m_plan.aims().all) {
        const int count = (aim.has(m_unit.id) ? 1 : 0) + (aim.has(m_unit.passenger) ? 1 : 0);
        const bool sent = m_unit.duty != nullptr && m_unit.duty->goal.kind == Goal::Kind::Exit;
        if (aim.deed == Aim::Deed::Leave && !aim.tooSoon && (sent || !aim.comesLast) &&
            std::ranges::any_of(aim.goals, [&](Goal exit) { return leavesBy(exit, from); })) {
            worth += aim.worth * std::min(count, aim.toGo) / aim.toGo;
        }
    }
    return worth;
}

bool IntentScorer::hasCauseToLeave(const Spot& from) const {
    const Aims& aims = m_plan.aims();
    const double forAims = worthOfLeaving(from);
    const auto scores = [&](const Exit& exit) { return exit.side == m_plan.side() && exit.points > 0; };
    const bool byPoints = !aims.winner && std::ranges::any_of(m_plan.now().scenario().exits, scores);
    return forAims > 0 ||
           (forAims == 0 && (byPoints || (!aims.decidesTheGame && std::ranges::all_of(aims.all, &Aim::urgent))));
}

bool IntentScorer::leavesInSecret() const {
    return std::ranges::none_of(m_plan.aims().all, [&](const Aim& aim) {
        return aim.deed == Aim::Deed::Leave && aim.worth > 0 && !m_plan.mustKeepQuiet(aim.secret);
    });
}

std::string IntentScorer::reasonForLeaving() const {
    if (worthOfLeaving(m_unit.spot) <= 0) {
        return said("Its points are worth more than its fighting on");
    }
    return leavesInSecret() ? said("To follow its orders") : said("Its getting away counts toward the mission");
}

double IntentScorer::costOfTrespass(const Spot& spot) const {
    const bool inTheWay = std::ranges::any_of(
        m_keptFree, [&](const auto& place) { return distance(place.first, spot.at) < place.second; });
    double cost = inTheWay ? costOfCrowding : 0;
    for (const Aim& aim : m_plan.aims().all) {
        if (aim.by == m_plan.side() && aim.worth > 0 && !aim.urgent && !aim.has(m_unit.id) &&
            !aim.has(m_unit.passenger)) {
            const double radius = m_plan.now().type(m_unit.id).span() / 2;
            const auto isWanted = [&](Goal goal) {
                return crowds(m_plan.study().rules(), m_places, goal, spot.at, radius);
            };
            cost += aim.deed != Aim::Deed::Hold && std::ranges::any_of(aim.goals, isWanted) ? costOfCrowding : 0;
        }
        if (aim.worth > 0 || !aim.has(m_unit.id)) {
            continue;
        }
        const double care = -aim.worth * (aim.decisive ? 1 : careForAlarm) / aim.toGo;
        if (aim.deed == Aim::Deed::Enter) {
            cost += passesInto(m_plan.now().scenario().zones[aim.goals.front().index].region, {m_unit.spot.at, spot.at})
                        ? care
                        : 0;
        } else if (aim.deed == Aim::Deed::Spot || aim.deed == Aim::Deed::FireOn) {
            const auto sees = [&](const NearbyEnemy& near) {
                return near.enemy->isLikely() && near.enemy->menace->standing.reaches(spot.post);
            };
            cost += std::ranges::any_of(m_enemies, sees)
                        ? care / (aim.decisive ? 1 : static_cast<double>(aim.units.size()))
                        : 0;
        }
    }
    return cost;
}

double IntentScorer::costOfMines(const Spot& spot) const {
    if (!m_plan.study().entersMines(m_unit.spot.minefield, spot.minefield)) {
        return 0;
    }
    const auto clearsIt = [&](const BattlePlan::Friend& other) {
        return other.duty != nullptr && other.duty->kind == Duty::Kind::Clear &&
               m_plan.now().scenario().minefields[other.duty->goal.index].patch == spot.minefield;
    };
    const auto clearer = std::ranges::find_if(m_plan.friends(), clearsIt);
    double slack = m_plan.movesLeft();
    if (m_unit.duty != nullptr && m_unit.duty->kind == Duty::Kind::Go) {
        slack = m_unit.duty->slack;
    } else if (m_unit.wayToGoal != nullptr) {
        slack -= movesOf(m_unit.wayToGoal->at(m_unit.spot.post));
    }
    const bool waits = clearer != m_plan.friends().end() &&
                       slack >= slackForWaiting + movesOf(clearer->duty->way->at(clearer->spot.post));
    return m_unit.stake * minesHitOn.chance() + (waits ? costOfImpatience : 0);
}

std::string IntentScorer::dutyReason(const Intent& intent) const {
    const Situation now = m_plan.now();
    const Scenario& scenario = now.scenario();
    if (m_unit.duty == nullptr || dutyMerit(intent) <= 0) {
        return marchMerit(intent.to) > 0 ? said("support the others") : said("keep out of the way");
    }
    const Duty& duty = *m_unit.duty;
    if (m_plan.mustKeepQuiet(duty.secret)) {
        return said("follow its orders");
    }
    const std::string enemy =
        duty.enemy != noUnit && now.onTable(duty.enemy) ? now.name(duty.enemy) : said("the enemy");
    switch (duty.goal.kind) {
    case Goal::Kind::Objective:
        return say("take {}", scenario.objectives[duty.goal.index].name);
    case Goal::Kind::Exit:
        return said("make for the exit");
    case Goal::Kind::Zone:
        return say("reach {}", scenario.zones[duty.goal.index].name);
    case Goal::Kind::Bridge:
        return say("get to {}, and blow it", scenario.bridges[duty.goal.index].name);
    case Goal::Kind::Minefield:
        return say("get to {}, and clear it", scenario.minefields[duty.goal.index].name);
    case Goal::Kind::Post:
        break;
    }
    return duty.kind == Duty::Kind::Hunt ? say("hunt down {}", enemy) : say("bar the way to {}", enemy);
}

} // namespace sandtable::ai
