#include "campaign/campaign.h"

namespace sandtable::campaign {

Outcome outcomeOf(Branch branch) {
    constexpr std::array<Outcome, allBranches.size()> outcomes{{{Side::Red},
                                                                {Side::Blue},
                                                                {},
                                                                {Side::Red, Grade::Decisive},
                                                                {Side::Red, Grade::Costly},
                                                                {Side::Blue, Grade::Decisive},
                                                                {Side::Blue, Grade::Costly}}};
    return outcomes.at(static_cast<std::size_t>(branch));
}

Branch plainBranchOf(std::optional<Side> winner) {
    if (!winner) {
        return Branch::Draw;
    }
    return winner == Side::Red ? Branch::Red : Branch::Blue;
}

Branch Battle::branchFor(Outcome outcome) const {
    const auto exact = std::ranges::find(allBranches, outcome, outcomeOf);
    return exact != allBranches.end() && next.contains(*exact) ? *exact : plainBranchOf(outcome.winner);
}

std::vector<std::optional<int>> stepsFrom(const Campaign& campaign, int battle) {
    std::vector<std::optional<int>> steps(campaign.battles.size());
    std::vector reached{battle};
    for (int step = 1; !reached.empty(); ++step) {
        for (const int from : std::exchange(reached, {})) {
            for (const Sequel& sequel : campaign.battles[from].next | std::views::values) {
                if (sequel.battle && !steps[*sequel.battle]) {
                    steps[*sequel.battle] = step;
                    reached.push_back(*sequel.battle);
                }
            }
        }
    }
    return steps;
}

std::pair<int, std::optional<int>> lengthOf(const Campaign& campaign) {
    std::optional<int> fewest;
    std::vector reached{campaign.first};
    int fought = 0;
    for (; !reached.empty() && fought <= std::ssize(campaign.battles); ++fought) {
        for (const int from : std::exchange(reached, {})) {
            for (const Sequel& sequel : campaign.battles[from].next | std::views::values) {
                if (!sequel.battle) {
                    fewest = fewest.value_or(fought + 1);
                } else if (std::ranges::count(reached, *sequel.battle) == 0) {
                    reached.push_back(*sequel.battle);
                }
            }
        }
    }
    return {fewest.value_or(fought), reached.empty() ? std::optional(fought) : std::nullopt};
}

} // namespace sandtable::campaign
