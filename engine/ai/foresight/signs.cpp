#include "ai/foresight/signs.h"

#include "ai/foresight/exchange.h"
#include "ai/foresight/prospects.h"
#include "rules/victory.h"

#include <numeric>

namespace sandtable::ai {
namespace {

/// A large enemy army is judged by so many of its units.
constexpr std::size_t mostEnemiesWeighed = 16;
/// A unit that no attack takes this share of is as good as safe.
constexpr double leastToll = 0.04;

template <std::size_t Count> std::array<float, Count> asSigns(const std::array<double, Count>& values) {
    std::array<float, Count> signs{};
    std::ranges::transform(values, signs.begin(), [](double value) { return static_cast<float>(value); });
    return signs;
}

double oneIf(bool holds) { return holds ? 1 : 0; }

/// Reads one side's signs.
class SignReader {
public:
    SignReader(const Appreciation& view, const BattlePlan& plan, const Exchange& exchange)
        : m_view(view), m_plan(plan), m_exchange(exchange), m_now(view.now) {}

    std::array<float, Signs::ofASide> signs() const {
        const Side side = m_view.side;
        const Side enemy = enemyOf(side);
        const Army army = armyNow();
        const Errand errand = hardestErrand(m_view);
        const Power power = powerNow();
        const Ground ground = groundNow();
        const std::optional<int> spare = strengthToSpare(m_now, side);
        const double usualArmy = m_plan.combat().armyWorth();

        const Exchange::Left whole = m_exchange.whole();
        Exchange::Left active = whole;
        for (const UnitId id : m_now.unitIds()) {
            active[id] = oneIf(actsThisTurn(m_view, id));
        }
        const Exchange::Left struck = m_exchange.after(side, whole, whole);
        const Exchange::Left survivors = m_exchange.after(enemy, whole, whole);
        return asSigns(std::array{std::log((army.worth + 0.3) / usualArmy),
                                  std::log((army.units + 0.5) / usualArmy),
                                  spare ? std::log((std::max(0, *spare) + 1.0) / (3 * usualArmy + 1)) / 2 : 0,
                                  oneIf(spare.has_value()),
                                  army.active,
                                  army.batteries,
                                  army.inCover,
                                  army.wounded,
                                  army.toCome,
                                  army.shaken,
                                  army.riding,
                                  std::tanh(army.scatter),
                                  oneIf(m_now.state().pending.side == side),
                                  oneIf(m_view.winning),
                                  oneIf(m_view.secure),
                                  std::tanh(2 * m_view.banked),
                                  std::tanh(2 * expectedLead(m_view, false)),
                                  std::tanh(2 * expectedLead(m_view, true)),
                                  ground.value,
                                  ground.guarded,
                                  ground.inReach,
                                  m_plan.need() / 2,
                                  errand.exists,
                                  errand.inTime,
                                  errand.nearness,
                                  errand.spares,
                                  errand.nearness * errand.share,
                                  errand.victims,
                                  std::tanh(slackOfDuties() / 3),
                                  3 * m_exchange.stakeLost(enemy, struck),
                                  3 * m_exchange.worthLost(enemy, struck),
                                  3 * m_exchange.stakeLost(enemy, m_exchange.after(side, active, whole)),
                                  3 * m_exchange.stakeLost(enemy, m_exchange.after(side, survivors, whole)),
                                  2 * m_exchange.stakeLost(enemy, m_exchange.after(side, whole, struck)),
                                  std::log(power.anywhere + 0.03) + 1,
                                  std::tanh(2 * power.inTwoMoves),
                                  power.unharmed});
    }

private:
    using Force = Appreciation::Force;

    /// But for the first two, these are shares of its worth.
    struct Army {
        double worth = tolerance;
        double units = 0;
        double active = 0;
        double batteries = 0;
        double inCover = 0;
        /// What it could recover.
        double wounded = 0;
        double toCome = 0;
        double shaken = 0;
        double riding = 0;
        /// In moves from its middle.
        double scatter = 0;
    };

    double worthOf(UnitId id) const { return m_plan.combat().worth(id, m_now.unit(id).strength); }

    Army armyNow() const {
        Army army;
        std::vector<UnitId> fighters;
        for (const UnitId id : m_now.unitIds()) {
            if (m_now.side(id) == m_view.side && canFightOn(m_now, id)) {
                fighters.push_back(id);
                army.worth += worthOf(id);
                ++army.units;
            }
        }
        for (const UnitId id : fighters) {
            const UnitState& unit = m_now.unit(id);
            const double share = worthOf(id) / army.worth;
            const double lost = 1 - 1.0 * unit.strength / m_now.scenario().units[id].fullStrength;
            army.active += share * oneIf(actsThisTurn(m_view, id));
            army.batteries += share * oneIf(std::ranges::any_of(m_now.type(id).weapons, &Weapon::indirect));
            army.wounded += m_plan.recoveryOdds() ? 2 * lost / army.units : 0;
            army.toCome += share * oneIf(unit.place == Place::Reserve);
            army.shaken += share * oneIf(unit.pinned || unit.frozen || unit.condition.disordered);
            army.riding += share * oneIf(unit.place == Place::Carried || unit.condition.limbered);
            if (const Force* force = m_view.own(id); force != nullptr && force->present) {
                army.inCover += share * oneIf(m_plan.friends()[m_plan.indexOf(id)].spot.inCover);
                army.scatter += share * distance(force->at, m_view.ourCentre) / std::max(6.0, force->pace);
            }
        }
        return army;
    }

    /// The share of the enemy that one attack by each unit would destroy: wherever they are, and by those that could
    /// come to grips in two moves. And the share that nothing can harm.
    struct Power {
        double anywhere = 0;
        double inTwoMoves = 0;
        double unharmed = 0;
    };

