// Under each setting, what a preview promises is what the dice then do.
#include "macduff/field.h"

namespace sandtable::test {

struct MacDuffSetting {
    std::string name;
    std::string options;
    std::string types;

    std::string keys() const { return fmt::format(R"("options": {{{}}}, "unitTypes": {{{}}})", options, types); }
    bool has(std::string_view word) const { return options.find(word) != std::string::npos; }
};

namespace {
const std::vector<MacDuffSetting> settingCases{
    {"Cards", R"("sequence": "cards", "officer": "anyLeader", "trapped": "stays")"},
    {"Alternate", R"("sequence": "alternate")"},
    {"HalvedDice", R"("halve": "dice")"},
    {"OfficerOnly", R"("officer": "officerOnly")"},
    {"TrappedDestroyed", R"("trapped": "destroyed")"},
    {"FireArc", R"("fireArc": 60)"},
    {"DoubtfulSight", R"("doubtfulSight": true)"},
    {"FriendsBlockFire", R"("traysBlockFire": "friends")"},
    {"NothingBlocksFire", R"("traysBlockFire": "none")"},
    {"MeleeBonus", "", R"("cavalry": {"meleeBonus": 1}, "infantry": {"meleeBonus": 2})"},
    {"AllAtOnce",
     R"("sequence": "alternate", "halve": "dice", "officer": "officerOnly", "trapped": "destroyed", "fireArc": 60,
        "doubtfulSight": true, "traysBlockFire": "none")",
     R"("cavalry": {"meleeBonus": -1})"}};

constexpr int samples = 2000;

/// The share of the games that `classify` puts in each class, once the dice and the enemy's shots have run their
/// course.
template <class Classify> void expectSampled(const Field& field, const Distribution& promised, Classify classify) {
    const Rules& rules = field.game.rules();
    Random random(15);
    Distribution sampled(promised.size());
    for (int i = 0; i < samples; ++i) {
        State state = field.game.state();
        Events events;
        const auto goesOn = [&] {
            const bool anew = std::ranges::any_of(events, [](const Event& event) {
                return event.what == Happening::GoBegan || event.what == Happening::TurnBegan;
            });
            return !anew && (state.pending.kind == Pending::Kind::Roll || state.pending.isDecision(Purpose::Reaction));
        };
        while (goesOn()) {
            const Input input = state.pending.isChance() ? Input(seededRoll(random.next(), 0, state.pending.dice))
                                                         : Input(Command{Verb::Fire, state.pending.unit, 0});
            ASSERT_TRUE(rules.apply(state, input, events));
        }
        sampled.at(classify(state, events)) += 1.0 / samples;
    }
    for (std::size_t i = 0; i < promised.size(); ++i) {
        EXPECT_NEAR(sampled[i], promised[i],
                    1e-9 + 4 * std::sqrt(promised[i] * (1 - promised[i]) / samples) + 1.0 / samples)
            << "outcome " << i;
    }
}

Distribution chancesOf(const Action& action) {
    Distribution chances;
    std::ranges::transform(action.odds, std::back_inserter(chances), &Chance::chance);
    return chances;
}

bool befell(const Events& events, Happening what, UnitId unit) {
    return std::ranges::any_of(events, [&](const Event& event) { return event.what == what && event.unit == unit; });
}
} // namespace

class MacDuffOdds : public testing::TestWithParam<MacDuffSetting> {
protected:
    /// Red's `a` is the last to act, and blue's `left` and `right` hold their fire. `b` has a river at its back.
    static Field approach(std::string_view mover) {
        Field field({red("a", mover, {{50, 60}}), blue("b", "infantry", {{50, 47}}, R"("facing": 180, "strength": 6)"),
                     blue("left", "infantry", {{41.5, 52}}, R"("facing": 90, "strength": 5)"),
                     blue("right", "mg", {{60.5, 50}}, R"("facing": 270)")},
                    {line("river", {{0, 45.8}, {100, 45.8}})}, GetParam().keys());
        begin(field, Side::Blue);
        for (const char* unit : {"left", "right"}) {
            field.command({unit}, Order::Hold);
        }
        for (const char* unit : {"b", "blueKeeper", "redKeeper"}) {
            field.command({unit}, Order::None);
        }
        return field;
    }

