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
            {Step::EndGo}};
}

std::vector<OptionDeclaration> declaredOptions() {
    return {{"recovery", toSay("Recovery"), toSay("A weakened unit rolls each turn to regain a roster point."), "M4",
             "A", true},
            {"savingRolls", toSay("Saving rolls"), toSay("The target of fire rolls to ignore each hit."), "M15", "A"},
            {"fireDice",
             toSay("One die a shot"),
             toSay("A unit fires one die, not one for each roster point."),
             "M9",
             "A",
             false,
             {"perPoint", "one"}},
            {"overrun", toSay("Overruns"), toSay("Tanks may run down foot and guns."), "M17", "A", true},
            {"overheadFire", toSay("Overhead fire"),
             toSay("Mortars and howitzers fire over things, at what a friend can see."), "M13", "A", true},
            {"forwardObservers", toSay("Forward observers"),
             toSay("Off-table guns fire only at what an observer sees."), "M14", "H"}};
}

template <auto member> constexpr auto amongNumbers = keptIn<RuleTable, &RuleTable::numbers, member>;

ParametersOf<RuleTable> declaredNumbers() {
    const auto gap = [](std::string_view key, const char* label, std::string_view clause, std::string_view origin,
                        bool inWholeCells) {
        return Parameter{.key = key,
                         .label = label,
                         .kind = Parameter::Kind::Length,
                         .most = limits::traySide,
                         .clause = clause,
                         .origin = origin,
                         .inWholeCells = inWholeCells};
    };
    const auto roll = [](std::string_view key, const char* label, std::string_view clause) {
        return Parameter{
            .key = key, .label = label, .kind = Parameter::Kind::DieFaces, .clause = clause, .origin = "A"};
    };
    return {groundScale("A"),
            gridSquare(),
            spottingDistance("A"),
            {gap("mountingGap", toSay("Gap to mount"), "M7", "H", true), amongNumbers<&Numbers::mountingGap>},
            {gap("closeCombatGap", toSay("Gap for close combat"), "M16", "A", true),
             amongNumbers<&Numbers::closeCombatGap>},
            {gap("backOffGap", toSay("Gap to back off to"), "M18", "H", false), amongNumbers<&Numbers::backOffGap>},
            {roll("recoverOn", toSay("Recovers on"), "M4"), amongNumbers<&Numbers::recoverOn>},
            {roll("recoverInCoverOn", toSay("In cover, on"), "M4"), amongNumbers<&Numbers::recoverInCoverOn>},
            {roll("saveOn", toSay("Saves on"), "M15"), amongNumbers<&Numbers::saveOn>},
            {roll("saveInCoverOn", toSay("In cover, on"), "M15"), amongNumbers<&Numbers::saveInCoverOn>}};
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
         keptIn<UnitType, &UnitType::carrier>}};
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
                            keptIn<Weapon, &Weapon::indirect>}};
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
                                             .melee = toSay("Close combat")},
                                   .options = declaredOptions(),
                                   .numbers = declaredNumbers()};
    declareTroops(procedure);
    declarePack(procedure);
    return procedure;
}

} // namespace sandtable::morschauser
