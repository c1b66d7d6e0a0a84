#include "ai/players/macduff_commander.h"

#include "core/speech.h"
#include "rules/macduff/charge.h"
#include "rules/macduff/fire.h"
#include "rules/macduff/melee.h"
#include "rules/macduff/movement.h"
#include "rules/macduff/troops.h"

#include <fmt/format.h>

namespace sandtable::ai {

using namespace macduff;

std::optional<Intent> MacDuffCommander::charging(UnitId unit, UnitId target, bool second) const {
    const Situation now = board().now();
    const double reach = atlas().mover(atlas().gaitOf(unit, conditionOf(now, unit))).move + now.tray(unit).radius() +
                         now.tray(target).radius();
    const Checked<Charge> plan = distance(now.unit(unit).at, now.unit(target).at) <= 1.5 * reach
                                     ? planCharge(now, unit, target, second)
                                     : refuse("", "");
    if (!plan) {
        return std::nullopt;
    }
    const bool met = plan->frontal && checkMayCountercharge(now, target);
    const Checked<Shot> shot = planShot(now, target, unit, true);
    Distribution volley = plan->frontal && shot ? lossesFrom(now, *shot, unit) : Distribution{1};
    if (shot && conditionOf(now, target).holding) {
        // The held shot comes on top of any other, and is about as heavy.
        const Distribution held = lossesFrom(now, *shot, unit);
        Distribution both(volley.size() + held.size() - 1);
        for (std::size_t i = 0; i < volley.size() * held.size(); ++i) {
            both[i / held.size() + i % held.size()] += volley[i / held.size()] * held[i % held.size()];
        }
        volley = capped(both, now.unit(unit).strength);
    }
    const auto [toll, price] =
        chargeTolls(board().arms(), now, unit, target, volley, !met && chargeDoubles(now, unit, target));
    return Intent{.to = spotOf(atlas(), now.tray(unit).movedTo(plan->run.to).turnedTo(plan->facing)),
                  .contact = {target, toll * doctrine().charge, price},
                  .readiness = 0};
}

/// Finds the best order for one unit, and the action that goes with it.
class MacDuffCommander::Weighing {
public:
    Weighing(MacDuffCommander& commander, int unit)
        : m_commander(commander), m_board(commander.board()), m_now(m_board.now()), m_unit(m_board.friends()[unit]),
          m_is(conditionOf(m_now, m_unit.id)), m_type(m_now.type(m_unit.id)),
          m_move(commander.atlas().mover(m_unit.gait).move), m_outlook(m_board, unit, m_unit.spot.at, m_move + 1) {
        m_idle = meritOf(staying());
    }

    const Option& best() const { return m_best; }

    void considerShots() {
        for (const Outlook::Rival& rival : m_outlook.rivals()) {
            const UnitId target = rival.enemy->id;
            const bool inRange = std::ranges::any_of(m_type.weapons, [&](const Weapon& weapon) {
                return m_now.tray(m_unit.id).radius() + rival.enemy->tray.radius() + weapon.range >=
                       distance(m_unit.spot.at, rival.enemy->spot.at);
            });
            const Checked<Shot> shot =
                rival.enemy->seen && inRange ? planShot(m_now, m_unit.id, target) : refuse("", "");
            if (!shot) {
                continue;
            }
            const Distribution losses = lossesFrom(m_now, *shot, target);
            Intent intent = staying();
            intent.shot = {target, m_board.arms().toll(target, m_now.unit(target).strength, losses) +
                                       moraleToll(target, losses)};
            // Even a hopeless shot may breach its cover.
            intent.bonus += 1e-3;
            offer(intent, Order::Shoot, [&] {
                return Choice{
                    {Verb::Fire, m_unit.id, target},
                    say("{} is its best target, and should lose {:.1f} figures", m_now.name(target), mean(losses))};
            });
        }
    }

