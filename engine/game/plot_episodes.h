#pragma once

#include "game/episodes.h"
#include "game/narrative.h"

/// Episodes of the kind `Plot`: an event or a card with all its effects, mines, a demolition, smoke.
namespace sandtable {

bool beginsPlotEpisode(const Event& event);
/// Whether the event is more of the episode that began with `opening`.
bool carriesOnPlotEpisode(const Event& opening, const Event& event);
/// What is worth announcing, unlike a die that failed or a routine fieldwork.
bool isNews(std::span<const Event> episode);

/// Its cause, and then what came of it: the words of each message, and its other effects in one sentence.
struct PlotTale {
    Narration cause;
    std::vector<std::string> messages;
    std::string effects;
    /// Where it is to be seen, if anywhere.
    std::optional<Point> where;

    /// For the log.
    Narration inOneLine() const;
};

PlotTale taleOf(const Scenario& scenario, std::span<const Event> episode);

} // namespace sandtable
