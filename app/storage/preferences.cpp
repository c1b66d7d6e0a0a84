#include "storage/preferences.h"

#include "core/words.h"
#include "storage/save_folders.h"
#include "storage/settings.h"

#include <QFileInfo>
#include <QUrl>

namespace sandtable {

Preferences::Preferences()
    : m_style{settings::modelled.get(), settings::battleMarks.get()}, m_namesAll(settings::namesAll.get()),
      m_chosenTextSize(settings::textSize.get()) {
    showCentimetres(centimetres());
}

bool Preferences::centimetres() { return settings::centimetres.get(); }

void Preferences::setCentimetres(bool on) {
    settings::centimetres.set(on);
    showCentimetres(on);
    emit lengthsChanged();
}

void Preferences::setModelled(bool on) {
    m_style.modelled = on;
    settings::modelled.set(on);
    emit styleChanged();
}

void Preferences::setBattleMarks(bool on) {
    m_style.battleMarks = on;
    settings::battleMarks.set(on);
    emit styleChanged();
}

bool Preferences::gridLines() { return settings::gridLines.get(); }

void Preferences::setGridLines(bool on) {
    settings::gridLines.set(on);
    emit gridLinesChanged();
}

bool Preferences::fullScreen() { return settings::fullScreen.get(); }

void Preferences::setFullScreen(bool on) {
    if (on != fullScreen()) {
        settings::fullScreen.set(on);
        emit fullScreenChanged();
    }
}

int Preferences::textSize() const { return std::clamp(m_chosenTextSize, 100, m_largestTextSize); }

void Preferences::setTextSize(int percent) {
    m_chosenTextSize = percent;
    settings::textSize.set(percent);
    emit textSizeChanged();
}

void Preferences::setWindowSize(QSize pixels) {
    // What every screen is laid out to fit in.
    constexpr QSize least(1024, 530);
    const int most = std::min(100 * pixels.width() / least.width(), 100 * pixels.height() / least.height());
    int largest = 100;
    for (const int step : {115, 130, 160}) {
        largest = step <= most ? step : largest;
    }
    if (std::exchange(m_largestTextSize, largest) != largest) {
        emit textSizeChanged();
    }
}

void Preferences::setNamesAll(bool on) {
    m_namesAll = on;
    settings::namesAll.set(on);
    emit namingChanged();
}

void Preferences::noteRecent(const QString& file) {
    constexpr int most = 4;
    QStringList files = settings::recent.get();
    files.prepend(QFileInfo(file).absoluteFilePath());
    files.removeDuplicates();
    settings::recent.set(files.mid(0, most));
}

QList<FileRow> Preferences::recentFiles() {
    QList<FileRow> list;
    for (const QString& path : settings::recent.get()) {
        if (const QFileInfo file(path); file.exists()) {
            list << FileRow{file.fileName(), whenWritten(file), QUrl::fromLocalFile(path)};
        }
    }
    return list;
}

} // namespace sandtable
