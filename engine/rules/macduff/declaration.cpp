#include "rules/macduff/declaration.h"

#include "model/limits.h"
#include "rules/deck.h"
#include "rules/macduff/macduff.h"

namespace sandtable::macduff {

namespace {
std::vector<StepDeclaration> declaredSteps() {
    using enum StepDeclaration::Needs;
    const auto hasAPath = [](std::size_t place, const State& state, const Scenario&) {
        return !state.agenda[place].path.empty();
    };
    const auto hasHits = [](std::size_t place, const State& state, const Scenario&) {
        return state.agenda[place].count > 0;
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
            {.step = Step::Save, .unit = ALivingUnit, .target = ALivingUnit, .atOnce = true, .isWhole = hasHits},
            {Step::Melees},
            {.step = Step::Fight, .unit = ALivingUnit, .target = ALivingUnit, .atOnce = true, .isWhole = hasItsFigures},
            {.step = Step::FollowUp, .unit = ALivingUnit},
            {Step::Rally},
            {.step = Step::Sight, .unit = ALivingUnit, .target = ALivingUnit, .atOnce = true},
            {Step::Initiative},
            {Step::BeginGo},
            {Step::Orders},
            {Step::EndGo}};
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
                  .conceded = toSay("the {} side’s infantry and cavalry are all down to half"),
                  .unitTypesClause = "D1",
                  .weaponsClause = "D7"},
        .ofUnits = declaredOfUnits(),
        .alwaysArmed = {UnitClass::Foot, UnitClass::Cavalry},
        .standIns = {{UnitClass::Gun, "field-gun"}},
        .uniforms = {Uniform::Redcoat, Uniform::Bluecoat}};
    declareSettings(procedure);
    declarePack(procedure);
    return procedure;
}

} // namespace sandtable::macduff
