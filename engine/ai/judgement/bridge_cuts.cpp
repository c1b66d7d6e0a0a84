#include "ai/judgement/bridge_cuts.h"

#include "ai/judgement/enemy_tracker.h"

namespace sandtable::ai {
namespace {

/// Of those that could get there, the share that must be left unable to: for the enemy, and for us.
constexpr double shareThatCutsHimOff = 0.75;
constexpr double shareThatCutsUsOff = 0.34;
/// It is worth this share of what it denies him, since his fire may still cross.
constexpr double worthOfDenial = 0.6;

/// A place that one side needs to get to.
struct Need {
    Side of = Side::Red;
    Goal goal;
    double worth = 0;
    /// If empty, any armed unit will do.
    std::vector<UnitId> units;
};

std::vector<Need> needsOf(const Situation& now, Side side, const StandingPlaces& places, std::span<const double> prizes,
                          const Aims& aims) {
    std::vector<Need> needs;
    for (int i = 0; i < std::ssize(prizes); ++i) {
        for (const Side each : bothSides) {
            if (prizes[i] > 0 && now.state().holders[i] != each) {
                needs.push_back({each, {Goal::Kind::Objective, i}, prizes[i]});
            }
        }
    }
    for (int i = 0; i < std::ssize(now.scenario().exits); ++i) {
        if (const Exit& exit = now.scenario().exits[i]; exit.side == side && exit.points > 0) {
            needs.push_back({side, {Goal::Kind::Exit, i}, 1});
        }
    }
    for (const Aim& aim : aims.all) {
        if ((aim.by == side) != (aim.worth > 0) || aim.deed == Aim::Deed::Hold) {
            continue;
        }
        for (const Goal goal : aim.goals) {
            needs.push_back({aim.by, goal, std::abs(aim.worth) / static_cast<double>(aim.goals.size()), aim.units});
        }
        for (const UnitId victim : aim.isAnAttack() ? aim.units : std::span<const UnitId>()) {
            if (const std::optional<Point> at = lastHeardOf(now, victim)) {
                needs.push_back({aim.by,
                                 {Goal::Kind::Post, places.nearest(*at, now.table().groundAt(*at))},
                                 std::abs(aim.worth) / static_cast<double>(aim.units.size())});
            }
        }
    }
    return needs;
}

/// Of the units that have a way to it now, the share that would have none on the `damaged` table.
double shareCutOff(const Situation& now, const Table& damaged, const StandingPlaces& places, const Need& need) {
    int able = 0;
    int cutOff = 0;
    for (const UnitId id : now.unitIds()) {
        const bool counts = need.units.empty() ? now.side(id) == need.of && now.type(id).armed()
                                               : std::ranges::count(need.units, id) > 0;
        const std::optional<Point> from = counts ? lastHeardOf(now, id) : std::nullopt;
        if (!from) {
            continue;
        }
        // An edge of the table is on no piece of ground.
        const Box inner = now.table().bounds().grown(-places.spacing() / 2);
        const Point to = inner.clamp(pointOf(now.scenario(), places, need.goal, *from));
        if (const UnitClass goesAs = now.type(id).standsAs(); now.table().connects(goesAs, inner.clamp(*from), to)) {
            ++able;
            cutOff += damaged.connects(goesAs, inner.clamp(*from), to) ? 0 : 1;
        }
    }
    return able == 0 ? 0 : 1.0 * cutOff / able;
}

} // namespace

void addBridgesToCut(const Situation& now, Side side, const StandingPlaces& places, std::span<const double> prizes,
                     Aims& aims) {
    std::vector<UnitId> engineers;
    std::ranges::copy_if(now.unitIds(), std::back_inserter(engineers), [&](UnitId id) {
        return now.side(id) == side && now.type(id).engineers && now.whereabouts(id) == Place::Table;
    });
    if (engineers.empty() || now.scenario().bridges.empty()) {
        return;
    }
    const std::vector<Need> needs = needsOf(now, side, places, prizes, aims);
    for (int i = 0; i < std::ssize(now.scenario().bridges); ++i) {
        const Bridge& bridge = now.scenario().bridges[i];
        Aim aim{Aim::Deed::Blow, side, 0, 1, engineers, {{Goal::Kind::Bridge, i}}};
        const bool prized =
            std::ranges::any_of(bridge.objectives, [&](int objective) { return prizes[objective] > 0; });
        if (bridge.crossing < 0 || now.isBlown(i) || prized ||
            std::ranges::count(aims.all, aim.goals, &Aim::goals) > 0) {
            continue;
        }
        std::vector<int> blown = now.state().blown;
        blown.insert(std::ranges::upper_bound(blown, bridge.crossing), bridge.crossing);
        const Table& damaged = now.space().without(blown).table();
        bool harmsUs = false;
        for (const Need& need : needs) {
            const double share = shareCutOff(now, damaged, places, need);
            harmsUs = harmsUs || (need.of == side && share >= shareThatCutsUsOff);
            aim.worth += need.of != side && share >= shareThatCutsHimOff ? worthOfDenial * need.worth : 0;
        }
        if (aim.worth > 0 && !harmsUs) {
            aim.secret = std::ranges::any_of(aims.all, &Aim::secret);
            aim.urgent = true;
            aims.all.push_back(aim);
        }
    }
}

} // namespace sandtable::ai
