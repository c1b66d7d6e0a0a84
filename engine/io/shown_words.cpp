#include "io/shown_words.h"

#include "core/user_text.h"

namespace sandtable {

namespace {
void tidyLine(std::string& text) { text = asOneLine(text); }
void tidyProse(std::string& text) { text = asProse(text); }

template <class Things> void tidyNames(Things& things) {
    for (auto& thing : things) {
        tidyLine(thing.name);
    }
}

void tidyShownWords(RuleTable& rules) {
    for (std::string* line : {&rules.name, &rules.turnRule, &rules.strengthPoint, &rules.strengthPoints}) {
        tidyLine(*line);
    }
    tidyProse(rules.credit);
    tidyProse(rules.concession);
    tidyNames(rules.terrainTypes);
    tidyNames(rules.unitTypes);
    tidyNames(rules.weaponTypes);
    for (UnitType& type : rules.unitTypes) {
        tidyNames(type.weapons);
    }
    for (Option& option : rules.options) {
        tidyLine(option.label);
        tidyProse(option.help);
    }
}
} // namespace

void tidyShownWords(Scenario& scenario) {
    tidyLine(scenario.title);
    tidyProse(scenario.briefing);
    tidyProse(scenario.attribution);
    for (const Side side : bothSides) {
        tidyLine(scenario.sides[side].name);
        tidyProse(scenario.sides[side].briefing);
    }
    tidyNames(scenario.terrain);
    tidyNames(scenario.units);
    tidyNames(scenario.zones);
    tidyNames(scenario.objectives);
    tidyNames(scenario.exits);
    tidyNames(scenario.bridges);
    tidyNames(scenario.events);
    tidyShownWords(scenario.rules);
}

} // namespace sandtable
