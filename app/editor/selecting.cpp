#include "editor/gestures.h"

#include "core/shapes.h"
#include "core/words.h"
#include "paint/qt_geometry.h"
#include "paint/table_labels.h"

namespace sandtable::gestures {
namespace {

using design::Motion;
using design::Piece;
using design::Pieces;
using design::PieceShape;

/// In pixels: how near the pointer must be to a handle, and how far the frame stands off.
constexpr double grip = 7;
constexpr double frameMargin = 14;

bool isUnit(Piece piece) { return piece.kind == Piece::Kind::Unit; }

int nearestWithin(const Path& points, const Pointer& pointer) {
    const auto nearest = std::ranges::min_element(points, {}, [&](Point p) { return distance(p, pointer.at); });
    return nearest != points.end() && distance(*nearest, pointer.at) <= grip * pointer.pixel
               ? static_cast<int>(nearest - points.begin())
               : -1;
}

void reshape(Designer& designer, const Path& points) {
    designer.edit([&](Json& scenario, design::Remarks& remarks) {
        design::reshape(scenario, designer.draft(), designer.selection().front(), points, remarks);
        return std::nullopt;
    });
}

/// Moves, turns or stretches the selection.
class Transforming : public Gesture {
public:
    Transforming(
        Designer& designer, std::function<Motion(const Pointer&)> motion, std::function<void()> onClick = [] {})
        : m_designer(designer), m_motion(std::move(motion)), m_onClick(std::move(onClick)) {}

    Feedback follow(const Pointer& pointer) override {
        const design::Draft& draft = m_designer.draft();
        const Situation now = draft.rules().situation(draft.state());
        const Motion motion = m_motion(pointer);
        Feedback feedback{.filled = true};
        PieceShape whole;
        for (const Piece piece : m_designer.selection()) {
            PieceShape shape = design::shapeOf(draft, piece);
            std::ranges::transform(shape.points, shape.points.begin(), motion);
            whole.points.insert(whole.points.end(), shape.points.begin(), shape.points.end());
            if (isUnit(piece) && now.onTable(piece.index)) {
                const Tray tray = now.tray(piece.index);
                feedback.ghosts.push_back(
                    {now.space().settled(tray.movedTo(motion(tray.centre)).turnedTo(tray.facing() + motion.degrees)),
                     draft.rules().look(draft.state(), piece.index), now.side(piece.index)});
            } else {
                feedback.shapes.push_back(shape);
            }
        }
        if (motion.stretch != Point{1, 1}) {
            feedback.label = sizeOf(whole);
        } else {
            feedback.label =
                motion.degrees != 0 ? QStringLiteral("%1°").arg(motion.degrees) : toQt(measured(norm(motion.shift)));
        }
        return feedback;
    }

    bool release(const Pointer& pointer, bool dragged) override {
        dragged ? m_designer.move(m_motion(pointer)) : m_onClick();
        return true;
    }

private:
    Designer& m_designer;
    std::function<Motion(const Pointer&)> m_motion;
    std::function<void()> m_onClick;
};

/// Drags one corner, which may be new.
class Reshaping : public Gesture {
public:
    Reshaping(Designer& designer, int corner, std::optional<Point> added)
        : m_designer(designer), m_shape(design::shapeOf(designer.draft(), designer.selection().front())),
          m_corner(corner), m_added(added.has_value()) {
        if (added) {
            m_shape.points.insert(m_shape.points.begin() + corner, *added);
        }
    }

    Feedback follow(const Pointer& pointer) override {
        design::Snapping snapping = pointer.snapping;
        snapping.toMiddles = !m_shape.closed;
        m_shape.points[m_corner] = design::snapped(m_designer.draft(), pointer.at, snapping, m_designer.selection());
        return {.shapes = {m_shape}, .filled = true, .corners = {m_shape.points[m_corner]}, .label = sizeOf(m_shape)};
    }

    bool release(const Pointer& /*pointer*/, bool dragged) override {
        if (dragged || m_added) {
            reshape(m_designer, m_shape.points);
        }
        return true;
    }

private:
    Designer& m_designer;
    PieceShape m_shape;
    int m_corner;
    bool m_added;
};

/// Selects all that lies wholly inside a box. A click selects what is under it instead, or with Shift toggles that.
class BoxSelecting : public Gesture {
public:
    BoxSelecting(Designer& designer, Point from, std::optional<Piece> under)
        : m_designer(designer), m_from(from), m_under(under) {}

