#pragma once

#include "model/scenario.h"

/// What English makes of the names that a scenario gives its sides and units.
namespace sandtable::story {

/// Which verbs and pronouns go with a noun.
enum class Number : std::uint8_t { One, Many, Person };

struct Noun {
    std::string text;
    Number number = Number::One;
};

struct SideName {
    /// "the Germans", "the British", "Red", "the Column", "the Commonwealth force".
    Noun noun;
    /// The same with no article, for a headline.
    std::string bare;
    /// "German". Empty for a side that takes the possessive instead.
    std::string adjective;
    /// "Red’s", "the Raiders’".
    std::string possessive;
};

SideName sideNameOf(std::string_view name);

struct UnitName {
    /// Without any article of its own.
    std::string bare;
    /// It is "the Hussars" and "the Maxim", but "A Coy" and "Lorry 1".
    bool takesArticle = false;
    /// Troops are plural, as in "A Coy were".
    Number number = Number::One;
    /// What it is: "riflemen", "armoured car".
    std::string kind;
    /// The same, of several units.
    std::string kinds;
    /// The name says so already, as "1st Foot" and "Hussars" do.
    bool tellsItsKind = false;
    /// The name as it goes before its kind, as in "the Sherman tanks". Empty if it cannot.
    std::string beforeKind;
};

UnitName unitNameOf(const Unit& unit, const UnitType& type);

/// In words up to twenty.
std::string numberInWords(int number);
/// "three units".
std::string countInWords(int number, std::string_view one, std::string_view many);
/// "third".
std::string ordinalInWords(int number);
/// "once", "twice", "three times".
std::string timesInWords(int times);

} // namespace sandtable::story
