// What each setting's preview says, against what is then rolled.
#include "io/scenario_reader.h"
#include "rules/registry.h"
#include "rules/with_options.h"

#include <nlohmann/json.hpp>

namespace sandtable::test {

namespace {
constexpr int oddsTrials = 3000;

/// Red's `a` against Blue's `b`.
struct Attack {
    const char* name;
    Verb verb;
    Parts units;
    Parts terrain;
};

std::vector<Attack> attacksToRoll() {
    const std::string facingB = blue("b", "rifle", {{10, 15}}, lookingSouth);
    const std::string closeBy = red("a", "smg", {{10, 16.5}});
    const std::string town = box("town", {0, 10}, {20, 15.5});
    return {{"in the open", Verb::Fire, {red("a", "mg", {{10, 20}}), facingB}},
            {"into cover", Verb::Fire, {red("a", "rifle", {{10, 20}}), facingB}, {town}},
            {"over a hedge",
             Verb::Fire,
             {red("a", "rifle", {{10, 20}}), facingB},
             {line("hedge", {{0, 17.5}, {20, 17.5}})}},
            {"from the front", Verb::Melee, {closeBy, facingB}},
            {"into a town, from behind", Verb::Melee, {closeBy, blue("b", "rifle", {{10, 15}})}, {town}},
            {"by a tank", Verb::Overrun, {red("a", "tank", {{10, 20}}), facingB}}};
}

/// Each setting alone, and then many together.
std::vector<std::string> settingsToRoll() {
    std::vector<std::string> sets{R"("fireArc": 120)"};
    const Battle plain({});
    for (const Option& option : plain.game.scenario().rules.options) {
        for (const Setting& setting : option.settings) {
            if (setting.value != option.standard && option.id != "sequence" && option.id != "cells" &&
                option.id != "shortMoves" && option.id != "chanceCards") {
                sets.push_back('"' + option.id + "\": " + setting.value);
            }
        }
    }
    const std::string many =
        R"("savingRolls": true, "defensiveFire": true, "doubtfulSight": true, "meleeCover": true, "meleeFlanks": true, "overrunDice": true)";
    sets.push_back(many + R"(, "fireDice": "score", "meleeRounds": "one", "onHit": "pin")");
    sets.push_back(many + R"(, "onHit": "giveGround")");
    return sets;
}

/// The strengths of the two, when the dice are done and the target has stood its ground.
std::pair<int, int> afterTheDice(const Rules& rules, State state, const Command& command, Random& random) {
    Events events;
    EXPECT_TRUE(rules.apply(state, command, events));
    while (state.pending.purpose != Purpose::Orders && state.pending.purpose != Purpose::Recover) {
        Dice dice(state.pending.dice);
        std::ranges::generate(dice, [&] { return 1 + random.below(dieFaces); });
        if (!rules.apply(state, state.pending.isChance() ? Input(dice) : Command{Verb::Pass}, events)) {
            throw std::runtime_error("the attack did not run to its end");
        }
    }
    return {state.units[0].strength, state.units[1].strength};
}

/// The bar of the odds card that this result belongs to.
std::string barOf(Verb verb, int ours, int theirs, int before, bool byDice) {
    if (verb == Verb::Melee) {
        constexpr std::array bars{"both die", "lose", "win", "repulsed"};
        return bars.at((ours > 0 ? 2 : 0) + (theirs > 0 ? 1 : 0));
    }
    if (ours == 0 || (verb == Verb::Overrun && !byDice)) {
        return ours == 0 ? "knocked out" : "destroyed";
    }
    if (theirs == before) {
        return "none";
    }
    return (theirs == 0 ? "all " : "−") + std::to_string(before - theirs);
}

void expectRolledAsShown(const Battle& battle, const Action& shown, Random& random) {
    const Verb verb = shown.command.verb;
    std::map<std::string, double> rolled;
    for (int trial = 0; trial < oddsTrials; ++trial) {
        const auto [ours, theirs] = afterTheDice(battle.game.rules(), battle.game.state(),
                                                 verb == Verb::Melee ? Command{Verb::End} : shown.command, random);
        rolled[barOf(verb, ours, theirs, battle["b"].strength, battle.game.scenario().rules.isOn("overrunDice"))] +=
            1.0 / oddsTrials;
    }
    for (const Chance& bar : shown.odds) {
        const double deviation = std::sqrt(bar.chance * (1 - bar.chance) / oddsTrials);
        EXPECT_NEAR(rolled[bar.label], bar.chance, 4 * deviation + 2.0 / oddsTrials) << bar.label;
        rolled.erase(bar.label);
    }
    EXPECT_TRUE(rolled.empty()) << "the card leaves out " << rolled.begin()->first;
}

Problems problemsWith(const std::string& set, std::string_view rules) {
    const Read<LoadedScenario> read = readScenario(Json::parse(scenarioText(
        {red("a", "rifle", {{10, 10}}), blue("b", "rifle", {{50, 50}})}, {}, R"("options": {)" + set + "}", rules)));
    return read ? Problems() : read.error();
}
} // namespace

TEST(Settings, PreviewedOddsMatchRolledOnes) {
    Random random(15);
    int tried = 0;
    for (const std::string& set : settingsToRoll()) {
        for (const Attack& attack : attacksToRoll()) {
            SCOPED_TRACE(set + ", " + attack.name);
            const Battle battle(attack.units, attack.terrain,
                                options(set) + R"(, "weaponTypes": {"mg": {"modifier": -2}})");
            const std::vector<Action> actions = battle.game.rules().actions(battle.game.state(), 0, 1);
            const auto shown =
                std::ranges::find(actions, attack.verb, [](const Action& each) { return each.command.verb; });
            if (shown != actions.end() && (!shown->refusal || shown->follows)) {
                expectRolledAsShown(battle, *shown, random);
                ++tried;
            }
        }
    }
    EXPECT_GT(tried, 100);
}

TEST(Settings, APairThatMakesNoSenseIsRefusedByName) {
    for (const auto& [set, rules, key, other] :
         {std::tuple(R"("overrunDice": true, "overrun": false)", "morschauser", "overrunDice", R"("overrun")"),
          {R"("recoverFrom": "earlierTurn")", "morschauser-grid", "recoverFrom", R"("recovery")"},
          {R"("cells": "hex")", "morschauser-platoon", "cells", R"("square")"},
          {R"("doubtfulSight": true)", "morschauser-grid", "doubtfulSight", R"("square")"},
          {R"("shortMoves": true)", "morschauser", "shortMoves", R"("morschauser")"}}) {
        const Problems problems = problemsWith(set, rules);
        ASSERT_EQ(problems.size(), 1) << set;
        EXPECT_NE(problems[0].text().find(std::string("options.") + key), std::string::npos) << problems[0].text();
        EXPECT_NE(problems[0].cause.find(other), std::string::npos) << problems[0].cause;
    }
}

TEST(Settings, AProgramThatTicksEveryOptionStillGetsAGame) {
    const Battle plain({});
    std::vector<Option> all = plain.game.scenario().rules.options;
    std::ranges::for_each(all, [](Option& option) { option.on = !option.on; });
    const Read<LoadedScenario> ticked = withOptions(plain.game.scenario(), all);
    ASSERT_TRUE(ticked);
    EXPECT_TRUE(std::ranges::equal(ticked->rules->scenario().rules.options, all, {}, &Option::value, &Option::value));
}

TEST(Settings, EachHasASentenceAClauseAndAnOrigin) {
    for (const ProcedureDeclaration& procedure : procedures()) {
        const std::string type = procedure.id == "macduff" ? "infantry" : "rifle";
        const Game game =
            gameFrom(scenarioText({red("a", type, {{10, 10}}), blue("b", type, {{50, 50}})}, {}, "", procedure.id));
        for (const Option& option : game.scenario().rules.options) {
            EXPECT_FALSE(option.changed()) << option.id;
            for (const Setting& setting : option.settings) {
                EXPECT_TRUE(setting.help.ends_with('.') && !setting.clause.empty() && !setting.origin.empty())
                    << option.id << ' ' << setting.value;
            }
        }
    }
}

} // namespace sandtable::test
