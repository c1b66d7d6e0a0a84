#pragma once

#include "campaign/trials.h"
#include "game/summary.h"

/// What the campaign screen, the diary and the command line say of a campaign.
namespace sandtable::campaign {

/// "3 to 5 battles".
std::string lengthInWords(const Campaign& campaign);
/// "Decisive Soviet victory", "A draw".
std::string branchInWords(const Campaign& campaign, Branch branch);
/// A battle's title, or "The Soviet side wins the campaign".
std::string sequelInWords(const Campaign& campaign, const Sequel& sequel);
/// A line for each of the battle's results, and one for any replacements.
std::vector<std::string> whatFollows(const Campaign& campaign, const Battle& battle);
/// "A decisive Soviet victory".
std::string verdictOn(const Campaign& campaign, const Chapter& chapter);
/// The campaign's own words for what came of it. They may be empty.
const std::string& aftermathOf(const Campaign& campaign, const Chapter& chapter);

/// "Veteran", "Green" or a quality; empty for the usual.
std::string rankOf(const RosterUnit& unit, const Standing& standing);
/// "Destroyed 1 enemy unit and lost 2 of 4".
std::string serviceInWords(const Service& service);
/// "one back, one back a battle later, two gone for good".
std::string returnsInWords(const Service& service);
/// What the battle of this number, from 0, changed in the unit's rank; or empty.
std::string promotionIn(const Progress& progress, std::size_t chapter, int unit);
/// A line for each battle that it was in.
std::vector<std::string> historyOf(const Progress& progress, int unit);
/// Each victory in which it struck a blow and came through, and each battle in which it did most for its side.
std::vector<std::string> honoursOf(const Progress& progress, int unit);

/// How the whole went, and then a row for each battle.
std::vector<std::string> trialsInWords(const Campaign& campaign, const TrialResult& result);
Rows trialRows(const Campaign& campaign, const TrialResult& result);

} // namespace sandtable::campaign
