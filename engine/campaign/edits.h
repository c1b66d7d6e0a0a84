#pragma once

#include "campaign/campaign.h"
#include "io/json_text.h"

/// Changes to a campaign's JSON, which must be in the usual spelling. Battles and units are given by their places.
namespace sandtable::campaign {

Json blankCampaign();

/// The first battle's units become the roster. In a later one, each of the roster's takes the part of a unit of its
/// side and type, and the rest fight in that battle alone. Any result ends the campaign until it is linked.
void addBattle(Json& campaign, Json scenario, Point at);
/// Arrows that led to it end the campaign instead, and units that were only in it leave the roster.
void removeBattle(Json& campaign, int battle);
/// The scenario has been drawn again. A new unit that happens to have a roster's id is not taken for that unit.
void replaceScenario(Json& campaign, int battle, Json scenario);
/// With no sequel, a decisive or costly win is as any other.
void link(Json& campaign, int battle, Branch branch, const std::optional<Sequel>& sequel);

/// Has one of the roster's take the part of the scenario's unit. With none, that unit fights in this battle alone.
void cast(Json& campaign, int battle, UnitId unit, std::optional<int> rosterUnit);
/// Adds the scenario's unit to the roster, and gives it a free part of its side and type in each other battle.
void enlist(Json& campaign, int battle, UnitId unit);
/// Sets a key of the roster's unit, and of its part in each battle, so that the table shows the same.
void setOnRoster(Json& campaign, int rosterUnit, const char* key, const Json& value);
/// Its parts are left to units of each battle's own.
void discharge(Json& campaign, int rosterUnit);

} // namespace sandtable::campaign
