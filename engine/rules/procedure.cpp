#include "rules/procedure.h"

#include "model/limits.h"
#include "rules/registry.h"

namespace sandtable {

const StepDeclaration* ProcedureDeclaration::find(Step step) const {
    const auto found = std::ranges::find(steps, step, &StepDeclaration::step);
    return found == steps.end() ? nullptr : &*found;
}

ParameterOf<RuleTable> groundScale(std::string_view origin) {
    return {{.key = "yardsPerInch",
             .label = toSay("Yards to the inch"),
             .most = limits::coordinate,
             .otherwise = 0.0,
             .origin = origin,
             .topic = Topic::Ground,
             .sentence = toSay("An inch stands for {} yards. This changes no rule."),
             .whenNone = toSay("No ground scale is given.")},
            keptIn<RuleTable, &RuleTable::numbers, &Numbers::yardsPerInch>};
}

ParameterOf<RuleTable> gridSquare() {
    return {
        {.key = "square",
         .label = toSay("Size of a cell"),
         .kind = Parameter::Kind::Length,
         .least = 1,
         .most = limits::traySide,
         .otherwise = 0.0,
         .clause = "G2",
         .origin = "H",
         .help = toSay("The side of a square, or a hex across its flats. Moves and ranges are counted in whole cells."),
         .onlyIfInTable = true,
         .topic = Topic::Ground,
         .sentence = toSay("A cell is {} across. Moves and ranges are counted in whole cells.")},
        keptIn<RuleTable, &RuleTable::numbers, &Numbers::square>};
}

ParameterOf<RuleTable> spottingDistance(std::string_view origin) {
    return {{.key = "spotting",
             .label = toSay("Spotting distance"),
             .kind = Parameter::Kind::Range,
             .most = limits::coordinate,
             .clause = "T8",
             .origin = origin,
             .inWholeCells = true,
             .topic = Topic::Shooting,
             .sentence = toSay("No unit is seen from farther away than {}."),
             .whenNone = toSay("A unit in plain sight is seen at any distance.")},
            keptIn<RuleTable, &RuleTable::numbers, &Numbers::spotting>};
}

ParameterOf<RuleTable> breakPoint() {
    return {{.key = "breakPoint",
             .label = toSay("Break point"),
             .most = 1,
             .otherwise = 0.0,
             .clause = "V5",
             .origin = "H",
             .help = toSay("A side gives up at the end of a turn when it has lost this share of its strength: 0.5 is "
                           "half. At 0 it fights on."),
             .topic = Topic::Morale,
             .sentence = toSay("A side gives up at the end of a turn in which its losses reach {} of its strength."),
             .whenNone = toSay("No share of losses makes a side give up, unless its scenario says so.")},
            keptIn<RuleTable, &RuleTable::numbers, &Numbers::breakPoint>};
}

std::vector<OptionClash> clashesIn(const RuleTable& rules) {
    std::vector<OptionClash> clashes;
    for (const OptionDeclaration& option : declarationOf(rules).options) {
        if (const char* cause = option.clash != nullptr && rules.isOn(option.id) ? option.clash(rules) : nullptr) {
            clashes.push_back({std::string(option.id), said(cause)});
        }
    }
    return clashes;
}

} // namespace sandtable
