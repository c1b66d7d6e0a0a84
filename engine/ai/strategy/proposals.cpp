#include "ai/strategy/proposals.h"

#include <numeric>

namespace sandtable::ai {
namespace {

using Force = Appreciation::Force;
using Prize = Appreciation::Prize;
using Forces = std::vector<Force>;
using Kind = Scheme::Kind;

/// With more prizes than this, only the most promising are made the target of a scheme.
constexpr std::size_t mostTargets = 3;
/// The goes that a scheme leaves for the fight at its target, and that it is given to work in.
constexpr double goesToFight = 1.5;
constexpr int goesToWork = 3;
/// The shares of the troops that are sent round a flank, that feint or screen, and that are kept back.
constexpr double shareOfFlank = 0.45;
constexpr double shareOfFeint = 0.3;
constexpr double shareOfReserve = 0.38;
/// As shares of the way to the target: how far along it, and how far out from it, a flank march may turn in.
constexpr std::array alongOfFlank{0.3, 0.5};
constexpr std::array outOfFlank{0.4, 0.6};
/// It must get at least this many moves out from the straight way.
constexpr double leastMovesAside = 0.6;
/// Inches kept from the table's edge.
constexpr double edgeRoom = 3;

std::vector<UnitId> idsIn(const Forces& units) {
    std::vector<UnitId> ids;
    std::ranges::transform(units, std::back_inserter(ids), &Force::id);
    std::ranges::sort(ids);
    return ids;
}

/// Takes out this share of the units, those with the lowest rank first. It takes at least one.
template <class Rank> Forces detach(Forces& units, double share, Rank rank) {
    std::ranges::stable_sort(units, {}, rank);
    const auto end = units.begin() + std::max(1L, std::lround(share * static_cast<double>(units.size())));
    Forces detached(units.begin(), end);
    units.erase(units.begin(), end);
    return detached;
}

/// Draws up the schemes for one appreciation.
class Drafter {
public:
    explicit Drafter(const Appreciation& view) : m_view(view), m_places(view.study.places()) {
        std::ranges::copy_if(view.ours, std::back_inserter(m_troops), &Force::manoeuvres);
    }

    std::vector<Proposal> proposals() {
        if (m_view.secure) {
            proposeDefences();
        } else {
            proposeAttacks();
        }
        return std::move(m_proposals);
    }

    /// Each unit goes to the nearest of the prizes that it is not kept from by guarding another.
    Scheme spreadOver(const std::vector<Prize>& prizes, Kind kind, Role role) const {
        const Prize& chief = *std::ranges::max_element(prizes, {}, [&](const Prize& each) { return appealOf(each); });
        Scheme scheme = begin(kind, chief);
        Forces free = m_troops;
        if (role != Role::Guard) {
            postGuards(scheme, free, [&](const Prize& prize) { return prize.holder > 0; });
        }
        std::vector<Forces> groups(prizes.size());
        for (const Force& unit : free) {
            const auto nearest =
                std::ranges::min_element(prizes, {}, [&](const Prize& each) { return distance(unit.at, each.at); });
            groups[nearest - prizes.begin()].push_back(unit);
        }
        for (std::size_t i = 0; i < groups.size(); ++i) {
            send(scheme, role, groups[i], {prizes[i].at});
        }
        return scheme;
    }

    std::vector<Prize> prizesToFightFor() const {
        std::vector<Prize> prizes = m_view.prizes;
        std::erase_if(prizes, [&](const Prize& each) { return (each.holder > 0) != m_view.secure; });
        return prizes;
    }

private:
    double movesOfGroup(const Forces& units, Point to) const {
        std::vector<double> moves;
        std::ranges::transform(units, std::back_inserter(moves),
                               [&](const Force& each) { return m_view.movesTo(each, to); });
        std::ranges::sort(moves);
        return moves.empty() ? 0 : moves[(moves.size() - 1) / 2];
    }

    /// Of a prize as the target: rich, weakly held and near or, to a defender, rich and threatened.
    double appealOf(const Prize& prize) const {
        const double opposition = m_view.oppositionAt(prize.at);
        const double far = distance(m_view.ourCentre, prize.at) / norm(m_view.now.table().bounds().max);
        const Doctrine& weights = m_view.doctrine;
        return m_view.secure
                   ? prize.share + opposition
                   : weights.richTarget * prize.share - weights.guardedTarget * opposition - weights.farTarget * far;
    }

