#include "game/plot_episodes.h"

#include "core/speech.h"
#include "game/episode_words.h"

#include <fmt/format.h>

namespace sandtable {

namespace {
bool isOneOf(Happening what, std::initializer_list<Happening> kinds) { return std::ranges::count(kinds, what) > 0; }

bool isEffect(Happening what) {
    using enum Happening;
    return isOneOf(what, {Message, Called, Released, Frozen, Gained, SpottingChanged, BarrageFell, BridgeBlown});
}

std::vector<UnitId> unitsTo(Happening what, std::span<const Event> events) {
    std::vector<UnitId> units;
    for (const Event& event : events) {
        if (event.what == what) {
            units.push_back(event.unit);
        }
    }
    return units;
}

/// Several units that the same befell are told of together, at the first of them.
std::string tellEffect(const Scenario& scenario, const Event& event, std::span<const Event> events) {
    const bool shared = event.what == Happening::Released || event.what == Happening::Called;
    const std::vector<UnitId> units = shared ? unitsTo(event.what, events) : std::vector<UnitId>();
    if (units.size() < 2) {
        return narrate(scenario, event).text;
    }
    if (event.unit != units.front()) {
        return "";
    }
    const std::string names = namesInBrief(scenario, units);
    return event.what == Happening::Released ? say("{} are free to move", names) : say("{} are on their way", names);
}

std::string tellSuffering(const Scenario& scenario, const Suffering& suffering, const Event& cause) {
    if (suffering.unit == cause.unit && (cause.what == Happening::MinesStruck || cause.what == Happening::Shelled)) {
        return suffering.destroyed ? said("destroyed") : say("{} lost", suffering.lost);
    }
    const std::string& name = scenario.units[suffering.unit].name;
    return suffering.destroyed ? say("{} was destroyed", name) : say("{} lost {}", name, suffering.lost);
}
} // namespace

bool beginsPlotEpisode(const Event& event) {
    using enum Happening;
    return isEffect(event.what) ||
           isOneOf(event.what, {EventRolled, EventFired, ChainCut, ChanceCardTurned, Shelled, MinesStruck, MinesCleared,
                                DemolitionRolled, WentToTheBank, SmokeLaid});
}

bool carriesOnPlotEpisode(const Event& opening, const Event& event) {
    using enum Happening;
    if (event.what == EventFired) {
        return opening.what == EventRolled && opening.count > 0 && opening.plotEvent == event.plotEvent;
    }
    if (event.what == Scored) {
        return event.plotEvent || opening.what == ChanceCardTurned;
    }
    return isEffect(event.what) ||
           isOneOf(event.what, {Shelled, SavesRolled, WentToTheBank, Lost, Destroyed, BailedOut, Spotted});
}

bool isNews(std::span<const Event> episode) {
    using enum Happening;
    return std::ranges::any_of(episode, [](const Event& event) {
        return isEffect(event.what) || isOneOf(event.what, {EventFired, ChainCut, ChanceCardTurned});
    });
}

Narration PlotTale::inOneLine() const {
    std::vector<std::string> parts{cause.outcome};
    std::ranges::transform(messages, std::back_inserter(parts),
                           [](const std::string& words) { return say("“{}”", words); });
    parts.push_back(effects);
    std::erase(parts, "");
    std::string outcome;
    for (const std::string& part : parts) {
        const bool stopped = outcome.ends_with(".”") || outcome.ends_with("!”") || outcome.ends_with("?”");
        outcome += stopped ? ' ' + capitalised(part) : (outcome.empty() ? "" : "; ") + part;
    }
    return {cause.text, outcome};
}

PlotTale taleOf(const Scenario& scenario, std::span<const Event> episode) {
    const auto fired = std::ranges::find(episode, Happening::EventFired, &Event::what);
    const Event& cause = fired == episode.end() ? episode.front() : *fired;
    PlotTale tale{narrate(scenario, cause)};
    std::vector<std::string> effects;
    for (const Event& event : episode) {
        tale.where = tale.where ? tale.where : event.where;
        if (event.what == Happening::Message) {
            tale.messages.push_back(event.subject);
        } else if (&event != &cause && (isEffect(event.what) || event.what == Happening::Scored ||
                                        event.what == Happening::WentToTheBank)) {
            effects.push_back(tellEffect(scenario, event, episode));
        }
    }
    const auto placed = std::ranges::find_if(episode, [](const Event& event) { return event.at.has_value(); });
    tale.where = tale.where || placed == episode.end() ? tale.where : placed->at;
    std::ranges::transform(sufferingsIn(episode), std::back_inserter(effects),
                           [&](const Suffering& each) { return tellSuffering(scenario, each, cause); });
    std::erase(effects, "");
    tale.effects = fmt::format("{}", fmt::join(effects, "; "));
    // What a card or the dice did says more than what they might have done.
    if (cause.what != Happening::EventFired && !tale.effects.empty()) {
        tale.cause.outcome.clear();
    } else if (cause.what == Happening::ChanceCardTurned && tale.messages.empty() && !scenario.rules.isOn("fog") &&
               effectsOf<effect::Win>(scenario.chanceDeck.at(cause.count).then).empty()) {
        // Under fog it may have done something that the reader cannot see.
        tale.cause.outcome = said("no effect");
    }
    return tale;
}

} // namespace sandtable
