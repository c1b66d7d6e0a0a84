#include "support/battle.h"

#include "core/shapes.h"
#include "design/balance.h"
#include "design/clipboard.h"
#include "design/drawing.h"
#include "design/form.h"
#include "io/scenario_writer.h"

namespace sandtable::test {
namespace {

using namespace design;
using Kind = Piece::Kind;

Draft draftOf(const std::string& text) { return Draft::open(Json::parse(text)).value(); }

TerrainId terrain(const Draft& draft, std::string_view id) {
    const std::vector<TerrainType>& types = draft.scenario().rules.terrainTypes;
    return static_cast<TerrainId>(std::ranges::find(types, id, &TerrainType::id) - types.begin());
}

Remarks drawArea(Draft& draft, std::string_view type, const Ring& outline) {
    Remarks remarks;
    EXPECT_TRUE(draft.edit([&](Json& json) { addArea(json, draft, terrain(draft, type), outline, remarks); }));
    return remarks;
}

void set(Draft& draft, const std::string& key, const Json& value) {
    EXPECT_TRUE(draft.edit([&](Json& json) { fill(json, draft, key, value); })) << key;
}

template <class List> auto anyOf(const List& list, Random& random) {
    return list[random.below(static_cast<int>(list.size()))];
}

void fillAtRandom(Json& json, const Draft& draft, const Form& form, Random& random) {
    const Entry entry = anyOf(form, random);
    const std::array<Json, 5> numbers{0, 3, -2, 7.5, nullptr};
    const std::array<Json, 10> byKind{nullptr,
                                      "<b>ü</b>",
                                      "Two\nlines",
                                      anyOf(numbers, random),
                                      entry.value != true,
                                      entry.choices.empty() ? Json() : anyOf(entry.choices, random).value,
                                      entry.choices.empty() ? Json::array()
                                                            : Json::array({anyOf(entry.choices, random).value}),
                                      entry.value,
                                      entry.choices.empty() ? Json() : anyOf(entry.choices, random).value,
                                      random.below(2) == 0 ? Json("data:image/png;base64,AAAA") : Json()};
    if (entry.kind != Entry::Kind::Heading) {
        fill(json, draft, entry.key, byKind.at(static_cast<std::size_t>(entry.kind)));
    }
}

void editAtRandom(Json& json, const Draft& draft, Random& random) {
    const Scenario& scenario = draft.scenario();
    const auto point = [&] {
        return Point{random.between(-2, scenario.width + 2), random.between(-2, scenario.height + 2)};
    };
    const Ring scrawl{point(), point(), point(), point(), point()};
    const Piece piece = anyOf(allPieces(draft), random);
    const Side side = anyOf(bothSides, random);
    const TerrainId ground = random.below(static_cast<int>(scenario.rules.terrainTypes.size()));
    Remarks remarks;
    const std::vector<std::function<void()>> edits{
        [&] {
            scenario.rules.terrainTypes[ground].width > 0 ? addLine(json, draft, ground, scrawl, remarks)
                                                          : addArea(json, draft, ground, scrawl, remarks);
        },
        [&] { addUnit(json, draft, random.below(static_cast<int>(scenario.rules.unitTypes.size())), side, point()); },
        [&] { addZone(json, side, scrawl, remarks); },
        [&] { addObjective(json, draft, point()); },
        [&] { addExit(json, draft, side, point(), point()); },
        [&] {
            move(json, draft, {piece}, {point() * 0.1, point(), random.between(0, 90), {random.between(0.5, 2), 1}});
        },
        [&] { shapeOf(draft, piece).hasHandles ? reshape(json, draft, piece, scrawl, remarks) : void(); },
        [&] { remove(json, {piece}); },
        [&] { restack(json, {piece}, side == Side::Red); },
        [&] {
            paste(json, copyOf(json, {piece}), {3, 3});
        },
        [&] { fillAtRandom(json, draft, pieceForm(draft, piece), random); },
        [&] { fillAtRandom(json, draft, battleForm(draft), random); },
        [&] { fillAtRandom(json, draft, houseRuleForm(draft, anyOf(houseRulePages(draft), random).value), random); }};
    anyOf(edits, random)();
}

} // namespace

class RandomEdits : public testing::TestWithParam<std::string> {};

TEST_P(RandomEdits, AreAllUndoneAndRedone) {
    const Json original = Json::parse(sourceFile(GetParam()));
    Draft draft = Draft::open(original).value();
    Random random = seededRandom(7, static_cast<int>(original.dump().size()));
    for (int step = 0; step < 60; ++step) {
        const Read<void> done = draft.edit([&](Json& json) { editAtRandom(json, draft, random); });
        EXPECT_TRUE(done) << done.error().front().text();
        EXPECT_EQ(std::ranges::all_of(draft.concerns(),
                                      [](const Concern& concern) { return !concern.stopsPlay || concern.unarmed; }),
                  readScenario(draft.json()).has_value())
            << "the list of problems agrees with `check`";
    }
    const Json edited = draft.whole();
    ASSERT_NE(edited, original);
    EXPECT_EQ(draftOf(scenarioFileText(edited)).whole(), edited);
    while (draft.canUndo()) {
        draft.undo();
    }
    EXPECT_EQ(draft.whole(), original);
    EXPECT_FALSE(draft.modified());
    while (draft.canRedo()) {
        draft.redo();
    }
    EXPECT_EQ(draft.whole(), edited);
}

INSTANTIATE_TEST_SUITE_P(Shipped, RandomEdits, testing::ValuesIn(shippedScenarios()), nameOfCase);

TEST(Drawing, AStretchWithNoEndIsShownToRunToTheCorner) {
    const Draft draft =
        draftOf(scenarioText({red("a", "rifle", {{50, 80}}), blue("b", "rifle", {{50, 20}})}, {},
                             R"("exits": [{"name": "Road", "side": "red", "edge": "west", "from": 10}])"));
    const Form form = selectionForm(draft, {{Kind::Exit, 0}});
    const auto end = std::ranges::find(form, "/exits/0/to", &Entry::key);
    ASSERT_NE(end, form.end());
    EXPECT_EQ(end->value, 100);
}

TEST(Drawing, AHillOnAHillGoesUpALevelAndOneRoundItDoesNot) {
    Draft draft = Draft::blank("morschauser");
    drawArea(draft, "hill", ringOf({{10, 10}, {30, 30}}));
    drawArea(draft, "hill", ringOf({{15, 15}, {20, 20}}));
    drawArea(draft, "hill", ringOf({{5, 5}, {35, 35}}));
    EXPECT_EQ(draft.rules().table().groundAt({17, 17}).level, 2);
    EXPECT_EQ(draft.rules().table().groundAt({7, 7}).level, 1);
}

TEST(Drawing, AnOutlineThatCrossesItselfOrHasNoAreaIsRepairedAndSaidToBe) {
    Draft draft = Draft::blank("morschauser");
    EXPECT_TRUE(drawArea(draft, "town", ringOf({{30, 20}, {40, 30}})).empty());
    EXPECT_EQ(drawArea(draft, "woods", {{0, 0}, {10, 10}, {10, 0}, {0, 10}}).size(), 1);
    EXPECT_EQ(draft.scenario().terrain.size(), 3) << "a bow tie is two woods";
    EXPECT_EQ(draft.rules().table().groundAt({1, 5}).surface, terrain(draft, "woods"));
    EXPECT_EQ(draft.rules().table().groundAt({5, 1}).surface, openGround);
    EXPECT_EQ(drawArea(draft, "woods", {{20, 5}, {25, 5}, {30, 5}}).size(), 1);
    EXPECT_EQ(draft.rules().table().groundAt({25, 5.3}).surface, terrain(draft, "woods"));
    EXPECT_TRUE(
        std::ranges::none_of(draft.concerns(), [](const Concern& concern) { return concern.cause.has_value(); }));
}

TEST(Drawing, AShakyStrokeIsSmoothedToAFewPointsNearIt) {
    Path stroke;
    for (int i = 0; i < 360; ++i) {
        stroke.push_back(Point{20, 20} + directionOf(i) * (6 + 0.04 * (i % 3 - 1)));
    }
    const Path smooth = smoothed(stroke, true, 0.12);
    EXPECT_LT(smooth.size(), 50);
    EXPECT_NEAR(sandtable::area({{smooth, {}}}), 113, 5);
}

TEST(Drawing, PointsSnapToInchesFeaturesEdgesAndSquares) {
    Draft draft = Draft::blank("morschauser");
    drawArea(draft, "woods", ringOf({{10.5, 10.5}, {20.5, 20.5}}));
    EXPECT_EQ(snapped(draft, {5.3, 6.8}, {.toInch = true}), (Point{5, 7}));
    EXPECT_EQ(snapped(draft, {10.7, 10.3}, {.toFeatures = true, .reach = 0.5}), (Point{10.5, 10.5}));
    EXPECT_EQ(snapped(draft, {15.5, 10.3}, {.toFeatures = true, .reach = 0.5}), (Point{15.5, 10.5}));
    EXPECT_EQ(snapped(draft, {47.7, 9.3}, {.reach = 0.5}), (Point{48, 9.3}));
    EXPECT_EQ(snapped(Draft::blank("morschauser-grid"), {5.3, 6.8}, {.toInch = true, .toMiddles = true}),
              (Point{4.5, 7.5}));
}

TEST(Drawing, OnAGridEvenADotFillsASquare) {
    Draft draft = Draft::blank("morschauser-grid");
    drawArea(draft, "town", fillingACell(draft, {{6, 6}}, {5, 5}));
    EXPECT_EQ(draft.rules().table().groundAt({3.2, 3.2}).surface, terrain(draft, "town"));
    EXPECT_EQ(pieceAt(draft, {3.2, 3.2}, 0), (Piece{Kind::Feature, 0}));
}

TEST(Pieces, AUnitThatIsDraggedOnToACarrierRidesInIt) {
    Draft draft = draftOf(scenarioText({red("t", "truck", {{50, 90}}), red("p", "rifle", {{40, 90}})}));
    ASSERT_TRUE(draft.edit([&](Json& json) { move(json, draft, {{Kind::Unit, 1}}, {{10, 0}}); }));
    EXPECT_EQ(draft.scenario().units[1].carriedBy, 0);
}

TEST(Concerns, NameTheirCauses) {
    const Parts armies{red("a", "rifle", {{50, 90}}), blue("b", "rifle", {{50, 10}})};
    const Draft drowned = draftOf(scenarioText(armies, {box("water", {40, 5}, {60, 15})}));
    ASSERT_EQ(drowned.concerns().size(), 1);
    EXPECT_EQ(drowned.concerns()[0].cause, (Piece{Kind::Unit, 1}));
    EXPECT_FALSE(drowned.playable());

    const std::string objective = R"("objectives": [{"name": "Far bank", "at": [50, 20]}])";
    const std::string river = line("river", {{-1, 50}, {101, 50}});
    const Draft cutOff = draftOf(scenarioText(armies, {river}, objective));
    ASSERT_EQ(cutOff.concerns().size(), 1);
    EXPECT_EQ(cutOff.concerns()[0].cause, (Piece{Kind::Objective, 0}));
    EXPECT_TRUE(cutOff.playable());
    EXPECT_TRUE(
        draftOf(scenarioText(armies, {river, line("road", {{30, 40}, {30, 60}})}, objective)).concerns().empty())
        << "a road over a river is a bridge";
}

TEST(Forms, ChangingTheRulesKeepsEveryScenarioReadable) {
    for (const std::string& file : shippedScenarios()) {
        for (const Entry::Choice& rules : ruleSetChoices()) {
            Draft draft = draftOf(sourceFile(file));
            set(draft, "/rules", rules.value);
            const Problems problems = layOut(draft.json()).value().problems;
            EXPECT_TRUE(problems.empty()) << file << " as " << rules.label << ": " << problems.front().text();
        }
    }
}

TEST(Forms, UnderRulesWithNoCarriersAPassengerArrivesAtTheNearestEdge) {
    Draft draft = draftOf(scenarioText(
        {red("t", "truck", {{95, 50}}), red("p", "rifle", {}, R"("carriedBy": "t")"), blue("b", "rifle", {{50, 10}})}));
    set(draft, "/rules", "macduff");
    EXPECT_EQ(draft.scenario().units.at(1).arrives.value_or(Arrival()).stretch.edge, Edge::East);
}

TEST(Forms, AHouseRuleIsMarkedAsTheScenariosAndANewTypeCanBeFielded) {
    Draft draft = Draft::blank("morschauser");
    const auto move = [&] {
        const Form form = houseRuleForm(draft, "unitTypes/rifle");
        return *std::ranges::find(form, "Move, inches", &Entry::label);
    };
    EXPECT_EQ(move().origin, "A");
    set(draft, move().key, 8);
    EXPECT_EQ(move().origin, "S");
    std::string page;
    ASSERT_TRUE(draft.edit([&](Json& json) { page = addTypeLike(json, draft, "unitTypes/rifle", "Paras"); }));
    set(draft, '/' + page + "/strength", 6);
    ASSERT_TRUE(draft.edit([&](Json& json) {
        addUnit(json, draft, static_cast<int>(draft.scenario().rules.unitTypes.size()) - 1, Side::Red, {9, 9});
    }));
    EXPECT_EQ(draft.scenario().units[0].name, "Paras 1");
    EXPECT_EQ(draft.scenario().units[0].strength, 6);
}

TEST(Pieces, ACopyTakesItsPassengerAndADeletionSetsOneDown) {
    Draft draft = draftOf(scenarioText(
        {red("t", "truck", {{50, 90}}), red("p", "rifle", {}, R"("carriedBy": "t")"), blue("b", "rifle", {{50, 10}})}));
    ASSERT_TRUE(draft.edit([](Json& json) { paste(json, copyOf(json, {{Kind::Unit, 0}}), {5, 0}); }));
    EXPECT_EQ(draft.scenario().units.at(4).carriedBy, 3);
    ASSERT_TRUE(draft.edit([](Json& json) { remove(json, {{Kind::Unit, 0}}); }));
    EXPECT_EQ(draft.scenario().units[0].at, (Point{50, 90}));
    EXPECT_TRUE(draft.playable());
}

TEST(Balance, AFixBringsALopsidedBattleNearerToEven) {
    const Draft draft = draftOf(
        scenarioText({red("a", "rifle", {{46, 58}}), red("c", "rifle", {{54, 58}}), blue("b", "rifle", {{50, 42}})}, {},
                     R"("turns": 6, "objectives": [{"name": "Cross", "at": [50, 50]}])"));
    const double share = redShareOf(ai::playMatch(Game(draft.sharedRules(), 0), {.games = 60, .seed = 1}));
    ASSERT_GT(share, 0.75);
    const std::vector<Fix> fixes = suggestFixes(draft, share, 60, [](double) { return true; });
    ASSERT_FALSE(fixes.empty());
    EXPECT_NEAR(fixes.front().redShare, 0.5, 0.15);
    EXPECT_TRUE(readScenario(*fixes.front().scenario));
    EXPECT_TRUE(suggestFixes(draft, share, 60, [](double) { return false; }).empty()) << "it can be cancelled";
}

} // namespace sandtable::test
