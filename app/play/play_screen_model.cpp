#include "play/play_screen_model.h"

#include "core/words.h"
#include "game/lettered_grid.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/scenario_labels.h"
#include "paint/tray_boxes.h"
#include "play/panel_place.h"

namespace sandtable {

PlayScreenModel::PlayScreenModel() {
    connect(&m_session, &Session::began, this, [this] {
        m_terrain.clear();
        m_camera.lookAt(m_session.view().rules().table());
        m_camera.fit();
        readGround(std::nullopt);
    });
    // Where the last player was looking could give a hidden unit away.
    connect(m_session.handover(), &Handover::viewerChanged, this, [this] {
        if (m_session.view().side()) {
            m_camera.fit();
        }
    });
    connect(&m_session, &Session::viewNarrowed, &m_terrain, &TerrainTiles::forgetWear);
    connect(&m_session, &Session::changed, this, &PlayScreenModel::showTerrain);
    connect(&m_preferences, &Preferences::styleChanged, this, [this] {
        if (m_session.playing()) {
            showTerrain();
        }
    });
    connect(&m_keyboard, &KeyboardOrders::steered, &m_camera, &Camera::reveal);
    connect(&m_adviser, &Adviser::pointedAt, &m_camera, &Camera::reveal);
    connect(&m_preferences, &Preferences::lengthsChanged, this, [this] {
        m_session.retell();
        readGround(std::nullopt);
        m_terrain.repaint();
    });
}

void PlayScreenModel::showTerrain() {
    const View& view = m_session.view();
    const TableStyle chosen = m_preferences.tableStyle();
    m_terrain.show(view, chosen.showsScars() ? scarsOf(view.situation(), m_session.log()->story()) : Scars(),
                   chosen.modelled);
}

QPointF PlayScreenModel::clearestPlace(const QRectF& panel, bool beside, const QList<int>& about,
                                       const QList<QRectF>& taken) const {
    const Situation now = m_session.view().situation();
    const Pending& asked = m_session.view().pending();
    std::vector<BoxToAvoid> avoided;
    for (const QRectF& box : taken) {
        avoided.push_back({box, 1000});
    }
    QRectF subject = m_oddsCard.subject();
    if (!subject.isEmpty()) {
        // With room for the figures that are written beside it.
        subject = m_camera.view().mapRect(subject).adjusted(-70, -35, 70, 55);
        avoided.push_back({subject, 30});
    }
    if (const std::vector<Action>& shots = m_order.weighed(); !shots.empty()) {
        const Point range = shots.front().line.value_or(Segment{}).at(0.5);
        avoided.push_back({QRectF(-35, -12, 70, 24).translated(m_camera.view().map(toQt(range))), 5});
    }
    for (const UnitId id : now.unitIds()) {
        if (now.onTable(id)) {
            const bool concerned = about.contains(id) || id == asked.unit || id == m_selection.unit();
            avoided.push_back({trayBox(now, id, m_camera.view()) | m_tags.inView(id), concerned ? 30.0 : 1.0});
        }
    }
    for (const QRectF& label : placeLabels(now, m_camera.scale()).boxes()) {
        avoided.push_back({label.translated(m_camera.view().map(QPointF())), 1});
    }
    return placePanel(panel, m_camera.viewport(), beside ? subject : QRectF(), avoided);
}

void PlayScreenModel::readGround(std::optional<Point> at) {
    const Situation now = m_session.view().situation();
    QStringList parts;
    if (at && now.table().bounds().contains(*at)) {
        const Ground ground = now.table().groundAt(*at);
        const TerrainType& surface = now.table().type(ground.surface);
        QStringList traits;
        traits << (surface.cover ? tr("cover") : QString()) << (surface.blocksSight ? tr("blocks sight") : QString())
               << (surface.isBarrier() && !ground.road ? tr("impassable") : QString());
        traits.removeAll(QString());
        parts << toQt(LetteredGrid(now.space()).squareAt(*at)) << toQt(measured(at->x) + ", " + measured(at->y))
              << (ground.road ? tr("road") : QString())
              << (ground.level > 0 ? tr("hill, level %1").arg(ground.level) : QString())
              << briefName(surface.name) +
                     (traits.isEmpty() ? QString() : QStringLiteral(" (%1)").arg(traits.join(QStringLiteral(", "))));
        parts.removeAll(QString());
    }
    if (now.numbers().yardsPerInch > 0) {
        parts << tr("%1 = %2 yards").arg(toQt(inches(1))).arg(now.numbers().yardsPerInch);
    }
    m_groundText = parts.join(QStringLiteral(" · "));
    emit groundTextChanged();
}

} // namespace sandtable
