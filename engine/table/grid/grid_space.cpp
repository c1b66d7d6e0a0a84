#include "table/grid/grid_reach.h"

#include "core/speech.h"
#include "table/grid/screens.h"
#include "table/space.h"

namespace sandtable {

namespace {
/// One step from `from` toward `to`, along the row if they differ in column.
Square stepToward(Square from, Square to) {
    if (from.column != to.column) {
        return {to.column > from.column ? 1 : -1, 0};
    }
    return {0, to.row > from.row ? 1 : -1};
}

bool inLine(Square a, Square b) { return a.column == b.column || a.row == b.row; }

/// G2 to G4.
class GridSpace final : public Space {
public:
    GridSpace(const Table& drawn, const Grid& grid)
        : Space(grid.ruled(drawn), {grid.size()}), m_grid(grid), m_scenery(grid.scenery(drawn)),
          m_screens(table(), grid) {}

    const Table& scenery() const override { return m_scenery; }

    Tray settled(const Tray& tray) const override {
        return tray.movedTo(m_grid.centreOf(squareOf(tray))).turnedTo(90 * std::round(tray.facing() / 90));
    }

    Stance stanceOf(const Tray& tray) const override {
        const Square square = squareOf(tray);
        Stance stance{settled(tray), groundOf(square)};
        stance.inCover = stance.ground.patch >= 0 && table().type(stance.ground.surface).cover;
        stance.deep =
            stance.inCover && std::ranges::all_of(orthogonalSteps, [&](Square step) {
                return m_grid.holds(square + step) && groundOf(square + step).surface == stance.ground.surface;
            });
        return stance;
    }

    Sight sight(const Stance& from, const Stance& to, double spottingDistance) const override {
        const Square here = squareOf(from.tray);
        const Square there = squareOf(to.tray);
        Sight result{.range = stepsBetween(here, there) * m_grid.size(),
                     .lines = {{from.tray.centre, to.tray.centre}},
                     .limit = spottingDistance};
        if (within(result.range, m_grid.size())) {
            result.why = Sight::Why::Touching;
        } else if (!within(result.range, spottingDistance)) {
            result.why = Sight::Why::TooFar;
        } else if (from.deep || to.deep) {
            result.why = to.deep ? Sight::Why::ToDeep : Sight::Why::FromDeep;
            result.patch = (to.deep ? to : from).ground.patch;
        } else if (m_screens.anyBetween(here, there)) {
            const int level = std::max(from.ground.level, to.ground.level);
            forEachSquareBetween(here, there, [&](Square one, Square other) {
                if (result.patch < 0 && m_screens.anyBetween(other, other) && blockerIn(other, level) >= 0) {
                    result.patch = blockerIn(one, level);
                }
            });
            result.why = result.patch < 0 ? Sight::Why::ClearLine : Sight::Why::Blocked;
        }
        return result;
    }

    double apart(const Tray& a, const Tray& b) const override {
        return stepsBetween(squareOf(a), squareOf(b)) * m_grid.size();
    }

    const Bystander* across(Segment line, std::span<const Bystander> trays) const override {
        const auto occupant = [&](Square square) {
            const auto found =
                std::ranges::find(trays, square, [&](const Bystander& other) { return squareOf(other.tray); });
            return found == trays.end() ? nullptr : &*found;
        };
        const Bystander* blocker = nullptr;
        forEachSquareBetween(m_grid.squareAt(line.from), m_grid.squareAt(line.to), [&](Square one, Square other) {
            if (blocker == nullptr && occupant(other) != nullptr) {
                blocker = occupant(one);
            }
        });
        return blocker;
    }

    Checked<Move> follow(const Mover& mover, const Path& legs) const override {
        Checked<Move> move = standingStill(table(), mover);
        for (const Point end : legs) {
            const Square to = m_grid.squareAt(end);
            while (move && move->stoppedBy == noTerrain && m_grid.squareAt(move->path.back()) != to) {
                const Square at = m_grid.squareAt(move->path.back());
                if (!inLine(at, to)) {
                    return refuse("G2", said("Each leg of a move runs along a row or a column"));
                }
                move = stepped(table(), m_grid, mover, *move, stepToward(at, to));
            }
        }
        return move.and_then([&](const Move& made) { return withinLimit(mover, made, lengths()); });
    }

    std::shared_ptr<const Reach> reachAfter(const Mover& mover, const Move& soFar) const override {
        return std::make_shared<GridReach>(table(), m_grid, mover, soFar);
    }

    Checked<Point> pastTheFarSide(const Tray& tray, const Tray& other) const override {
        if (!inLine(squareOf(tray), squareOf(other))) {
            return refuse("G2", said("An overrun follows a row or a column"));
        }
        return m_grid.centreOf(squareOf(other) + stepToward(squareOf(tray), squareOf(other)));
    }

    Point backedAway(const Tray& tray, const Tray& other, double /*wanted*/) const override {
        return m_grid.centreOf(squareOf(tray) + stepToward(squareOf(other), squareOf(tray)));
    }

private:
    Square squareOf(const Tray& tray) const { return m_grid.squareAt(tray.centre); }
    Ground groundOf(Square square) const { return table().groundAt(m_grid.centreOf(square)); }

    /// The patch in the square that T7 would count between units no higher than `level`, or -1.
    int blockerIn(Square square, int level) const {
        int blocker = -1;
        table().index().forEachAreaAt(m_grid.centreOf(square), [&](int patch) {
            blocker = blocksSight(table(), patch, level) ? patch : blocker;
        });
        return blocker;
    }

    Grid m_grid;
    Table m_scenery;
    Screens m_screens;
};
} // namespace

std::unique_ptr<const Space> makeGridSpace(const Table& drawn, double square) {
    return std::make_unique<GridSpace>(drawn, Grid(drawn.bounds(), square));
}

} // namespace sandtable
