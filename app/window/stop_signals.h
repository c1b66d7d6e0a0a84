#pragma once

#include <csignal>
#include <utility>
#include <vector>

namespace sandtable {

/// While it lives, Ctrl+C, `kill` and a closed terminal are only noted, so that the user's work can be kept first.
class StopSignals {
public:
    /// `wake` is called in the signal's handler, to end a wait.
    explicit StopSignals(void (*wake)() = nullptr);
    StopSignals(const StopSignals&) = delete;
    StopSignals& operator=(const StopSignals&) = delete;
    ~StopSignals();

    static bool caught();
    /// If one was caught, ends the program as it would have, which is how a shell learns of it.
    static void passOn();

private:
    std::vector<std::pair<int, void (*)(int)>> m_usualHandlers;
};

} // namespace sandtable
