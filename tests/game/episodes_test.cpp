#include "macduff/field.h"
#include "stress/random_play.h"

#include "game/episode_words.h"
#include "game/go_marks.h"
#include "game/last_go.h"
#include "game/view.h"

namespace sandtable::test {
namespace {

using Lines = std::vector<std::string>;

Lines linesOf(const Game& game, std::optional<Side> side = {}) {
    const Events story = eventsSeen(game, side);
    Lines lines;
    for (const Episode& episode : episodesOf(story)) {
        lines.push_back(narrate(game.scenario(), game.rules().table(), story, episode).sentence());
    }
    return lines;
}

Lines lastLines(const Game& game, int count) {
    const Lines all = linesOf(game);
    return {all.end() - count, all.end()};
}

GoMarks lastGoFor(const Game& game, Side side, const WasChosen& chosen = {}) {
    const View view(game, side);
    const Events story = eventsSeen(game, view.side());
    const std::vector<Episode> episodes = episodesOf(story);
    return goMarksOf(view.situation(), story, sinceLastPlayed(story, episodes, side, chosen));
}

std::string summaryFor(const Game& game, Side side) {
    const Events story = eventsSeen(game, View(game, side).side());
    const std::vector<Episode> episodes = episodesOf(story);
    return summaryOf(game.scenario(), story, sinceLastPlayed(story, episodes, side), side);
}

std::vector<UnitId> moversIn(const GoMarks& marks) {
    std::vector<UnitId> units;
    std::ranges::transform(marks.tracks, std::back_inserter(units), &GoMarks::Track::unit);
    return units;
}

} // namespace

TEST(Episodes, AShotIsOneLineWithItsOutcomeUnderItsTurnAndGo) {
    Battle battle({red("a", "rifle", {{50, 56}}), red("c", "rifle", {{53, 56}}), blue("b", "rifle", {{50, 50}})});
    battle.shoot("a", "b", {6, 6, 1, 1});
    battle.shoot("c", "b", {1, 1, 1, 1});
    EXPECT_EQ(linesOf(battle.game), (Lines{"Turn 1: initiative to Red", "Red to play",
                                           "Rifle a fired at Rifle b: 2 lost", "Rifle c fired at Rifle b: no effect"}));
}

TEST(Episodes, AMoveNamesItsSquaresAndAnyLandmark) {
    Battle battle({red("a", "rifle", {{3, 15}}), red("c", "rifle", {{20, 20}}), red("d", "rifle", {{33, 15}})},
                  {box("woods", {30, 6}, {36, 11.5}, R"("name": "Long Copse")")});
    ASSERT_EQ(battle.move("a", {{3, 10}}), ok);
    ASSERT_EQ(battle.move("c", {{21, 20}}), ok);
    ASSERT_EQ(battle.toward("d", {33, 10}), ok);
    EXPECT_EQ(lastLines(battle.game, 3),
              (Lines{"Rifle a moved from A3 to A2", "Rifle c moved within D4", "Rifle d moved to Long Copse (F2)"}));
}

TEST(Episodes, M16_AllTheRoundsOfACloseCombatAreOneLine) {
    Battle battle({red("a", "rifle", {{50, 51.5}}), blue("b", "rifle", {{50, 50}})});
    battle.end();
    for (const Dice& dice : {Dice{1, 1, 6, 6}, Dice{1, 6, 6, 6}, Dice{1, 1}, Dice{6, 6}}) {
        battle.roll(dice);
    }
    EXPECT_EQ(linesOf(battle.game).at(2), "Rifle a fought Rifle b at I9: Rifle b destroyed, Rifle a lost 1");
    EXPECT_EQ(linesOf(battle.game).at(3), "Blue to play");
}

TEST(Episodes, D3_AnOrderAndItsDieArePartOfTheMoveAndARunOfCardsHasOneHeading) {
    Field field(
        {red("a", "infantry", {{20, 80}}), red("c", "infantry", {{50, 80}}), blue("b", "infantry", {{50, 10}})});
    for (const auto& [unit, to] : {std::pair("a", Point{20, 75}), {"c", Point{50, 75}}}) {
        ASSERT_EQ(field.command({unit}, Order::Move), ok);
        ASSERT_EQ(field.march(unit, {to}), ok);
    }
    ASSERT_EQ(field.command({"b"}, Order::Hold), ok);
    EXPECT_EQ(linesOf(field.game),
              (Lines{"Turn 1", "Red to play", "Infantry a moved from D14 to D13", "Infantry c moved from I14 to I13",
                     "Blue to play", "Infantry b ordered to hold fire"}));
}

TEST(LastGo, HasWhereEachUnitCameFromWhoShotWhomAndWhatFell) {
    Battle battle({red("a", "rifle", {{50, 58}}), blue("b", "rifle", {{50, 50}}, R"("strength": 2)")});
    ASSERT_EQ(battle.move("a", {{50, 56}}), ok);
    battle.shoot("a", "b", {6, 6, 1, 1});
    battle.end();
    const GoMarks marks = lastGoFor(battle.game, Side::Blue);
    ASSERT_EQ(marks.tracks.size(), 1);
    EXPECT_EQ(marks.tracks[0].path, (Path{{50, 58}, {50, 56}}));
    ASSERT_EQ(marks.fire.size(), 1);
    EXPECT_EQ(marks.fire[0].from, (Point{50, 56}));
    EXPECT_EQ(marks.fire[0].fall.centre, (Point{50, 50}));
    EXPECT_TRUE(marks.fire[0].hurt);
    const auto fallen = std::ranges::find(marks.fortunes, battle.id("b"), &GoMarks::Fortune::unit);
    ASSERT_TRUE(fallen != marks.fortunes.end() && fallen->destroyed && fallen->end);
    EXPECT_EQ(fallen->end->centre, (Point{50, 50}));
    EXPECT_EQ(summaryFor(battle.game, Side::Blue), "1 unit moved, 1 shot. You lost Rifle b.");
}

TEST(LastGo, M4_ALossIsToldEvenIfItWasMadeGoodAtOnce) {
    Battle battle({red("a", "rifle", {{50, 56}}), blue("b", "rifle", {{50, 50}})});
    battle.shoot("a", "b", {6, 1, 1, 1});
    battle.end();
    battle.roll({6});
    const GoMarks marks = lastGoFor(battle.game, Side::Blue);
    const GoMarks::Fortune& fortune = *std::ranges::find(marks.fortunes, battle.id("b"), &GoMarks::Fortune::unit);
    EXPECT_EQ(std::pair(fortune.lost, fortune.regained), std::pair(1, 1));
}

TEST(LastGo, ClearsWhenTheSideActsAndComesBackOnUndo) {
    Battle battle({red("a", "rifle", {{50, 80}}), blue("b", "rifle", {{50, 20}})});
    ASSERT_EQ(battle.move("a", {{50, 76}}), ok);
    battle.end();
    ASSERT_EQ(battle.move("b", {{50, 24}}), ok);
    EXPECT_TRUE(lastGoFor(battle.game, Side::Blue).empty());
    ASSERT_TRUE(battle.game.undo());
    EXPECT_EQ(moversIn(lastGoFor(battle.game, Side::Blue)), std::vector{battle.id("a")});
}

TEST(LastGo, M3_HoldsBothOfTwoGoesRunningAndNothingOlder) {
    Battle battle({red("a", "rifle", {{50, 80}}), blue("b", "rifle", {{50, 20}}), blue("c", "rifle", {{70, 20}})});
    ASSERT_EQ(battle.move("a", {{50, 76}}), ok);
    battle.end();
    ASSERT_EQ(battle.move("b", {{50, 24}}), ok);
    battle.end();
    battle.roll({1});
    battle.roll({6});
    EXPECT_EQ(summaryFor(battle.game, Side::Blue), "") << "Red has not played since";
    ASSERT_EQ(battle.move("c", {{70, 24}}), ok);
    battle.end();
    EXPECT_EQ(moversIn(lastGoFor(battle.game, Side::Red)), (std::vector{battle.id("b"), battle.id("c")}));
}

TEST(LastGo, D3_ReachesBackPastCardsThatThePlayerDidNotChoose) {
    Field field({red("a", "infantry", {{20, 80}}), red("e", "infantry", {{50, 80}}), blue("b", "infantry", {{20, 10}}),
                 blue("c", "infantry", {{50, 10}})});
    for (const auto& [unit, to] : {std::pair("b", Point{20, 15}), {"a", Point{20, 75}}, {"c", Point{50, 15}}}) {
        ASSERT_EQ(field.command({unit}, Order::Move), ok);
        ASSERT_EQ(field.march(unit, {to}), ok);
    }
    EXPECT_EQ(moversIn(lastGoFor(field.game, Side::Red)), std::vector{field.id("c")});
    EXPECT_EQ(moversIn(lastGoFor(field.game, Side::Red, [](const Episode&) { return false; })).size(), 3);
}

class EpisodesOfABattle : public testing::TestWithParam<std::string> {
protected:
    static void expectEachEventInOne(const Events& story, const std::vector<Episode>& episodes) {
        std::size_t next = 0;
        for (const Episode& episode : episodes) {
            EXPECT_EQ(episode.first, next);
            next = episode.end;
        }
        EXPECT_EQ(next, story.size());
    }

