#include "storage/settings.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace sandtable::settings {

namespace {
constexpr int version = 1;

QSettings file() { return {fileName(), QSettings::IniFormat}; }

int versionStored() { return file().value("version", version).toInt(); }

/// What is chosen while the file is refused lasts until the program ends.
QVariantMap unwritten;
} // namespace

QString fileName() { return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini"; }

QString refusal() {
    return versionStored() <= version
               ? QString()
               : QCoreApplication::translate("Settings", "%1 is from a newer Sandtable, and has been left as it was. "
                                                         "The settings that you choose now will not be kept.")
                     .arg(QDir::toNativeSeparators(fileName()));
}

QVariant stored(const char* key, const QVariant& usual) {
    return versionStored() <= version ? file().value(key, usual) : unwritten.value(key, usual);
}

void store(const char* key, const QVariant& value) {
    if (versionStored() > version) {
        unwritten[key] = value;
        return;
    }
    QSettings settings = file();
    settings.setValue("version", version);
    settings.setValue(key, value);
}

} // namespace sandtable::settings
