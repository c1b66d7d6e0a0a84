#pragma once

#include "play/play_layer.h"

namespace sandtable {

/// Shows the box that selects a group, the ghosts of a group that is being dragged, and orders that wait for a card.
class GroupLayer : public sandtable::PlayLayer {
    Q_OBJECT
    QML_ELEMENT

public:
    using PlayLayer::PlayLayer;

protected:
    Painting painting() const override;
    void componentComplete() override;
};

} // namespace sandtable
