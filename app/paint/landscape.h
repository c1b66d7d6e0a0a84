#pragma once

#include "scenery/diorama.h"

#include <mutex>

namespace sandtable {

/// A table's terrain in one style. Threads may share it.
class Landscape {
public:
    /// The one that is already in use for this terrain, if there is one. It takes no time.
    static std::shared_ptr<const Landscape> of(std::shared_ptr<const Space> space, const Scenario& scenario,
                                               bool modelled);
    Landscape(std::shared_ptr<const Space> space, const Scenario& scenario, bool modelled);

    const Space& space() const { return *m_space; }
    bool modelled() const { return m_modelled; }
    /// It is built when first asked for, which is too slow for the window's thread.
    const models::Diorama& diorama() const;
    /// In the plain style, only its works.
    models::Wear wearOf(const Situation& now, const Scars& scars) const;

private:
    bool suits(const Space& space, const Scenario& scenario, bool modelled) const;

    std::shared_ptr<const Space> m_space;
    Climate m_climate;
    std::vector<UnitType> m_unitTypes;
    bool m_modelled;
    mutable std::once_flag m_building;
    mutable std::optional<models::Diorama> m_diorama;
};

} // namespace sandtable
