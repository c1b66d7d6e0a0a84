#pragma once

#include "ai/match.h"
#include "io/field.h"

#include <map>

/// Games between computer players whose weights can be changed.
namespace sandtable::bench {

/// Each of the doctrine's, by a name such as "caution".
std::map<std::string, double*> weightsOf(ai::Doctrine& doctrine);

/// A player, as "hard", "hard:bold" or "hard,caution=0.5,passes=1". With "plans=0" it has no schemes, and
/// with "lessons=0" it does not suit its weights to the battle. With "looks=0" it imagines no goes.
struct Entrant {
    ComputerPlayer who;
    ai::Doctrine doctrine;
    bool plans = true;
    bool looks = true;
    bool lessons = false;

    Entrant(const std::string& text, const RuleTable& rules);
    std::unique_ptr<ai::Player> player(const ai::PlayerFactory& factory, Side side, std::uint64_t seed) const;
};

Json scenarioIn(const std::string& file);
/// The file, or those in the folder in the order of their names.
std::vector<std::string> scenarioFilesAt(const std::string& path);

/// One table.
class Arena {
public:
    explicit Arena(std::shared_ptr<const Rules> rules)
        : m_factory(std::make_unique<ai::PlayerFactory>(std::move(rules))) {}

    const ai::PlayerFactory& factory() const { return *m_factory; }
    const Scenario& scenario() const { return m_factory->rules()->scenario(); }
    /// The first entrant has that side.
    Game play(const Entrant& first, Side side, const Entrant& second, std::uint64_t seed) const;
    /// The first entrant's share of two games with the same dice and the sides swapped.
    double playPair(const Entrant& first, const Entrant& second, std::uint64_t seed) const;

private:
    std::unique_ptr<ai::PlayerFactory> m_factory;
};

/// A draw is half.
double pointsFor(Side side, const Game& finished);

} // namespace sandtable::bench
