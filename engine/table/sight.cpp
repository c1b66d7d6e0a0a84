#include "table/sight.h"

#include "core/speech.h"
#include "core/words.h"

#include <limits>

namespace sandtable {

namespace {
bool touches(const Stance& stance, int patch) {
    return std::ranges::find(stance.touched, patch) != stance.touched.end();
}

/// E4: whether the unit is in that patch, and it is one house.
bool looksOutOf(const Table& table, const Stance& stance, int patch) {
    return patch == stance.ground.patch && table.typeOfPatch(patch).single;
}

/// T7: how far from the tray a line ignores a patch whose outline it touches.
double seenPast(const Stance& stance, int patch) {
    return touches(stance, patch) ? stance.tray.longerSide() / 2 + 2 * outlineGrowth : 0;
}

/// Keeps the clear lines, or says what blocks them all.
void keepClearLines(const Table& table, const Stance& from, const Stance& to, int excused, Sight& sight) {
    RangeLines clear;
    int blocker = -1;
    for (const Segment line : sight.lines) {
        if (const auto found = blockerOf(table, from, to, line, excused)) {
            blocker = *found;
        } else {
            clear.push_back(line);
        }
    }
    if (clear.empty()) {
        sight.why = Sight::Why::Blocked;
        sight.patch = blocker;
    } else {
        sight.lines = clear;
    }
}

Sight oneWaySight(const Table& table, const Stance& from, const Stance& to, double spottingDistance) {
    Sight sight;
    sight.lines = linesBetween(from.tray, to.tray);
    sight.range = length(sight.lines.front());
    const double touchingReach = from.tray.radius() + to.tray.radius() + touchingGap;
    const bool samePatch = from.inCover && from.ground.patch == to.ground.patch;
    const double sightWithin = samePatch ? table.type(from.ground.surface).sightWithin : 0;

    if (within(distance(from.tray.centre, to.tray.centre), touchingReach) &&
        within(gap(from.tray, to.tray), touchingGap)) {
        sight.why = Sight::Why::Touching;
    } else if (!within(sight.range, spottingDistance)) {
        sight.why = Sight::Why::TooFar;
        sight.limit = spottingDistance;
    } else if (samePatch && within(sight.range, sightWithin)) {
        sight.why = Sight::Why::SamePatch;
        sight.patch = from.ground.patch;
        keepClearLines(table, from, to, from.ground.patch, sight);
    } else if (!from.deep && !to.deep) {
        keepClearLines(table, from, to, -1, sight);
    } else if (samePatch) {
        sight.why = Sight::Why::TooFarWithin;
        sight.patch = from.ground.patch;
        sight.limit = sightWithin;
    } else {
        sight.why = to.deep ? Sight::Why::ToDeep : Sight::Why::FromDeep;
        sight.patch = to.deep ? to.ground.patch : from.ground.patch;
    }
    return sight;
}

/// T6. Joined walls are one patch, but the far side of a yard is not the wall that the tray touches.
bool shelters(const Table& table, int patch, const Tray& tray, Point enemy) {
    const Segment line{tray.centre, enemy};
    if (!table.lineTouches(line, patch)) {
        return false;
    }
    const auto touchedAndCrossed = [&](int feature) {
        bool touched = false;
        bool crossed = false;
        forEachEdge(table.shapes()[feature], [&](Segment edge) {
            touched = touched || within(gap(tray, edge), touchingGap + 2 * outlineGrowth);
            crossed = crossed || crossing(line, edge).has_value();
        });
        return touched && crossed;
    };
    const Segment closeBy{tray.centre, tray.centre + normalised(enemy - tray.centre) * tray.longerSide()};
    return table.lineTouches(closeBy, patch) || std::ranges::any_of(table.patches()[patch].features, touchedAndCrossed);
}
} // namespace

bool blocksSight(const Table& table, int patch, int level) {
    const TerrainType& type = table.typeOfPatch(patch);
    return type.layer == Layer::Hill ? table.patches()[patch].level > level : type.blocksSight;
}

std::optional<int> blockerOf(const Table& table, const Stance& from, const Stance& to, Segment line, int excused) {
    const int level = std::max(from.ground.level, to.ground.level);
    const auto blocks = [&](int patch) {
        return patch != excused && blocksSight(table, patch, level) && !looksOutOf(table, from, patch) &&
               !looksOutOf(table, to, patch);
    };
    const auto blocksWholly = [&](int patch) { return blocks(patch) && !touches(from, patch) && !touches(to, patch); };

    int blocker = -1;
    const auto crosses = [&](const AreaIndex::Edge& edge) {
        if (crossing(line, edge.segment) && blocksWholly(edge.area)) {
            blocker = edge.area;
        }
        return blocker >= 0;
    };
    // Any point would find a patch that holds the whole line. The middle also settles most blocked lines at once.
    table.index().forEachAreaAt(line.at(0.5), [&](int patch) {
        if (blocksWholly(patch)) {
            blocker = patch;
        }
    });
    if (blocker >= 0 || table.index().anyEdgeAlong(line, crosses)) {
        return blocker;
    }

    // A patch whose outline a tray touches counts only beyond the first stretch from that tray.
    const double total = length(line);
    for (const Stance* stance : {&from, &to}) {
        for (const int patch : stance->touched) {
            const double start = seenPast(from, patch);
            const double end = total - seenPast(to, patch);
            if (start < end && blocks(patch) &&
                table.lineTouches({line.at(start / total), line.at(end / total)}, patch)) {
                return patch;
            }
        }
    }
    return std::nullopt;
}

double blockedLength(const Table& table, const Stance& from, const Stance& to, Segment line) {
    const int level = std::max(from.ground.level, to.ground.level);
    const double total = length(line);
    const bool shared = from.inCover && from.ground.patch == to.ground.patch &&
                        within(total, table.type(from.ground.surface).sightWithin);
    // Between one of these and the next, the line is either blocked or not.
    std::vector<double> cuts{0, total};
    table.index().anyEdgeAlong(line, [&](const AreaIndex::Edge& edge) {
        if (const std::optional<double> share = crossing(line, edge.segment)) {
            cuts.push_back(*share * total);
        }
        return false;
    });
    for (const int patch : from.touched) {
        cuts.push_back(std::min(total, seenPast(from, patch)));
    }
    for (const int patch : to.touched) {
        cuts.push_back(std::max(0.0, total - seenPast(to, patch)));
    }
    std::ranges::sort(cuts);
    double blocked = 0;
    for (std::size_t i = 1; i < cuts.size() && total > 0; ++i) {
        const double middle = (cuts[i - 1] + cuts[i]) / 2;
        bool blocks = false;
        table.index().forEachAreaAt(line.at(middle / total), [&](int patch) {
            blocks = blocks || (blocksSight(table, patch, level) && (!shared || patch != from.ground.patch) &&
                                !looksOutOf(table, from, patch) && !looksOutOf(table, to, patch) &&
                                middle > seenPast(from, patch) && middle < total - seenPast(to, patch));
        });
        blocked += blocks ? cuts[i] - cuts[i - 1] : 0;
    }
    return blocked;
}

Stance stanceOf(const Table& table, const Tray& tray) {
    Stance stance{tray, table.groundAt(tray.centre), table.outlinesTouchedBy(tray)};
    stance.inCover = stance.ground.patch >= 0 && table.type(stance.ground.surface).cover;
    stance.deep = stance.inCover && !table.type(stance.ground.surface).single && !touches(stance, stance.ground.patch);
    return stance;
}

RangeLines linesBetween(const Tray& from, const Tray& to) {
    const std::array<Point, 4> starts = from.edgeMiddles();
    const std::array<Point, 4> ends = to.edgeMiddles();
    double nearest = std::numeric_limits<double>::infinity();
    for (const Point start : starts) {
        for (const Point end : ends) {
            nearest = std::min(nearest, dot(end - start, end - start));
        }
    }
    const double tie = std::pow(std::sqrt(nearest) + tolerance / 10, 2);
    RangeLines lines;
    for (const Point start : starts) {
        for (const Point end : ends) {
            if (dot(end - start, end - start) <= tie) {
                lines.push_back({start, end});
            }
        }
    }
    return lines;
}

Sight sightBetween(const Table& table, const Stance& from, const Stance& to, double spottingDistance) {
    // Always worked out from the same end, so that not even rounding can make sight one-way.
    if (std::pair(from.tray.centre.x, from.tray.centre.y) <= std::pair(to.tray.centre.x, to.tray.centre.y)) {
        return oneWaySight(table, from, to, spottingDistance);
    }
    Sight sight = oneWaySight(table, to, from, spottingDistance);
    for (Segment& line : sight.lines) {
        line = line.reversed();
    }
    if (sight.why == Sight::Why::ToDeep) {
        sight.why = Sight::Why::FromDeep;
    } else if (sight.why == Sight::Why::FromDeep) {
        sight.why = Sight::Why::ToDeep;
    }
    return sight;
}

std::optional<int> coverAgainst(const Table& table, const Stance& target, Point enemy) {
    if (target.inCover) {
        return target.ground.patch;
    }
    for (const int patch : target.touched) {
        if (table.typeOfPatch(patch).sheltersBehind() && shelters(table, patch, target.tray, enemy)) {
            return patch;
        }
    }
    return std::nullopt;
}

std::optional<int> shelterBeside(const Table& table, const Stance& stance) {
    const auto found =
        std::ranges::find_if(stance.touched, [&](int patch) { return table.typeOfPatch(patch).sheltersBehind(); });
    return found == stance.touched.end() ? std::nullopt : std::optional(*found);
}

SightReason explain(const Table& table, Lengths lengths, const Sight& sight, std::string_view fromName,
                    std::string_view toName) {
    const std::string patch = sight.patch >= 0 ? table.nameOfPatch(sight.patch) : "";
    const std::string range = lengths.against(sight.range, sight.limit);
    switch (sight.why) {
    case Sight::Why::Touching:
        return {"T8", said("the trays touch")};
    case Sight::Why::ClearLine:
        return {"T8", said("the line is clear")};
    case Sight::Why::SamePatch:
        return {"T8", say("they are close together in {}", patch)};
    case Sight::Why::TooFar:
        return {"T8", say("{} is beyond the spotting distance of {}", range, lengths.limit(sight.limit))};
    case Sight::Why::TooFarWithin:
        return {"T8", say("they are {} apart, and sight within {} is {}", range, patch, lengths.limit(sight.limit))};
    case Sight::Why::FromDeep:
    case Sight::Why::ToDeep:
        return {"T8", say("{} is deep in {}, away from the edge", sight.why == Sight::Why::ToDeep ? toName : fromName,
                          patch)};
    case Sight::Why::Smoke:
        return {"E6", said("the line is blocked by smoke")};
    case Sight::Why::Blocked:
        break;
    }
    return {"T7", say("the line is blocked by {}", patch)};
}

} // namespace sandtable
