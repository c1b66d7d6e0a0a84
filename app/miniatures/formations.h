#pragma once

#include "miniatures/soldier.h"

#include <string_view>
#include <vector>

namespace sandtable::models {

/// One man's place on a tray, about its middle.
struct Spot {
    Vec at;
    float turn = 0;
    float size = 1;
    Man man;
};

/// Even ranks that fill `room`, in as many files as lets them be largest. `cell` is the room that one needs at size 1.
/// The front rank comes first, and each from its middle outward, so that losses fall on the rear and the flanks.
std::vector<Spot> ranksIn(Vec room, Vec cell, int count, float largest);

/// Four places: the point, both flanks and the rear.
std::vector<Spot> diamondIn(Vec room, Vec cell);

/// A section of foot, grouped so that its art is known from afar: riflemen in line, sub-machine guns in a wedge,
/// engineers behind their flame and anti-tank men aslant. Empty for other art, or for too many men to group.
std::vector<Spot> sectionIn(Vec room, std::string_view art, int count);

/// The man whom an art stands for.
Man manOf(std::string_view art, int number);
/// The same out of the ranks, where each does something of his own.
Man skirmisherOf(std::string_view art, int number);

} // namespace sandtable::models
