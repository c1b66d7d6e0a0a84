// Where one unit might move to, and with what drill.
#include "ai/tactics/macduff/order_search.h"

#include "core/speech.h"
#include "rules/macduff/command.h"
#include "rules/macduff/fire.h"
#include "rules/macduff/movement.h"

namespace sandtable::ai {

using namespace macduff;

namespace {

/// For a place that comes with its facing: in line with a friend, at an exit, or getting ready where it stands.
constexpr double meritOfTidyPlace = 0.003;

/// The rules are asked only about the best places, since each refusal costs a search for another path.
constexpr int mostPathSearches = 12;
/// The same for places that only a column on the road could reach.
constexpr std::size_t mostPlacesForColumn = 2;
/// A hasty player with more places than this looks at every third, and then at all that are near the best few.
constexpr std::size_t mostPlacesInHaste = 48;
constexpr int strideInHaste = 3;
constexpr std::ptrdiff_t bestFew = 3;
constexpr double spacingsRoundTheBest = 1.6;
/// What mounting or dismounting must gain, so that troopers do not bob up and down.
constexpr double costOfChangingSeat = 0.03;
/// Well inside the gap at which two trays touch.
constexpr double gapInLine = touchingGap / 4;

} // namespace

void MacDuffCommander::OrderSearch::considerMovesAfter(Drill drill, const Situation& real, double meritToBeat) {
    m_now = real;
    m_best.gain = meritToBeat - m_idle;
    std::vector<Destination> places = m_commander.destinationsOf(m_unit, 1 - m_type.drillCost / m_move);
    places.push_back({.spot = m_unit.spot, .facing = m_now.unit(m_unit.id).facing});
    tryPlaces({.verb = Verb::Move, .unit = m_unit.id, .before = {drill}}, places, 0);
}

void MacDuffCommander::OrderSearch::considerMoves() {
    if (m_is.halted || m_unit.gait == noGait || m_now.unit(m_unit.id).frozen) {
        return;
    }
    considerLeaving();
    considerTurning();
    const double drillCost = mustLimber() ? m_type.drillCost : 0;
    tryPlaces(plainMove(), destinations(1 - drillCost / m_move), drillCost);
    considerColumn();
}

/// Merits, each with the index of its place, the best first.
std::vector<std::pair<double, int>> MacDuffCommander::OrderSearch::rank(const std::vector<Destination>& places,
                                                                        double drillCost) {
    std::vector<std::pair<double, int>> ranked;
    std::vector<int> passedOver;
    const auto score = [&](int index) {
        ranked.emplace_back(m_scorer.score(movingTo(places[index], drillCost)) + m_commander.slip(), index);
    };
    const bool hasty = m_plan.doctrine().passes == 1 && places.size() > mostPlacesInHaste && m_unit.duty == nullptr;
    for (int index = 0; index < std::ssize(places); ++index) {
        const bool mayWait = hasty && places[index].hop >= 0 && index % strideInHaste != 0;
        mayWait ? passedOver.push_back(index) : score(index);
    }
    std::ranges::sort(ranked, std::greater());
    const double near = spacingsRoundTheBest * m_plan.study().places().spacing();
    const std::vector best(ranked.begin(), ranked.begin() + std::min(bestFew, std::ssize(ranked)));
    for (const int index : passedOver) {
        if (std::ranges::any_of(best, [&](const auto& each) {
                return distance(places[each.second].spot.at, places[index].spot.at) <= near;
            })) {
            score(index);
        }
    }
    std::ranges::sort(ranked, std::greater());
    return ranked;
}

void MacDuffCommander::OrderSearch::tryPlaces(const Command& plain, const std::vector<Destination>& places,
                                              double drillCost) {
    for (const auto& [merit, index] : rank(places, drillCost)) {
        const double gain = merit - m_idle;
        if (gain <= m_best.gain || m_pathSearches >= mostPathSearches ||
            tryMove(plain, movingTo(places[index], drillCost), places[index], gain)) {
            return;
        }
    }
}

/// D6: a column goes half as far again by road. It is formed only to go where no enemy could get at it.
void MacDuffCommander::OrderSearch::considerColumn() {
    const StandingPlaces& places = m_plan.study().places();
    if (m_best.order != Order::Move || mustLimber() || !m_now.table().groundAt(m_unit.spot.at).road) {
        return;
    }
    std::vector<std::pair<double, Intent>> ranked;
    places.forEachNear(m_unit.spot.at, m_move * numbersOf(m_now).roadColumnRate, [&](int post) {
        if (!places.stance(post).ground.road || distance(places.at(post), m_unit.spot.at) <= m_move) {
            return;
        }
        const Intent intent{
            .to = spotAt(places, post), .readiness = readinessIfUnready, .bonus = commandAt(places.at(post)) - inertia};
        const double gain = m_scorer.score(intent) - m_idle;
        if (gain > m_best.gain &&
            std::ranges::all_of(m_scorer.nearbyEnemies(), [](const auto& near) { return near.harm <= 0; })) {
            ranked.emplace_back(gain, intent);
        }
    });
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& each) { return each.first; });
    Command command{Verb::Move, m_unit.id};
    command.before.assign(m_is.column ? 0 : 1, Drill::Column);
    for (const auto& [gain, intent] : ranked | std::views::take(mostPlacesForColumn)) {
        if (tryMove(command, intent, {.spot = intent.to, .facing = std::round(facingOf(intent.to.at - m_unit.spot.at))},
                    gain)) {
            return;
        }
    }
}

