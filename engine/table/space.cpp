#include "table/space.h"

#include <atomic>
#include <map>
#include <mutex>

namespace sandtable {

namespace {
std::uint64_t nextSerial() {
    static std::atomic<std::uint64_t> made = 0;
    return ++made;
}
} // namespace

struct Space::Damaged {
    std::mutex guard;
    std::map<std::vector<int>, std::unique_ptr<Space>> spaces;
};

Space::Space(Table table, Lengths lengths)
    : m_table(std::move(table)), m_lengths(lengths), m_cells(makeCells(m_table.bounds(), lengths)),
      m_serial(nextSerial()), m_damaged(std::make_unique<Damaged>()) {}

Space::~Space() = default;

const Space& Space::damaged(const std::vector<int>& blown) const {
    // Every question about a game asks, and nearly always for the same.
    thread_local std::tuple<std::uint64_t, std::vector<int>, const Space*> last;
    auto& [serial, lastBlown, found] = last;
    if (serial != m_intact->m_serial || lastBlown != blown) {
        const std::scoped_lock lock(m_intact->m_damaged->guard);
        std::unique_ptr<Space>& space = m_intact->m_damaged->spaces[blown];
        if (!space) {
            space = m_intact->over(m_intact->m_table.without(blown));
            space->m_intact = m_intact;
        }
        last = {m_intact->m_serial, blown, space.get()};
    }
    return *found;
}

Checked<Move> Space::trace(const Mover& mover, const Path& legs, std::optional<double> facing) const {
    Checked<Move> move = follow(mover, legs);
    if (!move) {
        return move;
    }
    const double wanted = wrappedFacing(facing.value_or(move->facing));
    const Tray turned = mover.tray.movedTo(move->path.back()).turnedTo(wanted);
    const Tray end = settled(turned);
    // Kept as given where it can be, since a facing does not quite survive the trip through a direction.
    move->facing = end.ahead == turned.ahead ? wanted : end.facing();
    const Verdict standing = checkStanding(m_table, mover, end);
    return standing ? move : refusalOf(standing);
}

std::optional<Tray> Space::nearestPlace(const Tray& wanted, double farthest,
                                        const std::function<bool(const Tray&)>& accept) const {
    if (accept(settled(wanted))) {
        return settled(wanted);
    }
    // Fine steps close by, where they show, and coarser ones far out.
    double radius = 0;
    while (radius < farthest) {
        const double step = std::max({stride(0) / 4, std::clamp(radius / 12, 0.05, 0.5), radius / 120});
        radius += step;
        const int places = 4 * static_cast<int>(std::ceil(1.6 * radius / step));
        for (int i = 0; i < places; ++i) {
            const Tray tray = settled(wanted.movedTo(wanted.centre + directionOf(90 + 360.0 * i / places) * radius));
            if (accept(tray)) {
                return tray;
            }
        }
    }
    return std::nullopt;
}

std::unique_ptr<const Space> makeSpace(Table drawn, Lengths lengths) {
    return lengths.inCells() ? makeGridSpace(drawn, lengths.square, lengths.shape) : makeFreeSpace(std::move(drawn));
}

} // namespace sandtable
