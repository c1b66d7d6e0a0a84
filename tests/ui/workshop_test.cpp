#include "support/player.h"

#include "io/files.h"
#include "paper/documents.h"
#include "storage/rule_files.h"
#include "storage/save_folders.h"
#include "workshop/workshop_screen_model.h"

#include <QMimeData>
#include <QTest>

namespace sandtable::test {

class Workshop : public Player {
protected:
    WorkshopScreenModel& model() const { return mainWindow().workshop(); }
    const RuleTable& rules() const { return model().rules()->draft().rules(); }
    Gallery& gallery() const { return *model().library()->gallery(); }
    void type(std::string_view letters) {
        for (const char letter : letters) {
            QTest::keyClick(&window(), letter);
        }
        settle();
    }
    /// Scrolls to it first, as the Tab key would.
    void reach(const QString& name) {
        ASSERT_NE(find(name), nullptr) << name.toStdString();
        find(name)->forceActiveFocus();
        settle();
        click(name);
    }
    void typeInto(const QString& field, std::string_view letters) {
        reach(field);
        press(Qt::Key_A, Qt::ControlModifier);
        type(letters);
        press(Qt::Key_Return);
    }
    void pickFrom(const QString& list, const QString& choice) {
        reach(list);
        const QList<ChoiceRow> choices = find(list)->property("entry").value<EntryRow>().choices;
        press(Qt::Key_Home);
        for (qsizetype i = 0; choices.at(i).label != choice; ++i) {
            press(Qt::Key_Down);
        }
        press(Qt::Key_Return);
    }
    void makeMeleeLastOneRound() {
        click("Rules workshop");
        click("page-closeCombat");
        click("One round");
    }
    static QString put(const QString& file, std::string_view bytes) {
        QDir().mkpath(QFileInfo(file).path());
        EXPECT_TRUE(writeFile(pathOf(file), bytes));
        return file;
    }
    static std::string ruleFile(std::string_view name, std::string_view more,
                                std::string_view basedOn = "morschauser") {
        return fmt::format(R"({{"format": "sandtable-rules", "version": 1, "name": "{}", "basedOn": "{}", {}}})", name,
                           basedOn, more);
    }
    void drop(const QString& file) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(file)});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window(), &enter);
        QDropEvent dropped({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window(), &dropped);
        settle();
    }
};

