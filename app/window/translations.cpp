#include "window/translations.h"

#include "core/speech.h"

#include <QCoreApplication>
#include <QStandardPaths>
#include <QTranslator>

namespace sandtable {

void loadTranslations(const QLocale& locale) {
    for (const char* part : {"window", "engine"}) {
        for (const QString& folder : QStandardPaths::locateAll(QStandardPaths::AppDataLocation, "translations",
                                                               QStandardPaths::LocateDirectory)) {
            if (auto* translator = new QTranslator(QCoreApplication::instance());
                translator->load(locale, part, "_", folder)) {
                QCoreApplication::installTranslator(translator);
                // The engine's phrases have no context.
                setTranslator([](const char* phrase) { return QCoreApplication::translate("", phrase).toStdString(); });
                break;
            }
        }
    }
}

} // namespace sandtable
