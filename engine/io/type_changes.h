#pragma once

#include "io/field.h"

namespace sandtable {

/// How the sections of a rule table differ.
struct TypeSection {
    /// A new type that has neither this key nor `like` is more likely a standard type misspelt.
    std::string_view needs;
    bool hasOrigins = false;
};

std::vector<std::string_view> keysIn(const Json& object);

/// Lays the scenario's changes over the section's types. `like` starts a type as a copy of another as the scenario has
/// it, or unless `inAnyOrder`, as the keys before it have left it.
void changeTypes(Json& types, const Field& changes, const TypeSection& section, bool inAnyOrder);

} // namespace sandtable
