#pragma once

#include "game/view.h"
#include "paint/shot.h"

#include <QColor>
#include <QObject>
#include <QRectF>
#include <QtQml/qqmlregistration.h>

namespace sandtable {

namespace announcement {
Q_NAMESPACE
QML_NAMED_ELEMENT(Announcement)

/// How an event is shown over the table.
enum class Kind {
    None,
    /// Its dice, in the panel of the latest rolls.
    Roll,
    /// A line under those rolls, of what they cost.
    Toll,
    Banner
};
Q_ENUM_NS(Kind)
} // namespace announcement

struct DieRow {
    Q_GADGET
    QML_VALUE_TYPE(dieRow)
    Q_PROPERTY(int face MEMBER face CONSTANT)
    Q_PROPERTY(bool counts MEMBER counts CONSTANT)

public:
    int face = 0;
    bool counts = false;

    bool operator==(const DieRow&) const = default;
};

/// One pair of figures in a melee.
struct DuelRow {
    Q_GADGET
    QML_VALUE_TYPE(duelRow)
    Q_PROPERTY(QList<int> ours MEMBER ours CONSTANT)
    Q_PROPERTY(QList<int> theirs MEMBER theirs CONSTANT)
    Q_PROPERTY(int lead MEMBER lead CONSTANT)

public:
    QList<int> ours;
    QList<int> theirs;
    /// 1 if ours won, -1 if theirs did.
    int lead = 0;

    bool operator==(const DuelRow&) const = default;
};

/// An event, to be told in the log and acted out on the table. Places are in inches.
struct EventRow {
    Q_GADGET
    QML_VALUE_TYPE(eventRow)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(QString outcome MEMBER outcome CONSTANT)
    Q_PROPERTY(QString rule MEMBER rule CONSTANT)
    Q_PROPERTY(QString reason MEMBER reason CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)
    Q_PROPERTY(QList<sandtable::DieRow> dice MEMBER dice CONSTANT)
    Q_PROPERTY(QList<sandtable::DuelRow> duels MEMBER duels CONSTANT)
    Q_PROPERTY(sandtable::announcement::Kind announced MEMBER announced CONSTANT)
    Q_PROPERTY(bool turnsCard MEMBER turnsCard CONSTANT)
    Q_PROPERTY(int unit MEMBER unit CONSTANT)
    Q_PROPERTY(QString unitName MEMBER unitName CONSTANT)
    Q_PROPERTY(QRectF site MEMBER site CONSTANT)
    Q_PROPERTY(bool walks MEMBER walks CONSTANT)
    Q_PROPERTY(int target MEMBER target CONSTANT)

public:
    QString text;
    QString outcome;
    QString rule;
    /// Why a computer player did it.
    QString reason;
    QColor colour;
    QList<DieRow> dice;
    QList<DuelRow> duels;
    announcement::Kind announced = announcement::Kind::None;
    bool turnsCard = false;
    int unit = noUnit;
    QString unitName;
    /// As from `siteOf`.
    QRectF site;
    /// The same, with the firer or the whole move.
    QRectF scene;
    bool walks = false;
    int target = noUnit;
    std::optional<Shot> shot;
    Path path;

    /// The place that is this share of the way along a walk.
    Q_INVOKABLE QPointF placeOnWalk(double share) const;
    bool operator==(const EventRow&) const = default;
};

/// Where on the table the event is to be seen: the target of a shot, both sides of a melee, the end of a move. Empty if
/// it has no place that its viewer knows.
QRectF siteOf(const Situation& now, const Event& event);
EventRow eventRow(const View& view, const Event& event);

} // namespace sandtable
