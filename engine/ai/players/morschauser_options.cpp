#include "ai/players/morschauser_commander.h"

#include "rules/morschauser/fire.h"
#include "rules/morschauser/movement.h"

namespace sandtable::ai {
namespace {

using Means = Attack::Means;
using Rival = Outlook::Rival;

/// Staying put has this much in its favour, so that no unit fidgets.
constexpr double inertia = 0.004;

} // namespace

bool MorschauserCommander::isSpotted(const Board::Enemy& enemy, UnitId battery, UnitId except) const {
    const Situation now = board().now();
    const double horizon = atlas().horizon() + atlas().posts().spacing();
    std::optional<Stance> mark;
    return std::ranges::any_of(board().friends(), [&](const Board::Friend& other) {
        const Point away = other.spot.at - enemy.spot.at;
        if (other.id == except || (dot(away, away) > horizon * horizon && !std::isinf(now.numbers().spotting)) ||
            !morschauser::maySpot(now, other.id, battery)) {
            return false;
        }
        mark = mark ? mark : now.stance(enemy.id);
        return now.sight(now.stance(other.id), *mark).visible();
    });
}

/// Finds the best thing for one unit to do, with every other unit's plan as it is. Each place is weighed from the
/// charts, and then, only if it would be the best so far, again by the rules themselves.
class MorschauserCommander::Weighing {
public:
    Weighing(MorschauserCommander& commander, int unit, Outlook& outlook)
        : m_commander(commander), m_board(commander.board()), m_now(m_board.now()), m_posts(commander.atlas().posts()),
          m_outlook(outlook), m_unit(m_board.friends()[unit]), m_notes(commander.m_notes[m_unit.id]),
          m_tray(m_now.tray(m_unit.id)) {
        if (!morschauser::mayFire(m_now, m_unit.id)) {
            return;
        }
        for (const Rival& rival : outlook.rivals()) {
            const bool indirect = std::ranges::count(*rival.ours, Means::Indirect, &Attack::means) > 0;
            if (rival.enemy->seen && !rival.ours->empty() &&
                std::ranges::count(m_notes.barredTargets, rival.enemy->id) == 0) {
                m_targets.push_back({&rival, indirect && commander.isSpotted(*rival.enemy, m_unit.id, m_unit.id)});
            }
        }
        for (Target& target : m_targets) {
            target.fromHere = exactToll(target, m_tray, m_unit.spot, false);
        }
    }

    Option best(bool mayMove) {
        mayMove = mayMove && m_unit.gait != noGait && !m_now.unit(m_unit.id).deeds.moved;
        if (mayMove) {
            findLures();
            findFare();
        }
        consider({m_unit.spot}, false);
        if (!mayMove) {
            return m_best;
        }
        const double share = morschauser::shareOfMove(m_now.unit(m_unit.id).deeds);
        for (const Destination& to : m_commander.destinationsOf(m_unit, share)) {
            consider(to, true);
        }
        for (const Rival& rival : m_outlook.rivals()) {
            if (rival.enemy->seen) {
                considerClosing(rival, share);
            }
        }
        return m_best;
    }

private:
    struct Target {
        const Rival* rival = nullptr;
        /// Another of our units sees it.
        bool spotted = false;
        double fromHere = 0;
    };

    /// The toll of the best weapon, by the charts.
    double roughToll(const Target& target, const Spot& spot) const {
        const Board::Enemy& enemy = *target.rival->enemy;
        const bool sees = enemy.menace->standing.at(spot.post) != Chart::never;
        if (!sees && !target.spotted) {
            return 0;
        }
        // The charts are for a tray of the usual size, so they are given the benefit of the doubt.
        const double doubt = m_posts.onGrid() ? 0 : 0.5;
        const double range = m_posts.range(spot.at, enemy.spot.at);
        double best = 0;
        for (const Attack& attack : *target.rival->ours) {
            if (attack.means <= Means::Close && (sees || attack.means == Means::Indirect) &&
                range <= attack.most + doubt && range >= attack.least - doubt) {
                best = std::max(best, tollOn(attack, enemy.spot, spot));
            }
        }
        return best;
    }

