#include "play/library.h"

#include "io/scenario_reader.h"
#include "paint/picture.h"
#include "paint/qt_geometry.h"
#include "play/rows.h"
#include "play/save_folders.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>
#include <QRegularExpression>

namespace sandtable {

namespace {
QByteArray resource(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll() : QByteArray();
}
} // namespace

Library::Library(Session& session) : m_session(session) {
    for (const QFileInfo& file : QDir(QStringLiteral(":/scenarios")).entryInfoList()) {
        m_openings.push_back(readGame(resource(file.filePath()).toStdString()).value().game);
    }
    // The smallest battle is the one to learn on.
    std::ranges::stable_sort(m_openings, {}, [](const Game& game) { return game.scenario().units.size(); });
}

QVariantList Library::scenarios() const {
    QVariantList list;
    for (const Game& game : m_openings) {
        list << rows::briefing(game.scenario());
    }
    return list;
}

QVariantList Library::clauses() {
    static const QRegularExpression heading(QStringLiteral("^#+ "), QRegularExpression::MultilineOption);
    QVariantList list;
    for (const QString& section :
         QString::fromUtf8(resource(QStringLiteral(":/docs/rules.md"))).split(heading, Qt::SkipEmptyParts)) {
        const QString title = section.section('\n', 0, 0);
        list << QVariantMap{
            {"rule", title.section(' ', 0, 0)}, {"title", title}, {"text", section.section('\n', 1).trimmed()}};
    }
    return list;
}

QVariantList Library::unfinishedGames() {
    constexpr int most = 2;
    QVariantList list;
    for (const QFileInfo& file : autosaves()) {
        const Read<OpenedGame> opened = openGame(pathOf(file.filePath()));
        if (opened && !opened->game.state().result) {
            const QString when = QLocale().toString(file.lastModified(), QStringLiteral("d MMM, HH:mm"));
            list << QVariantMap{{"title", toQt(opened->game.scenario().title)},
                                {"detail", rows::status(opened->game)["turn"].toString() + " · " + when},
                                {"file", QUrl::fromLocalFile(file.filePath())}};
        }
        if (list.size() == most) {
            break;
        }
    }
    return list;
}

void Library::start(int scenario, const QVariantMap& options) {
    std::vector<Option> chosen = opening(scenario).scenario().rules.options;
    for (Option& option : chosen) {
        option.on = options.value(toQt(option.id), option.on).toBool();
    }
    m_session.begin({Game(withOptions(opening(scenario).scenario(), chosen).value().rules, freshSeed())});
}

ScenarioPicture::ScenarioPicture(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &ScenarioPicture::subjectChanged, this, [this] { update(); });
}

void ScenarioPicture::paint(QPainter* painter) {
    paintPicture(*painter, m_library->opening(m_scenario).situation(), boundingRect());
}

} // namespace sandtable
