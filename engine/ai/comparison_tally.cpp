#include "ai/comparison_tally.h"

#include <cmath>

namespace sandtable::ai {
namespace {

constexpr double usualErrors = 1.959964;

/// How many standard errors chance alone stays within, after any number of pairs at all, for all of `among` figures,
/// 95 times in 100. It is Robbins's normal mixture boundary, tightest at about a hundred pairs.
double errorsAtEveryLook(double pairs, int among) {
    constexpr double tuning = 10;
    return std::sqrt((1 + tuning / pairs) * (std::log(1 + pairs / tuning) + 2 * std::log(among / 0.05)));
}

} // namespace

void PairedTally::Sums::add(double value) {
    total += value;
    squares += value * value;
}

void PairedTally::add(double before, double after) {
    ++m_pairs;
    m_before.add(before);
    m_after.add(after);
    m_shift.add(after - before);
    m_largest = std::max({m_largest, before, after});
}

double PairedTally::scale() const { return std::max(m_largest, m_kind == Kind::Share ? 0.5 : 1); }

Estimate PairedTally::level(const Sums& sums) const {
    const double mean = sums.total / m_pairs;
    if (m_kind == Kind::YesOrNo) {
        const auto [low, high] = confidenceInterval(static_cast<int>(sums.total), m_pairs);
        return {mean, std::min(low, mean), std::max(high, mean)};
    }
    const double spread = std::max(0.0, sums.squares - sums.total * mean) + scale() * scale() / 2;
    const double half = usualErrors * std::sqrt(spread) / m_pairs;
    return {mean, std::max(0.0, mean - half), m_kind == Kind::Count ? mean + half : std::min(1.0, mean + half)};
}

Measure PairedTally::measure(int among) const {
    if (m_pairs == 0) {
        return {{0, 0, 1}, {0, 0, 1}, {0, -1, 1}};
    }
    // Bonett and Price's interval: two pairs are imagined that differ by all they could, one each way, so that a few
    // games which happen to agree do not pass for certainty.
    const double pairs = m_pairs + 2;
    const double middle = m_shift.total / pairs;
    const double error = std::sqrt(m_shift.squares + 2 * scale() * scale() - m_shift.total * middle) / pairs;
    const double mean = m_shift.total / m_pairs;
    // Widened about as Student's t is, since at five pairs it would otherwise hold only 92 times in 100.
    const double half = usualErrors * (1 + 1.25 / (m_pairs + 1)) * error;
    const double most = m_kind == Kind::Count ? std::numeric_limits<double>::infinity() : 1;
    return {level(m_before),
            level(m_after),
            {mean, std::clamp(middle - half, -most, mean), std::clamp(middle + half, mean, most)},
            std::abs(middle) > errorsAtEveryLook(pairs, among) * error};
}

} // namespace sandtable::ai
