#pragma once

#include "io/files.h"
#include "io/saved_game.h"
#include "io/scenario_reader.h"

namespace sandtable::stress {

/// Small battles in which much happens soon, each without fog and with it, and the last with dice given from outside.
inline std::vector<Game> openings() {
    std::vector<Game> games;
    for (const char* name : {"events", "morschauser", "grid", "macduff"}) {
        const Game plain = openGame(fmt::format(SANDTABLE_SOURCE_DIR "/tests/stress/fuzz/{}.json", name)).value().game;
        std::vector<Option> options = plain.scenario().rules.options;
        std::ranges::find(options, "fog", &Option::id)->on = true;
        games.emplace_back(plain.sharedRules(), 1);
        games.emplace_back(withOptions(plain.scenario(), options).value().rules, 2);
    }
    games.emplace_back(games.back().sharedRules(), 3, DiceSource::Manual);
    return games;
}

} // namespace sandtable::stress
