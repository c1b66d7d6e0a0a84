#pragma once

#include "game/go_marks.h"
#include "paint/tray_tags.h"

namespace sandtable {

struct TagWish {
    UnitId unit = noUnit;
    /// Where the unit is, or where it met its end.
    Tray tray;
    TrayTag tag;
    /// It is placed first, and goes as far from its tray as it must.
    bool vital = false;
};

/// The words that a position should have, besides the scenario's own.
struct LabelWishes {
    /// At most one for each unit.
    std::vector<TagWish> tags;
    /// It takes the place of that unit's tag. Nothing moves for it, but any label in its way is left out.
    std::optional<TagWish> pointed;
    /// Labels keep off these too.
    GoMarks goMarks;
    std::vector<Mark> marks;

    /// The unit's wish, which is for an empty tag if it had none.
    TagWish& of(const Situation& now, UnitId unit);
    /// The same, with the unit's name on it.
    TagWish& name(const Situation& now, UnitId unit);
    /// Tells what each unit did or suffered in `marks`, and where one met its end.
    void tell(const Situation& now, GoMarks told);
};

enum class Naming : std::uint8_t {
    /// A tray has a tag only for what it cannot show itself.
    Quiet,
    Every
};

LabelWishes tagsFor(const Rules& rules, const State& state, Naming naming, bool modelled);

} // namespace sandtable
