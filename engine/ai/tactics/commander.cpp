#include "ai/tactics/commander.h"

#include "ai/tactics/tactics.h"
#include "core/speech.h"
#include "core/words.h"
#include "game/scheme_words.h"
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
const GroundStudy& Commander::studyFor(const Situation& now) {
    if (const GroundChanges ground = groundKnownTo(m_side, now); ground != study().changes()) {
        m_plan.reset();
        m_study = m_drawn.under(ground);
        m_tracker = std::make_unique<EnemyTracker>(study());
    }
    return study();
}

void Commander::follow(const Scheme& scheme, const Doctrine& doctrine) {
    m_plan.reset();
    m_scheme = scheme;
    m_doctrine = doctrine;
}

void Commander::startAgain(Random random) {
    m_plan.reset();
    m_sector.reset();
    m_placed.clear();
    m_turnOfFront = -1;
    m_random = random;
    m_tracker = std::make_unique<EnemyTracker>(study());
}

Choice Commander::decide(const View& view) {
    studyFor(view.situation());
    if (view.pending().purpose != Purpose::Deploy) {
        m_placed.clear();
    }
    Choice choice = view.pending().purpose == Purpose::Deploy ? deploy(view) : command(view);
    tellItsPart(view.situation(), choice);
    return choice;
}

/// Only a move that the scheme counted in favour of, and that goes mostly its way, is put down to it.
void Commander::tellItsPart(const Situation& now, Choice& choice) const {
    constexpr double leastMovesGained = 0.2;
    constexpr double leastShareItsWay = 0.75;
    const Command& command = choice.command;
    const bool goes = (command.verb == Verb::Move && !command.path.empty()) || command.verb == Verb::Deploy;
    if (!goes || !hasPlan() || !m_scheme || plan().indexOf(command.unit) < 0) {
        return;
    }
    const BattlePlan::Friend& unit = plan().friends()[plan().indexOf(command.unit)];
    const Point end = command.at ? *command.at : command.path.back();
    const Spot there{end, study().places().nearest(end, now.table().groundAt(end))};
    if (!unit.part || unit.part->pull <= 0) {
        return;
    }
    const double gained = unit.part->movesFrom(unit.spot) - unit.part->movesFrom(there);
    const double gone = std::min(1.0, distance(unit.spot.at, end) / unit.part->pace);
    const std::string itsWay = reasonOfPart(rules(), *unit.part);
    const bool forItAlone = choice.reason.ends_with(itsWay);
    const bool playsItsPart = gained > (forItAlone ? 0 : std::max(leastMovesGained, leastShareItsWay * gone));
    // Where it is going would give the plan away.
    if (forItAlone) {
        choice.openReason = choice.reason.substr(0, choice.reason.size() - itsWay.size()) + said("follow its plan");
    } else if (playsItsPart) {
        choice.openReason = choice.reason;
    }
    if (playsItsPart) {
        const std::string part = partIn(rules(), *m_scheme, *unit.part->detachment);
        const bool saysWhere = forItAlone && part.ends_with(groundInWords(rules(), unit.part->to));
        choice.reason = saysWhere ? capitalised(part) : say("{}, {}", choice.reason, part);
    }
}

void Commander::newPlan(const State& state) {
    m_plan = std::make_unique<BattlePlan>(study(), m_combat, *m_tracker, state, m_side, m_sector ? &*m_sector : nullptr,
                                          m_scheme ? &*m_scheme : nullptr);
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
    m_movesBetweenPosts = study().movesBetweenPosts(unit.gait, unit.spot.at);
    return *m_movesBetweenPosts;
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
    if (!study().places().onGrid()) {
        addFullStrides(unit, share, places);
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

/// Going from post to post wastes part of each move, which a unit that is only on its way somewhere cannot afford.
void Commander::addFullStrides(const BattlePlan::Friend& unit, double share, std::vector<Destination>& places) const {
    Path goals;
    if (unit.duty != nullptr && unit.duty->kind == Duty::Kind::Go && (unit.worth <= 0 || unit.duty->slack < 1)) {
        goals.push_back(pointOf(rules().scenario(), study().places(), unit.duty->goal, unit.spot.at));
    }
    for (const Exit& exit : unit.worth <= 0 && !unit.leadsOthers ? rules().scenario().exits : std::span<const Exit>()) {
        if (exit.side == m_side) {
            goals.push_back(nearestOn(exit.stretch.line, unit.spot.at));
        }
    }
    const double stride = share * study().mover(unit.gait).move - tolerance;
    for (const Point goal : goals) {
        const Tray there = plan().now().tray(unit.id).movedTo(unit.spot.at + normalised(goal - unit.spot.at) * stride);
        if (std::optional<Destination> place =
                distance(goal, unit.spot.at) > stride ? straightTo(unit, there, share) : std::nullopt) {
            place->facing.reset();
            places.push_back(*place);
        }
    }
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
