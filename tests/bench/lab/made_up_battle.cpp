#include "bench/lab/made_up_battle.h"

#include "ai/generator/generator.h"
#include "bench/lab/rule_mix.h"
#include "core/dice.h"
#include "design/handicap.h"

namespace sandtable::bench {
namespace {

/// MacDuff's games are the slowest.
constexpr std::array ruleSets{"morschauser-grid", "morschauser", "morschauser",
                              "morschauser-grid", "macduff",     "morschauser-platoon"};

} // namespace

MadeUpBattle::MadeUpBattle(std::uint64_t seed) : ruleSet(ruleSets.at(seed % ruleSets.size())) {
    Random random = seededRandom(seed, 0);
    // Most missions are decided by events, but most battles that people make are fights for objectives.
    const std::optional<ai::generator::Mission> mission =
        random.below(5) < 2 ? std::optional(static_cast<ai::generator::Mission>(random.below(4))) : std::nullopt;
    scenario = ai::generateScenario({ruleSet, mission}, seed);
    houseRules = ruleSet != "macduff" && random.below(5) < 2 ? ruleMix(seed, 0) : Json::object();
    houseRules["options"]["fog"] = random.below(4) == 0;
}

std::shared_ptr<const Rules> MadeUpBattle::rules(double handicap) const {
    const std::shared_ptr<const Rules> even = underRules(scenario, houseRules);
    return handicap == 0 ? even : underRules(design::withHandicap(scenario, even->scenario(), handicap), houseRules);
}

} // namespace sandtable::bench
