#include "ai/tactics/general/general_commander.h"

#include "ai/judgement/fieldworks.h"
#include "ai/tactics/general/attack_prober.h"
#include "ai/tactics/general/lookahead.h"
#include "core/speech.h"
#include "core/words.h"

namespace sandtable::ai {
namespace {

/// So that any shot that may do harm is better than none.
constexpr double meritOfShooting = 1e-3;
/// The rules are asked only about so many of the best places, since each may cost a search for a path.
constexpr int mostPlacesConfirmed = 10;
/// Inches beyond its move within which a unit's places, and the enemies that it may close with, are looked for.
constexpr double searchMargin = 1;

} // namespace

/// Finds the best command for one unit, with every other unit staying where it is. Places are scored by the study's
/// rough ranges, and the best of them again by the rules themselves.
class GeneralCommander::CommandSearch {
public:
    CommandSearch(GeneralCommander& commander, IntentScorer& scorer, const State& asked)
        : m_commander(commander), m_rules(commander.rules()), m_plan(commander.plan()), m_now(m_plan.now()),
          m_asked(asked), m_scorer(scorer), m_unit(scorer.unit()),
          m_staying{.to = m_unit.spot, .contact = meleeAt(m_unit.spot)}, m_idle(scorer.score(m_staying)) {}

    std::optional<Candidate> best() {
        std::optional<Candidate> move;
        std::optional<Candidate> best;
        if (findWayToMove()) {
            const double share = m_mover.move / m_plan.study().mover(m_unit.gait).move;
            const std::vector<Destination> places = m_commander.destinationsOf(m_unit, share);
            move = bestMove(places, false);
            keepBetter(best, move);
            keepBetter(best, bestMove(places, true));
        }
        std::optional<Candidate> shot = bestShot();
        if (shot && move && mayMoveAfter(shot->choice.command)) {
            shot->gain += move->gain;
        }
        keepBetter(best, shot);
        keepBetter(best, bestAssault());
        keepBetter(best, leaving());
        keepBetter(best, fieldwork());
        return best;
    }

private:
    using NearbyEnemy = IntentScorer::NearbyEnemy;

    static void keepBetter(std::optional<Candidate>& best, const std::optional<Candidate>& other) {
        if (other && other->gain > (best ? best->gain : 0)) {
            best = other;
        }
    }

    double gainOf(const Intent& intent) { return m_scorer.score(intent) - m_idle; }
    bool allows(const Command& command) const { return m_rules.check(m_asked, command).has_value(); }

    /// The chances of each number of losses, if the unit may fire at the target in that state.
    std::optional<Distribution> lossesOfShot(const State& state, UnitId target) const {
        const Checked<Distribution> losses = m_rules.fireOdds(state, m_unit.id, target);
        const bool open = losses && mean(*losses) > 0 && m_rules.check(state, {Verb::Fire, m_unit.id, target});
        return open ? std::optional(*losses) : std::nullopt;
    }

    PlannedAttack shotWith(const Distribution& losses, UnitId target) const {
        return {target, m_plan.combat().toll(target, m_now.unit(target).strength, losses)};
    }

    std::optional<Candidate> bestShot() {
        std::optional<Candidate> best;
        for (const NearbyEnemy& near : m_scorer.nearbyEnemies()) {
            const UnitId target = near.enemy->id;
            const std::optional<Distribution> losses = near.enemy->seen ? lossesOfShot(m_asked, target) : std::nullopt;
            if (!losses || m_scorer.worthOfAShotAt(near) < 0) {
                continue;
            }
            Intent intent = m_staying;
            intent.shot = shotWith(*losses, target);
            const std::string reason = say("The best target for {}: its chance of a hit is {}", m_now.name(m_unit.id),
                                           percent(1 - losses->front()));
            keepBetter(best, Candidate{{{Verb::Fire, m_unit.id, target}, reason},
                                       std::max(0.0, gainOf(intent)) + meritOfShooting + m_commander.slip()});
        }
        return best;
    }

    bool mayMoveAfter(const Command& command) const {
        const std::optional<State> after = nextDecisionAfter(m_rules, m_asked, command);
        return after && m_rules.checkMayMove(*after, m_plainMove);
    }

    /// Anything but a shot that the rules offer against a near enemy, and give odds for: an overrun or a charge, say.
    std::optional<Candidate> bestAssault() {
        std::optional<Candidate> best;
        const double reach = m_plan.study().mover(m_unit.gait).roadMove + searchMargin;
        for (const NearbyEnemy& near : m_scorer.nearbyEnemies()) {
            const UnitId target = near.enemy->id;
            if (!near.enemy->seen || !m_now.onTable(m_unit.id) || m_now.apart(m_unit.id, target) > reach) {
                continue;
            }
            for (const Action& action : m_rules.actions(m_asked, m_unit.id, target)) {
                if (action.command.verb != Verb::Fire && !action.refusal && action.chanceOfSuccess() > 0 &&
                    allows(action.command)) {
                    keepBetter(best, assault(action, target));
                }
            }
        }
        return best;
    }

