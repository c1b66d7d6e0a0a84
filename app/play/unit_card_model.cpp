#include "play/unit_card_model.h"

#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "play/origin_text.h"
#include "rules/umpire.h"

namespace sandtable {

UnitCardModel::UnitCardModel(Session& session, UnitSelection& selection, PlannedOrder& order)
    : m_session(session), m_selection(selection), m_order(order) {
    connect(&selection, &UnitSelection::changed, this, &UnitCardModel::refresh);
}

void UnitCardModel::refresh() {
    const View& view = m_session.view();
    const UnitCard card =
        m_selection.unit() == noUnit ? UnitCard() : view.rules().card(view.state(), m_selection.unit());
    QStringList names;
    for (const UnitId id : m_selection.group()) {
        const std::string& name = view.situation().name(id);
        names << (m_selection.group().size() > 1 ? briefName(name) : toQt(name));
    }
    m_name = names.join(QStringLiteral(" + "));
    m_where = withBriefNames(view.scenario(), card.where);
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
    std::vector<Action> offered = view.rules().actions(view.state(), m_selection.unit(), noUnit);
    std::ranges::move(view.rules().groupActions(view.state(), m_selection.group()), std::back_inserter(offered));
    std::ranges::copy_if(m_selection.targets(), std::back_inserter(offered), &Action::movesTray);
    return offered;
}

void UnitCardModel::pressButton(int button) {
    const std::vector<Action> offered = actions();
    if (button < 0 || button >= std::ssize(offered)) {
        return;
    }
    const Action& action = offered[button];
    if (action.refusal) {
        m_session.showRefusal(*action.refusal);
    } else if (action.onlySelects) {
        m_selection.setGroup(action.command.units);
    } else if (action.needsPlace) {
        m_order.planPlaceFor(action);
    } else {
        m_session.submit(action.command);
    }
}

} // namespace sandtable
