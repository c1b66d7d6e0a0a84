#pragma once

#include "paint/sprites.h"
#include "play/studio.h"

namespace sandtable {

/// Has a sprite made on another thread, and holds the last one until it comes.
class SpriteHolder {
public:
    explicit SpriteHolder(std::function<void()> onArrival) : m_onArrival(std::move(onArrival)) {}

    /// Its image is null if there is none.
    const TraySprite& sprite() const { return m_sprite; }
    bool awaited() const { return m_commission.pending(); }
    /// True if it is a new one, and was there to be had at once.
    bool want(const SpriteOrder& order);
    void drop();

private:
    std::function<void()> m_onArrival;
    std::optional<SpriteOrder> m_order;
    TraySprite m_sprite;
    studio::Commission m_commission;
};

} // namespace sandtable
