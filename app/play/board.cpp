#include "play/board.h"

#include "core/words.h"
#include "paint/labels.h"
#include "paint/qt_geometry.h"
#include "paint/room.h"
#include "paint/tags.h"
#include "play/panel_place.h"

namespace sandtable {

Board::Board() {
    connect(&m_session, &Session::began, this, [this] {
        m_camera.setGround(m_session.view().rules().sharedSpace());
        m_camera.fit();
        readGround(std::nullopt);
    });
    // Where the last player was looking could give a hidden unit away.
    connect(&m_session, &Session::viewerChanged, this, [this] {
        if (m_session.view().side()) {
            m_camera.fit();
        }
    });
    connect(&m_session, &Session::changed, this, &Board::placeAllTags);
    connect(&m_orders, &Orders::steered, this, [this](double x, double y) { m_camera.reveal({x, y}); });
    connect(&m_preferences, &Preferences::lengthsChanged, this, [this] {
        m_session.retell();
        readGround(std::nullopt);
        emit m_camera.groundChanged(true);
    });
    connect(&m_camera, &Camera::zoomed, this, &Board::placeAllTags);
}

void Board::placeAllTags() {
    m_tags.clear();
    for (const QRectF& tag : placeTags(m_session.view().rules(), m_session.view().state(), m_camera.scale())) {
        m_tags << tag;
    }
    emit tagsChanged();
}

QRectF Board::trayBox(UnitId id) const {
    return m_camera.view().mapRect(toQt(m_session.view().situation().tray(id).bounds()));
}

QRectF Board::tagBox(UnitId id) const { return m_tags.value(id).toRectF().translated(trayBox(id).center()); }

std::vector<QRectF> Board::tagBoxes() const {
    const Situation now = m_session.view().situation();
    std::vector<QRectF> boxes;
    for (const UnitId id : now.unitIds()) {
        if (isDrawn(now, id)) {
            boxes.push_back(tagBox(id));
        }
    }
    return boxes;
}

QPointF Board::clearestPlace(const QRectF& panel, bool beside, const QList<int>& about,
                             const QVariantList& taken) const {
    const Situation now = m_session.view().situation();
    const Pending& asked = m_session.view().pending();
    std::vector<Shunned> shunned;
    for (const QVariant& box : taken) {
        shunned.push_back({box.toRectF(), 1000});
    }
    QRectF subject = m_orders.oddsSubject();
    if (!subject.isEmpty()) {
        // With room for the figures that are written beside it.
        subject = m_camera.view().mapRect(subject).adjusted(-70, -35, 70, 55);
        shunned.push_back({subject, 30});
    }
    if (const std::vector<Action>& shots = m_orders.inView(); !shots.empty()) {
        const Point range = shots.front().line.value_or(Segment{}).at(0.5);
        shunned.push_back({QRectF(-35, -12, 70, 24).translated(m_camera.view().map(toQt(range))), 5});
    }
    for (const UnitId id : now.unitIds()) {
        if (now.onTable(id)) {
            const bool concerned = about.contains(id) || id == asked.unit || id == m_orders.selected();
            shunned.push_back({trayBox(id) | tagBox(id), concerned ? 30.0 : 1.0});
        }
    }
    for (const QRectF& label : placeLabels(now, m_camera.scale()).boxes()) {
        shunned.push_back({label.translated(m_camera.view().map(QPointF())), 1});
    }
    return placePanel(panel, m_camera.viewport(), beside ? subject : QRectF(), shunned);
}

void Board::readGround(std::optional<Point> at) {
    const Situation now = m_session.view().situation();
    QStringList parts;
    if (at && now.table().bounds().contains(*at)) {
        const Ground ground = now.table().groundAt(*at);
        const TerrainType& surface = now.table().type(ground.surface);
        QStringList traits;
        traits << (surface.cover ? tr("cover") : QString()) << (surface.blocksSight ? tr("blocks sight") : QString())
               << (surface.isBarrier() && !ground.road ? tr("impassable") : QString());
        traits.removeAll(QString());
        parts << toQt(measured(at->x) + ", " + measured(at->y)) << (ground.road ? tr("road") : QString())
              << (ground.level > 0 ? tr("hill, level %1").arg(ground.level) : QString())
              << toQt(surface.name) +
                     (traits.isEmpty() ? QString() : QStringLiteral(" (%1)").arg(traits.join(QStringLiteral(", "))));
        parts.removeAll(QString());
    }
    if (now.numbers().yardsPerInch > 0) {
        parts << tr("%1 = %2 yards").arg(toQt(inches(1))).arg(now.numbers().yardsPerInch);
    }
    m_readout = parts.join(QStringLiteral(" · "));
    emit readoutChanged();
}

} // namespace sandtable
