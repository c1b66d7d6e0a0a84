// E1: the computer goes for what wins, and guards against what loses.
#include "ai/mission_field.h"
#include "ai/plain_rules.h"

#include "ai/tactics/general/general_tactics.h"

namespace sandtable::test {
namespace {

using enum PlayerKind;

/// The normal player, shown a game with no events in it.
class Heedless final : public ai::Player {
public:
    explicit Heedless(std::unique_ptr<ai::Player> player) : m_player(std::move(player)) {}

    ai::Choice decide(const View& view) override {
        State state = view.state();
        std::ranges::fill(state.plot, PlotProgress{.unknown = true});
        return m_player->decide(View(view.sharedRules(), state, view.reader()));
    }

private:
    std::unique_ptr<ai::Player> m_player;
};

/// Plays both until a secret comes out, failing if they differ before that. Gives the number of decisions.
int decisionsAlike(const MissionField& open, const MissionField& secret, PlayerKind red) {
    Game without = gameFrom(open.text(), DiceSource::Seeded);
    Game with = gameFrom(secret.text(), DiceSource::Seeded);
    const ai::PlayerFactory first(without.sharedRules());
    const ai::PlayerFactory second(with.sharedRules());
    ai::Players ignorant(first, {red, Hold}, 1);
    ai::Players ambushed(second, {red, Hold}, 1);
    int decisions = 0;
    while (countOf(with, Happening::EventFired) == 0 &&
           std::ranges::none_of(with.state().minefields, &MinefieldState::found) && ignorant.playOne(without) &&
           ambushed.playOne(with)) {
        if (with.inputs() != without.inputs() || with.reasons() != without.reasons()) {
            ADD_FAILURE() << "They differ at decision " << decisions;
            break;
        }
        ++decisions;
    }
    return decisions;
}

class PlaysTheMission : public testing::TestWithParam<std::string> {
protected:
    static MissionField field(int turns) { return {GetParam(), turns}; }

    /// Of so many games between normal players.
    static int winsOfBlue(const MissionField& mission, bool heeds, int games) {
        const ai::PlayerFactory factory(gameFrom(mission.text()).sharedRules());
        int wins = 0;
        for (int seed = 1; seed <= games; ++seed) {
            Game game(factory.rules(), seed);
            std::unique_ptr<ai::Player> blue = factory.player(Normal, Side::Blue, seed);
            blue = heeds ? std::move(blue) : std::make_unique<Heedless>(std::move(blue));
            ai::Players({factory.player(Normal, Side::Red, seed), std::move(blue)}).playOn(game);
            wins += game.state().result->winner == Side::Blue ? 1 : 0;
        }
        return wins;
    }

    static void expectDone(const MissionField& mission, int event = 0) {
        for (const PlayerKind kind : {Easy, Normal, Hard}) {
            const Result result = *mission.played(kind, Hold).game.state().result;
            // The easy player must only give no refused command.
            EXPECT_TRUE(kind == Easy || (result.winner == Side::Red && result.event == event)) << idOf(kind);
        }
    }

    static void expectDenied(const MissionField& mission) {
        constexpr int games = 8;
        EXPECT_GE(winsOfBlue(mission, true, games), winsOfBlue(mission, false, games) + 3);
    }

