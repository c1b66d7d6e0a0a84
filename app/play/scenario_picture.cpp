#include "play/scenario_picture.h"

#include "core/words.h"
#include "paint/cover.h"
#include "paint/known_marks.h"
#include "paint/picture.h"
#include "paint/terrain_painter.h"

#include <QCache>

namespace sandtable {

ScenarioPicture::ScenarioPicture(QQuickItem* parent) : PictureItem(parent) {
    connect(this, &ScenarioPicture::subjectChanged, this, &QQuickItem::polish);
    connect(this, &QQuickItem::visibleChanged, this, &QQuickItem::polish);
}

void ScenarioPicture::componentComplete() {
    PictureItem::componentComplete();
    connect(m_battle, &NewBattle::changed, this, &QQuickItem::polish);
}

PictureItem::Recipe ScenarioPicture::recipe(double dotsInAPixel, models::Care care) const {
    const Game& game = *m_battle->opening();
    const State state =
        asOnTheMap(m_battle->foggy() ? withoutArmies(game.state()) : game.state(), game.scenario(), m_battle->foggy());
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
    if (!m_battle->opening() || !isVisible()) {
        show({});
        return;
    }
    const Game& game = *m_battle->opening();
    if (const std::pair subject(game.rules().space().serial(), m_battle->foggy());
        std::exchange(m_shown, subject) != subject) {
        // The last may show armies that the fog is now to hide.
        show({});
    }
    m_landscape = Landscape::of(game.rules().sharedSpace(), game.scenario(), m_modelled);
    const QList<double> key{static_cast<double>(game.rules().space().serial()),
                            width(),
                            height(),
                            dotsInAPixel,
                            m_battle->foggy() ? 1.0 : 0.0,
                            m_modelled ? 1.0 : 0.0,
                            unitsInAnInch()};
    if (const QImage* picture = kept.object(key)) {
        show(*picture);
        return;
    }
    const auto finish = [this, key, full = recipe(dotsInAPixel, models::Care::Full)](const QImage&) {
        order(studio::Urgency::Detail, full,
              [key](const QImage& picture) { kept.insert(key, new QImage(picture), picture.sizeInBytes()); });
    };
    if (!m_modelled) {
        finish({});
    } else {
        order(studio::Urgency::Detail, recipe(dotsInAPixel / 2, models::Care::Draft), finish);
    }
}

} // namespace sandtable
