#pragma once

#include <cstdint>
#include <fmt/core.h>
#include <span>
#include <string>
#include <string_view>

namespace sandtable {

/// Whether the words below give lengths in centimetres, for the whole program. The rules always work in inches.
void showCentimetres(bool on);
/// How many of the units that are shown make an inch.
double unitsInAnInch();

/// To the nearest half inch, or centimetre: near enough for laying out a table.
std::string roughly(double length);
/// A limit or a size, with no needless decimals: 6″, 4.5″.
std::string inches(double length);
/// A measurement, to a tenth: 6.0″.
std::string measured(double length, int decimals = 1);
/// A measurement with as many decimals as it takes to tell it from `limit`: 12.01″, never "12.0″ is over 12″".
std::string measuredAgainst(double length, double limit);

enum class CellShape : std::uint8_t { Square, Hex };

/// Lengths in the words of one rule set: inches, or on a grid whole squares.
struct Lengths {
    /// Zero for a free table.
    double square = 0;
    CellShape shape = CellShape::Square;

    bool inCells() const { return square > 0; }
    double oneCell() const { return square; }
    /// In cells where there are any, and otherwise in inches.
    double count(double length) const { return inCells() ? length / square : length; }
    /// G2: rounded down to whole cells, but never to none.
    double inWholeCells(double length) const;

    std::string limit(double length) const;
    /// A limit where there is little room: 6″, 2 sq.
    std::string brief(double length) const;
    std::string measured(double length) const;
    std::string against(double length, double most) const;
    /// How much of a limit is used: 4.5″ of 6″, 1 of 2 squares.
    std::string outOf(double length, double most) const;

    /// "square" or "hex", and the plural.
    const char* cellWord() const;
    const char* cellsWord() const;
    /// G2 and G5: a unit's tray fills a square, and stays inside a hex however it is turned.
    double sideOfATray() const;
};

/// "1 die", "4 dice".
std::string counted(int count, std::string_view one, std::string_view many);
/// "a, b or c", with `last` as the joining word.
std::string listed(std::span<const std::string> items, std::string_view last);
std::string capitalised(std::string text);
/// An id or a key: "uncertainEnd.latest" as "Uncertain end, latest".
std::string inWords(std::string_view id);
/// It never rounds a chance to a certainty: "<1%", "40%", ">99%".
std::string percent(double chance);

} // namespace sandtable
