#pragma once

#include "play/play_layer.h"

namespace sandtable {

/// All the words that stay on the table: tags, objectives and the names of places. The last go's fire runs under them.
class LabelLayer : public sandtable::PlayLayer {
    Q_OBJECT
    QML_ELEMENT

public:
    using PlayLayer::PlayLayer;

protected:
    Painting painting() const override;
    void componentComplete() override;
};

} // namespace sandtable
