#include "paint/sprites.h"

#include "paint/qt_geometry.h"
#include "paint/style.h"
#include "paint/tray_painter.h"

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
    QCache<SpriteOrder, models::Sprite> sprites{32 << 20};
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
    return {.look = std::move(look),
            .frontage = tray.frontage,
            .depth = tray.depth,
            .facing = wrappedFacing(std::round(tray.facing())),
            .side = side,
            .colour = scenario.sides[side].colour,
            .uniform = scenario.sides[side].uniform,
            .climate = scenario.climate};
}

models::Miniature miniatureOf(const Situation& now, UnitId id, Look look) {
    models::Miniature miniature = miniatureOf(now.scenario(), now.side(id), now.tray(id), std::move(look));
    return miniature;
}

std::optional<models::Sprite> keptSprite(const SpriteOrder& order) {
    SpriteStore& store = spriteStore();
    const std::lock_guard lock(store.guard);
    const models::Sprite* sprite = store.sprites.object(order);
    return sprite != nullptr ? std::optional(*sprite) : std::nullopt;
}

models::Sprite spriteFor(const SpriteOrder& order) {
    if (const std::optional<models::Sprite> kept = keptSprite(order)) {
        return *kept;
    }
    models::Sprite sprite = (order.modelled ? models::spriteOf : plainSprite)(order.miniature, order.dotsPerInch);
    // With a share for its order, or a great many tiny sprites would count for nothing.
    const qsizetype cost = sprite.image.sizeInBytes() + 1024;
    SpriteStore& store = spriteStore();
    const std::lock_guard lock(store.guard);
    store.sprites.insert(order, new models::Sprite(sprite), cost);
    return sprite;
}

void paintSprite(QPainter& painter, QPointF centre, const models::Sprite& sprite) {
    const QTransform toDots = painter.deviceTransform();
    const QRectF dots(toDots.map(centre).toPoint() + sprite.corner, sprite.image.size());
    painter.drawImage(toDots.inverted().mapRect(dots), sprite.image);
}

void paintGhost(QPainter& painter, const QTransform& view, Point centre, models::Miniature miniature, bool modelled) {
    if (!modelled) {
        paintPlainTray(painter, view, centre, miniature);
        return;
    }
    constexpr double step = 15;
    constexpr double mostDotsPerInch = 48;
    const double facing = miniature.facing;
    const double nearest = std::round(facing / step) * step;
    miniature.facing = wrappedFacing(nearest);
    const double dotsPerInch = std::min(mostDotsPerInch, view.m11() * painter.deviceTransform().m11());
    const models::Sprite sprite = spriteFor({std::move(miniature), dotsPerInch});
    const style::PainterGuard guard(painter);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(view.map(toQt(centre)));
    painter.rotate(facing - nearest);
    painter.scale(view.m11() / dotsPerInch, view.m11() / dotsPerInch);
    painter.drawImage(sprite.corner, sprite.image);
}

} // namespace sandtable
