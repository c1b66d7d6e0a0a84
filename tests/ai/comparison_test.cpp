#include "ai/comparison_report.h"
#include "ai/comparison_tally.h"
#include "ai/match_report.h"
#include "support/battle.h"

#include <atomic>
#include <nlohmann/json.hpp>
#include <numeric>

namespace sandtable::test {

class Comparing : public testing::Test {
protected:
    using Tally = ai::PairedTally;

    static Game duel(std::string_view more = "") {
        return gameFrom(scenarioText({red("a", "rifle", {{46, 55}}), red("c", "mg", {{54, 55}}),
                                      blue("b", "rifle", {{46, 45}}), blue("d", "mg", {{54, 45}})},
                                     {}, fmt::format(R"("turns": 8{}{})", more.empty() ? "" : ", ", more)));
    }
    static ai::MatchOptions rushes(int games, int threads = 0) {
        return {{PlayerKind::Rush, PlayerKind::Rush}, games, 7, threads};
    }
    static Json withoutTimes(Json match) {
        for (const char* key : {"seconds", "preparationSeconds", "slowestTurnSeconds"}) {
            match.erase(key);
        }
        return match;
    }
    static double chance(Random& random, double share) { return random.below(10'000) < share * 10'000 ? 1 : 0; }

    const Game usual = duel();
    const Game timid = duel(R"("numbers": {"breakPoint": 0.2})");
};

TEST_F(Comparing, TheSameRulesGiveAShiftOfExactlyNothingButNoFalseCertainty) {
    const ai::Comparison same = ai::compare(usual, duel(), {.games = 6, .seed = 1});
    std::vector<ai::Measure> all{same.wins.red, same.wins.blue, same.draws, same.wipeOuts, same.turns, same.bloodiness};
    for (const auto& unit : same.units) {
        all.insert(all.end(), {unit.survival, unit.damage});
    }
    for (const ai::Measure& measure : all) {
        EXPECT_EQ(measure.shift.value, 0);
        EXPECT_TRUE(measure.shift.low < -0.15 && measure.shift.high > 0.15 && !measure.clear);
    }
    EXPECT_EQ(ai::findingOf(usual.scenario(), same),
              "After 6 games each way we cannot yet tell the rules apart: they have given the very same results.");
}

TEST_F(Comparing, EachHalfIsTheMatchOfTheSameSeed) {
    const Json json = ai::comparisonJson(usual.scenario(), rushes(30), ai::compare(usual, timid, rushes(30)));
    for (const auto& [key, start] : {std::pair("before", &usual), {"after", &timid}}) {
        EXPECT_EQ(withoutTimes(json[key]),
                  withoutTimes(ai::matchJson(usual.scenario(), rushes(30), ai::playMatch(*start, rushes(30)))));
    }
    EXPECT_DOUBLE_EQ(json["redShift"]["share"],
                     (json["after"]["red"].get<int>() - json["before"]["red"].get<int>()) / 30.0);
    for (const Json& histogram : json["histograms"]) {
        const std::vector<int> bars = histogram["after"];
        EXPECT_EQ(std::accumulate(bars.begin(), bars.end(), 0), 30);
    }
}

TEST_F(Comparing, FiguresComeFromTheFirstPairOnAndNeverDependOnTheThreads) {
    const auto reports = [&](int threads) {
        std::vector<std::tuple<int, ai::Measure, ai::Measure, ai::Histogram>> all;
        ai::compare(usual, timid, rushes(40, threads), [&](const ai::Comparison& soFar) {
            all.emplace_back(soFar.games, soFar.bloodiness, soFar.units[0].damage, soFar.turnsSpread);
            return true;
        });
        return all;
    };
    const auto alone = reports(1);
    EXPECT_EQ(std::get<0>(alone.front()), 1);
    EXPECT_EQ(std::get<0>(alone.back()), 40);
    EXPECT_TRUE(alone == reports(5));
}

TEST_F(Comparing, ItStopsWhenItIsToldTo) {
    EXPECT_EQ(
        ai::compare(usual, timid, rushes(1000, 3), [](const ai::Comparison& soFar) { return soFar.games < 5; }).games,
        5);
    std::atomic<int> asked = 0;
    const ai::Comparison none = ai::compare(usual, timid, rushes(1000), {}, [&] { return ++asked > 2; });
    EXPECT_EQ(none.games, 0);
    EXPECT_NE(ai::findingOf(usual.scenario(), none).find("cannot yet tell"), std::string::npos);
}

TEST_F(Comparing, TheSentenceSaysWhatChangedOnceThereAreGamesEnough) {
    EXPECT_NE(ai::findingOf(usual.scenario(), ai::compare(usual, timid, rushes(3))).find("cannot yet tell"),
              std::string::npos);
    const std::string finding = ai::findingOf(usual.scenario(), ai::compare(usual, timid, rushes(200)));
    for (const char* part : {"Under the new rules", "games shorten from", "losses fall from", "wipe-outs fall from"}) {
        EXPECT_NE(finding.find(part), std::string::npos) << finding;
    }
}

TEST_F(Comparing, TheIntervalHoldsTheTrueShiftNineteenTimesInTwenty) {
    Random random = seededRandom(1, 0);
    constexpr int trials = 2000;
    for (const int pairs : {2, 5, 20, 100}) {
        // Half of the games are not touched by the change, as happens with the same dice.
        for (const auto& [before, after] : {std::pair(0.5, 0.5), {0.4, 0.7}, {0.02, 0.1}, {0.9, 0.1}}) {
            int held = 0;
            for (int trial = 0; trial < trials; ++trial) {
                Tally tally(Tally::Kind::YesOrNo);
                for (int pair = 0; pair < pairs; ++pair) {
                    const double was = chance(random, before);
                    tally.add(was, chance(random, 0.5) > 0 ? was : chance(random, after));
                }
                const ai::Estimate shift = tally.measure(1).shift;
                held += shift.low <= (after - before) / 2 && (after - before) / 2 <= shift.high ? 1 : 0;
            }
            EXPECT_GT(held, 0.935 * trials) << pairs << " pairs, from " << before << " to " << after;
            EXPECT_TRUE(pairs < 100 || before != 0.5 || held < 0.975 * trials) << "needlessly wide: " << held;
        }
    }
}

TEST_F(Comparing, ChanceAloneIsSeldomCalledClearHoweverOftenOneLooks) {
    Random random = seededRandom(2, 0);
    constexpr int figures = 6;
    int fooled = 0;
    int fooledByTheInterval = 0;
    for (int trial = 0; trial < 200; ++trial) {
        std::vector<Tally> tallies(figures, Tally(Tally::Kind::YesOrNo));
        bool clear = false;
        bool outside = false;
        for (int pair = 0; pair < 500; ++pair) {
            for (Tally& tally : tallies) {
                const double was = chance(random, 0.5);
                tally.add(was, chance(random, 0.5));
                const ai::Measure measure = tally.measure(figures);
                clear |= measure.clear;
                outside |= measure.shift.low > 0 || measure.shift.high < 0;
            }
        }
        fooled += clear ? 1 : 0;
        fooledByTheInterval += outside ? 1 : 0;
    }
    EXPECT_LE(fooled, 10);
    EXPECT_GT(fooledByTheInterval, 100);
}

TEST(Match, CountsWipeOutsButNoConcessionAndWinsOfTheSideThatBegan) {
    const auto resultOf = [](const Parts& units, const Dice& shot, std::string_view more) {
        Battle battle = Battle::exactly(scenarioText(units, {}, more));
        battle.roll({6});
        battle.roll({1});
        battle.shoot("a", "b", shot);
        while (!battle.game.state().result) {
            battle.pending().isChance() ? battle.roll({1}) : battle.end();
        }
        ai::MatchResult result;
        result.add(battle.game);
        return std::pair(result.wipeOuts, result.firstMoverWins);
    };
    const Parts pair{red("a", "rifle", {{50, 53}}), blue("b", "rifle", {{50, 48}})};
    EXPECT_EQ(resultOf(pair, {6, 6, 6, 6}, ""), std::pair(1, 1));
    EXPECT_EQ(resultOf(pair, {6, 6, 1, 1}, R"("numbers": {"breakPoint": 0.5})"), std::pair(0, 1));
    EXPECT_EQ(resultOf(pair, {1, 1, 1, 1}, R"("turns": 1, "objectives": [{"at": [5, 5], "heldBy": "blue"}])"),
              std::pair(0, 0));
}

} // namespace sandtable::test
