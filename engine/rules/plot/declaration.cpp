#include "rules/plot/declaration.h"

namespace sandtable {

namespace {
std::vector<StepDeclaration> plotSteps() {
    using enum StepDeclaration::Needs;
    const auto hasADeck = [](std::size_t, const State&, const Scenario& scenario) {
        return !scenario.chanceDeck.empty();
    };
    const auto namesAnEvent = [](std::size_t place, const State& state, const Scenario& scenario) {
        return state.agenda[place].count < std::ssize(scenario.events);
    };
    const auto namesAnEffect = [](std::size_t place, const State& state, const Scenario& scenario) {
        const Task& task = state.agenda[place];
        const auto isIn = [&](const auto& list) {
            return task.count < std::ssize(list) && task.stage < std::ssize(list[task.count].then);
        };
        return task.step == Step::EventEffect ? isIn(scenario.events) : isIn(scenario.chanceDeck);
    };
    const auto namesAMinefield = [](std::size_t place, const State& state, const Scenario& scenario) {
        return state.agenda[place].count < std::ssize(scenario.minefields);
    };
    const auto hasDice = [](std::size_t place, const State& state, const Scenario&) {
        return state.agenda[place].count > 0;
    };
    const auto isClosing = [](std::size_t, const State& state, const Scenario&) { return state.closing.has_value(); };
    return {{.step = Step::TurnChanceCard, .isWhole = hasADeck},
            {Step::PlayTurn},
            {.step = Step::RollForEvent, .isWhole = namesAnEvent},
            {.step = Step::EventEffect, .isWhole = namesAnEffect},
            {.step = Step::CardEffect, .isWhole = namesAnEffect},
            {.step = Step::Mines, .unit = AUnit, .isWhole = namesAMinefield},
            {.step = Step::Shelling, .unit = AUnit, .isWhole = hasDice},
            {.step = Step::BunkerSave, .unit = ALivingUnit, .atOnce = true, .isWhole = hasDice},
            {.step = Step::Demolish, .unit = ALivingUnit, .atOnce = true},
            {.step = Step::EndGame, .isWhole = isClosing}};
}

Parameter tick(std::string_view key, const char* label, std::string_view clause, const char* sentence,
               const char* whenNone) {
    return {.key = key,
            .label = label,
            .kind = Parameter::Kind::Flag,
            .otherwise = 0.0,
            .clause = clause,
            .origin = "H",
            .sentence = sentence,
            .whenNone = whenNone};
}
} // namespace

void declarePlot(ProcedureDeclaration& procedure) {
    std::ranges::copy(plotSteps(), std::back_inserter(procedure.steps));
    procedure.ofUnitTypes.push_back(
        {tick("engineers", toSay("Engineers"), "E4", toSay("It can clear mines and blow bridges."),
              toSay("It cannot clear mines or blow bridges.")),
         keptIn<UnitType, &UnitType::engineers>});
    procedure.ofWeapons.push_back({tick("smoke", toSay("Lays smoke where it sees"), "E6",
                                        toSay("With smoke, it can lay some on a place that it sees."),
                                        toSay("It lays smoke only if it can fire over things.")),
                                   keptIn<Weapon, &Weapon::smoke>});
    procedure.ofTerrainTypes.push_back(
        {tick("single", toSay("One house"), "E4", toSay("Nobody in it is deep, and whoever is in it sees out."),
              toSay("If it is cover, a unit away from its edge is deep in it.")),
         keptIn<TerrainType, &TerrainType::single>});
    procedure.ofTerrainTypes.push_back(
        {tick("saves", toSay("Saving roll"), "E4", toSay("Whoever is in it always has a saving roll, as in cover."),
              toSay("It gives no saving roll of its own.")),
         keptIn<TerrainType, &TerrainType::saves>});
}

} // namespace sandtable
