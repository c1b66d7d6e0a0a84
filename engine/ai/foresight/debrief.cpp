#include "ai/foresight/debrief.h"

#include "ai/foresight/playout.h"
#include "ai/in_parallel.h"
#include "ai/judgement/sector.h"
#include "ai/strategy/lessons.h"
#include "game/replay.h"
#include "model/secrets.h"

namespace sandtable::ai {
namespace {

constexpr std::size_t mostGoesWeighed = 160;
constexpr std::size_t momentsTold = 3;
/// So many goes are looked into for their swing, and so many of the learner's for a better move.
constexpr std::size_t swingsLookedInto = 4;
constexpr std::size_t goesSearched = 8;
/// Those that seem to have one are tried again on other dice, since the best of several flatters.
constexpr std::size_t goesConfirmed = 2;
constexpr int triesForLuck = 24;
constexpr int triesToSearch = 6;
constexpr int triesToConfirm = 32;
/// Added to a trial's seed for the play after its go. It is even, and more than the tries.
constexpr int otherDice = 1000;
/// The tries are for a battle of up to this many units, and fewer for more.
constexpr double usualUnits = 20;
/// A better move must gain this much, and by so many times the error of the trial.
constexpr double leastGain = 0.04;
constexpr double leastErrors = 1.5;
/// Nothing less than this mattered.
constexpr double leastSwing = 0.03;
/// Inches within which two moves are the same.
constexpr double samePlace = 1.5;

struct Go {
    std::size_t begin = 0;
    std::size_t end = 0;
    State before;
    State after;
    /// Its place among the goes of its turn, and their number.
    int place = 0;
    int ofTurn = 1;

    Side side() const { return before.pending.side; }
};

/// Whether the go that began at `start` is over.
bool isAnotherGo(const State& start, const State& now) {
    return now.result || (givesOrders(now) && (now.turn != start.turn || now.pending.side != start.pending.side));
}

/// Of a long game, evenly spaced ones.
std::vector<Go> goesOf(const Game& game) {
    std::vector<Go> goes;
    State start;
    forEachInput(game, [&](const State& state, std::size_t input) {
        if (givesOrders(state) && (goes.empty() || isAnotherGo(start, state))) {
            start = {.turn = state.turn, .pending = state.pending};
            const int place = !goes.empty() && goes.back().before.turn == state.turn ? goes.back().place + 1 : 0;
            goes.push_back({.begin = input, .before = start, .place = place});
        }
    });
    for (std::size_t i = goes.size(); i-- > 0;) {
        const bool last = i + 1 == goes.size();
        goes[i].end = last ? game.inputs().size() : goes[i + 1].begin;
        goes[i].ofTurn = last || goes[i + 1].place == 0 ? goes[i].place + 1 : goes[i + 1].ofTurn;
    }
    std::vector<Go> kept;
    for (std::size_t i = 0; i < goes.size(); i += 1 + goes.size() / mostGoesWeighed) {
        kept.push_back(goes[i]);
    }
    auto next = kept.begin();
    forEachInput(game, [&](const State& state, std::size_t input) {
        if (next != kept.end() && next->end == input) {
            (next++)->after = state;
        }
        if (next != kept.end() && next->begin == input) {
            next->before = state;
        }
    });
    if (next != kept.end()) {
        next->after = game.state();
    }
    return kept;
}

bool isIdle(const Game& game, const Go& go) {
    return std::ranges::all_of(std::span(game.inputs()).subspan(go.begin, go.end - go.begin), [](const Input& input) {
        const auto* command = std::get_if<Command>(&input);
        return command == nullptr || command->verb == Verb::End || command->verb == Verb::Pass;
    });
}

bool areAlike(const Command& a, const Command& b) {
    const bool sameEnd = a.path.empty() || b.path.empty() ? a.path.empty() == b.path.empty()
                                                          : distance(a.path.back(), b.path.back()) <= samePlace;
    return a.verb == b.verb && a.unit == b.unit && a.target == b.target && a.units == b.units && a.order == b.order &&
           sameEnd;
}

/// Plays one go of a game again, on other dice or in another way.
class Retrial {
public:
    Retrial(const PlayerFactory& factory, const Game& game, const Go& go)
        : m_factory(factory), m_game(game), m_rules(game.rules()), m_go(go),
          m_hard(doctrineInBattle(PlayerKind::Hard, factory.study(), factory.tactics(), go.side(), go.side())),
          m_playouts({factory.study(), factory.tactics(), m_hard, go.side()}, m_hard) {
        for (const Side side : bothSides) {
            m_standIns[side] = factory.tactics().commander(factory.study(), m_hard, side, Random(0));
        }
    }

