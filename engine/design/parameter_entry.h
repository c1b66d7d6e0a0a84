#pragma once

#include "design/form.h"
#include "rules/parameter.h"

namespace sandtable::design {

/// A line of a form for a declared parameter, with its bare key and the value that it has when left out.
Entry entryFor(const Parameter& parameter);

} // namespace sandtable::design
