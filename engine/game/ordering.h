#pragma once

#include "rules/rules.h"

/// What a player means by dragging a tray or clicking an enemy, whether or not the rules want an order first.
namespace sandtable {

/// The order under which such a command is carried out, where there are orders.
Order orderFor(Verb verb);
/// The order that must come before the command. None if it needs none, or can be given none now.
std::optional<Activation> activationFor(const Rules& rules, const State& state, const Command& command);
/// Whether the action can be taken now, or once its unit has obeyed an order that it can be given now.
bool mayBeOrdered(const Rules& rules, const State& state, const Action& action);
/// "Obeys 83% of the time; if not, it stays where it is".
std::string obedienceInWords(const Activation& activation);

/// What dragging the tray means: the first thing offered that puts it somewhere, or else a plain move.
Command usualMove(const Rules& rules, const State& state, UnitId unit);
/// The units of the side that is giving orders which have a shot that they could take now.
std::vector<UnitId> unitsThatCouldShoot(const Rules& rules, const State& state);
/// Those that could still act, if ending now would give up their later cards too (M20).
std::vector<UnitId> unitsThatWouldStand(const Rules& rules, const State& state);

} // namespace sandtable
