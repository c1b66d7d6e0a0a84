#include "ai/ground/atlas.h"

#include "rules/macduff/movement.h"
#include "rules/macduff/troops.h"

namespace sandtable::ai {

struct Atlas::Pace {
    struct Arrival {
        int from = 0;
        int eighths = 0;
    };

    Pace(Mover who, std::size_t posts, std::size_t goals)
        : mover(std::move(who)), hops(posts), menaces(posts), ways(goals) {}

    Mover mover;
    std::vector<Lazy<Hops>> hops;
    std::vector<Lazy<Menace>> menaces;
    /// For each post, the moves that end there.
    Lazy<std::vector<std::vector<Arrival>>> arrivals;
    /// The objectives, then the exits, then the districts.
    std::vector<Lazy<Chart>> ways;
};

namespace {

/// How the unit moves when it is fresh, limbered if it must be, and alone on the table.
std::optional<Mover> freeMover(const Rules& rules, UnitId unit, bool onFoot) {
    State alone;
    alone.units.resize(rules.scenario().units.size(), {.place = Place::Absent});
    const UnitType& type = rules.scenario().typeOf(unit);
    alone.units[unit] = {
        .strength = 1,
        .condition = {.limbered = macduff::limbers(type), .onFoot = onFoot && type.unitClass == UnitClass::Cavalry}};
    const Checked<Mover> mover = rules.scenario().rules.procedure == Procedure::MacDuff
                                     ? macduff::marching(rules.situation(alone), unit, Among::All)
                                     : rules.mover(alone, {Verb::Move, unit});
    return mover && mover->move > 0 ? std::optional(*mover) : std::nullopt;
}

bool sameGait(const Mover& a, const Mover& b) {
    return a.goesAs == b.goesAs && a.move == b.move && a.roadMove == b.roadMove &&
           std::ranges::equal(a.footing, b.footing, {}, &Footing::perInch, &Footing::perInch);
}

Chart blankChart(const Posts& posts, Point centre, double radius) {
    const auto [first, end] = posts.numbersNear(centre, radius);
    return {first, std::vector<std::uint8_t>(end - first, Chart::never)};
}

void lower(Chart& chart, int post, int value) {
    if (const auto place = static_cast<std::size_t>(post - chart.first); place < chart.values.size()) {
        chart.values[place] = static_cast<std::uint8_t>(std::min<int>(chart.values[place], value));
    }
}

void lower(Chart& chart, const Chart& other) {
    const int first = std::max(chart.first, other.first);
    const auto count = std::min(chart.first + std::ssize(chart.values), other.first + std::ssize(other.values)) - first;
    if (count > 0) {
        const auto ours = chart.values.begin() + (first - chart.first);
        std::transform(ours, ours + count, other.values.begin() + (first - other.first), ours,
                       [](std::uint8_t a, std::uint8_t b) { return std::min(a, b); });
    }
}

} // namespace

Atlas::Atlas(std::shared_ptr<const Rules> rules)
    : m_rules(std::move(rules)), m_posts(*m_rules), m_neighbours(neighboursOf(m_posts)),
      m_horizon(std::min(m_rules->scenario().rules.numbers.spotting, 56.0) + m_posts.probeAt({}).radius() * 2),
      m_district(std::max(6.0, 2.5 * m_posts.spacing())),
      m_districtsAcross(1 + static_cast<int>(m_rules->scenario().width / m_district)), m_sight(m_posts.count()) {
    const Scenario& scenario = m_rules->scenario();
    const std::size_t goals =
        scenario.objectives.size() + scenario.exits.size() +
        static_cast<std::size_t>(m_districtsAcross) * (1 + static_cast<int>(scenario.height / m_district));
    const auto gaitFor = [&](UnitId unit, bool onFoot) {
        const std::optional<Mover> free =
            scenario.units[unit].offTable ? std::nullopt : freeMover(*m_rules, unit, onFoot);
        if (!free) {
            return noGait;
        }
        const auto known =
            std::ranges::find_if(m_paces, [&](const auto& pace) { return sameGait(pace->mover, *free); });
        const auto gait = static_cast<Gait>(known - m_paces.begin());
        if (known == m_paces.end()) {
            m_paces.push_back(std::make_unique<Pace>(*free, m_posts.count(), goals));
        }
        return gait;
    };
    for (UnitId unit = 0; unit < std::ssize(scenario.units); ++unit) {
        m_gaitsOfUnits.push_back({gaitFor(unit, false), gaitFor(unit, true)});
    }
    m_paces.push_back(std::make_unique<Pace>(Mover{}, m_posts.count(), 0));
}

Atlas::~Atlas() = default;

const Mover& Atlas::mover(Gait gait) const { return (gait == noGait ? m_paces.back() : m_paces[gait])->mover; }

void Atlas::prepare() const {
    for (const std::array<Gait, 2>& gaits : m_gaitsOfUnits) {
        if (gaits[0] != noGait) {
            wayToward(gaits[0], {});
        }
    }
}

Hops Atlas::hops(Gait gait, Point from) const {
    if (gait == noGait) {
        return {};
    }
    Mover who = mover(gait);
    who.tray.centre = from;
    return hopsFrom(m_rules->space(), m_posts, m_neighbours, who);
}

const Hops& Atlas::hops(Gait gait, int post) const {
    return (gait == noGait ? m_paces.back() : m_paces[gait])->hops[post].get([&] {
        return hops(gait, m_posts.at(post));
    });
}

Chart Atlas::sightFrom(const Stance& stance) const {
    Chart chart = blankChart(m_posts, stance.tray.centre, m_horizon);
    m_posts.forEachNear(stance.tray.centre, m_horizon, [&](int post) {
        if (const Sight seen = m_rules->sight(stance, m_posts.stance(post)); seen.visible()) {
            lower(chart, post, quartersOf(seen.range));
        }
    });
    return chart;
}

const Chart& Atlas::sight(int post) const {
    return m_sight[post].get([&] { return sightFrom(m_posts.stance(post)); });
}

Menace Atlas::menaceOf(Gait gait, const Stance& stance, Chart standing, const Hops& moves) const {
    const Mover& who = mover(gait);
    const Point from = stance.tray.centre;
    const double close = m_posts.probeAt({}).depth + 3;
    Menace menace{std::move(standing), blankChart(m_posts, from, who.roadMove + m_horizon),
                  blankChart(m_posts, from, who.roadMove + close), blankChart(m_posts, from, who.move + close)};
    const auto closeFrom = [&](Point end) {
        m_posts.forEachNear(end, close, [&](int post) {
            lower(menace.closed, post, quartersOf(m_posts.range(end, m_posts.at(post))));
        });
    };
    lower(menace.moved, menace.standing);
    closeFrom(from);
    for (const Hop& hop : moves) {
        lower(menace.moved, sight(hop.post));
        closeFrom(m_posts.at(hop.post));
    }
    const Going going(stance.ground);
    m_posts.forEachNear(from, gait == noGait ? 0 : who.move + close, [&](int post) {
        const Point to = m_posts.at(post);
        if (menace.standing.at(post) != Chart::never && (!m_posts.onGrid() || to.x == from.x || to.y == from.y)) {
            if (const Leg leg = walk(m_rules->table(), who, going, {from, to}); leg.end == Leg::End::Arrived) {
                lower(menace.run, post, quartersOf(leg.cost));
            }
        }
    });
    return menace;
}

const Menace& Atlas::menace(Gait gait, int post) const {
    return (gait == noGait ? m_paces.back() : m_paces[gait])->menaces[post].get([&] {
        return menaceOf(gait, m_posts.stance(post), sight(post), hops(gait, post));
    });
}

Menace Atlas::menace(Gait gait, const Tray& tray) const {
    const Stance stance = m_rules->space().stanceOf(tray);
    return menaceOf(gait, stance, sightFrom(stance), hops(gait, tray.centre));
}

template <class Inside> Chart Atlas::wayTo(Gait gait, Point middle, Inside inside) const {
    const auto& arrivals = m_paces[gait]->arrivals.get([&] {
        std::vector<std::vector<Pace::Arrival>> all(m_posts.count());
        for (int post = 0; post < m_posts.count(); ++post) {
            for (const Hop& hop : hops(gait, post)) {
                all[hop.post].push_back(
                    {post, std::clamp(static_cast<int>(std::ceil(hop.share * eighthsInMove)), 1, eighthsInMove)});
            }
        }
        return all;
    });
    // Only the last move can be part of one, so a search by whole moves, taking the values in order, is exact.
    Chart chart{0, std::vector<std::uint8_t>(m_posts.count(), Chart::never)};
    std::vector<int> open;
    const auto admits = [&](int post) {
        return m_rules->table().admits(mover(gait).goesAs, m_posts.stance(post).ground);
    };
    std::ranges::copy_if(std::views::iota(0, m_posts.count()), std::back_inserter(open),
                         [&](int post) { return inside(m_posts.at(post)) && admits(post); });
    const bool enterable = !open.empty();
    if (!enterable) {
        // It can at least get as near as the ground allows.
        open.push_back(std::ranges::min(std::views::iota(0, m_posts.count()), {}, [&](int post) {
            return std::pair(!admits(post), distance(m_posts.at(post), middle));
        }));
    }
    for (const int post : open) {
        chart.values[post] = 0;
    }
    for (bool last = true; !open.empty(); last = false) {
        std::vector<int> next;
        for (const int post : open) {
            for (const Pace::Arrival& arrival : arrivals[post]) {
                if (chart.values[arrival.from] == Chart::never) {
                    next.push_back(arrival.from);
                }
                lower(chart, arrival.from,
                      last ? arrival.eighths : std::min(chart.values[post] + eighthsInMove, Chart::never - 1));
            }
        }
        open = std::move(next);
    }
    return chart;
}

const Chart& Atlas::wayToObjective(Gait gait, int objective) const {
    return m_paces[gait]->ways[objective].get([&] {
        const Objective& goal = m_rules->scenario().objectives[objective];
        return wayTo(gait, goal.at, [&](Point p) { return within(distance(p, goal.at), goal.radius); });
    });
}

const Chart& Atlas::wayToExit(Gait gait, int exit) const {
    return m_paces[gait]->ways[m_rules->scenario().objectives.size() + exit].get([&] {
        const Segment line = m_rules->scenario().exits[exit].stretch.line;
        const double near = m_posts.onGrid() ? m_posts.spacing() / 2 : m_posts.spacing() + 1;
        return wayTo(gait, line.at(0.5), [&](Point p) { return within(distance(p, nearestOn(line, p)), near); });
    });
}

const Chart& Atlas::wayToward(Gait gait, Point place) const {
    const Scenario& scenario = m_rules->scenario();
    place = m_rules->table().bounds().clamp(place);
    const int column = static_cast<int>(place.x / m_district);
    const int row = static_cast<int>(place.y / m_district);
    const Box district =
        Box{{column * m_district, row * m_district}, {(column + 1) * m_district, (row + 1) * m_district}};
    return m_paces[gait]
        ->ways[scenario.objectives.size() + scenario.exits.size() + row * m_districtsAcross + column]
        .get([&] {
            return wayTo(gait, (district.min + district.max) * 0.5, [&](Point p) { return district.contains(p); });
        });
}

} // namespace sandtable::ai
