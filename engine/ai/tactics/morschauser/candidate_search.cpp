#include "ai/judgement/harm.h"
#include "ai/tactics/morschauser/attacks.h"
#include "ai/tactics/morschauser/errands.h"
#include "ai/tactics/morschauser/facings.h"
#include "ai/tactics/morschauser/morschauser_commander.h"
#include "ai/tactics/morschauser/targets.h"

#include "rules/morschauser/movement.h"

namespace sandtable::ai {
namespace {

/// So many refused places mean that a unit is hemmed in.
constexpr std::size_t mostBarredPlaces = 8;

/// The study's ranges are for a tray of the usual size, so a close combat within these inches is measured exactly.
constexpr double doubtInMeleeGap = 2;
/// A shot after moving must have a toll better by more than this to be waited for.
constexpr double sameToll = 1e-6;

/// An overrun is certain, and it takes a toll well over 1 to come out of `levelled` as nearly all.
constexpr double tollOfOverrun = 1.6;
/// Inches beyond a move and a tray at which closing with an enemy is still looked at.
constexpr double closingMargin = 1;
/// Degrees off the straight line from which it tries to close, and the share of the close-combat gap that it leaves.
constexpr std::array anglesOfApproach{0.0, 45.0, -45.0};
constexpr double shareOfMeleeGap = 0.6;
/// Degrees from the way that an enemy faces, at which it also tries where a flank is worth turning.
constexpr std::array anglesOfFlank{70.0, -70.0, 110.0, -110.0, 180.0};
/// A shot is said to be for pinning when that is more than this share of its gain.
constexpr double shareForPinning = 0.4;

/// The tray facing the enemy's from the direction `out`, with this gap between them.
Tray drawnUpTo(const Tray& enemy, const Tray& own, Point out, double gap) {
    const double enemyAlongLine =
        std::abs(dot(out, enemy.ahead)) * enemy.depth + std::abs(cross(out, enemy.ahead)) * enemy.frontage;
    const double back = (enemyAlongLine + own.depth) / 2 + gap;
    return own.turnedTo(facingOf(out * -1)).movedTo(enemy.centre + out * back);
}

/// Null if there is no such close combat.
const Attack* meleeOnFlank(const Attacks& attacks) {
    const auto found = std::ranges::find_if(attacks, &Attack::onFlank);
    return found == attacks.end() ? nullptr : &*found;
}

} // namespace

/// Finds the best thing for one unit to do, with every other unit's intent as it is. Each place is scored by the
/// study's rough ranges and then, only if it would be the best so far, again by the rules themselves.
class MorschauserCommander::CandidateSearch {
public:
    CandidateSearch(MorschauserCommander& commander, IntentScorer& scorer)
        : m_commander(commander), m_plan(commander.plan()), m_now(m_plan.now()), m_places(commander.study().places()),
          m_scorer(scorer), m_unit(scorer.unit()), m_notes(commander.m_notes[m_unit.id]), m_tray(m_now.tray(m_unit.id)),
          m_errands(commander, scorer), m_targets(m_plan, scorer, m_notes.barredTargets),
          m_facingCounts(facingCounts(m_now.mechanisms()) && m_now.onTable(m_unit.id)) {}

    Candidate best() {
        const Deeds& deeds = m_now.unit(m_unit.id).deeds;
        const bool hasItsMove =
            morschauser::mayMove(m_now, m_unit.id) && m_notes.barredPlaces.size() < mostBarredPlaces;
        const bool mayMove = hasItsMove && m_unit.gait != noGait;
        if (mayMove) {
            m_errands.lookForThem();
        }
        considerStaying();
        considerFieldwork();
        if (m_facingCounts && hasItsMove && (mayMove || morschauser::moverFor(m_now, m_unit.id))) {
            considerTurning();
        }
        if (!mayMove) {
            return m_best;
        }
        const double share = morschauser::shareOfMove(deeds);
        for (const Destination& to : m_commander.destinationsOf(m_unit, share)) {
            considerMove(to);
        }
        for (const NearbyEnemy& near : m_scorer.nearbyEnemies()) {
            if (near.enemy->seen && mayCloseWith(*near.enemy)) {
                considerOverrun(near);
                considerContact(near, share);
            }
        }
        return m_best;
    }

private:
    using Means = Attack::Means;
    using NearbyEnemy = IntentScorer::NearbyEnemy;
    using Target = Targets::Target;

    Situation situationWith(const Tray& tray) {
        if (!m_trial) {
            m_trial = m_now.state();
        }
        m_trial->units[m_unit.id].at = tray.centre;
        m_trial->units[m_unit.id].facing = tray.facing();
        return m_commander.rules().situation(*m_trial);
    }

