#pragma once

#include "ai/generator/random_choices.h"
#include "model/appearance.h"

namespace sandtable::ai::generator {

using NameList = std::vector<std::string_view>;

/// What one army calls its units.
struct Nation {
    /// As it reads in "the British force".
    std::string_view name;
    /// Patterns for a company and a platoon, in which {0} is a number and {1} a letter.
    std::string_view company;
    std::string_view platoon;
    /// By unit type. Any other type has a plain English name.
    std::vector<std::pair<std::string_view, std::string_view>> units;
    Uniform uniform = Uniform::British;
};

/// Where and when a battle is fought, and the names that go with that.
struct TimeAndPlace {
    std::string_view where;
    PerSide<Nation> nations;
    /// A village's name is a stem and an ending.
    NameList stems;
    NameList endings;
    NameList farms;
    NameList hills;
    NameList woods;
    NameList rivers;
    /// What bounds a field, and the waste ground that is commonest.
    std::string_view boundary;
    std::string_view waste;
    /// The share of the wild ground that is wooded.
    double wooded = 0;
    Climate climate = Climate::Temperate;
};

/// Each has one for every climate.
std::vector<TimeAndPlace> inTheSecondWorldWar();
std::vector<TimeAndPlace> inAbout1900();
/// One of them, with either nation as red.
TimeAndPlace pickTimeAndPlace(const std::vector<TimeAndPlace>& choices, RandomChoices& random);
/// Takes a name out of the list, so that no two places share one. Empty when they run out.
std::string drawName(NameList& names, RandomChoices& random);
std::string villageName(TimeAndPlace& locale, RandomChoices& random);

} // namespace sandtable::ai::generator
