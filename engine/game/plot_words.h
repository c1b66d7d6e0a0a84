#pragma once

#include "model/scenario.h"

/// E1 and E3 in words. A `reader` is as in model/secrets.h.
namespace sandtable {

/// "Red", but "the German side".
std::string sideInSentence(const Scenario& scenario, Side side);
/// "Red holds West Ford and East Ford as the game ends". Its die is left out.
std::string conditionsInWords(const Scenario& scenario, const PlotEvent& event);
/// "Red wins; Blue scores 2 points". A message's words are kept until it is given. These are a card's, for the side
/// that turns it if that is known.
std::string effectsInWords(const Scenario& scenario, const std::vector<Effect>& effects,
                           std::optional<Side> own = std::nullopt);
/// An event's, without any unit that is a secret from those who know of the event.
std::string effectsInWords(const Scenario& scenario, const PlotEvent& event);
/// "the foremost Blue unit", "your weakest unit".
std::string pickedInWords(const Scenario& scenario, Pick pick, Whose side);
/// A whole sentence, with its name. With `messages` it also has those, as an umpire's copy should.
std::string eventInWords(const Scenario& scenario, int event, bool messages = false);
/// Its name or, with none, what it waits for.
std::string titleOfEvent(const Scenario& scenario, int event);
/// "3 lorries", "the sentry", "any Blue unit".
std::string quotaInWords(const Scenario& scenario, const Quota& quota, std::optional<Side> reader);
/// What the units that count are called: "lorries" if they are all of a type, and otherwise "units".
std::string nounForQuota(const Scenario& scenario, const Quota& quota, int count);

/// False if an event that the reader knows of is sure to name a winner first.
bool pointsCanDecide(const Scenario& scenario, std::optional<Side> reader);
/// The events that the reader is told of before the game: all that do more than give a message, or that another
/// waits for, and are not another's secret.
std::vector<int> eventsBriefed(const Scenario& scenario, std::optional<Side> reader);

} // namespace sandtable
