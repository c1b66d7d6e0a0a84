#pragma once

#include "ai/strategy/strategist.h"

/// K4: a player that has another battle to fight after this one.
namespace sandtable::ai {

/// Whether the side may withdraw, and has units that it will need again.
bool hasATomorrow(const Scenario& scenario, Side side);

/// It plays as a `Strategist`, but spends its troops no more freely in the last turns than in the first, sends home
/// those that are nearly finished, and gives up the field when fighting on would cost more than it could win.
std::unique_ptr<Player> thriftyPlayer(Strategist::Brief brief, std::uint64_t seed,
                                      std::optional<Strategist::Foresight> foresight);

} // namespace sandtable::ai
