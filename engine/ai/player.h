#pragma once

#include "ai/judgement/doctrine.h"
#include "game/view.h"

namespace sandtable::ai {

class GroundStudy;

struct Choice {
    Command command;
    /// "To take the bridge". The scripted players give none.
    std::string reason;
    /// What the enemy may be told, if the reason would give the scheme away.
    std::string openReason;
    /// The side's scheme, if it has just changed.
    std::optional<Scheme> scheme;
};

/// Gives the game the command, and has it keep what lay behind that.
Verdict carryOut(Game& game, const Choice& choice);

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
    /// Goes over a decision that has already been made under this scheme, or none, so as to be as it then was.
    virtual void recall(const View& view, const Scheme* /*scheme*/) { decide(view); }
    /// Takes up the scheme that is in force, if there is one.
    virtual void resume(const Scheme* /*scheme*/) {}
    /// The first turn that it must recall, to go on in this one as it would have.
    virtual int firstTurnToRecall(int /*turn*/) const { return 0; }
};

/// Has a new player recall what a computer has decided for its side, so that it goes on exactly as that one would have.
void recallGame(Player& player, const Game& game, Side side);

/// Makes the players for one scenario, which share what they learn of its ground. Threads may share it.
class PlayerFactory {
public:
    /// They play by the tactics for the rules, unless they are given others, which must outlive them.
    explicit PlayerFactory(std::shared_ptr<const Rules> rules);
    PlayerFactory(std::shared_ptr<const Rules> rules, const Tactics& tactics);
    /// It shares what `alike` learns, whose scenario differs only in strengths and turns.
    PlayerFactory(std::shared_ptr<const Rules> rules, const PlayerFactory& alike);
    PlayerFactory(const PlayerFactory&) = delete;
    PlayerFactory& operator=(const PlayerFactory&) = delete;
    ~PlayerFactory();

    const std::shared_ptr<const Rules>& rules() const { return m_rules; }
    /// Studies the ground now, so that no player's first go has to.
    void prepare() const;
    /// The factory must outlive the player. `seed` is the game's.
    std::unique_ptr<Player> player(PlayerKind kind, Side side, std::uint64_t seed) const;
    std::unique_ptr<Player> player(ComputerPlayer who, Side side, std::uint64_t seed) const;
    /// One that has no scheme.
    std::unique_ptr<Player> player(const Doctrine& doctrine, Side side, std::uint64_t seed) const;

    const GroundStudy& study() const;
    const Tactics& tactics() const { return m_tactics; }

private:
    struct SharedStudy;

    std::shared_ptr<const Rules> m_rules;
    const Tactics& m_tactics;
    std::unique_ptr<SharedStudy> m_shared;
};

/// Its released name.
using Staff = PlayerFactory;
/// Its released name.
using Atlas = GroundStudy;

} // namespace sandtable::ai
