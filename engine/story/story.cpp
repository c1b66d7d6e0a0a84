#include "story/story.h"

#include "core/speech.h"
#include "core/user_text.h"
#include "game/lettered_grid.h"
#include "story/ending_prose.h"
#include "story/headline.h"
#include "story/phase_prose.h"

namespace sandtable::story {

namespace {
std::map<int, std::string> notesOn(const Record& record, int firstTurn, int lastTurn) {
    std::map<int, std::string> notes;
    // Between two people, a note may be the enemy's.
    const bool secret = record.viewer() && !record.game().seats()[enemyOf(*record.viewer())];
    for (const auto& [turn, note] : record.game().notes()) {
        if (!secret && turn >= firstTurn && turn <= lastTurn) {
            notes[turn] = asProse(note);
        }
    }
    return notes;
}

/// "The Germans won. They led throughout."
void avoidEchoes(Paragraph& paragraph, const Cast& cast) {
    for (const Side side : bothSides) {
        const Noun& noun = cast.nameOf(side).noun;
        const std::string subject = capitalised(noun.text) + ' ';
        // "The British A Coy" begins in the same way.
        const auto isSubject = [&](const Sentence& sentence) {
            return sentence.text.starts_with(subject) && sentence.pattern.find_first_of("SEWLMN") == 1;
        };
        for (std::size_t i = 1; i < paragraph.size() && noun.number == Number::Many; ++i) {
            const bool twoSubjects = paragraph[i - 1].pattern.find(", and {") != std::string_view::npos;
            if (isSubject(paragraph[i - 1]) && isSubject(paragraph[i]) && !twoSubjects) {
                paragraph[i].text = say("They {}", paragraph[i].text.substr(subject.size()));
            }
        }
    }
}
} // namespace

std::string textOf(const Paragraph& paragraph) {
    std::string text;
    for (const Sentence& sentence : paragraph) {
        text += (text.empty() ? "" : " ") + sentence.text;
    }
    return text;
}

std::vector<Sentence> Story::sentences() const {
    std::vector<Sentence> all = lead;
    const auto add = [&](const Section& section) {
        for (const Paragraph& paragraph : section.paragraphs) {
            all.insert(all.end(), paragraph.begin(), paragraph.end());
        }
    };
    add(forces);
    std::ranges::for_each(phases, add);
    add(turningPoint.value_or(Section()));
    add(unitOfTheDay.value_or(Section()));
    add(ending);
    return all;
}

Story storyOf(const Record& record) {
    Story story{factsOf(record)};
    Writer writer(record, story.facts);
    story.headline = headlineOf(writer);
    story.lead = leadOf(writer);
    story.forces = tellForces(writer);
    story.forces.notes = notesOn(record, 0, record.firstTurn() - 1);
    for (const Phase& phase : story.facts.phases) {
        story.phases.push_back(tellPhase(writer, phase));
        story.phases.back().notes = notesOn(record, phase.firstTurn, phase.lastTurn);
    }
    for (const CloseUp& closeUp : story.facts.closeUps) {
        story.captions.push_back(captionOf(writer, closeUp));
    }
    story.turningPoint =
        story.facts.turningPoint ? tellTurningPoint(writer, *story.facts.turningPoint) : tellNoTurningPoint(writer);
    if (story.facts.unitOfTheDay) {
        story.unitOfTheDay = tellUnitOfTheDay(writer, *story.facts.unitOfTheDay);
    }
    story.ending = tellEnding(writer);
    avoidEchoes(story.lead, writer.cast());
    for (Paragraph& paragraph : story.ending.paragraphs) {
        avoidEchoes(paragraph, writer.cast());
    }
    return story;
}

std::string turnsInWords(int first, int last) {
    if (first == last) {
        return say("Turn {}", first);
    }
    return last == first + 1 ? say("Turns {} and {}", first, last) : say("Turns {} to {}", first, last);
}

std::string squaresIn(const Scenario& scenario, const Box& part) {
    const LetteredGrid grid(scenario);
    // A sliver of a square does not count.
    const Box inner = part.grown(-std::min({1.0, (part.max.x - part.min.x) / 2, (part.max.y - part.min.y) / 2}));
    const std::string first = grid.squareAt(inner.min);
    const std::string last = grid.squareAt(inner.max);
    if (grid.hexes() != nullptr) {
        return first == last ? say("hex {}", first) : say("hexes {} to {}", first, last);
    }
    return first == last ? say("square {}", first) : say("squares {} to {}", first, last);
}

} // namespace sandtable::story
