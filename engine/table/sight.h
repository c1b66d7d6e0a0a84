#pragma once

#include "core/words.h"
#include "table/table.h"

namespace sandtable {

/// How a tray stands in the terrain. Work it out once, then ask many questions of it.
struct Stance {
    Tray tray;
    Ground ground;
    PatchList touched;
    /// T6: its surface gives cover.
    bool inCover = false;
    bool deep = false;
};

Stance stanceOf(const Table& table, const Tray& tray);

/// T2: every nearest pair of edge middles. There is more than one only when they tie.
using RangeLines = boost::container::small_vector<Segment, 2>;
/// Its released name.
using Lines = RangeLines;
RangeLines linesBetween(const Tray& from, const Tray& to);

struct Sight {
    enum class Why : std::uint8_t {
        Touching,
        ClearLine,
        SamePatch,
        TooFar,
        TooFarWithin,
        FromDeep,
        ToDeep,
        Blocked,
        Smoke
    };

    Why why = Why::ClearLine;
    double range = 0;
    /// When the two see each other, only the lines by which they do. Never empty.
    RangeLines lines;
    /// The patch that blocks, hides or is shared.
    int patch = -1;
    /// The distance that was exceeded.
    double limit = 0;

    bool visible() const { return why == Why::Touching || why == Why::ClearLine || why == Why::SamePatch; }
};

/// T7: whether the patch blocks a line between units of which the higher is on `level`.
bool blocksSight(const Table& table, int patch, int level);
/// T7: the first patch found to block a line between the two, leaving `excused` out.
std::optional<int> blockerOf(const Table& table, const Stance& from, const Stance& to, Segment line, int excused = -1);
/// T13: a line with less than this much of it blocked is doubtful.
inline constexpr double doubtfulLength = 0.5;
/// T13: how much of a line between the two runs through what blocks it.
double blockedLength(const Table& table, const Stance& from, const Stance& to, Segment line);
/// T7 and T8.
Sight sightBetween(const Table& table, const Stance& from, const Stance& to, double spottingDistance);

/// T6: the patch that gives `target` cover against an enemy centred at `enemy`.
std::optional<int> coverAgainst(const Table& table, const Stance& target, Point enemy);

/// T6 and M4: a wall, hedge or trench that the tray touches.
std::optional<int> shelterBeside(const Table& table, const Stance& stance);

struct SightReason {
    std::string rule;
    std::string text;
};

SightReason explain(const Table& table, Lengths lengths, const Sight& sight, std::string_view fromName,
                    std::string_view toName);

} // namespace sandtable
