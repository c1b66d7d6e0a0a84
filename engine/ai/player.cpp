#include "ai/player.h"

#include "ai/players/macduff_commander.h"
#include "ai/players/morschauser_commander.h"
#include "ai/players/random_player.h"
#include "ai/players/yardsticks.h"

#include <mutex>

namespace sandtable::ai {
namespace {

/// A player's own chances must tell it nothing about the dice, which come from the same seed.
Random whimsFor(Side side, std::uint64_t seed) { return seededRandom(seed, side == Side::Red ? -1 : -2); }

} // namespace

struct Staff::Study {
    std::once_flag made;
    std::unique_ptr<const Atlas> atlas;
};

Staff::Staff(std::shared_ptr<const Rules> rules) : m_rules(std::move(rules)), m_study(std::make_unique<Study>()) {}

Staff::~Staff() = default;

const Atlas& Staff::atlas() const {
    std::call_once(m_study->made, [this] { m_study->atlas = std::make_unique<Atlas>(m_rules); });
    return *m_study->atlas;
}

void Staff::prepare() const { atlas().prepare(); }

std::unique_ptr<Player> Staff::player(PlayerKind kind, Side side, std::uint64_t seed) const {
    switch (kind) {
    case PlayerKind::Random:
        return std::make_unique<RandomPlayer>(whimsFor(side, seed));
    case PlayerKind::Rush:
    case PlayerKind::Hold:
        return std::make_unique<Yardstick>(kind);
    default:
        return player(doctrineFor(kind, m_rules->scenario().rules), side, seed);
    }
}

std::unique_ptr<Player> Staff::player(const Doctrine& doctrine, Side side, std::uint64_t seed) const {
    if (m_rules->scenario().rules.procedure == Procedure::MacDuff) {
        return std::make_unique<MacDuffCommander>(atlas(), doctrine, side, whimsFor(side, seed));
    }
    return std::make_unique<MorschauserCommander>(atlas(), doctrine, side, whimsFor(side, seed));
}

} // namespace sandtable::ai