    double exactToll(const Target& target, const Tray& tray, const Spot& spot, bool moved) {
        const Board::Enemy& enemy = *target.rival->enemy;
        const double most = std::ranges::max(*target.rival->ours, {}, &Attack::most).most;
        const bool onlyIndirect = target.rival->ours->front().means == Means::Indirect;
        if (m_now.onTable(m_unit.id) && distance(spot.at, enemy.spot.at) > most + tray.radius() + enemy.tray.radius()) {
            return 0;
        }
        if (!target.spotted && (!m_now.onTable(m_unit.id) ||
                                (onlyIndirect && distance(spot.at, enemy.spot.at) >
                                                     m_now.numbers().spotting + tray.radius() + enemy.tray.radius()))) {
            return 0;
        }
        if (moved && !m_trial) {
            m_trial = m_now.state();
        }
        if (moved) {
            m_trial->units[m_unit.id].at = tray.centre;
            m_trial->units[m_unit.id].facing = tray.facing();
        }
        const Checked<morschauser::Shot> shot =
            morschauser::planShot(moved ? m_commander.rules().situation(*m_trial) : m_now, m_unit.id, enemy.id);
        const int strength = m_now.unit(enemy.id).strength;
        return shot ? m_board.arms().toll(enemy.id, strength, morschauser::lossesFrom(*shot, strength)) : 0;
    }

    /// M16: ending this near an enemy means a fight, wanted or not.
    Blow meleeAt(const Spot& spot, const Tray* tray) const {
        Blow fight;
        for (const Rival& rival : m_outlook.rivals()) {
            const Board::Enemy& enemy = *rival.enemy;
            const auto melee = std::ranges::find(*rival.ours, Means::Melee, &Attack::means);
            if (!enemy.seen || melee == rival.ours->end() ||
                m_posts.range(spot.at, enemy.spot.at) > melee->most + (tray != nullptr ? 2 : 0)) {
                continue;
            }
            if (tray == nullptr || (within(m_now.space().apart(*tray, enemy.tray), melee->most) &&
                                    !m_now.table().crossesBarrier({spot.at, enemy.spot.at}))) {
                // Friends' fire comes first, and leaves less to fight.
                const double price = melee->price * enemy.standing();
                fight = fight.target == noUnit ? Blow{enemy.id, melee->toll[0], price}
                                               : Blow{fight.target, fight.toll, std::min(1.0, fight.price + price)};
            }
        }
        return fight;
    }

    /// Gives the option its best shot, before the move or after, leaving out the targets that have failed.
    void aim(Option& option, std::span<const UnitId> failed) const {
        double best = 0;
        option.intent.shot = {};
        for (const Target& target : m_targets) {
            const UnitId id = target.rival->enemy->id;
            const double after =
                option.moves && std::ranges::count(failed, id) == 0 ? roughToll(target, option.to.spot) : 0;
            const double toll = std::max(target.fromHere, after);
            if (toll <= 0) {
                continue;
            }
            const bool fights = id == option.intent.contact.target;
            const double gain = fights ? m_outlook.gain(*target.rival, toll + option.intent.contact.toll,
                                                        -toll * option.intent.contact.price) -
                                             m_outlook.gain(*target.rival, option.intent.contact.toll)
                                       : m_outlook.gain(*target.rival, toll) + 1e-4 * toll;
            if (gain > best && !(fights && option.overruns)) {
                best = gain;
                option.intent.shot = {id, toll};
                option.firesFirst = target.fromHere >= after - 1e-6;
            }
        }
    }

    void weigh(Option& option) const {
        Intent intent = option.intent;
        if (intent.shot.target != noUnit && intent.shot.target == intent.contact.target) {
            intent.contact.price *= 1 - intent.shot.toll;
        }
        option.merit = m_outlook.merit(intent).total();
    }

    void addErrands(Option& option) const {
        const Spot& spot = option.to.spot;
        for (const auto& [rival, lure] : m_lures) {
            if (lure > option.intent.bonus && option.moves &&
                rival->enemy->menace->standing.at(spot.post) != Chart::never) {
                option.intent.bonus = lure;
                option.spots = rival->enemy->id;
            }
        }
        if (m_fare != nullptr) {
            const double away = m_posts.range(spot.at, m_fare->spot.at);
            const double moves =
                1.0 * m_commander.atlas().wayToward(m_unit.gait, m_fare->spot.at).at(spot.post) / eighthsInMove;
            option.intent.bonus +=
                m_fare->stake * (0.15 / (1 + moves + away / 12) + (away < m_now.numbers().mountingGap * 0.7 ? 0.1 : 0));
            option.fetches = m_fare->id;
        }
        option.intent.bonus += option.moves ? -1e-4 * option.to.cost : inertia;
    }

