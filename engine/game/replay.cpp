#include "game/replay.h"

#include "model/fog.h"
#include "model/secrets.h"

#include <mutex>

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

/// The replay of a finished game shows what each side was about, unless it is as one side saw it through fog.
bool revealsTo(const Game& game, std::optional<Side> side) {
    return game.state().result && !(side && game.situation().foggy());
}

void insist(const Verdict& verdict) {
    if (!verdict) {
        throw std::logic_error("a game refused its own record: " + verdict.error().message);
    }
}

void repeatNext(Game& again, const Game& game) {
    const std::size_t next = again.inputs().size();
    const auto reason = game.reasons().find(next);
    const auto open = game.openReasons().find(next);
    insist(again.submit(game.inputs().at(next),
                        reason == game.reasons().end() ? std::nullopt : std::optional(reason->second),
                        open == game.openReasons().end() ? "" : open->second));
}

} // namespace

struct Replay::AskedFor {
    std::mutex mutex;
    std::map<int, State> states;
};

Replay::Replay(const Game& game, std::optional<Side> witness) : Replay(std::make_shared<const Game>(game), witness) {}

Replay::Replay(std::shared_ptr<const Game> game, std::optional<Side> witness)
    : m_game(std::move(game)), m_askedFor(std::make_shared<AskedFor>()) {
    const Game start = startOf(*m_game, m_game->seed());
    const std::vector<Input>& inputs = m_game->inputs();
    State state = start.state();
    m_moments.push_back({start.inputs().size(), start.events().size(), state.turn, state.result.has_value()});
    m_milestones[0] = state;

    // A milestone ends each turn, and a long turn has more.
    const std::size_t farthest = std::max<std::size_t>(32, inputs.size() / 500);
    std::size_t events = start.events().size();
    for (std::size_t done = start.inputs().size(); done < inputs.size();) {
        Events news;
        insist(m_game->rules().apply(state, inputs[done++], news));
        events += news.size();
        // A command that only calls for dice is shown together with them.
        const auto witnessed = [&](const Event& event) { return !witness || event.toldTo[*witness]; };
        if (done < inputs.size() && std::ranges::none_of(news, witnessed)) {
            continue;
        }
        const Moment& milestone = m_moments[m_milestones.rbegin()->first];
        if (state.turn != milestone.turn || done >= milestone.inputs + farthest) {
            m_milestones[last() + 1] = state;
        }
        m_moments.push_back({done, events, state.turn, state.result.has_value()});
    }
}

State Replay::positionAt(int moment) const {
    const std::size_t wanted = m_moments.at(moment).inputs;
    const auto milestone = std::prev(m_milestones.upper_bound(moment));
    State state = milestone->second;
    for (std::size_t next = m_moments[milestone->first].inputs; next < wanted; ++next) {
        Events ignored;
        insist(m_game->rules().apply(state, m_game->inputs()[next], ignored));
    }
    return state;
}

const State& Replay::stateAt(int moment) const {
    const std::lock_guard lock(m_askedFor->mutex);
    const auto known = m_askedFor->states.find(moment);
    return known != m_askedFor->states.end() ? known->second
                                             : m_askedFor->states.emplace(moment, positionAt(moment)).first->second;
}

View Replay::viewAt(int moment, std::optional<Side> side) const {
    return {m_game->sharedRules(), positionAt(moment), side,
            revealsTo(*m_game, side) ? View::Secrets::Told : View::Secrets::Kept};
}

Events Replay::eventsBetween(int from, int to, std::optional<Side> side) const {
    const bool foggy = m_game->situation().foggy() && !m_moments.at(to).over;
    Events seen;
    for (std::size_t i = from < 0 ? 0 : m_moments.at(from).events; i < m_moments.at(to).events; ++i) {
        std::optional<Event> event = seenBy(foggy ? side : std::nullopt, m_game->scenario(), m_game->events()[i]);
        event = revealsTo(*m_game, side) ? event : withSecretsKept(std::move(event), m_game->scenario(), side);
        if (event) {
            seen.push_back(std::move(*event));
        }
    }
    return seen;
}

std::vector<int> Replay::turnEnds() const {
    std::vector<int> ends;
    for (int moment = 0; moment <= last(); ++moment) {
        // The input that ends a turn also begins the next.
        ends.resize(m_moments[moment].turn, moment);
    }
    ends.push_back(last());
    return ends;
}

int Replay::momentOf(std::size_t event) const {
    const auto moment = std::ranges::upper_bound(m_moments, event, {}, &Moment::events);
    return std::min(last(), static_cast<int>(moment - m_moments.begin()));
}

int Replay::momentBy(std::size_t inputs) const {
    return std::max(
        0, static_cast<int>(std::ranges::upper_bound(m_moments, inputs, {}, &Moment::inputs) - m_moments.begin()) - 1);
}

Game Replay::branchAfter(std::size_t inputs, std::uint64_t seed) const {
    Game branch = startOf(*m_game, seed);
    while (branch.inputs().size() < inputs) {
        repeatNext(branch, *m_game);
    }
    for (const Side side : bothSides) {
        branch.setComputer(side, m_game->computer(side));
        for (const auto& [input, scheme] : m_game->schemes(side)) {
            if (input < branch.inputs().size()) {
                branch.noteScheme(side, input, scheme);
            }
        }
    }
    for (const auto& [turn, note] : m_game->notes()) {
        branch.setNote(turn, turn < branch.state().turn ? note : "");
    }
    return branch;
}

void forEachInput(const Game& game, const std::function<void(const State&, std::size_t)>& visit) {
    const Game start = startOf(game, game.seed());
    State state = start.state();
    for (std::size_t input = start.inputs().size(); input < game.inputs().size(); ++input) {
        visit(state, input);
        Events ignored;
        insist(game.rules().apply(state, game.inputs()[input], ignored));
    }
}

int strengthOf(const Situation& now, Side side) {
    int total = 0;
    for (const UnitId id : now.unitIds()) {
        total += now.side(id) == side && now.unit(id).place != Place::Absent ? now.unit(id).strength : 0;
    }
    return total;
}

} // namespace sandtable
