#pragma once

#include "io/saved_game.h"
#include "support/battle.h"

namespace sandtable::test {

inline std::string problemsOf(const std::string& text) {
    const Read<OpenedGame> opened = readGame(text);
    std::string all;
    for (const Problem& problem : opened ? opened->warnings : opened.error()) {
        all += problem.text() + "\n";
    }
    return all;
}

inline void expectProblem(const std::string& text, std::string_view start, std::string_view part) {
    const std::string problems = problemsOf(text);
    EXPECT_TRUE(problems.starts_with(start) && problems.find(part) != std::string::npos)
        << "expected " << start << ", got: " << problems;
}

/// The last `from` only.
inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.rfind(from), from.size(), to);
}

} // namespace sandtable::test