    Power powerNow() const {
        const std::span<const Force> theirs = m_view.theirs;
        const std::size_t stride = 1 + theirs.size() / mostEnemiesWeighed;
        Power power;
        double weighed = tolerance;
        std::vector<double> near(m_plan.friends().size());
        for (std::size_t place = 0; place < theirs.size(); place += stride) {
            const Force& enemy = theirs[place];
            double worst = 0;
            for (std::size_t i = 0; i < near.size(); ++i) {
                const BattlePlan::Friend& unit = m_plan.friends()[i];
                const double gap = distance(unit.spot.at, enemy.at) - 2 * m_view.study.mover(unit.gait).move;
                double best = 0;
                for (const Attack& attack :
                     m_plan.attacks(unit.passenger == noUnit ? unit.id : unit.passenger, enemy.id)) {
                    const double toll = std::min(1.0F, (attack.toll[0] + attack.toll[1]) / 2) - attack.price / 2;
                    const double range = attack.means == Attack::Means::Run ? 0 : std::min(24.0F, attack.most);
                    best = std::max(best, toll);
                    near[i] = std::max(
                        near[i], enemy.present ? toll * enemy.worth * std::clamp((range - gap + 3) / 6, 0.0, 1.0) : 0);
                }
                power.anywhere += best * enemy.worth;
                worst = std::max(worst, best);
            }
            power.unharmed += enemy.worth * oneIf(worst < leastToll);
            weighed += enemy.worth;
        }
        return {power.anywhere / weighed / std::max<double>(1, std::ssize(theirs)),
                std::accumulate(near.begin(), near.end(), 0.0) / (weighed * static_cast<double>(stride) + 0.5),
                power.unharmed / weighed};
    }

    /// Of the objectives, as shares of what they are all worth: how they should end, and those that it has a unit in,
    /// or within a move of, and that no enemy is in.
    struct Ground {
        double value = 0;
        double guarded = 0;
        double inReach = 0;
    };

    Ground groundNow() const {
        Ground ground;
        double all = tolerance;
        for (std::size_t i = 0; i < m_plan.contests().size(); ++i) {
            const ObjectiveContest& contest = m_plan.contests()[i];
            const double prize = std::abs(contest.prize) * (1 + contest.turnsScoring);
            const auto mayWalkIn = [&](const Force& unit) {
                return unit.present && unit.worth > 0 && unit.gait != noGait &&
                       m_view.study.wayToObjective(unit.gait, static_cast<int>(i)).at(unit.post) <= eighthsInMove;
            };
            all += prize;
            ground.value += contest.value(m_plan.doctrine(), m_plan.turnsLeft());
            ground.guarded += contest.ours.guard > 0 ? prize : 0;
            ground.inReach += prize * oneIf(contest.holder <= 0 && contest.theirs.guard <= 0 &&
                                            std::ranges::any_of(m_view.ours, mayWalkIn));
        }
        return {ground.value / all, ground.guarded / all, ground.inReach / all};
    }

    /// The moves that units with somewhere to go could waste, on average.
    double slackOfDuties() const {
        double slack = 0;
        double prizes = tolerance;
        for (const BattlePlan::Friend& unit : m_plan.friends()) {
            if (unit.duty != nullptr && unit.duty->kind == Duty::Kind::Go) {
                slack += unit.duty->slack * std::abs(unit.duty->prize);
                prizes += std::abs(unit.duty->prize);
            }
        }
        return slack / prizes;
    }

    const Appreciation& m_view;
    const BattlePlan& m_plan;
    const Exchange& m_exchange;
    Situation m_now;
};

std::array<float, Signs::ofTheBattle> signsOfBattle(const Appreciation& view, const CombatEstimates& combat) {
    const Scenario& scenario = view.now.scenario();
    const Sequence sequence = scenario.rules.mechanisms.sequence;
    return asSigns(std::array{
        2.0 / (1 + view.goesLeft), std::log(std::min(20, view.goesLeft) / 5.0), oneIf(view.aims.decidesTheGame),
        oneIf(std::ranges::any_of(scenario.objectives, &Objective::eachTurn)),
        oneIf(view.study.rules().actsUnitByUnit()),
        oneIf(sequence == Sequence::Alternate || sequence == Sequence::Cards), oneIf(view.now.foggy()),
        std::log(combat.meanToll() + 0.02) + 2, std::log(std::clamp(combat.armyWorth(), 3.0, 16.0) / 8)});
}

} // namespace

Signs signsOf(const GroundStudy& study, CombatEstimates& combat, const State& state) {
    const Situation now = study.rules().situation(state);
    const PerSide<std::shared_ptr<const GroundStudy>> studies{study.under(groundKnownTo(Side::Red, now)),
                                                              study.under(groundKnownTo(Side::Blue, now))};
    PerSide<EnemyTracker> trackers{EnemyTracker(*studies.red), EnemyTracker(*studies.blue)};
    const BattlePlan red(*studies.red, combat, trackers.red, state, Side::Red);
    const BattlePlan blue(*studies.blue, combat, trackers.blue, state, Side::Blue);
    const Exchange exchange(red, blue);
    Signs signs;
    for (const BattlePlan* plan : {&red, &blue}) {
        const Appreciation view = appreciate(plan->study(), combat, now, plan->side());
        signs.sides[plan->side()] = SignReader(view, *plan, exchange).signs();
        // The sides may know of different events.
        std::ranges::transform(signsOfBattle(view, combat), signs.battle, signs.battle.begin(),
                               [](float its, float sum) { return sum + its / 2; });
    }
    return signs;
}

} // namespace sandtable::ai