    Scheme begin(Kind kind, const Prize& target) const {
        const int turn = m_view.now.state().turn;
        const double march = std::min<double>(m_view.goesLeft, movesOfGroup(m_troops, target.at));
        return {.kind = kind,
                .target = target.at,
                .defends = m_view.secure,
                .turn = turn,
                .due = std::min(m_view.now.scenario().latestTurn(),
                                std::max(1, turn) + static_cast<int>(std::ceil(march)) + goesToWork)};
    }

    void send(Scheme& scheme, Role role, const Forces& units, Path by) const {
        if (units.empty()) {
            return;
        }
        by.insert(by.begin(), centreOf(units));
        scheme.detachments.push_back({role, idsIn(units), std::move(by)});
        for (const Force& unit : units) {
            scheme.strength += m_view.now.unit(unit.id).strength;
        }
    }

    /// The nearest unit to each such prize stays with it, or goes to it, while the others are still the most.
    template <class Wanted> void postGuards(Scheme& scheme, Forces& free, Wanted wanted) const {
        for (const Prize& prize : m_view.prizes) {
            if (prize.objective >= 0 && wanted(prize) && 2 * (free.size() - 1) >= m_troops.size() && free.size() > 1) {
                const Forces guard = detach(free, 0, [&](const Force& each) { return distance(each.at, prize.at); });
                send(scheme, Role::Guard, guard, {prize.at});
            }
        }
    }

    /// The best place near the point for troops to gather: in cover, if there is any.
    Point groundNear(Point wanted, const Force& unit) const {
        wanted = m_view.now.table().bounds().grown(-edgeRoom).clamp(wanted);
        const DistanceMap& fromUnit = m_view.study.wayToward(unit.gait, unit.at);
        Point best = unit.at;
        double least = std::numeric_limits<double>::infinity();
        const double radius = std::max(unit.pace / 2, 2 * m_places.spacing());
        m_places.forEachNear(wanted, radius, [&](int post) {
            const Stance& stance = m_places.stance(post);
            const double cost = distance(m_places.at(post), wanted) - (stance.inCover && !stance.deep ? radius / 2 : 0);
            if (cost < least && fromUnit.reaches(post) && !m_view.study.entersMines(-1, stance.ground.minefield)) {
                least = cost;
                best = m_places.at(post);
            }
        });
        return best;
    }

    /// The moves from here to the point, and on to the target.
    double movesByWayOf(const Force& unit, Point by, Point target) const {
        Force there = unit;
        there.at = by;
        there.post = m_places.nearest(by, m_view.now.table().groundAt(by));
        return m_view.movesTo(there, unit.at) + m_view.movesTo(there, target);
    }

    struct WayRound {
        Point by;
        /// The moves that it adds.
        double delay = 0;
    };

    /// `hand` is 1 for the right, and -1 for the left.
    std::optional<WayRound> wayRound(const Forces& units, Point target, double hand) const {
        const Point from = centreOf(units);
        const Force& leader =
            *std::ranges::min_element(units, {}, [&](const Force& each) { return distance(each.at, from); });
        const Point axis = target - m_view.ourCentre;
        const Point out = normalised(rightOf(axis)) * hand;
        const double direct = m_view.movesTo(leader, target);
        std::optional<WayRound> best;
        double least = std::numeric_limits<double>::infinity();
        for (const double along : alongOfFlank) {
            for (const double wide : outOfFlank) {
                const Point by = groundNear(
                    m_view.ourCentre + axis * along + out * (wide * std::max(norm(axis), 2 * leader.pace)), leader);
                const double moves = movesByWayOf(leader, by, target);
                const double cost = moves - direct + 3 * m_view.oppositionAt(by);
                if (dot(by - m_view.ourCentre, out) >= leastMovesAside * leader.pace && by != leader.at &&
                    moves + goesToFight <= m_view.goesLeft && cost < least) {
                    least = cost;
                    best = {by, moves - direct};
                }
            }
        }
        return best;
    }

    /// Quick units on that hand come first.
    Forces wingOf(Forces& free, double share, Point target, double hand) const {
        const Point out = normalised(rightOf(target - m_view.ourCentre)) * hand;
        return detach(free, share, [&](const Force& each) { return -each.pace - dot(each.at, out); });
    }

    void offer(Scheme scheme, double promise) {
        addScout(scheme);
        m_proposals.push_back({std::move(scheme), promise});
    }

