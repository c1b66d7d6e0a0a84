#include "scenery/diorama.h"

namespace sandtable::models {

struct Diorama::Parts {};

Diorama::Diorama(std::shared_ptr<const Space>, Climate, std::vector<UnitType>, double) {}
Diorama::~Diorama() = default;
Wear Diorama::wearOf(const Situation&, const Scars&) const { return {}; }
Wear Diorama::within(const Wear& wear, const Box&) const { return wear; }
QImage Diorama::paint(double, const QRect& dots, const Wear&, Care) const {
    QImage image(dots.size(), QImage::Format_RGB32);
    image.fill(0x6a8246);
    return image;
}

} // namespace sandtable::models