    /// A strong force on a larger table, far out of Red's way and ahead on points.
    static MissionField withBlueInTheSouth(int turns) {
        MissionField mission = field(turns);
        mission.json["table"] = {{"width", 60}, {"height", 54}};
        mission.add("objectives", R"({"name": "Camp", "at": [52.5, 49.5], "points": 3, "heldBy": "blue"})");
        mission.unit("blue", "x", "foot", {49.5, 43.5}).unit("blue", "y", "foot", {55.5, 43.5});
        return mission.unit("blue", "z", "mg", {49.5, 49.5}).unit("blue", "w", "mg", {55.5, 49.5});
    }
};

constexpr std::string_view eastExit = R"({"name": "East", "side": "red", "edge": "east", "points": 0})";
constexpr std::string_view depotZone =
    R"({"id": "depot", "name": "the depot", "outline": [[36, 3], [45, 3], [45, 12], [36, 12]]})";

TEST_P(PlaysTheMission, HoldsEveryObjectiveThoughTheyAreWorthNoPoints) {
    MissionField mission = field(8).redCompany().tokenEnemy();
    mission.add("objectives", R"({"name": "North", "at": [31.5, 4.5], "points": 0})");
    mission.add("objectives", R"({"name": "South", "at": [19.5, 31.5], "points": 0})");
    expectDone(mission.redWinsBy(R"({"end": true, "holds": {"side": "red", "objectives": ["North", "South"]}})"));
}

TEST_P(PlaysTheMission, BreaksThrough) {
    // With no colonel, MacDuff's troops ignore many of their orders.
    MissionField mission = field(GetParam() == "macduff" ? 14 : 11)
                               .redCompany()
                               .tokenEnemy()
                               .river(22.5)
                               .add("exits", std::string(eastExit));
    expectDone(mission.redWinsBy(R"({"exited": {"side": "red", "units": 2}})"));
}

TEST_P(PlaysTheMission, GetsAConvoyOffAndKeepsItsEscortOnTheTable) {
    MissionField mission = field(11).redCompany().tokenEnemy().river(22.5).add("exits", std::string(eastExit));
    mission.unit("red", "one", "lorry", {10.5, 16.5}).unit("red", "two", "lorry", {10.5, 10.5});
    expectDone(mission.redWinsBy(R"({"exited": {"among": ["one", "two"], "units": 2}})"));
    const Skirmish played = mission.played(Normal, Hold);
    EXPECT_EQ(countOf(played.game, Happening::Exited), 2);
}

TEST_P(PlaysTheMission, BlowsTheBridgeBeforeTheTurnThatLoses) {
    MissionField mission = field(20).redCompany().tokenEnemy().river(22.5).unit("red", "e", "engineers", {10.5, 7.5});
    mission.event(R"({"blown": ["Old Bridge"]})", R"({"win": "red"})").event(R"({"turn": 11})", R"({"win": "blue"})");
    expectDone(mission);
    EXPECT_NE(reasonsOf(mission.played(Normal, Hold).game, Side::Red).find("To blow "), std::string::npos);
}

TEST_P(PlaysTheMission, SeizesTheBridgeAndLeavesItStanding) {
    MissionField mission = field(7).redCompany().tokenEnemy().river(22.5).unit("red", "e", "engineers", {10.5, 16.5});
    mission.add("objectives", R"({"name": "Span", "at": [22.5, 16.5], "points": 0, "heldBy": "blue"})");
    mission.redWinsBy(R"({"end": true, "holds": {"side": "red", "objectives": ["Span"]}})");
    expectDone(mission.event(R"({"blown": ["Old Bridge"]})", R"({"win": "blue"})"));
}

TEST_P(PlaysTheMission, HuntsDownANamedUnitEvenUnderFog) {
    for (const bool fog : {false, true}) {
        MissionField mission = field(14).redCompany().tokenEnemy().river(22.5);
        mission.add("terrain", box("town", {36, 0}, {45, 9}))
            .unit("blue", "stores", "lorry", {46.5, 4.5}, {{"frozen", true}, {"facing", 0}});
        mission.json["options"]["fog"] = fog;
        expectDone(mission.redWinsBy(R"({"destroyed": ["stores"]})"));
    }
}

TEST_P(PlaysTheMission, RaidsAndThenReturns) {
    MissionField mission = field(16).redCompany().tokenEnemy().add("zones", std::string(depotZone));
    mission.add("exits", R"({"name": "Home", "side": "red", "edge": "west", "points": 0})");
    mission.event(R"({"enters": {"side": "red", "zone": "depot"}})", R"({"message": "Ablaze"})", R"("name": "Raid")");
    expectDone(mission.redWinsBy(R"({"after": "Raid", "exited": {"side": "red", "units": 2}})"), 1);
}

TEST_P(PlaysTheMission, DoesNotLeaveBeforeThatWouldCount) {
    MissionField mission = field(8).tokenEnemy().unit("red", "a", "mg", {1.5, 1.5}, {{"frozen", true}});
    mission.unit("red", "one", "lorry", {4.5, 16.5});
    mission.add("exits", R"({"name": "Home", "side": "red", "edge": "west", "points": 0})");
    mission.event(R"({"turn": 4})", R"({"message": "Go"})", R"("name": "Signal")");
    expectDone(mission.redWinsBy(R"({"after": "Signal", "exited": {"among": ["one"]}})"), 1);
}

TEST_P(PlaysTheMission, GathersInAZone) {
    MissionField mission = field(9).redCompany().tokenEnemy().add("zones", std::string(depotZone));
    expectDone(mission.redWinsBy(R"({"enters": {"side": "red", "units": 2, "zone": "depot"}})"));
}

TEST_P(PlaysTheMission, WearsTheEnemyDown) {
    MissionField mission = field(14).redCompany().tokenEnemy().unit("blue", "picket", "mg", {37.5, 4.5});
    mission.add("objectives", R"({"name": "Far", "at": [37.5, 4.5], "points": 0})");
    expectDone(mission.redWinsBy(R"({"lost": {"side": "blue", "share": 0.4}})"));
}

TEST_P(PlaysTheMission, WakesTheUnitThatCanWin) {
    MissionField mission = field(14).redCompany().tokenEnemy().add("zones", std::string(depotZone));
    mission.unit("red", "sleeper", "foot", {31.5, 19.5}, {{"frozen", true}}).add("exits", std::string(eastExit));
    if (GetParam() == "macduff") {
        // With no commander it would seldom obey.
        mission.unit("red", "colonel", "colonel", {28.5, 19.5});
    }
    mission.redWinsBy(R"({"exited": {"among": ["sleeper"]}})");
    expectDone(mission.event(R"({"enters": {"side": "red", "zone": "depot"}})", R"({"release": ["sleeper"]})"));
}

TEST_P(PlaysTheMission, KeepsOutOfAZoneThatWouldLoseTheGame) {
    MissionField mission =
        field(12).tokenEnemy().unit("red", "a", "foot", {4.5, 7.5}).add("exits", std::string(eastExit));
    mission.add("zones", R"({"id": "shrine", "outline": [[18, 0], [27, 0], [27, 12], [18, 12]]})");
    mission.redWinsBy(R"({"exited": {"side": "red", "units": 1}})");
    expectDone(mission.event(R"({"enters": {"side": "red", "zone": "shrine"}})", R"({"win": "blue"})"));
}

TEST_P(PlaysTheMission, BarsTheWayToAnExit) {
    MissionField mission =
        withBlueInTheSouth(13).unit("red", "a", "foot", {4.5, 4.5}).add("exits", std::string(eastExit));
    expectDenied(mission.redWinsBy(R"({"exited": {"side": "red", "units": 1}})"));
}

TEST_P(PlaysTheMission, HuntsAConvoy) {
    MissionField mission = withBlueInTheSouth(13).unit("red", "a", "mg", {1.5, 52.5}, {{"frozen", true}});
    mission.unit("red", "one", "lorry", {4.5, 4.5}).add("exits", std::string(eastExit));
    expectDenied(mission.redWinsBy(R"({"exited": {"among": ["one"]}})"));
}

TEST_P(PlaysTheMission, GuardsAZone) {
    MissionField mission = withBlueInTheSouth(13).unit("red", "a", "foot", {4.5, 4.5});
    mission.add("zones", R"({"id": "depot", "outline": [[48, 3], [57, 3], [57, 12], [48, 12]]})");
    expectDenied(mission.redWinsBy(R"({"enters": {"side": "red", "zone": "depot"}})"));
}

TEST_P(PlaysTheMission, DeniesAnObjective) {
    MissionField mission = withBlueInTheSouth(13).unit("red", "a", "foot", {4.5, 4.5});
    mission.add("objectives", R"({"name": "North", "at": [46.5, 4.5], "points": 0})");
    expectDenied(mission.redWinsBy(R"({"end": true, "holds": {"side": "red", "objectives": ["North"]}})"));
}

TEST_P(PlaysTheMission, SavesABridgeFromEngineers) {
    MissionField mission = withBlueInTheSouth(14).unit("red", "e", "engineers", {4.5, 4.5});
    mission.add("terrain", line("river", {{43.5, -1}, {43.5, 55}}))
        .add("terrain", line("road", {{37, 16.5}, {50, 16.5}}));
    expectDenied(mission.add("bridges", R"({"name": "Span", "at": [43.5, 16.5]})").redWinsBy(R"({"blown": ["Span"]})"));
}

TEST_P(PlaysTheMission, SendsAConvoyRoundAnEnemy) {
    MissionField mission = field(16).tokenEnemy().unit("red", "a", "mg", {1.5, 52.5}, {{"frozen", true}});
    mission.json["table"]["height"] = 54;
    mission.unit("red", "one", "lorry", {4.5, 4.5}).unit("blue", "x", "engineers", {31.5, 4.5}, {{"frozen", true}});

    mission.add("exits", std::string(eastExit)).redWinsBy(R"({"exited": {"among": ["one"]}})");
    const Skirmish played = mission.played(Normal, Hold);
    EXPECT_EQ(played["one"].place, Place::Exited);
    EXPECT_FALSE(played.did("x", Happening::Fired));
}

TEST_P(PlaysTheMission, HoldsItsFireOnASentryThatWouldRaiseTheAlarm) {
    MissionField mission = field(3).tokenEnemy().unit("red", "a", "mg", {4.5, 4.5}, {{"frozen", true}});
    mission.unit("blue", "sentry", "lorry", {10.5, 4.5}, {{"frozen", true}});
    EXPECT_TRUE(mission.played(Normal, Hold).did("a", Happening::Fired));
    mission.event(R"({"firedOn": "sentry"})", R"({"win": "blue"})");
    EXPECT_FALSE(mission.played(Normal, Hold).did("a", Happening::Fired));
}

TEST_P(PlaysTheMission, BlowsTheBridgeThatTheEnemyMustSeize) {
    MissionField mission = field(9).tokenEnemy().river(37.5).unit("blue", "e", "engineers", {40.5, 16.5});
    mission.unit("red", "a", "foot", {1.5, 4.5});
    mission.add("objectives", R"({"name": "Span", "at": [37.5, 16.5], "points": 0, "heldBy": "blue"})");
    // MacDuff's engineers may disobey for turns on end.
    const auto triesInFive = [&] {
        return std::ranges::count_if(std::array{1, 2, 3, 4, 5}, [&](int seed) {
            return mission.played(Hold, Normal, seed).did("e", Happening::DemolitionRolled);
        });
    };
    EXPECT_EQ(triesInFive(), 0);
    mission.redWinsBy(R"({"end": true, "holds": {"side": "red", "objectives": ["Span"]}})");
    EXPECT_GE(triesInFive(), GetParam() == "macduff" ? 3 : 5);
}

TEST_P(PlaysTheMission, KeepsItsSecretOrdersOutOfItsReasons) {
    MissionField mission = field(9).redCompany().tokenEnemy().add("zones", std::string(depotZone));
    const auto reasons = [](const MissionField& each) {
        const Skirmish played = each.played(Normal, Hold);
        EXPECT_EQ(played.game.state().result->event, 0);
        return reasonsOf(played.game, Side::Red);
    };
    mission.redWinsBy(R"({"enters": {"side": "red", "zone": "depot"}})");
    EXPECT_NE(reasons(mission).find("depot"), std::string::npos);
    mission.json["events"][0]["secret"] = "red";
    EXPECT_EQ(reasons(mission).find("depot"), std::string::npos);
}

TEST_P(PlaysTheMission, DoesNotNameItsSecretQuarryBeforeItFires) {
    MissionField mission = field(14).redCompany().tokenEnemy();
    mission.unit("blue", "stores", "lorry", {43.5, 4.5}, {{"frozen", true}});
    const Skirmish played =
        mission.event(R"({"destroyed": ["stores"]})", R"({"win": "red"})", R"("secret": "red")").played(Normal, Hold);
    EXPECT_EQ(played.game.state().result->event, 0);
    for (const Event& event : played.game.events()) {
        const bool attacks = event.what != Happening::Moved || event.reason.starts_with("To fire") ||
                             event.reason.starts_with("To fight");
        EXPECT_TRUE(attacks || event.reason.find("stores") == std::string::npos) << event.reason;
    }
}

TEST_P(PlaysTheMission, PlaysAlikeWhateverTheEnemysSecretsAre) {
    for (const bool fog : {false, true}) {
        MissionField open = withBlueInTheSouth(6).redCompany().add("zones", std::string(depotZone));
        open.json["options"]["fog"] = fog;
        open.add("objectives", R"({"name": "North", "at": [25.5, 4.5], "points": 2})");
        MissionField secret = open;
        secret.add("units", R"({"id": "ambush", "side": "blue", "type": "tank", "arrives": {"edge": "north"}})");
        secret.event(R"({"enters": {"side": "red", "units": 3, "zone": "depot"}})",
                     R"({"arrive": "ambush"}, {"score": {"side": "blue", "points": 9}})", R"("secret": "blue")");
        secret.event(R"({"turn": 6, "destroyed": {"side": "blue", "units": 5}})", R"({"win": "blue"})",
                     R"("secret": "blue")");
        if (fog) {
            secret.add("terrain", box("minefield", {21, 0}, {24, 9}, R"("side": "blue")"));
            secret.add("terrain", box("minefield", {27, 12}, {33, 18}, R"("side": "blue")"));
        }
        for (const PlayerKind kind : {Normal, Hard}) {
            EXPECT_GE(decisionsAlike(open, secret, kind), 6) << idOf(kind) << (fog ? " in fog" : "");
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Computer, PlaysTheMission, everyRuleSet, nameOfCase);

TEST(PlaysTheMissionInGeneral, UnderRulesThatNoTacticsKnow) {
    MissionField mission =
        MissionField("morschauser", 9).redCompany().tokenEnemy().add("zones", std::string(depotZone));
    mission.redWinsBy(R"({"enters": {"side": "red", "units": 2, "zone": "depot"}})");
    const ai::PlayerFactory factory(
        std::make_shared<PlainRules>(gameFrom(mission.text()).scenario(), PlainRules::Variant::OneActionEach),
        ai::generalTactics());
    Game game(factory.rules(), 1);
    ai::Players(factory, {Normal, Hold}, 1).playOn(game);
    EXPECT_EQ(game.state().result->winner, Side::Red);
}

TEST_P(PlaysTheMission, BlowsABridgeAndLeavesByTheGeneralTactics) {
    MissionField mission = field(16).redCompany().tokenEnemy().river(22.5).unit("red", "e", "engineers", {10.5, 7.5});
    mission.add("exits", R"({"name": "Home", "side": "red", "edge": "west", "points": 0})");
    mission.redWinsBy(R"({"blown": ["Old Bridge"], "exited": {"side": "red", "units": 2}})");
    const ai::PlayerFactory factory(gameFrom(mission.text()).sharedRules(), ai::generalTactics());
    Game game(factory.rules(), 1);
    ai::Players(factory, {Normal, Hold}, 1).playOn(game);
    EXPECT_EQ(game.state().result->winner, Side::Red);
}

} // namespace
} // namespace sandtable::test
