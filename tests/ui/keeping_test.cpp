// Nothing is lost: autosaves, crashes, full disks and settings.
#include "support/player.h"

#include "core/words.h"
#include "io/files.h"
#include "storage/save_folders.h"
#include "storage/settings.h"

namespace sandtable::test {

class Keeping : public Player {
protected:
    void TearDown() override {
        Player::TearDown();
        showCentimetres(false);
    }

    /// Makes four moves, and gives the state after each.
    std::vector<State> playALittle(const std::string& title = "The Crossroads") {
        play(scenarioText({red("a", "rifle", {{20, 50}}), red("b", "rifle", {{30, 50}}), red("c", "rifle", {{40, 50}}),
                           red("d", "rifle", {{50, 50}}), blue("x", "rifle", {{50, 10}})},
                          {}, fmt::format(R"("title": "{}")", title)));
        std::vector<State> states;
        for (const char* id : {"a", "b", "c", "d"}) {
            dragUnit(id, unit(id).at + Point{0, -4});
            states.push_back(game().state());
        }
        return states;
    }

    static QFileInfoList savesOfLatestGame() {
        return Autosave::games().at(0).dir().entryInfoList({"*.sandtable"}, QDir::Files, QDir::Name);
    }

    static void put(const QString& file, std::string_view bytes) {
        QDir().mkpath(QFileInfo(file).path());
        ASSERT_TRUE(writeFile(pathOf(file), bytes));
    }

