#include "ai/strategy/appreciation.h"

#include "ai/judgement/battle_plan.h"
#include "game/plot_words.h"
#include "rules/victory.h"

namespace sandtable::ai {
namespace {

using Force = Appreciation::Force;
using Prize = Appreciation::Prize;

/// Inches, for a prize that is not an objective.
constexpr double usualRadius = 4;
/// An enemy counts for half at a place this many of its moves away.
constexpr double movesToCountHalf = 1.5;
/// The share of an army that is expected to leave by an exit.
constexpr double shareThatLeaves = 0.25;
constexpr double unreachable = 99;
/// What points are worth where only a mission can win, as a share of the usual. They are then the prizes of a side that
/// has no other.
constexpr double worthOfIdlePoints = 0.02;
/// Of all the prizes' worth.
constexpr double leastShare = 0.03;

std::optional<Force> forceOf(const GroundStudy& study, const CombatEstimates& combat, const Situation& now, UnitId id) {
    const std::optional<Point> at = lastHeardOf(now, id);
    if (!at) {
        return std::nullopt;
    }
    const UnitId passenger = now.passengerOf(id);
    const UnitId fighter = passenger == noUnit ? id : passenger;
    const auto worthOf = [&](UnitId unit) {
        return unit != noUnit && now.type(unit).armed() ? combat.worth(unit, now.unit(unit).strength) : 0;
    };
    Force force{.id = id,
                .at = *at,
                .post = study.places().nearest(*at, now.table().groundAt(*at)),
                .gait = gaitAllowed(study, now.state(), id),
                .worth = worthOf(id) + worthOf(passenger),
                .present = now.onTable(id)};
    force.pace = study.mover(force.gait).move;
    force.manoeuvres =
        force.present && force.gait != noGait && force.worth > 0 && !doesItsPartFromBehind(now.type(fighter));
    return force;
}

void addPrize(std::vector<Prize>& prizes, const Prize& prize) {
    const auto same = std::ranges::find_if(
        prizes, [&](const Prize& known) { return distance(known.at, prize.at) < known.radius && prize.objective < 0; });
    if (same == prizes.end()) {
        prizes.push_back(prize);
    } else {
        same->share += prize.share;
    }
}

void addPrizesOfAim(Appreciation& view, const Aim& aim) {
    const bool ours = aim.by == view.side;
    if (ours != (aim.worth > 0) || aim.comesLast) {
        return;
    }
    const double worth = std::abs(aim.worth);
    for (const Goal goal : aim.goals) {
        const double share = worth / static_cast<double>(aim.goals.size());
        if (goal.kind == Goal::Kind::Objective) {
            view.prizes[goal.index].share += share;
        } else {
            const Point from = ours ? view.ourCentre : view.theirCentre;
            addPrize(view.prizes, {pointOf(view.now.scenario(), view.study.places(), goal, from), usualRadius, share,
                                   ours ? -1 : 1});
        }
    }
    if (aim.isAnAttack()) {
        std::vector<Force> victims = ours ? view.theirs : view.ours;
        std::erase_if(victims, [&](const Force& each) { return !aim.has(each.id); });
        if (!victims.empty()) {
            addPrize(view.prizes, {centreOf(victims), usualRadius, worth, ours ? -1 : 1});
        }
    }
}

/// `pointWorth` is as in a `BattlePlan`.
void listPrizes(Appreciation& view, double pointWorth, double army) {
    const Scenario& scenario = view.now.scenario();
    for (int i = 0; i < std::ssize(scenario.objectives); ++i) {
        const Objective& objective = scenario.objectives[i];
        const std::optional<Side> holder = view.now.state().holders[i];
        const double points = objective.points * (objective.eachTurn ? view.goesLeft : 1);
        view.prizes.push_back({objective.at, objective.radius, points * pointWorth,
                               (holder == view.side ? 1 : 0) - (holder == enemyOf(view.side) ? 1 : 0), i});
    }
    for (const Exit& exit : scenario.exits) {
        const bool ours = exit.side == view.side;
        addPrize(view.prizes, {nearestOn(exit.stretch.line, ours ? view.ourCentre : view.theirCentre), usualRadius,
                               exit.points * pointWorth * army * shareThatLeaves, ours ? -1 : 1});
    }
    for (const Aim& aim : view.aims.all) {
        addPrizesOfAim(view, aim);
    }
    double all = 0;
    std::ranges::for_each(view.prizes, [&](const Prize& prize) { all += prize.share; });
    const double least = all * std::min(leastShare, 0.5 / static_cast<double>(view.prizes.size() + 1));
    std::erase_if(view.prizes, [&](const Prize& prize) { return prize.share <= std::max(tolerance, least); });
    if (view.prizes.empty()) {
        view.prizes.push_back({view.theirCentre, usualRadius, 1, -1});
    }
}

/// E1: such as sappers. They go their own way, so no scheme may count on them.
void excuseSpecialists(Appreciation& view) {
    for (const Aim& aim : view.aims.all) {
        const auto isNamed = [&](const Force& unit) {
            return aim.has(unit.id) || aim.has(view.now.passengerOf(unit.id));
        };
        const auto named = std::ranges::count_if(view.ours, isNamed);
        if (aim.by == view.side && aim.worth > 0 && aim.decisive && !aim.isAnAttack() && aim.deed != Aim::Deed::Hold &&
            !aim.comesLast && 2 * named < std::ssize(view.ours)) {
            std::ranges::for_each(view.ours, [&](Force& unit) { unit.manoeuvres &= !isNamed(unit); });
        }
    }
}

void readTheScore(Appreciation& view, double pointWorth) {
    const PerSide<int>& points = view.now.state().points;
    view.banked = (points[view.side] - points[enemyOf(view.side)]) * pointWorth;
    double lead = view.banked;
    double loose = 0;
    double all = 0;
    for (const Prize& prize : view.prizes) {
        lead += prize.objective >= 0 ? prize.holder * prize.share : 0;
        loose += prize.holder == 0 || (prize.objective < 0 && prize.holder < 0) ? prize.share : 0;
        all += prize.share;
    }
    for (Prize& prize : view.prizes) {
        prize.share /= all;
    }
    view.banked /= all;
    const auto isOurs = [](const Prize& prize) { return prize.holder > 0; };
    view.winning = view.aims.winner ? view.aims.winner == view.side : lead > tolerance;
    view.secure = std::ranges::all_of(view.prizes, isOurs) ||
                  (view.winning && (view.aims.winner || lead > loose) && std::ranges::any_of(view.prizes, isOurs));
}

} // namespace

Point centreOf(std::span<const Force> units) {
    constexpr double leastWeight = 0.05;
    Point sum;
    double weight = tolerance;
    for (const Force& unit : units) {
        sum = sum + unit.at * (unit.worth + leastWeight);
        weight += unit.worth + leastWeight;
    }
    return sum * (1 / weight);
}

const Force* Appreciation::own(UnitId id) const {
    const auto found = std::ranges::lower_bound(ours, id, {}, &Force::id);
    return found == ours.end() || found->id != id ? nullptr : &*found;
}

double Appreciation::movesTo(const Force& unit, Point p) const {
    if (unit.gait == noGait) {
        return unreachable;
    }
    const DistanceMap& way = study.wayToward(unit.gait, p);
    return way.reaches(unit.post) ? std::max(movesOf(way.at(unit.post)), distance(unit.at, p) / unit.pace)
                                  : unreachable;
}

const Prize* Appreciation::prizeAt(Point p) const {
    const Prize& nearest =
        *std::ranges::min_element(prizes, {}, [p](const Prize& each) { return distance(each.at, p); });
    return distance(nearest.at, p) <= 2 * nearest.radius ? &nearest : nullptr;
}

double Appreciation::oppositionAt(Point p) const {
    double near = 0;
    double all = tolerance;
    for (const Force& enemy : theirs) {
        const double moves = distance(enemy.at, p) / std::max(enemy.pace, usualRadius) / movesToCountHalf;
        near += enemy.worth / (1 + moves * moves);
        all += enemy.worth;
    }
    return near / all;
}

bool Appreciation::isThreatened(Point p) const {
    return std::ranges::any_of(theirs, [&](const Force& enemy) {
        double range = 0;
        for (const Weapon& weapon : now.type(enemy.id).weapons) {
            range = std::max(range, weapon.indirect ? 0 : std::min(weapon.range, now.spotting()));
        }
        return enemy.present && enemy.manoeuvres &&
               distance(enemy.at, p) <= std::max(enemy.pace, range) + enemy.pace / 2;
    });
}

Appreciation appreciate(const GroundStudy& study, const CombatEstimates& combat, const Situation& now, Side side) {
    constexpr double pointsAgainstArmy = 0.6;
    const Scenario& scenario = now.scenario();
    const double army = combat.armyWorth();
    const bool pointsCount = now.state().plot.empty() || pointsCanDecide(scenario, side);
    const double pointWorth =
        (pointsCount ? 1 : worthOfIdlePoints) * pointsAgainstArmy * army / pointsInPlay(now, army);
    Appreciation view{study, combat.doctrine(), now, side, aimsOf(now, side, combat, pointWorth, army)};
    const int lastTurn = std::min(scenario.turns, view.aims.lastTurn.value_or(scenario.turns));
    view.goesLeft = std::max(1, lastTurn - std::max(1, now.state().turn) + 1);
    for (const UnitId id : now.unitIds()) {
        if (const std::optional<Force> force = forceOf(study, combat, now, id)) {
            (now.side(id) == side ? view.ours : view.theirs).push_back(*force);
        }
    }
    const Point middle = now.table().bounds().max * 0.5;
    view.ourCentre = view.ours.empty() ? middle : centreOf(view.ours);
    view.theirCentre = view.theirs.empty() ? middle * 2 - view.ourCentre : centreOf(view.theirs);
    excuseSpecialists(view);
    listPrizes(view, pointWorth, army);
    readTheScore(view, pointWorth);
    return view;
}

} // namespace sandtable::ai
