#pragma once

#include "ai/foresight/debrief.h"

namespace sandtable::ai {

struct MomentInWords {
    /// "Turn 4: bad luck for Blue".
    std::string title;
    /// What happened, and what the dice and the commands each did to the side's chance.
    std::string account;
    /// Empty if there was no better move.
    std::string advice;
};

MomentInWords inWords(const Rules& rules, const KeyMoment& moment);

} // namespace sandtable::ai
