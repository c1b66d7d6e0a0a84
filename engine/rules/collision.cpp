#include "rules/collision.h"

#include "model/cues.h"
#include "model/fog.h"

namespace sandtable {

namespace {
/// So much of the move, if the mover fits there.
std::optional<Move> cutShort(const Situation& now, const Mover& mover, Move move, double along) {
    move.stoppedBy = noTerrain;
    move.path = partOf(move.path, 0, along);
    if (now.lengths().shape == CellShape::Hex) {
        // A step between hexes is not a round number east or south, so the cut may just miss a middle.
        move.path.back() = now.space().cells()->middleOf(move.path.back());
        move.path.erase(std::unique(move.path.begin(), move.path.end()), move.path.end());
    }
    move.length = move.cost = along;
    for (const double facing : {facingOf(move.path.back() - move.path.end()[-2]), mover.tray.facing()}) {
        move.facing = facing;
        if (canStand(now.table(), mover, mover.tray.movedTo(move.path.back()).turnedTo(facing))) {
            return move;
        }
    }
    return std::nullopt;
}

/// The first place where the mover fits once it has entered mines, if that is short of the move's end.
std::optional<Move> stoppedInMines(const Situation& now, const Mover& mover, const Move& intended) {
    if (!minefieldEntered(now, intended.path, std::nullopt)) {
        return std::nullopt;
    }
    const double step = now.space().stride(0.05);
    for (int steps = 1; steps * step < length(intended.path) - tolerance; ++steps) {
        if (minefieldEntered(now, partOf(intended.path, 0, steps * step), std::nullopt)) {
            if (std::optional<Move> move = cutShort(now, mover, intended, steps * step)) {
                return move;
            }
        }
    }
    return std::nullopt;
}

/// The last place before `along` where the mover fits, as a move.
Move stoppedShort(const Situation& now, const Mover& mover, const Move& intended, double along) {
    const double step = now.space().stride(0.02);
    for (int steps = static_cast<int>((along - tolerance) / step); steps > 0; --steps) {
        if (const std::optional<Move> move = cutShort(now, mover, intended, steps * step)) {
            return *move;
        }
    }
    Move move = intended;
    move.stoppedBy = noTerrain;
    // It stays where it is, unless a change of formation has left it no room there.
    Mover staying = mover;
    std::ranges::for_each(staying.others, [](Bystander& other) { other.keepOff = 0; });
    move.path = {mover.tray.centre};
    if (const Point room = now.nearestRoom(staying).value_or(mover.tray).centre; room != mover.tray.centre) {
        move.path.push_back(room);
    }
    move.facing = mover.tray.facing();
    move.length = move.cost = length(move.path);
    return move;
}
} // namespace

std::optional<Collision> collisionOn(const Situation& now, UnitId unit, Mover mover, const Move& move, double keepOff) {
    if (!now.foggy()) {
        return std::nullopt;
    }
    const Tray end = mover.tray.movedTo(move.path.back()).turnedTo(move.facing);
    std::optional<Collision> first;
    const auto meet = [&](UnitId enemy, double along) {
        if (!first || along < first->along) {
            first = {enemy, along, {}};
        }
    };
    for (const UnitId enemy : now.traysOf(enemyOf(now.side(unit)))) {
        if (now.knows(now.side(unit), enemy)) {
            continue;
        }
        const Tray tray = now.tray(enemy);
        mover.others.push_back({tray, true, now.name(enemy), keepOff});
        double travelled = 0;
        for (std::size_t i = 1; i < move.path.size(); ++i) {
            const Segment leg{move.path[i - 1], move.path[i]};
            if (const std::optional<double> share = firstApproach(tray, leg, mover.clearance())) {
                meet(enemy, travelled + *share * length(leg));
            }
            travelled += length(leg);
        }
        if (overlap(end, tray) || (keepOff > 0 && travelled > 0 && within(gap(end, tray), keepOff))) {
            meet(enemy, travelled);
        }
    }
    if (first) {
        first->move = stoppedShort(now, mover, move, first->along);
    }
    const std::optional<Move> mined = stoppedInMines(now, mover, first ? first->move : move);
    return mined ? Collision{noUnit, mined->length, *mined} : first;
}

void reportCollision(Play& play, UnitId unit, UnitId enemy) {
    if (enemy == noUnit) {
        return;
    }
    expose(play, unit);
    expose(play, enemy);
    play.report({.what = Happening::RanInto, .rule = "T11", .unit = unit, .target = enemy});
}

void makeWayForHidden(Play& play, UnitId unit, const std::function<bool(const Tray&)>& preferred) {
    const std::vector<UnitId> enemies = play.foggy() ? play.traysOf(enemyOf(play.side(unit))) : std::vector<UnitId>();
    const auto under =
        std::ranges::find_if(enemies, [&](UnitId enemy) { return overlap(play.tray(unit), play.tray(enemy)); });
    if (under == enemies.end()) {
        return;
    }
    const Mover mover = play.standing(unit);
    std::optional<Tray> room = play.space().nearestPlace(mover.tray, 4 * mover.tray.radius(), [&](const Tray& tried) {
        return preferred(tried) && canStand(play.table(), mover, tried) && play.hasClearWay(mover, tried.centre);
    });
    room = room ? room : play.nearestRoom(mover);
    play.place(unit, room.value_or(mover.tray).centre, play.unit(unit).facing);
    reportCollision(play, unit, *under);
}

} // namespace sandtable
