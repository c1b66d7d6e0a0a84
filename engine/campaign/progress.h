#pragma once

#include "campaign/standing.h"
#include "io/saved_game.h"

namespace sandtable::campaign {

/// A battle that has been fought.
struct Chapter {
    int battle = 0;
    Outcome outcome;
    int turns = 0;
    /// The loser gave up the field.
    bool givenUp = false;
    /// By place in the roster.
    std::map<int, Service> services;
    /// The replacements that each unit was given after it.
    std::map<int, int> replacements;
    /// The game, as it would be saved by itself. Empty in a trial.
    std::string save;
};

/// One playing of a campaign. All else follows from its chapters.
class Progress {
public:
    Progress(std::shared_ptr<const Campaign> campaign, std::uint64_t seed);

    const Campaign& campaign() const { return *m_campaign; }
    const std::shared_ptr<const Campaign>& sharedCampaign() const { return m_campaign; }
    std::uint64_t seed() const { return m_seed; }
    void setSeed(std::uint64_t seed) { m_seed = seed; }
    const std::vector<Chapter>& chapters() const { return m_chapters; }
    /// After so many battles, and the replacements that followed the last of them.
    const std::vector<Standing>& armyAfter(std::size_t battles) const { return m_armies.at(battles); }
    const std::vector<Standing>& army() const { return m_armies.back(); }
    /// The battle to be fought or, if there is none, the winner.
    Sequel next() const;

    /// With none, a person plays that side.
    PerSide<std::optional<ComputerPlayer>> computers;
    PerSide<std::string> names;

    /// The next battle: as it was left if it has begun, and otherwise at its start.
    Read<OpenedGame> battleInHand() const;
    /// The saved game of that battle, or empty if it has not begun.
    const std::string& underWay() const { return m_underWay; }
    void setUnderWay(std::string save) { m_underWay = std::move(save); }
    /// The game of the battle in hand is over. It rolls for the losses, and shares out a computer's replacements.
    void conclude(const Game& finished, bool keepsTheGame = true);
    /// For one that is read from a file. False if it is not of the battle in hand, or gives what there is not.
    bool add(Chapter chapter);

    /// K2: those that are still to be shared out. Any that are not used wait for a later battle.
    int replacementsFor(Side side) const;
    /// One more, or with a negative number one of the latest back again.
    bool mayReplace(int unit, int by) const;
    void replace(int unit, int by);
    /// As the computer would.
    void shareOut(Side side);

private:
    std::shared_ptr<const Campaign> m_campaign;
    std::uint64_t m_seed;
    std::vector<Chapter> m_chapters;
    /// One more than there are chapters.
    std::vector<std::vector<Standing>> m_armies;
    std::string m_underWay;
};

} // namespace sandtable::campaign
