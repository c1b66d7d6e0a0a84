// What the players may change in how MacDuff is played, and the words for it.
#include "rules/macduff/declaration.h"

#include "model/limits.h"

namespace sandtable::macduff {

namespace {
std::vector<OptionDeclaration> declaredOptions() {
    return {
        {.id = "halve",
         .label = toSay("Halve the dice"),
         .help = toSay("Long range and cover halve the dice rolled, not the hits scored."),
         .clause = "D7",
         .origin = "H",
         .settings = {{"hits", toSay("Halve the hits"), toSay("Long range and cover each halve the hits scored.")},
                      {"dice", toSay("Halve the dice"),
                       toSay("Long range and cover halve the dice rolled, not the hits scored.")}},
         .topic = Topic::Shooting},
        {.id = "sequence",
         .label = toSay("Who goes when"),
         .help = toSay("How a turn is shared between the sides."),
         .clause = "D17",
         .origin = "H",
         .settings = {{"cards", toSay("A card for each order"),
                       toSay("Each card gives its side one order. Melees come at the end of the turn."), "D3", "A"},
                      {"alternate", toSay("Turn about"),
                       toSay("The sides roll once, and then take turns all game. In its go a side orders all its "
                             "units, and then melees are fought.")}},
         .topic = Topic::Turn,
         .prominent = false,
         .keep = [](Mechanisms& mechanisms,
                    double place) { mechanisms.sequence = place > 0 ? Sequence::Alternate : Sequence::Cards; }},
        {.id = "officer",
         .label = toSay("When an officer falls"),
         .help = toSay("Whether an NCO stands in for a fallen officer in the roll to obey."),
         .clause = "D18",
         .origin = "H",
         .settings =
             {{"anyLeader", toSay("An NCO stands in"), toSay("A unit has an officer as long as it has any leader."),
               "D2"},
              {"officerOnly", toSay("Nobody stands in"),
               toSay("The first leader to be hit is the officer, and the unit then takes 1 from its rolls to obey.")}},
         .topic = Topic::Morale,
         .prominent = false,
         .keep = keepAs<&Mechanisms::officerOnly>},
        {.id = "trapped",
         .label = toSay("No room to fall back"),
         .help = toSay("What becomes of a unit that loses a melee and cannot get clear."),
         .clause = "D19",
         .origin = "H",
         .settings = {{"stays", toSay("It stays"),
                       toSay("A beaten unit goes back as far as it can, and stays there in disorder."), "D13"},
                      {"destroyed", toSay("It is destroyed"),
                       toSay("A beaten unit that cannot get clear of the enemy is destroyed.")}},
         .topic = Topic::CloseCombat,
         .prominent = false,
         .keep = keepAs<&Mechanisms::trappedDestroyed>},
        fireArcOption(),
        doubtfulSightOption()};
}

template <auto member> constexpr auto amongNumbers = keptIn<RuleTable, &RuleTable::macduff, member>;
using Kept = MacDuffNumbers;
using Kind = Parameter::Kind;

/// Gives a length its bounds.
Parameter asALength(Parameter parameter, double least = 0.2) {
    parameter.kind = Kind::Length;
    parameter.least = least;
    parameter.most = limits::tableSide;
    return parameter;
}

ParametersOf<RuleTable> numbersOfCommand() {
    return {
        {{.key = "cardsASide",
          .label = toSay("Cards a side"),
          .kind = Kind::WholeNumber,
          .least = 1,
          .most = limits::listLength,
          .clause = "D3",
          .origin = "H",
          .help = toSay("The cards of each colour in the deck. With fewer, one side gets fewer in a row."),
          .topic = Topic::Turn,
          .sentence = toSay("The deck has {} of each colour.")},
         amongNumbers<&Kept::cardsASide>},
        {{.key = "obeyFrom",
          .label = toSay("Lowest roll to obey"),
          .kind = Kind::WholeNumber,
          .least = 1,
          .most = dieFaces,
          .clause = "D4",
          .origin = "A",
          .help = toSay("What a unit needs in order to obey, after taking 1 for each commander that it lacks."),
          .topic = Topic::Turn,
          .sentence = toSay("A unit obeys on {} or more, after taking 1 for each commander that it lacks.")},
         amongNumbers<&Kept::obeyFrom>},
        {asALength({.key = "colonelReach",
                    .label = toSay("A colonel's reach"),
                    .clause = "D4",
                    .origin = "A",
                    .help = toSay("A unit farther than this from its colonel is less likely to obey."),
                    .topic = Topic::Turn,
                    .sentence = toSay("A unit more than {} from its colonel takes 1 from its roll to obey.")}),
         amongNumbers<&Kept::colonelReach>},
        {asALength({.key = "headquartersReach",
                    .label = toSay("HQ's reach"),
                    .clause = "D4",
                    .origin = "A",
                    .help = toSay("A unit farther than this from Brigade HQ, with no link, is less likely to obey."),
                    .topic = Topic::Turn,
                    .sentence = toSay(
                        "A unit more than {} from Brigade HQ, with no link to it, takes 1 from its roll to obey.")}),
         amongNumbers<&Kept::headquartersReach>}};
}

ParametersOf<RuleTable> numbersOfMoving() {
    return {{asALength({.key = "dismountedMove",
                        .label = toSay("Move on foot"),
                        .clause = "D6",
                        .origin = "H",
                        .help = toSay("How far cavalry goes once it has dismounted."),
                        .topic = Topic::Moving,
                        .sentence = toSay("Dismounted cavalry moves {}.")}),
             amongNumbers<&Kept::dismountedMove>},
            {{.key = "roadColumnRate",
              .label = toSay("Road column's rate"),
              .least = 1,
              .most = 10,
              .clause = "D6",
              .origin = "A",
              .help = toSay("The move of a column that keeps to a road is multiplied by this."),
              .topic = Topic::Moving,
              .sentence = toSay("A column that keeps to a road goes {} times as far.")},
             amongNumbers<&Kept::roadColumnRate>},
            {{.key = "badGoingCost",
              .label = toSay("Bad going, an inch"),
              .least = 1,
              .most = 10,
              .clause = "D6",
              .origin = "H",
              .help = toSay("The inches that each inch of bad going costs, except on foot or for a wagon."),
              .topic = Topic::Moving,
              .sentence = toSay("Bad going costs {} times the distance, except on foot or for a wagon.")},
             amongNumbers<&Kept::badGoingCost>},
            {asALength({.key = "obstacleCost",
                        .label = toSay("An obstacle costs"),
                        .clause = "D6",
                        .origin = "A",
                        .help = toSay("What crossing a ford, stream, wall, hedge or trench takes from a move."),
                        .topic = Topic::Moving,
                        .sentence = toSay("Crossing a ford, stream, wall, hedge or trench costs {}."),
                        .whenNone = toSay("Crossing an obstacle costs nothing.")},
                       0),
             amongNumbers<&Kept::obstacleCost>},
            {asALength({.key = "keepOff",
                        .label = toSay("Gap kept to the enemy"),
                        .clause = "D6",
                        .origin = "H",
                        .help = toSay("Only a charge may end this near to the enemy."),
                        .topic = Topic::Moving,
                        .sentence = toSay("Only a charge may end within {} of the enemy.")}),
             amongNumbers<&Kept::keepOff>}};
}

ParametersOf<RuleTable> numbersOfFighting() {
    return {{asALength({.key = "reactionGap",
                        .label = toSay("Gap for a reaction"),
                        .clause = "D11",
                        .origin = "A",
                        .help = toSay("The range at which a unit shoots at a charge from its front."),
                        .topic = Topic::CloseCombat,
                        .sentence = toSay("A unit that is charged from the front may shoot as if at {}.")}),
             amongNumbers<&Kept::reactionGap>},
            {asALength({.key = "breachRadius",
                        .label = toSay("Radius of a breach"),
                        .clause = "D9",
                        .origin = "H",
                        .help = toSay("How far round its target a breach takes away cover."),
                        .topic = Topic::Shooting,
                        .sentence = toSay("No unit centred within {} of a breach has cover.")}),
             amongNumbers<&Kept::breachRadius>},
            {{.key = "leaderHitOn",
              .label = toSay("A leader is hit on"),
              .kind = Kind::DieFaces,
              .clause = "D8",
              .origin = "A",
              .help = toSay("The further roll on which one of a shot's hits falls on a leader or specialist."),
              .topic = Topic::Shooting,
              .sentence = toSay("On a further roll of {}, one of a shot's hits falls on a leader or specialist."),
              .whenNone = toSay("Leaders and specialists are the last to be hit.")},
             amongNumbers<&Kept::leaderHitOn>}};
}

ParametersOf<UnitType> declaredOfUnitTypes() {
    constexpr double greatestBonus = dieFaces - 1;
    return {{{.key = "drillCost",
              .label = toSay("Limbering costs"),
              .kind = Kind::Length,
              .most = limits::tableSide,
              .otherwise = 0.0,
              .clause = "D6",
              .origin = "A",
              .help = toSay("The inches of its move that it gives up to limber, unlimber, mount or dismount."),
              .topic = Topic::Moving,
              .sentence = toSay("Limbering, unlimbering, mounting or dismounting costs it {}."),
              .whenNone = toSay("It pays nothing to limber or mount.")},
             keptIn<UnitType, &UnitType::drillCost>},
            {{.key = "meleeBonus",
              .label = toSay("Melee bonus"),
              .kind = Kind::WholeNumber,
              .least = -greatestBonus,
              .most = greatestBonus,
              .otherwise = 0.0,
              .clause = "D20",
              .origin = "H",
              .help = toSay("Added to each of its dice in a melee, after any doubling."),
              .topic = Topic::CloseCombat,
              .sentence = toSay("It adds {} to each of its dice in a melee, after any doubling."),
              .whenNone = toSay("Its dice in a melee count as they fall.")},
             keptIn<UnitType, &UnitType::meleeBonus>},
            {{.key = "crushesWire",
              .label = toSay("Crushes wire"),
              .kind = Kind::Flag,
              .otherwise = 0.0,
              .clause = "D21",
              .origin = "H",
              .help = toSay("Wire neither stops nor slows it."),
              .topic = Topic::Moving,
              .sentence = toSay("Wire neither stops nor slows it."),
              .whenNone = toSay("Wire takes it a turn to cross.")},
             keptIn<UnitType, &UnitType::crushesWire>}};
}

ParametersOf<Weapon> declaredOfWeapons() {
    return {{{.key = "dice",
              .label = toSay("Dice a figure"),
              .most = 2,
              .otherwise = 1.0,
              .clause = "D7",
              .origin = "A",
              .help = toSay("The dice that it rolls for each figure, dropping fractions."),
              .topic = Topic::Shooting,
              .sentence = toSay("Its dice are {} times its figures, dropping fractions."),
              .whenNone = toSay("It rolls no dice.")},
             keptIn<Weapon, &Weapon::dice>},
            {{.key = "breachesOn",
              .label = toSay("Breaches on"),
              .kind = Kind::DieFaces,
              .otherwise = Faces(),
              .clause = "D9",
              .origin = "A",
              .help = toSay("The rolls that breach cover, or knock out armour."),
              .topic = Topic::Shooting,
              .sentence = toSay("Any {} among its dice breaches cover, or knocks out armour."),
              .whenNone = toSay("It can neither breach cover nor knock out armour.")},
             keptIn<Weapon, &Weapon::breachesOn>},
            {{.key = "thrown",
              .label = toSay("Thrown by grenadiers"),
              .kind = Kind::Flag,
              .otherwise = 0.0,
              .clause = "D7",
              .help = toSay("Only grenadiers use it, in place of their rifles."),
              .topic = Topic::Shooting,
              .sentence = toSay("Only grenadiers use it, in place of their rifles."),
              .whenNone = toSay("Every figure uses it.")},
             keptIn<Weapon, &Weapon::thrown>}};
}
} // namespace

void declareSettings(ProcedureDeclaration& procedure) {
    procedure.options = declaredOptions();
    procedure.numbers = {groundScale("H"), spottingDistance("H")};
    for (const ParametersOf<RuleTable>& some : {numbersOfCommand(), numbersOfMoving(), numbersOfFighting()}) {
        std::ranges::copy(some, std::back_inserter(procedure.numbers));
    }
    procedure.ofUnitTypes = declaredOfUnitTypes();
    procedure.ofWeapons = declaredOfWeapons();
    procedure.ofTerrainTypes = {
        {{.key = "hindrance",
          .label = toSay("Hindrance"),
          .kind = Kind::OneOf,
          .choices = idsOf<Hindrance>,
          .otherwise = 0.0,
          .clause = "D6",
          .origin = "H",
          .help = toSay("Bad going slows horses and guns, an obstacle costs inches, and wire takes a turn."),
          .topic = Topic::Ground,
          .sentence = toSay("To a move it counts as {}."),
          .whenNone = toSay("It slows nobody.")},
         keptIn<TerrainType, &TerrainType::hindrance>}};
}

} // namespace sandtable::macduff
