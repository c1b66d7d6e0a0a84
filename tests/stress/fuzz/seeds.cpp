// Writes the saves and protocol lines that the fuzzers start from, under the folder given.
#include "io/input_json.h"
#include "stress/fuzz/openings.h"
#include "stress/random_play.h"

#include <nlohmann/json.hpp>
#include <set>

namespace sandtable::stress {
namespace {

void write(const std::string& file, std::string_view text) {
    if (const Read<void> written = writeFile(file, text); !written) {
        throw std::runtime_error(file + ": " + written.error().front().text());
    }
}

/// One save for each step that a game can wait at. Without its inputs, a save is opened from its stored state.
void writeSaves(const Game& opening, const std::string& stem) {
    std::set<Step> met;
    for (int seed = 1; seed <= 30; ++seed) {
        for (Game game(opening.sharedRules(), seed); !game.state().result; step(game)) {
            if (const Step waiting = game.state().agenda.back().step; met.insert(waiting).second) {
                Json save = Json::parse(savedText(game));
                save["inputs"] = game.inputs().size() < 12 ? save["inputs"] : Json::array();
                write(fmt::format("{}-{}", stem, idOf(waiting)), jsonText(save));
            }
        }
    }
}

void writeLines(Game game, std::size_t number, const std::string& file) {
    std::string lines = fmt::format("{:c}\n", static_cast<char>(number));
    while (!game.state().result && game.inputs().size() < 60) {
        const bool asked = !game.pending().isChance() || game.diceSource() == DiceSource::Manual;
        step(game);
        lines += asked ? jsonText(toJson(game.inputs().back(), game.scenario())) + '\n' : "";
    }
    write(file, lines + R"({"ask": "state"}
{"ask": "sight", "from": "a", "to": "x"}
{"ask": "odds", "unit": "a", "target": "x"}
{"ask": "meleeOdds", "unit": "a", "target": "x"}
{"do": "move", "unit": "a", "toward": [9, 9], "facing": 10}
{"do": "umpire", "unit": "b", "strength": 0}
{"do": "umpire", "unit": "x", "at": [12, 12]}
{"do": "undo"}
)");
}

} // namespace
} // namespace sandtable::stress

int main(int argc, char** argv) {
    using namespace sandtable::stress;
    const std::string folder = argc > 1 ? argv[1] : ".";
    const std::vector<sandtable::Game> games = openings();
    for (std::size_t number = 0; number < games.size(); ++number) {
        writeSaves(games[number], fmt::format("{}/save/{}", folder, number));
        writeLines(games[number], number, fmt::format("{}/protocol/{}", folder, number));
    }
}
