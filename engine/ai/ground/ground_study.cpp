#include "ai/ground/gait_maps.h"

#include "ai/ground/recent_results.h"
#include "core/shapes.h"

#include <list>
#include <mutex>

namespace sandtable::ai {

struct GroundStudy::Layout {
    Layout(const Rules& rules, std::span<const int> minefields)
        : places(rules, minefields), neighbours(neighboursOf(places)), gaps(places.count()) {}

    StandingPlaces places;
    Neighbours neighbours;
    /// By post: to each that is at close quarters with it.
    std::vector<Lazy<DistanceMap>> gaps;
};

/// The studies of changed ground that were last asked for, the latest first.
struct GroundStudy::Variants {
    std::mutex guard;
    std::list<std::shared_ptr<const GroundStudy>> kept;
};

struct GroundStudy::BetweenPosts {
    RecentResults<std::tuple<Gait, double, double>, SingleMoves> moves;
    RecentResults<std::tuple<Gait, std::array<double, 6>>, ThreatMap> threats;
};

namespace {

/// Within this share of its move from a post, on like ground, a unit is taken to threaten as it would from there.
constexpr double nearEnoughToAPost = 0.09;
/// Inches. With two trays' width added it must still fit a `DistanceMap`.
constexpr double farthestSight = 56;
/// A district is at least this many inches across, and this many spacings, so that each holds some posts.
constexpr double smallestDistrict = 6;
constexpr double spacingsInDistrict = 2.5;
/// The widest gap, in inches, at which close fighting is looked for.
constexpr double closeQuarters = 3;
/// Mines and bridges can combine in very many ways, so only so many studies of them are kept.
constexpr std::size_t mostVariants = 16;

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

GroundStudy::GroundStudy(const std::shared_ptr<const Rules>& rules)
    : GroundStudy(rules, unchangedGround(rules->scenario()), nullptr, nullptr) {}

GroundStudy::GroundStudy(std::shared_ptr<const Rules> rules, const std::shared_ptr<const GroundStudy>& alike)
    : GroundStudy(std::move(rules), alike->m_changes, nullptr, alike) {}

GroundStudy::GroundStudy(std::shared_ptr<const Rules> rules, GroundChanges changes,
                         std::shared_ptr<const GroundStudy> plain, std::shared_ptr<const GroundStudy> alike)
    : m_rules(std::move(rules)), m_changes(std::move(changes)), m_plain(std::move(plain)), m_alike(std::move(alike)),
      m_variants(std::make_unique<Variants>()),
      m_betweenPosts(m_alike ? m_alike->m_betweenPosts : std::make_shared<BetweenPosts>()),
      m_space(m_rules->space().without(m_changes.blown)),
      m_layout(m_plain || m_alike ? (m_plain ? m_plain : m_alike)->m_layout
                                  : std::make_shared<const Layout>(*m_rules, m_changes.charted)),
      m_places(m_layout->places),
      m_horizon(std::min(m_changes.spotting, farthestSight) + m_places.probeAt({}).radius() * 2),
      m_districtSize(std::max(smallestDistrict, spacingsInDistrict * m_places.spacing())),
      m_districtsAcross(1 + static_cast<int>(m_rules->scenario().width / m_districtSize)),
      m_districtsDown(1 + static_cast<int>(m_rules->scenario().height / m_districtSize)),
      m_sight(m_alike ? m_alike->m_sight : std::make_shared<std::vector<Lazy<DistanceMap>>>(m_places.count())) {
    const Scenario& scenario = m_rules->scenario();
    for (UnitId unit = 0; unit < std::ssize(scenario.units); ++unit) {
        std::vector<Gait>& gaits = m_gaitsOfUnits.emplace_back();
        for (Mover& way : scenario.units[unit].offTable ? std::vector<Mover>() : m_rules->waysOfMoving(unit)) {
            way.minefields = m_changes.mined;
            gaits.push_back(way.move > 0 ? gaitFor(way) : noGait);
        }
    }
    m_gaits.push_back(std::make_unique<GaitMaps>(Mover{}, scenario, m_places.count(), 0));
    if (m_alike) {
        m_gaits = m_alike->m_gaits;
    }
    for (const int patch : m_changes.mined) {
        m_changedParts.push_back(boundsOf(m_rules->table().patches()[patch].region));
    }
    for (const int crossing : m_changes.blown) {
        m_changedParts.push_back(boundsOf(m_rules->table().crossings()[crossing]));
    }
}

GroundStudy::~GroundStudy() = default;

std::shared_ptr<const GroundStudy> GroundStudy::under(const GroundChanges& changes) const {
    if (changes == m_changes) {
        return {std::shared_ptr<const GroundStudy>(), this};
    }
    const GroundChanges unchanged{.charted = changes.charted, .spotting = m_changes.spotting};
    std::shared_ptr<const GroundStudy> plain = changes == unchanged ? nullptr : under(unchanged);

    const std::scoped_lock lock(m_variants->guard);
    std::list<std::shared_ptr<const GroundStudy>>& kept = m_variants->kept;
    if (const auto found = std::ranges::find(kept, changes, &GroundStudy::changes); found != kept.end()) {
        kept.splice(kept.begin(), kept, found);
    } else {
        kept.emplace_front(
            new GroundStudy(m_rules, changes, std::move(plain), m_alike ? m_alike->under(changes) : nullptr));
        kept.resize(std::min(kept.size(), mostVariants));
    }
    return kept.front();
}

bool GroundStudy::movesAsInPlain(Gait gait, int post) const {
    const double reach = std::max(mover(gait).move, mover(gait).roadMove) + m_places.spacing() + closeQuarters +
                         m_places.probeAt({}).depth;
    return m_plain && std::ranges::none_of(m_changedParts, [&](const Box& part) {
               return distance(part.clamp(m_places.at(post)), m_places.at(post)) <= reach;
           });
}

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
    return singleMovesFrom(m_space, m_places, m_layout->neighbours, who);
}

const SingleMoves& GroundStudy::singleMoves(Gait gait, int post) const {
    if (m_plain && movesAsInPlain(gait, post)) {
        return m_plain->singleMoves(gait, post);
    }
    return mapsOf(gait).moves[post].get([&] { return singleMoves(gait, m_places.at(post)); });
}

DistanceMap GroundStudy::sightFrom(const Stance& stance) const {
    DistanceMap map = blankMap(m_places, stance.tray.centre, m_horizon);
    m_places.forEachNear(stance.tray.centre, m_horizon, [&](int post) {
        if (const Sight seen = m_rules->space().sight(stance, m_places.stance(post), m_changes.spotting);
            seen.visible()) {
            lower(map, post, quartersOf(seen.range));
        }
    });
    return map;
}

const DistanceMap& GroundStudy::sight(int post) const {
    if (seesAsInPlain()) {
        return m_plain->sight(post);
    }
    return (*m_sight)[post].get([&] { return sightFrom(m_places.stance(post)); });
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
    const auto gapsFrom = [&](Point end) {
        DistanceMap gaps = blankMap(m_places, end, close);
        m_places.forEachNear(end, close,
                             [&](int post) { lower(gaps, post, quartersOf(m_places.range(end, m_places.at(post)))); });
        return gaps;
    };
    lower(threat.moved, threat.standing);
    lower(threat.closed, gapsFrom(from));
    for (const SingleMove& move : moves) {
        lower(threat.moved, sight(move.post));
        lower(threat.closed, m_layout->gaps[move.post].get([&] { return gapsFrom(m_places.at(move.post)); }));
    }

    const Going going(stance.ground);
    m_places.forEachNear(from, gait == noGait ? 0 : who.move + close, [&](int post) {
        const Point to = m_places.at(post);
        if (threat.standing.reaches(post) && m_places.inLine(from, to)) {
            if (const Leg leg = walk(m_space.table(), who, going, {from, to}); leg.end == Leg::End::Arrived) {
                lower(threat.run, post, quartersOf(leg.cost));
            }
        }
    });
    return threat;
}

const ThreatMap& GroundStudy::threatMap(Gait gait, int post) const {
    if (seesAsInPlain() && movesAsInPlain(gait, post)) {
        return m_plain->threatMap(gait, post);
    }
    return mapsOf(gait).threats[post].get(
        [&] { return threatMapOf(gait, m_places.stance(post), sight(post), singleMoves(gait, post)); });
}

ThreatMap GroundStudy::threatMap(Gait gait, const Tray& tray) const {
    const Stance stance = m_rules->space().stanceOf(tray);
    return threatMapOf(gait, stance, sightFrom(stance), *movesBetweenPosts(gait, tray.centre));
}

bool GroundStudy::isAsGoodAsItsPost(Gait gait, const Spot& spot) const {
    const Stance& post = m_places.stance(spot.post);
    return spot.at == post.tray.centre ||
           (distance(spot.at, post.tray.centre) <= nearEnoughToAPost * mover(gait).move &&
            spot.inCover == post.inCover && spot.deep == post.deep && spot.level == post.ground.level);
}

std::shared_ptr<const ThreatMap> GroundStudy::threatBetweenPosts(Gait gait, const Tray& tray) const {
    // As at a post, how it is turned is ignored, unless that decides whether it is deep in cover.
    const Tray probe = m_places.probeAt(tray.centre);
    const Space& space = m_rules->space();
    const Tray& used = space.stanceOf(probe).deep == space.stanceOf(tray).deep ? probe : tray;
    const std::array pose{used.centre.x, used.centre.y, used.ahead.x, used.ahead.y, used.frontage, used.depth};
    return m_betweenPosts->threats.get({gait, pose}, [&] { return threatMap(gait, used); });
}

std::shared_ptr<const SingleMoves> GroundStudy::movesBetweenPosts(Gait gait, Point from) const {
    return m_betweenPosts->moves.get({gait, from.x, from.y}, [&] { return singleMoves(gait, from); });
}

Spot spotOf(const GroundStudy& study, const Tray& tray) {
    const Stance stance = study.rules().space().stanceOf(tray);
    return {tray.centre,
            study.places().nearest(tray.centre, stance.ground),
            stance.inCover,
            stance.deep,
            stance.ground.level,
            isSheltered(study.rules(), stance),
            study.rules().table().type(stance.ground.surface).saves,
            stance.ground.minefield};
}

} // namespace sandtable::ai
