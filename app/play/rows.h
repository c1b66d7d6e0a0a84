#pragma once

#include "game/view.h"

#include <QVariantMap>

/// The game as maps for QML to lay out. Every figure and sentence in them comes from the engine.
namespace sandtable::rows {

QVariantMap unit(const View& view, UnitId id);
/// A unit's row, with its card's figures.
QVariantMap card(const View& view, UnitId id);
QVariantMap event(const View& view, const Event& happened);
QVariantList actions(const std::vector<Action>& offered);

/// What the session knows that a view does not.
struct Sitting {
    /// The decision in hand is for whoever is at the screen.
    bool asking = false;
    bool canUndo = false;
    bool awaitsDice = false;
    Faces scoringFaces;
    bool replaying = false;
    Seats seats;
};
/// The turn, the sequence, the score and what is being asked.
QVariantMap status(const View& view, const Sitting& sitting);
/// Nothing for an id that is empty or unknown: a person.
std::optional<PlayerKind> playerFrom(const QString& id);
QVariantMap briefing(const Scenario& scenario);
/// How the game stands or ended: the verdict, and each side's points, losses and luck.
QVariantMap result(const View& view, const Events& events);

} // namespace sandtable::rows
