#include "rules/macduff/declaration.h"

#include "model/limits.h"
#include "rules/macduff/macduff.h"

namespace sandtable::macduff {

namespace {
std::vector<StepDeclaration> declaredSteps() {
    using enum StepDeclaration::Needs;
    const auto hasACard = [](std::size_t, const State& state, const Scenario&) {
        return state.deck.red + state.deck.blue > 0;
    };
    const auto hasAPath = [](std::size_t place, const State& state, const Scenario&) {
        return !state.agenda[place].path.empty();
    };
    const auto liesOnItsCharge = [](std::size_t place, const State& state, const Scenario&) {
        return place > 0 && state.agenda[place - 1].step == Step::Advance && state.agenda[place - 1].target != noUnit;
    };
    const auto hasItsFigures = [](std::size_t, const State& state, const Scenario& scenario) {
        return std::ranges::all_of(state.bouts,
                                   [&](const Bout& bout) {
                                       return bout.unit != noUnit && bout.target != noUnit &&
                                              scenario.units[bout.unit].side != scenario.units[bout.target].side &&
                                              bout.ours <= std::min(state.units[bout.unit].strength, 2 * bout.theirs) &&
                                              bout.theirs <= std::min(state.units[bout.target].strength, 2 * bout.ours);
                                   }) &&
               (state.bouts.empty() || std::ranges::any_of(state.bouts, [&](const Bout& bout) {
                    return bout.unit == state.agenda.back().unit && bout.target == state.agenda.back().target &&
                           bout.ours > 0;
                }));
    };
    return {{.step = Step::DrawCard, .isWhole = hasACard},
            {Step::GiveOrder},
            {.step = Step::Obey, .unit = ALivingUnit},
            {.step = Step::Act, .forTheOrdered = true},
            {.step = Step::Advance, .unit = AUnit, .isWhole = hasAPath},
            {.step = Step::HeldShot, .unit = AUnit, .target = AUnit},
            {.step = Step::MeetCharge, .unit = AUnit, .target = AUnit, .isWhole = liesOnItsCharge},
            {.step = Step::Volley, .unit = AUnit, .target = AUnit},
            {.step = Step::ChargeVolley, .unit = AUnit, .target = AUnit},
            {.step = Step::Leader, .unit = ALivingUnit, .target = ALivingUnit, .atOnce = true},
            {Step::Melees},
            {.step = Step::Fight, .unit = ALivingUnit, .target = ALivingUnit, .atOnce = true, .isWhole = hasItsFigures},
            {.step = Step::FollowUp, .unit = ALivingUnit},
            {Step::Rally}};
}

template <auto member> constexpr auto amongNumbers = keptIn<RuleTable, &RuleTable::macduff, member>;

ParametersOf<RuleTable> declaredNumbers() {
    using enum Parameter::Kind;
    using Kept = MacDuffNumbers;
    constexpr double shortest = 0.2;
    constexpr double longest = limits::tableSide;
    const auto number = [](std::string_view key, const char* label, Parameter::Kind kind, double least, double most,
                           std::string_view clause, std::string_view origin) {
        return Parameter{
            .key = key, .label = label, .kind = kind, .least = least, .most = most, .clause = clause, .origin = origin};
    };
    return {groundScale("H"),
            spottingDistance("H"),
            {number("cardsASide", toSay("Cards a side"), WholeNumber, 1, limits::listLength, "D3", "H"),
             amongNumbers<&Kept::cardsASide>},
            {number("obeyFrom", toSay("Lowest roll to obey"), WholeNumber, 1, dieFaces, "D4", "A"),
             amongNumbers<&Kept::obeyFrom>},
            {number("colonelReach", toSay("A colonel's reach"), Length, shortest, longest, "D4", "A"),
             amongNumbers<&Kept::colonelReach>},
            {number("headquartersReach", toSay("HQ's reach"), Length, shortest, longest, "D4", "A"),
             amongNumbers<&Kept::headquartersReach>},
            {number("dismountedMove", toSay("Move on foot"), Length, shortest, longest, "D6", "H"),
             amongNumbers<&Kept::dismountedMove>},
            {number("roadColumnRate", toSay("Road column's rate"), Number, 1, 10, "D6", "A"),
             amongNumbers<&Kept::roadColumnRate>},
            {number("badGoingCost", toSay("Bad going, an inch"), Number, 1, 10, "D6", "H"),
             amongNumbers<&Kept::badGoingCost>},
            {number("obstacleCost", toSay("An obstacle costs"), Length, 0, longest, "D6", "A"),
             amongNumbers<&Kept::obstacleCost>},
            {number("keepOff", toSay("Gap kept to the enemy"), Length, shortest, longest, "D6", "H"),
             amongNumbers<&Kept::keepOff>},
            {number("reactionGap", toSay("Gap for a reaction"), Length, shortest, longest, "D11", "A"),
             amongNumbers<&Kept::reactionGap>},
            {number("breachRadius", toSay("Radius of a breach"), Length, shortest, longest, "D9", "H"),
             amongNumbers<&Kept::breachRadius>},
            {number("leaderHitOn", toSay("A leader is hit on"), DieFaces, 0, 0, "D8", "A"),
             amongNumbers<&Kept::leaderHitOn>}};
}

/// Leaders, a signaller and grenadiers are among the unit's figures, and are found room for in that order.
ParametersOf<Unit> declaredOfUnits() {
    using enum Parameter::Kind;
    static constexpr auto formations = std::to_array<std::string_view>({"line", "column"});
    const auto setQuality = [](Unit& unit, RuleValue quality) {
        unit.condition.leaders = std::min(unit.strength, 1 + static_cast<int>(std::get<double>(quality)));
    };
    const auto setLink = [](Unit& unit, RuleValue link) {
        unit.link = static_cast<Link>(std::get<double>(link));
        unit.condition.linked = unit.link != Link::None;
        unit.condition.signallers = unit.link == Link::Signal && unit.strength > unit.condition.leaders ? 1 : 0;
    };
    const auto rankAndFile = [](const Unit& unit) {
        return unit.strength - unit.condition.leaders - unit.condition.signallers;
    };
    return {{{.key = "quality",
              .label = toSay("Quality"),
              .kind = OneOf,
              .choices = idsOf<Quality>,
              .otherwise = static_cast<double>(Quality::Regular),
              .clause = "D2",
              .help = toSay("One, two or three leaders (D2)")},
             {setQuality}},
            {{.key = "commander", .label = toSay("Colonel"), .kind = Colonel, .clause = "D4"}},
            {{.key = "link",
              .label = toSay("Link to HQ"),
              .kind = OneOf,
              .choices = idsOf<Link>,
              .otherwise = 0.0,
              .clause = "D4"},
             {setLink}},
            {{.key = "grenadiers",
              .label = toSay("Grenadiers"),
              .kind = WholeNumber,
              .most = limits::strength,
              .otherwise = 0.0,
              .clause = "D2"},
             keptIn<Unit, &Unit::condition, &Condition::grenadiers>,
             rankAndFile},
            {{.key = "formation",
              .label = toSay("Formation"),
              .kind = OneOf,
              .choices = formations,
              .otherwise = 0.0,
              .clause = "D6"},
             keptIn<Unit, &Unit::condition, &Condition::column>}};
}

void declareTypes(ProcedureDeclaration& procedure) {
    using enum Parameter::Kind;
    procedure.ofUnitTypes = {
        {{.key = "drillCost",
          .label = toSay("Limbering costs"),
          .kind = Length,
          .most = limits::tableSide,
          .otherwise = 0.0,
          .clause = "D6",
          .origin = "A",
          .help = toSay("The inches of its move that it gives up to limber, unlimber, mount or dismount")},
         keptIn<UnitType, &UnitType::drillCost>}};
    procedure.ofWeapons = {
        {{.key = "dice", .label = toSay("Dice a figure"), .most = 2, .otherwise = 1.0, .clause = "D7", .origin = "A"},
         keptIn<Weapon, &Weapon::dice>},
        {{.key = "breachesOn",
          .label = toSay("Breaches on"),
          .kind = DieFaces,
          .otherwise = Faces(),
          .clause = "D9",
          .origin = "A"},
         keptIn<Weapon, &Weapon::breachesOn>},
        {{.key = "thrown", .label = toSay("Thrown by grenadiers"), .kind = Flag, .otherwise = 0.0, .clause = "D7"},
         keptIn<Weapon, &Weapon::thrown>}};
    procedure.ofTerrainTypes = {{{.key = "hindrance",
                                  .label = toSay("Hindrance"),
                                  .kind = OneOf,
                                  .choices = idsOf<Hindrance>,
                                  .otherwise = 0.0,
                                  .clause = "D6",
                                  .origin = "H"},
                                 keptIn<TerrainType, &TerrainType::hindrance>}};
    procedure.standIns = {{UnitClass::Gun, "field-gun"}, {UnitClass::Tank, "armoured-car"}};
}
} // namespace

ProcedureDeclaration declaration() {
    ProcedureDeclaration procedure{
        .id = "macduff",
        .make = rulesOf<MacDuff>,
        .steps = declaredSteps(),
        .words = {.turnClause = "D3",
                  .strengthPoint = toSay("figure"),
                  .strengthPoints = toSay("figures"),
                  .concession = toSay("A side gives up when all its infantry and cavalry are down to half."),
                  .conceded = toSay("the {} side’s infantry and cavalry are all down to half")},
        .options = {{"halve",
                     toSay("Halve the dice"),
                     toSay("Long range and cover halve the dice rolled, not the hits scored."),
                     "D7",
                     "H",
                     false,
                     {{"hits", toSay("Halve the hits"), toSay("Long range and cover each halve the hits scored.")},
                      {"dice", toSay("Halve the dice"),
                       toSay("Long range and cover halve the dice rolled, not the hits scored.")}}}},
        .numbers = declaredNumbers(),
        .ofUnits = declaredOfUnits(),
        .alwaysArmed = {UnitClass::Foot, UnitClass::Cavalry},
        .uniforms = {Uniform::Redcoat, Uniform::Bluecoat}};
    declareTypes(procedure);
    declarePack(procedure);
    return procedure;
}

} // namespace sandtable::macduff