    /// T11: until the enemy is found, the quickest of the cheaper units goes to look for it.
    void addScout(Scheme& scheme) const {
        constexpr std::size_t fewestToSpareOne = 3;
        if (!m_view.now.foggy() || std::ranges::any_of(m_view.theirs, &Force::present) || scheme.detachments.empty()) {
            return;
        }
        Detachment& largest =
            *std::ranges::max_element(scheme.detachments, {}, [](const Detachment& each) { return each.units.size(); });
        if (largest.units.size() < fewestToSpareOne || largest.role == Role::Guard) {
            return;
        }
        const Force& scout = *m_view.own(std::ranges::max(largest.units, {}, [&](UnitId id) {
            return m_view.now.passengerOf(id) != noUnit ? 0 : m_view.own(id)->pace / std::sqrt(m_view.own(id)->worth);
        }));
        std::erase(largest.units, scout.id);
        scheme.detachments.push_back({Role::Scout, {scout.id}, {scout.at, largest.path.back()}});
    }

    /// One unit will do for it.
    bool isThereForTheTaking(const Prize& prize) const {
        return prize.holder == 0 && distance(prize.at, m_view.ourCentre) < 0.7 * distance(prize.at, m_view.theirCentre);
    }

    void proposeAttacks() {
        std::vector<Prize> targets = prizesToFightFor();
        if (targets.size() > 1 || m_troops.empty()) {
            offer(spreadOver(targets, Kind::BroadFront, Role::Main), 0);
        }
        if (!std::ranges::all_of(targets, [&](const Prize& each) { return isThereForTheTaking(each); })) {
            std::erase_if(targets, [&](const Prize& each) { return isThereForTheTaking(each); });
        }
        std::ranges::stable_sort(targets, std::greater(), [&](const Prize& each) { return appealOf(each); });
        const double best = appealOf(targets.front());
        targets.resize(m_troops.empty() ? 0 : std::min(targets.size(), mostTargets));
        for (const Prize& target : targets) {
            if (&target == &targets.front() || movesOfGroup(m_troops, target.at) < m_view.goesLeft) {
                proposeAttacksOn(target, appealOf(target) - best);
            }
        }
    }

    /// Once some are at grips with the enemy, or once the battle is under way and most are within his reach.
    bool isTooLateToManoeuvre(const Forces& units) const {
        const auto isAtGrips = [&](const Force& unit) {
            return std::ranges::any_of(m_view.theirs, [&](const Force& enemy) {
                return enemy.present && distance(enemy.at, unit.at) <= unit.pace;
            });
        };
        const auto isEngaged = [&](const Force& unit) { return m_view.isThreatened(unit.at); };
        return std::ranges::any_of(units, isAtGrips) ||
               (m_view.now.state().turn > 1 && 2 * std::ranges::count_if(units, isEngaged) > std::ssize(units));
    }

    void proposeAttacksOn(const Prize& target, double promise) {
        Scheme base = begin(Kind::MainEffort, target);
        Forces free = m_troops;
        postGuards(base, free, [&](const Prize& prize) {
            const bool ourSide =
                distance(prize.at, m_view.ourCentre) < distance(prize.at, m_view.theirCentre) + prize.radius;
            return prize.at != target.at && (prize.holder > 0 || (prize.holder == 0 && ourSide));
        });
        Scheme blow = base;
        send(blow, Role::Main, free, {target.at});
        offer(blow, promise);
        if (free.size() < 2 || isTooLateToManoeuvre(free)) {
            return;
        }
        for (const double hand : {-1, 1}) {
            proposeFlank(base, free, hand, promise);
            proposeFeint(base, free, hand, promise);
            if (const std::optional<WayRound> round = wayRound(free, target.at, hand)) {
                Scheme oblique = base;
                send(oblique, Role::Main, free, {round->by, target.at});
                offer(oblique, promise - round->delay / m_view.goesLeft);
            }
        }
        if (free.size() > 2 && movesOfGroup(free, target.at) + goesToFight + 1 <= m_view.goesLeft) {
            base.kind = Kind::Reserve;
            const Forces reserve = detach(free, shareOfReserve,
                                          [&](const Force& each) { return -each.pace - distance(each.at, target.at); });
            const Point from = centreOf(reserve);
            const double back = std::max(0.9 * distance(from, target.at), 2 * reserve.front().pace);
            const Point wait = target.at + normalised(from - target.at) * std::min(back, distance(from, target.at));
            send(base, Role::Main, free, {target.at});
            send(base, Role::Reserve, reserve, {groundNear(wait, reserve.front()), target.at});
            offer(base, promise);
        }
    }

