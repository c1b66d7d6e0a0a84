#include "paint/landscape.h"

#include "paint/terrain_painter.h"

namespace sandtable {

std::shared_ptr<const Landscape> Landscape::of(std::shared_ptr<const Space> space, const Scenario& scenario,
                                               bool modelled) {
    static std::mutex guard;
    static std::vector<std::weak_ptr<const Landscape>> inUse;
    const std::lock_guard lock(guard);
    std::erase_if(inUse, [](const auto& landscape) { return landscape.expired(); });
    for (const auto& each : inUse) {
        if (auto landscape = each.lock(); landscape && landscape->suits(*space, scenario, modelled)) {
            return landscape;
        }
    }
    auto landscape = std::make_shared<const Landscape>(std::move(space), scenario, modelled);
    inUse.emplace_back(landscape);
    return landscape;
}

Landscape::Landscape(std::shared_ptr<const Space> space, const Scenario& scenario, bool modelled)
    : m_space(std::move(space)), m_climate(scenario.climate), m_unitTypes(scenario.rules.unitTypes),
      m_modelled(modelled) {}

bool Landscape::suits(const Space& space, const Scenario& scenario, bool modelled) const {
    const auto wreck = [](const UnitType& type) {
        return std::tie(type.id, type.art, type.figure, type.piece, type.unitClass, type.frontage, type.depth);
    };
    return &space == m_space.get() && scenario.climate == m_climate && modelled == m_modelled &&
           std::ranges::equal(scenario.rules.unitTypes, m_unitTypes, {}, wreck, wreck);
}

const models::Diorama& Landscape::diorama() const {
    std::call_once(m_building,
                   [this] { m_diorama.emplace(m_space, m_climate, m_unitTypes, rimWidth(m_space->table())); });
    return *m_diorama;
}

models::Wear Landscape::wearOf(const Situation& now, const Scars& scars) const {
    return m_modelled ? diorama().wearOf(now, scars) : models::Wear{.works = models::worksOf(now)};
}

} // namespace sandtable
