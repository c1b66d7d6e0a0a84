#pragma once

#include "game/view.h"

namespace sandtable {

/// One unit's part in a group's move or placing.
struct MemberPlan {
    /// With its path or place, unless it is refused.
    Command command;
    /// Why it stays where it is.
    std::optional<Refusal> refusal;
    /// Its place in the formation.
    Tray wanted;
    /// Where it would end.
    Tray tray;
    /// If it needs an order: the chance that it obeys, and what it does if not.
    double obedience = 1;
    std::string otherwise;
    bool drawsFire = false;
    /// Its worst chance of winning, if it would end in a close combat.
    std::optional<double> combatOdds;

    bool fallsShort() const;
};

/// Plans a move or a placing for several units of a side, in the formation that they have. Threads may share it.
class GroupPlanner {
public:
    GroupPlanner(View view, const std::vector<UnitId>& units);

    /// Why none of them can go anywhere, if that is so.
    Verdict check() const;
    /// How many orders it takes to move them, where there are orders.
    int ordersNeeded() const { return m_orders; }
    /// Each unit's place once the formation is turned about its middle and shifted. It takes no time.
    std::vector<Tray> placesAfter(Point shift, double degrees) const;
    /// Each goes to its place, or as near as its own rules let it. They are listed in an order that keeps them out of
    /// each other's way, and each is planned with those before it moved.
    std::vector<MemberPlan> aim(Point shift, double degrees) const;

private:
    View m_view;
    /// As they stand.
    std::vector<MemberPlan> m_members;
    Point m_middle;
    int m_orders = 0;
};

/// Completes a move or a placing so that it takes the unit to `wanted`, or as near as it can, facing that way.
Checked<MemberPlan> planToward(const Rules& rules, const State& state, Command command, const Tray& wanted);

} // namespace sandtable
