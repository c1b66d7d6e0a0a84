#pragma once

#include "ai/judgement/battle_plan.h"

namespace sandtable::ai {

/// The value of an intent, by its sources.
struct Merit {
    /// Enemy worth destroyed, less ours spent in doing it.
    double attack = 0;
    /// Ours lost to the reply; never above zero.
    double safety = 0;
    double objectives = 0;
    /// Ground gained by a side that must attack.
    double march = 0;
    double exit = 0;
    /// E1: ground gained toward its duty, less any alarm that it raises or friend that it crowds out.
    double duty = 0;
    /// What it could do next go, and how near it is to being able to.
    double pressure = 0;
    /// Cover, recovery and company.
    double comfort = 0;
    double bonus = 0;
    /// Ground gained toward its part in the scheme.
    double part = 0;
    /// Being where the enemy could come to see it; never above zero.
    double stealth = 0;

    double total() const {
        return attack + safety + objectives + march + exit + pressure + comfort + bonus + duty + part + stealth;
    }
};

/// Scores what one unit might do, with the rest of the plan as it is. The unit must have been lifted from the plan.
///
/// What is near the unit is gathered once, so that each of hundreds of places is quick to score. The gathering and the
/// whole score are in intent_scorer.cpp, each source of merit in intent_merits.cpp and duty_merits.cpp, and the words
/// in intent_reasons.cpp.
class IntentScorer {
public:
    /// An enemy that is near enough to matter.
    struct NearbyEnemy {
        /// Its index among the plan's enemies.
        int place = 0;
        const BattlePlan::Enemy* enemy = nullptr;
        const Attacks* theirs = nullptr;
        const Attacks* ours = nullptr;
        /// What destroying all that is left of it gains.
        double prize = 0;
        double replyNow = 0;
        /// The harm that it can do at the place last looked at, and how much that adds to its reply.
        double harm = 0;
        double added = 0;
        /// The longest of our attacks.
        double ourReach = -1;
    };

    /// `unit` is a friend's index. It serves for places within `radius` of `centre`.
    IntentScorer(const BattlePlan& plan, int unit, Point centre, double radius);

    /// Without the part of its merit that is its `own`, which is slow to work out.
    static BattlePlan::Contribution contributionOfStaying(const BattlePlan& plan, int unit);

    const BattlePlan::Friend& unit() const { return m_unit; }
    std::span<const NearbyEnemy> nearbyEnemies() const { return {m_enemies.data(), m_enemies.size()}; }

    /// Works out the danger at a place, for `gain` and `merit`.
    void lookAt(const Spot& spot) { lookAt(spot, std::nullopt); }
    void lookAt(const Spot& spot, std::optional<double> facing);
    /// What any shot at the enemy adds, hit or miss.
    double worthOfAShotAt(const NearbyEnemy& near) const;
    /// What an attack of this toll and price adds.
    double gain(const NearbyEnemy& near, double toll, double price = 0) const;
    Merit merit(const Intent& intent) const;

    // These look at the intent's place themselves.
    double score(const Intent& intent);
    BattlePlan::Contribution contributionOf(const Intent& intent);
    /// E1: false if the game turns on events, and the unit's going off from there would do nothing for them.
    bool hasCauseToLeave(const Spot& from) const;
    /// As a whole sentence.
    std::string reasonForLeaving() const;
    /// Why the intent is better than staying, in words that follow "To".
    std::string reasonFor(const Intent& intent);

    /// Its released name.
    using Rival = NearbyEnemy;
    /// Its released name.
    std::span<const NearbyEnemy> rivals() const { return nearbyEnemies(); }
    /// Its released name.
    BattlePlan::Contribution entryFor(const Intent& intent) { return contributionOf(intent); }
    /// Its released name.
    std::string purposeOf(const Intent& intent) { return reasonFor(intent); }

private:
    /// It has gathered nothing.
    IntentScorer(const BattlePlan& plan, const BattlePlan::Friend& unit, bool onlyDanger);
    BattlePlan::Contribution sharedPartOf(const Intent& intent) const;

    struct Danger {
        /// The share of its worth that it expects to lose, and the chance that it is destroyed if the enemy wants that.
        double toll = 0;
        double death = 0;
    };

    /// The enemy that the unit would most like to get at.
    struct Quarry {
        const BattlePlan::Enemy* enemy = nullptr;
        const DistanceMap* way = nullptr;
        /// The merit of being one move nearer.
        double pull = 0;
        /// The moves that the range of its weapon saves.
        double movesSaved = 0;
    };

    bool mayMatter(const BattlePlan::Enemy& enemy, double gap) const;
    void gatherEnemies(Point centre, double radius);
    void chooseQuarry();
    void gatherCompany(Point centre);
    void valueRecovery();
    void gatherFieldsOfFire();
    void readDuties();

    Danger dangerOf(const Intent& intent) const;
    Claims claimsOf(const Intent& intent, Danger danger) const;

    double attackMerit(const Intent& intent) const;
    double objectivesMerit(const Intent& intent, Danger danger) const;
    double marchMerit(const Spot& spot) const;
    double exitMerit(const Intent& intent, Danger danger) const;
    double meritOfExit(const Exit& exit, double movesAway, bool leaves, Danger danger) const;
    double worthOfFightingOn() const;
    double pressureMerit(const Intent& intent) const;
    double comfortMerit(const Spot& spot) const;

    bool hasArrived(const Duty& duty, const Spot& spot) const;
    double movesFromDuty(const Duty& duty, const Spot& spot) const;
    double dutyMerit(const Intent& intent) const;
    bool leavesBy(Goal exit, const Spot& from) const;
    double worthOfLeaving(const Spot& from) const;
    bool leavesInSecret() const;
    double costOfTrespass(const Spot& spot) const;
    double costOfMines(const Spot& spot) const;

    std::string dutyReason(const Intent& intent) const;
    std::string objectiveReason(const Intent& intent) const;
    std::string safetyReason(const NearbyEnemy* worst, bool intoCover) const;
    std::string pressureReason() const;
    std::string partReason() const;
    std::string comfortReason(bool intoCover) const;

    const BattlePlan& m_plan;
    const Doctrine& m_doctrine;
    const StandingPlaces& m_places;
    const BattlePlan::Friend& m_unit;
    /// The unit that would do the fighting: any passenger, or else itself.
    UnitId m_fighter;
    bool m_onTable;
    double m_move;
    double m_slack;
    NearbyObjectives m_objectives;
    /// What the unit itself could do is not wanted.
    bool m_onlyDanger;
    boost::container::small_vector<NearbyEnemy, 16> m_enemies;
    /// Where the nearest friends mean to be.
    boost::container::static_vector<Point, 3> m_company;
    Quarry m_quarry;
    /// From where it stands.
    double m_movesFromDuty = 0;
    double m_movesFromPart = 0;
    /// Some enemy could come to see the place last looked at.
    bool m_watched = false;
    /// Places that friends need, and how far to keep from each.
    std::vector<std::pair<Point, double>> m_keptFree;
    /// The worth that it regains each turn, in the open and in cover.
    std::array<double, 2> m_recovery{};
    /// For a gun: its range, and what is seen from each objective.
    int m_gunRange = 0;
    boost::container::small_vector<const DistanceMap*, 4> m_fieldsOfFire;
};

} // namespace sandtable::ai
