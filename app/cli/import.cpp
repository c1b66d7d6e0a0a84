#include "cli/import.h"

#include "cli/commands.h"
#include "core/user_text.h"
#include "core/words.h"
#include "io/files.h"
#include "io/map/map_import.h"
#include "io/scenario_writer.h"
#include "model/limits.h"

#include <CLI/CLI.hpp>
#include <iostream>
#include <sstream>

namespace sandtable::cli {

namespace {
/// Two numbers with one of `separators` between them, and nothing else.
std::optional<std::pair<double, double>> pairFrom(const std::string& text, std::string_view separators) {
    const auto number = [](const std::string& digits) {
        std::istringstream stream(digits);
        stream.imbue(std::locale::classic());
        double value = 0;
        return stream >> value && stream.eof() ? std::optional(value) : std::nullopt;
    };
    const std::size_t split = text.find_first_of(separators);
    if (split == std::string::npos) {
        return std::nullopt;
    }
    const std::optional<double> first = number(text.substr(0, split));
    const std::optional<double> second = number(text.substr(split + 1));
    return first && second ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

void setTable(ImportOptions& options, const std::string& text) {
    const auto size = pairFrom(text, "xX");
    if (!size || std::min(size->first, size->second) < smallestMapTable ||
        std::max(size->first, size->second) > limits::tableSide) {
        throw CLI::ValidationError("--table", fmt::format("expected inches from {:g} to {:g} a side, such as 72x48",
                                                          smallestMapTable, limits::tableSide));
    }
    std::tie(options.width, options.height) = *size;
}

void setCentre(ImportOptions& options, const std::string& text) {
    const auto place = pairFrom(text, ",");
    if (!place || std::abs(place->first) > 90 || std::abs(place->second) > 180) {
        throw CLI::ValidationError("--centre", "expected a latitude and a longitude in degrees, such as 47.066,9.502");
    }
    options.centre = Point{place->second, place->first};
}

/// The file's name, without its folder or its ending.
std::string titleFor(const std::string& file) {
    const std::u8string stem = pathFrom(file).stem().u8string();
    return asOneLine(std::string(stem.begin(), stem.end()));
}

void report(const std::string& output, const ImportedGround& ground, const Map& map, const MapFrame& frame) {
    std::cout << fmt::format("{}: {} on a table of {} by {}, centred on {:.5f},{:.5f}\n", asOneLine(output),
                             counted(static_cast<int>(ground.terrain.size()), "feature", "features"),
                             inches(frame.width), inches(frame.height), frame.centre.y, frame.centre.x);
    for (const std::string& skipped : ground.skipped) {
        std::cout << "  skipped " << asOneLine(skipped) << '\n';
    }
    if (!ground.advice.empty()) {
        std::cout << asProse(ground.advice) << '\n';
    }
    std::cout << asProse(map.attribution) << '\n';
}
} // namespace

void addClimate(CLI::App& command, std::optional<Climate>& climate, const std::string& help) {
    const auto& ids = idsOf<Climate>;
    const auto choose = [&climate](const std::string& id) {
        climate = static_cast<Climate>(std::ranges::find(idsOf<Climate>, id) - idsOf<Climate>.begin());
    };
    command.add_option_function<std::string>("--climate", choose, help)
        ->type_name("NAME")
        ->transform(CLI::IsMember(std::vector<std::string>(ids.begin(), ids.end()), CLI::ignore_case));
}

CLI::App* addImport(CLI::App& app, ImportOptions& options) {
    CLI::App* command = app.add_subcommand("import", "Make a scenario on real ground, from an OpenStreetMap file");
    command->add_option("MAP", options.file, "GeoJSON or .osm XML")->required();
    command->add_option("-o,--output", options.output, "The scenario to write")->type_name("OUT.json")->required();
    command
        ->add_option_function<std::string>(
            "--table", [&](const std::string& text) { setTable(options, text); }, "In inches; 72x48 if not given")
        ->type_name("WIDTHxHEIGHT");
    command->add_option("--yards-per-inch", options.yardsPerInch, "The ground scale")
        ->type_name("N")
        ->check(CLI::Range(1.0, mostYardsPerInch))
        ->capture_default_str();
    command
        ->add_option_function<std::string>(
            "--centre", [&](const std::string& text) { setCentre(options, text); },
            "The middle of the table; the dense part of the map if not given")
        ->type_name("LAT,LON");
    addClimate(*command, options.climate, "How the table looks; temperate if not given");
    return command;
}

int importMap(const ImportOptions& options) {
    if (!mayWrite(options.output, options.file, "map")) {
        return badInput;
    }
    const Read<Map> map = readFile(pathFrom(options.file)).and_then(readMap);
    if (!map) {
        return complain(options.file, map.error());
    }
    MapFrame frame{{}, options.width, options.height, options.yardsPerInch};
    frame.centre = options.centre ? *options.centre : denseCentre(*map, frame);
    const Read<ImportedGround> ground = groundIn(*map, frame);
    if (!ground) {
        return complain(options.file, ground.error());
    }
    Json scenario = scenarioOn(*ground, *map, frame, titleFor(options.file));
    if (options.climate) {
        scenario["table"]["climate"] = idOf(*options.climate);
    }
    if (const Read<void> written = writeScenario(pathFrom(options.output), scenario); !written) {
        return complain(options.output, written.error());
    }
    report(options.output, *ground, *map, frame);
    return done;
}

} // namespace sandtable::cli
