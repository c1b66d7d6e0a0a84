#include "support/battle.h"

#include "game/survey.h"

namespace sandtable::test {

namespace {
/// T4 to T8 over again, as plainly as they can be put: it steps along lines and round trays, asking each feature as it
/// was drawn about each point. It shares no geometry with the engine, and knows nothing of patches or grown outlines.
class SlowSight {
public:
    explicit SlowSight(const Scenario& scenario) : m_scenario(scenario) {}

    bool sees(const Tray& a, const Tray& b) const {
        if (std::ranges::any_of(rim(a), [&](Point p) { return insideTray(b, p); })) {
            return true;
        }
        Segment line{{0, 0}, {1e9, 0}};
        for (const Point from : middles(a)) {
            for (const Point to : middles(b)) {
                line = distance(from, to) < length(line) ? Segment{from, to} : line;
            }
        }
        const int shared = surfaceAt(a.centre) == surfaceAt(b.centre) ? surfaceAt(a.centre) : -1;
        if (length(line) > 12) {
            return false;
        }
        if (givesCover(shared) && length(line) <= typeOf(shared).sightWithin && isClear(a, b, line, shared)) {
            return true;
        }
        return !isDeep(a) && !isDeep(b) && isClear(a, b, line, -1);
    }

private:
    static constexpr double step = 0.01;

    const TerrainType& typeOf(int feature) const {
        return m_scenario.rules.terrainTypes[m_scenario.terrain[feature].type];
    }
    bool givesCover(int feature) const { return feature >= 0 && typeOf(feature).cover; }

    bool holds(int feature, Point p) const {
        const Ring& ring = m_scenario.terrain[feature].area.outline;
        bool inside = false;
        for (std::size_t i = 0, j = ring.size() - 1; i < ring.size(); j = i++) {
            if ((ring[i].y > p.y) != (ring[j].y > p.y) &&
                p.x < ring[i].x + (p.y - ring[i].y) * (ring[j].x - ring[i].x) / (ring[j].y - ring[i].y)) {
                inside = !inside;
            }
        }
        return inside;
    }

    int surfaceAt(Point p) const {
        int feature = static_cast<int>(m_scenario.terrain.size()) - 1;
        while (feature >= 0 && (typeOf(feature).layer == Layer::Hill || !holds(feature, p))) {
            --feature;
        }
        return feature;
    }

    bool isGroundOf(int feature, Point p) const {
        return holds(feature, p) && (typeOf(feature).layer == Layer::Hill || surfaceAt(p) == feature);
    }

    int levelAt(Point p) const {
        int level = 0;
        for (int feature = 0; feature < std::ssize(m_scenario.terrain); ++feature) {
            level = holds(feature, p) ? std::max(level, m_scenario.terrain[feature].level) : level;
        }
        return level;
    }

    static Point offset(const Tray& tray, double right, double ahead) {
        return tray.centre + Point{-tray.ahead.y, tray.ahead.x} * right + tray.ahead * ahead;
    }

    static Path middles(const Tray& tray) {
        return {offset(tray, tray.frontage / 2, 0), offset(tray, -tray.frontage / 2, 0),
                offset(tray, 0, tray.depth / 2), offset(tray, 0, -tray.depth / 2)};
    }

    static bool insideTray(const Tray& tray, Point p) {
        return std::abs(dot(p - tray.centre, tray.ahead)) <= tray.depth / 2 &&
               std::abs(cross(p - tray.centre, tray.ahead)) <= tray.frontage / 2;
    }

    /// Points a touching gap out from the tray, all the way round.
    static Path rim(const Tray& tray) {
        Path points;
        for (int i = 0; i < 720; ++i) {
            const Point out = directionOf(i / 2.0) * (tray.frontage + tray.depth);
            const double shrink =
                std::min((tray.frontage / 2 + 0.1) / std::abs(out.x), (tray.depth / 2 + 0.1) / std::abs(out.y));
            const Point far = out * shrink;
            const Point near{std::clamp(far.x, -tray.frontage / 2, tray.frontage / 2),
                             std::clamp(far.y, -tray.depth / 2, tray.depth / 2)};
            const Point local = near + normalised(far - near) * 0.1;
            points.push_back(offset(tray, local.x, local.y));
        }
        return points;
    }

    bool touchesOutline(const Tray& tray, int feature) const {
        const bool centre = isGroundOf(feature, tray.centre);
        return std::ranges::any_of(rim(tray), [&](Point p) { return isGroundOf(feature, p) != centre; });
    }

    bool isDeep(const Tray& tray) const {
        return givesCover(surfaceAt(tray.centre)) && !touchesOutline(tray, surfaceAt(tray.centre));
    }

