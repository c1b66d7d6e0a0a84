#pragma once

#include "rules/procedure.h"

namespace sandtable {

/// Adds part E's steps, and what it asks of unit, weapon and terrain types.
void declarePlot(ProcedureDeclaration& procedure);

} // namespace sandtable
