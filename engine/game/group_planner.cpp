#include "game/group_planner.h"

#include "core/speech.h"
#include "game/ordering.h"

namespace sandtable {

namespace {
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
    return reach->toward(wanted.centre, wanted.facing()).map([](const MoveToward& way) { return way.move; });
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

/// The foremost first, except that one waits for any other that stands in its place.
void sortForMoving(std::vector<MemberPlan>& members, Point shift) {
    std::ranges::stable_sort(members, std::greater(),
                             [&](const MemberPlan& member) { return dot(member.tray.centre, shift); });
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
} // namespace

bool MemberPlan::fallsShort() const {
    constexpr double unnoticed = 0.25;
    return refusal || distance(tray.centre, wanted.centre) > unnoticed;
}

Checked<MemberPlan> planToward(const Rules& rules, const State& state, Command command, const Tray& wanted) {
    if (command.verb != Verb::Move) {
        return placeToward(rules, state, command, wanted).map([&](const Tray& tray) {
            command.at = tray.centre;
            command.facing = tray.facing();
            return MemberPlan{.command = command, .wanted = wanted, .tray = tray};
        });
    }
    return rules.mover(state, command).and_then([&](const Mover& mover) {
        return marchToward(rules.space(), mover, wanted).map([&](const Move& move) {
            command.path = move.legs();
            command.facing = move.facing;
            return MemberPlan{.command = command,
                              .wanted = wanted,
                              .tray = mover.tray.movedTo(move.path.back()).turnedTo(move.facing),
                              .drawsFire = rules.fireOnTheWay(state, command).has_value()};
        });
    });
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
    sortForMoving(members, shift);

    State moved = m_view.state();
    for (MemberPlan& member : members) {
        if (member.refusal) {
            continue;
        }
        Checked<MemberPlan> plan = planToward(m_view.rules(), moved, member.command, member.wanted);
        UnitState& unit = moved.units[member.command.unit];
        if (!plan) {
            member.refusal = plan.error();
        } else if (within(distance(plan->tray.centre, unit.at), 0) && degrees == 0) {
            // Or it would use up its move on going nowhere.
            member.refusal = Refusal{"", say("{} can get no nearer", m_view.situation().name(member.command.unit))};
        } else {
            plan->obedience = member.obedience;
            member = std::move(*plan);
            unit.at = member.tray.centre;
            unit.facing = member.tray.facing();
        }
    }
    return members;
}

} // namespace sandtable
