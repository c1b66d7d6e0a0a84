#pragma once

#include "paint/patch_art.h"
#include "scenery/works.h"

/// Ways over water, railways and minefields in the plain style. The painter's units are inches.
namespace sandtable {

/// All that is not in one of the gaps, as a clip.
QPainterPath outsideOf(const std::vector<models::Tract>& gaps, const Table& table);
void paintPlainRailways(QPainter& painter, const Table& table);
void paintPlainBridges(QPainter& painter, const Table& table);
/// The broken ends of what crossed it, and the rubble between them.
void paintPlainGap(const PatchCanvas& canvas, const models::Tract& gap);
void paintPlainMines(const PatchCanvas& canvas, const models::KnownMines& mines);

} // namespace sandtable
