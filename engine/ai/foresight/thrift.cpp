#include "ai/foresight/thrift.h"

#include "ai/foresight/guess.h"
#include "ai/foresight/playout.h"
#include "core/speech.h"
#include "rules/victory.h"
#include "rules/withdrawal.h"

namespace sandtable::ai {
namespace {

/// What winning one battle is worth, as a share of the strength that the side will need again.
constexpr double worthOfAVictory = 3;
/// Above this estimated chance of winning, it does not think of giving up.
constexpr double chanceWorthFightingFor = 0.2;
/// Nor does it before this turn, when it has hardly seen what it faces.
constexpr int firstTurnToGiveUp = 3;
/// A battle is in the balance while the chance is within this of even, and then every unit stays.
constexpr double inTheBalance = 0.4;
constexpr int endingsImagined = 8;
constexpr double thriftyLateness = 0.4;
/// No turn has a number as high, so these occasions are not those of the `Strategist`.
constexpr int firstOccasion = 4000;

/// Of the units that the side will need again, the share of their strength that is gone.
double shareSpent(const Situation& now, Side side) {
    int began = 0;
    int left = 0;
    for (const UnitId id : now.unitIds()) {
        if (const Unit& unit = now.scenario().units[id];
            unit.side == side && unit.needed && now.unit(id).place != Place::Absent) {
            began += unit.strength;
            left += now.unit(id).strength;
        }
    }
    return began == 0 ? 0 : 1 - 1.0 * left / began;
}

bool isNamedByAnEvent(const Scenario& scenario, UnitId unit) {
    const auto names = [unit](const Quota& quota) { return std::ranges::count(quota.among, unit) > 0; };
    return std::ranges::any_of(scenario.events, [&](const PlotEvent& event) {
        const When& when = event.when;
        return (when.destroyed && names(*when.destroyed)) || (when.enters && names(when.enters->who)) ||
               (when.exited && when.exited->who.side == scenario.units[unit].side);
    });
}

class ThriftyPlayer final : public Player {
public:
    ThriftyPlayer(const Strategist::Brief& brief, std::uint64_t seed, std::optional<Strategist::Foresight> foresight)
        : m_brief(brief), m_seed(seed), m_strategist(brief, seed, foresight),
          m_chances(brief.study, brief.tactics, brief.side) {}

    Choice decide(const View& view) override {
        if (takeStock(view) && shouldGiveUp(view)) {
            return {{Verb::Resign}, said("To save the army for the next battle")};
        }
        std::optional<Choice> homeward = sendHome(view);
        return homeward ? std::move(*homeward) : m_strategist.decide(view);
    }
    void recall(const View& view, const Scheme* scheme) override {
        takeStock(view);
        if (!sendHome(view)) {
            m_strategist.recall(view, scheme);
        }
    }
    void resume(const Scheme* scheme) override { m_strategist.resume(scheme); }
    int firstTurnToRecall(int turn) const override { return m_strategist.firstTurnToRecall(turn); }

private:
    const Rules& rules() const { return m_brief.study.rules(); }
    Random chances(const View& view) const {
        return chancesOf(m_brief.side, m_seed, firstOccasion + view.state().turn);
    }

    /// Once in each turn, and true then.
    bool takeStock(const View& view) {
        if (!givesOrders(view.state()) || std::exchange(m_turn, view.state().turn) == view.state().turn) {
            return false;
        }
        Random random = chances(view);
        const double red = m_chances.redChance(guessAtTheTruth(m_brief.study, view, m_brief.side, random));
        m_chance = m_brief.side == Side::Red ? red : 1 - red;
        m_homeward.clear();
        if (std::abs(m_chance - 0.5) > inTheBalance) {
            std::ranges::copy_if(view.situation().traysOf(m_brief.side), std::back_inserter(m_homeward),
                                 [&](UnitId id) { return isBetterSaved(view.situation(), id); });
        }
        return true;
    }

    bool isBetterSaved(const Situation& now, UnitId id) const {
        const Unit& unit = now.scenario().units[id];
        const bool holdsGround = std::ranges::any_of(now.scenario().objectives, [&](const Objective& objective) {
            return within(distance(now.unit(id).at, objective.at), objective.radius);
        });
        return unit.needed && 3 * now.unit(id).strength <= unit.strength && !holdsGround && !rules().leadsOthers(id) &&
               !isNamedByAnEvent(now.scenario(), id);
    }

