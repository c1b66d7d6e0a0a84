#pragma once

#include "editor/design_screen_model.h"
#include "play/painted_layer.h"

namespace sandtable {

/// What the designer shows over the terrain. One layer has the scenario itself; the other follows the pointer.
class DesignLayer : public sandtable::PaintedLayer {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::DesignScreenModel* design MEMBER m_design NOTIFY subjectChanged REQUIRED)
    Q_PROPERTY(bool showsFeedback MEMBER m_showsFeedback NOTIFY subjectChanged)
    Q_PROPERTY(bool showsLosses MEMBER m_showsLosses NOTIFY subjectChanged)

public:
    using PaintedLayer::PaintedLayer;

signals:
    void subjectChanged();

protected:
    Camera* camera() const override { return m_design->camera(); }
    Painting painting() const override;
    void componentComplete() override;

private:
    Painting scenario() const;
    Painting feedback() const;

    DesignScreenModel* m_design = nullptr;
    bool m_showsFeedback = false;
    bool m_showsLosses = false;
};

} // namespace sandtable
