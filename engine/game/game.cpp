#include "game/game.h"

#include "core/speech.h"

#include <random>

namespace sandtable {

Game::Game(std::shared_ptr<const Rules> rules, std::uint64_t seed, DiceSource dice)
    : m_rules(std::move(rules)), m_seed(seed), m_dice(dice), m_state(m_rules->start(m_events)) {}

Game::Game(std::shared_ptr<const Rules> rules, std::uint64_t seed, DiceSource dice, std::vector<Input> earlier,
           const State& checkpoint)
    : m_rules(std::move(rules)), m_seed(seed), m_dice(dice), m_state(checkpoint), m_inputs(std::move(earlier)),
      m_rolls(static_cast<int>(
          std::ranges::count_if(m_inputs, [](const Input& input) { return !std::holds_alternative<Command>(input); }))),
      m_checkpoint(Checkpoint{m_inputs.size(), checkpoint}) {
    m_rules->advance(m_state, m_events);
}

Verdict Game::submit(const Input& input, const std::optional<std::string>& reason, const std::string& openReason) {
    Input recorded = input;
    if (const auto* command = std::get_if<Command>(&input)) {
        const Checked<Command> routed = m_rules->routed(m_state, *command);
        if (!routed) {
            return refusalOf(routed);
        }
        recorded = *routed;
    }
    const bool command = std::holds_alternative<Command>(recorded);
    const bool mayBeUndone = command && !reason;
    Snapshot before{mayBeUndone ? m_state : State{.pending = m_state.pending}, m_events.size()};
    return m_rules->apply(m_state, recorded, m_events).map([&] {
        if (command) {
            m_unexplained = reason ? std::optional(m_inputs.size()) : std::nullopt;
        }
        if (reason) {
            m_reasons[m_inputs.size()] = *reason;
            if (!openReason.empty()) {
                m_openReasons[m_inputs.size()] = openReason;
            }
        } else if (before.state.pending.kind == Pending::Kind::Decision) {
            m_viewer = before.state.pending.side;
        }
        m_rolls += command ? 0 : 1;
        m_inputs.push_back(std::move(recorded));
        explain(before.events);
        if (!mayBeUndone || isFinal(before)) {
            m_undo.clear();
        } else {
            m_undo.push_back(std::move(before));
        }
    });
}

bool Game::isFinal(const Snapshot& before) const {
    const Side side = before.state.pending.side;
    const auto teaches = [&](const Event& event) {
        return event.what == Happening::RanInto || (event.what == Happening::Spotted && event.toldTo[side]);
    };
    const auto news = m_events | std::views::drop(before.events);
    // E1 and E4: so would a secret of the enemy's, or its die, or its mines.
    const auto givesAway = [&](const Event& event) { return event.secretOf == enemyOf(side); };
    if (std::ranges::any_of(news, givesAway) || pending().purpose == Purpose::Event ||
        (situation().foggy() && pending().purpose == Purpose::Mines)) {
        return true;
    }
    return situation().foggy() && ((pending().kind == Pending::Kind::Decision && pending().side != side) ||
                                   std::ranges::any_of(news, teaches));
}

void Game::explain(std::size_t firstEvent) {
    for (std::size_t i = firstEvent; m_unexplained && i < m_events.size(); ++i) {
        const auto& command = std::get<Command>(m_inputs[*m_unexplained]);
        const UnitId unit = command.units.empty() ? command.unit : command.units.front();
        if (unit != noUnit && m_events[i].unit == unit && !m_events[i].supposed) {
            m_events[i].reason = m_reasons[*m_unexplained];
            if (const auto open = m_openReasons.find(*m_unexplained); open != m_openReasons.end()) {
                m_events[i].openReason = open->second;
            }
            m_unexplained.reset();
        }
    }
}

std::optional<ComputerPlayer> Game::computer(Side side) const {
    const std::optional<PlayerKind> kind = m_seats[side];
    return kind ? std::optional(ComputerPlayer{*kind, isLevel(*kind) ? m_temperaments[side] : std::nullopt})
                : std::nullopt;
}

void Game::setComputer(Side side, std::optional<ComputerPlayer> player) {
    m_seats[side] = player ? std::optional(player->kind) : std::nullopt;
    m_temperaments[side] = player ? player->temperament : std::nullopt;
}

const Scheme* Game::schemeAt(Side side, std::size_t input) const {
    const auto next = m_schemes[side].upper_bound(input);
    return next == m_schemes[side].begin() ? nullptr : &std::prev(next)->second;
}

void Game::setNote(int turn, std::string note) {
    if (note.empty()) {
        m_notes.erase(turn);
    } else {
        m_notes[turn] = std::move(note);
    }
}

bool Game::rollFromSeed() {
    if (!pending().isChance()) {
        return false;
    }
    if (pending().kind == Pending::Kind::Roll) {
        return submit(seededRoll(m_seed, m_rolls, pending().dice)).has_value();
    }
    const PerSide<int> deck = m_state.deck;
    return submit(Card{seededRandom(m_seed, m_rolls).below(deck.red + deck.blue) < deck.red ? Side::Red : Side::Blue})
        .has_value();
}

void Game::rollOn() {
    while (roll()) {
    }
}

Verdict Game::undo() {
    if (m_state.result) {
        return refuse("V1", said("The game is over"));
    }
    if (!canUndo() && situation().foggy()) {
        return refuse("T11",
                      said("There is nothing to undo: under fog a game goes back only as far as the last roll, new "
                           "sighting or change of side"));
    }
    if (!canUndo()) {
        return refuse("", said("There is nothing to undo: a game goes back only as far as the last roll"));
    }
    m_state = std::move(m_undo.back().state);
    m_events.resize(m_undo.back().events);
    m_undo.pop_back();
    m_inputs.pop_back();
    return {};
}

std::uint64_t freshSeed() { return std::random_device()(); }

} // namespace sandtable
