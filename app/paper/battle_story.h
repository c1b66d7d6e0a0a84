#pragma once

#include "game/game.h"
#include "paint/table_style.h"
#include "paper/paper.h"

#include <QPageSize>

namespace sandtable {

/// A web page, or with a page size a PDF.
std::unique_ptr<Paper> paperForAStory(std::optional<QPageSize::PageSizeId> pdf);
/// The heart of a finished game's report, as part of a longer document. The game and the result must outlive the
/// paper's `finish`.
std::shared_ptr<const void> writeBattleStory(Paper& paper, const Game& game, TableStyle tableStyle);

} // namespace sandtable
