#pragma once

#include "play/session.h"

namespace sandtable {

/// One side's units: those that can act, then those that wait, those that are done, and those that have gone.
class Roster : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::Session* session READ session WRITE setSession NOTIFY changed REQUIRED)
    Q_PROPERTY(int side MEMBER m_side NOTIFY changed)
    /// While the pointer is on it, no row changes its place.
    Q_PROPERTY(bool held MEMBER m_held NOTIFY changed)
    Q_PROPERTY(QAbstractItemModel* rows READ rows CONSTANT)

public:
    explicit Roster(QObject* parent = nullptr);

    Session* session() const { return m_session; }
    void setSession(Session* session);
    /// Of `UnitRow`s.
    QAbstractItemModel* rows() { return &m_rows; }

signals:
    void changed();

private:
    enum class Standing : std::uint8_t { ToAct, Waiting, Done, Gone };

    static Standing standingOf(const UnitRow& row, Standing before);
    void show();

    Session* m_session = nullptr;
    int m_side = 0;
    bool m_held = false;
    QMap<UnitId, Standing> m_standings;
    RowListModel<UnitRow> m_rows;
};

} // namespace sandtable
