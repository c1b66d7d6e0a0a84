#include "paper/diary.h"

#include "campaign/campaign_words.h"
#include "core/words.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"
#include "paint/theatre_map.h"
#include "paper/battle_story.h"
#include "paper/blog_paper.h"
#include "paper/briefing.h"

#include <QCoreApplication>
#include <deque>
#include <fmt/format.h>

namespace sandtable {
namespace {

/// It must outlive the paper's `finish`.
class Diary {
    Q_DECLARE_TR_FUNCTIONS(Diary)

public:
    Diary(Paper& paper, const campaign::Progress& progress, TableStyle tableStyle)
        : m_paper(paper), m_progress(progress), m_campaign(progress.campaign()), m_style(tableStyle) {
        writeOpening();
        for (std::size_t i = 0; i < progress.chapters().size(); ++i) {
            writeChapter(i);
        }
        writeArmies();
        writeWhatLiesAhead();
        writeCredits(paper, m_campaign.opening());
    }

private:
    static std::string heading(const QString& text) { return text.toStdString(); }
    QColor colourOf(std::optional<Side> side) const { return style::colourOf(m_campaign.opening(), side); }

    void writeOpening() {
        const std::vector<campaign::Chapter>& chapters = m_progress.chapters();
        const campaign::Sequel next = m_progress.next();
        const QString kind =
            chapters.empty() ? tr("A campaign of %1").arg(toQt(lengthInWords(m_campaign))) : tr("A war diary");
        m_paper.title(toQt(m_campaign.title), kind + " · " + nameInSentence(m_campaign.opening().rules.name));
        m_paper.paragraph(toQt(m_campaign.briefing), Paper::Tone::Lead);
        if (!chapters.empty()) {
            m_paper.banner(next.battle ? tr("The campaign so far") : toQt(sequelInWords(m_campaign, next)),
                           tr("After %1").arg(toQt(counted(static_cast<int>(chapters.size()), "battle", "battles"))),
                           colourOf(next.winner));
        }
        constexpr QSize size(760, 400);
        const QString caption = tr("The theatre. Each arrow is in the colour of the side whose victory leads that way, "
                                   "and grey is a draw.");
        m_paper.picture({size * 2, [this, size] { return theatrePicture(m_campaign, roadOf(m_progress), size); },
                         caption,
                         chapters.empty() ? caption : caption + ' ' + tr("The broad ones are the road taken.")});
    }

    void writeChapter(std::size_t number) {
        const campaign::Chapter& chapter = m_progress.chapters()[number];
        m_paper.part(tr("%1. %2").arg(QString::number(number + 1),
                                      nameInSentence(m_campaign.battles[chapter.battle].scenario().title)));
        const Read<OpenedGame> opened = readGame(chapter.save);
        if (opened) {
            m_stories.push_back(writeBattleStory(m_paper, m_games.emplace_back(opened->game), m_style));
        } else {
            m_paper.paragraph(
                tr("The record of this battle could not be read: %1").arg(toQt(opened.error().front().text())),
                Paper::Tone::Note);
        }
        m_paper.banner(toQt(verdictOn(m_campaign, chapter)),
                       chapter.givenUp ? tr("The field was given up in turn %1").arg(chapter.turns)
                                       : tr("In %1").arg(toQt(counted(chapter.turns, "turn", "turns"))),
                       colourOf(chapter.outcome.winner));
        m_paper.paragraph(toQt(aftermathOf(m_campaign, chapter)), Paper::Tone::Lead);
        writeRollCall(number);
    }

