#include "window/stop_signals.h"

#include <atomic>

namespace sandtable {

namespace {
std::atomic<int> caughtSignal = 0;
std::atomic<void (*)()> wakeOnSignal = nullptr;

void noteSignal(int number) {
    caughtSignal = number;
    if (const auto wake = wakeOnSignal.load()) {
        wake();
    }
}
} // namespace

StopSignals::StopSignals(void (*wake)()) {
    wakeOnSignal = wake;
    for (const int number : {SIGINT, SIGTERM}) {
        m_usualHandlers.emplace_back(number, std::signal(number, noteSignal));
    }
#ifdef SIGHUP
    // Under `nohup` it stays ignored.
    if (const auto usual = std::signal(SIGHUP, SIG_IGN); usual != SIG_IGN) {
        std::signal(SIGHUP, noteSignal);
        m_usualHandlers.emplace_back(SIGHUP, usual);
    }
#endif
}

StopSignals::~StopSignals() {
    for (const auto& [number, handler] : m_usualHandlers) {
        std::signal(number, handler);
    }
    caughtSignal = 0;
}

bool StopSignals::caught() { return caughtSignal != 0; }

void StopSignals::passOn() {
    if (const int number = caughtSignal; number != 0) {
        std::signal(number, SIG_DFL);
        std::raise(number);
    }
}

} // namespace sandtable
