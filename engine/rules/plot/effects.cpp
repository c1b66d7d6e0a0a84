#include "rules/plot/effects.h"

#include "core/speech.h"
#include "model/figures.h"
#include "rules/plot/bridges.h"
#include "rules/plot/hazards.h"
#include "rules/victory.h"

namespace sandtable {

namespace {
double nearestEnemyTo(const Situation& now, UnitId unit) {
    double least = std::numeric_limits<double>::max();
    for (const UnitId enemy : now.traysOf(enemyOf(now.side(unit)))) {
        least = std::min(least, distance(now.unit(unit).at, now.unit(enemy).at));
    }
    return least;
}

/// The unit with the most of this is picked, or the first of equals.
double fitnessFor(const Situation& now, Pick pick, UnitId unit) {
    switch (pick) {
    case Pick::Foremost:
        return -nearestEnemyTo(now, unit);
    case Pick::Rearmost:
        return nearestEnemyTo(now, unit);
    case Pick::Weakest:
        return -1.0 * now.unit(unit).strength / now.scenario().units[unit].fullStrength;
    case Pick::Strongest:
        break;
    }
    return now.unit(unit).strength;
}

/// One effect, from one event or card.
class Enactment {
public:
    Enactment(const Rules& rules, Play& play, const Task& task) : m_rules(rules), m_play(play), m_own(task.side) {
        if (task.step == Step::EventEffect) {
            m_source = {.rule = "E1", .plotEvent = task.count};
            m_event = &play.scenario().events[task.count];
        } else {
            m_source = {.rule = "E3"};
        }
    }

    void operator()(const effect::Win& win) {
        winByEvent(m_play, {Ending::Mission, sideOf(win.side, m_own), m_source.plotEvent});
    }

    void operator()(const effect::Score& score) {
        std::string reason = said("a chance card");
        if (m_event != nullptr) {
            reason = m_event->name.empty() ? said("its mission") : m_event->name;
            reason = m_event->secret ? said("its secret orders") : reason;
        }
        award(m_play, sideOf(score.side, m_own), score.points, reason, m_source);
    }

    void operator()(const effect::Arrive& arrive) {
        for (const UnitId id : arrive.units) {
            if (m_play.unit(id).place == Place::Reserve && !std::exchange(m_play.edit(id).called, true)) {
                Event called = about(Happening::Called, id);
                called.secretOf = m_play.scenario().units[id].secretOf;
                if (const std::optional<Arrival>& arrival = m_play.scenario().units[id].arrives) {
                    called.where = arrival->stretch.line.at(0.5);
                    called.subject = idOf(arrival->stretch.edge);
                }
                m_play.report(called);
            }
        }
    }

    void operator()(const effect::Release& release) {
        for (const UnitId id : release.units) {
            m_play.edit(id).thawsIn = 0;
            if (std::exchange(m_play.edit(id).frozen, false) && isInTheBattle(id)) {
                m_play.report(about(Happening::Released, id));
            }
        }
    }

    void operator()(const effect::Freeze& freeze) {
        const auto canBeStopped = [&](UnitId id) { return !m_play.unit(id).frozen && m_play.type(id).move > 0; };
        for (const UnitId id : unitsOf(freeze.who, canBeStopped)) {
            UnitState& unit = m_play.edit(id);
            if (unit.frozen && unit.thawsIn == 0) {
                continue;
            }
            unit.frozen = true;
            unit.thawsIn = freeze.turns == 0 ? 0 : std::max(unit.thawsIn, m_play.state().turn + freeze.turns);
            Event frozen = about(Happening::Frozen, id);
            frozen.count = freeze.turns;
            m_play.report(frozen);
        }
    }

    void operator()(const effect::Message& message) {
        Event told = about(Happening::Message);
        told.subject = message.text;
        told.secretOf = m_event != nullptr ? m_event->secret : std::nullopt;
        m_play.report(told);
    }

    void operator()(const effect::Strength& change) {
        const auto missing = [&](UnitId id) {
            return m_play.scenario().units[id].fullStrength - m_play.unit(id).strength;
        };
        for (const UnitId id : unitsOf(change.who, [&](UnitId each) { return change.by < 0 || missing(each) > 0; })) {
            if (change.by < 0) {
                weaken(id, -change.by);
            } else if (const int gained = std::min(change.by, missing(id)); gained > 0) {
                setFigures(m_play.edit(id), m_play.unit(id).strength + gained);
                Event event = about(Happening::Gained, id);
                event.count = gained;
                m_play.report(event);
            }
        }
    }

