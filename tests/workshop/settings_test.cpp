#include "workshop/changes.h"
#include "workshop/drafts.h"

namespace sandtable::test {

using workshop::RuleDraft;
using workshop::RuleLine;

class WorkshopSettings : public testing::TestWithParam<std::string> {};

TEST_P(WorkshopSettings, EachRuleHasASentenceOfItsOwnAndAClauseThatExists) {
    const std::string book = sourceFile("docs/rules.md");
    const RuleDraft draft = blankRules(GetParam());
    int rules = 0;
    for (const RuleLine& line : everyLine(draft)) {
        SCOPED_TRACE(line.entry.key);
        EXPECT_FALSE(line.changed);
        const std::string last = line.entry.key.substr(line.entry.key.rfind('/') + 1);
        if (std::ranges::count(std::array{"", "name", "art", "piece", "figure", "look"}, last) == 0) {
            ++rules;
            EXPECT_TRUE(line.sentence.ends_with('.')) << line.sentence;
            EXPECT_FALSE(line.sentence.starts_with(line.entry.label + ':')) << "that is the stand-in for a sentence";
            EXPECT_TRUE(last == "yardsPerInch" || book.find("## " + line.clause + ' ') != std::string::npos)
                << line.clause;
        }
    }
    EXPECT_GT(rules, 200);
}

TEST_P(WorkshopSettings, EachSettingIsMadeAndListedOrElseRefusedInPlainWords) {
    const RuleDraft usual = blankRules(GetParam());
    for (const RuleLine& line : workshop::settingLines(usual)) {
        for (const design::Entry::Choice& choice : line.entry.choices) {
            if (!line.entry.key.starts_with("/options/") || choice.value == line.entry.value) {
                continue;
            }
            SCOPED_TRACE(line.entry.key + ' ' + choice.label);
            RuleDraft draft = usual;
            if (const Read<void> made = draft.set(line.entry.key, choice.value); !made) {
                EXPECT_EQ(workshop::refusalInWords(draft.rules(), made.error().front()).find('"'), std::string::npos);
                EXPECT_EQ(draft.json(), usual.json());
                continue;
            }
            const workshop::Changes changes = workshop::changesIn(draft);
            ASSERT_EQ(changes.size(), 1U);
            EXPECT_EQ(changes[0].now, choice.label);
            EXPECT_NE(changes[0].sentence, line.sentence);
            ASSERT_TRUE(workshop::putBack(draft, line.entry.key));
            EXPECT_EQ(draft.json(), usual.json());
        }
    }
}

INSTANTIATE_TEST_SUITE_P(RuleSets, WorkshopSettings,
                         testing::Values("morschauser", "morschauser-platoon", "morschauser-grid", "macduff"),
                         nameOfCase);

TEST(WorkshopRules, OurRulingsAreNeverCalledTheAuthors) {
    const RuleDraft draft = blankRules();
    EXPECT_EQ(lineAt(draft, "/options/sequence").entry.origin, "A");
    EXPECT_EQ(lineAt(draft, "/options/meleeRounds").entry.origin, "B");
    EXPECT_EQ(lineAt(draft, "/numbers/backOffGap").entry.origin, "H");
    EXPECT_EQ(lineAt(draft, "/unitTypes/rifle/move").entry.origin, "A");
    EXPECT_EQ(lineAt(draft, "/unitTypes/smg/strength").entry.origin, "H");
    EXPECT_EQ(lineAt(draft, "/options/doubtfulSight").entry.origin, "") << "the die is his, and doing without it ours";

    Json quicker = blankRuleFile("Quicker", "morschauser");
    quicker["unitTypes"]["rifle"]["move"] = 8;
    EXPECT_EQ(lineAt(RuleDraft(quicker), "/unitTypes/rifle/roadMove").entry.origin, "") << "it only follows the move";

    const RuleDraft grid = blankRules("morschauser-grid");
    EXPECT_EQ(lineAt(grid, "/options/sequence").entry.origin, "H") << "Cordery did not write what the grid borrows";
    EXPECT_EQ(lineAt(grid, "/numbers/saveOn").entry.origin, "H");
}

TEST(WorkshopRules, ASentenceHasTheValueAndTheFileOnlyWhatDiffers) {
    RuleDraft draft = blankRules();
    ASSERT_TRUE(draft.set("/unitTypes/rifle/move", 8));
    ASSERT_TRUE(draft.set("/unitTypes/rifle/tray/0", 3));
    ASSERT_TRUE(draft.set("/numbers/spotting", "any"));
    ASSERT_TRUE(draft.set("/numbers/breakPoint", 0.5));
    EXPECT_EQ(lineAt(draft, "/unitTypes/rifle/move").sentence, "It moves up to 8″.");
    EXPECT_EQ(lineAt(draft, "/numbers/spotting").sentence, "A unit in plain sight is seen at any distance.");
    EXPECT_EQ(workshop::inBrief(workshop::changesIn(draft), 9),
              "Spotting distance: no limit; Break point: 50%; Rifle · Move: 8″; Rifle · Frontage: 3″")
        << "the road move and the depth only follow";
    EXPECT_EQ(workshop::usualInWords(workshop::changesIn(draft).at(2)), "6″ (the author’s)");

    ASSERT_TRUE(draft.set("/unitTypes/rifle/move", 6));
    ASSERT_TRUE(workshop::putBack(draft, "/unitTypes/rifle/tray/0"));
    ASSERT_TRUE(draft.set("/numbers/spotting", 12));
    ASSERT_TRUE(workshop::putBack(draft, "/numbers/breakPoint"));
    EXPECT_EQ(draft.json(), blankRules().json());
    draft.undo();
    EXPECT_EQ(draft.rules().numbers.breakPoint, 0.5);
}

TEST(WorkshopRules, AGridsMovesAreGivenInCells) {
    RuleDraft draft = blankRules("morschauser-grid");
    ASSERT_TRUE(draft.set("/unitTypes/rifle/move", 7));
    EXPECT_EQ(lineAt(draft, "/unitTypes/rifle/move").now, "7″ (2 squares)");
}

TEST(WorkshopRules, AClashIsRefusedFromEitherSideAndSoIsAWrongNumber) {
    RuleDraft draft = blankRules();
    ASSERT_TRUE(draft.set("/options/recoverFrom", "earlierTurn"));
    const Json before = draft.json();
    const Read<void> clash = draft.set("/options/recovery", false);
    ASSERT_FALSE(clash);
    EXPECT_TRUE(workshop::refusalInWords(draft.rules(), clash.error().front())
                    .starts_with("“From earlier turns” does not go with “Recovery” off"));
    const Read<void> wrong = draft.set("/unitTypes/rifle/melee", 7);
    ASSERT_FALSE(wrong);
    EXPECT_EQ(workshop::refusalInWords(draft.rules(), wrong.error().front()),
              "That must be a whole number from 0 to 6.");
    EXPECT_EQ(draft.json(), before);

    RuleDraft hexes = blankRules("morschauser-grid");
    ASSERT_TRUE(hexes.set("/options/cells", "hex"));
    EXPECT_FALSE(hexes.baseOn("morschauser"));
    EXPECT_EQ(hexes.rules().id, "morschauser-grid");
}

TEST(WorkshopRules, ANewTypeIsSetAgainstTheOneThatItIsLikeAndStaysWhileItIsNeeded) {
    RuleDraft draft = blankRules();
    ASSERT_EQ(draft.addTypeLike("unitTypes/rifle", "Guards"), "unitTypes/guards");
    ASSERT_EQ(draft.addTypeLike("weaponTypes/mg", "Brens"), "weaponTypes/brens");
    ASSERT_TRUE(draft.set("/unitTypes/guards/melee", 5));
    ASSERT_TRUE(draft.set("/unitTypes/guards/weapons/brens", true));
    EXPECT_EQ(lineAt(draft, "/unitTypes/guards/melee").usually, "4");
    EXPECT_EQ(lineAt(draft, "/unitTypes/guards/move").entry.origin, "") << "the author wrote nothing of Guards";
    EXPECT_EQ(workshop::inBrief(workshop::changesIn(draft), 3),
              "Guards: a new type, like Rifle; Guards · Melee power: 5; Guards · Brens: yes; and 2 more");

    EXPECT_FALSE(workshop::putBack(draft, "/weaponTypes/brens"));
    ASSERT_TRUE(workshop::putBack(draft, "/unitTypes/guards"));
    ASSERT_TRUE(workshop::putBack(draft, "/weaponTypes/brens"));
    EXPECT_EQ(draft.json(), blankRules().json());
}

TEST(WorkshopRules, AFriendsFileKeepsAllThatItSaid) {
    const Json file = Json::parse(R"({"format": "sandtable-rules", "version": 1, "name": "Ann's", "basedOn": "macduff",
        "description": "Quick.", "credit": "Ann", "options": {"halve": "dice"}, "unitTypes": {"mg": {"move": 9}}})");
    EXPECT_EQ(RuleDraft(file).json(), file);
    for (const auto& [name, shipped] : shippedRuleFiles()) {
        EXPECT_EQ(nlohmann::json(RuleDraft(*shipped.json).json()), nlohmann::json(*shipped.json)) << name;
    }
}

