#pragma once

/// Its released name.
#include "model/limits.h"
