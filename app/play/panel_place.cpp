#include "play/panel_place.h"

#include <algorithm>
#include <cmath>

namespace sandtable {

namespace {
constexpr double margin = 12;

/// The cost of being far from where the eye looks for it.
double remoteness(const QRectF& place, const QRectF& room, const QRectF& subject) {
    if (subject.isEmpty()) {
        return std::abs(place.center().x() - room.center().x()) / 700 +
               std::min(place.top() - room.top(), room.bottom() - place.bottom()) / 700;
    }
    const QSizeF gap = (place | subject).size() - place.size() - subject.size();
    return std::hypot(std::max(0.0, gap.width()), std::max(0.0, gap.height())) / 150;
}

double hidden(const QRectF& place, const std::vector<BoxToAvoid>& avoided) {
    double cost = 0;
    for (const auto& [box, whole] : avoided) {
        if (const QRectF shared = place & box; !shared.isEmpty()) {
            cost += whole * (0.4 + 0.6 * shared.width() * shared.height() / (box.width() * box.height()));
        }
    }
    return cost;
}
} // namespace

QPointF placePanel(const QRectF& panel, QSizeF view, const QRectF& subject, const std::vector<BoxToAvoid>& avoided) {
    constexpr int steps = 16;
    const QRectF room = QRectF({}, view).adjusted(margin, margin, -margin, -margin);
    const QSizeF slack = (room.size() - panel.size()).expandedTo({0, 0});
    const auto costOf = [&](const QRectF& place) { return remoteness(place, room, subject) + hidden(place, avoided); };
    QPointF best = panel.topLeft();
    double least = room.adjusted(-1, -1, 1, 1).contains(panel) ? costOf(panel) - 0.39 : HUGE_VAL;
    for (int row = 0; row <= steps; ++row) {
        for (int column = 0; column <= steps; ++column) {
            const QPointF corner =
                QPointF(margin + column * slack.width() / steps, margin + row * slack.height() / steps).toPoint();
            if (const double cost = costOf({corner, panel.size()}); cost < least) {
                least = cost;
                best = corner;
            }
        }
    }
    return best;
}

} // namespace sandtable
