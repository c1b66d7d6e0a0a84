#pragma once

#include "design/missions.h"
#include "design/sentences.h"

#include <QColor>
#include <QObject>
#include <QtQml/qqmlregistration.h>

/// A draft's sentences, the ways to fill a blank, and the ready-made missions, as the Events page lists them.
namespace sandtable {

/// A word, or a blank if it has a key.
struct WordRow {
    Q_GADGET
    QML_VALUE_TYPE(wordRow)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(bool empty MEMBER empty CONSTANT)
    Q_PROPERTY(bool sided MEMBER sided CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)

public:
    QString text;
    QString key;
    bool empty = false;
    /// It is of one side, whose colour it has.
    bool sided = false;
    QColor colour;

    bool operator==(const WordRow&) const = default;
};

struct PhraseRow {
    Q_GADGET
    QML_VALUE_TYPE(phraseRow)
    Q_PROPERTY(int place MEMBER place CONSTANT)
    Q_PROPERTY(QString lead MEMBER lead CONSTANT)
    Q_PROPERTY(QList<sandtable::WordRow> words MEMBER words CONSTANT)
    Q_PROPERTY(bool removable MEMBER removable CONSTANT)
    Q_PROPERTY(bool offer MEMBER offer CONSTANT)

public:
    /// Among all the sentence's clauses, of which a closed one shows only some.
    int place = 0;
    QString lead;
    QList<WordRow> words;
    bool removable = false;
    bool offer = false;

    bool operator==(const PhraseRow&) const = default;
};

struct SentenceRow {
    Q_GADGET
    QML_VALUE_TYPE(sentenceRow)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QList<sandtable::PhraseRow> clauses MEMBER clauses CONSTANT)
    Q_PROPERTY(bool open MEMBER open CONSTANT)
    Q_PROPERTY(bool troubled MEMBER troubled CONSTANT)

public:
    QString name;
    QString title;
    QList<PhraseRow> clauses;
    bool open = false;
    /// It is named in Problems.
    bool troubled = false;

    bool operator==(const SentenceRow&) const = default;
};

/// The blank that is being filled. With none, it has no key.
struct BlankRow {
    Q_GADGET
    QML_VALUE_TYPE(blankRow)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QString prompt MEMBER prompt CONSTANT)
    Q_PROPERTY(bool takesNumber MEMBER takesNumber CONSTANT)
    Q_PROPERTY(bool takesText MEMBER takesText CONSTANT)
    Q_PROPERTY(bool takesSeveral MEMBER takesSeveral CONSTANT)
    Q_PROPERTY(bool brief MEMBER brief CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)

public:
    QString key;
    QString prompt;
    bool takesNumber = false;
    bool takesText = false;
    bool takesSeveral = false;
    /// Its answers are so short that they go side by side.
    bool brief = false;
    /// Its number or its text.
    QString text;

    bool operator==(const BlankRow&) const = default;
};

struct AnswerRow {
    Q_GADGET
    QML_VALUE_TYPE(answerRow)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString note MEMBER note CONSTANT)
    Q_PROPERTY(bool chosen MEMBER chosen CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)

public:
    QString label;
    QString note;
    bool chosen = false;
    /// Its side's, or transparent.
    QColor colour;

    bool operator==(const AnswerRow&) const = default;
};

struct MissionRow {
    Q_GADGET
    QML_VALUE_TYPE(missionRow)
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString summary MEMBER summary CONSTANT)
    Q_PROPERTY(bool possible MEMBER possible CONSTANT)

public:
    QString id;
    QString name;
    /// Or why it cannot be made.
    QString summary;
    bool possible = false;

    bool operator==(const MissionRow&) const = default;
};

SentenceRow sentenceRow(const design::Draft& draft, const design::Sentence& sentence, bool open);
BlankRow blankRow(const design::Blank& blank, const design::Answers& answers);
QList<AnswerRow> answerRows(const Scenario& scenario, const design::Answers& answers);
QList<MissionRow> missionRows(const Scenario& scenario, Side side, bool twists);

} // namespace sandtable
