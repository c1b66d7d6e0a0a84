#include "editor/recovery_copy.h"

#include "io/files.h"
#include "io/scenario_writer.h"
#include "storage/save_folders.h"
#include "storage/saveable.h"

#include <QDir>
#include <QUuid>
#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
std::unique_ptr<QLockFile> lockFor(const QString& file) { return lockOn(file + ".lock"); }

/// It holds the digest on one line, and then the path.
QString homeNoteFor(const QString& file) { return file + ".home"; }
} // namespace

RecoveryCopy::RecoveryCopy(const design::Draft& draft, const KnownFile& home, QString folder)
    : m_draft(draft), m_home(home), m_folder(std::move(folder)) {
    m_soon.setSingleShot(true);
    m_soon.setInterval(500);
    connect(&m_soon, &QTimer::timeout, this, &RecoveryCopy::write);
}

RecoveryCopy::~RecoveryCopy() {
    m_failed = true;
    if (m_soon.isActive()) {
        write();
    }
}

QFileInfoList RecoveryCopy::orphans(const QString& folder) {
    QFileInfoList files = ownFolder(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Time);
    files.removeIf([](const QFileInfo& file) { return !lockFor(file.filePath()); });
    return files;
}

std::optional<KnownFile> RecoveryCopy::adopt(const QString& file) {
    if (!orphans(m_folder).contains(QFileInfo(file))) {
        return std::nullopt;
    }
    discard();
    claim(file);
    const QString note = QString::fromStdString(readFile(pathOf(homeNoteFor(file))).value_or(""));
    return KnownFile{note.section('\n', 1), note.section('\n', 0, 0).toUtf8()};
}

void RecoveryCopy::claim(const QString& file) {
    m_file = file;
    m_lock = lockFor(file);
}

void RecoveryCopy::keepUp() {
    if (!m_draft.modified()) {
        discard();
    } else if (!m_soon.isActive()) {
        m_soon.start();
    }
}

void RecoveryCopy::discard() {
    m_soon.stop();
    if (!m_file.isEmpty()) {
        QFile::remove(homeNoteFor(m_file));
        QFile::remove(std::exchange(m_file, {}));
        m_lock.reset();
    }
}

void RecoveryCopy::write() {
    if (m_file.isEmpty()) {
        ownFolder(m_folder).mkpath(".");
        claim(ownFolder(m_folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json"));
    }
    const Read<void> written =
        writeFile(pathOf(homeNoteFor(m_file)), m_home.digest.toStdString() + '\n' + m_home.path.toStdString())
            .and_then([this] { return writeScenario(pathOf(m_file), m_draft.whole()); });
    if (!std::exchange(m_failed, !written) && !written) {
        emit failed(describe(m_file, written.error()));
    }
}

} // namespace sandtable
