// What the log's lines and the table's marks make of Morschauser's settings.
#include "core/user_text.h"
#include "game/episode_words.h"
#include "game/go_marks.h"
#include "rules/with_options.h"

namespace sandtable::test {

namespace {
std::string lastLogLine(const Battle& battle, Episode::Kind kind) {
    const Events& story = battle.game.events();
    std::vector<Episode> episodes = episodesOf(story);
    std::erase_if(episodes, [kind](const Episode& each) { return each.kind != kind; });
    const Narration line = narrate(battle.game.scenario(), battle.game.rules().table(), story, episodes.back());
    return withoutIsolates(line.text + ": " + line.outcome);
}

GoMarks marksSoFar(const Battle& battle) {
    return goMarksOf(battle.game.situation(), battle.game.events(), episodesOf(battle.game.events()));
}

Battle duel(const std::string& set, const std::string& type, Point at, const Parts& terrain = {}) {
    return Battle({red("a", type, at), blue("b", "rifle", {{10, 15}}, lookingSouth)}, terrain, options(set));
}
} // namespace

TEST(SettingsTold, GivingGroundAndPinsArePartOfTheirShot) {
    Battle giving = duel(R"("onHit": "giveGround")", "rifle", {10, 20});
    giving.shoot("a", "b", {4, 4, 1, 1});
    giving.order(Verb::GiveGround, "b");
    EXPECT_EQ(lastLogLine(giving, Episode::Kind::Shot), "Rifle a fired at Rifle b: 1 lost, gave ground");
    EXPECT_TRUE(marksSoFar(giving).tracks.at(0).forced);

    Battle pinning = duel(R"("onHit": "pin")", "rifle", {10, 20});
    pinning.shoot("a", "b", {4, 4, 1, 1});
    EXPECT_EQ(lastLogLine(pinning, Episode::Kind::Shot), "Rifle a fired at Rifle b: 2 lost, pinned");
}

TEST(SettingsTold, ADoubtfulLineIsOneLineWhicheverWayItFalls) {
    Battle blocked = duel(R"("doubtfulSight": true)", "rifle", {10, 20}, {line("hedge", {{0, 17.5}, {20, 17.5}})});
    blocked.fire("a", "b");
    Battle clear = blocked;
    blocked.roll({1});
    EXPECT_EQ(lastLogLine(blocked, Episode::Kind::Shot), "Rifle a tried for a shot at Rifle b: the line was blocked");
    EXPECT_TRUE(marksSoFar(blocked).fire.empty());
    clear.roll({6});
    clear.roll({6, 1, 1, 1});
    EXPECT_EQ(episodesOf(clear.game.events()).size(), episodesOf(blocked.game.events()).size());
    EXPECT_EQ(lastLogLine(clear, Episode::Kind::Shot), "Rifle a fired at Rifle b: 1 lost");
}

TEST(SettingsTold, ARolledOverrunAndARepulseSayWhatTheyCost) {
    Battle tank = duel(R"("overrunDice": true)", "tank", {10, 20});
    tank.order(Verb::Overrun, "a", "b");
    tank.roll({1, 1, 1, 1});
    EXPECT_EQ(lastLogLine(tank, Episode::Kind::Overrun), "Tank a overran Rifle b: no effect");

    Battle melee = duel(R"("meleeRounds": "one", "defensiveFire": true)", "rifle", {10, 16.5});
    melee.end();
    melee.roll({4, 1, 1, 1});
    melee.roll({1, 6, 6});
    melee.roll({1, 6, 6});
    EXPECT_EQ(lastLogLine(melee, Episode::Kind::Shot), "Rifle b fired at Rifle a as it closed: 1 lost");
    EXPECT_TRUE(lastLogLine(melee, Episode::Kind::Melee).ends_with("Rifle b lost 1, Rifle a lost 1 and was repulsed"));
}

} // namespace sandtable::test
