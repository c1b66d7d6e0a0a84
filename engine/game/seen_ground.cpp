#include "game/seen_ground.h"

namespace sandtable {

namespace {
/// With no values. It is coarser for a large battle, so that all of an army can look about in a few seconds.
Survey latticeFor(const Rules& rules) {
    constexpr double finest = 0.35;
    constexpr double mostSquares = 100'000;
    constexpr double mostLooks = 2'000'000;
    const Scenario& scenario = rules.scenario();
    const Point size = rules.table().bounds().max;
    const double span = 2 * scenario.rules.numbers.spotting;
    const double looked = std::min(size.x, span) * std::min(size.y, span) * static_cast<double>(scenario.units.size());
    double square = std::max({finest, std::sqrt(size.x * size.y / mostSquares), std::sqrt(looked / mostLooks)});
    if (const Cells* cells = rules.space().cells()) {
        square = cells->across() / std::clamp(std::floor(cells->across() / square), 1.0, 6.0);
    }
    return {.square = square,
            .columns = static_cast<int>(std::ceil(size.x / square - tolerance)),
            .rows = static_cast<int>(std::ceil(size.y / square - tolerance))};
}

std::vector<int> outlookFrom(const Situation& now, const Tray& viewer, const Survey& lattice) {
    const Tray probe = usualTray(now.scenario());
    // Cells are counted diagonally too, so the limit is a square and not a circle.
    const double farthest = now.spotting() + viewer.radius() + probe.radius() + now.space().stride(0);
    const Box around = Box{viewer.centre, viewer.centre}.grown(farthest);
    const Stance from = now.space().stanceOf(viewer);
    std::vector<int> seen;
    for (int i = 0; i < lattice.columns * lattice.rows; ++i) {
        if (!around.contains(lattice.centreOf(i))) {
            continue;
        }
        const Point at = now.table().bounds().clamp(lattice.centreOf(i));
        const Tray there = probe.movedTo(at).turnedTo(facingOf(viewer.centre - at));
        if (now.sight(from, now.space().stanceOf(there)).visible()) {
            seen.push_back(i);
        }
    }
    return seen;
}
} // namespace

std::map<SeenGround::Viewpoint, Tray> SeenGround::viewpointsOf(const Situation& now, Side side) {
    std::map<Viewpoint, Tray> viewpoints;
    for (const UnitId id : now.unitIds()) {
        if (now.side(id) == side && now.onTable(id) && !now.unit(id).deeds.placing) {
            const Tray tray = now.tray(id);
            viewpoints[{tray.centre.x, tray.centre.y, tray.facing(), tray.frontage, tray.depth}] = tray;
        }
    }
    return viewpoints;
}

SeenGround::Visibility SeenGround::visibilityOf(const Rules& rules, const State& state) {
    return {rules.space().serial(), rules.situation(state).spotting(), state.smoke};
}

bool SeenGround::suits(const Rules& rules, const State& state, Side side) const {
    return m_visibility == visibilityOf(rules, state) &&
           std::ranges::equal(m_outlooks, viewpointsOf(rules.situation(state), side),
                              [](const auto& had, const auto& now) { return had.first == now.first; });
}

int SeenGround::follow(const Rules& rules, const State& state, Side side, const std::function<bool()>& wanted) {
    SeenGround next;
    next.m_visibility = visibilityOf(rules, state);
    const bool same = m_visibility == next.m_visibility;
    next.m_lattice = same ? m_lattice : latticeFor(rules);
    int looks = 0;
    for (const auto& [viewpoint, tray] : viewpointsOf(rules.situation(state), side)) {
        if (wanted && !wanted()) {
            return 0;
        }
        if (const auto had = m_outlooks.find(viewpoint); same && had != m_outlooks.end()) {
            next.m_outlooks.insert(*had);
        } else {
            next.m_outlooks[viewpoint] =
                std::make_shared<std::vector<int>>(outlookFrom(rules.situation(state), tray, next.m_lattice));
            ++looks;
        }
    }
    *this = std::move(next);
    return looks;
}

Survey SeenGround::survey() const {
    Survey survey = m_lattice;
    survey.values.resize(static_cast<std::size_t>(survey.columns) * survey.rows);
    for (const auto& [viewpoint, outlook] : m_outlooks) {
        for (const int square : *outlook) {
            survey.values[square] = 1;
        }
    }
    return survey;
}

} // namespace sandtable
