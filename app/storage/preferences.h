#pragma once

#include "paint/table_style.h"
#include "storage/file_row.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sandtable {

/// The settings that the screens show: the unit of length, the style of the table, and the recent files.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the window")
    Q_PROPERTY(bool centimetres READ centimetres WRITE setCentimetres NOTIFY lengthsChanged)
    Q_PROPERTY(bool modelled READ modelled WRITE setModelled NOTIFY styleChanged)
    Q_PROPERTY(bool battleMarks READ battleMarks WRITE setBattleMarks NOTIFY styleChanged)

public:
    Preferences();

    static bool centimetres();
    void setCentimetres(bool on);
    TableStyle tableStyle() const { return m_style; }
    bool modelled() const { return m_style.modelled; }
    void setModelled(bool on);
    bool battleMarks() const { return m_style.battleMarks; }
    void setBattleMarks(bool on);
    static void noteRecent(const QString& file);

    /// The files that were last opened or saved and are still there.
    Q_INVOKABLE static QList<sandtable::FileRow> recentFiles();

signals:
    void lengthsChanged();
    void styleChanged();

private:
    TableStyle m_style;
};

} // namespace sandtable
