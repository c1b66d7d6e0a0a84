#include "paper/documents.h"

#include "game/narrative.h"
#include "game/plot_words.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/strength_chart.h"
#include "paint/style.h"
#include "paper/animation.h"
#include "paper/appendix.h"
#include "paper/battle_story.h"
#include "paper/blog_paper.h"
#include "paper/briefing.h"
#include "paper/debrief_pages.h"
#include "paper/pdf_paper.h"
#include "rules/victory.h"
#include "story/nouns.h"
#include "story/story.h"

#include <QCoreApplication>

namespace sandtable {
namespace {

using Tone = Paper::Tone;

/// It must outlive the paper's `finish`, which may be when its pictures are painted.
class Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    Report(const Game& game, std::optional<Side> viewer, TableStyle tableStyle)
        : m_scenario(game.scenario()), m_replay(std::shared_ptr<const Game>(&game, [](const Game*) {})),
          m_record(m_replay, viewer), m_story(story::storyOf(m_record)), m_pictures(m_record, tableStyle) {}

    BattlePictures& pictures() { return m_pictures; }

    void writeStory(Paper& paper) {
        m_paper = &paper;
        paper.title(words(m_story.headline.text), nameInSentence(m_scenario.title) + " · " + subtitleOf(m_scenario));
        paper.paragraph(words(story::textOf(m_story.lead)), Tone::Lead);
        writeVerdict();
        writeCourse();
        if (!m_story.phases.empty()) {
            writeChart();
            paper.animation({[this] { return animationOf(m_pictures); }, tr("The battle in motion"),
                             tr("The moves, shots and losses, with the score as it stood.")});
            writePlans(paper, m_pictures);
            writeDebrief(paper, m_replay.game());
        }
    }

    void writeAsAChapter(Paper& paper) {
        m_paper = &paper;
        paper.paragraph(words(m_story.headline.text), Tone::Under);
        paper.paragraph(words(story::textOf(m_story.lead)), Tone::Lead);
        writeCourse();
    }

private:
    void writeCourse() {
        writeForces();
        for (std::size_t i = 0; i < m_story.phases.size(); ++i) {
            writePhase(i);
        }
        if (m_story.turningPoint) {
            writeSection(*m_story.turningPoint);
        }
        writeUnitOfTheDay();
        if (!m_story.phases.empty()) {
            writeSection(m_story.ending);
        }
    }

    QString words(const std::string& text) const { return withBriefNames(m_scenario, text); }
    QString nameOf(Side side) const { return briefName(m_scenario.sides[side].name); }

    QString nounFor(Side side) const { return words(story::sideNameOf(m_scenario.sides[side].name).noun.text); }

    void writeHeading(const story::Section& section) {
        m_paper->heading(words(section.title.text));
        m_paper->paragraph(toQt(section.under), Tone::Under);
    }

    void writeText(const story::Section& section) {
        for (const story::Paragraph& paragraph : section.paragraphs) {
            m_paper->paragraph(words(story::textOf(paragraph)), Tone::Plain);
        }
    }

    void writeSection(const story::Section& section) {
        writeHeading(section);
        writeText(section);
    }

    void writeNotes(const story::Section& section, bool withTurns) {
        for (const auto& [turn, note] : section.notes) {
            m_paper->paragraph(withTurns ? tr("Turn %1: %2").arg(QString::number(turn), toQt(note)) : toQt(note),
                               Tone::Note);
        }
    }

    void writeVerdict() {
        const story::Outcome& outcome = m_story.facts.outcome;
        const QString tally = tr("%1 %2, %3 %4")
                                  .arg(nameOf(Side::Red), QString::number(outcome.sides.red.points), nameOf(Side::Blue),
                                       QString::number(outcome.sides.blue.points));
        // A side that was ahead on points may still have been wiped out.
        const bool outright = outcome.result && !story::decidedOnPoints(*outcome.result);
        QString how = outright ? tr("Won outright") : tally;
        if (outcome.result ? outcome.result->ending == Ending::Mission : !pointsCanDecide(m_scenario, std::nullopt)) {
            how = outcome.result ? tr("Won on the mission") : tr("Undecided");
        }
        m_paper->banner(outcome.result ? words(narrate(m_scenario, endingEvent(*outcome.result)).text)
                                       : tr("The battle so far"),
                        tr("%1 · turn %2").arg(how, QString::number(m_record.end().state().turn)),
                        style::colourOf(m_scenario, outcome.result ? outcome.result->winner : std::nullopt));
        if (const std::optional<Side> viewer = m_record.viewer()) {
            m_paper->paragraph(tr("Fog of war: this is only what the %1 side knows.").arg(nameOf(*viewer)), Tone::Note);
        }
        if (!m_record.fromTheStart()) {
            m_paper->paragraph(
                tr("This game went on from a saved position in turn %1, and has no record of what came before.")
                    .arg(m_record.firstTurn()),
                Tone::Note);
        }
    }

