#include "play/shot_layer.h"

namespace sandtable {

void ShotLayer::componentComplete() {
    PlayLayer::componentComplete();
    m_age.setStartValue(0.0);
    m_age.setEndValue(1.0);
    connect(&m_age, &QVariantAnimation::valueChanged, this, &ShotLayer::repaint);
    connect(play()->session()->log(), &BattleLog::happened, this, &ShotLayer::actOut);
    connect(play()->session(), &Session::viewNarrowed, this, [this] { m_age.stop(); });
}

void ShotLayer::actOut(const EventRow& event) {
    if (const int beat = play()->session()->pacer()->beat();
        event.shot && beat > 0 && play()->preferences()->battleMarks()) {
        m_shot = *event.shot;
        m_age.stop();
        m_age.setDuration(beat * 3 / 2);
        m_age.start();
    }
}

Painting ShotLayer::painting() const {
    if (m_age.state() != QAbstractAnimation::Running) {
        return {};
    }
    return [shot = m_shot, view = camera()->view(), age = m_age.currentValue().toDouble()](QPainter& painter) {
        paintShot(painter, view, shot, age);
    };
}

} // namespace sandtable
