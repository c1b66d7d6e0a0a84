#pragma once

#include "design/references.h"

/// Events and chance cards as sentences with blanks, so that the window needs to know no condition or effect.
namespace sandtable::design {

/// A change for `Draft::edit` to make. It holds only until the draft next changes, as do the sentences.
using Rewording = std::function<void(Json&, Remarks&)>;

/// One thing that a blank may be filled with.
struct Answer {
    std::string label;
    Rewording choose;
    bool chosen = false;
    /// It goes with others, so to choose it again takes it out.
    bool oneOfSeveral = false;
    /// What is clicked on the table to choose it.
    std::optional<Subject> subject;
    std::optional<Side> side;
    /// Where it is, if that is not plain.
    std::string note;
};
using Answers = std::vector<Answer>;

/// Some words of a sentence, which are a blank if they have a key.
struct Blank {
    struct Number {
        double value = 0;
        double least = 0;
        double most = 0;
        double step = 1;
        bool whole = true;
    };

    std::string words;
    /// "when/exited/units". No other blank of the sentence has it.
    std::string key;
    /// What to do to fill it.
    std::string prompt;
    /// It has yet to be filled, or what it named has gone.
    bool empty = false;
    std::optional<Side> side;
    /// What it names on the table, and any ground that it marks.
    std::vector<Subject> subjects;
    Ring mark;

    // The ways to fill it, of which it may have several.
    std::function<Answers()> answers;
    Number number;
    std::function<Rewording(double)> withNumber;
    std::string text;
    std::function<Rewording(const std::string&)> withText;
    /// For a click, or a box that is dragged, on the table where there is no answer.
    std::function<Rewording(const Box&)> withPlace;
};

/// One condition or effect, or the sentence's small print.
struct Clause {
    /// "When", "and" or "then".
    std::string lead;
    std::vector<Blank> parts;
    /// Empty if it cannot be taken out.
    Rewording remove;
    /// It only offers to add another clause.
    bool isAnOffer = false;
    /// It is small print that says only what is usual.
    bool goesWithoutSaying = false;
};

struct Sentence {
    Passage passage;
    /// It may be empty, and the title never is.
    std::string name;
    std::string title;
    std::vector<Clause> clauses;

    const Blank* blank(std::string_view key) const;
    const Blank* firstEmptyBlank() const;
};

/// The number of events, or of cards in the scenario's own deck or else the rule set's.
int countOfSentences(const Draft& draft, bool cards);
Sentence sentenceOf(const Draft& draft, Passage passage);
/// Its name or, with none, "Event 3".
std::string titleOf(const Draft& draft, Passage passage);

/// The first change to a card gives the scenario its own copy of the deck.
Passage addSentence(Json& scenario, const Draft& draft, bool card);
void removeSentence(Json& scenario, const Draft& draft, Passage passage, Remarks& remarks);
void renameSentence(Json& scenario, const Draft& draft, Passage passage, const std::string& name);
/// Changes places with the one that is `by` further down the list.
void moveSentence(Json& scenario, const Draft& draft, Passage passage, int by);

/// As it is marked on the table. It has no points if it is not there.
PieceShape shapeOf(const Draft& draft, Subject subject);
/// The answer that a click picks: the smallest thing that is within `slack` of the point.
const Answer* answerAt(const Draft& draft, const Answers& answers, Point at, double slack);

} // namespace sandtable::design
