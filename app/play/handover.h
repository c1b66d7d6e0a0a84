#pragma once

#include "game/game.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sandtable {

/// Under fog, whose side the screen shows; and between two people, the cover that hides it while they change seats.
class Handover : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the session")
    Q_PROPERTY(bool covered READ covered NOTIFY coveredChanged)

public:
    /// The game must live until the next `begin`.
    void begin(Game& game) { m_game = &game; }
    /// For a new game, or new players.
    void chooseViewer();
    /// Covers the screen, and gives it to the side that is to decide, or that was waiting for the dice.
    void handOver();
    /// The next player is at the screen.
    Q_INVOKABLE void uncover();

    /// None without fog, or when two computers are being watched.
    std::optional<Side> viewer() const { return m_viewer; }
    /// Whose secrets may be shown: the viewer's or, without fog, a lone person's.
    std::optional<Side> reader() const;
    bool covered() const { return m_covered; }
    /// Two people are playing under fog.
    bool sharesScreen() const;
    /// The decision is for the person who is not at the screen.
    bool otherDecides() const;

signals:
    /// The screen is about to show another side's view, and must keep nothing of the last.
    void viewerChanged();
    void coveredChanged();
    void uncovered();

private:
    void setViewer(std::optional<Side> viewer, bool covered);

    Game* m_game = nullptr;
    std::optional<Side> m_viewer;
    bool m_covered = false;
};

} // namespace sandtable
