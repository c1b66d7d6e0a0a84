#include "io/plot_check.h"

#include "core/speech.h"
#include "io/plot_prospects.h"
#include "model/cues.h"
#include "model/limits.h"

#include <fmt/format.h>

namespace sandtable {

namespace {
class PlotChecker {
public:
    explicit PlotChecker(const Rules& rules)
        : m_rules(rules), m_scenario(rules.scenario()), m_events(m_scenario.events), m_prospects(rules) {}

    Problems check() {
        for (int i = 0; i < std::ssize(m_events); ++i) {
            if (m_prospects.canFire(i)) {
                checkEffects(i);
                checkForALoop(i);
            } else {
                warn(i, say("this event can never fire: {} (E1)", m_prospects.whyNever(i)));
            }
        }
        for (UnitId id = 0; id < std::ssize(m_scenario.units); ++id) {
            checkUnit(id);
        }
        checkMission();
        return m_warnings;
    }

private:
    void warn(int event, std::string cause) {
        m_warnings.push_back({fmt::format("events[{}]", event), std::move(cause)});
    }

    bool canBeFrozen(UnitId unit) const {
        return m_scenario.units[unit].frozen ||
               m_prospects.canHappen<effect::Freeze>([&](const effect::Freeze& freeze) {
                   return freeze.who.pick || std::ranges::count(freeze.who.units, unit) > 0;
               });
    }

    void checkEffects(int index) {
        const PlotEvent& event = m_events[index];
        const auto follows = [&](const PlotEvent& other) {
            return other.when.after && other.when.after->event == index;
        };
        if (event.then.empty() && std::ranges::none_of(m_events, follows)) {
            warn(index, said("this event does nothing, and no other waits for it"));
        }
        if (m_prospects.sureWin() == index && !event.when.end && event.when.turn <= 1) {
            warn(index, said("this event ends the game before anyone has moved"));
        }
        if (effectsOf<effect::Win>(event.then).size() > 1) {
            warn(index, said("this event names a winner twice, and only the first counts"));
        }
        for (const effect::Release* release : effectsOf<effect::Release>(event.then)) {
            if (std::ranges::none_of(release->units, [this](UnitId id) { return canBeFrozen(id); })) {
                warn(index, said("this event releases only units that are never frozen (E2)"));
            }
        }
        for (const effect::Barrage* barrage : effectsOf<effect::Barrage>(event.then)) {
            if (barrage->at &&
                distance(*barrage->at, m_rules.table().bounds().clamp(*barrage->at)) >= barrage->radius) {
                warn(index, said("this event’s barrage falls off the table"));
            }
        }
    }

    bool shells(const effect::Barrage& barrage, const Quota& watched) const {
        if (barrage.on.pick) {
            return sideOf(barrage.on.side, Side::Red) == watched.side;
        }
        for (UnitId id = 0; id < std::ssize(m_scenario.units); ++id) {
            const std::optional<Point> at = m_scenario.units[id].at;
            const bool under = barrage.at && at && distance(*at, *barrage.at) <= barrage.radius;
            if (isAmong(m_scenario, watched, id) && (under || std::ranges::count(barrage.on.units, id) > 0)) {
                return true;
            }
        }
        return false;
    }

    /// Whether the one is enough to make the other fire again at once.
    bool setsOff(int first, int second) const {
        const When& when = m_events[second].when;
        if (!m_prospects.canFire(second) || !m_events[second].repeat || !when.roll.empty() ||
            m_events[first].winner() || when.spotted || (when.enters && when.enters->who.units == 1)) {
            return false;
        }
        const auto onTheWatched = [&](const effect::Barrage* barrage) { return shells(*barrage, *when.firedOn); };
        if (when.after && when.after->turns == 0) {
            return when.after->event == first;
        }
        return when.firedOn && std::ranges::any_of(effectsOf<effect::Barrage>(m_events[first].then), onTheWatched);
    }

    /// A loop is told of once, at its first event.
    void checkForALoop(int index) {
        std::vector<int> reached{index};
        for (std::size_t next = 0; m_events[index].repeat && next < reached.size(); ++next) {
            if (setsOff(reached[next], index)) {
                warn(index, next == 0 ? say("this event sets itself off in a loop, which is cut when it has fired {} "
                                            "times (E1)",
                                            limits::chain)
                                      : say("this event and {} set each other off in a loop, which is cut when one has "
                                            "fired {} times (E1)",
                                            mentionOfEvent(m_scenario, reached[next]), limits::chain));
                return;
            }
            for (int other = index + 1; other < std::ssize(m_events); ++other) {
                if (std::ranges::count(reached, other) == 0 && setsOff(reached[next], other)) {
                    reached.push_back(other);
                }
            }
        }
    }

    /// A garrison may well be meant to stay where it is, but not a unit that an event names for a journey.
    void checkUnit(UnitId id) {
        const Unit& unit = m_scenario.units[id];
        if (unit.carriedBy != noUnit || !m_prospects.staysFrozen(id)) {
            return;
        }
        for (int i = 0; i < std::ssize(m_events); ++i) {
            const When& when = m_events[i].when;
            const auto names = [&](const auto& trip) { return trip && std::ranges::count(trip->who.among, id) > 0; };
            if (m_prospects.canFire(i) && (names(when.exited) || names(when.enters))) {
                m_warnings.push_back({fmt::format("units[{}].frozen", id),
                                      say("{} is frozen and is never released, though {} waits for it to move (E2)",
                                          unit.name, mentionOfEvent(m_scenario, i))});
                return;
            }
        }
        if (unit.arrives) {
            m_warnings.push_back(
                {fmt::format("units[{}].frozen", id),
                 say("{} is frozen and is never released, so it stays at the edge where it arrives (E2)", unit.name)});
        }
    }

    bool canScore(Side side) const {
        const auto isFor = [&](const effect::Score& score) { return score.side != static_cast<Whose>(enemyOf(side)); };
        return m_scenario.sides[side].pointsPerKill > 0 || m_prospects.canHappen<effect::Score>(isFor) ||
               std::ranges::any_of(m_scenario.objectives, [](const Objective& each) { return each.points > 0; }) ||
               std::ranges::any_of(m_scenario.exits,
                                   [&](const Exit& each) { return each.side == side && each.points > 0; });
    }

    bool canWin(Side side) const {
        const auto isFor = [&](const effect::Win& win) { return win.side != static_cast<Whose>(enemyOf(side)); };
        return m_prospects.canHappen<effect::Win>(isFor) || m_scenario.sides[enemyOf(side)].breakPoint > 0 ||
               (!m_prospects.sureWin() && canScore(side));
    }

    void checkMission() {
        if (std::ranges::none_of(m_events, [](const PlotEvent& event) { return event.winner().has_value(); })) {
            return;
        }
        const PerSide<bool> able{canWin(Side::Red), canWin(Side::Blue)};
        if (!able.red && !able.blue) {
            m_warnings.push_back({"events", said("neither side can win this mission, short of wiping out the other")});
        } else if (!able.red || !able.blue) {
            const Side side = able.red ? Side::Blue : Side::Red;
            m_warnings.push_back(
                {"events", say("{} cannot win, short of wiping out {}: it needs an event that it wins by",
                               m_scenario.sides[side].name, m_scenario.sides[enemyOf(side)].name)});
        }
    }

    const Rules& m_rules;
    const Scenario& m_scenario;
    const std::vector<PlotEvent>& m_events;
    PlotProspects m_prospects;
    Problems m_warnings;
};
} // namespace

Problems plotWarnings(const Rules& rules) { return PlotChecker(rules).check(); }

} // namespace sandtable
