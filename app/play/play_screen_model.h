#pragma once

#include "play/adviser.h"
#include "play/camera.h"
#include "play/debriefer.h"
#include "play/go_ending.h"
#include "play/hint_line.h"
#include "play/instruments.h"
#include "play/keyboard_orders.h"
#include "play/label_places.h"
#include "play/mission_model.h"
#include "play/news_desk.h"
#include "play/odds_card_model.h"
#include "play/pointer_orders.h"
#include "play/replayer.h"
#include "play/terrain_tiles.h"
#include "play/tutor.h"
#include "storage/preferences.h"

namespace sandtable {

/// All that the play screen shows and works with.
class PlayScreenModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the window")
    Q_PROPERTY(sandtable::Session* session READ session CONSTANT)
    Q_PROPERTY(sandtable::Camera* camera READ camera CONSTANT)
    Q_PROPERTY(sandtable::RealDice* realDice READ realDice CONSTANT)
    Q_PROPERTY(sandtable::UnitSelection* selection READ selection CONSTANT)
    Q_PROPERTY(sandtable::PlannedOrder* order READ order CONSTANT)
    Q_PROPERTY(sandtable::KeyboardOrders* keyboard READ keyboard CONSTANT)
    Q_PROPERTY(sandtable::UnitCardModel* unitCard READ unitCard CONSTANT)
    Q_PROPERTY(sandtable::OddsCardModel* oddsCard READ oddsCard CONSTANT)
    Q_PROPERTY(sandtable::GoEnding* goEnding READ goEnding CONSTANT)
    Q_PROPERTY(sandtable::HintLine* hint READ hint CONSTANT)
    Q_PROPERTY(sandtable::Instruments* instruments READ instruments CONSTANT)
    Q_PROPERTY(sandtable::Adviser* adviser READ adviser CONSTANT)
    Q_PROPERTY(sandtable::Replayer* replayer READ replayer CONSTANT)
    Q_PROPERTY(sandtable::Debriefer* debriefer READ debriefer CONSTANT)
    Q_PROPERTY(sandtable::LastGoModel* lastGo READ lastGo CONSTANT)
    Q_PROPERTY(sandtable::Spotlight* spotlight READ spotlight CONSTANT)
    Q_PROPERTY(sandtable::MissionModel* mission READ mission CONSTANT)
    Q_PROPERTY(sandtable::NewsDesk* news READ news CONSTANT)
    Q_PROPERTY(sandtable::Tutor* tutor READ tutor CONSTANT)
    Q_PROPERTY(sandtable::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(sandtable::TerrainTiles* terrain READ terrain CONSTANT)
    Q_PROPERTY(QString groundText MEMBER m_groundText NOTIFY groundTextChanged)

public:
    PlayScreenModel();

    Session* session() { return &m_session; }
    Camera* camera() { return &m_camera; }
    RealDice* realDice() { return &m_realDice; }
    UnitSelection* selection() { return &m_selection; }
    PlannedOrder* order() { return &m_order; }
    PointerOrders* pointer() { return &m_pointer; }
    KeyboardOrders* keyboard() { return &m_keyboard; }
    UnitCardModel* unitCard() { return &m_unitCard; }
    OddsCardModel* oddsCard() { return &m_oddsCard; }
    GoEnding* goEnding() { return &m_goEnding; }
    HintLine* hint() { return &m_hint; }
    Instruments* instruments() { return &m_instruments; }
    Adviser* adviser() { return &m_adviser; }
    Replayer* replayer() { return &m_replayer; }
    Debriefer* debriefer() { return &m_debriefer; }
    MissionModel* mission() { return &m_mission; }
    NewsDesk* news() { return &m_news; }
    Tutor* tutor() { return &m_tutor; }
    Preferences* preferences() { return &m_preferences; }
    TerrainTiles* terrain() { return &m_terrain; }
    LastGoModel* lastGo() { return &m_lastGo; }
    Spotlight* spotlight() { return &m_spotlight; }
    LabelPlaces* labels() { return &m_labels; }

    /// Where in the view a panel hides least: first the units that it or the player is concerned with, then the `taken`
    /// boxes, then any tray or label. It keeps close to its `site`, if it has one. That is in inches, and the rest in
    /// pixels.
    Q_INVOKABLE QPointF clearestPlace(const QRectF& panel, const QRectF& site, const QList<int>& about,
                                      const QList<QRectF>& taken) const;

    /// Says what ground the pointer is over.
    void readGround(std::optional<Point> at);

signals:
    void groundTextChanged();

private:
    void showTerrain();
    void followEvent(const EventRow& event);
    void followQuestion();

    Preferences m_preferences;
    Session m_session;
    Camera m_camera;
    RealDice m_realDice{m_session};
    UnitSelection m_selection{m_session};
    PlannedOrder m_order{m_session, m_selection};
    PointerOrders m_pointer{m_session, m_selection, m_order};
    KeyboardOrders m_keyboard{m_session, m_selection, m_order};
    UnitCardModel m_unitCard{m_session, m_selection, m_order};
    OddsCardModel m_oddsCard{m_session, m_order};
    GoEnding m_goEnding{m_session, m_selection};
    HintLine m_hint{m_session, m_realDice, m_selection, m_order, m_unitCard};
    Instruments m_instruments{m_session, m_selection, m_order};
    Adviser m_adviser{m_session, m_selection, m_order};
    Replayer m_replayer{m_session};
    Debriefer m_debriefer{m_session, m_replayer, m_adviser};
    MissionModel m_mission{m_session};
    NewsDesk m_news{m_session};
    Tutor m_tutor{m_session};
    TerrainTiles m_terrain{m_camera};
    LastGoModel m_lastGo{m_session, m_replayer};
    Spotlight m_spotlight{m_session, m_camera};
    LabelPlaces m_labels{{m_session, m_camera, m_preferences, m_selection, m_order, m_lastGo, m_spotlight}};
    QString m_groundText;
};

} // namespace sandtable
