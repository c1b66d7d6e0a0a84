#include "editor/designer.h"

#include "design/clipboard.h"
#include "editor/underlay.h"
#include "paint/qt_geometry.h"
#include "storage/save_folders.h"

#include <QClipboard>
#include <QGuiApplication>
#include <nlohmann/json.hpp>

namespace sandtable {

using design::Piece;
using design::Pieces;
using design::Remarks;

Designer::Designer()
    : Saveable(scenariosFolder(), ".json", scenarioFormat), m_draft(design::Draft::blank("morschauser")),
      m_typeSamples(m_draft) {
    connect(&m_recovery, &RecoveryCopy::failed, this, [this](const QString& why) {
        emit notice(tr("No recovery copy is being kept, so save often. %1").arg(why), {}, true);
    });
}

void Designer::followDraft() {
    const Pieces all = design::allPieces(m_draft);
    std::erase_if(m_selection, [&](Piece piece) { return std::ranges::count(all, piece) == 0; });
    if (std::exchange(m_pictureSource, m_draft.picture()) != m_draft.picture()) {
        m_picture = m_pictureSource ? underlay::decoded(*m_pictureSource) : QImage();
    }
    if (!m_typeSamples.suits(m_draft)) {
        m_typeSamples = design::TypeSamples(m_draft);
        emit typesChanged();
    }
    if (!hasFile()) {
        setName(toQt(m_draft.scenario().title));
    }
    m_camera.lookAt(m_draft.rules().table());
    m_recovery.keepUp();
    emit changed();
}

bool Designer::edit(const Change& change, const std::string& run) {
    Remarks remarks;
    std::optional<Pieces> chosen;
    const Read<void> done = m_draft.edit([&](Json& scenario) { chosen = change(scenario, remarks); }, run);
    if (!done) {
        emit notice(tr("Nothing was changed: %1").arg(toQt(done.error().front().text())), {}, true);
    } else if (!remarks.empty()) {
        // A paste may have several things to say, and a repair the same thing several times.
        QStringList lines;
        std::ranges::transform(remarks, std::back_inserter(lines), [](const std::string& text) { return toQt(text); });
        lines.removeDuplicates();
        emit notice(lines.mid(0, 4).join('\n'), {}, false);
    }
    m_selection = done && chosen ? *chosen : m_selection;
    followDraft();
    return done.has_value();
}

void Designer::select(Pieces pieces) {
    m_selection = std::move(pieces);
    emit changed();
}

void Designer::goTo(Piece piece) {
    emit wentToPiece();
    select({piece});
    if (const std::optional<Box> box = design::boundsOf(m_draft, m_selection)) {
        m_camera.reveal(toQt(*box).center());
    }
}

void Designer::selectAll() { select(design::allPieces(m_draft)); }

void Designer::undo() {
    m_draft.undo();
    followDraft();
}

void Designer::redo() {
    m_draft.redo();
    followDraft();
}

void Designer::remove() {
    edit([this](Json& scenario, Remarks&) {
        design::remove(scenario, m_selection);
        return Pieces();
    });
}

void Designer::putOnClipboard(const Json& copy) {
    m_copied = toQt(jsonText(copy));
    QGuiApplication::clipboard()->setText(m_copied);
}

void Designer::copy() {
    if (!m_selection.empty()) {
        putOnClipboard(design::copyOf(m_draft.json(), m_selection));
        m_pastes = 0;
    }
}

void Designer::cut() {
    if (!m_selection.empty()) {
        edit([this](Json& scenario, Remarks&) {
            putOnClipboard(design::cut(scenario, m_selection));
            return Pieces();
        });
        // Its own place is free for the first.
        m_pastes = -1;
    }
}

void Designer::paste() {
    const QString text = QGuiApplication::clipboard()->text();
    const Read<Json> copy = parseJson(text.toStdString());
    if (!copy || !copy->is_object() ||
        std::ranges::none_of(design::pieceLists, [&](std::string_view list) { return copy->contains(list); })) {
        emit notice(tr("There is nothing to paste: select something on the table and copy it first."), {}, true);
        return;
    }
    paste(*copy, ++m_pastes, text == m_copied);
}

void Designer::duplicate() { paste(design::copyOf(m_draft.json(), m_selection), 1, true); }

void Designer::paste(const Json& copy, int steps, bool fromHere) {
    // Three inches clears a tray.
    const Point clear{3, copy.contains("terrain") ? 3.0 : 0};
    const Cells* cells = m_draft.rules().space().cells();
    const Point shift = (cells != nullptr ? cells->wholeShift(clear) : clear) * steps;
    edit([&](Json& scenario, Remarks& remarks) { return design::paste(scenario, copy, shift, fromHere, remarks); });
}

bool Designer::checkPlayable() {
    if (!m_draft.playable()) {
        emit notice(tr("Mend the problems marked in red first."), {}, true);
    }
    return m_draft.playable();
}

void Designer::restack(bool toTop) {
    edit([&](Json& scenario, Remarks&) { return design::restack(scenario, m_selection, toTop); });
}

void Designer::cutHoles() {
    edit([this](Json& scenario, Remarks&) {
        design::cutHoles(scenario, m_draft, m_selection);
        return Pieces{std::ranges::min(m_selection)};
    });
}

void Designer::move(const design::Motion& motion) {
    edit([&](Json& scenario, Remarks&) {
        design::move(scenario, m_draft, m_selection, motion);
        return std::nullopt;
    });
}

void Designer::nudge(double east, double south) {
    // Among hexes a step east or west also goes half a hex north or south, by turns.
    constexpr Point offTheCorner{0.03, 0.1};
    const Path first = m_selection.empty() ? Path() : design::shapeOf(m_draft, m_selection.front()).points;
    move({m_draft.rules().space().oneStep({east, south}, first.empty() ? Point{} : first.front() + offTheCorner)});
}

void Designer::rotate(double degrees) {
    if (const std::optional<Box> box = design::boundsOf(m_draft, m_selection)) {
        const Cells* cells = m_draft.rules().space().cells();
        const Point middle = (box->min + box->max) * 0.5;
        move({.pivot = m_draft.rules().space().lengths().shape == CellShape::Hex ? cells->middleOf(middle) : middle,
              .degrees = cells != nullptr ? std::copysign(cells->leastTurn(), degrees) : degrees});
    }
}

} // namespace sandtable
