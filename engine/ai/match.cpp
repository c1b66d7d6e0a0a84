#include "ai/match.h"

#include "ai/in_parallel.h"
#include "rules/victory.h"

#include <fmt/format.h>

#include <chrono>
#include <mutex>
#include <stdexcept>

namespace sandtable::ai {
namespace {

using Clock = std::chrono::steady_clock;

double secondsSince(Clock::time_point start) { return std::chrono::duration<double>(Clock::now() - start).count(); }

/// Keeps track of who last struck at each unit, since a loss does not say who caused it.
void noteAssailants(const Event& event, std::vector<UnitId>& assailants) {
    switch (event.what) {
    case Happening::MeleeBegan:
        assailants[event.unit] = event.target;
        [[fallthrough]];
    case Happening::Fired:
    case Happening::Overran:
        assailants[event.target] = event.unit;
        break;
    case Happening::Trapped:
        assailants[event.unit] = event.target;
        break;
    case Happening::GaveUp:
        std::ranges::fill(assailants, noUnit);
        break;
    default:
        break;
    }
}

MatchResult::GameNote noteOf(const Game& finished) {
    const Situation now = finished.situation();
    MatchResult::GameNote note{finished.seed(), now.state().result.value_or(Result{}).winner, now.state().turn};
    for (const UnitId id : now.unitIds()) {
        if (now.unit(id).place == Place::Destroyed) {
            note.fallen[now.side(id)].push_back(now.unit(id).at);
        }
    }
    return note;
}

/// Two sides that concede together end the game as two that are wiped out do.
bool endedInAWipeOut(const Situation& now) {
    const Ending ending = now.state().result.value_or(Result{}).ending;
    return ending == Ending::WipedOut ||
           (ending == Ending::BothWipedOut &&
            std::ranges::none_of(now.unitIds(), [&](UnitId id) { return canFightOn(now, id); }));
}

MatchResult::Outcome outcomeOf(const Result& result) {
    using enum MatchResult::Outcome::Way;
    switch (result.ending) {
    case Ending::Mission:
        return {result.winner, result.event ? Event : ChanceCard, result.event.value_or(0)};
    case Ending::WipedOut:
        return {result.winner, WipeOut};
    case Ending::Broke:
        return {result.winner, Broke};
    case Ending::Conceded:
    case Ending::Resigned:
        return {result.winner, Conceded};
    default:
        return {result.winner, Points};
    }
}

/// The side that had the first go, or the first card.
std::optional<Side> firstMoverOf(const Game& finished) {
    const auto first = std::ranges::find_if(finished.events(), [](const Event& event) {
        return event.side && (event.what == Happening::GoBegan || event.what == Happening::CardTurned);
    });
    return first == finished.events().end() ? std::nullopt : first->side;
}

} // namespace

Players::Players(const PlayerFactory& factory, const Seats& seats, std::uint64_t seed,
                 const Temperaments& temperaments) {
    for (const Side side : bothSides) {
        m_players[side] = seats[side] ? factory.player({*seats[side], temperaments[side]}, side, seed) : nullptr;
    }
}

void Players::recall(const Game& game) {
    for (const Side side : bothSides) {
        if (m_players[side]) {
            recallGame(*m_players[side], game, side);
        }
    }
}

void Players::playOn(Game& game) {
    while (playOne(game)) {
    }
}

bool Players::playOne(Game& game) {
    game.rollOn();
    if (game.pending().kind != Pending::Kind::Decision || !m_players[game.pending().side]) {
        return false;
    }
    const Side side = game.pending().side;
    m_thought = std::exchange(m_turn, game.state().turn) == game.state().turn ? m_thought : PerSide<double>{};
    const Clock::time_point start = Clock::now();
    const Choice choice = m_players[side]->decide(View(game, side));
    m_thought[side] += secondsSince(start);
    m_slowest = std::max(m_slowest, m_thought[side]);
    if (const Verdict verdict = carryOut(game, choice); !verdict) {
        throw std::logic_error(fmt::format("the computer's command was refused in turn {} of the game with seed {}: {}",
                                           game.state().turn, game.seed(), verdict.error().message));
    }
    return true;
}

void MatchResult::add(const Game& finished) {
    const State& state = finished.state();
    units.resize(state.units.size());
    held.resize(state.holders.size());
    ++games;
    turns += state.turn;
    if (state.result && state.result->winner) {
        ++wins[*state.result->winner];
        firstMoverWins += state.result->winner == firstMoverOf(finished) ? 1 : 0;
    }
    ++outcomes[outcomeOf(state.result.value_or(Result{}))];
    events.resize(state.plot.size());
    for (std::size_t i = 0; i < events.size(); ++i) {
        events[i].games += state.plot[i].fired > 0 ? 1 : 0;
        events[i].times += state.plot[i].fired;
        events[i].firstTurns += state.plot[i].firstFiredIn;
    }
    wipeOuts += endedInAWipeOut(finished.situation()) ? 1 : 0;
    for (std::size_t i = 0; i < held.size(); ++i) {
        if (const std::optional<Side> holder = state.holders[i]) {
            ++held[i][*holder];
        }
    }
    for (std::size_t id = 0; id < units.size(); ++id) {
        units[id].present += state.units[id].place == Place::Absent ? 0 : 1;
        units[id].destroyed += state.units[id].place == Place::Destroyed ? 1 : 0;
    }
    std::vector<UnitId> assailants(units.size(), noUnit);
    UnitId lastAssailant = noUnit;
    for (const Event& event : finished.events()) {
        noteAssailants(event, assailants);
        if (event.what != Happening::Lost && event.what != Happening::Destroyed) {
            continue;
        }
        // A passenger's loss belongs to whoever has just wrecked its carrier.
        lastAssailant = assailants[event.unit] =
            finished.rules().lostWithCarrier(event) ? lastAssailant : assailants[event.unit];
        units[event.unit].strengthLost += event.count;
        if (lastAssailant != noUnit) {
            units[lastAssailant].strengthTaken += event.count;
            units[lastAssailant].kills += event.what == Happening::Destroyed ? 1 : 0;
        }
    }
}

MatchResult& MatchResult::operator+=(const MatchResult& more) {
    games += more.games;
    turns += more.turns;
    wipeOuts += more.wipeOuts;
    firstMoverWins += more.firstMoverWins;
    seconds += more.seconds;
    slowestTurnSeconds = std::max(slowestTurnSeconds, more.slowestTurnSeconds);
    units.resize(more.units.size());
    held.resize(more.held.size());
    for (const auto& [outcome, count] : more.outcomes) {
        outcomes[outcome] += count;
    }
    events.resize(more.events.size());
    for (std::size_t i = 0; i < events.size(); ++i) {
        for (const auto sum : {&EventTally::games, &EventTally::times, &EventTally::firstTurns}) {
            events[i].*sum += more.events[i].*sum;
        }
    }
    for (const Side side : bothSides) {
        wins[side] += more.wins[side];
        for (std::size_t i = 0; i < held.size(); ++i) {
            held[i][side] += more.held[i][side];
        }
    }
    for (std::size_t id = 0; id < units.size(); ++id) {
        for (const auto sum : {&UnitTally::present, &UnitTally::destroyed, &UnitTally::strengthLost, &UnitTally::kills,
                               &UnitTally::strengthTaken}) {
            units[id].*sum += more.units[id].*sum;
        }
    }
    return *this;
}

std::uint64_t seedOfGame(std::uint64_t matchSeed, int game) {
    // Small enough for any JSON reader to hold exactly.
    constexpr unsigned bitsDropped = 12;
    return seededRandom(matchSeed, game).next() >> bitsDropped;
}

Game gameOfMatch(Game start, std::uint64_t matchSeed, int game) {
    start.setSeed(seedOfGame(matchSeed, game));
    start.setDiceSource(DiceSource::Seeded);
    return start;
}

MatchResult playMatch(const Game& start, const MatchOptions& options, const std::function<bool(int)>& onProgress) {
    const Clock::time_point began = Clock::now();
    const PlayerFactory factory(start.sharedRules());
    if (isLevel(options.players.red) || isLevel(options.players.blue)) {
        factory.prepare();
    }
    MatchResult result{.preparationSeconds = secondsSince(began)};
    result.notes.resize(options.notesGames ? options.games : 0);
    std::mutex tallying;
    inParallel(options.games, options.threads, [&](std::int64_t number) {
        Game game = gameOfMatch(start, options.seed, static_cast<int>(number));
        Players players(factory, {options.players.red, options.players.blue}, game.seed(), options.temperaments);
        players.playOn(game);
        const std::lock_guard lock(tallying);
        result.add(game);
        if (options.notesGames) {
            result.notes[number] = noteOf(game);
        }
        result.slowestTurnSeconds = std::max(result.slowestTurnSeconds, players.slowestTurnSeconds());
        return !onProgress || onProgress(result.games);
    });
    result.seconds = secondsSince(began);
    return result;
}

std::pair<double, double> confidenceInterval(int successes, int trials) {
    constexpr double z = 1.959964;
    const double n = trials;
    const double middle = (successes + z * z / 2) / (n + z * z);
    const double half = z * std::sqrt(successes * (n - successes) / n + z * z / 4) / (n + z * z);
    return {std::max(0.0, middle - half), std::min(1.0, middle + half)};
}

} // namespace sandtable::ai
