#include "ai/foresight/chances.h"

#include "rules/victory.h"

#include <numeric>

namespace sandtable::ai {
namespace {

/// From `lab fit`: see docs/performance.md.
constexpr ChanceEstimator::Signs weightsOfSigns{1.981,  0.165,  -0.831, -0.685, 1.206,  0.223,  0.317, 0.843, 0.074,
                                                0.255,  -0.108, 1.308,  -0.031, -0.542, -0.285, 0.835, 0.312, -0.246,
                                                -0.351, 1.046,  1.820,  0.911,  0.043,  0.000,  0.159};

/// One side's part of each sign.
class SignReader {
public:
    SignReader(const Appreciation& view, CombatEstimates& combat)
        : m_view(view), m_combat(combat), m_now(view.now), m_rules(view.study.rules()) {}

    ChanceEstimator::Signs signs() const {
        double worth = 0;
        double units = 0;
        for (const UnitId id : m_now.unitIds()) {
            const bool fights = m_now.side(id) == m_view.side && canFightOn(m_now, id);
            worth += fights ? m_combat.worth(id, m_now.unit(id).strength) : 0;
            units += fights ? 1 : 0;
        }
        const double army = std::log(worth + 0.3);
        const double late = 2.0 / (1 + m_view.goesLeft);
        const double early = 1 - late;
        const double mission = m_view.aims.decidesTheGame ? 1 : 0;
        const double lasting = m_rules.recoveryOdds() ? 0 : 1;
        const double winning = m_view.winning ? 1 : 0;
        const double outlook = std::tanh(2 * expectedLead(false));
        const double near = std::tanh(2 * expectedLead(true));
        const Errand errand = hardestErrand();
        const auto [soon, later] = threats();
        const std::optional<int> spare = strengthToSpare(m_now, m_view.side);
        return {army * early,
                army * late,
                army * early * lasting,
                army * mission,
                std::log(units + 0.5),
                winning * early,
                winning * late,
                winning * late * late,
                winning * mission,
                m_view.secure ? early : 0,
                outlook * early,
                outlook * late,
                near * early,
                near * late,
                errand.exists,
                errand.inTime,
                errand.nearness,
                errand.spares,
                errand.nearness * errand.share,
                errand.victims,
                soon,
                later,
                soon * lasting,
                spare ? std::log(std::max(0, *spare) + 1.0) - std::log(m_combat.armyWorth() * 3 + 1) : 0,
                hasItsGoInHand() ? late : 0};
    }

private:
    using Force = Appreciation::Force;

    /// How a side stands toward what it must do to win by an event.
    struct Errand {
        double exists = 0;
        /// From -1, if its units would be far too late.
        double inTime = 0;
        double nearness = 0;
        /// Of the units that it could lose and still do it.
        double spares = 0;
        /// Of all the worth near the place.
        double share = 0;
        /// It rises as fewer enemies are left to destroy.
        double victims = 0;
    };

    bool hasItsGoInHand() const { return m_now.state().pending.side == m_view.side && !m_rules.actsUnitByUnit(); }

    bool actsThisTurn(UnitId id) const {
        const Side deciding = m_now.state().pending.side;
        const Deeds& deeds = m_now.unit(id).deeds;
        return m_rules.yetToAct(m_now.state(), id, deciding) ||
               (m_now.side(id) == deciding && !m_rules.actsUnitByUnit() && !deeds.moved && !deeds.fired);
    }

    double movesLeftOf(const Force& unit) const { return m_view.goesLeft - (actsThisTurn(unit.id) ? 0 : 1); }

    double claimOf(std::span<const Force> units, const Appreciation::Prize& prize, bool onlyTheNear) const {
        double claim = 0;
        for (const Force& unit : units) {
            const bool inside = unit.present && distance(unit.at, prize.at) <= prize.radius;
            const double moves =
                inside ? 0 : std::max(0.1, m_view.movesTo(unit, prize.at) - prize.radius / std::max(1.0, unit.pace));
            const double far = onlyTheNear ? 2 * moves * moves : 2 * moves / m_view.goesLeft;
            claim += moves <= movesLeftOf(unit) ? unit.worth / (1 + far) : 0;
        }
        return claim;
    }

    /// As a share of all that there is to win.
    double expectedLead(bool onlyTheNear) const {
        const double possession = 0.3 + 2.0 / (m_view.goesLeft * m_view.goesLeft);
        double lead = m_view.banked;
        for (const Appreciation::Prize& prize : m_view.prizes) {
            const double ours = claimOf(m_view.ours, prize, onlyTheNear);
            const double theirs = claimOf(m_view.theirs, prize, onlyTheNear);
            lead += prize.share * (ours - theirs + possession * prize.holder) / (ours + theirs + possession);
        }
        return lead;
    }

