// The questions that some settings put outside a go: who goes first (M3), and whether to give ground (M24).
#include "ai/tactics/morschauser/morschauser_commander.h"

#include "core/speech.h"

namespace sandtable::ai {
namespace {

/// What the side's plan should destroy.
double worthDestroyed(const BattlePlan& plan) {
    double worth = 0;
    for (const BattlePlan::Enemy& enemy : plan.enemies()) {
        worth += (1 - enemy.standing()) * enemy.stake;
    }
    return worth;
}

/// What the enemy should destroy, if it went next.
double worthExposed(const BattlePlan& plan) {
    double worth = 0;
    for (const BattlePlan::Enemy& enemy : plan.enemies()) {
        worth += enemy.presence * enemy.reply(0);
    }
    return worth;
}

/// The objectives that score at the end of this turn, and that both sides could be in by then.
double prizeOfLastWord(const BattlePlan& plan) {
    double prize = 0;
    for (const ObjectiveContest& contest : plan.contests()) {
        const bool scoresNow = contest.turnsScoring > 0 || plan.turnsLeft() < 1;
        const bool disputed = contest.ours.claim > 0 && contest.theirs.guard + contest.theirs.coming > 0;
        prize += scoresNow && disputed ? contest.prize : 0;
    }
    return prize;
}

} // namespace

Choice MorschauserCommander::chooseGo(State state) {
    state.first = state.active = state.pending.side;
    for (UnitState& unit : state.units) {
        unit.deeds = {};
    }
    m_turn = -1;
    m_acting.clear();
    m_notes.assign(state.units.size(), {});
    if (const UnitId first = foremost(state, std::vector<bool>(state.units.size())); first != noUnit) {
        focusOn(state, first);
    }
    newPlan(state);
    dropFocus();
    const double feared = worthExposed(plan());
    makePlan();
    const double dealt = worthDestroyed(plan());
    const double prize = prizeOfLastWord(plan());
    if (dealt + feared + slip() > doctrine().lastWord * (1 + prize)) {
        return {{Verb::GoFirst},
                dealt >= feared ? said("To strike before the enemy can") : said("To act before the enemy can strike")};
    }
    if (prize > 0) {
        return {{Verb::Pass}, said("To have the last word on the objectives")};
    }
    return {{Verb::Pass}, said("Little can be struck yet, so it is better to see the enemy's move")};
}

Choice MorschauserCommander::answerHits(const State& state) {
    const Task& hits = state.agenda.back();
    const UnitId id = hits.unit;
    const int strength = state.units[id].strength;
    if (hits.count >= strength) {
        return {{Verb::GiveGround, id}, said("It would be destroyed if it stood")};
    }
    // The two places are compared for the unit as it would be if it stood.
    State stood = state;
    stood.units[id].strength -= hits.count;
    m_turn = -1;
    focusOn(stood, id);
    newPlan(stood);
    dropFocus();
    const int unit = plan().indexOf(id);
    plan().lift(unit);
    const BattlePlan::Friend& own = plan().friends()[unit];
    const Tray back = plan().now().tray(id).movedTo(hits.path.back());
    IntentScorer scorer(plan(), unit, own.spot.at, distance(own.spot.at, back.centre));
    const Intent there{.to = spotOf(study(), back), .facing = back.facing()};
    const Intent here{.to = own.spot, .facing = back.facing()};
    scorer.lookAt(here.to, here.facing);
    const Merit standing = scorer.merit(here);
    scorer.lookAt(there.to, there.facing);
    const Merit yielding = scorer.merit(there);

    const int left = stood.units[id].strength;
    const double pointSaved = own.stake * (plan().combat().worth(id, left + 1) / plan().combat().worth(id, left) - 1);
    const bool movesAgainInTime = plan().turnsLeft() >= 1 || rules().yetToAct(state, id, enemyOf(plan().side()));
    const double groundLost = (standing.total() - yielding.total()) * (movesAgainInTime ? doctrine().ground : 1);
    if (pointSaved + slip() > groundLost) {
        return {{Verb::GiveGround, id}, said("A point of strength is worth more than the ground")};
    }
    if (here.to.inCover && !there.to.inCover &&
        standing.safety - yielding.safety > standing.objectives - yielding.objectives) {
        return {{Verb::Pass, id}, said("It would be worse off out of its cover")};
    }
    if (standing.objectives + standing.march - yielding.objectives - yielding.march >
        (standing.total() - yielding.total()) / 2) {
        return {{Verb::Pass, id}, said("The objective is worth more than a point of strength")};
    }
    return {{Verb::Pass, id}, said("Its place is worth more than a point of strength")};
}

} // namespace sandtable::ai
