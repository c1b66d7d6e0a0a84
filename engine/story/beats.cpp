#include "story/beats.h"

#include "story/phase_marks.h"

namespace sandtable::story {

namespace {
/// Cut where goes begin, into parts with about as much in each.
std::vector<Beat> beatsOfTurn(const Events& events, int turn, int most) {
    const std::vector<Episode> episodes = episodesOf(events);
    const auto shows = [](const Episode& episode) { return episode.isFight() || episode.kind == Episode::Kind::Move; };
    const auto deeds = std::ranges::count_if(episodes, shows);
    const bool fewGoes = std::ranges::count(episodes, Episode::Kind::Go, &Episode::kind) <= most;
    std::vector<Beat> beats{{turn, turn}};
    int done = 0;
    int doneInBeat = 0;
    int goesInBeat = 0;
    for (const Episode& episode : episodes) {
        if (episode.kind == Episode::Kind::Go) {
            if (doneInBeat > 0 && done < deeds && (fewGoes || done * most >= deeds * std::ssize(beats))) {
                beats.back().end = episode.first;
                beats.push_back({turn, turn, episode.first});
                doneInBeat = 0;
            }
            goesInBeat = doneInBeat == 0 ? 1 : goesInBeat + 1;
            beats.back().side = done == deeds ? beats.back().side : (goesInBeat == 1 ? episode.side : std::nullopt);
        }
        done += shows(episode) ? 1 : 0;
        doneInBeat += shows(episode) ? 1 : 0;
    }
    beats.back().end = events.size();
    return beats;
}
} // namespace

std::vector<Beat> beatsOf(const Record& record, int most) {
    constexpr int mostInATurn = 3;
    const auto turns = static_cast<int>(record.chapters().size());
    const int turnsInABeat = (turns + most - 1) / most;
    std::vector<Beat> beats;
    for (int turn = record.firstTurn(); turn <= record.lastTurn(); turn += turnsInABeat) {
        if (turnsInABeat > 1) {
            const int last = std::min(record.lastTurn(), turn + turnsInABeat - 1);
            beats.push_back({turn, last, 0, record.eventsOf(last).size()});
        } else {
            std::ranges::copy(beatsOfTurn(record.eventsOf(turn), turn, std::min(mostInATurn, most / turns)),
                              std::back_inserter(beats));
        }
    }
    return beats;
}

GoMarks marksOf(const Record& record, const Beat& beat) {
    GoMarks marks;
    for (int turn = beat.firstTurn; turn <= beat.lastTurn; ++turn) {
        std::vector<Episode> episodes = episodesOf(record.eventsOf(turn));
        std::erase_if(episodes, [&](const Episode& each) {
            return (turn == beat.firstTurn && each.first < beat.first) ||
                   (turn == beat.lastTurn && each.first >= beat.end);
        });
        addMarks(marks, goMarksOf(record.after(turn), record.eventsOf(turn), episodes));
    }
    return marks;
}

} // namespace sandtable::story