    void proposeFlank(Scheme scheme, Forces free, double hand, double promise) {
        const Forces wing = wingOf(free, shareOfFlank, scheme.target, hand);
        if (const std::optional<WayRound> round = wayRound(wing, scheme.target, hand)) {
            scheme.kind = Kind::Flank;
            scheme.due = std::min(m_view.now.scenario().latestTurn(),
                                  scheme.due + static_cast<int>(std::max(0.0, round->delay)));
            const Point from = centreOf(free);
            send(scheme, Role::Flank, wing, {round->by, scheme.target});
            send(scheme, Role::Pin, free,
                 {groundNear(from + (scheme.target - from) * 0.4, free.front()), scheme.target});
            offer(scheme, promise - round->delay / m_view.goesLeft);
        }
    }

    /// It threatens another prize on that hand, if there is one. The blow leans the other way.
    void proposeFeint(Scheme scheme, Forces free, double hand, double promise) {
        const Point out = normalised(rightOf(scheme.target - m_view.ourCentre)) * hand;
        const Forces wing = wingOf(free, shareOfFeint, scheme.target, hand);
        std::optional<Point> decoy;
        for (const Prize& other : m_view.prizes) {
            if (other.holder <= 0 && dot(other.at - scheme.target, out) > wing.front().pace &&
                movesOfGroup(wing, other.at) < m_view.goesLeft) {
                decoy = other.at;
            }
        }
        if (const std::optional<WayRound> round = decoy ? std::nullopt : wayRound(wing, scheme.target, hand)) {
            decoy = round->by;
        }
        if (decoy) {
            scheme.kind = Kind::Feint;
            const std::optional<WayRound> round = wayRound(free, scheme.target, -hand);
            send(scheme, Role::Main, free, round ? Path{round->by, scheme.target} : Path{scheme.target});
            send(scheme, Role::Feint, wing, {*decoy, scheme.target});
            offer(scheme, promise);
        }
    }

    void proposeDefences() {
        const std::vector<Prize> held = prizesToFightFor();
        const Scheme stand = spreadOver(held, Kind::Stand, Role::Guard);
        offer(stand, 0);
        const Point keep = stand.target;
        const bool joined = m_view.now.state().turn > 1 && m_view.isThreatened(keep);
        if (m_troops.size() < 2 || m_view.goesLeft <= goesToWork || joined) {
            return;
        }
        for (const Prize& prize : held.size() > 1 ? held : std::span<const Prize>()) {
            const bool isEnough = !m_view.aims.decidesTheGame && 2 * prize.share + m_view.banked > 1 + tolerance;
            if (isEnough && movesOfGroup(m_troops, prize.at) <= goesToFight) {
                Scheme strongpoint = begin(Kind::MainEffort, prize);
                send(strongpoint, Role::Main, m_troops, {prize.at, prize.at});
                offer(strongpoint, prize.share - 0.5);
            }
        }
        const Point axis = m_view.theirCentre - keep;
        const auto detachment = [&](Kind kind, Role role, double share, Point wanted, Point then) {
            Drafter rest(*this);
            const Forces sent =
                detach(rest.m_troops, share, [&](const Force& each) { return distance(each.at, wanted) - each.pace; });
            const Point by = groundNear(wanted, sent.front());
            if (movesOfGroup(sent, by) <= goesToWork && distance(by, centreOf(sent)) > sent.front().pace / 2) {
                Scheme scheme = rest.spreadOver(held, kind, Role::Guard);
                send(scheme, role, sent, {by, then});
                offer(scheme, 0);
            }
        };
        const double pace = m_troops.front().pace;
        const Point ahead = normalised(axis);
        const double forward = std::min(0.35 * norm(axis), 1.5 * pace);
        detachment(Kind::Reserve, Role::Reserve, shareOfReserve, keep - ahead * pace, keep);
        detachment(Kind::Delay, Role::Screen, shareOfReserve, keep + ahead * forward, keep);
        for (const double hand : {-1, 1}) {
            detachment(Kind::Flank, Role::Flank, shareOfFlank,
                       keep + ahead * (forward / 2) + rightOf(ahead) * (hand * 1.3 * pace), keep + ahead * (pace / 2));
        }
    }

    const Appreciation& m_view;
    const StandingPlaces& m_places;
    Forces m_troops;
    std::vector<Proposal> m_proposals;
};

} // namespace

std::vector<Proposal> proposeSchemes(const Appreciation& view) { return Drafter(view).proposals(); }

Scheme lastRush(const Appreciation& view) {
    const Drafter drafter(view);
    return drafter.spreadOver(drafter.prizesToFightFor(), Kind::LastRush, Role::Rush);
}

} // namespace sandtable::ai
