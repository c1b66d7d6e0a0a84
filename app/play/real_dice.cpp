#include "play/real_dice.h"

#include "game/narrative.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"

namespace sandtable {

RealDice::RealDice(Session& session) : m_session(session) {
    connect(&session, &Session::changed, this, [this] {
        m_faces.clear();
        emit facesChanged();
        emit changed();
    });
}

bool RealDice::on() const { return m_session.hasGame() && m_session.game().diceSource() == DiceSource::Manual; }

void RealDice::setOn(bool on) {
    if (!m_session.guided() && !m_session.replaying()) {
        m_session.alter([on](Game& game) {
            game.setDiceSource(on ? DiceSource::Manual : DiceSource::Seeded);
            return Verdict();
        });
    }
}

bool RealDice::awaited() const { return on() && m_session.game().pending().isChance() && m_session.showsPresent(); }

QString RealDice::prompt() const {
    return awaited() ? withBriefNames(m_session.view().scenario(), askForDice(m_session.view().situation()))
                     : QString();
}

/// The rules are asked by trying a roll on a copy.
QString RealDice::scoresOn() const {
    if (!awaited() || m_session.game().pending().unit == noUnit) {
        return {};
    }
    const Game& game = m_session.game();
    State copy = game.state();
    Events events;
    game.rules().apply(copy, Dice(game.pending().dice, 1), events);
    return events.empty() || events.front().successes.empty() ? QString() : toQt(events.front().successes.text());
}

int RealDice::wanted() const { return awaited() ? m_session.view().pending().dice : 0; }

void RealDice::addFace(int face) {
    if (m_faces.size() < wanted()) {
        m_faces << face;
        emit facesChanged();
    }
}

void RealDice::takeBackFace() {
    if (!m_faces.isEmpty()) {
        m_faces.removeLast();
        emit facesChanged();
    }
}

void RealDice::giveFaces() {
    if (wanted() > 0) {
        give(Dice(m_faces.cbegin(), m_faces.cend()));
    }
}

void RealDice::giveCard(int side) { give(Card{static_cast<Side>(side)}); }

void RealDice::give(const Input& input) {
    if (awaited()) {
        m_session.alter([&](Game& game) { return game.submit(input); });
    }
}

void RealDice::rollForMe() {
    if (awaited()) {
        m_session.alter([](Game& game) {
            game.rollFromSeed();
            return Verdict();
        });
    }
}

} // namespace sandtable
