// How a scenario is won, for its briefing and its pack.
#include "core/speech.h"
#include "core/words.h"
#include "game/narrative.h"
#include "game/plot_words.h"
#include "rules/withdrawal.h"

namespace sandtable {

namespace {
std::string pointsInWords(int count) { return counted(count, said("point"), said("points")); }

/// It wins or scores, or one that does must follow it.
bool bearsOnVictory(const Scenario& scenario, int event) {
    const auto pays = [](const PlotEvent& each) {
        return each.winner() || !effectsOf<effect::Score>(each.then).empty();
    };
    return pays(scenario.events[event]) || std::ranges::any_of(scenario.events, [&](const PlotEvent& later) {
               return later.when.after && later.when.after->event == event && !later.secret && pays(later);
           });
}

std::vector<std::string> eventsInWords(const Scenario& scenario, bool ofVictory) {
    std::vector<std::string> lines;
    for (const int event : eventsBriefed(scenario, std::nullopt)) {
        if (bearsOnVictory(scenario, event) == ofVictory) {
            lines.push_back(eventInWords(scenario, event));
        }
    }
    return lines;
}

void addScoring(const Scenario& scenario, std::vector<std::string>& lines) {
    for (const Objective& objective : scenario.objectives) {
        if (objective.points > 0 || scenario.events.empty()) {
            lines.push_back(say("{}: {} to whoever holds it at the end{}.", objective.name,
                                pointsInWords(objective.points), objective.eachTurn ? said(" of each turn") : ""));
        }
    }
    for (const Exit& exit : scenario.exits) {
        if (exit.points > 0 || scenario.events.empty()) {
            lines.push_back(say("{}: {} for each unit that leaves by {}.", scenario.sides[exit.side].name,
                                pointsInWords(exit.points), exit.name));
        }
    }
    for (const Side side : bothSides) {
        if (const Army& army = scenario.sides[side]; army.pointsPerKill > 0) {
            lines.push_back(say("{}: {} for each enemy unit destroyed.", army.name, pointsInWords(army.pointsPerKill)));
        }
    }
}
} // namespace

std::vector<std::string> whatWillHappen(const Scenario& scenario) { return eventsInWords(scenario, false); }

std::vector<std::string> victoryConditions(const Scenario& scenario) {
    std::vector<std::string> lines;
    if (const std::optional<UncertainEnd>& end = scenario.uncertainEnd) {
        lines.push_back(say("{} to {} turns: from turn {} on, a roll of {} ends the game.", scenario.turns, end->latest,
                            scenario.turns, end->endsOn.text()));
    } else {
        lines.push_back(counted(scenario.turns, said("turn"), said("turns")) + ".");
    }
    std::ranges::move(eventsInWords(scenario, true), std::back_inserter(lines));
    const bool byPoints = pointsCanDecide(scenario, std::nullopt);
    if (byPoints) {
        addScoring(scenario, lines);
    }
    if (const Holding holding = scenario.rules.mechanisms.holding;
        holding != Holding::Alone && !scenario.objectives.empty()) {
        lines.emplace_back(holding == Holding::Foot ? said("Only foot can take or contest an objective.")
                                                    : said("An objective passes to the greater strength in it."));
    }
    for (const Side side : bothSides) {
        if (const Army& army = scenario.sides[side]; army.breakPoint > 0) {
            lines.push_back(say("{}: gives up when a turn ends with {:g}% of its strength lost.", army.name,
                                std::round(1000 * army.breakPoint) / 10));
        }
    }
    for (const Side side : bothSides) {
        if (const Army& army = scenario.sides[side]; army.withdrawsBy) {
            const std::string otherwise =
                army.lastStand ? said("but a defeat here can lose the campaign")
                               : say("or give up the field and lose a point from each unit within {} of an enemy",
                                     scenario.rules.lengths().limit(partingGap));
            lines.push_back(
                say("{}: may withdraw units by the {} edge, {}.", army.name, idOf(army.withdrawsBy->edge), otherwise));
        }
    }
    if (!scenario.rules.concession.empty()) {
        lines.push_back(scenario.rules.concession);
    }
    lines.emplace_back(byPoints ? said("A side with no armed unit left loses; otherwise points decide.")
                                : said("A side with no armed unit left loses."));
    return lines;
}

} // namespace sandtable
