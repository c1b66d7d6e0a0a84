#pragma once

#include "play/play_layer.h"

#include <QVariantAnimation>

namespace sandtable {

/// Acts out the latest shot or blow.
class ShotLayer : public sandtable::PlayLayer {
    Q_OBJECT
    QML_ELEMENT

public:
    using PlayLayer::PlayLayer;

protected:
    Painting painting() const override;
    void componentComplete() override;

private:
    void actOut(const EventRow& event);

    Shot m_shot;
    QVariantAnimation m_age;
};

} // namespace sandtable
