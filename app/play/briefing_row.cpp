#include "play/briefing_row.h"

#include "game/narrative.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "workshop/changes.h"

namespace sandtable {

BriefingRow briefingRow(const Scenario& scenario) {
    QStringList victory;
    for (const std::string& line : victoryConditions(scenario)) {
        victory << withBriefNames(scenario, line);
    }
    const workshop::HouseRules house = workshop::houseRulesIn(scenario);
    const QString name = house.name.empty() ? QObject::tr("This battle’s own") : toQt(house.name);
    constexpr std::size_t few = 5;
    return {.title = toQt(scenario.title),
            .text = toQt(scenario.briefing),
            .credit = toQt(scenario.rules.credit),
            .sides = sideRows(scenario),
            .victory = victory.join('\n'),
            .optionsInPlay = toQt(workshop::ticksInPlay(scenario.rules)),
            .houseRules = house.notable() ? name : QString(),
            .houseChanges = toQt(workshop::inBrief(house.changes, few))};
}

} // namespace sandtable
