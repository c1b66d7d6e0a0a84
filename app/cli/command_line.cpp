#include "cli/commands.h"
#include "cli/generate.h"
#include "cli/import.h"
#include "core/words.h"
#include "io/rule_table_reader.h"
#include "paint/unit_picture.h"

#include <CLI/CLI.hpp>
#include <charconv>

namespace sandtable::cli {

namespace {
/// Strictly decimal: the library's own reading would take "-1" and "010".
std::uint64_t seedFrom(const std::string& text) {
    std::uint64_t seed = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, seed);
    if (error != std::errc() || stop != end) {
        throw CLI::ValidationError("--seed", "expected a whole number, 0 or more");
    }
    return seed;
}

std::function<std::string(const std::string&)> endingIn(const std::vector<std::string>& endings) {
    return [endings](const std::string& name) {
        const std::string lower = CLI::detail::to_lower(name);
        const bool fits =
            std::ranges::any_of(endings, [&](const std::string& ending) { return lower.ends_with(ending); });
        return fits ? "" : "the name must end in " + listed(endings, "or");
    };
}

void addSeed(CLI::App& command, std::optional<std::uint64_t>& seed, const std::string& help = "The seed for the dice") {
    command
        .add_option_function<std::string>(
            "--seed", [&](const std::string& text) { seed = seedFrom(text); }, help)
        ->type_name("N");
}

void addPlayers(CLI::App& command, Seats& seats, Temperaments& temperaments, const std::string& help) {
    for (const Side side : bothSides) {
        const auto seat = [&, side](const std::string& id) {
            const ComputerPlayer player = computerPlayerFrom(id).value();
            seats[side] = player.kind;
            temperaments[side] = player.temperament;
        };
        command
            .add_option_function<std::string>("--" + std::string(idOf(side)), seat,
                                              help + ": " + computerPlayersInWords())
            ->type_name("PLAYER")
            ->check([](const std::string& id) {
                return computerPlayerFrom(id) ? "" : id + " is not a player; expected " + computerPlayersInWords();
            });
    }
}

void addRuleChanges(CLI::App& command, RuleChanges& changes) {
    command
        .add_option("--rules", changes.rules, "A rule file to play the scenario under, or the name of one that ships")
        ->type_name("FILE")
        ->check([](const std::string& name) { return name.empty() ? "expected a file's name" : ""; });
    command
        .add_option("--set", changes.settings, "Changes an option, after any rule file; give it as often as you like")
        ->type_name("OPTION=VALUE")
        ->allow_extra_args(false)
        ->check([](const std::string& setting) {
            return setting.find('=') == std::string::npos ? "expected OPTION=VALUE, such as meleeRounds=one" : "";
        });
}

CLI::App* addPlay(CLI::App& app, PlayOptions& options) {
    CLI::App* command = app.add_subcommand("play", "Play over the line protocol: one JSON object a line");
    command->add_option("FILE", options.file, "A scenario, a campaign, or a save of either")->required();
    addSeed(*command, options.seed);
    command->add_option("--dice", options.dice, "With manual, every roll is asked for")
        ->check(CLI::IsMember({"seeded", "manual"}));
    addPlayers(*command, options.players, options.temperaments, "Who plays this side, in place of standard input");
    command
        ->add_option("--save", options.save, "Where to save the game when it ends or is interrupted, or the input ends")
        ->type_name("OUT");
    addRuleChanges(*command, options.changes);
    return command;
}

CLI::App* addMatch(CLI::App* command, SimulateOptions& options) {
    command->add_option("FILE", options.file, "A scenario or a campaign, or a save to play on from")->required();
    command->add_option("--games", options.games, "How many games")
        ->type_name("N")
        ->required()
        ->check(CLI::Range(1, 100'000'000));
    addSeed(*command, options.seed);
    addPlayers(*command, options.players, options.temperaments, "Who plays this side; normal if not given");
    command->add_option("--threads", options.threads, "How many games at once; one a core if not given")
        ->type_name("N")
        ->check(CLI::Range(1, 1024));
    command->add_flag("--json", options.json, "Print one JSON object in place of the tables");
    addRuleChanges(*command, options.changes);
    return command;
}

CLI::App* addGenerate(CLI::App& app, GenerateOptions& options) {
    CLI::App* command =
        app.add_subcommand("generate", "Make up a scenario (terrain, two armies and a mission) or a campaign");
    addWishes(*command, options);
    addSeed(*command, options.seed, "The same seed and choices give the same scenario");
    command->add_option("-o,--output", options.output, "The scenario to write")->type_name("OUT.json")->required();
    return command;
}

void addViewer(CLI::App& command, ExportOptions& options) {
    command
        .add_option("--as", options.as,
                    "Under fog, whose knowledge of an unfinished game is shown; the deciding side's if not given")
        ->check(CLI::IsMember({"red", "blue", "all"}));
}

void addStyle(CLI::App& command, ExportOptions& options) {
    command.add_option("--style", options.style, "Model terrain and miniatures, or a plain diagram")
        ->check(CLI::IsMember({"model", "plain"}))
        ->capture_default_str();
    command.add_flag("--no-marks", options.noMarks, "Leave out wrecks, smoke, craters and the fallen");
}

CLI::App* addRender(CLI::App& app, ExportOptions& options) {
    CLI::App* command = app.add_subcommand("render", "Draw the table as a picture");
    command->add_option("FILE", options.file, "A scenario or saved game")->required();
    command->add_option("-o,--output", options.output, "The picture to write")
        ->type_name("OUT.png|OUT.svg")
        ->required()
        ->check(endingIn({".png", ".svg"}));
    command->add_option("--size", options.longerSide, "Its longer side, in pixels")
        ->check(CLI::Range(100, 8000))
        ->capture_default_str();
    addStyle(*command, options);
    addViewer(*command, options);
    return command;
}

CLI::App* addPaper(CLI::App* command, ExportOptions& options, const std::vector<std::string>& endings) {
    command
        ->add_option("FILE", options.file,
                     endings.size() > 1 ? "A saved game, a campaign or a rule file" : "A scenario or saved game")
        ->required();
    command->add_option("-o,--output", options.output, "The file to write, ending in " + listed(endings, "or"))
        ->type_name("OUT")
        ->required()
        ->check(endingIn(endings));
    command->add_option("--paper", options.paper, "The size of a PDF's pages")
        ->check(CLI::IsMember({"a4", "letter"}))
        ->capture_default_str();
    addViewer(*command, options);
    return command;
}

CLI::App* addReport(CLI::App& app, ExportOptions& options) {
    CLI::App* command =
        addPaper(app.add_subcommand("report", "Tell the story of a game, or animate it; or set out a rule file"),
                 options, {".gif", ".html", ".pdf"});
    CLI::Option* output = command->get_option("--output")->required(false);
    command->add_option("--blog", options.blog, "A new or empty folder, for the story as bare text and its pictures")
        ->type_name("FOLDER")
        ->excludes(output);
    addStyle(*command, options);
    command->callback([&options] {
        if (options.output.empty() && options.blog.empty()) {
            throw CLI::RequiredError("--output or --blog");
        }
    });
    return command;
}

} // namespace

