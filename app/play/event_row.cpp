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
} // namespace

QPointF EventRow::placeOnWalk(double share) const {
    return path.empty() ? at : toQt(pointAlong(path, share * length(path)));
}

EventRow eventRow(const View& view, const Event& event) {
    const Narration narration = narrate(view.scenario(), event);
    const bool onTable = event.unit != noUnit && view.situation().onTable(event.unit);
    return {.text = withBriefNames(view.scenario(), narration.text),
            .outcome = withBriefNames(view.scenario(), narration.outcome),
            .rule = toQt(event.rule),
            .reason = withBriefNames(view.scenario(), event.reason),
            .colour = style::colourOf(view.scenario(), event.side),
            .dice = dieRows(event),
            .duels = duelRows(event),
            .announced = announcementOf(event),
            .heading = event.what == Happening::TurnBegan || event.what == Happening::GoBegan ||
                       event.what == Happening::CardTurned || event.what == Happening::GameOver,
            .beginsTurn = event.what == Happening::TurnBegan,
            .turnsCard = event.what == Happening::CardTurned,
            .unit = event.unit,
            .unitName = event.unit == noUnit ? QString() : briefName(view.situation().name(event.unit)),
            .onTable = onTable,
            .at = onTable ? toQt(view.state().units[event.unit].at) : QPointF(),
            .walks = !event.path.empty() && event.dice.empty(),
            .target = event.target,
            .shot = shotOf(view.situation(), event),
            .path = event.path};
}

} // namespace sandtable
