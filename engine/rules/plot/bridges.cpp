#include "rules/plot/bridges.h"

#include "core/overlay.h"
#include "core/shapes.h"
#include "core/speech.h"
#include "rules/plot/fieldworks.h"
#include "rules/victory.h"

namespace sandtable {

namespace {
/// How far from its deck a bridge's name may be put, and an objective be said to be on it.
double farthestName(const Space& space) { return std::max(2.0, space.stride(0)); }
constexpr double farthestObjective = 0.75;

double distanceTo(const Region& region, Point p) {
    double least = covers(region, p) ? 0 : std::numeric_limits<double>::infinity();
    forEachEdge(region, [&](Segment edge) { least = std::min(least, distance(nearestOn(edge, p), p)); });
    return least;
}

void nameBridges(Scenario& scenario) {
    std::vector<Bridge>& bridges = scenario.bridges;
    for (int i = 0; i < std::ssize(bridges); ++i) {
        Bridge& bridge = bridges[i];
        if (bridge.listed) {
            continue;
        }
        if (!bridge.objectives.empty()) {
            bridge.name = scenario.objectives[bridge.objectives.front()].name;
        }
        if (bridge.name.empty() || std::ranges::count(bridges, bridge.name, &Bridge::name) > 1) {
            bridge.name = bridges.size() == 1 ? said("the bridge") : say("bridge {}", i + 1);
        }
    }
}

void sendToTheBank(const Rules& rules, Play& play, UnitId unit, int bridge) {
    const std::optional<Tray> room = play.nearestRoom(play.standing(unit));
    if (room) {
        play.place(unit, room->centre, play.unit(unit).facing);
        play.report({.what = Happening::WentToTheBank,
                     .rule = "E5",
                     .unit = unit,
                     .subject = play.scenario().bridges[bridge].name});
    }
    rules.inflictLosses(play, unit, room ? 1 : play.unit(unit).strength, "E5");
}
} // namespace

void findBridges(Scenario& scenario, const Space& space) {
    std::vector<Bridge>& bridges = scenario.bridges;
    std::erase_if(bridges, [](const Bridge& bridge) { return !bridge.listed; });
    for (Bridge& bridge : bridges) {
        bridge = {bridge.name, bridge.at};
    }
    const std::vector<Region>& crossings = space.without({}).table().crossings();
    const auto isTaken = [&](int crossing) { return std::ranges::count(bridges, crossing, &Bridge::crossing) > 0; };
    for (Bridge& bridge : bridges) {
        double least = farthestName(space);
        int nearest = -1;
        for (int crossing = 0; crossing < std::ssize(crossings); ++crossing) {
            if (const double away = distanceTo(crossings[crossing], bridge.at); away < least && !isTaken(crossing)) {
                least = away;
                nearest = crossing;
            }
        }
        bridge.crossing = nearest;
    }
    for (int crossing = 0; crossing < std::ssize(crossings); ++crossing) {
        if (!isTaken(crossing)) {
            bridges.push_back({.listed = false, .crossing = crossing});
        }
    }
    for (Bridge& bridge : bridges) {
        if (bridge.crossing < 0) {
            continue;
        }
        bridge.deck = crossings[bridge.crossing];
        const Box box = boundsOf(bridge.deck);
        bridge.at = (box.min + box.max) * 0.5;
        bridge.at = covers(bridge.deck, bridge.at) ? bridge.at : heartOf(bridge.deck);
        for (int i = 0; i < std::ssize(scenario.objectives); ++i) {
            if (distanceTo(bridge.deck, scenario.objectives[i].at) <= farthestObjective) {
                bridge.objectives.push_back(i);
            }
        }
    }
    nameBridges(scenario);
}

std::optional<int> bridgeNear(const Scenario& scenario, const Space& space, Point at) {
    const auto found = std::ranges::find_if(
        scenario.bridges, [&](const Bridge& bridge) { return distanceTo(bridge.deck, at) < farthestName(space); });
    return found == scenario.bridges.end() ? std::nullopt : std::optional<int>(found - scenario.bridges.begin());
}

bool wentWithItsBridge(const Situation& now, int objective) {
    for (int i = 0; !now.state().blown.empty() && i < std::ssize(now.scenario().bridges); ++i) {
        if (now.isBlown(i) && std::ranges::count(now.scenario().bridges[i].objectives, objective) > 0) {
            return true;
        }
    }
    return false;
}

std::vector<UnitId> unitsOnBridge(const Situation& now, int bridge) {
    std::vector<UnitId> units;
    std::ranges::copy_if(now.unitIds(), std::back_inserter(units), [&](UnitId id) {
        return now.onTable(id) && covers(now.scenario().bridges[bridge].deck, now.unit(id).at);
    });
    return units;
}

void blowBridge(const Rules& rules, Play& play, int bridge, Event cause) {
    const Bridge& blown = play.scenario().bridges[bridge];
    if (blown.crossing < 0 || play.isBlown(bridge)) {
        return;
    }
    State& state = play.edit();
    state.blown.insert(std::ranges::upper_bound(state.blown, blown.crossing), blown.crossing);
    for (const int objective : blown.objectives) {
        state.holders[objective].reset();
        for (const Side side : play.foggy() ? std::span<const Side>(bothSides) : std::span<const Side>()) {
            state.reckonings[side].holders[objective].reset();
        }
    }
    cause.what = Happening::BridgeBlown;
    cause.count = bridge;
    cause.subject = blown.name;
    cause.where = blown.at;
    play.report(std::move(cause));
    for (const UnitId id : unitsOnBridge(play, bridge)) {
        if (!state.result) {
            sendToTheBank(rules, play, id, bridge);
        }
    }
}

void demolitionRolled(const Rules& rules, Play& play, UnitId unit, const Dice& dice) {
    const std::optional<int> bridge = bridgeTouchedBy(play, play.tray(unit));
    if (!bridge) {
        return;
    }
    const int count = blowsOn.countIn(dice);
    play.report({.what = Happening::DemolitionRolled,
                 .rule = "E5",
                 .unit = unit,
                 .count = count,
                 .dice = dice,
                 .successes = blowsOn,
                 .subject = play.scenario().bridges[*bridge].name});
    if (count > 0) {
        blowBridge(rules, play, *bridge, {.rule = "E5", .side = play.side(unit)});
    }
}

} // namespace sandtable
