#pragma once

namespace sandtable {

/// How the user has chosen to see the table.
struct TableStyle {
    /// Model terrain and miniatures, or else a plain diagram.
    bool modelled = true;
    /// Wrecks, craters and the fallen, and a shot's flash and fall.
    bool battleMarks = true;

    bool showsScars() const { return modelled && battleMarks; }

    friend bool operator==(const TableStyle&, const TableStyle&) = default;
};

} // namespace sandtable
