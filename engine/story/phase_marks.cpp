#include "story/phase_marks.h"

#include "core/shapes.h"

namespace sandtable::story {

void addMarks(GoMarks& all, GoMarks more) {
    for (GoMarks::Track& track : more.tracks) {
        const auto last = std::ranges::find(all.tracks.rbegin(), all.tracks.rend(), track.unit, &GoMarks::Track::unit);
        if (last != all.tracks.rend() && last->forced == track.forced &&
            distance(last->path.back(), track.path.front()) < 1) {
            last->path.insert(last->path.end(), track.path.begin() + 1, track.path.end());
        } else {
            all.tracks.push_back(std::move(track));
        }
    }
    for (GoMarks::Fortune& fortune : more.fortunes) {
        const auto earlier = std::ranges::find(all.fortunes, fortune.unit, &GoMarks::Fortune::unit);
        if (earlier == all.fortunes.end()) {
            all.fortunes.push_back(std::move(fortune));
        } else {
            *earlier = std::move(fortune);
        }
    }
    std::ranges::move(more.fire, std::back_inserter(all.fire));
    std::ranges::move(more.clashes, std::back_inserter(all.clashes));
    std::ranges::move(more.objectivesTaken, std::back_inserter(all.objectivesTaken));
}

GoMarks marksOf(const Record& record, const Incidents& incidents, const Phase& phase) {
    constexpr double shortestShown = 2.5;
    const std::vector<std::size_t> told = phase.told();
    GoMarks marks;
    for (int turn = phase.firstTurn; turn <= phase.lastTurn; ++turn) {
        const Events& events = record.eventsOf(turn);
        GoMarks whole = goMarksOf(record.after(turn), events, episodesOf(events));
        std::vector<Episode> fights;
        for (const std::size_t i : told) {
            if (incidents[i].turn == turn && incidents[i].isFight()) {
                std::ranges::copy(incidents[i].episodes, std::back_inserter(fights));
            }
        }
        GoMarks chosen = goMarksOf(record.after(turn), events, fights);
        chosen.tracks = std::move(whole.tracks);
        chosen.fortunes = std::move(whole.fortunes);
        std::erase_if(chosen.fortunes, [](const GoMarks::Fortune& each) { return !each.end; });
        addMarks(marks, std::move(chosen));
    }
    for (GoMarks::Fortune& fortune : marks.fortunes) {
        fortune.lost = fortune.regained = 0;
    }
    std::erase_if(marks.tracks, [](const GoMarks::Track& track) {
        return distance(track.path.front(), track.path.back()) < shortestShown;
    });
    for (GoMarks::Track& track : marks.tracks) {
        const Path straight{track.path.front(), track.path.back()};
        // Where it came from matters more than its wanderings.
        track.path = length(track.path) > 2 * length(straight) ? straight : simplified(track.path, 0.6);
    }
    return marks;
}

} // namespace sandtable::story
