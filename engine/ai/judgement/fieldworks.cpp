#include "ai/judgement/fieldworks.h"

#include "ai/judgement/harm.h"
#include "core/speech.h"
#include "rules/plot/bridges.h"
#include "rules/plot/fieldworks.h"

namespace sandtable::ai {
namespace {

/// Smoke is thought of for only so many of the enemy's worst shots.
constexpr std::size_t mostShotsScreened = 4;
/// It must save more than this, or the table would never be clear of it.
constexpr double leastSavedBySmoke = 0.02;
/// How far from a unit toward its enemy a screen is put, as a share of its radius.
constexpr double screenInFront = 0.5;

std::optional<Fieldwork> engineering(const BattlePlan& plan, const BattlePlan::Friend& unit) {
    const Situation now = plan.now();
    if (!now.type(unit.id).engineers || !now.onTable(unit.id)) {
        return std::nullopt;
    }
    const Tray tray = now.tray(unit.id);
    if (const std::optional<int> bridge = bridgeTouchedBy(now, tray)) {
        double worth = 0;
        for (const Aim& aim : plan.aims().all) {
            worth += aim.goals == std::vector<Goal>{{Goal::Kind::Bridge, *bridge}} ? aim.worth : 0;
        }
        if (worth > 0) {
            return Fieldwork{{Verb::Demolish, unit.id},
                             worth * blowsOn.chance(),
                             say("To blow {}", now.scenario().bridges[*bridge].name)};
        }
    }
    if (unit.duty != nullptr && unit.duty->kind == Duty::Kind::Clear &&
        minefieldTouchedBy(now, tray, plan.side()) == unit.duty->goal.index) {
        return Fieldwork{
            {Verb::Clear, unit.id},
            unit.duty->prize,
            say("To clear {}, which is in the way", now.scenario().minefields[unit.duty->goal.index].name)};
    }
    return std::nullopt;
}

/// What one enemy could do to one of our units, where that means to be.
struct FearedShot {
    int enemy = 0;
    const BattlePlan::Friend* victim = nullptr;
    double harm = 0;
};

/// Of those enemies that will act before the smoke lifts, the worst first.
std::vector<FearedShot> shotsFeared(const BattlePlan& plan) {
    std::vector<FearedShot> shots;
    for (const BattlePlan::Friend& victim : plan.friends()) {
        if (!victim.entry) {
            continue;
        }
        for (const auto& [enemy, harm] : victim.entry->harms) {
            if (!plan.study().rules().actsUnitByUnit() || plan.yetToAct(plan.enemies()[enemy].id)) {
                shots.push_back({enemy, &victim, harm});
            }
        }
    }
    std::ranges::stable_sort(shots, std::greater(),
                             [&](const FearedShot& shot) { return shot.harm * plan.enemies()[shot.enemy].eagerness; });
    return shots;
}

/// A wide tray can be seen past smoke that hides its middle.
bool isSeenPast(const Situation& now, const Smoke& cloud, const BattlePlan::Enemy& enemy,
                const BattlePlan::Friend& victim) {
    const Sight seen = now.sight(now.space().stanceOf(enemy.tray),
                                 now.space().stanceOf(now.tray(victim.id).movedTo(victim.intent.to.at)));
    return seen.visible() && std::ranges::any_of(seen.lines, [&](Segment line) { return !cloud.blocks(line); });
}

/// The harm that the plan would be spared, less the shots of ours that would be lost.
double savedBy(const BattlePlan& plan, const Smoke& cloud, const std::vector<FearedShot>& shots) {
    std::vector<Smoke> smoke(plan.smoke().begin(), plan.smoke().end());
    smoke.push_back(cloud);
    std::vector<BattlePlan::Enemy> after = plan.enemies();
    for (const FearedShot& shot : shots) {
        BattlePlan::Enemy& enemy = after[shot.enemy];
        const BattlePlan::Friend& victim = *shot.victim;
        const ExposedPlace place{victim.intent.to, true, plan.doctrine().slack, nullptr, smoke};
        const double harm =
            harmFrom(plan.study(), enemy, plan.attacks(enemy.id, victim.id), place, victim.stake, enemy.pinned);
        if (harm < shot.harm && (enemy.offTable || !isSeenPast(plan.now(), cloud, enemy, victim))) {
            enemy.harmRaised += fourthPower(harm) - fourthPower(shot.harm);
            enemy.harmSummed += harm - shot.harm;
        }
    }
    double saved = 0;
    for (std::size_t i = 0; i < after.size(); ++i) {
        const double spread = plan.doctrine().spread;
        saved += after[i].eagerness * after[i].standing() * (plan.enemies()[i].reply(spread) - after[i].reply(spread));
    }
    // In a go the smoke is laid last, but among cards it may come before a friend's shot.
    for (const BattlePlan::Friend& other : plan.friends()) {
        const int target =
            other.entry && other.intent.shot.target != noUnit ? plan.indexOf(other.intent.shot.target) : -1;
        if (target >= 0 && plan.study().rules().actsUnitByUnit() &&
            cloud.blocks({other.intent.to.at, after[target].spot.at})) {
            saved -= other.intent.shot.toll * after[target].stake;
        }
    }
    return saved * plan.caution();
}

std::optional<Fieldwork> screening(const BattlePlan& plan, const BattlePlan::Friend& unit) {
    const Situation now = plan.now();
    if (!now.mechanisms().smoke || smokeWeaponOf(now, unit.id) == nullptr) {
        return std::nullopt;
    }
    const std::vector<FearedShot> shots = shotsFeared(plan);
    std::optional<Fieldwork> best;
    for (const FearedShot& shot : shots | std::views::take(mostShotsScreened)) {
        const BattlePlan::Enemy& enemy = plan.enemies()[shot.enemy];
        const Point own = shot.victim->intent.to.at;
        const Point toward = enemy.offTable || enemy.spot.at == own
                                 ? Point{}
                                 : normalised(enemy.spot.at - own) * (screenInFront * Smoke::radius);
        for (const Point aim : {own + toward, enemy.offTable ? own : enemy.spot.at - toward}) {
            const Command command{.verb = Verb::Smoke, .unit = unit.id, .at = smokeFallsAt(now, aim)};
            const double saved = checkFieldwork(now, command) ? savedBy(plan, {smokeFallsAt(now, aim)}, shots) : 0;
            if (saved > (best ? best->merit : leastSavedBySmoke)) {
                best = {command, saved,
                        say("To screen {} from {}", now.name(shot.victim->id),
                            enemy.seen ? now.name(enemy.id) : said("the enemy"))};
            }
        }
    }
    return best;
}

} // namespace

std::optional<Fieldwork> bestFieldwork(const BattlePlan& plan, const BattlePlan::Friend& unit) {
    const std::optional<Fieldwork> work = engineering(plan, unit);
    return work ? work : screening(plan, unit);
}

} // namespace sandtable::ai
