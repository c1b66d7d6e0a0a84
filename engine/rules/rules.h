#pragma once

#include "model/situation.h"
#include "rules/advice.h"

#include <memory>

namespace sandtable {

/// The chance that a weakened unit regains a point of strength in a turn.
struct RecoveryOdds {
    double inTheOpen = 0;
    double inCover = 0;
};

/// An order that must be given, and obeyed, before a unit can act.
struct Activation {
    Command order;
    /// That its first unit obeys.
    double chance = 1;
    /// What that unit does if not: "it stays, and may shoot".
    std::string otherwise;
    /// The game once all its units have obeyed.
    State obeyed;
};

/// A rule set playing one scenario. It holds nothing that changes, so threads may share it.
///
/// Each question has one function, and `apply` asks the same ones as the window does.
class Rules {
public:
    /// `space` saves laying out the ground again, and must be that of a scenario with the same.
    explicit Rules(Scenario scenario, std::shared_ptr<const Space> space = nullptr);
    Rules(const Rules&) = delete;
    Rules& operator=(const Rules&) = delete;
    virtual ~Rules() = default;

    const Scenario& scenario() const { return m_scenario; }
    /// The ground as it was drawn. For the ground as it is in a game, with any bridge down, ask a `Situation`.
    const Space& space() const { return *m_space; }
    const std::shared_ptr<const Space>& sharedSpace() const { return m_space; }
    const Table& table() const { return m_space->table(); }
    Situation situation(const State& state) const { return {m_scenario, *m_space, state}; }

    /// The game at its first question.
    State start(Events& events) const;
    /// Takes one input and runs on until another is needed. A refusal changes nothing.
    Verdict apply(State& state, const Input& input, Events& events) const;
    /// Whether `apply` would take the command.
    Verdict check(const State& state, const Command& command) const;
    /// Turns a move toward a point into the path that it takes, so that a better router cannot change an old game.
    Checked<Command> routed(const State& state, const Command& command) const;
    /// How the unit may move, if it may be given such a move now.
    Checked<Mover> checkMayMove(const State& state, Command move) const;
    /// Works out `state.pending`, doing any task that needs no input.
    void advance(State& state, Events& events) const;

    /// Takes losses that no enemy unit caused, such as those from mines. The default sets any passenger down unharmed.
    virtual void inflictLosses(Play& play, UnitId unit, int losses, std::string_view rule) const;

    /// With no smoke, and at the rules' own spotting distance.
    Sight sight(const Stance& from, const Stance& to) const;
    /// What shelters the target from the unit's direct fire; empty in the open. Both must be on the table.
    virtual std::string_view cover(const State& state, UnitId unit, UnitId target) const = 0;
    /// How the command's unit may move, whoever's go it is. Its path does not matter.
    virtual Checked<Mover> mover(const State& state, const Command& move) const = 0;
    /// The chances of 0, 1, 2... losses if the unit fired now, whoever's go it is.
    virtual Checked<Distribution> fireOdds(const State& state, UnitId unit, UnitId target) const = 0;
    virtual Checked<MeleeOdds> meleeOdds(const State& state, UnitId unit, UnitId target) const = 0;

    /// What the unit might do to another; with `noUnit`, by itself.
    virtual std::vector<Action> actions(const State& state, UnitId unit, UnitId other) const = 0;
    /// What can be ordered for several units at once.
    virtual std::vector<Action> groupActions(const State& /*state*/, const std::vector<UnitId>& /*units*/) const {
        return {};
    }
    /// The order that the first unit needs, shared with as many of the others as the rules allow. None if it needs no
    /// order, or can be given none now.
    virtual std::optional<Activation> activation(const State& /*state*/, const std::vector<UnitId>& /*units*/,
                                                 Order /*order*/) const {
        return std::nullopt;
    }
    /// The order under which a unit that stays where it is gives up least.
    virtual Order standingOrder(const State& /*state*/, UnitId /*unit*/) const { return Order::None; }
    /// The fire that the move would draw from the enemies that its side knows of, whoever's go it is.
    virtual std::optional<Action> fireOnTheWay(const State& /*state*/, const Command& /*move*/) const {
        return std::nullopt;
    }
    virtual std::vector<Mark> marks(const State& /*state*/) const { return {}; }
    virtual UnitCard card(const State& state, UnitId unit) const = 0;
    virtual Look look(const State& state, UnitId unit) const;
    virtual std::vector<Stage> sequence(const State& state) const = 0;
    virtual Prompt prompt(const State& state) const = 0;

