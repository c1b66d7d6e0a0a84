#include "table/grid/grid_reach.h"

#include "core/speech.h"
#include "table/grid/screens.h"
#include "table/space.h"

namespace sandtable {

namespace {
/// G2 to G5.
class GridSpace final : public Space {
public:
    GridSpace(Table ruled, Table scenery, const Grid& grid)
        : Space(std::move(ruled), grid.lengths()), m_grid(grid), m_scenery(std::move(scenery)),
          m_screens(table(), grid) {}

    const Table& scenery() const override { return m_scenery; }

    Tray settled(const Tray& tray) const override {
        return tray.movedTo(m_grid.centreOf(cellOf(tray)))
            .turnedTo(m_grid.leastTurn() * std::round(tray.facing() / m_grid.leastTurn()));
    }

    Stance stanceOf(const Tray& tray) const override {
        const Cell cell = cellOf(tray);
        Stance stance{settled(tray), groundOf(cell)};
        stance.inCover = stance.ground.patch >= 0 && table().type(stance.ground.surface).cover;
        stance.deep = stance.inCover && !table().type(stance.ground.surface).single &&
                      std::ranges::all_of(m_grid.steps(), [&](Cell step) {
                          return m_grid.holds(cell + step) && groundOf(cell + step).surface == stance.ground.surface;
                      });
        return stance;
    }

    Sight sight(const Stance& from, const Stance& to, double spottingDistance) const override {
        const Cell here = cellOf(from.tray);
        const Cell there = cellOf(to.tray);
        Sight result{.range = m_grid.stepsApart(here, there) * m_grid.size(),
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
            m_grid.forEachBetween(here, there, [&](Cell one, Cell other) {
                if (result.patch < 0 && m_screens.anyBetween(other, other) && blockerIn(other, level) >= 0) {
                    result.patch = blockerIn(one, level);
                }
            });
            result.why = result.patch < 0 ? Sight::Why::ClearLine : Sight::Why::Blocked;
        }
        return result;
    }

    double apart(const Tray& a, const Tray& b) const override {
        return m_grid.stepsApart(cellOf(a), cellOf(b)) * m_grid.size();
    }

    const Bystander* across(Segment line, std::span<const Bystander> trays) const override {
        const auto occupant = [&](Cell cell) {
            const auto found =
                std::ranges::find(trays, cell, [&](const Bystander& other) { return cellOf(other.tray); });
            return found == trays.end() ? nullptr : &*found;
        };
        const Bystander* blocker = nullptr;
        m_grid.forEachBetween(m_grid.cellAt(line.from), m_grid.cellAt(line.to), [&](Cell one, Cell other) {
            if (blocker == nullptr && occupant(other) != nullptr) {
                blocker = occupant(one);
            }
        });
        return blocker;
    }

    Checked<Move> follow(const Mover& mover, const Path& legs) const override {
        Checked<Move> move = standingStill(table(), mover);
        for (const Point end : legs) {
            const Cell to = m_grid.cellAt(end);
            while (move && move->stoppedBy == noTerrain && m_grid.cellAt(move->path.back()) != to) {
                const Cell at = m_grid.cellAt(move->path.back());
                if (!m_grid.inLine(at, to)) {
                    return m_grid.ofHexes()
                               ? refuse("G5", said("Each leg of a move runs along a straight row of hexes"))
                               : refuse("G2", said("Each leg of a move runs along a row or a column"));
                }
                move = stepped(table(), m_grid, mover, *move, m_grid.stepToward(at, to));
            }
        }
        return move.and_then([&](const Move& made) { return withinLimit(mover, made, lengths()); });
    }

    std::shared_ptr<const Reach> reachAfter(const Mover& mover, const Move& soFar) const override {
        return std::make_shared<GridReach>(table(), m_grid, mover, soFar);
    }

    Checked<Point> pastTheFarSide(const Tray& tray, const Tray& other) const override {
        if (!m_grid.inLine(cellOf(tray), cellOf(other))) {
            return m_grid.ofHexes() ? refuse("G5", said("An overrun follows a straight row of hexes"))
                                    : refuse("G2", said("An overrun follows a row or a column"));
        }
        return m_grid.centreOf(cellOf(other) + m_grid.stepToward(cellOf(tray), cellOf(other)));
    }

    Point backedAway(const Tray& tray, const Tray& other, double /*wanted*/) const override {
        return m_grid.centreOf(cellOf(tray) + m_grid.stepToward(cellOf(other), cellOf(tray)));
    }

private:
    std::unique_ptr<Space> over(Table ruled) const override {
        return std::make_unique<GridSpace>(std::move(ruled), m_scenery, m_grid);
    }

    Cell cellOf(const Tray& tray) const { return m_grid.cellAt(tray.centre); }
    Ground groundOf(Cell cell) const { return table().groundAt(m_grid.centreOf(cell)); }

    /// The patch in the cell that T7 would count between units no higher than `level`, or -1.
    int blockerIn(Cell cell, int level) const {
        int blocker = -1;
        table().index().forEachAreaAt(
            m_grid.centreOf(cell), [&](int patch) { blocker = blocksSight(table(), patch, level) ? patch : blocker; });
        return blocker;
    }

    Grid m_grid;
    Table m_scenery;
    Screens m_screens;
};
} // namespace

std::unique_ptr<const Space> makeGridSpace(const Table& drawn, double square, CellShape shape) {
    const Grid grid(drawn.bounds(), square, shape);
    return std::make_unique<GridSpace>(grid.ruled(drawn), grid.scenery(drawn), grid);
}

} // namespace sandtable
