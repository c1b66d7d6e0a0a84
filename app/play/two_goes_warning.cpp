#include "play/two_goes_warning.h"

#include "core/words.h"
#include "game/enemy_reach.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "play/unit_names.h"

namespace sandtable {

namespace {
using EndsOfMoves = std::vector<std::pair<UnitId, Point>>;

EndsOfMoves endsOfMoves(const PlannedOrder& order) {
    EndsOfMoves ends;
    if (const std::optional<Plan>& plan = order.plan(); plan && !plan->refusal && plan->command.verb == Verb::Move) {
        ends.emplace_back(plan->command.unit, plan->tray.centre);
    }
    for (const MemberPlan& member : order.group().plans()) {
        if (member.command.verb == Verb::Move) {
            ends.emplace_back(member.command.unit, member.tray.centre);
        }
    }
    return ends;
}
} // namespace

class TwoGoesWarning::Judge {
public:
    explicit Judge(View view) : m_view(std::move(view)) {}

    ActionRow completed(ActionRow row, const EndsOfMoves& ends) {
        if (!m_enemy) {
            std::vector<UnitId> units;
            std::ranges::copy(std::views::keys(ends), std::back_inserter(units));
            m_enemy.emplace(m_view.rules(), m_view.state(), units);
        }

        UnitId inOne = noUnit;
        UnitId inTwo = noUnit;
        std::vector<UnitId> caught;
        for (const auto& [unit, at] : ends) {
            UnitId firer = m_enemy->firerAt(unit, at, 0);
            firer = firer != noUnit ? firer : m_enemy->firerAt(unit, at, 1);
            if (firer != noUnit) {
                inOne = firer;
            } else if (firer = m_enemy->firerAt(unit, at, 2); firer != noUnit) {
                inTwo = firer;
                caught.push_back(unit);
            }
        }

        const Scenario& scenario = m_view.scenario();
        const bool alone = ends.size() == 1;
        if (inTwo != noUnit) {
            row.note = alone
                           ? tr("Safe from fire for one go, but not for two: %1 could get a shot.")
                                 .arg(namesOfUnits(scenario, {inTwo}))
                           : tr("Safe from fire for one go, but not for two: %1.").arg(namesOfUnits(scenario, caught));
        } else if (inOne != noUnit) {
            row.detail = (alone ? tr("%1 could fire here even in the first.")
                                : tr("%1 could fire on the group even in the first."))
                             .arg(namesOfUnits(scenario, {inOne}));
        } else {
            row.detail = tr("No enemy that you know of looks able to fire here in either.");
        }
        return row;
    }

private:
    View m_view;
    std::optional<EnemyReach> m_enemy;
};

TwoGoesWarning::TwoGoesWarning(const Session& session, const PlannedOrder& order) : m_session(session), m_order(order) {
    connect(&order, &PlannedOrder::aimChanged, this, &TwoGoesWarning::followPlan);
    connect(&order, &PlannedOrder::dropped, this, [this] { m_judge.reset(); });
}

void TwoGoesWarning::followPlan() {
    const View& view = m_session.view();
    const EndsOfMoves ends = endsOfMoves(m_order);
    const Side enemy = enemyOf(view.pending().side);
    const double chance = ends.empty() ? 0 : view.rules().chanceOfGoingTwice(view.state(), enemy);
    if (chance <= 0) {
        m_job.cancel();
        m_row.reset();
        return;
    }

    const ActionRow bare{.title = tr("%1 may have two goes running (%2)")
                                      .arg(briefName(view.situation().name(enemy)), toQt(percent(chance)))};
    m_row = m_row.value_or(bare);
    if (!m_judge) {
        m_judge = std::make_shared<Judge>(view);
    }
    m_job.request([judge = m_judge, bare, ends] { return judge->completed(bare, ends); },
                  [this](const ActionRow& row) {
                      if (std::exchange(m_row, row) != row) {
                          emit judged();
                      }
                  });
}

} // namespace sandtable
