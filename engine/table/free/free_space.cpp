#include "table/free/free_reach.h"
#include "table/space.h"

namespace sandtable {

namespace {
class FreeSpace final : public Space {
public:
    explicit FreeSpace(Table drawn) : Space(std::move(drawn), {}) {}

    Tray settled(const Tray& tray) const override { return tray; }
    Stance stanceOf(const Tray& tray) const override { return sandtable::stanceOf(table(), tray); }
    Sight sight(const Stance& from, const Stance& to, double spottingDistance) const override {
        return sightBetween(table(), from, to, spottingDistance);
    }
    double apart(const Tray& a, const Tray& b) const override { return gap(a, b); }

    const Bystander* across(Segment line, std::span<const Bystander> trays) const override {
        const auto found =
            std::ranges::find_if(trays, [&](const Bystander& other) { return liesAcross(other.tray, line); });
        return found == trays.end() ? nullptr : &*found;
    }

    Checked<Move> follow(const Mover& mover, const Path& legs) const override {
        return followLegs(table(), mover, legs);
    }

    std::shared_ptr<const Reach> reachAfter(const Mover& mover, const Move& soFar) const override {
        return std::make_shared<FreeReach>(table(), mover, soFar);
    }

    Checked<Point> pastTheFarSide(const Tray& tray, const Tray& other) const override {
        const Tray onTop = tray.movedTo(other.centre).turnedTo(facingOf(other.centre - tray.centre));
        return other.centre + onTop.ahead * runToGap(onTop, onTop.ahead, other, 0);
    }

    Point backedAway(const Tray& tray, const Tray& other, double wanted) const override {
        const Point away = normalised(tray.centre - other.centre);
        return tray.centre + away * runToGap(tray, away, other, wanted);
    }
};
} // namespace

std::unique_ptr<Space> Space::over(Table table) const { return std::make_unique<FreeSpace>(std::move(table)); }

std::unique_ptr<const Space> makeFreeSpace(Table drawn) { return std::make_unique<FreeSpace>(std::move(drawn)); }

} // namespace sandtable
