#include "play/label_layer.h"

#include "paint/go_painter.h"

namespace sandtable {

void LabelLayer::componentComplete() {
    PlayLayer::componentComplete();
    connect(play()->labels(), &LabelPlaces::changed, this, &LabelLayer::repaint);
}

Painting LabelLayer::painting() const {
    const LabelPlaces& places = *play()->labels();
    return [known = play()->session()->view(), view = camera()->view(), labels = places.labels(),
            go = places.goMarksAreFaint() ? GoMarks() : places.goMarks()](QPainter& painter) {
        paintGoFire(painter, known.situation(), view, go);
        paintLabels(painter, view, known.scenario(), labels);
    };
}

} // namespace sandtable
