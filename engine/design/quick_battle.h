#pragma once

#include "design/surprise.h"

namespace sandtable::design {

/// A balanced battle under fog, in which the `player` is not told what the enemy has. `rules` are a rule set's id, or a
/// rule file. The rest is as for `balancedSurprise`.
Surprise quickBattle(const Json& rules, Side player, std::uint64_t seed, const std::function<bool(double)>& onProgress);
/// The same, but false too once a player has waited long enough from now. The balance is then the best found so far.
std::function<bool(double)> untilQuickBattleIsDue(std::function<bool(double)> onProgress);

} // namespace sandtable::design
