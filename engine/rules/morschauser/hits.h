#pragma once

#include "rules/morschauser/fire.h"

/// M10, M15 and M23 to M25: from a shot's dice to what its target suffers.
namespace sandtable::morschauser {

/// The `stage` of a `Step::Fire` or `Step::Save`.
enum class Firing : std::uint8_t { Aimed, Defensive, Overrun, OverrunInCover };

Task fireTask(const Situation& now, UnitId unit, UnitId target, const Shot& shot, Firing firing);
/// Does the task of `Step::Sight`.
void doubtRolled(Play& play, const Task& task, const Dice& dice);
/// M24: the owner's answer to the task of `Step::GiveGround` that is in hand.
Verdict answerHits(Play& play, const Command& command);

} // namespace sandtable::morschauser
