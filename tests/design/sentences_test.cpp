#include "design/clipboard.h"
#include "design/plot_draft.h"

namespace sandtable::test {

class Sentences : public PlotDraft {
protected:
    void add(bool card = false) {
        change([&](Json& json, design::Remarks&) { open = design::addSentence(json, draft, card); });
    }
    design::Blank blank(const std::string& key) const {
        const design::Sentence sentence = design::sentenceOf(draft, open);
        const design::Blank* found = sentence.blank(key);
        return found != nullptr ? *found : throw std::runtime_error("no blank " + key + " in " + reads(open.index));
    }
    void choose(const std::string& key, const std::string& label) {
        const design::Answers answers = blank(key).answers();
        const auto found = std::ranges::find(answers, label, &design::Answer::label);
        ASSERT_NE(found, answers.end()) << label;
        change(found->choose);
    }
    /// Fills each empty blank in the first way that it offers.
    void fillTheRest() {
        for (int i = 0; i < 4; ++i) {
            const design::Sentence sentence = design::sentenceOf(draft, open);
            if (const design::Blank* empty = sentence.firstEmptyBlank()) {
                change(empty->withText ? empty->withText("Words") : empty->answers().front().choose);
            }
        }
    }

    design::Passage open;
};

TEST_F(Sentences, TheWayOffTheTableIsWrittenByItsBlanks) {
    add();
    EXPECT_EQ(reads(), "When ![what happens?] then ![what follows?]");
    choose("when", "units leave the table");
    change(blank("when/exited/units").withNumber(3));
    choose("when/exited/by", "the north edge");
    choose("then", "a side wins");
    EXPECT_EQ(reads(), "When [Red] has [3] [units] off [the north edge] then [Red] wins");
    EXPECT_EQ(draft.scenario().events[0].when.exited->who.units, 3);
    EXPECT_TRUE(readScenario(draft.json()));
    draft.undo();
    EXPECT_EQ(reads(), "When [Red] has [3] [units] off [the north edge] then ![what follows?]");
}

TEST_F(Sentences, EveryConditionAndEffectCanBeWrittenAndEveryAnswerCanBeRead) {
    begin(R"([{"when": {"turn": 2}, "then": [{"message": "Hello"}]}])");
    add();
    const design::Draft fresh = draft;
    std::set<std::string> keys;
    for (const char* part : {"when", "then"}) {
        for (std::size_t kind = 0; draft = fresh, kind < blank(part).answers().size(); ++kind) {
            change(blank(part).answers()[kind].choose);
            fillTheRest();
            ASSERT_TRUE(draft.playable()) << reads(1) << problems();
            const Json written = draft.json()["events"][1][part];
            keys.insert((written.is_array() ? written[0] : written).begin().key());
            const design::Draft whole = draft;
            for (const design::Clause& clause : design::sentenceOf(draft, open).clauses) {
                for (const design::Blank& each : clause.parts) {
                    for (const design::Answer& answer :
                         each.answers && !clause.isAnOffer ? each.answers() : design::Answers()) {
                        change(answer.choose);
                        EXPECT_TRUE(draft.playable() || design::sentenceOf(draft, open).firstEmptyBlank() != nullptr)
                            << reads(1) << problems();
                        draft = whole;
                    }
                }
            }
        }
    }
    EXPECT_EQ(keys.size(), 12 + 10);
}

TEST_F(Sentences, PickingAThingPreparesIt) {
    add();
    choose("when", "a bridge is blown");
    const design::Answers bridges = blank("when/blown").answers();
    change(design::answerAt(draft, bridges, {24, 18}, 0.1)->choose);
    EXPECT_TRUE(draft.scenario().bridges[0].listed);

    choose("then", "reinforcements arrive");
    choose("then/0/arrive", "Guard");
    EXPECT_EQ(draft.scenario().units[4].arrives->stretch.edge, Edge::North);
    choose("then/0/arrive/edge", "the east edge");
    choose("then", "frozen units are released");
    choose("then/1/release", "Sentry");
    EXPECT_TRUE(draft.scenario().units[3].frozen);
    EXPECT_EQ(reads(), "When [the bridge] is blown then [Guard] arrives at [the east edge] and [Sentry] may move");

    choose("then/0/arrive", "Guard");
    EXPECT_EQ(draft.scenario().units[4].at, (Point{30, 4}));
    change([&](Json& json, design::Remarks& remarks) { design::removeSentence(json, draft, open, remarks); });
    EXPECT_FALSE(draft.scenario().units[3].frozen);
    EXPECT_EQ(problems(), "");
}

TEST_F(Sentences, AClickOnBareTableMakesWhatIsWanted) {
    add();
    choose("when", "a side holds objectives");
    change(blank("when/holds/objectives").withPlace({{40, 28}, {40, 28}}));
    choose("when", "units enter a zone");
    change(blank("when/enters/zone").withPlace({{20, 2}, {28, 8}}));
    choose("when", "units leave the table");
    change(blank("when/exited/by").withPlace({{20, 2}, {20, 2}}));
    EXPECT_EQ(draft.scenario().exits.size(), 1);
    change(blank("when/exited/by").withPlace({{47, 20}, {47, 20}}));
    choose("then", "a barrage falls");
    change(blank("then/0/barrage/units").withPlace({{9, 9}, {9, 9}}));
    EXPECT_EQ(problems(), "");
    const PlotEvent& event = draft.scenario().events[0];
    EXPECT_EQ(draft.scenario().objectives.at(event.when.holds->objectives.at(0)).at, (Point{40, 28}));
    EXPECT_TRUE(draft.scenario().zones.at(event.when.enters->zone).neutral);
    EXPECT_EQ(draft.scenario().exits.at(*event.when.exited->by).stretch.edge, Edge::East);
    EXPECT_EQ(std::get<effect::Barrage>(event.then.at(0)).at, (Point{9, 9}));
}

TEST_F(Sentences, TheDeckBeginsAsTheRuleSetsOwn) {
    ASSERT_EQ(design::countOfSentences(draft, true), 12);
    open = {true, 4};
    EXPECT_EQ(reads(4, true), "When this [good] card is turned then [your weakest unit] [regains] [1 RP]");
    choose("then/0/strength/units", "the enemy’s foremost unit");
    EXPECT_EQ(draft.json()["chanceDeck"].size(), 12);
    EXPECT_EQ(std::get<effect::Strength>(draft.scenario().chanceDeck[4].then.at(0)).who.side, Whose::Enemy);
    add(true);
    EXPECT_EQ(draft.scenario().chanceDeck.size(), 13);
    EXPECT_EQ(problems(), "");
}

TEST_F(Sentences, AnEventThatIsBadlyWrittenCanStillBeShownAndMended) {
    begin(
        R"([{"when": 5, "then": {"win": 3}}, {"when": {"holds": 7, "exited": [1], "after": {}, "roll": "x", "moon": 1},
              "then": [4, {"barrage": "x"}, {"freeze": {"turns": "two"}}, {"arrive": "nobody"}]}, {}])");
    EXPECT_EQ(reads(), "When [the battle begins] then ![which?] wins");
    EXPECT_NE(reads(1).find("“moon”, which is no condition"), std::string::npos);
    EXPECT_NE(problems().find("Event 2: it refers to nothing"), std::string::npos) << problems();
    choose("then/0/win", "Blue");
    EXPECT_EQ(draft.scenario().events[0].winner(), Side::Blue);
}

