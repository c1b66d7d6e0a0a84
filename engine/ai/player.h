#pragma once

#include "ai/judgement/doctrine.h"
#include "game/view.h"

namespace sandtable::ai {

class GroundStudy;

struct Choice {
    Command command;
    /// "To take the bridge". The scripted players give none.
    std::string reason;
};

/// A computer player for one side of one game. It is shown only that side's view, and never the dice to come. Its
/// effort is counted in passes, not in time, so the same game always gets the same choices.
class Player {
public:
    Player() = default;
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    virtual ~Player() = default;

    /// The view must be waiting for a decision by this player's side. Anything may have happened since the last call.
    virtual Choice decide(const View& view) = 0;
};

/// Makes the players for one scenario, which share what they learn of its ground. Threads may share it.
class PlayerFactory {
public:
    /// They play by the tactics for the rules, unless they are given others, which must outlive them.
    explicit PlayerFactory(std::shared_ptr<const Rules> rules);
    PlayerFactory(std::shared_ptr<const Rules> rules, const Tactics& tactics);
    PlayerFactory(const PlayerFactory&) = delete;
    PlayerFactory& operator=(const PlayerFactory&) = delete;
    ~PlayerFactory();

    const std::shared_ptr<const Rules>& rules() const { return m_rules; }
    /// Studies the ground now, so that no player's first go has to.
    void prepare() const;
    /// The factory must outlive the player. `seed` is the game's.
    std::unique_ptr<Player> player(PlayerKind kind, Side side, std::uint64_t seed) const;
    std::unique_ptr<Player> player(const Doctrine& doctrine, Side side, std::uint64_t seed) const;

private:
    struct SharedStudy;
    const GroundStudy& study() const;

    std::shared_ptr<const Rules> m_rules;
    const Tactics& m_tactics;
    std::unique_ptr<SharedStudy> m_shared;
};

/// Its released name.
using Staff = PlayerFactory;
/// Its released name.
using Atlas = GroundStudy;

} // namespace sandtable::ai
