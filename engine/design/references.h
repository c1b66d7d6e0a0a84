#pragma once

#include "design/pieces.h"

/// How a draft's events and chance cards name things, and keeping that right as the things change.
namespace sandtable::design {

/// Something that an event can name, by its place in the scenario's list of that kind.
struct Subject {
    enum class Kind : std::uint8_t { Unit, Zone, Objective, Exit, Bridge, Event };

    Kind kind = Kind::Unit;
    int index = 0;

    friend bool operator==(const Subject&, const Subject&) = default;
};
/// None for terrain.
std::optional<Subject> subjectOf(Piece piece);

/// What a reference to each thing of the kind would say: its id, or its name. Only listed bridges have one.
std::vector<std::string> handlesIn(const Json& scenario, Subject::Kind kind);
/// The same for one, which is first given a name of its own if it needs one.
std::string handleFor(Json& scenario, Subject subject);
/// An objective with no name is known by its number, which would change when another was taken away.
void nameEveryObjective(Json& scenario);
/// Gives one of the draft's bridges an entry in `bridges` if it has none, and says which that is.
Subject listBridge(Json& scenario, const Draft& draft, int bridge);

/// Replaces each reference of the kind by those that are given for it. With none it is taken out, or left blank.
void rewriteReferences(Json& scenario, Subject::Kind kind,
                       const std::function<std::vector<std::string>(const std::string&)>& replacements);
void renameReferences(Json& scenario, Subject::Kind kind, const std::string& from, const std::string& to);
/// For a thing that is about to be taken away.
void forgetReferences(Json& scenario, Subject subject);
/// Whether a condition waits on it, or an effect of this kind (such as "release") names it.
bool isWatched(const Json& scenario, Subject subject);
bool isNamedBy(const Json& scenario, std::string_view effect, const std::string& unit);
/// Whether an effect names it before any other.
bool headsAnEffect(const Json& scenario, const std::string& unit);
/// Has the second unit sent for, released and frozen whenever the first is.
void shareFortunes(Json& scenario, const std::string& unit, const std::string& other);

/// Where the events name these pieces, so that their copies can take their places.
Json mentionsOf(const Json& scenario, const Pieces& pieces);
/// The mentions will find their events as they now are, even if those are moved up or down.
void noteEventsAsLeft(Json& mentions, const Json& scenario);
/// `copies` are in the order of the pieces that `mentionsOf` was given.
void restoreMentions(Json& scenario, const Json& mentions, const Pieces& copies);

/// After any edit: references follow a name that has changed, and a unit that has changed sides.
void followNamesAndSides(Json& scenario, const Json& before);
/// After the ground has changed: each named bridge moves with its crossing. `is` has been read from `scenario`.
void followBridges(Json& scenario, const Scenario& is, const Scenario& was);

} // namespace sandtable::design
