#pragma once

#include "io/problem.h"

#include <filesystem>

namespace sandtable {

Read<std::string> readFile(const std::filesystem::path& path);
/// Writes beside the file and then renames, so that a failed write, a crash or a power cut leaves the old file whole.
/// A link stays, and what it leads to is written, whether or not that is there yet.
Read<void> writeFile(const std::filesystem::path& path, std::string_view bytes);
/// Gives the problem that `writeFile` would meet, short of a full disk, and changes nothing.
Read<void> checkWritable(const std::filesystem::path& path);
/// Whether writing to `output` would replace `file`, under any spelling or link. A device or a pipe is never replaced.
bool wouldReplace(const std::filesystem::path& output, const std::filesystem::path& file);

} // namespace sandtable
