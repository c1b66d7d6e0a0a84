#pragma once

#include "model/scenario.h"
#include "table/table.h"

namespace sandtable {

/// The name of what the point is in: a named wood, town or the like, or else an objective, or else a named hill. Empty
/// in nameless country.
std::string landmarkAt(const Scenario& scenario, const Table& table, Point p);

/// A point, as it stands to the nearest thing with a name.
struct Locality {
    enum class Relation : std::uint8_t { Nowhere, In, At, On, Near, Outside };

    Relation relation = Relation::Nowhere;
    /// As it reads in a sentence: "the Bridge", "Firely Wood".
    std::string landmark;
    /// From the landmark, for a point outside it.
    double bearing = 0;

    /// "in Firely Wood", "west of the Bridge". Empty in nameless country.
    std::string phrase() const;
};

/// A landmark names the ground for this many inches round it.
inline constexpr double landmarkReach = 6;

Locality localityOf(const Scenario& scenario, const Table& table, Point p);
/// Its locality's phrase or, in nameless country, its lettered square: "in C4".
std::string whereIs(const Scenario& scenario, const Table& table, Point p);

/// With the article that English gives it: "the Crossroads" and "the Olive Grove", but "Lipki" and "Hill 187".
std::string placeInSentence(std::string_view name);
/// The same, and one that is called only "West" is "the West bridge" or "the West objective".
std::string objectiveInSentence(const Objective& objective, const Table& table);
/// Of the eight: "north-west".
std::string compassPoint(double bearing);

} // namespace sandtable
