#pragma once

#include "play/action_row.h"
#include "play/planned_order.h"

namespace sandtable {

/// Warns, of the move in hand, that the enemy may have two goes before the mover's next. What it could do with them is
/// worked out on another thread.
class TwoGoesWarning : public QObject {
    Q_OBJECT

public:
    TwoGoesWarning(const Session& session, const PlannedOrder& order);

    /// For the odds card. None unless a move is in hand, and the enemy may have two goes.
    const std::optional<ActionRow>& row() const { return m_row; }

signals:
    /// The row has more to say than when the move was aimed.
    void judged();

private:
    class Judge;
    void followPlan();

    const Session& m_session;
    const PlannedOrder& m_order;
    std::optional<ActionRow> m_row;
    /// It lasts as long as the drag, and remembers the enemy's moves.
    std::shared_ptr<Judge> m_judge;
    LatestJob m_job;
};

} // namespace sandtable
