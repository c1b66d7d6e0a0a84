#include "rules/rules.h"

#include "core/speech.h"
#include "core/words.h"
#include "model/figures.h"
#include "model/fog.h"
#include "rules/deployment.h"
#include "rules/hex_setup.h"
#include "rules/plot/bridges.h"
#include "rules/plot/fieldworks.h"
#include "rules/plot/plot.h"
#include "rules/umpire.h"
#include "rules/victory.h"
#include "rules/withdrawal.h"

namespace sandtable {

namespace {
std::shared_ptr<const Space> spaceFor(const Scenario& scenario, std::shared_ptr<const Space> given) {
    if (given && given->lengths().shape == scenario.rules.lengths().shape) {
        return given;
    }
    return makeSpace({scenario.width, scenario.height, scenario.rules.terrainTypes, scenario.terrain},
                     scenario.rules.lengths());
}

Task takeTask(State& state) {
    Task task = std::move(state.agenda.back());
    state.agenda.pop_back();
    return task;
}

/// Whether the input is of the kind that the game waits for.
Verdict checkAwaited(const Pending& pending, const Input& input) {
    switch (pending.kind) {
    case Pending::Kind::Decision:
        return std::holds_alternative<Command>(input) ? Verdict()
                                                      : refuse("", said("The game is waiting for a command"));
    case Pending::Kind::Roll:
        return std::holds_alternative<Dice>(input)
                   ? Verdict()
                   : refuse("", say("The game is waiting for {}", counted(pending.dice, said("die"), said("dice"))));
    case Pending::Kind::Card:
        return std::holds_alternative<Card>(input) ? Verdict() : refuse("", said("The game is waiting for a card"));
    case Pending::Kind::Over:
        break;
    }
    return refuse("V1", said("The game is over"));
}

/// Whether the command is whole, and for units of the side that is to decide.
Verdict checkAddress(const Situation& now, const Command& command) {
    const Verb verb = command.verb;
    const bool needsUnit = verb != Verb::End && verb != Verb::Resign && verb != Verb::Order && verb != Verb::GoFirst &&
                           (verb != Verb::Pass || command.unit != noUnit);
    const bool needsTarget = verb == Verb::Fire || verb == Verb::Overrun || verb == Verb::Melee ||
                             verb == Verb::Embark || verb == Verb::Charge;
    const bool needsPlace = verb == Verb::Disembark || verb == Verb::Deploy || verb == Verb::Smoke;
    const std::vector<UnitId> units = needsUnit ? std::vector{command.unit} : command.units;
    const auto exists = [&](UnitId id) { return id >= 0 && id < std::ssize(now.state().units); };
    if (!std::ranges::all_of(units, exists) || (verb == Verb::Order && units.empty()) ||
        (needsTarget && !exists(command.target)) || (needsPlace && !command.at)) {
        return refuse("", said("The command lacks its unit, target or place"));
    }
    const Side side = now.state().pending.side;
    for (const UnitId id : units) {
        if (now.side(id) != side) {
            return refuse(now.scenario().rules.turnRule, say("{} belongs to {}, and {} is to play", now.name(id),
                                                             now.name(enemyOf(side)), now.name(side)));
        }
    }
    return needsTarget ? now.checkKnown(side, command.target) : Verdict();
}

bool movesItsUnit(Verb verb) {
    constexpr std::array moving{Verb::Move,   Verb::Overrun,       Verb::Embark, Verb::Disembark,  Verb::Exit,
                                Verb::Charge, Verb::Countercharge, Verb::Occupy, Verb::GiveGround, Verb::Withdraw};
    return std::ranges::count(moving, verb) > 0;
}
} // namespace

Rules::Rules(Scenario scenario, std::shared_ptr<const Space> space)
    : m_scenario(std::move(scenario)), m_space(spaceFor(m_scenario, std::move(space))) {
    if (m_space->lengths().shape == CellShape::Hex) {
        fitToHexes(m_scenario, *m_space);
    }
    findBridges(m_scenario, *m_space);
    findMinefields(m_scenario, *m_space);
    for (Unit& unit : m_scenario.units) {
        const Tray asked = Tray{unit.at.value_or(Point{})}.turnedTo(unit.facing);
        const Tray stands = m_space->settled(asked);
        unit.at = unit.at ? std::optional(stands.centre) : std::nullopt;
        unit.facing = stands.ahead == asked.ahead ? unit.facing : stands.facing();
    }
}

State Rules::start(Events& events) const {
    State state = openingState(m_scenario);
    advance(state, events);
    return state;
}

Verdict Rules::apply(State& state, const Input& input, Events& events) const {
    Play play(m_scenario, *m_space, state, events);
    Verdict verdict = checkAwaited(state.pending, input).and_then([&] {
        if (const auto* command = std::get_if<Command>(&input)) {
            return applyCommand(play, *command);
        }
        return std::holds_alternative<Dice>(input) ? applyDice(play, std::get<Dice>(input))
                                                   : applyCard(play, std::get<Card>(input));
    });
    if (verdict) {
        advance(state, events);
    }
    return verdict;
}

Verdict Rules::check(const State& state, const Command& command) const {
    State copy = state;
    Events ignored;
    Play play(m_scenario, *m_space, copy, ignored);
    return checkAwaited(state.pending, command).and_then([&] { return applyCommand(play, command); });
}

Checked<Command> Rules::routed(const State& state, const Command& command) const {
    if (command.verb != Verb::Move || !command.at) {
        return command;
    }
    Command move = command;
    move.at.reset();
    return checkMayMove(state, move)
        .and_then([&](const Mover& who) {
            return situation(state).space().reachOf(who)->toward(*command.at, command.facing);
        })
        .map([&](const MoveToward& way) {
            move.path = way.move.legs();
            move.facing = way.move.facing;
            return move;
        });
}

Checked<Mover> Rules::checkMayMove(const State& state, Command move) const {
    // A move of no length shows whether the unit may move at all.
    move.path.clear();
    move.facing.reset();
    return check(state, move).and_then([&] { return mover(state, move); });
}

void Rules::inflictLosses(Play& play, UnitId unit, int losses, std::string_view rule) const {
    const int lost = std::min(losses, play.unit(unit).strength);
    setFigures(play.edit(unit), play.unit(unit).strength - lost);
    play.report({.what = Happening::Lost, .rule = rule, .unit = unit, .count = lost});
    if (play.unit(unit).strength == 0) {
        destroyAndUnload(play, unit, rule);
    }
}

Sight Rules::sight(const Stance& from, const Stance& to) const {
    return m_space->sight(from, to, m_scenario.rules.numbers.spotting);
}

Look Rules::look(const State& state, UnitId unit) const {
    const UnitType& type = m_scenario.typeOf(unit);
    const int strength = state.units[unit].strength;
    Look result{.art = type.art,
                .loose = m_space->cells() != nullptr,
                .condition = state.units[unit].frozen ? said("frozen") : "",
                .strength = strength,
                .fullStrength = m_scenario.units[unit].fullStrength};
    if (const UnitId passenger = situation(state).passengerOf(unit); passenger != noUnit) {
        result.load = m_scenario.typeOf(passenger).art;
    }
    if (type.figure.empty()) {
        result.marker = result.loose ? strength : 0;
    } else {
        result.art = type.piece;
        result.figures.assign(strength, type.figure);
        result.places = m_scenario.units[unit].fullStrength;
    }
    return result;
}

State Rules::aloneOnTheTable(UnitId unit) const {
    const Unit& given = m_scenario.units[unit];
    State alone{.turn = 1, .active = given.side};
    alone.units.resize(m_scenario.units.size(), {.place = Place::Absent});
    alone.units[unit] = {.at = table().bounds().max * 0.5, .strength = given.fullStrength};
    return alone;
}

std::vector<Mover> Rules::waysOfMoving(UnitId unit) const {
    const Checked<Mover> only = mover(aloneOnTheTable(unit), {Verb::Move, unit});
    return only && only->move > 0 ? std::vector{*only} : std::vector<Mover>();
}

bool Rules::yetToAct(const State& state, UnitId unit, Side deciding) const {
    return m_scenario.units[unit].side != deciding && (state.first == deciding || state.turn == 0);
}

double Rules::chanceOfGoingTwice(const State& state, Side side) const {
    const Purpose purpose = state.pending.purpose;
    const bool inAGo =
        state.turn > 0 && !state.result && purpose != Purpose::Initiative && purpose != Purpose::LastTurn;
    if (!inAGo || !mayGoTwiceRunning(state, side) || isPlayingOut(situation(state), state.active)) {
        return 0;
    }

    constexpr double even = 0.5;
    if (state.turn < m_scenario.turns) {
        return even;
    }
    const std::optional<UncertainEnd>& uncertain = m_scenario.uncertainEnd;
    return uncertain && state.turn < uncertain->latest ? even * (1 - uncertain->endsOn.chance()) : 0;
}

bool Rules::leadsOthers(UnitId unit) const {
    return UnitClasses{UnitClass::Colonel, UnitClass::Headquarters}.has(m_scenario.typeOf(unit).unitClass);
}

Verdict Rules::applyCommand(Play& play, const Command& command) const {
    if (command.verb == Verb::Umpire) {
        return umpire(play, command);
    }
    if (Verdict verdict = checkAddress(play, command); !verdict) {
        return verdict;
    }
    if (command.verb == Verb::Resign) {
        const Side side = play.state().pending.side;
        m_scenario.sides[side].withdrawsBy ? giveUpTheField(play, side) : finish(play, Ending::Resigned, side);
        return {};
    }
    if (play.state().pending.purpose == Purpose::Deploy) {
        return obeyPlacing(play, command);
    }
    if (command.verb == Verb::Deploy) {
        return refuse("V3", said("Units are placed only before the first turn, or as they arrive"));
    }
    if (Verdict free = movesItsUnit(command.verb) ? play.checkNotFrozen(command.unit) : Verdict(); !free) {
        return free;
    }
    if (command.verb == Verb::Withdraw) {
        return withdraw(play, command.unit);
    }
    if (command.verb == Verb::Move && command.at) {
        return routed(play.state(), command).and_then([&](const Command& withPath) { return obey(play, withPath); });
    }
    return obey(play, command);
}

Verdict Rules::applyDice(Play& play, const Dice& dice) const {
    const Pending& pending = play.state().pending;
    if (std::ssize(dice) != pending.dice) {
        return refuse("",
                      say("This roll takes {}, not {}", counted(pending.dice, said("die"), said("dice")), dice.size()));
    }
    if (std::ranges::any_of(dice, [](int face) { return face < 1 || face > dieFaces; })) {
        return refuse("", said("A die shows a number from 1 to 6"));
    }
    const Task task = takeTask(play.edit());
    switch (task.step) {
    case Step::RollArmy:
        armyRolled(play, task.count, dice);
        break;
    case Step::Arrive:
        arrivalRolled(play, task.unit, dice);
        break;
    case Step::RollLastTurn:
        lastTurnRolled(play, dice);
        break;
    default:
        isPlotStep(task.step) ? plotRolled(*this, play, task, dice) : rolled(play, task, dice);
    }
    return {};
}

Verdict Rules::applyCard(Play& play, Card card) const {
    if (play.state().deck[card.side] == 0) {
        return refuse(m_scenario.rules.turnRule, say("There is no {} card left in the deck", idOf(card.side)));
    }
    drawn(play, card.side);
    return {};
}

void Rules::advance(State& state, Events& events) const {
    Play play(m_scenario, *m_space, state, events);
    while (!state.result || reopenForThePlot(state)) {
        if (hasPlot(state)) {
            lookAtThePlot(play);
        }
        Task task = takeTask(state);
        if (const std::optional<Pending> pending = runTask(play, task)) {
            state.agenda.push_back(std::move(task));
            state.pending = *pending;
            if (play.foggy()) {
                std::ranges::move(lookAbout(play), std::back_inserter(events));
            }
            return;
        }
    }
    state.agenda.clear();
    state.pending = {Pending::Kind::Over};
}

void Rules::beginTurn(Play& play) const {
    ++play.edit().turn;
    play.report({.what = Happening::TurnBegan, .rule = "V1", .count = play.state().turn});
    play.schedule({{Step::EndTurn}});
    if (const std::vector<Task> first = openTurn(play); first.empty()) {
        scheduleTurn(play);
    } else {
        play.schedule(first);
    }
}

std::optional<Pending> Rules::runTask(Play& play, const Task& task) const {
    switch (task.step) {
    case Step::RollArmy:
        return Pending::roll(task.side, Purpose::Army, 1);
    case Step::Muster:
        muster(play);
        if (std::ranges::any_of(m_scenario.units, &Unit::staysOut)) {
            endGo(play);
        }
        return std::nullopt;
    case Step::Deploy:
        deployInZones(play, task.side);
        return std::nullopt;
    case Step::Place:
        return awaitPlacing(play, task.side);
    case Step::Arrive:
        return arrive(play, task.unit);
    case Step::BeginTurn:
        beginTurn(play);
        return std::nullopt;
    case Step::PlayTurn:
        scheduleTurn(play);
        return std::nullopt;
    case Step::EndTurn:
        endTurn(play, {concedes(play, Side::Red), concedes(play, Side::Blue)});
        return std::nullopt;
    case Step::RollLastTurn:
        return Pending::roll(Side::Red, Purpose::LastTurn, 1);
    default:
        return isPlotStep(task.step) ? runPlotTask(*this, play, task) : run(play, task);
    }
}

} // namespace sandtable
