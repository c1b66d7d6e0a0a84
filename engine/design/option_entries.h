#pragma once

#include "design/form.h"

/// A scenario's options as lines of a form.
namespace sandtable::design {

/// The page of house rules that has them all.
Entry::Choice optionsPage();
/// By topic.
Form optionsForm(const Draft& draft);
Entry optionEntry(const Draft& draft, const Option& option);
/// The cause of a clash, with the keys that it names put as the form has them.
std::string clashInWords(const RuleTable& rules, std::string cause);

} // namespace sandtable::design
