#include "play/odds_card_model.h"

#include "core/words.h"
#include "game/ordering.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "play/unit_names.h"

namespace sandtable {

OddsCardModel::OddsCardModel(const Session& session, const PlannedOrder& order)
    : m_session(session), m_order(order), m_twoGoes(session, order) {
    connect(&order, &PlannedOrder::aimChanged, this, &OddsCardModel::refresh);
    connect(&m_twoGoes, &TwoGoesWarning::judged, this, &OddsCardModel::refresh);
}

void OddsCardModel::refresh() {
    const std::vector<Action>& weighed = m_order.weighed();
    if (!m_order.group().plans().empty()) {
        m_actions = {groupMoveRow()};
    } else if (!weighed.empty() && weighed.front().command.unit != weighed.back().command.unit) {
        m_actions = {groupAttackRow()};
    } else {
        m_actions = rowsForOneUnit();
    }
    if (const std::optional<ActionRow>& warning = m_twoGoes.row()) {
        m_actions << *warning;
    }

    m_rows.assign(m_actions);
    emit changed();
    if (!m_actions.isEmpty()) {
        emit shown();
    }
}

QList<ActionRow> OddsCardModel::rowsForOneUnit() const {
    const Scenario& scenario = m_session.view().scenario();
    const std::optional<Plan>& plan = m_order.plan();
    if (plan && plan->refusal) {
        return actionRows(scenario, {{.title = tr("Not there").toStdString(), .refusal = plan->refusal}});
    }

    QList<ActionRow> rows = plan ? actionRows(scenario, plan->risks) : QList<ActionRow>();
    for (const Action& action : m_order.weighed()) {
        ActionRow row = actionRows(scenario, {action}).front();
        if (plan && action.command != plan->command) {
            const bool later = action.follows && action.command.verb != Verb::Melee;
            row.title = (later ? tr("Next turn, from here: %1") : tr("From here: %1")).arg(row.title);
        } else {
            row.note = noteOn(action);
        }
        rows << row;
    }
    return rows;
}

QString OddsCardModel::noteOn(const Action& action) const {
    const View& view = m_session.view();
    if (!mayBeOrdered(view.rules(), view.state(), action)) {
        return {};
    }
    const std::optional<Activation> activation = activationFor(view.rules(), view.state(), action.command);
    if (!activation) {
        return action.movesTray ? tr("Drop the tray on it to do this.") : QString();
    }

    QString obedience = toQt(obedienceInWords(*activation)) + '.';
    if (m_order.mode() != PlannedOrder::Mode::Idle) {
        return obedience;
    }
    QString how = tr("Click to shoot.");
    if (action.command.verb == Verb::Charge) {
        const bool second = mayBeOrdered(view.rules(), view.state(), m_order.weighed().front()) &&
                            m_order.weighed().front().command != action.command;
        how = second ? tr("Shift-click, or drop the tray on it, to charge.") : tr("Click to charge.");
    }
    return how + ' ' + obedience;
}

ActionRow OddsCardModel::groupAttackRow() const {
    constexpr std::size_t mostListed = 8;
    const View& view = m_session.view();
    const std::vector<Action>& attacks = m_order.weighed();
    QStringList lines;
    for (const Action& attack : attacks | std::views::take(mostListed)) {
        QString line =
            tr("%1: %2 %3")
                .arg(namesOfUnits(view.scenario(), {attack.command.unit}), toQt(percent(attack.chanceOfSuccess())),
                     attack.successMeans.empty() ? tr("to hit") : toQt(attack.successMeans));
        if (const std::optional<Activation> activation = activationFor(view.rules(), view.state(), attack.command)) {
            line += tr(" · obeys %1").arg(toQt(percent(activation->chance)));
        }
        lines << line;
    }
    if (attacks.size() > mostListed) {
        lines << tr("and %1 more").arg(attacks.size() - mostListed);
    }

    const Command& first = attacks.front().command;
    return {.title = (first.verb == Verb::Charge ? tr("%1 units charge %2") : tr("%1 units shoot at %2"))
                         .arg(QString::number(attacks.size()), namesOfUnits(view.scenario(), {first.target})),
            .detail = lines.join('\n'),
            .note = tr("The odds are for each alone. Click, and they attack in turn, for as long as they can.")};
}

ActionRow OddsCardModel::groupMoveRow() const {
    const Scenario& scenario = m_session.view().scenario();
    const std::vector<MemberPlan>& plans = m_order.group().plans();
    const auto unitsThat = [&](auto test) {
        std::vector<UnitId> units;
        for (const MemberPlan& plan : plans | std::views::filter(test)) {
            units.push_back(plan.command.unit);
        }
        return units;
    };
    const std::vector<UnitId> staying = unitsThat([](const MemberPlan& plan) { return plan.refusal.has_value(); });
    const std::vector<UnitId> behind = unitsThat([](const MemberPlan& p) { return !p.refusal && p.fallsShort(); });

    QStringList lines;
    if (!behind.empty()) {
        lines << (behind.size() == plans.size() ? tr("All fall short, and go as far as they can.")
                                                : tr("Falling short: %1.").arg(namesOfUnits(scenario, behind)));
    }
    if (!staying.empty()) {
        const auto first = std::ranges::find_if(plans, [](const MemberPlan& plan) { return plan.refusal.has_value(); });
        const QString why = withBriefNames(scenario, first->refusal.value_or(Refusal{}).message) + '.';
        lines << (staying.size() == 1 ? why : tr("Staying: %1. %2").arg(namesOfUnits(scenario, staying), why));
    }
    if (lines.isEmpty()) {
        lines << tr("All keep their places.");
    }
    if (const int orders = m_order.group().ordersNeeded(); orders > 0) {
        if (m_session.view().rules().actsUnitByUnit()) {
            lines << (orders == 1 ? tr("It takes one card.")
                                  : tr("It is carried out over %1 of your cards.").arg(orders));
        }
        lines << obedienceOfGroup();
    }

    const std::size_t going = plans.size() - staying.size();
    const QString count = staying.empty() ? QString::number(going) : tr("%1 of %2").arg(going).arg(plans.size());
    return {.title = (plans.front().command.verb == Verb::Move ? tr("Move %1 units") : tr("Place %1 units")).arg(count),
            .detail = lines.join('\n'),
            .note = dangersToGroup()};
}

QString OddsCardModel::dangersToGroup() const {
    constexpr qsizetype mostListed = 5;
    const Scenario& scenario = m_session.view().scenario();
    std::vector<UnitId> shotAt;
    QStringList lines;
    for (const MemberPlan& plan : m_order.group().plans()) {
        if (plan.drawsFire) {
            shotAt.push_back(plan.command.unit);
        }
        if (plan.combatOdds && lines.size() < mostListed) {
            lines << tr("%1 ends in close combat: %2 to win.")
                         .arg(namesOfUnits(scenario, {plan.command.unit}), toQt(percent(*plan.combatOdds)));
        }
    }
    if (!shotAt.empty()) {
        lines << tr("Under held fire on the way: %1.").arg(namesOfUnits(scenario, shotAt));
    }
    return lines.join('\n');
}

QString OddsCardModel::obedienceOfGroup() const {
    std::map<double, std::vector<UnitId>> byChance;
    QStringList otherwise;
    for (const MemberPlan& plan : m_order.group().plans()) {
        if (!plan.refusal && plan.obedience < 1) {
            byChance[plan.obedience].push_back(plan.command.unit);
            otherwise << toQt(plan.otherwise);
        }
    }
    if (byChance.empty()) {
        return tr("All are sure to obey.");
    }

    // The likeliest are not named, as they are most of the group.
    const QString best = toQt(percent(byChance.rbegin()->first));
    byChance.erase(std::prev(byChance.end()));
    QString text = byChance.empty() ? tr("Each obeys %1 of the time").arg(best) : tr("Obeying: %1").arg(best);
    for (const auto& [chance, units] : byChance) {
        text += tr(", but %1 for %2").arg(toQt(percent(chance)), namesOfUnits(m_session.view().scenario(), units));
    }
    otherwise.removeDuplicates();
    return tr("%1. If one does not, %2.").arg(text, otherwise.join(tr("; or ")));
}

bool OddsCardModel::allRefused() const {
    return std::ranges::none_of(m_actions, [](const ActionRow& action) { return action.refusal.isEmpty(); });
}

QRectF OddsCardModel::subject() const {
    QRectF subject = m_order.plan() ? toQt(m_order.plan()->tray.bounds()) : QRectF();
    for (const MemberPlan& member : m_order.group().plans()) {
        subject |= toQt(member.tray.bounds()) | toQt(member.wanted.bounds());
    }
    for (const Action& action : m_order.weighed()) {
        subject |= toQt(m_session.view().situation().tray(action.command.target).bounds());
    }
    return subject;
}

} // namespace sandtable