    /// M16: ending this near an enemy means a fight, wanted or not. It is measured exactly if the tray is given.
    PlannedAttack meleeAt(const Spot& spot, const Tray* tray) {
        PlannedAttack fight;
        for (const NearbyEnemy& near : m_scorer.nearbyEnemies()) {
            const BattlePlan::Enemy& enemy = *near.enemy;
            const Attack* melee = attackBy(*near.ours, Means::Melee);
            if (!enemy.seen || melee == nullptr || !isInMelee(spot, tray, enemy, melee->most)) {
                continue;
            }
            const Attack* flank = meleeOnFlank(*near.ours);
            Attack attack = flank != nullptr && !toTheFront(enemy.tray, spot.at) ? *flank : *melee;
            if (tray != nullptr && standingCountsInMelee(m_now.mechanisms())) {
                attack = meleeAsTheyStand(m_plan.combat(), situationWith(*tray), m_unit.id, enemy.id);
            }
            // Friends' fire comes first, and leaves less to fight. Any further fight only adds to the price.
            const double price = priceOf(attack, enemy.spot, spot) * enemy.standing();
            if (fight.target == noUnit) {
                fight = {enemy.id, tollOn(attack, enemy.spot, spot), price};
            } else {
                fight.price = std::min(1.0, fight.price + price);
            }
        }
        return fight;
    }

    bool isInMelee(const Spot& spot, const Tray* tray, const BattlePlan::Enemy& enemy, double gap) const {
        const double roughGap = m_places.rangeTo(spot, enemy.spot);
        if (tray == nullptr) {
            return roughGap <= gap;
        }
        return roughGap <= gap + doubtInMeleeGap && within(m_now.space().apart(*tray, enemy.tray), gap) &&
               !m_now.table().crossesBarrier({spot.at, enemy.spot.at});
    }

    /// Gives the candidate its best shot, before the move or after, leaving out the targets that have failed.
    void aim(Candidate& candidate, std::span<const UnitId> failed = {}) const {
        double best = 0;
        candidate.intent.shot = {};
        const Mechanisms& mechanisms = m_now.mechanisms();
        if ((candidate.moves && !mechanisms.moveAndFire) || (candidate.overruns && mechanisms.overrunDice)) {
            return;
        }
        for (const Target& target : m_targets.all()) {
            const bool mayWait = candidate.moves && std::ranges::count(failed, target.id()) == 0;
            const double afterMoving = mayWait ? m_targets.roughToll(target, candidate.to.spot) : 0;
            const double toll = std::max(target.tollFromHere, afterMoving);
            if (toll <= 0 || (candidate.overruns && target.id() == candidate.intent.contact.target)) {
                continue;
            }
            if (const double gain = m_targets.gainOfShot(target, toll, candidate.intent.contact); gain > best) {
                best = gain;
                candidate.intent.shot = {target.id(), toll};
                candidate.firesFirst = target.tollFromHere >= afterMoving - sameToll;
                candidate.pins = target.gainOfPinning(toll) > shareForPinning * gain;
            }
        }
    }

    void score(Candidate& candidate) const {
        Intent intent = candidate.intent;
        if (candidate.shoots() && intent.shot.target == intent.contact.target) {
            intent.contact.price *= 1 - intent.shot.toll;
        }
        candidate.merit = m_scorer.merit(intent).total();
        if (candidate.shoots() && m_now.mechanisms().onHit == OnHit::Pin) {
            candidate.merit += m_targets.of(intent.shot.target).gainOfPinning(intent.shot.toll);
        }
    }

    Candidate roughCandidate(const Destination& to, bool moves) {
        Candidate candidate{.intent = {to.spot}, .to = to, .moves = moves};
        if (m_facingCounts) {
            candidate.intent.facing = moves ? to.facing : m_tray.facing();
        }
        m_scorer.lookAt(to.spot, candidate.intent.facing);
        if (m_now.onTable(m_unit.id)) {
            candidate.intent.contact = meleeAt(to.spot, moves ? nullptr : &m_tray);
        }
        m_errands.addTo(candidate);
        candidate.intent.bonus += moves ? -costOfAnInch * to.cost : inertia;
        aim(candidate);
        score(candidate);
        return candidate;
    }

    bool mayEverLeave() const { return m_unit.gait != noGait && !m_now.scenario().exits.empty(); }