    /// The side's chance after the same commands, with average dice.
    double expected() {
        double sum = 0;
        const int tries = triesOf(triesForLuck);
        for (int i = 0; i < tries; ++i) {
            sum += forTheSide(m_playouts.chances().redChance(
                finishGo(m_go.before, commandsFrom(m_go.begin, m_go.before), seedOf(i))));
        }
        return sum / tries;
    }

    /// None if `hard` would have played the whole go so, or would clearly do no better.
    std::optional<KeyMoment::BetterMove> betterMove(bool confirms) {
        State state = m_go.before;
        for (std::size_t input = m_go.begin; input < m_go.end; ++input) {
            if (givesOrders(state) || state.pending.isDecision(Purpose::Action)) {
                const Side side = state.pending.side;
                const Choice choice =
                    m_factory.player(m_hard, side, 0)->decide(View(m_game.sharedRules(), state, side));
                if (side == m_go.side() && !areAlike(choice.command, std::get<Command>(m_game.inputs()[input]))) {
                    return compare(state, {input, choice}, confirms);
                }
            }
            Events ignored;
            if (!m_rules.apply(state, m_game.inputs()[input], ignored)) {
                break;
            }
        }
        return std::nullopt;
    }

private:
    double forTheSide(double red) const { return m_go.side() == Side::Red ? red : 1 - red; }
    std::uint64_t seedOf(int trial) const { return 2 * seededRandom(m_go.begin, 0).next() + trial; }
    int triesOf(int usual) const {
        const double share = std::min(1.0, usualUnits / static_cast<double>(m_game.scenario().units.size()));
        return std::max(2, static_cast<int>(usual * share * share));
    }

    /// The side's own, to the end of the go. `state` is the game at the first.
    std::vector<Command> commandsFrom(std::size_t first, State state) const {
        std::vector<Command> commands;
        for (std::size_t input = first; input < m_go.end; ++input) {
            if (state.pending.kind == Pending::Kind::Decision && state.pending.side == m_go.side()) {
                commands.push_back(std::get<Command>(m_game.inputs()[input]));
            }
            Events ignored;
            if (!m_rules.apply(state, m_game.inputs()[input], ignored)) {
                break;
            }
        }
        return commands;
    }

    /// The commands are given in order, less any that other dice have made impossible. `hard` does the rest.
    State finishGo(State state, const std::vector<Command>& commands, std::uint64_t seed) {
        ImaginedDice dice(seed);
        for (const Side side : bothSides) {
            m_standIns[side]->startAgain(Random(seed));
        }
        auto next = commands.begin();
        for (; !isAnotherGo(m_go.before, state); dice.rollOn(m_rules, state)) {
            Events ignored;
            const Side side = state.pending.side;
            const bool asked = !givesOrders(state);
            const auto isTaken = [&](const Command& command) {
                return m_rules.apply(state, command, ignored).has_value();
            };
            // A question that was never asked must not use the commands up.
            const auto end = side != m_go.side() ? next : asked && next != commands.end() ? next + 1 : commands.end();
            if (const auto given = std::find_if(next, end, isTaken); given != end) {
                next = given + 1;
            } else if (!m_rules.routed(state, m_standIns[side]->decide(View(m_game.sharedRules(), state, side)).command)
                            .map(isTaken)
                            .value_or(false)) {
                break;
            }
        }
        return state;
    }

    std::optional<KeyMoment::BetterMove> compare(const State& state, KeyMoment::BetterMove move, bool confirms) {
        const std::vector<Command> played = commandsFrom(move.inputs, state);
        const int tries = triesOf(confirms ? triesToConfirm : triesToSearch);
        double squares = 0;
        for (int i = 0; i < tries; ++i) {
            const std::uint64_t seed = seedOf(confirms ? -1 - i : i);
            const auto outcome = [&](const std::vector<Command>& commands) {
                return forTheSide(m_playouts.play(finishGo(state, commands, seed), nullptr, seed + otherDice, 2));
            };
            const double was = outcome(played);
            const double instead = outcome({move.choice.command});
            move.asPlayed += was / tries;
            move.instead += instead / tries;
            squares += (instead - was) * (instead - was) / tries;
        }
        const double gain = move.instead - move.asPlayed;
        const double error = std::sqrt(std::max(0.0, squares - gain * gain) / (tries - 1));
        return gain >= (confirms ? std::max(leastGain, leastErrors * error) : 0) ? std::optional(move) : std::nullopt;
    }

