#pragma once

#include "editor/event_rows.h"
#include "editor/inspector.h"
#include "editor/tools.h"

namespace sandtable {

/// The Events page: which sentence is open, which of its blanks is being filled, and the filling of it.
class EventEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the design screen")
    Q_PROPERTY(bool showsCards MEMBER m_showsCards WRITE showCards NOTIFY changed)
    Q_PROPERTY(bool playsCards READ playsCards NOTIFY changed)
    Q_PROPERTY(bool hasOwnDeck READ hasOwnDeck NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(bool full READ full NOTIFY changed)
    Q_PROPERTY(sandtable::BlankRow blank MEMBER m_blankRow NOTIFY changed)
    Q_PROPERTY(QAbstractItemModel* sentences READ sentences CONSTANT)
    Q_PROPERTY(QAbstractItemModel* answers READ answers CONSTANT)
    Q_PROPERTY(int missionSide MEMBER m_missionSide NOTIFY changed)
    Q_PROPERTY(QList<sandtable::MissionRow> missions READ missions NOTIFY changed)
    Q_PROPERTY(QList<sandtable::MissionRow> twists READ twists NOTIFY changed)

public:
    /// What is marked on the table.
    struct Marks {
        /// What the open sentence names, and what a click could add to it.
        std::vector<design::PieceShape> named;
        std::vector<design::PieceShape> offered;
    };

    EventEditor(Designer& designer, Tools& tools, Inspector& inspector);

    void showCards(bool cards);
    bool playsCards() const { return draft().scenario().rules.mechanisms.chanceCards; }
    bool hasOwnDeck() const;
    int count() const { return design::countOfSentences(draft(), m_showsCards); }
    bool full() const;
    QAbstractItemModel* sentences() { return &m_sentenceRows; }
    QAbstractItemModel* answers() { return &m_answerRows; }
    QList<MissionRow> missions() const {
        return missionRows(draft().scenario(), static_cast<Side>(m_missionSide), false);
    }
    QList<MissionRow> twists() const { return missionRows(draft().scenario(), static_cast<Side>(m_missionSide), true); }
    const Marks& marks() const { return m_marks; }

    /// With no key, only the sentence is opened. The blank that is open already is closed.
    Q_INVOKABLE void open(int sentence, const QString& key = {});
    void close();
    /// Leaves the blank, for the next one that is empty if there is one.
    Q_INVOKABLE void finishBlank();

    Q_INVOKABLE void choose(int answer);
    Q_INVOKABLE void write(const QString& text);
    Q_INVOKABLE void step(int by);
    Q_INVOKABLE void removeClause(int place);

    Q_INVOKABLE void add();
    Q_INVOKABLE void rename(const QString& name);
    Q_INVOKABLE void move(int by);
    Q_INVOKABLE void remove();
    Q_INVOKABLE void restoreDeck();
    /// Empty if it is made, and otherwise why not.
    Q_INVOKABLE QString makeMission(const QString& id);

signals:
    void changed();
    /// This sentence, if it is not -1, should be brought into view.
    void opened(int sentence);

private:
    const design::Draft& draft() const { return m_designer.draft(); }
    design::Passage passage() const { return {m_showsCards, m_open}; }
    const design::Blank* openBlank() const { return m_sentence.blank(m_key); }
    void reword(const design::Rewording& rewording, const std::string& run = "");
    void setNumber(double number);
    void openBlank(std::string key);
    const design::Answer* answerUnder(const gestures::Pointer& pointer) const;
    gestures::Feedback lookAt(const gestures::Pointer& pointer) const;
    void pick(const Box& box, const gestures::Pointer& pointer);
    void pickAllIn(const Box& box);
    void refresh();
    void refreshMarks();

    Designer& m_designer;
    Tools& m_tools;
    Inspector& m_inspector;
    bool m_showsCards = false;
    int m_missionSide = 0;
    /// -1 for none.
    int m_open = -1;
    std::string m_key;
    /// How many have been dragged round units.
    int m_boxes = 0;
    /// The open sentence and its open blank's answers, as the draft now is.
    design::Sentence m_sentence;
    design::Answers m_answers;
    std::shared_ptr<const Rules> m_answersFor;
    Marks m_marks;
    BlankRow m_blankRow;
    RowListModel<SentenceRow> m_sentenceRows;
    RowListModel<AnswerRow> m_answerRows;
};

} // namespace sandtable
