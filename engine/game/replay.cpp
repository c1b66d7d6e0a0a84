#include "game/replay.h"

#include "model/fog.h"

namespace sandtable {
namespace {

Game startOf(const Game& game, std::uint64_t seed) {
    const std::optional<Checkpoint>& from = game.checkpoint();
    if (!from) {
        return {game.sharedRules(), seed, game.diceSource()};
    }
    return {game.sharedRules(),
            seed,
            game.diceSource(),
            {game.inputs().begin(), game.inputs().begin() + static_cast<std::ptrdiff_t>(from->afterInputs)},
            from->state};
}

void repeatNext(Game& again, const Game& game) {
    const std::size_t next = again.inputs().size();
    const auto reason = game.reasons().find(next);
    const Verdict verdict = again.submit(game.inputs().at(next),
                                         reason == game.reasons().end() ? std::nullopt : std::optional(reason->second));
    if (!verdict) {
        throw std::logic_error("a game refused its own record: " + verdict.error().message);
    }
}

} // namespace

Replay::Replay(const Game& game, std::optional<Side> witness) : m_game(game) {
    Game again = startOf(game, game.seed());
    m_moments.push_back({again.inputs().size(), again.events().size(), again.state()});
    while (again.inputs().size() < game.inputs().size()) {
        repeatNext(again, game);
        // A command that only calls for dice is shown together with them.
        const bool news =
            std::any_of(again.events().begin() + static_cast<std::ptrdiff_t>(m_moments.back().events),
                        again.events().end(), [&](const Event& event) { return !witness || event.toldTo[*witness]; });
        if (news || again.inputs().size() == game.inputs().size()) {
            m_moments.push_back({again.inputs().size(), again.events().size(), again.state()});
        }
    }
}

Events Replay::eventsBetween(int from, int to, std::optional<Side> side) const {
    Events seen;
    for (std::size_t i = from < 0 ? 0 : m_moments.at(from).events; i < m_moments.at(to).events; ++i) {
        if (std::optional<Event> event = seenBy(viewerOf(stateAt(to), side), m_game.scenario(), m_game.events()[i])) {
            seen.push_back(std::move(*event));
        }
    }
    return seen;
}

std::vector<int> Replay::turnEnds() const {
    std::vector<int> ends;
    for (int moment = 0; moment <= last(); ++moment) {
        // The input that ends a turn also begins the next.
        ends.resize(stateAt(moment).turn, moment);
    }
    ends.push_back(last());
    return ends;
}

Game Replay::branchAt(int moment, std::uint64_t seed) const {
    Game branch = startOf(m_game, seed);
    while (branch.inputs().size() < m_moments.at(moment).inputs) {
        repeatNext(branch, m_game);
    }
    for (const Side side : bothSides) {
        branch.seat(side, m_game.seats()[side]);
    }
    for (const auto& [turn, note] : m_game.notes()) {
        branch.setNote(turn, turn < branch.state().turn ? note : "");
    }
    return branch;
}

int strengthOf(const Situation& now, Side side) {
    int total = 0;
    for (const UnitId id : now.unitIds()) {
        total += now.side(id) == side && now.unit(id).place != Place::Absent ? now.unit(id).strength : 0;
    }
    return total;
}

} // namespace sandtable
