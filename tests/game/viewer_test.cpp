// Whose knowledge a game under fog is shown and told with.
#include "support/battle.h"

#include "game/account.h"
#include "io/json_text.h"
#include "io/saved_game.h"
#include "stress/random_play.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sandtable::test {

namespace {
Battle awaitingBluesDie() {
    Battle battle(
        {red("a", "rifle", {{50, 90}}), blue("b", "rifle", {{50, 10}}, R"("strength": 3, "fullStrength": 4)")}, {},
        R"("options": {"fog": true})");
    battle.end();
    EXPECT_EQ(battle.pending().kind, Pending::Kind::Roll);
    EXPECT_EQ(battle.pending().side, Side::Blue);
    return battle;
}
} // namespace

TEST(T11_SideInView, StaysWithTheSideThatEndedUntilTheOtherDecides) {
    Battle battle = awaitingBluesDie();
    EXPECT_EQ(sideInView(gameFrom(savedText(battle.game))), Side::Red);
    battle.roll({1});
    EXPECT_EQ(sideInView(gameFrom(savedText(battle.game))), Side::Blue);
}

TEST(T11_SideInView, IsKeptInASaveAndWorkedOutForOneThatLacksIt) {
    Battle battle = awaitingBluesDie();
    battle.game.setViewer(Side::Blue);
    Json save = Json::parse(savedText(battle.game));
    EXPECT_EQ(sideInView(gameFrom(save.dump())), Side::Blue);
    save.erase("viewer");
    EXPECT_EQ(sideInView(gameFrom(save.dump())), Side::Red);
}

TEST(T11_SideInView, IsNeverTheComputersAgainstAPerson) {
    Battle battle = awaitingBluesDie();
    battle.roll({1});
    battle.game.seat(Side::Blue, PlayerKind::Easy);
    EXPECT_EQ(sideInView(battle.game), Side::Red);
}

TEST(Fault_ExportsLeak, AnAccountNamesNoEnemyThatWasNeverSeen) {
    int unseen = 0;
    for (const std::string& file : shippedScenarios()) {
        Json scenario = Json::parse(inFog(sourceFile(file)));
        for (Json& unit : scenario["units"]) {
            unit["name"] = fmt::format("<{}>", unit["id"].get<std::string>());
        }
        Game game = gameFrom(scenario.dump(), DiceSource::Seeded);
        for (Game next = game; !next.state().result && next.state().turn < 5; stress::step(next)) {
            if (next.state().turn != game.state().turn) {
                game = next;
            }
        }
        const Replay replay(game);
        for (const Side side : bothSides) {
            std::string told;
            for (const Chapter& chapter : accountOf(replay, side)) {
                told += fmt::format("{} {}", chapter.headline, fmt::join(chapter.paragraphs, " "));
            }
            for (const UnitId id : game.situation().unitIds()) {
                if (game.situation().side(id) != side && !game.state().sightings[id].last) {
                    ++unseen;
                    EXPECT_EQ(told.find(game.situation().name(id)), std::string::npos) << file << ": " << told;
                }
            }
        }
    }
    EXPECT_GT(unseen, 20);
}

} // namespace sandtable::test
