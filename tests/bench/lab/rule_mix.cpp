#include "bench/lab/rule_mix.h"

#include "bench/mirrored_table.h"
#include "core/dice.h"
#include "io/rule_file.h"
#include "io/scenario_reader.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sandtable::bench {
namespace {

const std::vector<Option>& morschauserOptions() {
    static const std::vector<Option> options =
        readScenario(mirroredTable("morschauser", 1)).value().rules->scenario().rules.options;
    return options;
}

} // namespace

Json ruleMix(std::uint64_t seed, int number) {
    Random random = seededRandom(seed, number);
    const auto pick = [&](const auto& items) { return items.at(random.below(static_cast<int>(items.size()))); };
    Json mix;
    for (const Option& option : morschauserOptions()) {
        mix["options"][option.id] = option.settings.empty() ? Json(pick(std::array{60, 90, 180, 360, 360, 360}))
                                                            : Json::parse(pick(option.settings).value);
    }
    if (random.below(2) == 0) {
        mix["numbers"]["breakPoint"] = pick(std::array{0.35, 0.5, 0.65});
    }
    if (random.below(4) == 0) {
        for (const char* type : {"armoured-car-mg", "armoured-car-gun"}) {
            mix["unitTypes"][type]["overruns"] = true;
        }
    }
    return mix;
}

std::string describeMix(const Json& mix) {
    std::vector<std::string> changes;
    for (const Option& option : morschauserOptions()) {
        if (const Json& value = mix["options"][option.id]; value != Json::parse(option.standard)) {
            changes.push_back(
                fmt::format("{}={}", option.id, value.is_string() ? value.get<std::string>() : value.dump()));
        }
    }
    if (mix.contains("numbers")) {
        changes.push_back("breakPoint=" + mix["numbers"]["breakPoint"].dump());
    }
    if (mix.contains("unitTypes")) {
        changes.emplace_back("overruns");
    }
    return fmt::format("{}", fmt::join(changes, " "));
}

std::shared_ptr<const Rules> underRules(Json scenario, const Json& houseRules) {
    for (const char* key : houseRuleKeys) {
        if (houseRules.contains(key)) {
            scenario[key].merge_patch(houseRules[key]);
        }
    }
    for (;;) {
        const Read<LoadedScenario> loaded = readScenario(scenario);
        if (loaded) {
            return loaded->rules;
        }
        // Units that were placed for squares may not fit on hexes.
        const std::string& place = loaded.error().front().place;
        const std::string_view prefix = "options.";
        if (scenario["options"].erase(place.starts_with(prefix) ? place.substr(prefix.size()) : "cells") == 0) {
            throw std::invalid_argument(loaded.error().front().text());
        }
    }
}

} // namespace sandtable::bench
