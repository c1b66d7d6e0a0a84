// E1: how the side's aims enter its plan.
#include "ai/judgement/battle_plan.h"

#include "ai/judgement/bridge_cuts.h"
#include "rules/plot/bridges.h"

namespace sandtable::ai {
namespace {

/// The share of what rests on some objectives that each side's holding them swings.
constexpr double swingOfHolding = 0.6;

} // namespace

void BattlePlan::addAimsToContests() {
    for (const Aim& aim : m_aims.all) {
        for (const Goal goal : aim.deed == Aim::Deed::Hold ? aim.goals : std::span<const Goal>()) {
            ObjectiveContest& contest = m_contests[goal.index];
            const double prize = swingOfHolding * aim.worth / static_cast<double>(aim.goals.size());
            contest.prize += (aim.by == m_side ? prize : -prize) / (1 + contest.turnsScoring);
            contest.secret |= aim.secret;
        }
    }
    for (int i = 0; !m_state.blown.empty() && i < std::ssize(m_contests); ++i) {
        m_contests[i].prize = wentWithItsBridge(now(), i) ? 0 : m_contests[i].prize;
    }
}

void BattlePlan::shareOutDuties(EnemyTracker& tracker, std::span<const EnemyEstimate> enemies, const Sector* sector) {
    const auto isEngineers = [&](UnitId id) { return now().type(id).engineers; };
    if (sector == nullptr || std::ranges::any_of(sector->friends, isEngineers)) {
        std::vector<double> prizes;
        std::ranges::transform(m_contests, std::back_inserter(prizes), [](const ObjectiveContest& contest) {
            return contest.prize * (1 + contest.turnsScoring);
        });
        addBridgesToCut(now(), m_side, m_study.places(), prizes, m_aims);
    }
    if (!m_aims.all.empty() || !m_study.changes().mined.empty()) {
        const int turns =
            std::min(m_movesLeft, std::max(0, now().scenario().turns - m_state.turn)) + (m_state.turn > 0 ? 1 : 0);
        m_assignments = assignmentsFor({m_study, m_combat, tracker, now(), m_side, m_aims, enemies, sector, turns});
    }
}

/// E1: to its own duty or, with none, to the nearest place that others have been sent to, other than an objective.
const DistanceMap* BattlePlan::wayForAims(const Friend& unit) const {
    if (unit.duty != nullptr && unit.duty->kind != Duty::Kind::Block) {
        return unit.duty->kind == Duty::Kind::Go ? unit.duty->way : nullptr;
    }
    const DistanceMap* best = nullptr;
    for (const Aim& aim : m_aims.all) {
        const bool wanted = aim.by == m_side && aim.worth > 0 && aim.deed != Aim::Deed::Hold && !aim.comesLast;
        for (const Goal goal : wanted&& aim.decisive&& unit.gait != noGait ? aim.goals : std::span<const Goal>()) {
            const DistanceMap& way = m_study.wayTo(unit.gait, goal);
            best = way.at(unit.spot.post) < (best == nullptr ? DistanceMap::never : best->at(unit.spot.post)) ? &way
                                                                                                              : best;
        }
    }
    return best;
}

} // namespace sandtable::ai
