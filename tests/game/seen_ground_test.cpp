#include "game/seen_ground.h"

#include "core/dice.h"
#include "game/view.h"
#include "rules/deployment.h"
#include "support/battle.h"

#include <fmt/format.h>

namespace sandtable::test {

namespace {
Survey seenByRed(const Rules& rules, const State& state) {
    SeenGround ground;
    ground.follow(rules, state, Side::Red);
    return ground.survey();
}

bool isLit(const Survey& survey, Point at) {
    return survey.values.at(static_cast<int>(at.y / survey.square) * survey.columns +
                            static_cast<int>(at.x / survey.square)) > 0;
}

bool redWouldSeeFootAt(const Situation& now, Point at) {
    return std::ranges::any_of(now.traysOf(Side::Red), [&](UnitId id) {
        const Tray foot = usualTray(now.scenario()).movedTo(at).turnedTo(facingOf(now.unit(id).at - at));
        return now.sight(now.stance(id), now.space().stanceOf(foot)).visible();
    });
}
} // namespace

TEST(SeenGround, T11_ItIsWhereTheRulesWouldShowAFootTray) {
    for (const char* name : {"blind-mans-wood", "saint-aubin-crossroads", "mill-on-the-squares", "brakspruit-drift"}) {
        const Game game = gameFrom(sourceFile(fmt::format("scenarios/{}.json", name)));
        State state = stateAsDrawn(game.scenario());
        for (UnitState& unit : state.units) {
            unit.deeds = {};
        }
        const Situation now = game.rules().situation(state);
        const Survey survey = seenByRed(game.rules(), state);
        Random random(1);
        int seen = 0;
        int wrong = 0;
        constexpr int places = 1000;
        for (int i = 0; i < places; ++i) {
            const Point at{random.between(0, game.scenario().width), random.between(0, game.scenario().height)};
            seen += isLit(survey, at) ? 1 : 0;
            wrong += isLit(survey, at) == redWouldSeeFootAt(now, at) ? 0 : 1;
            const int square = random.below(static_cast<int>(survey.values.size()));
            ASSERT_EQ(survey.values[square] > 0,
                      redWouldSeeFootAt(now, now.table().bounds().clamp(survey.centreOf(square))))
                << name;
        }
        // Between the middles of its squares it can be wrong only along an edge, and a grid's edges are its own.
        EXPECT_LE(wrong, now.space().cells() != nullptr ? 0 : places / 40) << name;
        EXPECT_GT(seen, places / 20) << name;
        EXPECT_LT(seen, places - places / 40) << name;
    }
}

TEST(SeenGround, T11_NoEnemyNoPassengerAndNoUnitThatIsBeingPlacedLooksOut) {
    const Game game = gameFrom(inFog(scenarioText({red("a", "rifle", {{20, 20}}), red("c", "rifle", {{20, 80}}),
                                                   red("d", "rifle", {{80, 20}}), blue("b", "rifle", {{80, 80}})})));
    State state = game.state();
    state.units[1].deeds.placing = true;
    state.units[2].place = Place::Carried;
    const Survey survey = seenByRed(game.rules(), state);
    EXPECT_TRUE(isLit(survey, {25, 20}));
    for (const Point at : {Point{25, 80}, {75, 20}, {75, 80}}) {
        EXPECT_FALSE(isLit(survey, at));
    }
}

TEST(SeenGround, OnlyATrayThatHasMovedLooksAgain) {
    const Game game = gameFrom(inFog(
        scenarioText({red("a", "rifle", {{20, 20}}), red("c", "rifle", {{40, 40}}), blue("b", "rifle", {{80, 80}})},
                     {box("woods", {25, 25}, {35, 35})})));
    const Rules& rules = game.rules();
    State state = game.state();
    SeenGround ground;
    EXPECT_EQ(ground.follow(rules, state, Side::Red), 2);
    state.units[2].at = {70, 70};
    EXPECT_TRUE(ground.suits(rules, state, Side::Red));
    state.units[0].at = {22, 30};
    EXPECT_FALSE(ground.suits(rules, state, Side::Red));
    EXPECT_EQ(ground.follow(rules, state, Side::Red, [] { return false; }), 0);
    EXPECT_FALSE(ground.suits(rules, state, Side::Red));
    EXPECT_EQ(ground.follow(rules, state, Side::Red), 1);
    EXPECT_EQ(ground.survey().values, seenByRed(rules, state).values);
    state.units[1].place = Place::Destroyed;
    EXPECT_EQ(ground.follow(rules, state, Side::Red), 0);
    EXPECT_FALSE(isLit(ground.survey(), {45, 45}));
}

} // namespace sandtable::test
