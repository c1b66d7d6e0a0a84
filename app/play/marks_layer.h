#pragma once

#include "play/play_layer.h"
#include "play/sprite_holder.h"

namespace sandtable {

/// What is drawn on the table to explain it. One layer lies under the trays and changes seldom; the other lies over
/// them and follows the pointer.
class MarksLayer : public sandtable::PlayLayer {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool overTrays MEMBER m_overTrays NOTIFY overTraysChanged)

public:
    using PlayLayer::PlayLayer;

signals:
    void overTraysChanged();

protected:
    Painting painting() const override;
    void componentComplete() override;

private:
    void followPlan();
    Painting underTrays() const;
    Painting overTrays() const;

    bool m_overTrays = false;
    SpriteHolder m_ghost{[this] { followPlan(); }};
};

} // namespace sandtable
