#include "play/play_layer.h"

namespace sandtable {

void PlayLayer::componentComplete() {
    PaintedLayer::componentComplete();
    connect(m_play->session(), &Session::viewNarrowed, this, &PlayLayer::forget);
}

} // namespace sandtable
