#pragma once

#include "play/session.h"

namespace sandtable {

/// A game that was autosaved.
struct KeptGameRow {
    Q_GADGET
    QML_VALUE_TYPE(keptGameRow)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString detail MEMBER detail CONSTANT)
    Q_PROPERTY(QUrl file MEMBER file CONSTANT)
    Q_PROPERTY(bool unfinished MEMBER unfinished CONSTANT)
    Q_PROPERTY(bool damaged MEMBER damaged CONSTANT)

public:
    QString title;
    QString detail;
    QUrl file;
    bool unfinished = false;
    bool damaged = false;

    bool operator==(const KeptGameRow&) const = default;
};

/// What the start screen offers: the scenarios that ship, and the games that were left unfinished.
class Library : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the window")
    Q_PROPERTY(QString redPlayer READ redPlayer CONSTANT)
    Q_PROPERTY(QString bluePlayer READ bluePlayer CONSTANT)

public:
    explicit Library(Session& session);

    Q_INVOKABLE QList<sandtable::BriefingRow> scenarios() const;

    /// Who played each side of the last new battle: a computer player's id, or empty for a person.
    static QString redPlayer();
    static QString bluePlayer();
    Session& session() const { return m_session; }
    const Game& opening(int scenario) const { return m_openings.at(scenario); }

    /// The latest first. Unless `all`, only a few that are unfinished.
    Q_INVOKABLE static QList<sandtable::KeptGameRow> keptGames(bool all);
    Q_INVOKABLE static int keptCount();
    /// The game that was being played at a crash, given only once. With none, a row that is not `unfinished`.
    Q_INVOKABLE static sandtable::KeptGameRow takeInterruptedGame();

    void start(std::shared_ptr<const Rules> rules, const PerSide<QString>& players,
               DiceSource dice = DiceSource::Seeded);

private:
    Session& m_session;
    std::vector<Game> m_openings;
};

} // namespace sandtable
