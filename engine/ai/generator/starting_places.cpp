#include "ai/generator/starting_places.h"

#include <limits>

namespace sandtable::ai::generator {

namespace {
bool needsPlace(const PlannedUnit& unit) { return unit.rides.empty() && !unit.offTable && !unit.entry; }

/// Keeps some of the force off the table for now.
void holdBack(Force& force, Mission mission, Side side, const Landscape& land, RandomChoices& random) {
    const Point road = side == Side::Red ? land.highway.back() : land.highway.front();
    const auto lastOfLine =
        std::ranges::find_if(force, [](const PlannedUnit& unit) { return unit.role != Role::Line; }) - 1;
    if (mission == Mission::Raid && side == Side::Blue) {
        lastOfLine->entry = {road, 2, true};
        for (PlannedUnit& unit : force) {
            if (unit.role == Role::Fast || unit.role == Role::Rear) {
                unit.entry = {road, 2, true};
            }
        }
    } else if (mission == Mission::Meeting) {
        lastOfLine->entry = {road, 2};
    } else if (side == Side::Blue && mission != Mission::Retreat && lastOfLine - force.begin() >= 2 &&
               random.chance(0.5)) {
        lastOfLine->entry = {road, 3, true};
    }
}

class ArmyPlacer {
public:
    ArmyPlacer(const Landscape& land, const MissionTerms& terms, RandomChoices& random)
        : m_land(land), m_layout(land.sketch), m_terms(terms), m_random(random), m_size(land.sketch.scale.size) {}

    /// Along the side's own edge, spreading outward from a point opposite its objectives.
    bool formUp(Force& force, Side side) {
        double middle = (side == Side::Red ? m_land.highway.back() : m_land.highway.front()).x;
        for (const PlannedObjective& prize : m_terms.prizes) {
            middle += prize.place.at.x;
        }
        middle /= static_cast<double>(m_terms.prizes.size() + 1);
        const double deepest = m_layout.scale.armies().formingDepth * m_size;
        const Box ground = side == Side::Red ? Box{{0, m_layout.depth - deepest}, m_layout.bounds().max}
                                             : Box{{}, {m_layout.width, deepest}};
        int commanders = 0;
        return std::ranges::all_of(force, [&](PlannedUnit& unit) {
            const bool behind = unit.role == Role::Rear || unit.role == Role::Command;
            const double in = behind ? 1.4 * m_size : deepest - 1.5 * m_size;
            Point wanted{middle, side == Side::Red ? m_layout.depth - in : in};
            if (unit.staysWithTroops) {
                wanted.x += (commanders++ == 0 ? -6 : 6) * m_size;
            }
            return place(unit, wanted, ground, false);
        });
    }

    /// In and about the objectives, with the guns and the staff behind them.
    bool garrison(Force& force, Mission mission) {
        const bool open = m_terms.zone.empty();
        const Box ground{{}, {m_layout.width, m_layout.depth * (open ? 0.64 : 0.5)}};
        std::size_t turn = 0;
        return std::ranges::all_of(force, [&](PlannedUnit& unit) {
            const bool fights = unit.role == Role::Line || unit.role == Role::Support;
            const bool shared = needsPlace(unit) && (fights || unit.staysWithTroops);
            const Point objective = m_terms.prizes[shared ? turn++ % m_terms.prizes.size() : 0].place.at;
            const double back = unit.role == Role::Baggage && mission == Mission::Raid ? 3 : 6;
            return place(unit, objective + Point{0, (fights ? 1.5 : -back) * m_size}, ground, fights);
        });
    }

private:
    bool isFree(const Box& box) const {
        // The gap leaves room for a unit's label.
        const Box roomy = box.grown(m_layout.onGrid() ? -0.1 : 1.3);
        return m_layout.bounds().contains(box.min) && m_layout.bounds().contains(box.max) &&
               std::ranges::none_of(m_taken, [&](const Box& other) {
                   return roomy.min.x < other.max.x && other.min.x < roomy.max.x && roomy.min.y < other.max.y &&
                          other.min.y < roomy.max.y;
               });
    }

    bool suits(const PlannedUnit& unit, Point at, bool defending) const {
        const double reach = m_layout.onGrid() ? 0.1 : 1.2 * m_size;
        const bool onFoot = unit.role == Role::Line || unit.manhandled;
        if (m_layout.isNear(at, reach, {"river", "stream", "ford", "marsh", "wire", "hedge", "wall"}) ||
            (!(onFoot && defending) && m_layout.isNear(at, reach, {"woods", "trench"}))) {
            return false;
        }
        // Nobody starts cut off: the objectives are all on the village's bank, or else over the river ahead.
        const Path& river = m_land.water.points;
        const bool mayBeBeyond =
            m_land.water.type != "river" || (!defending && at.y > m_layout.depth * 0.7 && !m_land.bridgeheads.empty());
        for (std::size_t i = 1; !mayBeBeyond && i < river.size(); ++i) {
            if (crossing({at, m_land.village.at}, {river[i - 1], river[i]})) {
                return false;
            }
        }
        return true;
    }

    bool place(PlannedUnit& unit, Point wanted, const Box& ground, bool defending) {
        if (!needsPlace(unit)) {
            return true;
        }
        const Point half = m_layout.scale.armies().halfRoom.at(static_cast<std::size_t>(unit.role));
        const double step = m_layout.onGrid() ? m_layout.cells->across() : 0.5 * m_size;
        const Point origin = m_layout.settled(m_random.around(wanted, defending ? 0.5 : 0));
        const int span = static_cast<int>(m_layout.scale.longSide / 2 / step);
        double least = std::numeric_limits<double>::max();
        for (int row = -span; row <= span; ++row) {
            for (int column = -span; column <= span; ++column) {
                const Point at = origin + Point{column * step, row * step};
                // Straying sideways costs less, so that an army forms a line.
                const double away = norm({at.x - wanted.x, 3 * (at.y - wanted.y)}) / m_size;
                if (away >= least || !ground.contains(at) || !isFree({at - half, at + half})) {
                    continue;
                }
                const bool exposed = defending && !m_layout.isNear(at, 0, {"town", "woods", "trench", "crops"});
                if (const double cost = away + (exposed ? 5 : 0); cost < least && suits(unit, at, defending)) {
                    least = cost;
                    unit.at = at;
                }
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
    std::vector<Box> m_taken;
};
} // namespace

bool placeArmies(PerSide<Force>& forces, Mission mission, const Landscape& land, const MissionTerms& terms,
                 RandomChoices& random) {
    for (const Side side : bothSides) {
        holdBack(forces[side], mission, side, land, random);
    }
    ArmyPlacer placer(land, terms, random);
    return placer.formUp(forces.red, Side::Red) &&
           (mission == Mission::Meeting ? placer.formUp(forces.blue, Side::Blue)
                                        : placer.garrison(forces.blue, mission));
}

} // namespace sandtable::ai::generator