    // What it takes to plan ahead. The defaults suit a turn of one go a side, led by `State::first`.

    /// How the unit can travel when it is fresh, ready to set off and alone on the table: once for most, and again for
    /// each other way that it has, such as on foot. Empty if it cannot move.
    virtual std::vector<Mover> waysOfMoving(UnitId unit) const;
    /// On the best ground, in its fastest order.
    virtual double longestMoveOf(const UnitType& type) const { return std::max(type.move, type.roadMove); }
    /// Which of those it would use now.
    virtual int wayOfMoving(const State& /*state*/, UnitId /*unit*/) const { return 0; }
    /// A number that changes with anything, other than its place and strength, that alters what the unit can do or
    /// suffer in a fight: its formation, say.
    virtual std::uint8_t posture(const State& /*state*/, UnitId /*unit*/) const { return 0; }
    /// Whether the unit will act later in this turn, once `deciding` has done what it is doing now.
    virtual bool yetToAct(const State& state, UnitId unit, Side deciding) const;
    /// Whether the side's next go may come straight after its go in this turn.
    virtual bool mayGoTwiceRunning(const State& /*state*/, Side /*side*/) const { return false; }
    /// The chance that it does, allowing for the end of the game. The default suits an even roll for the first go.
    virtual double chanceOfGoingTwice(const State& state, Side side) const;
    /// Whether the sides' units act a few at a time and mixed together, instead of a whole side at a time.
    virtual bool actsUnitByUnit() const { return false; }
    /// Whether the unit is there to command others.
    virtual bool leadsOthers(UnitId unit) const;
    /// None if lost strength never comes back.
    virtual std::optional<RecoveryOdds> recoveryOdds() const { return std::nullopt; }
    /// Whether a loss is a passenger's, and due to the wreck of its carrier in the loss before it.
    virtual bool lostWithCarrier(const Event& /*loss*/) const { return false; }

protected:
    /// A state with nothing on the table but this unit, fresh and in the middle.
    State aloneOnTheTable(UnitId unit) const;

    /// Schedules all that happens between the start and the end of a turn.
    virtual void scheduleTurn(Play& play) const = 0;
    /// Does a task of the rule set's own, or says what it waits for, having changed nothing.
    virtual std::optional<Pending> run(Play& play, const Task& task) const = 0;
    /// Does the task that was waiting for these dice.
    virtual void rolled(Play& play, const Task& task, const Dice& dice) const = 0;
    virtual void drawn(Play& /*play*/, Side /*side*/) const {}
    /// Whether the side gives up, at the end of a turn.
    virtual bool concedes(const Situation& /*now*/, Side /*side*/) const { return false; }
    /// Carries out a command from the deciding side, or refuses it, having changed nothing.
    virtual Verdict obey(Play& play, const Command& command) const = 0;

private:
    Verdict applyCommand(Play& play, const Command& command) const;
    Verdict applyDice(Play& play, const Dice& dice) const;
    Verdict applyCard(Play& play, Card card) const;
    void beginTurn(Play& play) const;
    std::optional<Pending> runTask(Play& play, const Task& task) const;

    Scenario m_scenario;
    std::shared_ptr<const Space> m_space;
};

std::shared_ptr<const Rules> makeRules(Scenario scenario, std::shared_ptr<const Space> space = nullptr);

} // namespace sandtable
