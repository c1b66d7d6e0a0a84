// Saving by name never costs anyone their work.
#include "support/player.h"

#include "editor/design_screen_model.h"
#include "io/files.h"
#include "storage/save_folders.h"

#include <QTest>
#include <nlohmann/json.hpp>

namespace sandtable::test {

class Saving : public Player {
protected:
    Designer& designer() const { return *designScreen().designer(); }
    static QString scenarioFile() { return scenariosFolder() + "/Ford.json"; }
    static QString gameFile() { return savesFolder() + "/Ford.sandtable"; }
    static std::string titled(std::string_view title) {
        return scenarioText({red("a", "rifle", {{20, 50}}), blue("b", "rifle", {{50, 10}})}, {},
                            fmt::format(R"("title": "{}")", title));
    }
    static void put(const QString& file, std::string_view bytes) {
        QDir().mkpath(QFileInfo(file).path());
        ASSERT_TRUE(writeFile(pathOf(file), bytes));
    }
    static std::string textOf(const QString& file) { return readFile(pathOf(file)).value(); }
    static Json jsonOf(const QString& file) { return Json::parse(textOf(file)); }

    void openInDesigner(const std::string& text) {
        put(scenarioFile(), text);
        ASSERT_TRUE(designer().open(QUrl::fromLocalFile(scenarioFile())));
        settle();
    }
    /// Leaves the file open, with a change that is not saved.
    void drawMine() {
        openInDesigner(titled("Ford"));
        designScreen().inspector()->write("/title", "Mine");
    }
    void save() { press(Qt::Key_S, Qt::ControlModifier); }
};

TEST_F(Saving, AFileThatWasChangedElsewhereIsReplacedOnlyWhenTheUserSaysSo) {
    drawMine();
    put(scenarioFile(), titled("Fort"));
    save();
    EXPECT_TRUE(shows("“Ford.json” has been changed"));
    click("Cancel");
    EXPECT_EQ(textOf(scenarioFile()), titled("Fort"));
    save();
    click("Keep mine");
    EXPECT_EQ(jsonOf(scenarioFile())["title"], "Mine");

    designScreen().inspector()->write("/title", "Mine again");
    put(scenarioFile(), textOf(scenarioFile()));
    save();
    EXPECT_EQ(jsonOf(scenarioFile())["title"], "Mine again") << "neither our own save nor a new date is a change";
}

TEST_F(Saving, LoadingTheirsCanBeUndoneAndABrokenFileChangesNothing) {
    drawMine();
    put(scenarioFile(), "{\"format\": ");
    save();
    click("Load theirs");
    EXPECT_TRUE(shows("could not be used"));
    EXPECT_TRUE(designer().modified());

    put(scenarioFile(), titled("Theirs"));
    save();
    click("Load theirs");
    EXPECT_EQ(designer().draft().scenario().title, "Theirs");
    EXPECT_FALSE(designer().modified());
    click("Undo");
    save();
    EXPECT_EQ(jsonOf(scenarioFile())["title"], "Mine");
}

TEST_F(Saving, BothCanBeKeptOnTheWayOut) {
    drawMine();
    put(scenarioFile(), titled("Theirs"));
    click("menu");
    click("Start screen");
    click("Save first");
    click("Save under another name…");
    click("save");
    EXPECT_FALSE(designer().active());
    EXPECT_EQ(textOf(scenarioFile()), titled("Theirs"));
    EXPECT_EQ(jsonOf(scenariosFolder() + "/Ford 2.json")["title"], "Mine");
}

TEST_F(Saving, AFileThatHasGoneIsPutBackOnlyWhenTheUserSaysSo) {
    drawMine();
    QDir(scenariosFolder()).removeRecursively();
    save();
    EXPECT_TRUE(shows("“Ford.json” is no longer there"));
    click("Put it back");
    EXPECT_EQ(jsonOf(scenarioFile())["title"], "Mine");
}

TEST_F(Saving, ARecoveredDraftRemembersItsFileAsItWas) {
    drawMine();
    restart();
    click("Mine");
    save();
    EXPECT_EQ(jsonOf(scenarioFile())["title"], "Mine");

    designScreen().inspector()->write("/title", "Later");
    restart();
    put(scenarioFile(), titled("Theirs"));
    click("Later");
    save();
    EXPECT_TRUE(shows("“Ford.json” has been changed"));
    EXPECT_EQ(textOf(scenarioFile()), titled("Theirs"));
    click("Keep mine");
    EXPECT_TRUE(ownFolder("recovery").isEmpty());
}

TEST_F(Saving, AGameThatWasPlayedOnElsewhereIsNoticedAndNeitherIsLost) {
    play(titled("Ford"));
    const std::string start = savedText(game());
    click("end");
    const std::string theirs = savedText(game());
    put(gameFile(), start);
    ASSERT_TRUE(playScreen().session()->open(QUrl::fromLocalFile(gameFile())));
    settle();
    dragUnit("a", {20, 46});
    const State mine = game().state();

    put(gameFile(), theirs);
    save();
    click("Load theirs");
    EXPECT_EQ(game().pending().side, Side::Blue);
    EXPECT_EQ(textOf(gameFile()), theirs);
    EXPECT_TRUE(std::ranges::any_of(
        Autosave::games(), [&](const QFileInfo& file) { return Autosave::open(file).value().game.state() == mine; }));
}

TEST_F(Saving, AScenarioAndAGameNeverReplaceEachOther) {
    const std::string game = savedText(gameFrom(titled("Ford")));
    drawMine();
    put(scenarioFile(), game);
    save();
    EXPECT_TRUE(shows("no longer a scenario"));
    EXPECT_EQ(find("Keep mine"), nullptr);
    click("Cancel");
    press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_TRUE(shows("belongs to another kind of file"));
    press(Qt::Key_Return);
    click("Cancel");
    EXPECT_EQ(textOf(scenarioFile()), game);

    put(gameFile(), titled("Ford"));
    play(titled("Other"));
    EXPECT_FALSE(playScreen().session()->keeper()->saveAs("Ford"));
    EXPECT_EQ(textOf(gameFile()), titled("Ford"));
}

TEST_F(Saving, AHandWrittenFileKeepsItsOrderAndItsCommentsAreNotDroppedInSilence) {
    const std::string text = R"({"units": [{"at": [9, 9], "type": "zouaves", "side": "red", "id": "a"}], // one
        "unitTypes": {"zouaves": {"move": 7, "like": "rifle"}, "askaris": {"like": "rifle"}}, "title": "Ford",
        "table": {"height": 20, "width": 30}, "version": 1, "rules": "morschauser", "format": "sandtable-scenario"})";
    openInDesigner(text);
    EXPECT_TRUE(shows("This file has comments"));
    designScreen().inspector()->write("/title", "Mine");
    designScreen().inspector()->writeNumber("/unitTypes/zouaves/move", "8");
    save();
    Json expected = parseJson(text).value();
    expected["title"] = "Mine";
    expected["unitTypes"]["zouaves"]["move"] = 8;
    EXPECT_EQ(jsonOf(scenarioFile()).dump(), expected.dump());
}

