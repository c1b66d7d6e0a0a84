#include "game/plot_narrative.h"

#include "core/speech.h"
#include "game/lettered_grid.h"
#include "game/plot_words.h"
#include "model/limits.h"

namespace sandtable {

namespace {
std::string squareOfEvent(const Scenario& scenario, const Event& event) {
    return LetteredGrid(scenario).squareAt(event.where.value_or(Point{}));
}

Narration tellOfEvent(const Scenario& scenario, const Event& event) {
    if (!event.plotEvent) {
        return {said("Something unforeseen")};
    }
    const int index = *event.plotEvent;
    const PlotEvent& told = scenario.events.at(index);
    if (event.what == Happening::EventRolled) {
        const std::string effects = effectsInWords(scenario, told);
        const std::string what =
            told.name.empty() && !effects.empty() ? say("whether {}", effects) : titleOfEvent(scenario, index);
        return {say("Roll for {}", what), event.count > 0 ? said("it happens") : said("not this turn")};
    }
    if (event.what == Happening::ChainCut) {
        return {say("{} has set itself off {} times running", titleOfEvent(scenario, index), limits::chain),
                said("the chain is cut")};
    }
    const bool forAReason = !told.name.empty() && conditionsInWords(scenario, told) != conditionsInWords(scenario, {});
    return {titleOfEvent(scenario, index), forAReason ? conditionsInWords(scenario, told) : ""};
}

std::string tellSpotting(const Scenario& scenario, double distance) {
    if (std::isinf(distance)) {
        return said("Units can now see at any distance");
    }
    const std::string limit = scenario.rules.lengths().limit(distance);
    return distance < scenario.rules.numbers.spotting ? say("Night or mist cuts sight to {}", limit)
                                                      : say("Units can now see {}", limit);
}
} // namespace

std::string hitsInWords(int count) { return count == 0 ? said("no hits") : counted(count, said("hit"), said("hits")); }

Narration narratePlot(const Scenario& scenario, const Event& event, const std::string& unit) {
    const RuleTable& rules = scenario.rules;
    switch (event.what) {
    case Happening::ChanceCardTurned: {
        const Side side = event.side.value_or(Side::Red);
        return {say("{} chance card “{}”", scenario.sides[side].name, event.subject),
                effectsInWords(scenario, scenario.chanceDeck.at(event.count).then, side)};
    }
    case Happening::Message:
        return {say("“{}”", event.subject)};
    case Happening::Called:
        return {say("{} is on its way to the {} edge", unit, event.subject)};
    case Happening::Released:
        return {say("{} is free to move", unit)};
    case Happening::Frozen:
        if (event.count > 1) {
            return {say("{} cannot move for {} turns", unit, event.count)};
        }
        return {event.count == 1 ? say("{} cannot move in this turn", unit)
                                 : say("{} cannot move until it is released", unit)};
    case Happening::Gained:
        return {say("{} regained {}", unit, counted(event.count, rules.strengthPoint, rules.strengthPoints))};
    case Happening::SpottingChanged:
        return {tellSpotting(scenario, event.length)};
    case Happening::BarrageFell:
        return {say("A barrage fell on square {}", squareOfEvent(scenario, event))};
    case Happening::Shelled:
        return {say("{} was caught in the barrage{}", unit, event.inCover ? said(", in cover") : ""),
                hitsInWords(event.count)};
    case Happening::MinesStruck:
        return {say("{} ran into {}", unit, event.subject), hitsInWords(event.count)};
    case Happening::MinesCleared:
        return {say("{} cleared {}", unit, event.subject)};
    case Happening::DemolitionRolled:
        return event.count > 0 ? Narration{say("{} fired the charges under {}", unit, event.subject)}
                               : Narration{say("{} tried to blow {}", unit, event.subject), said("it still stands")};
    case Happening::BridgeBlown:
        return {capitalised(say("{} was blown", event.subject))};
    case Happening::WentToTheBank:
        return {say("{} was on {}, and struggled to the bank", unit, event.subject)};
    case Happening::SmokeLaid:
        return {say("{} laid smoke in square {}", unit, squareOfEvent(scenario, event))};
    default:
        return tellOfEvent(scenario, event);
    }
}

std::string missionInWords(const Scenario& scenario, std::optional<int> event) {
    if (!event) {
        return said("by a chance card");
    }
    const PlotEvent& decisive = scenario.events.at(*event);
    std::string why = conditionsInWords(scenario, decisive);
    if (waitsOnlyForTime(decisive.when)) {
        why = say("time ran out for {}", sideInSentence(scenario, enemyOf(decisive.winner().value_or(Side::Red))));
    }
    return decisive.name.empty() ? why : say("{}: {}", decisive.name, why);
}

} // namespace sandtable
