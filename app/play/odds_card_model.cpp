#include "play/odds_card_model.h"

#include "paint/qt_geometry.h"

namespace sandtable {

OddsCardModel::OddsCardModel(const Session& session, const PlannedOrder& order) : m_session(session), m_order(order) {
    connect(&order, &PlannedOrder::aimChanged, this, [this] {
        m_actions = actionRows(m_session.view().scenario(), actionsToShow());
        m_rows.assign(m_actions);
        emit changed();
        if (!m_actions.isEmpty()) {
            emit shown();
        }
    });
}

std::vector<Action> OddsCardModel::actionsToShow() const {
    const std::optional<Plan>& plan = m_order.plan();
    if (plan && plan->refusal) {
        return {{.title = tr("Not there").toStdString(), .refusal = plan->refusal}};
    }
    std::vector<Action> actions = m_order.weighed();
    for (Action& action : actions) {
        if (plan && action.command != plan->command) {
            action.title = tr("From here: %1").arg(toQt(action.title)).toStdString();
        }
    }
    return actions;
}

bool OddsCardModel::allRefused() const {
    return std::ranges::none_of(m_actions, [](const ActionRow& action) { return action.refusal.isEmpty(); });
}

QRectF OddsCardModel::subject() const {
    QRectF subject = m_order.plan() ? toQt(m_order.plan()->tray.bounds()) : QRectF();
    for (const Action& action : m_order.weighed()) {
        subject |= toQt(m_session.view().situation().tray(action.command.target).bounds());
    }
    return subject;
}

} // namespace sandtable
