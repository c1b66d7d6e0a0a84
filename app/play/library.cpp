#include "play/library.h"

#include "io/scenario_reader.h"
#include "paint/picture.h"
#include "paint/qt_geometry.h"
#include "play/rows.h"
#include "play/rule_book.h"
#include "storage/save_folders.h"
#include "storage/settings.h"

#include <QDir>

namespace sandtable {

namespace {
QVariantMap keptGame(const QFileInfo& file) {
    const Read<OpenedGame> opened = Autosave::open(file);
    const bool unfinished = opened && !opened->game.state().result;
    QString stage = opened ? Library::tr("Finished") : Library::tr("Click to see why");
    if (unfinished) {
        stage = rows::status(View(opened->game, std::nullopt), {})["turn"].toString();
    }
    return {{"title", opened ? toQt(opened->game.scenario().title) : Library::tr("A game that cannot be opened")},
            {"detail", stage + " · " + whenWritten(file)},
            {"unfinished", unfinished},
            {"damaged", !opened},
            {"file", QUrl::fromLocalFile(file.filePath())}};
}
} // namespace

Library::Library(Session& session) : m_session(session) {
    for (const QFileInfo& file : QDir(QStringLiteral(":/scenarios")).entryInfoList()) {
        m_openings.push_back(readGame(resourceText(file.filePath()).toStdString()).value().game);
    }
    // By rule set, with the smallest battle of each first as the one to learn on.
    std::ranges::stable_sort(m_openings, {}, [](const Game& game) {
        return std::tuple(game.scenario().rules.procedure, game.scenario().rules.id, game.scenario().units.size());
    });
}

QVariantList Library::scenarios() const {
    QVariantList list;
    for (const Game& game : m_openings) {
        list << rows::briefing(game.scenario());
    }
    return list;
}

bool Library::foggy(int scenario, const QVariantMap& options) const {
    return options.value(QStringLiteral("fog"), opening(scenario).scenario().rules.isOn("fog")).toBool();
}

QVariantList Library::clauses() { return ruleBook(); }

QVariantList Library::keptGames(bool all) {
    constexpr int few = 2;
    QVariantList list;
    for (const QFileInfo& file : Autosave::games()) {
        if (const QVariantMap row = keptGame(file); all || row["unfinished"].toBool()) {
            list << row;
        }
        if (!all && list.size() == few) {
            break;
        }
    }
    return list;
}

int Library::keptCount() { return static_cast<int>(Autosave::games().size()); }

QVariant Library::takeInterruptedGame() {
    for (const QFileInfo& file : Autosave::takeInterrupted()) {
        if (const QVariantMap row = keptGame(file); row["unfinished"].toBool()) {
            return row;
        }
    }
    return {};
}

QString Library::redPlayer() { return settings::redPlayer.get(); }

QString Library::bluePlayer() { return settings::bluePlayer.get(); }

void Library::start(int scenario, const QVariantMap& options, const QString& redPlayer, const QString& bluePlayer,
                    bool realDice) {
    std::vector<Option> chosen = opening(scenario).scenario().rules.options;
    for (Option& option : chosen) {
        option.on = options.value(toQt(option.id), option.on).toBool();
    }
    start(withOptions(opening(scenario).scenario(), chosen).value().rules, {redPlayer, bluePlayer},
          realDice ? DiceSource::Manual : DiceSource::Seeded);
}

void Library::start(std::shared_ptr<const Rules> rules, const PerSide<QString>& players, DiceSource dice) {
    Game game(std::move(rules), freshSeed(), dice);
    for (const Side side : bothSides) {
        const QString& player = players[side];
        game.seat(side, rows::playerFrom(player));
        (side == Side::Red ? settings::redPlayer : settings::bluePlayer).set(player);
    }
    m_session.begin({std::move(game)});
}

ScenarioPicture::ScenarioPicture(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &ScenarioPicture::subjectChanged, this, [this] { update(); });
}

void ScenarioPicture::paint(QPainter* painter) {
    const Game& game = m_library->opening(m_scenario);
    State state = game.state();
    for (UnitState& unit : state.units) {
        unit.place = m_armies || unit.place != Place::Table ? unit.place : Place::Absent;
    }
    paintPicture(*painter, game.rules(), state, boundingRect());
}

} // namespace sandtable
