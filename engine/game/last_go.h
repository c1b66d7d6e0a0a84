#pragma once

#include "game/episodes.h"
#include "model/scenario.h"

#include <functional>

namespace sandtable {

/// Whether the player chose one of their side's moves or shots just then. One that was ordered in advance is not.
using WasChosen = std::function<bool(const Episode&)>;

/// What has happened since the side last played: as a rule the enemy's last go, or two. It is empty once the side has
/// acted in a go of its own.
std::span<const Episode> sinceLastPlayed(const Events& story, std::span<const Episode> episodes, Side side,
                                         const WasChosen& chosen = {});

/// Those episodes in a few words: "4 units moved, 2 shots. You lost B Coy." Empty if they hold no go of the enemy's.
std::string summaryOf(const Scenario& scenario, const Events& story, std::span<const Episode> episodes, Side reader);

} // namespace sandtable
