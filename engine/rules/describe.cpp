#include "rules/describe.h"

#include "core/speech.h"
#include "rules/plot/fieldworks.h"
#include "rules/victory.h"
#include "rules/withdrawal.h"

namespace sandtable {

namespace {
std::string groundUnder(const Situation& now, UnitId unit) {
    const Table& table = now.table();
    const Stance stance = now.stance(unit);
    std::string text = said("In the open");
    if (stance.inCover && table.type(stance.ground.surface).single) {
        text = say("In cover in {}", table.nameOfPatch(stance.ground.patch));
        text += now.bunkerSaves(unit).empty() ? "" : say(", saving hits on {}", now.bunkerSaves(unit).text());
    } else if (stance.inCover) {
        text = say("{} {}", stance.deep ? said("Hidden deep in") : said("In cover at the edge of"),
                   table.nameOfPatch(stance.ground.patch));
    } else if (stance.ground.railBridge && !stance.ground.road) {
        text = said("On a railway bridge");
    } else if (stance.ground.surface != openGround && !stance.ground.road) {
        text = say("In {}, with no cover", table.nameOfPatch(stance.ground.patch));
    }
    if (const std::optional<int> shelter = shelterBeside(table, stance); shelter && !stance.inCover) {
        text = say("In cover from across {}", table.nameOfPatch(*shelter));
    }
    if (stance.ground.level > 0) {
        text += say(", on a hill (level {})", stance.ground.level);
    }
    return stance.ground.road ? text + said(", on a road") : text;
}

/// Where a unit with no tray is, in full and for the roster.
std::pair<std::string, std::string> whereElse(const Situation& now, UnitId unit) {
    const UnitState& state = now.unit(unit);
    const std::optional<Arrival>& arrival = now.scenario().units[unit].arrives;
    switch (state.place) {
    case Place::Carried:
        return {say("Carried by {}", now.name(state.carrier)), said("carried")};
    case Place::OffTable:
        return {said("Fires from off the table, at any enemy that is spotted for it"), said("off table")};
    case Place::Exited:
        return {state.withdrew ? said("Has withdrawn, and is safe") : said("Has left the table"),
                state.withdrew ? said("withdrawn") : said("left")};
    case Place::Reserve:
        if (!arrival) {
            return {said("Still to deploy"), said("to deploy")};
        }
        if (now.scenario().units[unit].onCall && !state.called) {
            return {say("Arrives at the {} edge when an event sends for it", idOf(arrival->stretch.edge)),
                    said("on call")};
        }
        if (state.called && !state.waiting && arrival->turn <= now.state().turn && arrival->roll.empty()) {
            return {say("On its way to the {} edge", idOf(arrival->stretch.edge)), said("coming")};
        }
        if (state.waiting) {
            return {say("Waiting for room at the {} edge", idOf(arrival->stretch.edge)), said("no room")};
        }
        return {say("Arrives at the {} edge from turn {}{}", idOf(arrival->stretch.edge), arrival->turn,
                    arrival->roll.empty() ? "" : said(", on a roll of ") + arrival->roll.text()),
                say("turn {}{}", arrival->turn, arrival->roll.empty() ? "" : "+")};
    case Place::Hidden:
        if (const Sighting& sighting = now.state().sightings[unit]; sighting.last) {
            return {say("Out of sight. This is how it was when last seen, in turn {}", std::max(1, sighting.turn)),
                    say("seen turn {}", std::max(1, sighting.turn))};
        }
        return {said("Not yet seen"), "unseen"};
    case Place::Absent:
        return {said("Not in this battle"), "absent"};
    default:
        return {said("Destroyed"), said("destroyed")};
    }
}
} // namespace

UnitCard plainCard(const Situation& now, UnitId unit) {
    UnitCard card;
    if (now.onTable(unit)) {
        card.where = groundUnder(now, unit);
        card.status = now.unit(unit).deeds.placing ? "place" : "";
        if (const UnitState& state = now.unit(unit); state.frozen) {
            card.where += state.thawsIn > 0 ? say(" · cannot move until turn {}", state.thawsIn)
                                            : said(" · cannot move until it is released");
        }
    } else {
        std::tie(card.where, card.status) = whereElse(now, unit);
    }
    return card;
}

bool isOutOfTurn(const State& state) {
    return state.result || state.turn == 0 || state.closing || state.agenda.front().step == Step::BeginTurn ||
           std::ranges::count(state.agenda, Step::PlayTurn, &Task::step) > 0;
}

bool mayArriveInSecret(const Situation& now) {
    return std::ranges::any_of(now.unitIds(), [&](UnitId id) {
        const Place place = now.unit(id).place;
        return now.scenario().units[id].secretOf == now.state().active &&
               (place == Place::Absent || place == Place::Hidden);
    });
}

std::vector<Stage> outOfTurnStages(const Situation& now) {
    const State& state = now.state();
    if (state.result) {
        return {{said("The battle is over"), state.result->winner, true}};
    }
    if (state.turn > 0 && (!state.pending.isDecision(Purpose::Deploy) || mayArriveInSecret(now))) {
        return {
            {state.pending.purpose == Purpose::ChanceCard ? said("Chance cards") : said("Events"), std::nullopt, true}};
    }
    return {{say("{}: {}", now.name(state.active), state.turn == 0 ? "deploy" : said("reinforcements")), state.active,
             true}};
}

void addScenarioActions(const Rules& rules, const State& state, UnitId unit, std::vector<Action>& actions) {
    if (state.units[unit].deeds.placing) {
        actions.push_back(
            {.command = {Verb::Deploy, unit}, .label = said("Place"), .title = said("Place"), .needsPlace = true});
    }
    if (const Checked<const Exit*> exit = exitAt(rules.situation(state), unit);
        exit && rules.check(state, {Verb::Exit, unit})) {
        const std::string label = say("Leave by {}", (*exit)->name);
        std::string detail = (*exit)->points == 0
                                 ? said("It cannot come back")
                                 : say("Scores {} a unit", counted((*exit)->points, said("point"), said("points")));
        if (const Situation now = rules.situation(state); isLastArmed(now, unit)) {
            detail += now.corrected(Correction::PlayOut)
                          ? said(". Your side will have no armed unit left, so this is its last go")
                          : said(". Your side will have no armed unit left, so the game ends at once");
        }
        actions.push_back({.command = {Verb::Exit, unit}, .label = label, .title = label, .detail = detail});
    }
    if (const Situation now = rules.situation(state);
        touchesOwnEdge(now, unit) && rules.check(state, {Verb::Withdraw, unit})) {
        actions.push_back({.command = {Verb::Withdraw, unit},
                           .label = said("Withdraw"),
                           .title = said("Withdraw"),
                           .detail = priceOfWithdrawing(now, unit)});
    }
}

void addFieldworks(const Rules& rules, const State& state, UnitId unit, std::vector<Action>& actions) {
    for (Action& action : fieldworksOpenTo(rules.situation(state), unit)) {
        noteRefusal(action, rules.check(state, action.command));
        action.command.at.reset();
        actions.push_back(std::move(action));
    }
}

void noteRefusal(Action& action, const Verdict& verdict) {
    if (!verdict) {
        action.refusal = verdict.error();
    }
}

void showRange(const Situation& now, Action& action) {
    if (now.onTable(action.command.unit) && now.onTable(action.command.target)) {
        const Sight sight = now.sight(action.command.unit, action.command.target);
        action.line = sight.lines.front();
        action.measure = now.lengths().against(sight.range, std::round(sight.range));
    }
}

std::vector<Chance> lossChances(const Distribution& losses, int strength) {
    std::vector<Chance> chances{{"none", losses[0], false}};
    // More bars than this would not fit on a card.
    constexpr int mostShown = 6;
    const Distribution shown = capped(losses, mostShown);
    for (int lost = 1; lost < std::ssize(shown); ++lost) {
        const bool lumped = lost == mostShown && shown.size() < losses.size();
        if (shown[lost] > 0) {
            chances.push_back({lost == strength ? say("all {}", lost) : fmt::format("−{}{}", lost, lumped ? "+" : ""),
                               shown[lost], true});
        }
    }
    return chances;
}

} // namespace sandtable
