#include "window/exporter.h"

#include "io/files.h"
#include "paint/qt_geometry.h"
#include "paper/blog_paper.h"
#include "paper/diary.h"
#include "paper/table_pictures.h"
#include "storage/save_folders.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QLocale>
#include <QMimeData>

namespace sandtable {

namespace {
std::optional<QPageSize::PageSizeId> localPage(bool pdf) {
    const bool letter = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
    return pdf ? std::optional(letter ? QPageSize::Letter : QPageSize::A4) : std::nullopt;
}
} // namespace

View Exporter::view() const {
    const design::Draft& draft = m_designer.draft();
    return m_session.playing() ? m_session.view() : View(draft.sharedRules(), draft.state(), std::nullopt);
}

std::optional<Side> Exporter::viewer() const { return m_session.playing() ? m_session.foggedSide() : std::nullopt; }

void Exporter::report(bool pdf) {
    writeOut(tr("report"), pdf ? ".pdf" : ".html",
             [game = m_session.game(), page = localPage(pdf), viewer = viewer(), style = m_preferences.tableStyle()] {
                 return battleReport(game, page, viewer, style);
             });
}

void Exporter::animation() {
    writeOut(tr("animation"), ".gif", [game = m_session.game(), viewer = viewer(), style = m_preferences.tableStyle()] {
        return battleAnimation(game, viewer, style);
    });
}

void Exporter::blog() {
    writeAt(tr("blog post"), "",
            [game = m_session.game(), viewer = viewer(), style = m_preferences.tableStyle()](const UnusedPath& folder) {
                const BlogPost post = blogPost(game, viewer, style);
                return writeBlogFolder(folder(), post);
            });
}

void Exporter::copyText() {
    begin([this, game = m_session.game(), viewer = viewer()] {
        QMetaObject::invokeMethod(this, [this, post = blogText(game, viewer)] {
            auto text = std::make_unique<QMimeData>();
            text->setText(toQt(post.plainText));
            text->setHtml("<meta charset=\"utf-8\">" + toQt(post.html));
            QGuiApplication::clipboard()->setMimeData(text.release());
            finishOne();
            emit copied();
        });
    });
}

void Exporter::pack(bool letter) {
    // Secrets are kept with or without fog.
    const bool underWay = m_session.playing() && !m_session.game().state().result;
    writeOut(tr("pack"), ".pdf", [known = view(), letter, reader = underWay ? view().reader() : std::nullopt] {
        return scenarioPack(known.rules(), letter ? QPageSize::Letter : QPageSize::A4, reader);
    });
}

void Exporter::picture(bool svg) {
    constexpr int longerSide = 2400;
    writeOut(tr("table"), svg ? ".svg" : ".png",
             [known = view(), story = m_session.playing() ? m_session.log()->story() : Events(),
              format = PictureFormat{svg, longerSide, m_preferences.tableStyle(), view().side()}] {
                 return pictureFile(known.rules(), known.state(), story, format);
             });
}

void Exporter::diary(bool pdf) {
    writeOut(tr("war diary"), pdf ? ".pdf" : ".html",
             [progress = m_campaigner.progress(), page = localPage(pdf), style = m_preferences.tableStyle()] {
                 return warDiary(progress, page, style);
             });
}

void Exporter::diaryForABlog() {
    writeAt(tr("blog post"), "",
            [progress = m_campaigner.progress(), style = m_preferences.tableStyle()](const UnusedPath& folder) {
                const BlogPost post = diaryPost(progress, style);
                return writeBlogFolder(folder(), post);
            });
}

void Exporter::campaignCopy() {
    writeAt(tr("campaign"), ".sandtable",
            [progress = m_campaigner.progress()](const UnusedPath& path) { return saveCampaign(progress, path()); });
}

void Exporter::writeOut(const QString& what, const QString& suffix, std::function<std::string()> makeFile) {
    writeAt(what, suffix, [makeFile = std::move(makeFile)](const UnusedPath& path) {
        const std::string contents = makeFile();
        return writeFile(path(), contents);
    });
}

void Exporter::writeAt(const QString& what, const QString& suffix, std::function<Read<void>(const UnusedPath&)> write) {
    const QDir folder(m_session.keeper()->saveFolder().toLocalFile());
    const bool ofACampaign = m_campaigner.active() && !m_session.playing();
    const QString name = (ofACampaign ? m_campaigner.title() : toQt(view().scenario().title)) + ' ' + what;
    begin([this, folder, name, suffix, write = std::move(write)] {
        QString path;
        const Read<void> written = write([&] {
            folder.mkpath(".");
            path = folder.filePath(unusedName(folder, name, suffix) + suffix);
            return pathOf(path);
        });
        QMetaObject::invokeMethod(this, [this, path, written] { announce(path, written); });
    });
}

void Exporter::begin(std::function<void()> work) {
    // The view is already the next player's, and the last may still be at the screen.
    if (m_session.playing() && m_session.handover()->covered()) {
        m_session.showRefusal({"T11", tr("Nothing can be written out while the table is covered").toStdString()});
        return;
    }
    ++m_unwritten;
    emit writingChanged();
    m_writer.start(std::move(work));
}

void Exporter::finishOne() {
    --m_unwritten;
    emit writingChanged();
}

void Exporter::announce(const QString& path, const Read<void>& written) {
    finishOne();
    if (written) {
        emit made(QUrl::fromLocalFile(path), QDir::toNativeSeparators(path));
    } else {
        emit m_session.notice(describe(QDir::toNativeSeparators(path), written.error()), {}, true);
    }
}

} // namespace sandtable
