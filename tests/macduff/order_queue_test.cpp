#include "macduff/field.h"

#include "ai/players/random_player.h"
#include "game/group_planner.h"
#include "game/order_queue.h"

namespace sandtable::test {

class QueuedOrders : public testing::Test {
protected:
    /// Only `a` and `b` touch.
    Field field{{red("a", "infantry", {{20, 60}}), red("b", "infantry", {{26, 60}}), red("c", "infantry", {{50, 60}}),
                 blue("x", "cavalry", {{50, 45}}, facingSouth), blue("y", "infantry", {{20, 20}}, facingSouth)}};
    OrderQueue queue;

    void sendNorth(const std::vector<UnitId>& units) {
        ASSERT_EQ(field.submit(Card{Side::Red}), ok);
        std::vector<WaitingOrder> orders;
        for (const MemberPlan& member : GroupPlanner(View(field.game, Side::Red), units).aim({0, -6}, 0)) {
            orders.push_back(waitingOrderFor(member.command, member.tray));
        }
        queue.add(field.game, orders);
    }
    /// Until a card or a person is wanted. Each roll to obey takes the next of the faces, and then sixes.
    void runOn(Dice faces = {}) {
        for (queue.review(field.game); queue.answers() || field.pending().kind == Pending::Kind::Roll;) {
            if (!queue.answer(field.game)) {
                const bool obeying = field.pending().purpose == Purpose::Order;
                faces.push_back(6);
                field.roll(obeying ? Dice{faces.front()} : Dice(field.pending().dice, 1));
                faces.erase(faces.begin());
                queue.review(field.game);
            }
        }
    }
    void redCard(const Dice& faces = {}) {
        ASSERT_EQ(field.submit(Card{Side::Red}), ok);
        runOn(faces);
    }
    std::string remarks() {
        std::string all;
        for (const std::string& remark : queue.takeRemarks(Side::Red)) {
            all += remark;
        }
        return all;
    }
};

TEST_F(QueuedOrders, EachCardMovesOneTouchingGroup) {
    sendNorth({0, 1, 2});
    runOn();
    EXPECT_EQ(field["a"].at, (Point{20, 54}));
    EXPECT_EQ(field["b"].at, (Point{26, 54}));
    EXPECT_EQ(field["c"].at, (Point{50, 60}));
    redCard();
    EXPECT_EQ(field["c"].at, (Point{50, 54}));
    EXPECT_EQ(remarks(), "");
    redCard();
    EXPECT_TRUE(field.pending().isDecision(Purpose::Card)) << "the next card is the player's again";
}

TEST_F(QueuedOrders, OneThatDisobeysStaysAndIsNamed) {
    sendNorth({0, 1});
    runOn({1, 6});
    EXPECT_EQ(field["a"].at, (Point{20, 60}));
    EXPECT_EQ(field["b"].at, (Point{26, 54}));
    EXPECT_NE(remarks().find("did not obey its order to"), std::string::npos);
    EXPECT_TRUE(queue.waiting(Side::Red).empty());
}

TEST_F(QueuedOrders, AMoveThatIsNoLongerLegalGoesAsFarAsItCan) {
    sendNorth({0, 2});
    runOn();
    ASSERT_EQ(field.march("x", {{50, 53}}), ok);
    redCard();
    EXPECT_LT(field["c"].at.y, 59);
    EXPECT_GT(field.gapBetween("c", "x"), 1);
    EXPECT_NE(remarks().find("went as far as it could"), std::string::npos);
}

TEST_F(QueuedOrders, AUnitBehindOneThatDisobeyedKeepsItsActionAndDoesNotStepAside) {
    field = Field({red("a", "infantry", {{20, 60}}), red("b", "infantry", {{20, 62.15}})});
    ASSERT_EQ(field.submit(Card{Side::Red}), ok);
    std::vector<WaitingOrder> orders;
    for (const MemberPlan& member : GroupPlanner(View(field.game, Side::Red), {0, 1}).aim({0, -3}, 0)) {
        orders.push_back(waitingOrderFor(member.command, member.tray));
    }
    queue.add(field.game, orders);
    runOn({1});
    redCard();
    EXPECT_EQ(field["b"].at.x, 20);
    EXPECT_FALSE(field.condition("b").acted);
    EXPECT_NE(remarks().find("is off"), std::string::npos);
}

TEST_F(QueuedOrders, AUnitThatHasBeenChargedCostsNoCard) {
    sendNorth({0, 2});
    runOn();
    ASSERT_EQ(field.charge("x", "c"), ok);
    queue.review(field.game);
    EXPECT_FALSE(queue.answers()) << "a reaction is always the player's";
    field.pass();
    redCard();
    EXPECT_TRUE(field.pending().isDecision(Purpose::Card));
    EXPECT_NE(remarks().find("lost its action"), std::string::npos);
}

TEST_F(QueuedOrders, TheRestStandKeepTheirHeldFireAndRallyUntilTheTurnEnds) {
    field.command({"a"}, Order::Hold);
    field.standAll();
    State state = field.game.state();
    state.units[1].condition.disordered = true;
    field.game = Game(field.game.sharedRules(), 1, DiceSource::Manual, {}, state);
    field.command({"x"}, Order::None);
    field.command({"y"}, Order::None);
    field.command({"blueKeeper"}, Order::None);

    ASSERT_EQ(field.submit(Card{Side::Red}), ok);
    queue.standTheRest(field.game);
    runOn();
    for (int card = 0; card < 3; ++card) {
        redCard();
    }
    EXPECT_EQ(field.game.state().turn, 3);
    EXPECT_TRUE(field.condition("a").holding);
    EXPECT_FALSE(field.condition("b").disordered);
    EXPECT_FALSE(field.condition("c").holding);
    redCard();
    EXPECT_TRUE(field.pending().isDecision(Purpose::Card));
}

TEST_F(QueuedOrders, OneThatWillNotStandShootsWithNoQuestion) {
    ASSERT_EQ(field.march("x", {{50, 52}}), ok);
    field.command({"a", "b"}, Order::None);
    ASSERT_EQ(field.submit(Card{Side::Red}), ok);
    queue.standTheRest(field.game);
    runOn({1});
    EXPECT_EQ(std::ranges::count(field.game.events(), Happening::Fired, &Event::what), 1);
    EXPECT_EQ(field.pending().kind, Pending::Kind::Card);
}

TEST_F(QueuedOrders, UndoTakesBackAGroupsMovesAndCallsOffTheRest) {
    sendNorth({0, 1, 2});
    runOn();
    ASSERT_TRUE(queue.undo(field.game));
    queue.review(field.game);
    EXPECT_EQ(field["a"].at, (Point{20, 60}));
    EXPECT_EQ(field["b"].at, (Point{26, 60}));
    EXPECT_TRUE(field.pending().isDecision(Purpose::Action));
    EXPECT_FALSE(queue.answers());
}

namespace {
/// Sends about half of the deciding side's units somewhere, or now and then has the rest stand.
void decideAhead(const Game& game, OrderQueue& queue, Random& random) {
    const View view(game, game.pending().side);
    std::vector<UnitId> units = view.situation().traysOf(game.pending().side);
    std::erase_if(units, [&](UnitId) { return random.below(2) == 0; });
    if (units.empty() || random.below(4) == 0) {
        queue.standTheRest(game);
        return;
    }
    const Point middle = game.rules().table().bounds().max * 0.5;
    const Point shift = normalised(middle - game.state().units[units.front()].at) * random.between(2, 20);
    std::vector<WaitingOrder> orders;
    for (const MemberPlan& member : GroupPlanner(view, units).aim(shift, 15 * random.below(3))) {
        if (!member.refusal) {
            orders.push_back(waitingOrderFor(member.command, member.tray));
        }
    }
    queue.add(game, orders);
}
} // namespace

TEST(QueuedOrdersAtRandom, EveryAnswerIsTakenAndEveryGameEnds) {
    Random random(14);
    for (const std::string& text :
         {sourceFile("scenarios/hooks-farm.json"), sourceFile("scenarios/brakspruit-drift.json"),
          inFog(sourceFile("scenarios/the-redoubt.json"))}) {
        Game game = gameFrom(text, DiceSource::Seeded, random.next());
        OrderQueue queue;
        int answers = 0;
        for (int step = 0; !game.state().result; ++step) {
            ASSERT_LT(step, 20'000);
            queue.review(game);
            if (queue.answers()) {
                ASSERT_TRUE(queue.answer(game));
                ++answers;
            } else if (game.pending().isDecision(Purpose::Card)) {
                decideAhead(game, queue, random);
            } else if (!game.roll()) {
                ASSERT_TRUE(game.submit(ai::randomCommand(View(game, game.pending().side), random)));
            }
        }
        EXPECT_GT(answers, 40);
    }
}

} // namespace sandtable::test
