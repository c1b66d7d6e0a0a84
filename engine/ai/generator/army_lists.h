#pragma once

#include "ai/generator/mission.h"
#include "ai/generator/planned_unit.h"
#include "ai/generator/random_choices.h"
#include "core/ids.h"

/// What an army has besides its infantry, the most wanted first. `armour` is whether the battle is to have tanks.
namespace sandtable::ai::generator {

Force supportForCompanies(Mission mission, Side side, bool armour, RandomChoices& random);
Force supportForPlatoons(Mission mission, Side side, bool armour, RandomChoices& random);
Force supportForBrigade(Mission mission, Side side, bool armour, RandomChoices& random);

/// Adds commanders to a finished army, and may make one company better and one worse.
void addBrigadeCommand(Force& force, RandomChoices& random);

} // namespace sandtable::ai::generator
