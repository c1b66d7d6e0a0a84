#pragma once

#include "game/episodes.h"
#include "model/situation.h"

namespace sandtable {

/// What some episodes come to when they are drawn on the table.
struct GoMarks {
    /// The way that a unit went.
    struct Track {
        UnitId unit = noUnit;
        Path path;
        /// It was driven there.
        bool forced = false;
    };

    struct Fire {
        UnitId unit = noUnit;
        UnitId target = noUnit;
        /// None if the firer was out of sight or off the table.
        std::optional<Point> from;
        /// The target, as it stood then.
        Tray fall;
        bool hurt = false;
    };

    /// Two units in a melee, as they stood then.
    struct Clash {
        UnitId unit = noUnit;
        UnitId target = noUnit;
        Segment between;
    };

    /// What there is to say of one unit.
    struct Fortune {
        UnitId unit = noUnit;
        /// Points of strength.
        int lost = 0;
        int regained = 0;
        /// "fired", "fell back", "destroyed".
        std::string news;
        /// Where it was destroyed or left the table, if it was or did.
        std::optional<Tray> end;
        bool destroyed = false;
    };

    std::vector<Track> tracks;
    std::vector<Fire> fire;
    std::vector<Clash> clashes;
    std::vector<Fortune> fortunes;
    /// By name.
    std::vector<std::string> objectivesTaken;

    bool empty() const { return tracks.empty() && fortunes.empty() && objectivesTaken.empty(); }
};

/// Given a `View`'s situation and the story as its side saw it, they tell nothing that the side does not know.
GoMarks goMarksOf(const Situation& now, const Events& story, std::span<const Episode> episodes);

} // namespace sandtable
