#pragma once

#include "paper/paper.h"
#include "workshop/rules_as_they_stand.h"

/// What the pack has in common with a rule file's own page.
namespace sandtable {

void writeRulesInBrief(Paper& paper, const Scenario& scenario, const workshop::RulesAsTheyStand& rules);
/// Nothing, if there are none.
void writeChanges(Paper& paper, const workshop::RulesAsTheyStand& rules);

} // namespace sandtable
