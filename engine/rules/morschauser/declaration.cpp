#include "rules/morschauser/declaration.h"

#include "model/limits.h"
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
            {Step::DrawCard},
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
    const auto roll = [](std::string_view key, const char* label, std::string_view clause, const char* help,
                         Topic topic) {
        return Parameter{.key = key,
                         .label = label,
                         .kind = Parameter::Kind::DieFaces,
                         .clause = clause,
                         .origin = "A",
                         .help = help,
                         .topic = topic};
    };
    return {groundScale("A"),
            gridSquare(),
            spottingDistance("A"),
            {gap({.key = "mountingGap",
                  .label = toSay("Gap to mount"),
                  .clause = "M7",
                  .origin = "H",
                  .help = toSay("A passenger gets on or off within this distance of its carrier."),
                  .inWholeCells = true,
                  .topic = Topic::Moving}),
             amongNumbers<&Numbers::mountingGap>},
            {gap({.key = "closeCombatGap",
                  .label = toSay("Gap for close combat"),
                  .clause = "M16",
                  .origin = "A",
                  .help = toSay("Enemies that are this close must fight."),
                  .inWholeCells = true,
                  .topic = Topic::CloseCombat}),
             amongNumbers<&Numbers::closeCombatGap>},
            {gap({.key = "backOffGap",
                  .label = toSay("Gap to back off to"),
                  .clause = "M18",
                  .origin = "H",
                  .help = toSay(
                      "A vehicle that backs away from foot, or an attacker that falls back, opens the gap to this."),
                  .topic = Topic::CloseCombat}),
             amongNumbers<&Numbers::backOffGap>},
            {roll("recoverOn", toSay("Recovers on"), "M4",
                  toSay("The rolls on which a unit in the open regains a point."), Topic::Morale),
             amongNumbers<&Numbers::recoverOn>},
            {roll("recoverInCoverOn", toSay("Recovers in cover on"), "M4",
                  toSay("The rolls on which a unit in cover regains a point."), Topic::Morale),
             amongNumbers<&Numbers::recoverInCoverOn>},
            {roll("saveOn", toSay("Saves on"), "M15", toSay("With saving rolls, those that cancel a hit in the open."),
                  Topic::Shooting),
             amongNumbers<&Numbers::saveOn>},
            {roll("saveInCoverOn", toSay("Saves in cover on"), "M15",
                  toSay("With saving rolls, those that cancel a hit in cover."), Topic::Shooting),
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
          .origin = "H"},
         keptIn<UnitType, &UnitType::roadMove>},
        {{.key = "melee",
          .label = toSay("Melee power"),
          .kind = WholeNumber,
          .most = dieFaces,
          .otherwise = 0.0,
          .clause = "M16",
          .origin = "H",
          .help = toSay("0 if it takes no part in close combat")},
         keptIn<UnitType, &UnitType::melee>},
        {{.key = "carrier", .label = toSay("Carries a unit"), .kind = Flag, .otherwise = 0.0, .clause = "M7"},
         keptIn<UnitType, &UnitType::carrier>},
        {.parameter = {.key = "overruns",
                       .label = toSay("Overruns"),
                       .kind = Flag,
                       .otherwise = 0.0,
                       .clause = "M17",
                       .help = toSay("It may run down foot and guns, as a tank does")},
         .keeper = keptIn<UnitType, &UnitType::overruns>,
         .usual = [](const UnitType& type) { return asRuleValue(type.unitClass == UnitClass::Tank); }}};
    procedure.ofWeapons = {{{.key = "hitsInCover",
                             .label = toSay("In cover, on"),
                             .kind = DieFaces,
                             .otherwiseAs = "hits",
                             .clause = "M10",
                             .origin = "A"},
                            keptIn<Weapon, &Weapon::hitsInCover>},
                           {{.key = "indirect",
                             .label = toSay("Fires at what a friend sees"),
                             .kind = Flag,
                             .otherwise = 0.0,
                             .clause = "M13"},
                            keptIn<Weapon, &Weapon::indirect>},
                           {{.key = "modifier",
                             .label = toSay("Added to a scored die"),
                             .kind = WholeNumber,
                             .least = -dieFaces,
                             .most = dieFaces,
                             .otherwise = 0.0,
                             .clause = "M23",
                             .origin = "H",
                             .help = toSay("Only when a shot is one die, scored")},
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