    void consider(const Destination& to, bool moves) {
        Option option{.intent = {to.spot}, .to = to, .moves = moves};
        m_outlook.lookAt(to.spot);
        option.intent.contact = m_now.onTable(m_unit.id) ? meleeAt(to.spot, moves ? nullptr : &m_tray) : Blow{};
        addErrands(option);
        aim(option, {});
        weigh(option);
        const double slip = m_commander.slip();
        const bool nearEdge =
            m_unit.gait != noGait && !m_now.scenario().exits.empty() && (to.facing || !moves || m_posts.onGrid());
        if (nearEdge) {
            considerLeaving(option);
        }
        if (moves && (option.merit + slip <= m_best.merit || !confirm(option))) {
            return;
        }
        option.merit += slip;
        m_best = option.merit > m_best.merit || !(moves || m_best.intent.leaves) ? option : m_best;
    }

    /// Turns the tray to fit, and puts the option's attacks to the rules. False if it cannot stand there.
    bool confirm(Option& option) {
        const Point at = option.to.spot.at;
        if (std::ranges::count(m_notes.barredPlaces, at) > 0) {
            return false;
        }
        boost::container::small_vector<UnitId, 4> failed;
        for (;;) {
            const UnitId shotAt = option.firesFirst ? noUnit : option.intent.shot.target;
            const double facing =
                shotAt == noUnit ? m_commander.watchfulFacing(at) : std::round(facingOf(m_now.unit(shotAt).at - at));
            const std::optional<Tray> tray = m_commander.fitted(m_unit, at, option.to.facing.value_or(facing), 0);
            if (!tray) {
                return false;
            }
            option.facing = tray->facing();
            if (shotAt != noUnit) {
                const auto target =
                    std::ranges::find(m_targets, shotAt, [](const Target& each) { return each.rival->enemy->id; });
                option.intent.shot.toll = exactToll(*target, *tray, option.to.spot, true);
            }
            if (shotAt == noUnit || option.intent.shot.toll > 0) {
                option.intent.contact = meleeAt(option.to.spot, &*tray);
                weigh(option);
                return true;
            }
            failed.push_back(shotAt);
            aim(option, {failed.data(), failed.size()});
        }
    }

    void considerLeaving(Option option) {
        const std::optional<Tray> tray =
            option.moves ? m_commander.fitted(m_unit, option.to.spot.at, option.to.facing.value_or(0), 0) : m_tray;
        const std::optional<double> bonus =
            tray ? m_commander.bonusForLeaving(m_now.state(), *tray, m_unit.id) : std::nullopt;
        if (!tray || !bonus || std::ranges::count(m_notes.barredPlaces, tray->centre) > 0) {
            return;
        }
        option.facing = tray->facing();
        option.intent.leaves = true;
        option.intent.bonus += *bonus;
        option.intent.contact = {};
        option.intent.shot = option.firesFirst ? option.intent.shot : Blow{};
        weigh(option);
        if (option.merit > m_best.merit || !option.moves) {
            m_best = option;
        }
    }

    /// Overruns, and places in contact, which the posts are too coarse to be sure of.
    void considerClosing(const Rival& rival, double share) {
        const Board::Enemy& enemy = *rival.enemy;
        const double away = distance(m_unit.spot.at, enemy.spot.at);
        const auto has = [&](Means means) { return std::ranges::count(*rival.ours, means, &Attack::means) > 0; };
        if (away > m_commander.atlas().mover(m_unit.gait).roadMove + 2 * enemy.tray.radius() + 1) {
            return;
        }
        if (const Checked<Move> run =
                has(Means::Run) ? morschauser::planOverrun(m_now, m_unit.id, enemy.id) : refuse("", "")) {
            const Spot end = spotOf(m_commander.atlas(), m_tray.movedTo(run->path.back()).turnedTo(run->facing));
            Option option{
                .intent = {.to = end, .contact = {enemy.id, 1.6}}, .to = {end}, .moves = true, .overruns = true};
            m_outlook.lookAt(end);
            aim(option, {});
            weigh(option);
            option.merit += m_commander.slip();
            m_best = option.merit > m_best.merit ? option : m_best;
        }
        if (m_posts.onGrid() || !(has(Means::Melee) || has(Means::Close))) {
            return;
        }
        for (const double turn : {0, 45, -45}) {
            const Point out = directionOf(facingOf(m_unit.spot.at - enemy.spot.at) + turn);
            const Tray onTop = m_tray.movedTo(enemy.spot.at).turnedTo(facingOf(out * -1));
            // Its depth along the line, and most of the close-combat gap.
            const double back = (std::abs(dot(out, enemy.tray.ahead)) * enemy.tray.depth +
                                 std::abs(cross(out, enemy.tray.ahead)) * enemy.tray.frontage + m_tray.depth) /
                                    2 +
                                0.6 * m_now.numbers().closeCombatGap;
            if (const auto there = m_commander.straightTo(m_unit, onTop.movedTo(enemy.spot.at + out * back), share)) {
                consider(*there, true);
            }
        }
    }

