// The forms' lines for how things look.
#include "design/clipboard.h"
#include "design/concern_words.h"
#include "design/form.h"
#include "support/battle.h"

namespace sandtable::test {

class Dressing : public testing::Test {
protected:
    using Piece = design::Piece;

    static design::Draft table(std::string_view rules = "morschauser") {
        return design::Draft::open(
                   Json::parse(scenarioText({red("r", "mg", {{10, 90}}), blue("b", "mg", {{10, 10}})},
                                            {box("woods", {40, 40}, {50, 50}), box("town", {60, 40}, {70, 50}),
                                             box("woods", {20, 40}, {30, 50}), box("marsh", {80, 40}, {90, 50})},
                                            "", rules)))
            .value();
    }
    void put(const std::string& key, const Json& value) {
        ASSERT_TRUE(draft.edit([&](Json& json) { design::fill(json, draft, key, value); })) << key;
    }
    static std::optional<design::Entry> lineOf(const design::Form& form, std::string_view label) {
        const auto found = std::ranges::find(form, label, &design::Entry::label);
        return found == form.end() ? std::nullopt : std::optional(*found);
    }
    void pick(const design::Form& form, std::string_view label, std::string_view choice) {
        const design::Entry entry = lineOf(form, label).value();
        const auto found = std::ranges::find(entry.choices, choice, &design::Entry::Choice::label);
        ASSERT_NE(found, entry.choices.end()) << choice;
        put(entry.key, found->value);
    }

    design::Draft draft = table();
};

TEST_F(Dressing, ATablesSizeIsChosenWithoutLosingItsClimate) {
    pick(design::battleForm(draft), "Climate", "Veldt");
    pick(design::battleForm(draft), "Table", "6 × 4 feet");
    EXPECT_EQ(draft.scenario().width, 72);
    EXPECT_EQ(draft.scenario().climate, Climate::Veldt);
    const design::Entry size = lineOf(design::battleForm(draft), "Table").value();
    EXPECT_EQ(std::ranges::count(size.choices, size.value, &design::Entry::Choice::value), 1);
}

TEST_F(Dressing, OnlyScenesThatFitAreOfferedOrKept) {
    const auto feature = [](int index) { return Piece{Piece::Kind::Feature, index}; };
    EXPECT_FALSE(lineOf(design::pieceForm(draft, feature(3)), "Looks like"));
    EXPECT_FALSE(lineOf(design::selectionForm(draft, {feature(0), feature(1)}), "Looks like"));
    EXPECT_TRUE(lineOf(design::selectionForm(draft, {feature(0), feature(2)}), "Looks like"));
    pick(design::pieceForm(draft, feature(0)), "Looks like", "Palms");
    put("/terrainTypes/jungle", {{"like", "woods"}});
    put("/terrain/0/type", "jungle");
    EXPECT_EQ(draft.scenario().terrain[0].scene, Scene::Palms);

    put("/terrainTypes/jungle/look", "marsh");
    EXPECT_FALSE(draft.playable());
    EXPECT_TRUE(lineOf(design::pieceForm(draft, feature(0)), "Looks like")) << "so that it can be mended";
    draft.undo();
    put("/terrain/0/type", "town");
    EXPECT_FALSE(draft.json()["terrain"][0].contains("scene"));
    EXPECT_TRUE(draft.playable());
}

TEST_F(Dressing, ColoursThatAreAlikeAreAConcernAndNoMore) {
    const design::Choices swatches = lineOf(design::battleForm(draft), "Colour").value().choices;
    for (const design::Entry::Choice& ours : swatches) {
        put("/sides/red/colour", ours.value);
        for (const design::Entry::Choice& theirs : swatches) {
            put("/sides/blue/colour", theirs.value);
            EXPECT_EQ(draft.concerns().size(), ours.value == theirs.value ? 1 : 0) << ours.label << theirs.label;
        }
    }
    put("/sides/red/colour", "#3068c8");
    put("/sides/blue/colour", nullptr);
    EXPECT_EQ(design::concernsInWords(draft),
              std::vector<std::string>{"Sides: the two sides’ colours can hardly be told apart"});
    EXPECT_TRUE(draft.playable());
}

TEST_F(Dressing, ATypeTakesAModelFromAnotherRuleSet) {
    draft = table("macduff");
    const auto page = [this] { return design::houseRuleForm(draft, "unitTypes/mg"); };
    const auto look = [this] { return draft.rules().look(draft.state(), 0); };
    pick(page(), "Model", "Heavy howitzer");
    EXPECT_EQ(look().art, "heavy-artillery");
    pick(page(), "Model", "Only the figures");
    EXPECT_EQ(look().art, "");
    pick(page(), "Figures", "As the model has");
    pick(page(), "Model", "Tank");
    EXPECT_EQ(look().art, "tank");
    EXPECT_TRUE(look().figures.empty());
    EXPECT_TRUE(draft.playable());
}

TEST_F(Dressing, APictureSurvivesPastingAndUndoWhichKeepsNoCopies) {
    const std::string picture = "data:image/png;base64," + std::string(5000, 'A');
    put("/units/0/picture", picture);
    put("/turns", 3);
    draft.markSaved();
    put("/turns", 4);
    EXPECT_EQ(draft.lastWhen([&](const Json& past) { return past.dump().size() > picture.size(); }), nullptr);
    put("/units/0/picture", nullptr);
    EXPECT_EQ(draft.scenario().units[0].picture, "");
    draft.undo();
    draft.undo();
    EXPECT_FALSE(draft.modified());
    EXPECT_EQ(draft.whole()["units"][0]["picture"], picture);

    const Json copy = design::copyOf(draft.json(), {{Piece::Kind::Unit, 0}});
    draft = table("macduff");
    ASSERT_TRUE(draft.edit([&](Json& json) { design::paste(json, copy, {9, 0}); }));
    EXPECT_EQ(draft.scenario().units.back().picture, picture);
}

} // namespace sandtable::test
