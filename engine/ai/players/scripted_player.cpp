#include "ai/players/scripted_player.h"

#include "ai/judgement/sector.h"
#include "ai/players/offers.h"
#include "ai/players/turning.h"
#include "ai/tactics/tactics.h"
#include "rules/victory.h"

namespace sandtable::ai {
namespace {

/// How long `rush` remembers where it last saw an enemy, and searches each part of the table for one.
constexpr int turnsOfSearch = 4;
/// `rush` overruns or charges at better odds than these.
constexpr double oddsWorthClosing = 0.5;
/// Inches: how far `hold` looks for cover, and how near to its station counts as there.
constexpr double farthestCover = 24;
constexpr double nearEnough = 0.5;
/// A passenger gets down when its carrier is within a move and these inches of its goal.
constexpr double dismountingMargin = 3;
constexpr int sidesToDismount = 8;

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
    std::vector<Point> goals;
    const bool neverHolds = now.type(unit).armed() && claimOn(now, unit) == 0 && now.passengerOf(unit) == noUnit;
    for (std::size_t i = 0; !neverHolds && i < now.scenario().objectives.size(); ++i) {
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
        return coverNear(now, unit, from, farthestCover);
    }
    const Objective& nearest =
        *std::ranges::min_element(objectives, {}, [from](const Objective& each) { return distance(each.at, from); });
    return coverNear(now, unit, nearest.at, nearest.radius).value_or(nearest.at);
}

/// The unit's advance, if it has one, or else a turn. It gives up no shot that it would have had all round.
std::optional<Command> withFacing(const View& view, UnitId unit, const std::optional<Command>& advance) {
    const Situation now = view.situation();
    std::optional<Command> aimed = advance ? endingWithAShot(view, *advance) : std::nullopt;
    if (now.mechanisms().fireArc < allRound && !now.unit(unit).deeds.fired &&
        (!aimed || !now.mechanisms().moveAndFire)) {
        if (std::optional<Command> turn = turnToShoot(view, unit)) {
            return turn;
        }
    }
    if (aimed) {
        return aimed;
    }
    return advance ? endingWatchful(view, *advance) : turnToNearest(view, unit);
}

} // namespace

Choice ScriptedPlayer::decide(const View& view) {
    if (std::exchange(m_turn, view.state().turn) != view.state().turn) {
        m_stuck.clear();
        m_finished.assign(view.state().units.size(), false);
    }
    if (view.pending().purpose == Purpose::Deploy) {
        return {{Verb::End}};
    }
    const Tactics& tactics = m_tactics != nullptr ? *m_tactics : tacticsFor(view.scenario().rules);
    if (const std::optional<Command> command = tactics.scriptedCommand(*this, view)) {
        return {*command};
    }
    if (!m_rushes && !view.state().agenda.empty() && view.state().agenda.back().step == Step::GiveGround) {
        const Task& hits = view.state().agenda.back();
        if (hits.count < view.state().units[hits.unit].strength) {
            return {{Verb::Pass, hits.unit}};
        }
        // It will have to find its way back.
        m_stations.erase(hits.unit);
    }
    if (const std::optional<Action> choice = likeliestChoice(view)) {
        return {choice->command};
    }
    const std::vector<UnitId> units = unitsAsked(view);
    if (!isLargeBattle(view.scenario()) || units.size() == 1) {
        const std::optional<Command> command = anyCommand(view, units);
        return {command ? *command : commandToGoOn(view)};
    }
    // Asking every unit again after each command would cost too much, so each does all that it can in turn.
    for (const UnitId unit : units) {
        if (const std::optional<Command> command = m_finished.at(unit) ? std::nullopt : anyCommand(view, {unit})) {
            return {*command};
        }
        m_finished[unit] = true;
    }
    const std::optional<Command> command = anyDismount(view, units);
    return {command ? *command : commandToGoOn(view)};
}

std::optional<Command> ScriptedPlayer::anyCommand(const View& view, const std::vector<UnitId>& units) {
    std::optional<Command> command = anyOrder(view, units);
    command = command ? command : anyAttack(view, units);
    command = command ? command : anyAdvance(view, units);
    return command ? command : anyDismount(view, units);
}

