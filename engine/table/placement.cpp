#include "table/placement.h"

#include "core/speech.h"
#include "core/words.h"

namespace sandtable {

namespace {
const Bystander* tooNear(const Mover& mover, const Tray& tray) {
    const auto found = std::ranges::find_if(mover.others, [&](const Bystander& other) {
        // On a crowded table nearly all are plainly far off.
        const double reach =
            (tray.frontage + tray.depth + other.tray.frontage + other.tray.depth) / 2 + std::max(0.0, other.keepOff);
        if (const Point away = other.tray.centre - tray.centre; dot(away, away) > reach * reach) {
            return false;
        }
        return other.keepOff > 0 ? within(gap(tray, other.tray), other.keepOff) : overlap(tray, other.tray);
    });
    return found == mover.others.end() ? nullptr : &*found;
}
} // namespace

bool canStand(const Table& table, const Mover& mover, const Tray& tray) {
    return table.holds(tray) && tooNear(mover, tray) == nullptr &&
           table.admits(mover.goesAs, table.groundAt(tray.centre));
}

Verdict checkStanding(const Table& table, const Mover& mover, const Tray& tray) {
    if (!table.holds(tray)) {
        return refuse("T10", say("{} would stand partly off the table", mover.name));
    }
    if (const Ground ground = table.groundAt(tray.centre); !table.admits(mover.goesAs, ground)) {
        return refuseGround(table, mover, ground);
    }
    if (const Bystander* other = tooNear(mover, tray)) {
        return overlap(tray, other->tray)
                   ? refuse("T10", say("{} would overlap {}", mover.name, other->name))
                   : refuse(std::string(other->keepOffRule),
                            say("{} must end more than {} from {}", mover.name, inches(other->keepOff), other->name));
    }
    return {};
}

tl::unexpected<Refusal> refuseGround(const Table& table, const Mover& mover, const Ground& ground) {
    const bool surfaceAdmits = table.type(ground.surface).enteredBy.has(mover.goesAs);
    const TerrainType& type = table.type(surfaceAdmits ? ground.hill : ground.surface);
    return refuse("T5", say("{} cannot enter the {}, except by {}", mover.name, type.name,
                            type.isBarrier() ? said("a bridge or ford") : said("road")));
}

} // namespace sandtable
