#include "cli/commands.h"

#include "ai/comparison_report.h"
#include "ai/match_report.h"
#include "cli/campaigns.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cstdio>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace sandtable::cli {
namespace {

bool errorsGoToATerminal() {
#ifdef _WIN32
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

/// One line of standard error, written over as the games finish, and wiped at the end.
class ProgressBar {
public:
    explicit ProgressBar(int games) : m_games(games), m_shown(errorsGoToATerminal()) { show(0); }
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() {
        if (m_shown) {
            std::cerr << '\r' << std::string(m_length, ' ') << '\r' << std::flush;
        }
    }

    void show(int finished) {
        constexpr std::int64_t width = 40;
        const std::int64_t thousandths = std::int64_t{1000} * finished / m_games;
        if (m_shown && std::exchange(m_thousandths, thousandths) != thousandths) {
            const std::string line = fmt::format(
                "[{:<{}}] {} of {} games", std::string(width * thousandths / 1000, '#'), width, finished, m_games);
            m_length = line.size();
            std::cerr << '\r' << line << std::flush;
        }
    }

private:
    int m_games;
    bool m_shown;
    std::int64_t m_thousandths = -1;
    std::size_t m_length = 0;
};

ai::MatchOptions matchFor(const SimulateOptions& options) {
    return {{options.players.red.value_or(PlayerKind::Normal), options.players.blue.value_or(PlayerKind::Normal)},
            options.games,
            options.seed.value_or(freshSeed()),
            options.threads,
            false,
            options.temperaments};
}

int simulateCampaignIn(const SimulateOptions& options) {
    const std::optional<campaign::OpenedCampaign> opened = openCampaignOrComplain(options.file, options.changes);
    if (!opened) {
        return badInput;
    }
    if (const campaign::Progress& start = opened->progress; start.next().battle) {
        if (const Read<OpenedGame> inHand = start.battleInHand(); !inHand) {
            return complain(options.file, inHand.error());
        }
    }
    std::string figures;
    {
        ProgressBar progress(options.games);
        figures = simulateCampaign(opened->progress, matchFor(options), options.json, [&](int finished) {
            progress.show(finished);
            return true;
        });
    }
    std::cout << figures;
    return done;
}

} // namespace

int simulate(const SimulateOptions& options) {
    if (holdsACampaign(options.file)) {
        return simulateCampaignIn(options);
    }
    const std::optional<OpenedGame> opened = openOrComplain(options.file, options.changes);
    if (!opened) {
        return badInput;
    }
    const ai::MatchOptions match = matchFor(options);
    ai::MatchResult result;
    {
        ProgressBar progress(options.games);
        result = ai::playMatch(opened->game, match, [&](int finished) {
            progress.show(finished);
            return true;
        });
    }
    const Scenario& scenario = opened->game.scenario();
    std::cout << (options.json ? jsonText(ai::matchJson(scenario, match, result)) + '\n'
                               : ai::matchText(scenario, match, result));
    return done;
}

int compare(const SimulateOptions& options) {
    const std::optional<OpenedGame> before = openOrComplain(options.file);
    const std::optional<OpenedGame> after =
        before ? changeOrComplain(options.file, *before, options.changes) : std::nullopt;
    if (!before || !after) {
        return badInput;
    }
    const ai::MatchOptions match = matchFor(options);
    ai::Comparison comparison;
    {
        ProgressBar progress(options.games);
        comparison = ai::compare(before->game, after->game, match, [&](const ai::Comparison& soFar) {
            progress.show(soFar.games);
            return true;
        });
    }
    const Scenario& scenario = before->game.scenario();
    std::cout << (options.json ? jsonText(ai::comparisonJson(scenario, match, comparison)) + '\n'
                               : ai::comparisonText(scenario, match, comparison));
    return done;
}

} // namespace sandtable::cli