    Feedback follow(const Pointer& pointer) override { return {.shapes = {{ringOf(boxTo(pointer))}}}; }

    bool release(const Pointer& pointer, bool dragged) override {
        Pieces chosen = pointer.shift ? m_designer.selection() : Pieces();
        const Box box = boxTo(pointer);
        for (const Piece piece : dragged ? design::allPieces(m_designer.draft()) : Pieces()) {
            const std::optional<Box> its = design::boundsOf(m_designer.draft(), {piece});
            if (its && box.contains(its->min) && box.contains(its->max) && std::ranges::count(chosen, piece) == 0) {
                chosen.push_back(piece);
            }
        }
        if (!dragged && m_under && std::erase(chosen, *m_under) == 0) {
            chosen.push_back(*m_under);
        }
        m_designer.select(chosen);
        return true;
    }

private:
    Box boxTo(const Pointer& pointer) const { return boundsOf(Region{{{m_from, pointer.at}, {}}}); }

    Designer& m_designer;
    Point m_from;
    std::optional<Piece> m_under;
};

std::unique_ptr<Gesture> moving(Designer& designer, Piece held, Point from) {
    const design::Draft& draft = designer.draft();
    const PieceShape shape = design::shapeOf(draft, held);
    // What snaps is the nearest corner of a shape, or the middle of a tray or an objective.
    const Point anchor = shape.hasHandles
                             ? std::ranges::min(shape.points, {}, [&](Point p) { return distance(p, from); })
                             : fromQt(polygonOf(shape.points).boundingRect().center());
    const auto motion = [&designer, anchor, from, middles = !shape.closed || !shape.hasHandles,
                         tray = isUnit(held) && shape.closed](const Pointer& pointer) {
        design::Snapping snapping = pointer.snapping;
        snapping.toMiddles = middles;
        if (tray) {
            snapping = {.toInch = snapping.toInch || designer.draft().rules().space().cells() != nullptr,
                        .toMiddles = true};
        }
        if (const Space& space = designer.draft().rules().space();
            snapping.toInch && space.lengths().shape == CellShape::Hex) {
            // Half the corners of hexes point the other way, so a shape that caught on any would lose its fit.
            const Point start = space.cells()->middleOf(from);
            return Motion{space.cells()->middleOf(pointer.at) - start};
        }
        return Motion{design::snapped(designer.draft(), anchor + pointer.at - from, snapping, designer.selection()) -
                      anchor};
    };
    return std::make_unique<Transforming>(designer, motion, [&designer, held] { designer.select({held}); });
}

std::unique_ptr<Gesture> turning(Designer& designer, const Box& box, Point from) {
    const auto motion = [pivot = (box.min + box.max) * 0.5, from](const Pointer& pointer) {
        const double step = pointer.shift || pointer.snapping.toInch ? 15 : 1;
        const double degrees = std::remainder(facingOf(pointer.at - pivot) - facingOf(from - pivot), 360);
        return Motion{.pivot = pivot, .degrees = step * std::round(degrees / step)};
    };
    // The knob may lie on a neighbour, which a click is then meant for.
    return std::make_unique<Transforming>(designer, motion, [&designer, from] {
        if (const std::optional<Piece> under = design::pieceAt(designer.draft(), from, 0); under && isUnit(*under)) {
            designer.select({*under});
        }
    });
}

std::unique_ptr<Gesture> stretching(Designer& designer, const Box& box, int corner, Point from) {
    const Point held = ringOf(box)[corner];
    return std::make_unique<Transforming>(
        designer, [&designer, held, pivot = box.min + box.max - held, from](const Pointer& pointer) {
            const Point to =
                design::snapped(designer.draft(), held + pointer.at - from, pointer.snapping, designer.selection());
            // It never shrinks to nothing, and a straight line has no breadth to stretch.
            const auto ratio = [](double now, double before) {
                return std::abs(before) < 0.1 ? 1 : std::max(now / before, std::min(1.0, 0.5 / std::abs(before)));
            };
            const Point stretch{ratio(to.x - pivot.x, held.x - pivot.x), ratio(to.y - pivot.y, held.y - pivot.y)};
            const double even = std::max(stretch.x, stretch.y);
            return Motion{.pivot = pivot, .stretch = pointer.shift ? Point{even, even} : stretch};
        });
}

std::unique_ptr<Gesture> byHandle(Designer& designer, const Pointer& pointer) {
    const Handles handles = handlesOf(designer.draft(), designer.selection(), pointer.pixel);
    if (const int corner = nearestWithin(handles.corners, pointer); corner >= 0) {
        return std::make_unique<Reshaping>(designer, corner, std::nullopt);
    }
    for (const auto& [corner, middle] : handles.middles) {
        if (nearestWithin({middle}, pointer) == 0) {
            return std::make_unique<Reshaping>(designer, corner, middle);
        }
    }
    const Box box = design::boundsOf(designer.draft(), designer.selection()).value_or(Box{});
    if (handles.knob && nearestWithin({*handles.knob}, pointer) == 0) {
        return turning(designer, box, pointer.at);
    }
    const int corner = nearestWithin(handles.frame, pointer);
    return corner >= 0 ? stretching(designer, box, corner, pointer.at) : nullptr;
}

} // namespace

std::optional<Piece> pieceUnder(const design::Draft& draft, const Pointer& pointer) {
    const std::optional<Piece> under = design::pieceAt(draft, pointer.at, 4 * pointer.pixel);
    const TableLabels labels = placeLabels(draft.rules().situation(draft.state()), 1 / pointer.pixel, {});
    const auto label = std::ranges::find_if(labels, [&](const TableLabel& each) {
        return each.objective >= 0 && each.box.contains(toQt(pointer.at) / pointer.pixel);
    });
    return label == labels.end() || (under && isUnit(*under)) ? under : Piece{Piece::Kind::Objective, label->objective};
}

Handles handlesOf(const design::Draft& draft, const Pieces& selection, double pixel) {
    const std::optional<Box> box = design::boundsOf(draft, selection);
    if (!box) {
        return {};
    }
    Handles handles;
    const Piece first = selection.front();
    const PieceShape shape = selection.size() == 1 ? design::shapeOf(draft, first) : PieceShape{};
    if (shape.hasHandles) {
        handles.corners = shape.points;
        if (first.kind == Piece::Kind::Exit || isUnit(first)) {
            return handles;
        }
    }
    const int count = static_cast<int>(handles.corners.size());
    for (int i = 0; i + (shape.closed ? 0 : 1) < count; ++i) {
        if (const Segment side{shape.points[i], shape.points[(i + 1) % count]}; length(side) > 4 * grip * pixel) {
            handles.middles.emplace_back(i + 1, side.at(0.5));
        }
    }
    const Box frame = box->grown(frameMargin * pixel);
    if (selection.size() > 1 || !isUnit(first)) {
        handles.frame = ringOf(frame);
    }
    if (selection.size() > 1 || first.kind != Piece::Kind::Objective) {
        // Where there is no room above the selection, it hangs below.
        const double out = handles.frame.empty() ? 0 : frameMargin * pixel;
        handles.knob =
            Point{(frame.min.x + frame.max.x) / 2, frame.min.y - out > 0 ? frame.min.y - out : frame.max.y + out};
    }
    return handles;
}

std::unique_ptr<Gesture> selecting(Designer& designer, const Pointer& pointer) {
    if (std::unique_ptr<Gesture> gesture = byHandle(designer, pointer)) {
        return gesture;
    }
    const std::optional<Piece> under = pieceUnder(designer.draft(), pointer);
    if (!under || pointer.shift) {
        // Inside a zone a click selects it, and a drag is still a box.
        const std::vector<Zone>& zones = designer.draft().scenario().zones;
        const auto zone =
            std::ranges::find_if(zones, [&](const Zone& each) { return covers(each.region, pointer.at); });
        return std::make_unique<BoxSelecting>(
            designer, pointer.at,
            under || zone == zones.end() ? under : Piece{Piece::Kind::Zone, static_cast<int>(zone - zones.begin())});
    }
    if (std::ranges::count(designer.selection(), *under) == 0) {
        designer.select({*under});
    }
    return moving(designer, *under, pointer.at);
}

bool removeCorner(Designer& designer, const Pointer& pointer) {
    Path corners = handlesOf(designer.draft(), designer.selection(), pointer.pixel).corners;
    const int corner = nearestWithin(corners, pointer);
    if (corner < 0) {
        return false;
    }
    if (corners.size() <= (design::shapeOf(designer.draft(), designer.selection().front()).closed ? 3U : 2U)) {
        emit designer.notice(Designer::tr("It needs every point that it has. Delete removes the whole of it."), {},
                             true);
    } else {
        corners.erase(corners.begin() + corner);
        reshape(designer, corners);
    }
    return true;
}

} // namespace sandtable::gestures
