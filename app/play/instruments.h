#pragma once

#include "play/planned_order.h"
#include "play/survey_job.h"

namespace sandtable {

/// The ruler, the sight overlay and the threat overlay. None of them changes the game.
class Instruments : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the play screen")
    Q_PROPERTY(bool ruler MEMBER m_ruler NOTIFY switched)
    Q_PROPERTY(bool sight MEMBER m_sight NOTIFY switched)
    Q_PROPERTY(bool threats MEMBER m_threats NOTIFY switched)
    Q_PROPERTY(QString legend READ legend NOTIFY legendChanged)

public:
    struct Measurement {
        Segment line;
        QString length;
        /// Between two trays: the gap, and whether they see each other.
        QString note;
    };

    Instruments(Session& session, const UnitSelection& selection, const PlannedOrder& order);

    bool rulerOn() const { return m_ruler; }
    void measure(Point from, Point to);
    /// With no unit selected, sight is shown from the pointer.
    void pointAt(Point at);

    const std::optional<Measurement>& measurement() const { return m_measurement; }
    const Survey& sightSurvey() const { return m_sightJob.survey(); }
    const Survey& threatSurvey() const { return m_threatJob.survey(); }
    /// The trays that the sight overlay's viewer really sees, however they are turned.
    const std::vector<UnitId>& seen() const { return m_seen; }
    QString legend() const;

signals:
    void switched();
    void legendChanged();
    void surveyed();
    void measured();

private:
    UnitId threatenedUnit() const;
    void updateSight();
    void updateThreats();

    const Session& m_session;
    const UnitSelection& m_selection;
    const PlannedOrder& m_order;
    bool m_ruler = false;
    bool m_sight = false;
    bool m_threats = false;
    Point m_pointer;
    std::optional<Measurement> m_measurement;
    std::vector<UnitId> m_seen;
    QString m_sightLegend;
    QString m_threatLegend;
    SurveyJob m_sightJob;
    SurveyJob m_threatJob;
};

} // namespace sandtable
