#pragma once

#include "ai/judgement/arms.h"
#include "ai/judgement/contest.h"

namespace sandtable::ai {

/// An attack that is planned: the share of the target's worth that it should destroy, and of the attacker's that it
/// costs.
struct Blow {
    UnitId target = noUnit;
    double toll = 0;
    double price = 0;
};

/// What one of our units means to do.
struct Intent {
    Spot to;
    Blow shot;
    /// A melee, overrun or charge.
    Blow contact;
    /// The share of its usual threat that it will pose next go; less for a gun that is limbered.
    double readiness = 1;
    /// It goes off by an exit.
    bool leaves = false;
    /// Any further value that the rule set's player sees in it.
    double bonus = 0;
};

/// Rises as `x` does at first, then levels off at 1: no unit can lose more than all that it has.
inline double levelled(double x) { return x <= 0.3 ? x : x / std::sqrt(std::sqrt(1 + x * x * x * x - 0.0081)); }
/// About the chance that a unit is destroyed, given the share of its worth that it loses on average.
inline double fatal(double toll) { return toll * toll * (1 + toll) / 2; }

/// One side's picture of the game, with a plan for each of its units, and the value of the whole.
class Board {
public:
    struct Enemy : Foe {
        /// What destroying it gains, and how much its reply counts.
        double stake = 0;
        double eagerness = 1;
        double worth = 0;
        Claims claims;
        /// The sum of the tolls that are planned against it.
        double struck = 0;
        /// The harm that it could do to each of our units, summed as fourth powers and plainly.
        double harmRaised = 0;
        double harmSummed = 0;

        double standing() const { return 1 - levelled(struck); }
        /// It picks one target, so the worst harm that it can do counts for far more than the rest.
        double reply(double spread) const {
            return std::sqrt(std::sqrt(std::max(0.0, harmRaised))) + spread * harmSummed;
        }
    };

    /// What an intent puts into the board's sums.
    struct Entry {
        boost::container::small_vector<std::pair<int, double>, 8> harms;
        Claims claims;
        /// The part of its merit that no other unit's plan changes.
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
        const Chart* wayToGoal = nullptr;
        Intent intent;
        std::optional<Entry> entry;
    };

    /// Each unit begins by meaning to stay where it is.
    Board(const Atlas& atlas, Arms& arms, Intelligence& intelligence, State state, Side side);

    /// Takes in losses, and our own units' moves. False if more has changed, so that a new board is needed.
    bool keepUp(const State& state);

    const Atlas& atlas() const { return m_atlas; }
    const Doctrine& doctrine() const { return m_arms.doctrine(); }
    Situation now() const { return m_atlas.rules().situation(m_state); }
    Side side() const { return m_side; }
    const Attacks& attacks(UnitId attacker, UnitId victim) const { return m_arms.attacks(m_state, attacker, victim); }
    const Arms& arms() const { return m_arms; }

    const std::vector<Enemy>& enemies() const { return m_enemies; }
    const std::vector<Friend>& friends() const { return m_friends; }
    const std::vector<Contest>& contests() const { return m_contests; }
    /// A unit's place among the friends or the enemies; -1 if it has none, or is only guessed at.
    int placeOf(UnitId unit) const { return m_places[unit]; }

    /// Turns after this one: how many are expected, and the most.
    double turnsLeft() const { return m_turnsLeft; }
    int movesLeft() const { return m_movesLeft; }
    bool yetToAct(UnitId unit) const;
    double caution() const { return m_caution; }
    double threat() const { return m_threat; }
    double approach() const { return m_approach; }
    /// How badly the side needs to attack: 0 when it is winning, 1 when there is only just time.
    double need() const { return m_need; }
    double pointWorth() const { return m_pointWorth; }
    /// What the objectives would gain if the enemy were gone.
    double grip(const Enemy& enemy) const;

    /// Takes a unit's intent out of the sums, so that others can be weighed in its place.
    void lift(int unit);
    void commit(int unit, const Intent& intent, Entry entry);
    /// Lifts the unit, and commits it to this.
    void intend(int unit, const Intent& intent);
    Intent staying(int unit) const { return {m_friends[unit].spot}; }
    void scaleCaution(double factor) { m_caution *= factor; }

    double total() const;

private:
    void readClock();
    void addEnemy(const Foe& foe);
    void value(Enemy& enemy) const;
    void value(Friend& unit) const;
    double stakeOf(UnitId unit, double worth) const;
    /// Adds the enemy to the contests, or with -1 takes it out.
    void count(const Enemy& enemy, double sign);
    void enter(const Friend& unit, double sign);
    void readBalance();
    const Chart* wayToGoal(const Friend& unit) const;

    const Atlas& m_atlas;
    Arms& m_arms;
    State m_state;
    Side m_side;
    std::vector<Enemy> m_enemies;
    std::vector<Friend> m_friends;
    std::vector<Contest> m_contests;
    std::vector<int> m_places;
    double m_turnsLeft = 0;
    int m_movesLeft = 0;
    /// What troops are worth now, against their worth with the whole game to come.
    double m_material = 1;
    double m_pointWorth = 0;
    double m_caution = 0;
    double m_threat = 0;
    double m_approach = 0;
    double m_need = 0;
};

} // namespace sandtable::ai
