#pragma once

#include "game/game.h"

#include <QVariantMap>

/// The game as maps for QML to lay out. Every figure and sentence in them comes from the engine.
namespace sandtable::rows {

QVariantMap unit(const Game& game, UnitId id);
/// A unit's row, with its card's figures.
QVariantMap card(const Game& game, UnitId id);
QVariantMap event(const Game& game, const Event& happened);
QVariantList actions(const std::vector<Action>& offered);
/// The turn, the sequence, the score and what is being asked.
QVariantMap status(const Game& game);
QVariantMap briefing(const Scenario& scenario);
/// How the game stands or ended: the verdict, and each side's points, losses and luck.
QVariantMap result(const Game& game);

} // namespace sandtable::rows
