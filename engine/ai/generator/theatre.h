#pragma once

#include "ai/generator/setting.h"
#include "core/ids.h"

namespace sandtable::ai::generator {

using Words = std::vector<std::string_view>;

/// What one army calls its units.
struct Nation {
    /// As it reads in "the British force".
    std::string_view name;
    /// Patterns for a company and a platoon, in which {0} is a number and {1} a letter.
    std::string_view company;
    std::string_view platoon;
    /// By unit type. Any other type has a plain English name.
    std::vector<std::pair<std::string_view, std::string_view>> units;
};

/// A time and a country.
struct Theatre {
    std::string_view where;
    PerSide<Nation> nations;
    /// A village's name is a stem and an ending.
    Words stems;
    Words endings;
    Words farms;
    Words hills;
    Words woods;
    Words rivers;
    /// What bounds a field, and the waste ground that is commonest.
    std::string_view boundary;
    std::string_view waste;
    /// The share of the wild ground that is wooded.
    double wooded = 0;
};

Theatre pickTheatre(Level level, Luck& luck);
/// Takes a name out of the list, so that no two places share one. Empty when they run out.
std::string drawName(Words& names, Luck& luck);
std::string villageName(Theatre& theatre, Luck& luck);

} // namespace sandtable::ai::generator
