#include "rules/plot/chance_cards.h"

namespace sandtable {

void chanceCardRolled(Play& play, const Task& task, const Dice& dice) {
    const std::vector<ChanceCard>& deck = play.scenario().chanceDeck;
    std::vector<int>& turned = play.edit().chanceCards[task.side];
    if (turned.size() >= deck.size()) {
        turned.clear();
    }
    std::vector<int> left;
    std::ranges::copy_if(std::views::iota(0, static_cast<int>(deck.size())), std::back_inserter(left),
                         [&](int card) { return std::ranges::count(turned, card) == 0; });

    constexpr int throws = dieFaces * dieFaces;
    const int thrown = (dice[0] - 1) * dieFaces + dice[1] - 1;
    const auto cards = static_cast<int>(left.size());
    if (thrown >= throws - throws % cards) {
        play.schedule({task});
        return;
    }
    const int card = left[thrown % cards];
    turned.push_back(card);
    play.report({.what = Happening::ChanceCardTurned,
                 .rule = "E3",
                 .side = task.side,
                 .count = card,
                 .subject = deck[card].name});
    if (!deck[card].then.empty()) {
        play.schedule({{.step = Step::CardEffect, .side = task.side, .count = card}});
    }
}

} // namespace sandtable
