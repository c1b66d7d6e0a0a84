#include "play/episode_row.h"

#include "game/episode_words.h"
#include "game/plot_episodes.h"
#include "paint/name_text.h"
#include "paint/style.h"

namespace sandtable {

EpisodeRow episodeRow(const View& view, const Events& story, const Episode& episode, bool open) {
    const Narration line = narrate(view.scenario(), view.rules().table(), story, episode);
    const std::span<const Event> events = episode.eventsIn(story);
    const bool scores = std::ranges::any_of(events, [](const Event& event) {
        return event.what == Happening::ObjectiveTaken || event.what == Happening::Exited ||
               event.what == Happening::Charged || event.what == Happening::MinesStruck || isNews({&event, 1});
    });
    EpisodeRow row{.text = withBriefNames(view.scenario(), line.text),
                   .outcome = withBriefNames(view.scenario(), line.outcome),
                   .colour = style::colourOf(view.scenario(), episode.side),
                   .heading = episode.isHeading(),
                   .beginsTurn = episode.kind == Episode::Kind::Turn,
                   .costly = !sufferingsIn(events).empty(),
                   .quiet = !episode.isFight() && !episode.isHeading() && !scores,
                   .opens = !events.empty()};
    for (const Event& event : open ? events : std::span<const Event>()) {
        if (event.what != Happening::CardTurned || &event == events.data()) {
            row.details << eventRow(view, event);
        }
    }
    return row;
}

} // namespace sandtable
