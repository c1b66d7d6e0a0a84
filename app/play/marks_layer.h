#pragma once

#include "play/painted_layer.h"
#include "play/play_screen_model.h"
#include "play/sprite_holder.h"

namespace sandtable {

/// What is drawn on the table to explain it. One layer lies under the trays and changes seldom; the other lies over
/// them and follows the pointer.
class MarksLayer : public sandtable::PaintedLayer {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::PlayScreenModel* play MEMBER m_play NOTIFY playChanged REQUIRED)
    Q_PROPERTY(bool overTrays MEMBER m_overTrays NOTIFY playChanged)

public:
    using PaintedLayer::PaintedLayer;

signals:
    void playChanged();

protected:
    Camera* camera() const override { return m_play->camera(); }
    Painting painting() const override;
    void componentComplete() override;

private:
    void followPlan();
    Painting underTrays() const;
    Painting overTrays() const;

    PlayScreenModel* m_play = nullptr;
    bool m_overTrays = false;
    SpriteHolder m_ghost{[this] { followPlan(); }};
};

} // namespace sandtable
