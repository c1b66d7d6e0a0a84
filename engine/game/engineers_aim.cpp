#include "game/engineers_aim.h"

#include "core/shapes.h"
#include "core/speech.h"
#include "model/cues.h"
#include "rules/plot/fieldworks.h"

namespace sandtable {

namespace {
/// Engineers that are sent into mines are most likely meant to clear them.
std::optional<Move> shortOfMines(const Situation& now, Side side, const Reach& reach, const Path& path,
                                 std::optional<double> facing) {
    const double step = now.space().stride(0.1);
    for (int back = 1; back * step < length(path) + step / 2; ++back) {
        const Point at = now.space().settled(Tray{pointAlong(path, std::max(0.0, length(path) - back * step))}).centre;
        if (std::optional<Move> move = reach.moveTo(at, facing);
            move && move->length > 0 && !minefieldEntered(now, move->path, side)) {
            return move;
        }
    }
    return std::nullopt;
}

/// Engineers that would end just short of a bridge are most likely meant to touch it.
std::optional<Move> upToABridge(const Situation& now, const Reach& reach, const Tray& tray) {
    if (now.space().cells() != nullptr || bridgeTouchedBy(now, tray)) {
        return std::nullopt;
    }
    double least = 2;
    std::optional<Point> nearest;
    for (int i = 0; i < std::ssize(now.scenario().bridges); ++i) {
        forEachEdge(now.scenario().bridges[i].deck, [&](Segment edge) {
            if (!now.isBlown(i) && gap(tray, edge) < least) {
                least = gap(tray, edge);
                nearest = nearestOn(edge, tray.centre);
            }
        });
    }
    for (int step = 1; nearest && step <= 30; ++step) {
        const Tray nearer = tray.movedTo(tray.centre + normalised(*nearest - tray.centre) * (0.07 * step));
        if (bridgeTouchedBy(now, nearer)) {
            return reach.moveTo(nearer.centre, tray.facing());
        }
    }
    return std::nullopt;
}
} // namespace

std::optional<Move> moveUpToWork(const Situation& now, UnitId unit, const Reach& reach, const MoveToward& aimed,
                                 std::optional<double> facing) {
    const Move& move = aimed.move;
    if (!now.type(unit).engineers || move.length <= 0) {
        return std::nullopt;
    }
    if (minefieldEntered(now, move.path, now.side(unit))) {
        return shortOfMines(now, now.side(unit), reach, move.path, facing);
    }
    const Tray end = reach.mover().tray.movedTo(move.path.back()).turnedTo(move.facing);
    return aimed.onward.empty() ? upToABridge(now, reach, end) : std::nullopt;
}

std::string fieldworkFrom(const Situation& now, UnitId unit, const Tray& tray) {
    if (!now.type(unit).engineers) {
        return "";
    }
    if (const std::optional<int> field = minefieldTouchedBy(now, tray, now.side(unit))) {
        return say("From here it can clear {} in its next go", now.scenario().minefields[*field].name);
    }
    const std::optional<int> bridge = bridgeTouchedBy(now, tray);
    return bridge ? say("From here it can blow {} in its next go", now.scenario().bridges[*bridge].name) : "";
}

} // namespace sandtable