TEST_F(Saving, ALongTitleIsCutBetweenCharactersForItsFile) {
    play(sourceFile("tests/cases/emoji-title.json"));
    save();
    press(Qt::Key_Return);
    EXPECT_EQ(QDir(savesFolder()).entryList({"*.sandtable"}).size(), 1);

    const QString family = "👨‍👩‍👧";
    for (int before = 0; before < 20; ++before) {
        const QString name = unusedName(savesFolder(), QString(before, 'a') + family.repeated(40), ".json");
        EXPECT_TRUE(name.endsWith(family) && name.toUtf8().size() < 200) << name.toStdString();
    }
    EXPECT_TRUE(playScreen().session()->keeper()->saveAs("half " + family.left(1)));
}

TEST_F(Saving, CutAndPasteByKeyLeaveTheSameSevenUnits) {
    openInDesigner(sourceFile("tests/cases/editor-references.json"));
    for (const Point at : {Point{10, 30}, {30, 4}}) {
        clickAt(at);
        press(Qt::Key_X, Qt::ControlModifier);
        EXPECT_LT(designer().draft().scenario().units.size(), 7);
        press(Qt::Key_V, Qt::ControlModifier);
    }
    const Scenario& drawn = designer().draft().scenario();
    EXPECT_EQ(drawn.units.size(), 7);
    EXPECT_EQ(drawn.units.at(drawn.rolledArmies.at(0).rows.at(1).units.at(1)).at, (Point{30, 4}));
}

} // namespace sandtable::test
