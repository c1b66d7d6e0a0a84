#include "play/play_screen_model.h"

#include "core/shapes.h"
#include "core/words.h"
#include "game/lettered_grid.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "play/panel_room.h"

namespace sandtable {

namespace {
/// The trays that the question in hand concerns, with the one that it is put to first.
QList<int> unitsAskedAbout(const Session& session) {
    const View& view = session.view();
    QList<int> units{view.pending().unit};
    if (!session.status().choices.isEmpty()) {
        for (const Action& choice : view.rules().prompt(view.state()).choices) {
            units << choice.command.unit << choice.command.target;
        }
    } else if (view.pending().isChance() && !view.state().agenda.empty()) {
        units << view.state().agenda.back().unit << view.state().agenda.back().target;
    }
    units.removeIf([&](int id) { return id == noUnit || !view.situation().onTable(id); });
    return units;
}

/// Any bridge, mines or smoke there that the view knows of.
QStringList worksAt(const Situation& now, Point at) {
    const Scenario& scenario = now.scenario();
    QStringList names;
    for (int i = 0; i < std::ssize(scenario.bridges); ++i) {
        if (const Bridge& bridge = scenario.bridges[i]; covers(bridge.deck, at)) {
            names << (now.isBlown(i) ? PlayScreenModel::tr("%1, blown").arg(briefName(bridge.name))
                                     : briefName(bridge.name));
        }
    }
    for (int i = 0; i < std::ssize(scenario.minefields); ++i) {
        if (now.isMined(i, std::nullopt) && covers(scenario.minefields[i].region, at)) {
            names << PlayScreenModel::tr("mines");
        }
    }
    if (std::ranges::any_of(now.state().smoke, [at](const Smoke& cloud) { return cloud.blocks({at, at}); })) {
        names << PlayScreenModel::tr("smoke");
    }
    return names;
}
} // namespace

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
    connect(m_session.log(), &BattleLog::happened, this, &PlayScreenModel::followEvent);
    connect(&m_session, &Session::changed, this, &PlayScreenModel::followQuestion);
    connect(&m_preferences, &Preferences::styleChanged, this, [this] {
        if (m_session.playing()) {
            showTerrain();
        }
    });
    connect(&m_keyboard, &KeyboardOrders::steered, &m_camera, &Camera::reveal);
    connect(&m_goEnding, &GoEnding::pointedAt, &m_camera, &Camera::reveal);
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

void PlayScreenModel::followEvent(const EventRow& event) {
    const int beat = m_session.pacer()->beat();
    // The status is still that of the moment before, so what the player has just chosen is not followed.
    if (!m_session.status().deciding && (beat > 0 || m_session.replaying())) {
        m_camera.follow(event.scene, event.site, beat / 2);
    }
}

void PlayScreenModel::followQuestion() {
    if (!m_session.status().deciding) {
        return;
    }
    const Situation now = m_session.view().situation();
    QRectF scene;
    QRectF site;
    for (const UnitId id : unitsAskedAbout(m_session)) {
        site = site.isEmpty() ? toQt(now.tray(id).bounds()) : site;
        scene |= toQt(now.tray(id).bounds());
    }
    const int milliseconds = m_session.pacer()->beat() / 2;
    m_session.status().choices.isEmpty() ? m_camera.comeBack(milliseconds) : m_camera.follow(scene, site, milliseconds);
}

QPointF PlayScreenModel::clearestPlace(const QRectF& panel, const QRectF& site, const QList<int>& about,
                                       const QList<QRectF>& taken) const {
    const Situation now = m_session.view().situation();
    const QTransform view = m_camera.restingView();
    PanelRoom room(now, view, m_camera.viewport());
    for (const QRectF& box : taken) {
        room.keepOffPanel(box);
    }
    for (const UnitId id : about + unitsAskedAbout(m_session) + m_selection.groupAsList()) {
        room.keepOffSubject(id);
    }
    // The odds' site spans a shot from end to end, and only its ends must be kept clear.
    room.keepOffSubject(site == m_oddsCard.subject() ? QRectF() : site);
    if (const std::optional<Plan>& plan = m_order.plan()) {
        room.keepOffSubject(toQt(plan->tray.bounds()));
    }
    room.keepOffOdds(m_oddsCard.subject(), m_order.weighed());
    room.keepOffLabels(m_labels.labels());
    if (!m_labels.goMarksAreFaint()) {
        room.keepOffMarks(m_labels.goMarks());
    }
    return room.place(panel, site);
}

void PlayScreenModel::readGround(std::optional<Point> at) {
    const Situation now = m_session.view().situation();
    m_spotlight.pointAt(at && !m_order.planning() ? unitAt(now, *at) : noUnit);
    QStringList parts;
    if (at && now.table().bounds().contains(*at)) {
        const Ground ground = now.table().groundAt(*at);
        const TerrainType& surface = now.table().type(ground.surface);
        QStringList traits;
        traits << (surface.cover ? tr("cover") : QString()) << (surface.blocksSight ? tr("blocks sight") : QString())
               << (surface.isBarrier() && !ground.road && !ground.railBridge ? tr("impassable") : QString());
        traits.removeAll(QString());
        parts << toQt(LetteredGrid(now.space()).squareAt(*at)) << toQt(measured(at->x) + ", " + measured(at->y))
              << (ground.road ? tr("road") : QString())
              << (ground.railBridge ? tr("railway bridge, for foot only") : QString()) << worksAt(now, *at)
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
