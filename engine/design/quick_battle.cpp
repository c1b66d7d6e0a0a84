#include "design/quick_battle.h"

#include "io/rule_file.h"

#include <chrono>

namespace sandtable::design {

Surprise quickBattle(const Json& rules, Side player, std::uint64_t seed,
                     const std::function<bool(double)>& onProgress) {
    Json bare = emptyScenario(rules);
    bare["options"]["fog"] = true;
    const Draft like = Draft::open(bare).value();
    Surprise made = balancedSurprise({.rules = like.scenario().rules.id}, seed, &like, onProgress);
    made.scenario["sides"][std::string(idOf(enemyOf(player)))]["concealed"] = true;
    return made;
}

std::function<bool(double)> untilQuickBattleIsDue(std::function<bool(double)> onProgress) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::duration<double> patience(3.6);
    return [onProgress = std::move(onProgress), began = Clock::now(), patience](double share) {
        const double waited = (Clock::now() - began) / patience;
        return onProgress(std::min(1.0, std::max(share, waited))) && waited < 1;
    };
}

} // namespace sandtable::design
