#pragma once

#include "play/real_dice.h"
#include "play/unit_card_model.h"

namespace sandtable {

/// The line under the table that says what the player can do next.
class HintLine : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the play screen")
    Q_PROPERTY(QString text READ text NOTIFY changed)

public:
    HintLine(Session& session, const RealDice& dice, const UnitSelection& selection, const PlannedOrder& order,
             const UnitCardModel& card);

    QString text() const;

signals:
    void changed();

private:
    QString askedSideName() const;
    QString whileOthersPlay() const;
    QString whilePlanning() const;
    QString whileIdle() const;
    QString forOneUnit() const;
    /// Whether a selected unit has a target for such an attack.
    bool may(Verb verb) const;

    Session& m_session;
    const RealDice& m_dice;
    const UnitSelection& m_selection;
    const PlannedOrder& m_order;
    const UnitCardModel& m_card;
};

} // namespace sandtable
