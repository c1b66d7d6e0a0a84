#include "storage/preferences.h"

#include "core/words.h"
#include "storage/save_folders.h"
#include "storage/settings.h"

#include <QFileInfo>
#include <QUrl>

namespace sandtable {

Preferences::Preferences() : m_style{settings::modelled.get(), settings::battleMarks.get()} {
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
