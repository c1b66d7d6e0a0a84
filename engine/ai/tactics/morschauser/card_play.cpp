// M20: which unit a card goes to, and what it does with it.
#include "ai/tactics/morschauser/morschauser_commander.h"

#include "core/speech.h"
#include "rules/morschauser/card_turn.h"

namespace sandtable::ai {
namespace {

/// How much haste is added by harm that a unit would escape by acting now, and taken off by harm that it would meet.
constexpr double hasteOfEscape = 0.5;
/// A unit with no attack gains by waiting for each enemy near it that has yet to act, which may give it one.
constexpr double patiencePerEnemy = 0.01;

/// From the enemies that have yet to act, at the place last looked at.
double harmStillToCome(const BattlePlan& plan, const IntentScorer& scorer) {
    double harm = 0;
    for (const IntentScorer::NearbyEnemy& near : scorer.nearbyEnemies()) {
        harm += plan.yetToAct(near.enemy->id) ? near.enemy->presence * near.harm : 0;
    }
    return harm;
}

} // namespace

Choice MorschauserCommander::playCard(const State& state) {
    const std::vector<UnitId> awaiting = morschauser::awaitingACard(rules().situation(state), state.pending.side);
    if (state.ordered.empty()) {
        planForCard(state, awaiting);
        if (std::optional<Choice> choice = mountOrDismount(false)) {
            return *choice;
        }
        if (allMayStand(awaiting)) {
            return {{Verb::End}, said("No unit can do better than stay as it is")};
        }
        m_acting = {mostPressing(awaiting)};
    } else {
        if (m_turn == state.turn && hasPlan() && std::ranges::count(m_acting, state.ordered.front()) > 0) {
            mendPlan(state);
        } else {
            planForCard(state, state.ordered);
        }
        m_acting = state.ordered;
    }
    if (std::optional<Choice> choice = nextInPlan()) {
        return *choice;
    }
    if (state.ordered.empty()) {
        return {{Verb::Pass, m_acting.front()}, said("It is best where it is, and no other unit is in a hurry")};
    }
    return {{Verb::End}, said("It can do no better than stay as it is")};
}

/// Each card follows the enemy's last, so it has a plan of its own. That of a large battle covers the foremost of
/// `units`.
void MorschauserCommander::planForCard(const State& state, const std::vector<UnitId>& units) {
    m_turn = state.turn;
    m_rolled = false;
    m_acting.clear();
    m_notes.assign(state.units.size(), {});
    if (isLargeBattle(rules().scenario())) {
        std::vector<bool> others(state.units.size(), true);
        for (const UnitId id : units) {
            others[id] = false;
        }
        const UnitId first = foremost(state, others);
        focusOn(state, first == noUnit ? units.front() : first, others);
    }
    newPlan(state);
    makePlan();
}

/// With the enemy done there is nothing to wait for, so idle units need not have a card each.
bool MorschauserCommander::allMayStand(const std::vector<UnitId>& awaiting) const {
    const Situation now = plan().now();
    const auto idle = [&](UnitId id) {
        const Candidate& chosen = m_notes[id].chosen;
        return plan().indexOf(id) >= 0 && !chosen.moves && !chosen.shoots() && !chosen.intent.leaves && !chosen.works &&
               now.passengerOf(id) == noUnit;
    };
    const auto mayAct = [&](const BattlePlan::Enemy& enemy) { return plan().yetToAct(enemy.id); };
    return std::ranges::all_of(awaiting, idle) && std::ranges::none_of(plan().enemies(), mayAct);
}

UnitId MorschauserCommander::mostPressing(const std::vector<UnitId>& awaiting) {
    UnitId first = awaiting.front();
    double most = -std::numeric_limits<double>::infinity();
    for (const UnitId id : awaiting) {
        if (const double haste = plan().indexOf(id) < 0 ? most : hasteOf(plan().indexOf(id)); haste > most) {
            most = haste;
            first = id;
        }
    }
    return first;
}

/// A shot or an escape may be gone by the next card. A move into danger is safer for coming after the enemy's.
double MorschauserCommander::hasteOf(int unit) {
    IntentScorer scorer = liftedScorer(unit);
    const BattlePlan::Friend& own = scorer.unit();
    const Candidate& chosen = m_notes[own.id].chosen;
    scorer.lookAt(own.spot);
    const double harmHere = harmStillToCome(plan(), scorer);
    scorer.lookAt(chosen.intent.to, chosen.intent.facing);
    const double attack =
        scorer.merit(chosen.intent).attack + (chosen.spots != noUnit || chosen.works ? chosen.intent.bonus : 0);
    double haste = attack + hasteOfEscape * (harmHere - harmStillToCome(plan(), scorer));
    if (attack > 0) {
        // The attack would be the weaker for any losses that came first.
        haste += attack * std::min(1.0, harmHere / own.stake);
    } else {
        const auto mayAct = [&](const IntentScorer::NearbyEnemy& near) { return plan().yetToAct(near.enemy->id); };
        const bool battery = precedenceOf(own.id) == Precedence::IdleBattery;
        haste -= patiencePerEnemy *
                 static_cast<double>(std::ranges::count_if(scorer.nearbyEnemies(), mayAct) + (battery ? 1 : 0));
    }
    plan().commit(unit, chosen.intent, scorer.contributionOf(chosen.intent));
    return haste + slip();
}

} // namespace sandtable::ai
