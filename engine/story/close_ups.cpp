#include "story/close_ups.h"

#include "core/shapes.h"

namespace sandtable::story {

namespace {
/// A firer or a move's start that is farther from the fight than this is left outside the picture.
constexpr double farthestShown = 15;

Box frameRound(const Path& points, double margin, const Box& table) {
    constexpr double shape = 1.5;
    constexpr double leastWidth = 19;
    const Box needed = boundsOf(points).grown(margin);
    const double width = std::max({leastWidth, needed.max.x - needed.min.x, shape * (needed.max.y - needed.min.y)});
    const Point half{std::min(width, table.max.x) / 2, std::min(width / shape, table.max.y) / 2};
    const Point middle = Box{half, table.max - half}.clamp((needed.min + needed.max) * 0.5);
    return {middle - half, middle + half};
}

CloseUp closeUpOf(const Record& record, const Incidents& incidents, std::size_t number, std::size_t phase) {
    constexpr double beside = 6;
    const Incident& main = incidents[number];
    const Events& events = record.eventsOf(main.turn);
    const std::size_t end = main.episodes.back().end;
    CloseUp closeUp{number, phase};
    std::vector<UnitId> units;
    for (const Incident& each : incidents) {
        if (each.turn == main.turn && each.isFight() && each.at && distance(*each.at, *main.at) <= beside &&
            each.episodes.back().end <= end && (&each == &main || !each.destroyed().empty())) {
            std::ranges::copy(each.episodes, std::back_inserter(closeUp.episodes));
            std::ranges::copy(unitsOf(each.everyone()), std::back_inserter(units));
        }
    }
    for (const Episode& episode : episodesOf(events)) {
        if (episode.kind == Episode::Kind::Move && episode.end <= end && std::ranges::count(units, episode.unit) > 0) {
            closeUp.episodes.push_back(episode);
        }
    }
    std::ranges::sort(closeUp.episodes, {}, &Episode::first);
    Path points{*main.at};
    for (const Episode& episode : closeUp.episodes) {
        for (const Event& event : episode.eventsIn(events)) {
            Path places = event.path;
            places.push_back(event.what == Happening::Spotted ? *main.at : event.at.value_or(*main.at));
            std::ranges::copy_if(places, std::back_inserter(points),
                                 [&](Point p) { return distance(p, *main.at) <= farthestShown; });
        }
    }
    // Room for a tray at each of the points, and for its name.
    double margin = 0;
    for (const UnitId id : units) {
        margin = std::max(margin, 2.4 + 0.8 * record.end().tray(id).radius());
    }
    closeUp.frame = frameRound(points, margin, record.table().bounds());
    return closeUp;
}
} // namespace

std::vector<CloseUp> closeUpsOf(const Record& record, const Incidents& incidents, const std::vector<Phase>& phases) {
    constexpr double leastWeight = 3;
    struct Candidate {
        double merit = 0;
        std::size_t incident = 0;
        std::size_t phase = 0;
    };
    std::vector<Candidate> candidates;
    for (std::size_t phase = 0; phase < phases.size(); ++phase) {
        for (const std::size_t i : phases[phase].told()) {
            const Incident& fight = incidents[i];
            if (fight.isFight() && fight.at && fight.weight() >= (fight.firstBlood ? 2 : 1) * leastWeight) {
                // A picture gains by having more in it.
                candidates.push_back({fight.weight() + 0.7 * static_cast<double>(fight.actors.size()), i, phase});
            }
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::merit);
    std::vector<CloseUp> closeUps;
    // Each phase has its best, and then a short story is made up to three.
    for (const auto& [inAPhase, inAll] : {std::pair(1, 4), std::pair(2, 3)}) {
        for (const Candidate& candidate : candidates) {
            const Incident& fight = incidents[candidate.incident];
            const auto showsIt = [&](const CloseUp& other) {
                return incidents[other.incident].turn == fight.turn && other.frame.contains(*fight.at);
            };
            if (std::ssize(closeUps) < inAll && std::ranges::none_of(closeUps, showsIt) &&
                std::ranges::count(closeUps, candidate.phase, &CloseUp::phase) < inAPhase) {
                closeUps.push_back(closeUpOf(record, incidents, candidate.incident, candidate.phase));
            }
        }
    }
    std::ranges::sort(closeUps, {}, &CloseUp::incident);
    return closeUps;
}

} // namespace sandtable::story
