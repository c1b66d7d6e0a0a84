#pragma once

#include "ai/generator/wishes.h"

namespace CLI {
class App;
}

namespace sandtable::cli {

struct GenerateOptions {
    ai::generator::Wishes wishes;
    std::optional<std::uint64_t> seed;
    std::string output;
    bool unbalanced = false;
    bool campaign = false;
};

/// All but the seed and the output.
void addWishes(CLI::App& command, GenerateOptions& options);
int generate(const GenerateOptions& options);

} // namespace sandtable::cli
