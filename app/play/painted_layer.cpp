#include "play/painted_layer.h"

namespace sandtable {

void PaintedLayer::componentComplete() {
    ImageLayer::componentComplete();
    connect(camera(), &Camera::settled, this, &QQuickItem::polish);
    polish();
}

void PaintedLayer::forget() {
    m_commission.cancel();
    show({});
    polish();
}

void PaintedLayer::updatePolish() {
    // It is let finish, or a moving pointer would never see one.
    m_outdated = m_commission.pending();
    if (m_outdated) {
        return;
    }
    Painting paint = painting();
    if (!paint) {
        show({});
        return;
    }
    m_commission.place(
        workshop::Urgency::Marks,
        [paint = std::move(paint), view = camera()->view(), pixels = size(), density = camera()->dotsInAPixel()](
            const StillWanted&) { return paintedPieces(view, pixels, density, paint); },
        [this](const TableImages& pieces) {
            show(pieces);
            if (m_outdated) {
                updatePolish();
            }
        });
}

void PaintedLayer::show(TableImages pieces) {
    m_pieces = std::move(pieces);
    update();
}

} // namespace sandtable
