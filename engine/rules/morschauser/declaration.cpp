#include "rules/morschauser/declaration.h"

#include "model/limits.h"
#include "rules/deck.h"
#include "rules/morschauser/morschauser.h"

namespace sandtable::morschauser {

namespace {
std::vector<StepDeclaration> declaredSteps() {
    using enum StepDeclaration::Needs;
    const auto hasDice = [](std::size_t place, const State& state, const Scenario&) {
        return state.agenda[place].count > 0;
    };
    const auto canFight = [](std::size_t place, const State& state, const Scenario& scenario) {
        return scenario.typeOf(state.agenda[place].unit).melee > 0;
    };
    const auto hasPath = [](std::size_t place, const State& state, const Scenario&) {
        return !state.agenda[place].path.empty();
    };
    return {{Step::Initiative},
            {Step::BeginGo},
            {.step = Step::Recover, .unit = ALivingUnit},
            {Step::Orders},
            {.step = Step::Fire, .unit = ALivingUnit, .target = ALivingUnit, .atOnce = true, .isWhole = hasDice},
            {.step = Step::Save,
             .unit = ALivingUnit,
             .target = ALivingUnit,
             .atOnce = true,
             .byTheTarget = true,
             .isWhole = hasDice},
            {Step::CloseCombats},
            {.step = Step::MeleeRound, .unit = ALivingUnit, .target = ALivingUnit, .atOnce = true, .isWhole = canFight},
            {Step::EndGo},
            {Step::ChooseGo},
            {.step = Step::DrawCard, .isWhole = hasACard},
            {.step = Step::EndCard, .forTheOrdered = true},
            {.step = Step::Sight, .unit = ALivingUnit, .target = ALivingUnit, .atOnce = true},
            {.step = Step::GiveGround, .unit = ALivingUnit, .atOnce = true, .isWhole = hasPath},
            {.step = Step::CloseIn, .unit = AUnit, .target = AUnit},
            {.step = Step::RunDown, .unit = AUnit, .target = AUnit, .isWhole = hasPath}};
}

template <auto member> constexpr auto amongNumbers = keptIn<RuleTable, &RuleTable::numbers, member>;

ParametersOf<RuleTable> declaredNumbers() {
    const auto gap = [](Parameter parameter) {
        parameter.kind = Parameter::Kind::Length;
        parameter.most = limits::traySide;
        return parameter;
    };
    const auto roll = [](std::string_view key, const char* label, std::string_view clause, Topic topic,
                         const char* sentence, const char* whenNone) {
        return Parameter{.key = key,
                         .label = label,
                         .kind = Parameter::Kind::DieFaces,
                         .clause = clause,
                         .origin = "A",
                         .topic = topic,
                         .sentence = sentence,
                         .whenNone = whenNone};
    };
    return {
        groundScale("A"),
        gridSquare(),
        spottingDistance("A"),
        {gap({.key = "mountingGap",
              .label = toSay("Gap to mount"),
              .clause = "M7",
              .origin = "H",
              .inWholeCells = true,
              .topic = Topic::Moving,
              .sentence = toSay("A passenger gets on or off within {} of its carrier.")}),
         amongNumbers<&Numbers::mountingGap>},
        {gap({.key = "closeCombatGap",
              .label = toSay("Gap for close combat"),
              .clause = "M16",
              .origin = "A",
              .inWholeCells = true,
              .topic = Topic::CloseCombat,
              .sentence = toSay("Enemies within {} of each other must fight.")}),
         amongNumbers<&Numbers::closeCombatGap>},
        {gap({.key = "backOffGap",
              .label = toSay("Gap to back off to"),
              .clause = "M18",
              .origin = "H",
              .topic = Topic::CloseCombat,
              .sentence =
                  toSay("A vehicle that backs away from foot, or an attacker that falls back, opens the gap to {}.")}),
         amongNumbers<&Numbers::backOffGap>},
        {roll("recoverOn", toSay("Recovers on"), "M4", Topic::Morale,
              toSay("With recovery, a unit in the open regains a point on {}."),
              toSay("A unit in the open never recovers.")),
         amongNumbers<&Numbers::recoverOn>},
        {roll("recoverInCoverOn", toSay("Recovers in cover on"), "M4", Topic::Morale,
              toSay("With recovery, a unit in cover regains a point on {}."), toSay("A unit in cover never recovers.")),
         amongNumbers<&Numbers::recoverInCoverOn>},
        {roll("saveOn", toSay("Saves on"), "M15", Topic::Shooting,
              toSay("With saving rolls, a hit in the open is cancelled on {}."), toSay("No hit in the open is saved.")),
         amongNumbers<&Numbers::saveOn>},
        {roll("saveInCoverOn", toSay("Saves in cover on"), "M15", Topic::Shooting,
              toSay("With saving rolls, a hit in cover is cancelled on {}."), toSay("No hit in cover is saved.")),
         amongNumbers<&Numbers::saveInCoverOn>}};
}

void declareTroops(ProcedureDeclaration& procedure) {
    using enum Parameter::Kind;
    procedure.ofUnits = {{{.key = "observer",
                           .label = toSay("Forward observer"),
                           .kind = Flag,
                           .otherwise = 0.0,
                           .clause = "M14",
                           .help = toSay("It spots for off-table guns when that option is on (M14)")},
                          keptIn<Unit, &Unit::observer>}};
    procedure.ofUnitTypes = {
        {{.key = "roadMove",
          .label = toSay("By road"),
          .kind = Length,
          .most = limits::tableSide,
          .otherwiseAs = "move",
          .clause = "M5",
          .origin = "H",
          .inWholeCells = true,
          .sentence = toSay("Keeping to a road, it moves up to {}."),
          .whenNone = toSay("A road does not help it.")},
         keptIn<UnitType, &UnitType::roadMove>},
        {{.key = "melee",
          .label = toSay("Melee power"),
          .kind = WholeNumber,
          .most = dieFaces,
          .otherwise = 0.0,
          .clause = "M16",
          .origin = "H",
          .help = toSay("0 if it takes no part in close combat"),
          .sentence = toSay("In close combat each of its dice hits on {} or less."),
          .whenNone = toSay("It takes no part in close combat.")},
         keptIn<UnitType, &UnitType::melee>},
        {{.key = "carrier",
          .label = toSay("Carries a unit"),
          .kind = Flag,
          .otherwise = 0.0,
          .clause = "M7",
          .sentence = toSay("It can carry a unit, or tow a gun."),
          .whenNone = toSay("It carries nobody.")},
         keptIn<UnitType, &UnitType::carrier>},
        {.parameter = {.key = "overruns",
                       .label = toSay("Overruns"),
                       .kind = Flag,
                       .otherwise = 0.0,
                       .clause = "M17",
                       .help = toSay("It may run down foot and guns, as a tank does"),
                       .sentence = toSay("It may run down foot and guns."),
                       .whenNone = toSay("It cannot overrun.")},
         .keeper = keptIn<UnitType, &UnitType::overruns>,
         .usual = [](const UnitType& type) { return asRuleValue(type.unitClass == UnitClass::Tank); }}};
    procedure.ofWeapons = {{{.key = "hitsInCover",
                             .label = toSay("In cover, on"),
                             .kind = DieFaces,
                             .otherwiseAs = "hits",
                             .clause = "M10",
                             .origin = "A",
                             .sentence = toSay("Against a unit in cover, a die hits on {}."),
                             .whenNone = toSay("It cannot hit a unit in cover.")},
                            keptIn<Weapon, &Weapon::hitsInCover>},
                           {{.key = "indirect",
                             .label = toSay("Fires at what a friend sees"),
                             .kind = Flag,
                             .otherwise = 0.0,
                             .clause = "M13",
                             .sentence = toSay("With overhead fire, it fires over things at what a friend sees."),
                             .whenNone = toSay("It must see its target.")},
                            keptIn<Weapon, &Weapon::indirect>},
                           {{.key = "modifier",
                             .label = toSay("Added to a scored die"),
                             .kind = WholeNumber,
                             .least = -dieFaces,
                             .most = dieFaces,
                             .otherwise = 0.0,
                             .clause = "M23",
                             .origin = "H",
                             .help = toSay("Only when a shot is one die, scored"),
                             .sentence = toSay("When a shot is one die, scored, {} is added to it."),
                             .whenNone = toSay("When a shot is one die, scored, nothing is added to it.")},
                            keptIn<Weapon, &Weapon::modifier>}};
    procedure.unitsMayStartCarried = true;
    procedure.unitsMayStartOffTable = true;
    procedure.standIns = {{UnitClass::Foot, "rifle"},        {UnitClass::Gun, "field-gun"},
                          {UnitClass::Tank, "tank"},         {UnitClass::LightArmour, "armoured-car-mg"},
                          {UnitClass::SoftVehicle, "truck"}, {UnitClass::Cavalry, "armoured-car-mg"},
                          {UnitClass::Colonel, "truck"},     {UnitClass::Headquarters, "truck"}};
}
} // namespace

ProcedureDeclaration declaration() {
    ProcedureDeclaration procedure{.id = "morschauser",
                                   .make = rulesOf<Morschauser>,
                                   .steps = declaredSteps(),
                                   .words = {.turnClause = "M3",
                                             .strengthPoint = toSay("RP"),
                                             .strengthPoints = toSay("RP"),
                                             .melee = toSay("Close combat"),
                                             .unitTypesClause = "M2",
                                             .weaponsClause = "M10"},
                                   .options = declaredOptions(),
                                   .numbers = declaredNumbers()};
    declareTroops(procedure);
    declarePack(procedure);
    return procedure;
}

} // namespace sandtable::morschauser