    void considerCharges() {
        for (const Outlook::Rival& rival : m_outlook.rivals()) {
            const UnitId target = rival.enemy->id;
            const bool able = std::ranges::count(*rival.ours, Attack::Means::Run, &Attack::means) > 0;
            if (std::optional<Intent> intent =
                    rival.enemy->seen && able ? m_commander.charging(m_unit.id, target, false) : std::nullopt) {
                intent->bonus = commandAt(intent->to.at);
                offer(*intent, Order::Charge, [&] {
                    return Choice{{Verb::Charge, m_unit.id, target},
                                  say("{} should lose more by a charge than it can repay", m_now.name(target))};
                });
            }
        }
    }

    /// D12: worth most against an enemy that is about to come close, and is too far off for a good shot now.
    void considerHolding() {
        if (!checkCanShoot(m_now, m_unit.id)) {
            return;
        }
        Intent intent = staying();
        double prize = 0;
        for (const Outlook::Rival& rival : m_outlook.rivals()) {
            if (const Attacks& ours = *rival.ours; !ours.empty() && ours.front().means == Attack::Means::Standing) {
                const double half = 4 * ours.front().most;
                const Menace& menace = *rival.enemy->menace;
                const bool mayCome =
                    menace.moved.at(m_unit.spot.post) <= half && menace.standing.at(m_unit.spot.post) > half;
                prize =
                    std::max(prize, mayCome ? ours.front().toll[0] * rival.enemy->stake * rival.enemy->eagerness : 0);
            }
        }
        intent.bonus += m_board.doctrine().holding * prize + 5e-4;
        offer(intent, Order::Hold, [&] {
            return Choice{{Verb::Pass},
                          prize > 0 ? said("To save its shot for an enemy that comes close")
                                    : said("It is well placed, and has no good shot yet")};
        });
    }

    void considerRallying() {
        if (m_is.disordered && !inContact(m_now, m_unit.id)) {
            Intent intent = staying();
            intent.bonus += m_board.doctrine().rally * m_unit.stake * std::min(1.0, m_board.turnsLeft()) + 1e-3;
            offer(intent, Order::Rally, [] {
                return Choice{{Verb::Pass}, said("In disorder it can neither shoot nor advance")};
            });
        }
    }

    void considerMoves() {
        if (m_is.halted || m_unit.gait == noGait) {
            return;
        }
        const std::optional<double> bonus =
            m_commander.bonusForLeaving(m_now.state(), m_now.tray(m_unit.id), m_unit.id);
        if (bonus && checkFreeToAct(m_now, m_unit.id) && (m_is.limbered || !limbers(m_type))) {
            offer({.to = m_unit.spot, .leaves = true, .bonus = *bonus}, Order::Move, [&] {
                return Choice{{Verb::Exit, m_unit.id}, said("Its points are worth more than its fighting on")};
            });
        }
        Command plain{Verb::Move, m_unit.id};
        double drills = 0;
        if (limbers(m_type) && !m_is.limbered) {
            plain.before = {Drill::Limber};
            drills = m_type.drillCost;
        } else if (m_is.column && moverFor(m_now, {.verb = Verb::Move, .unit = m_unit.id, .before = {Drill::Line}})) {
            plain.before = {Drill::Line};
        }
        std::vector<Destination> places = m_commander.destinationsOf(m_unit, 1 - drills / m_move);
        addPlacesInLine(places, 1 - drills / m_move);
        if (m_is.limbered || m_is.column) {
            places.push_back({m_unit.spot, -1, 0, m_now.unit(m_unit.id).facing});
        }
        std::vector<std::pair<Intent, const Destination*>> tried;
        std::vector<std::pair<double, int>> ranked;
        for (const Destination& to : places) {
            const bool ready = !limbers(m_type) || within(to.cost + drills + m_type.drillCost, m_move);
            Intent intent{.to = to.spot, .readiness = ready ? 1 : 0.3};
            intent.bonus =
                commandAt(to.spot.at) - 1e-4 * to.cost - 0.004 + (to.facing ? 0.003 : 0) - (ready ? 0 : limberedCost());
            if (to.facing && m_commander.touchesExit(m_now.tray(m_unit.id).movedTo(to.spot.at).turnedTo(*to.facing))) {
                // Leaving takes another action, so being ready to is worth a little less.
                intent.bonus += 0.9 * std::max(0.0, meritOf({.to = to.spot, .leaves = true}) - meritOf(intent)) *
                                std::min(1, m_board.movesLeft());
            }
            ranked.emplace_back(meritOf(intent) + m_commander.slip(), static_cast<int>(tried.size()));
            tried.emplace_back(intent, &to);
        }
        std::ranges::sort(ranked, std::greater());
        // The rules are asked only about the best, and each refusal costs a search for another path.
        int searches = 12;
        for (const auto& [merit, place] : ranked) {
            const auto& [intent, to] = tried[place];
            if (merit - m_idle <= m_best.gain || searches == 0 ||
                tryMove(plain, intent, *to, merit - m_idle, searches)) {
                return;
            }
        }
    }

private:
    Intent staying() const {
        const bool ready = !m_is.limbered && !m_is.column;
        return {.to = m_unit.spot,
                .readiness = ready ? 1 : 0.3,
                .bonus = commandAt(m_unit.spot.at) - (ready ? 0 : limberedCost())};
    }

