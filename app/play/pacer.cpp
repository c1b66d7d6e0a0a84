#include "play/pacer.h"

#include "game/plot_episodes.h"
#include "storage/settings.h"

#include <algorithm>

namespace sandtable {

namespace {
constexpr int longestBeat = 3000;
constexpr double fewestBeats = 0.2;

/// How many beats an event needs, to be followed.
double beatsFor(const Event& event) {
    if (event.what == Happening::Destroyed || !event.duels.empty() || isNews({&event, 1})) {
        return 3;
    }
    if (!event.dice.empty() || event.what == Happening::Fired) {
        return 1;
    }
    return fewestBeats;
}

/// The same when a computer player is to go on, as nobody at the table has chosen what they have just seen.
double beatsToWatch(const Event& event) {
    if (event.what == Happening::Fired || event.what == Happening::GoBegan) {
        return 2;
    }
    return std::max(beatsFor(event), event.path.empty() && event.reason.empty() ? 0.4 : 1.2);
}
} // namespace

Pacer::Pacer() : m_beat(std::clamp(settings::beat.get(), 0, longestBeat)) {
    m_wait.setSingleShot(true);
    connect(&m_wait, &QTimer::timeout, this, &Pacer::waited);
}

void Pacer::setBeat(int beat) {
    m_beat = std::clamp(beat, 0, longestBeat);
    settings::beat.set(m_beat);
    emit beatChanged();
}

void Pacer::waitBeforeRoll(const Events& news) {
    double beats = fewestBeats;
    for (const Event& event : news) {
        beats = std::max(beats, beatsFor(event));
    }
    m_wait.start(static_cast<int>(beats * m_beat));
}

void Pacer::waitBeforePlayer(const Events& news) {
    double beats = 0;
    for (const Event& event : news) {
        beats = std::max(beats, beatsToWatch(event));
    }
    m_wait.start(static_cast<int>(beats * m_beat));
}

bool Pacer::acceptEndOfGo() {
    constexpr int doubleClick = 400;
    if (m_beat > 0 && m_sinceEndOfGo.isValid() && !m_sinceEndOfGo.hasExpired(doubleClick)) {
        return false;
    }
    m_sinceEndOfGo.start();
    return true;
}

} // namespace sandtable
