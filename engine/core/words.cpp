#include "core/words.h"

#include <cmath>

namespace sandtable {

std::string inches(double length) { return fmt::format("{:g}″", std::round(length * 1000) / 1000); }

std::string measured(double length) { return fmt::format("{:.1f}″", length); }

std::string measuredAgainst(double length, double limit) {
    constexpr int mostDecimals = 6;
    for (int decimals = 1; decimals <= mostDecimals; ++decimals) {
        const double scale = std::pow(10, decimals);
        if (std::round(length * scale) != std::round(limit * scale)) {
            return fmt::format("{:.{}f}″", std::round(length * scale) / scale, decimals);
        }
    }
    return measured(length);
}

std::string Lengths::limit(double length) const {
    return square > 0 ? counted(static_cast<int>(length / square + 0.01), "square", "squares") : inches(length);
}

std::string Lengths::brief(double length) const {
    return square > 0 ? fmt::format("{:g} sq", length / square) : inches(length);
}

std::string Lengths::measured(double length) const { return square > 0 ? limit(length) : sandtable::measured(length); }

std::string Lengths::against(double length, double most) const {
    return square > 0 ? limit(length) : measuredAgainst(length, most);
}

std::string counted(int count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string listed(std::span<const std::string> items, std::string_view last) {
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) {
            text += i + 1 == items.size() ? fmt::format(" {} ", last) : ", ";
        }
        text += items[i];
    }
    return text;
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    }
    return text;
}

} // namespace sandtable
