#pragma once

#include "ai/comparison.h"

namespace sandtable::ai {

/// One figure of each game, summed over pairs of games.
class PairedTally {
public:
    enum class Kind : std::uint8_t { YesOrNo, Share, Count };

    explicit PairedTally(Kind kind) : m_kind(kind) {}

    void add(double before, double after);
    /// `among` is how many figures are being looked at together, for any that is clear.
    Measure measure(int among) const;

private:
    struct Sums {
        double total = 0;
        double squares = 0;

        void add(double value);
    };

    Estimate level(const Sums& sums) const;
    /// The size of the surprise that the next pair of games might yet bring.
    double scale() const;

    Kind m_kind;
    int m_pairs = 0;
    Sums m_before;
    Sums m_after;
    Sums m_shift;
    double m_largest = 0;
};

} // namespace sandtable::ai
