#include "ai/ground/standing_places.h"

#include <map>
#include <set>

namespace sandtable::ai {
namespace {

/// The usual tray is made square, but no more than this many times as deep as it really is.
constexpr double deepestProbe = 1.5;

// The lattice's spacing is the widest of three: these inches, a share of a move on foot, and what keeps to a count.
constexpr double finestSpacing = 1.5;
constexpr double spacingsInMove = 4.5;
/// Memory goes with the square of the posts that are in sight of each other, so unlimited sight allows fewer.
constexpr double mostPosts = 6000;
constexpr double mostPostsInUnlimitedSight = 2500;

// In spacings: the least gap between two places on the same ground, the step along a road, and how far from a point to
// look first for its nearest post.
constexpr double leastGap = 0.6;
constexpr double roadStep = 0.75;
constexpr double firstSearchRadius = 1.3;
/// How much wider each further search is.
constexpr int searchWidening = 4;

/// Inches to spare between a tray and the table's edge.
constexpr double edgeClearance = 0.3;
/// Inches inside a piece of terrain: so few that a move which its edge stops ends on the post, however slantwise it
/// comes.
constexpr double depthInsideEdge = 0.003;
/// A long tray that is turned is taken to span no more than this many times its depth.
constexpr double widestTurnedTray = 2.3;

bool sameGround(const Ground& a, const Ground& b) {
    return a.patch == b.patch && a.level == b.level && a.road == b.road && a.railBridge == b.railBridge;
}

/// Collects places, leaving out any that is near an earlier one on the same ground.
class Sieve {
public:
    Sieve(const Table& table, double margin, double mesh)
        : m_table(table), m_inner(table.bounds().grown(-margin)), m_mesh(mesh) {}

    void offer(Point p, bool evenIfCrowded = false) {
        if (!m_inner.contains(p)) {
            return;
        }
        const Ground ground = m_table.groundAt(p);
        const bool dry = ground.road || ground.railBridge || !m_table.type(ground.surface).isBarrier();
        if (dry && (evenIfCrowded || !isCrowded(p, ground))) {
            m_buckets[bucketOf(p)].emplace_back(p, ground);
            kept.push_back(p);
        }
    }

    std::vector<Point> kept;

private:
    using Bucket = std::pair<int, int>;

    Bucket bucketOf(Point p) const { return {static_cast<int>(p.x / m_mesh), static_cast<int>(p.y / m_mesh)}; }

    bool isCrowded(Point p, const Ground& ground) {
        const Bucket own = bucketOf(p);
        const auto crowds = [&](const std::pair<Point, Ground>& known) {
            return distance(known.first, p) < m_mesh && sameGround(ground, known.second);
        };
        for (const int across : {-1, 0, 1}) {
            for (const int down : {-1, 0, 1}) {
                if (std::ranges::any_of(m_buckets[{own.first + across, own.second + down}], crowds)) {
                    return true;
                }
            }
        }
        return false;
    }

