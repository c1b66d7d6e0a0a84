#pragma once

#include "model/scenario.h"

#include <QString>

/// A user's name for something may be of any length, and may be written from the right.
namespace sandtable {

/// Whole, and `isolated` from the words round it.
QString nameInSentence(std::string_view name);
/// The same where room is short. A long name loses its middle, since names that are alike differ at their ends.
QString briefName(std::string_view name);
/// A sentence from the engine, with each long name in it made brief, so that the rest can still be read.
QString withBriefNames(const Scenario& scenario, std::string sentence);
/// Arabic has no italics, and Qt draws boxes if it is asked for them.
bool hasItalics(const QString& text);

} // namespace sandtable
