#include "ai/generator/starting_places.h"

#include "core/shapes.h"

#include <limits>

namespace sandtable::ai::generator {

namespace {
bool needsPlace(const PlannedUnit& unit) { return unit.rides.empty() && !unit.offTable && !unit.entry; }

/// Its infantry that has nothing else to do, the last first.
std::vector<PlannedUnit*> spareInfantry(Force& force) {
    std::vector<PlannedUnit*> spare;
    for (PlannedUnit& unit : force) {
        if (unit.type == force.front().type && unit.role == Role::Line && unit.errand == Errand::None) {
            spare.insert(spare.begin(), &unit);
        }
    }
    return spare;
}

/// Keeps some of the force off the table for now, or in bed.
void holdBack(Force& force, Mission mission, Side side, const Landscape& land, RandomChoices& random) {
    const Point road = side == Side::Red ? land.highway.back() : land.highway.front();
    const std::vector<PlannedUnit*> spare = spareInfantry(force);
    const auto keep = [&](std::size_t count, Errand errand, std::optional<Reinforcement> entry) {
        for (std::size_t i = 0; i < count; ++i) {
            spare[i]->errand = errand;
            spare[i]->entry = entry;
        }
    };
    const std::size_t aFew = (spare.size() + 2) / 4;
    if (isEncounter(mission)) {
        keep(aFew, Errand::None, Reinforcement{road, 2});
    } else if (side == Side::Red || mission == Mission::Retreat) {
        return;
    } else if (mission == Mission::Raid) {
        keep(aFew, Errand::SentFor, Reinforcement{{land.sketch.width, 0.55 * land.sketch.depth}, 1});
    } else if (mission == Mission::Relief) {
        keep((spare.size() + 1) / 3, Errand::SentFor, Reinforcement{road, 1});
        for (PlannedUnit& unit : force) {
            if (unit.role == Role::Fast) {
                unit.errand = Errand::SentFor;
                unit.entry = {road, 1};
            }
        }
    } else if (mission == Mission::NightRaid) {
        for (PlannedUnit& unit : force) {
            unit.errand = unit.errand == Errand::None ? Errand::Sleeper : unit.errand;
        }
        keep(std::max<std::size_t>(1, aFew), Errand::Sentry, std::nullopt);
    } else if (spare.size() > 2 && random.chance(0.5)) {
        keep(aFew, Errand::None, Reinforcement{road, 3, true});
    }
}

class ArmyPlacer {
public:
    ArmyPlacer(const Landscape& land, const MissionTerms& terms, RandomChoices& random)
        : m_land(land), m_layout(land.sketch), m_terms(terms), m_random(random), m_size(land.sketch.scale.size) {
        const double step = m_layout.onGrid() ? m_layout.cells->across() : 0.75 * m_size;
        const int columns = static_cast<int>(0.8 * m_layout.width / step);
        const int rows = static_cast<int>(0.4 * m_layout.depth / step);
        for (int row = -rows; row <= rows; ++row) {
            for (int column = -columns; column <= columns; ++column) {
                m_shifts.push_back({column * step, row * step});
            }
        }
        std::ranges::stable_sort(m_shifts, {}, [&](Point shift) { return costOf(shift); });
    }

    /// Along the side's own edge, spreading outward from a point opposite what it is after.
    bool formUp(Force& force, Side side) {
        const Point road = side == Side::Red ? m_land.highway.back() : m_land.highway.front();
        const double middle = (2 * road.x + m_terms.posts.front().x) / 3;
        const double deepest = m_layout.scale.armies().formingDepth * m_size;
        const double most = std::max(deepest, (m_crowded ? 0.36 : 0.27) * m_layout.depth);
        const Ring ground = ringOf(side == Side::Red ? Box{{0, m_layout.depth - most}, m_layout.bounds().max}
                                                     : Box{{}, {m_layout.width, most}});
        int commanders = 0;
        const auto post = [&](PlannedUnit& unit) {
            const bool behind = unit.role == Role::Rear || unit.role == Role::Command;
            const double in = behind ? 1.4 * m_size : deepest - 1.5 * m_size;
            Point wanted{unit.errand == Errand::Convoy ? road.x : middle, side == Side::Red ? m_layout.depth - in : in};
            if (unit.staysWithTroops) {
                wanted.x += (commanders++ % 2 == 0 ? -6 : 6) * m_size;
            }
            return place(unit, wanted, ground, false);
        };
        // The convoy has first call on the road.
        return std::ranges::all_of(force,
                                   [&](PlannedUnit& unit) { return unit.errand != Errand::Convoy || post(unit); }) &&
               std::ranges::all_of(force, [&](PlannedUnit& unit) { return unit.at || post(unit); });
    }

