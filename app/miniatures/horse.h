#pragma once

#include "miniatures/soldier.h"

namespace sandtable::models {

enum class Gait : std::uint8_t { Halt, Walk, Canter };

struct Horse {
    Gait gait = Gait::Halt;
    /// Picks its coat and its stride.
    int number = 0;
    bool grey = false;
    /// In a collar, with no saddle.
    bool draught = false;
};

/// It is 1.5F long, to suit a man who is 1 tall.
void buildHorse(const Model& model, const Scheme& scheme, const Horse& horse);
/// Where its rider sits.
inline Model saddleOf(const Model& horse) { return horse.part({0, -0.02F, 0.72F}); }

} // namespace sandtable::models
