#pragma once

#include "paint/table_labels.h"

namespace sandtable {

/// The room that the table's view has for a panel, and what each place there would hide. Any tray is worth keeping off.
class PanelRoom {
public:
    /// `view` takes inches to the pixels of the `viewport`.
    PanelRoom(const Situation& now, const QTransform& view, QSizeF viewport);

    /// What the panel is about, and must never hide. The box is in inches.
    void keepOffSubject(UnitId unit);
    void keepOffSubject(const QRectF& box);
    /// In pixels.
    void keepOffPanel(const QRectF& box);
    /// The trays that odds are shown for, in inches, and the words beside them.
    void keepOffOdds(const QRectF& subject, const std::vector<Action>& weighed);
    void keepOffLabels(const TableLabels& labels);
    void keepOffMarks(const GoMarks& marks);

    /// The panel's corner. It is close to the `site`, which is in inches, or with none at the top or foot of the view.
    /// The panel stays where it is unless another place is clearly better.
    QPointF place(const QRectF& panel, const QRectF& site) const;

private:
    struct BoxToAvoid {
        QRectF box;
        /// Of hiding all of it.
        double cost = 0;
    };

    void keepOffLine(const Path& line);
    double hiddenBy(const QRectF& place) const;

    const Situation& m_now;
    QTransform m_view;
    QSizeF m_viewport;
    std::vector<BoxToAvoid> m_avoided;
};

} // namespace sandtable
