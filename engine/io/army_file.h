#pragma once

#include "io/json_text.h"

#include <array>
#include <filesystem>

/// One side's units, with the types that they need, in a file of their own. They have no places.
namespace sandtable {

inline constexpr std::string_view armyFormat = "sandtable-army";
inline constexpr int armyVersion = 1;
/// What a scenario's unit has, and an army's has not.
inline constexpr auto placingKeys = std::to_array<const char*>({"side", "at", "facing", "deployIn", "arrives"});

/// Gives it in the usual spelling.
Read<Json> readArmy(const Json& json);
Read<Json> openArmy(const std::filesystem::path& path);
/// Refuses one that would not open again.
Read<void> writeArmy(const std::filesystem::path& path, const Json& json);

} // namespace sandtable
