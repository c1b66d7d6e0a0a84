#include "play/library.h"

#include "io/scenario_reader.h"
#include "paint/picture.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"
#include "play/rows.h"
#include "play/save_folders.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>

namespace sandtable {

namespace {
QByteArray resource(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll() : QByteArray();
}

/// Qt's own Markdown look has cramped tables and no space between paragraphs.
QString richText(const QString& markdown) {
    QTextDocument document;
    document.setDefaultFont(style::font(14));
    static const QRegularExpression clause(QStringLiteral(R"(\b[TMGDV]\d\d?\b)"));
    document.setMarkdown(markdown);
    for (QTextCursor found = document.find(clause, 0, QTextDocument::FindCaseSensitively); !found.isNull();
         found = document.find(clause, found, QTextDocument::FindCaseSensitively)) {
        QTextCharFormat link;
        link.setAnchor(true);
        link.setAnchorHref(found.selectedText());
        link.setForeground(QColor(0x86, 0xb4, 0xe6));
        found.mergeCharFormat(link);
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        format.setBottomMargin(cursor.currentTable() == nullptr ? 10 : 0);
        cursor.setBlockFormat(format);
        if (cursor.currentTable() != nullptr && block.text().isEmpty()) {
            cursor.insertText(QStringLiteral("–"));
        }
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(0);
            format.setCellSpacing(2);
            format.setCellPadding(4);
            format.setBottomMargin(12);
            table->setFormat(format);
            for (int cell = 0; cell < table->rows() * table->columns(); ++cell) {
                QTextTableCell shaded = table->cellAt(cell / table->columns(), cell % table->columns());
                QTextCharFormat look = shaded.format();
                look.setBackground(style::ink.lighter(shaded.row() == 0 ? 175 : 135));
                shaded.setFormat(look);
            }
        }
    }
    return document.toHtml();
}
} // namespace

Library::Library(Session& session) : m_session(session) {
    for (const QFileInfo& file : QDir(QStringLiteral(":/scenarios")).entryInfoList()) {
        m_openings.push_back(readGame(resource(file.filePath()).toStdString()).value().game);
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

QVariantList Library::clauses() {
    static const QRegularExpression heading(QStringLiteral("^#+ "), QRegularExpression::MultilineOption);
    // QML asks again for each element that it reads.
    static QVariantList list;
    if (!list.isEmpty()) {
        return list;
    }
    for (const QString& section :
         QString::fromUtf8(resource(QStringLiteral(":/docs/rules.md"))).split(heading, Qt::SkipEmptyParts)) {
        const QString title = section.section('\n', 0, 0);
        list << QVariantMap{{"rule", title.section(' ', 0, 0)},
                            {"title", title},
                            {"plain", section.simplified().toLower()},
                            {"text", richText(section.section('\n', 1))}};
    }
    return list;
}

QVariantList Library::keptGames(bool all) {
    constexpr int few = 2;
    QVariantList list;
    for (const QFileInfo& file : autosaves()) {
        const Read<OpenedGame> opened = openGame(pathOf(file.filePath()));
        if (opened && (all || !opened->game.state().result)) {
            const QString stage = opened->game.state().result
                                      ? tr("Finished")
                                      : rows::status(View(opened->game, std::nullopt), {})["turn"].toString();
            const QString when = whenWritten(file);
            list << QVariantMap{{"title", toQt(opened->game.scenario().title)},
                                {"detail", stage + " · " + when},
                                {"file", QUrl::fromLocalFile(file.filePath())}};
        }
        if (!all && list.size() == few) {
            break;
        }
    }
    return list;
}

int Library::keptCount() { return static_cast<int>(autosaves().size()); }

QStringList Library::players() {
    return {QSettings().value("players/red", "").toString(), QSettings().value("players/blue", "normal").toString()};
}

void Library::start(int scenario, const QVariantMap& options, const QStringList& players, bool realDice) {
    std::vector<Option> chosen = opening(scenario).scenario().rules.options;
    for (Option& option : chosen) {
        option.on = options.value(toQt(option.id), option.on).toBool();
    }
    start(withOptions(opening(scenario).scenario(), chosen).value().rules, players,
          realDice ? DiceSource::Manual : DiceSource::Seeded);
}

void Library::start(std::shared_ptr<const Rules> rules, const QStringList& players, DiceSource dice) {
    Game game(std::move(rules), freshSeed(), dice);
    for (const Side side : bothSides) {
        const QString player = players.value(static_cast<int>(side));
        game.seat(side, rows::playerFrom(player));
        QSettings().setValue("players/" + toQt(idOf(side)), player);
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
