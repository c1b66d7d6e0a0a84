#include "cli/generate.h"

#include "ai/generator/generator.h"
#include "campaign/campaign_file.h"
#include "campaign/campaign_words.h"
#include "campaign/made_up.h"
#include "cli/commands.h"
#include "core/user_text.h"
#include "design/surprise.h"
#include "io/rule_sets.h"
#include "io/scenario_writer.h"

#include <CLI/CLI.hpp>
#include <charconv>
#include <fmt/format.h>

namespace sandtable::cli {

namespace {
/// Strictly decimal.
std::optional<int> countIn(std::string_view text) {
    int count = 0;
    const auto [stop, error] = std::from_chars(text.begin(), text.end(), count);
    return error == std::errc() && stop == text.end() ? std::optional(count) : std::nullopt;
}

/// `choose` is given the place of the id in the list, unless it is "any".
void addChoice(CLI::App& command, const std::string& flag, std::span<const std::string_view> ids,
               const std::string& help, const std::function<void(std::size_t)>& choose) {
    std::vector<std::string> known(ids.begin(), ids.end());
    known.emplace_back("any");
    const auto take = [known, choose](const std::string& id) {
        if (id != known.back()) {
            choose(std::ranges::find(known, id) - known.begin());
        }
    };
    command.add_option_function<std::string>(flag, take, help + "; any if not given")
        ->type_name("ID")
        ->transform(CLI::IsMember(known, CLI::ignore_case));
}

template <class Enum>
void addChoice(CLI::App& command, const std::string& flag, const std::string& help, std::optional<Enum>& choice) {
    addChoice(command, flag, idsOf<Enum>, help, [&choice](std::size_t place) { choice = static_cast<Enum>(place); });
}

ai::generator::TableSize tableSizeFrom(std::string_view text) {
    const std::size_t by = text.find_first_of("xX");
    const std::optional<int> width = countIn(text.substr(0, by));
    const std::optional<int> height = by == std::string_view::npos ? std::nullopt : countIn(text.substr(by + 1));
    if (!width || !height) {
        throw CLI::ValidationError("--table", "expected a width and a height in whole inches, such as 72x48");
    }
    return {*width, *height};
}

int generateCampaign(const GenerateOptions& options, std::uint64_t seed) {
    const std::function<bool(double)> toTheEnd = [](double) { return true; };
    const campaign::MadeUpCampaign made =
        campaign::makeUpCampaign(options.wishes, seed, options.unbalanced ? nullptr : toTheEnd);
    if (const Read<void> written = campaign::writeCampaign(pathFrom(options.output), made.json); !written) {
        return complain(options.output, written.error());
    }
    fmt::print("{}: {} (seed {})\n", asOneLine(options.output), made.json["title"].get<std::string>(), seed);
    if (made.trials.games > 0) {
        fmt::print("{}\n",
                   fmt::join(trialsInWords(*campaign::readCampaign(made.json).value().campaign, made.trials), " "));
    }
    return done;
}
} // namespace

void addWishes(CLI::App& command, GenerateOptions& options) {
    using namespace ai::generator;
    Wishes& wishes = options.wishes;
    addChoice(command, "--rules", ruleSetIds(), "The rule set",
              [&wishes](std::size_t place) { wishes.rules = ruleSetIds().at(place); });
    addChoice(command, "--mission", "What the sides must do", wishes.mission);
    addChoice(command, "--country", "The kind of ground", wishes.country);
    addChoice(command, "--climate", "The climate, which chooses the place and the nations", wishes.climate);
    command
        .add_option_function<std::string>(
            "--table", [&wishes](const std::string& text) { wishes.table = tableSizeFrom(text); },
            fmt::format("In inches, each from {} to {}; the rule set's usual if not given", shortestTableSide,
                        longestTableSide))
        ->type_name("WxH");
    const auto takeUnits = [&wishes](const std::string& text) {
        wishes.units = countIn(text);
        if (!wishes.units) {
            throw CLI::ValidationError(
                "--units", fmt::format("expected a whole number from {} to {}", fewestUnitsASide, mostUnitsASide));
        }
    };
    command
        .add_option_function<std::string>(
            "--units", takeUnits,
            fmt::format("Units a side, from {} to {}; as suits the table and the mission if not given",
                        fewestUnitsASide, mostUnitsASide))
        ->type_name("N");
    command.add_flag("--no-balance", options.unbalanced, "Play no trial games: quick, but only roughly fair");
    command.add_flag("--campaign", options.campaign, "Make up a whole campaign");
}

int generate(const GenerateOptions& options) {
    if (const Verdict possible = ai::generator::checkWishes(options.wishes); !possible) {
        fmt::print(stderr, "{}\n", possible.error().message);
        return wrongUsage;
    }
    if (!mayWrite(options.output)) {
        return badInput;
    }
    const std::uint64_t seed = options.seed.value_or(freshSeed());
    if (options.campaign) {
        return generateCampaign(options, seed);
    }
    const design::Surprise made = options.unbalanced ? design::Surprise{ai::generateScenario(options.wishes, seed),
                                                                        ai::generator::settle(options.wishes, seed)}
                                                     : design::balancedSurprise(options.wishes, seed);
    if (const Read<void> written = writeScenario(pathFrom(options.output), made.scenario); !written) {
        return complain(options.output, written.error());
    }
    const auto idIn = [](const auto& choice) { return choice ? idOf(*choice) : "any"; };
    fmt::print("{}: {} (seed {})\n{}, {}, {}, {}. {}.\n", asOneLine(options.output),
               made.scenario["title"].get<std::string>(), seed, made.settled.rules, idIn(made.settled.mission),
               idIn(made.settled.country), idIn(made.settled.climate), design::balanceInWords(made));
    return done;
}

} // namespace sandtable::cli
