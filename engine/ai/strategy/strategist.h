#pragma once

#include "ai/strategy/proposals.h"
#include "ai/tactics/commander.h"
#include "ai/tactics/tactics.h"

namespace sandtable::ai {

/// A player's own chances must tell it nothing about the dice, which come from the same seed. No roll has a number
/// below zero.
inline Random chancesOf(Side side, std::uint64_t seed, int occasion = 0) {
    return seededRandom(seed, (side == Side::Red ? -1 : -2) - 2 * occasion);
}

/// The player behind every level. Once a turn it looks at how its scheme is getting on, and a `Commander` does the
/// rest.
class Strategist final : public Player {
public:
    struct Brief {
        const GroundStudy& study;
        const Tactics& tactics;
        Doctrine doctrine;
        Side side = Side::Red;
        /// With none, the seed picks one.
        std::optional<Temperament> temperament;
    };

    /// Picks from some schemes, of which the first is what would otherwise be followed.
    using Adviser = Scheme (*)(const Brief& brief, const View& view, std::vector<Scheme> schemes, Random random);

    Strategist(const Brief& brief, std::uint64_t seed, Adviser adviser = nullptr);

    Choice decide(const View& view) override;
    void recall(const View& view, const Scheme* scheme) override;
    void resume(const Scheme* scheme) override;
    int firstTurnToRecall(int turn) const override;

    /// Readies it for another game of the same battle. With a scheme, it keeps to that for the rest of this turn.
    void startAgain(std::uint64_t seed, const Scheme* scheme, int turn);
    /// Until it starts again, it makes the least effort, and fights in the usual manner.
    void hurry();

private:
    void keepUpWith(int turn);
    bool takesStock(const View& view);
    void adopt(const Scheme& scheme);
    Scheme review(const View& view);
    std::vector<Proposal> proposalsFor(const Appreciation& now, Scheme::Cause cause) const;

    Brief m_brief;
    std::uint64_t m_seed;
    Adviser m_adviser;
    std::unique_ptr<Commander> m_commander;
    std::optional<Scheme> m_scheme;
    bool m_hurries = false;
    int m_turnOfReview = -1;
    /// The first of the run of turns that the commander was made for.
    int m_firstTurn = -1;
};

} // namespace sandtable::ai
