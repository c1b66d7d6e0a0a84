#include "play/roster.h"

namespace sandtable {

Roster::Roster(QObject* parent) : QObject(parent) { connect(this, &Roster::changed, this, &Roster::show); }

void Roster::setSession(Session* session) {
    m_session = session;
    connect(session, &Session::changed, this, &Roster::show);
    connect(session, &Session::began, this, [this] { m_standings.clear(); });
    // The order is a memory of what the last viewer knew.
    connect(session, &Session::viewNarrowed, this, [this] { m_standings.clear(); });
    emit changed();
}

Roster::Standing Roster::standingOf(const UnitRow& row, Standing before) {
    if (row.gone) {
        return Standing::Gone;
    }
    if (row.spent) {
        return Standing::Done;
    }
    // Nobody is to act while dice roll or another has its card, which is no reason to shuffle them.
    return row.toAct || (before == Standing::ToAct && (row.onTable || row.offTable)) ? Standing::ToAct
                                                                                     : Standing::Waiting;
}

void Roster::show() {
    if (m_session == nullptr) {
        return;
    }
    const QAbstractItemModel& units = *m_session->units();
    QList<UnitRow> rows;
    for (int i = 0; i < units.rowCount(); ++i) {
        const auto row = units.index(i, 0).data(Qt::UserRole).value<UnitRow>();
        if (!row.present || row.side != m_side) {
            m_standings.remove(row.unit);
            continue;
        }
        if (!m_held || !m_standings.contains(row.unit)) {
            m_standings[row.unit] = standingOf(row, m_standings.value(row.unit, Standing::Waiting));
        }
        rows << row;
    }
    std::ranges::stable_sort(rows, {}, [this](const UnitRow& row) { return m_standings.value(row.unit); });
    m_rows.assign(rows);
}

} // namespace sandtable
