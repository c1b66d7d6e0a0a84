#pragma once

#include "model/situation.h"

#include <QPainter>

namespace sandtable {

/// A stretch of the table's edge by which a side leaves or has yet to arrive.
struct EdgeMark {
    EdgeStretch stretch;
    Side side = Side::Red;
    bool leaving = false;
    QString label;
};

std::vector<EdgeMark> edgeMarks(const Situation& now);
/// Its band of arrows, without its label. `view` takes inches to pixels.
void paintEdgeMark(QPainter& painter, const QTransform& view, const Scenario& scenario, const EdgeMark& mark);

} // namespace sandtable
