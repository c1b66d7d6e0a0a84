#include "model/situation.h"

#include "core/speech.h"
#include "core/words.h"
#include "model/cues.h"
#include "model/fog.h"
#include "model/limits.h"

#include <utility>

namespace sandtable {

namespace {
UnitId sufferer(const Event& event) {
    switch (event.what) {
    case Happening::Fired:
        return event.target;
    case Happening::Lost:
    case Happening::Destroyed:
    case Happening::RecoveryRolled:
    case Happening::Gained:
        return event.unit;
    // With no strength to tell of, the umpire has moved it, and perhaps out of sight.
    case Happening::Umpired:
        return event.subject.empty() ? noUnit : event.unit;
    default:
        return noUnit;
    }
}

/// Whoever saw the unit set off may not see where it ends.
bool takesItsUnitElsewhere(const Event& event) {
    return (!event.path.empty() && event.dice.empty()) || event.what == Happening::Umpired ||
           event.what == Happening::Mounted || event.what == Happening::Dismounted ||
           event.what == Happening::BailedOut || event.what == Happening::WentToTheBank;
}
} // namespace

std::vector<UnitId> Situation::traysOf(Side owner) const {
    std::vector<UnitId> ids;
    std::ranges::copy_if(unitIds(), std::back_inserter(ids),
                         [&](UnitId id) { return onTable(id) && side(id) == owner; });
    return ids;
}

Place Situation::whereabouts(UnitId id) const {
    return unit(id).place == Place::Carried ? unit(unit(id).carrier).place : unit(id).place;
}

UnitId Situation::passengerOf(UnitId carrier) const {
    if (!type(carrier).carrier) {
        return noUnit;
    }
    for (const UnitId id : unitIds()) {
        if (unit(id).place == Place::Carried && unit(id).carrier == carrier) {
            return id;
        }
    }
    return noUnit;
}

Tray Situation::tray(UnitId id) const {
    Tray result{unit(id).at, directionOf(unit(id).facing), type(id).frontage, type(id).depth};
    if (unit(id).condition.column) {
        std::swap(result.frontage, result.depth);
    }
    return result;
}

Mover Situation::standing(UnitId id, Among among) const {
    Mover mover{.name = name(id), .tray = tray(id), .goesAs = type(id).standsAs(), .limitRule = "T10"};
    mover.others.reserve(m_state->units.size());
    for (const UnitId other : unitIds()) {
        if (other != id && onTable(other) && (among == Among::All || knows(side(id), other))) {
            mover.others.push_back({tray(other), side(other) != side(id), name(other)});
        }
    }
    for (int field = 0; field < std::ssize(m_state->minefields); ++field) {
        if (isMined(field, among == Among::All ? std::nullopt : std::optional(side(id)))) {
            mover.minefields.push_back(m_scenario->minefields[field].patch);
        }
    }
    return mover;
}

bool Situation::isMined(int minefield, std::optional<Side> viewer) const {
    const MinefieldState& mines = m_state->minefields[minefield];
    const bool known =
        !viewer || !foggy() || mines.found || m_scenario->minefields[minefield].side.value_or(*viewer) == *viewer;
    return known && !mines.cleared && !mines.unknown;
}

Verdict Situation::checkNotFrozen(UnitId id) const {
    if (!unit(id).frozen) {
        return {};
    }
    return refuse("E2", unit(id).thawsIn > 0 ? say("{} cannot move until turn {}", name(id), unit(id).thawsIn)
                                             : say("{} cannot move until it is released", name(id)));
}

Faces Situation::bunkerSaves(UnitId id) const {
    if (!table().hasBunkers() || !onTable(id) || !table().type(table().groundAt(unit(id).at).surface).saves) {
        return {};
    }
    return bunkerSavesOn(m_scenario->rules);
}

void Situation::dimBySmoke(Sight& seen) const {
    if (!seen.visible() || seen.why == Sight::Why::Touching) {
        return;
    }
    RangeLines clear;
    std::ranges::copy_if(seen.lines, std::back_inserter(clear), [&](Segment line) {
        return std::ranges::none_of(m_state->smoke, [&](const Smoke& cloud) { return cloud.blocks(line); });
    });
    if (clear.empty()) {
        seen.why = Sight::Why::Smoke;
    } else {
        seen.lines = clear;
    }
}

std::optional<Tray> Situation::nearestRoom(const Mover& mover) const {
    const auto nearest = [&](auto reachable) {
        return space().nearestPlace(mover.tray, norm(table().bounds().max), [&](const Tray& tried) {
            return canStand(table(), mover, tried) && reachable(tried.centre);
        });
    };
    // A far bank can be walked to by some distant bridge, so a way round is taken only if there is no straight one.
    const std::optional<Tray> straight = nearest([&](Point to) { return hasClearWay(mover, to); });
    return straight ? straight
                    : nearest([&](Point to) { return table().connects(mover.goesAs, mover.tray.centre, to); });
}

bool Situation::hasClearWay(const Mover& mover, Point to) const {
    if (!corrected(Correction::WalkablePlace)) {
        return true;
    }
    // It may get out of whatever it begins in: an enemy's tray, or ground that only its carrier could enter.
    const Segment way{mover.tray.centre, to};
    const auto isInTheWay = [&](const Bystander& other) {
        return other.enemy && firstApproach(other.tray, way, mover.clearance()) &&
               within(mover.clearance(), gap(other.tray, way.from));
    };
    bool ashore = false;
    const auto bars = [&](const Stretch& stretch) {
        const bool admitted = table().admits(mover.goesAs, stretch.ground);
        return std::exchange(ashore, admitted) && !admitted;
    };
    return std::ranges::none_of(mover.others, isInTheWay) && !table().anyStretch(way, bars);
}

Verdict Situation::checkOnTable(UnitId id, std::string_view rule) const {
    switch (unit(id).place) {
    case Place::Table:
        return {};
    case Place::Carried:
        return refuse("M7", say("{} is a passenger of {}", name(id), name(unit(id).carrier)));
    case Place::OffTable:
        return refuse("M14", say("{} is off the table", name(id)));
    case Place::Reserve:
        return refuse("V3", say("{} has not come on to the table yet", name(id)));
    case Place::Exited:
        return refuse("V2", say("{} has left the table", name(id)));
    case Place::Absent:
        return refuse("V3", say("{} is not part of the army that was rolled", name(id)));
    case Place::Hidden:
        return refuseHidden(id);
    case Place::Destroyed:
        break;
    }
    return refuse(std::string(rule), say("{} has been destroyed", name(id)));
}

tl::unexpected<Refusal> Situation::refuseHidden(UnitId id) const {
    return refuse("T11", say("None of your units can see {}", name(id)));
}

Verdict Situation::checkKnown(Side viewer, UnitId id) const {
    return knows(viewer, id) || seenToGo(id) ? Verdict() : refuseHidden(id);
}

Verdict Situation::checkSees(const Sight& seen, UnitId from, UnitId to, std::string_view rule) const {
    if (seen.visible()) {
        return {};
    }
    return refuse(std::string(rule), say("{} cannot see {}: {}", name(from), name(to), explain(seen, from, to).text));
}

Verdict Situation::checkNoWaterBetween(UnitId from, UnitId to) const {
    if (table().crossesBarrier({unit(from).at, unit(to).at})) {
        return refuse("T10", say("There is water between {} and {}", name(from), name(to)));
    }
    return {};
}

Checked<Segment> Situation::lineOfFire(const Sight& seen, UnitId from, UnitId to, std::string_view rule) const {
    if (const Verdict verdict = checkSees(seen, from, to, rule); !verdict) {
        return refusalOf(verdict);
    }
    const TraysBlockFire blocking = mechanisms().traysBlockFire;
    const auto blocksFire = [&](UnitId id) {
        return blocking == TraysBlockFire::All || (blocking == TraysBlockFire::Friends && side(id) == side(from));
    };
    const auto levelOf = [&](UnitId id) { return table().groundAt(unit(id).at).level; };
    const int level = std::max(levelOf(from), levelOf(to));
    // No tray or cell reaches farther from its middle than the largest tray's side.
    const auto [left, right] = std::minmax(unit(from).at.x, unit(to).at.x);
    const auto [top, bottom] = std::minmax(unit(from).at.y, unit(to).at.y);
    const Box near =
        Box{{left, top}, {right, bottom}}.grown(std::max(tray(from).radius(), tray(to).radius()) + limits::traySide);
    const auto nearTheLine = [&](UnitId id) {
        const double off = distance(unit(id).at, nearestOn({unit(from).at, unit(to).at}, unit(id).at));
        return m_space->cells() != nullptr || off <= type(id).span() + std::max(type(from).span(), type(to).span());
    };
    std::vector<Bystander> standing;
    for (const UnitId other : unitIds()) {
        if (near.contains(unit(other).at) && nearTheLine(other) && other != from && other != to && onTable(other) &&
            knows(side(from), other) && blocksFire(other) && (level == 0 || levelOf(other) >= level)) {
            standing.push_back({tray(other), false, name(other)});
        }
    }
    std::string_view inTheWay;
    for (const Segment line : seen.lines) {
        const Bystander* blocker = m_space->across(line, standing);
        if (blocker == nullptr) {
            return line;
        }
        inTheWay = blocker->name;
    }
    return refuse("T9", say("{} is in the line of fire", inTheWay));
}

Verdict Situation::checkInArc(UnitId from, UnitId to) const {
    if (inArc(tray(from), unit(to).at, mechanisms().fireArc)) {
        return {};
    }
    return refuse("T12", say("{} is outside the {:g}° arc of fire of {}, which must turn toward it first", name(to),
                             mechanisms().fireArc, name(from)));
}

std::optional<Sight> Situation::doubtfulLine(const Sight& seen, const Stance& from, const Stance& to) const {
    if (!mechanisms().doubtfulSight || seen.why != Sight::Why::Blocked || m_space->cells() != nullptr) {
        return std::nullopt;
    }
    Sight lucky{.range = seen.range};
    std::ranges::copy_if(seen.lines, std::back_inserter(lucky.lines),
                         [&](Segment line) { return blockedLength(table(), from, to, line) < doubtfulLength; });
    if (!lucky.lines.empty()) {
        dimBySmoke(lucky);
    }
    return lucky.lines.empty() || !lucky.visible() ? std::nullopt : std::optional(lucky);
}

void Play::report(Event event) {
    if (event.unit != noUnit) {
        event.side = side(event.unit);
        const Place where = whereabouts(event.unit);
        if ((where == Place::Table || isGone(where)) && !scenario().units[event.unit].offTable &&
            !takesItsUnitElsewhere(event)) {
            event.at = unit(event.unit).at;
        }
    }
    if (const UnitId id = sufferer(event);
        id != noUnit && !scenario().units[id].offTable && whereabouts(id) != Place::Reserve) {
        event.plight = {tray(id), unit(id).strength};
    }
    heed(*this, event);
    const Events spotted = foggy() ? witness(*this, event) : Events();
    m_events->push_back(std::move(event));
    m_events->insert(m_events->end(), spotted.begin(), spotted.end());
}

void Play::schedule(const std::vector<Task>& tasks) {
    m_changing->agenda.insert(m_changing->agenda.end(), tasks.rbegin(), tasks.rend());
}

void Play::place(UnitId id, Point at, double facing) {
    const Tray asked = tray(id).movedTo(at).turnedTo(facing);
    const Tray stands = space().settled(asked);
    at = stands.centre;
    facing = stands.ahead == asked.ahead ? facing : stands.facing();
    edit(id).place = Place::Table;
    edit(id).carrier = noUnit;
    for (const UnitId moved : {id, passengerOf(id)}) {
        if (moved != noUnit) {
            edit(moved).at = at;
            edit(moved).facing = wrappedFacing(facing);
        }
    }
}

} // namespace sandtable
