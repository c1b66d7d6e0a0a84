#include "io/plot_prospects.h"

#include "core/shapes.h"
#include "core/speech.h"
#include "core/words.h"
#include "io/unit_ways.h"
#include "model/cues.h"

namespace sandtable {

namespace {
bool isPartOf(const std::vector<int>& some, const std::vector<int>& all) {
    return std::ranges::all_of(some, [&](int each) { return std::ranges::count(all, each) > 0; });
}

/// Whether to meet the first quota is always to meet the second.
bool meetsQuota(const Quota& met, const Quota& other) {
    return met.side == other.side && met.units >= other.units &&
           (other.among.empty() || (!met.among.empty() && isPartOf(met.among, other.among)));
}

/// Whether the second always holds when the first does.
bool entails(const When& met, const When& other) {
    const auto part = [&](auto condition, auto test) {
        return !(other.*condition) || (met.*condition && test(*(met.*condition), *(other.*condition)));
    };
    const auto holds = [](const When::Holds& a, const When::Holds& b) {
        const auto elsewhere =
            std::ranges::count_if(a.objectives, [&](int each) { return std::ranges::count(b.objectives, each) == 0; });
        return a.side == b.side && a.count - elsewhere >= b.count;
    };
    return other.roll.empty() && other.turn <= std::max(1, met.turn) && (met.end || !other.end) &&
           isPartOf(other.blown, met.blown) && part(&When::holds, holds) &&
           part(&When::exited, [](auto& a, auto& b) { return meetsQuota(a.who, b.who) && (!b.by || a.by == b.by); }) &&
           part(&When::enters, [](auto& a, auto& b) { return meetsQuota(a.who, b.who) && a.zone == b.zone; }) &&
           part(&When::firedOn, meetsQuota) && part(&When::spotted, meetsQuota) && part(&When::destroyed, meetsQuota) &&
           part(&When::lost, [](auto& a, auto& b) { return a.side == b.side && a.share >= b.share; }) &&
           part(&When::after, [](auto& a, auto& b) { return a.event == b.event && a.turns >= b.turns; });
}

/// Whether following what each waits for leads back to this one.
bool waitsInARing(const Scenario& scenario, int event) {
    int at = event;
    for (std::size_t i = 0; i < scenario.events.size(); ++i) {
        const std::optional<When::After>& after = scenario.events[at].when.after;
        if (!after || after->event == event) {
            return after.has_value();
        }
        at = after->event;
    }
    return false;
}

auto everyUnitOf(const Scenario& scenario) { return std::views::iota(0, static_cast<UnitId>(scenario.units.size())); }
} // namespace

std::string mentionOfEvent(const Scenario& scenario, int event) {
    const std::string& name = scenario.events[event].name;
    return name.empty() ? say("event {}", event + 1) : say("“{}”", name);
}

PlotProspects::PlotProspects(const Rules& rules)
    : m_rules(rules), m_scenario(rules.scenario()), m_earliest(m_scenario.events.size()),
      m_reasons(m_scenario.events.size()) {
    const std::vector<PlotEvent>& events = m_scenario.events;
    const auto timeOf = [&](int event) {
        return std::pair(events[event].when.end ? m_scenario.latestTurn() + 1 : std::max(1, events[event].when.turn),
                         event);
    };
    for (int i = 0; i < std::ssize(events); ++i) {
        if (events[i].isSureToWin(m_scenario.turns) && (!m_sureWin || timeOf(i) < timeOf(*m_sureWin))) {
            m_sureWin = i;
        }
    }
    const auto allow = [this](const std::vector<Effect>& effects) {
        std::ranges::transform(effects, std::back_inserter(m_possible), [](const Effect& each) { return &each; });
    };
    if (m_scenario.rules.mechanisms.chanceCards) {
        std::ranges::for_each(m_scenario.chanceDeck, allow, &ChanceCard::then);
    }
    // What one event does may open the way for another.
    for (bool more = true; std::exchange(more, false);) {
        for (int i = 0; i < std::ssize(events); ++i) {
            m_reasons[i] = canFire(i) ? "" : obstacleTo(i);
            if (!canFire(i) && m_reasons[i].empty()) {
                m_earliest[i] = earliestTurnOf(i);
                allow(events[i].then);
                more = true;
            }
        }
    }
}

int PlotProspects::earliestTurnOf(int event) const {
    const When& when = m_scenario.events[event].when;
    return std::max({1, when.turn, when.after ? m_earliest[when.after->event].value_or(1) + when.after->turns : 1});
}

bool PlotProspects::staysFrozen(UnitId unit) const {
    return m_scenario.units[unit].frozen && !canHappen<effect::Release>([&](const effect::Release& release) {
               return std::ranges::count(release.units, unit) > 0;
           });
}

std::string PlotProspects::obstacleTo(int event) const {
    const When& when = m_scenario.events[event].when;
    std::vector<std::string> found{obstacleInTime(event)};
    if (when.holds) {
        found.push_back(obstacleToHolding(*when.holds));
    }
    if (when.exited) {
        found.push_back(obstacleToLeaving(*when.exited));
    }
    if (when.enters) {
        const Zone& zone = m_scenario.zones[when.enters->zone];
        const Path places = placesIn(zone.region);
        found.push_back(obstacleToQuota(when.enters->who, [&](UnitId id) {
            const Unit& unit = m_scenario.units[id];
            const bool mayBeginThere = !unit.at || unit.deployIn || covers(zone.region, *unit.at);
            return mayBeginThere && hasAWayTo(m_rules, id, places) ? "" : obstacleToReaching(id, places, zone.name);
        }));
    }
    for (const std::optional<Quota>& watched : {when.firedOn, when.spotted}) {
        if (watched) {
            found.push_back(obstacleToQuota(*watched, [&](UnitId id) {
                return m_scenario.units[id].offTable ? say("{} is off the table", m_scenario.units[id].name) : "";
            }));
        }
    }
    if (when.destroyed) {
        found.push_back(obstacleToQuota(*when.destroyed, [](UnitId) { return ""; }));
    }
    for (const int bridge : when.blown) {
        found.push_back(obstacleToBlowing(bridge));
    }
    std::erase(found, "");
    return found.empty() ? "" : found.front();
}

std::string PlotProspects::obstacleInTime(int event) const {
    const When& when = m_scenario.events[event].when;
    if (when.after && !canFire(when.after->event)) {
        const std::string other = mentionOfEvent(m_scenario, when.after->event);
        if (waitsInARing(m_scenario, event)) {
            return when.after->event == event ? said("it waits for itself")
                                              : say("it and {} wait for each other in a loop", other);
        }
        return say("it waits for {}, which never fires", other);
    }
    const int turn = earliestTurnOf(event);
    if (turn > m_scenario.latestTurn()) {
        return say("it waits for turn {}, and the game ends with turn {}", turn, m_scenario.latestTurn());
    }
    if (when.after && when.after->turns > 0 && m_scenario.events[when.after->event].when.end) {
        return say("the game is over once {} has fired", mentionOfEvent(m_scenario, when.after->event));
    }
    for (int earlier = 0; earlier < event; ++earlier) {
        if (m_scenario.events[earlier].winner() && entails(when, m_scenario.events[earlier].when)) {
            return say("{} comes first in the list, and has always ended the game by then",
                       mentionOfEvent(m_scenario, earlier));
        }
    }
    if (m_sureWin && m_sureWin != event && !m_scenario.events[*m_sureWin].when.end) {
        const int last = m_scenario.events[*m_sureWin].when.turn;
        if (turn > std::max(1, last) || (when.end && !waitsOnlyForTime(when))) {
            return say("{} ends the game before then, as turn {} begins", mentionOfEvent(m_scenario, *m_sureWin),
                       std::max(1, last));
        }
    }
    return "";
}

std::string PlotProspects::obstacleToTakingPart(UnitId unit) const {
    const UnitId bearer = m_scenario.bearerOf(unit);
    if (m_scenario.comesTooLate(unit)) {
        return say("{} is not due until after the last turn", m_scenario.units[unit].name);
    }
    const auto calls = [&](const effect::Arrive& arrive) { return std::ranges::count(arrive.units, bearer) > 0; };
    return m_scenario.units[bearer].onCall && !canHappen<effect::Arrive>(calls)
               ? say("{} is never sent for", m_scenario.units[bearer].name)
               : "";
}

std::string PlotProspects::obstacleToMoving(UnitId unit) const {
    const Unit& own = m_scenario.units[unit];
    if (own.offTable) {
        return say("{} is off the table", own.name);
    }
    if (own.carriedBy == noUnit && staysFrozen(unit)) {
        return say("{} is frozen, and is never released", own.name);
    }
    const auto canTow = [&](UnitId id) {
        return m_scenario.units[id].side == own.side && m_scenario.typeOf(id).carrier;
    };
    return m_scenario.typeOf(unit).move > 0 || std::ranges::any_of(everyUnitOf(m_scenario), canTow)
               ? ""
               : say("{} cannot move, and has nothing to tow it", own.name);
}

std::string PlotProspects::obstacleToReaching(UnitId unit, const Path& places, const std::string& name) const {
    if (std::string obstacle = obstacleToMoving(unit); !obstacle.empty()) {
        return obstacle;
    }
    return hasAWayTo(m_rules, unit, places)
               ? obstacleOfDistance(unit, places, name)
               : say("{} is cut off from {} by ground that it cannot enter", m_scenario.units[unit].name, name);
}

std::string PlotProspects::obstacleOfDistance(UnitId unit, const Path& places, const std::string& name) const {
    const Unit& own = m_scenario.units[unit];
    double pace = 0;
    for (const UnitId id : everyUnitOf(m_scenario)) {
        if (const UnitType& type = m_scenario.typeOf(id);
            id == unit || (type.carrier && m_scenario.units[id].side == own.side)) {
            pace = std::max(pace, m_rules.longestMoveOf(type));
        }
    }
    double least = std::numeric_limits<double>::infinity();
    for (const Point start : startsOf(m_scenario, unit)) {
        for (const Point place : places) {
            least = std::min(least, m_rules.space().apart(Tray{start}, Tray{place}));
        }
    }
    const bool cutShort = m_sureWin && !m_scenario.events[*m_sureWin].when.end;
    const int last = cutShort ? std::max(1, m_scenario.events[*m_sureWin].when.turn - 1) : m_scenario.latestTurn();
    const int turns = last + 1 - (own.arrives ? std::max(1, own.arrives->turn) : 1);
    // For its tray's size, for dismounting, and for the gaps between the places that were measured.
    const double spare = 2 * m_scenario.typeOf(unit).span() + std::max(3.0, m_rules.space().stride(0));
    return std::isinf(least) || least <= pace * turns + spare
               ? ""
               : say("{} is too far from {} to get there by the end of turn {}", own.name, name, last);
}

bool PlotProspects::mayBeginNear(UnitId unit, Point place, double reach) const {
    const Unit& own = m_scenario.units[unit];
    if (own.deployIn && covers(m_scenario.zones[*own.deployIn].region, place)) {
        return true;
    }
    return std::ranges::any_of(startsOf(m_scenario, unit),
                               [&](Point start) { return distance(start, place) <= reach; });
}

std::string PlotProspects::obstacleToQuota(const Quota& quota,
                                           const std::function<std::string(UnitId)>& obstacleFor) const {
    int all = 0;
    int able = 0;
    std::string first;
    for (UnitId id = 0; id < std::ssize(m_scenario.units) && able < quota.units; ++id) {
        if (isAmong(m_scenario, quota, id)) {
            std::string obstacle = obstacleToTakingPart(id);
            obstacle = obstacle.empty() ? obstacleFor(id) : obstacle;
            ++all;
            able += obstacle.empty() ? 1 : 0;
            first = first.empty() ? obstacle : first;
        }
    }
    if (able >= quota.units) {
        return "";
    }
    const std::string wanted = counted(quota.units, said("unit"), said("units"));
    if (all < quota.units) {
        return quota.among.empty() ? say("it needs {}, and {} has {}", wanted, m_scenario.sides[quota.side].name, all)
                                   : say("it needs {}, and names only {}", wanted, all);
    }
    if (all == 1) {
        return first;
    }
    return able == 0 ? say("none of its units will do: {}", first)
                     : say("it needs {}, and only {} will do: {}", wanted, able, first);
}

std::string PlotProspects::obstacleToHolding(const When::Holds& holds) const {
    int able = 0;
    std::string first;
    for (const int index : holds.objectives) {
        const Objective& objective = m_scenario.objectives[index];
        const Path places = placesIn(objective);
        const auto canTake = [&](UnitId id) {
            return m_scenario.units[id].side == holds.side && m_scenario.typeOf(id).armed() &&
                   obstacleToTakingPart(id).empty() &&
                   (mayBeginNear(id, objective.at, objective.radius + m_rules.space().stride(0)) ||
                    obstacleToReaching(id, places, "").empty());
        };
        if (objective.heldBy == holds.side || std::ranges::any_of(everyUnitOf(m_scenario), canTake)) {
            ++able;
        } else if (first.empty()) {
            first =
                say("no {} unit can get to {} before the game ends", m_scenario.sides[holds.side].name, objective.name);
        }
    }
    return able >= holds.count ? "" : first;
}

std::string PlotProspects::obstacleToLeaving(const When::Exited& exited) const {
    const std::string& side = m_scenario.sides[exited.who.side].name;
    if (exited.by && m_scenario.exits[*exited.by].side != exited.who.side) {
        return say("{} may not leave by {}, which is the other side’s exit", side, m_scenario.exits[*exited.by].name);
    }
    Path places;
    std::string name;
    for (int i = 0; i < std::ssize(m_scenario.exits); ++i) {
        if (const Exit& exit = m_scenario.exits[i]; exit.side == exited.who.side && exited.by.value_or(i) == i) {
            std::ranges::copy(placesAlong(exit.stretch), std::back_inserter(places));
            name = name.empty() ? exit.name : said("every exit");
        }
    }
    if (places.empty()) {
        return say("{} has no exit to leave by", side);
    }
    return obstacleToQuota(exited.who, [&](UnitId id) { return obstacleToReaching(id, places, name); });
}

std::string PlotProspects::obstacleToBlowing(int bridge) const {
    if (canHappen<effect::Blow>([&](const effect::Blow& blow) { return blow.bridge == bridge; })) {
        return "";
    }
    const Bridge& blown = m_scenario.bridges[bridge];
    const Path places = placesIn(blown.deck);
    const Box deck = blown.deck.empty() ? Box{} : boundsOf(blown.deck);
    std::string obstacle = say("there are no engineers to blow {}, and no event does", blown.name);
    for (const UnitId id : everyUnitOf(m_scenario)) {
        if (!m_scenario.typeOf(id).engineers) {
            continue;
        }
        const double reach =
            distance(deck.min, deck.max) / 2 + m_scenario.typeOf(id).span() + m_rules.space().stride(0);
        obstacle = obstacleToTakingPart(id);
        if (obstacle.empty() && !mayBeginNear(id, blown.at, reach)) {
            obstacle = obstacleToReaching(id, places, blown.name);
        }
        if (obstacle.empty()) {
            break;
        }
    }
    return obstacle;
}

} // namespace sandtable