TEST(WorkshopRules, RandomChangesLeaveAFileThatOpensAndCanAllBePutBack) {
    Random random(7);
    for (const char* ruleSet : {"morschauser-grid", "macduff"}) {
        RuleDraft draft = blankRules(ruleSet);
        workshop::RuleLines lines = everyLine(draft);
        std::erase_if(lines, [](const RuleLine& line) { return line.sentence.empty(); });
        for (int step = 0; step < 12; ++step) {
            const design::Entry& entry = lines[random.below(static_cast<int>(lines.size()))].entry;
            Json value = entry.value.is_boolean() ? Json(entry.value == false) : Json(random.below(8));
            if (!entry.choices.empty()) {
                value = entry.choices[random.below(static_cast<int>(entry.choices.size()))].value;
            }
            draft.set(entry.key, entry.value.is_array() ? Json::array({value}) : value);
            ASSERT_TRUE(readRuleFile(draft.json())) << draft.json();
        }
        EXPECT_FALSE(workshop::changesIn(draft).empty());
        // One may have to wait for another, as a range does for a least range.
        for (int pass = 0; pass < 2; ++pass) {
            for (const workshop::Change& change : workshop::changesIn(draft)) {
                workshop::putBack(draft, change.key);
            }
        }
        EXPECT_EQ(draft.json(), blankRules(ruleSet).json());
    }
}

} // namespace sandtable::test
