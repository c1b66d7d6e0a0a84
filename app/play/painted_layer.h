#pragma once

#include "play/image_layer.h"
#include "play/workshop.h"

namespace sandtable {

/// Something painted over the table on another thread, again at each `polish` and whenever a gesture settles.
class PaintedLayer : public sandtable::ImageLayer {
    Q_OBJECT
    QML_ANONYMOUS

public:
    using ImageLayer::ImageLayer;

protected:
    /// It must own all that it uses. Empty if there is nothing to paint.
    virtual Painting painting() const = 0;
    /// Drops what is shown and what is being painted, and paints afresh.
    void forget();

    TableImages images() const override { return m_pieces; }
    void componentComplete() override;
    void updatePolish() override;

private:
    void show(TableImages pieces);

    TableImages m_pieces;
    workshop::Commission m_commission;
    /// There has been a change since the painting in hand began.
    bool m_outdated = false;
};

} // namespace sandtable
