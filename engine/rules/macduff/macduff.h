#pragma once

#include "rules/rules.h"

namespace sandtable {

/// The D clauses. The sequence of play is in sequence.cpp and turn.cpp, and what the player is told in actions.cpp and
/// cards.cpp.
class MacDuff final : public Rules {
public:
    using Rules::Rules;

    void inflictLosses(Play& play, UnitId unit, int losses, std::string_view rule) const override;
    std::string_view cover(const State& state, UnitId unit, UnitId target) const override;
    Checked<Mover> mover(const State& state, const Command& move) const override;
    Checked<Distribution> fireOdds(const State& state, UnitId unit, UnitId target) const override;
    Checked<MeleeOdds> meleeOdds(const State& state, UnitId unit, UnitId target) const override;

    std::vector<Action> actions(const State& state, UnitId unit, UnitId other) const override;
    std::vector<Action> groupActions(const State& state, const std::vector<UnitId>& units) const override;
    std::optional<Activation> activation(const State& state, const std::vector<UnitId>& units,
                                         Order order) const override;
    Order standingOrder(const State& state, UnitId unit) const override;
    std::optional<Action> fireOnTheWay(const State& state, const Command& move) const override;
    UnitCard card(const State& state, UnitId unit) const override;
    Look look(const State& state, UnitId unit) const override;
    std::vector<Mark> marks(const State& state) const override;
    std::vector<Stage> sequence(const State& state) const override;
    Prompt prompt(const State& state) const override;

    std::vector<Mover> waysOfMoving(UnitId unit) const override;
    int wayOfMoving(const State& state, UnitId unit) const override;
    std::uint8_t posture(const State& state, UnitId unit) const override;
    bool yetToAct(const State& state, UnitId unit, Side deciding) const override;
    bool actsUnitByUnit() const override;
    double longestMoveOf(const UnitType& type) const override;

private:
    void scheduleTurn(Play& play) const override;
    std::optional<Pending> run(Play& play, const Task& task) const override;
    void rolled(Play& play, const Task& task, const Dice& dice) const override;
    void drawn(Play& play, Side side) const override;
    Verdict obey(Play& play, const Command& command) const override;
    bool concedes(const Situation& now, Side side) const override;
};

} // namespace sandtable
