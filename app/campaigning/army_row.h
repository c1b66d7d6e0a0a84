#pragma once

#include "campaign/progress.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sandtable {

/// A unit of a campaign's roster, between battles.
struct ArmyRow {
    Q_GADGET
    QML_VALUE_TYPE(armyRow)
    Q_PROPERTY(int unit MEMBER unit CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString kind MEMBER kind CONSTANT)
    Q_PROPERTY(QString rank MEMBER rank CONSTANT)
    Q_PROPERTY(int strength MEMBER strength CONSTANT)
    Q_PROPERTY(int away MEMBER away CONSTANT)
    Q_PROPERTY(int full MEMBER full CONSTANT)
    Q_PROPERTY(QList<int> dice MEMBER dice CONSTANT)
    Q_PROPERTY(QString returns MEMBER returns CONSTANT)
    Q_PROPERTY(QString honours MEMBER honours CONSTANT)
    Q_PROPERTY(QString history MEMBER history CONSTANT)
    Q_PROPERTY(int given MEMBER given CONSTANT)
    Q_PROPERTY(bool mayTake MEMBER mayTake CONSTANT)
    Q_PROPERTY(bool mayGiveBack MEMBER mayGiveBack CONSTANT)

public:
    int unit = 0;
    QString name;
    /// Its type, and anything that keeps it from the next battle.
    QString kind;
    QString rank;
    int strength = 0;
    int away = 0;
    int full = 0;
    /// Those of the last battle, the highest first, and what came of it.
    QList<int> dice;
    QString returns;
    QString honours;
    QString history;
    /// Replacements since the last battle.
    int given = 0;
    bool mayTake = false;
    bool mayGiveBack = false;

    bool operator==(const ArmyRow&) const = default;
};

QList<ArmyRow> armyRows(const campaign::Progress& progress, Side side);

} // namespace sandtable
