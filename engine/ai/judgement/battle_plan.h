#pragma once

#include "ai/judgement/combat_estimates.h"
#include "ai/judgement/duties.h"
#include "ai/judgement/intent.h"
#include "ai/judgement/objective_contest.h"
#include "ai/judgement/part.h"

namespace sandtable::ai {

/// A gun or a battery.
inline bool doesItsPartFromBehind(const UnitType& type) {
    return type.unitClass == UnitClass::Gun || std::ranges::any_of(type.weapons, &Weapon::indirect);
}
/// About how many points the game can swing by, between armies of this worth.
double pointsInPlay(const Situation& now, double army);

/// One side's picture of the game, with an intent for each of its units, and the value of the whole.
///
/// A unit's *worth* is its power to fight. Its *stake* is what its loss would cost its side now, points included.
class BattlePlan {
public:
    struct Enemy : EnemyEstimate {
        double stake = 0;
        /// How much its reply counts.
        double eagerness = 1;
        double worth = 0;
        /// As in `Assignment`.
        double worthOfAShot = 0;
        Claims claims;
        /// The sum of the tolls that are planned against it.
        double struck = 0;
        /// The harm that it could do to each of our units, summed as fourth powers and plainly.
        double harmRaised = 0;
        double harmSummed = 0;

        /// The share of it that the planned attacks should leave.
        double standing() const { return 1 - levelled(struck); }
        /// It picks one target, so the worst harm that it can do counts for far more than the rest.
        double reply(double spread) const { return fourthRoot(std::max(0.0, harmRaised)) + spread * harmSummed; }
        /// The same, if it could also do this harm to one more unit.
        double replyWith(double harm, double spread) const {
            return fourthRoot(std::max(0.0, harmRaised) + fourthPower(harm)) + spread * (harmSummed + harm);
        }
    };

    /// What an intent puts into the plan's sums.
    struct Contribution {
        /// Enemies, by index, and the harm that each could do to the unit.
        boost::container::small_vector<std::pair<int, double>, 8> harms;
        Claims claims;
        /// The part of its merit that no other unit's intent changes.
        double own = 0;
    };

    struct Friend {
        UnitId id = noUnit;
        UnitId passenger = noUnit;
        Spot spot;
        Gait gait = noGait;
        double worth = 0;
        double stake = 0;
        /// When the side must attack: the way to the nearest objective that it lacks.
        const DistanceMap* wayToGoal = nullptr;
        Intent intent;
        /// None while it is lifted.
        std::optional<Contribution> entry;
        bool leadsOthers = false;
        Tenure tenure;
        /// E1. Null if it has none.
        const Duty* duty = nullptr;
        /// Its `wayToGoal` is to its own duty, or to another's.
        bool marchesForAims = false;
        std::optional<Part> part;
        /// Its scheme has posted it somewhere, so it does not go looking for the enemy.
        bool guards = false;
    };

    /// Each unit begins by meaning to stay where it is. With a `sector`, the plan knows of no units but those.
    /// Any `scheme` must outlive it.
    BattlePlan(const GroundStudy& study, CombatEstimates& combat, EnemyTracker& tracker, State state, Side side,
               const Sector* sector = nullptr, const Scheme* scheme = nullptr);

    /// Takes in losses, and our own units' moves. False if more has changed, so that a new plan is needed.
    bool keepUp(const State& state);

    const GroundStudy& study() const { return m_study; }
    const Doctrine& doctrine() const { return m_combat.doctrine(); }
    Situation now() const { return m_study.rules().situation(m_state); }
    Side side() const { return m_side; }
    const CombatEstimates& combat() const { return m_combat; }
    const Attacks& attacks(UnitId attacker, UnitId victim) const {
        return m_combat.attacks(m_state, attacker, victim, {m_facts[attacker].stamp, m_facts[victim].stamp});
    }

    const std::vector<Enemy>& enemies() const { return m_enemies; }
    const std::vector<Friend>& friends() const { return m_friends; }
    const std::vector<ObjectiveContest>& contests() const { return m_contests; }
    const Aims& aims() const { return m_aims; }
    /// E6: our own, which is all that will still be there when the enemy fires.
    std::span<const Smoke> smoke() const { return m_smoke; }
    /// Whether a reason must be vague. Without fog the enemy is told it too.
    bool mustKeepQuiet(bool secret) const { return secret && !now().foggy(); }
    /// A unit's index among the friends or the enemies; -1 if it has none, or is only guessed at.
    int indexOf(UnitId unit) const { return m_indices[unit]; }

