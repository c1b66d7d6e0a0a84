#include "ai/generator/generator.h"
#include "cli/commands.h"
#include "core/user_text.h"
#include "io/scenario_writer.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sandtable::cli {

int generate(const GenerateOptions& options) {
    if (!mayWrite(options.output)) {
        return badInput;
    }
    const std::uint64_t seed = options.seed.value_or(freshSeed());
    const Json scenario = ai::generateScenario(options.rules, seed, options.climate);
    if (const Read<void> written = writeScenario(pathFrom(options.output), scenario); !written) {
        return complain(options.output, written.error());
    }
    fmt::print("{}: {} (seed {})\n", asOneLine(options.output), scenario["title"].get<std::string>(), seed);
    return done;
}

} // namespace sandtable::cli
