#pragma once

/// Its released name.
#include "design/type_samples.h"

namespace sandtable::design {
using Catalogue = TypeSamples;
} // namespace sandtable::design
