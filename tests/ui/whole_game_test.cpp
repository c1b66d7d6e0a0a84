#include "support/player.h"

#include "paint/qt_geometry.h"

#include <QTest>

namespace sandtable::test {

class WholeGame : public Player {
protected:
    /// Heads for the nearest enemy, and fires if a target is ringed there.
    void giveOrders(UnitId id) {
        const Situation now = game().situation();
        const std::vector<UnitId> enemies = now.traysOf(enemyOf(now.side(id)));
        const UnitId nearest =
            std::ranges::min(enemies, {}, [&](UnitId enemy) { return distance(now.unit(enemy).at, now.unit(id).at); });
        drag(now.unit(id).at, now.unit(nearest).at);
        for (const Action& action : std::vector(playScreen().order()->targets())) {
            if (action.command.verb == Verb::Fire) {
                clickAt(now.unit(action.command.target).at);
                break;
            }
        }
    }

    int count(Happening what) const {
        return static_cast<int>(std::ranges::count(game().events(), what, &Event::what));
    }
};

TEST_F(WholeGame, IsPlayedToItsResultByMouse) {
    play(sourceFile("scenarios/saint-aubin-crossroads.json"));
    while (!game().state().result) {
        ASSERT_LT(game().inputs().size(), 2000);
        if (find("choice") != nullptr) {
            click("choice");
            continue;
        }
        const std::size_t before = game().inputs().size();
        for (const UnitId id : game().situation().traysOf(game().pending().side)) {
            if (!game().state().result) {
                giveOrders(id);
            }
        }
        if (!game().state().result) {
            click("end");
        }
        if (find("End go anyway") != nullptr) {
            click("End go anyway");
        }
        ASSERT_GT(game().inputs().size(), before);
    }
    EXPECT_GT(count(Happening::Fired), 5);
    EXPECT_GT(count(Happening::MeleeBegan), 1);
    ASSERT_TRUE(QTest::qWaitFor([&] { return find("Fight it again") != nullptr; }));
    settle();
    EXPECT_TRUE(shows("were expected"));
    EXPECT_TRUE(shows(" for objectives"));
    click("Fight it again");
    EXPECT_EQ(game().state().turn, 1);
    EXPECT_EQ(count(Happening::Moved), 0);
}

TEST_F(WholeGame, StartsFromTheStartScreenWithOptionsAndIsContinuedAnotherDay) {
    EXPECT_EQ(find("continue"), nullptr);
    click("The Bridge at Olshanka");
    EXPECT_TRUE(shows("Ukraine, September 1943"));
    click("Saving rolls");
    click("blue-person");
    click("Start the battle");
    EXPECT_TRUE(game().scenario().rules.isOn("savingRolls"));

    dragUnit("pi", {10, 30});
    EXPECT_TRUE(shows("must have its centre in the ground north of the river"));
    dragUnit("pi", {30, 3});
    EXPECT_NEAR(distance(unit("pi").at, {30, 3}), 0, 0.1);
    click("Done deploying");
    const State left = game().state();

    restart();
    click("continue");
    EXPECT_TRUE(game().state() == left);
}

TEST_F(WholeGame, AnotherBattleComesWithItsOwnOptions) {
    click("Saving rolls");
    EXPECT_TRUE(find("Saving rolls")->property("checked").toBool());
    click("The Bridge at Olshanka");
    EXPECT_FALSE(find("Saving rolls")->property("checked").toBool());
    click("Start the battle");
    EXPECT_FALSE(game().scenario().rules.isOn("savingRolls"));
}

TEST_F(WholeGame, IsSavedByNameAndOpenedAgain) {
    play(sourceFile("scenarios/saint-aubin-crossroads.json"));
    dragUnit("a", {9, 27.5});
    const State saved = game().state();
    press(Qt::Key_S, Qt::ControlModifier);
    for (const char letter : {'M', 'S', 'T'}) {
        press(letter);
    }
    click("save");
    EXPECT_TRUE(shows("mst.sandtable"));
    EXPECT_FALSE(playScreen().instruments()->rulerOn()) << "typing a name is no shortcut";

    click("end");
    Session& session = *playScreen().session();
    EXPECT_FALSE(session.open(QUrl::fromLocalFile(session.keeper()->saveFolderName() + "/missing.sandtable")));
    EXPECT_TRUE(shows("missing.sandtable: cannot be opened"));
    EXPECT_EQ(game().pending().side, Side::Blue);
    EXPECT_TRUE(session.open(QUrl::fromLocalFile(session.keeper()->saveFolderName() + "/mst.sandtable")));
    settle();
    EXPECT_TRUE(game().state() == saved);
}

TEST_F(WholeGame, EveryScenarioAndSheetOpens) {
    for (const std::string& path : shippedScenarios()) {
        play(sourceFile(path));
        EXPECT_TRUE(shows(toQt(game().scenario().title)));
    }
    for (const auto& [entry, text] : {std::pair("Briefing", "How it is won"),
                                      {"The rules", "T1 Space"},
                                      {"Mouse and keys", "Turn the tray"},
                                      {"Resign…", "give up"}}) {
        click("menu");
        click(entry);
        EXPECT_TRUE(shows(text)) << entry;
        press(Qt::Key_Escape);
        EXPECT_FALSE(shows(text)) << entry;
    }
}

} // namespace sandtable::test
