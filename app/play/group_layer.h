#pragma once

#include "play/painted_layer.h"
#include "play/play_screen_model.h"

namespace sandtable {

/// Shows the box that selects a group, the ghosts of a group that is being dragged, and orders that wait for a card.
class GroupLayer : public sandtable::PaintedLayer {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::PlayScreenModel* play MEMBER m_play NOTIFY playChanged REQUIRED)

public:
    using PaintedLayer::PaintedLayer;

signals:
    void playChanged();

protected:
    Camera* camera() const override { return m_play->camera(); }
    Painting painting() const override;
    void componentComplete() override;

private:
    PlayScreenModel* m_play = nullptr;
};

} // namespace sandtable
