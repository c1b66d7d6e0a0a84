#pragma once

#include <QObject>
#include <QSizeF>
#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace sandtable {

class Space;

/// A table's lettered grid. Lengths are in inches.
struct GridRow {
    Q_GADGET
    QML_VALUE_TYPE(gridRow)
    Q_PROPERTY(double square MEMBER square CONSTANT)
    Q_PROPERTY(bool hexes MEMBER hexes CONSTANT)
    Q_PROPERTY(double columnWidth MEMBER columnWidth CONSTANT)
    Q_PROPERTY(double west MEMBER west CONSTANT)
    Q_PROPERTY(QSizeF table MEMBER table CONSTANT)
    Q_PROPERTY(double rim MEMBER rim CONSTANT)
    Q_PROPERTY(QStringList letters MEMBER letters CONSTANT)
    Q_PROPERTY(QStringList numbers MEMBER numbers CONSTANT)

public:
    double square = 1;
    bool hexes = false;
    double columnWidth = 1;
    /// Where the first column begins.
    double west = 0;
    QSizeF table;
    double rim = 0;
    QStringList letters;
    QStringList numbers;

    bool operator==(const GridRow&) const = default;
};

GridRow gridRow(const Space& space);

} // namespace sandtable