    /// Turns after this one: how many are expected, and the most.
    double turnsLeft() const { return m_turnsLeft; }
    int movesLeft() const { return m_movesLeft; }
    /// What anything that pays only in another turn is multiplied by.
    double chanceOfAnotherTurn() const { return std::min(1.0, m_turnsLeft); }
    bool yetToAct(UnitId unit) const { return m_facts[unit].yetToAct; }
    const std::optional<RecoveryOdds>& recoveryOdds() const { return m_recoveryOdds; }

    // The doctrine's weights of the same names, as the clock and the score have changed them.
    double caution() const { return m_caution; }
    double threat() const { return m_threat; }
    double approach() const { return m_approach; }
    /// How badly the side needs to attack: 0 when it is winning, 1 when there is only just time.
    double need() const { return m_need; }
    double pointWorth() const { return m_pointWorth; }
    /// What the objectives would gain if the enemy were gone.
    double grip(const Enemy& enemy) const;

    // These take a friend's index.
    /// Takes a unit's intent out of the sums, so that others can be weighed in its place.
    void lift(int unit);
    void commit(int unit, const Intent& intent, Contribution contribution);
    /// Lifts the unit, and commits it to this.
    void intend(int unit, const Intent& intent);
    Intent staying(int unit) const { return {m_friends[unit].spot}; }

    /// The unit no longer counts as having its action to come.
    void beginActionOf(UnitId unit) { m_facts[unit].yetToAct = false; }
    void scaleCaution(double factor) { m_caution *= factor; }
    double total() const;

    /// Its released name.
    using Entry = Contribution;
    /// Its released name.
    const GroundStudy& atlas() const { return study(); }
    /// Its released name.
    const CombatEstimates& arms() const { return combat(); }
    /// Its released name.
    int placeOf(UnitId unit) const { return indexOf(unit); }

private:
    /// What the rules say of a unit. It is asked once for each state, and read very often.
    struct UnitFacts {
        CombatEstimates::Stamp stamp = 0;
        bool yetToAct = false;
    };

    void askRules();
    void readAims();
    void readClock();
    void readBreakPoints();
    void addContests();
    void addAimsToContests();
    void shareOutDuties(EnemyTracker& tracker, std::span<const EnemyEstimate> enemies, const Sector* sector);
    void addEnemy(const EnemyEstimate& estimate);
    void addFriend(UnitId id, const Spot& spot);
    double worthOf(UnitId unit) const;
    double stakeOf(UnitId unit, UnitId passenger) const;
    void value(Enemy& enemy) const;

    void readScore();
    double doublingsOfOdds() const;
    void guardTheLead();
    void pressTheAttack(bool behind);
    const DistanceMap* wayToGoal(const Friend& unit) const;
    const DistanceMap* wayForAims(const Friend& unit) const;
    void readScheme(const Scheme& scheme);
    std::optional<Part> partOf(const Friend& unit, const Scheme& scheme, const Detachment& detachment) const;

    // A `sign` of 1 adds to the sums, and -1 takes out again.
    void countInContests(const Enemy& enemy, double sign);
    void countIntent(const Friend& unit, double sign);

    std::optional<std::vector<UnitId>> unitsChangedIn(const State& state) const;
    void takeInLosses(Enemy& enemy);

    const GroundStudy& m_study;
    CombatEstimates& m_combat;
    State m_state;
    Side m_side;
    std::vector<Enemy> m_enemies;
    std::vector<Friend> m_friends;
    std::vector<ObjectiveContest> m_contests;
    Aims m_aims;
    std::vector<Smoke> m_smoke;
    // By unit. Where there are no aims and no mines, there are no assignments.
    std::vector<Assignment> m_assignments;
    std::vector<int> m_indices;
    std::vector<UnitFacts> m_facts;
    std::optional<RecoveryOdds> m_recoveryOdds;
    double m_turnsLeft = 0;
    int m_movesLeft = 0;
    /// What troops are worth now, against their worth with the whole game to come.
    double m_troopWorth = 1;
    double m_pointWorth = 0;
    double m_caution = 0;
    double m_threat = 0;
    double m_approach = 0;
    double m_need = 0;
    /// V5: what each point of strength that a side loses adds to the risk that it breaks, as worth.
    PerSide<double> m_priceOfLoss;
};

} // namespace sandtable::ai
