#pragma once

#include "rules/rules.h"

/// Part K of the rules: a roster of named units, and battles joined by their results.
namespace sandtable::campaign {

/// K5.
enum class Grade : std::uint8_t { Clear, Decisive, Costly };

/// How a battle went. A draw is `Clear`.
struct Outcome {
    std::optional<Side> winner;
    Grade grade = Grade::Clear;

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

/// The keys of a battle's `next`. Each battle has the first three, which serve wherever it lacks one of the others.
enum class Branch : std::uint8_t { Red, Blue, Draw, RedDecisive, RedCostly, BlueDecisive, BlueCostly };
inline constexpr std::array plainBranches{Branch::Red, Branch::Blue, Branch::Draw};
inline constexpr std::array allBranches{Branch::Red,       Branch::Blue,         Branch::Draw,      Branch::RedDecisive,
                                        Branch::RedCostly, Branch::BlueDecisive, Branch::BlueCostly};
Outcome outcomeOf(Branch branch);
Branch plainBranchOf(std::optional<Side> winner);

/// What follows a battle: another, or the end.
struct Sequel {
    std::optional<int> battle;
    /// Of the campaign, if it ends and is not drawn.
    std::optional<Side> winner;

    friend bool operator==(const Sequel&, const Sequel&) = default;
};

struct RosterUnit {
    std::string id;
    std::string name;
    Side side = Side::Red;
    /// The id of its type, and the type's name.
    std::string type;
    std::string kind;
    /// In full, as the campaign begins.
    int strength = 0;
    /// Under rules that have qualities, which then take the place of K3's extra point.
    std::optional<Quality> quality;
    std::string picture;
};

struct Battle {
    std::string id;
    /// Of its scenario as it is written.
    std::shared_ptr<const Rules> rules;
    /// On the map of the theatre, which is 100 by 100.
    Point at;
    std::map<Branch, Sequel> next;
    /// K2: what each side is given after it.
    PerSide<int> replacements;
    /// What the story says after each plain result.
    std::map<Branch, std::string> after;

    const Scenario& scenario() const { return rules->scenario(); }
    /// The branch that is taken.
    Branch branchFor(Outcome outcome) const;
};

struct Campaign {
    std::string title;
    std::string briefing;
    std::vector<RosterUnit> roster;
    std::vector<Battle> battles;
    int first = 0;
    /// The JSON that it was read from. A saved campaign carries it.
    std::string source;

    /// The sides are named and dressed throughout as they are in this.
    const Scenario& opening() const { return battles.at(first).scenario(); }
    const std::string& nameOf(Side side) const { return opening().sides[side].name; }
};

/// For each battle, the fewest steps to it from this one; none if no road leads there. Its own is that of any way back.
std::vector<std::optional<int>> stepsFrom(const Campaign& campaign, int battle);
/// The fewest battles that finish it, and the most. With a loop there is no most.
std::pair<int, std::optional<int>> lengthOf(const Campaign& campaign);

} // namespace sandtable::campaign

namespace sandtable {
template <>
inline constexpr auto idsOf<campaign::Grade> = std::to_array<std::string_view>({"clear", "decisive", "costly"});
template <>
inline constexpr auto idsOf<campaign::Branch> =
    std::to_array<std::string_view>({"red", "blue", "draw", "redDecisive", "redCostly", "blueDecisive", "blueCostly"});

namespace limits {
/// In a campaign's file, and also how many are fought before one that goes round a loop is called off.
inline constexpr int battles = 30;
inline constexpr int roster = 200;
} // namespace limits
} // namespace sandtable
