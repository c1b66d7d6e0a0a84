#include "play/sprite_holder.h"

namespace sandtable {

bool SpriteHolder::want(const SpriteOrder& order) {
    if (m_order == order) {
        return false;
    }
    m_order = order;
    if (const std::optional<TraySprite> kept = keptSprite(order)) {
        m_commission.cancel();
        m_sprite = *kept;
        return true;
    }
    m_commission.place(
        studio::Urgency::Trays, [order](const StillWanted&) { return spriteFor(order); },
        [this](const TraySprite& sprite) {
            m_sprite = sprite;
            m_onArrival();
        });
    return false;
}

void SpriteHolder::drop() {
    m_commission.cancel();
    m_order.reset();
    m_sprite = {};
}

} // namespace sandtable
