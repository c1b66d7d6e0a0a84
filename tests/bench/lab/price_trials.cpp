#include "bench/lab/price_trials.h"

#include "ai/generator/generator.h"
#include "ai/in_parallel.h"
#include "ai/match.h"
#include "design/balance.h"
#include "design/purchase.h"
#include "design/quick_battle.h"
#include "io/files.h"
#include "io/room_for_units.h"
#include "io/rule_sets.h"
#include "io/scenario_rules.h"

#include <fmt/format.h>
#include <mutex>
#include <nlohmann/json.hpp>

namespace sandtable::bench {

namespace {
using Counts = std::map<int, int>;

void addHouseTypes(Json& scenario, Random& random) {
    const RuleTable rules = design::Draft::open(scenario).value().scenario().rules;
    for (int made = 0; made < 4;) {
        const UnitType& like = rules.unitTypes[random.below(static_cast<int>(rules.unitTypes.size()))];
        if (like.weapons.empty() || like.move == 0) {
            continue;
        }
        const auto changed = [&](double figure) {
            return std::max(1L, std::lround(figure * std::exp2(random.between(-1, 1))));
        };
        Json& type = scenario["unitTypes"][fmt::format("house{}", ++made)];
        type["like"] = like.id;
        type["strength"] = changed(like.strength);
        type["move"] = type["roadMove"] = changed(like.move);
        if (const Weapon& weapon = like.weapons.front();
            weapon.minRange == 0 && weapon.over == 0 && weapon.range < 50) {
            type["weapons"][weapon.id]["range"] = changed(weapon.range);
        }
    }
}

/// A third of the points go on the usual foot, and the rest on up to three types, of which one is any house-made. It is
/// drawn again until it costs within 2% of the points.
Counts randomArmy(const design::Purchase& shop, const PriceTrial& trial, double points, Random& random) {
    std::vector<int> forSale = shop.typesForSale();
    std::erase_if(forSale, [&](int type) { return !shop.scenario().rules.unitTypes[type].armed(); });
    const int types = static_cast<int>(forSale.size());
    constexpr double nearEnough = 0.02;
    Counts counts;
    for (double left = points; std::abs(left) > nearEnough * points;) {
        const std::array choices{forSale[trial.houseTypes ? types - 1 - random.below(4) : random.below(types)],
                                 forSale[random.below(types)], forSale[random.below(types)]};
        counts.clear();
        for (left = points; left > nearEnough * points;) {
            const int type = 3 * left > 2 * points ? 0 : choices.at(random.below(3));
            left -= trial.byNumbers ? design::priceOfFirstType : shop.priceOf(type);
            ++counts[type];
        }
    }
    return counts;
}

Json withArmies(Json scenario, const design::Draft& drawn, const PerSide<Counts>& armies) {
    Json units = Json::array();
    for (const Side side : bothSides) {
        std::vector<Json> starts;
        for (UnitId id = 0; id < std::ssize(drawn.scenario().units); ++id) {
            if (const Unit& unit = drawn.scenario().units[id]; unit.side == side && unit.at) {
                (drawn.rules().leadsOthers(id) ? units.emplace_back() : starts.emplace_back()) = scenario["units"][id];
            }
        }
        for (const auto& [type, count] : armies[side]) {
            for (int i = 0; i < count; ++i) {
                const Json& start = starts[units.size() % starts.size()];
                units.push_back({{"id", fmt::format("u{}", units.size())},
                                 {"side", idOf(side)},
                                 {"type", drawn.scenario().rules.unitTypes[type].id},
                                 {"at", start["at"]},
                                 {"facing", start["facing"]}});
            }
        }
    }
    scenario["units"] = units;
    scenario.erase("events");
    makeRoomForUnits(scenario);
    return scenario;
}

std::string listOf(const Counts& army) {
    std::string text;
    for (const auto& [type, count] : army) {
        text += fmt::format("{}:{} ", type, count);
    }
    return text;
}
} // namespace

void measurePrices(const PriceTrial& trial) {
    const std::optional<RuleFile> file =
        trial.rules.ends_with(".json")
            ? std::optional(readFile(trial.rules).and_then(parseJson).and_then(readRuleFile).value())
            : std::nullopt;
    std::vector<double> shares;
    std::mutex noting;
    ai::inParallel(trial.pairs, 0, [&](std::int64_t pair) {
        Random random = seededRandom(trial.seed, static_cast<int>(pair));
        Json table =
            ai::generateScenario({file ? file->table.id : trial.rules, ai::generator::Mission::Meeting}, random.next());
        if (file) {
            table = withRuleFile(table, *file).value();
        }
        if (trial.houseTypes) {
            addHouseTypes(table, random);
        }
        const design::Draft drawn = design::Draft::open(table).value();
        const design::Purchase shop(drawn, Side::Red);
        const double points = 7 * design::priceOfFirstType;
        const Counts first = randomArmy(shop, trial, points * trial.odds, random);
        const Counts second = randomArmy(shop, trial, points, random);
        double share = 0;
        for (const bool asRed : {true, false}) {
            const auto loaded =
                readScenario(withArmies(table, drawn, asRed ? PerSide{first, second} : PerSide{second, first}));
            if (!loaded) {
                return true;
            }
            const double red = design::redShareOf(
                ai::playMatch(Game(loaded->rules, 0), {.games = trial.games, .seed = random.next(), .threads = 1}));
            share += (asRed ? red : 1 - red) / 2;
        }
        const std::lock_guard lock(noting);
        shares.push_back(share);
        if (trial.lists) {
            fmt::print("{}| {}| {}\n", listOf(first), listOf(second), share);
        }
        return true;
    });
    const auto pairs = static_cast<double>(shares.size());
    double mean = 0;
    double spread = 0;
    for (const double share : shares) {
        mean += share / pairs;
        // Less what the dice alone would scatter it by.
        spread += (std::pow(share - 0.5, 2) - share * (1 - share) / (2 * trial.games - 1)) / pairs;
    }
    fmt::print(
        "{} pairs: the first army takes {:.1f}%; a pair's chance is {:.1f} points from even (root mean square)\n",
        shares.size(), 100 * mean, 100 * std::sqrt(std::max(0.0, spread)));
}

void measureQuickBattles(std::uint64_t seed, int battles, int games) {
    for (int i = 0; i < battles; ++i) {
        const std::string_view rules = ruleSetIds().at(i % ruleSetIds().size());
        const auto began = std::chrono::steady_clock::now();
        const design::Surprise made = design::quickBattle(rules, Side::Red, seededRandom(seed, i).next(),
                                                          design::untilQuickBattleIsDue([](double) { return true; }));
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
        const double red = design::redShareOf(
            ai::playMatch(Game(readScenario(made.scenario).value().rules, 0), {.games = games, .seed = seed}));
        fmt::print("{:<20} {:<14} {:.1f} s, red {:.0f}%\n", rules, idOf(made.settled.mission.value()), taken.count(),
                   100 * red);
    }
}

} // namespace sandtable::bench
