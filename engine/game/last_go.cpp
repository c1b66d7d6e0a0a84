#include "game/last_go.h"

#include "core/speech.h"
#include "core/words.h"
#include "game/episode_words.h"

#include <fmt/format.h>
#include <set>

namespace sandtable {

namespace {
/// Dice and arrivals come by themselves.
bool isChoice(const Episode& episode, const Events& story) {
    if (episode.kind != Episode::Kind::Other && episode.kind != Episode::Kind::Plot) {
        return !episode.isHeading();
    }
    const Happening what = story[episode.first].what;
    return what == Happening::Mounted || what == Happening::Dismounted || what == Happening::Exited ||
           what == Happening::Umpired || what == Happening::SmokeLaid || what == Happening::MinesCleared ||
           what == Happening::DemolitionRolled;
}

std::string deedsOf(const Scenario& scenario, const Events& story, std::span<const Episode> episodes, Side enemy) {
    std::set<UnitId> movers;
    int shots = 0;
    int replies = 0;
    int melees = 0;
    int works = 0;
    for (const Episode& episode : episodes) {
        for (const Event& event : episode.eventsIn(story)) {
            const bool moves = event.what == Happening::Moved || event.what == Happening::Overran;
            if (moves && event.side == enemy && event.length > 0) {
                movers.insert(event.unit);
            }
        }
        shots += episode.kind == Episode::Kind::Shot && episode.side == enemy ? 1 : 0;
        replies += episode.kind == Episode::Kind::Shot && episode.side != enemy ? 1 : 0;
        works += episode.kind == Episode::Kind::Plot && isChoice(episode, story) ? 1 : 0;
        melees += episode.kind == Episode::Kind::Melee ? 1 : 0;
    }
    std::vector<std::string> deeds;
    if (!movers.empty()) {
        deeds.push_back(counted(static_cast<int>(movers.size()), said("unit moved"), said("units moved")));
    }
    if (shots > 0) {
        deeds.push_back(counted(shots, said("shot"), said("shots")));
    }
    if (replies > 0) {
        deeds.push_back(counted(replies, said("shot of yours"), said("shots of yours")));
    }
    if (melees > 0) {
        deeds.push_back(counted(melees, said("melee"), said("melees")));
    }
    if (works > 0) {
        deeds.push_back(counted(works, said("unit at work"), said("units at work")));
    }
    if (deeds.empty()) {
        return scenario.rules.isOn("fog") ? said("No move or shot was seen.") : said("Nobody moved or fired.");
    }
    return fmt::format("{}.", fmt::join(deeds, ", "));
}
} // namespace

std::span<const Episode> sinceLastPlayed(const Events& story, std::span<const Episode> episodes, Side side,
                                         const WasChosen& chosen) {
    std::size_t endOfGo = episodes.size();
    bool acted = false;
    for (std::size_t i = episodes.size(); i-- > 0;) {
        const Episode& episode = episodes[i];
        if (!episode.isHeading()) {
            acted = acted || (episode.side == side && isChoice(episode, story) && (!chosen || chosen(episode)));
            continue;
        }
        if (episode.kind == Episode::Kind::Go && episode.side == side) {
            // A whole side's go is ended by hand, even if nothing was done in it. A card may pass by itself.
            const bool ended = endOfGo < episodes.size() && story[episode.first].what == Happening::GoBegan;
            if (acted || ended) {
                return episodes.subspan(endOfGo);
            }
        }
        endOfGo = i;
        acted = false;
    }
    return episodes.subspan(endOfGo);
}

std::string summaryOf(const Scenario& scenario, const Events& story, std::span<const Episode> episodes, Side reader) {
    const auto isOthersGo = [reader](const Episode& each) {
        return each.kind == Episode::Kind::Go && each.side != reader;
    };
    if (std::ranges::none_of(episodes, isOthersGo)) {
        return "";
    }
    std::string summary = deedsOf(scenario, story, episodes, enemyOf(reader));
    PerSide<std::vector<UnitId>> destroyed;
    std::string objectives;
    for (const Event& event :
         std::span(story).subspan(episodes.front().first, episodes.back().end - episodes.front().first)) {
        if (event.what == Happening::Destroyed && event.unit != noUnit) {
            destroyed[*event.side].push_back(event.unit);
        } else if (event.what == Happening::ObjectiveTaken) {
            objectives +=
                ' ' + (event.side == reader ? say("You took {}.", event.subject) : say("They took {}.", event.subject));
        }
    }
    if (!destroyed[reader].empty()) {
        summary += ' ' + say("You lost {}.", namesInBrief(scenario, destroyed[reader]));
    }
    if (!destroyed[enemyOf(reader)].empty()) {
        summary += ' ' + say("They lost {}.", namesInBrief(scenario, destroyed[enemyOf(reader)]));
    }
    return summary + objectives;
}

} // namespace sandtable
