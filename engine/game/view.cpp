#include "game/view.h"

#include "model/fog.h"

namespace sandtable {

std::optional<Side> viewerOf(const State& state, std::optional<Side> side) {
    return !state.sightings.empty() && !state.result ? side : std::nullopt;
}

View::View(std::shared_ptr<const Rules> rules, const State& state, std::optional<Side> side)
    : m_rules(std::move(rules)), m_side(viewerOf(state, side)),
      m_state(m_side ? knownTo(*m_side, m_rules->situation(state)) : state) {}

Events eventsSeen(const Game& game, std::optional<Side> side, std::size_t first) {
    Events seen;
    for (std::size_t i = first; i < game.events().size(); ++i) {
        if (std::optional<Event> event = seenBy(viewerOf(game.state(), side), game.scenario(), game.events()[i])) {
            seen.push_back(std::move(*event));
        }
    }
    return seen;
}

} // namespace sandtable