    void writeForces() {
        writeHeading(m_story.forces);
        m_paper->paragraph(toQt(m_scenario.briefing), Tone::Plain);
        const QString caption = m_record.fromTheStart() ? tr("The table before the first turn. North is up.")
                                                        : tr("The table as the record begins. North is up.");
        m_paper->picture({m_pictures.size(), [this] { return m_pictures.opening(); }, caption, caption});
        writeText(m_story.forces);
        writeNotes(m_story.forces, false);
    }

    void writePhase(std::size_t number) {
        const story::Facts& facts = m_story.facts;
        const story::Phase& phase = facts.phases[number];
        const story::Section& section = m_story.phases[number];
        const bool inHand = phase.lastTurn == m_record.lastTurn() && !facts.outcome.result;
        const QString when =
            (inHand ? tr("The table in turn %1.") : tr("The table after turn %1.")).arg(phase.lastTurn);
        const QString key = tr("Broad arrows are moves, and dotted ones retreats. Yellow arrows are fire, a burst is a "
                               "melee, and a cross marks where a unit was destroyed.");
        writeHeading(section);
        m_paper->picture({m_pictures.size(), [this, &phase] { return m_pictures.phase(m_story.facts, phase); }, when,
                          number == 0 ? when + ' ' + key : when});
        for (const story::Paragraph& paragraph : section.paragraphs) {
            m_paper->paragraph(words(story::textOf(paragraph)), Tone::Plain);
            for (std::size_t i = 0; i < facts.closeUps.size(); ++i) {
                const story::CloseUp& closeUp = facts.closeUps[i];
                if (std::ranges::count(paragraph, std::optional(closeUp.incident), &story::Sentence::incident) > 0) {
                    const QString caption = words(m_story.captions[i].text);
                    m_paper->picture({BattlePictures::sizeOf(closeUp),
                                      [this, &closeUp] { return m_pictures.closeUp(m_story.facts, closeUp); }, caption,
                                      caption});
                }
            }
        }
        writeNotes(section, phase.firstTurn < phase.lastTurn);
    }

    void writeUnitOfTheDay() {
        if (const std::optional<story::UnitOfTheDay>& best = m_story.facts.unitOfTheDay) {
            writeHeading(*m_story.unitOfTheDay);
            m_paper->picture({.size = BattlePictures::portraitSize(),
                              .image = [this, &best] { return m_pictures.portrait(m_story.facts, *best); },
                              .description = briefName(m_scenario.units[best->unit].name),
                              .small = true});
            writeText(*m_story.unitOfTheDay);
        }
    }

    void writeChart() {
        constexpr QSize size(760, 220);
        const auto paint = [this, size] {
            return chartOf(size, [this](QPainter& painter, const QRectF& box, const QColor& lettering) {
                paintChart(painter, box, m_scenario, strengthsIn(m_replay, m_record.viewer()), lettering);
            });
        };
        m_paper->picture({size * 2, paint, tr("Each side’s strength, turn by turn"),
                          tr("Each side’s strength after each turn: squares for %1, dots for %2.")
                              .arg(nounFor(Side::Red), nounFor(Side::Blue))});
    }

    Paper* m_paper = nullptr;
    const Scenario& m_scenario;
    Replay m_replay;
    story::Record m_record;
    story::Story m_story;
    BattlePictures m_pictures;
};

BlogPost postOf(const Game& game, std::optional<Side> viewer, TableStyle tableStyle, bool withPictures) {
    BlogPaper paper(withPictures);
    Report(game, viewer, tableStyle).writeStory(paper);
    writeCredits(paper, game.scenario());
    return std::move(paper).post();
}

} // namespace

std::unique_ptr<Paper> paperForAStory(std::optional<QPageSize::PageSizeId> pdf) {
    return pdf ? std::make_unique<PdfPaper>(*pdf, 0.33) : makeWebPage();
}

std::shared_ptr<const void> writeBattleStory(Paper& paper, const Game& game, TableStyle tableStyle) {
    const auto report = std::make_shared<Report>(game, std::nullopt, tableStyle);
    report->writeAsAChapter(paper);
    return report;
}

std::string battleReport(const Game& game, std::optional<QPageSize::PageSizeId> pdf, std::optional<Side> viewer,
                         TableStyle tableStyle) {
    Report report(game, viewer, tableStyle);
    const std::unique_ptr<Paper> paper = paperForAStory(pdf);
    report.writeStory(*paper);
    writeAppendix(*paper, report.pictures());
    writeCredits(*paper, game.scenario());
    return paper->finish();
}

std::string battleAnimation(const Game& game, std::optional<Side> viewer, TableStyle tableStyle) {
    return animationOf(Report(game, viewer, tableStyle).pictures());
}

BlogPost blogPost(const Game& game, std::optional<Side> viewer, TableStyle tableStyle) {
    return postOf(game, viewer, tableStyle, true);
}

BlogPost blogText(const Game& game, std::optional<Side> viewer) { return postOf(game, viewer, {}, false); }

} // namespace sandtable
