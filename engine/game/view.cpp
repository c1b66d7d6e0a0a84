#include "game/view.h"

#include "model/fog.h"

namespace sandtable {
namespace {

std::optional<Side> limitedTo(const Game& game, std::optional<Side> side) {
    return game.situation().foggy() && !game.state().result ? side : std::nullopt;
}

} // namespace

View::View(const Game& game, std::optional<Side> side)
    : m_rules(game.sharedRules()), m_side(limitedTo(game, side)),
      m_state(m_side ? knownTo(*m_side, game.situation()) : game.state()) {}

Events eventsSeen(const Game& game, std::optional<Side> side, std::size_t first) {
    Events seen;
    for (std::size_t i = first; i < game.events().size(); ++i) {
        if (std::optional<Event> event = seenBy(limitedTo(game, side), game.scenario(), game.events()[i])) {
            seen.push_back(std::move(*event));
        }
    }
    return seen;
}

} // namespace sandtable
