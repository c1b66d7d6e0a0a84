#include "rules/procedure.h"

#include "model/limits.h"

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
             .origin = origin},
            keptIn<RuleTable, &RuleTable::numbers, &Numbers::yardsPerInch>};
}

ParameterOf<RuleTable> gridSquare() {
    return {{.key = "square",
             .label = toSay("Side of a square"),
             .kind = Parameter::Kind::Length,
             .least = 1,
             .most = limits::traySide,
             .otherwise = 0.0,
             .clause = "G2",
             .origin = "H",
             .onlyIfInTable = true},
            keptIn<RuleTable, &RuleTable::numbers, &Numbers::square>};
}

ParameterOf<RuleTable> spottingDistance(std::string_view origin) {
    return {{.key = "spotting",
             .label = toSay("Spotting distance"),
             .kind = Parameter::Kind::Range,
             .most = limits::coordinate,
             .clause = "T8",
             .origin = origin,
             .inWholeCells = true},
            keptIn<RuleTable, &RuleTable::numbers, &Numbers::spotting>};
}

} // namespace sandtable