    Candidate assault(const Action& action, UnitId target) {
        const double success = action.chanceOfSuccess();
        const bool travels = action.line && action.command.verb != Verb::Melee;
        const Spot end = travels ? spotOf(m_plan.study(), m_now.tray(m_unit.id).movedTo(action.line->to)) : m_unit.spot;
        const Intent intent{.to = end, .contact = {target, success * tollOfLostMelee, (1 - success) * tollOfLostMelee}};
        return {{action.command, say("Its chance of beating {} is {}", m_now.name(target), percent(success))},
                gainOf(intent) + m_commander.slip()};
    }

    std::optional<double> bonusForLeavingFrom(const Tray& tray) const {
        return m_commander.bonusForLeaving(m_scorer, tray);
    }

    std::optional<Candidate> leaving() {
        const Command exit{Verb::Exit, m_unit.id};
        const std::optional<double> bonus =
            m_now.onTable(m_unit.id) ? bonusForLeavingFrom(m_now.tray(m_unit.id)) : std::nullopt;
        if (!bonus || !allows(exit)) {
            return std::nullopt;
        }
        return Candidate{{exit, m_scorer.reasonForLeaving()},
                         gainOf({.to = m_unit.spot, .leaves = true, .bonus = *bonus})};
    }

    std::optional<Candidate> fieldwork() const {
        const std::optional<Fieldwork> work = bestFieldwork(m_plan, m_unit);
        return work && allows(work->command) ? std::optional(Candidate{{work->command, work->reason}, work->merit})
                                             : std::nullopt;
    }

    /// Takes a plain move if that goes anywhere. Otherwise it takes one that the rules offer, and for choice one that
    /// leaves the unit as ready to fight as it is now.
    bool findWayToMove() {
        if (m_unit.gait == noGait) {
            return false;
        }
        const auto take = [&](const Command& move) {
            const Checked<Mover> mover = m_rules.checkMayMove(m_asked, move);
            const bool travels = mover && mover->move > 0;
            if (travels) {
                m_plainMove = move;
                m_mover = *mover;
            }
            return travels;
        };
        if (take({Verb::Move, m_unit.id})) {
            return true;
        }
        bool found = false;
        for (const Action& action : m_rules.actions(m_asked, m_unit.id, noUnit)) {
            if (action.command.verb == Verb::Move && (!found || keepsPosture(action.command))) {
                found = take(action.command) || found;
            }
        }
        return found;
    }

    bool keepsPosture(const Command& move) const {
        State after = m_asked;
        Events ignored;
        return m_rules.apply(after, move, ignored) &&
               m_rules.posture(after, m_unit.id) == m_rules.posture(m_asked, m_unit.id);
    }

    /// The fight that standing there would probably mean.
    PlannedAttack meleeAt(const Spot& spot) const {
        for (const NearbyEnemy& near : m_scorer.nearbyEnemies()) {
            const Attack* melee = attackBy(*near.ours, Attack::Means::Melee);
            if (near.enemy->seen && melee != nullptr &&
                m_plan.study().places().rangeTo(spot, near.enemy->spot) <= melee->most) {
                return {near.enemy->id, melee->toll[0], melee->price};
            }
        }
        return {};
    }

    /// The best shot that it would probably have on getting there. The scorer must be looking at the spot.
    PlannedAttack shotFrom(const Spot& spot) const {
        PlannedAttack best;
        double most = 0;
        for (const NearbyEnemy& near : m_scorer.nearbyEnemies()) {
            const BattlePlan::Enemy& enemy = *near.enemy;
            if (!enemy.seen || !enemy.menace->standing.reaches(spot.post)) {
                continue;
            }
            const double range = m_plan.study().places().rangeTo(spot, enemy.spot);
            for (const Attack& attack : *near.ours) {
                const bool serves = attack.isFire() && range >= attack.least && range <= attack.most;
                const double toll = serves ? tollOn(attack, enemy.spot, spot) : 0;
                if (const double gain = m_scorer.gain(near, toll); gain > most) {
                    most = gain;
                    best = {enemy.id, toll};
                }
            }
        }
        return best;
    }

    Intent movingTo(const Destination& to) {
        Intent intent{.to = to.spot, .contact = meleeAt(to.spot), .bonus = -costOfAnInch * to.cost - inertia};
        // On a free table no post touches an edge: only the places that come with a facing do.
        if (to.facing || m_plan.study().places().onGrid()) {
            const Tray tray = m_now.tray(m_unit.id).movedTo(to.spot.at).turnedTo(to.facing.value_or(0));
            intent.bonus += m_commander.touchesExit(tray) ? m_commander.bonusForReachingExit(m_scorer, intent) : 0;
        }
        return intent;
    }

