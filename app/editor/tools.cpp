#include "editor/tools.h"

#include "core/words.h"
#include "game/lettered_grid.h"
#include "io/scenario_writer.h"
#include "paint/qt_geometry.h"

#include <nlohmann/json.hpp>

namespace sandtable {

using design::Draft;
using design::Remarks;
using gestures::Shape;

Tools::Tools(Designer& designer) : m_designer(designer) {
    connect(&designer, &Designer::activeChanged, this, [this] {
        m_side = 0;
        m_showsSight = m_showsForces = false;
        take(Tool::Select);
    });
    connect(&designer, &Designer::typesChanged, this, [this] { take(Tool::Select); });
    connect(&designer, &Designer::changed, this, [this] {
        // A gesture holds places in the draft as it was, so an edit by key or by form ends it.
        abandon();
        const bool onGrid = m_designer.draft().rules().space().cells() != nullptr;
        if (std::exchange(m_onGrid, onGrid) != onGrid) {
            m_snapsToInch = onGrid;
            emit changed();
        }
    });
    connect(&designer, &Designer::wentToPiece, this, [this] { take(Tool::Select); });
    connect(this, &Tools::changed, this, &Tools::updateFeedback);
}

void Tools::take(Tool tool, int type) {
    m_tool = tool;
    m_type = type;
    if (tool != Tool::Select) {
        m_designer.select({});
    }
    abandon();
    emit changed();
}

void Tools::pickWith(gestures::Picker picker) {
    m_picker = std::move(picker);
    take(Tool::Pick);
}

Ring Tools::houseAtPointer() const {
    const Draft& draft = m_designer.draft();
    if (m_tool != Tool::Terrain || !draft.scenario().rules.terrainTypes[m_type].single ||
        draft.scenario().rules.terrainTypes[m_type].width > 0) {
        return {};
    }
    return design::houseAt(draft, snappedPointer());
}

void Tools::movePointer(Point at, Qt::KeyboardModifiers keys) {
    const double pixel = 1 / m_designer.camera()->scale();
    const bool snaps = !keys.testFlag(Qt::AltModifier) && m_tool != Tool::Arrow && m_tool != Tool::MovePicture &&
                       m_tool != Tool::ScalePicture;
    const bool line = m_tool == Tool::Terrain && m_designer.draft().scenario().rules.terrainTypes[m_type].width > 0;
    m_pointer = {at,
                 pixel,
                 keys.testFlag(Qt::ShiftModifier),
                 {snaps && m_snapsToInch, snaps && m_snapsToFeatures, line, snaps ? 9 * pixel : 0}};
    m_overTable = true;
}

std::unique_ptr<gestures::Gesture> Tools::drawingGesture(const Draft& draft) {
    const auto draw = [&](Shape shape, const design::PieceShape& pattern, auto change) {
        return gestures::drawingShape(draft, m_pointer, shape, pattern, [this, change](const Path& points) {
            m_designer.edit([&](Json& scenario, Remarks& remarks) { return change(scenario, points, remarks); });
        });
    };
    const design::PieceShape line{.closed = false};
    switch (m_tool) {
    case Tool::Terrain: {
        const double width = draft.scenario().rules.terrainTypes[m_type].width;
        const Ring house = houseAtPointer();
        return draw(!house.empty() && m_shape == Shape::Freehand ? Shape::Rectangle : m_shape,
                    {m_shape == Shape::Corners ? Ring() : house, width <= 0, width},
                    [this, &draft, width](Json& scenario, const Path& points, Remarks& remarks) {
                        return width > 0 ? design::addLine(scenario, draft, m_type, points, remarks)
                                         : design::addArea(scenario, draft, m_type,
                                                           design::fillingACell(draft, points, m_pointer.at), remarks);
                    });
    }
    case Tool::Zone:
        return draw(Shape::Rectangle, {}, [this](Json& scenario, const Path& points, Remarks& remarks) {
            return design::addZone(scenario, side(), points, remarks);
        });
    case Tool::Exit:
        return draw(Shape::Straight, line, [this, &draft](Json& scenario, const Path& ends, Remarks&) {
            return design::addExit(scenario, draft, side(), ends.front(), ends.back());
        });
    case Tool::Arrow:
        return draw(Shape::Freehand, line, [this, &draft](Json& scenario, const Path& points, Remarks& remarks) {
            return design::addArrow(scenario, draft, side(), points, remarks);
        });
    case Tool::MovePicture:
        return draw(Shape::Straight, line, [&draft](Json& scenario, const Path& ends, Remarks&) {
            if (const std::optional<Underlay>& underlay = draft.scenario().underlay) {
                scenario["underlay"]["at"] = tidyJson(underlay->at + ends.back() - ends.front());
            }
            return std::nullopt;
        });
    case Tool::ScalePicture:
        return gestures::drawingShape(draft, m_pointer, Shape::Straight, line, [this](const Path& ends) {
            m_yardstick = {ends.front(), ends.back()};
            emit distanceWanted(length(m_yardstick));
        });
    case Tool::Pick:
        return gestures::picking(m_picker, m_pointer);
    default:
        return nullptr;
    }
}

void Tools::press(Point at, Qt::KeyboardModifiers keys) {
    movePointer(at, keys);
    const Draft& draft = m_designer.draft();
    if (!m_gesture) {
        // The unit tool picks up a tray that is there, unless it is a carrier for the new unit to ride in.
        const std::optional<design::Piece> under = design::pieceAt(draft, at, 0);
        const bool picksUp = m_tool == Tool::Unit && under && under->kind == design::Piece::Kind::Unit &&
                             !draft.scenario().typeOf(under->index).carrier;
        m_gesture =
            m_tool == Tool::Select || picksUp ? gestures::selecting(m_designer, m_pointer) : drawingGesture(draft);
    }
    m_placing = !m_gesture;
}

void Tools::follow(Point at, Qt::KeyboardModifiers keys) {
    movePointer(at, keys);
    updateFeedback();
}

void Tools::release(Point at, Qt::KeyboardModifiers keys, bool dragged) {
    movePointer(at, keys);
    if (std::unique_ptr<gestures::Gesture> gesture = std::move(m_gesture)) {
        m_gesture = gesture->release(m_pointer, dragged) ? nullptr : std::move(gesture);
    } else if (std::exchange(m_placing, false)) {
        placePiece();
    }
    updateFeedback();
}

void Tools::drop(Point at) {
    movePointer(at, {});
    placePiece();
    take(Tool::Select);
}

Point Tools::snappedPointer() const {
    return design::snapped(m_designer.draft(), m_pointer.at, {.toInch = m_pointer.snapping.toInch, .toMiddles = true});
}

void Tools::placePiece() {
    const Draft& draft = m_designer.draft();
    if (!draft.rules().table().bounds().grown(1).contains(m_pointer.at)) {
        return;
    }
    if (m_tool == Tool::Unit) {
        m_designer.edit([&](Json& scenario, Remarks&) {
            return design::addUnit(scenario, draft, m_type, side(), snappedPointer());
        });
    } else if (m_tool == Tool::Objective) {
        m_designer.edit([&](Json& scenario, Remarks&) {
            return design::addObjective(scenario, draft, draft.rules().table().bounds().clamp(snappedPointer()));
        });
    }
}

void Tools::leave() {
    m_overTable = false;
    updateFeedback();
}

void Tools::secondaryClick(Point at, bool twice) {
    movePointer(at, {});
    if (m_tool == Tool::Select && gestures::removeCorner(m_designer, m_pointer)) {
        return;
    }
    if (!twice) {
        m_gesture ? finish() : cancel();
    }
}

void Tools::abandon() {
    m_placing = false;
    m_gesture.reset();
    updateFeedback();
}

void Tools::cancel() {
    if (m_gesture) {
        abandon();
    } else if (m_tool != Tool::Select) {
        take(Tool::Select);
    } else {
        m_designer.select({});
    }
}

void Tools::finish() {
    if (const std::unique_ptr<gestures::Gesture> gesture = std::move(m_gesture)) {
        gesture->finish();
        updateFeedback();
    }
}

bool Tools::stepBack() {
    if (!m_gesture) {
        return false;
    }
    m_gesture->stepBack() ? updateFeedback() : abandon();
    return true;
}

void Tools::scalePicture(double inches) {
    const std::optional<Underlay> underlay = m_designer.draft().scenario().underlay;
    if (!underlay || length(m_yardstick) < touchingGap) {
        emit m_designer.notice(tr("Click two points that are well apart on the picture."), {}, true);
        return;
    }
    const double factor = inches / length(m_yardstick);
    m_designer.edit([&](Json& scenario, Remarks&) {
        scenario["underlay"]["at"] = tidyJson(m_yardstick.from + (underlay->at - m_yardstick.from) * factor);
        scenario["underlay"]["width"] = tidyJson(std::max(0.1, underlay->width * factor));
        return std::nullopt;
    });
    take(Tool::MovePicture);
}

void Tools::updateFeedback() {
    m_feedback = m_gesture ? m_gesture->follow(m_pointer) : gestures::Feedback{};
    if (!m_gesture && m_overTable && m_tool == Tool::Unit) {
        m_feedback.ghosts.push_back({design::trayFor(m_designer.draft(), m_type, side(), snappedPointer()),
                                     m_designer.typeSamples().lookOf(m_type), side()});
    } else if (!m_gesture && m_overTable && m_tool == Tool::Pick) {
        m_feedback = m_picker.lookAt(m_pointer);
    } else if (!m_gesture && m_overTable && m_shape != Shape::Corners && !houseAtPointer().empty()) {
        m_feedback = {.shapes = {{houseAtPointer()}}, .filled = true};
    } else if (!m_gesture && m_overTable && (m_tool == Tool::Terrain || m_tool == Tool::Zone)) {
        m_feedback.corners = {design::snapped(m_designer.draft(), m_pointer.at, m_pointer.snapping)};
    }
    updateSight();
    emit feedbackChanged();
}

void Tools::updateSight() {
    if (!m_showsSight) {
        m_surveyed = {};
        m_sightJob.clear();
        return;
    }
    const Draft& draft = m_designer.draft();
    const Situation now = draft.rules().situation(draft.state());
    const Tray probe = usualTray(now.scenario());
    Tray viewer = probe.movedTo(now.table().bounds().clamp(m_pointer.at));
    const design::Pieces& selection = m_designer.selection();
    if (!m_feedback.ghosts.empty()) {
        viewer = m_feedback.ghosts.front().tray;
    } else if (selection.size() == 1 && selection[0].kind == design::Piece::Kind::Unit &&
               now.onTable(selection[0].index)) {
        viewer = now.tray(selection[0].index);
    }
    // The pointer moves far more often than a selected unit does.
    const Lookout lookout{draft.sharedRules(), viewer.corners()};
    if (std::exchange(m_surveyed, lookout) != lookout) {
        m_sightJob.request([rules = draft.sharedRules(), viewer, probe] { return surveySight(*rules, viewer, probe); });
    }
}

QString Tools::hintOnHandles() const {
    const gestures::Handles handles = gestures::handlesOf(m_designer.draft(), m_designer.selection(), 1);
    QStringList parts{tr("Drag to move")};
    if (!handles.frame.empty()) {
        parts << tr("squares stretch");
    }
    if (handles.knob) {
        parts << tr("the knob turns");
    }
    if (!handles.corners.empty()) {
        parts << (handles.frame.empty() ? tr("drag a dot to move that end")
                                        : tr("drag a dot to reshape, right-click it to remove"));
    }
    // With a no-break space, so that no line starts with the dot.
    return (parts << tr("Shift adds to the selection")).join(QStringLiteral("\u00a0· "));
}

QString Tools::hint() const {
    switch (m_tool) {
    case Tool::Select:
        if (m_designer.selection().empty()) {
            return tr("Pick something on the left to draw · click or drag a box to select · right-drag pans");
        }
        return hintOnHandles();
    case Tool::Terrain:
        if (m_gesture && !m_feedback.corners.empty()) {
            return tr("Click each corner · double-click or Enter finishes · Backspace takes one back · Esc cancels");
        }
        if (m_shape != Shape::Corners && !houseAtPointer().empty()) {
            return tr("Click to put one down, or drag for another size · Esc puts the tool down");
        }
        return m_shape == Shape::Freehand || m_shape == Shape::Corners
                   ? tr("Drag to draw, or click corner by corner · Alt stops snapping · Esc puts the tool down")
                   : tr("Drag from corner to corner · Shift keeps the sides equal · Esc puts the tool down");
    case Tool::Unit:
        return tr("Click to place a unit, or on a carrier to put it aboard · R turns it · Esc puts the tool down");
    case Tool::Zone:
        return tr("Drag a box. This side’s units inside it are placed by their player before the first turn");
    case Tool::Objective:
        return tr("Click the place to be fought for");
    case Tool::Exit:
        return tr("Drag along the stretch of edge by which this side may leave");
    case Tool::Arrow:
        return tr("Drag from some of this side’s troops to where they should go · a second arrow from the same place "
                  "begins another plan");
    case Tool::ScalePicture:
        return tr("Click two points on the picture whose distance you know");
    case Tool::Pick:
        return m_picker.hint.isEmpty() ? tr("Fill in the blank on the right · Esc leaves it") : m_picker.hint;
    case Tool::MovePicture:
        break;
    }
    return tr("Drag the picture into place · Esc puts the tool down");
}

QString Tools::readout() const {
    const design::Pieces& selection = m_designer.selection();
    QStringList parts;
    if (const design::PieceShape shape =
            selection.size() == 1 ? design::shapeOf(m_designer.draft(), selection[0]) : design::PieceShape{};
        !shape.points.empty()) {
        parts << gestures::sizeOf(shape);
    }
    if (m_overTable) {
        parts << toQt(LetteredGrid(m_designer.draft().scenario()).squareAt(m_pointer.at))
              << toQt(measured(m_pointer.at.x) + ", " + measured(m_pointer.at.y));
    }
    return parts.join(QStringLiteral(" · "));
}

} // namespace sandtable
