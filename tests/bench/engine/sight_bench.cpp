#include "bench/crowded_table.h"
#include "core/overlay.h"

#define GEOS_USE_ONLY_R_API
#include <benchmark/benchmark.h>
#include <ctime>
#include <geos_c.h>
#include <stdexcept>

namespace sandtable::bench {

namespace {
/// The woods as GEOS is best asked about them: each one prepared, in an STRtree, with no more tests after a hit.
/// The lines are made beforehand, so making a line's geometry is not timed.
class GeosWoods {
public:
    GeosWoods(const Table& table, const std::vector<Segment>& lines) {
        for (const Region& shape : table.shapes()) {
            // The rules grow every outline, so the same question is about the grown one. It still has 24 points.
            Ring outline = grown(shape, outlineGrowth).front().outline;
            outline.push_back(outline.front());
            GEOSGeometry* ring = GEOSGeom_createLinearRing_r(m_geos, sequenceOf(outline));
            m_woods.push_back(GEOSGeom_createPolygon_r(m_geos, ring, nullptr, 0));
            m_prepared.push_back(GEOSPrepare_r(m_geos, m_woods.back()));
            GEOSSTRtree_insert_r(m_geos, m_tree, m_woods.back(), const_cast<GEOSPreparedGeometry*>(m_prepared.back()));
        }
        for (const Segment line : lines) {
            m_lines.push_back(GEOSGeom_createLineString_r(m_geos, sequenceOf({line.from, line.to})));
        }
    }
    GeosWoods(const GeosWoods&) = delete;
    GeosWoods& operator=(const GeosWoods&) = delete;

    ~GeosWoods() {
        GEOSSTRtree_destroy_r(m_geos, m_tree);
        for (const GEOSPreparedGeometry* prepared : m_prepared) {
            GEOSPreparedGeom_destroy_r(m_geos, prepared);
        }
        for (const auto* shapes : {&m_woods, &m_lines}) {
            for (GEOSGeometry* shape : *shapes) {
                GEOSGeom_destroy_r(m_geos, shape);
            }
        }
        GEOS_finish_r(m_geos);
    }

    bool blocks(int line) const {
        struct Question {
            GEOSContextHandle_t geos;
            const GEOSGeometry* line;
            bool blocked;
        } question{m_geos, m_lines[line], false};
        const auto test = [](void* wood, void* data) {
            Question& asked = *static_cast<Question*>(data);
            asked.blocked = asked.blocked || GEOSPreparedIntersects_r(
                                                 asked.geos, static_cast<GEOSPreparedGeometry*>(wood), asked.line) == 1;
        };
        GEOSSTRtree_query_r(m_geos, m_tree, question.line, test, &question);
        return question.blocked;
    }

private:
    GEOSCoordSequence* sequenceOf(const Path& points) const {
        GEOSCoordSequence* sequence = GEOSCoordSeq_create_r(m_geos, static_cast<unsigned>(points.size()), 2);
        for (unsigned i = 0; i < points.size(); ++i) {
            GEOSCoordSeq_setXY_r(m_geos, sequence, i, points[i].x, points[i].y);
        }
        return sequence;
    }

    GEOSContextHandle_t m_geos = GEOS_init_r();
    GEOSSTRtree* m_tree = GEOSSTRtree_create_r(m_geos, 10);
    std::vector<GEOSGeometry*> m_woods;
    std::vector<const GEOSPreparedGeometry*> m_prepared;
    std::vector<GEOSGeometry*> m_lines;
};

Table woodedTable(Random& random) {
    std::vector<Feature> woods;
    for (int i = 0; i < 60; ++i) {
        const Point centre{random.between(3, tableSize.x - 3), random.between(3, tableSize.y - 3)};
        woods.push_back({.type = 1, .area = {blob(centre, random.between(1.5, 3), random), {}}});
    }
    return {tableSize.x, tableSize.y, {{.id = "open"}, {.id = "woods", .blocksSight = true}}, woods};
}

/// Too many for the processor to learn the answers by heart.
std::vector<Segment> randomLines(const Table& table, Random& random) {
    std::vector<Segment> lines;
    while (lines.size() < 20'000) {
        const Point from{random.between(0, tableSize.x), random.between(0, tableSize.y)};
        const Point ahead = directionOf(random.between(0, 360));
        if (const Point to = from + ahead * random.between(0, 12); table.bounds().contains(to)) {
            lines.push_back({from, to});
        }
    }
    return lines;
}

/// The two take turns over the same lines, so that a busy machine slows both alike.
void lineBlocked(benchmark::State& state) {
    Random random(3);
    const Table table = woodedTable(random);
    const std::vector<Segment> lines = randomLines(table, random);
    const GeosWoods woods(table, lines);
    const Stance onTheFlat;

    const auto answer = [&](std::vector<char>& answers, auto blocks) {
        answers.resize(lines.size());
        const std::clock_t start = std::clock();
        for (int i = 0; i < std::ssize(lines); ++i) {
            answers[i] = blocks(i);
        }
        return 1e9 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / lines.size();
    };
    std::vector<char> ours;
    std::vector<char> theirs;
    double ourTime = 0;
    double theirTime = 0;
    // GEOS builds its indexes when it is first asked.
    answer(theirs, [&](int i) { return woods.blocks(i); });
    while (state.KeepRunning()) {
        ourTime += answer(ours, [&](int i) { return blockerOf(table, onTheFlat, onTheFlat, lines[i]).has_value(); });
        theirTime += answer(theirs, [&](int i) { return woods.blocks(i); });
        if (ours != theirs) {
            // SkipWithError would let the program end as if all were well.
            throw std::runtime_error("GEOS and the engine disagree about a line");
        }
    }
    state.counters["ours_ns"] = {ourTime, benchmark::Counter::kAvgIterations};
    state.counters["geos_ns"] = {theirTime, benchmark::Counter::kAvgIterations};
    state.counters["times_faster"] = theirTime / ourTime;
    state.counters["share_blocked"] = static_cast<double>(std::ranges::count(ours, 1)) / lines.size();
}

BENCHMARK(lineBlocked)->Iterations(50)->Unit(benchmark::kMillisecond);
} // namespace

} // namespace sandtable::bench
