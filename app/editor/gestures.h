#pragma once

#include "design/drawing.h"
#include "editor/designer.h"

/// What one use of the mouse does in the designer. Each shows its `Feedback` as it goes, and makes one edit at its end.
namespace sandtable::gestures {
Q_NAMESPACE
QML_NAMED_ELEMENT(Gestures)

enum class Shape { Freehand, Corners, Rectangle, Ellipse, Straight };
Q_ENUM_NS(Shape)

struct Pointer {
    Point at;
    /// The inches in a pixel.
    double pixel = 0;
    bool shift = false;
    design::Snapping snapping;
};

struct Feedback {
    struct Ghost {
        Tray tray;
        Look look;
        Side side = Side::Red;
    };

    std::vector<design::PieceShape> shapes;
    /// Whether closed shapes are tinted.
    bool filled = false;
    std::vector<Ghost> ghosts;
    Path corners;
    /// Its size, to go beside the pointer.
    QString label;
};

class Gesture {
public:
    Gesture() = default;
    Gesture(const Gesture&) = delete;
    Gesture& operator=(const Gesture&) = delete;
    virtual ~Gesture() = default;

    virtual Feedback follow(const Pointer& pointer) = 0;
    /// False if it goes on with the button up.
    virtual bool release(const Pointer& pointer, bool dragged) = 0;
    /// Ends it with what it has so far, if that means anything.
    virtual void finish() {}
    /// Takes back the last corner. False if none is left.
    virtual bool stepBack() { return false; }
};

/// What can be taken hold of round a selection.
struct Handles {
    Path corners;
    /// The middle of each long side, with the place that a new corner there would have.
    std::vector<std::pair<int, Point>> middles;
    /// Its corners stretch the selection.
    Ring frame;
    std::optional<Point> knob;
};
Handles handlesOf(const design::Draft& draft, const design::Pieces& selection, double pixel);

/// "12.0″ × 8.5″", or a line's length.
QString sizeOf(const design::PieceShape& shape);

/// An objective is picked by its label too.
std::optional<design::Piece> pieceUnder(const design::Draft& draft, const Pointer& pointer);
/// Whatever a press with the selecting tool begins.
std::unique_ptr<Gesture> selecting(Designer& designer, const Pointer& pointer);
/// False if no corner of the selection is there.
bool removeCorner(Designer& designer, const Pointer& pointer);

/// How a blank is filled from the table.
struct Picker {
    QString hint;
    /// What a click there would pick.
    std::function<Feedback(const Pointer&)> lookAt;
    /// A click gives a box of no size.
    std::function<void(const Box&, const Pointer&)> pick;
};
std::unique_ptr<Gesture> picking(Picker picker, const Pointer& pointer);

/// Draws a shape like `pattern`, and gives its points to `done`. If the pattern has points, a click gives those.
std::unique_ptr<Gesture> drawingShape(const design::Draft& draft, const Pointer& pointer, Shape shape,
                                      design::PieceShape pattern, std::function<void(const Path&)> done);

} // namespace sandtable::gestures
