#pragma once

#include "game/game.h"

#include <gtest/gtest.h>

namespace sandtable {

void PrintTo(Point point, std::ostream* out);

namespace test {

/// Pieces of a scenario file. `more` is any further keys.
using Parts = std::vector<std::string>;
std::string red(std::string_view id, std::string_view type, std::optional<Point> at, std::string_view more = "");
std::string blue(std::string_view id, std::string_view type, std::optional<Point> at, std::string_view more = "");
std::string area(std::string_view type, const Ring& outline, std::string_view more = "");
std::string box(std::string_view type, Point min, Point max, std::string_view more = "");
std::string line(std::string_view type, const Path& points, std::string_view more = "");
/// A scenario on a table 100" square.
std::string scenarioText(const Parts& units, const Parts& terrain = {}, std::string_view more = "",
                         std::string_view rules = "morschauser");

/// The scenario with fog of war switched on.
std::string inFog(const std::string& scenario);
Game gameFrom(const std::string& text, DiceSource dice = DiceSource::Manual, std::uint64_t seed = 1);
std::string sourceFile(std::string_view path);
std::vector<std::string> shippedScenarios();
/// A test case's name from a rule set's id or a scenario's path.
std::string nameOfCase(const testing::TestParamInfo<std::string>& subject);
Point turned(Point p, double degrees, Point about = {50, 50});

/// What `Battle`'s commands give when they are not refused.
inline const std::string ok = "ok";

/// A game with dice given by the test. Commands give `ok`, or the clause that refused them.
class Battle {
public:
    /// Red has the first go. Each side also has a rifle in a far corner, so that no loss ends the game.
    explicit Battle(Parts units, const Parts& terrain = {}, std::string_view more = "");
    /// Just as the text has it, before any roll.
    static Battle exactly(const std::string& text) { return Battle(gameFrom(text)); }

    std::string submit(const Input& input);
    std::string move(std::string_view unit, const Path& path, std::optional<double> facing = {});
    std::string toward(std::string_view unit, Point goal);
    std::string order(Verb verb, std::string_view unit, std::string_view target = "");
    std::string place(Verb verb, std::string_view unit, Point at);
    std::string fire(std::string_view unit, std::string_view target) { return order(Verb::Fire, unit, target); }
    /// These fail the test if they are refused.
    void roll(const Dice& dice);
    void end();
    /// Fires, rolls, and gives the target's losses.
    int shoot(std::string_view unit, std::string_view target, const Dice& dice);
    /// Ends goes, failing every roll, until red is to give orders in the next turn.
    void nextTurn();

    UnitId id(std::string_view unit) const;
    const UnitState& operator[](std::string_view unit) const { return game.state().units[id(unit)]; }
    const Pending& pending() const { return game.pending(); }
    Stance stance(std::string_view unit) const { return game.situation().stance(id(unit)); }
    Sight sight(std::string_view from, std::string_view to) const {
        return game.rules().sight(stance(from), stance(to));
    }
    bool sees(std::string_view from, std::string_view to) const { return sight(from, to).visible(); }
    bool coveredFrom(std::string_view target, std::string_view enemy) const;
    double gapBetween(std::string_view a, std::string_view b) const { return gap(stance(a).tray, stance(b).tray); }
    /// Whether the shot could be taken, without taking it.
    std::string mayFire(std::string_view unit, std::string_view target) const;
    Distribution odds(std::string_view unit, std::string_view target) const;
    /// "red", "blue", "draw" or "playing".
    std::string winner() const;
    /// Whether a sentence of the log has these words.
    bool told(std::string_view words) const;

    Game game;
    /// The words of the last refusal.
    std::string message;

private:
    explicit Battle(Game begun) : game(std::move(begun)) {}
};

/// The game as the first release would have saved it, with no correction in its rule table.
Game underEarlierReadings(const Game& game);
template <class AnyBattle> AnyBattle earlier(AnyBattle battle) {
    battle.game = underEarlierReadings(battle.game);
    return battle;
}

void expectChances(const Distribution& actual, const Distribution& expected);

} // namespace test
} // namespace sandtable
