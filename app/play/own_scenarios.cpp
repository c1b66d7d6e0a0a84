#include "play/own_scenarios.h"

#include "storage/save_folders.h"
#include "storage/scenario_file.h"

namespace sandtable {

namespace {
/// It keeps its file's name, which tells two versions of one battle apart.
GalleryEntry entryOnceRead(GalleryEntry entry) {
    if (const Read<Game> game = textOfScenario(entry.file).and_then(openingOf)) {
        const QString name = entry.title;
        entry = battleEntry(entry.shelf, entry.file, game->scenario());
        entry.title = name;
    } else {
        entry.mark = Gallery::tr("Not ready to play");
    }
    return entry;
}
} // namespace

void OwnScenarios::lookAgain() {
    const bool first = !m_listed;
    const QList<Listed> before = m_listed.value_or(QList<Listed>());
    QList<Listed>& listed = m_listed.emplace();
    bool latestIsNew = false;
    for (const QFileInfo& file : QDir(scenariosFolder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        const Listed unread{{.file = file.filePath(), .shelf = "own", .title = file.completeBaseName()},
                            file.lastModified()};
        const auto had = std::ranges::find_if(before, [&](const Listed& each) {
            return each.entry.file == unread.entry.file && each.written == unread.written;
        });
        latestIsNew = latestIsNew || (listed.isEmpty() && had == before.end());
        listed << (had == before.end() ? unread : *had);
    }
    show();
    if (latestIsNew && !first) {
        m_gallery.turnTo(listed.first().entry);
    }
    m_reading.place(
        studio::Urgency::Outline,
        [listed = listed](const StillWanted& wanted) {
            QList<Listed> all = listed;
            for (Listed& each : all) {
                if (wanted() && !std::exchange(each.read, true)) {
                    each.entry = entryOnceRead(each.entry);
                }
            }
            return all;
        },
        [this](const QList<Listed>& all) {
            m_listed = all;
            show();
        });
}

void OwnScenarios::show() {
    QList<GalleryEntry> entries;
    std::ranges::transform(*m_listed, std::back_inserter(entries), &Listed::entry);
    m_gallery.stock("own", Gallery::tr("Your scenarios"), entries);
}

} // namespace sandtable
