#include "ai/judgement/aims.h"

#include "ai/judgement/deeds.h"
#include "rules/plot/conditions.h"

namespace sandtable::ai {
namespace {

using Deed = Aim::Deed;

// As shares of a unit's worth: bringing it on, setting it free, and stopping it for a turn.
constexpr double worthOfArrival = 0.5;
constexpr double worthOfRelease = 0.25;
constexpr double worthOfLostTurn = 0.05;
/// The strength that one die of a barrage takes, on average.
constexpr double lossToADie = 0.3;
/// A side that will win as things stand cares this much for its other ways of winning.
constexpr double careForSecondWin = 0.2;
/// What would be done in any case is not shunned, unless it costs this many times what it gains.
constexpr double costThatForbids = 1.5;

/// What an event leads to, for us.
struct Outcome {
    double gain = 0;
    double loss = 0;
    /// By itself or by what follows it.
    bool mayWin = false;
    bool mayLose = false;
    bool secret = false;
    int delay = 0;

    void add(double worth) { (worth > 0 ? gain : loss) += std::abs(worth); }
    void add(const Outcome& later, int turns) {
        gain += later.gain;
        loss += later.loss;
        mayWin |= later.mayWin;
        mayLose |= later.mayLose;
        secret |= later.secret && later.gain + later.loss > 0;
        delay = later.mayWin ? std::max(delay, later.delay + turns) : delay;
    }
};

class AimReader {
public:
    AimReader(const Situation& now, Side side, const CombatEstimates& combat, double pointWorth, double gameWorth)
        : m_now(now), m_events(now.scenario().events), m_side(side), m_combat(combat), m_pointWorth(pointWorth),
          m_gameWorth(gameWorth), m_outcomes(m_events.size()), m_possible(m_events.size()) {
        for (int event = 0; event < std::ssize(m_events); ++event) {
            m_deeds.push_back(isLive(event) ? deedsOf(now, event) : std::nullopt);
        }
    }

    Aims read() {
        findDefaultWinner();
        for (int event = 0; event < std::ssize(m_events); ++event) {
            if (isPossible(event)) {
                m_aims.decidesTheGame |= m_events[event].winner().has_value();
                addAimsOf(event);
            }
        }
        addBridgesUnderObjectives();
        const std::vector<Aim> all = m_aims.all;
        std::erase_if(m_aims.all, [&](const Aim& aim) { return isUnavoidable(aim, all); });
        return m_aims;
    }

private:
    const PlotProgress& progress(int event) const { return m_now.state().plot[event]; }

    bool isLive(int event) const {
        const PlotEvent& it = m_events[event];
        return !progress(event).unknown && !it.faulty && (progress(event).fired == 0 || it.repeat) &&
               it.when.turn <= m_now.scenario().latestTurn();
    }

    /// The event that this one still waits for, if any.
    std::optional<When::After> awaited(int event) const {
        const std::optional<When::After>& after = m_events[event].when.after;
        const bool waits = after && (after->turns == 0 ? !progress(event).followed : progress(after->event).fired == 0);
        return waits ? after : std::nullopt;
    }

    bool isPossible(int event) {
        if (!m_possible[event]) {
            // So that a loop of events comes out as impossible.
            m_possible[event] = false;
            const std::optional<When::After> after = awaited(event);
            const bool inTime = !after || m_now.state().turn + after->turns <= m_now.scenario().latestTurn();
            // One of the enemy's secrets may fire at any time.
            m_possible[event] =
                m_deeds[event] && inTime && (!after || progress(after->event).unknown || isPossible(after->event));
        }
        return m_possible[event].value_or(false);
    }

    /// The turn in which the event will fire if nobody does anything more.
    std::optional<int> turnDue(int event) {
        const When& when = m_events[event].when;
        const auto isDone = [&](const Aim& aim) {
            return aim.toGo <= 0 ||
                   (aim.deed == Deed::Enter && when.enters && unitsInZone(m_now, *when.enters) >= aim.toGo);
        };
        if (!isPossible(event) || !when.roll.empty() || !std::ranges::all_of(*m_deeds[event], isDone)) {
            return std::nullopt;
        }
        const int theEnd = m_now.scenario().latestTurn() + 1;
        int turn = std::max({when.turn, m_now.state().turn, when.end ? theEnd : 0});
        if (when.after) {
            const std::optional<int> earlier =
                awaited(event) ? turnDue(when.after->event) : progress(when.after->event).firstFiredIn;
            if (!earlier || (when.after->turns > 0 && *earlier + when.after->turns >= theEnd)) {
                return std::nullopt;
            }
            turn = std::max(turn, *earlier + when.after->turns);
        }
        return turn;
    }

