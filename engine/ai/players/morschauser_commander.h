#pragma once

/// Its released name.
#include "ai/players/commander.h"
#include "ai/tactics/morschauser/morschauser_commander.h"
