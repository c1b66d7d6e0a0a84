#pragma once

#include "core/refusal.h"
#include "table/table.h"

namespace sandtable {

/// Another unit's tray.
struct Bystander {
    Tray tray;
    bool enemy = false;
    std::string_view name;
    /// A move must end with more than this gap to it, by the clause `keepOffRule`. Zero if it may touch.
    double keepOff = 0;
    std::string_view keepOffRule;
};

/// What a type of terrain does to a move that is not on a road.
struct Footing {
    double perInch = 1;
    double toEnter = 0;
    bool stopsEntering = false;
    bool stopsLeaving = false;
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
    /// By terrain type. With none, nothing slows or stops it.
    std::vector<Footing> footing;
    std::string_view stopRule;
    /// D6: the types that end a move where the tray's front meets them, unless it set off from against them.
    std::vector<TerrainId> stopsOnTouching;
    /// E4: the patches of mines that stop it.
    std::vector<int> minefields;

    Footing footingIn(TerrainId type) const {
        return type >= 0 && type < std::ssize(footing) ? footing[type] : Footing{};
    }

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

} // namespace sandtable
