#include "game/view.h"

#include "model/fog.h"
#include "model/secrets.h"

namespace sandtable {

std::optional<Side> viewerOf(const State& state, std::optional<Side> side) {
    return !state.sightings.empty() && !state.result ? side : std::nullopt;
}

Side sideInView(const Game& game) {
    const Seats& seats = game.seats();
    if (seats.red.has_value() != seats.blue.has_value()) {
        return seats.red ? Side::Blue : Side::Red;
    }
    if (game.pending().kind == Pending::Kind::Decision) {
        return game.pending().side;
    }
    return game.viewer().value_or(game.state().active);
}

View::View(std::shared_ptr<const Rules> rules, const State& state, std::optional<Side> side, Secrets secrets)
    : m_rules(std::move(rules)), m_side(viewerOf(state, side)), m_reader(side),
      m_state(m_side ? knownTo(*m_side, m_rules->situation(state)) : state) {
    if (secrets == Secrets::Kept) {
        keepSecrets(m_state, scenario(), side);
    }
}

std::optional<Event> toldTo(std::optional<Side> side, const Situation& now, const Event& event) {
    std::optional<Event> seen = seenBy(viewerOf(now.state(), side), now.scenario(), event);
    return now.state().result ? seen : withSecretsKept(std::move(seen), now.scenario(), side);
}

Events eventsSeen(const Game& game, std::optional<Side> side, std::size_t first) {
    Events seen;
    for (std::size_t i = first; i < game.events().size(); ++i) {
        if (std::optional<Event> event = toldTo(side, game.situation(), game.events()[i])) {
            seen.push_back(std::move(*event));
        }
    }
    return seen;
}

} // namespace sandtable
