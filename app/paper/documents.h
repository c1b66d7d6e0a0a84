#pragma once

#include "game/game.h"
#include "paint/table_style.h"

#include <QPageSize>

/// Each of these gives the bytes of a file.
namespace sandtable {

/// The story of a game, finished or not: a web page, or with a page size a PDF. It has only what any `viewer` knows.
std::string battleReport(const Game& game, std::optional<QPageSize::PageSizeId> pdf, std::optional<Side> viewer = {},
                         TableStyle tableStyle = {});
/// All that is needed to play the scenario on a real table, as a PDF. It does not tell a `viewer` where the enemy
/// starts.
std::string scenarioPack(const Rules& rules, QPageSize::PageSizeId size, std::optional<Side> viewer = {});

} // namespace sandtable
