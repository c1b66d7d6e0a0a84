#include "game/group_planner.h"

#include "core/speech.h"
#include "game/ordering.h"

namespace sandtable {

namespace {
/// Places this close look the same to a player.
constexpr double unnoticedGap = 0.2;

/// The farthest move straight toward the place that ends where the tray can stand. It may be no move at all.
Move marchStraight(const Reach& reach, const Tray& wanted) {
    constexpr double step = 0.1;
    const Point from = reach.mover().tray.centre;
    const double farthest = std::min(distance(from, wanted.centre), reach.mover().move);
    for (int back = 0; back * step < farthest; ++back) {
        const Point to = from + normalised(wanted.centre - from) * (farthest - back * step);
        if (const std::optional<Move> move = reach.moveTo(to, wanted.facing())) {
            return *move;
        }
    }
    return reach.soFar();
}

Checked<Move> marchToward(const Space& space, const Mover& mover, const Tray& wanted) {
    const std::shared_ptr<const Reach> reach = space.reachOf(mover);
    const Point from = mover.tray.centre;
    std::optional<Move> move = reach->moveTo(wanted.centre, wanted.facing());

    // The best route to a far place bends toward roads and gaps, which would break up a line that can go straight on.
    const bool byRoad = mover.roadMove > mover.move && space.table().groundAt(from).road;
    if (!move && !byRoad && space.cells() == nullptr && distance(from, wanted.centre) > mover.move) {
        move = reach->moveTo(from + normalised(wanted.centre - from) * mover.move, wanted.facing());
    }
    if (move) {
        return *move;
    }
    return reach->toward(wanted.centre, wanted.facing()).map([&](const MoveToward& way) {
        // A unit that would step aside for a friend does better to close up behind it, unless that gains less.
        const auto shortBy = [&](const Move& made) { return distance(made.path.back(), wanted.centre); };
        if (way.onward.empty() || distance(way.onward.front(), way.move.path.back()) < touchingGap) {
            return way.move;
        }
        const Move straight = marchStraight(*reach, wanted);
        return shortBy(straight) < shortBy(way.move) ? straight : way.move;
    });
}

Checked<Tray> placeToward(const Rules& rules, const State& state, Command command, const Tray& wanted) {
    const auto check = [&](const Tray& tray) {
        command.at = tray.centre;
        command.facing = tray.facing();
        return rules.check(state, command);
    };
    const Verdict asked = check(wanted);
    if (asked) {
        return wanted;
    }

    constexpr double forgiven = 2;
    const Space& space = rules.space();
    if (const auto near = space.nearestPlace(wanted, forgiven, [&](const Tray& t) { return check(t).has_value(); })) {
        return *near;
    }
    const Segment back{wanted.centre, state.units[command.unit].at};
    const int steps = static_cast<int>(length(back) / space.stride(0.1));
    for (int step = 1; step < steps; ++step) {
        if (const Tray tray = space.settled(wanted.movedTo(back.at(1.0 * step / steps))); check(tray)) {
            return tray;
        }
    }
    return refusalOf(asked);
}

/// The foremost first, except that one waits for any other that stands in its place. Commanders come last, or their
/// troops would not have the chance to obey that was shown.
void sortForMoving(const Rules& rules, std::vector<MemberPlan>& members, Point shift) {
    std::ranges::stable_sort(members, std::greater(), [&](const MemberPlan& member) {
        return std::pair(!rules.leadsOthers(member.command.unit), dot(member.tray.centre, shift));
    });
    for (auto next = members.begin(); next != members.end(); ++next) {
        const auto hasRoom = [&](const MemberPlan& member) {
            return std::none_of(next, members.end(), [&](const MemberPlan& other) {
                return &other != &member && !other.refusal && overlap(member.wanted, other.tray);
            });
        };
        if (const auto free = std::find_if(next, members.end(), hasRoom); free != members.end()) {
            std::rotate(next, free, free + 1);
        }
    }
}

std::optional<double> worstCombatOf(const Rules& rules, const State& state, UnitId unit) {
    const Situation now = rules.situation(state);
    std::optional<double> worst;
    for (const UnitId enemy : now.traysOf(enemyOf(now.side(unit)))) {
        const bool near = within(now.apart(unit, enemy), now.numbers().closeCombatGap);
        for (const Action& action : near ? rules.actions(state, unit, enemy) : std::vector<Action>()) {
            if (action.command.verb == Verb::Melee) {
                worst = std::min(worst.value_or(1), action.chanceOfSuccess());
            }
        }
    }
    return worst;
}
} // namespace

bool MemberPlan::fallsShort() const { return refusal || distance(tray.centre, wanted.centre) > unnoticedGap; }

Checked<MemberPlan> planToward(const Rules& rules, const State& state, Command command, const Tray& wanted) {
    const auto march = [&](const Mover& mover) {
        return marchToward(rules.situation(state).space(), mover, wanted).map([&](const Move& move) {
            command.path = move.legs();
            return mover.tray.movedTo(move.path.back()).turnedTo(move.facing);
        });
    };
    const Checked<Tray> end = command.verb == Verb::Move ? rules.mover(state, command).and_then(march)
                                                         : placeToward(rules, state, command, wanted);
    if (!end) {
        return refusalOf(end);
    }

    // Or it would use up its move on going nowhere.
    const Situation now = rules.situation(state);
    const Tray start = now.tray(command.unit);
    if (distance(end->centre, start.centre) < unnoticedGap && within(distance(end->ahead, start.ahead), 0)) {
        return refuse("", say("{} can get no nearer", now.name(command.unit)));
    }
    command.facing = end->facing();
    command.at = command.verb == Verb::Move ? std::nullopt : std::optional(end->centre);
    return MemberPlan{.command = command,
                      .wanted = wanted,
                      .tray = *end,
                      .drawsFire = command.verb == Verb::Move && rules.fireOnTheWay(state, command)};
}

GroupPlanner::GroupPlanner(View view, const std::vector<UnitId>& units) : m_view(std::move(view)) {
    const Rules& rules = m_view.rules();
    const State& state = m_view.state();
    std::vector<UnitId> unordered;
    for (const UnitId unit : units) {
        MemberPlan member{.command = usualMove(rules, state, unit), .tray = m_view.situation().tray(unit)};
        const std::optional<Activation> activation = activationFor(rules, state, member.command);
        if (member.command.verb == Verb::Move) {
            const Checked<Mover> mover = rules.checkMayMove(activation ? activation->obeyed : state, member.command);
            member.refusal = mover ? std::nullopt : std::optional(mover.error());
        }
        if (activation && !member.refusal) {
            member.obedience = activation->chance;
            member.otherwise = activation->otherwise;
            unordered.push_back(unit);
        }
        m_middle = m_middle + member.tray.centre * (1.0 / static_cast<double>(units.size()));
        m_members.push_back(std::move(member));
    }
    m_middle = rules.space().settled(Tray{m_middle}).centre;

    while (const std::optional<Activation> activation = rules.activation(state, unordered, Order::Move)) {
        std::erase_if(unordered, [&](UnitId id) { return std::ranges::count(activation->order.units, id) > 0; });
        ++m_orders;
    }
}

Verdict GroupPlanner::check() const {
    if (std::ranges::any_of(m_members, [](const MemberPlan& member) { return !member.refusal; })) {
        return {};
    }
    return tl::unexpected(m_members.front().refusal.value_or(Refusal{}));
}

std::vector<Tray> GroupPlanner::placesAfter(Point shift, double degrees) const {
    const Cells* cells = m_view.rules().space().cells();
    const Tray before{m_middle};
    const Tray after = Tray{cells != nullptr ? cells->middleOf(m_middle + shift) : m_middle + shift}.turnedTo(degrees);
    std::vector<Tray> places;
    places.reserve(m_members.size());
    for (const MemberPlan& member : m_members) {
        const Point at = after.toTable(before.toLocal(member.tray.centre));
        places.push_back(member.tray.movedTo(cells != nullptr ? cells->middleOf(at) : at)
                             .turnedTo(m_view.state().units[member.command.unit].facing + degrees));
    }
    return places;
}

std::vector<MemberPlan> GroupPlanner::aim(Point shift, double degrees) const {
    std::vector<MemberPlan> members = m_members;
    const std::vector<Tray> places = placesAfter(shift, degrees);
    for (std::size_t i = 0; i < members.size(); ++i) {
        members[i].wanted = places[i];
    }
    sortForMoving(m_view.rules(), members, shift);

    State moved = m_view.state();
    for (MemberPlan& member : members) {
        if (member.refusal) {
            continue;
        }
        Checked<MemberPlan> plan = planToward(m_view.rules(), moved, member.command, member.wanted);
        UnitState& unit = moved.units[member.command.unit];
        if (!plan) {
            member.refusal = plan.error();
        } else {
            plan->obedience = member.obedience;
            plan->otherwise = member.otherwise;
            member = std::move(*plan);
            unit.at = member.tray.centre;
            unit.facing = member.tray.facing();
            member.combatOdds = worstCombatOf(m_view.rules(), moved, member.command.unit);
        }
    }
    return members;
}

} // namespace sandtable
