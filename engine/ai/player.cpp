#include "ai/player.h"

#include "ai/ground/ground_study.h"
#include "ai/players/random_player.h"
#include "ai/players/scripted_player.h"
#include "ai/tactics/tactics.h"

#include <mutex>

namespace sandtable::ai {
namespace {

/// A player's own chances must tell it nothing about the dice, which come from the same seed. No roll has a number
/// below zero.
Random randomFor(Side side, std::uint64_t seed) { return seededRandom(seed, side == Side::Red ? -1 : -2); }

} // namespace

struct PlayerFactory::SharedStudy {
    std::once_flag made;
    std::unique_ptr<const GroundStudy> study;
};

PlayerFactory::PlayerFactory(std::shared_ptr<const Rules> rules)
    : m_rules(std::move(rules)), m_tactics(tacticsFor(m_rules->scenario().rules)),
      m_shared(std::make_unique<SharedStudy>()) {}

PlayerFactory::PlayerFactory(std::shared_ptr<const Rules> rules, const Tactics& tactics)
    : m_rules(std::move(rules)), m_tactics(tactics), m_shared(std::make_unique<SharedStudy>()) {}

PlayerFactory::~PlayerFactory() = default;

const GroundStudy& PlayerFactory::study() const {
    std::call_once(m_shared->made, [this] { m_shared->study = std::make_unique<GroundStudy>(m_rules); });
    return *m_shared->study;
}

void PlayerFactory::prepare() const { study().prepare(); }

std::unique_ptr<Player> PlayerFactory::player(PlayerKind kind, Side side, std::uint64_t seed) const {
    switch (kind) {
    case PlayerKind::Random:
        return std::make_unique<RandomPlayer>(randomFor(side, seed));
    case PlayerKind::Rush:
    case PlayerKind::Hold:
        return std::make_unique<ScriptedPlayer>(kind, m_tactics);
    default:
        return player(doctrineFor(kind, m_rules->scenario().rules, m_tactics), side, seed);
    }
}

std::unique_ptr<Player> PlayerFactory::player(const Doctrine& doctrine, Side side, std::uint64_t seed) const {
    return m_tactics.commander(study(), doctrine, side, randomFor(side, seed));
}

} // namespace sandtable::ai
