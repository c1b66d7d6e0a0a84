#pragma once

#include "table/terrain.h"

#include <map>
#include <string>

/// What OpenStreetMap's tags mean on a wargames table.
namespace sandtable::maps {

using Tags = std::map<std::string, std::string, std::less<>>;

/// In lower case, except for a name, and with no stray spaces. The first of two with one key stays.
void addTag(Tags& tags, std::string_view key, std::string_view value);
/// Empty if there is no such tag.
std::string_view valueOf(const Tags& tags, std::string_view key);

/// A kind of thing, in the words that count it.
struct Noun {
    std::string_view one;
    std::string_view many;

    friend auto operator<=>(const Noun&, const Noun&) = default;
};

/// Minor roads, which are kept only where they open up new ground.
inline constexpr int laneRank = 3;

struct Meaning {
    /// A terrain type's id. Empty for what is left out.
    std::string_view type;
    /// What to call it, if it is left out.
    Noun noun;
    bool isLine = false;
    bool isBuilding = false;
    int rank = 0;
};

Meaning meaningOf(const Tags& tags);
/// What an area of this terrain type looks like, if its tags say.
Scene sceneOf(const Tags& tags, std::string_view type);

} // namespace sandtable::maps
