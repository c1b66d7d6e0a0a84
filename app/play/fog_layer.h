#pragma once

#include "game/seen_ground.h"
#include "play/image_layer.h"
#include "play/session.h"
#include "play/studio.h"

namespace sandtable {

/// Under fog, the shade on ground that the viewer's side does not see.
class FogLayer : public sandtable::ImageLayer {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::Session* session MEMBER m_session NOTIFY subjectChanged REQUIRED)
    Q_PROPERTY(sandtable::Camera* camera MEMBER m_camera NOTIFY subjectChanged REQUIRED)

public:
    using ImageLayer::ImageLayer;

signals:
    void subjectChanged();

protected:
    Camera* camera() const override { return m_camera; }
    TableImages images() const override { return m_pieces; }
    void componentComplete() override;

private:
    void followView();
    void forget();

    Session* m_session = nullptr;
    Camera* m_camera = nullptr;
    SeenGround m_ground;
    TableImages m_pieces;
    studio::Commission m_commission;
};

} // namespace sandtable
