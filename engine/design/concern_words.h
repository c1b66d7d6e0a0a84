#pragma once

#include "design/draft.h"

namespace sandtable::design {

/// Each of the draft's concerns as a sentence, which names things as the table and the forms do, and not as the file
/// does.
std::vector<std::string> concernsInWords(const Draft& draft);

} // namespace sandtable::design