    bool isClear(const Tray& a, const Tray& b, Segment line, int excused) const {
        const int level = std::max(levelAt(a.centre), levelAt(b.centre));
        for (int feature = 0; feature < std::ssize(m_scenario.terrain); ++feature) {
            if (feature == excused || (!typeOf(feature).blocksSight && m_scenario.terrain[feature].level <= level)) {
                continue;
            }
            const double from = touchesOutline(a, feature) ? std::max(a.frontage, a.depth) / 2 : 0;
            const double to = length(line) - (touchesOutline(b, feature) ? std::max(b.frontage, b.depth) / 2 : 0);
            for (int i = 0; from + i * step <= to; ++i) {
                if (isGroundOf(feature, line.at((from + i * step) / length(line)))) {
                    return false;
                }
            }
        }
        return true;
    }

    const Scenario& m_scenario;
};

/// Overlapping blobs, no two alike, so that each is a patch of its own.
Parts randomTerrain(Random& random) {
    Parts terrain;
    for (const auto& [type, more] : {std::pair("woods", ""),
                                     {"hill", R"("level": 1)"},
                                     {"town", ""},
                                     {"hill", R"("level": 2)"},
                                     {"crops", ""},
                                     {"hedge", ""},
                                     {"open", ""}}) {
        const Point centre{random.between(42, 58), random.between(42, 58)};
        Ring ring;
        for (int corner = 0; corner < 9; ++corner) {
            ring.push_back(centre + directionOf(40 * corner) * random.between(1.8, 4.5));
        }
        terrain.push_back(area(type, ring, more));
    }
    return terrain;
}

Tray randomTray(Random& random) {
    const bool foot = random.below(2) == 0;
    return {{random.between(42, 58), random.between(42, 58)},
            directionOf(random.between(0, 360)),
            foot ? 2 : 1.5,
            foot ? 1.0 : 2.0};
}

/// Whether a nudge changes the slow answer, which then cannot be trusted: it steps a hundredth of an inch.
bool isKnifeEdge(const SlowSight& slow, const Tray& a, const Tray& b) {
    for (int i = 0; i < 8; ++i) {
        const Point nudge = directionOf(45 * i) * 0.02;
        if (slow.sees(a.movedTo(a.centre + nudge), b.movedTo(b.centre + nudge)) != slow.sees(a, b)) {
            return true;
        }
    }
    return false;
}
} // namespace

TEST(T8_Seeing, AgreesWithASlowIndependentCheckOnRandomTables) {
    Random random(2);
    int seen = 0;
    int hidden = 0;
    int knifeEdges = 0;
    for (int table = 0; table < 30; ++table) {
        const Battle battle({}, randomTerrain(random));
        const Rules& rules = battle.game.rules();
        const SlowSight slow(rules.scenario());
        for (int pair = 0; pair < 200; ++pair) {
            const Tray a = randomTray(random);
            const Tray b = randomTray(random);
            const bool visible = rules.sight(stanceOf(rules.table(), a), stanceOf(rules.table(), b)).visible();
            if (visible == slow.sees(a, b)) {
                ++(visible ? seen : hidden);
            } else {
                ++knifeEdges;
                EXPECT_TRUE(isKnifeEdge(slow, a, b)) << "table " << table << ", pair " << pair;
            }
        }
    }
    EXPECT_GT(seen, 1500);
    EXPECT_GT(hidden, 1500);
    EXPECT_LT(knifeEdges, 15);
}

TEST(Fault_SightDisagrees, SightIsMutualAndTheOverlayAndTheShotAgreeWithIt) {
    Random random(3);
    for (int table = 0; table < 8; ++table) {
        const Battle battle({red("a", "anti-tank-gun", {{10, 10}}), blue("b", "anti-tank-gun", {{20, 10}})},
                            randomTerrain(random));
        const Rules& rules = battle.game.rules();
        State state = battle.game.state();
        const Situation now = rules.situation(state);
        state.units[0].at = randomTray(random).centre;
        const Survey overlay = surveySight(rules, now.tray(0), now.tray(1));
        for (int pair = 0; pair < 500; ++pair) {
            const int square = random.below(static_cast<int>(overlay.values.size()));
            state.units[1].at = overlay.centreOf(square);
            state.units[1].facing = facingOf(state.units[0].at - state.units[1].at);
            const bool shown = overlay.values[square] > 0;
            ASSERT_EQ(rules.sight(now.stance(1), now.stance(0)).visible(), shown);
            ASSERT_EQ(rules.check(state, {Verb::Fire, 0, 1}).has_value(), shown);
            ASSERT_EQ(rules.fireOdds(state, 1, 0).has_value(), shown);
        }
    }
}

} // namespace sandtable::test
