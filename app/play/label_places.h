#pragma once

#include "paint/table_labels.h"
#include "play/last_go_model.h"
#include "play/planned_order.h"
#include "play/spotlight.h"
#include "storage/preferences.h"

namespace sandtable {

/// Which words the table has just now, and where. A unit is named only where that helps: when it is pointed at,
/// selected or lit, or had a part in the enemy's last go.
class LabelPlaces : public QObject {
    Q_OBJECT

public:
    /// What the words depend on.
    struct Sources {
        const Session& session;
        const Camera& camera;
        const Preferences& preferences;
        const UnitSelection& selection;
        const PlannedOrder& order;
        const LastGoModel& lastGo;
        const Spotlight& spotlight;
    };

    explicit LabelPlaces(const Sources& sources);

    /// For the scale that the view has now.
    const TableLabels& labels() const;
    /// In the pixels of a view that takes inches to them at that scale.
    std::vector<QRectF> boxesIn(const QTransform& view) const;
    /// The line of the log that is pointed at, or else the last go.
    const GoMarks& goMarks() const;
    /// They give way to the order in hand.
    bool goMarksAreFaint() const;
    /// A commander's reach matters only to the unit that is to be given an order.
    std::vector<Mark> marks() const;

signals:
    void changed();

private:
    /// The best chance against one target.
    struct OddsFigure {
        UnitId target = noUnit;
        QString text;
        bool closes = false;

        bool operator==(const OddsFigure&) const = default;
    };

    void outdate();
    void readOdds();
    LabelWishes wishes() const;

    Sources m_from;
    std::vector<OddsFigure> m_odds;
    /// They are placed when next asked for, since one change to the game is told to it several times.
    mutable std::optional<TableLabels> m_labels;
    mutable double m_placedScale = 0;
};

} // namespace sandtable
