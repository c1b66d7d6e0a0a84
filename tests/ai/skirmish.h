#pragma once

#include "support/battle.h"

#include "ai/match.h"

namespace sandtable::test {

/// A small battle between computer players, played to its end.
class Skirmish {
public:
    Skirmish(const std::string& scenario, PlayerKind red, PlayerKind blue, std::uint64_t seed = 1)
        : game(gameFrom(scenario, DiceSource::Seeded, seed)) {
        const ai::PlayerFactory factory(game.sharedRules());
        ai::Players(factory, {red, blue}, seed).playOn(game);
    }

    const UnitState& operator[](std::string_view unit) const {
        return game.state().units[game.scenario().findUnit(unit)];
    }
    Events eventsOf(std::string_view unit, Happening what) const {
        Events found;
        std::ranges::copy_if(game.events(), std::back_inserter(found), [&](const Event& event) {
            return event.what == what && event.unit == game.scenario().findUnit(unit);
        });
        return found;
    }
    bool did(std::string_view unit, Happening what) const { return !eventsOf(unit, what).empty(); }

    Game game;
};

/// For a test of one decision, which another temperament may rightly make otherwise.
inline ComputerPlayer steady(PlayerKind kind) { return {kind, Temperament::Steady}; }

/// What the hard player would do next.
inline ai::Choice hardChoice(const Battle& battle) {
    const ai::PlayerFactory factory(battle.game.sharedRules());
    const Side side = battle.pending().side;
    return factory.player(steady(PlayerKind::Hard), side, 1)->decide(View(battle.game, side));
}

/// For a close choice. The weights of `planless` are never tuned, so only the position and the rules decide it.
inline ai::Choice planlessChoice(const Battle& battle) {
    const ai::PlayerFactory factory(battle.game.sharedRules());
    const Side side = battle.pending().side;
    return factory.player(PlayerKind::Planless, side, 1)->decide(View(battle.game, side));
}

/// Red ends its go with a good shot not taken, and is shot down by a computer player.
inline Battle lostForWantOfAShot() {
    Battle battle = Battle::exactly(
        scenarioText({red("a", "mg", {{50, 55}}, R"("strength": 1)"), blue("x", "mg", {{50, 50}}, R"("strength": 1)")},
                     {}, R"("turns": 3)"));
    battle.roll({6});
    battle.roll({1});
    battle.end();
    EXPECT_EQ(battle.fire("x", "a"), ok);
    battle.roll(Dice(battle.pending().dice, 6));
    battle.game.seat(Side::Blue, PlayerKind::Hard);
    return battle;
}

/// The keys for so many turns, and one objective that blue holds.
inline std::string attacking(Point objective, int turns) {
    return "\"turns\": " + std::to_string(turns) +
           R"(, "objectives": [{"name": "Farm", "radius": 3, "points": 1, "heldBy": "blue", "at": [)" +
           std::to_string(objective.x) + ", " + std::to_string(objective.y) + "]}]";
}

} // namespace sandtable::test
