#pragma once

/// Its released name.
#include "ai/generator/setting.h"
#include "ai/generator/terrain_layout.h"

namespace sandtable::ai::generator {

/// Its released name.
using Piece = TerrainPiece;
/// Its released name.
using Sketch = TerrainLayout;

} // namespace sandtable::ai::generator
