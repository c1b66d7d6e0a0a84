#include "play/briefing_row.h"

#include "game/narrative.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"

namespace sandtable {

BriefingRow briefingRow(const Scenario& scenario) {
    QStringList victory;
    for (const std::string& line : victoryConditions(scenario)) {
        victory << withBriefNames(scenario, line);
    }
    QStringList options;
    for (const Option& option : scenario.rules.options) {
        if (option.on) {
            options << toQt(option.label);
        }
    }
    return {.title = toQt(scenario.title),
            .text = toQt(scenario.briefing),
            .credit = toQt(scenario.rules.credit),
            .sides = sideRows(scenario),
            .victory = victory.join('\n'),
            .optionsInPlay = options.join(QStringLiteral(", "))};
}

} // namespace sandtable
