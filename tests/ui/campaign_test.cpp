#include "support/player.h"

#include "campaigning/campaign_designer.h"
#include "io/files.h"
#include "storage/save_folders.h"

#include <QTest>
#include <nlohmann/json.hpp>

namespace sandtable::test {

class Campaigning : public Player {
protected:
    Campaigner& campaigner() const { return mainWindow().campaigner(); }
    const campaign::Progress& progress() const { return campaigner().progress(); }
    const campaign::Campaign& drawn() const { return *mainWindow().campaignDesigner().theatre()->campaign(); }

    void waitFor(const BackgroundJob& job) {
        ASSERT_TRUE(QTest::qWaitFor([&] { return !job.running(); }, 120'000));
        settle();
    }
    void delegate() {
        click("leaveToComputer");
        click("Let it fight");
        waitFor(*campaigner().fighting());
    }
    QPoint middleOf(const QString& name) const {
        const QQuickItem* item = find(name);
        return item == nullptr ? QPoint() : item->mapToScene(item->boundingRect().center()).toPoint();
    }
    /// The end is looked for once the drag has begun, since the endings show only then.
    void dragTo(const QString& from, const QString& to) {
        const QPoint start = middleOf(from);
        QTest::mousePress(&window(), Qt::LeftButton, {}, start);
        QTest::mouseMove(&window(), start + QPoint(20, 20));
        settle();
        const QPoint end = middleOf(to);
        QTest::mouseMove(&window(), end);
        QTest::mouseRelease(&window(), Qt::LeftButton, {}, end);
        settle();
    }
    void add(const QString& title) {
        click("Add a battle ▾");
        click("add " + title);
    }
    void startTheSmallWar() {
        mainWindow().open(QUrl::fromLocalFile(SANDTABLE_SOURCE_DIR "/tests/saves/campaigns/version-1.json"));
        settle();
    }
};

TEST_F(Campaigning, AShippedOneIsPlayedThroughWithAQuitInTheMiddleOfABattle) {
    click("Campaigns");
    click("Start the campaign");
    EXPECT_TRUE(shows("First Light at San Leo"));
    click("Fight the next battle");
    ASSERT_TRUE(QTest::qWaitFor([this] { return mainWindow().session().personDecides(); }, 60'000));
    dragUnit("m", {19, 34});
    click("Withdraw");
    ASSERT_TRUE(unit("m").withdrew);
    const State left = game().state();

    restart();
    click("continue");
    EXPECT_EQ(game().state(), left);
    click("☰");
    click("Give up the field…");
    EXPECT_TRUE(shows("keep the rest of your army"));
    click("Give up the field");
    ASSERT_TRUE(QTest::qWaitFor([this] { return find("Look at the table") != nullptr; }));
    EXPECT_EQ(find("Fight it again"), nullptr);
    click("Back to the campaign");
    ASSERT_EQ(progress().chapters().size(), 1);
    EXPECT_TRUE(shows("German victory"));
    click("army Mortar Platoon");
    EXPECT_TRUE(shows("First Light at San Leo: Came through whole and withdrew."));

    while (!campaigner().over()) {
        delegate();
    }
    EXPECT_GE(progress().chapters().size(), 3);
    playScreen().preferences()->setProperty("modelled", false);
    click("Read the war diary");
    click("Web page");
    const std::string diary = readFile(pathOf(savesFolder() + "/The Serra Valley war diary.html")).value();
    EXPECT_NE(diary.find("2. The Olive Press"), std::string::npos);
    EXPECT_NE(diary.find("The roll of honour"), std::string::npos);
}

TEST_F(Campaigning, ReplacementsAreSharedByHandKeptAtOnceAndAskedAboutBeforeABattle) {
    startTheSmallWar();
    campaign::Progress battered = progress();
    ASSERT_TRUE(
        battered.add({.outcome = {Side::Red}, .services = {{0, {.before = 4, .after = 1, .dice = {1, 2, 4}}}}}));
    campaigner().begin(battered);
    settle();
    EXPECT_TRUE(shows("one back a battle later, two gone for good"));
    click("more 1st Company");
    EXPECT_TRUE(shows("Replacements to share out: 1"));

    restart();
    mainWindow().open(Library::keptGames(false).first().file);
    settle();
    EXPECT_EQ(progress().army()[0].strength, 2);
    click("Fight the next battle");
    click("Share them and fight");
    EXPECT_EQ(game().scenario().units[0].strength, 3);
}

TEST_F(Campaigning, ALongRosterCanBeOpenedAndLeftManyTimesInASmallWindow) {
    window().resize(1024, 620);
    mainWindow().open(QUrl::fromLocalFile(SANDTABLE_SOURCE_DIR "/scenarios/campaigns/the-relief-of-kordeb.json"));
    settle();
    delegate();
    for (int visit = 0; visit < 8; ++visit) {
        click("leave");
        click("continue");
        QTest::qWait(40);
        EXPECT_TRUE(shows("Guards Company"));
    }
}

TEST_F(Campaigning, OneThatCannotBeWrittenIsNotLeftWithoutAQuestion) {
    startTheSmallWar();
    const QString file = KeptCampaign::all().first().filePath();
    ASSERT_TRUE(QFile::remove(file) && QDir().mkpath(file));
    delegate();
    EXPECT_TRUE(shows("could not be kept"));
    click("leave");
    click("Stay");
    ASSERT_TRUE(QDir().rmdir(file));
    click("leave");
    EXPECT_FALSE(campaigner().active());
    EXPECT_EQ(campaign::glanceAtCampaign(pathOf(file)).value().fought, 1);
}

TEST_F(Campaigning, OneIsDesignedByDraggingArrowsAndIsThenTestedAndPlayed) {
    click("Campaigns");
    click("New");
    add("The Mill at Vessem");
    add("Two Bridges");
    dragTo("arrow 0 of The Mill at Vessem", "card Two Bridges");
    dragTo("arrow 1 of The Mill at Vessem", "ending 2");
    EXPECT_EQ(drawn().battles[0].next.at(campaign::Branch::Red), campaign::Sequel{1});
    EXPECT_EQ(drawn().battles[0].next.at(campaign::Branch::Blue), campaign::Sequel{});
    dragTo("arrow 1 of The Mill at Vessem", "card Two Bridges");
    dragTo("arrow 2 of The Mill at Vessem", "card Two Bridges");
    for (const QString arrow : {"arrow 0", "arrow 1", "arrow 2"}) {
        dragTo(arrow + " of Two Bridges", "card The Mill at Vessem");
    }
    EXPECT_TRUE(shows("endless loop"));
    click("Undo");
    EXPECT_FALSE(shows("endless loop"));
    EXPECT_TRUE(shows("no result wins the campaign for"));

    click("Roster");
    const campaign::RosterUnit first = drawn().roster.front();
    click("name 0");
    press(Qt::Key_End);
    QTest::keyClick(&window(), '!');
    click("more " + QString::fromStdString(first.name));
    EXPECT_EQ(drawn().roster.front().name, first.name + '!');
    EXPECT_EQ(drawn().roster.front().strength, first.strength + 1);
    click("Story and balance");
    click("Test the whole campaign");
    mainWindow().campaignDesigner().testing()->hurry();
    waitFor(*mainWindow().campaignDesigner().testing());
    EXPECT_TRUE(shows("battles on average"));

    click("page 0");
    click("Edit its table");
    designScreen().designer()->edit([](Json& json, design::Remarks&) -> std::optional<design::Pieces> {
        json["title"] = "One Bridge";
        return std::nullopt;
    });
    click("Done");
    EXPECT_NE(find("card One Bridge"), nullptr);

    restart();
    click("Campaigns");
    click("Start the campaign");
    EXPECT_EQ(progress().army().front().strength, first.strength + 1);
}

TEST_F(Campaigning, OnesOwnCanBeThrownAwayAndAGameOfItGoesOn) {
    const QString file = campaignsFolder() + "/Mine.json";
    ASSERT_TRUE(QDir().mkpath(campaignsFolder()) &&
                QFile::copy(SANDTABLE_SOURCE_DIR "/tests/saves/campaigns/version-1.json", file));
    restart();
    click("Campaigns");
    click("Start the campaign");
    click("leave");
    click("Throw away");
    EXPECT_FALSE(QFile::exists(file));
    EXPECT_EQ(find("Throw away"), nullptr);
    click("continue");
    EXPECT_TRUE(campaigner().active());
}

TEST_F(Campaigning, SurpriseMeMakesUpAWholeOneAndLeavesTheLastInItsFile) {
    click("Campaigns");
    click("New");
    add("Two Bridges");
    click("Surprise me");
    mainWindow().campaignDesigner().makingUp()->hurry();
    waitFor(*mainWindow().campaignDesigner().makingUp());
    EXPECT_TRUE(shows("It takes 3 to 5 battles"));
    EXPECT_EQ(QDir(campaignsFolder()).entryList(QDir::Files).size(), 2);
}

} // namespace sandtable::test