    /// A file where the folder should be stops even root from writing there.
    static void block(const QString& folder) {
        QDir(folder).removeRecursively();
        put(folder, "");
    }
};

TEST_F(Keeping, TheThreeLatestAutosavesAreKept) {
    const std::vector<State> states = playALittle();
    const QFileInfoList saves = savesOfLatestGame();
    ASSERT_EQ(saves.size(), 3);
    for (int i = 0; i < 3; ++i) {
        EXPECT_TRUE(openGame(pathOf(saves[i].filePath())).value().game.state() == states[i + 1]);
    }
}

TEST_F(Keeping, ADamagedAutosaveGivesWayToTheOneBefore) {
    const std::vector<State> states = playALittle();
    put(savesOfLatestGame().last().filePath(), R"({"format": "sandt)");
    restart();
    click("continue");
    EXPECT_TRUE(game().state() == states[2]);
    EXPECT_TRUE(shows("one from just before it"));
}

TEST_F(Keeping, TheStartScreenListsAGameWithoutReadingItsRecord) {
    playALittle();
    restart();
    for (const QFileInfo& save : savesOfLatestGame()) {
        std::string text = readFile(pathOf(save.filePath())).value();
        put(save.filePath(), text.insert(text.find(R"({"do")"), "not JSON"));
    }
    restart();
    EXPECT_TRUE(shows("Turn 1 of 15"));
    click("The Crossroads");
    EXPECT_TRUE(shows("this is not valid JSON"));
}

TEST_F(Keeping, ARuinedGameHidesNoOtherAndSaysWhatIsWrong) {
    playALittle("Sound");
    playALittle("Ruined");
    for (const QFileInfo& save : savesOfLatestGame()) {
        put(save.filePath(), R"({"format": "sandtable-save", "version": 7})");
    }
    restart();
    EXPECT_NE(find("Sound"), nullptr);
    EXPECT_FALSE(shows("cannot be opened"));
    click("Earlier and finished games");
    click("A game that cannot be opened");
    EXPECT_TRUE(shows("from a newer Sandtable"));
    EXPECT_EQ(savesOfLatestGame().size(), 3);
}

TEST_F(Keeping, ALongMessageFitsTheSmallestWindow) {
    playALittle();
    window().resize(window().minimumSize());
    emit playScreen().session()->notice(QString("The game could not be saved. ").repeated(12), "M10", true);
    settle();
    const QQuickItem* notice = find("notice");
    ASSERT_NE(notice, nullptr);
    EXPECT_TRUE(QRectF({}, window().size()).contains(notice->mapRectToScene(notice->boundingRect())));
}

TEST_F(Keeping, AGameIsOfferedOnceAfterACrashAndNeverAfterACleanEnd) {
    const State last = playALittle().back();
    const QString lock = Autosave::games().at(0).dir().filePath("open.lock");
    const std::string held = readFile(pathOf(lock)).value();
    EXPECT_TRUE(Autosave::takeInterrupted().isEmpty()) << "it is still being played";
    restart();
    EXPECT_EQ(find("Resume the game"), nullptr);

    // The lock as a crash leaves it, with the number of a process that is no more.
    const std::string stale = "2147483646" + held.substr(held.find('\n'));
    put(lock, stale);
    restart();
    click("Not now");
    restart();
    EXPECT_EQ(find("Resume the game"), nullptr);

    put(lock, stale);
    restart();
    EXPECT_TRUE(shows("Go on with “The Crossroads”?"));
    click("Resume the game");
    EXPECT_TRUE(game().state() == last);
    EXPECT_EQ(find("Resume the game"), nullptr);
}

TEST_F(Keeping, AGameThatCannotBeKeptIsNotLeftWithoutAsking) {
    block(ownFolder("autosaves").path());
    const State last = playALittle().back();
    EXPECT_FALSE(window().close());
    settle();
    click("Cancel");
    click("menu");
    click("Start screen");
    EXPECT_TRUE(shows("your latest moves will be lost"));

    block(savesFolder());
    click("Save first");
    click("save");
    EXPECT_TRUE(shows("cannot be written"));
    EXPECT_TRUE(playScreen().session()->playing());

    QFile::remove(savesFolder());
    click("save");
    EXPECT_FALSE(playScreen().session()->playing());
    EXPECT_TRUE(openGame(pathOf(savesFolder() + "/The Crossroads.sandtable")).value().game.state() == last);
}

TEST_F(Keeping, TheWindowClosesOnceThePlayerGivesUpAGameThatCannotBeKept) {
    block(ownFolder("autosaves").path());
    playALittle();
    EXPECT_FALSE(window().close());
    settle();
    ASSERT_TRUE(window().isVisible());
    click("Don’t save");
    EXPECT_FALSE(window().isVisible());
}

TEST_F(Keeping, TrialsNeverPushOutABattleInProgress) {
    playALittle();
    restart();
    for (int trial = 0; trial < 12; ++trial) {
        Autosave autosave;
        autosave.markTrial();
        ASSERT_TRUE(autosave.keep(gameFrom(scenarioText({red("a", "rifle", {{9, 9}})}))));
    }
    const QFileInfoList games = Autosave::games();
    ASSERT_EQ(games.size(), 11);
    EXPECT_EQ(Autosave::open(games.last()).value().game.scenario().title, "The Crossroads");
}

TEST_F(Keeping, SaveWritesToTheFileThatWasOpened) {
    const QString file = savesFolder() + "/mine.sandtable";
    playALittle();
    put(file, savedText(game()));
    ASSERT_TRUE(playScreen().session()->open(QUrl::fromLocalFile(file)));
    settle();
    click("end");
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(openGame(pathOf(file)).value().game.pending().side, Side::Blue);
}

TEST_F(Keeping, AnOlderGameSaysThatItKeepsItsRulesAndIsPlayedAgainUnderTodays) {
    const QString file = savesFolder() + "/old.sandtable";
    put(file, sourceFile("tests/saves/5da2c8a/hooks-farm-unfinished.sandtable"));
    Session& session = *playScreen().session();
    ASSERT_TRUE(session.open(QUrl::fromLocalFile(file)));
    settle();
    EXPECT_TRUE(shows("Earlier readings"));
    EXPECT_TRUE(session.game().scenario().rules.uncorrected.all());
    session.playAgain();
    settle();
    EXPECT_TRUE(session.game().scenario().rules.uncorrected.none());
}

TEST_F(Keeping, Version1SettingsAreReadWhole) {
    put(settings::fileName(), sourceFile("tests/saves/version-1.ini"));
    EXPECT_EQ(settings::beat.get(), 250);
    EXPECT_TRUE(settings::centimetres.get() && !settings::explaining.get() && !settings::maximised.get());
    EXPECT_EQ(settings::recent.get(), QStringList({"/games/Hook's Farm.sandtable", "/games/Липки, 2.sandtable"}));
    EXPECT_EQ(settings::redPlayer.get() + '/' + settings::bluePlayer.get(), "hard/");
    EXPECT_EQ(settings::place.get(), QRect(10, 20, 1100, 700));
}

TEST_F(Keeping, NewerSettingsAreRefusedByNameAndUntouched) {
    const std::string newer = "[General]\nversion=2\ncentimetres=true\n";
    put(settings::fileName(), newer);
    restart();
    EXPECT_TRUE(shows("settings.ini is from a newer Sandtable"));
    EXPECT_FALSE(settings::centimetres.get());
    restart();
    EXPECT_EQ(readFile(pathOf(settings::fileName())).value(), newer);
}

} // namespace sandtable::test
