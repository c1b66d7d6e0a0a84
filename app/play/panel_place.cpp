#include "play/panel_place.h"

#include <algorithm>
#include <limits>

namespace sandtable {

QPointF placePanel(QSizeF panel, QSizeF view, const std::vector<Shunned>& shunned) {
    constexpr double margin = 14;
    constexpr int steps = 12;
    const QSizeF slack = (view - panel - QSizeF(2 * margin, 2 * margin)).expandedTo({0, 0});
    QPointF best;
    double least = std::numeric_limits<double>::infinity();
    // The eye looks for it in the middle of the top or bottom edge, so it leaves those only to uncover something.
    for (const auto& [across, aside] : {std::pair(0.5, 0.0), std::pair(0.0, 1.5), std::pair(1.0, 1.5)}) {
        for (int step = 0; step <= steps; ++step) {
            const QPointF corner(qRound(margin + across * slack.width()),
                                 qRound(margin + step * slack.height() / steps));
            double cost = aside + 0.1 * std::min(step, steps - step);
            for (const Shunned& each : shunned) {
                cost += each.box.intersects({corner, panel}) ? each.cost : 0;
            }
            if (cost < least) {
                least = cost;
                best = corner;
            }
        }
    }
    return best;
}

} // namespace sandtable
