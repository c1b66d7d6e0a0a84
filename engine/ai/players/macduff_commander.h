#pragma once

/// Its released name.
#include "ai/players/commander.h"
#include "ai/tactics/macduff/macduff_commander.h"
