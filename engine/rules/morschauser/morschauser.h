#pragma once

#include "rules/rules.h"

namespace sandtable {

/// The M clauses. The sequence of play is in sequence.cpp, and what the player is told in actions.cpp and cards.cpp.
class Morschauser final : public Rules {
public:
    using Rules::Rules;

    void inflictLosses(Play& play, UnitId unit, int losses, std::string_view rule) const override;
    std::string_view cover(const State& state, UnitId unit, UnitId target) const override;
    Checked<Mover> mover(const State& state, const Command& move) const override;
    Checked<Distribution> fireOdds(const State& state, UnitId unit, UnitId target) const override;
    Checked<MeleeOdds> meleeOdds(const State& state, UnitId unit, UnitId target) const override;

    std::vector<Action> actions(const State& state, UnitId unit, UnitId other) const override;
    std::vector<Mark> marks(const State& state) const override;
    UnitCard card(const State& state, UnitId unit) const override;
    Look look(const State& state, UnitId unit) const override;
    std::vector<Stage> sequence(const State& state) const override;
    Prompt prompt(const State& state) const override;

    bool yetToAct(const State& state, UnitId unit, Side deciding) const override;
    bool actsUnitByUnit() const override;
    bool mayGoTwiceRunning(const State& state, Side side) const override;
    std::optional<RecoveryOdds> recoveryOdds() const override;
    bool lostWithCarrier(const Event& loss) const override;

private:
    void scheduleTurn(Play& play) const override;
    std::optional<Pending> run(Play& play, const Task& task) const override;
    void rolled(Play& play, const Task& task, const Dice& dice) const override;
    void drawn(Play& play, Side side) const override;
    Verdict obey(Play& play, const Command& command) const override;
};

} // namespace sandtable
