#pragma once

#include "play/adviser.h"
#include "play/camera.h"
#include "play/instruments.h"
#include "play/replayer.h"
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
    Q_PROPERTY(sandtable::Orders* orders READ orders CONSTANT)
    Q_PROPERTY(sandtable::Instruments* instruments READ instruments CONSTANT)
    Q_PROPERTY(sandtable::Adviser* adviser READ adviser CONSTANT)
    Q_PROPERTY(sandtable::Replayer* replayer READ replayer CONSTANT)
    Q_PROPERTY(sandtable::Tutor* tutor READ tutor CONSTANT)
    Q_PROPERTY(sandtable::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(QVariantList tags MEMBER m_tags NOTIFY tagsChanged)
    Q_PROPERTY(QString readout MEMBER m_readout NOTIFY readoutChanged)

public:
    PlayScreenModel();

    Session* session() { return &m_session; }
    Camera* camera() { return &m_camera; }
    Orders* orders() { return &m_orders; }
    Instruments* instruments() { return &m_instruments; }
    Adviser* adviser() { return &m_adviser; }
    Replayer* replayer() { return &m_replayer; }
    Tutor* tutor() { return &m_tutor; }
    Preferences* preferences() { return &m_preferences; }

    /// Where in the view a panel hides least: first the `taken` boxes, then the units that it or the player is
    /// concerned with, then any tray. With `beside`, it keeps close to what the odds are about. All is in pixels.
    Q_INVOKABLE QPointF clearestPlace(const QRectF& panel, bool beside, const QList<int>& about,
                                      const QVariantList& taken) const;

    /// The tags that are shown, in the view's pixels.
    std::vector<QRectF> tagBoxes() const;

    /// Says what ground the pointer is over.
    void readGround(std::optional<Point> at);

signals:
    void tagsChanged();
    void readoutChanged();

private:
    void placeAllTags();
    QRectF tagBox(UnitId id) const;

    Preferences m_preferences;
    Session m_session;
    Camera m_camera;
    Orders m_orders{m_session};
    Instruments m_instruments{m_session, m_orders};
    Adviser m_adviser{m_session, m_orders};
    Replayer m_replayer{m_session};
    Tutor m_tutor{m_session};
    /// For each unit, its tag's box in pixels from the tray's centre.
    QVariantList m_tags;
    QString m_readout;
};

} // namespace sandtable