    /// A fight is whole, and alone: no roll of one is outside it, and a melee that was counted is not split.
    static void expectWhole(const Episode& episode, std::span<const Event> events) {
        const auto count = [&](Happening what) { return std::ranges::count(events, what, &Event::what); };
        EXPECT_TRUE(count(Happening::Fired) + count(Happening::SavesRolled) + count(Happening::LeaderRolled) == 0 ||
                    episode.kind == (events.front().byDice ? Episode::Kind::Overrun : Episode::Kind::Shot));
        EXPECT_TRUE(count(Happening::MeleeRolled) + count(Happening::FiguresPaired) == 0 ||
                    episode.kind == Episode::Kind::Melee);
        EXPECT_TRUE(count(Happening::Lost) == 0 || episode.isFight() || episode.kind == Episode::Kind::Plot ||
                    events.front().what == Happening::Trapped);
        const auto counted = std::ranges::find(events, Happening::LossesCounted, &Event::what);
        if (episode.kind == Episode::Kind::Melee) {
            EXPECT_EQ(count(Happening::MeleeBegan), counted == events.end() ? 1 : counted->count);
        }
    }

    static void expectNoHiddenPlace(const Game& game, const State& before, std::size_t first, Side side) {
        for (const Event& event : eventsSeen(game, side, first)) {
            if (event.at) {
                ASSERT_NE(event.unit, noUnit);
                const Sighting& after = game.state().sightings[event.unit];
                const bool stoodThere =
                    before.sightings[event.unit].inSight && before.units[event.unit].at == *event.at;
                EXPECT_TRUE(game.situation().side(event.unit) == side || stoodThere || after.inSight ||
                            (after.last && after.last->at == *event.at))
                    << idOf(event.what);
            }
        }
    }
};

TEST_P(EpisodesOfABattle, EachFightIsWholeAndEachLossIsInOneLine) {
    Game game = gameFrom(sourceFile(GetParam()), DiceSource::Seeded, 5);
    stress::playOut(game);
    const Events story = eventsSeen(game, std::nullopt);
    const std::vector<Episode> episodes = episodesOf(story);
    expectEachEventInOne(story, episodes);
    for (const Episode& episode : episodes) {
        expectWhole(episode, episode.eventsIn(story));
        const Narration line = narrate(game.scenario(), game.rules().table(), story, episode);
        EXPECT_FALSE(line.text.empty());
        EXPECT_TRUE(sufferingsIn(episode.eventsIn(story)).empty() || !line.outcome.empty()) << line.text;
    }
}

TEST_P(EpisodesOfABattle, T11_NoHiddenPlaceIsTold) {
    Game game = gameFrom(inFog(sourceFile(GetParam())), DiceSource::Seeded, 6);
    while (!game.state().result && game.state().turn < 6) {
        const State before = game.state();
        const std::size_t first = game.events().size();
        stress::step(game);
        for (const Side side : bothSides) {
            if (!game.state().result) {
                expectNoHiddenPlace(game, before, first, side);
            }
        }
    }
    for (const Side side : bothSides) {
        EXPECT_EQ(std::ranges::count(linesOf(game, side), ""), 0);
    }
}

INSTANTIATE_TEST_SUITE_P(Shipped, EpisodesOfABattle, testing::ValuesIn(shippedScenarios()), nameOfCase);

} // namespace sandtable::test