    void writeRollCall(std::size_t number) {
        const campaign::Chapter& chapter = m_progress.chapters()[number];
        const bool last = number + 1 == m_progress.chapters().size() && !m_progress.next().battle;
        m_paper.heading(tr("Roll call"));
        for (const Side side : bothSides) {
            Rows rows{{heading(tr("Unit")), heading(tr("In the battle")), heading(tr("Afterward")),
                       last ? heading(tr("Strength")) : heading(tr("Marches on with"))}};
            for (const auto& [unit, service] : chapter.services) {
                if (m_campaign.roster[unit].side == side) {
                    const campaign::Standing& after = m_progress.armyAfter(number + 1)[unit];
                    rows.push_back({m_campaign.roster[unit].name, serviceInWords(service), afterwardOf(number, unit),
                                    circles(after.strength, after.full - after.strength)});
                }
            }
            m_paper.subheading(nameInSentence(m_campaign.nameOf(side)), colourOf(side));
            m_paper.table(rows, {4, 6, 8, 4.5});
        }
    }

    std::string afterwardOf(std::size_t number, int unit) const {
        const campaign::Chapter& chapter = m_progress.chapters()[number];
        const campaign::Service& service = chapter.services.at(unit);
        QStringList parts;
        if (!service.dice.empty()) {
            parts << tr("Rolled %1: %2")
                         .arg(toQt(fmt::format("{}", fmt::join(service.dice, " "))), toQt(returnsInWords(service)));
        }
        if (chapter.replacements.contains(unit)) {
            parts << toQt(counted(chapter.replacements.at(unit), "replacement", "replacements"));
        }
        parts << toQt(promotionIn(m_progress, number, unit));
        parts.removeAll(QString());
        return parts.join(". ").toStdString();
    }

    void writeArmies() {
        const bool begun = !m_progress.chapters().empty();
        begun ? m_paper.part(tr("The roll of honour")) : m_paper.heading(tr("The armies"));
        for (const Side side : bothSides) {
            Rows rows{{heading(tr("Unit")), heading(tr("Type")), heading(tr("Strength")), heading(tr("Honours"))}};
            for (int i = 0; i < std::ssize(m_campaign.roster); ++i) {
                if (const campaign::RosterUnit& unit = m_campaign.roster[i]; unit.side == side) {
                    const campaign::Standing& standing = m_progress.army()[i];
                    const std::string rank = rankOf(unit, standing);
                    rows.push_back({unit.name, rank.empty() ? unit.kind : unit.kind + " · " + rank,
                                    circles(standing.strength, standing.full - standing.strength),
                                    fmt::format("{}", fmt::join(honoursOf(m_progress, i), "; "))});
                }
            }
            m_paper.subheading(nameInSentence(m_campaign.nameOf(side)), colourOf(side));
            m_paper.table(rows, {4, 4.5, 4.5, 9.5});
        }
    }

    void writeWhatLiesAhead() {
        const std::vector<bool> ahead = battlesAhead(m_campaign, roadOf(m_progress));
        if (m_progress.next().battle) {
            m_paper.heading(tr("What lies ahead"));
        }
        for (std::size_t i = 0; i < ahead.size(); ++i) {
            if (const campaign::Battle& battle = m_campaign.battles[i]; ahead[i]) {
                m_paper.subheading(toQt(battle.scenario().title), style::ink);
                m_paper.paragraph(toQt(battle.scenario().briefing), Paper::Tone::Plain);
                m_paper.paragraph(toQt(fmt::format("{}", fmt::join(whatFollows(m_campaign, battle), "\n"))),
                                  Paper::Tone::Quiet);
            }
        }
    }

    Paper& m_paper;
    const campaign::Progress& m_progress;
    const campaign::Campaign& m_campaign;
    TableStyle m_style;
    std::deque<Game> m_games;
    std::vector<std::shared_ptr<const void>> m_stories;
};

} // namespace

std::string warDiary(const campaign::Progress& progress, std::optional<QPageSize::PageSizeId> pdf,
                     TableStyle tableStyle) {
    const std::unique_ptr<Paper> paper = paperForAStory(pdf);
    const Diary diary(*paper, progress, tableStyle);
    return paper->finish();
}

BlogPost diaryPost(const campaign::Progress& progress, TableStyle tableStyle) {
    BlogPaper paper(true);
    const Diary diary(paper, progress, tableStyle);
    return std::move(paper).post();
}

} // namespace sandtable
