#pragma once

#include "rules/parameter.h"

namespace sandtable {
struct ProcedureDeclaration;
}

namespace sandtable::workshop {

/// What is known of one entry of the designer's house-rule forms, such as "/unitTypes/rifle/move", whether the
/// procedure declares it or every procedure has it. Nothing for a name or a look, which is no rule.
std::optional<Parameter> figureAt(const ProcedureDeclaration& procedure, const std::string& key);

} // namespace sandtable::workshop
