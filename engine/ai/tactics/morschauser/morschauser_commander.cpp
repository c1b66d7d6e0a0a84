#include "ai/tactics/morschauser/morschauser_commander.h"

#include "ai/tactics/morschauser/attack_reasons.h"
#include "ai/tactics/morschauser/facings.h"
#include "core/speech.h"
#include "rules/morschauser/melee.h"
#include "rules/morschauser/movement.h"
#include "rules/victory.h"

namespace sandtable::ai {
namespace {

/// What caution is multiplied by to make each first plan: as it is, advancing, withdrawing and edging forward.
/// Improving one unit at a time cannot find an advance that pays only if all make it, nor such a retreat.
constexpr std::array cautionOfOpening{1.0, 0.125, 4.0, 0.5};

/// The fight that promises most comes first, so that the enemy is weaker for any other. A winner that would be likely
/// to lose each of its others leaves them to its friends.
Choice pickMelee(const View& view) {
    const Situation now = view.situation();
    const auto promise = [&](const std::pair<UnitId, UnitId>& pair) {
        const MeleeOdds odds = morschauser::oddsOfFight(now, pair.first, pair.second).value_or(MeleeOdds{});
        return odds.win - odds.lose;
    };
    const std::vector<std::pair<UnitId, UnitId>> pairs = morschauser::engagedPairs(now, view.pending().side);
    for (const UnitId winner : morschauser::winnersEngaged(now, view.pending().side)) {
        if (std::ranges::none_of(pairs, [&](const auto& pair) { return pair.first == winner && promise(pair) >= 0; })) {
            return {{Verb::Pass, winner}, said("Another fight would be against the odds")};
        }
    }
    const auto [unit, target] = std::ranges::max(pairs, {}, promise);
    return {{Verb::Melee, unit, target}, said("This fight has the best odds")};
}

} // namespace

Choice MorschauserCommander::command(const View& view) {
    switch (view.pending().purpose) {
    case Purpose::Melee:
        return pickMelee(view);
    case Purpose::Initiative:
        return chooseGo(view.state());
    case Purpose::Reaction:
        return answerHits(view.state());
    default:
        break;
    }
    if (rules().actsUnitByUnit()) {
        return playCard(view.state());
    }
    catchUp(view.state());
    std::optional<Choice> choice = nextInPlan();
    while (!choice && focusOnNextSector(view.state())) {
        newPlan(view.state());
        makePlan();
        choice = nextInPlan();
    }
    if (choice) {
        return *choice;
    }
    m_turn = -1;
    return {{Verb::End}, said("No unit can do better than stay as it is")};
}

std::optional<Choice> MorschauserCommander::nextInPlan() {
    if (std::optional<Choice> choice = mountOrDismount(false)) {
        return choice;
    }
    for (int unit = nextUnit(); unit >= 0; unit = nextUnit()) {
        if (std::optional<Choice> choice = carryOut(unit)) {
            return choice;
        }
    }
    return mountOrDismount(true);
}

/// Each sighting under fog calls for a new plan, as does each enemy that gives ground, so a large army then makes its
/// go a sector at a time. False if there is no other.
bool MorschauserCommander::focusOnNextSector(const State& state) {
    const bool enemyShifts = !state.sightings.empty() || rules().scenario().rules.mechanisms.onHit == OnHit::GiveGround;
    if (!enemyShifts || !isLargeBattle(rules().scenario())) {
        return false;
    }
    if (m_done.empty()) {
        m_done.resize(state.units.size());
    } else {
        for (const BattlePlan::Friend& own : plan().friends()) {
            m_done[own.id] = true;
        }
    }
    const UnitId next = foremost(state, m_done);
    if (next != noUnit) {
        focusOn(state, next, m_done);
    }
    return next != noUnit;
}

void MorschauserCommander::catchUp(const State& state) {
    if (std::exchange(m_turn, state.turn) == state.turn && hasPlan()) {
        mendPlan(state);
        return;
    }
    m_notes.assign(state.units.size(), {});
    m_done.clear();
    m_rolled = false;
    focusOnNextSector(state);
    newPlan(state);
    makePlan();
}

/// Takes in what has happened since the last command, or else makes a new plan.
void MorschauserCommander::mendPlan(const State& state) {
    if (plan().keepUp(state)) {
        for (int unit = 0; unit < std::ssize(plan().friends()); ++unit) {
            keepOnlyWhatIsLeft(unit);
        }
        for (int pass = 0; m_rolled && pass < doctrine().replans; ++pass) {
            improveAll();
        }
    } else {
        newPlan(state);
        makePlan();
    }
    m_rolled = false;
}

/// Takes out of a unit's intent whatever it has now done.
void MorschauserCommander::keepOnlyWhatIsLeft(int unit) {
    const BattlePlan::Friend& own = plan().friends()[unit];
    const Deeds& deeds = plan().now().unit(own.id).deeds;
    Candidate& chosen = m_notes[own.id].chosen;
    const bool fired = deeds.fired && chosen.shoots();
    const bool moved = deeds.moved && chosen.moves;
    if (fired) {
        chosen.intent.shot = {};
    }
    if (moved) {
        chosen.intent.to = own.spot;
        chosen.intent.contact = chosen.overruns ? PlannedAttack{} : chosen.intent.contact;
        chosen.moves = chosen.overruns = chosen.firesFirst = false;
        chosen.spots = noUnit;
    }
    if (fired || moved) {
        plan().intend(unit, chosen.intent);
    }
}

/// Lifts the unit, and gives a scorer for anywhere that it can move to.
IntentScorer MorschauserCommander::liftedScorer(int unit) {
    const BattlePlan::Friend& own = plan().friends()[unit];
    plan().lift(unit);
    return {plan(), unit, own.spot.at, study().mover(own.gait).roadMove + tolerance};
}

void MorschauserCommander::improve(int unit) {
    IntentScorer scorer = liftedScorer(unit);
    const Candidate& chosen = m_notes[scorer.unit().id].chosen = bestCandidate(scorer);
    plan().commit(unit, chosen.intent, scorer.contributionOf(chosen.intent));
}

void MorschauserCommander::improveAll() {
    for (int unit = 0; unit < std::ssize(plan().friends()); ++unit) {
        improve(unit);
    }
}

/// Improves each first plan in turn, and keeps the best.
void MorschauserCommander::makePlan() {
    std::vector<Candidate> best;
    double bestTotal = 0;
    for (int opening = 0; opening < doctrine().openings; ++opening) {
        if (opening > 0) {
            plan().scaleCaution(cautionOfOpening.at(opening));
            improveAll();
            plan().scaleCaution(1 / cautionOfOpening.at(opening));
        }
        for (int pass = 0; pass < doctrine().passes; ++pass) {
            improveAll();
        }
        if (best.empty() || plan().total() > bestTotal) {
            bestTotal = plan().total();
            best.clear();
            for (const BattlePlan::Friend& own : plan().friends()) {
                best.push_back(m_notes[own.id].chosen);
            }
        }
    }
    for (int unit = 0; unit < std::ssize(best); ++unit) {
        UnitNotes& notes = m_notes[plan().friends()[unit].id];
        notes.chosen = best[unit];
        notes.settled = false;
        if (doctrine().openings > 1) {
            plan().intend(unit, best[unit].intent);
        }
    }
}

bool MorschauserCommander::mayActNow(UnitId unit) const {
    return !plan().now().unit(unit).deeds.activated && (m_acting.empty() || std::ranges::count(m_acting, unit) > 0);
}

MorschauserCommander::Precedence MorschauserCommander::precedenceOf(UnitId unit) const {
    const Candidate& chosen = m_notes[unit].chosen;
    if (m_notes[unit].settled || !mayActNow(unit)) {
        return Precedence::Never;
    }
    if (chosen.works && !plan().now().type(unit).engineers) {
        return Precedence::Smoke;
    }
    if (chosen.shootsFromHere() || chosen.works) {
        return Precedence::Shot;
    }
    if (chosen.overruns || chosen.spots != noUnit) {
        return Precedence::OverrunOrSpot;
    }
    if (chosen.shoots() || chosen.intent.contact.target != noUnit) {
        return Precedence::MoveToAttack;
    }
    const Situation now = plan().now();
    if (morschauser::mayFire(now, unit) && std::ranges::any_of(now.type(unit).weapons, &Weapon::indirect)) {
        return Precedence::IdleBattery;
    }
    return chosen.moves ? Precedence::Move : Precedence::Stay;
}

/// -1 when all are settled.
int MorschauserCommander::nextUnit() const {
    int next = -1;
    Precedence first = Precedence::Never;
    for (int unit = 0; unit < std::ssize(plan().friends()); ++unit) {
        if (const Precedence its = precedenceOf(plan().friends()[unit].id); its < first) {
            first = its;
            next = unit;
        }
    }
    return next;
}

/// The unit's next command. With none, either it is settled or something has been barred to it.
std::optional<Choice> MorschauserCommander::carryOut(int unit) {
    improve(unit);
    const Situation now = plan().now();
    const UnitId id = plan().friends()[unit].id;
    UnitNotes& notes = m_notes[id];
    const Candidate& chosen = notes.chosen;
    if (chosen.works) {
        const std::optional<Fieldwork> work = bestFieldwork(plan(), plan().friends()[unit]);
        notes.barredFromWork = true;
        return work && rules().check(now.state(), work->command) ? std::optional(Choice{work->command, work->reason})
                                                                 : std::nullopt;
    }
    if (chosen.shootsFromHere()) {
        const UnitId target = chosen.intent.shot.target;
        if (const Checked<morschauser::Shot> shot = morschauser::planShot(now, id, target)) {
            m_rolled = true;
            return Choice{{Verb::Fire, id, target}, shotReason(now, id, target, *shot, chosen.pins)};
        }
        notes.barredTargets.push_back(target);
        return std::nullopt;
    }
    if (chosen.overruns) {
        m_rolled = true;
        const UnitId target = chosen.intent.contact.target;
        return Choice{{Verb::Overrun, id, target},
                      overrunReason(now, id, target, *morschauser::planOverrun(now, id, target))};
    }
    if (chosen.moves) {
        return carryOutMove(unit);
    }
    notes.settled = true;
    if (chosen.intent.leaves && exitAt(now, id)) {
        return Choice{{Verb::Exit, id}, IntentScorer(plan(), unit, chosen.to.spot.at, 0).reasonForLeaving()};
    }
    return std::nullopt;
}

std::optional<Choice> MorschauserCommander::carryOutMove(int unit) {
    const BattlePlan::Friend& own = plan().friends()[unit];
    UnitNotes& notes = m_notes[own.id];
    const Candidate& chosen = notes.chosen;
    const Checked<Mover> mover = morschauser::moverFor(plan().now(), own.id);
    std::optional<Move> move;
    if (mover && chosen.turnsOnly) {
        const Checked<Move> turn = study().space().trace(*mover, {}, chosen.facing);
        move = turn ? std::optional(*turn) : std::nullopt;
    } else if (mover) {
        move = moveTo(*mover, own, chosen.to, chosen.facing);
    }
    if (!move) {
        notes.barredPlaces.push_back(chosen.to.spot.at);
        return std::nullopt;
    }
    notes.barredTargets.clear();
    return Choice{{.verb = Verb::Move, .unit = own.id, .path = move->legs(), .facing = move->facing},
                  said("To ") + reasonForMove(unit, *move)};
}

std::string MorschauserCommander::reasonForMove(int unit, const Move& move) {
    const Situation now = plan().now();
    const UnitId id = plan().friends()[unit].id;
    const Candidate& chosen = m_notes[id].chosen;
    if (const UnitId target = chosen.intent.contact.target; target != noUnit) {
        State then = now.state();
        then.units[id].at = move.path.back();
        then.units[id].facing = move.facing;
        return meleeReason(rules().situation(then), id, target);
    }
    if (chosen.turnsOnly) {
        if (chosen.shoots()) {
            return say("bring {} into its arc of fire", now.name(chosen.intent.shot.target));
        }
        const UnitId faced = enemyFacedBy(plan(), now.tray(id).turnedTo(move.facing));
        return say("face {}", faced == noUnit ? said("where the enemy may come from") : now.name(faced));
    }
    if (chosen.shoots()) {
        return say("fire on {}{}", now.name(chosen.intent.shot.target),
                   chosen.to.spot.inCover ? said(" from cover") : "");
    }
    if (chosen.spots != noUnit) {
        return say("spot {} for indirect fire", now.name(chosen.spots));
    }
    if (chosen.fetches != noUnit) {
        return say("give a lift to {}", now.name(chosen.fetches));
    }
    IntentScorer scorer = liftedScorer(unit);
    std::string reason = scorer.reasonFor(chosen.intent);
    plan().commit(unit, chosen.intent, scorer.contributionOf(chosen.intent));
    return reason;
}

} // namespace sandtable::ai
