// Where a drawing comes from, and where it is kept.
#include "editor/designer.h"

#include "editor/underlay.h"
#include "io/files.h"
#include "io/scenario_writer.h"
#include "paint/qt_geometry.h"
#include "storage/save_folders.h"

#include <nlohmann/json.hpp>

namespace sandtable {

using design::Draft;

void Designer::begin(Draft draft, const KnownFile& file) {
    m_draft = std::move(draft);
    m_selection.clear();
    m_copied.clear();
    setFile(file);
    followDraft();
    m_camera.fit();
    m_active = true;
    emit activeChanged();
    emit changed();
}

void Designer::create(const QString& rules) { begin(Draft::blank(rules.toStdString())); }

void Designer::replaceWith(const Json& made) {
    if (!m_active) {
        begin(Draft::open(made).value());
        return;
    }
    // It is another scenario, and must not be saved over this one's file.
    setName({});
    m_copied.clear();
    edit([&](Json& scenario, design::Remarks&) {
        scenario = made;
        return design::Pieces();
    });
    m_camera.fit();
}

void Designer::rejectFile(const QString& file, const Problems& problems) {
    emit notice(tr("That file could not be used, and nothing has changed.") + '\n' +
                    describe(QFileInfo(file).fileName(), problems),
                {}, true);
}

std::optional<Draft> Designer::draftIn(const QString& path) {
    const Read<std::string> bytes = readFile(pathOf(path));
    Read<Draft> draft = bytes.and_then(parseJson).and_then(Draft::open);
    if (!draft) {
        rejectFile(path, draft.error());
        return std::nullopt;
    }
    if (hasComments(*bytes)) {
        emit notice(tr("This file has comments, which the designer does not save. To keep them, use “Save as…”."), {},
                    true);
    }
    return std::move(*draft);
}

bool Designer::open(const QUrl& file) {
    // Before it is read, so that a change made meanwhile is not missed.
    const KnownFile known = KnownFile::asItIs(file.toLocalFile());
    std::optional<Draft> draft = draftIn(known.path);
    if (!draft) {
        return false;
    }
    const std::optional<KnownFile> recovered = m_recovery.adopt(known.path);
    if (recovered) {
        draft->markUnsaved();
    }
    begin(std::move(*draft), recovered.value_or(known));
    return true;
}

void Designer::read(const QUrl& file) {
    const KnownFile known = KnownFile::asItIs(file.toLocalFile());
    const std::optional<Draft> theirs = draftIn(known.path);
    if (theirs && m_draft.edit([&](Json& scenario) { scenario = theirs->whole(); })) {
        m_draft.markSaved();
        m_selection.clear();
        setFile(known);
        followDraft();
    }
}

void Designer::layPicture(const QUrl& file) {
    const Read<underlay::Encoded> picture = underlay::read(file.toLocalFile());
    if (!picture) {
        rejectFile(file.toLocalFile(), picture.error());
        return;
    }
    const QSizeF table(m_draft.scenario().width, m_draft.scenario().height);
    const QSizeF size = QSizeF(picture->size).scaled(table, Qt::KeepAspectRatio);
    const QSizeF spare = (table - size) / 2;
    edit([&](Json& scenario, design::Remarks& remarks) {
        scenario["underlay"] = {{"image", picture->dataUrl},
                                {"at", tidyJson(Point{spare.width(), spare.height()})},
                                {"width", tidyJson(std::max(0.1, size.width()))}};
        remarks.push_back(
            tr("To give the picture its true size, choose “Scale the picture” and click two points on it.")
                .toStdString());
        return std::nullopt;
    });
}

Read<void> Designer::write(const std::filesystem::path& path) {
    return writeScenario(path, m_draft.whole()).map([this] {
        m_draft.markSaved();
        m_recovery.keepUp();
        emit changed();
    });
}

void Designer::close() {
    m_draft.markSaved();
    m_recovery.keepUp();
    m_active = false;
    emit activeChanged();
    emit changed();
}

QList<FileRow> Designer::recovered() {
    QList<FileRow> list;
    for (const QFileInfo& file : RecoveryCopy::orphans()) {
        const Read<Json> json = readFile(pathOf(file.filePath())).and_then(parseJson);
        if (Problems ignored; json) {
            list << FileRow{toQt(Field(*json, ignored)["title"].text("Untitled")),
                            tr("Recovered, and not yet saved") + " · " + whenWritten(file),
                            QUrl::fromLocalFile(file.filePath())};
        }
    }
    return list;
}

} // namespace sandtable
