#pragma once

#include "design/form.h"
#include "io/unit_models.h"

/// What the forms offer for how things look, by the names that a wargamer knows.
namespace sandtable::design {

Choices climateChoices();
Choices colourChoices();
/// By period.
Choices uniformChoices();
Choices sceneChoices(const TerrainType& type);
Choices modelChoices(std::initializer_list<UnitModel::Kind> kinds);

} // namespace sandtable::design
