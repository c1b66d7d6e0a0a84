#include "core/words.h"

#include "core/geometry.h"
#include "core/speech.h"
#include "core/user_text.h"

#include <atomic>
#include <cmath>

namespace sandtable {

namespace {
std::atomic<bool> inCentimetres = false;

/// The space does not break.
const char* unit() { return inCentimetres ? "\u00a0cm" : "″"; }
} // namespace

void showCentimetres(bool on) { inCentimetres = on; }

double unitsInAnInch() { return inCentimetres ? 2.54 : 1; }

std::string roughly(double length) {
    const double step = inCentimetres ? 1 : 0.5;
    return fmt::format("{:g}{}", step * std::round(length * unitsInAnInch() / step) + 0.0, unit());
}

std::string inches(double length) {
    const double parts = inCentimetres ? 100 : 1000;
    return fmt::format("{:g}{}", std::round(length * unitsInAnInch() * parts) / parts, unit());
}

std::string measured(double length, int decimals) {
    return fmt::format("{:.{}f}{}", length * unitsInAnInch(), decimals, unit());
}

std::string measuredAgainst(double length, double limit) {
    constexpr int mostDecimals = 6;
    // A limit in centimetres has two decimals of its own, which a length rounded to one could seem to be within.
    for (int decimals = inCentimetres ? 2 : 1; decimals <= mostDecimals; ++decimals) {
        const double scale = std::pow(10, decimals) * unitsInAnInch();
        if (std::round(length * scale) != std::round(limit * scale)) {
            return measured(std::round(length * scale) / scale, decimals);
        }
    }
    return measured(length);
}

double Lengths::inWholeCells(double length) const {
    return inCells() && length > 0 ? square * std::max(1.0, std::floor(length / square + tolerance)) : length;
}

std::string Lengths::limit(double length) const {
    return square > 0 ? counted(static_cast<int>(length / square + 0.01), cellWord(), cellsWord()) : inches(length);
}

std::string Lengths::brief(double length) const {
    if (!inCells()) {
        return inCentimetres ? roughly(length) : inches(length);
    }
    return shape == CellShape::Hex ? say("{:g} hex", length / square) : say("{:g} sq", length / square);
}

std::string Lengths::measured(double length) const { return square > 0 ? limit(length) : sandtable::measured(length); }

std::string Lengths::against(double length, double most) const {
    return square > 0 ? limit(length) : measuredAgainst(length, most);
}

std::string Lengths::outOf(double length, double most) const {
    return say("{} of {}", inCells() ? fmt::format("{:.0f}", count(length)) : measured(length), limit(most));
}

const char* Lengths::cellWord() const { return shape == CellShape::Hex ? said("hex") : said("square"); }

const char* Lengths::cellsWord() const { return shape == CellShape::Hex ? said("hexes") : said("squares"); }

double Lengths::sideOfATray() const { return shape == CellShape::Hex ? 0.7 * square : square; }

std::string counted(int count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, isolated(count == 1 ? one : many));
}

std::string listed(std::span<const std::string> items, std::string_view last) {
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) {
            text += i + 1 == items.size() ? fmt::format(" {} ", last) : ", ";
        }
        text += isolated(items[i]);
    }
    return text;
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    }
    return text;
}

std::string inWords(std::string_view id) {
    std::string words;
    for (const char letter : id) {
        if (letter >= 'A' && letter <= 'Z') {
            words += {' ', static_cast<char>(letter - 'A' + 'a')};
        } else {
            words += letter == '.' ? ", " : std::string(1, letter == '-' ? ' ' : letter);
        }
    }
    return capitalised(words);
}

std::string percent(double chance) {
    const auto rounded = std::lround(chance * 100);
    if (rounded == 0 && chance > 0) {
        return "<1%";
    }
    return rounded == 100 && chance < 1 - tolerance ? ">99%" : fmt::format("{}%", rounded);
}

} // namespace sandtable
