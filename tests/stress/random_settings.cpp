#include "stress/random_settings.h"

#include "ai/generator/generator.h"
#include "io/rule_sets.h"
#include "io/rule_table_reader.h"
#include "io/scenario_reader.h"
#include "rules/registry.h"
#include "stress/random_plot.h"

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

namespace sandtable::stress {

namespace {
template <class Items> const auto& anyOf(const Items& items, Random& random) {
    return items[random.below(static_cast<int>(items.size()))];
}

std::shared_ptr<const Rules> accepted(const Read<LoadedScenario>& read) {
    if (!read) {
        throw std::logic_error("the scenario is refused: " + read.error().front().text());
    }
    return read->rules;
}

/// By name.
std::vector<std::pair<std::string, Json>> shippedFor(std::string_view ruleSet) {
    std::vector<std::pair<std::string, Json>> found;
    for (const auto& entry : std::filesystem::directory_iterator(SANDTABLE_SOURCE_DIR "/scenarios")) {
        if (entry.is_regular_file()) {
            Json scenario = Json::parse(std::ifstream(entry.path()));
            if (ruleSetOf(scenario) == ruleSet) {
                found.emplace_back(entry.path().filename().string(), std::move(scenario));
            }
        }
    }
    std::ranges::sort(found, {}, [](const auto& each) { return each.first; });
    return found;
}

/// Two ranks a side of any types, with their backs near the table's edge and a little of every ground between them.
Json crowdedScenario(std::string_view ruleSet, Random& random) {
    const Json table = builtInTable(ruleSet);
    std::vector<std::string> types;
    // Points this far apart are in different cells of either shape, and no two trays on them overlap.
    double pitch = 1.25 * table["numbers"].value("square", 0.0);
    for (const auto& [id, type] : table["unitTypes"].items()) {
        types.push_back(id);
        pitch = std::max(pitch, std::hypot(type["tray"][0].get<double>(), type["tray"][1].get<double>()) + 0.2);
    }
    const double cell = std::max(1.0, table["numbers"].value("square", 0.0));
    const auto whole = [&](double pitches) { return cell * std::ceil(pitches * pitch / cell); };
    const auto at = [&](double x, double y) { return Json::array({x * pitch, y * pitch}); };
    const auto box = [&](const char* type, double x, double y, double width, double depth) {
        return Json{{"type", type},
                    {"outline", Json::array({at(x, y), at(x + width, y), at(x + width, y + depth), at(x, y + depth)})}};
    };
    const auto line = [](const char* type, Json from, Json to) {
        return Json{{"type", type}, {"line", Json::array({std::move(from), std::move(to)})}};
    };

    Json units = Json::array();
    for (const double rank : {0.7, 1.7, 4.3, 5.3}) {
        for (int file = 1; file <= 5; ++file) {
            // The table's first type is its plain infantry, which keeps each side armed.
            units.push_back({{"id", fmt::format("u{}", units.size())},
                             {"side", rank < 3 ? "blue" : "red"},
                             {"type", file % 2 == 0 ? types.front() : anyOf(types, random)},
                             {"at", at(file, rank)},
                             {"facing", (rank < 3 ? 180 : 0) + 30 * random.below(3)}});
        }
    }
    return {{"format", scenarioFormat},
            {"version", scenarioVersion},
            {"rules", ruleSet},
            {"table", {{"width", whole(6)}, {"height", whole(6)}}},
            {"terrain",
             Json::array({box("town", 0.5, 1.2, 2, 1), box("hill", 3.4, 3.6, 2, 1.4), box("crops", 0.5, 3.8, 1, 1),
                          box("woods", 4.2, 2.85, 1, 0.3), line("hedge", at(1, 3), at(2.4, 3)),
                          line("wire", at(3.3, 3), at(4, 3)), line("road", at(2.8, 0), at(3, 6))})},
            {"units", units},
            {"turns", 5},
            {"objectives", Json::array({{{"at", at(3, 3)}, {"radius", 1.5 * pitch}, {"eachTurn", true}}})}};
}

std::string anyValueOf(const Option& option, Random& random) {
    if (!option.settings.empty()) {
        return anyOf(option.settings, random).value;
    }
    return random.below(2) == 0 ? option.offValue
                                : fmt::format("{}", std::round(random.between(option.least, option.most)));
}

/// Of those that clash, any one is switched off, until none does.
void setOptions(Json& json, const Scenario& scenario, Random& random) {
    std::vector<Option> options = scenario.rules.options;
    for (Option& option : options) {
        option.choose(anyValueOf(option, random));
    }
    for (;;) {
        const std::vector<OptionClash> clashes = clashesIn(accepted(withOptions(scenario, options))->scenario().rules);
        if (clashes.empty()) {
            break;
        }
        Option& option = *std::ranges::find(options, anyOf(clashes, random).option, &Option::id);
        option.choose(option.offValue);
    }
    for (const Option& option : options) {
        json["options"][option.id] = Json::parse(option.value());
    }
}

/// Gives a third of the types any value of the parameter, if their procedure has it.
template <class Type>
void changeTypes(Json& section, const std::vector<Type>& types, const ParametersOf<Type>& declared,
                 std::string_view key, Random& random) {
    const auto found =
        std::ranges::find(declared, key, [](const ParameterOf<Type>& each) { return each.parameter.key; });
    for (const Type& type : types) {
        if (found == declared.end() || random.below(3) > 0) {
            continue;
        }
        const Parameter& parameter = found->parameter;
        const int number =
            static_cast<int>(parameter.least) + random.below(static_cast<int>(parameter.most - parameter.least) + 1);
        section[type.id][std::string(key)] =
            parameter.kind == Parameter::Kind::Flag ? Json(random.below(2) == 1) : Json(number);
    }
}

void changeData(Json& json, const RuleTable& rules, Random& random) {
    if (random.below(2) == 0) {
        json["numbers"]["breakPoint"] = random.between(0.1, 1);
        json["sides"][random.below(2) == 0 ? "red" : "blue"]["breakPoint"] = random.between(0.1, 1);
    }
    if (random.below(2) == 0) {
        const ProcedureDeclaration& procedure = declarationOf(rules);
        for (const char* key : {"overruns", "meleeBonus", "crushesWire"}) {
            changeTypes(json["unitTypes"], rules.unitTypes, procedure.ofUnitTypes, key, random);
        }
        changeTypes(json["weaponTypes"], rules.weaponTypes, procedure.ofWeapons, "modifier", random);
    }
}
} // namespace

Trial trialOf(std::string_view ruleSet, int number, bool withPlot) {
    Random random = seededRandom(number, static_cast<int>(ruleSet.size()));
    const std::vector<std::pair<std::string, Json>> shipped =
        number % 4 == 3 ? shippedFor(ruleSet) : decltype(shipped)();
    Trial trial{.source = number % 2 == 0 ? "crowded" : "generated"};
    Json json;
    if (!shipped.empty()) {
        std::tie(trial.source, json) = anyOf(shipped, random);
    } else {
        json = number % 2 == 0 ? crowdedScenario(ruleSet, random) : ai::generateScenario(ruleSet, number);
    }

    const std::shared_ptr<const Rules> plain = accepted(readScenario(json));
    setOptions(json, plain->scenario(), random);
    changeData(json, plain->scenario().rules, random);
    Read<LoadedScenario> read = readScenario(json);
    if (!read && json["options"].contains("cells")) {
        // Units that were placed for one shape of cell may share a cell of the other, or be in the water.
        json["options"]["cells"] =
            Json::parse(std::ranges::find(plain->scenario().rules.options, "cells", &Option::id)->value());
        read = readScenario(json);
    }
    trial.rules = accepted(withPlot && read ? readScenario(withRandomPlot(json, random)) : read);
    return trial;
}

} // namespace sandtable::stress