    const Table& m_table;
    Box m_inner;
    double m_mesh;
    std::map<Bucket, std::vector<std::pair<Point, Ground>>> m_buckets;
};

/// Calls `visit(point, direction)` at even steps along a path.
template <class Visit> void paceOut(const Path& path, double stride, Visit visit) {
    double next = stride / 2;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const double leg = distance(path[i - 1], path[i]);
        const Point ahead = normalised(path[i] - path[i - 1]);
        while (next < leg) {
            visit(path[i - 1] + ahead * next, ahead);
            next += stride;
        }
        next -= leg;
    }
}

void offerRoads(const Table& table, double stride, Sieve& sieve) {
    for (const Feature& feature : table.features()) {
        if (const Layer layer = table.type(feature.type).layer; layer == Layer::Road || layer == Layer::Railway) {
            paceOut(feature.line, stride, [&](Point p, Point) { sieve.offer(p); });
        }
    }
}

void offerEdges(const Table& table, double stride, Sieve& sieve) {
    for (int patch = 0; patch < std::ssize(table.patches()); ++patch) {
        if (const Layer layer = table.typeOfPatch(patch).layer; layer != Layer::Surface && layer != Layer::Hill) {
            continue;
        }
        forEachRing(table.patches()[patch].region, [&](Ring ring) {
            ring.push_back(ring.front());
            paceOut(ring, stride, [&](Point p, Point ahead) {
                const Point aside = rightOf(ahead) * depthInsideEdge;
                sieve.offer(table.index().contains(patch, p + aside) ? p + aside : p - aside);
            });
        });
    }
}

/// E4: where a move into the mines would end, and where engineers would stand to clear them.
void offerEdgesOfMines(const Rules& rules, const Minefield& mines, double stride, Sieve& sieve) {
    const double outside = reachOfEngineers(rules.scenario().rules) / 2;
    forEachRing(mines.region, [&](Ring ring) {
        ring.push_back(ring.front());
        paceOut(ring, stride, [&](Point p, Point ahead) {
            const bool onTheRight = rules.table().index().contains(mines.patch, p + rightOf(ahead) * depthInsideEdge);
            const Point in = rightOf(ahead) * (onTheRight ? 1 : -1);
            sieve.offer(p + in * depthInsideEdge, true);
            sieve.offer(p - in * outside, true);
        });
    });
}

/// For each type that stops a tray which touches it, the depths of the trays that it stops.
std::map<TerrainId, std::set<double>> depthsStoppedByTouch(const Rules& rules) {
    std::map<TerrainId, std::set<double>> depths;
    std::set<int> types;
    for (UnitId id = 0; id < std::ssize(rules.scenario().units); ++id) {
        for (const Mover& mover :
             types.insert(rules.scenario().units[id].type).second ? rules.waysOfMoving(id) : std::vector<Mover>()) {
            for (const TerrainId type : mover.stopsOnTouching) {
                depths[type].insert(mover.tray.depth);
            }
        }
    }
    return depths;
}

/// D6: wire is crossed from where a tray stands against it to just beyond, so those places are offered in line.
void offerCrossings(const Rules& rules, double stride, Sieve& sieve) {
    const Table& table = rules.table();
    const std::map<TerrainId, std::set<double>> depths = depthsStoppedByTouch(rules);
    for (int patch = 0; patch < std::ssize(table.patches()); ++patch) {
        const auto stopped = depths.find(table.patches()[patch].type);
        if (stopped == depths.end()) {
            continue;
        }
        const auto offerAcross = [&](Point p, Point ahead) {
            const Point in =
                rightOf(ahead) * (table.index().contains(patch, p + rightOf(ahead) * depthInsideEdge) ? 1 : -1);
            for (const double depth : stopped->second) {
                sieve.offer(p - in * ((depth + touchingGap) / 2), true);
            }
            const Point inside = p + in * depthInsideEdge;
            table.anyStretch({inside, p + in * stride}, [&](const Stretch& stretch) {
                if (stretch.ground.patch != patch) {
                    sieve.offer(inside + in * (stretch.from + depthInsideEdge), true);
                }
                return stretch.ground.patch != patch;
            });
        };
        forEachRing(table.patches()[patch].region, [&](Ring ring) {
            ring.push_back(ring.front());
            paceOut(ring, stride, offerAcross);
        });
    }
}

/// Whether a tray here would be deep in cover or not according to how it was turned.
bool isDoubtful(const Table& table, Point p, const UnitType& foot) {
    const auto deepAs = [&](double side) { return stanceOf(table, {p, {0, -1}, side, side}).deep; };
    return deepAs(foot.depth) != deepAs(std::min(std::hypot(foot.frontage, foot.depth), widestTurnedTray * foot.depth));
}

/// Centred on the table, so that a mirrored scenario gives both sides the same lattice.
void offerLattice(const Table& table, double spacing, double margin, const UnitType& foot, Sieve& sieve) {
    const Point size = table.bounds().max;
    const int columns = static_cast<int>((size.x / 2 - margin) / spacing);
    const int rows = static_cast<int>((size.y / 2 - margin) / spacing);
    for (int row = -rows; row <= rows; ++row) {
        for (int column = -columns; column <= columns; ++column) {
            if (const Point p = size * 0.5 + Point{column * spacing, row * spacing}; !isDoubtful(table, p, foot)) {
                sieve.offer(p);
            }
        }
    }
}

double freeSpacing(const Scenario& scenario, const UnitType& foot) {
    const double most = std::isinf(scenario.rules.numbers.spotting) ? mostPostsInUnlimitedSight : mostPosts;
    return std::max({finestSpacing, foot.move / spacingsInMove, std::sqrt(scenario.width * scenario.height / most)});
}

/// The places that matter most are offered first, and so crowd out the others.
std::vector<Point> freePlaces(const Rules& rules, double spacing, const UnitType& foot,
                              std::span<const int> minefields) {
    const Table& table = rules.table();
    const Point size = table.bounds().max;
    const double margin = std::min({foot.depth / 2 + edgeClearance, size.x / 2, size.y / 2});
    Sieve sieve(table, margin, leastGap * spacing);
    for (const Objective& objective : rules.scenario().objectives) {
        sieve.offer(objective.at);
    }
    offerRoads(table, roadStep * spacing, sieve);
    offerCrossings(rules, spacing, sieve);
    offerEdges(table, spacing, sieve);
    for (const int field : minefields) {
        offerEdgesOfMines(rules, rules.scenario().minefields[field], roadStep * spacing, sieve);
    }
    offerLattice(table, spacing, margin, foot, sieve);
    return sieve.kept;
}

} // namespace