    const PlayerFactory& m_factory;
    const Game& m_game;
    const Rules& m_rules;
    const Go& m_go;
    Doctrine m_hard;
    Playouts m_playouts;
    PerSide<std::unique_ptr<Commander>> m_standIns;
};

bool isLearner(const Game& game, Side side) {
    const bool anyPerson = !game.seats().red || !game.seats().blue;
    return anyPerson ? !game.seats()[side] : game.state().result.value_or(Result{}).winner != side;
}

/// The first so many of the numbers, by the highest measure.
template <class Measure>
std::vector<std::size_t> topOf(std::vector<std::size_t> numbers, std::size_t most, Measure measure) {
    std::ranges::stable_sort(numbers, std::greater(), measure);
    numbers.resize(std::min(most, numbers.size()));
    return numbers;
}

} // namespace

bool mayShowChances(const Game& game) {
    return game.state().result || (!game.situation().foggy() && !hasSecrets(game.scenario(), Side::Red) &&
                                   !hasSecrets(game.scenario(), Side::Blue));
}

std::vector<ChancePoint> chancesThrough(const PlayerFactory& factory, const Game& game) {
    ChanceEstimator estimator(factory.study(), factory.tactics());
    std::vector<ChancePoint> points;
    for (const Go& go : goesOf(game)) {
        points.push_back({go.begin, go.before.turn - 1 + 1.0 * go.place / go.ofTurn, estimator.redChance(go.before)});
    }
    if (game.state().result || givesOrders(game.state())) {
        const double time = game.state().turn - (game.state().result ? 0 : 1);
        points.push_back({game.inputs().size(), std::max(time, points.empty() ? 0 : points.back().time),
                          estimator.redChance(game.state())});
    }
    return points;
}

std::vector<KeyMoment> momentsThatMattered(const PlayerFactory& factory, const Game& finished) {
    const std::vector<Go> goes = goesOf(finished);
    ChanceEstimator estimator(factory.study(), factory.tactics());
    std::vector<KeyMoment> moments;
    std::vector<std::size_t> all;
    std::vector<std::size_t> learners;
    for (const Go& go : goes) {
        const auto chanceIn = [&](const State& state) {
            return go.side() == Side::Red ? estimator.redChance(state) : 1 - estimator.redChance(state);
        };
        all.push_back(moments.size());
        learners.insert(learners.end(), isLearner(finished, go.side()) ? 1 : 0, moments.size());
        moments.push_back({go.before.turn, go.side(), go.begin, go.end, go.before, go.after, chanceIn(go.before), 0,
                           chanceIn(go.after), std::nullopt, isIdle(finished, go)});
    }
    const auto retry = [&](const std::vector<std::size_t>& numbers, auto work) {
        inParallel(std::ssize(numbers), 0, [&](std::int64_t i) {
            Retrial retrial(factory, finished, goes[numbers[i]]);
            work(retrial, moments[numbers[i]]);
            return true;
        });
    };
    // One move among so many cannot be told from the dice, and playing on takes hundreds of megabytes.
    const std::size_t searched = isLargeBattle(finished.scenario()) ? 0 : goesSearched;
    // A mistake may show only in the enemy's reply.
    learners = topOf(learners, searched, [&](std::size_t i) {
        const KeyMoment& next = moments[std::min(i + 1, moments.size() - 1)];
        return moments[i].chanceBefore - (next.side == moments[i].side ? next.chanceAfter : 1 - next.chanceAfter);
    });
    retry(learners, [](Retrial& retrial, KeyMoment& moment) {
        moment.better = retrial.betterMove(false);
        moment.searched = true;
    });
    std::erase_if(learners, [&](std::size_t i) { return !moments[i].better; });
    learners = topOf(learners, goesConfirmed, [&](std::size_t i) { return -moments[i].choice(); });
    std::ranges::for_each(moments, [](KeyMoment& moment) { moment.better.reset(); });
    retry(learners, [](Retrial& retrial, KeyMoment& moment) { moment.better = retrial.betterMove(true); });

    std::vector<std::size_t> chosen = topOf(all, swingsLookedInto, [&](std::size_t i) {
        return std::abs(moments[i].chanceAfter - moments[i].chanceBefore);
    });
    std::ranges::copy_if(learners, std::back_inserter(chosen),
                         [&](std::size_t i) { return moments[i].better && std::ranges::count(chosen, i) == 0; });
    retry(chosen, [](Retrial& retrial, KeyMoment& moment) { moment.chanceExpected = retrial.expected(); });
    const auto weight = [&](std::size_t i) {
        const KeyMoment& it = moments[i];
        // A fall that neither the dice nor any better move explains teaches little.
        const double telling = it.wasLuck() || it.choice() > 0 ? 1 : 0.4;
        return it.better ? 1 - it.choice() : telling * std::abs(it.chanceAfter - it.chanceBefore);
    };
    std::erase_if(chosen, [&](std::size_t i) { return weight(i) < leastSwing; });
    chosen = topOf(chosen, momentsTold, weight);
    std::ranges::sort(chosen);
    std::vector<KeyMoment> told;
    std::ranges::transform(chosen, std::back_inserter(told), [&](std::size_t i) { return moments[i]; });
    return told;
}

} // namespace sandtable::ai
