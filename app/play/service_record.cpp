#include "play/service_record.h"

#include "core/words.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"

#include <QLocale>

namespace sandtable {

namespace {
QString playerOf(const RecordedGame& game, Side side) {
    if (const std::optional<PlayerKind> computer = game.computers[side]) {
        return nameOfLevel(*computer);
    }
    return briefName((game.names[side].isEmpty() ? game.sides[side] : game.names[side]).toStdString());
}

GalleryEntry cardOf(const RecordedGame& game) {
    const std::optional<Side> solo = game.soloSide();
    QString verdict = ServiceRecord::tr("Drawn");
    if (game.winner && solo) {
        verdict = game.winner == solo ? ServiceRecord::tr("Won") : ServiceRecord::tr("Lost");
    } else if (game.winner) {
        verdict = ServiceRecord::tr("%1 won").arg(game.computers.red ? briefName(game.sides[*game.winner].toStdString())
                                                                     : playerOf(game, *game.winner));
    }
    const Side first = solo.value_or(Side::Red);
    const QString players =
        ServiceRecord::tr("%1 against %2").arg(playerOf(game, first), playerOf(game, enemyOf(first)));
    return {.file = game.file,
            .shelf = "record",
            .title = game.title,
            .rules =
                game.computers.red && game.computers.blue ? ServiceRecord::tr("Computer: %1").arg(players) : players,
            .length = QLocale().toString(game.ended, QStringLiteral("d MMM yyyy, HH:mm")),
            .forces = toQt(counted(game.turns, "turn", "turns")),
            .mark = verdict,
            .cover = game.file};
}
} // namespace

ServiceRecord::ServiceRecord(Gallery& gallery) : m_gallery(gallery) {
    connect(&gallery, &Gallery::chosenChanged, this, &ServiceRecord::adviceChanged);
}

void ServiceRecord::lookAgain() {
    m_reading.place(
        studio::Urgency::Outline, [known = m_games](const StillWanted&) { return recordedGames(known); },
        [this](const QList<RecordedGame>& games) { show(games); });
}

void ServiceRecord::show(const QList<RecordedGame>& games) {
    m_games = games;
    m_victories = {};
    QList<GalleryEntry> cards;
    for (const RecordedGame& game : games) {
        cards << cardOf(game);
        m_victories.add(game.title, game.computers, game.winner);
    }
    markGallery();
    m_gallery.stock("record", tr("Record"), cards);
    setBy(m_by);
    emit adviceChanged();
}

/// The one to try next is the first that ships and has not been won, or else that with the easiest win.
void ServiceRecord::markGallery() {
    QHash<QString, QString> honours = m_victories.honours();
    QList<GalleryEntry> battles = m_gallery.all();
    battles.removeIf([](const GalleryEntry& entry) { return entry.shelf != "battles"; });
    const auto next = std::ranges::min_element(
        battles, {}, [this](const GalleryEntry& entry) { return m_victories.levelsBeatenIn(entry.title); });
    if (const auto level =
            m_games.isEmpty() || next == battles.end() ? std::nullopt : m_victories.nextIn(next->title)) {
        honours[next->title] = m_victories.hardestIn(next->title) ? tr("Next: try it at %1").arg(nameOfLevel(*level))
                                                                  : tr("Try this next");
    }
    m_gallery.setHonours(honours);
}

QList<TallyRow> ServiceRecord::talliesBy(By by) const {
    QMap<QString, TallyRow> tallies;
    const auto count = [&](const QString& name, const RecordedGame& game, std::optional<Side> side) {
        TallyRow& row = tallies[by == By::Player ? name.toCaseFolded() : name];
        row.name = name;
        ++row.played;
        row.won += side && game.winner == side ? 1 : 0;
        row.lost += side && game.winner == enemyOf(*side) ? 1 : 0;
    };
    for (const RecordedGame& game : m_games) {
        const std::optional<Side> solo = game.soloSide();
        if (by == By::Battle) {
            count(game.title, game, solo);
        } else if (by == By::Level && solo) {
            count(playerOf(game, enemyOf(*solo)), game, solo);
        }
        for (const Side side : bothSides) {
            if (by == By::Player && !game.computers[side] && !game.names[side].isEmpty()) {
                count(game.names[side], game, side);
            }
        }
    }
    QList<TallyRow> rows = tallies.values();
    std::ranges::stable_sort(rows, std::greater(), &TallyRow::played);
    return rows;
}

void ServiceRecord::setBy(By by) {
    m_by = by;
    m_tallies.assign(talliesBy(by));
    emit changed();
}

QString ServiceRecord::advice() const {
    const QString& title = m_gallery.chosen().title;
    const auto played = static_cast<int>(std::ranges::count(m_games, title, &RecordedGame::title));
    if (played == 0) {
        return {};
    }
    const QString times = played == 1 ? tr("Fought once") : tr("Fought %1 times").arg(played);
    const std::optional<PlayerKind> hardest = m_victories.hardestIn(title);
    if (!hardest) {
        return tr("%1, with no win yet against the computer.").arg(times);
    }
    const std::optional<PlayerKind> next = m_victories.nextIn(title);
    return tr("%1, and won at %2.").arg(times, nameOfLevel(*hardest)) + ' ' +
           (next ? tr("Try %1.").arg(nameOfLevel(*next)) : tr("Try the other side, or in fog."));
}

} // namespace sandtable
