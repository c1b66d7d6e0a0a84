#include "scenery/ground/relief.h"

#include "core/overlay.h"
#include "modelling/noise.h"

namespace sandtable::models {

namespace {
Lattice reliefLattice(const Box& table) {
    constexpr double mostPoints = 120'000;
    const Box box = table.grown(3);
    const Point size = box.max - box.min;
    return {box, static_cast<float>(std::min(5.0, std::sqrt(mostPoints / (size.x * size.y))))};
}
} // namespace

Relief::Relief(const Lands& lands) : m_lattice(reliefLattice(lands.table().bounds())) {
    if (lands.contours().empty()) {
        return;
    }
    m_heights = {m_lattice.width, m_lattice.height};
    for (const Contour& contour : lands.contours()) {
        raise(contour);
    }
    m_slopes = {m_lattice.width, m_lattice.height};
    for (int y = 0; y < m_lattice.height; ++y) {
        for (int x = 0; x < m_lattice.width; ++x) {
            const Vec slope = Vec{m_heights.nearest(x + 1, y) - m_heights.nearest(x - 1, y),
                                  m_heights.nearest(x, y + 1) - m_heights.nearest(x, y - 1)} *
                              (m_lattice.perInch / 2);
            // However many levels a cliff has, it must not go black.
            m_slopes.at(x, y) = slope * (1 / std::sqrt(1 + 0.3F * dot(slope, slope)));
        }
    }
    castShadows();
}

void Relief::raise(const Contour& contour) {
    constexpr float domeReach = 6;
    const Raster<float> exact = m_lattice.distancesTo(simplified(contour.region, 0.06), domeReach);
    // The distance from an outline has a crease behind each corner.
    Raster<float> smooth = exact;
    for (int pass = 0; pass < 2 && !exact.cells.empty(); ++pass) {
        blur(smooth, static_cast<int>(0.65F * m_lattice.perInch));
    }
    const float rise = std::sqrt(static_cast<float>(contour.rise));
    for (int y = 0; y < exact.height; ++y) {
        for (int x = 0; x < exact.width; ++x) {
            if (exact.at(x, y) >= 0) {
                continue;
            }
            const Vec at = m_lattice.pointAt(x, y);
            const float edge = -exact.at(x, y);
            const float inside = mix(edge, std::max(-smooth.at(x, y), 0.5F * edge), ramp(0, 1.2F, edge));
            const float shoulder = clamped(inside / (2.05F + 0.75F * noise(at, 0.3F)));
            const float dome = ramp(0, domeReach, inside);
            m_heights.at(x, y) +=
                rise * (1.2F * shoulder * (2 - shoulder) + 0.7F * dome + 0.3F * shoulder * mottle(at, 0.3F, 2));
        }
    }
}

void Relief::castShadows() {
    // A lower sun than the true one, under which a model hill would cast hardly any.
    const float southward = toSun.y / toSun.x;
    const float fall = 0.4F * std::hypot(1.F, southward) / m_lattice.perInch;
    Raster<float> ceiling = m_heights;
    m_shadows = {m_lattice.width, m_lattice.height};
    for (int y = 1; y < m_lattice.height; ++y) {
        for (int x = 1; x < m_lattice.width; ++x) {
            const float carried = mix(ceiling.at(x - 1, y), ceiling.at(x - 1, y - 1), southward) - fall;
            ceiling.at(x, y) = std::max(ceiling.at(x, y), carried);
            m_shadows.at(x, y) = ramp(0, 0.3F, carried - m_heights.at(x, y));
        }
    }
    blur(m_shadows, 1);
}

Relief::Lie Relief::at(Vec place) const {
    if (m_heights.cells.empty()) {
        return {};
    }
    const Vec cell = m_lattice.placeOf(place);
    return {m_heights.between(cell.x, cell.y), m_slopes.between(cell.x, cell.y), m_shadows.between(cell.x, cell.y)};
}

} // namespace sandtable::models
