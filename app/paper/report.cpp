#include "paper/documents.h"

#include "core/speech.h"
#include "core/user_text.h"
#include "core/words.h"
#include "game/luck.h"
#include "game/narrative.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/strength_chart.h"
#include "paint/style.h"
#include "paper/briefing.h"
#include "paper/pdf_paper.h"
#include "paper/table_pictures.h"
#include "rules/victory.h"

#include <QCoreApplication>
#include <fmt/format.h>

namespace sandtable {
namespace {

using Tone = Paper::Tone;

class Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    Report(Paper& paper, const Game& game, std::optional<Side> viewer, TableStyle tableStyle)
        : m_paper(paper), m_game(game), m_scenario(game.scenario()), m_end(game, viewer),
          m_replay(std::shared_ptr<const Game>(&game, [](const Game*) {})), m_account(accountOf(m_replay, viewer)),
          m_style(tableStyle), m_pictures(game.rules(), tableStyle.modelled, m_account.size()) {}

    std::string write() {
        m_paper.title(toQt(m_scenario.title), subtitleOf(m_scenario));
        writeVerdict();
        writeBriefing(m_paper, m_scenario);
        writeForces();
        for (const Chapter& chapter : m_account) {
            m_paper.heading(
                tr("Turn %1: %2").arg(QString::number(chapter.turn), withBriefNames(m_scenario, chapter.headline)));
            m_paper.picture({m_pictures.size(),
                             [this, &chapter] { return m_pictures.turn(chapter, scarsAfter(chapter)); },
                             tr("The table at the end of turn %1").arg(chapter.turn)});
            if (&chapter == &m_account.front()) {
                m_paper.paragraph(
                    tr("Arrows are moves, and dashed ones retreats. Yellow lines are fire. A white badge gives "
                       "a unit’s losses in the turn, and ✕ marks where one was destroyed."),
                    Tone::Quiet);
            }
            for (const std::string& paragraph : chapter.paragraphs) {
                m_paper.paragraph(withBriefNames(m_scenario, paragraph), Tone::Plain);
            }
            writeNote(chapter.turn);
        }
        writeRosters();
        writeDice();
        writeCredits(m_paper, m_scenario);
        return m_paper.finish();
    }

private:
    static std::string tableText(const QString& text) { return text.toStdString(); }
    QString nameOf(Side side) const { return briefName(m_scenario.sides[side].name); }

    /// Chapters are asked for in order, so the story is only added to.
    Scars scarsAfter(const Chapter& chapter) {
        if (!m_style.showsScars()) {
            return {};
        }
        for (; m_told < m_account.size() && m_account[m_told].turn <= chapter.turn; ++m_told) {
            std::ranges::copy_if(m_account[m_told].events, std::back_inserter(m_story),
                                 [](const Event& event) { return event.plight || event.what == Happening::TurnBegan; });
        }
        return scarsOf(m_game.rules().situation(chapter.after), m_story);
    }

    /// It is in the battle, as far as the reader knows.
    bool takesPart(UnitId id) const {
        const Place place = m_end.state().units[id].place;
        return place == Place::Hidden ? m_end.state().sightings[id].last.has_value() : place != Place::Absent;
    }

    void writeNote(int turn) {
        // Between two people, it may be the enemy's.
        const bool secret = m_end.side() && !m_game.seats()[enemyOf(*m_end.side())];
        if (const auto note = m_game.notes().find(turn); note != m_game.notes().end() && !secret) {
            m_paper.paragraph(toQt(asProse(note->second)), Tone::Note);
        }
    }

    void writeVerdict() {
        const PerSide<int> points = score(m_end.situation());
        const QString tally =
            tr("%1 %2, %3 %4")
                .arg(nameOf(Side::Red), QString::number(points.red), nameOf(Side::Blue), QString::number(points.blue));
        if (const std::optional<Result>& result = m_game.state().result) {
            const Narration narration = narrate(m_scenario, endingEvent(*result));
            m_paper.banner(withBriefNames(m_scenario, narration.text),
                           tr("%1 · turn %2 · %3")
                               .arg(withBriefNames(m_scenario, capitalised(narration.outcome)),
                                    QString::number(m_game.state().turn), tally),
                           style::colourOf(m_scenario, result->winner));
        } else {
            m_paper.banner(tr("The battle so far"), tr("Turn %1 · %2").arg(QString::number(m_game.state().turn), tally),
                           style::colourOf(m_scenario, std::nullopt));
        }
        if (const std::optional<Side> viewer = m_end.side()) {
            m_paper.paragraph(tr("Fog of war: this is only what the %1 side knows.").arg(nameOf(*viewer)), Tone::Note);
        }
    }

