#include "storage/cover_cache.h"

#include "campaign/saved_campaign.h"
#include "paint/cover.h"
#include "storage/scenario_file.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace sandtable {

namespace {
/// Another build of the program may paint differently.
QString nameOfCover(const CoverOrder& order, const std::string& scenario) {
    const qint64 built = QFileInfo(QCoreApplication::applicationFilePath()).lastModified().toSecsSinceEpoch();
    const QByteArray all = QByteArray::number(built) + (order.modelled ? " model " : " plain ") +
                           (order.armies ? "armies " : "bare ") + QByteArray::number(order.width) +
                           QByteArray::fromStdString(scenario);
    return QString::fromLatin1(QCryptographicHash::hash(all, QCryptographicHash::Sha1).toHex()) + ".jpg";
}

Read<OpenedGame> firstBattleOf(const std::string& text) {
    return campaign::readAnyCampaign(text).and_then(
        [](const campaign::OpenedCampaign& opened) { return readGame(opened.progress.campaign().opening().source); });
}

void keepCover(const QDir& folder, const QString& name, const QImage& cover) {
    constexpr int most = 300;
    folder.mkpath(".");
    if (QSaveFile file(folder.filePath(name)); file.open(QIODevice::WriteOnly) && cover.save(&file, "JPG", 94)) {
        file.commit();
    }
    for (const QString& old : folder.entryList({"*.jpg"}, QDir::Files, QDir::Time).mid(most)) {
        QFile::remove(folder.filePath(old));
    }
}
} // namespace

QImage coverFor(const CoverOrder& order) {
    const Read<std::string> text = order.scenario.isEmpty() ? textOfScenario(order.file) : order.scenario.toStdString();
    if (!text) {
        return {};
    }
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/covers");
    const QString name = nameOfCover(order, *text);
    QImage cover(folder.filePath(name));
    if (!cover.isNull()) {
        return cover;
    }
    if (const Read<OpenedGame> opened =
            readGame(*text).or_else([&](const Problems&) { return firstBattleOf(*text); })) {
        const Game& game = opened->game;
        const bool armies = order.armies && (game.state().result || !game.scenario().rules.isOn("fog"));
        cover =
            paintCover(game.rules(), armies ? game.state() : withoutArmies(game.state()), order.modelled, order.width);
        keepCover(folder, name, cover);
    }
    return cover;
}

} // namespace sandtable
