#include "storage/recorded_games.h"

#include "io/field.h"
#include "io/files.h"
#include "io/input_json.h"
#include "io/save_glance.h"
#include "model/limits.h"
#include "paint/qt_geometry.h"
#include "storage/autosave.h"
#include "storage/save_folders.h"

#include <QCryptographicHash>
#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
QDir recordFolder() { return ownFolder("record"); }

QString summaryFileFor(const QString& save) { return save.chopped(qstrlen("sandtable")) + "json"; }

/// Notes that are written later do not make it another game.
QString fileFor(const Game& game) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(QByteArray::fromStdString(game.scenario().source + std::to_string(game.seed())));
    for (const Input& input : game.inputs()) {
        hash.addData(QByteArray::fromStdString(jsonText(toJson(input, game.scenario()))));
    }
    return recordFolder().filePath(QString::fromLatin1(hash.result().toHex()) + ".sandtable");
}

std::optional<RecordedGame> readSummary(const QString& save) {
    const Read<Json> json = readFile(pathOf(summaryFileFor(save))).and_then(parseJson);
    if (!json) {
        return std::nullopt;
    }
    Problems problems;
    const Field root(*json, problems);
    RecordedGame game{.file = save,
                      .title = toQt(root.needed("title").text()),
                      .rules = toQt(root["rules"].text()),
                      .ended = QDateTime::fromString(toQt(root["ended"].text()), Qt::ISODateWithMs).toLocalTime(),
                      .turns = root["turns"].integer(0, limits::turns),
                      .winner = root["winner"] ? std::optional(root["winner"].id<Side>("side")) : std::nullopt};
    for (const Side side : bothSides) {
        const Field army = root.needed(idOf(side));
        game.sides[side] = toQt(army["side"].text());
        game.names[side] = toQt(army["name"].text());
        game.computers[side] =
            army["computer"] ? std::optional(army["computer"].id<PlayerKind>("player")) : std::nullopt;
    }
    return problems.empty() && game.ended.isValid() ? std::optional(game) : std::nullopt;
}

Read<void> writeSummary(const QString& save, const Game& game, const QDateTime& ended) {
    const Scenario& scenario = game.scenario();
    Json json{{"title", scenario.title},
              {"rules", scenario.rules.name},
              {"ended", ended.toUTC().toString(Qt::ISODateWithMs).toStdString()},
              {"turns", game.state().turn},
              {"winner", toJson(game.state().result.value_or(Result{}).winner)}};
    for (const Side side : bothSides) {
        const std::optional<PlayerKind> computer = game.seats()[side];
        json[std::string(idOf(side))] = {{"side", scenario.sides[side].name},
                                         {"name", game.names()[side]},
                                         {"computer", computer ? Json(idOf(*computer)) : Json()}};
    }
    return writeFile(pathOf(summaryFileFor(save)), jsonText(json) + '\n');
}

void takeInEarlierGames() {
    const QString mark = recordFolder().filePath("begun");
    if (QFile::exists(mark)) {
        return;
    }
    bool whole = true;
    for (const QFileInfo& file : Autosave::games() + QDir(savesFolder()).entryInfoList({"*.sandtable"}, QDir::Files)) {
        if (glanceAtProgress(pathOf(file.filePath())).value_or(SavedProgress{.finished = true}).finished) {
            const Read<OpenedGame> opened = Autosave::open(file);
            if (opened && opened->game.state().result && !isRecorded(opened->game)) {
                whole = recordGame(opened->game, file.lastModified()) && whole;
            }
        }
    }
    if (whole && recordFolder().mkpath(".")) {
        writeFile(pathOf(mark), "");
    }
}
} // namespace

std::optional<Side> RecordedGame::soloSide() const {
    if (computers.red.has_value() == computers.blue.has_value()) {
        return std::nullopt;
    }
    return computers.red ? Side::Blue : Side::Red;
}

bool isRecorded(const Game& finished) { return QFile::exists(fileFor(finished)); }

Read<void> recordGame(const Game& finished, const QDateTime& ended) {
    const QString file = fileFor(finished);
    recordFolder().mkpath(".");
    return saveGame(finished, pathOf(file)).and_then([&] {
        return readSummary(file) ? Read<void>() : writeSummary(file, finished, ended);
    });
}

QList<RecordedGame> recordedGames(const QList<RecordedGame>& known) {
    takeInEarlierGames();
    QHash<QString, RecordedGame> byFile;
    for (const RecordedGame& game : known) {
        byFile[game.file] = game;
    }
    QList<RecordedGame> games;
    for (const QFileInfo& save : recordFolder().entryInfoList({"*.sandtable"}, QDir::Files, QDir::Unsorted)) {
        const QString file = save.filePath();
        std::optional<RecordedGame> game = byFile.contains(file) ? byFile[file] : readSummary(file);
        if (const Read<OpenedGame> opened = game ? tl::unexpected(Problems()) : openGame(pathOf(file));
            opened && writeSummary(file, opened->game, save.lastModified())) {
            game = readSummary(file);
        }
        if (game) {
            games << *game;
        }
    }
    std::ranges::stable_sort(games, std::greater(), &RecordedGame::ended);
    return games;
}

} // namespace sandtable
