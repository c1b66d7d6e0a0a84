#include "ai/generator/orders.h"

#include <fmt/format.h>

namespace sandtable::ai::generator {

namespace {
/// Patterns, in which the names of the sides and the places stand in braces.
struct Script {
    std::array<std::string_view, 3> titles;
    std::string_view story;
    PerSide<std::string_view> briefings;
};

constexpr PerMission<Script> scripts{{{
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
Ring northOf(Path line, const Sketch& sketch) {
    line.insert(line.end(), {{sketch.width, 0}, {0, 0}});
    return line;
}

void setTerms(Orders& orders, Mission mission, const Landscape& land) {
    const Sketch& sketch = land.sketch;
    const double middle = sketch.depth / 2;
    const Ring half = northOf({{0, middle}, {sketch.width, middle}}, sketch);
    switch (mission) {
    case Mission::Defence:
        orders.zone = half;
        [[fallthrough]];
    case Mission::Meeting:
        orders.prizes = {{land.village, 3}, {land.farm, 2}, {land.hill, 2}};
        break;
    case Mission::Crossing:
        orders.prizes = {{land.bridgeheads[0], 2}, {land.bridgeheads[1], 2}, {land.village, 3}};
        orders.zone = northOf(land.water.points, sketch);
        break;
    case Mission::Hill:
        orders.prizes = {{land.hill, 3}};
        orders.zone = half;
        break;
    case Mission::Raid:
        orders.prizes = {{land.farm, 5}};
        orders.pointsPerKill.red = 1;
        break;
    case Mission::Retreat:
        orders.prizes = {{land.village, 1, true}};
        // A company of figures is far harder to destroy than a tray.
        orders.pointsPerKill.red = sketch.scale.level == Level::Brigade ? 5 : 2;
        orders.exit = land.highway.front();
        break;
    }
}
} // namespace

Orders writeOrders(Mission mission, const Landscape& land, const Theatre& theatre, Luck& luck) {
    const auto filled = [&](std::string_view pattern) {
        return fmt::format(fmt::runtime(pattern), fmt::arg("village", land.village.name),
                           fmt::arg("farm", land.farm.name), fmt::arg("hill", land.hill.name),
                           fmt::arg("river", land.water.name), fmt::arg("red", theatre.nations.red.name),
                           fmt::arg("blue", theatre.nations.blue.name),
                           fmt::arg("rear", land.lengthwise ? "east" : "north"));
    };
    const Script& script = scripts[mission];
    Orders orders{filled(luck.oneOf(script.titles)),
                  fmt::format("{}. {}", theatre.where, filled(script.story)),
                  {filled(script.briefings.red), filled(script.briefings.blue)}};
    setTerms(orders, mission, land);
    return orders;
}

} // namespace sandtable::ai::generator
