#pragma once

#include "support/battle.h"

namespace sandtable::test {

/// The part of a scenario that sets these options, with recovery off unless they name it.
inline std::string options(const std::string& set) {
    return R"("options": {)" + set + (set.find("recover") == std::string::npos ? R"(, "recovery": false})" : "}");
}

inline const std::string lookingSouth = R"("facing": 180)";

/// The odds card's action of this kind.
inline Action actionOf(const Battle& battle, Verb verb, std::string_view unit, std::string_view target) {
    for (const Action& action : battle.game.rules().actions(battle.game.state(), battle.id(unit), battle.id(target))) {
        if (action.command.verb == verb) {
            return action;
        }
    }
    throw std::runtime_error("there is no such action");
}

} // namespace sandtable::test
