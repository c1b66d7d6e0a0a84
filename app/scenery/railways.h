#pragma once

#include "table/table.h"

namespace sandtable::models {

/// All the railways, less any cover that was drawn over them, which is what the rules count there.
Region railwaysOf(const Table& table);
/// The lines that a railway's tracks follow, with their widths. They curve as much as its outline lets them.
std::vector<std::pair<Path, float>> tracksOf(const Table& table, int patch);

} // namespace sandtable::models
