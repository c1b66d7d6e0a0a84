#pragma once

#include "ai/foresight/debrief.h"
#include "paint/plan_arrows.h"
#include "play/adviser.h"
#include "play/latest_job.h"
#include "play/replayer.h"

namespace sandtable {

/// A moment that mattered, or a plan that was taken up.
struct DebriefRow {
    Q_GADGET
    QML_VALUE_TYPE(debriefRow)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(QString advice MEMBER advice CONSTANT)
    Q_PROPERTY(int moment MEMBER moment CONSTANT)

public:
    QString title;
    QColor colour;
    QString text;
    QString advice;
    /// Of the replay, for a plan.
    int moment = 0;

    bool operator==(const DebriefRow&) const = default;
};

/// What a replay can teach: each side's chances, the moments that mattered, and what the computer meant to do.
class Debriefer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the play screen")
    Q_PROPERTY(bool hasChances MEMBER m_hasChances NOTIFY changed)
    Q_PROPERTY(bool working MEMBER m_working NOTIFY changed)
    Q_PROPERTY(QList<sandtable::DebriefRow> moments MEMBER m_momentRows NOTIFY changed)
    Q_PROPERTY(QList<sandtable::DebriefRow> plans MEMBER m_planRows NOTIFY changed)
    Q_PROPERTY(bool showsPlans MEMBER m_showsPlans NOTIFY shownChanged)
    Q_PROPERTY(QString chanceNow READ chanceNow NOTIFY shownChanged)

public:
    Debriefer(Session& session, Replayer& replayer, Adviser& adviser);

    const Replayer& replayer() const { return m_replayer; }
    const std::vector<ai::ChancePoint>& chances() const { return m_chances; }
    const std::vector<ai::KeyMoment>& moments() const { return m_moments; }
    /// At the moment on show.
    QString chanceNow() const;
    PlanArrows arrowsOnShow() const;

    /// Plays that moment, clear of the plans' arrows.
    Q_INVOKABLE void watch(int moment);
    /// Begins a new game from where that moment had a better move, with the move on offer.
    Q_INVOKABLE void tryBetterMove(int moment);

signals:
    void changed();
    void shownChanged();

private:
    void begin();
    void listPlans();
    void takeMoments(const std::vector<ai::KeyMoment>& moments);

    Session& m_session;
    Replayer& m_replayer;
    Adviser& m_adviser;
    bool m_hasChances = false;
    bool m_working = false;
    bool m_showsPlans = true;
    std::vector<ai::ChancePoint> m_chances;
    std::vector<ai::KeyMoment> m_moments;
    QList<DebriefRow> m_momentRows;
    QList<DebriefRow> m_planRows;
    LatestJob m_job;
};

} // namespace sandtable