/// A gun can do so without limbering.
void MacDuffCommander::OrderSearch::considerTurning() {
    const Command turn{.verb = Verb::Move, .unit = m_unit.id, .facing = m_betterFacing};
    if (!m_betterFacing || !moverFor(m_now, turn).and_then([&](const Mover& mover) {
            return m_now.space().trace(mover, {}, turn.facing);
        })) {
        return;
    }
    const Intent intent{.to = m_unit.spot,
                        .bonus = commandAt(m_unit.spot.at) - costOfCornerAt(m_unit.spot.at) - inertia};
    offer(intent, Order::Move, [&] { return Choice{turn, said("To bring the enemy into its arc of fire")}; });
}

void MacDuffCommander::OrderSearch::considerLeaving() {
    const std::optional<double> bonus = m_commander.bonusForLeaving(m_scorer, m_now.tray(m_unit.id));
    if (bonus && checkFreeToAct(m_now, m_unit.id) && !mustLimber()) {
        offer({.to = m_unit.spot, .leaves = true, .bonus = *bonus}, Order::Move, [&] {
            return Choice{{Verb::Exit, m_unit.id}, m_scorer.reasonForLeaving()};
        });
    }
}

/// A move with no path yet. A gun first limbers, and a column forms line if it has room to.
Command MacDuffCommander::OrderSearch::plainMove() const {
    Command move{Verb::Move, m_unit.id};
    if (mustLimber()) {
        move.before = {Drill::Limber};
    } else if (m_is.column && moverFor(m_now, {.verb = Verb::Move, .unit = m_unit.id, .before = {Drill::Line}})) {
        move.before = {Drill::Line};
    }
    return move;
}

std::vector<Commander::Destination> MacDuffCommander::OrderSearch::destinations(double share) const {
    std::vector<Destination> places = m_commander.destinationsOf(m_unit, share);
    if (!alternates(m_now)) {
        addPlacesInLine(places, share);
    }
    if (m_is.limbered || m_is.column) {
        places.push_back({.spot = m_unit.spot, .facing = m_now.unit(m_unit.id).facing});
    }
    return places;
}

/// Places shoulder to shoulder with a friend that has acted, so that the two can share a card next turn (D3).
void MacDuffCommander::OrderSearch::addPlacesInLine(std::vector<Destination>& places, double share) const {
    const Tray own = m_now.tray(m_unit.id);
    for (const BattlePlan::Friend& other : m_plan.friends()) {
        if (other.id == m_unit.id || !m_now.onTable(other.id) || m_plan.yetToAct(other.id) ||
            m_now.type(other.id).unitClass != m_type.unitClass || !m_type.armed()) {
            continue;
        }
        const Tray beside = m_now.tray(other.id);
        for (const double side : {1, -1}) {
            const Point at = beside.toTable({side * ((beside.frontage + own.frontage) / 2 + gapInLine), 0});
            if (const auto there =
                    m_commander.straightTo(m_unit, Tray{at, beside.ahead, own.frontage, own.depth}, share)) {
                places.push_back(*there);
            }
        }
    }
}

