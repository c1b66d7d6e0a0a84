#include "editor/design_screen_model.h"
#include "paper/documents.h"
#include "support/player.h"

#include <QTest>

namespace sandtable::test {

class ToyWindow : public Player {};

TEST_F(ToyWindow, ItIsPlayedByMouseAgainstTheComputerAndGoesOnAnotherDay) {
    play(sourceFile("tests/toy/nursery-floor.json"));
    click("end");
    dragUnit("a", {12, 20});
    EXPECT_LT(distance(unit("a").at, {12, 20}), 0.1);
    click("Players…");
    click("blue-normal");
    click("Done");
    while (game().state().turn < 3) {
        click("end");
        ASSERT_TRUE(QTest::qWaitFor([&] { return playScreen().session()->personDecides(); }, 60'000));
        settle();
    }
    EXPECT_LT(distance(unit("x").at, {18, 15}), 9) << "the computer has made for the fort";

    const State left = game().state();
    restart();
    click("continue");
    EXPECT_TRUE(game().state() == left);
}

TEST_F(ToyWindow, AShotShowsItsOddsAndIsLoggedAndReported) {
    play(scenarioText({red("a", "soldiers", {{50, 56}}), blue("b", "soldiers", {{50, 49}})}, {}, "", "toy"));
    clickUnit("a");
    pointAt(unit("b").at);
    EXPECT_TRUE(shows("Shoot at Soldiers b"));
    clickUnit("b");
    EXPECT_TRUE(shows("fired popguns"));
    EXPECT_NE(battleReport(game(), std::nullopt).find("Toy soldiers"), std::string::npos);
}

TEST_F(ToyWindow, ItsPackIsPrinted) {
    const std::string pack = scenarioPack(gameFrom(sourceFile("tests/toy/nursery-floor.json")).rules(), QPageSize::A4);
    EXPECT_TRUE(pack.starts_with("%PDF"));
    EXPECT_GT(QByteArray::fromStdString(pack).count("/Type /Page\n"), 2);
}

TEST_F(ToyWindow, TheDesignerOffersIt) {
    click("Design a battle");
    click("rules-toy");
    click("Forces and victory");
    EXPECT_NE(find("Soldiers"), nullptr);
    EXPECT_EQ(designScreen().designer()->draft().scenario().rules.name, "Toy soldiers");
    click("Terrain");
    click("Surprise me");
    EXPECT_TRUE(shows("cannot make up battles"));
}

TEST_F(ToyWindow, TheWorkshopOffersItsSettingsAndTriesThem) {
    click("Rules workshop");
    click("basedOn");
    click("rules-toy");
    EXPECT_EQ(find("page-closeCombat"), nullptr);
    click("/options/steadyAim Yes");
    EXPECT_TRUE(shows("Marksmen add a die each."));
    EXPECT_TRUE(shows("80% → 87% to hit"));
    EXPECT_TRUE(shows("never come to blows"));
    click("page-troops");
    EXPECT_TRUE(shows("Extra by road: 2″."));
    EXPECT_TRUE(shows("Marksmen: 1."));
    click("page-compare");
    EXPECT_TRUE(shows("There is no battle for these rules yet"));
}

} // namespace sandtable::test
