#include "workshop/bench_picture.h"

#include "paint/ground_sheet.h"
#include "paint/picture.h"
#include "paint/qt_geometry.h"

namespace sandtable {

void BenchPicture::componentComplete() {
    PictureItem::componentComplete();
    connect(this, &BenchPicture::subjectChanged, this, &QQuickItem::polish);
    connect(m_bench, &BenchModel::changed, this, &QQuickItem::polish);
}

void BenchPicture::refresh(double dotsInAPixel) {
    if (!m_bench->result()) {
        m_subject = {};
        show({});
        return;
    }
    const std::shared_ptr<const Rules> rules = m_bench->result()->rules;
    State state = m_bench->result()->state;
    const UnitId unit = m_side;
    // At close range the other would stand half in the picture.
    state.units[1 - unit].place = Place::Absent;
    const Situation now = rules->situation(state);
    const QSize size = (this->size() * dotsInAPixel).toSize();
    const double scale = std::min(size.width(), size.height()) / (now.tray(unit).longerSide() * 1.15 + 0.7);
    const TerrainType& ground = *std::ranges::find(rules->scenario().rules.terrainTypes,
                                                   m_bench->setUp().units[now.side(unit)].ground, &TerrainType::id);
    const std::tuple subject(SpriteOrder{miniatureOf(now, unit, rules->look(state, unit)), scale, m_modelled},
                             ground.look, ground.width, size);
    if (std::exchange(m_subject, subject) == subject) {
        return;
    }
    const GroundSheet sheet{Landscape::of(rules->sharedSpace(), rules->scenario(), m_modelled), scale, 1, Qt::black,
                            false};
    QRect dots({}, size);
    dots.moveCenter(toQt(now.unit(unit).at * scale).toPoint());
    order(studio::Urgency::Trays, [rules, state, sheet, dots, dotsInAPixel](const StillWanted&) {
        const models::Wear wear = sheet.landscape->wearOf(rules->situation(state), {});
        QImage picture = sheet.paint(dots, sheet.wearOn(dots, wear), models::Care::Full);
        {
            QPainter painter(&picture);
            painter.setRenderHint(QPainter::Antialiasing);
            const double perInch = sheet.dotsPerInch();
            paintTrays(painter, *rules, state, QTransform(perInch, 0, 0, perInch, -dots.x(), -dots.y()),
                       sheet.landscape->modelled());
        }
        picture.setDevicePixelRatio(dotsInAPixel);
        return picture;
    });
}

} // namespace sandtable
