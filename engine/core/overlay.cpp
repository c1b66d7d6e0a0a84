#include "core/overlay.h"

#include "core/speech.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>
#include <memory>
#include <stdexcept>

namespace sandtable {

namespace {
GEOSContextHandle_t geos() {
    thread_local const std::unique_ptr<GEOSContextHandle_HS, void (*)(GEOSContextHandle_t)> context(GEOS_init_r(),
                                                                                                    GEOS_finish_r);
    return context.get();
}

struct Destroy {
    void operator()(GEOSGeometry* geometry) const { GEOSGeom_destroy_r(geos(), geometry); }
};
using Geometry = std::unique_ptr<GEOSGeometry, Destroy>;

Geometry owned(GEOSGeometry* geometry) {
    if (geometry == nullptr) {
        throw std::runtime_error(said("the terrain's shapes are too tangled to work with"));
    }
    return Geometry(geometry);
}

GEOSCoordSequence* sequenceOf(const Path& points, std::size_t size) {
    GEOSCoordSequence* sequence = GEOSCoordSeq_create_r(geos(), static_cast<unsigned>(size), 2);
    for (unsigned i = 0; i < size; ++i) {
        const Point p = points[i % points.size()];
        GEOSCoordSeq_setXY_r(geos(), sequence, i, p.x, p.y);
    }
    return sequence;
}

GEOSGeometry* closedRing(const Ring& ring) {
    return owned(GEOSGeom_createLinearRing_r(geos(), sequenceOf(ring, ring.size() + 1))).release();
}

Geometry toGeos(const Polygon& polygon) {
    if (polygon.outline.size() < 3) {
        return owned(GEOSGeom_createEmptyPolygon_r(geos()));
    }
    std::vector<GEOSGeometry*> holes;
    for (const Ring& hole : polygon.holes) {
        if (hole.size() >= 3) {
            holes.push_back(closedRing(hole));
        }
    }
    return owned(GEOSGeom_createPolygon_r(geos(), closedRing(polygon.outline), holes.data(),
                                          static_cast<unsigned>(holes.size())));
}

Geometry collect(std::span<const Region> regions, int type) {
    std::vector<GEOSGeometry*> parts;
    for (const Region& region : regions) {
        for (const Polygon& polygon : region) {
            parts.push_back(toGeos(polygon).release());
        }
    }
    return owned(GEOSGeom_createCollection_r(geos(), type, parts.data(), static_cast<unsigned>(parts.size())));
}

Geometry toGeos(const Region& region) { return collect({&region, 1}, GEOS_MULTIPOLYGON); }

Path pointsOf(const GEOSGeometry* line) {
    const GEOSCoordSequence* sequence = GEOSGeom_getCoordSeq_r(geos(), line);
    unsigned size = 0;
    GEOSCoordSeq_getSize_r(geos(), sequence, &size);
    Path points(size);
    for (unsigned i = 0; i < size; ++i) {
        GEOSCoordSeq_getXY_r(geos(), sequence, i, &points[i].x, &points[i].y);
    }
    return points;
}

Ring openRing(const GEOSGeometry* closed) {
    Ring ring = pointsOf(closed);
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    ring.pop_back();
    return ring;
}

/// Keeps the areas, and drops the stray lines and points that cutting leaves.
Region regionOf(GEOSGeometry* result) {
    const Geometry whole = owned(result);
    Region region;
    std::vector<const GEOSGeometry*> parts{whole.get()};
    while (!parts.empty()) {
        const GEOSGeometry* part = parts.back();
        parts.pop_back();
        const int type = GEOSGeomTypeId_r(geos(), part);
        if (type == GEOS_MULTIPOLYGON || type == GEOS_GEOMETRYCOLLECTION) {
            for (int i = GEOSGetNumGeometries_r(geos(), part); i > 0; --i) {
                parts.push_back(GEOSGetGeometryN_r(geos(), part, i - 1));
            }
        } else if (type == GEOS_POLYGON && GEOSisEmpty_r(geos(), part) == 0) {
            Polygon& polygon = region.emplace_back();
            polygon.outline = openRing(GEOSGetExteriorRing_r(geos(), part));
            for (int i = 0; i < GEOSGetNumInteriorRings_r(geos(), part); ++i) {
                polygon.holes.push_back(openRing(GEOSGetInteriorRingN_r(geos(), part, i)));
            }
        }
    }
    return region;
}
} // namespace

bool isSound(const Polygon& polygon) {
    return polygon.outline.size() >= 3 && GEOSisValid_r(geos(), toGeos(polygon).get()) == 1;
}

Region repaired(const Polygon& polygon) {
    const Geometry drawn = toGeos(polygon);
    GEOSMakeValidParams* params = GEOSMakeValidParams_create_r(geos());
    GEOSMakeValidParams_setMethod_r(geos(), params, GEOS_MAKE_VALID_STRUCTURE);
    GEOSMakeValidParams_setKeepCollapsed_r(geos(), params, 0);
    GEOSGeometry* result = GEOSMakeValidWithParams_r(geos(), drawn.get(), params);
    GEOSMakeValidParams_destroy_r(geos(), params);
    return regionOf(result);
}

Region widened(const Path& line, double width) {
    if (line.empty()) {
        return {};
    }
    constexpr int stepsPerQuarterTurn = 4;
    const Geometry centre =
        owned(GEOSGeom_createLineString_r(geos(), sequenceOf(line, std::max<std::size_t>(line.size(), 2))));
    return regionOf(GEOSBuffer_r(geos(), centre.get(), width / 2, stepsPerQuarterTurn));
}

Region around(const Tray& tray, double reach) {
    constexpr int stepsPerQuarterTurn = 16;
    const std::array<Point, 4> corners = tray.corners();
    return regionOf(
        GEOSBuffer_r(geos(), toGeos(Polygon{{corners.begin(), corners.end()}, {}}).get(), reach, stepsPerQuarterTurn));
}

Region grown(const Region& region, double by) {
    constexpr double longestMitre = 3;
    return regionOf(
        GEOSBufferWithStyle_r(geos(), toGeos(region).get(), by, 1, GEOSBUF_CAP_FLAT, GEOSBUF_JOIN_MITRE, longestMitre));
}

Region offset(const Region& region, double by) {
    constexpr int stepsPerQuarterTurn = 3;
    return regionOf(GEOSBuffer_r(geos(), toGeos(region).get(), by, stepsPerQuarterTurn));
}

Region simplified(const Region& region, double slack) {
    const Geometry fewer = owned(GEOSTopologyPreserveSimplify_r(geos(), toGeos(region).get(), slack));
    // It can leave a hole outside its outline, which a buffer of nothing mends.
    return regionOf(GEOSBuffer_r(geos(), fewer.get(), 0, 1));
}

Region unionOf(std::span<const Region> regions) {
    return regionOf(GEOSUnaryUnion_r(geos(), collect(regions, GEOS_GEOMETRYCOLLECTION).get()));
}

Region difference(const Region& from, const Region& removed) {
    return removed.empty() ? from : regionOf(GEOSDifference_r(geos(), toGeos(from).get(), toGeos(removed).get()));
}

Region intersection(const Region& a, const Region& b) {
    return regionOf(GEOSIntersection_r(geos(), toGeos(a).get(), toGeos(b).get()));
}

bool intersects(const Region& a, const Region& b) {
    return GEOSIntersects_r(geos(), toGeos(a).get(), toGeos(b).get()) == 1;
}

Point heartOf(const Region& region) {
    constexpr double nearEnough = 0.1;
    const Geometry radius = owned(GEOSMaximumInscribedCircle_r(geos(), toGeos(region).get(), nearEnough));
    return pointsOf(radius.get()).front();
}

} // namespace sandtable
