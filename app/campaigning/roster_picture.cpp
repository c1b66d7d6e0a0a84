#include "campaigning/roster_picture.h"

#include "paint/sprites.h"
#include "rules/deployment.h"

namespace sandtable {

RosterPicture::RosterPicture(QQuickItem* parent) : PictureItem(parent) {
    connect(this, &RosterPicture::subjectChanged, this, &QQuickItem::polish);
}

void RosterPicture::refresh(double dotsInAPixel) {
    // A list makes its spare rows bit by bit, and may polish one before it has its properties.
    const std::shared_ptr<const campaign::Campaign> campaign = m_theatre != nullptr ? m_theatre->campaign() : nullptr;
    if (!campaign || m_unit >= std::ssize(campaign->roster)) {
        return;
    }
    const campaign::RosterUnit& unit = campaign->roster[m_unit];
    for (const campaign::Battle& battle : campaign->battles) {
        if (const UnitId id = battle.scenario().findUnit(unit.id); id != noUnit) {
            const State state = stateAsDrawn(battle.scenario());
            const Tray tray = battle.rules->situation(state).tray(id).turnedTo(0);
            const SpriteOrder sprite{
                miniatureOf(campaign->opening(), unit.side, tray, battle.rules->look(state, id)),
                dotsInAPixel * std::min((width() - 6) / tray.frontage, (height() - 7) / tray.depth), m_modelled};
            order(studio::Urgency::Detail, [sprite, dotsInAPixel, pixels = size()](const StillWanted&) {
                return spriteInABox(sprite, pixels, dotsInAPixel);
            });
            return;
        }
    }
}

} // namespace sandtable
