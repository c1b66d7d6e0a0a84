#pragma once

#include "story/facts.h"

namespace sandtable::story {

struct Sentence {
    std::string text;
    /// What it was made from, and the units that it names.
    std::string_view pattern;
    std::vector<UnitId> units;
    /// The number of the incident that it tells of, if it tells of one.
    std::optional<std::size_t> incident;
};

using Paragraph = std::vector<Sentence>;

std::string textOf(const Paragraph& paragraph);

struct Section {
    Sentence title;
    /// A line to go under the title: a phase's turns, or how a choice was made.
    std::string under;
    std::vector<Paragraph> paragraphs;
    /// What the players wrote, by turn.
    std::map<int, std::string> notes;
};

struct Story {
    Facts facts;
    Sentence headline;
    Paragraph lead;
    /// A paragraph for each side, and any note on the setting up.
    Section forces;
    /// One for each of the facts' phases, and a caption for each of their close-ups.
    std::vector<Section> phases;
    std::vector<Sentence> captions;
    std::optional<Section> turningPoint;
    std::optional<Section> unitOfTheDay;
    Section ending;

    /// All its prose, in the order that it is read.
    std::vector<Sentence> sentences() const;
};

/// The same game always gets the same words.
Story storyOf(const Record& record);

/// "Turn 3", "Turns 3 and 4", "Turns 3 to 6".
std::string turnsInWords(int first, int last);
/// The lettered squares that a part of the table is in: "squares C3 to E4".
std::string squaresIn(const Scenario& scenario, const Box& part);

} // namespace sandtable::story
