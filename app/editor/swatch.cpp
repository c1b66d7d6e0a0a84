#include "editor/swatch.h"

#include "paint/qt_geometry.h"
#include "paint/sprites.h"

namespace sandtable {

void Swatch::componentComplete() {
    PictureItem::componentComplete();
    connect(this, &Swatch::subjectChanged, this, &QQuickItem::polish);
    connect(m_design->designer(), &Designer::changed, this, &QQuickItem::polish);
    connect(m_design->preferences(), &Preferences::styleChanged, this, &QQuickItem::polish);
}

void Swatch::refresh(double dotsInAPixel) { m_side < 0 ? showTerrain(dotsInAPixel) : showUnit(dotsInAPixel); }

void Swatch::showTerrain(double dotsInAPixel) {
    const Designer& designer = *m_design->designer();
    const GroundSheet sheet{Landscape::of(designer.typeSamples().sharedGround(), designer.draft().scenario(),
                                          m_design->preferences()->modelled()),
                            height() / 3.8, dotsInAPixel, Qt::transparent, false};
    QRect dots({}, (size() * dotsInAPixel).toSize());
    dots.moveCenter(toQt(design::TypeSamples::placeOf(m_type) * sheet.dotsPerInch()).toPoint());
    if (isNew(std::pair(sheet, dots))) {
        order(studio::Urgency::Detail, [sheet, dots](const StillWanted&) {
            QImage picture = sheet.paint(dots, {.works = models::sampleWorksOf(sheet.landscape->space().table())},
                                         models::Care::Full);
            picture.setDevicePixelRatio(sheet.dotsInAPixel);
            return picture;
        });
    }
}

void Swatch::showUnit(double dotsInAPixel) {
    const Designer& designer = *m_design->designer();
    const Scenario& scenario = designer.draft().scenario();
    if (m_type >= std::ssize(scenario.rules.unitTypes)) {
        return;
    }
    const UnitType& type = scenario.rules.unitTypes[m_type];
    Tray tray = pointTray({}).turnedTo(0);
    tray.frontage = type.frontage;
    tray.depth = type.depth;
    const SpriteOrder sprite{
        miniatureOf(scenario, static_cast<Side>(m_side), tray, designer.typeSamples().lookOf(m_type)),
        dotsInAPixel * std::min((width() - 6) / type.frontage, (height() - 7) / type.depth),
        m_design->preferences()->modelled()};
    if (isNew(sprite)) {
        order(studio::Urgency::Detail, [sprite, dotsInAPixel, pixels = size()](const StillWanted&) {
            return spriteInABox(sprite, pixels, dotsInAPixel);
        });
    }
}

bool Swatch::isNew(const Subject& subject) { return std::exchange(m_subject, subject) != subject; }

} // namespace sandtable
