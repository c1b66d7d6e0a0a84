#include "rules/deck.h"

namespace sandtable {

void shuffleDeck(Play& play, int cardsASide) { play.edit().deck = {cardsASide, cardsASide}; }

void turnCard(Play& play, Side side, int cardsASide, std::string_view rule, int leftToAct) {
    State& state = play.edit();
    state.card = state.active = side;
    if (--state.deck[side] + state.deck[enemyOf(side)] == 0) {
        shuffleDeck(play, cardsASide);
    }
    play.report({.what = Happening::CardTurned, .rule = rule, .side = side, .count = leftToAct});
}

} // namespace sandtable
