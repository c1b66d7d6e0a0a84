#pragma once

#include "model/scenario.h"

namespace sandtable {

/// Makes all of a scenario's words fit for any screen, page or terminal: names as by `asOneLine`, and the rest as by
/// `asProse`. Its ids and its source stay as they were written.
void tidyShownWords(Scenario& scenario);

} // namespace sandtable
