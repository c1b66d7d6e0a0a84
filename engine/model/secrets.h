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
/// learns only that something has happened; and of a computer player's reason, nothing that gives its scheme away.
std::optional<Event> withSecretsKept(std::optional<Event> event, const Scenario& scenario, std::optional<Side> reader);

/// The events that somebody knows of, and so the marks on the table that they may be shown.
class KnownEvents {
public:
    /// Before the game.
    KnownEvents(const Scenario& scenario, std::optional<Side> reader);
    /// For whoever's knowledge the state is.
    explicit KnownEvents(const Situation& now);

    bool watch(int zone) const;
    /// False for a zone that nobody deploys in, and that only unknown events watch.
    bool showZone(int zone) const;
    /// False for an exit that is worth nothing but to unknown events of its own side's.
    bool showExit(int exit) const;

private:
    const Scenario& m_scenario;
    std::vector<const PlotEvent*> m_known;
    std::vector<const PlotEvent*> m_unknown;
};

} // namespace sandtable
