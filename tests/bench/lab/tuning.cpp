#include "bench/lab/tuning.h"

#include "ai/in_parallel.h"
#include "ai/strategy/lessons.h"
#include "bench/lab/arena.h"
#include "bench/lab/made_up_battle.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <mutex>

namespace sandtable::bench {
namespace {

using ai::Leaning;

constexpr std::array<std::pair<const char*, double Leaning::*>, 14> levers{{{"caution", &Leaning::caution},
                                                                            {"cautionAhead", &Leaning::cautionAhead},
                                                                            {"points", &Leaning::points},
                                                                            {"remoteness", &Leaning::remoteness},
                                                                            {"possession", &Leaning::possession},
                                                                            {"foresight", &Leaning::foresight},
                                                                            {"fightingTurns", &Leaning::fightingTurns},
                                                                            {"drive", &Leaning::drive},
                                                                            {"hunger", &Leaning::hunger},
                                                                            {"threat", &Leaning::threat},
                                                                            {"cover", &Leaning::cover},
                                                                            {"denial", &Leaning::denial},
                                                                            {"offence", &Leaning::offence},
                                                                            {"toughness", &Leaning::toughness}}};

/// These keep its plans what they are, whether or not they would win more games as something else.
constexpr std::array untuned{"resolve", "distraction"};
constexpr const char* hasty = ",passes=1,openings=1,replans=0,guesses=1";

// As logarithms.
constexpr double nudgeOfLever = 0.55;
constexpr double nudgeOfWeight = 0.3;
/// A rule set's own weights have fewer games to learn from than the lessons.
constexpr double rateOfWeights = 2;
/// A small nudge tells little.
constexpr double rateOfOneWeight = 0.5;

/// A battle is played in rounds, and one that is lopsided is given a handicap for the next.
constexpr int rounds = 4;
constexpr int gamesInARound = 12;
constexpr double lopsided = 0.4;
constexpr double stepOfHandicap = 0.35;

/// What is being tuned.
struct Knowledge {
    std::map<std::string, ai::Doctrine> weights;
    ai::Lessons lessons = ai::lessonsOfHard();
};

/// One side's weights in one game, each nudged up or down at random.
struct Trial {
    Side side = Side::Red;
    ai::Circumstances circumstances;
    Leaning leaning;
    std::map<std::string, double> factors;
    double points = 0;
};

double nudge(Random& random, double size) { return std::exp(random.below(2) == 0 ? size : -size); }

Entrant nudged(Entrant entrant, Trial& trial, Random& random) {
    for (const auto& [name, lever] : levers) {
        trial.leaning.*lever = nudge(random, nudgeOfLever);
    }
    entrant.doctrine.lean(trial.leaning);
    for (const auto& [name, weight] : weightsOf(entrant.doctrine)) {
        if (std::ranges::count(untuned, name) == 0) {
            *weight *= trial.factors[name] = nudge(random, nudgeOfWeight);
        }
    }
    return entrant;
}

/// Half of the games are between two nudged players. In the rest, one meets `normal` or `planless`.
std::vector<Trial> playRound(const Arena& table, const ai::Doctrine& weights, const ai::Lessons& lessons,
                             Random& random, double& redShare) {
    const RuleTable& rules = table.scenario().rules;
    const std::array rivals{Entrant("normal", rules), Entrant(std::string("planless") + hasty, rules)};
    std::vector<Trial> trials;
    redShare = 0;
    for (int game = 0; game < gamesInARound; ++game) {
        const std::size_t first = trials.size();
        std::vector<Entrant> players;
        for (const Side side : bothSides) {
            if (game % 4 == static_cast<int>(side)) {
                players.push_back(rivals.at(random.below(2)));
                continue;
            }
            const ai::PlayerFactory& factory = table.factory();
            Trial& trial =
                trials.emplace_back(Trial{side, ai::circumstancesOf(factory.study(), factory.tactics(), side, side)});
            Entrant hard("hard,lessons=0,looks=0", rules);
            hard.doctrine = ai::suitedTo(trial.circumstances, weights, lessons);
            players.push_back(nudged(hard, trial, random));
        }
        const Game played = table.play(players[0], Side::Red, players[1], random.next());
        redShare += pointsFor(Side::Red, played) / gamesInARound;
        for (Trial& trial : std::span(trials).subspan(first)) {
            trial.points = pointsFor(trial.side, played);
        }
    }
    for (Trial& trial : trials) {
        trial.points -= trial.side == Side::Red ? redShare : 1 - redShare;
    }
    return trials;
}

/// Steps toward the nudges that did better than their side's usual, and away from the others.
void learn(const Trial& trial, ai::Doctrine& weights, ai::Lessons& lessons, double rate) {
    const double step = rate * trial.points / (nudgeOfLever * nudgeOfLever);
    weights.lean(trial.leaning, rateOfWeights * step);
    for (std::size_t i = 0; i < lessons.size(); ++i) {
        for (const auto& [name, lever] : levers) {
            lessons.at(i).*lever *=
                std::pow(trial.leaning.*lever, step * (trial.circumstances.*ai::everyCircumstance.at(i)));
        }
    }
    const std::map<std::string, double*> each = weightsOf(weights);
    for (const auto& [name, factor] : trial.factors) {
        *each.at(name) *= std::pow(factor, rateOfOneWeight * rate * trial.points / (nudgeOfWeight * nudgeOfWeight));
    }
}

void print(const Knowledge& known) {
    for (const auto& [ruleSet, weights] : known.weights) {
        ai::Doctrine doctrine = weights;
        fmt::print("{}:", ruleSet);
        for (const auto& [name, weight] : weightsOf(doctrine)) {
            fmt::print(" .{} = {:.3g},", name, *weight);
        }
        fmt::print("\n");
    }
    for (const Leaning& lesson : known.lessons) {
        fmt::print("{{");
        for (const auto& [name, lever] : levers) {
            fmt::print(".{} = {:.2f}, ", name, lesson.*lever);
        }
        fmt::print("}},\n");
    }
    std::fflush(stdout);
}

} // namespace

/// Spall's simultaneous perturbation, on the logarithms of the weights. No battle is played for long, so nothing is
/// learned that holds for only a few.
void tune(std::uint64_t firstSeed, int battles, double rate) {
    constexpr int battlesBetweenReports = 200;
    Knowledge known;
    std::mutex learning;
    ai::inParallel(battles, 0, [&](std::int64_t number) {
        const std::uint64_t seed = firstSeed + number;
        Random random = seededRandom(seed, 1);
        const MadeUpBattle battle(seed);
        const std::string sharing = battle.ruleSet == "morschauser-platoon" ? "morschauser" : battle.ruleSet;
        Arena table(battle.rules());
        double handicap = 0;
        for (int round = 0; round < rounds; ++round) {
            std::unique_lock lock(learning);
            const ai::Tactics& tactics = table.factory().tactics();
            const RuleTable& rules = table.scenario().rules;
            ai::Doctrine& weights = known.weights.try_emplace(sharing, tactics.hardWeights(rules)).first->second;
            const ai::Doctrine now = ai::hurried(tactics.fittedTo(rules, weights));
            const ai::Lessons lessons = known.lessons;
            lock.unlock();
            double red = 0;
            const std::vector<Trial> trials = playRound(table, now, lessons, random, red);
            lock.lock();
            std::ranges::for_each(trials, [&](const Trial& trial) { learn(trial, weights, known.lessons, rate); });
            lock.unlock();
            if (std::abs(red - 0.5) > lopsided && round + 1 < rounds) {
                handicap += red < 0.5 ? stepOfHandicap : -stepOfHandicap;
                table = Arena(battle.rules(handicap));
            }
        }
        if ((number + 1) % battlesBetweenReports == 0) {
            const std::lock_guard lock(learning);
            print(known);
        }
        return true;
    });
    print(known);
}

} // namespace sandtable::bench
