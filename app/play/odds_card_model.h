#pragma once

#include "play/two_goes_warning.h"

#include <QRectF>

namespace sandtable {

/// The card that floats beside a target or a planned move, with its odds or the reason why not.
class OddsCardModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the play screen")
    Q_PROPERTY(QList<sandtable::ActionRow> actions READ actions NOTIFY changed)
    Q_PROPERTY(bool allRefused READ allRefused NOTIFY changed)
    /// The actions again, so that their entries live on through a drag.
    Q_PROPERTY(QAbstractItemModel* rows READ rows CONSTANT)
    Q_PROPERTY(QRectF subject READ subject NOTIFY changed)

public:
    OddsCardModel(const Session& session, const PlannedOrder& order);

    const QList<ActionRow>& actions() const { return m_actions; }
    QAbstractItemModel* rows() { return &m_rows; }
    bool allRefused() const;
    /// The part of the table, in inches, that it is about and must not cover.
    QRectF subject() const;

signals:
    void changed();
    /// After `changed`, when there is a card to find a place for.
    void shown();

private:
    void refresh();
    QList<ActionRow> rowsForOneUnit() const;
    /// How to order it, and the chance that the order is obeyed.
    QString noteOn(const Action& action) const;
    ActionRow groupAttackRow() const;
    ActionRow groupMoveRow() const;
    QString dangersToGroup() const;
    QString obedienceOfGroup() const;

    const Session& m_session;
    const PlannedOrder& m_order;
    /// It is made first, so it hears of a new aim first.
    TwoGoesWarning m_twoGoes;
    QList<ActionRow> m_actions;
    RowListModel<ActionRow> m_rows;
};

} // namespace sandtable
