#include "play/event_row.h"

#include "game/narrative.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"

namespace sandtable {

namespace {
announcement::Kind announcementOf(const Event& event) {
    if (!event.dice.empty() || !event.duels.empty()) {
        return announcement::Kind::Roll;
    }
    switch (event.what) {
    case Happening::Fired:
        return announcement::Kind::Roll;
    case Happening::Lost:
    case Happening::Destroyed:
    case Happening::Halted:
    case Happening::Retreated:
    case Happening::Breached:
        return announcement::Kind::Toll;
    case Happening::GoBegan:
        return announcement::Kind::Banner;
    default:
        return announcement::Kind::None;
    }
}

QList<DieRow> dieRows(const Event& event) {
    QList<DieRow> dice;
    for (const int face : event.dice) {
        dice << DieRow{.face = face, .counts = event.successes.has(face) || event.what == Happening::ArmyRolled};
    }
    return dice;
}

QList<DuelRow> duelRows(const Event& event) {
    QList<DuelRow> duels;
    for (const Duel& duel : event.duels) {
        duels << DuelRow{.ours = QList<int>(duel.ours.begin(), duel.ours.end()),
                         .theirs = QList<int>(duel.theirs.begin(), duel.theirs.end()),
                         .lead = duel.lead};
    }
    return duels;
}

QRectF boxOfUnit(const Situation& now, const Event& event, std::optional<Point> at) {
    return at && event.unit != noUnit ? toQt(now.tray(event.unit).movedTo(*at).bounds()) : QRectF();
}
} // namespace

QPointF EventRow::placeOnWalk(double share) const {
    return path.empty() ? site.center() : toQt(pointAlong(path, share * length(path)));
}

QRectF siteOf(const Situation& now, const Event& event) {
    const auto standing = [&](UnitId id) {
        return id != noUnit && now.onTable(id) ? toQt(now.tray(id).bounds()) : QRectF();
    };
    if (event.plight) {
        return toQt(event.plight->tray.bounds());
    }
    if (event.where) {
        const double radius = event.what == Happening::BarrageFell ? event.length : Smoke::radius;
        return toQt(Box{*event.where, *event.where}.grown(radius));
    }
    switch (event.what) {
    case Happening::LeaderRolled:
    case Happening::Breached:
        return standing(event.target);
    case Happening::MeleeBegan:
    case Happening::MeleeRolled:
    case Happening::FiguresPaired:
        return boxOfUnit(now, event, event.at) | standing(event.target);
    default:
        return event.path.empty() ? boxOfUnit(now, event, event.at) : boxOfUnit(now, event, event.path.back());
    }
}

EventRow eventRow(const View& view, const Event& event) {
    const Narration narration = narrate(view.scenario(), event);
    const Situation now = view.situation();
    const QRectF site = siteOf(now, event);
    return {.text = withBriefNames(view.scenario(), narration.text),
            .outcome = withBriefNames(view.scenario(), narration.outcome),
            .rule = toQt(event.rule),
            .reason = withBriefNames(view.scenario(), event.reason),
            .colour = style::colourOf(view.scenario(), event.side),
            .dice = dieRows(event),
            .duels = duelRows(event),
            .announced = announcementOf(event),
            .turnsCard = event.what == Happening::CardTurned,
            .unit = event.unit,
            .unitName = event.unit == noUnit ? QString() : briefName(view.situation().name(event.unit)),
            .site = site,
            .scene = site | boxOfUnit(now, event, event.path.empty() ? event.at : event.path.front()),
            .walks = !event.path.empty() && event.dice.empty(),
            .target = event.target,
            .shot = shotOf(view.situation(), event),
            .path = event.path};
}

} // namespace sandtable
