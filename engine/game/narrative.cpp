#include "game/narrative.h"

#include "core/words.h"
#include "model/state.h"

namespace sandtable {

namespace {
std::string hits(int count) { return count == 0 ? "no hits" : counted(count, "hit", "hits"); }
std::string points(int count) { return counted(count, "point", "points"); }

std::string hitsAfterHalving(const Event& event) {
    const int rolled = event.successes.countIn(event.dice);
    return rolled == event.count ? hits(rolled) : fmt::format("{}, halved to {}", hits(rolled), event.count);
}

Telling tellPairs(const Event& event, const std::string& unit, const std::string& target) {
    const auto won = [&](int lead) { return std::ranges::count(event.duels, lead, &Duel::lead); };
    return {fmt::format("{} (upper dice{}) fought {}, pair by pair", unit, event.doubled ? ", doubled" : "", target),
            fmt::format("{} won, {} lost, {} tied", won(1), won(-1), won(0))};
}

std::string tellOrder(const std::string& order) {
    if (order == idOf(Order::None)) {
        return "stand";
    }
    return order == idOf(Order::Hold) ? "hold fire" : order;
}

std::string tellDrill(const std::string& drill, bool gun) {
    if (!gun && (drill == idOf(Drill::Limber) || drill == idOf(Drill::Unlimber))) {
        return drill == idOf(Drill::Limber) ? "packed up" : "set up";
    }
    return drill == idOf(Drill::Line) || drill == idOf(Drill::Column) ? "formed " + drill : drill + "ed";
}

Telling tellEnding(const Scenario& scenario, const Event& event) {
    const std::string text =
        event.side ? fmt::format("{} victory", scenario.sides[*event.side].name) : "The battle is drawn";
    const std::string loser = event.side ? scenario.sides[enemyOf(*event.side)].name : "";
    if (event.subject == idOf(Ending::Resigned)) {
        return {text, fmt::format("the {} side resigned", loser)};
    }
    if (event.subject == idOf(Ending::Conceded)) {
        return {text, fmt::format("the {} infantry and cavalry are all down to half", loser)};
    }
    if (event.subject == idOf(Ending::WipedOut)) {
        return {text, fmt::format("the {} side has no armed unit left", loser)};
    }
    if (event.subject == idOf(Ending::LastTurn)) {
        return {text, "on points, after the last turn"};
    }
    return {text, event.subject == idOf(Ending::LeftTheTable) ? "on points, as one side has left the field"
                                                              : "on points, as both sides are spent"};
}

Telling tellInitiative(const Scenario& scenario, const Event& event, const std::string& winner) {
    return {
        event.side ? fmt::format("Initiative to {}", winner) : "The initiative is tied",
        fmt::format("{} {}, {} {}", scenario.sides.red.name, event.dice[0], scenario.sides.blue.name, event.dice[1])};
}

std::string tellMove(const Event& event, const std::string& unit, Lengths lengths) {
    if (!event.subject.empty()) {
        return fmt::format("{} moved {}", unit, event.subject);
    }
    if (within(event.length, 0)) {
        return fmt::format("{} turned on the spot", unit);
    }
    return fmt::format("{} moved {}{}", unit, lengths.measured(event.length), event.byRoad ? " by road" : "");
}
} // namespace

Telling narrate(const Scenario& scenario, const Event& event) {
    const auto nameOf = [&](UnitId id, const char* unseen) {
        return id == noUnit ? std::string(unseen) : scenario.units[id].name;
    };
    const Lengths lengths{scenario.rules.numbers.square};
    const std::string unit = nameOf(event.unit, "An unseen unit");
    const std::string target = nameOf(event.target, "an unseen unit");
    const std::string side = event.side ? scenario.sides[*event.side].name : "";
    const std::string_view cover = event.inCover ? ", in cover" : "";
    const bool gun = event.unit != noUnit && scenario.typeOf(event.unit).unitClass == UnitClass::Gun;
    const auto either = [&](const char* success, const char* failure) { return event.count > 0 ? success : failure; };

    switch (event.what) {
    case Happening::ArmyRolled:
        return {fmt::format("The {} army was rolled", side), event.subject.empty() ? "nothing more" : event.subject};
    case Happening::Deployed:
        return {fmt::format("The {} army deployed", side)};
    case Happening::TurnBegan:
        return {fmt::format("Turn {}", event.count)};
    case Happening::InitiativeRolled:
        return tellInitiative(scenario, event, side);
    case Happening::GoBegan:
        return {fmt::format("{} to play", side)};
    case Happening::RecoveryRolled:
        return {fmt::format("{} tried to recover{}", unit, cover), either("+1 RP", "no change")};
    case Happening::ArrivalRolled:
        return {fmt::format("{} rolled to arrive", unit), either("on its way", "not yet")};
    case Happening::Arrived:
        return {fmt::format("{} arrived at the {} edge", unit, event.subject)};
    case Happening::Moved:
        return {tellMove(event, unit, lengths)};
    case Happening::Stopped:
        return {fmt::format("{} stopped at the {}", unit, event.subject)};
    case Happening::Mounted:
        return {fmt::format("{} {} {}", unit, gun ? "hitched up to" : "mounted", target)};
    case Happening::Dismounted:
        return {fmt::format("{} {} from {}", unit, gun ? "unlimbered" : "dismounted", target)};
    case Happening::Fired:
        if (event.unit == noUnit) {
            return {fmt::format("{} came under fire from unseen {}{}", target, event.subject, cover),
                    hits(event.count)};
        }
        return {fmt::format("{} fired {} at {}{}{}", unit, event.subject, target,
                            event.path.empty() ? "" : ", " + lengths.measured(event.length), cover),
                hitsAfterHalving(event)};
    case Happening::SavesRolled:
        return {fmt::format("{} rolled to save{}", unit, cover), fmt::format("{} saved", event.count)};
    case Happening::Lost:
        return {fmt::format("{} lost {}", unit,
                            counted(event.count, scenario.rules.strengthPoint, scenario.rules.strengthPoints))};
    case Happening::Destroyed:
        return {fmt::format("{} destroyed", unit)};
    case Happening::BailedOut:
        return {fmt::format("{} got clear of the wreck of {}", unit, target)};
    case Happening::Overran:
        return {fmt::format("{} overran {}", unit, target)};
    case Happening::MeleeBegan:
        return {fmt::format("Close combat: {} against {}", unit, target)};
    case Happening::MeleeRolled:
        return {fmt::format("{} struck at {}", unit, target), hits(event.count)};
    case Happening::BackedOff:
        return {fmt::format("{} backed away from {}", unit, target)};
    case Happening::Trapped:
        return {fmt::format("{} could not get clear of {}", unit, target)};
    case Happening::Exited:
        return {fmt::format("{} left by {}", unit, event.subject)};
    case Happening::ObjectiveTaken:
        return {fmt::format("{} passed to the {} side", event.subject, side)};
    case Happening::Scored:
        return {fmt::format("{}: {} for {}", side, points(event.count), event.subject)};
    case Happening::LastTurnRolled:
        return {"Roll for the last turn", either("this is it", "play on")};
    case Happening::CardTurned:
        return {fmt::format("{} card{}", side, either("", ": nobody left to act"))};
    case Happening::Ordered:
        return {fmt::format("{} ordered to {}", unit, tellOrder(event.subject))};
    case Happening::OrderRolled:
        return {fmt::format("{} rolled to obey{}", unit, event.subject.empty() ? "" : " (" + event.subject + ")"),
                either("obeyed", "did not")};
    case Happening::Drilled:
        return {fmt::format("{} {}", unit, tellDrill(event.subject, gun))};
    case Happening::Charged:
        return {fmt::format("{} charged {}", unit, target)};
    case Happening::Countercharged:
        return {fmt::format("{} countercharged {}", unit, target)};
    case Happening::Breached:
        return {fmt::format("{} breached the {} round {}", unit, event.subject, target)};
    case Happening::LeaderRolled:
        return {fmt::format("Casualties in {}", target), event.subject};
    case Happening::Halted:
        return {fmt::format("{} halted, having lost a quarter", unit)};
    case Happening::Retreated:
        return {fmt::format("{} fell back {} in disorder", unit, measured(event.length))};
    case Happening::FiguresPaired:
        return tellPairs(event, unit, target);
    case Happening::Occupied:
        return {fmt::format("{} took the ground", unit)};
    case Happening::Rallied:
        return {fmt::format("{} rallied", unit)};
    case Happening::Spotted:
        return {fmt::format("{} spotted", unit)};
    case Happening::RanInto:
        return {fmt::format("{} ran into {}, and stopped short", unit, target)};
    case Happening::GameOver:
        break;
    }
    return tellEnding(scenario, event);
}

std::string describe(const Scenario& scenario, const Command& command) {
    const auto nameOf = [&](UnitId id) { return id == noUnit ? std::string() : scenario.units[id].name; };
    const std::string unit = nameOf(command.unit);
    const std::string target = nameOf(command.target);
    const bool gun = command.unit != noUnit && scenario.typeOf(command.unit).unitClass == UnitClass::Gun;
    std::vector<std::string> parts;
    switch (command.verb) {
    case Verb::Move:
        for (const Drill drill : command.before) {
            parts.push_back(fmt::format("{}{}", drill >= Drill::Line ? "form " : "", idOf(drill)));
        }
        if (!command.path.empty()) {
            parts.emplace_back("move as shown");
        }
        for (const Drill drill : command.after) {
            parts.emplace_back(idOf(drill));
        }
        return fmt::format("{}: {}", unit, listed(parts, "and"));
    case Verb::Fire:
        return fmt::format("{}: fire at {}", unit, target);
    case Verb::Melee:
        return fmt::format("Fight {} against {} first", unit, target);
    case Verb::Embark:
        return fmt::format("{}: {} {}", unit, gun ? "hitch up to" : "mount", target);
    case Verb::Disembark:
        return fmt::format("{}: {} as shown", unit, gun ? "unlimber" : "dismount");
    case Verb::Deploy:
        return fmt::format("Place {} as shown", unit);
    case Verb::Exit:
        return fmt::format("{}: leave the table", unit);
    case Verb::Occupy:
        return fmt::format("{}: take the ground", unit);
    case Verb::Order:
        std::ranges::transform(command.units, std::back_inserter(parts), nameOf);
        return fmt::format("Order {} to {}", listed(parts, "and"), tellOrder(std::string(idOf(command.order))));
    case Verb::Overrun:
    case Verb::Charge:
        return fmt::format("{}: {} {}", unit, idOf(command.verb), target);
    case Verb::Countercharge:
        return fmt::format("{}: countercharge", unit);
    case Verb::End:
        return "Do no more for now";
    case Verb::Pass:
    case Verb::Resign:
        break;
    }
    return capitalised(std::string(idOf(command.verb)));
}

std::vector<std::string> victoryConditions(const Scenario& scenario) {
    std::vector<std::string> lines;
    if (const std::optional<UncertainEnd>& end = scenario.uncertainEnd) {
        lines.push_back(fmt::format("{} to {} turns: from turn {} on, a roll of {} ends the game.", scenario.turns,
                                    end->latest, scenario.turns, end->endsOn.text()));
    } else {
        lines.push_back(counted(scenario.turns, "turn", "turns") + ".");
    }
    for (const Objective& objective : scenario.objectives) {
        lines.push_back(fmt::format("{}: {} to whoever holds it at the end{}.", objective.name,
                                    points(objective.points), objective.eachTurn ? " of each turn" : ""));
    }
    for (const Exit& exit : scenario.exits) {
        lines.push_back(fmt::format("{}: {} for each unit that leaves by {}.", scenario.sides[exit.side].name,
                                    points(exit.points), exit.name));
    }
    for (const Side side : bothSides) {
        if (const Army& army = scenario.sides[side]; army.pointsPerKill > 0) {
            lines.push_back(
                fmt::format("{}: {} for each enemy unit destroyed.", army.name, points(army.pointsPerKill)));
        }
    }
    if (!scenario.rules.concession.empty()) {
        lines.push_back(scenario.rules.concession);
    }
    lines.emplace_back("A side with no armed unit left loses; otherwise points decide.");
    return lines;
}

} // namespace sandtable
