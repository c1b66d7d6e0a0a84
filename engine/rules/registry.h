#pragma once

#include "rules/procedure.h"

#include <deque>

namespace sandtable {

/// Every procedure, each with what all of them share added. A `Procedure` is a place in this list.
const std::deque<ProcedureDeclaration>& procedures();
const ProcedureDeclaration& declarationOf(const RuleTable& rules);

/// For a program that brings a procedure of its own. Call it before anything is read. Throws `std::invalid_argument` if
/// the id is taken.
Procedure addProcedure(ProcedureDeclaration declaration);

} // namespace sandtable
