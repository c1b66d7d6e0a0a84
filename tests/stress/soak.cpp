// Plays random games under random settings, and prints each fault with what it takes to play it again.
#include "game/plot_episodes.h"
#include "io/rule_sets.h"
#include "io/saved_game.h"
#include "stress/random_settings.h"
#include "stress/watched_play.h"

#include <CLI/CLI.hpp>

namespace sandtable::stress {
namespace {

struct Run {
    std::vector<std::string> ruleSets;
    int first = 1;
    int scenarios = 100;
    int games = 10;
    bool computers = false;
    bool events = false;
    std::string keep;
};

struct Tally {
    int games = 0;
    int faults = 0;
    std::size_t inputs = 0;
    /// The games that were played with each value of each option.
    std::map<std::string, std::map<std::string, int>> settings;
    /// How often each thing of part E happened.
    std::map<std::string_view, int> plot;

    void add(const Game& game) {
        for (const Event& event : game.events()) {
            if (beginsPlotEpisode(event)) {
                ++plot[idOf(event.what)];
            }
        }
        ++games;
        inputs += game.inputs().size();
        for (const Option& option : game.scenario().rules.options) {
            ++settings[option.id][option.settings.empty() && option.on ? "less" : option.value()];
        }
    }
};

PerSide<std::unique_ptr<ai::Player>> computersFor(const ai::PlayerFactory& factory, const Game& game) {
    constexpr std::array others{PlayerKind::Rush, PlayerKind::Hold, PlayerKind::Random, PlayerKind::Easy,
                                PlayerKind::Hard};
    Random random(game.seed());
    const Side normal = bothSides.at(random.below(2));
    PerSide<std::unique_ptr<ai::Player>> players;
    players[normal] = factory.player(PlayerKind::Normal, normal, game.seed());
    players[enemyOf(normal)] = factory.player(others.at(random.below(others.size())), enemyOf(normal), game.seed());
    return players;
}

void playTrial(const Run& run, const std::string& id, int number, Tally& tally) {
    std::optional<Game> game;
    int played = 0;
    try {
        const Trial trial = trialOf(id, number, run.events);
        const ai::PlayerFactory factory(trial.rules);
        while (played < run.games) {
            game.emplace(trial.rules, 1000ULL * number + ++played);
            // Opening a save lays out the ground again, which takes as long as a game, so it is not always done.
            playWatched(*game, run.computers ? computersFor(factory, *game) : PerSide<std::unique_ptr<ai::Player>>(),
                        played == 1 || run.events);
            tally.add(*game);
        }
    } catch (const std::exception& fault) {
        ++tally.faults;
        fmt::print(stderr, "soak {} --first {} --scenarios 1 --games {}{}{}: at input {}, {}\n", id, number, played,
                   run.computers ? " --computers" : "", run.events ? " --events" : "", game ? game->inputs().size() : 0,
                   fault.what());
        if (game && !run.keep.empty() && !saveGame(*game, fmt::format("{}/{}-{}.sandtable", run.keep, id, number))) {
            fmt::print(stderr, "It could not be saved in {}\n", run.keep);
        }
    }
}

int soak(const Run& run) {
    int faults = 0;
    for (const std::string& id : run.ruleSets) {
        Tally tally;
        for (int number = run.first; number < run.first + run.scenarios; ++number) {
            playTrial(run, id, number, tally);
        }
        fmt::print("{}: {} scenarios, {} games, {} inputs, {} faults\n", id, run.scenarios, tally.games, tally.inputs,
                   tally.faults);
        for (const auto& [option, values] : tally.settings) {
            fmt::print("  {}:", option);
            for (const auto& [value, games] : values) {
                fmt::print(" {} {}", value, games);
            }
            fmt::print("\n");
        }
        for (const auto& [what, times] : tally.plot) {
            fmt::print("  {}: {}\n", what, times);
        }
        faults += tally.faults;
    }
    return faults == 0 ? 0 : 1;
}

} // namespace
} // namespace sandtable::stress

int main(int argc, char** argv) {
    CLI::App app("Random games under random settings, on crowded, generated and shipped scenarios.");
    sandtable::stress::Run run;
    for (const std::string_view id : sandtable::ruleSetIds()) {
        run.ruleSets.emplace_back(id);
    }
    app.add_option("RULES", run.ruleSets, "The rule sets; all, if none is given")->check(CLI::IsMember(run.ruleSets));
    app.add_option("--first", run.first, "The first scenario's number");
    app.add_option("--scenarios", run.scenarios, "How many scenarios under each rule set");
    app.add_option("--games", run.games, "How many games on each");
    app.add_flag("--computers", run.computers,
                 "Has normal play the other computer players, in place of random commands");
    app.add_flag("--events", run.events, "Adds random events, mines and bridges, and replays every game from its save");
    app.add_option("--keep", run.keep, "A folder for the saves of games with a fault")->check(CLI::ExistingDirectory);
    CLI11_PARSE(app, argc, argv);
    return sandtable::stress::soak(run);
}
