#pragma once

#include "paint/table_style.h"
#include "storage/file_row.h"

#include <QObject>
#include <QSize>
#include <QtQml/qqmlregistration.h>

namespace sandtable {

/// The settings that the screens show: the unit of length, the style of the table and the window, and the recent files.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the window")
    Q_PROPERTY(bool centimetres READ centimetres WRITE setCentimetres NOTIFY lengthsChanged)
    Q_PROPERTY(bool modelled READ modelled WRITE setModelled NOTIFY styleChanged)
    Q_PROPERTY(bool battleMarks READ battleMarks WRITE setBattleMarks NOTIFY styleChanged)
    Q_PROPERTY(bool gridLines READ gridLines WRITE setGridLines NOTIFY gridLinesChanged)
    Q_PROPERTY(bool fullScreen READ fullScreen WRITE setFullScreen NOTIFY fullScreenChanged)
    Q_PROPERTY(int textSize READ textSize WRITE setTextSize NOTIFY textSizeChanged)
    Q_PROPERTY(int largestTextSize READ largestTextSize NOTIFY textSizeChanged)
    Q_PROPERTY(bool namesAll READ namesAll WRITE setNamesAll NOTIFY namingChanged)

public:
    Preferences();

    static bool centimetres();
    void setCentimetres(bool on);
    TableStyle tableStyle() const { return m_style; }
    bool modelled() const { return m_style.modelled; }
    void setModelled(bool on);
    bool battleMarks() const { return m_style.battleMarks; }
    void setBattleMarks(bool on);
    static bool gridLines();
    void setGridLines(bool on);
    static bool fullScreen();
    void setFullScreen(bool on);
    /// In hundredths: the size that was chosen, or the largest that the window has room for. All is magnified by it.
    int textSize() const;
    void setTextSize(int percent);
    int largestTextSize() const { return m_largestTextSize; }
    void setWindowSize(QSize pixels);
    /// Whether every tray in play is tagged with its name.
    bool namesAll() const { return m_namesAll; }
    void setNamesAll(bool on);
    static void noteRecent(const QString& file);

    /// The files that were last opened or saved and are still there.
    Q_INVOKABLE static QList<sandtable::FileRow> recentFiles();

signals:
    void lengthsChanged();
    void styleChanged();
    void gridLinesChanged();
    void fullScreenChanged();
    void textSizeChanged();
    void namingChanged();

private:
    TableStyle m_style;
    bool m_namesAll;
    int m_chosenTextSize;
    int m_largestTextSize = 100;
};

} // namespace sandtable
