// Plays random games on generated scenarios, and prints each fault with what it takes to play it again.
#include "ai/generator/generator.h"
#include "io/scenario_reader.h"
#include "stress/random_play.h"

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

namespace sandtable::stress {
namespace {

/// Each option is on in half of the scenarios.
std::shared_ptr<const Rules> withOptionsOf(const Rules& rules, std::uint64_t seed) {
    std::vector<Option> options = rules.scenario().rules.options;
    Random random(seed);
    for (Option& option : options) {
        option.on = random.below(2) == 1;
    }
    return withOptions(rules.scenario(), options).value().rules;
}

int soak(const std::string& id, int first, int scenarios, int gamesEach) {
    int faults = 0;
    std::size_t inputs = 0;
    for (int number = first; number < first + scenarios; ++number) {

        int seed = 0;
        try {
            const auto rules = withOptionsOf(*readScenario(ai::generateScenario(id, number)).value().rules, number);
            for (seed = 1; seed <= gamesEach; ++seed) {
                Game game(rules, 1000ULL * number + seed);
                playOut(game);
                inputs += game.inputs().size();
                // Laying out the ground again takes as long as a game.
                if (seed == 1) {
                    checkRecord(game);
                }
            }
        } catch (const std::exception& fault) {
            fmt::print(stderr, "{} scenario {}, game {}: {}\n", id, number, seed, fault.what());
            ++faults;
        }
    }
    fmt::print("{}: {} scenarios, {} games each, {} inputs, {} faults\n", id, scenarios, gamesEach, inputs, faults);
    return faults == 0 ? 0 : 1;
}

} // namespace
} // namespace sandtable::stress

int main(int argc, char** argv) {
    CLI::App app("Random games on generated scenarios.");
    std::string rules;
    int first = 1;
    int scenarios = 100;
    int games = 10;
    app.add_option("RULES", rules, "The rule set")->required();
    app.add_option("--first", first, "The first scenario's seed");
    app.add_option("--scenarios", scenarios, "How many scenarios");
    app.add_option("--games", games, "How many games on each");
    CLI11_PARSE(app, argc, argv);
    return sandtable::stress::soak(rules, first, scenarios, games);
}
