#include "support/player.h"

#include "editor/quick_battler.h"
#include "storage/save_folders.h"

#include <QTest>

namespace sandtable::test {

class ServiceRecords : public Player {
protected:
    void waitForTheRecord() {
        ASSERT_TRUE(QTest::qWaitFor([] { return !studio::busy(studio::Urgency::Outline); }, 120'000));
        settle();
    }
    /// The loser resigns at its first chance, whoever plays it.
    void finish(Side loser) {
        mainWindow().session().alter([loser](Game& game) {
            for (game.rollOn(); !game.state().result; game.rollOn()) {
                EXPECT_TRUE(game.submit(Command{game.pending().side == loser ? Verb::Resign : Verb::End}));
            }
            return Verdict();
        });
        mainWindow().session().leave();
        settle();
        waitForTheRecord();
    }
    void quickBattle() {
        mainWindow().quickBattler().hurry();
        ASSERT_TRUE(QTest::qWaitFor([this] { return !mainWindow().quickBattler().running(); }, 120'000));
        settle();
    }
};

TEST_F(ServiceRecords, AWinIsKeptByLevelMarksItsCardAndCanBeReplayed) {
    click("blue-hard");
    click("Start the battle");
    finish(Side::Blue);
    EXPECT_TRUE(shows("★ Won at Hard"));
    EXPECT_TRUE(shows("Fought once, and won at Hard. Try Expert."));
    EXPECT_TRUE(shows("Try this next"));

    restart();
    waitForTheRecord();
    click("Record");
    click("By level");
    EXPECT_NE(find("tally Hard"), nullptr);
    click("Replay");
    EXPECT_TRUE(playScreen().replayer()->active());
    mainWindow().session().setNote(1, "A note");
    mainWindow().session().leave();
    const QList<RecordedGame> games = recordedGames({});
    ASSERT_EQ(games.size(), 1);
    EXPECT_EQ(openGame(pathOf(games.first().file)).value().game.notes().at(1), "A note");
}

TEST(Victories, OnlyAPersonsWinAgainstALevelCountsAndTheHardestIsKept) {
    Victories victories;
    victories.add("A", {{}, PlayerKind::Expert}, Side::Blue);
    victories.add("A", {{}, PlayerKind::Expert}, {});
    victories.add("A", {PlayerKind::Easy, PlayerKind::Expert}, Side::Red);
    victories.add("A", {{}, PlayerKind::Rush}, Side::Red);
    victories.add("A", {}, Side::Red);
    EXPECT_TRUE(victories.honours().isEmpty());
    EXPECT_EQ(victories.nextIn("A"), PlayerKind::Easy);

    victories.add("A", {PlayerKind::Expert, {}}, Side::Blue);
    victories.add("A", {{}, PlayerKind::Hard}, Side::Red);
    EXPECT_EQ(victories.honours().value("A"), "★ Won at Expert");
    EXPECT_EQ(victories.nextIn("A"), std::nullopt);
}

TEST_F(ServiceRecords, TwoPeopleAreKeptByTheirNames) {
    click("blue-person");
    for (const auto& [field, name] : {std::pair("red-name", "Ann"), {"blue-name", "Bo"}}) {
        click(field);
        for (const char letter : std::string_view(name)) {
            QTest::keyClick(&window(), letter);
        }
    }
    click("Fog of war");
    click("Start the battle");
    ASSERT_TRUE(QTest::qWaitFor([this] { return find("Show my table") != nullptr; }));
    EXPECT_TRUE(shows(mainWindow().session().handover()->viewer() == Side::Red ? "Ann" : "Bo"));
    EXPECT_EQ(mainWindow().session().status().blue.person, "Bo");
    click("Show my table");
    finish(Side::Red);
    click("Record");
    EXPECT_TRUE(shows("Bo won"));
    click("By player");
    EXPECT_NE(find("tally Ann"), nullptr);
    EXPECT_FALSE(shows("★ Won"));
}

TEST_F(ServiceRecords, GamesKeptByTheFirstReleaseAppearOnce) {
    waitForTheRecord();
    ASSERT_TRUE(ownFolder("record").removeRecursively());
    const QDir released(SANDTABLE_SOURCE_DIR "/tests/saves/5da2c8a");
    const auto keep = [&](const QString& name, const QString& folder, const QString& as) {
        EXPECT_TRUE(QDir().mkpath(folder) &&
                    QFile::copy(released.filePath(name + ".sandtable"), folder + '/' + as + ".sandtable"));
    };
    keep("two-bridges", ownFolder("autosaves").filePath("one"), "00000007");
    keep("two-bridges", savesFolder(), "The same game");
    keep("casa-bianca", savesFolder(), "Another");
    keep("hooks-farm-unfinished", ownFolder("autosaves").filePath("two"), "00000003");
    restart();
    waitForTheRecord();
    click("Record");
    EXPECT_NE(find("tally Two Bridges"), nullptr);
    EXPECT_NE(find("tally Casa Bianca"), nullptr);
    ASSERT_EQ(recordedGames({}).size(), 2);

    for (const QFileInfo& summary : ownFolder("record").entryInfoList({"*.json"})) {
        ASSERT_TRUE(QFile::resize(summary.filePath(), 10));
    }
    EXPECT_EQ(recordedGames({}).size(), 2);
}

TEST_F(ServiceRecords, OneClickGivesAQuickBattleAgainstAnUnlistedEnemyInFog) {
    click("Quick battle");
    quickBattle();
    ASSERT_TRUE(mainWindow().session().playing());
    EXPECT_TRUE(game().situation().foggy());
    EXPECT_EQ(Library::keptGames(false).size(), 1);
    const Side enemy = game().seats().red ? Side::Red : Side::Blue;
    EXPECT_EQ(game().computer(enemy), ComputerPlayer());
    EXPECT_FALSE(game().seats()[enemyOf(enemy)]);
    const QAbstractItemModel& units = *mainWindow().session().units();
    for (int id = 0; id < units.rowCount(); ++id) {
        const auto row = units.index(id, 0).data(Qt::UserRole).value<UnitRow>();
        EXPECT_FALSE(row.hidden && row.present && !game().state().sightings[id].last) << id;
    }
}

TEST_F(ServiceRecords, AQuickBattlesArmyCanBeBought) {
    click("quickChoices");
    click("quickRules");
    click("under Morschauser on a grid");
    click("quick-easy");
    click("Buy my own army with points");
    click("Find a battle");
    quickBattle();
    click("more Anti-tank rockets");
    click("more Anti-tank rockets");
    click("Fight with these");
    ASSERT_TRUE(mainWindow().session().playing());
    const Side ours = game().seats().red ? Side::Blue : Side::Red;
    EXPECT_EQ(game().seats()[enemyOf(ours)], PlayerKind::Easy);
    const auto bought = std::ranges::find(game().scenario().units, "Anti-tank rockets 2", &Unit::name);
    ASSERT_NE(bought, game().scenario().units.end());
    EXPECT_EQ(bought->side, ours);
}

} // namespace sandtable::test
