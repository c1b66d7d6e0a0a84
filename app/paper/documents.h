#pragma once

#include "game/game.h"
#include "paint/table_style.h"

#include <QPageSize>

/// Each of these gives the bytes of a file, or of several. Those of a game have only what any `viewer` knows.
namespace sandtable {

/// The story of a game, finished or not, and an appendix: a web page, or with a page size a PDF.
std::string battleReport(const Game& game, std::optional<QPageSize::PageSizeId> pdf, std::optional<Side> viewer = {},
                         TableStyle tableStyle = {});
/// The whole of a game as a GIF.
std::string battleAnimation(const Game& game, std::optional<Side> viewer = {}, TableStyle tableStyle = {});

/// The story with no styling and no appendix, for pasting into a blog.
struct BlogPost {
    std::string html;
    std::string markdown;
    std::string plainText;
    /// By the names that the text gives them.
    std::map<std::string, std::string> pictures;
};

BlogPost blogPost(const Game& game, std::optional<Side> viewer = {}, TableStyle tableStyle = {});
/// The same with no pictures painted, and a line in the text where each goes.
BlogPost blogText(const Game& game, std::optional<Side> viewer = {});

/// All that is needed to play the scenario on a real table, as a PDF. It does not tell a `viewer` the enemy's
/// secrets nor, under fog, where it starts. Otherwise each side's secrets are on pages of their own, at the end.
std::string scenarioPack(const Rules& rules, QPageSize::PageSizeId size, std::optional<Side> viewer = {});

/// The rules alone, with what house rules have changed marked: a web page, or with a page size a PDF. With no units,
/// it has every type.
std::string rulesPage(const Rules& rules, const std::string& description, std::optional<QPageSize::PageSizeId> pdf);

} // namespace sandtable