    /// Moves that are made for a shot at their end are ranked apart, since the rules may allow none of those shots.
    std::optional<Candidate> bestMove(const std::vector<Destination>& places, bool forAShot) {
        struct Ranked {
            double gain = 0;
            double slip = 0;
            Intent intent;
            const Destination* to = nullptr;
        };
        std::vector<Ranked> ranked;
        for (const Destination& to : places) {
            Intent intent = movingTo(to);
            m_scorer.lookAt(to.spot);
            intent.shot = forAShot ? shotFrom(to.spot) : PlannedAttack{};
            if (!forAShot || intent.shot.target != noUnit) {
                const double slip = m_commander.slip();
                ranked.push_back({m_scorer.merit(intent).total() - m_idle + slip, slip, intent, &to});
            }
        }
        std::ranges::stable_sort(ranked, std::greater(), &Ranked::gain);
        std::optional<Candidate> best;
        int confirmed = 0;
        for (Ranked& each : ranked) {
            if (each.gain <= (best ? best->gain : 0) || confirmed == mostPlacesConfirmed) {
                break;
            }
            const std::optional<Tray> tray = trayAt(*each.to, each.intent);
            confirmed += tray ? 1 : 0;
            const std::optional<Command> move = tray ? commandFor(*each.to, *tray) : std::nullopt;
            if (move && confirmAttacks(*move, each.intent)) {
                keepBetter(best, Candidate{{*move, reasonFor(each.intent)}, gainOf(each.intent) + each.slip});
            }
        }
        return best;
    }

    std::optional<Tray> trayAt(const Destination& to, const Intent& intent) const {
        const Point at = to.spot.at;
        const double facing = intent.shot.target == noUnit
                                  ? m_commander.watchfulFacing(at)
                                  : std::round(facingOf(m_now.unit(intent.shot.target).at - at));
        const std::optional<Tray> tray = m_commander.fitted(m_unit, at, to.facing.value_or(facing), 0);
        return tray && canStand(m_now.table(), m_mover, *tray) ? tray : std::nullopt;
    }

    std::optional<Command> commandFor(const Destination& to, const Tray& tray) const {
        const std::optional<Move> move = m_commander.moveTo(m_mover, m_unit, to, tray.facing());
        if (!move) {
            return std::nullopt;
        }
        Command command = m_plainMove;
        command.path = move->legs();
        command.facing = move->facing;
        return allows(command) ? std::optional(command) : std::nullopt;
    }

    /// Puts the intent's attacks to the rules as they would be after the move. A melee that would not follow is taken
    /// out of it. False if its shot would be refused.
    bool confirmAttacks(const Command& move, Intent& intent) const {
        if (intent.shot.target == noUnit && intent.contact.target == noUnit) {
            return true;
        }
        const std::optional<State> after = nextDecisionAfter(m_rules, m_asked, move);
        if (intent.contact.target != noUnit && !(after && offersMelee(*after, intent.contact.target))) {
            intent.contact = {};
        }
        if (intent.shot.target == noUnit) {
            return true;
        }
        const std::optional<Distribution> losses = after ? lossesOfShot(*after, intent.shot.target) : std::nullopt;
        if (losses) {
            intent.shot = shotWith(*losses, intent.shot.target);
        }
        return losses.has_value();
    }

    bool offersMelee(const State& state, UnitId target) const {
        return std::ranges::any_of(m_rules.actions(state, m_unit.id, target), [](const Action& action) {
            return action.command.verb == Verb::Melee && (action.follows || !action.refusal);
        });
    }

    std::string reasonFor(const Intent& intent) {
        if (intent.contact.target != noUnit) {
            return say("To fight {} at close quarters", m_now.name(intent.contact.target));
        }
        if (intent.shot.target != noUnit) {
            return say("To fire on {}", m_now.name(intent.shot.target));
        }
        return said("To ") + m_scorer.reasonFor(intent);
    }

    GeneralCommander& m_commander;
    const Rules& m_rules;
    const BattlePlan& m_plan;
    Situation m_now;
    const State& m_asked;
    IntentScorer& m_scorer;
    const BattlePlan::Friend& m_unit;
    Intent m_staying;
    /// The merit of staying.
    double m_idle;
    /// Its way of moving, with no path yet.
    Command m_plainMove;
    Mover m_mover;
};

std::optional<GeneralCommander::Candidate> GeneralCommander::bestCommand(UnitId unit, const State& asked) {
    const int index = plan().indexOf(unit);
    if (index < 0 || plan().now().side(unit) != plan().side()) {
        return std::nullopt;
    }
    const BattlePlan::Friend& own = plan().friends()[index];
    const BattlePlan::Contribution staying = *own.entry;
    plan().lift(index);
    IntentScorer scorer(plan(), index, own.spot.at, study().mover(own.gait).roadMove + searchMargin);
    std::optional<Candidate> best = CommandSearch(*this, scorer, asked).best();
    plan().commit(index, plan().staying(index), staying);
    return best;
}

} // namespace sandtable::ai
