#include "play/label_layer.h"

namespace sandtable {

void LabelLayer::componentComplete() {
    PaintedLayer::componentComplete();
    connect(m_play->session(), &Session::viewNarrowed, this, &LabelLayer::forget);
    connect(m_play->labels(), &LabelPlaces::changed, this, &LabelLayer::repaint);
}

Painting LabelLayer::painting() const {
    return [rules = m_play->session()->view().sharedRules(), view = camera()->view(),
            labels = m_play->labels()->labels()](QPainter& painter) {
        paintLabels(painter, view, rules->scenario(), labels);
    };
}

} // namespace sandtable