    /// So that a gun or headquarters with nowhere better to go gets itself ready.
    double limberedCost() const { return 0.015 * m_unit.stake + 0.005; }

    double meritOf(const Intent& intent) {
        m_outlook.lookAt(intent.to);
        return m_outlook.merit(intent).total();
    }

    template <class Make> void offer(const Intent& intent, Order order, Make action) {
        if (const double gain = meritOf(intent) - m_idle + m_commander.slip(); gain > m_best.gain) {
            m_best = {order, action(), gain};
        }
    }

    bool tryMove(Command command, const Intent& intent, const Destination& to, double gain, int& searches) {
        const std::optional<Tray> tray = m_commander.fitted(
            m_unit, to.spot.at, to.facing.value_or(m_commander.watchfulFacing(to.spot.at)), numbersOf(m_now).keepOff);
        if (!tray) {
            return false;
        }
        if (limbers(m_type) && intent.readiness >= 1 && !(to.facing && m_commander.touchesExit(*tray))) {
            command.after = {Drill::Unlimber};
        }
        const Checked<Mover> mover = moverFor(m_now, command);
        if (!mover || !canStand(m_now.table(), *mover, mover->tray.movedTo(tray->centre).turnedTo(tray->facing()))) {
            return false;
        }
        --searches;
        const std::optional<Move> move = m_commander.moveTo(*mover, m_unit, to, tray->facing());
        if (!move) {
            return false;
        }
        command.path = move->legs();
        command.facing = move->facing;
        const bool forCommand = commandAt(to.spot.at) - commandAt(m_unit.spot.at) > gain / 2;
        std::string purpose = isCommander(m_type) ? said("keep its troops in command") : said("stay in command");
        purpose = forCommand ? purpose : m_outlook.purposeOf(intent);
        m_best = {Order::Move,
                  {command, command.path.empty() ? said("To be ready for action") : said("To ") + purpose},
                  gain};
        return true;
    }

    /// D14: a unit that is halted loses its move, and one that is sent back its next turn too.
    double moraleToll(UnitId target, const Distribution& losses) const {
        const Condition& its = conditionOf(m_now, target);
        double toll = 0;
        for (int lost = 1; lost < std::min<int>(static_cast<int>(losses.size()), m_now.unit(target).strength); ++lost) {
            const bool breaks = wouldRetreat(m_now, target, lost);
            const bool halts = wouldHalt(m_now, target, lost) && !its.halted && !its.acted;
            toll += losses[lost] * m_board.doctrine().rally * (breaks ? 0.7 : 0.15 * (halts ? 1 : 0));
        }
        return toll;
    }

