#include "window/exporter.h"

#include "io/files.h"
#include "paint/qt_geometry.h"
#include "paper/documents.h"
#include "paper/table_pictures.h"
#include "storage/save_folders.h"

#include <QCursor>
#include <QDir>
#include <QGuiApplication>
#include <QLocale>

namespace sandtable {

const Rules& Exporter::rules() const {
    return m_session.playing() ? m_session.view().rules() : m_designer.draft().rules();
}

void Exporter::report(bool pdf) {
    if (m_session.foggedSide()) {
        m_session.showRefusal(
            {"T11", tr("The report would give away what the fog hides, so it must wait until the game is over")
                        .toStdString()});
        return;
    }
    const bool letter = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
    writeOut(tr("report"), pdf ? ".pdf" : ".html", [&] {
        return battleReport(m_session.game(),
                            pdf ? std::optional(letter ? QPageSize::Letter : QPageSize::A4) : std::nullopt);
    });
}

void Exporter::pack(bool letter) {
    writeOut(tr("pack"), ".pdf", [&] { return scenarioPack(rules(), letter ? QPageSize::Letter : QPageSize::A4); });
}

void Exporter::picture(bool svg) {
    constexpr int longerSide = 2400;
    writeOut(tr("table"), svg ? ".svg" : ".png", [&] {
        return pictureFile(rules(), m_session.playing() ? m_session.view().state() : m_designer.draft().state(), svg,
                           longerSide);
    });
}

void Exporter::writeOut(const QString& what, const QString& suffix, const std::function<std::string()>& makeFile) {
    const QDir folder(m_session.keeper()->saveFolder().toLocalFile());
    folder.mkpath(".");
    const QString path =
        folder.filePath(unusedName(folder, toQt(rules().scenario().title) + ' ' + what, suffix) + suffix);
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const Read<void> written = writeFile(pathOf(path), makeFile());
    QGuiApplication::restoreOverrideCursor();
    if (written) {
        emit made(QUrl::fromLocalFile(path), QDir::toNativeSeparators(path));
    } else {
        emit m_session.notice(describe(QDir::toNativeSeparators(path), written.error()), {}, true);
    }
}

} // namespace sandtable
