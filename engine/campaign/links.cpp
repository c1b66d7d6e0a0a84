#include "campaign/links.h"

#include "core/speech.h"
#include "io/json_text.h"

namespace sandtable::campaign {

namespace {
bool canEndIt(const Battle& battle) {
    return std::ranges::any_of(battle.next | std::views::values, [](const Sequel& sequel) { return !sequel.battle; });
}
} // namespace

Problems endlessLoopsIn(const Campaign& campaign) {
    Problems problems;
    std::vector<bool> named(campaign.battles.size());
    for (int i = 0; i < std::ssize(campaign.battles); ++i) {
        const std::vector<std::optional<int>> steps = stepsFrom(campaign, i);
        if (named[i] || !steps[i]) {
            continue;
        }
        std::vector<std::string> loop;
        bool ends = false;
        for (std::size_t other = 0; other < steps.size(); ++other) {
            if (steps[other]) {
                ends = ends || canEndIt(campaign.battles[other]);
                loop.push_back(inQuotes(campaign.battles[other].id));
            }
        }
        for (std::size_t other = 0; other < steps.size() && !ends; ++other) {
            named[other] = named[other] || steps[other];
        }
        if (!ends) {
            problems.push_back({fmt::format("battles[{}].next", i),
                                say("this is an endless loop: whatever happens in {}, the campaign never ends",
                                    listed(loop, said("or")))});
        }
    }
    return problems;
}

Problems oversightsIn(const Campaign& campaign) {
    Problems problems;
    for (const Side side : bothSides) {
        if (std::ranges::none_of(campaign.battles, [side](const Battle& battle) {
                return std::ranges::count(battle.next | std::views::values, Sequel{.winner = side}) > 0;
            })) {
            problems.push_back({"battles", say("no result wins the campaign for the {} side", campaign.nameOf(side))});
        }
    }
    const std::vector<std::optional<int>> steps = stepsFrom(campaign, campaign.first);
    for (int i = 0; i < std::ssize(steps); ++i) {
        if (!steps[i] && i != campaign.first) {
            problems.push_back({fmt::format("battles[{}]", i), said("no result leads to this battle")});
        }
    }
    return problems;
}

Path usualPlaces(const Campaign& campaign) {
    std::vector<int> columns;
    for (const std::optional<int> steps : stepsFrom(campaign, campaign.first)) {
        columns.push_back(std::ssize(columns) == campaign.first ? 0 : steps.value_or(0));
    }
    const int last = std::ranges::max(columns);
    Path places;
    for (auto column = columns.begin(); column != columns.end(); ++column) {
        const auto row = static_cast<double>(std::count(columns.begin(), column, *column));
        const auto rows = static_cast<double>(std::ranges::count(columns, *column));
        places.push_back(Point{(*column + 0.5) / (last + 1), (row + 0.5) / rows} * theatreSide);
    }
    return places;
}

} // namespace sandtable::campaign
