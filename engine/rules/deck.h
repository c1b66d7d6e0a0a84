#pragma once

#include "model/situation.h"

/// D3 and M20: a deck of red and black cards, which say whose unit acts next.
namespace sandtable {

/// Whether a saved step that draws one is whole.
inline bool hasACard(std::size_t /*place*/, const State& state, const Scenario& /*scenario*/) {
    return state.deck.red + state.deck.blue > 0;
}
void shuffleDeck(Play& play, int cardsASide);
/// Takes a card of the side's colour, and shuffles if it was the last. `leftToAct` is how many units it could go to.
void turnCard(Play& play, Side side, int cardsASide, std::string_view rule, int leftToAct);

} // namespace sandtable
