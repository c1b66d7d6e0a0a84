#include "editor/design_screen_model.h"
#include "io/files.h"
#include "io/saved_game.h"
#include "storage/cover_cache.h"
#include "storage/save_folders.h"
#include "support/player.h"

#include <QStandardPaths>
#include <QTest>

namespace sandtable::test {

class Browsing : public Player {
protected:
    Gallery& gallery() const { return *window().property("library").value<Library*>()->gallery(); }
    QStringList titles() const {
        QStringList all;
        std::ranges::transform(gallery().shown(), std::back_inserter(all), &GalleryEntry::title);
        return all;
    }
    void type(std::string_view letters) {
        for (const char letter : letters) {
            QTest::keyClick(&window(), letter);
        }
        settle();
    }
    static QString shelve(const QString& name, const std::string& text) {
        QDir().mkpath(scenariosFolder());
        QString file = scenariosFolder() + '/' + name + ".json";
        EXPECT_TRUE(writeFile(pathOf(file), text));
        return file;
    }
    static std::string duel(Point blueAt = {50, 45}) {
        return scenarioText({red("a", "rifle", {{50, 55}}), blue("b", "rifle", blueAt)});
    }
};

TEST_F(Browsing, EachCardGivesItsLengthAndSize) {
    EXPECT_EQ(titles().size(), shippedScenarios().size());
    // Twelve units for eight turns, at nine seconds each.
    EXPECT_EQ(minutesToPlay(gameFrom(sourceFile("scenarios/saint-aubin-crossroads.json")).scenario()), 15);
    EXPECT_TRUE(shows("8 turns · about 15 min"));
    EXPECT_NE(find("12 units"), nullptr);
    EXPECT_NE(find("42″ × 30″"), nullptr);
    EXPECT_EQ(find("Your scenarios"), nullptr) << "an empty shelf is not shown";
}

TEST_F(Browsing, FiltersAndTheSearchNarrowItTogether) {
    click("filter Rules");
    click("choice MacDuff, about 1900");
    EXPECT_EQ(titles(), QStringList({"Iron in the Beet Fields", "The Redoubt at Dawn", "Dynamite at Elandspruit",
                                     "Brakspruit Drift", "The Pool at Abu Nakhl", "Hook’s Farm"}));
    click("filter Size");
    click("choice 13 to 20 units");
    click("filter Length");
    click("choice 20 to 25 min");
    EXPECT_EQ(titles(), QStringList({"Brakspruit Drift", "The Pool at Abu Nakhl"}));
    EXPECT_TRUE(shows("The frontier, 1901"));
    click("search");
    type("farm");
    EXPECT_TRUE(shows("Nothing here fits"));
    click("Show all");
    EXPECT_EQ(titles().size(), shippedScenarios().size());
    EXPECT_EQ(find("search")->property("text"), "");
}

TEST_F(Browsing, ABattleIsFoundAndStartedByKeysAlone) {
    press(Qt::Key_Right);
    EXPECT_EQ(gallery().chosen().title, "The Bridge at Olshanka");
    press(Qt::Key_Down);
    EXPECT_EQ(gallery().place(), 4);
    press(Qt::Key_End);
    EXPECT_NE(find("Hook’s Farm"), nullptr);
    EXPECT_GT(find("gallery")->property("contentY").toInt(), 0);
    press(Qt::Key_Home);
    type("HOOKS f");
    EXPECT_EQ(titles(), QStringList{"Hook’s Farm"});
    press(Qt::Key_Return);
    press(Qt::Key_Return);
    ASSERT_TRUE(playScreen().session()->playing());
    EXPECT_EQ(game().scenario().title, "Hook’s Farm");
}

TEST_F(Browsing, TheUsersScenariosAreFilteredAndPlayedLikeTheRest) {
    shelve("Éclair <b>", duel());
    restart();
    click("Your scenarios");
    ASSERT_TRUE(QTest::qWaitFor([this] { return shows("2 units"); }));
    type("eclair");
    EXPECT_EQ(titles(), QStringList{"Éclair <b>"});
    click("Start the battle");
    EXPECT_EQ(game().scenario().units.size(), 2);
    EXPECT_TRUE(game().seats().blue.has_value());
}

TEST_F(Browsing, AFileThatCannotBePlayedSaysWhyAndHidesNoOther) {
    shelve("Sound", duel());
    shelve("Saved", savedText(gameFrom(duel())));
    shelve("Astray", duel({500, 45}));
    restart();
    click("Your scenarios");
    ASSERT_TRUE(QTest::qWaitFor([this] { return shows("Not ready to play"); }));
    gallery().choose(static_cast<int>(titles().indexOf("Saved")));
    EXPECT_TRUE(shows("this is a saved game"));
    gallery().choose(static_cast<int>(titles().indexOf("Sound")));
    EXPECT_NE(find("Start the battle"), nullptr);
    gallery().choose(static_cast<int>(titles().indexOf("Astray")));
    settle();
    EXPECT_TRUE(shows("units[1]"));
    EXPECT_EQ(find("Start the battle"), nullptr);
    click("Edit");
    EXPECT_TRUE(designScreen().designer()->active());
}

TEST_F(Browsing, ItTurnsToAScenarioThatHasJustBeenSaved) {
    click("Edit a copy");
    designScreen().designer()->saveAs("Mine");
    click("menu");
    click("Start screen");
    EXPECT_EQ(titles(), QStringList{"Mine"});
    EXPECT_EQ(gallery().chosen().title, "Mine");
}

TEST_F(Browsing, AnotherKindOfEntryNeedsOnlyAShelf) {
    gallery().stock("rules", "Rule files", {{.file = "steady", .shelf = "rules", .title = "Steadier", .mark = "Won"}});
    settle();
    click("Rule files");
    EXPECT_NE(find("Steadier"), nullptr);
    EXPECT_NE(find("Won"), nullptr);
    gallery().stock("rules", "Rule files", {});
    settle();
    EXPECT_EQ(find("Rule files"), nullptr);
    EXPECT_EQ(gallery().shelf(), "battles");
}

TEST_F(Browsing, ACoverIsKeptUntilItsScenarioChangesAndShowsNoArmyInFog) {
    const QDir covers(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/covers");
    const CoverOrder order{.file = shelve("Duel", duel()), .modelled = false, .width = 200};
    const QImage first = coverFor(order);
    ASSERT_EQ(covers.entryList(QDir::Files).size(), 1);
    const QString kept = covers.entryInfoList(QDir::Files).first().filePath();
    ASSERT_TRUE(QImage(first.scaledToWidth(50)).save(kept));
    EXPECT_EQ(coverFor(order).width(), 50) << "it is read, and not painted";
    ASSERT_TRUE(writeFile(pathOf(kept), "damaged"));
    EXPECT_TRUE(coverFor(order) == first);

    const auto coverOf = [&](const std::string& text) {
        shelve("Duel", text);
        return coverFor(order);
    };
    EXPECT_FALSE(coverOf(duel({52, 50})) == first);
    EXPECT_TRUE(coverOf(inFog(duel({52, 50}))) == coverOf(inFog(duel())));
    EXPECT_TRUE(coverOf("not a scenario").isNull());
}

} // namespace sandtable::test
