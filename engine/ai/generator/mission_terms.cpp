#include "ai/generator/mission_terms.h"

#include "ai/generator/mission_words.h"

namespace sandtable::ai::generator {

namespace {
/// All of the table to the north of a line that runs from west to east.
Ring northOf(Path line, const TerrainLayout& layout) {
    line.insert(line.end(), {{layout.width, 0}, {0, 0}});
    return line;
}

/// Between these shares of the way down the table.
Ring bandOf(const TerrainLayout& layout, double from, double to) {
    const double step = layout.onGrid() ? layout.cells->across() : 1;
    const auto down = [&](double share) { return step * std::round(share * layout.depth / step); };
    return ringOf({{0, down(from)}, {layout.width, down(to)}});
}

void setRiverTerms(MissionTerms& terms, Mission mission, const Landscape& land) {
    const TerrainLayout& layout = land.sketch;
    terms.posts = {land.bridgeheads[0].at, land.bridgeheads[1].at};
    terms.zone = northOf(land.water.points, layout);
    if (mission == Mission::Crossing) {
        terms.prizes = {{land.bridgeheads[0], 1}, {land.bridgeheads[1], 1}};
    } else if (mission == Mission::Seizure) {
        terms.prizes = {{{land.district + " Bridgehead", land.bridgeheads[0].at}, 1}};
        terms.posts.insert(terms.posts.begin(), terms.posts.front());
    } else {
        const Point nearBank = land.bridge + Point{0, 3 * layout.scale.size};
        terms.posts = {nearBank, land.bridgeheads[0].at, nearBank};
        terms.zone = bandOf(layout, 0, land.bridge.y / layout.depth + 0.2);
    }
}

void setTerms(MissionTerms& terms, Mission mission, const Landscape& land) {
    const TerrainLayout& layout = land.sketch;
    const double size = layout.scale.size;
    terms.posts = {land.village.at, land.farm.at, land.hill.at};
    switch (mission) {
    case Mission::Meeting:
        terms.prizes = {{land.village, 3, true}, {land.farm, 2, true}, {land.hill, 2, true}};
        break;
    case Mission::SecretOrders:
        terms.prizes = {{land.village, 1}, {land.farm, 1}, {land.hill, 1}};
        break;
    case Mission::Defence:
        terms.prizes = {{land.village, 3}, {land.farm, 2}, {land.hill, 2}};
        terms.zone = bandOf(layout, 0, 0.5);
        break;
    case Mission::Hill:
        terms.prizes = {{land.hill, 3}};
        terms.posts = {land.hill.at};
        terms.zone = bandOf(layout, 0, 0.5);
        break;
    case Mission::Raid:
        terms.goal = layout.plot(land.farm.at, Point{4, 4} * std::max(1.0, size), 0);
        terms.goalName = "the stores";
        terms.posts = {land.village.at, land.farm.at};
        terms.exit = land.highway.back();
        break;
    case Mission::Retreat:
        terms.prizes = {{land.village, 1, true}};
        terms.posts = {land.village.at};
        terms.pointsPerKill.red = layout.scale.armies().pursuitPoints;
        terms.exit = land.highway.front();
        break;
    case Mission::Breakthrough:
    case Mission::Convoy:
        terms.zone = bandOf(layout, 0.15, 0.55);
        terms.exit = land.highway.front();
        break;
    case Mission::NightRaid:
        terms.posts = {land.village.at};
        break;
    case Mission::Relief:
        terms.prizes = {{land.village, 1}};
        terms.posts = {land.village.at};
        break;
    case Mission::Breach:
        terms.zone = bandOf(layout, 0, 0.45);
        terms.goal = bandOf(layout, 0, 0.18);
        terms.goalName = "the gun lines";
        break;
    case Mission::Crossing:
    case Mission::Demolition:
    case Mission::Seizure:
        setRiverTerms(terms, mission, land);
        break;
    }
}

/// More on a deeper table, where there is farther to go.
int turnsFor(Mission mission, const TerrainLayout& layout) {
    constexpr double spentMarching = 0.65;
    constexpr int fewest = 7;
    const ScenarioStyle& usual = *styleOf(layout.scale.rules);
    const double farther = layout.depth / (isAlongTheTable(mission) ? usual.longSide : usual.shortSide);
    const double turns = layout.scale.turns[mission] * (1 + spentMarching * (farther - 1));
    return std::max(fewest, static_cast<int>(std::lround(turns)));
}

Twist twistFor(Mission mission, RandomChoices& random) {
    using enum Twist;
    if (mission == Mission::Breach) {
        return Smoke;
    }
    if (!random.chance(0.5)) {
        return None;
    }
    return mission == Mission::NightRaid ? ChanceCards
                                         : random.oneOf(std::array{Nightfall, Daybreak, Shelling, ChanceCards, Smoke});
}
} // namespace

MissionTerms missionTermsFor(Mission mission, const Landscape& land, const TimeAndPlace& locale,
                             RandomChoices& random) {
    MissionTerms terms;
    writeBriefings(terms, mission, land, locale, random);
    setTerms(terms, mission, land);
    terms.turns = turnsFor(mission, land.sketch);
    terms.twist = twistFor(mission, random);
    for (const Side side : bothSides) {
        terms.sealed[side] = random.below(1000);
    }
    return terms;
}

} // namespace sandtable::ai::generator
