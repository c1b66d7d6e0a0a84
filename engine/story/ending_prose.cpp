#include "story/ending_prose.h"

#include "core/speech.h"
#include "game/landmarks.h"

namespace sandtable::story {

namespace {
/// A list of clauses that share a subject. Each is filled in when the sentence comes to it.
Slot clausesOf(Writer& writer, const std::vector<const char*>& patterns, const Slots& slots) {
    return Slot([&writer, patterns, slots] {
        std::vector<std::string> clauses;
        std::ranges::transform(patterns, std::back_inserter(clauses),
                               [&](const char* pattern) { return writer.filled(pattern, slots); });
        // Each may have an "and" of its own.
        const std::string last = clauses.back();
        clauses.pop_back();
        std::string text;
        for (const std::string& clause : clauses) {
            text += clause + ", ";
        }
        return Noun{text.empty() ? last : say("{}and {}", text, last)};
    });
}

/// What the winner did in the turn that bears on the measure.
std::vector<const char*> deedsAt(Writer& writer, const TurningPoint& turning, Side winner, Slots& slots) {
    std::vector<int> taken;
    std::vector<UnitId> destroyed;
    std::vector<UnitId> escaped;
    std::vector<UnitId> harmed;
    for (const Incident& incident : writer.facts().incidents) {
        for (const Party& party : incident.turn == turning.turn ? incident.everyone() : Parties()) {
            const bool enemy = writer.record().sideOf(party.unit) != winner;
            if (enemy && party.destroyed && incident.kind != Incident::Kind::Ruling) {
                destroyed.push_back(party.unit);
            } else if (enemy && party.lost > 0 && std::ranges::count(harmed, party.unit) == 0) {
                harmed.push_back(party.unit);
            } else if (!enemy && incident.kind == Incident::Kind::Escape) {
                escaped.push_back(party.unit);
            }
        }
        if (incident.turn == turning.turn && incident.kind == Incident::Kind::Capture && incident.side == winner) {
            taken.push_back(incident.objective);
        }
    }
    slots.insert({{"taken", writer.objectives(taken)},
                  {"paid", writer.objectives(turning.paid)},
                  {"destroyed", writer.units(destroyed)},
                  {"escaped", writer.units(escaped)},
                  {"harmed", writer.units(harmed)}});
    const bool points = turning.measure == TurningPoint::Measure::Points;
    const std::array<std::pair<bool, const char*>, 6> deeds{
        {{!destroyed.empty() && (!points || writer.scenario().sides[winner].pointsPerKill > 0),
          toSay("destroyed {destroyed}")},
         {!points && destroyed.empty() && !harmed.empty(), toSay("bloodied {harmed}")},
         {!points && turning.after[winner] > turning.before[winner], toSay("made good some earlier losses")},
         {points && !taken.empty(), toSay("took {taken}")},
         {points && !turning.paid.empty(), toSay("scored for holding {paid}")},
         {points && !escaped.empty(), toSay("got {escaped} away")}}};
    std::vector<const char*> done;
    for (const auto& [did, pattern] : deeds) {
        if (did) {
            done.push_back(pattern);
        }
    }
    return done;
}

/// "A Coy in turn 3 and the Vickers in turn 5".
Slot killsOf(Writer& writer, const UnitOfTheDay& best) {
    const std::vector<int>& turns = best.destroyedIn;
    if (turns.size() > 3 || std::ranges::adjacent_find(turns) != turns.end()) {
        return writer.units(best.destroyed, 4);
    }
    return Slot([&] {
        std::vector<std::string> kills;
        kills.reserve(turns.size());
        for (std::size_t i = 0; i < turns.size(); ++i) {
            kills.push_back(say("{} in turn {}", writer.cast().units({best.destroyed[i]}).text, turns[i]));
        }
        return Noun{listed(kills, said("and"))};
    });
}

/// How things stood as the turning point's turn began.
Sentence tellBefore(Writer& writer, const TurningPoint& turning, const Slots& slots) {
    const bool level = turning.before.red == turning.before.blue;
    if (turning.measure == TurningPoint::Measure::Points) {
        return level ? writer.write({toSay("When turn {turn} began, the sides were level on points."),
                                     toSay("The score was level going into turn {turn}.")},
                                    slots)
                     : writer.write({toSay("When turn {turn} began, {L} led by {behind}."),
                                     toSay("{L} went into turn {turn} ahead, by {behind}.")},
                                    slots);
    }
    if (turning.turn == 1) {
        return writer.write({toSay("It came in the very first turn.")}, slots);
    }
    if (level) {
        return writer.write(turning.before.red == 100
                                ? toSay("Both sides went into turn {turn} as strong as they had begun.")
                                : toSay("When turn {turn} began, each side had {w0}% of its strength."),
                            slots);
    }
    return writer.write(
        {toSay("When turn {turn} began, {L} had {l0}% of {L:its/their} strength left, and {W} {w0}%."),
         toSay("Going into turn {turn}, {L} stood at {l0}% of {L:its/their} starting strength, and {W} at {w0}%.")},
        slots);
}

Sentence tellFate(Writer& writer, const UnitOfTheDay& best, Slots slots) {
    const Situation end = writer.record().end();
    const int left = end.unit(best.unit).strength;
    const int full = writer.scenario().units[best.unit].fullStrength;
    if (best.end) {
        const Incident& last = writer.facts().incidents[*best.end];
        slots.insert({{"turn", std::to_string(last.turn)},
                      {"where", last.at ? localityOf(writer.scenario(), end.table(), *last.at).phrase() : ""}});
        return writer.write(
            {toSay("The honour is posthumous, for {U:it was/they were/he was} destroyed {where} in turn {turn}."),
             toSay("{U:Its/Their/His} own end came {where} in turn {turn}.")},
            slots);
    }
    slots.insert({{"left", numberInWords(left)}, {"full", writer.strength(best.unit, full)}});
    if (best.lost == 0 && left == full) {
        return writer.write(
            {toSay("{U:It/They/He} came through without a scratch."), toSay("All this was done without loss.")}, slots);
    }
    if (left < full && end.type(best.unit).isVehicle()) {
        return writer.write(toSay("{U:It/They} came through, though damaged."), slots);
    }
    return writer.write(left == full ? toSay("{U:It/They/He} took losses, but had made them all good by the end.")
                                     : toSay("{U:It/They/He} came through with {left} of {U:its/their/his} {full}."),
                        slots);
}

Paragraph tellHoldings(Writer& writer) {
    const Outcome& outcome = writer.facts().outcome;
    // What a side that has been wiped out still holds is neither here nor there.
    const bool swept = outcome.result && outcome.result->ending == Ending::WipedOut;
    const Side holder = outcome.sides.blue.held.size() > outcome.sides.red.held.size() ? Side::Blue : Side::Red;
    const Side first = swept ? *outcome.result->winner : holder;
    const Slots slots{{"S", writer.side(first)},
                      {"E", writer.side(enemyOf(first))},
                      {"ours", writer.objectives(outcome.sides[first].held)},
                      {"theirs", writer.objectives(outcome.sides[enemyOf(first)].held)}};
    Paragraph paragraph;
    if (swept && outcome.sides[first].held.empty()) {
        return paragraph;
    }
    if (!swept && !outcome.sides[enemyOf(first)].held.empty()) {
        paragraph.push_back(writer.write(toSay("{S} held {ours}, and {E} {theirs}."), slots));
    } else if (!outcome.sides[first].held.empty()) {
        paragraph.push_back(writer.write(toSay("{S} {S:was/were} left holding {ours}."), slots));
    } else if (!writer.scenario().objectives.empty()) {
        paragraph.push_back(writer.write(toSay("Neither side held an objective."), slots));
    }
    for (const Side side : bothSides) {
        if (const std::vector<int>& disputed = outcome.sides[side].disputed; !disputed.empty()) {
            const Objective& objective = writer.scenario().objectives[disputed.front()];
            const bool contested = !garrisonOf(writer.record().end(), enemyOf(side), objective).empty();
            if (contested) {
                paragraph.push_back(writer.write(
                    {toSay("{G} had a foothold at {O}, but could not claim it while the enemy was there too."),
                     toSay("{G} had reached {O} as well, without clearing it of the enemy.")},
                    {{"G", writer.units(garrisonOf(writer.record().end(), side, objective))},
                     {"O", writer.objective(disputed.front())}}));
            }
        }
    }
    return paragraph;
}

/// Unless the objectives that they hold tell it all.
void addEarnings(Writer& writer, Paragraph& paragraph) {
    const Outcome& outcome = writer.facts().outcome;
    const bool byTheTurn = std::ranges::any_of(writer.scenario().objectives, &Objective::eachTurn);
    for (const Side side : bothSides) {
        const Earnings& earned = outcome.sides[side].earnings;
        if (!outcome.result || !decidedOnPoints(*outcome.result) || earned.total() != outcome.sides[side].points ||
            earned.total() == (byTheTurn ? 0 : earned.objectives)) {
            continue;
        }
        if (byTheTurn && writer.firstTime("by the turn")) {
            paragraph.push_back(
                writer.write(toSay("In this battle, ground could score for every turn that it was held."), {}));
        }
        std::vector<std::string> parts;
        const std::array<std::pair<int, const char*>, 4> sources{{{earned.objectives, toSay("{n} for ground")},
                                                                  {earned.kills, toSay("{n} for enemy losses")},
                                                                  {earned.exits, toSay("{n} for getting away")},
                                                                  {earned.events, toSay("{n} by events")}}};
        for (const auto& [points, pattern] : sources) {
            if (points != 0) {
                parts.push_back(writer.filled(
                    pattern,
                    {{"n", parts.empty() ? counted(points, said("point"), said("points")) : std::to_string(points)}}));
            }
        }
        paragraph.push_back(writer.write({toSay("{S} scored {parts}."), toSay("{S} earned {parts}.")},
                                         {{"S", writer.side(side)}, {"parts", listed(parts, said("and"))}}));
    }
}

void addSurvivors(Writer& writer, Paragraph& paragraph) {
    for (const Side side : bothSides) {
        const Fortunes& own = writer.facts().outcome.sides[side];
        const Slots slots{{"S", writer.side(side)}, {"U", writer.units(own.standing)}};
        if (writer.record().viewer() == enemyOf(side) || own.standing.empty() ||
            own.destroyed.size() <= own.standing.size()) {
            continue;
        }
        if (own.standing.size() == 1) {
            paragraph.push_back(writer.write({toSay("{S} had one fighting unit left on the table: {U}."),
                                              toSay("For {S}, only {U} still stood to arms.")},
                                             slots));
        } else if (own.standing.size() <= 3) {
            paragraph.push_back(writer.write({toSay("{S} had only {U} left to fight with on the table."),
                                              toSay("On the table, {S} {S:was/were} down to {U}.")},
                                             slots));
        }
    }
}

Paragraph tellChances(Writer& writer) {
    const Outcome& outcome = writer.facts().outcome;
    Paragraph paragraph;
    for (const Side side : bothSides) {
        const Fortunes& own = outcome.sides[side];
        const Slots slots{{"S", writer.side(side)},
                          {"scored", std::to_string(own.scored)},
                          {"expected", std::to_string(std::lround(own.expected))}};
        // A roll or two prove nothing.
        if (own.expected >= 5 && own.luck >= 1.5) {
            paragraph.push_back(writer.write(
                {toSay("The dice were kind to {S}, with {scored} successes where {expected} were to be expected."),
                 toSay("{S} rolled well: {scored} successes, against an expected {expected}.")},
                slots));
        } else if (own.expected >= 5 && own.luck <= -1.5) {
            paragraph.push_back(
                writer.write({toSay("{S} may fairly grumble at the dice, with {scored} successes where {expected} were "
                                    "to be expected."),
                              toSay("{S} rolled badly: {scored} successes, against an expected {expected}.")},
                             slots));
        }
    }
    const auto usual = [](const Fortunes& own) { return own.expected >= 5 && std::abs(own.luck) < 1; };
    if (usual(outcome.sides.red) && usual(outcome.sides.blue)) {
        paragraph.push_back(writer.write({toSay("Nobody can blame the dice: both sides rolled close to the odds."),
                                          toSay("The dice favoured neither side by much."),
                                          toSay("Both sides rolled about as the odds said they would.")},
                                         {}));
    }
    if (outcome.refusals >= 3) {
        paragraph.push_back(
            writer.write({toSay("No unit was harder to command than {U}, with {count} orders disobeyed."),
                          toSay("A stern word is due to {U}, for disobeying {count} orders.")},
                         {{"U", writer.unit(outcome.mostUnruly)}, {"count", numberInWords(outcome.refusals)}}));
    }
    return paragraph;
}
} // namespace

Section tellTurningPoint(Writer& writer, const TurningPoint& turning) {
    const Result& result = *writer.facts().outcome.result;
    const Side winner = *result.winner;
    const Side loser = enemyOf(winner);
    const bool points = turning.measure == TurningPoint::Measure::Points;
    const bool last = turning.turn == writer.record().lastTurn();
    Slots slots{{"W", writer.side(winner)},
                {"L", writer.side(loser)},
                {"turn", std::to_string(turning.turn)},
                {"behind", scoreInWords(turning.before[loser], turning.before[winner])},
                {"ahead", scoreInWords(turning.after[winner], turning.after[loser])},
                {"w0", std::to_string(turning.before[winner])},
                {"l0", std::to_string(turning.before[loser])},
                {"w1", std::to_string(turning.after[winner])},
                {"l1", std::to_string(turning.after[loser])}};
    Paragraph paragraph;
    const auto add = [&](Patterns patterns) { paragraph.push_back(writer.write(patterns, slots)); };
    if (!points && decidedOnPoints(result)) {
        add({toSay("{W} led on points before anyone was hurt, so the turning point lies in the losses.")});
    }
    paragraph.push_back(tellBefore(writer, turning, slots));
    if (const std::vector<const char*> deeds = deedsAt(writer, turning, winner, slots); !deeds.empty()) {
        slots.insert({"deeds", clausesOf(writer, deeds, slots)});
        add({toSay("Then {W} {deeds}."), toSay("{W} then {deeds}.")});
    }
    if (last) {
        add({points ? toSay("The turn ended with {W} ahead by {ahead}, and there was no other in which to reply.")
                    : toSay("The turn, and the battle, ended with {W} at {w1}% and {L} at {l1}%.")});
    } else if (points) {
        add({toSay("The turn ended with {W} ahead by {ahead}, and {L} never drew level again."),
             toSay("At the end of the turn {W} led by {ahead}, and stayed in front for the rest of the battle.")});
    } else {
        add({toSay("The turn ended with {W} at {w1}% and {L} at {l1}%, and {L} never got back on terms."),
             toSay("At the end of the turn {L} {L:was/were} down to {l1}% against {w1}%, and never caught up."),
             toSay("That turn left {W} with {w1}% and {L} with {l1}%, and that lead held to the end.")});
    }
    return {writer.write(toSay("The turning point: turn {turn}"), slots),
            points ? said("When the winner went ahead for good") : said("When the losses tilted for good"),
            {paragraph}};
}

std::optional<Section> tellNoTurningPoint(Writer& writer) {
    const std::optional<Result>& result = writer.facts().outcome.result;
    const bool anyLoss = std::ranges::any_of(writer.facts().incidents, &Incident::firstBlood);
    if (!anyLoss || !result || !result->winner || !decidedOnPoints(*result)) {
        return std::nullopt;
    }
    return Section{
        .title = writer.write(toSay("The turning point"), {}),
        .paragraphs = {{writer.write(
            toSay("There was none: {W} led on points before anyone was hurt, and {W:was/were} never caught."),
            {{"W", writer.side(*result->winner)}})}}};
}

Section tellUnitOfTheDay(Writer& writer, const UnitOfTheDay& best) {
    writer.cast().beginSection();
    Slots slots{{"U", writer.unit(best.unit)},
                {"destroyed", killsOf(writer, best)},
                {"helped", writer.units(best.helpedDestroy)},
                {"harmed", writer.units(best.harmed)},
                {"taken", writer.objectives(best.objectivesTaken)},
                {"charges",
                 best.chargesStopped == 1 ? said("a charge") : countInWords(best.chargesStopped, "", said("charges"))},
                {"melees", best.meleesWon == 1 ? said("a melee") : countInWords(best.meleesWon, "", said("melees"))}};
    const auto chosen = [](std::initializer_list<std::pair<bool, const char*>> deeds) {
        std::vector<const char*> done;
        for (const auto& [did, pattern] : deeds) {
            if (did) {
                done.push_back(pattern);
            }
        }
        return done;
    };
    const bool killed = !best.destroyed.empty() || !best.helpedDestroy.empty();
    const auto first = chosen({{!best.destroyed.empty(), toSay("destroyed {destroyed}")},
                               {!best.helpedDestroy.empty(), toSay("had a hand in the end of {helped}")},
                               {!killed, toSay("bloodied {harmed}")}});
    const auto second = chosen(
        {{killed && !best.harmed.empty(), toSay("hurt {harmed}")},
         {best.chargesStopped > 0, toSay("stopped {charges}")},
         {best.meleesWon > 0, toSay("won {melees}")},
         {!best.objectivesTaken.empty(), best.hadHelp ? toSay("helped to take {taken}") : toSay("took {taken}")}});
    Section section{
        writer.write(writer.facts().outcome.result ? toSay("Unit of the day: {U}") : toSay("Best so far: {U}"),
                     {{"U", writer.briefly({best.unit})}}),
        said("Chosen by the harm that it did and the objectives that it took"),
        {{}}};
    Paragraph& paragraph = section.paragraphs.front();
    slots.insert({"first", clausesOf(writer, first, slots)});
    paragraph.push_back(writer.write(toSay("{U} {first}."), slots));
    if (!second.empty()) {
        slots.insert({"second", clausesOf(writer, second, slots)});
        paragraph.push_back(writer.write(toSay("{U:It/They/He} also {second}."), slots));
    }
    paragraph.push_back(tellFate(writer, best, slots));
    if (const std::optional<Result>& result = writer.facts().outcome.result;
        result && result->winner == enemyOf(writer.record().sideOf(best.unit))) {
        paragraph.push_back(writer.write(
            {toSay("It was not enough to win the battle."), toSay("And all of it for the losing side.")}, slots));
    }
    return section;
}

Section tellEnding(Writer& writer) {
    Section section{
        writer.write(writer.facts().outcome.result ? toSay("How it ended") : toSay("Where it was left"), {})};
    section.paragraphs = {tellHoldings(writer)};
    addEarnings(writer, section.paragraphs.front());
    addSurvivors(writer, section.paragraphs.front());
    section.paragraphs.push_back(tellChances(writer));
    std::erase_if(section.paragraphs, [](const Paragraph& each) { return each.empty(); });
    return section;
}

} // namespace sandtable::story
