#pragma once

#include "play/image_layer.h"
#include "play/studio.h"

namespace sandtable {

/// Something painted over the table, as a rule on another thread: when asked, and whenever a gesture settles.
class PaintedLayer : public sandtable::ImageLayer {
    Q_OBJECT
    QML_ANONYMOUS

public:
    using ImageLayer::ImageLayer;

    /// It begins once the changes in hand have all been made.
    void repaint();

protected:
    /// It must own all that it uses. Empty if there is nothing to paint.
    virtual Painting painting() const = 0;
    /// For a small painting that must be in the very next frame. It is painted on the window's own thread.
    void repaintAtOnce() { polish(); }
    /// Drops what is shown and what is being painted, and paints afresh.
    void forget();

    TableImages images() const override { return m_pieces; }
    void componentComplete() override;
    void updatePolish() override;

private:
    void paintNow();
    void show(TableImages pieces);

    TableImages m_pieces;
    studio::Commission m_commission;
    /// There has been a change since the last painting began.
    bool m_outdated = false;
};

} // namespace sandtable
