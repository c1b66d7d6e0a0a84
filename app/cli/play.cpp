#include "cli/commands.h"
#include "io/protocol.h"
#include "model/limits.h"

#include <csignal>
#include <iostream>

namespace sandtable::cli {

namespace {
/// Keeps only enough of a line that is past the limit to show that it is.
bool readLine(std::string& line) {
    line.clear();
    std::streambuf& input = *std::cin.rdbuf();
    for (int letter = input.sbumpc(); letter != '\n'; letter = input.sbumpc()) {
        if (letter == EOF) {
            return !line.empty();
        }
        if (line.size() <= limits::lineBytes) {
            line += static_cast<char>(letter);
        }
    }
    return true;
}
} // namespace

int play(const PlayOptions& options) {
    std::optional<OpenedGame> opened = openOrComplain(options.file);
    if (!opened) {
        return badInput;
    }
    Game& game = opened->game;
    game.setSeed(options.seed.value_or(game.seed()));
    if (!options.dice.empty()) {
        game.setDiceSource(options.dice == idOf(DiceSource::Manual) ? DiceSource::Manual : DiceSource::Seeded);
    }
#ifdef SIGPIPE
    // A reader that goes away must not cost the game its save.
    std::signal(SIGPIPE, SIG_IGN);
#endif

    const auto save = [&] {
        const Read<void> saved = options.save.empty() ? Read<void>() : saveGame(game, pathFrom(options.save));
        return saved ? done : complain(options.save, saved.error());
    };
    // The save is there by the time that a reader is told that the game is over.
    std::optional<int> savedAtEnd;
    const auto say = [&](const std::string& line) {
        if (!game.state().result) {
            savedAtEnd.reset();
        } else if (!savedAtEnd) {
            savedAtEnd = save();
        }
        std::cout << line << '\n' << std::flush;
    };

    const ai::PlayerFactory factory(game.sharedRules());
    ai::Players players(factory, options.players, game.seed());
    for (const Side side : bothSides) {
        game.seat(side, options.players[side]);
    }
    Protocol protocol(game, [&](Game& played) { players.playOn(played); });
    say(protocol.opening());
    const bool unattended = options.players.red && options.players.blue;
    for (std::string line; !(unattended && game.state().result) && std::cout && readLine(line);) {
        say(protocol.answer(line));
    }
    return savedAtEnd ? *savedAtEnd : save();
}

} // namespace sandtable::cli
