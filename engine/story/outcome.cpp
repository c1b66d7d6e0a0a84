#include "story/outcome.h"

#include "game/luck.h"
#include "rules/victory.h"

namespace sandtable::story {

namespace {
std::optional<Edge> homeOf(const Situation& start, Side side) {
    const Point size = start.table().bounds().max;
    std::array<bool, 4> near{true, true, true, true};
    for (const UnitId id : start.traysOf(side)) {
        const Point at = start.unit(id).at;
        const std::array shares{at.y / size.y, 1 - at.x / size.x, 1 - at.y / size.y, at.x / size.x};
        std::ranges::transform(near, shares, near.begin(),
                               [](bool all, double share) { return all && share <= 1.0 / 3; });
    }
    return std::ranges::count(near, true) == 1
               ? std::optional(static_cast<Edge>(std::ranges::find(near, true) - near.begin()))
               : std::nullopt;
}

Fortunes fortunesOf(const Record& record, Side side) {
    const Situation end = record.end();
    Fortunes fortunes{.points = score(end)[side], .ledThroughout = record.fromTheStart()};
    fortunes.home = record.viewer() == enemyOf(side) ? std::nullopt : homeOf(record.start(), side);
    for (const UnitId id : end.unitIds()) {
        if (end.side(id) != side || !record.takesPart(id)) {
            continue;
        }
        fortunes.units.push_back(id);
        if (end.unit(id).place == Place::Destroyed) {
            fortunes.destroyed.push_back(id);
        } else if (end.unit(id).place == Place::Exited) {
            fortunes.escaped.push_back(id);
        } else if (end.whereabouts(id) == Place::Table && end.type(id).armed()) {
            fortunes.standing.push_back(id);
        }
    }
    for (int i = 0; i < std::ssize(end.state().holders); ++i) {
        if (record.start().state().holders[i] == side) {
            fortunes.heldAtFirst.push_back(i);
        }
        if (end.state().holders[i] == side) {
            fortunes.held.push_back(i);
        } else if (end.state().holders[i] && !garrisonOf(end, side, end.scenario().objectives[i]).empty()) {
            fortunes.disputed.push_back(i);
        }
    }
    double variance = 0;
    for (const Chapter& chapter : record.chapters()) {
        const Luck::Line dice = luckOf(chapter.events, side).total;
        const PerSide<int> points = score(record.after(chapter.turn));
        fortunes.ledThroughout &= points[side] > points[enemyOf(side)];
        const Earnings earned = earningsOf(record.scenario(), chapter.events, side);
        fortunes.earnings.objectives += earned.objectives;
        fortunes.earnings.kills += earned.kills;
        fortunes.earnings.exits += earned.exits;
        fortunes.earnings.events += earned.events;
        fortunes.scored += dice.scored;
        fortunes.expected += dice.expected;
        variance += dice.variance;
    }
    fortunes.luck = variance > 0 ? (fortunes.scored - fortunes.expected) / std::sqrt(variance) : 0;
    return fortunes;
}
} // namespace

Outcome outcomeOf(const Record& record, const Incidents& incidents) {
    Outcome outcome{record.end().state().result, {fortunesOf(record, Side::Red), fortunesOf(record, Side::Blue)}};
    for (const Incident& incident : incidents) {
        outcome.anyFighting |= incident.isFight();
        if (incident.changeOfHands > outcome.changesOfHands) {
            outcome.changesOfHands = incident.changeOfHands;
            outcome.mostFoughtOver = incident.objective;
        }
    }
    std::vector<int> refusals(record.scenario().units.size());
    for (const Chapter& chapter : record.chapters()) {
        for (const Event& event : chapter.events) {
            outcome.anyFighting |= event.what == Happening::Fired;
            if (event.what == Happening::OrderRolled && event.count == 0 && event.unit != noUnit &&
                ++refusals[event.unit] > outcome.refusals) {
                outcome.refusals = refusals[event.unit];
                outcome.mostUnruly = event.unit;
            }
        }
    }
    return outcome;
}

} // namespace sandtable::story
