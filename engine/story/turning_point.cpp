#include "story/turning_point.h"

#include "rules/victory.h"

namespace sandtable::story {

namespace {
using Measure = TurningPoint::Measure;

std::optional<TurningPoint> lastingLead(const Record& record, Side winner, Measure measure) {
    const auto leadsAfter = [&](int turn) {
        const PerSide<int> standing = standingAfter(record, turn, measure);
        return standing[winner] - standing[enemyOf(winner)] >= (measure == Measure::Points ? 1 : clearLead);
    };
    int turn = record.lastTurn();
    while (turn >= 0 && leadsAfter(turn)) {
        --turn;
    }
    if (turn < 0 || turn == record.lastTurn()) {
        return std::nullopt;
    }
    // A few figures, however early, turn nothing.
    for (int later = turn + 1; measure == Measure::Strength && later <= record.lastTurn(); ++later) {
        if (std::ranges::any_of(record.eventsOf(later), [winner](const Event& event) {
                return event.what == Happening::Destroyed && event.side != winner;
            })) {
            turn = later - 1;
            break;
        }
    }
    TurningPoint turning{measure, turn + 1, standingAfter(record, turn, measure),
                         standingAfter(record, turn + 1, measure)};
    const std::vector<Objective>& objectives = record.scenario().objectives;
    for (int i = 0; i < std::ssize(objectives); ++i) {
        const auto pays = [&](const Event& event) {
            return event.what == Happening::Scored && event.side == winner && event.subject == objectives[i].name;
        };
        if (objectives[i].eachTurn && record.after(turning.turn).state().holders[i] == winner &&
            std::ranges::any_of(record.eventsOf(turning.turn), pays)) {
            turning.paid.push_back(i);
        }
    }
    return turning;
}

bool anyLossBy(const Record& record, int turn) {
    return std::ranges::any_of(record.chapters(), [turn](const Chapter& chapter) {
        return chapter.turn <= turn && std::ranges::count(chapter.events, Happening::Lost, &Event::what) > 0;
    });
}
} // namespace

PerSide<int> standingAfter(const Record& record, int turn, Measure measure) {
    if (measure == Measure::Points) {
        return score(record.after(turn));
    }
    PerSide<int> shares;
    for (const Side side : bothSides) {
        const int whole = std::max(1, strengthOf(record.start(), side));
        shares[side] = static_cast<int>(std::lround(100.0 * strengthOf(record.after(turn), side) / whole));
    }
    return shares;
}

bool decidedOnPoints(const Result& result) {
    return result.ending == Ending::LastTurn || result.ending == Ending::BothWipedOut ||
           result.ending == Ending::BrokeOnPoints || result.ending == Ending::LeftTheTable;
}

std::optional<TurningPoint> turningPointOf(const Record& record) {
    const std::optional<Result>& result = record.end().state().result;
    if (!result || !result->winner || !record.fromTheStart()) {
        return std::nullopt;
    }
    if (decidedOnPoints(*result)) {
        std::optional<TurningPoint> onPoints = lastingLead(record, *result->winner, Measure::Points);
        if (onPoints && anyLossBy(record, onPoints->turn)) {
            return onPoints;
        }
    }
    return lastingLead(record, *result->winner, Measure::Strength);
}

} // namespace sandtable::story
