#include "rules/registry.h"

#include "rules/macduff/declaration.h"
#include "rules/morschauser/declaration.h"
#include "rules/plot/declaration.h"

#include <stdexcept>

namespace sandtable {

namespace {
/// Adds the steps that `Rules` does itself, and the rules that the shared code plays.
ProcedureDeclaration withWhatAllShare(ProcedureDeclaration declaration) {
    const auto namesAnArmy = [](std::size_t place, const State& state, const Scenario& scenario) {
        return state.agenda[place].count < std::ssize(scenario.rolledArmies);
    };
    declaration.steps.insert(declaration.steps.begin(),
                             {{.step = Step::RollArmy, .isWhole = namesAnArmy},
                              {Step::Muster},
                              {Step::Deploy},
                              {Step::Place},
                              {Step::BeginTurn},
                              {.step = Step::Arrive, .unit = StepDeclaration::Needs::ALivingUnit},
                              {Step::EndTurn},
                              {Step::RollLastTurn}});
    declarePlot(declaration);
    // Fog of war is the first that a player is offered.
    const std::vector<OptionDeclaration> shared = sharedOptions();
    declaration.options.insert(declaration.options.begin(), shared.front());
    declaration.options.insert(declaration.options.end(), shared.begin() + 1, shared.end());
    declaration.numbers.push_back(breakPoint());
    return declaration;
}

/// The only list of procedures. A rule table that names none has the first.
std::deque<ProcedureDeclaration>& registered() {
    static std::deque<ProcedureDeclaration> all{
        withWhatAllShare(morschauser::declaration()),
        withWhatAllShare(macduff::declaration()),
    };
    return all;
}
} // namespace

const std::deque<ProcedureDeclaration>& procedures() { return registered(); }

const ProcedureDeclaration& declarationOf(const RuleTable& rules) {
    return registered().at(static_cast<std::size_t>(rules.procedure));
}

Procedure addProcedure(ProcedureDeclaration declaration) {
    if (std::ranges::count(registered(), declaration.id, &ProcedureDeclaration::id) > 0) {
        throw std::invalid_argument(fmt::format("there is already a procedure called {}", declaration.id));
    }
    registered().push_back(withWhatAllShare(std::move(declaration)));
    return static_cast<Procedure>(registered().size() - 1);
}

std::shared_ptr<const Rules> makeRules(Scenario scenario, std::shared_ptr<const Space> space) {
    const ProcedureDeclaration& procedure = declarationOf(scenario.rules);
    return procedure.make(std::move(scenario), std::move(space));
}

} // namespace sandtable
