#pragma once

#include <filesystem>
#include <optional>
#include <string>

/// What a list of saved games shows, read from the two ends of a file, so that a long game costs no more than a short
/// one. Each gives nothing unless the file is laid out as `savedText` lays it out, and neither proves that it opens.
namespace sandtable {

struct SavedProgress {
    int turn = 0;
    bool finished = false;
};

struct SavedBattle {
    std::string title;
    int turns = 0;
    /// With an uncertain end.
    std::optional<int> latestTurn;
};

std::optional<SavedProgress> glanceAtProgress(const std::filesystem::path& save);
std::optional<SavedBattle> glanceAtBattle(const std::filesystem::path& save);

} // namespace sandtable
