#include "macduff/field.h"

#include "rules/macduff/command.h"

namespace sandtable::test {

namespace {
Parts withKeepers(Parts units) {
    units.insert(units.end(), {red("redKeeper", "mg", {{2, 98}}), blue("blueKeeper", "mg", {{98, 98}})});
    return units;
}
} // namespace

Field::Field(Parts units, const Parts& terrain, std::string_view more)
    : Battle(exactly(scenarioText(withKeepers(std::move(units)), terrain, more, "macduff"))) {}

std::string Field::command(const std::vector<std::string>& units, Order given, int face) {
    if (pending().kind == Pending::Kind::Card) {
        EXPECT_EQ(submit(Card{game.situation().side(id(units.front()))}), ok);
    }
    Command command{.verb = Verb::Order, .order = given};
    for (const std::string& unit : units) {
        command.units.push_back(id(unit));
    }
    std::string result = submit(command);
    while (pending().kind == Pending::Kind::Roll && pending().purpose == Purpose::Order) {
        roll({face});
    }
    return result;
}

std::string Field::march(std::string_view unit, const Path& path, const std::vector<Drill>& before,
                         const std::vector<Drill>& after) {
    if (!pending().isDecision(Purpose::Action)) {
        command({std::string(unit)}, Order::Move);
    }
    return submit(Command{.verb = Verb::Move, .unit = id(unit), .path = path, .before = before, .after = after});
}

void Field::volley(const std::string& unit, std::string_view target, int sixes, int leaderDie) {
    if (awaitsAnOrder()) {
        command({unit}, Order::Shoot);
    }
    ASSERT_EQ(fire(unit, target), ok) << message;
    Dice dice(pending().dice, 1);
    std::fill_n(dice.begin(), sixes, 6);
    roll(dice);
    if (pending().purpose == Purpose::Leader) {
        roll({leaderDie});
    }
}

std::string Field::charge(const std::string& unit, std::string_view target) {
    if (awaitsAnOrder()) {
        command({unit}, Order::Charge);
    }
    return order(Verb::Charge, unit, target);
}

void Field::pass() { ASSERT_EQ(submit(Command{Verb::Pass}), ok) << message; }

void Field::standAll() {
    for (const int turn = game.state().turn; game.state().turn == turn && pending().kind == Pending::Kind::Card;) {
        const Side side = macduff::leftToAct(game.situation(), Side::Red).empty() ? Side::Blue : Side::Red;
        command({game.scenario().units[macduff::leftToAct(game.situation(), side).front()].id}, Order::None);
    }
}

void Field::giveFirstGoTo(Side side) {
    roll({side == Side::Red ? 6 : 1});
    roll({3});
}

void Field::standRestOfGo() {
    const auto goes = [&] { return std::ranges::count(game.events(), Happening::GoBegan, &Event::what); };
    for (const auto go = goes(); goes() == go && pending().isDecision(Purpose::Card);) {
        command({game.scenario().units[macduff::leftToAct(game.situation(), pending().side).front()].id}, Order::None);
    }
}

void Field::melee(int ours, int theirs) {
    roll(Dice(pending().dice, ours));
    roll(Dice(pending().dice, theirs));
}

} // namespace sandtable::test
