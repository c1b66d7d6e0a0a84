#pragma once

#include "model/players.h"
#include "rules/rules.h"

#include <map>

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

    /// Kept so that a saved game goes on with the same players. The game itself takes commands from anyone.
    const Seats& seats() const { return m_seats; }
    void seat(Side side, std::optional<PlayerKind> player) { m_seats[side] = player; }
    const Temperaments& temperaments() const { return m_temperaments; }
    /// The seat and its temperament together.
    std::optional<ComputerPlayer> computer(Side side) const;
    void setComputer(Side side, std::optional<ComputerPlayer> player);
    /// What the people who play are called. Either may be empty.
    const PerSide<std::string>& names() const { return m_names; }
    void setNames(PerSide<std::string> names) { m_names = std::move(names); }
    /// The reasons that computer players gave, by place among the inputs.
    const std::map<std::size_t, std::string>& reasons() const { return m_reasons; }
    /// What the enemy is told until the game is over, in place of those that would give a scheme away.
    const std::map<std::size_t, std::string>& openReasons() const { return m_openReasons; }
    /// Each change in a side's scheme, by the place of the first command that followed it.
    const std::map<std::size_t, Scheme>& schemes(Side side) const { return m_schemes[side]; }
    /// The one that was in force for that input, or null.
    const Scheme* schemeAt(Side side, std::size_t input) const;
    void noteScheme(Side side, std::size_t input, Scheme scheme) { m_schemes[side][input] = std::move(scheme); }

    /// The side whose view was last shown, which is that of the last person to give a command unless it has been set
    /// since. It is kept so that a game saved while dice are awaited opens on the same view.
    std::optional<Side> viewer() const { return m_viewer; }
    void setViewer(std::optional<Side> side) { m_viewer = side; }

    /// What the players have written about each turn.
    const std::map<int, std::string>& notes() const { return m_notes; }
    void setNote(int turn, std::string note);

    /// Gives the game one input. It rolls nothing itself, so that a window can show each roll in turn. A `reason` marks
    /// a command as a computer player's, and goes with the first event about its unit.
    Verdict submit(const Input& input, const std::optional<std::string>& reason = std::nullopt,
                   const std::string& openReason = {});
    /// Makes the pending roll, or turns the pending card, from the seed. False if there is none, or dice are given from
    /// outside.
    bool roll() { return m_dice == DiceSource::Seeded && rollFromSeed(); }
    /// The same, even if dice are given from outside.
    bool rollFromSeed();
    /// Rolls until there is a decision to make.
    void rollOn();

    /// Commands can be taken back as far as the last roll or computer's command and, under fog, the last sighting or
    /// change of side. Nor can one that has set off a secret of the enemy's.
    bool canUndo() const { return !m_undo.empty() && !m_state.result; }
    Verdict undo();

private:
    struct Snapshot {
        State state;
        std::size_t events = 0;
    };

    /// Whether a command, given in `before`, has taught anyone something that taking it back would not unteach.
    bool isFinal(const Snapshot& before) const;
    void explain(std::size_t firstEvent);

    std::shared_ptr<const Rules> m_rules;
    std::uint64_t m_seed;
    DiceSource m_dice;
    Events m_events;
    State m_state;
    std::vector<Input> m_inputs;
    int m_rolls = 0;
    std::vector<Snapshot> m_undo;
    std::optional<Checkpoint> m_checkpoint;
    Seats m_seats;
    PerSide<std::string> m_names;
    Temperaments m_temperaments;
    PerSide<std::map<std::size_t, Scheme>> m_schemes;
    std::map<std::size_t, std::string> m_openReasons;
    std::optional<Side> m_viewer;
    std::map<int, std::string> m_notes;
    std::map<std::size_t, std::string> m_reasons;
    /// The command whose reason waits for its event: a shot has none until its dice are rolled.
    std::optional<std::size_t> m_unexplained;
};

/// A seed for a game that was given none. Small enough to type, and for any JSON reader to hold exactly.
std::uint64_t freshSeed();

} // namespace sandtable
