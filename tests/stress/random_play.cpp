#include "stress/random_play.h"

#include "ai/players/random_player.h"
#include "game/narrative.h"
#include "io/saved_game.h"

namespace sandtable::stress {

void insist(bool holds, std::string_view subject, std::string_view fault) {
    if (!holds) {
        throw std::logic_error(fmt::format("{}: {}", subject, fault));
    }
}

void checkInvariants(const Situation& now) {
    // A move that is paused may be passing through a friend.
    const bool walking =
        std::ranges::any_of(now.state().agenda, [](const Task& task) { return task.step == Step::Advance; });
    const bool placing =
        now.foggy() && std::ranges::any_of(now.state().units, [](const UnitState& unit) { return unit.deeds.placing; });
    for (const UnitId id : now.unitIds()) {
        const UnitState& unit = now.unit(id);
        const std::string& name = now.name(id);
        insist(unit.strength <= now.scenario().units[id].fullStrength, name, "above full strength");
        insist((unit.strength <= 0) == (unit.place == Place::Destroyed), name, "its strength and its place disagree");
        if (unit.place == Place::Carried) {
            insist(now.passengerOf(unit.carrier) == id, name, "it shares a carrier");
            insist(now.whereabouts(id) != Place::Destroyed, name, "it rides in a wreck");
        }
        insist(unit.condition.leaders + unit.condition.grenadiers + unit.condition.signallers <= unit.strength, name,
               "more specialists than figures");
        if (now.onTable(id) && !now.state().result && !walking && (!placing || unit.deeds.placing)) {
            // T11: until the placing is done, a newcomer may stand on an enemy that its side had not seen.
            Mover mover = now.standing(id);
            std::erase_if(mover.others, [&](const Bystander& other) { return placing && other.enemy; });
            const Verdict standing = checkStanding(now.table(), mover, now.tray(id));
            insist(standing.has_value(), name, standing ? "" : standing.error().message);
        }
    }
}

void step(Game& game) {
    if (game.pending().isChance()) {
        insist(game.rollFromSeed(), "dead end", "the roll was refused");
        return;
    }
    Random random(Random(game.seed()).next() + game.inputs().size());
    const Verdict verdict = game.submit(ai::randomCommand(View(game, game.pending().side), random));
    insist(verdict.has_value(), "dead end", verdict ? "" : verdict.error().message);
}

void checkRecord(const Game& game) {
    for (const Event& event : game.events()) {
        insist(!event.rule.empty() && !narrate(game.scenario(), event).text.empty(), idOf(event.what),
               "cannot be told");
    }
    const Read<OpenedGame> loaded = readGame(savedText(game));
    insist(loaded.has_value(), "the save does not open", loaded ? "" : loaded.error().front().text());
    insist(loaded->warnings.empty() && loaded->game.state() == game.state(), "the save", "it opens as another game");
}

void playOut(Game& game) {
    while (!game.state().result) {
        insist(game.inputs().size() < mostInputs, "the game", "it does not end");
        step(game);
        checkInvariants(game.situation());
    }
}

} // namespace sandtable::stress
