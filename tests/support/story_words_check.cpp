#include "support/story_words_check.h"

#include "game/landmarks.h"

#include <gtest/gtest.h>

#include <set>

namespace sandtable::test {

namespace {
using namespace story;

/// It names only the incident's units, its turns and its place.
void checkSentenceOn(const Record& record, const Incident& incident, const Sentence& sentence) {
    std::vector<UnitId> units = unitsOf(incident.everyone());
    units.insert(units.end(), {incident.avenged, incident.chargeOn});
    EXPECT_TRUE(std::ranges::all_of(sentence.units, [&](UnitId id) { return std::ranges::count(units, id) > 0; }));
    const std::string& text = sentence.text;
    for (std::size_t at = text.find("n turn "); at != std::string::npos; at = text.find("n turn ", at + 1)) {
        const auto turn = static_cast<int>(std::strtol(text.c_str() + at + 7, nullptr, 10));
        EXPECT_TRUE(turn == 0 || turn == incident.turn || turn == incident.avengedTurn);
    }
    const bool looksBack =
        text.find("since turn") != std::string::npos || text.find("had destroyed") != std::string::npos;
    for (const char* relative : {"same turn", "later", "next turn"}) {
        EXPECT_TRUE(!looksBack || text.find(relative) == std::string::npos);
    }
    for (const Feature& feature : record.scenario().terrain) {
        const std::string there = " in " + placeInSentence(feature.name);
        // "In Ternychi Reeds" is not in Ternychi.
        const auto isMeant = [&](const Feature& longer) {
            return longer.name.size() > feature.name.size() && longer.name.starts_with(feature.name) &&
                   text.find(longer.name) != std::string::npos;
        };
        if (!feature.name.empty() && text.find(there) != std::string::npos && feature.line.empty() &&
            std::ranges::none_of(record.scenario().terrain, isMeant)) {
            EXPECT_EQ(landmarkAt(record.scenario(), record.table(), *incident.at), feature.name);
        }
    }
}

/// A reader who follows "a turn later" and its like arrives at each incident's turn.
void checkTimesIn(const Record& record, const Facts& facts, const Paragraph& paragraph, const Phase& phase,
                  FactCounts& checked) {
    int turn = phase.firstTurn == phase.lastTurn ? phase.firstTurn : 0;
    for (const Sentence& sentence : paragraph) {
        if (!sentence.incident) {
            continue;
        }
        const int own = facts.incidents[*sentence.incident].turn;
        const auto says = [&](const std::string& words) { return sentence.text.find(words) != std::string::npos; };
        turn += says(" turn later") || says("he next turn") ? 1 : (says("wo turns later") ? 2 : 0);
        turn = says("n the last turn") ? record.game().state().turn : turn;
        turn = says("n turn " + std::to_string(own)) ? own : turn;
        ++checked["time"];
        EXPECT_EQ(turn, own) << textOf(paragraph) << "\nat: " << sentence.text;
    }
}
} // namespace

void expectTrueWords(const Record& record, const Story& story, FactCounts& checked) {
    for (std::size_t i = 0; i < story.phases.size(); ++i) {
        for (const Paragraph& paragraph : story.phases[i].paragraphs) {
            checkTimesIn(record, story.facts, paragraph, story.facts.phases[i], checked);
        }
    }
    const std::vector<Sentence> sentences = story.sentences();
    for (std::size_t i = 0; i < sentences.size(); ++i) {
        const Sentence& sentence = sentences[i];
        SCOPED_TRACE(sentence.text);
        ++checked["sentence"];
        EXPECT_TRUE(sentence.text.ends_with('.') && std::islower(sentence.text.front()) == 0);
        for (std::size_t back = 1; back <= std::min<std::size_t>(i, 2); ++back) {
            EXPECT_NE(sentence.pattern, sentences[i - back].pattern);
        }
        if (sentence.incident) {
            checkSentenceOn(record, story.facts.incidents[*sentence.incident], sentence);
        }
        for (const UnitId id : sentence.units) {
            EXPECT_TRUE(record.end().state().units[id].place != Place::Hidden ||
                        record.end().state().sightings[id].last);
        }
    }
    const std::string text = wholeText(story);
    for (const char* fault : {"{", "}", "  ", " ,", " .", "..", ",,", " \n", "the the", " RP", "because", "decisive",
                              "heroic", "surpris", "no figures", "no units", "one units", "zero"}) {
        EXPECT_EQ(text.find(fault), std::string::npos) << '"' << fault << "\" in:\n" << text;
    }
    std::set<std::string> titles;
    for (const Section& phase : story.phases) {
        EXPECT_TRUE(titles.insert(phase.title.text).second && !phase.paragraphs.empty()) << text;
    }
}

} // namespace sandtable::test