    void findDefaultWinner() {
        int first = std::numeric_limits<int>::max();
        for (int event = 0; event < std::ssize(m_events); ++event) {
            if (const std::optional<int> due = m_events[event].winner() ? turnDue(event) : std::nullopt;
                due && *due < first) {
                first = *due;
                m_decider = event;
                m_aims.winner = m_events[event].winner();
            }
        }
        if (first <= m_now.scenario().latestTurn()) {
            m_aims.lastTurn = std::max(first - 1, m_now.state().turn);
        }
    }

    double signFor(Side side) const { return side == m_side ? 1 : -1; }
    double worthOf(UnitId id) const { return signFor(m_now.side(id)) * m_combat.worth(id, m_now.unit(id).strength); }

    /// What a point of strength is worth to us in each of the units, summed.
    double worthOfAPoint(const Chosen& chosen) const {
        constexpr double usualStrength = 4;
        double worth = chosen.pick ? signFor(sideOf(chosen.side, m_side)) / usualStrength : 0;
        for (const UnitId id : chosen.units) {
            worth += isInPlay(m_now, id) ? worthOf(id) / std::max(1, m_now.unit(id).strength) : 0;
        }
        return worth;
    }

    void addEffectsOnUnits(const std::vector<Effect>& effects, Outcome& outcome) const {
        for (const effect::Arrive* arrive : effectsOf<effect::Arrive>(effects)) {
            for (const UnitId id : arrive->units) {
                const bool waits = !m_now.unit(id).called && isInPlay(m_now, id) && !m_now.onTable(id);
                outcome.add(waits ? worthOfArrival * worthOf(id) : 0);
            }
        }
        for (const effect::Release* release : effectsOf<effect::Release>(effects)) {
            for (const UnitId id : release->units) {
                outcome.add(m_now.unit(id).frozen ? worthOfRelease * worthOf(id) : 0);
            }
        }
        for (const effect::Freeze* freeze : effectsOf<effect::Freeze>(effects)) {
            for (const UnitId id : freeze->who.units) {
                const double share = std::min(worthOfRelease, freeze->turns == 0 ? 1 : freeze->turns * worthOfLostTurn);
                outcome.add(m_now.unit(id).frozen ? 0 : -share * worthOf(id));
            }
        }
        for (const effect::Strength* change : effectsOf<effect::Strength>(effects)) {
            outcome.add(change->by * worthOfAPoint(change->who));
        }
        for (const effect::Barrage* barrage : effectsOf<effect::Barrage>(effects)) {
            outcome.add(-lossToADie * barrage->dice * worthOfAPoint(barrage->on));
        }
    }

    const Outcome& outcomeOf(int event) {
        std::optional<Outcome>& known = m_outcomes[event];
        if (known) {
            return *known;
        }
        // What a loop of events finds here.
        known = Outcome{};
        const PlotEvent& it = m_events[event];
        Outcome outcome{.mayWin = it.winner() == m_side,
                        .mayLose = it.winner() == enemyOf(m_side),
                        .secret = it.secret.has_value()};
        if (const std::optional<Side> winner = it.winner()) {
            const bool spare = m_aims.winner == m_side && winner == m_side && event != m_decider;
            outcome.add(signFor(*winner) * m_gameWorth * (spare ? careForSecondWin : 1));
        }
        for (const effect::Score* score : effectsOf<effect::Score>(it.then)) {
            outcome.add(signFor(sideOf(score->side, Side::Red)) * score->points * m_pointWorth * timesToCome(it));
        }
        addEffectsOnUnits(it.then, outcome);
        for (int later = 0; later < std::ssize(m_events); ++later) {
            if (const std::optional<int> turns = isPossible(later) ? turnsBetween(event, later) : std::nullopt) {
                outcome.add(Outcome(outcomeOf(later)), *turns);
            }
        }
        const double chance = it.when.roll.empty() ? 1 : 1 - std::pow(1 - it.when.roll.chance(), turnsToCome());
        outcome.gain = chance * std::min(outcome.gain, m_gameWorth);
        outcome.loss = chance * std::min(outcome.loss, m_gameWorth);
        return known.emplace(outcome);
    }

    int turnsToCome() const { return std::max(1, m_now.scenario().latestTurn() - m_now.state().turn); }
    double timesToCome(const PlotEvent& event) const { return event.repeat ? std::max(1.0, turnsToCome() / 2.0) : 1; }

    /// None unless the later event waits for the first, or for a bridge that the first blows.
    std::optional<int> turnsBetween(int event, int later) const {
        if (const std::optional<When::After> after = awaited(later); after && after->event == event) {
            return after->turns;
        }
        const auto brings = [&](const effect::Blow* blow) {
            return !m_now.isBlown(blow->bridge) && std::ranges::count(m_events[later].when.blown, blow->bridge) > 0;
        };
        return std::ranges::any_of(effectsOf<effect::Blow>(m_events[event].then), brings) ? std::optional(0)
                                                                                          : std::nullopt;
    }

