#include "macduff/field.h"

#include "game/ordering.h"
#include "game/planner.h"
#include "game/view.h"

namespace sandtable::test {

namespace {
/// Red's `a` is to go north, toward `b` and between `left` and `right`, which hold their fire.
Field betweenHolders(std::string_view mover, std::string_view target) {
    Field field({red("a", mover, {{50, 60}}), blue("b", target, {{50, 47}}, R"("facing": 180, "strength": 6)"),
                 blue("left", "infantry", {{41.5, 52}}, R"("facing": 90, "strength": 5)"),
                 blue("right", "mg", {{60.5, 50}}, R"("facing": 270)")});
    for (const char* unit : {"left", "right"}) {
        field.command({unit}, Order::Hold);
    }
    for (const char* unit : {"redKeeper", "blueKeeper"}) {
        field.command({unit}, Order::None);
    }
    return field;
}

/// Plays on with real dice and the sternest answer to each reaction, until something else is wanted.
Events rolledOn(const Rules& rules, State& state, Random& random) {
    Events events;
    for (const int turn = state.turn; state.turn == turn;) {
        if (state.pending.kind == Pending::Kind::Roll) {
            rules.apply(state, seededRoll(random.next(), 0, state.pending.dice), events);
        } else if (state.pending.isDecision(Purpose::Reaction)) {
            const Command shot{Verb::Fire, state.pending.unit, 0};
            rules.apply(state, rules.check(state, shot) ? shot : Command{Verb::Countercharge, shot.unit}, events);
        } else {
            break;
        }
    }
    return events;
}

void expectChargeAsPreviewed(Field field) {
    constexpr int trials = 4000;
    const Rules& rules = field.game.rules();
    const Action preview = rules.actions(field.game.state(), 0, 1).back();
    EXPECT_NE(preview.detail.find("counting the held fire of"), std::string::npos) << preview.detail;
    ASSERT_EQ(field.charge("a", "b"), ok) << field.message;

    Random random(14);
    Distribution sampled(4);
    for (int i = 0; i < trials; ++i) {
        State state = field.game.state();
        const Events events = rolledOn(rules, state, random);
        const auto melee = std::ranges::find(events, Happening::FiguresPaired, &Event::what);
        int lead = 0;
        for (const Duel& duel : melee == events.end() ? std::vector<Duel>() : melee->duels) {
            lead += duel.lead;
        }
        sampled[melee == events.end() ? 3 : 1 - std::clamp(lead, -1, 1)] += 1.0 / trials;
    }
    for (std::size_t i = 0; i < sampled.size(); ++i) {
        EXPECT_NEAR(sampled[i], preview.odds.at(i).chance, 0.025) << preview.odds.at(i).label;
    }
}
} // namespace

TEST(Fault_WrongOdds, AChargeThroughHeldFireMatchesSamplingTheEngine) {
    for (const auto& [charger, target, order] : {std::tuple("infantry", "infantry", Order::Hold),
                                                 {"cavalry", "infantry", Order::None},
                                                 {"cavalry", "cavalry", Order::None}}) {
        SCOPED_TRACE(std::string(charger) + " at " + target);
        Field field = betweenHolders(charger, target);
        field.command({"b"}, order);

        State unwatched = field.game.state();
        for (UnitState& unit : unwatched.units) {
            unit.condition.holding = false;
        }
        const auto stopped = [&](const State& state) {
            return field.game.rules().actions(state, 0, 1).back().odds.at(3).chance;
        };
        EXPECT_GT(stopped(field.game.state()), stopped(unwatched) + 0.1);
        expectChargeAsPreviewed(field);
    }
}

TEST(Fault_WrongOdds, AMoveThroughHeldFireMatchesSamplingTheEngine) {
    constexpr int trials = 4000;
    Field field = betweenHolders("cavalry", "infantry");
    const Rules& rules = field.game.rules();
    ASSERT_EQ(field.submit(Card{Side::Red}), ok);
    const Planner planner = Planner::begin(rules, field.game.state(), {Verb::Move, 0}).value();
    EXPECT_EQ(planner.aim({50, 70}, false).risks.size(), 1) << "going away, it risks only its roll to obey";
    const Plan plan = planner.aim({50, 51}, false);
    ASSERT_EQ(plan.risks.size(), 2);
    ASSERT_EQ(field.command({"a"}, Order::Move), ok);
    ASSERT_EQ(field.submit(plan.command), ok);

    Random random(14);
    std::map<std::string, double> sampled;
    for (int i = 0; i < trials; ++i) {
        State state = field.game.state();
        rolledOn(rules, state, random);
        const UnitState& unit = state.units[0];
        const char* outcome = unit.strength == field["a"].strength ? "unhurt" : "goes on";
        outcome = unit.condition.halted ? "halted" : outcome;
        sampled[unit.condition.retreated || unit.strength == 0 ? "repulsed" : outcome] += 1.0 / trials;
    }
    ASSERT_EQ(plan.risks.back().odds.size(), 4);
    for (const Chance& each : plan.risks.back().odds) {
        EXPECT_NEAR(sampled[each.label], each.chance, 0.025) << each.label;
    }
}

TEST(T11_Fog, AHiddenHolderChangesNoOdds) {
    // The wood hides the holder from where the charge begins, and not from where it ends.
    const Game game =
        gameFrom(inFog(scenarioText({red("a", "cavalry", {{50, 64}}), blue("b", "infantry", {{50, 46}}, facingSouth),
                                     blue("holder", "mg", {{59, 50}})},
                                    {box("woods", {52, 54}, {64, 60})}, "", "macduff")));
    const Rules& rules = game.rules();
    ASSERT_FALSE(game.situation().knows(Side::Red, 2));
    State holding = game.state();
    holding.units[2].condition.holding = true;
    const Command move{.verb = Verb::Move, .unit = 0, .path = {{50, 50}}};

    const Action plain = rules.actions(game.state(), 0, 1).back();
    for (const State& state : {holding, View(game.sharedRules(), holding, Side::Red).state()}) {
        const Action charge = rules.actions(state, 0, 1).back();
        EXPECT_EQ(charge.detail, plain.detail);
        EXPECT_EQ(charge.chanceOfSuccess(), plain.chanceOfSuccess());
        EXPECT_FALSE(rules.fireOnTheWay(state, move));
    }

    holding.sightings[2].inSight = true;
    EXPECT_LT(rules.actions(holding, 0, 1).back().chanceOfSuccess(), plain.chanceOfSuccess());
    EXPECT_TRUE(rules.fireOnTheWay(holding, move));
}

} // namespace sandtable::test
