#pragma once

#include "editor/gestures.h"
#include "play/survey_job.h"

namespace sandtable {

/// The tool in hand, and the gesture that it is making.
class Tools : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the design screen")
    Q_PROPERTY(Tool tool READ tool NOTIFY changed)
    Q_PROPERTY(int type MEMBER m_type NOTIFY changed)
    Q_PROPERTY(sandtable::gestures::Shape shape MEMBER m_shape NOTIFY changed)
    Q_PROPERTY(int side MEMBER m_side NOTIFY changed)
    Q_PROPERTY(bool showsForces MEMBER m_showsForces NOTIFY changed)
    Q_PROPERTY(bool snapsToInch MEMBER m_snapsToInch NOTIFY changed)
    Q_PROPERTY(bool snapsToFeatures MEMBER m_snapsToFeatures NOTIFY changed)
    Q_PROPERTY(bool showsSight MEMBER m_showsSight NOTIFY changed)
    Q_PROPERTY(QString hint READ hint NOTIFY feedbackChanged)
    Q_PROPERTY(QString readout READ readout NOTIFY feedbackChanged)

public:
    enum class Tool : std::uint8_t {
        Select,
        Terrain,
        Unit,
        Zone,
        Objective,
        Exit,
        ScalePicture,
        MovePicture,
        Pick,
        Arrow
    };
    Q_ENUM(Tool)

    explicit Tools(Designer& designer);

    Tool tool() const { return m_tool; }
    const gestures::Feedback& feedback() const { return m_feedback; }
    std::optional<Point> pointer() const { return m_overTable ? std::optional(m_pointer.at) : std::nullopt; }
    /// Whether the selection's handles can be taken hold of.
    bool showsHandles() const { return m_tool == Tool::Select && m_feedback.label.isEmpty(); }
    const SurveyJob& sightJob() const { return m_sightJob; }
    QString hint() const;
    QString readout() const;

    /// Takes the tool that fills a blank.
    void pickWith(gestures::Picker picker);
    void press(Point at, Qt::KeyboardModifiers keys);
    void follow(Point at, Qt::KeyboardModifiers keys);
    void release(Point at, Qt::KeyboardModifiers keys, bool dragged);
    /// Puts down what was dragged from the palette.
    void drop(Point at);
    void leave();
    /// A right click, or a double click when `twice`.
    void secondaryClick(Point at, bool twice);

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
    void feedbackChanged();
    void distanceWanted(double inchesNow);

private:
    Side side() const { return static_cast<Side>(m_side); }
    void movePointer(Point at, Qt::KeyboardModifiers keys);
    std::unique_ptr<gestures::Gesture> drawingGesture(const design::Draft& draft);
    /// Empty unless the tool is for a building or a bunker.
    Ring houseAtPointer() const;
    void placePiece();
    Point snappedPointer() const;
    void abandon();
    void updateFeedback();
    void updateSight();
    QString hintOnHandles() const;

    Designer& m_designer;
    Tool m_tool = Tool::Select;
    int m_type = 0;
    gestures::Shape m_shape = gestures::Shape::Freehand;
    /// A `Side`, as its place in the lists of sides.
    int m_side = 0;
    /// Which palette is open.
    bool m_showsForces = false;
    bool m_snapsToInch = false;
    bool m_snapsToFeatures = true;
    bool m_showsSight = false;
    bool m_onGrid = false;
    gestures::Pointer m_pointer;
    bool m_overTable = false;
    /// The button is down with no gesture, so letting go puts a unit or an objective there.
    bool m_placing = false;
    std::unique_ptr<gestures::Gesture> m_gesture;
    gestures::Feedback m_feedback;
    gestures::Picker m_picker;
    Segment m_yardstick;
    /// The table, and the corners of the tray that looks over it.
    using Lookout = std::pair<std::shared_ptr<const Rules>, std::array<Point, 4>>;
    Lookout m_surveyed;
    SurveyJob m_sightJob;
};

} // namespace sandtable
