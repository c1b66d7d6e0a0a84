#include "design/surprise.h"

#include "ai/generator/generator.h"

#include <nlohmann/json.hpp>

namespace sandtable::design {

Json surpriseFor(const Draft& draft, std::string_view rules, std::uint64_t seed) {
    // The generator knows only the usual rules, and a larger tray may not fit where it is put.
    constexpr int mostTries = 12;
    Json best;
    std::size_t fewest = std::numeric_limits<std::size_t>::max();
    for (int i = 0; i < mostTries && fewest > 0; ++i) {
        Json made = ai::generateScenario(rules, seed + i);
        for (const char* key : {"rules", "options", "unitTypes", "weaponTypes", "terrainTypes", "numbers"}) {
            if (draft.scenario().rules.id == rules && draft.json().contains(key)) {
                made[key] = draft.json()[key];
            }
        }
        if (const std::size_t concerns = Draft::open(made).value().concerns().size(); concerns < fewest) {
            fewest = concerns;
            best = std::move(made);
        }
    }
    return best;
}

} // namespace sandtable::design
