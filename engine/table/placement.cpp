#include "table/placement.h"

#include "core/words.h"

namespace sandtable {

namespace {
const Bystander* overlapped(const Mover& mover, const Tray& tray) {
    const auto found =
        std::ranges::find_if(mover.others, [&](const Bystander& other) { return overlap(tray, other.tray); });
    return found == mover.others.end() ? nullptr : &*found;
}
} // namespace

bool canStand(const Table& table, const Mover& mover, const Tray& tray) {
    return table.holds(tray) && overlapped(mover, tray) == nullptr &&
           table.admits(mover.goesAs, table.groundAt(tray.centre));
}

Verdict checkStanding(const Table& table, const Mover& mover, const Tray& tray) {
    if (!table.holds(tray)) {
        return refuse("T10", fmt::format("{} would stand partly off the table", mover.name));
    }
    if (const Ground ground = table.groundAt(tray.centre); !table.admits(mover.goesAs, ground)) {
        return refuseGround(table, mover, ground);
    }
    if (const Bystander* other = overlapped(mover, tray)) {
        return refuse("T10", fmt::format("{} would overlap {}", mover.name, other->name));
    }
    return {};
}

tl::unexpected<Refusal> refuseGround(const Table& table, const Mover& mover, const Ground& ground) {
    const bool surfaceAdmits = table.type(ground.surface).enteredBy.has(mover.goesAs);
    const TerrainType& type = table.type(surfaceAdmits ? ground.hill : ground.surface);
    return refuse("T5", fmt::format("{} cannot enter the {}, except by {}", mover.name, type.name,
                                    type.isBarrier() ? "a bridge or ford" : "road"));
}

std::optional<Tray> nearestPlace(const Tray& wanted, double farthest, const std::function<bool(const Tray&)>& accept) {
    if (accept(wanted)) {
        return wanted;
    }
    // Fine steps close by, where they show, and coarser ones far out.
    double radius = 0;
    while (radius < farthest) {
        const double step = std::clamp(radius / 12, 0.05, 0.5);
        radius += step;
        const int places = 4 * static_cast<int>(std::ceil(1.6 * radius / step));
        for (int i = 0; i < places; ++i) {
            const Tray tray = wanted.movedTo(wanted.centre + directionOf(90 + 360.0 * i / places) * radius);
            if (accept(tray)) {
                return tray;
            }
        }
    }
    return std::nullopt;
}

} // namespace sandtable
