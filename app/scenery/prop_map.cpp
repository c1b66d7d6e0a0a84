#include "scenery/prop_map.h"

namespace sandtable::models {

namespace {
/// Where the feet are of all that could show in a box: tall things lean into it from the south, and shade it from the
/// north and west.
Box feetShowingIn(const Box& box, float reach, float height) {
    const Box near = box.grown(reach + Canvas::shadingReach);
    return {near.min + pointOf(toSun * (height / toSun.z)), near.max + Point{0, Framing().lean * height}};
}
} // namespace

PropMap::PropMap(const Lands& lands) : m_lands(lands) {
    const Point bins = lands.table().bounds().max * (1 / binSide);
    m_bins = {static_cast<int>(bins.x) + 1, static_cast<int>(bins.y) + 1};
    for (const Parcel& parcel : lands.parcels()) {
        if (parcel.land == Land::Woods) {
            plantWood(*this, parcel);
        } else if (parcel.land == Land::Town) {
            planTown(*this, parcel);
        }
    }
    if (lands.climate() == Climate::Desert) {
        plantOases(*this);
    }
    placeSingleBuildings(*this);
    layLines(*this);
}

void PropMap::add(const Prop& prop) {
    const auto [x, y] = binOf(pointOf(prop.at));
    m_bins.at(x, y).push_back(static_cast<int>(m_props.size()));
    m_props.push_back(prop);
    m_longestReach = std::max(m_longestReach, prop.reach());
    m_tallest = std::max(m_tallest, prop.height());
}

bool PropMap::showsIn(int prop, const Box& box) const {
    return feetShowingIn(box, m_props[prop].reach(), m_props[prop].height()).contains(pointOf(m_props[prop].at));
}

std::vector<int> PropMap::showingIn(const Box& box) const {
    std::vector<int> found;
    anyIn(feetShowingIn(box, m_longestReach, m_tallest), [&](int prop) {
        if (showsIn(prop, box)) {
            found.push_back(prop);
        }
        return false;
    });
    std::ranges::sort(found);
    return found;
}

Tray footprintOf(const Prop& prop, float margin) {
    return {pointOf(prop.at),
            {std::sin(prop.facing), -std::cos(prop.facing)},
            prop.width + 2 * margin,
            prop.depth + 2 * margin};
}

void scatter(const Box& box, float gap, int salt, const std::function<void(Vec, Whim&)>& visit) {
    const Vec least = vecOf(box.min) * (1 / gap);
    const Vec most = vecOf(box.max) * (1 / gap);
    for (int y = floored(least.y); y <= floored(most.y); ++y) {
        for (int x = floored(least.x); x <= floored(most.x); ++x) {
            Whim whim(hashOf(x, y, salt));
            visit(Vec{static_cast<float>(x) + whim(), static_cast<float>(y) + whim()} * gap, whim);
        }
    }
}

Box boundsOnTable(const Parcel& parcel, const Table& table) {
    const Box near = table.bounds().grown(0.5);
    return {near.clamp(parcel.bounds.min), near.clamp(parcel.bounds.max)};
}

} // namespace sandtable::models