    /// This comes first, and gives the merit to beat.
    void considerStaying() {
        Candidate staying = roughCandidate({m_unit.spot}, false);
        const double slip = m_commander.slip();
        const std::optional<Candidate> leaving =
            mayEverLeave() && morschauser::checkFreeToMove(m_now, m_unit.id) ? leavingAfter(staying) : std::nullopt;
        staying.merit += slip;
        m_best = leaving && !(staying.merit > leaving->merit) ? *leaving : staying;
    }

    /// Smoke takes only its shot, and the rest its whole go.
    void considerFieldwork() {
        const Deeds& deeds = m_now.unit(m_unit.id).deeds;
        const bool free = !m_notes.barredFromWork && !deeds.activated && morschauser::mayFire(m_now, m_unit.id);
        const std::optional<Fieldwork> work = free ? bestFieldwork(m_plan, m_unit) : std::nullopt;
        if (!work || (deeds.moved && work->command.verb != Verb::Smoke)) {
            return;
        }
        Candidate candidate = roughCandidate({m_unit.spot}, false);
        candidate.works = true;
        candidate.intent.shot = {};
        candidate.intent.bonus += work->merit;
        score(candidate);
        candidate.merit += m_commander.slip();
        keepIfBetter(candidate);
    }

    void considerMove(const Destination& to) {
        Candidate candidate = roughCandidate(to, true);
        const double slip = m_commander.slip();
        // On a free table no post touches an edge: only the places that come with a facing do.
        if (mayEverLeave() && (to.facing || m_places.onGrid())) {
            if (const std::optional<Candidate> leaving = leavingAfter(candidate)) {
                keepIfBetter(*leaving);
            }
        }
        if (candidate.merit + slip > m_best.merit && confirm(candidate)) {
            candidate.merit += slip;
            keepIfBetter(candidate);
        }
    }

    void considerTurning() {
        Facings facings = facingsWorthTrying(m_now.space(), m_scorer, m_unit.spot.at);
        if (facings.empty()) {
            facings.push_back(m_commander.watchfulFacing(m_unit.spot.at));
        }
        for (const double facing : facings) {
            Candidate candidate = roughCandidate({.spot = m_unit.spot, .facing = facing}, true);
            candidate.turnsOnly = true;
            if (confirm(candidate) && distance(directionOf(candidate.facing), m_tray.ahead) > tolerance) {
                keepIfBetter(candidate);
            }
        }
    }

    /// The tray at the candidate's place, turned to its work, if it fits.
    std::optional<Tray> trayFor(const Candidate& candidate, UnitId shotAt) {
        const Point at = candidate.to.spot.at;
        const std::optional<double> chosen = m_facingCounts && !candidate.to.facing
                                                 ? bestFacing(m_now, m_scorer, candidate.intent, shotAt)
                                                 : candidate.to.facing;
        if (std::optional<Tray> tray = chosen ? m_commander.fitted(m_unit, at, *chosen, 0) : std::nullopt;
            tray || candidate.to.facing) {
            return tray;
        }
        return m_commander.fitted(
            m_unit, at,
            shotAt == noUnit ? m_commander.watchfulFacing(at) : std::round(facingOf(m_now.unit(shotAt).at - at)), 0);
    }

    void keepIfBetter(const Candidate& candidate) {
        if (candidate.merit > m_best.merit) {
            m_best = candidate;
        }
    }

    /// Turns the tray to fit, and puts the candidate's attacks to the rules. False if it cannot stand there.
    bool confirm(Candidate& candidate) {
        const Spot& spot = candidate.to.spot;
        if (std::ranges::count(m_notes.barredPlaces, spot.at) > 0) {
            return false;
        }
        boost::container::small_vector<UnitId, 4> failed;
        for (;;) {
            const UnitId shotAt = candidate.firesFirst ? noUnit : candidate.intent.shot.target;
            const std::optional<Tray> tray = trayFor(candidate, shotAt);
            if (!tray) {
                return false;
            }
            candidate.facing = tray->facing();
            if (m_facingCounts) {
                candidate.intent.facing = candidate.facing;
                m_scorer.lookAt(spot, candidate.facing);
            }
            if (shotAt != noUnit) {
                const Target& target = m_targets.of(shotAt);
                candidate.intent.shot.toll =
                    m_targets.mayHit(target, *tray, spot) ? m_targets.exactToll(situationWith(*tray), target) : 0;
            }
            if (shotAt == noUnit || candidate.intent.shot.toll > 0) {
                candidate.intent.contact = meleeAt(spot, &*tray);
                score(candidate);
                return true;
            }
            failed.push_back(shotAt);
            aim(candidate, {failed.data(), failed.size()});
        }
    }

