#include "game/luck.h"

#include "core/speech.h"
#include "core/words.h"

#include <numeric>

namespace sandtable {
namespace {

/// The chance of each try in a roll, and how many came off.
struct Tries {
    std::vector<double> chances;
    int scored = 0;
};

Tries triesOf(const Event& event, Side side) {
    Tries tries;
    const bool ours = event.side == side;
    for (const Duel& duel : event.duels) {
        tries.chances.push_back(duel.odds.at(ours ? 2 : 0));
        tries.scored += duel.lead == (ours ? 1 : -1) ? 1 : 0;
    }
    if (ours && event.unit != noUnit && event.modifier) {
        // M23: its hits follow from the die, so a high die is the luck.
        constexpr Faces high{4, 5, 6};
        tries = {{high.chance()}, high.countIn(event.dice)};
    } else if (ours && (event.what == Happening::MinesStruck || event.what == Happening::Shelled)) {
        // These are rolled against the side's own unit, so a miss is the luck.
        const int dice = static_cast<int>(event.dice.size());
        tries = {std::vector(event.dice.size(), 1 - event.successes.chance()), dice - event.count};
    } else if (ours && event.unit != noUnit && event.duels.empty() && event.what != Happening::LeaderRolled) {
        tries = {std::vector(event.dice.size(), event.successes.chance()), event.successes.countIn(event.dice)};
    }
    return tries;
}

std::string kindOf(Happening what) {
    switch (what) {
    case Happening::Fired:
        return said("Shooting");
    case Happening::MeleeRolled:
        return said("Close combat");
    case Happening::FiguresPaired:
        return said("Melee");
    case Happening::OrderRolled:
        return said("Obeying");
    case Happening::SightRolled:
        return said("Doubtful lines");
    case Happening::SavesRolled:
        return said("Saving");
    case Happening::RecoveryRolled:
        return said("Recovery");
    case Happening::MinesStruck:
    case Happening::Shelled:
        return said("Escaping mines and shells");
    case Happening::DemolitionRolled:
        return said("Blowing bridges");
    default:
        return said("Arriving");
    }
}

void add(Luck::Line& line, const Tries& tries) {
    line.scored += tries.scored;
    for (const double chance : tries.chances) {
        ++line.tries;
        line.expected += chance;
        line.variance += chance * (1 - chance);
    }
}

} // namespace

std::string Luck::verdict() const {
    if (total.variance <= 0) {
        return said("No dice to judge by");
    }
    const double deviations = (total.scored - total.expected) / std::sqrt(total.variance);
    if (std::abs(deviations) < 1) {
        return said("About as expected");
    }
    if (std::abs(deviations) < 2) {
        return deviations > 0 ? said("A little lucky") : said("A little unlucky");
    }
    return deviations > 0 ? said("Very lucky") : said("Very unlucky");
}

Luck luckOf(const Events& events, Side side) {
    Luck luck;
    for (const Event& event : events) {
        if (const Tries tries = triesOf(event, side); !tries.chances.empty()) {
            const auto line = std::ranges::find(luck.lines, kindOf(event.what), &Luck::Line::what);
            add(line == luck.lines.end() ? luck.lines.emplace_back(Luck::Line{kindOf(event.what)}) : *line, tries);
            add(luck.total, tries);
        }
    }
    std::ranges::sort(luck.lines, std::greater(), &Luck::Line::what);
    return luck;
}

std::vector<Fluke> flukesIn(const Events& events, std::size_t most) {
    std::vector<Fluke> flukes;
    int turn = 0;
    for (const Event& event : events) {
        turn = event.what == Happening::TurnBegan ? event.count : turn;
        const Tries tries = triesOf(event, event.side.value_or(Side::Red));
        std::vector<double> totals{1};
        for (const double chance : tries.chances) {
            totals.push_back(0);
            for (std::size_t count = totals.size(); count-- > 0;) {
                totals[count] = totals[count] * (1 - chance) + (count > 0 ? totals[count - 1] * chance : 0);
            }
        }
        const double soWell = std::accumulate(totals.begin() + tries.scored, totals.end(), 0.0);
        const double soBadly = std::accumulate(totals.begin(), totals.begin() + tries.scored + 1, 0.0);
        if (std::min(soWell, soBadly) < 0.1) {
            flukes.push_back({event, turn, std::min(soWell, soBadly), soWell < soBadly});
        }
    }
    std::ranges::stable_sort(flukes, {}, &Fluke::chance);
    flukes.resize(std::min(most, flukes.size()));
    return flukes;
}

} // namespace sandtable
