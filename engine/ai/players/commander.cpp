#include "ai/players/commander.h"

#include "core/shapes.h"
#include "core/speech.h"
#include "rules/victory.h"

namespace sandtable::ai {

Commander::Commander(const Atlas& atlas, const Doctrine& doctrine, Side side, Random whims)
    : m_atlas(atlas), m_doctrine(doctrine), m_side(side), m_whims(whims), m_arms(atlas.rules(), m_doctrine),
      m_intelligence(atlas) {}

Choice Commander::decide(const View& view) {
    if (view.pending().purpose == Purpose::Deploy) {
        return place(view);
    }
    m_placed.clear();
    return command(view);
}

void Commander::newBoard(const State& state) {
    m_board = std::make_unique<Board>(m_atlas, m_arms, m_intelligence, state, m_side);
}

const Hops& Commander::hopsOf(const Board::Friend& unit) {
    if (m_atlas.posts().at(unit.spot.post) == unit.spot.at) {
        return m_atlas.hops(unit.gait, unit.spot.post);
    }
    const auto [found, isNew] = m_strayHops.try_emplace(unit.id);
    auto& [at, gait, hops] = found->second;
    if (isNew || at != unit.spot.at || gait != unit.gait) {
        found->second = {unit.spot.at, unit.gait, m_atlas.hops(unit.gait, unit.spot.at)};
    }
    return hops;
}

std::vector<Commander::Destination> Commander::destinationsOf(const Board::Friend& unit, double share) {
    const Hops& hops = hopsOf(unit);
    std::vector<Destination> places;
    places.reserve(hops.size() + 8);
    for (int i = 0; i < std::ssize(hops); ++i) {
        if (!hops[i].repeats && within(hops[i].share, share)) {
            places.push_back({spotAt(m_atlas.posts(), hops[i].post), i, hops[i].cost});
        }
    }
    const Tray tray = board().now().tray(unit.id);
    for (const Exit& exit : rules().scenario().exits) {
        const Tray leaving = tray.turnedTo(exit.stretch.inwardFacing() + 180);
        const Segment line = exit.stretch.line;
        const Point along = normalised(line.to - line.from) * tray.frontage;
        for (int aside = -2; aside <= 2 && exit.side == m_side && !m_atlas.posts().onGrid(); ++aside) {
            const Point edge = nearestOn(line, tray.centre + along * (aside / 2.0));
            if (const auto there =
                    straightTo(unit, leaving.movedTo(edge - leaving.ahead * ((tray.depth + touchingGap) / 2)), share)) {
                places.push_back(*there);
            }
        }
    }
    return places;
}

std::optional<Commander::Destination> Commander::straightTo(const Board::Friend& unit, const Tray& there,
                                                            double share) const {
    const Mover& mover = m_atlas.mover(unit.gait);
    if (distance(unit.spot.at, there.centre) > share * mover.roadMove || !rules().table().holds(there)) {
        return std::nullopt;
    }
    const Leg leg =
        walk(rules().table(), mover, Going(rules().table().groundAt(unit.spot.at)), {unit.spot.at, there.centre}, 0);
    if (leg.end != Leg::End::Arrived || leg.cost > share * mover.limit(leg.going.whollyOnRoad()) || leg.length <= 0) {
        return std::nullopt;
    }
    return Destination{spotOf(m_atlas, there), -1, leg.cost, there.facing()};
}

double Commander::watchfulFacing(Point at) const {
    Point toward = rules().table().bounds().max * 0.5;
    double least = std::numeric_limits<double>::infinity();
    for (const Board::Enemy& enemy : board().enemies()) {
        if (const double away = dot(enemy.spot.at - at, enemy.spot.at - at);
            !enemy.offTable && enemy.presence > 0 && away < least) {
            least = away;
            toward = enemy.spot.at;
        }
    }
    return std::round(facingOf(toward - at));
}

std::optional<Tray> Commander::fitted(const Board::Friend& unit, Point at, double facing, double keepOff) const {
    const Situation now = board().now();
    const Tray own = now.tray(unit.id).movedTo(at);
    const double near = own.radius() + keepOff;
    boost::container::small_vector<std::pair<Tray, double>, 8> others;
    const auto mayTouch = [&](UnitId id, Point place) {
        const double most = near + (now.type(id).frontage + now.type(id).depth) / 2;
        return dot(place - at, place - at) < most * most;
    };
    for (const Board::Friend& other : board().friends()) {
        if (other.id == unit.id || !now.onTable(other.id)) {
            continue;
        }
        if (mayTouch(other.id, other.spot.at)) {
            others.emplace_back(now.tray(other.id), 0);
        }
        if (const Point to = other.intent.to.at; to != other.spot.at && mayTouch(other.id, to)) {
            others.emplace_back(rules().space().settled(now.tray(other.id).movedTo(to).turnedTo(watchfulFacing(to))),
                                0);
        }
    }
    for (const Board::Enemy& enemy : board().enemies()) {
        if (enemy.seen && mayTouch(enemy.id, enemy.spot.at)) {
            others.emplace_back(enemy.tray, keepOff);
        }
    }
    // Square to the table is worth trying at its edge, and among other trays that are.
    for (const double turned : {facing, 90 * std::round(facing / 90)}) {
        const Tray tray = rules().space().settled(own.turnedTo(turned));
        if (rules().table().holds(tray) && std::ranges::none_of(others, [&](const auto& other) {
                return other.second > 0 ? within(gap(tray, other.first), other.second) : overlap(tray, other.first);
            })) {
            return tray;
        }
    }
    return std::nullopt;
}

bool Commander::touchesExit(const Tray& tray) const {
    return exitTouchedBy(rules().scenario(), m_side, tray) != nullptr;
}

std::optional<double> Commander::bonusForLeaving(const State& state, const Tray& tray, UnitId unit) const {
    if (!touchesExit(tray)) {
        return std::nullopt;
    }
    State after = state;
    Events ignored;
    Play play(rules().scenario(), rules().space(), after, ignored);
    play.place(unit, tray.centre, tray.facing());
    if (!leaveTable(play, unit)) {
        return std::nullopt;
    }
    if (after.result && after.result->winner == m_side) {
        return 100;
    }
    return after.result && board().movesLeft() > 0 ? std::nullopt : std::optional(0.0);
}

std::optional<Move> Commander::moveTo(const Mover& mover, const Board::Friend& unit, const Destination& to,
                                      double facing) {
    const Path legs = to.hop < 0 ? Path{to.spot.at} : legsOf(m_atlas.posts(), hopsOf(unit), to.hop);
    if (const Checked<Move> move = rules().space().trace(mover, legs, facing);
        move && move->path.back() == to.spot.at) {
        return *move;
    }
    return rules().space().reachOf(mover)->moveTo(to.spot.at, facing);
}

std::vector<Tray> Commander::placesFor(UnitId unit) const {
    const Unit& given = rules().scenario().units[unit];
    const Tray tray = board().now().tray(unit);
    std::vector<Tray> places;
    if (given.arrives) {
        const EdgeStretch& stretch = given.arrives->stretch;
        const Tray entering = tray.turnedTo(stretch.inwardFacing());
        const int steps = 1 + static_cast<int>(2 * length(stretch.line));
        for (int step = 0; step <= steps; ++step) {
            places.push_back(rules().space().settled(entering.movedTo(
                stretch.line.at(1.0 * step / steps) + entering.ahead * ((tray.depth + touchingGap) / 2))));
        }
        return places;
    }
    const Region& zone = rules().scenario().zones[given.deployIn.value_or(0)].region;
    for (int post = 0; post < m_atlas.posts().count(); ++post) {
        if (const Point at = m_atlas.posts().at(post); covers(zone, at)) {
            places.push_back(tray.movedTo(at).turnedTo(watchfulFacing(at)));
        }
    }
    return places;
}

Choice Commander::place(const View& view) {
    newBoard(view.state());
    for (int i = 0; i < std::ssize(board().friends()); ++i) {
        const Board::Friend& unit = board().friends()[i];
        if (!view.state().units[unit.id].deeds.placing || std::ranges::count(m_placed, unit.id) > 0) {
            continue;
        }
        m_placed.push_back(unit.id);
        board().lift(i);
        Outlook outlook(board(), i, unit.spot.at, norm(rules().table().bounds().max));
        const auto meritOf = [&](const Spot& spot) {
            outlook.lookAt(spot);
            // A unit that is placed on a road can use it at once.
            const bool quick = m_atlas.mover(unit.gait).roadMove > m_atlas.mover(unit.gait).move &&
                               rules().table().groundAt(spot.at).road;
            return outlook.merit({spot}).total() + (quick ? 0.01 : 0) + slip();
        };
        double best = meritOf(unit.spot);
        std::optional<Choice> choice;
        for (const Tray& tray : placesFor(unit.id)) {
            const Spot spot = spotOf(m_atlas, tray);
            const double merit = meritOf(spot);
            const Command command{.verb = Verb::Deploy, .unit = unit.id, .at = tray.centre, .facing = tray.facing()};
            if (merit > best && rules().check(view.state(), command)) {
                best = merit;
                choice = {command, said("To ") + outlook.purposeOf({spot})};
            }
        }
        if (choice) {
            m_board.reset();
            return *choice;
        }
        board().intend(i, board().staying(i));
    }
    m_board.reset();
    m_placed.clear();
    return {{Verb::End}, said("Every unit is well placed")};
}

} // namespace sandtable::ai