    /// What a battery with nothing better to fire at would gain if this unit went to see each enemy.
    void findLures() {
        int claimed = 0;
        for (const Board::Friend& other : m_board.friends()) {
            claimed += other.id != m_unit.id && m_commander.m_notes[other.id].option.spots != noUnit &&
                               distance(other.spot.at, m_unit.spot.at) < 3 * m_commander.atlas().horizon()
                           ? 1
                           : 0;
        }
        for (const Board::Friend& battery : m_board.friends()) {
            if (battery.id == m_unit.id || battery.intent.shot.target != noUnit ||
                !std::ranges::any_of(m_now.type(battery.id).weapons, &Weapon::indirect) ||
                !morschauser::mayFire(m_now, battery.id) || !morschauser::maySpot(m_now, m_unit.id, battery.id) ||
                claimed-- > 0) {
                continue;
            }
            addLuresFor(battery);
        }
    }

    void addLuresFor(const Board::Friend& battery) {
        for (const Rival& rival : m_outlook.rivals()) {
            const double range = m_now.onTable(battery.id) ? m_posts.range(battery.spot.at, rival.enemy->spot.at) : 0;
            for (const Attack& attack : m_board.attacks(battery.id, rival.enemy->id)) {
                if (attack.means == Means::Indirect && range >= attack.least && range <= attack.most &&
                    !rival.enemy->offTable) {
                    const double prize =
                        rival.enemy->seen ? rival.prize : rival.enemy->stake * rival.enemy->presence / 2;
                    m_lures.emplace_back(&rival, m_board.doctrine().spotting *
                                                     attack.toll[rival.enemy->spot.inCover ? 1 : 0] * prize *
                                                     rival.enemy->standing());
                }
            }
        }
    }

    /// For an empty carrier, the nearest friend that would be glad of it.
    void findFare() {
        if (!m_now.type(m_unit.id).carrier || m_unit.passenger != noUnit) {
            return;
        }
        for (const Board::Friend& other : m_board.friends()) {
            const auto promised = [&](const Board::Friend& rival) {
                return rival.id != m_unit.id && m_commander.m_notes[rival.id].option.fetches == other.id;
            };
            if (m_now.type(other.id).unitClass == UnitClass::Gun && m_commander.wantsLift(other.id, m_unit) &&
                std::ranges::none_of(m_board.friends(), promised) &&
                (m_fare == nullptr ||
                 distance(other.spot.at, m_unit.spot.at) < distance(m_fare->spot.at, m_unit.spot.at))) {
                m_fare = &other;
            }
        }
    }

    MorschauserCommander& m_commander;
    const Board& m_board;
    Situation m_now;
    const Posts& m_posts;
    Outlook& m_outlook;
    const Board::Friend& m_unit;
    const Notes& m_notes;
    Tray m_tray;
    boost::container::small_vector<Target, 12> m_targets;
    boost::container::small_vector<std::pair<const Rival*, double>, 8> m_lures;
    const Board::Friend* m_fare = nullptr;
    /// The state with the unit moved, for putting a shot to the rules.
    std::optional<State> m_trial;
    Option m_best;
};

MorschauserCommander::Option MorschauserCommander::bestOption(int unit, Outlook& outlook) {
    // So many refusals mean that it is hemmed in.
    constexpr std::size_t mostBarred = 8;
    return Weighing(*this, unit, outlook).best(m_notes[outlook.unit().id].barredPlaces.size() < mostBarred);
}

} // namespace sandtable::ai
