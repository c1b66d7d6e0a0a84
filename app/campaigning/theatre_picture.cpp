#include "campaigning/theatre_picture.h"

#include "paint/qt_geometry.h"

namespace sandtable {

void TheatreGround::componentComplete() {
    PictureItem::componentComplete();
    connect(m_theatre, &Theatre::changed, this, &QQuickItem::polish);
}

void TheatreGround::refresh(double dotsInAPixel) {
    const std::shared_ptr<const campaign::Campaign> campaign = m_theatre != nullptr ? m_theatre->campaign() : nullptr;
    const QSize dots = (size() * dotsInAPixel).toSize();
    if (!campaign || dots.isEmpty()) {
        return;
    }
    const Climate climate = campaign->battles.empty() ? Climate::Temperate : campaign->opening().climate;
    const std::string title = campaign->battles.empty() ? "" : campaign->opening().title;
    if (const std::tuple wanted(title, climate, dots.width(), dots.height());
        std::exchange(m_shown, wanted) != wanted) {
        order(studio::Urgency::Outline, [title, climate, dots, dotsInAPixel](const StillWanted&) {
            QImage ground = theatreGround(title, climate, dots);
            ground.setDevicePixelRatio(dotsInAPixel);
            return ground;
        });
    }
}

void TheatreRoads::componentComplete() {
    QQuickPaintedItem::componentComplete();
    connect(m_theatre, &Theatre::changed, this, [this] { update(); });
    connect(this, &TheatreRoads::changed, this, [this] { update(); });
}

void TheatreRoads::paint(QPainter* painter) {
    const std::shared_ptr<const campaign::Campaign> campaign = m_theatre != nullptr ? m_theatre->campaign() : nullptr;
    if (!campaign) {
        return;
    }
    std::vector<QRectF> cards;
    for (const campaign::Battle& battle : campaign->battles) {
        cards.push_back(cardAt(battle.at, size(), m_card));
    }
    const bool holding = m_held >= 0 && m_held < std::ssize(cards);
    const bool ofAnArrow = m_heldColour.alpha() > 0;
    if (holding && !ofAnArrow) {
        cards[m_held].moveCenter(m_pointer);
    }
    paintRoads(*painter, *campaign, cards, m_theatre->road());
    if (holding && ofAnArrow) {
        paintRoadArrow(*painter, cards[m_held].center(), m_pointer, m_heldColour, 4);
    }
}

} // namespace sandtable
