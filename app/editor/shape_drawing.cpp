#include "editor/gestures.h"

#include "core/shapes.h"
#include "core/words.h"
#include "paint/qt_geometry.h"

namespace sandtable::gestures {
namespace {

class ShapeDrawing : public Gesture {
public:
    ShapeDrawing(const design::Draft& draft, const Pointer& pointer, Shape shape, design::PieceShape pattern,
                 std::function<void(const Path&)> done)
        : m_draft(draft), m_shape(shape), m_pattern(std::move(pattern)), m_done(std::move(done)),
          m_points{snapped(pointer)} {}

    Feedback follow(const Pointer& pointer) override {
        if (m_shape == Shape::Freehand) {
            m_stroke.push_back(pointer.at);
        }
        design::PieceShape shape = m_pattern;
        shape.points = pointsTo(pointer);
        return {.shapes = {shape},
                .filled = true,
                .corners = m_shape == Shape::Corners ? m_points : Path(),
                .label = sizeOf(shape)};
    }

    bool release(const Pointer& pointer, bool dragged) override {
        const bool first = std::exchange(m_first, false);
        if (first && !dragged && !m_pattern.points.empty()) {
            m_done(m_pattern.points);
            return true;
        }
        if (first && !dragged) {
            // A click, where a stroke was expected, begins a row of corners.
            m_shape = m_shape == Shape::Freehand ? Shape::Corners : m_shape;
            return false;
        }
        if (m_shape == Shape::Freehand) {
            m_done(design::smoothed(pointsTo(pointer), m_pattern.closed, 2.5 * pointer.pixel));
            return true;
        }
        const auto isAt = [&](Point corner) {
            return std::min(distance(corner, pointer.at), distance(corner, snapped(pointer))) < 7 * pointer.pixel;
        };
        if (m_shape != Shape::Corners) {
            m_done(pointsTo(pointer));
        } else if (isAt(m_points.back())) {
            finish();
        } else if (m_points.size() > 2 && isAt(m_points.front())) {
            m_done(looped(m_points));
        } else {
            m_points.push_back(snapped(pointer));
            return false;
        }
        return true;
    }

    void finish() override {
        if (m_shape == Shape::Corners) {
            m_done(m_points);
        }
    }

    bool stepBack() override {
        m_points.pop_back();
        return !m_points.empty();
    }

private:
    Point snapped(const Pointer& pointer) const { return design::snapped(m_draft, pointer.at, pointer.snapping); }

    /// A line that goes right round ends where it began.
    Path looped(Ring ring) const {
        if (!m_pattern.closed) {
            ring.push_back(ring.front());
        }
        return ring;
    }

    Path pointsTo(const Pointer& pointer) const {
        const Point from = m_points.front();
        Point to = snapped(pointer);
        if (m_shape == Shape::Rectangle || m_shape == Shape::Ellipse) {
            const double side = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
            to = pointer.shift ? from + Point{std::copysign(side, to.x - from.x), std::copysign(side, to.y - from.y)}
                               : to;
            const Box box = boundsOf(Region{{{from, to}, {}}});
            return looped(m_shape == Shape::Rectangle ? ringOf(box) : design::ellipseIn(box));
        }
        Path points = m_points;
        if (m_shape == Shape::Freehand) {
            // The ends snap, so the stroke leaves out what it did close to them.
            const auto clearOf = [&](Point end) {
                return [&, end](Point p) { return distance(p, end) > pointer.snapping.reach; };
            };
            const auto begin = std::ranges::find_if(m_stroke, clearOf(from));
            const auto end = std::find_if(m_stroke.rbegin(), m_stroke.rend(), clearOf(to)).base();
            points.insert(points.end(), begin, std::max(begin, end));
        }
        points.push_back(to);
        return points;
    }

    const design::Draft& m_draft;
    Shape m_shape;
    design::PieceShape m_pattern;
    std::function<void(const Path&)> m_done;
    Path m_points;
    Path m_stroke;
    bool m_first = true;
};

class Picking : public Gesture {
public:
    Picking(Picker picker, Point from) : m_picker(std::move(picker)), m_from(from) {}

    Feedback follow(const Pointer& pointer) override {
        return {.shapes = {{ringOf(boundsOf(Path{m_from, pointer.at}))}}};
    }

    bool release(const Pointer& pointer, bool dragged) override {
        m_picker.pick(boundsOf(Path{m_from, dragged ? pointer.at : m_from}), pointer);
        return true;
    }

private:
    Picker m_picker;
    Point m_from;
};

} // namespace

std::unique_ptr<Gesture> picking(Picker picker, const Pointer& pointer) {
    return std::make_unique<Picking>(std::move(picker), pointer.at);
}

QString sizeOf(const design::PieceShape& shape) {
    if (!shape.closed) {
        return toQt(measured(length(shape.points)));
    }
    const QSizeF size = polygonOf(shape.points).boundingRect().size();
    return toQt(measured(size.width()) + " × " + measured(size.height()));
}

std::unique_ptr<Gesture> drawingShape(const design::Draft& draft, const Pointer& pointer, Shape shape,
                                      design::PieceShape pattern, std::function<void(const Path&)> done) {
    return std::make_unique<ShapeDrawing>(draft, pointer, shape, std::move(pattern), std::move(done));
}

} // namespace sandtable::gestures
