#include "play/label_places.h"

#include "core/words.h"
#include "paint/name_text.h"
#include "paint/style.h"
#include "paint/tray_boxes.h"

namespace sandtable {

LabelPlaces::LabelPlaces(const Sources& sources) : m_from(sources) {
    connect(&m_from.lastGo, &LastGoModel::changed, this, &LabelPlaces::outdate);
    connect(&m_from.preferences, &Preferences::namingChanged, this, &LabelPlaces::outdate);
    connect(&m_from.preferences, &Preferences::styleChanged, this, &LabelPlaces::outdate);
    connect(&m_from.selection, &UnitSelection::changed, this, &LabelPlaces::outdate);
    connect(&m_from.spotlight, &Spotlight::changed, this, &LabelPlaces::outdate);
    connect(&m_from.spotlight, &Spotlight::pointedChanged, this, &LabelPlaces::outdate);
    connect(&m_from.order, &PlannedOrder::aimChanged, this, &LabelPlaces::readOdds);
}

void LabelPlaces::outdate() {
    m_labels.reset();
    emit changed();
}

void LabelPlaces::readOdds() {
    std::vector<OddsFigure> odds;
    // During a drag the odds card gives them, from where the tray would end.
    for (const Action& action : m_from.order.planning() ? std::span<const Action>() : m_from.order.targets()) {
        if (!action.odds.empty() && std::ranges::count(odds, action.command.target, &OddsFigure::target) == 0) {
            const bool closes = action.command.verb == Verb::Melee || action.command.verb == Verb::Charge;
            const QString chance = withBriefNames(m_from.session.view().scenario(),
                                                  action.movesTray ? action.label : percent(action.chanceOfSuccess()));
            odds.push_back({action.command.target, closes ? QStringLiteral("⚔ ") + chance : chance, closes});
        }
    }
    if (std::exchange(m_odds, odds) != odds) {
        outdate();
    }
}

const GoMarks& LabelPlaces::goMarks() const {
    return m_from.spotlight.marks() ? *m_from.spotlight.marks() : m_from.lastGo.marks();
}

bool LabelPlaces::goMarksAreFaint() const {
    return !m_from.spotlight.marks() && m_from.selection.unit() != noUnit && m_from.session.status().deciding &&
           m_from.session.status().choices.isEmpty();
}

std::vector<Mark> LabelPlaces::marks() const {
    const View& view = m_from.session.view();
    const UnitId selected = m_from.selection.unit();
    std::vector<Mark> marks = view.rules().marks(view.state());
    std::erase_if(marks, [&](const Mark& mark) {
        return mark.side && (selected == noUnit || view.situation().side(selected) != mark.side);
    });
    return marks;
}

LabelWishes LabelPlaces::wishes() const {
    const View& view = m_from.session.view();
    const Situation now = view.situation();
    // A lesson speaks of units by name.
    const bool every = m_from.preferences.namesAll() || m_from.session.guided();
    LabelWishes wishes =
        tagsFor(view.rules(), view.state(), every ? Naming::Every : Naming::Quiet, m_from.preferences.modelled());
    wishes.marks = marks();
    if (!goMarksAreFaint()) {
        wishes.tell(now, goMarks());
    }
    const auto drawn = [&](UnitId id) { return id >= 0 && id < std::ssize(view.state().units) && isDrawn(now, id); };
    const UnitId selected = m_from.selection.group().size() > 1 ? noUnit : m_from.selection.unit();
    for (const UnitId id : m_from.spotlight.units() + QList<int>{selected}) {
        if (drawn(id)) {
            wishes.name(now, id).vital = true;
        }
    }
    for (const auto& [target, text, closes] : m_odds) {
        if (drawn(target)) {
            TagWish& wish = wishes.of(now, target);
            wish.vital = true;
            wish.tag.figure = text;
            wish.tag.figureColour = closes ? style::warning : style::accent;
        }
    }
    if (const UnitId id = m_from.spotlight.pointed(); drawn(id)) {
        const TrayTag own = wishes.of(now, id).tag;
        wishes.pointed = {id, now.tray(id), fullTagOf(view.rules(), view.state(), id), true};
        wishes.pointed->tag.figure = own.figure;
        wishes.pointed->tag.figureColour = own.figureColour;
    }
    return wishes;
}

const TableLabels& LabelPlaces::labels() const {
    if (!m_labels || m_placedScale != m_from.camera.scale()) {
        m_placedScale = m_from.camera.scale();
        m_labels = placeLabels(m_from.session.view().situation(), m_placedScale, wishes());
    }
    return *m_labels;
}

std::vector<QRectF> LabelPlaces::boxesIn(const QTransform& view) const {
    std::vector<QRectF> boxes;
    for (const TableLabel& label : labels()) {
        boxes.push_back(label.box.translated(view.map(QPointF())));
    }
    return boxes;
}

} // namespace sandtable