TEST_F(Workshop, ANewUserMakesMeleeLastOneRoundSeesWhatThatDoesSavesItAndPlaysAnotherBattle) {
    makeMeleeLastOneRound();
    EXPECT_TRUE(shows("One round is fought."));
    EXPECT_TRUE(shows("Usually: To the end (Morschauser’s book)"));
    EXPECT_TRUE(shows("→ 16% to win"));

    click("page-compare");
    ASSERT_TRUE(QTest::qWaitFor([&] { return model().comparer()->report().games >= 40; }, 120'000));
    click("Stop");
    const ComparisonReport report = model().comparer()->report();
    EXPECT_FALSE(model().comparer()->running());
    EXPECT_EQ(find("finding")->property("text"), report.finding);
    EXPECT_NE(report.bloodiness.before.value, report.bloodiness.after.value);
    EXPECT_LT(report.wins[0].after.low, report.wins[0].after.high);
    EXPECT_EQ(find("unitShifts")->property("count"), 12);
    QTest::qWait(200);
    EXPECT_EQ(model().comparer()->report(), report);

    click("keep");
    type("Tuesday night");
    click("save");
    click("leave");
    EXPECT_EQ(gallery().chosen().title, "Tuesday night");
    EXPECT_TRUE(shows("How long a melee lasts: One round"));

    restart();
    click("The Bridge at Olshanka");
    click("playUnder");
    click("under Tuesday night");
    EXPECT_TRUE(shows("House rules: Tuesday night"));
    click("Saving rolls");
    click("Start the battle");
    EXPECT_EQ(game().scenario().title, "The Bridge at Olshanka");
    EXPECT_TRUE(game().scenario().rules.mechanisms.oneRound);
    EXPECT_TRUE(game().scenario().rules.isOn("savingRolls"));
}

TEST_F(Workshop, ABattleIsPlayedFromItAndTheRulesWait) {
    makeMeleeLastOneRound();
    click("Play a battle…");
    pickFrom("battleToPlay", "The Bridge at Olshanka");
    click("blue-person");
    click("Start the battle");
    EXPECT_TRUE(game().scenario().rules.mechanisms.oneRound);
    press(Qt::Key_F1);
    EXPECT_TRUE(shows("marks what the players have changed from Morschauser WWII"));
    type("M16 close combat");
    EXPECT_TRUE(shows("How long a melee lasts: One round")) << "beside the clause that it overrules";
    click("Close");
    click("← Back to the workshop");
    EXPECT_TRUE(rules().mechanisms.oneRound);
    EXPECT_NE(find("Save •"), nullptr);
}

TEST_F(Workshop, ItOpensOnTheChosenBattlesRulesAndComparesNothingWithItself) {
    gallery().setSearch("hooks");
    settle();
    click("Rules workshop");
    EXPECT_EQ(rules().id, "macduff");
    click("page-compare");
    EXPECT_TRUE(shows("Hook’s Farm"));
    EXPECT_TRUE(shows("the very rules"));
    EXPECT_FALSE(model().comparer()->running());
}

TEST_F(Workshop, AChangeIsPutBackUndoneOrRefusedOnTheSpot) {
    makeMeleeLastOneRound();
    click("/options/meleeRounds back");
    EXPECT_FALSE(rules().mechanisms.oneRound);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(rules().mechanisms.oneRound);

    click("page-morale");
    reach("/options/recovery No");
    reach("From earlier turns");
    EXPECT_TRUE(shows("Not changed. “From earlier turns” does not go with “Recovery” off"));
    EXPECT_FALSE(rules().mechanisms.recoversLater);
    typeInto("/numbers/breakPoint", "lots");
    EXPECT_TRUE(shows("“lots” is not a number"));
    reach("/numbers/breakPoint more");
    EXPECT_TRUE(shows("losses reach 5% of its strength"));

    click("page-changes");
    EXPECT_TRUE(shows("Recovery: No"));
    click("/options/recovery undo");
    EXPECT_TRUE(rules().isOn("recovery"));
    click("Put them all back");
    EXPECT_EQ(model().sheet()->changeCount(), 0);
}

TEST_F(Workshop, ANewTypeGoesOnTheBenchAndItsOddsFollowItsFigures) {
    click("Rules workshop");
    click("page-troops");
    click("Add one like it");
    typeInto("/unitTypes/rifle-2/name", "Guards");
    typeInto("/unitTypes/rifle-2/strength", "6");
    EXPECT_EQ(find("attacker")->property("displayText"), "Guards");
    EXPECT_TRUE(shows("80% → 91% to hit"));
    pickFrom("defenderGround", "Woods");
    EXPECT_TRUE(shows("52% → 67% to hit"));
    pickFrom("defender", "Tank");
    EXPECT_TRUE(shows("cannot enter the woods"));
    pickFrom("defenderGround", "Open ground");
    EXPECT_TRUE(shows("takes no part in close combat"));
    reach("Remove");
    EXPECT_EQ(find("attacker")->property("displayText"), "Rifle");

    const auto defender = [this] {
        const QQuickItem* picture = find("defenderPicture");
        return finishedPicture().copy(picture->mapRectToScene(picture->boundingRect()).toRect());
    };
    const QImage tank = defender();
    pickFrom("defender", "MG");
    EXPECT_NE(defender(), tank);
}

TEST_F(Workshop, UnsavedRulesAreAskedAboutAndOutliveACrash) {
    makeMeleeLastOneRound();
    click("leave");
    EXPECT_TRUE(shows("have changes that are not saved"));
    click("Cancel");
    EXPECT_FALSE(window().close());
    settle();
    click("Cancel");
    click("rulesName");
    type("Half done");
    press(Qt::Key_Return);

    restart();
    click("recoveredRules");
    EXPECT_TRUE(rules().mechanisms.oneRound);
    click("leave");
    click("Save first");
    click("save");
    EXPECT_TRUE(ruleFileAt(rulesFolder() + "/Half done.json").value().table.mechanisms.oneRound);
    EXPECT_EQ(find("workshop"), nullptr);
    restart();
    EXPECT_EQ(find("recoveredRules"), nullptr);
}

TEST_F(Workshop, ACopyForAFriendIsDroppedOnTheirWindowAndJoinsTheirShelf) {
    makeMeleeLastOneRound();
    click("menu");
    click("Save a copy for a friend…");
    click("save");
    EXPECT_TRUE(model().rules()->modified()) << "a copy is not the save";
    click("menu");
    click("Print these rules…");
    click("save");
    EXPECT_TRUE(readFile(pathOf(savesFolder() + "/My rules.pdf")).value().starts_with("%PDF"));
    click("leave");
    click("Don’t save");

    play(scenarioText({red("a", "rifle", {{50, 60}}), blue("b", "rifle", {{50, 10}})}));
    drop(savesFolder() + "/My rules.json");
    ASSERT_NE(find("workshop"), nullptr);
    EXPECT_TRUE(rules().mechanisms.oneRound);
    click("keep");
    click("save");
    EXPECT_TRUE(ruleFileAt(rulesFolder() + "/My rules.json"));
}

TEST_F(Workshop, ABadFileGivesItsNamePlaceAndCauseAndChangesNothing) {
    const QString bad = put(rulesFolder() + "/Bad.json", ruleFile("Bad", R"("options": {"meleeRounds": "two"})"));
    makeMeleeLastOneRound();
    mainWindow().open(QUrl::fromLocalFile(bad));
    settle();
    click("Don’t save");
    EXPECT_TRUE(shows("Bad.json: options.meleeRounds: "));
    EXPECT_TRUE(rules().mechanisms.oneRound);
    click("leave");
    click("Don’t save");
    EXPECT_TRUE(shows("Cannot be used"));
    EXPECT_TRUE(shows("These rules cannot be used as they are.\n\nBad.json: options.meleeRounds: "));
}

TEST_F(Workshop, ACardLeadsToTheBattlesOfItsFamilyAndItsNameStaysText) {
    put(rulesFolder() + "/b.json",
        ruleFile("<b>Bold</b>", R"("unitTypes": {"infantry": {"name": "<i>Foot", "move": 9}})", "macduff"));
    restart();
    click("playUnder");
    EXPECT_EQ(find("under <b>Bold</b>"), nullptr);
    press(Qt::Key_Escape);
    click("House rules");
    click("Pick a battle…");
    EXPECT_EQ(find("battle The Bridge at Olshanka"), nullptr);
    click("battle Hook’s Farm");
    EXPECT_TRUE(shows("House rules: <b>Bold</b>"));
    press(Qt::Key_F1);
    EXPECT_TRUE(shows("&lt;i&gt;Foot"));
    click("Close");
    click("Start the battle");
    const std::string page = rulesPage(game().rules(), "<script>", std::nullopt);
    EXPECT_NE(page.find("9″ ★"), std::string::npos);
    EXPECT_EQ(page.find("<i>Foot"), std::string::npos);
    EXPECT_EQ(page.find("<script>"), std::string::npos);
}

} // namespace sandtable::test
