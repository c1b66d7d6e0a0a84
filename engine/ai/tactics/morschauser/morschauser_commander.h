#pragma once

#include "ai/judgement/fieldworks.h"
#include "ai/tactics/commander.h"

namespace sandtable::ai {

/// Plans a whole go by improving it one unit at a time (Churchill and Buro's Portfolio Greedy Search), does one thing,
/// sees the dice, and thinks again. The go is in morschauser_commander.cpp, one unit's choices in candidate_search.cpp,
/// targets.cpp and errands.cpp, lifts in carriers.cpp, a turn of cards in card_play.cpp, and other questions in
/// answers.cpp.
class MorschauserCommander final : public Commander {
public:
    using Commander::Commander;

    void startAgain(Random random) override {
        Commander::startAgain(random);
        m_turn = -1;
        m_walking.clear();
    }

private:
    /// All that one unit might do in the go.
    struct Candidate {
        Intent intent;
        Destination to;
        bool moves = false;
        double facing = 0;
        /// Its move is a turn on the spot.
        bool turnsOnly = false;
        bool firesFirst = false;
        bool overruns = false;
        /// The enemy that it goes to see for indirect fire.
        UnitId spots = noUnit;
        /// The friend that it goes to give a lift to.
        UnitId fetches = noUnit;
        /// Its shot is more for pinning the target than for hurting it.
        bool pins = false;
        double merit = 0;
        /// It stays, and does this in place of a shot.
        bool works = false;

        bool shoots() const { return intent.shot.target != noUnit; }
        bool shootsFromHere() const { return shoots() && (firesFirst || !moves); }
    };

    /// What is kept about each unit during a go.
    struct UnitNotes {
        Candidate chosen;
        /// It has been thought about for the last time, and has no more to do.
        bool settled = false;
        /// Places and targets that the rules turned out to refuse.
        std::vector<Point> barredPlaces;
        std::vector<UnitId> barredTargets;
        bool barredFromWork = false;
    };

    /// The order in which units act. Attacks come before plain moves, so that those are made knowing the dice, and
    /// shots before moves that could mask them. A battery with no target waits to the last, for a spotter, and smoke is
    /// laid when all are in their places.
    enum class Precedence : std::uint8_t { OverrunOrSpot, Shot, MoveToAttack, Move, Stay, IdleBattery, Smoke, Never };

    class CandidateSearch;
    class Errands;

    // An `int unit` is a friend's index in the plan.
    Choice command(const View& view) override;
    std::optional<Choice> nextInPlan();
    bool focusOnNextSector(const State& state);
    void catchUp(const State& state);
    void mendPlan(const State& state);
    void makePlan();
    /// False for a unit that has had its card, or while the card in hand is another's.
    bool mayActNow(UnitId unit) const;
    void improve(int unit);
    void improveAll();
    IntentScorer liftedScorer(int unit);
    void keepOnlyWhatIsLeft(int unit);
    Precedence precedenceOf(UnitId unit) const;
    int nextUnit() const;
    std::optional<Choice> carryOut(int unit);
    std::optional<Choice> carryOutMove(int unit);
    std::string reasonForMove(int unit, const Move& move);

    Choice playCard(const State& state);
    void planForCard(const State& state, const std::vector<UnitId>& units);
    bool allMayStand(const std::vector<UnitId>& awaiting) const;
    UnitId mostPressing(const std::vector<UnitId>& awaiting);
    double hasteOf(int unit);

    Choice chooseGo(State state);
    Choice answerHits(const State& state);

    Candidate bestCandidate(IntentScorer& scorer);

    /// Whether the passenger, or a unit on its own feet, would rather be on the ground at this place than carried on.
    /// `margin` is inches by which the place may fall short of that.
    bool belongsOnTheGround(UnitId unit, Point at, double margin) const;
    bool hasWorkAgainst(const BattlePlan::Enemy& enemy, UnitId unit, double range) const;
    std::optional<bool> dutyPutsDown(const BattlePlan::Friend& carrier) const;
    bool wantsLift(UnitId unit, const BattlePlan::Friend& carrier) const;
    bool wantsToGetDown(const BattlePlan::Friend& carrier, bool goIsEnding) const;
    std::optional<Choice> bestPlaceToGetDown(const State& state, UnitId unit, const Tray& carrier);
    std::optional<Choice> dismount(const BattlePlan::Friend& carrier);
    std::optional<Choice> mount(const BattlePlan::Friend& carrier) const;
    std::optional<Choice> mountOrDismount(bool goIsEnding);

    int m_turn = -1;
    /// By unit id.
    std::vector<UnitNotes> m_notes;
    /// By unit id: its sector has had its part of the go.
    std::vector<bool> m_done;
    /// The last command was a shot or an overrun, so the plan may be out of date.
    bool m_rolled = false;
    /// Foot that has once got down stays down, so that it cannot dither.
    std::vector<UnitId> m_walking;
    /// Those that the card in hand is for, once that is settled.
    std::vector<UnitId> m_acting;
};

} // namespace sandtable::ai