    /// The same candidate, going off by an exit at its end, if it can.
    std::optional<Candidate> leavingAfter(Candidate candidate) const {
        const Destination& to = candidate.to;
        const std::optional<Tray> tray =
            candidate.moves ? m_commander.fitted(m_unit, to.spot.at, to.facing.value_or(0), 0) : m_tray;
        const std::optional<double> bonus = tray ? m_commander.bonusForLeaving(m_scorer, *tray) : std::nullopt;
        if (!tray || !bonus || std::ranges::count(m_notes.barredPlaces, tray->centre) > 0) {
            return std::nullopt;
        }
        candidate.facing = tray->facing();
        candidate.intent.leaves = true;
        candidate.intent.bonus += *bonus;
        candidate.intent.contact = {};
        candidate.intent.shot = candidate.firesFirst ? candidate.intent.shot : PlannedAttack{};
        score(candidate);
        return candidate;
    }

    bool mayCloseWith(const BattlePlan::Enemy& enemy) const {
        const double move = m_plan.study().mover(m_unit.gait).roadMove;
        return distance(m_unit.spot.at, enemy.spot.at) <= move + 2 * enemy.tray.radius() + closingMargin;
    }

    void considerOverrun(const NearbyEnemy& near) {
        if (attackBy(*near.ours, Means::Run) == nullptr) {
            return;
        }
        const Checked<Move> run = morschauser::planOverrun(m_now, m_unit.id, near.enemy->id);
        if (!run) {
            return;
        }
        const Spot end = spotOf(m_plan.study(), m_tray.movedTo(run->path.back()).turnedTo(run->facing));
        const Attack attack = overrunBy(m_plan.combat(), m_now, m_unit.id, near.enemy->id, *run);
        const double toll = attack.toll[0] * (m_now.mechanisms().overrunDice || attack.toll[0] < 1 ? 1 : tollOfOverrun);
        Candidate candidate{.intent = {.to = end, .contact = {near.enemy->id, toll, attack.price}},
                            .to = {end},
                            .moves = true,
                            .overruns = true};
        candidate.intent.facing = m_facingCounts ? std::optional(run->facing) : std::nullopt;
        m_scorer.lookAt(end, candidate.intent.facing);
        aim(candidate);
        score(candidate);
        candidate.merit += m_commander.slip();
        keepIfBetter(candidate);
    }

    /// Places in contact with the enemy, which the posts of a free table are too coarse to be sure of.
    void considerContact(const NearbyEnemy& near, double share) {
        const bool gainsByIt =
            attackBy(*near.ours, Means::Melee) != nullptr || attackBy(*near.ours, Means::Close) != nullptr;
        if (m_places.onGrid() || !gainsByIt) {
            return;
        }
        const Tray& enemy = near.enemy->tray;
        const auto placeFrom = [&](double bearing) {
            const double gap = shareOfMeleeGap * m_now.numbers().closeCombatGap;
            return m_commander.straightTo(m_unit, drawnUpTo(enemy, m_tray, directionOf(bearing), gap), share);
        };
        for (const double angle : anglesOfApproach) {
            if (const std::optional<Destination> there = placeFrom(facingOf(m_unit.spot.at - enemy.centre) + angle)) {
                considerMove(*there);
            }
        }
        if (meleeOnFlank(*near.ours) == nullptr) {
            return;
        }
        for (const double angle : anglesOfFlank) {
            if (const std::optional<Destination> there = placeFrom(enemy.facing() + angle);
                there && canGetRound(*there)) {
                considerMove(*there);
            }
        }
    }

    /// The straight way to a flank may lie through the enemy itself.
    bool canGetRound(const Destination& to) {
        if (!m_reach) {
            const Checked<Mover> mover = morschauser::moverFor(m_now, m_unit.id);
            m_reach = mover ? m_now.space().reachOf(*mover) : nullptr;
        }
        return m_reach && m_reach->moveTo(to.spot.at, to.facing).has_value();
    }

    MorschauserCommander& m_commander;
    const BattlePlan& m_plan;
    Situation m_now;
    const StandingPlaces& m_places;
    IntentScorer& m_scorer;
    const BattlePlan::Friend& m_unit;
    const UnitNotes& m_notes;
    Tray m_tray;
    Errands m_errands;
    Targets m_targets;
    bool m_facingCounts;
    std::shared_ptr<const Reach> m_reach;
    /// The state with the unit moved, for putting a shot to the rules.
    std::optional<State> m_trial;
    Candidate m_best;
};

MorschauserCommander::Candidate MorschauserCommander::bestCandidate(IntentScorer& scorer) {
    return CandidateSearch(*this, scorer).best();
}

} // namespace sandtable::ai