StandingPlaces::StandingPlaces(const Rules& rules, std::span<const int> minefields)
    : m_cells(rules.space().cells()), m_wide(rules.scenario().width >= rules.scenario().height) {
    const UnitType& foot = rules.scenario().rules.unitTypes.front();
    m_probeSide = rules.space().stride(std::min(std::sqrt(foot.frontage * foot.depth), deepestProbe * foot.depth));
    m_spacing = onGrid() ? m_cells->across() : freeSpacing(rules.scenario(), foot);
    m_points = onGrid() ? m_cells->middles() : freePlaces(rules, m_spacing, foot, minefields);
    if (m_points.empty()) {
        m_points.push_back(rules.table().bounds().max * 0.5);
    }
    std::ranges::stable_sort(m_points, {}, [this](Point p) { return along(p); });
    for (const Point p : m_points) {
        m_stances.push_back(rules.space().stanceOf(probeAt(p)));
        m_sheltered.push_back(isSheltered(rules, m_stances.back()));
        m_inBunker.push_back(rules.table().type(m_stances.back().ground.surface).saves);
    }
    m_cellRanges = std::make_shared<std::vector<Lazy<std::vector<double>>>>(onGrid() ? m_points.size() : 0);
}

std::vector<double> StandingPlaces::measureCellsFrom(int post) const {
    std::vector<double> ranges(m_points.size());
    std::ranges::transform(m_points, ranges.begin(), [&](Point other) { return range(other, at(post)); });
    return ranges;
}

std::pair<int, int> StandingPlaces::numbersNear(Point p, double radius) const {
    const auto key = [this](Point post) { return along(post); };
    return {static_cast<int>(std::ranges::lower_bound(m_points, along(p) - radius, {}, key) - m_points.begin()),
            static_cast<int>(std::ranges::upper_bound(m_points, along(p) + radius, {}, key) - m_points.begin())};
}

int StandingPlaces::nearest(Point p, const Ground& ground) const {
    int best = -1;
    double least = std::numeric_limits<double>::infinity();
    for (int widening = 1; best < 0; widening *= searchWidening) {
        forEachNear(p, firstSearchRadius * m_spacing * widening, [&](int post) {
            const double away = distance(p, at(post)) + (sameGround(ground, stance(post).ground) ? 0 : m_spacing);
            if (away < least) {
                least = away;
                best = post;
            }
        });
    }
    return best;
}

double reachOfEngineers(const RuleTable& rules) {
    double side = std::numeric_limits<double>::infinity();
    for (const UnitType& type : rules.unitTypes) {
        side = type.engineers ? std::min({side, type.frontage, type.depth}) : side;
    }
    return (std::isinf(side) ? rules.unitTypes.front().depth : side) / 2;
}

bool isSheltered(const Rules& rules, const Stance& stance) {
    return rules.scenario().rules.corrected(Correction::WallRecovery) && shelterBeside(rules.table(), stance);
}

Spot spotAt(const StandingPlaces& places, int post) {
    const Stance& stance = places.stance(post);
    return {places.at(post),       post,
            stance.inCover,        stance.deep,
            stance.ground.level,   places.sheltered(post),
            places.inBunker(post), stance.ground.minefield};
}

} // namespace sandtable::ai
