#include "paint/sprites.h"

#include "paint/qt_geometry.h"
#include "paint/style.h"
#include "paint/tray_painter.h"
#include "paint/unit_picture.h"

#include <QCache>
#include <mutex>

namespace sandtable {

std::size_t qHash(const SpriteOrder& order, std::size_t seed) {
    const models::Miniature& miniature = order.miniature;
    return qHashMulti(seed, order.dotsPerInch, miniature.facing, miniature.frontage, miniature.colour,
                      miniature.look.strength, miniature.look.art);
}

namespace {
struct SpriteStore {
    std::mutex guard;
    QCache<SpriteOrder, TraySprite> sprites{24 << 20};
};

SpriteStore& spriteStore() {
    static SpriteStore store;
    return store;
}

models::Sprite plainSprite(const models::Miniature& miniature, double dotsPerInch) {
    QRectF box({}, QSizeF(miniature.frontage, miniature.depth) * dotsPerInch);
    box.moveCenter({});
    const QTransform turn = QTransform().rotate(miniature.facing);
    const QRect dots = turn.mapRect(box).toAlignedRect().adjusted(-1, -1, 3, 4);
    QImage image(dots.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!miniature.look.loose) {
        painter.setTransform(turn * QTransform::fromTranslate(2 - dots.left(), 3 - dots.top()));
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0x14, 0x1a, 0x0c, 0x50));
        painter.drawRoundedRect(box, 3, 3);
    }
    painter.setTransform(turn * QTransform::fromTranslate(-dots.left(), -dots.top()));
    paintPlainTray(painter, box, miniature);
    painter.end();
    return {image, dots.topLeft()};
}
} // namespace

models::Miniature miniatureOf(const Scenario& scenario, Side side, const Tray& tray, Look look) {
    // Loose figures keep well inside their tray, so in a hex they are given a larger one.
    const double spread = look.loose && scenario.rules.lengths().shape == CellShape::Hex ? 1.18 : 1;
    return {.look = std::move(look),
            .frontage = tray.frontage * spread,
            .depth = tray.depth * spread,
            .facing = wrappedFacing(std::round(tray.facing())),
            .side = side,
            .colour = scenario.sides[side].colour,
            .uniform = scenario.sides[side].uniform,
            .climate = scenario.climate};
}

models::Miniature miniatureOf(const Situation& now, UnitId id, Look look) {
    models::Miniature miniature = miniatureOf(now.scenario(), now.side(id), now.tray(id), std::move(look));
    miniature.picture = pictureOf(now.scenario().units[id]);
    return miniature;
}

std::optional<TraySprite> keptSprite(const SpriteOrder& order) {
    SpriteStore& store = spriteStore();
    const std::lock_guard lock(store.guard);
    const TraySprite* sprite = store.sprites.object(order);
    return sprite != nullptr ? std::optional(*sprite) : std::nullopt;
}

TraySprite spriteFor(const SpriteOrder& order) {
    if (const std::optional<TraySprite> kept = keptSprite(order)) {
        return *kept;
    }
    constexpr double mostDotsAcross = 1400;
    const models::Miniature& miniature = order.miniature;
    const double dotsPerInch =
        std::min(order.dotsPerInch, mostDotsAcross / std::hypot(miniature.frontage, miniature.depth));
    TraySprite sprite{(order.modelled ? models::spriteOf : plainSprite)(miniature, dotsPerInch), miniature.facing,
                      dotsPerInch};
    // With a share for its order, or a great many tiny sprites would count for nothing.
    const qsizetype cost = sprite.image.sizeInBytes() + 1024;
    SpriteStore& store = spriteStore();
    const std::lock_guard lock(store.guard);
    store.sprites.insert(order, new TraySprite(sprite), cost);
    return sprite;
}

void paintSprite(QPainter& painter, QPointF centre, double dotsPerInch, const TraySprite& sprite) {
    const QTransform toDots = painter.deviceTransform();
    const double stretch = dotsPerInch / sprite.dotsPerInch;
    const QRectF dots(toDots.map(centre).toPoint() + sprite.corner * stretch, sprite.image.size() * stretch);
    painter.drawImage(toDots.inverted().mapRect(dots), sprite.image);
}

SpriteOrder ghostOrder(models::Miniature miniature, double dotsPerInch, bool modelled) {
    constexpr double step = 15;
    constexpr double mostDotsPerInch = 64;
    miniature.facing = wrappedFacing(std::round(miniature.facing / step) * step);
    return {std::move(miniature), std::min(dotsPerInch, mostDotsPerInch), modelled};
}

void paintGhost(QPainter& painter, const QTransform& view, const Tray& tray, const TraySprite& sprite) {
    const style::PainterGuard guard(painter);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(view.map(toQt(tray.centre)).toPoint());
    painter.rotate(tray.facing() - sprite.facing);
    painter.scale(view.m11() / sprite.dotsPerInch, view.m11() / sprite.dotsPerInch);
    painter.drawImage(sprite.corner, sprite.image);
}

QImage spriteInABox(const SpriteOrder& sprite, QSizeF pixels, double dotsInAPixel) {
    QImage picture((pixels * dotsInAPixel).toSize(), QImage::Format_ARGB32_Premultiplied);
    picture.setDevicePixelRatio(dotsInAPixel);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    // Figures lean north.
    paintSprite(painter, QRectF({}, pixels).center() + QPointF(0, sprite.modelled ? 1 : 0), sprite.dotsPerInch,
                spriteFor(sprite));
    return picture;
}

} // namespace sandtable