    void operator()(const effect::Spotting& spotting) {
        const auto inCells = [&](double inches) { return m_play.lengths().inWholeCells(inches); };
        m_play.edit().spotting = spotting.distance ? std::optional(inCells(*spotting.distance)) : std::nullopt;
        Event changed = about(Happening::SpottingChanged);
        changed.length = m_play.spotting();
        m_play.report(changed);
    }

    void operator()(const effect::Barrage& barrage) {
        Path marks;
        const auto fall = [&](Point mark, UnitId on) {
            Event fell = about(Happening::BarrageFell);
            fell.where = marks.emplace_back(mark);
            fell.length = barrage.radius;
            // T11: where it falls would give away a unit that the enemy cannot see.
            if (on != noUnit) {
                fell.toldTo[enemyOf(m_play.side(on))] = m_play.knows(enemyOf(m_play.side(on)), on);
            }
            m_play.report(fell);
        };
        if (barrage.at) {
            fall(*barrage.at, noUnit);
        }
        for (const UnitId id : unitsOf(barrage.on, [](UnitId) { return true; })) {
            if (m_play.whereabouts(id) == Place::Table) {
                fall(m_play.unit(id).at, m_play.onTable(id) ? id : m_play.unit(id).carrier);
            }
        }
        scheduleShelling(m_play, marks, barrage.radius, barrage.dice);
    }

    void operator()(const effect::Blow& blow) { blowBridge(m_rules, m_play, blow.bridge, m_source); }

private:
    Event about(Happening what, UnitId unit = noUnit) const {
        Event event = m_source;
        event.what = what;
        event.unit = unit;
        // What befalls a unit that the enemy has not been told of is a secret too.
        if (unit != noUnit && m_play.whereabouts(unit) == Place::Reserve) {
            event.secretOf = m_play.scenario().units[unit].secretOf;
        }
        return event;
    }

    bool isInTheBattle(UnitId id) const {
        const Place place = m_play.whereabouts(id);
        return !isGone(place) && place != Place::Absent && place != Place::Hidden;
    }

    /// A pick is made among those that are `fit` for the effect.
    template <class Fit> std::vector<UnitId> unitsOf(const Chosen& chosen, Fit fit) const {
        std::vector<UnitId> units = chosen.pick ? m_play.traysOf(sideOf(chosen.side, m_own)) : chosen.units;
        std::erase_if(units, [&](UnitId id) { return !isInTheBattle(id) || (chosen.pick && !fit(id)); });
        if (!chosen.pick || units.empty()) {
            return units;
        }
        const Pick pick = *chosen.pick;
        return {std::ranges::max(units, {}, [&](UnitId id) { return fitnessFor(m_play, pick, id); })};
    }

    /// A unit that has yet to come on keeps its last point.
    void weaken(UnitId id, int losses) {
        if (m_play.whereabouts(id) != Place::Reserve) {
            if (isInTheBattle(id)) {
                m_rules.inflictLosses(m_play, id, losses, m_source.rule);
            }
        } else if (const int lost = std::min(losses, m_play.unit(id).strength - 1); lost > 0) {
            setFigures(m_play.edit(id), m_play.unit(id).strength - lost);
            Event event = about(Happening::Lost, id);
            event.count = lost;
            m_play.report(event);
        }
    }

    const Rules& m_rules;
    Play& m_play;
    Side m_own;
    /// What all its events have in common.
    Event m_source;
    /// Null for a card.
    const PlotEvent* m_event = nullptr;
};
} // namespace

void takeEffect(const Rules& rules, Play& play, const Task& task) {
    const Scenario& scenario = play.scenario();
    const std::vector<Effect>& effects =
        task.step == Step::EventEffect ? scenario.events[task.count].then : scenario.chanceDeck[task.count].then;
    // The rest come first, so that a message after a win is still read.
    std::vector<const Effect*> inOrder;
    std::ranges::transform(effects, std::back_inserter(inOrder), [](const Effect& each) { return &each; });
    std::ranges::stable_partition(inOrder,
                                  [](const Effect* each) { return !std::holds_alternative<effect::Win>(*each); });
    if (Task next = task; ++next.stage < std::ssize(effects)) {
        play.schedule({next});
    }
    std::visit(Enactment(rules, play, task), *inOrder[task.stage]);
}

} // namespace sandtable
