#include "ai/comparison_report.h"

#include "ai/match_report.h"
#include "core/user_text.h"
#include "core/words.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sandtable::ai {
namespace {

std::string headingOfShifts(const std::string& label) {
    return fmt::format("\n{:<30} {:>8} {:>8} {:>8}   95% interval\n", label, "Before", "After", "Shift");
}

std::string shiftRow(const std::string& label, const Measure& measure, bool isShare) {
    const auto level = [&](double value) {
        return isShare ? fmt::format("{:.1f}%", 100 * value) : fmt::format("{:.2f}", value);
    };
    const auto shift = [&](double value) { return (value < 0 ? "" : "+") + level(value); };
    return fmt::format("{:<30} {:>8} {:>8} {:>8}   {} to {}{}\n", label, level(measure.before.value),
                       level(measure.after.value), shift(measure.shift.value), shift(measure.shift.low),
                       shift(measure.shift.high), measure.clear ? " *" : "");
}

Json estimateJson(const Estimate& estimate, const char* key) {
    return {{key, estimate.value}, {"low", estimate.low}, {"high", estimate.high}};
}

Json measureJson(const Measure& measure) {
    return {{"before", estimateJson(measure.before, "mean")},
            {"after", estimateJson(measure.after, "mean")},
            {"shift", estimateJson(measure.shift, "mean")},
            {"clear", measure.clear}};
}

Json histogramJson(const Histogram& histogram) {
    return {
        {"first", histogram.first}, {"step", histogram.step}, {"before", histogram.before}, {"after", histogram.after}};
}

} // namespace

std::string comparisonText(const Scenario& scenario, const MatchOptions& options, const Comparison& comparison) {
    std::string text =
        fmt::format("{}: {} each way, seed {}\n\n{}\n", scenario.title, counted(comparison.games, "game", "games"),
                    options.seed, findingOf(scenario, comparison));
    text += headingOfShifts("");
    for (const Side side : bothSides) {
        text += shiftRow(fmt::format("Won by {} ({})", scenario.sides[side].name, options.player(side).id()),
                         comparison.wins[side], true);
    }
    text += shiftRow("Drawn", comparison.draws, true) + shiftRow("Ended in a wipe-out", comparison.wipeOuts, true) +
            shiftRow("Turns", comparison.turns, false) + shiftRow("Strength lost", comparison.bloodiness, true);
    for (const Side side : bothSides) {
        for (const bool survival : {true, false}) {
            text += headingOfShifts(scenario.sides[side].name + (survival ? ": survives" : ": strength taken"));
            for (std::size_t id = 0; id < comparison.units.size(); ++id) {
                if (const Comparison::UnitMeasures& unit = comparison.units[id]; scenario.units[id].side == side) {
                    text += shiftRow(scenario.units[id].name, survival ? unit.survival : unit.damage, survival);
                }
            }
        }
    }
    return text + "\n* Beyond chance, even allowing for how many figures there are.\n";
}

Json comparisonJson(const Scenario& scenario, const MatchOptions& options, const Comparison& comparison) {
    Json units = Json::array();
    for (std::size_t id = 0; id < comparison.units.size(); ++id) {
        units.push_back({{"id", scenario.units[id].id},
                         {"side", idOf(scenario.units[id].side)},
                         {"survival", measureJson(comparison.units[id].survival)},
                         {"damage", measureJson(comparison.units[id].damage)}});
    }
    return {{"games", comparison.games},
            {"seed", options.seed},
            {"finding", withoutIsolates(findingOf(scenario, comparison))},
            {"redShift", estimateJson(comparison.wins.red.shift, "share")},
            {"before", matchJson(scenario, options, comparison.before)},
            {"after", matchJson(scenario, options, comparison.after)},
            {"measures",
             {{"red", measureJson(comparison.wins.red)},
              {"blue", measureJson(comparison.wins.blue)},
              {"draws", measureJson(comparison.draws)},
              {"wipeOuts", measureJson(comparison.wipeOuts)},
              {"turns", measureJson(comparison.turns)},
              {"bloodiness", measureJson(comparison.bloodiness)}}},
            {"histograms",
             {{"turns", histogramJson(comparison.turnsSpread)},
              {"bloodiness", histogramJson(comparison.bloodinessSpread)}}},
            {"units", units}};
}

} // namespace sandtable::ai
