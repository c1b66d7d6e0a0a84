#pragma once

#include <QList>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sandtable {

/// A part of the rules page of the manual, from one heading to the next.
struct ClauseRow {
    Q_GADGET
    QML_VALUE_TYPE(clauseRow)
    Q_PROPERTY(QString rule MEMBER rule CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString plain MEMBER plain CONSTANT)
    Q_PROPERTY(QString richText MEMBER richText CONSTANT)

public:
    /// The first word of its title: for a clause, its number.
    QString rule;
    QString title;
    /// All its words, in lower case.
    QString plain;
    QString richText;

    bool operator==(const ClauseRow&) const = default;
};

/// The rules page of the manual, cut at its headings. A part is known by its place among them.
class RuleBook : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Q_INVOKABLE static sandtable::ClauseRow clauseAt(int place);
    /// The first place, for a number that no clause has.
    Q_INVOKABLE static int placeOf(const QString& rule);
    /// The places of the parts that have all these words. Those with one of them in their titles come first.
    Q_INVOKABLE static QList<int> search(const QString& words);
    /// The number that ends one of the text's sentences, in brackets, if any does. Only at an end, since a unit may
    /// well be called "Sherman (M4)".
    Q_INVOKABLE static QString clauseIn(const QString& text);
};

} // namespace sandtable
