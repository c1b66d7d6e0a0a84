#include "ai/generator/posting.h"

#include <limits>

namespace sandtable::ai::generator {

namespace {
bool needsPlace(const Recruit& recruit) { return recruit.rides.empty() && !recruit.offTable && !recruit.entry; }

/// Keeps some of the force off the table for now.
void holdBack(Force& force, Mission mission, Side side, const Landscape& land, Luck& luck) {
    const Point road = side == Side::Red ? land.highway.back() : land.highway.front();
    const auto lastOfLine =
        std::ranges::find_if(force, [](const Recruit& unit) { return unit.role != Role::Line; }) - 1;
    if (mission == Mission::Raid && side == Side::Blue) {
        lastOfLine->entry = {road, 2, true};
        for (Recruit& recruit : force) {
            if (recruit.role == Role::Fast || recruit.role == Role::Rear) {
                recruit.entry = {road, 2, true};
            }
        }
    } else if (mission == Mission::Meeting) {
        lastOfLine->entry = {road, 2};
    } else if (side == Side::Blue && mission != Mission::Retreat && lastOfLine - force.begin() >= 2 &&
               luck.chance(0.5)) {
        lastOfLine->entry = {road, 3, true};
    }
}

class Quartermaster {
public:
    Quartermaster(const Landscape& land, const Orders& orders, Luck& luck)
        : m_land(land), m_sketch(land.sketch), m_orders(orders), m_luck(luck), m_size(land.sketch.scale.size) {}

    /// Along the side's own edge, spreading outward from a point opposite its objectives.
    bool formUp(Force& force, Side side) {
        double middle = (side == Side::Red ? m_land.highway.back() : m_land.highway.front()).x;
        for (const Prize& prize : m_orders.prizes) {
            middle += prize.place.at.x;
        }
        middle /= static_cast<double>(m_orders.prizes.size() + 1);
        const bool brigade = m_sketch.scale.level == Level::Brigade;
        const double deepest = (brigade ? 6 : 5) * m_size;
        const Box ground = side == Side::Red ? Box{{0, m_sketch.depth - deepest}, m_sketch.bounds().max}
                                             : Box{{}, {m_sketch.width, deepest}};
        int colonels = 0;
        return std::ranges::all_of(force, [&](Recruit& recruit) {
            const bool behind = recruit.role == Role::Rear || recruit.role == Role::Command;
            const double in = behind ? 1.4 * m_size : deepest - 1.5 * m_size;
            Point wanted{middle, side == Side::Red ? m_sketch.depth - in : in};
            if (recruit.type == "colonel") {
                wanted.x += (colonels++ == 0 ? -6 : 6) * m_size;
            }
            return post(recruit, wanted, ground, false);
        });
    }

    /// In and about the objectives, with the guns and the staff behind them.
    bool garrison(Force& force, Mission mission) {
        const bool open = m_orders.zone.empty();
        const Box ground{{}, {m_sketch.width, m_sketch.depth * (open ? 0.64 : 0.5)}};
        std::size_t turn = 0;
        return std::ranges::all_of(force, [&](Recruit& recruit) {
            const bool fights = recruit.role == Role::Line || recruit.role == Role::Support;
            const bool shared = needsPlace(recruit) && (fights || recruit.type == "colonel");
            const Point place = m_orders.prizes[shared ? turn++ % m_orders.prizes.size() : 0].place.at;
            const double back = recruit.role == Role::Baggage && mission == Mission::Raid ? 3 : 6;
            return post(recruit, place + Point{0, (fights ? 1.5 : -back) * m_size}, ground, fights);
        });
    }

private:
    /// Half of the ground that it takes up: no less than its tray, in any of the rule tables.
    Point halfSize(const Recruit& recruit) const {
        switch (m_sketch.scale.level) {
        case Level::Company:
            return {1, 1};
        case Level::Platoon:
            return {1.5, 1.5};
        case Level::Brigade:
            break;
        }
        if (recruit.type == "infantry" || recruit.type == "cavalry") {
            return {3, 1};
        }
        return {1.5, recruit.role == Role::Baggage ? 2 : 1.5};
    }

