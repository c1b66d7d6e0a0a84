#pragma once

#include "scenery/lands.h"
#include "scenery/props/prop.h"

namespace sandtable::models {

/// Every prop on a table. Where each goes depends only on the terrain near it, so drawing on one part of a table leaves
/// the rest as it was.
class PropMap {
public:
    explicit PropMap(const Lands& lands);

    const Lands& lands() const { return m_lands; }
    const std::vector<Prop>& props() const { return m_props; }
    void add(const Prop& prop);

    /// Whether `test(prop's number)` passes for one whose foot is in the box. It may be asked about others nearby.
    template <class Test> bool anyIn(const Box& box, Test test) const {
        const auto [left, top] = binOf(box.min);
        const auto [right, bottom] = binOf(box.max);
        for (int y = top; y <= bottom; ++y) {
            for (int x = left; x <= right; ++x) {
                if (std::ranges::any_of(m_bins.at(x, y), test)) {
                    return true;
                }
            }
        }
        return false;
    }
    /// In rising order, those that might be seen in the box or shade it.
    std::vector<int> showingIn(const Box& box) const;
    bool showsIn(int prop, const Box& box) const;
    /// The greatest `reach` of any.
    float longestReach() const { return m_longestReach; }

private:
    static constexpr double binSide = 2;

    std::pair<int, int> binOf(Point at) const {
        return {static_cast<int>(std::clamp(at.x / binSide, 0.0, m_bins.width - 1.0)),
                static_cast<int>(std::clamp(at.y / binSide, 0.0, m_bins.height - 1.0))};
    }

    const Lands& m_lands;
    std::vector<Prop> m_props;
    Raster<std::vector<int>> m_bins;
    float m_longestReach = 0;
    float m_tallest = 0;
};

/// The ground that a prop stands on, with a margin.
Tray footprintOf(const Prop& prop, float margin = 0);

/// Calls `visit(place, whim)` once in each square of a lattice fixed to the table, somewhere in the square.
void scatter(const Box& box, float gap, int salt, const std::function<void(Vec, Whim&)>& visit);
/// The part of a parcel's bounds that is on the table, or just off it.
Box boundsOnTable(const Parcel& parcel, const Table& table);

void plantWood(PropMap& map, const Parcel& parcel);
/// Single palms by the water.
void plantOases(PropMap& map);
/// The kind of tree that stands alone in the climate's towns.
Prop::Kind gardenTree(Climate climate, Whim& whim);
void planTown(PropMap& map, const Parcel& parcel);
/// E4: buildings and bunkers.
void placeSingleBuildings(PropMap& map);
/// Walls, hedges, wire, sandbags, railways and bridges.
void layLines(PropMap& map);

} // namespace sandtable::models
