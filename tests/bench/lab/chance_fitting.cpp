#include "bench/lab/chance_fitting.h"

#include "ai/foresight/chance_net.h"
#include "ai/foresight/playout.h"
#include "ai/in_parallel.h"
#include "ai/strategy/lessons.h"
#include "ai/strategy/strategist.h"
#include "bench/lab/made_up_battle.h"
#include "game/replay.h"

#include <fmt/format.h>

namespace sandtable::bench {
namespace {

using ai::ChanceNet;

constexpr int gamesOfABattle = 28;
/// One battle in so many is kept back, to show whether the net has learned anything that holds for others.
constexpr std::size_t keptBack = 11;
constexpr int epochs = 24;
constexpr double firstRate = 0.005;
constexpr double decay = 3e-5;
/// The share of a position's target that is the next one's target, and not the next one's estimate.
constexpr double lambda = 0.85;

struct Record {
    /// At the first decision of each turn and go or, where sides take turns unit by unit, of some goes.
    std::vector<ai::Signs> positions;
    double redPoints = 0;
};

Record recordOf(const Arena& table, const Game& game) {
    constexpr int shortGoesInOne = 5;
    Record record{.redPoints = pointsFor(Side::Red, game)};
    ai::ChanceEstimator chances(table.factory().study(), table.factory().tactics());
    std::pair last(0, Side::Red);
    int goes = 0;
    forEachInput(game, [&](const State& state, std::size_t) {
        const std::pair go(state.turn, state.pending.side);
        if (ai::givesOrders(state) && go != last) {
            goes = go.first == std::exchange(last, go).first ? goes + 1 : 0;
            if (!game.rules().actsUnitByUnit() || goes % shortGoesInOne == 0) {
                record.positions.push_back(chances.signsIn(state));
            }
        }
    });
    return record;
}

/// The net must judge the goes that a player only thinks of, and so must have seen such goes played.
Scheme nowAndThenInAnyManner(const ai::Strategist::Brief& /*brief*/, const View& /*view*/,
                             ai::Strategist::Occasion /*occasion*/, std::vector<Scheme> schemes, Random random) {
    schemes.front().manner = random.below(2) == 0 ? 0 : random.below(100);
    return schemes.front();
}

std::vector<Record> gamesOf(std::uint64_t seed) {
    Random random = seededRandom(seed, 1);
    const Arena table(MadeUpBattle(seed).rules(random.between(-0.2, 0.2)));
    const ai::PlayerFactory& factory = table.factory();
    std::vector<Record> records;
    for (int number = 0; number < gamesOfABattle; ++number) {
        Game game(factory.rules(), random.next());
        PerSide<std::unique_ptr<ai::Player>> players;
        for (const Side side : bothSides) {
            const PlayerKind level = random.below(4) == 0 ? PlayerKind::Normal : PlayerKind::Hard;
            const ai::Doctrine doctrine = ai::doctrineInBattle(level, factory.study(), factory.tactics(), side, side);
            players[side] = std::make_unique<ai::Strategist>(
                ai::Strategist::Brief{factory.study(), factory.tactics(), ai::hurried(doctrine), side}, game.seed(),
                ai::Strategist::Foresight{nowAndThenInAnyManner});
        }
        ai::Players(std::move(players)).playOn(game);
        records.push_back(recordOf(table, game));
    }
    return records;
}

/// One step of gradient descent on the cross-entropy.
void nudgeToward(double target, const ai::Signs& signs, ChanceNet& net, double rate) {
    const auto step = static_cast<float>(rate * (target - net.redChance(signs)));
    const auto kept = static_cast<float>(1 - rate * decay / 2);
    for (const Side side : bothSides) {
        const ChanceNet::Inputs inputs = ChanceNet::inputsFor(side, signs);
        const auto move = [&](auto& weights, float by) {
            std::ranges::transform(weights, inputs, weights.begin(),
                                   [&](float weight, float input) { return kept * weight + by * input; });
        };
        const float its = side == Side::Red ? step : -step;
        move(net.direct, its);
        for (std::size_t number = 0; number < ChanceNet::nodes; ++number) {
            const float node = net.node(number, inputs);
            move(net.intoNodes.at(number), its * net.fromNodes.at(number) * (1 - node * node));
            net.fromNodes.at(number) = kept * net.fromNodes.at(number) + its * node;
        }
    }
}

double brierOf(const ChanceNet& net, const std::vector<Record>& games) {
    double sum = 0;
    double positions = 0;
    for (const Record& game : games) {
        for (const ai::Signs& signs : game.positions) {
            sum += std::pow(net.redChance(signs) - game.redPoints, 2);
            ++positions;
        }
    }
    return sum / positions;
}

/// Sutton's TD(lambda): a position's target leans on the estimates of those that followed it, which takes much of the
/// later luck out of it.
ChanceNet fittedTo(const std::vector<Record>& games, const std::vector<Record>& others) {
    Random random(1);
    ChanceNet net;
    for (std::size_t number = 0; number < ChanceNet::nodes; ++number) {
        std::ranges::generate(net.intoNodes.at(number), [&] { return static_cast<float>(random.between(-0.2, 0.2)); });
        net.fromNodes.at(number) = static_cast<float>(random.between(-0.3, 0.3));
    }
    for (int epoch = 0; epoch < epochs; ++epoch) {
        std::vector<std::pair<const ai::Signs*, double>> lessons;
        for (const Record& game : games) {
            double target = game.redPoints;
            for (const ai::Signs& signs : game.positions | std::views::reverse) {
                lessons.emplace_back(&signs, target);
                target = epoch == 0 ? target : lambda * target + (1 - lambda) * net.redChance(signs);
            }
        }
        for (std::size_t left = lessons.size(); left > 0; --left) {
            std::swap(lessons[left - 1], lessons[random.below(static_cast<int>(left))]);
            const double toGo =
                (epochs - epoch - 1 + 1.0 * static_cast<double>(left) / static_cast<double>(lessons.size())) / epochs;
            nudgeToward(lessons[left - 1].second, *lessons[left - 1].first, net, firstRate * toGo * toGo);
        }
    }
    fmt::print(stderr, "Brier's score: {:.4f}, and {:.4f} on the battles kept back\n", brierOf(net, games),
               brierOf(net, others));
    return net;
}

void print(const ChanceNet& net) {
    fmt::print("// Written by `lab fit`.\n#include \"ai/foresight/chance_net.h\"\n\n"
               "const sandtable::ai::ChanceNet& sandtable::ai::fittedChanceNet() {{\n"
               "static constexpr ChanceNet net{{.intoNodes = {{{{");
    for (const ChanceNet::Inputs& weights : net.intoNodes) {
        fmt::print("{{{:.3f}F}},", fmt::join(weights, "F, "));
    }
    fmt::print("}}}}, .fromNodes = {{{:.3f}F}}, .direct = {{{:.3f}F}}}};\nreturn net;\n}}\n",
               fmt::join(net.fromNodes, "F, "), fmt::join(net.direct, "F, "));
}

} // namespace

void fitChances(std::uint64_t firstSeed, int battles) {
    std::vector<std::vector<Record>> byBattle(battles);
    ai::inParallel(battles, 0, [&](std::int64_t number) {
        byBattle[number] = gamesOf(firstSeed + number);
        return true;
    });
    std::vector<Record> games;
    std::vector<Record> others;
    for (std::size_t number = 0; number < byBattle.size(); ++number) {
        std::ranges::move(byBattle[number], std::back_inserter(number % keptBack == 0 ? others : games));
    }
    print(fittedTo(games, others));
}

void calibrateChances(const std::vector<Arena>& tables, int gamesOnEach, std::uint64_t seed) {
    struct Band {
        double positions = 0;
        double estimated = 0;
        double won = 0;
    };
    std::array<Band, 10> bands{};
    double squaredError = 0;
    double positions = 0;
    std::vector<Record> games(tables.size() * gamesOnEach);
    ai::inParallel(std::ssize(games), 0, [&](std::int64_t number) {
        const Arena& table = tables[number / gamesOnEach];
        const Entrant player(number % 2 == 0 ? "normal" : "hard", table.scenario().rules);
        games[number] =
            recordOf(table, table.play(player, Side::Red, player, ai::seedOfGame(seed, static_cast<int>(number))));
        return true;
    });
    for (const Record& game : games) {
        for (const ai::Signs& signs : game.positions) {
            const double estimate = ai::fittedChanceNet().redChance(signs);
            ++positions;
            Band& band = bands.at(std::min<std::size_t>(9, static_cast<std::size_t>(10 * estimate)));
            band = {band.positions + 1, band.estimated + estimate, band.won + game.redPoints};
            squaredError += std::pow(estimate - game.redPoints, 2);
        }
    }
    fmt::print("| Red's chance, estimated | Red's share of the points | Positions |\n|---|---|---|\n");
    for (const Band& band : bands) {
        fmt::print("| {:.0f}% | {:.0f}% | {} |\n", 100 * band.estimated / band.positions,
                   100 * band.won / band.positions, band.positions);
    }
    fmt::print("Brier's score: {:.4f}\n", squaredError / positions);
}

} // namespace sandtable::bench
