#include "ai/generator/wishes.h"

#include "ai/generator/scenario_style.h"
#include "core/speech.h"

#include <numeric>

namespace sandtable::ai::generator {

namespace {
Verdict checkSizes(const Wishes& wishes) {
    if (wishes.units && (*wishes.units < fewestUnitsASide || *wishes.units > mostUnitsASide)) {
        return refuse("", say("An army may have from {} to {} units", fewestUnitsASide, mostUnitsASide));
    }
    if (!wishes.table) {
        return {};
    }
    const auto [shorter, longer] = std::minmax(wishes.table->width, wishes.table->height);
    if (shorter < shortestTableSide || longer > longestTableSide) {
        return refuse("",
                      say("Each side of the table must be from {} to {} inches", shortestTableSide, longestTableSide));
    }
    if (longer > narrowestTable * shorter) {
        return refuse("", say("A table may be at most {} times as long as it is wide", narrowestTable));
    }
    return {};
}

int roomForUnits(const ScenarioStyle& style, TableSize table) {
    return static_cast<int>(table.width * table.height / style.armies().tableForEach);
}

Verdict checkTableSuits(const ScenarioStyle& style, const Wishes& wishes) {
    if (!wishes.table) {
        return {};
    }
    const auto [width, height] = *wishes.table;
    if (const int square = static_cast<int>(style.square);
        square > 0 && (width % square != 0 || height % square != 0)) {
        return refuse("", say("On the grid, each side of the table must be a multiple of {} inches", square));
    }
    if (const int most = roomForUnits(style, *wishes.table); wishes.units.value_or(0) > most) {
        return refuse(
            "", say("Under these rules a table of {} by {} inches has room for {} units a side", width, height, most));
    }
    return {};
}

/// Seeds go through all of `count` things in a shuffled order, then in another, and never give one twice running.
int inRotation(int count, std::uint64_t seed, int salt) {
    const auto orderOf = [&](std::uint64_t round) {
        std::vector<int> order(count);
        std::iota(order.begin(), order.end(), 0);
        Random random = seededRandom(round, salt);
        for (int i = count - 1; i > 0; --i) {
            std::swap(order[i], order[random.below(i + 1)]);
        }
        return order;
    };
    const std::uint64_t round = seed / count;
    std::vector<int> order = orderOf(round);
    if (count > 2 && order.front() == orderOf(round - 1).back()) {
        std::swap(order[0], order[1]);
    }
    return order[seed % count];
}

template <class Enum> void leaveToTheSeed(std::optional<Enum>& choice, std::uint64_t seed) {
    constexpr int count = idsOf<Enum>.size();
    choice = choice.value_or(static_cast<Enum>(inRotation(count, seed, count)));
}
} // namespace

Verdict checkWishes(const Wishes& wishes) {
    if (const Verdict sizes = checkSizes(wishes); !sizes) {
        return refusalOf(sizes);
    }
    // The first rule set needs the least room, so any table that another can use suits it too.
    const ScenarioStyle* style = wishes.rules.empty() ? &scenarioStyles.front() : styleOf(wishes.rules);
    return style != nullptr ? checkTableSuits(*style, wishes)
                            : refuse("", said("Sandtable cannot make up battles for these rules"));
}

Wishes settle(Wishes wishes, std::uint64_t seed) {
    if (wishes.rules.empty()) {
        std::vector<std::string_view> suited;
        for (const ScenarioStyle& style : scenarioStyles) {
            if (checkTableSuits(style, wishes)) {
                suited.push_back(style.rules);
            }
        }
        wishes.rules = suited.at(inRotation(static_cast<int>(suited.size()), seed, 0));
    }
    // The least of the usual armies would not fit on so small a table.
    if (wishes.table && !wishes.units && roomForUnits(*styleOf(wishes.rules), *wishes.table) < 10) {
        wishes.units = 6;
    }
    leaveToTheSeed(wishes.mission, seed);
    leaveToTheSeed(wishes.country, seed);
    leaveToTheSeed(wishes.climate, seed);
    return wishes;
}

std::uint64_t seedUnlike(const Wishes& last, const Wishes& wishes, std::uint64_t seed) {
    for (;; ++seed) {
        const Wishes next = settle(wishes, seed);
        if ((wishes.mission || next.mission != last.mission) && (wishes.country || next.country != last.country) &&
            (wishes.climate || next.climate != last.climate)) {
            return seed;
        }
    }
}

std::string nameOfMission(Mission mission) {
    constexpr PerMission<const char*> names{
        {toSay("Meeting engagement"), toSay("Hold both crossings"), toSay("Take the hill"), toSay("Prepared defence"),
         toSay("Raid and return"), toSay("Fighting retreat"), toSay("Break through"), toSay("Convoy"),
         toSay("Blow the bridge"), toSay("Seize the bridge"), toSay("Night raid"), toSay("Relief column"),
         toSay("Breach the minefield"), toSay("Secret orders")}};
    return said(names[mission]);
}

std::string nameOfCountry(Country country) {
    constexpr std::array names{
        toSay("Farmland"),   toSay("River valley"),     toSay("Forest"), toSay("Hills and a pass"),
        toSay("Town"),       toSay("Railway junction"), toSay("Marsh"),  toSay("Coast or lake shore"),
        toSay("Open plain"), toSay("Fortified line")};
    static_assert(names.size() == idsOf<Country>.size());
    return said(names.at(static_cast<std::size_t>(country)));
}

} // namespace sandtable::ai::generator
