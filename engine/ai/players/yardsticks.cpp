#include "ai/players/yardsticks.h"

#include "rules/macduff/troops.h"

namespace sandtable::ai {
namespace {

/// The nearest place within `farthest` of `centre` where the unit would be at the edge of cover.
std::optional<Point> coverNear(const Situation& now, UnitId unit, Point centre, double farthest) {
    const Mover mover = now.standing(unit);
    const std::optional<Tray> place =
        now.space().nearestPlace(mover.tray.movedTo(centre), farthest, [&](const Tray& tray) {
            const Ground ground = now.table().groundAt(tray.centre);
            return ground.patch >= 0 && now.table().type(ground.surface).cover &&
                   distance(tray.centre, centre) <= farthest && canStand(now.table(), mover, tray) &&
                   !now.space().stanceOf(tray).deep;
        });
    return place ? std::optional(place->centre) : std::nullopt;
}

std::optional<Point> nearestOf(const std::vector<Point>& places, Point from) {
    return places.empty() ? std::nullopt
                          : std::optional(std::ranges::min(places, {}, [from](Point p) { return distance(p, from); }));
}

std::optional<Point> rushGoal(const Situation& now, UnitId unit) {
    constexpr int turnsOfSearch = 4;
    std::vector<Point> goals;
    for (std::size_t i = 0; i < now.scenario().objectives.size(); ++i) {
        if (now.state().holders[i] != now.side(unit)) {
            goals.push_back(now.scenario().objectives[i].at);
        }
    }
    for (const UnitId id : now.unitIds()) {
        const bool marked = now.unit(id).place == Place::Hidden && now.state().sightings[id].last &&
                            now.state().turn - now.state().sightings[id].turn < turnsOfSearch;
        const bool known = now.onTable(id) || marked;
        if (now.side(id) != now.side(unit) && known) {
            goals.push_back(now.unit(id).at);
        }
    }
    // With nothing in sight, it searches the middle of the table and then each quarter.
    constexpr std::array<Point, 5> round{{{0.5, 0.5}, {0.25, 0.25}, {0.75, 0.25}, {0.75, 0.75}, {0.25, 0.75}}};
    const Point share = round.at(static_cast<std::size_t>(now.state().turn / turnsOfSearch) % round.size());
    return nearestOf(goals, now.unit(unit).at)
        .value_or(Point{share.x * now.scenario().width, share.y * now.scenario().height});
}

std::optional<Point> stationFor(const Situation& now, UnitId unit) {
    const std::vector<Objective>& objectives = now.scenario().objectives;
    const Point from = now.unit(unit).at;
    if (objectives.empty()) {
        return coverNear(now, unit, from, 24);
    }
    const Objective& nearest =
        *std::ranges::min_element(objectives, {}, [from](const Objective& each) { return distance(each.at, from); });
    return coverNear(now, unit, nearest.at, nearest.radius).value_or(nearest.at);
}

} // namespace

Choice Yardstick::decide(const View& view) {
    const Pending& pending = view.pending();
    if (std::exchange(m_turn, view.state().turn) != view.state().turn) {
        m_stuck.clear();
    }
    switch (pending.purpose) {
    case Purpose::Deploy:
        return {{Verb::End}};
    case Purpose::Orders:
        return {giveOrders(view)};
    case Purpose::Card:
        return {playCard(view)};
    case Purpose::Action: {
        const bool moves = view.state().units[pending.unit].condition.order == Order::Move;
        return {
            (moves ? advance(view, pending.unit) : attack(view, pending.unit, false)).value_or(Command{Verb::Pass})};
    }
    default:
        break;
    }
    const std::vector<Action> choices = view.rules().prompt(view.state()).choices;
    if (pending.purpose == Purpose::FollowUp && !m_rushes) {
        return {choices.back().command};
    }
    return {std::ranges::max_element(choices, {}, &Action::chanceOfSuccess)->command};
}

/// The attack that should cost the enemy the greatest share of a unit. One that is `prospective` lacks only its order.
std::optional<Command> Yardstick::attack(const View& view, UnitId unit, bool prospective) const {
    const Situation now = view.situation();
    const Rules& rules = view.rules();
    const bool mayClose = m_rushes && now.onTable(unit);
    std::optional<Command> best;
    double most = 0;
    const auto offer = [&](const Command& command, double share) {
        if (share > most && (prospective || rules.check(view.state(), command))) {
            most = share;
            best = command;
        }
    };
    for (const UnitId enemy : now.traysOf(enemyOf(now.side(unit)))) {
        offer({Verb::Fire, unit, enemy},
              rules.fireOdds(view.state(), unit, enemy).map(mean).value_or(0) / now.unit(enemy).strength);
        if (!mayClose || now.apart(unit, enemy) > std::max(now.type(unit).move, now.type(unit).roadMove)) {
            continue;
        }
        for (const Action& action : rules.actions(view.state(), unit, enemy)) {
            const bool closes = action.command.verb == Verb::Overrun || action.command.verb == Verb::Charge;
            if (closes && action.chanceOfSuccess() > 0.5) {
                offer(action.command, action.chanceOfSuccess());
            }
        }
    }
    return best;
}

std::optional<Point> Yardstick::goalOf(const View& view, UnitId unit) {
    const Situation now = view.situation();
    if (m_rushes) {
        return rushGoal(now, unit);
    }
    const auto [found, isNew] = m_stations.try_emplace(unit);
    std::optional<Point>& station = found->second;
    station = isNew ? stationFor(now, unit) : station;
    const bool holding = std::ranges::any_of(now.scenario().objectives, [&](const Objective& objective) {
        return distance(objective.at, now.unit(unit).at) <= objective.radius;
    });
    // It has arrived when it is there, or is in the objective and a friend has the very place.
    if (station && (distance(*station, now.unit(unit).at) < 0.5 ||
                    (holding && !canStand(now.table(), now.standing(unit), now.tray(unit).movedTo(*station))))) {
        station.reset();
    }
    return station;
}

std::optional<Command> Yardstick::advance(const View& view, UnitId unit) {
    const Situation now = view.situation();
    const bool packs = now.scenario().rules.procedure == Procedure::MacDuff && macduff::limbers(now.type(unit));
    const Condition& condition = now.unit(unit).condition;
    Command command{.verb = Verb::Move, .unit = unit, .at = goalOf(view, unit)};
    if (packs && !condition.limbered) {
        command.before = {Drill::Limber};
    }
    if (packs) {
        // A gun unlimbers as soon as it would have something to shoot at, or has arrived.
        State ready = view.state();
        ready.units[unit].condition.limbered = false;
        const bool hasTarget = std::ranges::any_of(now.traysOf(enemyOf(now.side(unit))), [&](UnitId enemy) {
            return view.rules().fireOdds(ready, unit, enemy).has_value();
        });
        if (condition.limbered && (hasTarget || !command.at)) {
            command = {.verb = Verb::Move, .unit = unit, .after = {Drill::Unlimber}};
        }
    }
    if (!command.at && command.after.empty()) {
        return std::nullopt;
    }
    const Checked<Command> routed = view.rules().routed(view.state(), command);
    return routed && view.rules().check(view.state(), *routed) ? std::optional(*routed) : std::nullopt;
}

Command Yardstick::playCard(const View& view) {
    const Situation now = view.situation();
    std::optional<Command> first;
    for (const UnitId unit : now.traysOf(view.pending().side)) {
        const Condition& condition = now.unit(unit).condition;
        if (condition.acted) {
            continue;
        }
        Command order{.verb = Verb::Order, .units = {unit}, .order = Order::Hold};
        if (const std::optional<Command> blow = attack(view, unit, true)) {
            order.order = blow->verb == Verb::Fire ? Order::Shoot : Order::Charge;
            return order;
        }
        if (condition.disordered) {
            order.order = Order::Rally;
        } else if (condition.limbered || goalOf(view, unit)) {
            order.order = Order::Move;
        }
        first = first.value_or(order);
    }
    return first.value_or(Command{Verb::Resign});
}

Command Yardstick::giveOrders(const View& view) {
    const Situation now = view.situation();
    std::vector<UnitId> units;
    std::ranges::copy_if(now.unitIds(), std::back_inserter(units),
                         [&](UnitId id) { return now.side(id) == view.pending().side; });
    for (const UnitId unit : units) {
        const bool idle = now.unit(unit).deeds.fired && now.unit(unit).deeds.moved;
        if (const std::optional<Command> blow =
                idle || now.unit(unit).strength == 0 ? std::nullopt : attack(view, unit, false)) {
            return *blow;
        }
    }
    for (const UnitId unit : units) {
        if (now.onTable(unit) && !now.unit(unit).deeds.moved && std::ranges::count(m_stuck, unit) == 0) {
            if (const std::optional<Command> move = advance(view, unit)) {
                return *move;
            }
            m_stuck.push_back(unit);
        }
    }
    // A passenger gets down when its carrier is within a move of its goal.
    for (const UnitId unit : units) {
        const UnitId carrier = now.unit(unit).carrier;
        if (carrier == noUnit || !now.onTable(carrier)) {
            continue;
        }
        const std::optional<Point> goal = goalOf(view, carrier);
        for (int side = 0; side < 8 && (!goal || distance(*goal, now.unit(carrier).at) < now.type(carrier).move + 3);
             ++side) {
            const Point out = directionOf(now.unit(carrier).facing + 45.0 * side);
            Command command{.verb = Verb::Disembark,
                            .unit = unit,
                            .at = now.unit(carrier).at +
                                  out * runToGap(now.tray(unit), out, now.tray(carrier), touchingGap)};
            if (view.rules().check(view.state(), command)) {
                return command;
            }
        }
    }
    return {Verb::End};
}

} // namespace sandtable::ai
