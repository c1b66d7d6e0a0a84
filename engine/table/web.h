#pragma once

/// Its released name.
#include "table/route_graph.h"
