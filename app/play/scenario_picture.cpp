#include "play/scenario_picture.h"

#include "paint/picture.h"

namespace sandtable {

ScenarioPicture::ScenarioPicture(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &ScenarioPicture::subjectChanged, this, [this] { update(); });
}

void ScenarioPicture::paint(QPainter* painter) {
    const Game& game = m_library->opening(m_scenario);
    State state = game.state();
    for (UnitState& unit : state.units) {
        unit.place = m_armies || unit.place != Place::Table ? unit.place : Place::Absent;
    }
    paintPicture(*painter, game.rules(), state, boundingRect());
}

} // namespace sandtable
