#pragma once

#include "ai/judgement/board.h"

namespace sandtable::ai {

inline double tollOn(const Attack& attack, const Spot& victim, const Spot& attacker) {
    return attack.toll[victim.inCover || (attack.hullDown && victim.level > attacker.level) ? 1 : 0];
}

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
    /// What it could do next go, and how near it is to being able to.
    double pressure = 0;
    /// Cover, recovery and company.
    double comfort = 0;
    double bonus = 0;

    double total() const { return attack + safety + objectives + march + exit + pressure + comfort + bonus; }
};

/// The board as it bears on one unit, which must have been lifted. Weighing a place touches only what is near.
class Outlook {
public:
    /// An enemy that is near enough to matter.
    struct Rival {
        int place = 0;
        const Board::Enemy* enemy = nullptr;
        const Attacks* theirs = nullptr;
        const Attacks* ours = nullptr;
        /// What destroying all that is left of it gains.
        double prize = 0;
        double replyNow = 0;
        /// The harm that it can do at the place last looked at, and how much that adds to its reply.
        double harm = 0;
        double added = 0;
    };

    /// It serves for places within `radius` of `centre`.
    Outlook(const Board& board, int unit, Point centre, double radius);

    const Board::Friend& unit() const { return m_unit; }
    std::span<const Rival> rivals() const { return {m_rivals.data(), m_rivals.size()}; }

    /// Works out the danger at a place, for the calls below.
    void lookAt(const Spot& spot);
    double gain(const Rival& rival, double toll, double price = 0) const;
    Merit merit(const Intent& intent) const;

    Board::Entry entryFor(const Intent& intent);
    /// Why the intent is better than staying, in words that follow "To".
    std::string purposeOf(const Intent& intent);

private:
    struct Danger {
        /// The share of its worth that it expects to lose, and the chance that it is destroyed if the enemy wants that.
        double toll = 0;
        double death = 0;
    };

    void chooseQuarry();
    double harmFrom(const Rival& rival, const Spot& spot, bool watched) const;
    Danger dangerOf(const Intent& intent) const;
    Claims claimsOf(const Intent& intent, Danger danger) const;
    double pressureAt(const Spot& spot, double readiness) const;
    double marchTo(const Spot& spot) const;
    double comfortAt(const Spot& spot) const;
    double exitValue(const Intent& intent, Danger danger) const;
    std::string objectivePurpose(const Intent& intent) const;

    const Board& m_board;
    const Doctrine& m_doctrine;
    const Posts& m_posts;
    const Board::Friend& m_unit;
    /// The unit that would do the fighting: any passenger, or else itself.
    UnitId m_fighter;
    bool m_onTable;
    double m_move;
    double m_slack;
    Ambitions m_ambitions;
    boost::container::small_vector<Rival, 16> m_rivals;
    boost::container::static_vector<Point, 3> m_company;
    /// The enemy that it would most like to get at: its place, the way there, and the moves that its weapons save.
    int m_quarry = -1;
    const Chart* m_wayToQuarry = nullptr;
    double m_quarryPull = 0;
    double m_quarryReach = 0;
    /// The worth that it regains each turn, in the open and in cover.
    std::array<double, 2> m_recovery{};
    /// For a gun: its range, and what is seen from each objective.
    int m_gunRange = 0;
    boost::container::small_vector<const Chart*, 4> m_fieldsOfFire;
};

} // namespace sandtable::ai
