#pragma once

/// Its released name.
#include "ai/judgement/outlook.h"
#include "ai/tactics/commander.h"
