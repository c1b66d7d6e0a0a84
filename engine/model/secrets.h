#pragma once

#include "model/situation.h"

/// E1: what is kept from a side until the game is over, with or without fog. A `reader` of none stands for two people
/// at one screen, who are told neither side's secrets.
namespace sandtable {

/// Whether a reader may be told of something before the game: an event, or a unit that only a secret event brings.
inline bool mayKnow(std::optional<Side> reader, std::optional<Side> secretOf) {
    return !secretOf || secretOf == reader;
}
bool hasSecrets(const Scenario& scenario, Side side);
/// E4: whether the minefield is on a map that the reader is given before the game.
bool isOnTheMap(const Scenario& scenario, std::optional<Side> layer, std::optional<Side> reader);

/// Marks the events that the reader does not know of, so that they never fire, and leaves out the units that they
/// bring.
void keepSecrets(State& state, const Scenario& scenario, std::optional<Side> reader);
/// The event as the reader is told of it, if at all. Of an enemy's secret that has effects on the table, the reader
/// learns only that something has happened.
std::optional<Event> withSecretsKept(std::optional<Event> event, const Scenario& scenario, std::optional<Side> reader);
/// False for a zone that nobody deploys in, and that only others' secret events watch.
bool mayKnowZone(const Scenario& scenario, int zone, std::optional<Side> reader);
/// False for an exit that is worth nothing but to secret events of its own side's, which the reader is not.
bool mayKnowExit(const Scenario& scenario, int exit, std::optional<Side> reader);

} // namespace sandtable
