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

/// The player behind every level. Each turn it looks at how its scheme is getting on, and a `Commander` does the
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

    /// Why it stops to think.
    enum class Occasion : std::uint8_t { None, Placing, FirstGo, LaterGo };
    /// How it imagines what is to come.
    struct Foresight {
        /// Picks one of the schemes and its manner. The first is what would otherwise be followed.
        Scheme (*pick)(const Brief& brief, const View& view, Occasion occasion, std::vector<Scheme> schemes,
                       Random random) = nullptr;
        /// Otherwise it is given only that one.
        bool weighsRivals = false;
    };

    Strategist(const Brief& brief, std::uint64_t seed, std::optional<Foresight> foresight = std::nullopt);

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
    Occasion takeStock(const View& view);
    void adopt(const Scheme& scheme);
    Scheme review(const View& view, Occasion occasion);
    std::vector<Proposal> proposalsFor(const Appreciation& now, Scheme::Cause cause) const;

    Brief m_brief;
    std::uint64_t m_seed;
    std::optional<Foresight> m_foresight;
    std::unique_ptr<Commander> m_commander;
    std::optional<Scheme> m_scheme;
    bool m_hurries = false;
    int m_turnOfPlacing = -1;
    int m_turnOfGo = -1;
    /// Where sides take turns unit by unit: the enemies that had yet to act at its last go.
    std::ptrdiff_t m_enemiesToAct = 0;
    /// That of the turn's first go.
    int m_mannerOfTurn = 0;
    /// The first of the run of turns that the commander was made for.
    int m_firstTurn = -1;
};

} // namespace sandtable::ai
