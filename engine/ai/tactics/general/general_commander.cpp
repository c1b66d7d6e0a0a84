#include "ai/tactics/general/general_commander.h"

#include "ai/players/offers.h"
#include "ai/tactics/general/lookahead.h"
#include "core/speech.h"

namespace sandtable::ai {
namespace {

/// So that a go ends even under rules that put no limit on what a unit does.
constexpr int mostCommandsForUnit = 8;
/// An order is tried out with the lowest dice and with the highest, since either may be what it needs.
constexpr std::array facesToTry{1, dieFaces};
/// Against an order that leads to an action for which the unit has no use, so that one which leads to none is taken.
constexpr double costOfIdleAction = 1e-3;
/// The inches beyond their trays within which a place is looked for to put a passenger down.
constexpr double roomToGetDown = 3;

Choice choiceOf(const Action& action) {
    return {action.command, action.chanceOfSuccess() > 0 ? said("No other choice has better odds")
                                                         : said("The rules ask for a choice, and give no odds")};
}

} // namespace

Choice GeneralCommander::command(const View& view) {
    if (const std::optional<Action> action = likeliestChoice(view)) {
        return choiceOf(*action);
    }
    catchUp(view.state());
    std::vector<UnitId> units = unitsAsked(view);
    std::erase_if(units, [&](UnitId id) { return std::ranges::count(m_commanded, id) >= mostCommandsForUnit; });
    if (const std::optional<Choice> choice = unitCommand(view, units)) {
        m_commanded.push_back(choice->command.unit);
        return *choice;
    }
    const std::optional<Command> stop = commandToStop(view);
    if (const std::optional<Candidate> order = bestOrder(view, units); order && (order->gain > 0 || !stop)) {
        std::ranges::copy(order->choice.command.units, std::back_inserter(m_commanded));
        m_idle.clear();
        return order->choice;
    }
    m_turn = -1;
    if (stop) {
        return {*stop, view.pending().unit == noUnit ? said("No unit can do better than stay as it is")
                                                     : said("It can do no better than stay as it is")};
    }
    return {commandToGoOn(view), said("The rules do not let it stop here")};
}

void GeneralCommander::catchUp(const State& state) {
    if (std::exchange(m_turn, state.turn) != state.turn) {
        m_commanded.clear();
        m_idle.clear();
    }
    if (std::exchange(m_pending, state.pending) != state.pending) {
        m_idle.clear();
    }
    newPlan(state);
}

/// The first unit's that has any or, for a player that thinks harder, the one that gains most. Passengers come last,
/// when their carriers have moved.
std::optional<Choice> GeneralCommander::unitCommand(const View& view, const std::vector<UnitId>& units) {
    std::optional<Candidate> best;
    for (const UnitId unit : units) {
        if (std::ranges::count(m_idle, unit) > 0 || (best && doctrine().passes <= 1)) {
            continue;
        }
        std::optional<Candidate> its = bestCommand(unit, view.state());
        if (!its) {
            m_idle.push_back(unit);
        } else if (!best || its->gain > best->gain) {
            best = std::move(its);
        }
    }
    if (best) {
        return best->choice;
    }
    for (const UnitId unit : units) {
        if (std::optional<Choice> choice = passengerCommand(view, unit)) {
            return choice;
        }
    }
    return std::nullopt;
}

/// Whether a move on its own feet would bring it to an objective, or in range of an enemy.
bool GeneralCommander::isNearItsWork(UnitId passenger) const {
    const Situation now = plan().now();
    const Point at = now.tray(passenger).centre;
    const double move = now.type(passenger).move;
    const auto nearObjective = [&](const Objective& objective) {
        return distance(at, objective.at) <= objective.radius + move;
    };
    const auto nearEnemy = [&](const BattlePlan::Enemy& enemy) {
        return enemy.seen && std::ranges::any_of(plan().attacks(passenger, enemy.id), [&](const Attack& attack) {
                   return study().places().range(at, enemy.spot.at) <= attack.most + move;
               });
    };
    const int carrier = plan().indexOf(now.unit(passenger).carrier);
    if (const Duty* duty = carrier < 0 ? nullptr : plan().friends()[carrier].duty;
        duty != nullptr && duty->kind == Duty::Kind::Go) {
        const bool ridesOn = duty->goal.kind == Goal::Kind::Exit || duty->goal.kind == Goal::Kind::Zone;
        return !ridesOn && distance(at, pointOf(now.scenario(), study().places(), duty->goal, at)) <= move;
    }
    return std::ranges::any_of(now.scenario().objectives, nearObjective) ||
           std::ranges::any_of(plan().enemies(), nearEnemy);
}

std::optional<Choice> GeneralCommander::passengerCommand(const View& view, UnitId passenger) const {
    const Situation now = view.situation();
    if (now.unit(passenger).place != Place::Carried || !isNearItsWork(passenger)) {
        return std::nullopt;
    }
    const std::vector<Action> actions = rules().actions(view.state(), passenger, noUnit);
    const auto offer = std::ranges::find_if(
        actions, [](const Action& action) { return action.command.verb == Verb::Disembark && !action.refusal; });
    if (offer == actions.end()) {
        return std::nullopt;
    }
    const auto getDownAt = [&](const Tray& tray) {
        Command command = offer->command;
        command.at = tray.centre;
        command.facing = tray.facing();
        return command;
    };
    const Mover mover = now.standing(passenger, Among::Known);
    const double farthest = mover.tray.radius() + now.tray(now.unit(passenger).carrier).radius() + roomToGetDown;
    const std::optional<Tray> place = now.space().nearestPlace(mover.tray, farthest, [&](const Tray& tray) {
        return canStand(now.table(), mover, tray) && rules().check(view.state(), getDownAt(tray));
    });
    if (!place) {
        return std::nullopt;
    }
    return Choice{getDownAt(*place), said("It is within a move of an objective, or of a shot")};
}

/// Where units act only when given orders: the best for the first unit that can have one.
std::optional<GeneralCommander::Candidate> GeneralCommander::bestOrder(const View& view,
                                                                       const std::vector<UnitId>& units) {
    std::optional<Candidate> best;
    for (const UnitId unit : units) {
        for (const Command& order : ordersOpenTo(view, unit)) {
            if (Candidate outcome = outcomeOfOrder(view.state(), unit, order); !best || outcome.gain > best->gain) {
                best = std::move(outcome);
            }
        }
        if (best && (best->gain > 0 || !commandToStop(view))) {
            break;
        }
    }
    return best;
}

/// An order is worth what the unit could then do, on average, and its reason is that of the best such thing.
GeneralCommander::Candidate GeneralCommander::outcomeOfOrder(const State& state, UnitId unit, const Command& order) {
    Candidate outcome{{order, said("It can do no better than stay as it is")}};
    double most = 0;
    for (const int face : facesToTry) {
        const std::optional<State> ordered = nextDecisionAfter(rules(), state, order, face);
        if (!ordered) {
            continue;
        }
        const std::optional<Candidate> action = bestCommand(unit, *ordered);
        outcome.gain += (action ? action->gain : -costOfIdleAction) / facesToTry.size();
        if (action && action->gain > most) {
            most = action->gain;
            outcome.choice.reason = action->choice.reason;
        }
    }
    return outcome;
}

} // namespace sandtable::ai
