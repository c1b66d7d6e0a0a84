#pragma once

#include "core/refusal.h"
#include "table/table.h"

#include <functional>

namespace sandtable {

/// Another unit's tray.
struct Bystander {
    Tray tray;
    bool enemy = false;
    std::string_view name;
};

/// A unit as the table sees it: what it needs to know to place or move it. It borrows the scenario's names.
struct Mover {
    std::string_view name;
    Tray tray;
    UnitClass goesAs = UnitClass::Foot;
    double move = 0;
    /// M5: the limit for a path that is wholly on a road.
    double roadMove = 0;
    /// The clause that sets those two limits.
    std::string_view limitRule;
    std::vector<Bystander> others;

    double limit(bool byRoad) const { return byRoad ? roadMove : move; }
    /// T10: how near its centre may come to an enemy tray.
    double clearance() const { return tray.shorterSide() / 2; }
};

/// T5 and T10: the tray is wholly on the table, on ground that the unit may enter, and overlaps no other.
bool canStand(const Table& table, const Mover& mover, const Tray& tray);
/// As `canStand`, with the reason.
Verdict checkStanding(const Table& table, const Mover& mover, const Tray& tray);
/// The refusal for ground that the unit may not enter.
tl::unexpected<Refusal> refuseGround(const Table& table, const Mover& mover, const Ground& ground);

/// The accepted place nearest to `wanted`, searched in rings out to `farthest`.
std::optional<Tray> nearestPlace(const Tray& wanted, double farthest, const std::function<bool(const Tray&)>& accept);

} // namespace sandtable