    static void begin(Field& field, Side first) {
        if (GetParam().has("alternate")) {
            field.giveFirstGoTo(first);
        }
    }
};

TEST_P(MacDuffOdds, AShot) {
    for (const auto& [firer, target] :
         {std::pair("infantry", "infantry"), {"tank", "infantry"}, {"anti-tank-gun", "tank"}}) {
        SCOPED_TRACE(firer);
        Parts units{red("a", firer, {{50, 58}}), blue("b", target, {{50, 50}})};
        Parts terrain{box("crops", {40, 40}, {60, 50.5})};
        if (GetParam().has("traysBlockFire")) {
            units.push_back(blue("between", "mg", {{50, 54}}));
        }
        if (GetParam().has("doubtfulSight")) {
            terrain.push_back(line("hedge", {{40, 55.5}, {60, 55.5}}));
        }
        Field field(units, terrain, GetParam().keys());
        begin(field, Side::Red);
        const Distribution promised = field.odds("a", "b");
        field.command({"a"}, Order::Shoot);
        ASSERT_EQ(field.fire("a", "b"), ok) << field.message;
        expectSampled(field, promised,
                      [&](const State& state, const Events&) { return field["b"].strength - state.units[1].strength; });
    }
}

TEST_P(MacDuffOdds, AMoveThroughHeldFire) {
    Field field = approach("cavalry");
    field.command({"a"}, Order::Move);
    const Command move{.verb = Verb::Move, .unit = 0, .path = {{50, 52.5}}};
    const Action preview = field.game.rules().fireOnTheWay(field.game.state(), move).value();
    ASSERT_EQ(field.submit(move), ok) << field.message;
    expectSampled(field, chancesOf(preview), [&](const State&, const Events& events) {
        const char* outcome = befell(events, Happening::Lost, 0) ? "goes on" : "unhurt";
        outcome = befell(events, Happening::Halted, 0) ? "halted" : outcome;
        outcome =
            befell(events, Happening::Retreated, 0) || befell(events, Happening::Destroyed, 0) ? "repulsed" : outcome;
        return std::ranges::find(preview.odds, outcome, &Chance::label) - preview.odds.begin();
    });
}

TEST_P(MacDuffOdds, AChargeThroughHeldFireAndItsMelee) {
    for (const char* charger : {"infantry", "cavalry"}) {
        SCOPED_TRACE(charger);
        Field field = approach(charger);
        const Action preview = field.game.rules().actions(field.game.state(), 0, 1).back();
        const bool deadly = preview.detail.find("b has no room to fall back") != std::string::npos;
        EXPECT_EQ(deadly, GetParam().has("destroyed"));
        ASSERT_EQ(field.charge("a", "b"), ok) << field.message;
        expectSampled(field, chancesOf(preview), [&](const State& state, const Events& events) {
            const auto melee = std::ranges::find(events, Happening::FiguresPaired, &Event::what);
            if (melee == events.end()) {
                return 3;
            }
            const auto lead =
                std::ranges::count(melee->duels, 1, &Duel::lead) - std::ranges::count(melee->duels, -1, &Duel::lead);
            EXPECT_TRUE(!deadly || lead <= 0 || state.units[1].strength == 0);
            return 1 - std::clamp(static_cast<int>(lead), -1, 1);
        });
    }
}

TEST_P(MacDuffOdds, AnOrderToAUnitThatHasLostALeader) {
    Field field({red("a", "infantry", {{50, 57}}), blue("b", "infantry", {{50, 50}}, facingSouth)}, {},
                GetParam().keys());
    begin(field, Side::Blue);
    field.volley("b", "a", 1, 6);
    if (GetParam().has("alternate")) {
        field.standRestOfGo();
    } else {
        ASSERT_EQ(field.submit(Card{Side::Red}), ok);
    }
    const Activation activation = field.game.rules().activation(field.game.state(), {0}, Order::Hold).value();
    ASSERT_EQ(field.submit(activation.order), ok);
    expectSampled(field, {1 - activation.chance, activation.chance},
                  [](const State& state, const Events&) { return state.units[0].condition.holding ? 1 : 0; });
}

INSTANTIATE_TEST_SUITE_P(EachSetting, MacDuffOdds, testing::ValuesIn(settingCases),
                         [](const testing::TestParamInfo<MacDuffSetting>& each) { return each.param.name; });

} // namespace sandtable::test
