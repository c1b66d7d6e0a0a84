#pragma once

#include "io/json_text.h"

#include <string_view>
#include <vector>

/// The rule tables that the program comes with, as JSON.
namespace sandtable {

struct ProcedureDeclaration;

std::vector<std::string_view> ruleSetIds();
/// The whole table of a rule set that `ruleSetIds` lists, with those that it is based on and its procedure's options
/// merged in.
Json builtInTable(std::string_view id);
/// Whether it is the first of its family, and no variant of another.
bool isPlainRuleSet(std::string_view id);
/// The procedure that a built-in table names.
const ProcedureDeclaration& declarationFor(const Json& table);
/// The procedure's options, with whatever the table says of them. A table in an old save lacks those added since.
Json optionsOf(const ProcedureDeclaration& procedure, const Json& table);

} // namespace sandtable
