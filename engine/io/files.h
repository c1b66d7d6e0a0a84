#pragma once

#include "io/problem.h"

#include <filesystem>

namespace sandtable {

Read<std::string> readFile(const std::filesystem::path& path);
/// Writes beside the file and then renames, so that a failed write, a crash or a power cut leaves the old file whole.
Read<void> writeFile(const std::filesystem::path& path, std::string_view bytes);

} // namespace sandtable
