#pragma once

#include "paper/battle_pictures.h"
#include "paper/paper.h"

/// The parts of a report that look behind the story.
namespace sandtable {

/// Each side's chance through the game, if that gives nothing away, and once it is over the moments that mattered.
void writeDebrief(Paper& paper, const Game& game);
/// What any computer player meant to do, once the game is over.
void writePlans(Paper& paper, BattlePictures& pictures);

/// On white, and twice as fine as its size.
QImage chartOf(QSize size, const std::function<void(QPainter&, const QRectF&, const QColor& lettering)>& paint);

} // namespace sandtable
