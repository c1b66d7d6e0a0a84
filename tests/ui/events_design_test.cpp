#include "support/player.h"

#include "design/concern_words.h"
#include "editor/design_screen_model.h"
#include "game/plot_words.h"

#include <QTest>

namespace sandtable::test {

class EventsDesign : public Player {
protected:
    const design::Draft& draft() const { return designScreen().designer()->draft(); }
    const Scenario& drawn() const { return draft().scenario(); }

    /// A river with two fords and a bridge, and two armies.
    void SetUp() override {
        Player::SetUp();
        const Json scenario = Json::parse(R"({"format": "sandtable-scenario", "version": 1, "rules": "morschauser",
            "turns": 10, "table": {"width": 48, "height": 36},
            "terrain": [{"type": "river", "line": [[-1, 18], [49, 18]]}, {"type": "road", "line": [[24, -1], [24, 37]]},
                        {"type": "ford", "name": "West Ford", "outline": [[8, 16], [12, 16], [12, 20], [8, 20]]},
                        {"type": "ford", "name": "East Ford", "outline": [[36, 16], [40, 16], [40, 20], [36, 20]]}],
            "units": [{"id": "a", "name": "Able", "side": "red", "type": "rifle", "at": [14, 32]},
                      {"id": "b", "name": "Baker", "side": "red", "type": "engineers", "at": [20, 32]},
                      {"id": "c", "name": "Charlie", "side": "red", "type": "tank", "at": [30, 32]},
                      {"id": "s", "name": "Sentry", "side": "blue", "type": "mg", "at": [27, 13]},
                      {"id": "g", "name": "Guard", "side": "blue", "type": "rifle", "at": [30, 4]},
                      {"id": "h", "name": "Horse", "side": "blue", "type": "rifle", "at": [35, 4]}]})");
        designScreen().designer()->begin(design::Draft::open(scenario).value());
        settle();
        click("Events");
    }
    void answer(const QString& label) { click("answer " + label); }
    void newEvent(const QString& condition) {
        click("addSentence");
        answer(condition);
    }
    void typeIn(const std::string& text) {
        for (const char letter : text) {
            QTest::keyClick(&window(), letter);
        }
        press(Qt::Key_Return);
    }
    void otherwiseBlueWins() {
        newEvent("the game ends");
        answer("a side wins");
    }
    std::string told(int event) const { return eventInWords(drawn(), event, true); }
    void expectNoProblems() {
        EXPECT_EQ(design::concernsInWords(draft()), std::vector<std::string>());
        EXPECT_TRUE(readScenario(draft().json()));
    }
};

TEST_F(EventsDesign, WinOnlyByHoldingBothFords) {
    newEvent("a side holds objectives");
    clickAt({10, 18});
    clickAt({38, 18});
    click("blankDone");
    answer("a side wins");
    click("+ condition");
    answer("the game ends");
    otherwiseBlueWins();
    EXPECT_EQ(told(0), "If Red holds West Ford and East Ford as the game ends, Red wins.");
    EXPECT_EQ(drawn().events.at(1).winner(), Side::Blue);
    expectNoProblems();

    click("moveUp");
    EXPECT_TRUE(shows("can never fire"));
    click(QString::fromStdString(design::concernsInWords(draft()).at(0)));
    EXPECT_NE(find("when/holds/objectives"), nullptr);
    press(Qt::Key_Z, Qt::ControlModifier);
    expectNoProblems();
}

TEST_F(EventsDesign, ThreeUnitsOffTheFarEdge) {
    newEvent("units leave the table");
    clickAt({15, 0.5});
    answer("a side wins");
    click("when/exited/units");
    click("more");
    click("more");
    EXPECT_EQ(told(0), "When 3 Red units have left by the north edge, Red wins.");
    EXPECT_TRUE(shows("Blue cannot win"));
    otherwiseBlueWins();
    expectNoProblems();
}