/// A gun is ready at the end only if it has move enough left to unlimber.
Intent MacDuffCommander::OrderSearch::movingTo(const Destination& to, double drillCost) {
    const bool ready = !limbers(m_type) || within(to.cost + drillCost + m_type.drillCost, m_move);
    Intent intent{.to = to.spot, .readiness = ready ? 1 : readinessIfUnready};
    intent.bonus = commandAt(to.spot.at) - costOfAnInch * to.cost - inertia + (to.facing ? meritOfTidyPlace : 0) -
                   costOfBeing(ready) - costOfCornerAt(to.spot.at);
    if (to.facing && m_commander.touchesExit(m_now.tray(m_unit.id).movedTo(to.spot.at).turnedTo(*to.facing))) {
        intent.bonus += m_commander.bonusForReachingExit(m_scorer, intent);
    }
    return intent;
}

/// Makes the move the best order, if the rules allow it.
bool MacDuffCommander::OrderSearch::tryMove(Command command, const Intent& intent, const Destination& to, double gain) {
    const std::optional<Tray> tray = m_commander.fitted(
        m_unit, to.spot.at, to.facing.value_or(m_commander.watchfulFacing(to.spot.at)), numbersOf(m_now).keepOff);
    if (!tray) {
        return false;
    }
    const bool aboutToLeave = to.facing && m_commander.touchesExit(*tray);
    if (limbers(m_type) && intent.readiness >= 1 && !aboutToLeave) {
        command.after = {Drill::Unlimber};
    }
    const Checked<Mover> mover = moverFor(m_now, command);
    if (!mover || !canStand(m_now.table(), *mover, mover->tray.movedTo(tray->centre).turnedTo(tray->facing()))) {
        return false;
    }
    ++m_pathSearches;
    const std::optional<Move> move = m_commander.moveTo(*mover, m_unit, to, tray->facing());
    if (!move) {
        return false;
    }
    command.path = move->legs();
    command.facing = move->facing;
    std::string reason =
        command.path.empty() ? said("To be ready for action") : said("To ") + reasonForMove(intent, gain);
    if (command.before == std::vector{Drill::Dismount}) {
        reason = said("To fight on foot, where it can shoot");
    }
    m_best = {Order::Move, {command, reason}, gain};
    return true;
}

std::string MacDuffCommander::OrderSearch::reasonForMove(const Intent& intent, double gain) {
    if (commandAt(intent.to.at) - commandAt(m_unit.spot.at) > gain / 2) {
        return m_unit.leadsOthers ? said("keep its troops in command") : said("stay in command");
    }
    return m_scorer.reasonFor(intent);
}

std::optional<MacDuffCommander::Candidate> MacDuffCommander::changeOfSeat(const State& state, UnitId unit,
                                                                          const Candidate& best) {
    const Situation real = rules().situation(state);
    const Condition& is = conditionOf(real, unit);
    const bool able = real.type(unit).unitClass == UnitClass::Cavalry && !real.type(unit).weapons.empty() &&
                      !is.halted && !is.disordered && !is.column && !real.unit(unit).frozen;
    if (!able || best.order == Order::Shoot || best.order == Order::Charge) {
        return std::nullopt;
    }
    const bool enemyInRange = std::ranges::any_of(plan().enemies(), [&](const BattlePlan::Enemy& enemy) {
        return enemy.seen && macduff::mayBeInRange(real, unit, enemy.id);
    });
    if (!is.onFoot && !enemyInRange && real.mechanisms().holding != Holding::Foot) {
        return std::nullopt;
    }
    State changed = state;
    changed.units[unit].condition.onFoot = !is.onFoot;
    newPlanFor(changed, unit);
    IntentScorer scorer = liftedScorer(plan().indexOf(unit));
    OrderSearch search(*this, scorer);
    search.considerMovesAfter(is.onFoot ? Drill::Mount : Drill::Dismount, real,
                              best.idle + best.gain + costOfChangingSeat);
    return search.best().order == Order::Move ? std::optional(search.best()) : std::nullopt;
}

} // namespace sandtable::ai
