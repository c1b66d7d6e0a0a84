#include "editor/event_rows.h"

#include "paint/qt_geometry.h"
#include "paint/style.h"

namespace sandtable {

namespace {
QColor tintFor(const Scenario& scenario, std::optional<Side> side) {
    return side ? style::legibleOnPanel(style::colourOf(scenario, side)) : QColor(Qt::transparent);
}
} // namespace

SentenceRow sentenceRow(const design::Draft& draft, const design::Sentence& sentence, bool open) {
    SentenceRow row{.name = toQt(sentence.name),
                    .title = toQt(sentence.title),
                    .open = open,
                    .troubled = std::ranges::count(draft.concerns(), sentence.passage, &design::Concern::passage) > 0};
    for (int i = 0; i < std::ssize(sentence.clauses); ++i) {
        const design::Clause& clause = sentence.clauses[i];
        if (!open && (clause.isAnOffer || clause.goesWithoutSaying)) {
            continue;
        }
        PhraseRow line{i, toQt(clause.lead), {}, open && clause.remove, clause.isAnOffer};
        for (const design::Blank& part : clause.parts) {
            line.words << WordRow{toQt(part.words).simplified(), toQt(part.key), part.empty, part.side.has_value(),
                                  tintFor(draft.scenario(), part.side)};
        }
        row.clauses << line;
    }
    return row;
}

BlankRow blankRow(const design::Blank& blank, const design::Answers& answers) {
    constexpr std::size_t mostLetters = 28;
    std::size_t letters = 0;
    for (const design::Answer& answer : answers) {
        letters += answer.subject ? mostLetters : answer.label.size() + 3;
    }
    return {.key = toQt(blank.key),
            .prompt = toQt(blank.prompt),
            .takesNumber = static_cast<bool>(blank.withNumber),
            .takesText = static_cast<bool>(blank.withText),
            .takesSeveral = std::ranges::any_of(answers, &design::Answer::oneOfSeveral),
            .brief = letters < mostLetters,
            .text = blank.withNumber ? QString::number(blank.number.value, 'g', 4) : toQt(blank.text)};
}

QList<AnswerRow> answerRows(const Scenario& scenario, const design::Answers& answers) {
    QList<AnswerRow> rows;
    for (const design::Answer& answer : answers) {
        rows << AnswerRow{toQt(answer.label), toQt(answer.note), answer.chosen, tintFor(scenario, answer.side)};
    }
    return rows;
}

QList<MissionRow> missionRows(const Scenario& scenario, Side side, bool twists) {
    QList<MissionRow> rows;
    for (const design::Mission& mission : design::missionsFor(scenario, side)) {
        if (mission.twist == twists) {
            const bool possible = mission.obstacle.empty();
            rows << MissionRow{toQt(mission.id), toQt(mission.name),
                               toQt(possible ? mission.summary : mission.obstacle), possible};
        }
    }
    return rows;
}

} // namespace sandtable