TEST_F(EventsDesign, AGarrisonSleepsUntilTheSentryIsFiredOn) {
    newEvent("a unit is fired on");
    clickAt({27, 13});
    click("blankDone");
    answer("frozen units are released");
    drag({26, 1}, {40, 8});
    click("blankDone");
    click("+ effect");
    answer("a message is read out");
    typeIn("Stand to");
    click("sentenceName");
    typeIn("Alarm");
    EXPECT_EQ(told(0), "Alarm: When Sentry has been fired on, Guard and Horse may move; word comes: “Stand to”");
    EXPECT_EQ(std::ranges::count(drawn().units, true, &Unit::frozen), 2);
    EXPECT_EQ(designScreen().events()->marks().named.size(), 3);
    expectNoProblems();

    clickAt({27, 13});
    press(Qt::Key_X, Qt::ControlModifier);
    EXPECT_TRUE(shows("Alarm: it refers to nothing"));
    press(Qt::Key_V, Qt::ControlModifier);
    expectNoProblems();
    press(Qt::Key_Delete);
    click("concern");
    answer("any Blue unit");
    expectNoProblems();
}

TEST_F(EventsDesign, NightFallsOnTurnSix) {
    newEvent("a turn begins");
    answer("night or mist falls, or lifts");
    click("then/0/spotting");
    typeIn("4");
    EXPECT_EQ(told(0), "As turn 6 begins, night or mist cuts sight to 4″.");
    expectNoProblems();
}

TEST_F(EventsDesign, ABridgeToBeBlownInTime) {
    newEvent("a bridge is blown");
    clickAt({24, 18});
    click("blankDone");
    answer("a side wins");
    newEvent("a turn begins");
    answer("a side wins");
    click("when/turn");
    typeIn("8");
    clickAt({24, 18});
    click("/crossings/0");
    press(Qt::Key_A, Qt::ControlModifier);
    typeIn("Old Bridge");
    EXPECT_EQ(told(0), "When Old Bridge has been blown, Red wins.");
    EXPECT_EQ(told(1), "As turn 8 begins, Blue wins.");
    expectNoProblems();
}

TEST_F(EventsDesign, AMinefieldAndABunker) {
    click("Minefield");
    click("Rectangle");
    drag({20, 22}, {28, 26});
    click("/terrain/4/side");
    click("Blue");
    EXPECT_EQ(drawn().minefields.at(0).side, Side::Blue);
    click("Bunker");
    clickAt({20, 12});
    const Table& table = draft().rules().table();
    EXPECT_EQ(table.type(table.groundAt({20.9, 12.9}).surface).id, "bunker");
    expectNoProblems();
}

TEST_F(EventsDesign, AReliefColumnComesOnARoll) {
    newEvent("a die is rolled");
    answer("reinforcements arrive");
    clickAt({30, 4});
    answer("Horse");
    click("then/0/arrive/edge");
    clickAt({47.5, 8});
    click("when/roll");
    answer("5");
    EXPECT_EQ(told(0), "Once the turn’s die shows 6, Guard and Horse arrive.");
    EXPECT_EQ(drawn().units[5].arrives->stretch.edge, Edge::East);
    expectNoProblems();
}

TEST_F(EventsDesign, SecretOrders) {
    newEvent("units enter a zone");
    drag({4, 2}, {12, 8});
    answer("a side wins");
    click("secret");
    answer("only Red knows");
    EXPECT_EQ(told(0), "When any Red unit has entered zone 1, Red wins.");
    EXPECT_EQ(drawn().events[0].secret, Side::Red);
    otherwiseBlueWins();
    expectNoProblems();
}

TEST_F(EventsDesign, AReadyMadeMissionIsChangedAndTested) {
    click("Ready-made…");
    click("missionSide1");
    click("mission breakthrough");
    EXPECT_EQ(told(0), "Breakthrough: When any Blue unit has left by the south edge, Blue wins.");
    click("when/exited/units");
    typeIn("2");
    EXPECT_EQ(drawn().events[0].when.exited->who.units, 2);
    expectNoProblems();

    designScreen().balancer()->setProperty("games", 6);
    click("Balance");
    click("Test the balance");
    ASSERT_TRUE(QTest::qWaitFor([this] { return !designScreen().balancer()->running(); }, 120'000));
    settle();
    EXPECT_TRUE(shows("How they were won") && shows("Mission failed"));
}

TEST_F(EventsDesign, ACardIsAddedAndTheUsualDeckPutBack) {
    click("showCards");
    click("Each side turns a card each turn");
    EXPECT_TRUE(drawn().rules.mechanisms.chanceCards);
    click("addSentence");
    answer("a side scores points");
    EXPECT_EQ(effectsInWords(drawn(), drawn().chanceDeck.at(12).then), "your side scores 1 point");
    click("The usual deck");
    EXPECT_EQ(drawn().chanceDeck.size(), 12);
}

} // namespace sandtable::test
