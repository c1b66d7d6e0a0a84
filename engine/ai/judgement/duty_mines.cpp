// E4: which mines are worth clearing, and by whom.
#include "ai/judgement/duty_roster.h"

#include "model/cues.h"

namespace sandtable::ai {
namespace {

/// Engineers go no more moves than this to clear mines, and leave other work for it only with this much slack.
constexpr double farthestMines = 4;
constexpr double slackForClearing = 3;
/// The turns that must be left after they get there: to clear them, and to make use of it.
constexpr int turnsToProfit = 2;
/// What clearing saves a unit that would cross the mines, and one that would go round, as shares of its worth.
constexpr double savedByClearing = 0.35;
constexpr double savedOnDetour = 0.15;

} // namespace

/// Its duty's or, for a unit with none, the nearest objective that is worth taking.
std::optional<Goal> DutyRoster::goalOf(UnitId id) const {
    if (const std::optional<Duty>& duty = m_assignments[id].duty) {
        return duty->goal;
    }
    std::optional<Goal> nearest;
    const std::vector<Objective>& objectives = m_now.scenario().objectives;
    const auto away = [&](int objective) { return distance(objectives[objective].at, placeOf(id).at); };
    for (int i = 0; m_brief.aims.winner != m_brief.side && i < std::ssize(objectives); ++i) {
        const bool wanted = objectives[i].points > 0 && m_now.state().holders[i] != m_brief.side;
        if (wanted && (!nearest || away(i) < away(nearest->index))) {
            nearest = {Goal::Kind::Objective, i};
        }
    }
    return nearest;
}

/// By minefield: what our units would be saved if it were cleared.
std::vector<double> DutyRoster::savingsOfClearing() const {
    const std::vector<Minefield>& fields = m_now.scenario().minefields;
    const auto patchAt = [&](int post) { return m_study.places().stance(post).ground.minefield; };
    std::vector<double> savings(fields.size());
    for (const UnitId id : m_ours) {
        const std::optional<Goal> goal = goalOf(id);
        if (!goal || !movesTo(id, *goal)) {
            continue;
        }
        const Spot& from = placeOf(id);
        const double worth = worthOf(id) + m_assignments[id].stake;
        const std::vector<int> route = routeOf(id, m_study.wayTo(gaitOf(id), *goal));
        const auto mined =
            std::ranges::find_if(route, [&](int post) { return m_study.entersMines(from.minefield, patchAt(post)); });
        if (mined != route.end()) {
            savings[std::ranges::find(fields, patchAt(*mined), &Minefield::patch) - fields.begin()] +=
                savedByClearing * worth;
            continue;
        }
        const Path straight{from.at, pointOf(m_now.scenario(), m_study.places(), *goal, from.at)};
        if (const std::optional<int> field = minefieldEntered(m_now, straight, m_brief.side);
            field && fields[*field].side != m_brief.side) {
            savings[*field] += savedOnDetour * worth;
        }
    }
    return savings;
}

void DutyRoster::sendEngineersToMines() {
    std::vector<UnitId> engineers;
    std::ranges::copy_if(m_ours, std::back_inserter(engineers), [&](UnitId id) {
        const std::optional<Duty>& duty = m_assignments[id].duty;
        const bool hurried = duty && duty->kind == Duty::Kind::Go && duty->slack < slackForClearing;
        return m_now.type(id).engineers && !hurried;
    });
    if (engineers.empty() || m_study.changes().mined.empty()) {
        return;
    }
    std::vector<double> savings = savingsOfClearing();
    for (const UnitId id : engineers) {
        std::optional<Duty> best;
        for (int field = 0; field < std::ssize(savings); ++field) {
            const Goal goal{Goal::Kind::Minefield, field};
            const std::optional<double> moves = savings[field] > 0 ? movesTo(id, goal) : std::nullopt;
            if (!moves || *moves > std::min<double>(farthestMines, m_brief.turns - turnsToProfit)) {
                continue;
            }
            if (const double prize = savings[field] / (1 + *moves);
                prize > (best ? best->prize : savedOnDetour * worthOf(id))) {
                best = dutyOf(Duty::Kind::Clear, id, goal, prize, 0);
            }
        }
        if (best) {
            savings[best->goal.index] = 0;
            m_assignments[id].duty = best;
        }
    }
}

} // namespace sandtable::ai
