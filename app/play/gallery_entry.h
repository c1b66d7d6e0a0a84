#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sandtable {

struct Scenario;

/// A card in the gallery. It is all words and a picture, so that any kind of thing can have one.
struct GalleryEntry {
    Q_GADGET
    QML_VALUE_TYPE(galleryEntry)
    Q_PROPERTY(QString file MEMBER file CONSTANT)
    Q_PROPERTY(QString shelf MEMBER shelf CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString rules MEMBER rules CONSTANT)
    Q_PROPERTY(QString length MEMBER length CONSTANT)
    Q_PROPERTY(QString forces MEMBER forces CONSTANT)
    Q_PROPERTY(QString table MEMBER table CONSTANT)
    Q_PROPERTY(QString mark MEMBER mark CONSTANT)
    Q_PROPERTY(QString honour MEMBER honour CONSTANT)
    Q_PROPERTY(QString cover MEMBER cover CONSTANT)

public:
    /// No two have the same.
    QString file;
    QString shelf;
    QString title;
    QString rules;
    QString length;
    QString forces;
    QString table;
    /// A word or two on the corner of its picture.
    QString mark;
    /// The file of the scenario that it is pictured by, if any.
    QString cover;
    /// For the filters. Zero where they do not apply.
    int minutes = 0;
    int units = 0;
    /// Of a battle that can be played: its rule set's id, and the `Procedure` that says which rule files suit it.
    QString ruleSet;
    int family = -1;
    /// What has been won in it, or that it is the one to try next.
    QString honour;

    bool operator==(const GalleryEntry&) const = default;
};

/// How long one person takes against the computer, to the nearest five minutes, if it goes to its last turn.
int minutesToPlay(const Scenario& scenario);
GalleryEntry battleEntry(const QString& shelf, const QString& file, const Scenario& scenario);

} // namespace sandtable
