#pragma once

#include "play/action_row.h"
#include "play/planned_order.h"

namespace sandtable {

/// One figure on a unit's card.
struct StatRow {
    Q_GADGET
    QML_VALUE_TYPE(statRow)
    Q_PROPERTY(QString value MEMBER value CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString help MEMBER help CONSTANT)

public:
    QString value;
    QString label;
    QString help;

    bool operator==(const StatRow&) const = default;
};

/// The selected unit's card: its figures, and a button for each thing that it can be told to do.
class UnitCardModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the play screen")
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString where READ where NOTIFY changed)
    Q_PROPERTY(QList<sandtable::StatRow> stats READ stats NOTIFY changed)
    Q_PROPERTY(QList<sandtable::ActionRow> buttons READ buttons NOTIFY changed)

public:
    UnitCardModel(Session& session, UnitSelection& selection, PlannedOrder& order);

    const QString& name() const { return m_name; }
    const QString& where() const { return m_where; }
    const QList<StatRow>& stats() const { return m_stats; }
    const QList<ActionRow>& buttons() const { return m_buttons; }
    /// What its buttons stand for.
    std::vector<Action> actions() const;
    Q_INVOKABLE void pressButton(int button);

signals:
    void changed();

private:
    void refresh();
    /// Each order is for those of the group that it could do some good, however many cards that takes.
    std::vector<Action> ordersForGroup() const;

    Session& m_session;
    UnitSelection& m_selection;
    PlannedOrder& m_order;
    QString m_name;
    QString m_where;
    QList<StatRow> m_stats;
    QList<ActionRow> m_buttons;
};

} // namespace sandtable
