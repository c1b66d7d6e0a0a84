#include "paper/battle_pictures.h"

#include "game/lettered_grid.h"
#include "paint/go_painter.h"
#include "paint/in_parallel.h"
#include "paint/picture.h"
#include "paint/qt_geometry.h"
#include "paint/sprites.h"
#include "paint/style.h"
#include "paint/terrain_painter.h"
#include "paper/table_pictures.h"
#include "story/phase_marks.h"

namespace sandtable {

namespace {
/// Lettering is sized for a picture of the whole table that is this many pixels along its longer side.
constexpr double wholeTablePixels = 1000;
constexpr double fineDots = 1.3;
constexpr double coarseDots = 0.8;
/// A fine picture is half a megabyte, so a report with many more would be too large to open or to send.
constexpr std::size_t mostFineTurns = 50;
/// Most of a coarse one's bytes are the grain of the model's ground, so past this many that is blurred.
constexpr std::size_t mostSharpTurns = 200;
/// A part of the table has larger lettering.
constexpr double partDots = 1.45;

LabelWishes wishesFor(const Rules& rules, const State& state, bool modelled, GoMarks marks) {
    LabelWishes wishes = tagsFor(rules, state, Naming::Every, modelled);
    wishes.tell(rules.situation(state), std::move(marks));
    return wishes;
}

/// Faint lines, with each square's name in its corner, since the frame that has the letters is out of the picture.
void paintSquaresOf(QPainter& painter, const Scenario& scenario, const Box& part, const QTransform& view) {
    const LetteredGrid grid(scenario);
    if (grid.hexes() != nullptr) {
        paintHexNames(painter, grid, part, view);
        return;
    }
    const double side = grid.square();
    const style::PainterGuard guard(painter);
    painter.setFont(style::font(11, QFont::DemiBold));
    for (int row = static_cast<int>(part.min.y / side); row * side < part.max.y; ++row) {
        for (int column = static_cast<int>(part.min.x / side); column * side < part.max.x; ++column) {
            const QRectF square(column * side, row * side, side, side);
            painter.setPen(QPen(style::faded(style::cream, 0.22), 1));
            painter.drawRect(view.mapRect(square));
            const QRectF shown = square & toQt(part);
            if (std::min(shown.width(), shown.height()) >= 1) {
                const QString name = toQt(grid.squareAt(fromQt(shown.center())));
                const QPointF at = view.map(shown.topLeft()) + QPointF(4, 13);
                painter.setPen(style::faded(style::ink, 0.6));
                painter.drawText(at + QPointF(1, 1), name);
                painter.setPen(style::cream);
                painter.drawText(at, name);
            }
        }
    }
}

/// So that a credit is on every picture of its ground.
void paintAttribution(QPainter& painter, const Scenario& scenario, QSizeF size) {
    if (!scenario.attribution.empty()) {
        constexpr int corner = Qt::AlignRight | Qt::AlignBottom | Qt::TextWordWrap;
        painter.setFont(style::font(10));
        const QRectF box =
            painter.boundingRect(QRectF({}, size).adjusted(4, 0, -4, -2), corner, toQt(scenario.attribution));
        painter.fillRect(box.adjusted(-4, -2, 4, 2), style::faded(style::ink, 0.8));
        painter.setPen(style::cream);
        painter.drawText(box, corner, toQt(scenario.attribution));
    }
}
} // namespace

BattlePictures::BattlePictures(const story::Record& record, TableStyle style)
    : m_record(record), m_style(style),
      m_fine(record, style, sheetFor(record.rules(), style.modelled, wholeTablePixels, fineDots, Qt::white)) {}

TurnGrounds& BattlePictures::turnGrounds() {
    const std::size_t turns = m_record.chapters().size();
    if (turns > mostFineTurns && !m_coarse) {
        m_coarse.emplace(m_record, m_style,
                         sheetFor(m_record.rules(), m_style.modelled, wholeTablePixels, coarseDots, Qt::white),
                         m_style.modelled && turns > mostSharpTurns);
    }
    return m_coarse ? *m_coarse : m_fine;
}

QImage BattlePictures::wholeTable(TurnGrounds& grounds, int turn, const LabelWishes& wishes) const {
    const State& state = m_record.after(turn).state();
    QImage image = grounds.after(turn);
    QPainter painter(&image);
    paintPosition(painter, m_record.rules(), state, grounds.sheet().view(), m_style.modelled, wishes);
    return image;
}

QImage BattlePictures::opening() {
    return wholeTable(m_fine, m_record.firstTurn() - 1,
                      wishesFor(m_record.rules(), m_record.start().state(), m_style.modelled, {}));
}

QImage BattlePictures::plans(const PlanArrows& arrows) {
    QImage image = opening();
    QPainter painter(&image);
    paintPlanArrows(painter, m_record.scenario(), m_fine.sheet().view(), arrows);
    return image;
}

QImage BattlePictures::phase(const story::Facts& facts, const story::Phase& phase) {
    const Situation after = m_record.after(phase.lastTurn);
    LabelWishes wishes =
        wishesFor(m_record.rules(), after.state(), m_style.modelled, story::marksOf(m_record, facts.incidents, phase));
    // Who is holding fire or disordered would crowd out the story.
    for (TagWish& wish : wishes.tags) {
        wish.tag.note = after.onTable(wish.unit) ? QString() : wish.tag.note;
    }
    return wholeTable(m_fine, phase.lastTurn, wishes);
}

QImage BattlePictures::turn(int turn) {
    const Events& events = m_record.eventsOf(turn);
    const Situation after = m_record.after(turn);
    return wholeTable(
        turnGrounds(), turn,
        wishesFor(m_record.rules(), after.state(), m_style.modelled, goMarksOf(after, events, episodesOf(events))));
}

std::pair<QImage, QTransform> BattlePictures::groundOf(const Box& part, QSize dots, const Situation& now,
                                                       const Scars& scars) const {
    constexpr int tile = 256;
    GroundSheet sheet = m_fine.sheet();
    sheet.dotsInAPixel = partDots;
    sheet.pixelsPerInch = dots.width() / partDots / (part.max.x - part.min.x);
    const QRect whole((toQt(part.min) * sheet.dotsPerInch()).toPoint(), dots);
    std::vector<QRect> tiles;
    for (int y = whole.top(); y <= whole.bottom(); y += tile) {
        for (int x = whole.left(); x <= whole.right(); x += tile) {
            tiles.push_back(QRect(x, y, tile, tile) & whole);
        }
    }
    const models::Wear wear = sheet.landscape->wearOf(now, scars);
    std::vector<QImage> painted(tiles.size());
    inParallel(tiles.size(), [&](std::size_t i) {
        painted[i] = sheet.paint(tiles[i], sheet.wearOn(tiles[i], wear), models::Care::Full);
    });
    QImage image(dots, QImage::Format_RGB32);
    QPainter painter(&image);
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        painter.drawImage(tiles[i].topLeft() - whole.topLeft(), painted[i]);
    }
    painter.end();
    image.setDevicePixelRatio(partDots);
    const QPointF origin = -QPointF(whole.topLeft()) / partDots;
    return {image, {sheet.pixelsPerInch, 0, 0, sheet.pixelsPerInch, origin.x(), origin.y()}};
}

