#pragma once

#include "play/painted_layer.h"
#include "play/play_screen_model.h"

namespace sandtable {

/// A painted layer of the play screen. It is dropped whenever the view may come to know less.
class PlayLayer : public sandtable::PaintedLayer {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(sandtable::PlayScreenModel* play MEMBER m_play NOTIFY playChanged REQUIRED)

public:
    using PaintedLayer::PaintedLayer;

signals:
    void playChanged();

protected:
    PlayScreenModel* play() const { return m_play; }
    Camera* camera() const override { return m_play->camera(); }
    void componentComplete() override;

private:
    PlayScreenModel* m_play = nullptr;
};

} // namespace sandtable