    /// D4: what it is worth to have units within reach of their commanders, with this unit here.
    double commandAt(Point at) const {
        const Posts& posts = m_commander.atlas().posts();
        // It fades over some inches, so that a unit that is out of reach is drawn back.
        const auto hold = [&](UnitId commander, Point a, Point b) {
            const double reach = commandReach(m_now, commander);
            const double over = posts.range(a, b) - reach + (isCommander(m_type) ? 4 : 0.5);
            return over <= 0 ? 1 : 0.6 / (1 + over / 12);
        };
        double troops = 0;
        std::array<double, 2> commanders{};
        for (const Board::Friend& other : m_board.friends()) {
            const UnitType& type = m_now.type(other.id);
            const auto answersTo = [&](UnitId unit, UnitId commander) {
                const UnitId named = m_now.scenario().units[unit].commander;
                return m_now.type(commander).unitClass == UnitClass::Colonel ? named == noUnit || named == commander
                                                                             : !conditionOf(m_now, unit).linked;
            };
            if (isCommander(m_type) && type.armed() && answersTo(other.id, m_unit.id)) {
                troops += other.stake * hold(m_unit.id, at, other.spot.at);
            } else if (m_type.armed() && isCommander(type) && answersTo(m_unit.id, other.id)) {
                // A colonel who has yet to move can follow.
                const bool colonel = type.unitClass == UnitClass::Colonel;
                double& best = commanders.at(colonel ? 0 : 1);
                best = std::max(best,
                                hold(other.id, at, other.spot.at) * (colonel && m_board.yetToAct(other.id) ? 0.3 : 1));
            }
        }
        return m_board.doctrine().command * (troops + m_unit.stake * (commanders[0] + commanders[1]));
    }

    /// Places shoulder to shoulder with a friend that has acted, so that the two can share a card next turn (D3).
    void addPlacesInLine(std::vector<Destination>& places, double share) const {
        const Tray own = m_now.tray(m_unit.id);
        for (const Board::Friend& other : m_board.friends()) {
            if (other.id == m_unit.id || !m_now.onTable(other.id) || m_board.yetToAct(other.id) ||
                m_now.type(other.id).unitClass != m_type.unitClass || !m_type.armed()) {
                continue;
            }
            const Tray beside = m_now.tray(other.id);
            for (const double side : {1, -1}) {
                const Point at = beside.toTable({side * ((beside.frontage + own.frontage) / 2 + touchingGap / 4), 0});
                if (const auto there =
                        m_commander.straightTo(m_unit, Tray{at, beside.ahead, own.frontage, own.depth}, share)) {
                    places.push_back(*there);
                }
            }
        }
    }

    MacDuffCommander& m_commander;
    const Board& m_board;
    Situation m_now;
    const Board::Friend& m_unit;
    const Condition& m_is;
    const UnitType& m_type;
    double m_move;
    Outlook m_outlook;
    double m_idle = 0;
    Option m_best{.action = {{Verb::Pass}, said("It can do no better than stay as it is")}};
};

MacDuffCommander::Option MacDuffCommander::bestOption(UnitId unit, std::optional<Order> only, bool mayMove) {
    const int place = board().placeOf(unit);
    const Board::Entry entry = *board().friends()[place].entry;
    board().lift(place);
    Weighing weighing(*this, place);
    const auto open = [&](Order order) { return only.value_or(order) == order; };
    if (open(Order::Shoot)) {
        weighing.considerShots();
    }
    if (open(Order::Charge)) {
        weighing.considerCharges();
    }
    if (!only) {
        weighing.considerHolding();
        weighing.considerRallying();
    }
    if (open(Order::Move) && mayMove) {
        weighing.considerMoves();
    }
    board().commit(place, board().staying(place), entry);
    return weighing.best();
}

} // namespace sandtable::ai
