#pragma once

#include "model/event.h"

#include <span>

/// A game's events, gathered into the things that a player would say had happened.
namespace sandtable {

/// A run of events that is told as one: a move, a shot with its saves and losses, a whole melee.
struct Episode {
    enum class Kind : std::uint8_t {
        /// A turn begins, with any roll for the initiative.
        Turn,
        /// A side's go begins, or a run of its cards. With no side, the melees that follow the last card.
        Go,
        /// An order that has led to nothing yet. Once a lone unit carries it out, it is part of that move or shot.
        Order,
        /// Also a charge, up to where it is met or gets home.
        Move,
        Shot,
        Melee,
        Overrun,
        Other,
        End,
        /// See plot_episodes.h.
        Plot
    };

    Kind kind = Kind::Other;
    /// Whose doing it is.
    std::optional<Side> side;
    /// Who moved, fired or began the fight, and against whom. Either is `noUnit` if there was none, or it was unseen.
    UnitId unit = noUnit;
    UnitId target = noUnit;
    /// Its place in the story.
    std::size_t first = 0;
    std::size_t end = 0;

    bool isHeading() const { return kind == Kind::Turn || kind == Kind::Go || kind == Kind::End; }
    bool isFight() const { return kind == Kind::Shot || kind == Kind::Melee || kind == Kind::Overrun; }
    std::span<const Event> eventsIn(const Events& story) const { return std::span(story).subspan(first, end - first); }

    friend bool operator==(const Episode&, const Episode&) = default;
};

/// Each event from `first` on is in one of them. `first` must be the start of the story or of a turn.
std::vector<Episode> episodesOf(const Events& story, std::size_t first = 0);

/// What some events cost one unit.
struct Suffering {
    UnitId unit = noUnit;
    int lost = 0;
    bool destroyed = false;
    bool fellBack = false;
    bool halted = false;
    /// How it stood at its last loss.
    std::optional<Plight> plight;
    bool gaveGround = false;
    bool pinned = false;
    bool repulsed = false;
};

/// Of the units that suffered, in the order that they first did.
std::vector<Suffering> sufferingsIn(std::span<const Event> events);
/// All who are known to have taken part, in the order that they are first named.
std::vector<UnitId> unitsIn(std::span<const Event> events);

} // namespace sandtable
