#pragma once

#include "io/field.h"

#include <filesystem>

namespace sandtable {

/// A scenario, a rule file or an army as a file that a person can read, with one feature, unit or type a line.
std::string scenarioFileText(const Json& scenario);
/// Refuses a scenario that is past the limits on a file, since it could never be opened again.
Read<void> writeScenario(const std::filesystem::path& path, const Json& scenario);
/// The same for any JSON that is already text.
Read<void> writeJsonFile(const std::filesystem::path& path, const std::string& text);

/// To two decimals, which is finer than anyone can draw, and with none where it is whole.
Json tidyJson(double number);
Json tidyJson(Point point);
Json tidyJson(const Path& points);

} // namespace sandtable
