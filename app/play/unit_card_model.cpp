#include "play/unit_card_model.h"

#include "game/ordering.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "play/origin_text.h"
#include "play/unit_names.h"
#include "rules/umpire.h"

namespace sandtable {

UnitCardModel::UnitCardModel(Session& session, UnitSelection& selection, PlannedOrder& order)
    : m_session(session), m_selection(selection), m_order(order) {
    connect(&selection, &UnitSelection::changed, this, &UnitCardModel::refresh);
}

void UnitCardModel::refresh() {
    const View& view = m_session.view();
    const UnitId unit = m_selection.unit();
    const bool alone = m_selection.group().size() == 1;
    const UnitCard card = alone ? view.rules().card(view.state(), unit) : UnitCard();
    if (m_selection.isGroup()) {
        m_name = tr("%1 units").arg(m_selection.group().size());
        m_where = namesOfUnits(view.scenario(), m_selection.group());
    } else {
        m_name = alone ? toQt(view.situation().name(unit)) : QString();
        m_where = withBriefNames(view.scenario(), card.where);
    }
    m_stats.clear();
    for (const Stat& stat : card.stats) {
        m_stats << StatRow{
            .value = toQt(stat.value),
            .label = toQt(stat.label),
            .help = QStringLiteral("%1\n%2: %3.").arg(toQt(stat.help), toQt(stat.value), originText(stat.origin))};
    }
    m_buttons = actionRows(view.scenario(), actions());
    emit changed();
}

std::vector<Action> UnitCardModel::actions() const {
    const View& view = m_session.view();
    if (!m_selection.commandable()) {
        return {};
    }
    if (m_selection.umpiring()) {
        return umpireActions(view.situation(), m_selection.unit());
    }
    if (m_selection.isGroup()) {
        return ordersForGroup();
    }
    // Orders come first, so that each keeps its key whatever else the unit could do.
    std::vector<Action> offered = view.rules().groupActions(view.state(), m_selection.group());
    std::ranges::move(view.rules().actions(view.state(), m_selection.unit(), noUnit), std::back_inserter(offered));
    // No drag says that a gun is to unlimber where it stands, so that has a button even before the order.
    if (const std::optional<Activation> move =
            view.rules().activation(view.state(), m_selection.group(), Order::Move)) {
        for (Action& way : view.rules().actions(move->obeyed, m_selection.unit(), noUnit)) {
            if (way.command.verb == Verb::Move && !way.needsPlace) {
                way.detail = obedienceInWords(*move);
                offered.push_back(std::move(way));
            }
        }
    }
    std::ranges::copy_if(m_selection.targets(), std::back_inserter(offered), &Action::movesTray);
    return offered;
}

std::vector<Action> UnitCardModel::ordersForGroup() const {
    const Rules& rules = m_session.view().rules();
    const State& state = m_session.view().state();
    std::vector<Action> orders = rules.groupActions(state, m_selection.group());
    for (Action& order : orders) {
        order.command.units.resize(order.onlySelects ? order.command.units.size() : 0);
    }

    std::vector<UnitId> left = m_selection.group();
    while (const std::optional<Activation> activation = rules.activation(state, left, Order::None)) {
        const std::vector<UnitId>& together = activation->order.units;
        for (const Action& offered : rules.groupActions(state, together)) {
            const auto order = std::ranges::find(orders, offered.label, &Action::label);
            if (order != orders.end() && !offered.onlySelects) {
                std::vector<UnitId>& units = order->command.units;
                units.insert(units.end(), offered.refusal ? together.end() : together.begin(), together.end());
                order->refusal = units.empty() ? offered.refusal : std::nullopt;
            }
        }
        std::erase_if(left, [&](UnitId id) { return std::ranges::count(together, id) > 0; });
    }
    return orders;
}

void UnitCardModel::pressButton(int button) {
    const std::vector<Action> offered = actions();
    if (button < 0 || button >= std::ssize(offered)) {
        return;
    }
    const Action& action = offered[button];
    if (action.refusal && !mayBeOrdered(m_session.view().rules(), m_session.view().state(), action)) {
        m_session.showRefusal(*action.refusal);
    } else if (action.onlySelects) {
        m_selection.setGroup(action.command.units);
    } else if (action.needsPlace) {
        m_order.planPlaceFor(action);
    } else if (m_selection.isGroup()) {
        std::vector<WaitingOrder> orders;
        std::ranges::transform(action.command.units, std::back_inserter(orders), [&](UnitId unit) {
            return WaitingOrder{unit, action.command.order};
        });
        m_session.order(std::move(orders));
    } else {
        m_session.order(action.command);
    }
}

} // namespace sandtable
