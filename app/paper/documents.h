#pragma once

#include "game/game.h"

#include <QPageSize>

/// Each of these gives the bytes of a file.
namespace sandtable {

/// The story of a game, finished or not, with nothing hidden: a web page, or with a page size a PDF.
std::string battleReport(const Game& game, std::optional<QPageSize::PageSizeId> pdf);
/// All that is needed to play the scenario on a real table, as a PDF.
std::string scenarioPack(const Rules& rules, QPageSize::PageSizeId size);

} // namespace sandtable
