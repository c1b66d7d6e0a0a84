#include "editor/event_editor.h"

#include "core/shapes.h"
#include "model/limits.h"
#include "paint/qt_geometry.h"

#include <nlohmann/json.hpp>

namespace sandtable {

using design::Answer;
using design::Blank;
using design::Remarks;

EventEditor::EventEditor(Designer& designer, Tools& tools, Inspector& inspector)
    : m_designer(designer), m_tools(tools), m_inspector(inspector) {
    connect(&designer, &Designer::activeChanged, this, [this] { showCards(false); });
    // The inspector tells of every change to the draft, as well as of its page.
    connect(&inspector, &Inspector::changed, this, &EventEditor::refresh);
    connect(&inspector, &Inspector::passageWanted, this, [this](bool card, int index) {
        showCards(card);
        open(index);
        finishBlank();
    });
    connect(&tools, &Tools::changed, this, [this] {
        if (m_tools.tool() != Tools::Tool::Pick && !m_key.empty()) {
            openBlank("");
        }
    });
}

void EventEditor::showCards(bool cards) {
    m_showsCards = cards;
    close();
}

bool EventEditor::hasOwnDeck() const { return draft().json().contains("chanceDeck"); }

bool EventEditor::full() const { return count() >= (m_showsCards ? limits::chanceCards : limits::listLength); }

void EventEditor::open(int sentence, const QString& key) {
    const bool again = std::exchange(m_open, sentence) == sentence && key.toStdString() == m_key;
    openBlank(again ? "" : key.toStdString());
}

void EventEditor::close() { open(-1); }

void EventEditor::finishBlank() {
    const Blank* next = m_sentence.firstEmptyBlank();
    openBlank(next != nullptr && next->key != m_key ? next->key : "");
}

void EventEditor::openBlank(std::string key) {
    m_key = std::move(key);
    refresh();
    if (const Blank* blank = openBlank()) {
        m_tools.pickWith({toQt(blank->prompt), std::bind_front(&EventEditor::lookAt, this),
                          std::bind_front(&EventEditor::pick, this)});
    }
    emit opened(m_open);
}

void EventEditor::reword(const design::Rewording& rewording, const std::string& run) {
    // A copy, since the edit replaces the sentence that it came from.
    m_designer.edit(
        [rewording](Json& scenario, Remarks& remarks) {
            rewording(scenario, remarks);
            return std::nullopt;
        },
        run);
}

void EventEditor::choose(int answer) {
    if (answer < 0 || answer >= std::ssize(m_answers)) {
        return;
    }
    const bool last = !m_answers[answer].oneOfSeveral;
    reword(m_answers[answer].choose);
    if (last) {
        m_key.clear();
        finishBlank();
    }
}

const Answer* EventEditor::answerUnder(const gestures::Pointer& pointer) const {
    // The tools hear of an edit first, while the answers are still those of the draft as it was.
    if (m_answersFor != draft().sharedRules()) {
        return nullptr;
    }
    if (const Answer* answer = design::answerAt(draft(), m_answers, pointer.at, 5 * pointer.pixel)) {
        return answer;
    }
    const std::optional<design::Subject> labelled =
        design::subjectOf(gestures::pieceUnder(draft(), pointer).value_or(design::Piece{}));
    const auto found = std::ranges::find(m_answers, labelled, &Answer::subject);
    return labelled && found != m_answers.end() ? &*found : nullptr;
}

gestures::Feedback EventEditor::lookAt(const gestures::Pointer& pointer) const {
    const Answer* answer = answerUnder(pointer);
    if (answer == nullptr || !answer->subject) {
        return {};
    }
    return {.shapes = {design::shapeOf(draft(), *answer->subject)}, .filled = true, .label = toQt(answer->label)};
}

void EventEditor::pick(const Box& box, const gestures::Pointer& pointer) {
    const bool dragged = box.min != box.max;
    const Blank* blank = openBlank();
    const Box table = draft().rules().table().bounds();
    if (const Answer* answer = dragged ? nullptr : answerUnder(pointer)) {
        choose(static_cast<int>(answer - m_answers.data()));
    } else if (blank != nullptr && blank->withPlace && table.grown(2).contains((box.min + box.max) * 0.5)) {
        reword(blank->withPlace({table.clamp(box.min), table.clamp(box.max)}));
        if (!m_blankRow.takesSeveral) {
            finishBlank();
        }
    } else if (dragged) {
        pickAllIn(box);
    } else if (m_marks.offered.empty() && (blank == nullptr || blank->subjects.empty())) {
        // There was nothing on the table to miss.
        openBlank("");
    }
}

void EventEditor::pickAllIn(const Box& box) {
    std::vector<std::optional<design::Subject>> inside;
    for (const Answer& answer : m_answers) {
        const Path points =
            answer.subject && answer.oneOfSeveral ? design::shapeOf(draft(), *answer.subject).points : Path();
        if (!points.empty() && box.contains((boundsOf(points).min + boundsOf(points).max) * 0.5)) {
            inside.push_back(answer.subject);
        }
    }
    // Each choice makes new answers, and all are one step to undo.
    const std::string run = "box " + std::to_string(++m_boxes);
    for (const std::optional<design::Subject>& subject : inside) {
        const auto answer = std::ranges::find(m_answers, subject, &Answer::subject);
        if (answer != m_answers.end() && !answer->chosen) {
            reword(answer->choose, run);
        }
    }
}

void EventEditor::setNumber(double number) {
    if (const Blank* blank = openBlank(); blank != nullptr && blank->withNumber) {
        number = std::clamp(blank->number.whole ? std::round(number) : number, blank->number.least, blank->number.most);
        reword(blank->withNumber(number), std::to_string(m_open) + m_key);
    }
}

void EventEditor::write(const QString& text) {
    bool isNumber = false;
    const double number = QString(text).remove('%').remove(u'″').replace(',', '.').toDouble(&isNumber);
    if (const Blank* blank = openBlank(); blank != nullptr && blank->withText) {
        reword(blank->withText(text.toStdString()), std::to_string(m_open) + m_key);
    } else if (isNumber && std::isfinite(number)) {
        setNumber(number);
    }
}

void EventEditor::step(int by) {
    if (const Blank* blank = openBlank()) {
        setNumber(blank->number.value + by * blank->number.step);
    }
}

void EventEditor::removeClause(int place) {
    openBlank("");
    reword(m_sentence.clauses.at(place).remove);
}

void EventEditor::add() {
    reword([this](Json& scenario, Remarks&) { design::addSentence(scenario, draft(), m_showsCards); });
    open(count() - 1, m_showsCards ? "then" : "when");
}

void EventEditor::rename(const QString& name) {
    reword([&](Json& scenario, Remarks&) { design::renameSentence(scenario, draft(), passage(), name.toStdString()); },
           "name " + std::to_string(m_open));
}

void EventEditor::move(int by) {
    reword([&](Json& scenario, Remarks&) { design::moveSentence(scenario, draft(), passage(), by); });
    open(m_open + by);
}

void EventEditor::remove() {
    const design::Passage gone = passage();
    close();
    reword([&](Json& scenario, Remarks& remarks) { design::removeSentence(scenario, draft(), gone, remarks); });
}

void EventEditor::restoreDeck() {
    close();
    reword([](Json& scenario, Remarks&) { scenario.erase("chanceDeck"); });
}

QString EventEditor::makeMission(const QString& id) {
    Remarks made;
    const Read<Json> written = design::withMission(draft(), id.toStdString(), static_cast<Side>(m_missionSide), made);
    if (!written) {
        return toQt(written.error().front().cause);
    }
    showCards(false);
    const int before = count();
    reword([&](Json& scenario, Remarks& remarks) {
        scenario = *written;
        // On one line, so that none is left out.
        for (const std::string& remark : made) {
            remarks.resize(1);
            remarks.front() += (remarks.front().empty() ? "" : " ") + remark;
        }
    });
    // The event by which the side wins, or else the first that has been added.
    const std::vector<PlotEvent>& events = draft().scenario().events;
    open(events.back().when.end ? count() - 2 : before);
    return {};
}

void EventEditor::refresh() {
    const bool shown = m_inspector.page() == Inspector::Page::Events;
    m_open = m_open < count() ? m_open : -1;
    m_sentence = {};
    QList<SentenceRow> rows;
    for (int i = 0; shown && i < count(); ++i) {
        const design::Sentence sentence = design::sentenceOf(draft(), {m_showsCards, i});
        rows << sentenceRow(draft(), sentence, i == m_open);
        m_sentence = i == m_open ? sentence : m_sentence;
    }
    const Blank* blank = openBlank();
    m_key = blank != nullptr ? m_key : "";
    m_answers = blank != nullptr && blank->answers ? blank->answers() : design::Answers();
    m_answersFor = draft().sharedRules();
    m_blankRow = blank != nullptr ? blankRow(*blank, m_answers) : BlankRow{};
    if (blank == nullptr && m_tools.tool() == Tools::Tool::Pick) {
        m_tools.take(Tools::Tool::Select);
    }
    refreshMarks();
    m_sentenceRows.assign(rows);
    m_answerRows.assign(answerRows(draft().scenario(), m_answers));
    emit changed();
}

void EventEditor::refreshMarks() {
    m_marks = {};
    for (const design::Clause& clause : m_sentence.clauses) {
        for (const Blank& blank : clause.parts) {
            for (const design::Subject subject : blank.subjects) {
                m_marks.named.push_back(design::shapeOf(draft(), subject));
            }
            if (!blank.mark.empty()) {
                m_marks.named.push_back({blank.mark});
            }
        }
    }
    for (const Answer& answer : m_answers) {
        if (answer.subject && !answer.chosen) {
            m_marks.offered.push_back(design::shapeOf(draft(), *answer.subject));
        }
    }
}

} // namespace sandtable
