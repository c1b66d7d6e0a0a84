#include "design/missions.h"

#include "core/overlay.h"
#include "core/speech.h"
#include "core/words.h"
#include "design/concern_words.h"
#include "design/mission_kit.h"
#include "io/scenario_check.h"
#include "io/unit_ways.h"

namespace sandtable::design {
namespace recipes {
namespace {

/// The turns that are allowed over the march, for a slow start and for bad luck.
constexpr int spareTurns = 3;

Json only(const char* key, const Json& value) { return Json::array({Json::object({{key, value}})}); }

int shareOf(const std::vector<UnitId>& units, int parts, int most) {
    return std::clamp(static_cast<int>(units.size()) / parts, 1, most);
}

/// Bridges, fords, buildings and hills in the middle of the field are worth fighting for, and failing those any place.
Path placesWorthHolding(const MissionKit& kit) {
    const Table& table = kit.draft().rules().table();
    const Point middle = kit.partWay(0.6);
    Path places;
    for (const Bridge& bridge : kit.scenario().bridges) {
        places.push_back(bridge.at);
    }
    for (std::size_t i = 0; i < table.features().size(); ++i) {
        const TerrainType& type = table.type(table.features()[i].type);
        const bool prize = type.layer == Layer::Hill || type.look == "ford" || type.look == "town" || type.single;
        if (prize && !table.shapes()[i].empty()) {
            places.push_back(heartOf(table.shapes()[i]));
        }
    }
    std::erase_if(places, [&](Point place) {
        return !table.bounds().grown(-2).contains(place) || distance(place, kit.partWay(0)) < distance(place, middle);
    });
    std::ranges::stable_sort(places, {}, [&](Point place) { return distance(place, middle); });
    const Point aside =
        rightOf(normalised(middle - kit.partWay(0))) * (std::min(table.bounds().max.x, table.bounds().max.y) / 4);
    for (const Point wanted : {middle + aside, middle - aside}) {
        places.push_back(kit.openPlaceNear(table.bounds().grown(-3).clamp(wanted)));
    }
    return places;
}

void hold(MissionKit& kit) {
    const std::vector<UnitId> marchers = kit.field().marchersOf(kit.side());
    for (const Point place : kit.scenario().objectives.empty() ? placesWorthHolding(kit) : Path()) {
        const std::vector<Objective>& had = kit.scenario().objectives;
        if (had.size() < 2 && (had.empty() || distance(had.front().at, place) > 8) &&
            !kit.field().turnsTo(marchers, {place}).empty()) {
            kit.addObjective(place, "", std::nullopt);
        }
    }
    const int count = static_cast<int>(kit.scenario().objectives.size());
    Json names = Json::array();
    int turns = 0;
    for (int i = 0; i < count; ++i) {
        names.push_back(kit.handleOf({Subject::Kind::Objective, i}));
        const Objective& objective = kit.scenario().objectives[i];
        turns = std::max(
            turns, objective.heldBy == kit.side() ? 0 : kit.turnsFor(1, marchers, placesIn(objective), objective.name));
    }
    kit.allowFor(turns, spareTurns + count - 1, true);
    kit.winBy(said("All held"), {{"end", true}, {"holds", {{"side", idOf(kit.side())}, {"objectives", names}}}});
}

Path placesByExit(const MissionKit& kit, const std::string& exit) {
    const std::vector<std::string> names = handlesIn(kit.draft().json(), Subject::Kind::Exit);
    return placesAlong(kit.scenario().exits.at(std::ranges::find(names, exit) - names.begin()).stretch);
}

void breakThrough(MissionKit& kit) {
    const std::string exit = kit.exitBy(kit.field().edgeOf(kit.enemy()));
    const std::vector<UnitId> marchers = kit.field().marchersOf(kit.side());
    const int units = shareOf(marchers, 2, 6);
    kit.allowFor(kit.turnsFor(units, marchers, placesByExit(kit, exit), exit), spareTurns, false);
    kit.winBy(said("Breakthrough"), {{"exited", {{"side", idOf(kit.side())}, {"units", units}, {"by", exit}}}});
}

void convoy(MissionKit& kit) {
    constexpr int length = 3;
    const auto isALorry = [](const UnitType& type) {
        return type.unitClass == UnitClass::SoftVehicle && type.weapons.empty() && type.move > 0;
    };
    const std::string exit = kit.exitBy(kit.field().edgeOf(kit.enemy()));
    const Path goals = placesByExit(kit, exit);
    std::vector<UnitId> lorries = kit.field().garrisonOf(kit.side());
    std::erase_if(lorries, [&](UnitId id) {
        return !isALorry(kit.scenario().typeOf(id)) || kit.scenario().units[id].frozen ||
               !hasAWayTo(kit.draft().rules(), id, goals);
    });
    const Point rear = kit.partWay(-0.1);
    const Path near = kit.field().placesRound(rear);
    const auto road =
        std::ranges::find_if(near, [&](Point at) { return kit.draft().rules().table().groundAt(at).road; });
    const Point start = road != near.end() && distance(*road, rear) < distance(rear, kit.partWay(1)) / 4 ? *road : rear;
    while (std::ssize(lorries) < length) {
        lorries.push_back(kit.addUnit(kit.typeThat(isALorry, said("lorries or wagons")), start, goals));
    }
    const int all = static_cast<int>(lorries.size());
    const int needed = all / 2 + 1;
    kit.allowFor(kit.turnsFor(needed, lorries, goals, exit), spareTurns + 1, false);
    kit.addEvent(said("Convoy lost"), {{"destroyed", {{"among", kit.idsOf(lorries)}, {"units", all - needed + 1}}}},
                 only("win", idOf(kit.enemy())));
    kit.winBy(said("Convoy through"), {{"exited", {{"among", kit.idsOf(lorries)}, {"units", needed}, {"by", exit}}}});
}

int bridgeNearest(const MissionKit& kit, Point wanted) {
    const std::vector<Bridge>& bridges = kit.scenario().bridges;
    return static_cast<int>(
        std::ranges::min_element(bridges, {}, [&](const Bridge& bridge) { return distance(bridge.at, wanted); }) -
        bridges.begin());
}

int engineersType(const MissionKit& kit) {
    return kit.typeThat([](const UnitType& type) { return type.engineers && type.move > 0; }, said("engineers"));
}

void blowTheBridge(MissionKit& kit) {
    // Each try is an even chance, so six fail once in 64.
    constexpr int tries = 6;
    const int index = bridgeNearest(kit, kit.partWay(0.6));
    const Path deck = placesIn(kit.scenario().bridges[index].deck);
    const std::string bridge = kit.handleOf({Subject::Kind::Bridge, index});
    std::vector<UnitId> engineers = kit.field().marchersOf(kit.side());
    std::erase_if(engineers, [&](UnitId id) {
        return !kit.scenario().typeOf(id).engineers || !hasAWayTo(kit.draft().rules(), id, deck);
    });
    if (engineers.empty()) {
        engineers = {kit.addUnit(engineersType(kit), kit.partWay(0), deck)};
    }
    kit.allowFor(kit.turnsFor(1, engineers, deck, bridge), tries, false);
    kit.winBy(said("Bridge down"), {{"blown", Json::array({bridge})}});
}

void seizeTheBridge(MissionKit& kit) {
    const int index = bridgeNearest(kit, kit.partWay(0.7));
    const Bridge span = kit.scenario().bridges[index];
    const std::string bridge = kit.handleOf({Subject::Kind::Bridge, index});
    const std::string objective = span.objectives.empty()
                                      ? kit.addObjective(span.at, capitalised(span.name), kit.enemy())
                                      : kit.handleOf({Subject::Kind::Objective, span.objectives.front()});
    const int turns = kit.turnsFor(1, kit.field().marchersOf(kit.side()), placesIn(span.deck), bridge);
    kit.allowFor(turns, spareTurns + 1, false);
    const std::vector<Unit>& units = kit.scenario().units;
    if (std::ranges::none_of(units, [&](const Unit& unit) {
            return unit.side == kit.enemy() && kit.scenario().rules.unitTypes[unit.type].engineers;
        })) {
        // Any sooner, and they would have it down before there could be a fight for it.
        kit.addReinforcement(kit.enemy(), engineersType(kit), said("Demolition party"), turns + 1);
    }
    kit.addEvent(said("Bridge down"), {{"blown", Json::array({bridge})}}, only("win", idOf(kit.enemy())));
    kit.winBy(said("Bridge taken"),
              {{"end", true}, {"holds", {{"side", idOf(kit.side())}, {"objectives", Json::array({objective})}}}});
}

/// The enemy's units that the side could destroy, with those that are most worth a raid first.
std::vector<UnitId> raidTargets(const MissionKit& kit) {
    const Battlefield field = kit.field();
    const Scenario& scenario = kit.scenario();
    const std::vector<UnitId> raiders = field.marchersOf(kit.side());
    std::vector<UnitId> targets = field.garrisonOf(kit.enemy());
    std::erase_if(targets, [&](UnitId target) {
        const auto harmsIt = [&](const Weapon& weapon) { return weapon.harms.has(scenario.typeOf(target).unitClass); };
        return std::ranges::none_of(raiders, [&](UnitId id) {
            return std::ranges::any_of(scenario.typeOf(id).weapons, harmsIt) &&
                   hasAWayTo(kit.draft().rules(), id, placesIn(Objective{.at = field.startOf(target), .radius = 3}));
        });
    });
    std::ranges::stable_sort(targets, std::greater(), [&](UnitId id) {
        const UnitClass kind = scenario.typeOf(id).unitClass;
        return std::pair(kind == UnitClass::Gun || kind == UnitClass::Headquarters,
                         distance(field.startOf(id), field.homeOf(kit.side())));
    });
    if (targets.empty()) {
        throw Unsuitable(say("{} has no unit on the table that {} can get at and harm.", kit.nameOf(kit.enemy()),
                             kit.nameOf(kit.side())));
    }
    return targets;
}

void raid(MissionKit& kit) {
    constexpr int turnsToDestroyIt = 4;
    const UnitId target = raidTargets(kit).front();
    const std::string name = kit.scenario().units[target].name;
    const Path round = placesIn(Objective{.at = kit.field().startOf(target), .radius = 3});
    kit.allowFor(kit.turnsFor(1, kit.field().marchersOf(kit.side()), round, name), spareTurns + turnsToDestroyIt, true);
    kit.edit([&](Json& json) { json["units"][target]["frozen"] = true; });
    kit.remark(say("{} is the target, and may not leave its post.", name));
    kit.winBy(said("Target destroyed"), {{"destroyed", kit.idsOf({target})}});
}

void raidAndReturn(MissionKit& kit) {
    const std::string zone = kit.addZone(said("the depot"), kit.partWay(0.8));
    const std::string exit = kit.exitBy(kit.field().edgeOf(kit.side()));
    const std::vector<UnitId> marchers = kit.field().marchersOf(kit.side());
    const int units = shareOf(marchers, 3, 4);
    const int out = kit.turnsFor(units, marchers, placesIn(kit.scenario().zones.back().region), said("the depot"));
    kit.allowFor(2 * out + kit.turnsFor(units, marchers, placesByExit(kit, exit), exit), spareTurns - 1, false);
    const std::string raided =
        kit.addEvent(said("Depot raided"), {{"enters", {{"side", idOf(kit.side())}, {"units", 1}, {"zone", zone}}}},
                     only("message", said("The depot is ablaze. Now get home.")));
    kit.winBy(said("Home again"),
              {{"after", raided}, {"exited", {{"side", idOf(kit.side())}, {"units", units}, {"by", exit}}}});
}

void reachTheZone(MissionKit& kit) {
    const std::string zone = kit.addZone(said("the rendezvous"), kit.partWay(1));
    const std::vector<UnitId> marchers = kit.field().marchersOf(kit.side());
    const int units = shareOf(marchers, 2, 2);
    kit.allowFor(kit.turnsFor(units, marchers, placesIn(kit.scenario().zones.back().region), said("the rendezvous")),
                 spareTurns, false);
    kit.winBy(said("Rendezvous"), {{"enters", {{"side", idOf(kit.side())}, {"units", units}, {"zone", zone}}}});
}

void wearThemDown(MissionKit& kit) {
    constexpr int turnsOfFighting = 8;
    const UnitId farthest = raidTargets(kit).front();
    const Path round = placesIn(Objective{.at = kit.field().startOf(farthest), .radius = 3});
    kit.allowFor(kit.turnsFor(1, kit.field().marchersOf(kit.side()), round, kit.nameOf(kit.enemy())), turnsOfFighting,
                 true);
    kit.addEvent(said("Too costly"), {{"lost", {{"side", idOf(kit.side())}, {"share", 0.6}}}},
                 only("win", idOf(kit.enemy())));
    kit.winBy(said("Worn down"), {{"lost", {{"side", idOf(kit.enemy())}, {"share", 0.4}}}});
}

void sleepingGarrison(MissionKit& kit) {
    const Battlefield field = kit.field();
    std::vector<UnitId> sleepers = field.garrisonOf(kit.side());
    std::erase_if(sleepers, [&](UnitId id) { return kit.scenario().units[id].frozen; });
    if (sleepers.size() < 2) {
        throw Unsuitable(say("{} needs two units on the table that are awake.", kit.nameOf(kit.side())));
    }
    const UnitId sentry = std::ranges::min(
        sleepers, {}, [&](UnitId id) { return distance(field.startOf(id), field.homeOf(kit.enemy())); });
    std::erase(sleepers, sentry);
    kit.edit(
        [&](Json& json) { std::ranges::for_each(sleepers, [&](UnitId id) { json["units"][id]["frozen"] = true; }); });
    kit.remark(
        say("{} is the sentry. The rest are frozen: they may shoot, but not move.", kit.scenario().units[sentry].name));
    Json alarm = only("release", kit.idsOf(sleepers));
    alarm.push_back({{"message", said("Shots at the outpost. Stand to!")}});
    kit.addEvent(said("Alarm"), {{"firedOn", kit.idsOf({sentry})}}, alarm);
    // Close combat is silent, so without this they might sleep through the battle.
    kit.addEvent(said("Reveille"), {{"turn", kit.scenario().turns / 2 + 1}}, only("release", kit.idsOf(sleepers)));
}

void nightFalls(MissionKit& kit) {
    Json dusk = only("spotting", 6);
    dusk.push_back({{"message", said("The light has gone.")}});
    kit.addEvent(said("Nightfall"), {{"turn", kit.scenario().turns / 2 + 1}}, dusk);
}

void reliefColumn(MissionKit& kit) {
    std::vector<int> types;
    for (const UnitId id : kit.field().marchersOf(kit.side())) {
        types.push_back(kit.scenario().units[id].type);
    }
    const int type =
        types.empty() ? kit.typeThat([](const UnitType& each) { return each.armed() && each.move > 0; }, said("troops"))
                      : std::ranges::max(types, {}, [&](int each) { return std::ranges::count(types, each); });
    std::vector<UnitId> column;
    for (int number = 1; column.size() < 2; ++number) {
        const std::string name = say("Relief {} {}", kit.scenario().rules.unitTypes[type].name, number);
        if (std::ranges::count(kit.scenario().units, name, &Unit::name) == 0) {
            column.push_back(kit.addReinforcement(kit.side(), type, name, 1));
        }
    }
    kit.addEvent(said("Relief column"), {{"turn", std::max(1, kit.scenario().turns / 3)}, {"roll", {5, 6}}},
                 only("arrive", kit.idsOf(column)));
}

void barrage(MissionKit& kit) {
    kit.addEvent(said("Barrage"), {{"turn", std::min(2, kit.scenario().turns)}},
                 only("barrage", {{"pick", "foremost"}, {"side", idOf(kit.enemy())}, {"radius", 4}, {"dice", 3}}));
}

void secretOrders(MissionKit& kit) {
    std::vector<UnitId> targets = raidTargets(kit);
    std::erase_if(targets, [&](UnitId id) { return isWatched(kit.draft().json(), {Subject::Kind::Unit, id}); });
    if (targets.empty()) {
        throw Unsuitable(say("Every {} unit that would make a target already has an event.", kit.nameOf(kit.enemy())));
    }
    // The name must not hint that the enemy has orders too, as a numbered one would.
    kit.addEvent(say("Sealed orders for {}", kit.nameOf(kit.side())), {{"destroyed", kit.idsOf({targets.front()})}},
                 only("win", idOf(kit.side())), {{"secret", idOf(kit.side())}});
}

struct Recipe {
    std::string_view id;
    const char* name;
    /// Of the side {0}, and its enemy {1}.
    const char* summary;
    void (*write)(MissionKit&);
    bool twist = false;
};

constexpr std::array all{
    Recipe{"hold", toSay("Hold the objectives"), toSay("Win only by holding them all at the end."), hold},
    Recipe{"breakthrough", toSay("Break through"), toSay("Get half the {0} force off the far edge."), breakThrough},
    Recipe{"convoy", toSay("Convoy"), toSay("See most of the {0} transport safely across the table."), convoy},
    Recipe{"demolition", toSay("Blow the bridge"), toSay("The {0} engineers must bring it down in time."),
           blowTheBridge},
    Recipe{"seize", toSay("Seize the bridge"), toSay("Take it before the {1} engineers can blow it."), seizeTheBridge},
    Recipe{"raid", toSay("Raid"), toSay("Destroy one unit, deep in the {1} lines."), raid},
    Recipe{"return", toSay("Raid and return"), toSay("Get to the {1} depot, and home again."), raidAndReturn},
    Recipe{"reach", toSay("Reach the zone"), toSay("Fight through to a place in the {1} rear."), reachTheZone},
    Recipe{"attrition", toSay("Wear them down"), toSay("Bleed the {1} force without being bled yourself."),
           wearThemDown},
    Recipe{"garrison", toSay("A sleeping garrison"), toSay("The {0} force stays put until its sentry is fired on."),
           sleepingGarrison, true},
    Recipe{"night", toSay("Night falls"), toSay("From half-way through, nobody can see far."), nightFalls, true},
    Recipe{"relief", toSay("A relief column"), toSay("Two more {0} units come on a roll of 5 or 6."), reliefColumn,
           true},
    Recipe{"barrage", toSay("A barrage"), toSay("Distant guns shell the foremost {1} unit."), barrage, true},
    Recipe{"secret", toSay("Secret orders"), toSay("A second way to win, of which the {1} player is not told."),
           secretOrders, true}};

std::string obstacleTo(const Recipe& recipe, const Scenario& scenario) {
    if (!hasArmedUnit(scenario, Side::Red) || !hasArmedUnit(scenario, Side::Blue)) {
        return said("Both sides need an army first.");
    }
    const bool hasABridge = std::ranges::count(scenario.bridges, -1, &Bridge::crossing) < std::ssize(scenario.bridges);
    return hasABridge || (recipe.write != blowTheBridge && recipe.write != seizeTheBridge)
               ? ""
               : said("There is no bridge. Draw a road or a railway across a river; a stream is too small.");
}

/// Takes away the events that openly name a winner, and those that only told of a step towards one.
void dropTheOldMission(MissionKit& kit) {
    const std::vector<PlotEvent> events = kit.scenario().events;
    const auto wins = [](const PlotEvent& event) { return event.winner() && !event.secret; };
    int dropped = 0;
    kit.edit([&](Json& json) {
        for (int i = static_cast<int>(events.size()) - 1; i >= 0; --i) {
            const auto follows = [&](const PlotEvent& other) {
                return other.when.after && other.when.after->event == i;
            };
            const bool step =
                effectsOf<effect::Message>(events[i].then).size() == events[i].then.size() &&
                std::ranges::any_of(events, follows) &&
                std::ranges::all_of(events, [&](const PlotEvent& other) { return !follows(other) || wins(other); });
            if (wins(events[i]) || step) {
                forgetReferences(json, {Subject::Kind::Event, i});
                json["events"].erase(i);
                ++dropped;
            }
        }
    });
    if (dropped > 0) {
        kit.remark(said("It takes the place of the events that named a winner."));
    }
}

void remarkOnIdleObjectives(MissionKit& kit) {
    const std::vector<PlotEvent>& events = kit.scenario().events;
    if (!kit.scenario().objectives.empty() &&
        std::ranges::none_of(events, [](const PlotEvent& event) { return event.when.holds.has_value(); })) {
        kit.remark(said("The objectives no longer decide the battle, so you may delete them."));
    }
}

} // namespace
} // namespace recipes

std::vector<Mission> missionsFor(const Scenario& scenario, Side side) {
    std::vector<Mission> missions;
    missions.reserve(recipes::all.size());
    for (const recipes::Recipe& recipe : recipes::all) {
        missions.push_back({std::string(recipe.id), said(recipe.name),
                            sayWith(recipe.summary, fmt::make_format_args(scenario.sides[side].name,
                                                                          scenario.sides[enemyOf(side)].name)),
                            recipe.twist, recipes::obstacleTo(recipe, scenario)});
    }
    return missions;
}

Read<Json> withMission(const Draft& draft, std::string_view id, Side side, Remarks& remarks) {
    const auto* recipe = std::ranges::find(recipes::all, id, &recipes::Recipe::id);
    if (recipe == recipes::all.end()) {
        return unreadable("", say("There is no mission called {}.", inQuotes(id)));
    }
    if (std::string obstacle = recipes::obstacleTo(*recipe, draft.scenario()); !obstacle.empty()) {
        return unreadable("", std::move(obstacle));
    }
    Remarks made;
    MissionKit kit(draft, side, made);
    try {
        if (!recipe->twist) {
            recipes::dropTheOldMission(kit);
        }
        if (!kit.draft().playable()) {
            return unreadable("", said("Mend the problems marked in red first."));
        }
        recipe->write(kit);
        if (!recipe->twist) {
            recipes::remarkOnIdleObjectives(kit);
        }
    } catch (const Unsuitable& why) {
        return unreadable("", why.what());
    }
    if (!kit.draft().playable()) {
        return unreadable("", concernsInWords(kit.draft()).front());
    }
    remarks.insert(remarks.end(), made.begin(), made.end());
    return kit.draft().json();
}

} // namespace sandtable::design
