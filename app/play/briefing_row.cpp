#include "play/briefing_row.h"

#include "game/narrative.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "workshop/changes.h"

namespace sandtable {

BriefingRow briefingRow(const Scenario& scenario) {
    const auto inLines = [&](const std::vector<std::string>& sentences) {
        QStringList lines;
        for (const std::string& sentence : sentences) {
            lines << withBriefNames(scenario, sentence);
        }
        return lines.join('\n');
    };
    const workshop::HouseRules house = workshop::houseRulesIn(scenario);
    const QString name = house.name.empty() ? QObject::tr("This battle’s own") : toQt(house.name);
    constexpr std::size_t few = 5;
    return {.title = toQt(scenario.title),
            .text = toQt(scenario.briefing),
            .credit = toQt(scenario.rules.credit),
            .sides = sideRows(scenario),
            .victory = inLines(victoryConditions(scenario)),
            .plot = inLines(whatWillHappen(scenario)),
            .optionsInPlay = toQt(workshop::ticksInPlay(scenario.rules)),
            .houseRules = house.notable() ? name : QString(),
            .houseChanges = toQt(workshop::inBrief(house.changes, few))};
}

} // namespace sandtable