QSize BattlePictures::sizeOf(const story::CloseUp& closeUp) {
    return toQt(closeUp.frame).size().scaled(1020, 768, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
}

QImage BattlePictures::closeUp(const story::Facts& facts, const story::CloseUp& closeUp) const {
    const int turn = facts.incidents[closeUp.incident].turn;
    const State state = m_record.stateAfter(turn, closeUp.episodes.back().end);
    const Situation now = m_record.rules().situation(state);
    auto [image, view] =
        groundOf(closeUp.frame, sizeOf(closeUp), now, m_fine.scarsAt(now, turn, closeUp.episodes.back().end));
    const LabelWishes wishes =
        wishesFor(m_record.rules(), state, m_style.modelled, goMarksOf(now, m_record.eventsOf(turn), closeUp.episodes));
    const QRectF shown = QRectF({}, image.deviceIndependentSize()).translated(-view.map(QPointF()));
    TableLabels labels = placeLabels(now, view.m11(), wishes, shown);
    std::erase_if(labels, [&](const TableLabel& label) {
        return label.kind == TableLabel::Kind::Credit ||
               (label.kind == TableLabel::Kind::Tag && !shown.contains(label.stem.p2()));
    });
    QPainter painter(&image);
    paintSquaresOf(painter, now.scenario(), closeUp.frame, view);
    paintScenarioMarks(painter, now, view);
    paintGoMarks(painter, now, view, wishes.goMarks);
    paintTrays(painter, m_record.rules(), state, view, m_style.modelled);
    paintGoFire(painter, now, view, wishes.goMarks);
    paintLabels(painter, view, now.scenario(), labels);
    paintAttribution(painter, now.scenario(), image.deviceIndependentSize());
    painter.end();
    return image;
}

QSize BattlePictures::portraitSize() { return {768, 480}; }

QImage BattlePictures::portrait(const story::Facts& facts, const story::UnitOfTheDay& best) const {
    const story::Incident& fight = facts.incidents[best.finestHour];
    const std::size_t events = fight.episodes.front().first;
    const State state = m_record.stateAfter(fight.turn, events);
    const Situation now = m_record.rules().situation(state);
    const Tray tray = now.tray(best.unit);
    const QSize dots = portraitSize();
    const double depth = 1.3 * std::max(tray.bounds().max.y - tray.bounds().min.y, 1.2 * tray.radius()) + 0.8;
    const Point half = Point{1.0 * dots.width() / dots.height(), 1} * (depth / 2);
    if (!now.onTable(best.unit)) {
        QImage image(dots, QImage::Format_RGB32);
        image.fill(style::ink);
        QPainter painter(&image);
        const SpriteOrder order{miniatureOf(now, best.unit, m_record.rules().look(state, best.unit)),
                                dots.height() / depth, m_style.modelled};
        paintSprite(painter, image.rect().center(), order.dotsPerInch, spriteFor(order));
        return image;
    }
    const Box table = now.table().bounds();
    // It keeps to the table, unless that is too small.
    const Point room{std::min(half.x, table.max.x / 2), std::min(half.y, table.max.y / 2)};
    const Point middle = Box{room, table.max - room}.clamp(tray.centre - Point{0, 0.15});
    auto [image, view] = groundOf({middle - half, middle + half}, dots, now, m_fine.scarsAt(now, fight.turn, events));
    QPainter painter(&image);
    paintTrays(painter, m_record.rules(), state, view, m_style.modelled);
    paintAttribution(painter, now.scenario(), image.deviceIndependentSize());
    painter.end();
    return image;
}

} // namespace sandtable
