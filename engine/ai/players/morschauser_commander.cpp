#include "ai/players/morschauser_commander.h"

#include "core/speech.h"
#include "core/words.h"
#include "rules/morschauser/fire.h"
#include "rules/morschauser/melee.h"
#include "rules/morschauser/movement.h"
#include "rules/victory.h"

#include <fmt/format.h>

namespace sandtable::ai {
namespace {

std::string shotReason(const Situation& now, UnitId unit, UnitId target, const morschauser::Shot& shot) {
    const int strength = now.unit(target).strength;
    const Distribution losses = morschauser::lossesFrom(shot, strength);
    if (std::ssize(losses) > strength && losses[strength] >= 0.25) {
        return say("Its chance of finishing {} is {}", now.name(target), percent(losses[strength]));
    }
    return say("The best target for {}: its chance of a hit is {}", now.name(unit), percent(1 - losses[0]));
}

} // namespace

Choice MorschauserCommander::command(const View& view) {
    if (view.pending().purpose == Purpose::Melee) {
        return pickMelee(view);
    }
    catchUp(view.state());
    if (std::optional<Choice> choice = transfer(false)) {
        return *choice;
    }
    for (int unit = nextUnit(); unit >= 0; unit = nextUnit()) {
        if (std::optional<Choice> choice = carryOut(unit)) {
            return *choice;
        }
    }
    if (std::optional<Choice> choice = transfer(true)) {
        return *choice;
    }
    m_turn = -1;
    return {{Verb::End}, said("No unit can do better than stay as it is")};
}

/// The fight that promises most comes first, so that the enemy is weaker for any other.
Choice MorschauserCommander::pickMelee(const View& view) {
    const Situation now = view.situation();
    const auto [unit, target] =
        std::ranges::max(morschauser::engagedPairs(now, view.pending().side), {}, [&](const auto& pair) {
            const MeleeOdds odds = morschauser::oddsOfFight(now, pair.first, pair.second).value_or(MeleeOdds{});
            return odds.win - odds.lose;
        });
    return {{Verb::Melee, unit, target}, said("This fight has the best odds")};
}

void MorschauserCommander::catchUp(const State& state) {
    const bool sameGo = m_turn == state.turn && hasBoard();
    m_turn = state.turn;
    if (!sameGo) {
        m_notes.assign(state.units.size(), {});
    }
    if (sameGo && board().keepUp(state)) {
        for (int unit = 0; unit < std::ssize(board().friends()); ++unit) {
            keepOnlyWhatIsLeft(unit);
        }
        for (int pass = 0; m_rolled && pass < doctrine().replans; ++pass) {
            improveAll();
        }
    } else {
        newBoard(state);
        plan();
    }
    m_rolled = false;
}

/// Takes out of a unit's plan whatever it has now done.
void MorschauserCommander::keepOnlyWhatIsLeft(int unit) {
    const Board::Friend& own = board().friends()[unit];
    const Deeds& deeds = board().now().unit(own.id).deeds;
    Option& option = m_notes[own.id].option;
    const bool fired = deeds.fired && option.intent.shot.target != noUnit;
    const bool moved = deeds.moved && option.moves;
    if (fired) {
        option.intent.shot = {};
    }
    if (moved) {
        option.intent.to = own.spot;
        option.intent.contact = option.overruns ? Blow{} : option.intent.contact;
        option.moves = option.overruns = option.firesFirst = false;
        option.spots = noUnit;
    }
    if (fired || moved) {
        board().intend(unit, option.intent);
    }
}

void MorschauserCommander::improve(int unit) {
    const Board::Friend& own = board().friends()[unit];
    board().lift(unit);
    Outlook outlook(board(), unit, own.spot.at, atlas().mover(own.gait).roadMove + tolerance);
    const Option& option = m_notes[own.id].option = bestOption(unit, outlook);
    board().commit(unit, option.intent, outlook.entryFor(option.intent));
}

void MorschauserCommander::improveAll() {
    for (int unit = 0; unit < std::ssize(board().friends()); ++unit) {
        improve(unit);
    }
}

void MorschauserCommander::plan() {

    std::vector<Option> best;
    double bestTotal = 0;
    // Improving one unit at a time cannot find an advance that pays only if all make it, nor such a retreat.
    constexpr std::array cautionOfOpening{1.0, 0.125, 4.0, 0.5};
    for (int opening = 0; opening < doctrine().openings; ++opening) {
        if (opening > 0) {
            board().scaleCaution(cautionOfOpening.at(opening));
            improveAll();
            board().scaleCaution(1 / cautionOfOpening.at(opening));
        }
        for (int pass = 0; pass < doctrine().passes; ++pass) {
            improveAll();
        }
        if (best.empty() || board().total() > bestTotal) {
            bestTotal = board().total();
            best.clear();
            for (const Board::Friend& own : board().friends()) {
                best.push_back(m_notes[own.id].option);
            }
        }
    }
    for (int unit = 0; unit < std::ssize(best); ++unit) {
        Notes& notes = m_notes[board().friends()[unit].id];
        notes.option = best[unit];
        notes.settled = false;
        if (doctrine().openings > 1) {
            board().intend(unit, best[unit].intent);
        }
    }
}

/// Attacks come before plain moves, so that those are made knowing the dice, and shots before moves that could mask
/// them. A battery with no target waits to the last, for a spotter.
int MorschauserCommander::nextUnit() const {
    const auto rank = [&](const Board::Friend& own) {
        const Option& option = m_notes[own.id].option;
        const bool shoots = option.intent.shot.target != noUnit;
        if (shoots && (option.firesFirst || !option.moves)) {
            return 1;
        }
        if (option.overruns || option.spots != noUnit) {
            return 0;
        }
        if (shoots || option.intent.contact.target != noUnit) {
            return 2;
        }
        const std::vector<Weapon>& weapons = board().now().type(own.id).weapons;
        if (morschauser::mayFire(board().now(), own.id) && std::ranges::any_of(weapons, &Weapon::indirect)) {
            return 5;
        }
        return option.moves ? 3 : 4;
    };
    int next = -1;
    int first = std::numeric_limits<int>::max();
    for (int unit = 0; unit < std::ssize(board().friends()); ++unit) {
        const Board::Friend& own = board().friends()[unit];
        if (const int its = m_notes[own.id].settled ? first : rank(own); its < first) {
            first = its;
            next = unit;
        }
    }
    return next;
}

/// The unit's next command. With none, either it is settled or something has been barred to it.
std::optional<Choice> MorschauserCommander::carryOut(int unit) {
    improve(unit);
    const Situation now = board().now();
    const UnitId id = board().friends()[unit].id;
    Notes& notes = m_notes[id];
    const Option& option = notes.option;
    if (const UnitId target = option.intent.shot.target; target != noUnit && (option.firesFirst || !option.moves)) {
        if (const Checked<morschauser::Shot> shot = morschauser::planShot(now, id, target)) {
            m_rolled = true;
            return Choice{{Verb::Fire, id, target}, shotReason(now, id, target, *shot)};
        }
        notes.barredTargets.push_back(target);
        return std::nullopt;
    }
    if (option.overruns) {
        m_rolled = true;
        const UnitId target = option.intent.contact.target;
        return Choice{{Verb::Overrun, id, target}, say("To destroy {}, with no dice", now.name(target))};
    }
    if (option.moves) {
        return carryOutMove(unit);
    }
    notes.settled = true;
    if (option.intent.leaves && exitAt(now, id)) {
        return Choice{{Verb::Exit, id}, said("Its points are worth more than its fighting on")};
    }
    return std::nullopt;
}

std::optional<Choice> MorschauserCommander::carryOutMove(int unit) {
    const Situation now = board().now();
    const Board::Friend& own = board().friends()[unit];
    Notes& notes = m_notes[own.id];
    const Option& option = notes.option;
    const Checked<Mover> mover = morschauser::moverFor(now, own.id);
    const std::optional<Move> move = mover ? moveTo(*mover, own, option.to, option.facing) : std::nullopt;
    if (!move) {
        notes.barredPlaces.push_back(option.to.spot.at);
        return std::nullopt;
    }
    notes.barredTargets.clear();
    std::string purpose;
    if (const UnitId target = option.intent.contact.target; target != noUnit) {
        const MeleeOdds odds = morschauser::oddsOfFight(now, own.id, target).value_or(MeleeOdds{});
        purpose = say("fight {} at close quarters, which destroys it {} of the time", now.name(target),
                      percent(1 - odds.lose));
    } else if (option.intent.shot.target != noUnit) {
        purpose =
            say("fire on {}{}", now.name(option.intent.shot.target), option.to.spot.inCover ? said(" from cover") : "");
    } else if (option.spots != noUnit) {
        purpose = say("spot {} for indirect fire", now.name(option.spots));
    } else if (option.fetches != noUnit) {
        purpose = said("give a lift to ") + now.name(option.fetches);
    } else {
        board().lift(unit);
        Outlook outlook(board(), unit, own.spot.at, atlas().mover(own.gait).roadMove + tolerance);
        purpose = outlook.purposeOf(option.intent);
        board().commit(unit, option.intent, outlook.entryFor(option.intent));
    }
    return Choice{{.verb = Verb::Move, .unit = own.id, .path = move->legs(), .facing = move->facing},
                  said("To ") + purpose};
}

} // namespace sandtable::ai
