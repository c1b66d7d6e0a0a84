#include "ai/judgement/outlook.h"

#include "rules/macduff/troops.h"

namespace sandtable::ai {
namespace {

using Means = Attack::Means;

double longestOf(const Attacks& attacks) {
    double most = -1;
    for (const Attack& attack : attacks) {
        most = std::max<double>(most, attack.most);
    }
    return most;
}

double tollAgainst(const Intent& intent, UnitId enemy) {
    return (intent.shot.target == enemy ? intent.shot.toll : 0) +
           (intent.contact.target == enemy ? intent.contact.toll : 0);
}

} // namespace

Outlook::Outlook(const Board& board, int unit, Point centre, double radius)
    : m_board(board), m_doctrine(board.doctrine()), m_posts(board.atlas().posts()), m_unit(board.friends()[unit]),
      m_fighter(m_unit.passenger == noUnit ? m_unit.id : m_unit.passenger), m_onTable(board.now().onTable(m_unit.id)),
      m_move(board.atlas().mover(m_unit.gait).move), m_slack(m_posts.onGrid() ? 0 : m_doctrine.slack),
      m_ambitions(board.atlas(), m_doctrine, m_unit.gait, m_unit.spot.at) {
    const Situation now = board.now();
    const double trays = 2 * m_posts.probeAt({}).radius() + 1;
    for (int place = 0; place < std::ssize(board.enemies()); ++place) {
        const Board::Enemy& enemy = board.enemies()[place];
        if (enemy.presence <= 0) {
            continue;
        }
        const double away = m_onTable && !enemy.offTable ? distance(centre, enemy.spot.at) - radius - trays : 0;
        const double itsMove = board.atlas().mover(enemy.gait).roadMove;
        const auto outranges = [&](UnitId id, double move) {
            return std::ranges::any_of(now.type(id).weapons,
                                       [&](const Weapon& weapon) { return away <= move + weapon.range; });
        };
        if (away > itsMove + board.atlas().horizon() && !outranges(enemy.id, itsMove) &&
            !outranges(m_unit.id, m_move)) {
            continue;
        }
        Rival rival{place, &enemy, &board.attacks(enemy.id, m_unit.id), &board.attacks(m_unit.id, enemy.id)};
        rival.replyNow = enemy.reply(m_doctrine.spread);
        if (enemy.seen && radius > 0) {
            rival.prize = enemy.stake + board.grip(enemy) / std::max(0.2, enemy.standing()) +
                          board.caution() * enemy.eagerness * rival.replyNow;
        }
        m_rivals.push_back(rival);
    }
    if (!m_onTable) {
        return;
    }
    chooseQuarry();
    for (const Board::Friend& other : board.friends()) {
        const auto away = [&](Point p) { return dot(p - centre, p - centre); };
        if (other.id == m_unit.id || !now.onTable(other.id) || other.intent.leaves) {
            continue;
        }
        if (m_company.size() < m_company.capacity()) {
            m_company.push_back(other.intent.to.at);
        } else if (Point& farthest = *std::ranges::max_element(m_company, {}, away);
                   away(other.intent.to.at) < away(farthest)) {
            farthest = other.intent.to.at;
        }
    }
    if (const int strength = now.unit(m_unit.id).strength;
        strength < now.scenario().units[m_unit.id].fullStrength && now.option("recovery")) {
        const double point = (board.arms().worth(m_unit.id, strength + 1) - board.arms().worth(m_unit.id, strength)) *
                             m_doctrine.recovery * std::min(1.0, board.turnsLeft());
        m_recovery = {point * now.numbers().recoverOn.chance(), point * now.numbers().recoverInCoverOn.chance()};
    }
    if (const UnitType& type = now.type(m_unit.id);
        type.unitClass == UnitClass::Gun && !type.weapons.empty() && !type.weapons.front().indirect) {
        m_gunRange = quartersOf(type.weapons.front().range);
        for (const Objective& objective : now.scenario().objectives) {
            m_fieldsOfFire.push_back(&board.atlas().sight(m_posts.nearest(objective.at, {})));
        }
    }
}

void Outlook::chooseQuarry() {
    if (m_unit.gait == noGait) {
        return;
    }
    // Only the few nearest are worth a closer look.
    constexpr double farther = 2.5;
    double nearest = std::numeric_limits<double>::infinity();
    double best = 0;
    for (int place = 0; place < std::ssize(m_board.enemies()); ++place) {
        const Board::Enemy& enemy = m_board.enemies()[place];
        const double away = distance(m_unit.spot.at, enemy.spot.at) + m_move;
        if (enemy.offTable || enemy.presence <= 0 || away > farther * nearest) {
            continue;
        }
        for (const Attack& attack : m_board.attacks(m_fighter, enemy.id)) {
            const double prize = tollOn(attack, enemy.spot, m_unit.spot) * enemy.stake - attack.price * m_unit.stake;
            nearest = prize > 0 ? std::min(nearest, away) : nearest;
            if (const double appeal = prize * enemy.presence / away; appeal > best) {
                best = appeal;
                m_quarry = place;
                m_quarryPull = m_board.approach() * prize / 4;
                // A direct weapon must also find a line of sight, which is likelier close to.
                m_quarryReach =
                    (attack.means == Means::Indirect ? attack.most - 4 : std::min(6.0F, attack.most / 2)) / m_move;
            }
        }
    }
    if (m_quarry >= 0) {
        m_wayToQuarry = &m_board.atlas().wayToward(m_unit.gait, m_board.enemies()[m_quarry].spot.at);
    }
}

double Outlook::harmFrom(const Rival& rival, const Spot& spot, bool watched) const {
    const Board::Enemy& enemy = *rival.enemy;
    const auto inside = [&](const Chart& chart, double most) {
        const int range = chart.at(spot.post);
        return range != Chart::never && range <= 4 * most;
    };
    // It can both shoot and close in one go.
    std::array<double, 2> harm{};
    for (const Attack& attack : *rival.theirs) {
        bool reaches = false;
        switch (attack.means) {
        case Means::Standing:
            reaches = inside(enemy.menace->standing, attack.most + m_slack / 2);
            break;
        case Means::Shot:
            reaches = inside(enemy.menace->moved, attack.most + m_slack);
            break;
        case Means::Indirect:
            reaches = watched && (enemy.offTable || m_posts.range(spot.at, enemy.spot.at) <=
                                                        attack.most + m_board.atlas().mover(enemy.gait).move);
            break;
        case Means::Close:
        case Means::Melee:
            reaches = inside(enemy.menace->closed, attack.most + m_slack);
            break;
        case Means::Run:
            reaches = inside(enemy.menace->run, attack.most + m_slack / 2);
            break;
        }
        if (reaches) {
            double& best = harm.at(attack.means == Means::Melee ? 1 : 0);
            best = std::max(best, tollOn(attack, spot, enemy.spot) * m_unit.stake - attack.price * enemy.stake);
        }
    }
    return std::min(harm[0] + harm[1], m_unit.stake);
}

void Outlook::lookAt(const Spot& spot) {
    const bool watched = std::ranges::any_of(m_rivals, [&](const Rival& rival) {
        return rival.enemy->presence > 0.3 && rival.enemy->menace->moved.at(spot.post) != Chart::never;
    });
    for (Rival& rival : m_rivals) {
        const double harm = rival.harm = m_onTable ? harmFrom(rival, spot, watched) : 0;
        rival.added = harm <= 0
                          ? 0
                          : std::sqrt(std::sqrt(std::max(0.0, rival.enemy->harmRaised) + harm * harm * harm * harm)) +
                                m_doctrine.spread * (rival.enemy->harmSummed + harm) - rival.replyNow;
    }
}

double Outlook::gain(const Rival& rival, double toll, double price) const {
    const Board::Enemy& enemy = *rival.enemy;
    return (levelled(enemy.struck + toll) - levelled(enemy.struck)) *
               (rival.prize + m_board.caution() * enemy.eagerness * rival.added) -
           price * m_unit.stake;
}

Outlook::Danger Outlook::dangerOf(const Intent& intent) const {
    double likely = 0;
    double possible = 0;
    for (const Rival& rival : m_rivals) {
        if (rival.harm > 0) {
            const double weight =
                rival.enemy->eagerness * (1 - levelled(rival.enemy->struck + tollAgainst(intent, rival.enemy->id)));
            likely += weight * rival.added;
            possible += weight * rival.harm;
        }
    }
    const double spent = intent.contact.price;
    return {(1 - spent) * levelled(likely / m_unit.stake),
            fatal(spent + (1 - spent) * levelled((likely + possible) / 2 / m_unit.stake))};
}

Claims Outlook::claimsOf(const Intent& intent, Danger danger) const {
    if (!m_onTable || intent.leaves || m_unit.worth <= 0) {
        return {};
    }
    const bool yet = m_board.yetToAct(m_unit.id) && m_board.now().state().turn > 0;
    Claims claims = m_ambitions.claimsFrom(intent.to, m_board.movesLeft() + (yet ? 1 : 0), false,
                                           m_board.now().type(m_unit.id).armed());
    for (Claim& claim : claims) {
        claim.presence.claim *=
            m_unit.worth * std::max(0.0, 1 - intent.contact.price - danger.toll * std::min(1.0, m_board.caution()));
        claim.presence.guard *= 1 - danger.death;
    }
    return claims;
}

double Outlook::pressureAt(const Spot& spot, double readiness) const {
    double afterMoving = 0;
    double atOnce = 0;
    for (const Rival& rival : m_rivals) {
        const Board::Enemy& enemy = *rival.enemy;
        const double range = m_posts.range(spot.at, enemy.spot.at);
        if (enemy.offTable || range > longestOf(*rival.ours) + m_move + 1) {
            continue;
        }
        const bool sees = enemy.menace->standing.at(spot.post) != Chart::never;
        const double weight = enemy.presence * enemy.standing();
        for (const Attack& attack : *rival.ours) {
            const double prize =
                weight * (tollOn(attack, enemy.spot, spot) * enemy.stake - attack.price * m_unit.stake);
            const bool runs = attack.means == Means::Run;
            const bool needsNoMove =
                attack.means == Means::Indirect ? range >= attack.least : sees && attack.means != Means::Melee;
            if (needsNoMove && range + (runs ? m_posts.probeAt({}).depth : 0) <= attack.most) {
                atOnce = std::max(atOnce, prize);
                afterMoving = std::max(afterMoving, prize);
            } else if (!runs && attack.means != Means::Standing && attack.means != Means::Indirect) {
                const double unsure = sees || attack.means == Means::Melee ? 1 : 0.6 - (enemy.spot.deep ? 0.4 : 0);
                afterMoving =
                    std::max(afterMoving, prize * unsure * std::clamp(attack.most + m_move - range + 0.5, 0.0, 1.0));
            }
        }
    }
    const double moves = m_wayToQuarry == nullptr
                             ? 0
                             : std::max(0.0, 1.0 * m_wayToQuarry->at(spot.post) / eighthsInMove - m_quarryReach);
    return readiness * (m_board.threat() * afterMoving + m_doctrine.aim * std::min(1.0, m_board.turnsLeft()) * atOnce) -
           m_quarryPull * moves;
}

double Outlook::marchTo(const Spot& spot) const {
    if (m_unit.wayToGoal == nullptr) {
        return 0;
    }
    // Guns and mortars do their part from behind.
    const bool supports = m_board.now().type(m_fighter).unitClass == UnitClass::Gun ||
                          std::ranges::any_of(m_board.now().type(m_fighter).weapons, &Weapon::indirect);
    const double gained = m_unit.wayToGoal->at(m_unit.spot.post) - m_unit.wayToGoal->at(spot.post);
    return m_doctrine.march * m_board.need() * m_unit.worth * (supports ? 0.25 : 1) * gained / eighthsInMove;
}

double Outlook::comfortAt(const Spot& spot) const {
    double comfort = m_recovery.at(spot.inCover ? 1 : 0) + (spot.inCover ? m_doctrine.cover * m_unit.stake : 0);
    double nearest = m_company.empty() ? 0 : std::numeric_limits<double>::infinity();
    for (const Point other : m_company) {
        nearest = std::min(nearest, dot(other - spot.at, other - spot.at));
    }
    comfort -=
        m_doctrine.cohesion * m_unit.stake * std::clamp(std::sqrt(nearest) / (4 * m_posts.spacing()) - 0.7, 0.0, 3.0);
    for (const Chart* field : m_fieldsOfFire) {
        comfort += field->at(spot.post) <= m_gunRange
                       ? m_doctrine.overwatch * m_unit.stake / static_cast<double>(m_fieldsOfFire.size())
                       : 0;
    }
    return comfort;
}

/// A unit that can still fight is in no hurry to leave, until the clock says so.
double Outlook::exitValue(const Intent& intent, Danger danger) const {
    const std::vector<Exit>& exits = m_board.now().scenario().exits;
    // A commander's place is behind his troops, and baggage has nothing else to do.
    const bool commands = macduff::isCommander(m_board.now().type(m_unit.id));
    const double unarmedKeenness = commands ? 0.8 / (1 + m_board.turnsLeft()) : 0.8;
    double best = 0;
    for (int i = 0; m_unit.gait != noGait && i < std::ssize(exits); ++i) {
        const int eighths = exits[i].side == m_board.side()
                                ? m_board.atlas().wayToExit(m_unit.gait, i).at(intent.to.post)
                                : Chart::never;
        if (eighths == Chart::never) {
            continue;
        }
        const double points = exits[i].points * (m_unit.passenger == noUnit ? 1 : 2) * m_board.pointWorth();
        const double fighting =
            m_board.now().type(m_fighter).armed() ? m_board.turnsLeft() / (m_board.turnsLeft() + 2) * m_unit.worth : 0;
        const double moves = 0.3 + 1.0 * eighths / eighthsInMove;
        const double inTime = std::clamp((m_board.movesLeft() - moves + 0.3) / 2, 0.0, 1.0);
        const double keenness = fighting > 0 ? 0.3 + 0.5 / (1 + m_board.turnsLeft()) : unarmedKeenness;
        const double prospect = points * keenness * inTime * (1 - danger.toll) / (1 + moves / 4);
        // With no objective to fight for, a unit's only use is to get off.
        best = std::max(best, intent.leaves ? points - (m_board.contests().empty() ? 0 : fighting) : prospect);
    }
    return best;
}

Merit Outlook::merit(const Intent& intent) const {
    Merit merit{.attack = -intent.contact.price * m_unit.stake, .bonus = intent.bonus};
    for (const Rival& rival : m_rivals) {
        if (const double toll = tollAgainst(intent, rival.enemy->id); toll > 0 && rival.enemy->seen) {
            merit.attack += (levelled(rival.enemy->struck + toll) - levelled(rival.enemy->struck)) * rival.prize;
        }
    }
    if (!m_onTable) {
        return merit;
    }
    const Danger danger = intent.leaves ? Danger{} : dangerOf(intent);
    merit.exit = exitValue(intent, danger);
    if (intent.leaves) {
        return merit;
    }
    merit.safety = -m_board.caution() * m_unit.stake * danger.toll;
    for (const Claim& claim : claimsOf(intent, danger)) {
        Contest contest = m_board.contests()[claim.objective];
        merit.objectives -= contest.value(m_doctrine, m_board.turnsLeft());
        contest.ours.claim += claim.presence.claim;
        contest.ours.guard += claim.presence.guard;
        merit.objectives += contest.value(m_doctrine, m_board.turnsLeft());
    }
    merit.march = marchTo(intent.to);
    merit.pressure = pressureAt(intent.to, intent.readiness * (1 - intent.contact.price));
    merit.comfort = comfortAt(intent.to);
    return merit;
}

Board::Entry Outlook::entryFor(const Intent& intent) {
    lookAt(intent.to);
    const Merit whole = merit(intent);
    Board::Entry entry{.claims = claimsOf(intent, dangerOf(intent)),
                       .own = whole.exit + whole.march + whole.pressure + whole.comfort + whole.bonus -
                              intent.contact.price * m_unit.stake};
    for (const Rival& rival : m_rivals) {
        if (rival.harm > 0 && !intent.leaves) {
            entry.harms.emplace_back(rival.place, rival.harm * (1 - intent.contact.price));
        }
    }
    return entry;
}

} // namespace sandtable::ai
