#include "ai/tactics/commander.h"

#include "ai/tactics/tactics.h"
#include "rules/victory.h"

namespace sandtable::ai {
namespace {

/// More than any merit of any other kind.
constexpr double meritOfWinning = 100;
/// Being ready to leave is worth this share of leaving.
constexpr double readyToLeave = 0.9;
/// In frontages, from the point of an exit that is nearest to the unit: the places at which it tries to touch it.
constexpr std::array placesAlongExit{-1.0, -0.5, 0.0, 0.5, 1.0};

} // namespace

Commander::Commander(const GroundStudy& study, const Doctrine& doctrine, Side side, Random random)
    : Commander(study, doctrine, side, random,
                tacticsFor(study.rules().scenario().rules).attackEstimator(study.rules())) {}

Commander::Commander(const GroundStudy& study, const Doctrine& doctrine, Side side, Random random,
                     AttackEstimator estimator)
    : m_drawn(study), m_study(study.under(study.changes())), m_doctrine(doctrine), m_side(side), m_random(random),
      m_combat(study.rules(), m_doctrine, std::move(estimator), side),
      m_tracker(std::make_unique<EnemyTracker>(study)) {}

/// All that was worked out on other ground is forgotten.
void Commander::followTheGround(const Situation& now) {
    if (const GroundChanges ground = groundKnownTo(m_side, now); ground != study().changes()) {
        m_plan.reset();
        m_offPostMoves.clear();
        m_study = m_drawn.under(ground);
        m_tracker = std::make_unique<EnemyTracker>(study());
    }
}

Choice Commander::decide(const View& view) {
    followTheGround(view.situation());
    if (view.pending().purpose == Purpose::Deploy) {
        return deploy(view);
    }
    m_placed.clear();
    return command(view);
}

void Commander::newPlan(const State& state) {
    m_plan =
        std::make_unique<BattlePlan>(study(), m_combat, *m_tracker, state, m_side, m_sector ? &*m_sector : nullptr);
}

void Commander::focusOn(const State& state, UnitId unit, const std::vector<bool>& done) {
    if (isLargeBattle(rules().scenario())) {
        m_sector = sectorAround(rules(), state, unit, done);
    }
}

UnitId Commander::foremost(const State& state, const std::vector<bool>& done) {
    const Situation now = rules().situation(state);
    const auto waits = [&](UnitId id) { return now.onTable(id) && !done[id]; };
    if (std::exchange(m_turnOfFront, state.turn) != state.turn || std::ranges::none_of(m_frontFirst, waits)) {
        m_frontFirst = frontFirst(now, m_side);
    }
    const auto found = std::ranges::find_if(m_frontFirst, waits);
    return found == m_frontFirst.end() ? noUnit : *found;
}

const SingleMoves& Commander::singleMovesOf(const BattlePlan::Friend& unit) {
    if (study().places().at(unit.spot.post) == unit.spot.at) {
        return study().singleMoves(unit.gait, unit.spot.post);
    }
    const auto [found, isNew] = m_offPostMoves.try_emplace(unit.id);
    OffPostMoves& kept = found->second;
    if (isNew || kept.from != unit.spot.at || kept.gait != unit.gait) {
        kept = {unit.spot.at, unit.gait, study().singleMoves(unit.gait, unit.spot.at)};
    }
    return kept.moves;
}

std::vector<Commander::Destination> Commander::destinationsOf(const BattlePlan::Friend& unit, double share) {
    const SingleMoves& moves = singleMovesOf(unit);
    std::vector<Destination> places;
    places.reserve(moves.size() + placesAlongExit.size());
    for (int i = 0; i < std::ssize(moves); ++i) {
        if (!moves[i].repeats && within(moves[i].share, share)) {
            places.push_back({spotAt(study().places(), moves[i].post), i, moves[i].cost});
        }
    }
    for (const Exit& exit : rules().scenario().exits) {
        if (exit.side == m_side && !study().places().onGrid()) {
            addPlacesAtExit(unit, exit, share, places);
        }
    }
    if (unit.duty != nullptr && unit.duty->way->at(unit.spot.post) <= 2 * eighthsInMove) {
        for (const Point at : placesBetweenPosts(rules().scenario(), study().places(), unit.duty->goal)) {
            if (std::optional<Destination> there = straightTo(unit, plan().now().tray(unit.id).movedTo(at), share)) {
                there->facing.reset();
                places.push_back(*there);
            }
        }
    }
    return places;
}

void Commander::addPlacesAtExit(const BattlePlan::Friend& unit, const Exit& exit, double share,
                                std::vector<Destination>& places) const {
    const Tray leaving = plan().now().tray(unit.id).turnedTo(exit.stretch.inwardFacing() + 180);
    const Segment line = exit.stretch.line;
    const Point along = normalised(line.to - line.from) * leaving.frontage;
    for (const double aside : placesAlongExit) {
        const Point edge = nearestOn(line, leaving.centre + along * aside);
        const Tray touching = leaving.movedTo(edge - leaving.ahead * ((leaving.depth + touchingGap) / 2));
        if (const std::optional<Destination> there = straightTo(unit, touching, share)) {
            places.push_back(*there);
        }
    }
}

std::optional<Commander::Destination> Commander::straightTo(const BattlePlan::Friend& unit, const Tray& there,
                                                            double share) const {
    const Mover& mover = study().mover(unit.gait);
    if (distance(unit.spot.at, there.centre) > share * mover.roadMove || !rules().table().holds(there)) {
        return std::nullopt;
    }
    const Leg leg = walk(study().space().table(), mover, Going(study().space().table().groundAt(unit.spot.at)),
                         {unit.spot.at, there.centre}, 0);
    if (leg.end != Leg::End::Arrived || leg.cost > share * mover.limit(leg.going.whollyOnRoad()) || leg.length <= 0) {
        return std::nullopt;
    }
    return Destination{.spot = spotOf(study(), there), .cost = leg.cost, .facing = there.facing()};
}

double Commander::watchfulFacing(Point at) const {
    Point toward = rules().table().bounds().max * 0.5;
    double least = std::numeric_limits<double>::infinity();
    for (const BattlePlan::Enemy& enemy : plan().enemies()) {
        if (const double away = dot(enemy.spot.at - at, enemy.spot.at - at);
            !enemy.offTable && enemy.presence > 0 && away < least) {
            least = away;
            toward = enemy.spot.at;
        }
    }
    return std::round(facingOf(toward - at));
}

/// Friends count both where they are and where they mean to be.
Commander::TraysInTheWay Commander::traysNear(UnitId unit, const Tray& own, double keepOff) const {
    const Situation now = plan().now();
    const double near = own.radius() + keepOff;
    const auto mayTouch = [&](UnitId id, Point place) {
        const double most = near + now.type(id).span();
        return dot(place - own.centre, place - own.centre) < most * most;
    };
    TraysInTheWay trays;
    for (const BattlePlan::Friend& other : plan().friends()) {
        if (other.id == unit || !now.onTable(other.id)) {
            continue;
        }
        if (mayTouch(other.id, other.spot.at)) {
            trays.push_back({now.tray(other.id)});
        }
        if (const Point to = other.intent.to.at; to != other.spot.at && mayTouch(other.id, to)) {
            trays.push_back({rules().space().settled(now.tray(other.id).movedTo(to).turnedTo(watchfulFacing(to)))});
        }
    }
    for (const UnitId other : m_sector ? m_sector->neighbours : std::span<const UnitId>()) {
        if (now.onTable(other) && mayTouch(other, now.unit(other).at)) {
            trays.push_back({now.tray(other)});
        }
    }
    for (const BattlePlan::Enemy& enemy : plan().enemies()) {
        if (enemy.seen && mayTouch(enemy.id, enemy.spot.at)) {
            trays.push_back({enemy.tray, keepOff});
        }
    }
    return trays;
}

std::optional<Tray> Commander::fitted(const BattlePlan::Friend& unit, Point at, double facing, double keepOff) const {
    const Tray own = plan().now().tray(unit.id).movedTo(at);
    const TraysInTheWay others = traysNear(unit.id, own, keepOff);
    // Square to the table is worth trying at its edge, and among other trays that are.
    const double squareToTable = 90 * std::round(facing / 90);
    for (const double turned : {facing, squareToTable}) {
        const Tray tray = rules().space().settled(own.turnedTo(turned));
        const auto blocks = [&](const TrayInTheWay& other) {
            return other.keepOff > 0 ? within(gap(tray, other.tray), other.keepOff) : overlap(tray, other.tray);
        };
        if (rules().table().holds(tray) && std::ranges::none_of(others, blocks)) {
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
    endGo(play);
    if (after.closing) {
        // E1: the events have the last word. One that must be rolled for leaves no result, and is not relied on.
        rules().advance(after, ignored);
        after.result = after.result.value_or(Result{});
    }
    if (after.result && after.result->winner == m_side) {
        return meritOfWinning;
    }
    return after.result && plan().movesLeft() > 0 ? std::nullopt : std::optional(0.0);
}

std::optional<double> Commander::bonusForLeaving(const IntentScorer& scorer, const Tray& tray) const {
    const std::optional<double> bonus = bonusForLeaving(plan().now().state(), tray, scorer.unit().id);
    return bonus && (*bonus > 0 || scorer.hasCauseToLeave({tray.centre})) ? bonus : std::nullopt;
}

double Commander::bonusForReachingExit(IntentScorer& scorer, const Intent& intent) const {
    if (!scorer.hasCauseToLeave(intent.to)) {
        return 0;
    }
    const double gain = scorer.score({.to = intent.to, .leaves = true}) - scorer.score(intent);
    return readyToLeave * std::max(0.0, gain) * std::min(1, plan().movesLeft());
}

std::optional<Move> Commander::moveTo(const Mover& mover, const BattlePlan::Friend& unit, const Destination& to,
                                      double facing) {
    const Path legs = to.hop < 0 ? Path{to.spot.at} : legsOf(study().places(), singleMovesOf(unit), to.hop);
    if (const Checked<Move> move = study().space().trace(mover, legs, facing);
        move && move->path.back() == to.spot.at) {
        return *move;
    }
    return study().space().reachOf(mover)->moveTo(to.spot.at, facing);
}

} // namespace sandtable::ai
