#pragma once

#include "game/survey.h"

#include <functional>
#include <map>

namespace sandtable {

/// T11: where one side would see an enemy's foot tray. Copies share what has been worked out, and threads may keep
/// them.
class SeenGround {
public:
    /// Whether it was last worked out for the side's trays as they are in this state.
    bool suits(const Rules& rules, const State& state, Side side) const;
    /// Looks again from each of the side's trays that has changed, and gives how many did. If it stops being `wanted`,
    /// it gives up and stays as it was.
    int follow(const Rules& rules, const State& state, Side side, const std::function<bool()>& wanted = {});
    /// Of the whole table: 1 where `surveySight` would have it for any of those trays.
    Survey survey() const;

private:
    /// A tray's place, facing and size.
    using Viewpoint = std::array<double, 5>;

    static std::map<Viewpoint, Tray> viewpointsOf(const Situation& now, Side side);
    /// The space's serial, the spotting distance and the smoke.
    using Visibility = std::tuple<std::uint64_t, double, std::vector<Smoke>>;
    static Visibility visibilityOf(const Rules& rules, const State& state);

    std::optional<Visibility> m_visibility;
    /// It has no values.
    Survey m_lattice;
    /// The squares of the lattice that are seen from each.
    std::map<Viewpoint, std::shared_ptr<const std::vector<int>>> m_outlooks;
};

} // namespace sandtable
