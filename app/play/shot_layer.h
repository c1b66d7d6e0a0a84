#pragma once

#include "play/painted_layer.h"
#include "play/play_screen_model.h"

#include <QVariantAnimation>

namespace sandtable {

/// Acts out the latest shot or blow.
class ShotLayer : public sandtable::PaintedLayer {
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
    void actOut(const EventRow& event);

    PlayScreenModel* m_play = nullptr;
    Shot m_shot;
    QVariantAnimation m_age;
};

} // namespace sandtable
