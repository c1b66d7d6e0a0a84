#include "play/instruments.h"

#include "core/words.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"

namespace sandtable {

Instruments::Instruments(Session& session, const UnitSelection& selection, const PlannedOrder& order)
    : m_session(session), m_selection(selection), m_order(order) {
    connect(&m_sightJob, &SurveyJob::ready, this, &Instruments::surveyed);
    connect(&m_threatJob, &SurveyJob::ready, this, &Instruments::surveyed);
    connect(&order, &PlannedOrder::aimChanged, this, &Instruments::updateSight);
    connect(&selection, &UnitSelection::changed, this, &Instruments::updateThreats);
    connect(session.handover(), &Handover::viewerChanged, this, [this] {
        m_ruler = m_sight = m_threats = false;
        emit switched();
    });
    connect(this, &Instruments::switched, this, [this] {
        if (!m_ruler) {
            m_measurement.reset();
            emit measured();
        }
        updateSight();
        updateThreats();
    });
}

void Instruments::measure(Point from, Point to) {
    const Situation now = m_session.view().situation();
    const UnitId first = unitAt(now, from);
    const UnitId second = unitAt(now, to);
    Measurement result{{from, to}};
    if (first != noUnit && second != noUnit && first != second) {
        const Sight sight = now.sight(first, second);
        result.line = sight.lines.front();
        const QString reason = withBriefNames(now.scenario(), now.explain(sight, first, second).text);
        result.note = (sight.visible() ? tr("In sight: %1") : tr("Out of sight: %1")).arg(reason);
        // On a grid only cells count.
        if (now.space().cells() == nullptr) {
            result.note.prepend(tr("Gap %1 · ").arg(toQt(sandtable::measured(gap(now.tray(first), now.tray(second))))));
        }
    } else if (first != second) {
        result.line = linesBetween(first == noUnit ? pointTray(from) : now.tray(first),
                                   second == noUnit ? pointTray(to) : now.tray(second))
                          .front();
    }
    result.length = toQt(sandtable::measured(length(result.line), 2));
    if (now.space().cells() != nullptr) {
        const Tray start = now.space().settled(pointTray(from));
        const Tray end = now.space().settled(pointTray(to));
        result.line = {start.centre, end.centre};
        result.length = toQt(now.lengths().measured(now.space().apart(start, end)));
    }
    m_measurement = result;
    emit measured();
}

void Instruments::pointAt(Point at) {
    m_pointer = at;
    if (m_sight && m_selection.unit() == noUnit) {
        updateSight();
    }
}

/// The unit that threats are shown for: the selected one, or else the first tray of the side to play.
UnitId Instruments::threatenedUnit() const {
    const Situation now = m_session.view().situation();
    const std::vector<UnitId> trays = now.traysOf(m_session.view().side().value_or(now.state().active));
    if (m_selection.unit() != noUnit || trays.empty()) {
        return m_selection.unit();
    }
    return trays.front();
}

void Instruments::updateSight() {
    m_seen.clear();
    m_sightLegend.clear();
    if (m_sight) {
        const Situation now = m_session.view().situation();
        const UnitId unit = m_selection.unit();
        const Tray probe = usualTray(now.scenario());
        Tray viewer = probe.movedTo(now.table().bounds().clamp(m_pointer));
        QString from = tr("a tray at the pointer");
        if (const std::optional<Plan>& plan = m_order.plan();
            plan || (unit != noUnit && now.whereabouts(unit) == Place::Table)) {
            viewer = plan ? plan->tray : now.tray(unit);
            from = briefName(now.name(unit));
        }
        const Stance stance = now.space().stanceOf(viewer);
        std::ranges::copy_if(now.unitIds(), std::back_inserter(m_seen), [&](UnitId id) {
            return id != unit && now.onTable(id) && now.sight(stance, now.stance(id)).visible();
        });
        m_sightLegend = tr("Sight from %1: it sees the bright ground, and each unit marked with an eye.").arg(from);
        m_sightJob.request(
            [view = m_session.view(), viewer, probe] { return surveySight(view.situation(), viewer, probe); });
    } else {
        m_sightJob.clear();
    }
    emit legendChanged();
}

void Instruments::updateThreats() {
    m_threatLegend.clear();
    if (const UnitId unit = m_threats ? threatenedUnit() : noUnit; unit != noUnit) {
        const View& view = m_session.view();
        m_threatLegend = tr("Threats to %1: hatched red is under fire now, darker where it is heavier; dotted amber, "
                            "once the enemy moves.")
                             .arg(briefName(view.situation().name(unit)));
        const Side enemy = enemyOf(view.situation().side(unit));
        if (const double twice = view.rules().chanceOfGoingTwice(view.state(), enemy); twice > 0) {
            m_threatLegend +=
                tr(" %1 may have two goes running (%2): pale yellow stripes are safe for one, but not two.")
                    .arg(briefName(view.situation().name(enemy)), toQt(percent(twice)));
        }
        m_threatJob.request(
            [rules = view.sharedRules(), state = view.state(), unit] { return surveyThreats(*rules, state, unit); });
    } else {
        m_threatJob.clear();
    }
    emit legendChanged();
}

QString Instruments::legend() const {
    QStringList lines{m_sightLegend, m_threatLegend};
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace sandtable
