#include "play/scenario_picture.h"

#include "core/words.h"
#include "paint/picture.h"
#include "paint/terrain_painter.h"

#include <QCache>

namespace sandtable {

ScenarioPicture::ScenarioPicture(QQuickItem* parent) : PictureItem(parent) {
    connect(this, &ScenarioPicture::subjectChanged, this, [this] {
        // The last may show armies that the fog is now to hide.
        show({});
        polish();
    });
}

PictureItem::Recipe ScenarioPicture::recipe(double dotsInAPixel, models::Care care) const {
    const Game& game = m_library->opening(m_scenario);
    State state = game.state();
    for (UnitState& unit : state.units) {
        unit.place = m_armies || unit.place != Place::Table ? unit.place : Place::Absent;
    }
    const QRectF frame = framedBounds(game.rules().table());
    const GroundSheet sheet{Landscape::of(game.rules().sharedSpace(), game.scenario(), m_modelled),
                            std::min(width() / frame.width(), height() / frame.height()), dotsInAPixel};
    return [rules = game.sharedRules(), state, sheet, care](const StillWanted& wanted) {
        return pictureOf(*rules, state, sheet, care, wanted);
    };
}

void ScenarioPicture::refresh(double dotsInAPixel) {
    // For the next visit to the start screen.
    static QCache<QList<double>, QImage> kept(16 << 20);
    const Game& game = m_library->opening(m_scenario);
    const bool thumbnail = width() < 200;
    if (!thumbnail) {
        m_landscape = Landscape::of(game.rules().sharedSpace(), game.scenario(), m_modelled);
    }
    const QList<double> key{static_cast<double>(game.rules().space().serial()),
                            width(),
                            height(),
                            dotsInAPixel,
                            m_armies ? 1.0 : 0.0,
                            m_modelled ? 1.0 : 0.0,
                            unitsInAnInch()};
    if (const QImage* picture = kept.object(key)) {
        show(*picture);
        return;
    }
    const auto finish = [this, key, thumbnail, full = recipe(dotsInAPixel, models::Care::Full)](const QImage&) {
        order(thumbnail ? studio::Urgency::Spare : studio::Urgency::Detail, full,
              [key](const QImage& picture) { kept.insert(key, new QImage(picture), picture.sizeInBytes()); });
    };
    if (thumbnail || !m_modelled) {
        finish({});
    } else {
        order(studio::Urgency::Detail, recipe(dotsInAPixel / 2, models::Care::Draft), finish);
    }
}

} // namespace sandtable
