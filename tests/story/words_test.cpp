#include "game/landmarks.h"
#include "story/cast.h"
#include "story/clips.h"
#include "stress/random_play.h"
#include "support/battle.h"
#include "support/story_check.h"

namespace sandtable::test {

namespace {
story::Story storyOfGame(const Game& game, std::optional<Side> viewer = {}) {
    const Replay replay(game);
    return story::storyOf(story::Record(replay, viewer));
}

Scenario shippedBattle(const std::string& name) {
    return gameFrom(sourceFile("scenarios/" + name + ".json")).scenario();
}

std::string mentionOf(story::Cast& cast, const Scenario& scenario, Side side, const Parts& names) {
    std::vector<UnitId> ids;
    for (UnitId id = 0; id < std::ssize(scenario.units); ++id) {
        if (scenario.units[id].side == side && std::ranges::count(names, scenario.units[id].name) > 0) {
            ids.push_back(id);
        }
    }
    cast.beginSentence();
    return cast.units(ids).text;
}
} // namespace

TEST(StoryWords, ASidesNameTakesTheArticleAndNumberThatEnglishGivesIt) {
    const auto phrase = [](const char* name) {
        const story::Noun noun = story::sideNameOf(name).noun;
        return noun.text + (noun.number == story::Number::Many ? " were" : " was");
    };
    EXPECT_EQ(phrase("British"), "the British were");
    EXPECT_EQ(phrase("German"), "the Germans were");
    EXPECT_EQ(phrase("Polish"), "the Poles were");
    EXPECT_EQ(phrase("Red"), "Red was");
    EXPECT_EQ(phrase("Column"), "the Column was");
    EXPECT_EQ(phrase("The Raiders"), "the Raiders were");
    EXPECT_EQ(phrase("Commonwealth"), "the Commonwealth force was");
    EXPECT_EQ(story::sideNameOf("Raiders").possessive, "the Raiders’");
}

TEST(StoryWords, AUnitIsGivenItsSideAndKindOnlyAtFirst) {
    const Scenario scenario = shippedBattle("casa-bianca");
    story::Cast cast(scenario);
    EXPECT_EQ(mentionOf(cast, scenario, Side::Red, {"1 Pl", "2 Pl"}), "the Polish riflemen of 1 Pl and 2 Pl");
    EXPECT_EQ(mentionOf(cast, scenario, Side::Red, {"3 Pl"}), "3 Pl");
    EXPECT_EQ(mentionOf(cast, scenario, Side::Red, {"Shermans"}), "the Polish Sherman tanks");
    EXPECT_EQ(mentionOf(cast, scenario, Side::Red, {"Shermans"}), "the Shermans");
    EXPECT_EQ(mentionOf(cast, scenario, Side::Red, {"Mortars"}), "the Polish Mortars");
    EXPECT_EQ(mentionOf(cast, scenario, Side::Blue, {"Pak 40"}), "the German Pak 40 anti-tank gun");
    cast.beginSection();
    EXPECT_EQ(mentionOf(cast, scenario, Side::Blue, {"Pak 40"}), "the German Pak 40");
}

TEST(StoryWords, UnitsThatShareANameAlwaysHaveTheirSide) {
    const Scenario scenario = shippedBattle("hooks-farm");
    story::Cast cast(scenario);
    for (int mention = 0; mention < 2; ++mention) {
        EXPECT_EQ(mentionOf(cast, scenario, Side::Red, {"Hussars"}), "Red’s Hussars");
        EXPECT_EQ(mentionOf(cast, scenario, Side::Blue, {"Hussars", "A Gun"}), "Blue’s Hussars and A Gun");
    }
}

TEST(Landmarks, NameAPointByWhatItIsInOrNearAndElseByItsSquare) {
    const Battle battle({red("a", "rifle", {{50, 90}})},
                        {box("woods", {10, 10}, {20, 20}, R"("name": "Firely Wood")"),
                         box("hill", {60, 10}, {70, 20}, R"("name": "The Knoll")"), box("woods", {80, 80}, {90, 90})},
                        R"("objectives": [{"name": "Crossroads", "at": [50, 50], "radius": 3}])");
    const auto where = [&](Point p) { return whereIs(battle.game.scenario(), battle.game.rules().table(), p); };
    EXPECT_EQ(where({15, 15}), "in Firely Wood");
    EXPECT_EQ(where({15, 24}), "south of Firely Wood");
    EXPECT_EQ(where({65, 15}), "on the Knoll");
    EXPECT_EQ(where({51, 50}), "at the Crossroads");
    EXPECT_EQ(where({45, 45}), "north-west of the Crossroads");
    EXPECT_EQ(where({85, 85}), "in O15");
    EXPECT_EQ(placeInSentence("Olive Grove"), "the Olive Grove");
    EXPECT_EQ(placeInSentence("Hill 187"), "Hill 187");
    EXPECT_EQ(placeInSentence("Hook’s Farm"), "Hook’s Farm");
}

TEST(Story, TellsARevengeAndKeepsANoteInItsPhase) {
    Battle battle({red("a", "rifle", {{50, 55}}), red("c", "rifle", {{53, 53}}), blue("b", "rifle", {{50, 50}})});
    battle.end();
    battle.shoot("b", "a", {4, 6, 4, 6});
    battle.nextTurn();
    battle.shoot("c", "b", {4, 6, 4, 6});
    battle.game.setNote(2, "Serves them right");
    const story::Story story = storyOfGame(battle.game);
    EXPECT_EQ(story.facts.incidents.at(1).avenged, battle.id("a"));
    const story::Paragraph& told = story.phases.at(0).paragraphs.at(0);
    EXPECT_TRUE(std::ranges::any_of(told, [&](const story::Sentence& each) {
        return each.incident == 1 && std::ranges::count(each.units, battle.id("a")) == 1;
    })) << textOf(told);
    EXPECT_NE(textOf(told).find("1 in 81"), std::string::npos) << textOf(told);
    EXPECT_EQ(story.phases.at(0).notes.at(2), "Serves them right");
    EXPECT_FALSE(story.turningPoint) << "the game is unfinished";
}

TEST(Story, UnderFogIsTheSameWhateverAHiddenEnemyDid) {
    const auto withLurkerAt = [](Point start) {
        Battle battle({red("a", "rifle", {{50, 55}}), blue("b", "rifle", {{50, 50}}), blue("h", "rifle", start)}, {},
                      R"("options": {"fog": true})");
        battle.shoot("a", "b", {4, 6, 1, 1});
        battle.end();
        battle.roll({1});
        EXPECT_EQ(battle.move("h", {start + Point{start.x / 20, 0}}), ok);
        battle.nextTurn();
        battle.game.setNote(1, "The enemy's own");
        return battle.game;
    };
    const story::Story known = storyOfGame(withLurkerAt({20, 10}), Side::Red);
    EXPECT_EQ(wholeText(known), wholeText(storyOfGame(withLurkerAt({80, 20}), Side::Red)));
    EXPECT_EQ(wholeText(known).find("Rifle h"), std::string::npos);
    EXPECT_TRUE(known.phases.at(0).notes.empty());
    EXPECT_NE(wholeText(storyOfGame(withLurkerAt({80, 20}))).find("Rifle h"), std::string::npos);
}

TEST(Story, AnAnimationsClipsHaveEveryEventOnceAndKeepToTheirNumber) {
    for (const char* name : {"scenarios/hooks-farm.json", "scenarios/casa-bianca.json"}) {
        Game game = gameFrom(sourceFile(name), DiceSource::Seeded);
        stress::playOut(game);
        const Replay replay(game);
        const story::Record record(replay);
        for (const int most : {3, 12, 36}) {
            const std::vector<story::Clip> clips = clipsOf(record, most);
            EXPECT_LE(std::ssize(clips), most);
            std::pair<int, std::size_t> next{1, 0};
            for (const story::Clip& clip : clips) {
                EXPECT_EQ(std::pair(clip.firstTurn, clip.first), next);
                const bool endsTurn = clip.end == record.eventsOf(clip.lastTurn).size();
                next = {clip.lastTurn + (endsTurn ? 1 : 0), endsTurn ? 0 : clip.end};
            }
            EXPECT_EQ(next.first, game.state().turn + 1);
        }
    }
}

} // namespace sandtable::test
