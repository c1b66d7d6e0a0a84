#pragma once

#include "game/view.h"

/// What any rules offer the side that is to decide.
namespace sandtable::ai {

/// Its units that are on the table, carried there, or firing from off it.
std::vector<UnitId> unitsInPlay(const View& view);
/// Whether each of the side's decisions is a card, which one of its units is to use.
bool ordersComeByCard(const View& view);
/// The one unit that the decision is for or, if it is for none, all of those that may act on it.
std::vector<UnitId> unitsAsked(const View& view);
/// The enemy's trays; in a large battle, only those within a move or a shot of the unit.
std::vector<UnitId> enemiesToTry(const View& view, UnitId unit);

/// The orders that the rules would take for the unit alone.
std::vector<Command> ordersOpenTo(const View& view, UnitId unit);
/// Of the prompt's choices that the rules would take, the first with the best odds. None if it offers no such choice.
std::optional<Action> likeliestChoice(const View& view);
/// Ending the go or passing, if either is allowed. A card is spent on one unit standing still.
std::optional<Command> commandToStop(const View& view);
/// For a player with nothing that it wants to do: to stop if it may, or else anything that the rules offer. If they
/// offer nothing it can only resign.
Command commandToGoOn(const View& view);

} // namespace sandtable::ai
