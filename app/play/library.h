#pragma once

#include "play/session.h"

#include <QQuickPaintedItem>

namespace sandtable {

/// What the start screen offers: the scenarios that ship, and the games that were left unfinished.
class Library : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the window")

    Q_PROPERTY(QString redPlayer READ redPlayer CONSTANT)
    Q_PROPERTY(QString bluePlayer READ bluePlayer CONSTANT)
    Q_PROPERTY(QVariantList clauses READ clauses CONSTANT)

public:
    explicit Library(Session& session);

    Q_INVOKABLE QVariantList scenarios() const;
    /// Whether a picture of the armies would give something away. `options` is as for `start`.
    Q_INVOKABLE bool foggy(int scenario, const QVariantMap& options) const;

    static QVariantList clauses();
    /// Who played each side of the last new battle: a computer player's id, or empty for a person.
    static QString redPlayer();
    static QString bluePlayer();
    Session& session() const { return m_session; }
    const Game& opening(int scenario) const { return m_openings.at(scenario); }

    /// The latest first, each with its `title`, `detail` and `file`. Unless `all`, only a few that are unfinished.
    Q_INVOKABLE static QVariantList keptGames(bool all);
    Q_INVOKABLE static int keptCount();
    /// The game that was being played at a crash, if there was one. It is given only once.
    Q_INVOKABLE static QVariant takeInterruptedGame();
    /// `options` holds true or false by option id; those left out stay as the scenario has them.
    Q_INVOKABLE void start(int scenario, const QVariantMap& options, const QString& redPlayer,
                           const QString& bluePlayer, bool realDice);

    void start(std::shared_ptr<const Rules> rules, const PerSide<QString>& players,
               DiceSource dice = DiceSource::Seeded);

private:
    Session& m_session;
    std::vector<Game> m_openings;
};

/// One of the library's scenarios as a picture.
class ScenarioPicture : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::Library* library MEMBER m_library NOTIFY subjectChanged REQUIRED)
    Q_PROPERTY(int scenario MEMBER m_scenario NOTIFY subjectChanged)
    Q_PROPERTY(bool armies MEMBER m_armies NOTIFY subjectChanged)

public:
    explicit ScenarioPicture(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

signals:
    void subjectChanged();

private:
    Library* m_library = nullptr;
    int m_scenario = 0;
    bool m_armies = true;
};

} // namespace sandtable
