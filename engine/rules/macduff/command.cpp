#include "rules/macduff/command.h"

#include "core/speech.h"
#include "rules/macduff/charge.h"
#include "rules/macduff/fire.h"
#include "rules/macduff/movement.h"
#include "rules/macduff/troops.h"
#include "rules/plot/fieldworks.h"

namespace sandtable::macduff {

namespace {
bool has(const std::vector<UnitId>& units, UnitId unit) { return std::ranges::find(units, unit) != units.end(); }

/// The side's nearest commander of a kind; for a colonel, the one that the scenario gave the unit, if it did.
UnitId commanderOf(const Situation& now, UnitId unit, UnitClass kind) {
    if (const UnitId named = now.scenario().units[unit].commander; kind == UnitClass::Colonel && named != noUnit) {
        return now.onTable(named) ? named : noUnit;
    }
    UnitId nearest = noUnit;
    for (const UnitId id : now.traysOf(now.side(unit))) {
        if (now.type(id).unitClass == kind && (nearest == noUnit || now.apart(unit, id) < now.apart(unit, nearest))) {
            nearest = id;
        }
    }
    return nearest;
}

/// Takes up an order that needs no action, or queues the unit for one that does.
void takeUp(Play& play, UnitId unit) {
    Condition& condition = play.edit(unit).condition;
    condition.holding = condition.order == Order::Hold;
    condition.rallying = condition.order == Order::Rally;
    if (condition.holding || condition.rallying || condition.order == Order::None) {
        std::erase(play.edit().ordered, unit);
    }
}

void chargeNearest(Play& play, UnitId unit) {
    std::vector<UnitId> enemies = play.traysOf(enemyOf(play.side(unit)));
    std::ranges::stable_sort(enemies, {}, [&](UnitId enemy) { return play.apart(unit, enemy); });
    for (const UnitId enemy : enemies) {
        if (canCharge(play, unit, enemy) && charge(play, unit, enemy)) {
            return;
        }
    }
}

Verdict carryOut(Play& play, const Command& command) {
    const Order order = conditionOf(play, command.unit).order;
    if (order == Order::Move && command.verb == Verb::Move) {
        return move(play, command);
    }
    if (order == Order::Move && command.verb == Verb::Exit) {
        return leave(play, command.unit);
    }
    if (order == Order::Shoot && command.verb == Verb::Fire) {
        return shoot(play, command.unit, command.target);
    }
    if (order == Order::Charge && command.verb == Verb::Charge) {
        return charge(play, command.unit, command.target);
    }
    const bool disobeyed = conditionOf(play, command.unit).disobeyed;
    if (isFieldwork(command.verb) && order == orderForWork(command.verb) && !disobeyed) {
        return checkMayWork(play, command).map([&] { doFieldwork(play, command); });
    }
    return refuse(disobeyed ? "D5" : "D3", fmt::format(fmt::runtime(disobeyed ? said("{} did not obey, and may only {}")
                                                                              : said("{} has an order to {}")),
                                                       play.name(command.unit), idOf(order)));
}
} // namespace

Verdict checkMayWork(const Situation& now, const Command& command) {
    return checkFieldwork(now, command).and_then([&] {
        return command.verb == Verb::Smoke ? checkCanShoot(now, command.unit) : checkFreeToAct(now, command.unit);
    });
}

std::vector<UnitId> leftToAct(const Situation& now, Side side) {
    std::vector<UnitId> units = now.traysOf(side);
    std::erase_if(units, [&](UnitId id) { return conditionOf(now, id).acted; });
    return units;
}

std::vector<UnitId> chainFrom(const Situation& now, UnitId unit, const std::vector<UnitId>& among) {
    std::vector<UnitId> chain{unit};
    for (std::size_t next = 0; next < chain.size(); ++next) {
        for (const UnitId other : among) {
            const bool near = distance(now.unit(chain[next]).at, now.unit(other).at) <
                              now.type(chain[next]).span() + now.type(other).span() + 1;
            if (near && !has(chain, other) && within(now.apart(chain[next], other), touchingGap)) {
                chain.push_back(other);
            }
        }
    }
    return chain;
}

Obedience obedienceOf(const Situation& now, UnitId unit) {
    const MacDuffNumbers& numbers = numbersOf(now);
    const UnitId colonel = commanderOf(now, unit, UnitClass::Colonel);
    const UnitId headquarters = commanderOf(now, unit, UnitClass::Headquarters);
    const bool colonelNear = colonel != noUnit && within(now.apart(unit, colonel), numbers.colonelReach);
    const bool linked = conditionOf(now, unit).linked || (colonelNear && conditionOf(now, colonel).linked);
    const bool inTouch = headquarters != noUnit && (within(now.apart(unit, headquarters), numbers.headquartersReach) ||
                                                    (linked && !conditionOf(now, headquarters).limbered));

    Obedience result;
    for (const auto& [applies, words] : {std::pair(!hasOfficer(conditionOf(now, unit)), said("no officer")),
                                         {!colonelNear, said("no colonel near")},
                                         {!inTouch, said("out of touch with HQ")}}) {
        if (applies) {
            result.hindrances.emplace_back(words);
        }
    }
    for (int face = numbers.obeyFrom + static_cast<int>(result.hindrances.size()); face <= dieFaces; ++face) {
        result.obeysOn.add(face);
    }
    return result;
}

Verdict giveOrder(Play& play, const Command& command) {
    const Side side = play.state().pending.side;
    for (const UnitId id : command.units) {
        if (Verdict verdict = play.checkOnTable(id, "D3"); !verdict) {
            return verdict;
        }
        if (conditionOf(play, id).acted) {
            return refuse("D3", say("{} has had its action for this turn", play.name(id)));
        }
    }
    if (chainFrom(play, command.units.front(), command.units).size() != command.units.size()) {
        return refuse("D3", said("A group is of different units, each touching another"));
    }
    play.edit().agenda.pop_back();
    play.edit().ordered = command.units;
    std::vector<Task> tasks;
    for (const UnitId id : command.units) {
        Condition& condition = play.edit(id).condition;
        condition.acted = true;
        condition.holding = false;
        condition.order = command.order;
        play.report(
            {.what = Happening::Ordered, .rule = "D3", .unit = id, .subject = std::string(idOf(command.order))});
        if (play.type(id).armed()) {
            tasks.push_back({Step::Obey, side, id});
        } else {
            takeUp(play, id);
        }
    }
    tasks.push_back({Step::Act, side});
    play.schedule(tasks);
    return {};
}

void orderRolled(Play& play, UnitId unit, const Dice& dice) {
    const Obedience obedience = obedienceOf(play, unit);
    const int obeyed = obedience.obeysOn.countIn(dice);
    play.report({.what = Happening::OrderRolled,
                 .rule = obeyed > 0 ? "D4" : "D5",
                 .unit = unit,
                 .count = obeyed,
                 .dice = dice,
                 .successes = obedience.obeysOn,
                 .subject = listed(obedience.hindrances, said("and"))});
    Condition& condition = play.edit(unit).condition;
    if (obeyed == 0) {
        condition.disobeyed = true;
        condition.order = isMounted(play, unit) ? Order::Charge : Order::Shoot;
    }
    takeUp(play, unit);
}

void supposeObeyed(Play& play) {
    for (std::vector<Task>& agenda = play.edit().agenda; agenda.back().step == Step::Obey; agenda.pop_back()) {
        takeUp(play, agenda.back().unit);
    }
}

std::optional<Pending> nextAction(Play& play, const Task& task) {
    std::vector<UnitId>& ordered = play.edit().ordered;
    std::erase_if(ordered, [&](UnitId id) { return !play.onTable(id); });
    // A unit that did not obey waits for its group, which may clear its line of fire, and is asked only if it has a
    // shot.
    const auto idle = std::ranges::stable_partition(ordered, [&](UnitId id) {
        return !conditionOf(play, id).disobeyed || isMounted(play, id) || hasTarget(play, id);
    });
    if (idle.size() == ordered.size()) {
        ordered.clear();
        return std::nullopt;
    }
    const auto wild = std::ranges::find_if(
        ordered, [&](UnitId id) { return conditionOf(play, id).disobeyed && isMounted(play, id); });
    if (wild == ordered.end()) {
        return Pending::decision(task.side, Purpose::Action, ordered.front());
    }
    const UnitId unit = *wild;
    ordered.erase(wild);
    play.schedule({task});
    chargeNearest(play, unit);
    return std::nullopt;
}

Verdict act(Play& play, const Command& command) {
    const UnitId unit = command.unit == noUnit ? play.state().pending.unit : command.unit;
    if (!has(play.state().ordered, unit)) {
        return refuse("D3", say("{} has no order to carry out; it is for {} to act", play.name(unit),
                                play.name(play.state().pending.unit)));
    }
    if (command.verb == Verb::Order) {
        return refuse("D3", say("{} must act or pass first", play.name(unit)));
    }
    const bool passes = command.verb == Verb::Pass || command.verb == Verb::End;
    return (passes ? Verdict() : carryOut(play, command)).map([&] { std::erase(play.edit().ordered, unit); });
}

} // namespace sandtable::macduff
