// Whole games between computer players, under house rules.
#include "ai/skirmish.h"

#include "io/scenario_reader.h"

#include <nlohmann/json.hpp>

namespace sandtable::test {

TEST(UnderAnySettings, EveryPlayerEndsItsGameWithNoRefusedCommand) {
    for (const char* path : {"scenarios/bridge-at-olshanka.json", "scenarios/two-bridges.json"}) {
        const Game usual = gameFrom(sourceFile(path));
        for (int kind = 0; kind < std::ssize(idsOf<PlayerKind>); ++kind) {
            auto random = seededRandom(usual.scenario().units.size(), kind);
            std::vector<Option> options = usual.scenario().rules.options;
            for (Option& option : options) {
                const int count = static_cast<int>(option.settings.size());
                if (option.id != "cells") {
                    option.choose(count == 0 ? "90" : option.settings[random.below(count)].value);
                }
            }
            const ai::PlayerFactory factory(withOptions(usual.scenario(), options).value().rules);
            Game game(factory.rules(), kind);
            ai::Players players(factory, {static_cast<PlayerKind>(kind), PlayerKind::Normal}, kind);
            if (static_cast<PlayerKind>(kind) == PlayerKind::Expert) {
                // In its first turn it plays whole games out in its head.
                while (game.state().turn < 2) {
                    ASSERT_TRUE(players.playOne(game)) << path;
                }
                continue;
            }
            EXPECT_NO_THROW(players.playOn(game));
            EXPECT_TRUE(game.state().result) << path << ' ' << idsOf<PlayerKind>.at(kind);
        }
    }
}

TEST(TheSteadierRules, SpareEqualArmiesEvenWithNoBreakPoint) {
    constexpr int games = 20;
    Json mirror = Json::parse(sourceFile("tests/bench/mirror.json"));
    const auto wipeOuts = [&] {
        return ai::playMatch(gameFrom(mirror.dump(), DiceSource::Seeded), {.games = games, .seed = 1}).wipeOuts;
    };
    EXPECT_GT(wipeOuts(), games * 2 / 3);
    mirror["rules"] = Json::parse(sourceFile("scenarios/rules/steady.json"));
    mirror["rules"].erase("numbers");
    EXPECT_LT(wipeOuts(), games * 2 / 5);
}

} // namespace sandtable::test
