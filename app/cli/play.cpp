#include "cli/campaigns.h"
#include "io/files.h"
#include "io/protocol.h"
#include "model/limits.h"
#include "window/stop_signals.h"

#include <csignal>
#include <iostream>

#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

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

/// Ends a wait for a line, or for a reader to take one, even if that wait is only about to begin.
void hangUp() {
#ifndef _WIN32
    const int nothing = open("/dev/null", O_RDWR);
    dup2(nothing, STDIN_FILENO);
    dup2(nothing, STDOUT_FILENO);
    close(nothing);
#endif
}

bool maySave(const PlayOptions& options, const OpenedGame& opened) {
    if (wouldReplace(pathFrom(options.save), "/dev/stdin")) {
        complain(options.save, {{"", "this would replace the commands that are being read; give another name"}});
        return false;
    }
    return mayWrite(options.save, opened.wasSaved ? "" : options.file, "scenario") &&
           mayWrite(options.save, options.changes.rules, "rule file");
}

/// Until the game or the input ends, the reader goes, or a signal comes.
void converse(Game& game, const PlayOptions& options, const std::function<void(const std::string&)>& say) {
    const ai::PlayerFactory factory(game.sharedRules());
    const Seats& seats = options.players;
    ai::Players players(factory, seats, game.seed(), options.temperaments);
    players.recall(game);
    for (const Side side : bothSides) {
        game.setComputer(side, seats[side] ? std::optional(ComputerPlayer{*seats[side], options.temperaments[side]})
                                           : std::nullopt);
    }
    Protocol protocol(game, [&](Game& played) {
        while (!StopSignals::caught() && players.playOne(played)) {
        }
    });
    say(protocol.opening());
    const bool unattended = seats.red && seats.blue;
    for (std::string line;
         !(unattended && game.state().result) && std::cout && readLine(line) && !StopSignals::caught();) {
        say(protocol.answer(line));
    }
}
} // namespace

int play(const PlayOptions& options) {
    if (holdsACampaign(options.file)) {
        return playCampaign(options);
    }
    std::optional<OpenedGame> opened = openOrComplain(options.file, options.changes);
    const bool saves = !options.save.empty();
    if (!opened || (saves && !maySave(options, *opened))) {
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
    std::optional<StopSignals> stopSignals;
    if (saves) {
        stopSignals.emplace(hangUp);
    }

    const auto save = [&] {
        const Read<void> saved = saves ? saveGame(game, pathFrom(options.save)) : Read<void>();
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
    try {
        converse(game, options, say);
    } catch (const std::exception&) {
        save();
        throw;
    }
    const int status = savedAtEnd ? *savedAtEnd : save();
    if (status == done) {
        StopSignals::passOn();
    }
    return status;
}

} // namespace sandtable::cli