    /// How the battle's end leaves the side placed for the rest of the campaign.
    double prospectsAfter(const State& end) const {
        const Situation now = rules().situation(end);
        const std::optional<Side> winner = end.result.value_or(Result{}).winner;
        const double won = winner ? (winner == m_brief.side ? 1 : 0) : 0.5;
        return worthOfAVictory * won - shareSpent(now, m_brief.side) + shareSpent(now, enemyOf(m_brief.side));
    }

    bool shouldGiveUp(const View& view) {
        if (rules().scenario().sides[m_brief.side].lastStand || m_chance > chanceWorthFightingFor ||
            view.state().turn < firstTurnToGiveUp) {
            return false;
        }
        if (!m_playouts) {
            m_playouts.emplace(m_brief, doctrineFor(PlayerKind::Normal, rules().scenario().rules, m_brief.tactics));
        }
        Random random = chances(view);
        double gainByFighting = 0;
        for (int i = 0; i < endingsImagined; ++i) {
            const State guess = guessAtTheTruth(m_brief.study, view, m_brief.side, random);
            State givenUp = guess;
            Events ignored;
            if (!rules().apply(givenUp, Command{Verb::Resign}, ignored)) {
                return false;
            }
            gainByFighting += prospectsAfter(m_playouts->ending(guess, random.next())) - prospectsAfter(givenUp);
        }
        // A near thing is fought out, since a few imagined games may mislead.
        constexpr double margin = 0.03;
        return gainByFighting / endingsImagined < -margin;
    }

    /// The next step for a unit that is to be saved: off the table, toward its edge, or the order for that.
    std::optional<Choice> sendHome(const View& view) const {
        const Situation now = view.situation();
        const auto allowed = [&](const Command& command) { return rules().check(view.state(), command).has_value(); };
        for (const UnitId id : m_turn == view.state().turn ? m_homeward : std::vector<UnitId>()) {
            if (!now.onTable(id) || isLastArmed(now, id)) {
                continue;
            }
            const std::string reason = said("To be fit for the next battle");
            if (touchesOwnEdge(now, id)) {
                if (allowed({Verb::Withdraw, id})) {
                    return Choice{{Verb::Withdraw, id}, reason};
                }
            } else if (const std::optional<Command> move = moveHome(view.state(), id)) {
                return Choice{*move, reason};
            } else if (const auto order = rules().activation(view.state(), {id}, Order::Move);
                       order && allowed(order->order) && moveHome(order->obeyed, id)) {
                return Choice{order->order, reason};
            }
        }
        return std::nullopt;
    }

    std::optional<Command> moveHome(const State& state, UnitId unit) const {
        const Situation now = rules().situation(state);
        const EdgeStretch edge = now.scenario().sides[m_brief.side].withdrawsBy.value_or(EdgeStretch{});
        const Point home = nearestOn(edge.line, now.unit(unit).at) +
                           directionOf(edge.inwardFacing()) * (now.tray(unit).depth / 2 + touchingGap / 2);
        const Checked<Command> move =
            rules().routed(state, {.verb = Verb::Move, .unit = unit, .at = home, .facing = edge.inwardFacing()});
        const bool helps = move && !move->path.empty() && distance(move->path.back(), now.unit(unit).at) > touchingGap;
        return helps && rules().check(state, *move) ? std::optional(*move) : std::nullopt;
    }

    Strategist::Brief m_brief;
    std::uint64_t m_seed;
    Strategist m_strategist;
    ChanceEstimator m_chances;
    std::optional<Playouts> m_playouts;
    /// As they were when it last took stock.
    int m_turn = -1;
    double m_chance = 0;
    std::vector<UnitId> m_homeward;
};

} // namespace

bool hasATomorrow(const Scenario& scenario, Side side) {
    return scenario.sides[side].withdrawsBy &&
           std::ranges::any_of(scenario.units, [side](const Unit& unit) { return unit.side == side && unit.needed; });
}

std::unique_ptr<Player> thriftyPlayer(Strategist::Brief brief, std::uint64_t seed,
                                      std::optional<Strategist::Foresight> foresight) {
    brief.doctrine.lateness *= brief.study.rules().scenario().sides[brief.side].lastStand ? 1 : thriftyLateness;
    return std::make_unique<ThriftyPlayer>(brief, seed, foresight);
}

} // namespace sandtable::ai
