#include "game/narrative.h"

#include "core/speech.h"
#include "core/words.h"
#include "game/plot_narrative.h"
#include "rules/registry.h"

namespace sandtable {

namespace {
std::string hitsAfterHalving(const Event& event) {
    const int rolled =
        event.modifier ? std::max(0, event.dice.front() + *event.modifier) : event.successes.countIn(event.dice);
    return rolled == event.count ? hitsInWords(rolled) : say("{}, halved to {}", hitsInWords(rolled), event.count);
}

Narration tellPairs(const Scenario& scenario, const Event& event, const std::string& unit, const std::string& target) {
    const auto bonusOf = [&](UnitId id) { return id == noUnit ? 0 : scenario.typeOf(id).meleeBonus; };
    const std::string ours = bonusOf(event.unit) == 0 ? "" : fmt::format(", {:+}", bonusOf(event.unit));
    const std::string theirs = bonusOf(event.target) == 0 ? "" : fmt::format(" ({:+})", bonusOf(event.target));
    const auto won = [&](int lead) { return std::ranges::count(event.duels, lead, &Duel::lead); };
    return {say("{} (upper dice{}{}) fought {}{}, pair by pair", unit, event.doubled ? said(", doubled") : "", ours,
                target, theirs),
            say("{} won, {} lost, {} tied", won(1), won(-1), won(0))};
}

std::string tellDrill(const std::string& drill, bool gun) {
    if (!gun && (drill == idOf(Drill::Limber) || drill == idOf(Drill::Unlimber))) {
        return drill == idOf(Drill::Limber) ? said("packed up") : said("set up");
    }
    return drill == idOf(Drill::Line) || drill == idOf(Drill::Column) ? said("formed ") + drill : drill + "ed";
}

Narration tellEnding(const Scenario& scenario, const Event& event) {
    const std::string text =
        event.side ? say("{} victory", scenario.sides[*event.side].name) : said("The battle is drawn");
    const std::string loser = event.side ? scenario.sides[enemyOf(*event.side)].name : "";
    if (event.subject == idOf(Ending::Mission)) {
        return {text, missionInWords(scenario, event.plotEvent)};
    }
    if (event.subject == idOf(Ending::Resigned)) {
        const bool gaveUp = event.side && scenario.sides[enemyOf(*event.side)].withdrawsBy;
        return {text, gaveUp ? say("the {} side gave up the field", loser) : say("the {} side resigned", loser)};
    }
    if (event.subject == idOf(Ending::Conceded)) {
        return {text, sayWith(declarationOf(scenario.rules).words.conceded, fmt::make_format_args(loser))};
    }
    if (event.subject == idOf(Ending::Broke)) {
        return {text, say("the {} side’s losses reached its break point", loser)};
    }
    if (event.subject == idOf(Ending::BrokeOnPoints)) {
        return {text, said("on points, as losses reached a break point")};
    }
    if (event.subject == idOf(Ending::WipedOut)) {
        return {text, say("the {} side has no armed unit left", loser)};
    }
    if (event.subject == idOf(Ending::LastTurn)) {
        return {text, said("on points, after the last turn")};
    }
    return {text, event.subject == idOf(Ending::LeftTheTable) ? said("on points, as one side has left the field")
                                                              : said("on points, as both sides are spent")};
}

Narration tellInitiative(const Scenario& scenario, const Event& event, const std::string& winner) {
    return {event.side ? say("Initiative to {}", winner) : said("The initiative is tied"),
            say("{} {}, {} {}", scenario.sides.red.name, event.dice[0], scenario.sides.blue.name, event.dice[1])};
}

Narration tellShot(const Event& event, const std::string& unit, const std::string& target, Lengths lengths) {
    const std::string_view cover = event.inCover ? said(", in cover") : "";
    if (event.unit == noUnit) {
        return {say("{} came under fire from unseen {}{}", target, event.subject, cover), hitsInWords(event.count)};
    }
    if (event.byDice) {
        return {say("{} rolled for its overrun of {}{}", unit, target, cover), hitsInWords(event.count)};
    }
    return {say("{} fired {} at {}{}{}{}", unit, event.subject, target, event.defensive ? said(" as it closed") : "",
                event.path.empty() ? "" : ", " + lengths.measured(event.length), cover),
            hitsAfterHalving(event)};
}

std::string tellRepulse(const Event& event, const std::string& unit, const std::string& target, Lengths lengths) {
    return event.path.empty()
               ? say("{} was repulsed by {}, and stayed where it was", unit, target)
               : say("{} was repulsed by {}, and fell back {}", unit, target, lengths.measured(event.length));
}

std::string tellMove(const Event& event, const std::string& unit, Lengths lengths) {
    if (!event.subject.empty()) {
        return say("{} moved {}", unit, event.subject);
    }
    if (within(event.length, 0)) {
        return say("{} turned on the spot", unit);
    }
    return say("{} moved {}{}", unit, lengths.measured(event.length), event.byRoad ? said(" by road") : "");
}
} // namespace

std::string wordsForOrder(const std::string& order) {
    if (order == idOf(Order::None)) {
        return said("stand");
    }
    return order == idOf(Order::Hold) ? said("hold fire") : order;
}

Narration narrate(const Scenario& scenario, const Event& event) {
    const auto nameOf = [&](UnitId id, const char* unseen) {
        return id == noUnit ? std::string(unseen) : scenario.units[id].name;
    };
    const Lengths lengths = scenario.rules.lengths();
    const std::string unit = nameOf(event.unit, said("An unseen unit"));
    const std::string target = nameOf(event.target, said("an unseen unit"));
    const std::string side = event.side ? scenario.sides[*event.side].name : "";
    const std::string_view cover = event.inCover ? said(", in cover") : "";
    const bool gun = event.unit != noUnit && scenario.typeOf(event.unit).unitClass == UnitClass::Gun;
    const auto either = [&](const char* success, const char* failure) { return event.count > 0 ? success : failure; };

    switch (event.what) {
    case Happening::ArmyRolled:
        return {say("The {} army was rolled", side), event.subject.empty() ? said("nothing more") : event.subject};
    case Happening::Deployed:
        return {say("The {} army deployed", side)};
    case Happening::TurnBegan:
        return {say("Turn {}", event.count)};
    case Happening::InitiativeRolled:
        return tellInitiative(scenario, event, side);
    case Happening::GoBegan:
        return {say("{} to play", side)};
    case Happening::RecoveryRolled:
        return {say("{} tried to recover{}", unit, cover), either(said("+1 RP"), said("no change"))};
    case Happening::ArrivalRolled:
        return {say("{} rolled to arrive", unit), either(said("on its way"), said("not yet"))};
    case Happening::Arrived:
        return {say("{} arrived at the {} edge", unit, event.subject)};
    case Happening::Moved:
        return {tellMove(event, unit, lengths)};
    case Happening::Stopped:
        return {say("{} stopped at the {}", unit, event.subject)};
    case Happening::Mounted:
        return {say("{} {} {}", unit, gun ? said("hitched up to") : said("mounted"), target)};
    case Happening::Dismounted:
        return {say("{} {} from {}", unit, gun ? said("unlimbered") : said("dismounted"), target)};
    case Happening::Fired:
        return tellShot(event, unit, target, lengths);
    case Happening::SavesRolled:
        return {say("{} rolled to save{}", unit, cover), say("{} saved", event.count)};
    case Happening::Lost:
        return {
            say("{} lost {}", unit, counted(event.count, scenario.rules.strengthPoint, scenario.rules.strengthPoints))};
    case Happening::Destroyed:
        return {say("{} destroyed", unit)};
    case Happening::BailedOut:
        return {say("{} got clear of the wreck of {}", unit, target)};
    case Happening::Overran:
        return {say("{} overran {}", unit, target)};
    case Happening::MeleeBegan:
        return {say("{}: {} against {}", said(declarationOf(scenario.rules).words.melee), unit, target), event.subject};
    case Happening::MeleeRolled:
        return {say("{} struck at {}", unit, target), hitsInWords(event.count)};
    case Happening::BackedOff:
        return {say("{} backed away from {}", unit, target)};
    case Happening::Trapped:
        return {say("{} could not get clear of {}", unit, target)};
    case Happening::Exited:
        return {say("{} left by {}", unit, event.subject)};
    case Happening::GaveUp:
        return {say("The {} side gave up the field", side)};
    case Happening::ObjectiveTaken:
        return {say("{} passed to the {} side", event.subject, side)};
    case Happening::Scored:
        return {say("{}: {} for {}", side, counted(event.count, said("point"), said("points")), event.subject)};
    case Happening::LastTurnRolled:
        return {said("Roll for the last turn"), either(said("this is it"), said("play on"))};
    case Happening::CardTurned:
        return {say("{} card{}", side, either("", said(": nobody left to act")))};
    case Happening::Ordered:
        return {say("{} ordered to {}", unit, wordsForOrder(event.subject))};
    case Happening::OrderRolled:
        return {say("{} rolled to obey{}", unit, event.subject.empty() ? "" : " (" + event.subject + ")"),
                either(said("obeyed"), said("did not obey"))};
    case Happening::Drilled:
        return {say("{} {}", unit, tellDrill(event.subject, gun))};
    case Happening::Charged:
        return {say("{} charged {}", unit, target)};
    case Happening::Countercharged:
        return {say("{} countercharged {}", unit, target)};
    case Happening::Breached:
        return {say("{} breached the {} round {}", unit, event.subject, target)};
    case Happening::LeaderRolled:
        return {say("Casualties in {}", target), event.subject};
    case Happening::Halted:
        return {say("{} halted, having lost a quarter", unit)};
    case Happening::Retreated:
        return {event.length < touchingGap ? say("{} was disordered, with no room to fall back", unit)
                                           : say("{} fell back {} in disorder", unit, measured(event.length))};
    case Happening::FiguresPaired:
        return tellPairs(scenario, event, unit, target);
    case Happening::Occupied:
        return {say("{} took the ground", unit)};
    case Happening::Rallied:
        return {say("{} rallied", unit)};
    case Happening::Spotted:
        return {say("{} spotted", unit)};
    case Happening::RanInto:
        return {say("{} ran into {}, and stopped short", unit, target)};
    case Happening::Umpired:
        return {event.subject.empty() ? say("The umpire moved {}", unit)
                                      : say("The umpire set {} at {}", unit, event.subject)};
    case Happening::Passed:
        return {say("{} chose not to fight again", unit)};
    case Happening::FoundNoRoom:
        return {say("{} found no room at the {} edge, and will come on when there is some", unit, event.subject)};
    case Happening::LeftOut:
        return {event.target != noUnit
                    ? say("{} takes no part, since its carrier {} does not", unit, target)
                    : say("{} takes no part, since there is no room for it in {}", unit, event.subject)};
    case Happening::LossesCounted:
        return {event.side ? say("The {} side won the melee", side) : said("The melee was level"), event.subject};
    case Happening::SightRolled:
        return {say("{} rolled for a doubtful line to {}", unit, target), either(said("clear"), said("blocked"))};
    case Happening::GoChosen:
        return {say("{} chose to go {}", side, either(said("first"), said("second")))};
    case Happening::GaveGround:
        return {say("{} gave ground, {}", unit, lengths.measured(event.length)), said("1 hit cancelled")};
    case Happening::Pinned:
        return {say("{} pinned", unit)};
    case Happening::Repulsed:
        return {tellRepulse(event, unit, target, lengths)};
    case Happening::GameOver:
        return tellEnding(scenario, event);
    default:
        return narratePlot(scenario, event, unit);
    }
}

std::string describe(const Scenario& scenario, const Command& command) {
    return describe(scenario, command, said("as shown"));
}

std::string describe(const Scenario& scenario, const Command& command, const std::string& place) {
    const auto nameOf = [&](UnitId id) { return id == noUnit ? std::string() : scenario.units[id].name; };
    const std::string unit = nameOf(command.unit);
    const std::string target = nameOf(command.target);
    const bool gun = command.unit != noUnit && scenario.typeOf(command.unit).unitClass == UnitClass::Gun;
    std::vector<std::string> parts;
    switch (command.verb) {
    case Verb::Move:
        for (const Drill drill : command.before) {
            parts.push_back(fmt::format("{}{}", drill >= Drill::Line ? said("form ") : "", idOf(drill)));
        }
        if (!command.path.empty()) {
            parts.push_back(say("move {}", place));
        }
        for (const Drill drill : command.after) {
            parts.emplace_back(idOf(drill));
        }
        return say("{}: {}", unit, listed(parts, said("and")));
    case Verb::Fire:
        return say("{}: fire at {}", unit, target);
    case Verb::Melee:
        return say("Fight {} against {} first", unit, target);
    case Verb::Embark:
        return say("{}: {} {}", unit, gun ? said("hitch up to") : "mount", target);
    case Verb::Disembark:
        return say("{}: {} {}", unit, gun ? "unlimber" : "dismount", place);
    case Verb::Deploy:
        return say("Place {} {}", unit, place);
    case Verb::Exit:
        return say("{}: leave the table", unit);
    case Verb::Withdraw:
        return say("{}: withdraw", unit);
    case Verb::Occupy:
        return say("{}: take the ground", unit);
    case Verb::Order:
        std::ranges::transform(command.units, std::back_inserter(parts), nameOf);
        return say("Order {} to {}", listed(parts, said("and")), wordsForOrder(std::string(idOf(command.order))));
    case Verb::Overrun:
    case Verb::Charge:
        return say("{}: {} {}", unit, idOf(command.verb), target);
    case Verb::Countercharge:
        return say("{}: countercharge", unit);
    case Verb::GoFirst:
        return said("Go first");
    case Verb::GiveGround:
        return say("{}: give ground", unit);
    case Verb::Demolish:
        return say("{}: blow the bridge", unit);
    case Verb::Clear:
        return say("{}: clear the mines", unit);
    case Verb::Smoke:
        return say("{}: lay smoke {}", unit, place);
    case Verb::End:
        return said("Do no more for now");
    case Verb::Pass:
        return command.unit == noUnit ? said("Pass") : say("{}: pass", unit);
    case Verb::Resign:
    case Verb::Umpire:
        break;
    }
    return capitalised(std::string(idOf(command.verb)));
}

std::string askForDice(const Situation& now) {
    const Pending& pending = now.state().pending;
    if (pending.kind == Pending::Kind::Card) {
        return said("Turn a card");
    }
    const auto nameOf = [&](UnitId id) {
        return id == noUnit || now.unit(id).place == Place::Hidden ? said("an unseen unit") : now.name(id);
    };
    const Task task = now.state().agenda.empty() ? Task() : now.state().agenda.back();
    const std::string who = pending.unit == noUnit ? now.name(pending.side) : nameOf(pending.unit);
    const std::string dice = counted(pending.dice, said("die"), said("dice"));
    switch (pending.purpose) {
    case Purpose::Initiative:
        return say("{}: roll {} for the initiative", who, dice);
    case Purpose::Recover:
        return say("{}: roll {} to recover", who, dice);
    case Purpose::Fire:
        return say("{}: roll {} to hit {}", who, dice, nameOf(task.target));
    case Purpose::Save:
        return say("{}: roll {} to save", who, dice);
    case Purpose::Melee:
        return say("{}: roll {} in close combat", who, dice);
    case Purpose::Army:
        return say("{}: roll {} for your army", who, dice);
    case Purpose::Arrive:
        return say("{}: roll {} to arrive", who, dice);
    case Purpose::Order:
        return say("{}: roll {} to obey", who, dice);
    case Purpose::Sight:
        return say("{}: roll {} to see {}", who, dice, nameOf(task.target));
    case Purpose::Leader:
        return say("Roll {} to see who is hit in {}", dice, nameOf(task.target));
    case Purpose::Event:
        return say("Roll {} to see whether something happens", dice);
    case Purpose::ChanceCard:
        return say("{}: roll {} to pick a chance card", who, dice);
    case Purpose::Mines:
        return say("{}: roll {} for the mines", who, dice);
    case Purpose::Barrage:
        return say("{}: roll {} for the barrage", who, dice);
    case Purpose::Demolition:
        return say("{}: roll {} to blow the bridge", who, dice);
    default:
        return say("Roll {} to see whether the game ends", dice);
    }
}

} // namespace sandtable
