#pragma once

#include "rules/rules.h"

namespace sandtable {

enum class DiceSource : std::uint8_t { Seeded, Manual };
template <> inline constexpr auto idsOf<DiceSource> = std::to_array<std::string_view>({"seeded", "manual"});

/// A state that a game goes on from, because the inputs before it no longer lead there.
struct Checkpoint {
    std::size_t afterInputs = 0;
    State state;
};

/// One game: its state, and the record of how it got there.
class Game {
public:
    Game(std::shared_ptr<const Rules> rules, std::uint64_t seed, DiceSource dice = DiceSource::Seeded);
    /// A game that starts at `checkpoint`, and only remembers the `earlier` inputs.
    Game(std::shared_ptr<const Rules> rules, std::uint64_t seed, DiceSource dice, std::vector<Input> earlier,
         const State& checkpoint);

    const Rules& rules() const { return *m_rules; }
    const std::shared_ptr<const Rules>& sharedRules() const { return m_rules; }
    const Scenario& scenario() const { return m_rules->scenario(); }
    const State& state() const { return m_state; }
    Situation situation() const { return m_rules->situation(m_state); }
    const Pending& pending() const { return m_state.pending; }
    const Events& events() const { return m_events; }
    const std::vector<Input>& inputs() const { return m_inputs; }
    const std::optional<Checkpoint>& checkpoint() const { return m_checkpoint; }
    std::uint64_t seed() const { return m_seed; }
    DiceSource diceSource() const { return m_dice; }

    void setSeed(std::uint64_t seed) { m_seed = seed; }
    void setDiceSource(DiceSource dice) { m_dice = dice; }

    /// Gives the game one input. It rolls nothing itself, so that a window can show each roll in turn.
    Verdict submit(const Input& input);
    /// Makes the pending roll, or turns the pending card, from the seed. False if there is none, or dice are given from
    /// outside.
    bool roll();
    /// Rolls until there is a decision to make.
    void rollOn();

    /// Commands can be taken back as far as the last roll.
    bool canUndo() const { return !m_undo.empty() && !m_state.result; }
    Verdict undo();

private:
    struct Snapshot {
        State state;
        std::size_t events = 0;
    };

    std::shared_ptr<const Rules> m_rules;
    std::uint64_t m_seed;
    DiceSource m_dice;
    Events m_events;
    State m_state;
    std::vector<Input> m_inputs;
    int m_rolls = 0;
    std::vector<Snapshot> m_undo;
    std::optional<Checkpoint> m_checkpoint;
};

/// A seed for a game that was given none. Small enough to type, and for any JSON reader to hold exactly.
std::uint64_t freshSeed();

} // namespace sandtable