    void writeForces() {
        const State start = m_replay.viewAt(m_replay.turnEnds().front(), m_end.side()).state();
        m_paper.heading(tr("The forces"));
        m_paper.picture({m_pictures.size(), [this, start] { return m_pictures.position(start); },
                         tr("The table before the first turn")});
        for (const Side side : bothSides) {
            QStringList units;
            for (UnitId id = 0; id < std::ssize(start.units); ++id) {
                if (const Unit& unit = m_scenario.units[id];
                    unit.side == side && start.units[id].place != Place::Absent && takesPart(id)) {
                    units << withBriefNames(m_scenario,
                                            say("{} ({}, {})", unit.name, m_scenario.typeOf(id).name, unit.strength));
                }
            }
            const std::optional<PlayerKind> player = m_game.seats()[side];
            m_paper.subheading(player ? tr("%1, played by the computer (%2)").arg(nameOf(side), toQt(idOf(*player)))
                                      : nameOf(side),
                               style::colourOf(m_scenario, side));
            m_paper.paragraph(units.join(" · "), Tone::Plain);
        }
        writeNote(0);
    }

    void writeRosters() {
        const Situation end = m_end.situation();
        QImage chart(QSize(760, 220) * 2, QImage::Format_ARGB32_Premultiplied);
        chart.setDevicePixelRatio(2);
        chart.fill(Qt::transparent);
        QPainter painter(&chart);
        paintChart(painter, {0, 0, 760, 220}, m_scenario, strengthsIn(m_replay, m_end.side()),
                   QColor(0x62, 0x67, 0x6e));
        painter.end();
        m_paper.heading(tr("The reckoning"));
        m_paper.picture({chart.size(), [chart] { return chart; }, tr("Each side’s strength, turn by turn")});
        m_paper.paragraph(
            tr("Strength in %1 after each turn: squares for %2, dots for %3.")
                .arg(nameInSentence(m_scenario.rules.strengthPoints), nameOf(Side::Red), nameOf(Side::Blue)),
            Tone::Quiet);
        for (const Side side : bothSides) {
            Rows rows{
                {tableText(tr("Unit")), tableText(tr("Type")), tableText(tr("Strength left")), tableText(tr("Fate"))}};
            for (const UnitId id : end.unitIds()) {
                if (const int left = end.unit(id).strength; end.side(id) == side && takesPart(id)) {
                    rows.push_back({end.name(id), end.type(id).name,
                                    circles(left, m_scenario.units[id].fullStrength - left),
                                    fateOf(m_account, end, id)});
                }
            }
            m_paper.subheading(nameInSentence(m_scenario.sides[side].name), style::colourOf(m_scenario, side));
            m_paper.table(rows, {5, 5, 6, 5});
        }
    }

    void writeDice() {
        const Events seen = m_end.side() ? eventsSeen(m_game, m_end.side()) : Events();
        const Events& events = m_end.side() ? seen : m_game.events();
        m_paper.heading(tr("The dice"));
        Rows totals{
            {tableText(tr("Side")), tableText(tr("Rolled")), tableText(tr("Scored")), tableText(tr("Expected")), ""}};
        for (const Side side : bothSides) {
            const Luck luck = luckOf(events, side);
            totals.push_back({tableText(nameOf(side)), std::to_string(luck.total.tries),
                              std::to_string(luck.total.scored), fmt::format("{:.1f}", luck.total.expected),
                              luck.verdict()});
        }
        m_paper.table(totals, {3, 2, 2, 2, 4});
        Rows rows{
            {tableText(tr("Turn")), tableText(tr("What happened")), tableText(tr("Dice")), tableText(tr("Chance"))}};
        for (const Fluke& fluke : flukesIn(events, 5)) {
            const QString odds = fluke.good ? tr("1 in %1 to do so well") : tr("1 in %1 to do so badly");
            rows.push_back({std::to_string(fluke.turn),
                            tableText(withBriefNames(m_scenario, narrate(m_scenario, fluke.roll).sentence())),
                            fmt::format("{}", fmt::join(fluke.roll.dice, " ")),
                            tableText(odds.arg(1 / fluke.chance, 0, 'f', 0))});
        }
        if (rows.size() > 1) {
            m_paper.subheading(tr("The least likely rolls"), style::ink);
            m_paper.table(rows, {1.4, 10, 3, 5});
        }
    }

    Paper& m_paper;
    const Game& m_game;
    const Scenario& m_scenario;
    View m_end;
    Replay m_replay;
    std::vector<Chapter> m_account;
    TableStyle m_style;
    TablePictures m_pictures;
    /// The events of the first `m_told` chapters that bear on scars.
    Events m_story;
    std::size_t m_told = 0;
};

} // namespace

std::string battleReport(const Game& game, std::optional<QPageSize::PageSizeId> pdf, std::optional<Side> viewer,
                         TableStyle tableStyle) {
    // Two turns to a page.
    const std::unique_ptr<Paper> paper = pdf ? std::make_unique<PdfPaper>(*pdf, 0.33) : makeWebPage();
    return Report(*paper, game, viewer, tableStyle).write();
}

} // namespace sandtable
