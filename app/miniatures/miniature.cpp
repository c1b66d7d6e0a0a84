#include "miniatures/miniature.h"

#include "modelling/model.h"
#include "modelling/palette.h"

namespace sandtable::models {

Sprite spriteOf(const Miniature& miniature, double dotsPerInch) {
    const int reach = static_cast<int>((std::hypot(miniature.frontage, miniature.depth) / 2 + 0.4) * dotsPerInch) + 1;
    Canvas canvas({.dotsPerInch = static_cast<float>(dotsPerInch), .dots = {-reach, -reach, 2 * reach, 2 * reach}});
    Model(canvas, {}, radians(miniature.facing))
        .box({}, vecOf({miniature.frontage, miniature.depth}) + up(0.1F), rgb(miniature.colour));
    return {lit(canvas, paletteOf(miniature.climate).daylight), {-reach, -reach}};
}

} // namespace sandtable::models
