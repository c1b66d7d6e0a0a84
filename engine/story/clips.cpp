#include "story/clips.h"

#include "story/phase_marks.h"

namespace sandtable::story {

namespace {
/// Cut where goes begin, into parts with about as much in each.
std::vector<Clip> clipsOfTurn(const Events& events, int turn, int most) {
    const std::vector<Episode> episodes = episodesOf(events);
    const auto shows = [](const Episode& episode) { return episode.isFight() || episode.kind == Episode::Kind::Move; };
    const auto deeds = std::ranges::count_if(episodes, shows);
    const bool fewGoes = std::ranges::count(episodes, Episode::Kind::Go, &Episode::kind) <= most;
    std::vector<Clip> clips{{turn, turn}};
    int done = 0;
    int doneInClip = 0;
    int goesInClip = 0;
    for (const Episode& episode : episodes) {
        if (episode.kind == Episode::Kind::Go) {
            if (doneInClip > 0 && done < deeds && (fewGoes || done * most >= deeds * std::ssize(clips))) {
                clips.back().end = episode.first;
                clips.push_back({turn, turn, episode.first});
                doneInClip = 0;
            }
            goesInClip = doneInClip == 0 ? 1 : goesInClip + 1;
            clips.back().side = done == deeds ? clips.back().side : (goesInClip == 1 ? episode.side : std::nullopt);
        }
        done += shows(episode) ? 1 : 0;
        doneInClip += shows(episode) ? 1 : 0;
    }
    clips.back().end = events.size();
    return clips;
}
} // namespace

std::vector<Clip> clipsOf(const Record& record, int most) {
    constexpr int mostInATurn = 3;
    const auto turns = static_cast<int>(record.chapters().size());
    const int turnsInAClip = (turns + most - 1) / most;
    std::vector<Clip> clips;
    for (int turn = record.firstTurn(); turn <= record.lastTurn(); turn += turnsInAClip) {
        if (turnsInAClip > 1) {
            const int last = std::min(record.lastTurn(), turn + turnsInAClip - 1);
            clips.push_back({turn, last, 0, record.eventsOf(last).size()});
        } else {
            std::ranges::copy(clipsOfTurn(record.eventsOf(turn), turn, std::min(mostInATurn, most / turns)),
                              std::back_inserter(clips));
        }
    }
    return clips;
}

GoMarks marksOf(const Record& record, const Clip& clip) {
    GoMarks marks;
    for (int turn = clip.firstTurn; turn <= clip.lastTurn; ++turn) {
        std::vector<Episode> episodes = episodesOf(record.eventsOf(turn));
        std::erase_if(episodes, [&](const Episode& each) {
            return (turn == clip.firstTurn && each.first < clip.first) ||
                   (turn == clip.lastTurn && each.first >= clip.end);
        });
        addMarks(marks, goMarksOf(record.after(turn), record.eventsOf(turn), episodes));
    }
    return marks;
}

} // namespace sandtable::story
