#pragma once

#include "model/scenario.h"

#include <QString>

namespace sandtable {

/// For a sentence: "A Coy and B Coy", or of many, "A Coy, B Coy, C Coy, D Coy and 5 more".
QString namesOfUnits(const Scenario& scenario, const std::vector<UnitId>& units);

} // namespace sandtable
