#pragma once

#include <string>

namespace sandtable::bench {

/// Pairs of random armies in made-up meeting engagements. Each pair fights from both ends of its table.
struct PriceTrial {
    /// A rule set's id, or the name of a rule file.
    std::string rules = "morschauser";
    int pairs = 100;
    /// From each end.
    int games = 4;
    std::uint64_t seed = 1;
    /// The first army's points, for each of the second's.
    double odds = 1;
    /// Every unit costs the same, as a yardstick.
    bool byNumbers = false;
    /// Each pair has four new types, made by changing the figures of standard ones.
    bool houseTypes = false;
    /// Prints each pair's armies and score.
    bool lists = false;
};

/// Prints the first army's share, and how far a pair's true chance is from even.
void measurePrices(const PriceTrial& trial);
/// Makes each as the window does, under each rule set in turn, and then plays it on other dice.
void measureQuickBattles(std::uint64_t seed, int battles, int games);

} // namespace sandtable::bench
