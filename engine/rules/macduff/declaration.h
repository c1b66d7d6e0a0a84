#pragma once

#include "rules/procedure.h"

namespace sandtable::macduff {

ProcedureDeclaration declaration();
/// Adds what the printed pack says. It is in summary.cpp.
void declareSettings(ProcedureDeclaration& procedure);
void declarePack(ProcedureDeclaration& procedure);

} // namespace sandtable::macduff
