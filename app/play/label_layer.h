#pragma once

#include "play/painted_layer.h"
#include "play/play_screen_model.h"

namespace sandtable {

/// All the words that stay on the table: tags, objectives and the names of places. The last go's fire runs under them.
class LabelLayer : public sandtable::PaintedLayer {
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
