// The options of the T, G, V and E clauses, which are not any one procedure's.
#include "rules/procedure.h"

namespace sandtable {

std::vector<OptionDeclaration> sharedOptions() {
    return {
        {.id = "fog",
         .label = toSay("Fog of war"),
         .help = toSay("A side is shown only the enemies that its units can see."),
         .clause = "T11",
         .origin = "H",
         .whenOff = toSay("Both sides are shown every unit."),
         .topic = Topic::Ground},
        {.id = "traysBlockFire",
         .label = toSay("Units in the line of fire"),
         .help = toSay("Which units stop a shot from passing through them."),
         .clause = "T9",
         .origin = "H",
         .settings = {{"all", toSay("All block it"), toSay("Direct fire cannot pass through any other unit.")},
                      {"friends", toSay("Only friends block it"),
                       toSay("Direct fire passes through enemies, but not through friends.")},
                      {"none", toSay("None blocks it"), toSay("Direct fire passes through any unit.")}},
         .topic = Topic::Shooting,
         .prominent = false,
         .keep = keepAs<&Mechanisms::traysBlockFire>},
        {.id = "holding",
         .label = toSay("Taking an objective"),
         .help = toSay("What it takes for an objective to change hands."),
         .clause = "V2",
         .origin = "H",
         .settings = {{"alone", toSay("Be alone in it"),
                       toSay("An objective passes to a side that has the only armed units in it.")},
                      {"stronger", toSay("Be stronger in it"),
                       toSay("An objective passes to the side with the greater armed strength in it.")},
                      {"foot", toSay("Have the only foot in it"),
                       toSay("Only foot can take an objective, or stop the enemy from taking it.")}},
         .topic = Topic::Ground,
         .prominent = false,
         .keep = keepAs<&Mechanisms::holding>},
        {.id = "chanceCards",
         .label = toSay("Chance cards"),
         .help = toSay("Each side turns a card as each turn begins. A third are blank, a third good and a third bad."),
         .clause = "E3",
         .origin = "H",
         .whenOff = toSay("No chance cards are turned."),
         .topic = Topic::Turn,
         .keep = keepAs<&Mechanisms::chanceCards>},
        {.id = "smoke",
         .label = toSay("Smoke"),
         .help = toSay("In place of its shot, a mortar or a field gun may lay a 3″ circle of smoke, which blocks sight "
                       "until its side's next go."),
         .clause = "E6",
         .origin = "H",
         .whenOff = toSay("No smoke is laid."),
         .topic = Topic::Shooting,
         .keep = keepAs<&Mechanisms::smoke>}};
}

OptionDeclaration fireArcOption() {
    return {
        .id = "fireArc",
        .label = toSay("Arc of fire, in degrees"),
        .help = toSay("The centre of a target must lie within this many degrees, half to each side of the way that "
                      "the firer faces. 360 is all round."),
        .clause = "T12",
        .origin = "H",
        .bounds =
            {{.least = 1,
              .usual = 90,
              .most = allRound,
              .step = 30,
              .sentence = toSay(
                  "A unit can fire only at what lies in an arc of {}°, half to each side of the way that it faces.")}},
        .whenOff = toSay("A unit fires all round, whichever way it faces."),
        .topic = Topic::Shooting,
        .prominent = false,
        .keep = keepAs<&Mechanisms::fireArc>};
}

OptionDeclaration doubtfulSightOption() {
    return {
        .id = "doubtfulSight",
        .label = toSay("Roll for doubtful lines"),
        .help = toSay(
            "A shot whose line is blocked for less than half an inch goes ahead on 4 to 6, and is spent otherwise."),
        .clause = "T13",
        .origin = "A",
        .whenOff = toSay("A line that so much as grazes a wood, a hedge or a hill is blocked."),
        .topic = Topic::Shooting,
        .prominent = false,
        .keep = keepAs<&Mechanisms::doubtfulSight>,
        .clash = [](const RuleTable& rules) {
            return rules.lengths().inCells()
                       ? toSay(
                             R"("doubtfulSight" does not go with a grid ("square"), where a cell blocks a line or does not)")
                       : nullptr;
        }};
}

OptionDeclaration cellsOption() {
    return {
        .id = "cells",
        .label = toSay("Shape of the grid"),
        .help = toSay("The cells that a gridded table is ruled in."),
        .clause = "G2",
        .origin = "H",
        .settings = {{"square", toSay("Squares"), toSay("On a grid, a cell is a square with four neighbours.")},
                     {"hex", toSay("Hexes"), toSay("A cell is a hex with six neighbours."), "G5"}},
        .topic = Topic::Ground,
        .prominent = false,
        .keep = keepAs<&Mechanisms::cells>,
        .clash = [](const RuleTable& rules) {
            return rules.lengths().inCells()
                       ? nullptr
                       : toSay(
                             R"("cells" of "hex" need a grid, and these rules have no "square": use "morschauser-grid")");
        }};
}

} // namespace sandtable