std::optional<Command> ScriptedPlayer::attack(const View& view, UnitId unit, bool prospective) const {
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
    for (const UnitId enemy : enemiesToTry(view, unit)) {
        offer({Verb::Fire, unit, enemy},
              rules.fireOdds(view.state(), unit, enemy).map(mean).value_or(0) / now.unit(enemy).strength);
        if (!mayClose || now.apart(unit, enemy) > std::max(now.type(unit).move, now.type(unit).roadMove)) {
            continue;
        }
        for (const Action& action : rules.actions(view.state(), unit, enemy)) {
            const bool closes = action.command.verb == Verb::Overrun || action.command.verb == Verb::Charge;
            if (closes && action.chanceOfSuccess() > oddsWorthClosing) {
                offer(action.command, action.chanceOfSuccess());
            }
        }
    }
    return best;
}

std::optional<Point> ScriptedPlayer::goalOf(const View& view, UnitId unit) {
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
    if (station && (distance(*station, now.unit(unit).at) < nearEnough ||
                    (holding && !canStand(now.table(), now.standing(unit), now.tray(unit).movedTo(*station))))) {
        station.reset();
    }
    return station;
}

std::optional<Command> ScriptedPlayer::routed(const View& view, const Command& move) {
    const Checked<Command> withPath = view.rules().routed(view.state(), move);
    return withPath && view.rules().check(view.state(), *withPath) ? std::optional(*withPath) : std::nullopt;
}

/// Where units need orders: to the first that can have one, the order for what it would do, or else the last on offer.
std::optional<Command> ScriptedPlayer::anyOrder(const View& view, const std::vector<UnitId>& units) {
    for (const UnitId unit : units) {
        const std::vector<Command> orders = ordersOpenTo(view, unit);
        if (orders.empty()) {
            continue;
        }
        Order wanted = goalOf(view, unit) ? Order::Move : Order::Hold;
        if (const std::optional<Command> blow = attack(view, unit, true)) {
            wanted = blow->verb == Verb::Fire ? Order::Shoot : Order::Charge;
        }
        const auto found = std::ranges::find(orders, wanted, &Command::order);
        return found != orders.end() ? *found : orders.back();
    }
    return std::nullopt;
}

std::optional<Command> ScriptedPlayer::anyAttack(const View& view, const std::vector<UnitId>& units) const {
    for (const UnitId unit : units) {
        const Deeds& deeds = view.state().units[unit].deeds;
        if (std::optional<Command> blow = deeds.fired && deeds.moved ? std::nullopt : attack(view, unit, false)) {
            return blow;
        }
    }
    return std::nullopt;
}

std::optional<Command> ScriptedPlayer::anyAdvance(const View& view, const std::vector<UnitId>& units) {
    const Situation now = view.situation();
    for (const UnitId unit : units) {
        if (!now.onTable(unit) || now.unit(unit).deeds.moved || std::ranges::count(m_stuck, unit) > 0) {
            continue;
        }
        const Command toGoal{.verb = Verb::Move, .unit = unit, .at = goalOf(view, unit)};
        std::optional<Command> move = toGoal.at ? routed(view, toGoal) : std::nullopt;
        if (now.mechanisms().fireArc < allRound || now.mechanisms().meleeFlanks) {
            move = withFacing(view, unit, move);
        }
        if (move) {
            return move;
        }
        m_stuck.push_back(unit);
    }
    return std::nullopt;
}

std::optional<Command> ScriptedPlayer::anyDismount(const View& view, const std::vector<UnitId>& units) {
    const Situation now = view.situation();
    for (const UnitId unit : units) {
        const UnitId carrier = now.unit(unit).carrier;
        if (carrier == noUnit || !now.onTable(carrier)) {
            continue;
        }
        const std::optional<Point> goal = goalOf(view, carrier);
        if (goal && distance(*goal, now.unit(carrier).at) >= now.type(carrier).move + dismountingMargin) {
            continue;
        }
        for (int side = 0; side < sidesToDismount; ++side) {
            const Point out = directionOf(now.unit(carrier).facing + 360.0 / sidesToDismount * side);
            const Point at = now.unit(carrier).at + out * runToGap(now.tray(unit), out, now.tray(carrier), touchingGap);
            if (Command command{.verb = Verb::Disembark, .unit = unit, .at = at};
                view.rules().check(view.state(), command)) {
                return command;
            }
        }
    }
    return std::nullopt;
}

} // namespace sandtable::ai
