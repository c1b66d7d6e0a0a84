#pragma once

#include "io/field.h"

namespace sandtable {

/// A scenario as a file that a person can read, with one feature or unit a line.
std::string scenarioFileText(const Json& scenario);

/// To two decimals, which is finer than anyone can draw, and with none where it is whole.
Json tidyJson(double number);
Json tidyJson(Point point);
Json tidyJson(const Path& points);

} // namespace sandtable
