#include "play/preferences.h"

#include "core/words.h"
#include "play/save_folders.h"

#include <QFileInfo>
#include <QSettings>
#include <QUrl>

namespace sandtable {

Preferences::Preferences() { showCentimetres(centimetres()); }

bool Preferences::centimetres() { return QSettings().value("centimetres", false).toBool(); }

void Preferences::setCentimetres(bool on) {
    QSettings().setValue("centimetres", on);
    showCentimetres(on);
    emit lengthsChanged();
}

void Preferences::noteRecent(const QString& file) {
    constexpr int most = 4;
    QStringList files = QSettings().value("recent").toStringList();
    files.prepend(QFileInfo(file).absoluteFilePath());
    files.removeDuplicates();
    QSettings().setValue("recent", files.mid(0, most));
}

QVariantList Preferences::recentFiles() {
    QVariantList list;
    for (const QString& path : QSettings().value("recent").toStringList()) {
        if (const QFileInfo file(path); file.exists()) {
            list << QVariantMap{
                {"title", file.completeBaseName()}, {"detail", whenWritten(file)}, {"file", QUrl::fromLocalFile(path)}};
        }
    }
    return list;
}

} // namespace sandtable
