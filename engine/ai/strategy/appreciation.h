#pragma once

#include "ai/ground/ground_study.h"
#include "ai/judgement/aims.h"

namespace sandtable::ai {

/// How the battle stands, in the broad terms that schemes are made in, as far as one side knows.
struct Appreciation {
    /// A unit that is still in play. An enemy that is out of sight is where it was last heard of.
    struct Force {
        UnitId id = noUnit;
        Point at;
        int post = 0;
        Gait gait = noGait;
        /// With any passenger's. An unarmed unit has none.
        double worth = 0;
        double pace = 0;
        /// It is on the table.
        bool present = false;
        /// It can be sent anywhere: it is no gun, commander or sentry, nor one of a few that the mission needs.
        bool manoeuvres = false;
    };

    /// A place that the game turns on.
    struct Prize {
        Point at;
        double radius = 0;
        /// Of all that there is to win.
        double share = 0;
        /// 1 if it is ours to keep, -1 if it is theirs, and 0 if it is nobody's.
        int holder = 0;
        /// Which of the scenario's objectives it is, or -1.
        int objective = -1;
    };

    const GroundStudy& study;
    const Doctrine& doctrine;
    Situation now;
    Side side;
    Aims aims;
    std::vector<Force> ours;
    std::vector<Force> theirs;
    /// Never empty: with nothing else to fight for, there is the enemy.
    std::vector<Prize> prizes;
    Point ourCentre;
    Point theirCentre;
    /// We would win if nothing changed hands but what is nobody's, and the enemy took all that.
    bool secure = false;
    /// We would win if nothing changed.
    bool winning = false;
    /// The lead in points that cannot be lost, in the measure of a prize's share.
    double banked = 0;
    /// Those that we are sure of, counting this turn's.
    int goesLeft = 0;

    /// Null unless it is one of `ours`.
    const Force* own(UnitId id) const;
    /// Very many if it cannot get there.
    double movesTo(const Force& unit, Point p) const;
    /// The prize that the point is at, or null.
    const Prize* prizeAt(Point p) const;
    /// The share of the enemy's worth that is near the point, counting those farther off for less.
    double oppositionAt(Point p) const;
    /// Whether an enemy could attack the point in its next go, going by distance alone.
    bool isThreatened(Point p) const;
};

Appreciation appreciate(const GroundStudy& study, const CombatEstimates& combat, const Situation& now, Side side);

/// The middle of the units, weighted by their worth.
Point centreOf(std::span<const Appreciation::Force> units);

} // namespace sandtable::ai
