#include "ai/generator/mission_terms.h"

#include <fmt/format.h>

namespace sandtable::ai::generator {

namespace {
/// Patterns, in which the names of the sides and the places stand in braces.
struct MissionText {
    std::array<std::string_view, 3> titles;
    std::string_view story;
    PerSide<std::string_view> briefings;
};

constexpr PerMission<MissionText> missionTexts{{{
    {{"Encounter at {village}", "The Race for {village}", "{village} Crossroads"},
     "A meeting engagement. {red} and {blue} advance guards have both been told that {village} is empty, and both "
     "mean to sleep there tonight.",
     {"Hold any two of {village}, {farm} and {hill} at the end. The enemy is as strong as you are, and no nearer.",
      "Get into cover first, and make the enemy come to you. Any two of {village}, {farm} and {hill} win the day."}},
    {{"Across the {river}", "The Bridge at {village}", "The Line of the {river}"},
     "A river crossing. The {blue} rearguard has turned to stand behind the {river}, which can be crossed in only two "
     "places, and the {red} advance cannot wait for boats.",
     {"Force the river. You need two of the three: the far end of each crossing, and {village}. Bring your fire to "
      "bear before anyone steps off the bank.",
      "Keep two of the three: your end of each crossing, and {village}. You are too few to be strong everywhere, so "
      "be ready to move along the bank."}},
    {{"The Fight for {hill}", "Storming {hill}", "The Heights above {village}"},
     "A fight for a hill. From {hill}, {blue} observers can count every cart that passes through {village}. The {red} "
     "command has had enough of it.",
     {"Only the summit of {hill} counts. Gather under cover, and go up together.",
      "Hold the summit of {hill} to the end. The forward slope has the view, and the reverse slope the shelter."}},
    {{"The Defence of {village}", "The {village} Line", "Stand at {village}"},
     "A prepared defence. The {blue} garrison of {village} has had a night to dig, and at dawn the {red} attack comes "
     "up the road.",
     {"Take any two of {village}, {farm} and {hill}. You have the numbers, if you do not spread them evenly.",
      "Keep any two of {village}, {farm} and {hill}. Choose your ground, and expect the weight to fall on one flank."}},
    {{"The {village} Raid", "A Visit to {farm}", "Alarm at {village}"},
     "A raid. The {blue} stores at {farm} are thinly guarded, and a fast {red} column has slipped through the lines to "
     "burn them before help can come.",
     {"Seize {farm} before the relief arrives. Every enemy unit destroyed scores too, the transport included.",
      "Hold {farm}, and keep your transport alive: each unit lost is a point to the raiders. Help is coming from the "
      "{rear}, but nobody can say when."}},
    {{"The Road from {village}", "Rearguard at {village}", "Last Out of {village}"},
     "A fighting retreat. The front has given way, and the last {blue} troops in {village} must buy time, and then get "
     "away from the {red} pursuit.",
     {"{village} scores for every turn that you hold it, and so does each unit that you destroy. Get round them "
      "before they reach the {rear} road.",
      "{village} scores for every turn that you hold it, and so does each unit that leaves by the {rear} road. Stay "
      "as long as you dare: each unit lost scores for the enemy."}},
}}};

/// All of the table to the north of a line that runs from west to east.
Ring northOf(Path line, const TerrainLayout& layout) {
    line.insert(line.end(), {{layout.width, 0}, {0, 0}});
    return line;
}

void setTerms(MissionTerms& terms, Mission mission, const Landscape& land) {
    const TerrainLayout& layout = land.sketch;
    const double middle = layout.depth / 2;
    const Ring half = northOf({{0, middle}, {layout.width, middle}}, layout);
    switch (mission) {
    case Mission::Defence:
        terms.zone = half;
        [[fallthrough]];
    case Mission::Meeting:
        terms.prizes = {{land.village, 3}, {land.farm, 2}, {land.hill, 2}};
        break;
    case Mission::Crossing:
        terms.prizes = {{land.bridgeheads[0], 2}, {land.bridgeheads[1], 2}, {land.village, 3}};
        terms.zone = northOf(land.water.points, layout);
        break;
    case Mission::Hill:
        terms.prizes = {{land.hill, 3}};
        terms.zone = half;
        break;
    case Mission::Raid:
        terms.prizes = {{land.farm, 5}};
        terms.pointsPerKill.red = 1;
        break;
    case Mission::Retreat:
        terms.prizes = {{land.village, 1, true}};
        terms.pointsPerKill.red = layout.scale.armies().pursuitPoints;
        terms.exit = land.highway.front();
        break;
    }
}
} // namespace

MissionTerms missionTermsFor(Mission mission, const Landscape& land, const TimeAndPlace& locale,
                             RandomChoices& random) {
    const auto filled = [&](std::string_view pattern) {
        return fmt::format(fmt::runtime(pattern), fmt::arg("village", land.village.name),
                           fmt::arg("farm", land.farm.name), fmt::arg("hill", land.hill.name),
                           fmt::arg("river", land.water.name), fmt::arg("red", locale.nations.red.name),
                           fmt::arg("blue", locale.nations.blue.name),
                           fmt::arg("rear", land.lengthwise ? "east" : "north"));
    };
    const MissionText& text = missionTexts[mission];
    MissionTerms terms{filled(random.oneOf(text.titles)),
                       fmt::format("{}. {}", locale.where, filled(text.story)),
                       {filled(text.briefings.red), filled(text.briefings.blue)}};
    setTerms(terms, mission, land);
    return terms;
}

} // namespace sandtable::ai::generator
