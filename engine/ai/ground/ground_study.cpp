#include "ai/ground/ground_study.h"

namespace sandtable::ai {

/// A move that ends at a post.
struct GroundStudy::Approach {
    int from = 0;
    int eighths = 0;
};

/// All that is known of one gait.
struct GroundStudy::GaitMaps {
    GaitMaps(Mover who, const Scenario& scenario, int posts, int districts)
        : mover(std::move(who)), moves(posts), threats(posts), toObjectives(scenario.objectives.size()),
          toExits(scenario.exits.size()), toDistricts(districts) {}

    Mover mover;
    // By post.
    std::vector<Lazy<SingleMoves>> moves;
    std::vector<Lazy<ThreatMap>> threats;
    Lazy<std::vector<std::vector<Approach>>> approaches;

    std::vector<Lazy<DistanceMap>> toObjectives;
    std::vector<Lazy<DistanceMap>> toExits;
    std::vector<Lazy<DistanceMap>> toDistricts;
};

namespace {

/// Inches. With two trays' width added it must still fit a `DistanceMap`.
constexpr double farthestSight = 56;
/// A district is at least this many inches across, and this many spacings, so that each holds some posts.
constexpr double smallestDistrict = 6;
constexpr double spacingsInDistrict = 2.5;
/// The widest gap, in inches, at which close fighting is looked for.
constexpr double closeQuarters = 3;
/// On a free table a post counts as at an exit within a spacing and this many inches of it.
constexpr double exitMargin = 1;

bool sameGait(const Mover& a, const Mover& b) {
    return a.goesAs == b.goesAs && a.move == b.move && a.roadMove == b.roadMove &&
           std::ranges::equal(a.footing, b.footing, {}, &Footing::perInch, &Footing::perInch);
}

DistanceMap blankMap(const StandingPlaces& places, Point centre, double radius) {
    const auto [first, end] = places.numbersNear(centre, radius);
    return {first, std::vector<std::uint8_t>(end - first, DistanceMap::never)};
}

/// Keeps the lesser of this value and the one that the post has.
void lower(DistanceMap& map, int post, int value) {
    if (const auto index = static_cast<std::size_t>(post - map.first); index < map.values.size()) {
        map.values[index] = static_cast<std::uint8_t>(std::min<int>(map.values[index], value));
    }
}

void lower(DistanceMap& map, const DistanceMap& other) {
    const int first = std::max(map.first, other.first);
    const auto count = std::min(map.first + std::ssize(map.values), other.first + std::ssize(other.values)) - first;
    if (count > 0) {
        const auto ours = map.values.begin() + (first - map.first);
        std::transform(ours, ours + count, other.values.begin() + (first - other.first), ours,
                       [](std::uint8_t a, std::uint8_t b) { return std::min(a, b); });
    }
}

} // namespace

GroundStudy::GroundStudy(std::shared_ptr<const Rules> rules)
    : m_rules(std::move(rules)), m_places(*m_rules), m_neighbours(neighboursOf(m_places)),
      m_horizon(std::min(m_rules->scenario().rules.numbers.spotting, farthestSight) +
                m_places.probeAt({}).radius() * 2),
      m_districtSize(std::max(smallestDistrict, spacingsInDistrict * m_places.spacing())),
      m_districtsAcross(1 + static_cast<int>(m_rules->scenario().width / m_districtSize)),
      m_districtsDown(1 + static_cast<int>(m_rules->scenario().height / m_districtSize)), m_sight(m_places.count()) {
    const Scenario& scenario = m_rules->scenario();
    for (UnitId unit = 0; unit < std::ssize(scenario.units); ++unit) {
        std::vector<Gait>& gaits = m_gaitsOfUnits.emplace_back();
        for (const Mover& way : scenario.units[unit].offTable ? std::vector<Mover>() : m_rules->waysOfMoving(unit)) {
            gaits.push_back(way.move > 0 ? gaitFor(way) : noGait);
        }
    }
    m_gaits.push_back(std::make_unique<GaitMaps>(Mover{}, scenario, m_places.count(), 0));
}

GroundStudy::~GroundStudy() = default;

/// Adds a gait if none is like the mover's.
Gait GroundStudy::gaitFor(const Mover& mover) {
    const auto known = std::ranges::find_if(m_gaits, [&](const auto& maps) { return sameGait(maps->mover, mover); });
    const auto gait = static_cast<Gait>(known - m_gaits.begin());
    if (known == m_gaits.end()) {
        m_gaits.push_back(std::make_unique<GaitMaps>(mover, m_rules->scenario(), m_places.count(),
                                                     m_districtsAcross * m_districtsDown));
    }
    return gait;
}

Gait GroundStudy::gaitIn(const State& state, UnitId unit) const {
    const std::vector<Gait>& gaits = m_gaitsOfUnits[unit];
    return gaits.empty() ? noGait : gaits.at(m_rules->wayOfMoving(state, unit));
}

const Mover& GroundStudy::mover(Gait gait) const { return mapsOf(gait).mover; }

void GroundStudy::prepare() const {
    for (const std::vector<Gait>& gaits : m_gaitsOfUnits) {
        if (!gaits.empty() && gaits.front() != noGait) {
            approaches(gaits.front());
        }
    }
}

SingleMoves GroundStudy::singleMoves(Gait gait, Point from) const {
    if (gait == noGait) {
        return {};
    }
    Mover who = mover(gait);
    who.tray.centre = from;
    return singleMovesFrom(m_rules->space(), m_places, m_neighbours, who);
}

const SingleMoves& GroundStudy::singleMoves(Gait gait, int post) const {
    return mapsOf(gait).moves[post].get([&] { return singleMoves(gait, m_places.at(post)); });
}

DistanceMap GroundStudy::sightFrom(const Stance& stance) const {
    DistanceMap map = blankMap(m_places, stance.tray.centre, m_horizon);
    m_places.forEachNear(stance.tray.centre, m_horizon, [&](int post) {
        if (const Sight seen = m_rules->sight(stance, m_places.stance(post)); seen.visible()) {
            lower(map, post, quartersOf(seen.range));
        }
    });
    return map;
}

const DistanceMap& GroundStudy::sight(int post) const {
    return m_sight[post].get([&] { return sightFrom(m_places.stance(post)); });
}

ThreatMap GroundStudy::threatMapOf(Gait gait, const Stance& stance, DistanceMap standing,
                                   const SingleMoves& moves) const {
    const Mover& who = mover(gait);
    const Point from = stance.tray.centre;
    const double close = m_places.probeAt({}).depth + closeQuarters;
    ThreatMap threat{.standing = std::move(standing),
                     .moved = blankMap(m_places, from, who.roadMove + m_horizon),
                     .closed = blankMap(m_places, from, who.roadMove + close),
                     .run = blankMap(m_places, from, who.move + close)};
    const auto addAttacksFrom = [&](Point end, const DistanceMap& seen) {
        lower(threat.moved, seen);
        m_places.forEachNear(end, close, [&](int post) {
            lower(threat.closed, post, quartersOf(m_places.range(end, m_places.at(post))));
        });
    };
    addAttacksFrom(from, threat.standing);
    for (const SingleMove& move : moves) {
        addAttacksFrom(m_places.at(move.post), sight(move.post));
    }

    const Going going(stance.ground);
    m_places.forEachNear(from, gait == noGait ? 0 : who.move + close, [&](int post) {
        const Point to = m_places.at(post);
        if (threat.standing.reaches(post) && m_places.inLine(from, to)) {
            if (const Leg leg = walk(m_rules->table(), who, going, {from, to}); leg.end == Leg::End::Arrived) {
                lower(threat.run, post, quartersOf(leg.cost));
            }
        }
    });
    return threat;
}

const ThreatMap& GroundStudy::threatMap(Gait gait, int post) const {
    return mapsOf(gait).threats[post].get(
        [&] { return threatMapOf(gait, m_places.stance(post), sight(post), singleMoves(gait, post)); });
}

ThreatMap GroundStudy::threatMap(Gait gait, const Tray& tray) const {
    const Stance stance = m_rules->space().stanceOf(tray);
    return threatMapOf(gait, stance, sightFrom(stance), singleMoves(gait, tray.centre));
}

const std::vector<std::vector<GroundStudy::Approach>>& GroundStudy::approaches(Gait gait) const {
    return mapsOf(gait).approaches.get([&] {
        std::vector<std::vector<Approach>> all(m_places.count());
        for (int post = 0; post < m_places.count(); ++post) {
            for (const SingleMove& move : singleMoves(gait, post)) {
                const auto eighths = static_cast<int>(std::ceil(move.share * eighthsInMove));
                all[move.post].push_back({post, std::clamp(eighths, 1, eighthsInMove)});
            }
        }
        return all;
    });
}

/// The posts inside that the gait may enter or, with none, the one nearest to the middle that it may.
template <class Inside> std::vector<int> GroundStudy::postsOfGoal(Gait gait, Point middle, Inside inside) const {
    const auto everyPost = std::views::iota(0, m_places.count());
    const auto admits = [&](int post) {
        return m_rules->table().admits(mover(gait).goesAs, m_places.stance(post).ground);
    };
    std::vector<int> goal;
    std::ranges::copy_if(everyPost, std::back_inserter(goal),
                         [&](int post) { return inside(m_places.at(post)) && admits(post); });
    if (goal.empty()) {
        goal.push_back(std::ranges::min(
            everyPost, {}, [&](int post) { return std::pair(!admits(post), distance(m_places.at(post), middle)); }));
    }
    return goal;
}

/// Works outward from the goal. Only the last move can be part of one, so a search by whole moves is exact.
DistanceMap GroundStudy::wayTo(Gait gait, std::vector<int> goal) const {
    const std::vector<std::vector<Approach>>& approachesTo = approaches(gait);
    DistanceMap way{0, std::vector<std::uint8_t>(m_places.count(), DistanceMap::never)};
    for (const int post : goal) {
        way.values[post] = 0;
    }
    std::vector<int> frontier = std::move(goal);
    for (bool lastMove = true; !frontier.empty(); lastMove = false) {
        std::vector<int> next;
        for (const int post : frontier) {
            for (const Approach& approach : approachesTo[post]) {
                if (way.values[approach.from] == DistanceMap::never) {
                    next.push_back(approach.from);
                }
                const int oneMoveMore = std::min(way.values[post] + eighthsInMove, DistanceMap::never - 1);
                lower(way, approach.from, lastMove ? approach.eighths : oneMoveMore);
            }
        }
        frontier = std::move(next);
    }
    return way;
}

const DistanceMap& GroundStudy::wayToObjective(Gait gait, int objective) const {
    return m_gaits[gait]->toObjectives[objective].get([&] {
        const Objective& goal = m_rules->scenario().objectives[objective];
        const auto inside = [&](Point p) { return within(distance(p, goal.at), goal.radius); };
        return wayTo(gait, postsOfGoal(gait, goal.at, inside));
    });
}

const DistanceMap& GroundStudy::wayToExit(Gait gait, int exit) const {
    return m_gaits[gait]->toExits[exit].get([&] {
        const Segment line = m_rules->scenario().exits[exit].stretch.line;
        const double near = m_places.onGrid() ? m_places.spacing() / 2 : m_places.spacing() + exitMargin;
        const auto beside = [&](Point p) {
            const Space& space = m_rules->space();
            return space.lengths().shape == CellShape::Hex ? space.touchesEdge(Tray{p}, line)
                                                           : within(distance(p, nearestOn(line, p)), near);
        };
        return wayTo(gait, postsOfGoal(gait, line.at(0.5), beside));
    });
}

const DistanceMap& GroundStudy::wayToward(Gait gait, Point place) const {
    place = m_rules->table().bounds().clamp(place);
    const int column = static_cast<int>(place.x / m_districtSize);
    const int row = static_cast<int>(place.y / m_districtSize);
    return m_gaits[gait]->toDistricts[row * m_districtsAcross + column].get([&] {
        const Box district{{column * m_districtSize, row * m_districtSize},
                           {(column + 1) * m_districtSize, (row + 1) * m_districtSize}};
        const auto inside = [&](Point p) { return district.contains(p); };
        return wayTo(gait, postsOfGoal(gait, (district.min + district.max) * 0.5, inside));
    });
}

Spot spotOf(const GroundStudy& study, const Tray& tray) {
    const Stance stance = study.rules().space().stanceOf(tray);
    return {tray.centre,         study.places().nearest(tray.centre, stance.ground),
            stance.inCover,      stance.deep,
            stance.ground.level, isSheltered(study.rules(), stance)};
}

} // namespace sandtable::ai
