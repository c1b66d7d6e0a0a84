#include "rules/plot/fieldworks.h"

#include "core/overlay.h"
#include "core/shapes.h"
#include "core/speech.h"
#include "rules/plot/bridges.h"

namespace sandtable {

namespace {
/// How far a bridge reaches beyond the water, as its model does.
constexpr double abutment = 0.5;

/// On a grid, a tray touches the cells beside its own.
bool touchesGround(const Situation& now, const Tray& tray, const Region& ground, double beyond = 0) {
    bool touches = covers(ground, tray.centre);
    if (const Cells* cells = now.space().cells()) {
        return touches ||
               std::ranges::any_of(cells->neighboursOf(tray.centre), [&](Point cell) { return covers(ground, cell); });
    }
    forEachEdge(ground, [&](Segment edge) { touches = touches || within(gap(tray, edge), beyond + touchingGap); });
    return touches;
}

Verdict checkEngineers(const Situation& now, UnitId unit, const char* rule) {
    if (!now.type(unit).engineers) {
        return refuse(rule, say("Only engineers can do that, and {} are not", now.name(unit)));
    }
    return now.checkOnTable(unit, rule);
}

double rangeToSmoke(const Situation& now, UnitId unit, Point at) { return now.space().apart(now.tray(unit), Tray{at}); }

Verdict checkSmoke(const Situation& now, UnitId unit, Point aim) {
    if (!now.mechanisms().smoke) {
        return refuse("E6", said("Smoke is an option, and is off in this battle"));
    }
    const Weapon* weapon = smokeWeaponOf(now, unit);
    if (weapon == nullptr) {
        return refuse("E6", say("{} has no weapon that can lay smoke", now.name(unit)));
    }
    if (!now.table().bounds().contains(aim)) {
        return refuse("E6", said("Smoke must be laid on the table"));
    }
    if (now.unit(unit).place == Place::OffTable) {
        return {};
    }
    if (Verdict there = now.checkOnTable(unit, "E6"); !there) {
        return there;
    }
    const Point at = smokeFallsAt(now, aim);
    const double range = rangeToSmoke(now, unit, at);
    const double least = std::max(weapon->minRange, weapon->over);
    if (const bool far = !within(range, weapon->range); far || !within(least, range)) {
        const double limit = far ? weapon->range : least;
        return refuse("E6", say("That is too {} for the {}: the range is {}, and the {} is {}",
                                far ? said("far") : said("near"), weapon->name, now.lengths().against(range, limit),
                                far ? said("most") : said("least"), now.lengths().limit(limit)));
    }
    if (!inArc(now.tray(unit), at, now.mechanisms().fireArc)) {
        return refuse("T12", say("That is outside the arc of fire of {}", now.name(unit)));
    }
    if (!weapon->indirect && !now.sight(now.stance(unit), now.space().stanceOf(Tray{at})).visible()) {
        return refuse("E6", say("{} cannot see that place, and cannot fire over things", now.name(unit)));
    }
    return {};
}

std::optional<Point> anyPlaceForSmoke(const Situation& now, UnitId unit, const Weapon& weapon) {
    if (!now.onTable(unit)) {
        return now.table().bounds().max * 0.5;
    }
    const Tray tray = now.tray(unit);
    const double away = std::max(weapon.minRange, weapon.over) + tray.radius() + now.space().stride(0);
    for (int turn = 0; turn < allRound; turn += 30) {
        if (const Point aim = tray.centre + directionOf(tray.facing() + turn) * away; checkSmoke(now, unit, aim)) {
            return aim;
        }
    }
    return std::nullopt;
}

Action demolitionAction(const Situation& now, UnitId unit, int bridge) {
    const std::string label = say("Blow {}", now.scenario().bridges[bridge].name);
    std::string detail = say("Takes this unit's whole go · it goes up on {}", blowsOn.text());
    for (const UnitId id : unitsOnBridge(now, bridge)) {
        if (now.knows(now.side(unit), id)) {
            detail += say(" · {} is on it, and would lose 1", now.name(id));
        }
    }
    return {.command = {Verb::Demolish, unit},
            .label = label,
            .title = label,
            .detail = detail,
            .odds = {{said("it stands"), 1 - blowsOn.chance(), false}, {said("blown"), blowsOn.chance(), true}},
            .successMeans = said("to blow it")};
}
} // namespace

void findMinefields(Scenario& scenario, const Space& space) {
    const Table& table = space.table();
    scenario.minefields.clear();
    for (int patch = 0; patch < std::ssize(table.patches()); ++patch) {
        if (table.typeOfPatch(patch).layer == Layer::Mines) {
            const Patch& mines = table.patches()[patch];
            scenario.minefields.push_back(
                {table.nameOfPatch(patch), table.features()[mines.features.front()].side, patch, mines.region});
        }
    }
}

std::optional<int> bridgeTouchedBy(const Situation& now, const Tray& tray) {
    for (int i = 0; i < std::ssize(now.scenario().bridges); ++i) {
        const Region& deck = now.scenario().bridges[i].deck;
        if (!deck.empty() && !now.isBlown(i) && touchesGround(now, tray, deck, abutment)) {
            return i;
        }
    }
    return std::nullopt;
}

std::optional<int> minefieldTouchedBy(const Situation& now, const Tray& tray, Side side) {
    std::optional<int> found;
    for (int i = 0; i < std::ssize(now.state().minefields); ++i) {
        const Minefield& field = now.scenario().minefields[i];
        // Its own side's are cleared only when it touches no other.
        if (now.isMined(i, side) && touchesGround(now, tray, field.region) && (!found || field.side != side)) {
            found = i;
        }
    }
    return found;
}

const Weapon* smokeWeaponOf(const Situation& now, UnitId unit) {
    const Weapon* best = nullptr;
    for (const Weapon& weapon : now.type(unit).weapons) {
        if (now.mechanisms().smoke && (weapon.indirect || weapon.smoke) &&
            (best == nullptr || weapon.range > best->range)) {
            best = &weapon;
        }
    }
    return best;
}

Point smokeFallsAt(const Situation& now, Point aim) {
    return now.space().cells() != nullptr ? now.space().cells()->nearestMiddle(aim) : aim;
}

Verdict checkFieldwork(const Situation& now, const Command& command) {
    const UnitId unit = command.unit;
    if (command.verb == Verb::Smoke) {
        return checkSmoke(now, unit, command.at.value_or(Point{-1, -1}));
    }
    if (command.verb == Verb::Demolish) {
        return checkEngineers(now, unit, "E5").and_then([&] {
            return bridgeTouchedBy(now, now.tray(unit))
                       ? Verdict()
                       : refuse("E5", say("{} must touch a bridge to blow it", now.name(unit)));
        });
    }
    return checkEngineers(now, unit, "E4").and_then([&] {
        return minefieldTouchedBy(now, now.tray(unit), now.side(unit))
                   ? Verdict()
                   : refuse("E4", say("{} must touch a minefield to clear it", now.name(unit)));
    });
}

void doFieldwork(Play& play, const Command& command) {
    const UnitId unit = command.unit;
    if (command.verb == Verb::Demolish) {
        play.schedule({{Step::Demolish, play.side(unit), unit}});
    } else if (command.verb == Verb::Smoke) {
        const Point at = smokeFallsAt(play, command.at.value_or(Point{}));
        play.edit().smoke.push_back({at, play.side(unit), play.state().turn});
        play.report({.what = Happening::SmokeLaid, .rule = "E6", .unit = unit, .where = at});
    } else if (const std::optional<int> field = minefieldTouchedBy(play, play.tray(unit), play.side(unit))) {
        const Minefield& cleared = play.scenario().minefields[*field];
        play.edit().minefields[*field].cleared = true;
        // An enemy that never knew of it is not told.
        const bool secret = !play.state().minefields[*field].found && cleared.side == play.side(unit) && play.foggy();
        play.report({.what = Happening::MinesCleared,
                     .rule = "E4",
                     .unit = unit,
                     .count = *field,
                     .subject = cleared.name,
                     .where = heartOf(cleared.region),
                     .secretOf = secret ? cleared.side : std::nullopt});
    }
}

std::vector<Action> fieldworksOpenTo(const Situation& now, UnitId unit) {
    std::vector<Action> actions;
    if (now.type(unit).engineers && now.onTable(unit)) {
        // One that is just out of reach is listed too, so that its refusal says what is wrong.
        Tray roundAbout = now.tray(unit);
        roundAbout.frontage += 4;
        roundAbout.depth += 4;
        const std::optional<int> touched = bridgeTouchedBy(now, now.tray(unit));
        if (const std::optional<int> bridge = touched ? touched : bridgeTouchedBy(now, roundAbout)) {
            actions.push_back(demolitionAction(now, unit, *bridge));
        }
        if (const std::optional<int> field = minefieldTouchedBy(now, now.tray(unit), now.side(unit))) {
            const std::string label = say("Clear {}", now.scenario().minefields[*field].name);
            actions.push_back({.command = {Verb::Clear, unit},
                               .label = label,
                               .title = label,
                               .detail = said("Takes this unit's whole go, and needs no roll")});
        }
    }
    const bool inAction = now.onTable(unit) || now.unit(unit).place == Place::OffTable;
    const Weapon* weapon = inAction ? smokeWeaponOf(now, unit) : nullptr;
    if (const std::optional<Point> aim = weapon != nullptr ? anyPlaceForSmoke(now, unit, *weapon) : std::nullopt) {
        Action& action = actions.emplace_back();
        action.command = {.verb = Verb::Smoke, .unit = unit, .at = aim};
        action.label = action.title = said("Lay smoke");
        action.detail = say("In place of its shot: {} across, until its side's next go", inches(2 * Smoke::radius));
        action.needsPlace = true;
        const Region table{{ringOf(now.table().bounds()), {}}};
        const double farthest = std::min(weapon->range, norm(now.table().bounds().max));
        const double least = std::max(weapon->minRange, weapon->over);
        action.zone = now.onTable(unit) ? intersection(table, around(now.tray(unit), farthest)) : table;
        if (now.onTable(unit) && least > 0) {
            action.zone = difference(action.zone, around(now.tray(unit), least));
        }
    }
    return actions;
}

} // namespace sandtable
