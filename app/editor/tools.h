#pragma once

#include "editor/gestures.h"
#include "play/survey_job.h"

namespace sandtable {

/// The tool in hand, and the gesture that it is making.
class Tools : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the studio")
    Q_PROPERTY(Tool tool READ tool NOTIFY changed)
    Q_PROPERTY(int type MEMBER m_type NOTIFY changed)
    Q_PROPERTY(sandtable::gestures::Shape shape MEMBER m_shape NOTIFY changed)
    Q_PROPERTY(int side MEMBER m_side NOTIFY changed)
    Q_PROPERTY(bool forces MEMBER m_forces NOTIFY changed)
    Q_PROPERTY(bool toInch MEMBER m_toInch NOTIFY changed)
    Q_PROPERTY(bool toFeatures MEMBER m_toFeatures NOTIFY changed)
    Q_PROPERTY(bool sight MEMBER m_sight NOTIFY changed)
    Q_PROPERTY(QString hint READ hint NOTIFY sketched)
    Q_PROPERTY(QString readout READ readout NOTIFY sketched)

public:
    enum class Tool : std::uint8_t { Select, Terrain, Unit, Zone, Objective, Exit, ScalePicture, MovePicture };
    Q_ENUM(Tool)

    explicit Tools(Designer& designer);

    Tool tool() const { return m_tool; }
    const gestures::Sketch& sketch() const { return m_sketch; }
    std::optional<Point> pointer() const { return m_inside ? std::optional(m_pointer.at) : std::nullopt; }
    /// Whether the selection's handles can be taken hold of.
    bool handling() const { return m_tool == Tool::Select && m_sketch.label.isEmpty(); }
    const SurveyJob& sightJob() const { return m_sightJob; }
    QString hint() const;
    QString readout() const;

    void press(Point at, Qt::KeyboardModifiers keys);
    void follow(Point at, Qt::KeyboardModifiers keys);
    void release(Point at, Qt::KeyboardModifiers keys, bool dragged);
    /// Puts down what was carried from the palette.
    void drop(Point at);
    void leave();
    /// A right click, or a double click when `twice`.
    void clickAside(Point at, bool twice);

    /// `type` is a terrain or unit type, for those tools.
    Q_INVOKABLE void take(sandtable::Tools::Tool tool, int type = 0);
    /// Abandons the gesture; failing that the tool; failing that the selection.
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void finish();
    /// Takes back the last corner of a gesture. False if there is no gesture.
    Q_INVOKABLE bool stepBack();
    /// The true distance between the two points that were last clicked on the picture.
    Q_INVOKABLE void scalePicture(double inches);

signals:
    void changed();
    void sketched();
    void distanceWanted(double inchesNow);

private:
    Side side() const { return static_cast<Side>(m_side); }
    void point(Point at, Qt::KeyboardModifiers keys);
    std::unique_ptr<gestures::Gesture> tracingFor(const design::Draft& draft);
    void put();
    Point placeForPiece() const;
    void abandon();
    void show();
    void updateSight();
    QString hintOnHandles() const;

    Designer& m_designer;
    Tool m_tool = Tool::Select;
    int m_type = 0;
    gestures::Shape m_shape = gestures::Shape::Freehand;
    /// A `Side`, as its place in the lists of sides.
    int m_side = 0;
    /// Which palette is open.
    bool m_forces = false;
    bool m_toInch = false;
    bool m_toFeatures = true;
    bool m_sight = false;
    bool m_onGrid = false;
    gestures::Pointer m_pointer;
    bool m_inside = false;
    /// The button is down with no gesture, so letting go puts a unit or an objective there.
    bool m_putting = false;
    std::unique_ptr<gestures::Gesture> m_gesture;
    gestures::Sketch m_sketch;
    Segment m_yardstick;
    /// The table, and the corners of the tray that looks over it.
    using Lookout = std::pair<std::shared_ptr<const Rules>, std::array<Point, 4>>;
    Lookout m_surveyed;
    SurveyJob m_sightJob;
};

} // namespace sandtable
