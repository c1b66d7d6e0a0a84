#pragma once

#include "design/concern_words.h"
#include "design/form.h"
#include "design/sentences.h"
#include "support/battle.h"

namespace sandtable::test {

/// A draft with a river, a road over it, two objectives and an exit, to write events for.
class PlotDraft : public testing::Test {
protected:
    static Json ground() {
        return Json::parse(R"({"format": "sandtable-scenario", "version": 1, "rules": "morschauser", "turns": 10,
            "table": {"width": 48, "height": 36},
            "terrain": [{"type": "river", "line": [[-1, 18], [49, 18]]}, {"type": "road", "line": [[24, -1], [24, 37]]}],
            "objectives": [{"at": [10, 10]}, {"at": [38, 10]}],
            "exits": [{"side": "red", "edge": "north"}],
            "zones": [{"id": "wood", "name": "the wood", "outline": [[2, 2], [8, 2], [8, 8], [2, 8]]}],
            "units": [{"id": "a", "name": "Able", "side": "red", "type": "rifle", "at": [14, 32]},
                      {"id": "b", "name": "Baker", "side": "red", "type": "rifle", "at": [20, 32]},
                      {"id": "c", "name": "Charlie", "side": "red", "type": "tank", "at": [30, 32]},
                      {"id": "s", "name": "Sentry", "side": "blue", "type": "mg", "at": [27, 13]},
                      {"id": "g", "name": "Guard", "side": "blue", "type": "rifle", "at": [30, 4]}]})");
    }
    /// `patch` is a JSON merge patch.
    void begin(const std::string& events, const std::string& patch = "{}") {
        Json scenario = ground();
        scenario["events"] = Json::parse(events);
        scenario.merge_patch(Json::parse(patch));
        draft = design::Draft::open(scenario).value();
    }
    void change(const design::Rewording& rewording) {
        design::Remarks remarks;
        ASSERT_TRUE(draft.edit([&](Json& json) { rewording(json, remarks); }));
    }
    void fillIn(const std::string& key, const Json& value) {
        change([&](Json& json, design::Remarks&) { design::fill(json, draft, key, value); });
    }
    /// Its clauses, with each blank in brackets and a ! before one that is empty.
    std::string reads(int index = 0, bool card = false) const {
        std::string text;
        for (const design::Clause& clause : design::sentenceOf(draft, {card, index}).clauses) {
            if (!clause.isAnOffer && !clause.goesWithoutSaying) {
                text += clause.lead.empty() ? "" : ' ' + clause.lead;
                for (const design::Blank& part : clause.parts) {
                    text += part.key.empty() ? ' ' + part.words : (part.empty ? " ![" : " [") + part.words + ']';
                }
            }
        }
        return text.substr(1);
    }
    std::string problems() const {
        std::string text;
        for (const std::string& line : design::concernsInWords(draft)) {
            text += line + '\n';
        }
        return text;
    }

    design::Draft draft = design::Draft::open(ground()).value();
};

} // namespace sandtable::test
