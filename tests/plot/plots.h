#pragma once

#include "game/narrative.h"
#include "game/view.h"
#include "support/battle.h"

#include <fmt/format.h>

namespace sandtable::test {

/// Events, and any more keys, for a `Battle`.
inline std::string plot(const Parts& events, std::string_view more = "") {
    return fmt::format(R"("events": [{}]{}{})", fmt::join(events, ", "), more.empty() ? "" : ", ", more);
}

inline std::string on(std::string_view when, std::string_view then, std::string_view more = "") {
    return fmt::format(R"({{"when": {{{}}}, "then": [{}]{}{}}})", when, then, more.empty() ? "" : ", ", more);
}

inline const std::string redScores = R"({"score": {"side": "red"}})";
inline const std::string redWins = R"({"win": "red"})";
inline const std::string blueWins = R"({"win": "blue"})";
inline const std::string repeats = R"("repeat": true)";
inline const std::string underFog = R"("options": {"fog": true})";
inline const std::string northExit = R"("exits": [{"side": "red", "edge": "north", "points": 0}])";
/// A river along y = 50, which a road crosses at x = 50.
inline const Parts bridged{line("river", {{-1, 50}, {101, 50}}), line("road", {{50, 0}, {50, 100}})};
inline const std::string namedBridge = R"("bridges": [{"name": "Old Bridge", "at": [50, 50]}])";

inline int timesFired(const Battle& battle, int event = 0) { return battle.game.state().plot.at(event).fired; }

inline std::string logOf(const Battle& battle, std::optional<Side> reader) {
    std::string text;
    for (const Event& event : eventsSeen(battle.game, reader)) {
        text += narrate(battle.game.scenario(), event).sentence() + '\n';
    }
    return text;
}

inline bool says(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

} // namespace sandtable::test