    /// A deed on the way to a win is done even if it also starts the clock.
    double worthOfDeed(int event, Side by) {
        const Outcome& outcome = outcomeOf(event);
        const std::optional<Side> winner = m_events[event].winner();
        if (by == m_side && outcome.mayWin && winner != enemyOf(m_side)) {
            return outcome.gain;
        }
        return by != m_side && outcome.mayLose && winner != m_side ? -outcome.loss : outcome.gain - outcome.loss;
    }

    /// Whether the event, or one that it waits for, needs something of ours to be done on the table.
    bool needsWorkOnTheTable(int event) {
        const auto isWork = [&](const Aim& aim) {
            return aim.deed != Deed::Leave && aim.toGo > 0 && (aim.by == m_side || aim.deed == Deed::Blow);
        };
        const std::optional<When::After> after = awaited(event);
        return isPossible(event) &&
               (std::ranges::any_of(*m_deeds[event], isWork) || (after && needsWorkOnTheTable(after->event)));
    }

    void addAimsOf(int event) {
        const Outcome outcome = outcomeOf(event);
        for (Aim aim : m_deeds[event].value_or(std::vector<Aim>())) {
            if (aim.deed == Deed::Blow) {
                aim = aimToBlow(m_now, aim.goals.front().index, outcome.gain > outcome.loss ? m_side : enemyOf(m_side));
            }
            aim.worth = worthOfDeed(event, aim.by);
            aim.decisive = aim.worth > 0 ? outcome.mayWin : outcome.mayLose;
            aim.secret = outcome.secret;
            aim.delay = outcome.delay;
            aim.comesLast = aim.deed == Deed::Leave && needsWorkOnTheTable(event);
            // The enemy will not oblige us, so there is nothing to plan for in what we would like it to do.
            if (std::abs(aim.worth) > tolerance && (aim.by == m_side || aim.worth < 0)) {
                m_aims.all.push_back(std::move(aim));
            }
        }
    }

    /// E5: an objective goes with its bridge, so a side that cannot do without it must keep the bridge standing.
    void addBridgesUnderObjectives() {
        for (const Aim& hold : std::vector(m_aims.all)) {
            const auto isHeld = [&](Goal goal) { return m_now.state().holders[goal.index] == hold.by; };
            if (hold.deed != Deed::Hold ||
                hold.toGo + std::ranges::count_if(hold.goals, isHeld) < std::ssize(hold.goals)) {
                continue;
            }
            for (int bridge = 0; bridge < std::ssize(m_now.scenario().bridges); ++bridge) {
                Aim aim = aimToBlow(m_now, bridge, hold.worth > 0 ? enemyOf(m_side) : m_side);
                const auto isOnIt = [&](Goal goal) {
                    return std::ranges::count(m_now.scenario().bridges[bridge].objectives, goal.index) > 0;
                };
                if (std::ranges::any_of(hold.goals, isOnIt) &&
                    std::ranges::count(m_aims.all, aim.goals, &Aim::goals) == 0) {
                    aim.worth = -hold.worth;
                    aim.decisive = hold.decisive;
                    aim.secret = hold.secret;
                    m_aims.all.push_back(aim);
                }
            }
        }
    }

    bool isUnavoidable(const Aim& shunned, const std::vector<Aim>& all) const {
        return shunned.by == m_side && shunned.worth < 0 && std::ranges::any_of(all, [&](const Aim& wanted) {
                   const bool same =
                       wanted.isAnAttack()
                           ? shunned.isAnAttack() &&
                                 std::ranges::any_of(wanted.units, [&](UnitId id) { return shunned.has(id); })
                           : wanted.goals == shunned.goals;
                   const bool mayBeOthers =
                       wanted.isAnAttack() && wanted.units.size() > shunned.units.size() && shunned.decisive;
                   return wanted.by == m_side && same && !mayBeOthers &&
                          -shunned.worth < costThatForbids * wanted.worth;
               });
    }

    Situation m_now;
    const std::vector<PlotEvent>& m_events;
    Side m_side;
    const CombatEstimates& m_combat;
    double m_pointWorth;
    double m_gameWorth;
    // By event.
    std::vector<std::optional<std::vector<Aim>>> m_deeds;
    std::vector<std::optional<Outcome>> m_outcomes;
    std::vector<std::optional<bool>> m_possible;
    /// The event by which `Aims::winner` would win.
    int m_decider = -1;
    Aims m_aims;
};

} // namespace

Aims aimsOf(const Situation& now, Side side, const CombatEstimates& combat, double pointWorth, double gameWorth) {
    return now.state().plot.empty() ? Aims{} : AimReader(now, side, combat, pointWorth, gameWorth).read();
}

int pointsInEvents(const Situation& now) {
    int points = 0;
    for (std::size_t event = 0; event < now.state().plot.size(); ++event) {
        for (const effect::Score* score : effectsOf<effect::Score>(now.scenario().events[event].then)) {
            points += now.state().plot[event].unknown ? 0 : std::abs(score->points);
        }
    }
    return points;
}

} // namespace sandtable::ai