TEST_F(Sentences, AfterAnyEditsWhatStopsPlayInAnEventIsAnEmptyBlank) {
    Random random(16);
    const auto any = [&](const auto& things) { return things[random.next() % things.size()]; };
    for (int i = 0; i < 3; ++i) {
        add();
    }
    for (int step = 0; step < 300; ++step) {
        open.index = static_cast<int>(random.next() % 3);
        const design::Sentence sentence = design::sentenceOf(draft, open);
        const design::Clause clause = any(sentence.clauses);
        const design::Blank part =
            sentence.firstEmptyBlank() != nullptr && step % 2 == 0 ? *sentence.firstEmptyBlank() : any(clause.parts);
        if (step % 15 == 14) {
            const design::Pieces pieces{any(design::allPieces(draft))};
            Json copy;
            change([&](Json& json, design::Remarks&) { copy = design::cut(json, pieces); });
            change(
                [&](Json& json, design::Remarks& remarks) { design::paste(json, copy, {}, step % 2 == 0, remarks); });
        } else if (part.withPlace && step % 3 == 0) {
            change(part.withPlace({{5, 5}, {9, 9}}));
        } else if (part.answers && !part.answers().empty()) {
            change(any(part.answers()).choose);
        } else if (part.withNumber) {
            change(part.withNumber(part.number.least + 1));
        } else if (clause.remove && step % 4 == 0) {
            change(clause.remove);
        }
        for (const design::Concern& concern : draft.concerns()) {
            ASSERT_TRUE(!concern.stopsPlay || !concern.passage ||
                        design::sentenceOf(draft, *concern.passage).firstEmptyBlank() != nullptr)
                << step << ' ' << concern.problem.text() << ' ' << reads(concern.passage->index);
        }
    }
}

} // namespace sandtable::test
