#pragma once

#include "model/scenario.h"

#include <QPainter>

/// Plans, as the broad arrows of a staff map.
namespace sandtable {

struct PlanArrow {
    Side side = Side::Red;
    Role role = Role::Main;
    Path path;
    QString label;
    /// It waits at each point of its path, which it must therefore pass through sharply.
    bool waits = false;
};
using PlanArrows = std::vector<PlanArrow>;

/// A detachment that has nobody is left out.
PlanArrows arrowsOf(const Scheme& scheme, Side side);
/// Each is labelled with its plan's name.
PlanArrows arrowsAsDrawn(const Scenario& scenario);

/// `view` takes inches to pixels.
void paintPlanArrows(QPainter& painter, const Scenario& scenario, const QTransform& view, const PlanArrows& arrows);

} // namespace sandtable
