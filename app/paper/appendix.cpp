#include "paper/appendix.h"

#include "game/luck.h"
#include "game/narrative.h"
#include "game/plot_summary.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"
#include "paper/briefing.h"

#include <QCoreApplication>
#include <fmt/format.h>

namespace sandtable {
namespace {

class Appendix {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    Appendix(Paper& paper, BattlePictures& pictures)
        : m_paper(paper), m_pictures(pictures), m_record(pictures.record()), m_scenario(m_record.scenario()) {}

    void write() {
        m_paper.part(tr("Appendix: the full record"));
        writeOrders(m_paper, m_scenario);
        std::ranges::for_each(bothSides, [this](Side side) { writeSecrets(side); });
        for (const Chapter& chapter : m_record.chapters()) {
            m_paper.heading(
                tr("Turn %1: %2").arg(QString::number(chapter.turn), withBriefNames(m_scenario, chapter.headline)));
            m_paper.picture({.size = m_pictures.size(),
                             .image = [&pictures = m_pictures, turn = chapter.turn] { return pictures.turn(turn); },
                             .description = tr("The table at the end of turn %1").arg(chapter.turn),
                             .small = true});
            for (const std::string& paragraph : chapter.paragraphs) {
                m_paper.paragraph(withBriefNames(m_scenario, paragraph), Paper::Tone::Plain);
            }
        }
        writeRosters();
        writeDice();
    }

private:
    static std::string tableText(const QString& text) { return text.toStdString(); }

    void writeSecrets(Side side) {
        const Rows events = eventRows(m_scenario, side);
        if (events.size() == 1 || (!m_record.game().state().result && m_record.viewer() != side)) {
            return;
        }
        m_paper.subheading(tr("Secret orders: %1").arg(briefName(m_scenario.sides[side].name)),
                           style::colourOf(m_scenario, side));
        for (const std::vector<std::string>& row : events | std::views::drop(1)) {
            m_paper.paragraph(withBriefNames(m_scenario, row[1]), Paper::Tone::Plain);
        }
    }

    void writeRosters() {
        const Situation end = m_record.end();
        m_paper.heading(tr("The rosters"));
        for (const Side side : bothSides) {
            Rows rows{
                {tableText(tr("Unit")), tableText(tr("Type")), tableText(tr("Strength left")), tableText(tr("Fate"))}};
            for (const UnitId id : end.unitIds()) {
                if (const int left = end.unit(id).strength; end.side(id) == side && m_record.takesPart(id)) {
                    rows.push_back({end.name(id), end.type(id).name,
                                    circles(left, m_scenario.units[id].fullStrength - left),
                                    fateOf(m_record.chapters(), end, id)});
                }
            }
            m_paper.subheading(nameInSentence(m_scenario.sides[side].name), style::colourOf(m_scenario, side));
            m_paper.table(rows, {5, 5, 6, 5});
        }
    }

    void writeDice() {
        const Events seen = m_record.viewer() ? eventsSeen(m_record.game(), m_record.viewer()) : Events();
        const Events& events = m_record.viewer() ? seen : m_record.game().events();
        m_paper.heading(tr("The dice"));
        Rows totals{
            {tableText(tr("Side")), tableText(tr("Rolled")), tableText(tr("Scored")), tableText(tr("Expected")), ""}};
        for (const Side side : bothSides) {
            const Luck luck = luckOf(events, side);
            totals.push_back({tableText(briefName(m_scenario.sides[side].name)), std::to_string(luck.total.tries),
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
    BattlePictures& m_pictures;
    const story::Record& m_record;
    const Scenario& m_scenario;
};

} // namespace

void writeAppendix(Paper& paper, BattlePictures& pictures) { Appendix(paper, pictures).write(); }

} // namespace sandtable
