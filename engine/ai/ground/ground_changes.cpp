#include "ai/ground/ground_changes.h"

#include "model/secrets.h"

namespace sandtable::ai {

GroundChanges groundKnownTo(Side side, const Situation& now) {
    GroundChanges ground{.blown = now.state().blown, .spotting = now.spotting()};
    for (int field = 0; field < std::ssize(now.state().minefields); ++field) {
        const bool mined = now.isMined(field, side);
        if (mined) {
            ground.mined.push_back(now.scenario().minefields[field].patch);
        }
        if (now.space().cells() == nullptr && (mined || now.state().minefields[field].cleared)) {
            ground.charted.push_back(field);
        }
    }
    return ground;
}

GroundChanges unchangedGround(const Scenario& scenario) {
    GroundChanges ground{.spotting = scenario.rules.numbers.spotting};
    for (int field = 0; !scenario.rules.lengths().inCells() && field < std::ssize(scenario.minefields); ++field) {
        if (isOnTheMap(scenario, scenario.minefields[field].side, std::nullopt)) {
            ground.charted.push_back(field);
        }
    }
    return ground;
}

} // namespace sandtable::ai
