#include "play/painted_layer.h"

namespace sandtable {

void PaintedLayer::componentComplete() {
    ImageLayer::componentComplete();
    connect(camera(), &Camera::settled, this, &PaintedLayer::repaint);
    repaint();
}

void PaintedLayer::forget() {
    m_commission.cancel();
    m_outdated = false;
    show({});
    repaint();
}

void PaintedLayer::repaint() {
    if (!std::exchange(m_outdated, true)) {
        QMetaObject::invokeMethod(this, &PaintedLayer::paintNow, Qt::QueuedConnection);
    }
}

void PaintedLayer::paintNow() {
    // The painting in hand is let finish, or a moving pointer would never see one.
    if (m_commission.pending() || !std::exchange(m_outdated, false) || window() == nullptr) {
        return;
    }
    Painting paint = painting();
    if (!paint) {
        show({});
        return;
    }
    m_commission.place(
        studio::Urgency::Marks,
        [paint = std::move(paint), view = camera()->view(), pixels = size(), density = camera()->dotsInAPixel()](
            const StillWanted&) { return paintedPieces(view, pixels, density, paint); },
        [this](const TableImages& pieces) {
            show(pieces);
            paintNow();
        });
}

void PaintedLayer::updatePolish() {
    m_commission.cancel();
    m_outdated = false;
    const Painting paint = painting();
    show(paint ? paintedPieces(camera()->view(), size(), camera()->dotsInAPixel(), paint) : TableImages());
}

void PaintedLayer::show(TableImages pieces) {
    if (!pieces.empty() || !m_pieces.empty()) {
        m_pieces = std::move(pieces);
        update();
    }
}

} // namespace sandtable
