#pragma once

#include "ai/players/commander.h"

namespace sandtable::ai {

/// Plans a whole go by improving it one unit at a time (Churchill and Buro's Portfolio Greedy Search), does one thing,
/// sees the dice, and thinks again. The go is in morschauser_commander.cpp, one unit's choices in
/// morschauser_options.cpp, and lifts in morschauser_carriers.cpp.
class MorschauserCommander final : public Commander {
public:
    using Commander::Commander;

private:
    struct Option {
        Intent intent;
        Destination to;
        bool moves = false;
        double facing = 0;
        bool firesFirst = false;
        bool overruns = false;
        /// The enemy that it goes to see for indirect fire.
        UnitId spots = noUnit;
        /// The friend that it goes to give a lift to.
        UnitId fetches = noUnit;
        double merit = 0;
    };

    /// What is kept about each unit during a go.
    struct Notes {
        Option option;
        /// It has been thought about for the last time, and has no more to do.
        bool settled = false;
        /// Places and targets that the rules turned out to refuse.
        std::vector<Point> barredPlaces;
        std::vector<UnitId> barredTargets;
    };

    class Weighing;

    Choice command(const View& view) override;
    Choice pickMelee(const View& view);
    void catchUp(const State& state);
    void plan();
    void improve(int unit);
    void improveAll();
    void keepOnlyWhatIsLeft(int unit);
    int nextUnit() const;
    std::optional<Choice> carryOut(int unit);
    std::optional<Choice> carryOutMove(int unit);

    /// The unit must have been lifted.
    Option bestOption(int unit, Outlook& outlook);

    /// Whether one of our units, other than `except`, sees the enemy from where it stands.
    bool isSpotted(const Board::Enemy& enemy, UnitId battery, UnitId except) const;

    /// Whether the passenger, or a unit on its own feet, would rather be on the ground at this place than carried on.
    bool belongsOnTheGround(UnitId unit, Point at, double margin) const;
    bool wantsLift(UnitId unit, const Board::Friend& carrier) const;
    std::optional<Choice> dismount(const Board::Friend& carrier);
    std::optional<Choice> mount(const Board::Friend& carrier) const;
    std::optional<Choice> transfer(bool goIsEnding);

    int m_turn = -1;
    std::vector<Notes> m_notes;
    /// The last command was a shot or an overrun, so the plan may be out of date.
    bool m_rolled = false;
    /// Foot that has once got down stays down, so that it cannot dither.
    std::vector<UnitId> m_walking;
};

} // namespace sandtable::ai