    bool isFree(const Box& box) const {
        // The gap leaves room for a unit's label.
        const Box roomy = box.grown(m_sketch.onGrid() ? -0.1 : 1.3);
        return m_sketch.bounds().contains(box.min) && m_sketch.bounds().contains(box.max) &&
               std::ranges::none_of(m_taken, [&](const Box& other) {
                   return roomy.min.x < other.max.x && other.min.x < roomy.max.x && roomy.min.y < other.max.y &&
                          other.min.y < roomy.max.y;
               });
    }

    bool suits(const Recruit& recruit, Point at, bool defending) const {
        const double reach = m_sketch.onGrid() ? 0.1 : 1.2 * m_size;
        const bool onFoot = recruit.role == Role::Line || recruit.type == "mg";
        if (m_sketch.isNear(at, reach, {"river", "stream", "ford", "marsh", "wire", "hedge", "wall"}) ||
            (!(onFoot && defending) && m_sketch.isNear(at, reach, {"woods", "trench"}))) {
            return false;
        }
        // Nobody starts cut off: the objectives are all on the village's bank, or else over the river ahead.
        const Path& river = m_land.water.points;
        const bool mayBeBeyond =
            m_land.water.type != "river" || (!defending && at.y > m_sketch.depth * 0.7 && !m_land.bridgeheads.empty());
        for (std::size_t i = 1; !mayBeBeyond && i < river.size(); ++i) {
            if (crossing({at, m_land.village.at}, {river[i - 1], river[i]})) {
                return false;
            }
        }
        return true;
    }

    bool post(Recruit& recruit, Point wanted, const Box& ground, bool defending) {
        if (!needsPlace(recruit)) {
            return true;
        }
        const Point half = halfSize(recruit);
        const double step = m_sketch.onGrid() ? m_sketch.scale.square : 0.5 * m_size;
        const Point origin = m_sketch.settled(m_luck.around(wanted, defending ? 0.5 : 0));
        const int span = static_cast<int>(m_sketch.scale.longSide / 2 / step);
        double least = std::numeric_limits<double>::max();
        for (int row = -span; row <= span; ++row) {
            for (int column = -span; column <= span; ++column) {
                const Point at = origin + Point{column * step, row * step};
                // Straying sideways costs less, so that an army forms a line.
                const double away = norm({at.x - wanted.x, 3 * (at.y - wanted.y)}) / m_size;
                if (away >= least || !ground.contains(at) || !isFree({at - half, at + half})) {
                    continue;
                }
                const bool exposed = defending && !m_sketch.isNear(at, 0, {"town", "woods", "trench", "crops"});
                if (const double cost = away + (exposed ? 5 : 0); cost < least && suits(recruit, at, defending)) {
                    least = cost;
                    recruit.at = at;
                }
            }
        }
        if (recruit.at) {
            m_taken.push_back({*recruit.at - half, *recruit.at + half});
        }
        return recruit.at.has_value();
    }

    const Landscape& m_land;
    const Sketch& m_sketch;
    const Orders& m_orders;
    Luck& m_luck;
    double m_size;
    std::vector<Box> m_taken;
};
} // namespace

bool postArmies(PerSide<Force>& forces, Mission mission, const Landscape& land, const Orders& orders, Luck& luck) {
    for (const Side side : bothSides) {
        holdBack(forces[side], mission, side, land, luck);
    }
    Quartermaster quartermaster(land, orders, luck);
    return quartermaster.formUp(forces.red, Side::Red) &&
           (mission == Mission::Meeting ? quartermaster.formUp(forces.blue, Side::Blue)
                                        : quartermaster.garrison(forces.blue, mission));
}

} // namespace sandtable::ai::generator