int run(int argc, char** argv) {
    CLI::App app("Sandtable, a simulator for miniatures wargames. With no command, it opens the window.", "sandtable");
    app.set_version_flag("--version", "sandtable " SANDTABLE_VERSION);
    app.require_subcommand(0, 1);
    std::string file;
    CLI::Option* windowFile = app.add_option("FILE", file, "A scenario, a campaign or a save to open in the window");

    bool stays = false;
    app.add_flag("--stay", stays, "If FILE cannot be opened, say why in the window instead of exiting");

    std::vector<std::string> files;
    CLI::App* checking = app.add_subcommand("check", "Validate files, and list every problem");
    checking->add_option("FILE", files, "Scenarios, campaigns, saves, rule files or armies")->required();

    PlayOptions playOptions;
    CLI::App* playing = addPlay(app, playOptions);

    SimulateOptions simulateOptions;
    CLI::App* simulating = addMatch(
        app.add_subcommand("simulate", "Play many games between computer players, and sum them up"), simulateOptions);
    CLI::App* comparing =
        addMatch(app.add_subcommand("compare", "Play a scenario as it is and under other rules, with the same dice"),
                 simulateOptions);
    comparing->get_option("FILE")->description("A scenario");
    comparing->get_option("--games")->description("How many games under each set of rules");

    ExportOptions exportOptions;
    CLI::App* printing = addPaper(app.add_subcommand("print", "Make the pack for playing a scenario on a real table"),
                                  exportOptions, {".pdf"});
    addRuleChanges(*printing, exportOptions.changes);
    CLI::App* reporting = addReport(app, exportOptions);

    ImportOptions importOptions;
    CLI::App* importing = addImport(app, importOptions);

    GenerateOptions generateOptions;
    CLI::App* generating = addGenerate(app, generateOptions);

    CLI::App* rendering = addRender(app, exportOptions);

    try {
        app.parse(argc, argv);
        if (windowFile->count() > 0 && !app.get_subcommands().empty()) {
            throw CLI::ExtrasError({file});
        }
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? done : wrongUsage;
    }
    checkPicturesOnReading();
    if (checking->parsed()) {
        return check(files);
    }
    if (playing->parsed()) {
        return play(playOptions);
    }
    if (simulating->parsed()) {
        return simulate(simulateOptions);
    }
    if (comparing->parsed()) {
        return compare(simulateOptions);
    }
    if (printing->parsed()) {
        return print(exportOptions);
    }
    if (reporting->parsed()) {
        return report(exportOptions);
    }
    if (importing->parsed()) {
        return importMap(importOptions);
    }
    if (generating->parsed()) {
        return generate(generateOptions);
    }
    return rendering->parsed() ? render(exportOptions) : openWindow(file, stays, *argv);
}

} // namespace sandtable::cli