    /// In and about its posts, with the guns and the staff behind them.
    bool garrison(Force& force) {
        const Ring ground = m_terms.zone.empty() ? ringOf({{}, {m_layout.width, m_layout.depth * 0.64}}) : m_terms.zone;
        std::size_t turn = 0;
        return std::ranges::all_of(force, [&](PlannedUnit& unit) {
            if (unit.errand == Errand::Target || unit.errand == Errand::Sentry) {
                const double forward = unit.errand == Errand::Sentry ? 7 : -1;
                return place(unit, m_land.farm.at + Point{0, forward * m_size}, ground, unit.errand == Errand::Sentry);
            }
            const bool inLine = unit.role == Role::Line || unit.role == Role::Support;
            const bool shared = needsPlace(unit) && (inLine || unit.staysWithTroops);
            const Point post = m_terms.posts[shared ? turn++ % m_terms.posts.size() : 0];
            return place(unit, post + Point{0, (inLine ? 1.5 : -6) * m_size}, ground, inLine);
        });
    }

    /// A crowded army forms up deeper, and leaves no room for its labels.
    void startAgain(bool crowded) {
        m_crowded = crowded;
        m_taken.clear();
    }

private:
    /// Straying sideways costs less, so that an army forms a line.
    double costOf(Point shift) const { return norm({shift.x, 3 * shift.y}) / m_size; }

    bool isFree(const Box& box) const {
        const Box roomy = box.grown(m_layout.onGrid() ? -0.1 : (m_crowded ? 0.1 : 1.3));
        return m_layout.bounds().contains(box.min) && m_layout.bounds().contains(box.max) &&
               std::ranges::none_of(m_taken, [&](const Box& other) {
                   return roomy.min.x < other.max.x && other.min.x < roomy.max.x && roomy.min.y < other.max.y &&
                          other.min.y < roomy.max.y;
               });
    }

    /// What the ground counts against a place; nothing if the unit may not start there.
    std::optional<double> drawbackOf(const PlannedUnit& unit, Point at, bool defending) const {
        const double reach = m_layout.onGrid() ? 0.1 : m_size;
        const bool onFoot = unit.role == Role::Line || unit.manhandled;
        if (m_layout.isNear(at, reach, {"river", "water", "stream", "ford", "wire", "hedge", "wall", "minefield"})) {
            return std::nullopt;
        }
        const bool badGoing = m_layout.isNear(at, reach, {"woods", "trench", "building", "bunker", "marsh"});
        const bool onWheels =
            (unit.role == Role::Fast || unit.role == Role::Baggage) && !m_layout.scale.armies().goesAnywhere;
        if (badGoing && !onFoot && (onWheels || !m_crowded || m_layout.isNear(at, reach, {"building", "bunker"}))) {
            return m_layout.isNear(at, -0.1, {"road"}) ? std::optional(3.0) : std::nullopt;
        }
        if (!defending) {
            return badGoing ? 6 : 0;
        }
        if (m_layout.isNear(at, 0, {"bunker"})) {
            return 0;
        }
        return m_layout.isNear(at, 0, {"town", "woods", "trench", "crops", "building"}) ? 3 : 8;
    }

    bool place(PlannedUnit& unit, Point wanted, const Ring& ground, bool defending) {
        if (!needsPlace(unit)) {
            return true;
        }
        const Point half = m_layout.scale.armies().halfRoom.at(static_cast<std::size_t>(unit.role));
        const Point origin = m_layout.settled(m_random.around(wanted, defending ? 0.5 : 0));
        double least = std::numeric_limits<double>::max();
        for (const Point shift : m_shifts) {
            const Point at = origin + shift;
            if (costOf(shift) >= least) {
                break;
            }
            if (!isFree({at - half, at + half}) || !encloses(ground, at)) {
                continue;
            }
            if (const auto drawback = drawbackOf(unit, at, defending); drawback && costOf(shift) + *drawback < least) {
                least = costOf(shift) + *drawback;
                unit.at = at;
            }
        }
        if (unit.at) {
            m_taken.push_back({*unit.at - half, *unit.at + half});
        }
        return unit.at.has_value();
    }

    const Landscape& m_land;
    const TerrainLayout& m_layout;
    const MissionTerms& m_terms;
    RandomChoices& m_random;
    double m_size;
    bool m_crowded = false;
    /// From where a unit is wanted to where it might go, the cheapest first.
    Path m_shifts;
    std::vector<Box> m_taken;
};
} // namespace

bool placeArmies(PerSide<Force>& forces, Mission mission, const Landscape& land, const MissionTerms& terms,
                 RandomChoices& random) {
    for (const Side side : bothSides) {
        holdBack(forces[side], mission, side, land, random);
    }
    if (mission == Mission::Relief && std::ranges::count(forces.blue, Errand::SentFor, &PlannedUnit::errand) == 0) {
        return false;
    }
    ArmyPlacer placer(land, terms, random);
    for (const bool crowded : {false, true}) {
        PerSide<Force> placed = forces;
        placer.startAgain(crowded);
        if (placer.formUp(placed.red, Side::Red) &&
            (isEncounter(mission) ? placer.formUp(placed.blue, Side::Blue) : placer.garrison(placed.blue))) {
            forces = placed;
            return true;
        }
    }
    return false;
}

} // namespace sandtable::ai::generator
