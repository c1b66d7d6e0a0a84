// What a comparison comes to, in a sentence.
#include "ai/comparison.h"

#include "core/speech.h"
#include "core/words.h"

namespace sandtable::ai {
namespace {

using Test = bool (*)(const Measure&);

bool isClear(const Measure& measure) { return measure.clear; }
bool isLikely(const Measure& measure) { return measure.shift.low > 0 || measure.shift.high < 0; }

std::string sharesOf(const Measure& measure) {
    return say("from {:.0f}% to {:.0f}%", 100 * measure.before.value, 100 * measure.after.value);
}

/// Of the three results only the one that has moved most, since the others follow from it.
std::optional<std::string> changeOfResult(const Scenario& scenario, const Comparison& all, Test test) {
    std::optional<std::string> told;
    double most = 0;
    for (const Side side : bothSides) {
        if (const Measure& wins = all.wins[side]; test(wins) && std::abs(wins.shift.value) > most) {
            most = std::abs(wins.shift.value);
            told = wins.shift.value > 0 ? say("wins for {} rise {}", scenario.sides[side].name, sharesOf(wins))
                                        : say("wins for {} fall {}", scenario.sides[side].name, sharesOf(wins));
        }
    }
    if (test(all.draws) && std::abs(all.draws.shift.value) > most) {
        told = all.draws.shift.value > 0 ? say("draws rise {}", sharesOf(all.draws))
                                         : say("draws fall {}", sharesOf(all.draws));
    }
    return told;
}

std::vector<std::string> changesOfBattle(const Scenario& scenario, const Comparison& all, Test test) {
    std::vector<std::string> changes;
    if (const std::optional<std::string> result = changeOfResult(scenario, all, test)) {
        changes.push_back(*result);
    }
    if (const Measure& turns = all.turns; test(turns)) {
        changes.push_back(
            turns.shift.value > 0
                ? say("games lengthen from {:.1f} to {:.1f} turns", turns.before.value, turns.after.value)
                : say("games shorten from {:.1f} to {:.1f} turns", turns.before.value, turns.after.value));
    }
    if (test(all.bloodiness)) {
        changes.push_back(all.bloodiness.shift.value > 0 ? say("losses rise {}", sharesOf(all.bloodiness))
                                                         : say("losses fall {}", sharesOf(all.bloodiness)));
    }
    if (test(all.wipeOuts)) {
        changes.push_back(all.wipeOuts.shift.value > 0 ? say("wipe-outs rise {}", sharesOf(all.wipeOuts))
                                                       : say("wipe-outs fall {}", sharesOf(all.wipeOuts)));
    }
    return changes;
}

/// The clear change that is largest against its own interval.
std::optional<std::string> changeOfAUnit(const Scenario& scenario, const Comparison& all) {
    std::optional<std::string> told;
    double most = 0;
    const auto leads = [&](const Measure& measure) {
        const double size = std::abs(measure.shift.value) / (measure.shift.high - measure.shift.low);
        return measure.clear && size > std::exchange(most, std::max(most, size));
    };
    for (std::size_t id = 0; id < all.units.size(); ++id) {
        const auto& [survival, damage] = all.units[id];
        const std::string& name = scenario.units[id].name;
        if (leads(survival)) {
            told = say("the chance that {} survives goes {}", name, sharesOf(survival));
        }
        if (leads(damage)) {
            told = say("the damage that {} does in a game goes from {:.1f} to {:.1f}", name, damage.before.value,
                       damage.after.value);
        }
    }
    return told;
}

bool cameOutTheSame(const Comparison& all) {
    return all.before.units == all.after.units && all.before.turns == all.after.turns &&
           all.before.wins == all.after.wins && all.before.held == all.after.held;
}

} // namespace

std::string findingOf(const Scenario& scenario, const Comparison& comparison) {
    if (const std::vector<std::string> clear = changesOfBattle(scenario, comparison, isClear); !clear.empty()) {
        return say("Under the new rules {}.", listed(clear, said("and")));
    }
    const std::string games = counted(comparison.games, said("game"), said("games"));
    if (const std::optional<std::string> unit = changeOfAUnit(scenario, comparison)) {
        return say("Under the new rules {}, but after {} each way we cannot yet tell whether the battle as a whole "
                   "changes.",
                   *unit, games);
    }
    if (const std::vector<std::string> likely = changesOfBattle(scenario, comparison, isLikely); !likely.empty()) {
        return say("After {} each way we cannot yet tell for sure, but it may be that {}.", games,
                   listed(likely, said("and")));
    }
    if (comparison.games > 0 && cameOutTheSame(comparison)) {
        return say("After {} each way we cannot yet tell the rules apart: they have given the very same results.",
                   games);
    }
    const Estimate& shift = comparison.wins.red.shift;
    return say("After {} each way we cannot yet tell the rules apart: wins for {} may have moved by anything from "
               "{:+.0f} to {:+.0f} in a hundred.",
               games, scenario.sides.red.name, 100 * shift.low, 100 * shift.high);
}

} // namespace sandtable::ai
