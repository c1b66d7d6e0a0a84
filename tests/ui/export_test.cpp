// What leaves the window or comes back to it under fog, and where it is written.
#include "support/player.h"

#include "io/files.h"
#include "paper/documents.h"
#include "paper/table_pictures.h"
#include "storage/save_folders.h"
#include "window/stop_signals.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

namespace sandtable::test {

namespace {
/// A turn in which an enemy that Red cannot see moves from `start` to `lair`.
Game withHiddenMove(Point start, Point lair) {
    Battle battle({red("a", "rifle", {{50, 60}}), blue("seen", "rifle", {{50, 50}}), blue("h", "rifle", start)}, {},
                  R"("options": {"fog": true})");
    battle.end();
    EXPECT_EQ(battle.move("h", {lair}), ok);
    battle.nextTurn();
    return battle.game;
}

/// Without the time at which it was made, and the random name that Qt gives it.
QString lastingPartOf(const std::string& pdf) {
    static const QRegularExpression passing(R"((D:\d{14}|Date="[^"]*"|uuid:[-\w]+|/ID \[[^\]]*\]))");
    return QString::fromLatin1(QByteArray::fromStdString(pdf)).remove(passing);
}

QStringList exportsOf(const Game& game, std::optional<Side> viewer) {
    return {QString::fromStdString(
                pictureFile(game.rules(), View(game, viewer).state(), eventsSeen(game, viewer), {true, 300})),
            QString::fromStdString(battleReport(game, std::nullopt, viewer)),
            lastingPartOf(scenarioPack(game.rules(), QPageSize::A4, viewer))};
}
} // namespace

TEST(Fault_ExportsLeak, EachIsTheSameWhateverAHiddenEnemyDid) {
    const Game one = withHiddenMove({20, 10}, {20, 14});
    const Game other = withHiddenMove({80, 20}, {75, 20});
    const QStringList known = exportsOf(one, Side::Red);
    const QStringList knownOfOther = exportsOf(other, Side::Red);
    const QStringList whole = exportsOf(one, std::nullopt);
    for (int i = 0; i < known.size(); ++i) {
        EXPECT_TRUE(known[i] == knownOfOther[i]) << i;
        EXPECT_FALSE(known[i] == whole[i]) << i;
    }
}

class Files : public Player {
protected:
    Session& session() const { return *playScreen().session(); }
    static std::string farApart() {
        return scenarioText({red("a", "rifle", {{50, 90}}), blue("b", "rifle", {{50, 10}})}, {}, R"("title": "Ford")");
    }
    static QString inSavesFolder(const QString& name) {
        QDir().mkpath(savesFolder());
        return savesFolder() + '/' + name;
    }
};

TEST_F(Files, T11_AGameSavedWhileTheOthersDieIsAwaitedReopensOnTheSameView) {
    Battle battle(
        {red("a", "rifle", {{50, 60}}), blue("b", "rifle", {{50, 50}}, R"("strength": 3, "fullStrength": 4)")}, {},
        R"("options": {"fog": true})");
    session().begin({battle.game});
    settle();
    click("Show my table");
    click("end");
    ASSERT_EQ(game().pending(), Pending::roll(Side::Blue, Purpose::Recover, 1, battle.id("b")));
    restart();
    click("continue");
    EXPECT_TRUE(shows("Red to play"));
    click("Show my table");
    EXPECT_EQ(session().view().side(), Side::Red);
    EXPECT_TRUE(game().pending().isChance());
}

TEST_F(Files, T11_APictureAndAPackAreAsTheSideAtTheScreenKnowsThem) {
    play(inFog(farApart()));
    press(Qt::Key_P, Qt::ControlModifier);
    EXPECT_EQ(find("SVG"), nullptr) << "nothing is written out through the cover";
    click("Show my table");
    press(Qt::Key_P, Qt::ControlModifier);
    click("SVG");
    click("A4");
    const std::string picture = readFile(pathOf(inSavesFolder("Ford table.svg"))).value();
    EXPECT_NE(picture.find("Rifle a"), std::string::npos);
    EXPECT_EQ(picture.find("Rifle b"), std::string::npos);
    EXPECT_TRUE(lastingPartOf(readFile(pathOf(inSavesFolder("Ford pack.pdf"))).value()) ==
                lastingPartOf(scenarioPack(game().rules(), QPageSize::A4, Side::Red)));

    // The cover comes down behind the open dialogue.
    session().submit({Verb::End});
    ASSERT_TRUE(QTest::qWaitFor([this] { return session().handover()->covered(); }));
    click("PNG");
    EXPECT_FALSE(QFile::exists(inSavesFolder("Ford table.png")));
}

TEST_F(Files, AGameIsSavedThroughALinkWhoseTargetIsMissing) {
    const std::filesystem::path link = pathOf(inSavesFolder("Ford.sandtable"));
    std::filesystem::create_symlink("../elsewhere", link);
    play(farApart());
    press(Qt::Key_S, Qt::ControlModifier);
    click("save");
    EXPECT_TRUE(std::filesystem::is_symlink(link));
    EXPECT_TRUE(openGame(link.parent_path() / "../elsewhere").value().game.state() == game().state());
}

TEST_F(Files, AGameIsNotSavedOverItsOwnScenario) {
    const QString file = inSavesFolder("Ford.sandtable");
    ASSERT_TRUE(writeFile(pathOf(file), farApart()));
    ASSERT_TRUE(session().open(QUrl::fromLocalFile(file)));
    EXPECT_FALSE(session().keeper()->saveAs("Ford"));
    settle();
    EXPECT_TRUE(shows("this is another kind of file"));
    EXPECT_EQ(readFile(pathOf(file)).value(), farApart());
}

TEST_F(Files, ASignalEndsTheWindowWithWhatWasJustTypedKept) {
    play(farApart());
    session().setNote(1, "Hold the ford");
    {
        const StopSignals stopSignals;
        std::raise(SIGTERM);
        EXPECT_EQ(mainWindow().run(), 0);
    }
    restart();
    click("continue");
    EXPECT_EQ(game().notes().at(1), "Hold the ford");
}

} // namespace sandtable::test
