#pragma once

#include "rules/procedure.h"

namespace sandtable::morschauser {

ProcedureDeclaration declaration();
/// It is in options.cpp.
std::vector<OptionDeclaration> declaredOptions();
/// Adds what the printed pack says. It is in summary.cpp.
void declarePack(ProcedureDeclaration& procedure);

} // namespace sandtable::morschauser
