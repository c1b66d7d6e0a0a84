#include "support/battle.h"

#include "core/words.h"

namespace sandtable::test {

namespace {
const Parts cover{box("crops", {0, 15.9}, {20, 30})};

/// The firer at (10, 10) and the target at (10, 16), at the edge of `cover` if that is given.
Battle duel(std::string_view firer, std::string_view target, const Parts& terrain = {}, std::string_view more = "") {
    return Battle({red("a", firer, {{10, 10}}), blue("b", target, {{10, 16}})}, terrain, more);
}

/// A weapon's shot at a tray this far off, edge to edge.
std::string atRange(std::string_view firer, std::string_view target, double range) {
    const auto halfDepth = [](std::string_view type) {
        return Battle({red("a", type, {{50, 50}})}).stance("a").tray.depth / 2;
    };
    const double y = 5 + halfDepth(firer) + range + halfDepth(target);
    return Battle({red("a", firer, {{50, 5}}), blue("b", target, {{50, y}}), red("spotter", "truck", {{56, y}})})
        .mayFire("a", "b");
}
} // namespace

TEST(M1_Roster, HitsCrossOffPointsAndTheLastRemovesTheTray) {
    Battle battle({red("a", "rifle", {{10, 10}}, R"("strength": 6)"), blue("b", "mg", {{10, 16}})});
    EXPECT_EQ(battle.shoot("a", "b", {4, 4, 4, 4, 1, 1}), 3);
    EXPECT_EQ(battle["b"].place, Place::Destroyed);
    EXPECT_EQ(battle.move("a", {{10, 16}}), ok);
}

TEST(M2_Units, MatchTheTable) {
    const std::map<std::string, std::string> rows{{"rifle", "foot 6 6 4 4 rifles 6 AT grenades 1"},
                                                  {"smg", "foot 6 6 5 4 SMGs 1 AT grenades 1"},
                                                  {"engineers", "foot 6 6 5 4 rifles 6 AT grenades 1"},
                                                  {"anti-tank-rifle", "foot 6 6 2 3 AT rifles 1"},
                                                  {"mg", "foot 6 6 2 3 MG 9"},
                                                  {"medium-mortar", "foot 6 6 2 3 mortars 36"},
                                                  {"heavy-mortar", "foot 6 6 2 3 mortars 48"},
                                                  {"mixed-medium", "foot 6 6 2 3 MG 9 mortars 36"},
                                                  {"mixed-heavy", "foot 6 6 2 3 MG 9 mortars 48"},
                                                  {"anti-tank-gun", "gun 0 0 1 2 guns 12"},
                                                  {"mountain-gun", "gun 0 0 1 2 howitzers 48"},
                                                  {"field-gun", "gun 0 0 1 2 howitzers 72"},
                                                  {"medium-artillery", "gun 0 0 1 3 howitzers inf"},
                                                  {"heavy-artillery", "gun 0 0 1 4 howitzers inf"},
                                                  {"tank", "tank 9 12 0 2 MG 9 guns 12"},
                                                  {"self-propelled-gun", "tank 9 12 0 2 MG 9 guns 12"},
                                                  {"armoured-car-mg", "light-armour 6 15 0 3 MG 9"},
                                                  {"armoured-car-gun", "light-armour 6 15 0 3 guns 12"},
                                                  {"half-track", "light-armour 9 12 0 2 carrier"},
                                                  {"half-track-mg", "light-armour 9 12 0 2 carrier MG 9"},
                                                  {"truck", "soft-vehicle 6 15 0 2 carrier"},
                                                  {"truck-mg", "soft-vehicle 6 15 0 2 carrier MG 9"}};
    const Battle battle({});
    std::map<std::string, std::string> actual;
    for (const UnitType& type : battle.game.scenario().rules.unitTypes) {
        actual[type.id] = fmt::format("{} {} {} {} {}{}", idOf(type.unitClass), type.move, type.roadMove, type.melee,
                                      type.strength, type.carrier ? " carrier" : "");
        for (const Weapon& weapon : type.weapons) {
            actual[type.id] += fmt::format(" {} {}", weapon.name, weapon.range);
        }
        EXPECT_EQ((Point{type.frontage, type.depth}),
                  (type.unitClass == UnitClass::Foot ? Point{2, 1} : Point{1.5, 2}));
    }
    EXPECT_EQ(actual, rows);
}

TEST(M9_Firing, OnceATurnBeforeOrAfterMoving) {
    Battle battle = duel("rifle", "rifle");
    battle.shoot("a", "b", {1, 1, 1, 1});
    EXPECT_EQ(battle.fire("a", "b"), "M9");
    EXPECT_EQ(battle.move("a", {{10, 11}}), ok);
    battle.nextTurn();
    EXPECT_EQ(battle.move("a", {{10, 12}}), ok);
    EXPECT_EQ(battle.fire("a", "b"), ok);
}

TEST(M9_Firing, RollsADieForEachPointOrOneByOption) {
    EXPECT_EQ(duel("mg", "rifle").odds("a", "b").size(), 4);
    Battle one = duel("rifle", "rifle", {}, R"("options": {"fireDice": "one"})");
    ASSERT_EQ(one.fire("a", "b"), ok);
    EXPECT_EQ(one.pending(), Pending::roll(Side::Red, Purpose::Fire, 1, 0));
}

TEST(M9_Firing, DirectFireNeedsTheFirersOwnSight) {
    EXPECT_EQ(Battle({red("a", "mg", {{10, 10}}), red("spotter", "mg", {{14, 16}}), blue("b", "rifle", {{10, 16}})},
                     {line("hedge", {{0, 13}, {20, 13}})})
                  .mayFire("a", "b"),
              "M9");
}

TEST(M10_Hits, WorkedExampleFacesNotThresholds) {
    EXPECT_EQ(duel("rifle", "rifle").shoot("a", "b", {2, 4, 5, 6}), 2);
    EXPECT_EQ(duel("rifle", "rifle", cover).shoot("a", "b", {2, 4, 5, 6}), 1);
    EXPECT_EQ(duel("mg", "rifle").shoot("a", "b", {2, 4, 5}), 2);
    EXPECT_EQ(duel("mg", "rifle", cover).shoot("a", "b", {2, 4, 5}), 1);
}

TEST(M10_Hits, WorkedExampleTheRiflesChances) {
    expectChances(duel("rifle", "rifle").odds("a", "b"), {.1975, .3951, .2963, .0988, .0123});
    expectChances(duel("rifle", "truck").odds("a", "b"), {.1975, .3951, .4074});
}

TEST(M10_Hits, AMixedCompanyIsAnMGToNineInchesAndAMortarBeyond) {
    for (const auto& [y, hits] : {std::pair(20.0, 2), std::pair(20.01, 1)}) {
        EXPECT_EQ(
            Battle({red("a", "mixed-medium", {{10, 10}}), blue("b", "rifle", {{10, y}})}).shoot("a", "b", {2, 4, 5}),
            hits);
    }
}

TEST(M11_WhatHurtsWhat, EachWeaponHarmsItsClasses) {
    // Against rifle, field gun, truck, half-track and tank, 7" away.
    for (const auto& [firer, harms] :
         {std::pair("mg", "yyyyn"), {"medium-mortar", "yyyyn"}, {"anti-tank-gun", "yyyyy"}, {"field-gun", "yyyyy"}}) {
        int column = 0;
        for (const char* target : {"rifle", "field-gun", "truck", "half-track", "tank"}) {
            EXPECT_EQ(atRange(firer, target, 7), harms[column++] == 'y' ? ok : "M11") << firer << " at " << target;
        }
    }
    EXPECT_EQ(atRange("anti-tank-rifle", "rifle", 0.5), "M11");
    EXPECT_EQ(atRange("rifle", "truck", 6), ok);
    EXPECT_EQ(atRange("rifle", "half-track", 6), "M9") << "only its grenades would do";
}

TEST(M11_WhatHurtsWhat, AOneInchWeaponIsMeasuredByTheGap) {
    const Battle battle(
        {red("a", "rifle", {{10, 10}}), blue("b", "tank", {{11.7, 12.5}}), blue("c", "tank", {{8.3, 12.51}})});
    EXPECT_GT(battle.sight("a", "b").range, 1);
    EXPECT_EQ(battle.mayFire("a", "b"), ok);
    EXPECT_EQ(battle.mayFire("a", "c"), "M9");
}

TEST(M11_WhatHurtsWhat, ATankUsesItsMGOnFootOnly) {
    EXPECT_EQ(duel("tank", "rifle").shoot("a", "b", {2, 2}), 2);
    EXPECT_EQ(duel("tank", "truck").shoot("a", "b", {2, 2}), 0);
    EXPECT_EQ(duel("tank", "field-gun").shoot("a", "b", {2, 4}), 1);
}

TEST(M12_HullDown, CoversATankFromDirectFireFromBelow) {
    const Parts hill{box("hill", {0, 14}, {20, 30})};
    EXPECT_EQ(duel("anti-tank-gun", "tank", hill).shoot("a", "b", {4, 6}), 1);
    EXPECT_EQ(duel("anti-tank-gun", "armoured-car-gun", hill).shoot("a", "b", {4, 6}), 2);
    EXPECT_EQ(duel("anti-tank-gun", "tank", {box("hill", {0, 0}, {20, 30})}).shoot("a", "b", {4, 6}), 2);
}

TEST(M13_IndirectFire, GoesOverEverythingAtWhatAFriendSees) {
    const Parts wood{box("woods", {0, 14}, {20, 18})};
    Parts units{red("a", "medium-mortar", {{10, 10}}), blue("b", "rifle", {{10, 30}})};
    EXPECT_EQ(Battle(units, wood).mayFire("a", "b"), "M13");
    units.push_back(red("spotter", "rifle", {{10, 22}}));
    EXPECT_EQ(Battle(units, wood).shoot("a", "b", {2, 4, 6}), 2);
    EXPECT_EQ(Battle(units, wood, R"("options": {"overheadFire": false})").mayFire("a", "b"), "M9");
}

TEST(M13_IndirectFire, KeepsToItsLeastAndGreatestRange) {
    EXPECT_EQ(atRange("medium-mortar", "rifle", 5.99), "M9");
    EXPECT_EQ(atRange("medium-mortar", "rifle", 6), ok);
    EXPECT_EQ(atRange("medium-mortar", "rifle", 36), ok);
    EXPECT_EQ(atRange("medium-mortar", "rifle", 36.01), "M9");
    EXPECT_EQ(atRange("heavy-artillery", "rifle", 85), ok);
}

TEST(M14_OffTableArtillery, ReachesAnywhereAndCannotBeAttacked) {
    const Battle battle({red("a", "mountain-gun", {}, R"("offTable": true)"), red("spotter", "rifle", {{80, 80}}),
                         blue("b", "field-gun", {{80, 86}}), blue("unseen", "rifle", {{50, 50}})});
    EXPECT_EQ(battle.mayFire("a", "b"), ok);
    EXPECT_EQ(battle.mayFire("a", "unseen"), "M13");
    EXPECT_EQ(battle.mayFire("b", "a"), "M14");
}

TEST(M14_OffTableArtillery, NeedsAnObserverByOption) {
    for (const bool observer : {false, true}) {
        const Battle battle({red("a", "field-gun", {}, R"("offTable": true)"),
                             red("spotter", "rifle", {{80, 80}}, fmt::format(R"("observer": {})", observer)),
                             blue("b", "rifle", {{80, 86}})},
                            {}, R"("options": {"forwardObservers": true})");
        EXPECT_EQ(battle.mayFire("a", "b"), observer ? ok : "M14");
    }
}

TEST(M15_SavingRolls, TheTargetRollsForEachHit) {
    const std::string saving = R"("options": {"savingRolls": true})";
    for (const auto& [terrain, left] : {std::pair(Parts{}, 2), std::pair(cover, 3)}) {
        Battle battle = duel("rifle", "rifle", terrain, saving);
        EXPECT_EQ(battle.shoot("a", "b", {6, 6, 6, 1}), 0);
        EXPECT_EQ(battle.pending(), Pending::roll(Side::Blue, Purpose::Save, 3, 1));
        battle.roll({2, 4, 5});
        EXPECT_EQ(battle["b"].strength, left);
    }
}

TEST(M15_SavingRolls, WorkedExampleTheRiflesChancesInCover) {
    expectChances(duel("rifle", "rifle", cover, R"("options": {"savingRolls": true})").odds("a", "b"),
                  {.7061, .2568, .0350, .0021, .0000});
}

TEST(Fault_RulerAndShot, TheLineShownIsTheLineMeasuredAndARefusalShowsTheDifference) {
    const Battle battle(
        {red("a", "rifle", {{10, 10}}, R"("facing": 20)"), blue("b", "rifle", {{13, 14}}, R"("facing": 130)")});
    const Action shot = battle.game.rules().actions(battle.game.state(), 0, 1).front();
    EXPECT_DOUBLE_EQ(length(shot.line.value_or(Segment{})), battle.sight("a", "b").range);
    EXPECT_EQ(shot.measure, measured(battle.sight("a", "b").range));

    EXPECT_EQ(measuredAgainst(12.04, 12), "12.04″");
    EXPECT_EQ(measuredAgainst(12.00002, 12), "12.00002″");
    EXPECT_EQ(measuredAgainst(5.996, 6), "5.996″");
    EXPECT_EQ(measuredAgainst(13.26, 12), "13.3″");
}

} // namespace sandtable::test
