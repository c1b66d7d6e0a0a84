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

std::optional<Side> Exporter::viewer() const { return m_session.playing() ? m_session.foggedSide() : std::nullopt; }

void Exporter::report(bool pdf) {
    const bool letter = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
    writeOut(tr("report"), pdf ? ".pdf" : ".html", [&] {
        return battleReport(m_session.game(),
                            pdf ? std::optional(letter ? QPageSize::Letter : QPageSize::A4) : std::nullopt, viewer(),
                            m_preferences.tableStyle());
    });
}

void Exporter::pack(bool letter) {
    writeOut(tr("pack"), ".pdf",
             [&] { return scenarioPack(rules(), letter ? QPageSize::Letter : QPageSize::A4, viewer()); });
}

void Exporter::picture(bool svg) {
    constexpr int longerSide = 2400;
    writeOut(tr("table"), svg ? ".svg" : ".png", [&] {
        const PictureFormat format{svg, longerSide, m_preferences.tableStyle()};
        return m_session.playing() ? pictureFile(rules(), m_session.view().state(), m_session.log()->story(), format)
                                   : pictureFile(rules(), m_designer.draft().state(), {}, format);
    });
}

void Exporter::writeOut(const QString& what, const QString& suffix, const std::function<std::string()>& makeFile) {
    // The view is already the next player's, and the last may still be at the screen.
    if (m_session.playing() && m_session.handover()->covered()) {
        m_session.showRefusal({"T11", tr("Nothing can be written out while the table is covered").toStdString()});
        return;
    }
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
