#include "game/plot_summary.h"

#include "core/shapes.h"
#include "core/speech.h"
#include "game/lettered_grid.h"
#include "game/plot_words.h"
#include "model/limits.h"
#include "model/secrets.h"
#include "rules/plot/bridges.h"
#include "rules/plot/hazards.h"

namespace sandtable {

namespace {
template <class Kind> bool hasEffect(const Scenario& scenario, std::optional<Side> reader) {
    const auto has = [](const auto& source) { return !effectsOf<Kind>(source.then).empty(); };
    const auto isKnownToHave = [&](const PlotEvent& event) { return mayKnow(reader, event.secret) && has(event); };
    return std::ranges::any_of(scenario.events, isKnownToHave) ||
           (scenario.rules.mechanisms.chanceCards && std::ranges::any_of(scenario.chanceDeck, has));
}

std::string cornersOf(const Scenario& scenario, const Box& box) {
    return say("Between ({}, {}) and ({}, {}): {}", roughly(box.min.x), roughly(box.min.y), roughly(box.max.x),
               roughly(box.max.y), LetteredGrid(scenario).squaresOf(box));
}
} // namespace

Rows eventRows(const Scenario& scenario, std::optional<Side> secretOf) {
    Rows rows{{said("No."), said("Event"), said("Fired")}};
    for (int i = 0; i < std::ssize(scenario.events); ++i) {
        if (const PlotEvent& event = scenario.events[i]; event.secret == secretOf) {
            rows.push_back(
                {std::to_string(rows.size()), eventInWords(scenario, i, true), event.repeat ? said("repeats") : "◯"});
        }
    }
    return rows;
}

Rows chanceCardRows(const Scenario& scenario) {
    Rows rows{{said("No."), said("Card"), said("Effect")}};
    for (const ChanceCard& card : scenario.chanceDeck) {
        std::string effects = effectsInWords(scenario, card.then);
        for (const effect::Message* message : effectsOf<effect::Message>(card.then)) {
            effects += say(" “{}”", message->text);
        }
        rows.push_back({std::to_string(rows.size()), card.name, effects.empty() ? said("None") : capitalised(effects)});
    }
    return rows;
}

Rows secretRows(const Scenario& scenario, Side side) {
    const KnownEvents shared(scenario, std::nullopt);
    const KnownEvents own(scenario, side);
    Rows rows{{said("What"), said("Where")}};
    for (const Minefield& field : scenario.minefields) {
        if (field.side == side && !isOnTheMap(scenario, field.side, std::nullopt)) {
            rows.push_back({say("Mines: {}", field.name), cornersOf(scenario, boundsOf(field.region))});
        }
    }
    for (int zone = 0; zone < std::ssize(scenario.zones); ++zone) {
        if (!shared.showZone(zone) && own.showZone(zone)) {
            rows.push_back({say("Zone: {}", scenario.zones[zone].name),
                            cornersOf(scenario, boundsOf(scenario.zones[zone].region))});
        }
    }
    for (int exit = 0; exit < std::ssize(scenario.exits); ++exit) {
        if (!shared.showExit(exit) && own.showExit(exit)) {
            const Segment& line = scenario.exits[exit].stretch.line;
            rows.push_back(
                {say("Exit: {}", scenario.exits[exit].name), cornersOf(scenario, boundsOf(Path{line.from, line.to}))});
        }
    }
    for (UnitId id = 0; id < std::ssize(scenario.units); ++id) {
        if (const Unit& unit = scenario.units[id]; unit.secretOf == side) {
            rows.push_back({fmt::format("{} ({}) {}", unit.name, scenario.typeOf(id).name, hitCircles(unit)),
                            startOf(scenario, id)});
        }
    }
    return rows;
}

std::vector<std::pair<std::string, std::string>> plotRulesInBrief(const Scenario& scenario,
                                                                  std::optional<Side> reader) {
    const auto hasGround = [&](auto test) {
        return std::ranges::any_of(scenario.terrain,
                                   [&](const Feature& piece) { return test(scenario.rules.terrainTypes[piece.type]); });
    };
    const auto hasEngineers = std::ranges::any_of(
        scenario.units, [&](const Unit& unit) { return scenario.rules.unitTypes[unit.type].engineers; });
    std::vector<std::pair<std::string, std::string>> rules;
    const auto add = [&](bool needed, const char* name, std::string words) {
        if (needed) {
            rules.emplace_back(name, std::move(words));
        }
    };
    add(!scenario.events.empty(), said("Events (E1)"),
        say("Look down the list as each turn begins, after each move or shot, and as the game ends. An event fires "
            "once, unless it repeats, and its die is rolled once a turn. No event fires more than {} times in a chain.",
            limits::chain));
    const auto asksWhoHolds = [&](const PlotEvent& event) { return event.when.holds && mayKnow(reader, event.secret); };
    add(std::ranges::any_of(scenario.events, asksWhoHolds) && scenario.rules.mechanisms.holding == Holding::Alone,
        said("Holding (V2)"),
        said("A side takes an objective if, as a turn ends, it alone has the centre of an armed tray inside. It keeps "
             "it until the other side does the same."));
    add(hasEffect<effect::Barrage>(scenario, reader), said("A barrage (E1)"),
        say("Roll its dice against each unit whose centre is in the circle. Each {} is a loss, or each {} in cover.",
            shellsHitOn.text(), shellsHitInCoverOn.text()));
    add(std::ranges::any_of(scenario.units, &Unit::frozen) || hasEffect<effect::Freeze>(scenario, reader),
        said("Frozen units (E2)"), said("They may shoot and fight, but do not move until they are released."));
    add(scenario.rules.mechanisms.chanceCards, said("Chance cards (E3)"),
        said("Copy the deck for each side, and shuffle. Each side turns one as each turn begins. The foremost unit is "
             "the nearest to an enemy, and the weakest has the least share of its strength."));
    add(hasGround([](const TerrainType& type) { return type.single; }), said("Buildings (E4)"),
        said("Only foot may enter. Whoever is in one is in cover, and sees and is seen all round."));
    add(hasGround([](const TerrainType& type) { return type.saves; }), said("Bunkers (E4)"),
        say("Whoever is in one saves each hit from fire on {}.", bunkerSavesOn(scenario.rules).text()));
    add(hasGround([](const TerrainType& type) { return type.layer == Layer::Railway; }), said("Railways (E4)"),
        said("They are open ground. Only foot can cross water by one."));
    const auto isKnown = [&](const Minefield& field) { return isOnTheMap(scenario, field.side, reader); };
    add(std::ranges::any_of(scenario.minefields, isKnown) || (hasEngineers && scenario.rules.isOn("fog")),
        said("Mines (E4)"),
        say("A unit that enters a minefield stops, rolls a die for each point of strength, and loses one for each {}. "
            "Engineers that touch one may give up their go to clear it.",
            minesHitOn.text()));
    add(!scenario.bridges.empty() && (hasEngineers || hasEffect<effect::Blow>(scenario, reader)), said("Bridges (E5)"),
        say("Engineers that touch one may give up their go, and blow it on {}. A unit on it loses a point and goes to "
            "the bank, and an objective on it is gone.",
            blowsOn.text()));
    return rules;
}

} // namespace sandtable
