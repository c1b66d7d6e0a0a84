// Dice and cards that come from a real table.
#include "play/session.h"

namespace sandtable {

bool Session::realDice() const { return m_game && m_game->diceSource() == DiceSource::Manual; }

void Session::setRealDice(bool on) {
    if (!m_guide && !m_inThePast) {
        m_game->setDiceSource(on ? DiceSource::Manual : DiceSource::Seeded);
        m_unsaved = true;
        refresh(true);
    }
}

bool Session::awaitsDice() const { return realDice() && m_game->pending().isChance() && !m_covered && !m_inThePast; }

/// The rules are asked by trying a roll on a copy.
Faces Session::scoringFaces() const {
    Events events;
    if (awaitsDice() && m_game->pending().unit != noUnit) {
        State copy = m_game->state();
        m_game->rules().apply(copy, Dice(m_game->pending().dice, 1), events);
    }
    return events.empty() ? Faces() : events.front().successes;
}

void Session::giveChance(const Input& input) {
    if (!awaitsDice()) {
        return;
    }
    if (const Verdict verdict = m_game->submit(input); !verdict) {
        tell(verdict.error());
        return;
    }
    m_unsaved = true;
    refresh(true);
}

void Session::giveDice(const QList<int>& faces) { giveChance(Dice(faces.begin(), faces.end())); }

void Session::giveCard(int side) { giveChance(Card{static_cast<Side>(side)}); }

void Session::rollForMe() {
    if (awaitsDice() && m_game->rollFromSeed()) {
        m_unsaved = true;
        refresh(true);
    }
}

} // namespace sandtable
