#pragma once

#include "play/status_row.h"

#include <QtQml/qqmlregistration.h>

namespace sandtable {

struct SideResultRow {
    Q_GADGET
    QML_VALUE_TYPE(sideResultRow)
    Q_PROPERTY(sandtable::ScoreRow score MEMBER score CONSTANT)
    Q_PROPERTY(QString earnings MEMBER earnings CONSTANT)
    Q_PROPERTY(QString holds MEMBER holds CONSTANT)
    Q_PROPERTY(QString lost MEMBER lost CONSTANT)
    Q_PROPERTY(QString luck MEMBER luck CONSTANT)
    Q_PROPERTY(QString secrets MEMBER secrets CONSTANT)
    Q_PROPERTY(QString plan MEMBER plan CONSTANT)

public:
    ScoreRow score;
    QString earnings;
    QString holds;
    QString lost;
    QString luck;
    /// Its secret events, now that they can be told.
    QString secrets;
    /// A computer player's temperament, and its first plan.
    QString plan;

    bool operator==(const SideResultRow&) const = default;
};

/// How the game stands or ended: the verdict, and each side's points, losses and luck.
struct ResultRow {
    Q_GADGET
    QML_VALUE_TYPE(resultRow)
    Q_PROPERTY(QString headline MEMBER headline CONSTANT)
    Q_PROPERTY(QString reason MEMBER reason CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)
    Q_PROPERTY(QList<sandtable::SideResultRow> sides MEMBER sides CONSTANT)

public:
    QString headline;
    QString reason;
    QColor colour;
    QList<SideResultRow> sides;

    bool operator==(const ResultRow&) const = default;
};

ResultRow resultRow(const View& view, const Game& game);
/// For `Session::priceOfGivingUp`.
QString givingUpInWords(const View& view);

} // namespace sandtable