    Errand errandOf(const Aim& aim) const {
        Errand errand{.exists = 1};
        const Point from = m_view.ourCentre;
        const auto placeOf = [&](Goal goal) { return pointOf(m_now.scenario(), m_view.study.places(), goal, from); };
        // For each unit that could do it: the moves that it needs, and those that it has to spare.
        std::vector<std::pair<double, double>> doers;
        for (const Force& unit : m_view.ours) {
            const bool able = aim.deed == Aim::Deed::Hold ? unit.worth > 0 : aim.has(unit.id);
            double moves = 99;
            for (const Goal goal : able&& unit.gait != noGait ? aim.goals : std::span<const Goal>()) {
                moves = std::min(moves, movesOf(m_view.study.wayTo(unit.gait, goal).at(unit.post)));
            }
            const int count = (able ? 1 : 0) + (aim.has(m_now.passengerOf(unit.id)) ? 1 : 0);
            doers.insert(doers.end(), count, {moves, movesLeftOf(unit) - moves - aim.delay});
        }
        std::ranges::sort(doers);
        if (std::ssize(doers) < aim.toGo) {
            errand.inTime = -1;
            return errand;
        }
        const auto [moves, slack] = doers[aim.toGo - 1];
        errand.inTime = std::tanh(slack / 2);
        errand.nearness = 1 / (1 + moves / 2);
        errand.spares = std::log(1.0 * static_cast<double>(doers.size()) / aim.toGo);
        const Appreciation::Prize place{placeOf(aim.goals.front())};
        const double ours = claimOf(m_view.ours, place, true);
        const double theirs = claimOf(m_view.theirs, place, true);
        errand.share = (ours - theirs) / (ours + theirs + 0.3);
        return errand;
    }

    /// That which is farthest from being done.
    Errand hardestErrand() const {
        std::optional<Errand> hardest;
        double victims = 0;
        for (const Aim& aim : m_view.aims.winner == m_view.side ? std::span<const Aim>() : m_view.aims.all) {
            if (aim.by != m_view.side || aim.worth <= 0 || !aim.decisive || aim.toGo <= 0) {
                continue;
            }
            if (aim.isAnAttack()) {
                victims = std::max(victims, 1.0 / aim.toGo);
            } else if (const Errand errand = aim.goals.empty() ? Errand{} : errandOf(aim);
                       !hardest || errand.nearness < hardest->nearness) {
                hardest = errand;
            }
        }
        Errand errand = hardest.value_or(Errand{});
        errand.victims = victims;
        return errand;
    }

    /// The worth that it would destroy, less what it would lose.
    double bestAttackOf(const Force& unit) const {
        double best = 0;
        for (const Force& enemy : m_view.theirs) {
            const ThreatMap& reach = m_view.study.threatMap(unit.gait, unit.post);
            if (!enemy.present || !reach.moved.reaches(enemy.post)) {
                continue;
            }
            const bool inCover = m_view.study.places().stance(enemy.post).inCover;
            for (const Attack& attack : m_combat.attacks(m_now.state(), unit.id, enemy.id)) {
                const bool stands = attack.allowsNoMove() || attack.means == Attack::Means::Run;
                if ((stands ? reach.standing : reach.moved).at(enemy.post) <= quartersOf(attack.most + 0.5)) {
                    best = std::max(best, attack.toll[inCover ? 1 : 0] * enemy.worth - attack.price * unit.worth);
                }
            }
        }
        return best;
    }

    /// The share of the enemy that its units could destroy by one attack each: those that act in this turn, and the
    /// others.
    std::pair<double, double> threats() const {
        std::pair<double, double> threat;
        double enemies = 0.5;
        for (const Force& enemy : m_view.theirs) {
            enemies += enemy.worth;
        }
        for (const Force& unit : m_view.ours) {
            const double best = unit.present ? bestAttackOf(unit) : 0;
            const bool first = actsThisTurn(unit.id) && (m_rules.actsUnitByUnit() || hasItsGoInHand());
            (first ? threat.first : threat.second) += best / enemies;
        }
        return {std::tanh(threat.first), std::tanh(threat.second)};
    }

    const Appreciation& m_view;
    CombatEstimates& m_combat;
    Situation m_now;
    const Rules& m_rules;
};

} // namespace

ChanceEstimator::ChanceEstimator(const GroundStudy& study, const Tactics& tactics, std::optional<Side> reader)
    : m_study(study), m_doctrine(tactics.normalWeights(study.rules().scenario().rules)),
      m_combat(study.rules(), m_doctrine, tactics.attackEstimator(study.rules()), reader) {}

ChanceEstimator::Signs ChanceEstimator::signsOf(const State& state) {
    const Situation now = m_study.rules().situation(state);
    PerSide<Signs> signs;
    for (const Side side : bothSides) {
        const std::shared_ptr<const GroundStudy> study = m_study.under(groundKnownTo(side, now));
        signs[side] = SignReader(appreciate(*study, m_combat, now, side), m_combat).signs();
    }
    std::ranges::transform(signs.red, signs.blue, signs.red.begin(), std::minus());
    return signs.red;
}

double ChanceEstimator::redChance(const State& state) {
    if (state.result) {
        return state.result->winner ? static_cast<double>(state.result->winner == Side::Red) : 0.5;
    }
    const Signs signs = signsOf(state);
    return 1 / (1 + std::exp(-std::inner_product(signs.begin(), signs.end(), weightsOfSigns.begin(), 0.0)));
}

} // namespace sandtable::ai
