#include "ai/judgement/intent_scorer.h"

#include "ai/judgement/nearest_few.h"

namespace sandtable::ai {
namespace {

/// Inches added to two trays' width, so that no enemy that could matter is left out.
constexpr double marginForTrays = 1;
/// An enemy's grip on the objectives is shared over what is left of it, but never over less than this.
constexpr double leastStanding = 0.2;

/// An enemy more than this many times as far as the nearest worthwhile one is not looked at as a quarry.
constexpr double farthestQuarry = 2.5;
/// The share of an attack's gain by which each move nearer to making it is valued.
constexpr double quarryPullPerMove = 0.25;
/// The inches inside its range that an indirect weapon is drawn to.
constexpr float indirectRangeToSpare = 4;
/// A direct weapon must also find a line of sight, so it is drawn to half its range, or these inches if that is less.
constexpr float likelySightRange = 6;

float rangeToCloseTo(const Attack& attack) {
    return attack.means == Attack::Means::Indirect ? attack.most - indirectRangeToSpare
                                                   : std::min(likelySightRange, attack.most / 2);
}

} // namespace

IntentScorer::IntentScorer(const BattlePlan& plan, const BattlePlan::Friend& unit, bool onlyDanger)
    : m_plan(plan), m_doctrine(plan.doctrine()), m_places(plan.study().places()), m_unit(unit),
      m_fighter(m_unit.passenger == noUnit ? m_unit.id : m_unit.passenger), m_onTable(plan.now().onTable(m_unit.id)),
      m_move(plan.study().mover(m_unit.gait).move), m_slack(m_places.onGrid() ? 0 : m_doctrine.slack),
      m_objectives(plan.study(), m_doctrine, m_unit.gait, m_unit.spot.at), m_onlyDanger(onlyDanger) {}

IntentScorer::IntentScorer(const BattlePlan& plan, int unit, Point centre, double radius)
    : IntentScorer(plan, plan.friends()[unit], false) {
    gatherEnemies(centre, radius);
    if (m_onTable) {
        chooseQuarry();
        gatherCompany(centre);
        valueRecovery();
        gatherFieldsOfFire();
        readDuties();
        m_movesFromPart = m_unit.part ? m_unit.part->movesFrom(m_unit.spot) : 0;
    }
}

/// Whether, across this gap, either could come to attack the other.
bool IntentScorer::mayMatter(const BattlePlan::Enemy& enemy, double gap) const {
    const auto comesInRange = [&](UnitId id, double move) {
        return gap <= move + marginForTrays ||
               std::ranges::any_of(m_plan.now().type(id).weapons,
                                   [&](const Weapon& weapon) { return gap <= move + weapon.range; });
    };
    return comesInRange(enemy.id, m_plan.study().mover(enemy.gait).roadMove) || comesInRange(m_unit.id, m_move);
}

void IntentScorer::gatherEnemies(Point centre, double radius) {
    static const Attacks none;
    const double trays = 2 * m_places.probeAt({}).radius() + marginForTrays;
    for (int index = 0; index < std::ssize(m_plan.enemies()); ++index) {
        const BattlePlan::Enemy& enemy = m_plan.enemies()[index];
        const double gap = m_onTable && !enemy.offTable ? distance(centre, enemy.spot.at) - radius - trays : 0;
        const bool inReach = enemy.presence > 0 && mayMatter(enemy, gap);
        const bool mayWatch = gap <= m_plan.study().mover(enemy.gait).roadMove + m_plan.study().horizon();
        if (!inReach && (enemy.presence <= 0 || !mayWatch)) {
            continue;
        }
        NearbyEnemy near{.place = index,
                         .enemy = &enemy,
                         .theirs = inReach ? &m_plan.attacks(enemy.id, m_unit.id) : &none,
                         .ours = inReach && !m_onlyDanger ? &m_plan.attacks(m_unit.id, enemy.id) : &none,
                         .replyNow = enemy.reply(m_doctrine.spread)};
        // With no radius no choice is being made, and the prize is slow to work out.
        if (enemy.seen && radius > 0) {
            const double objectivesFreed = m_plan.grip(enemy) / std::max(leastStanding, enemy.standing());
            const double replySilenced = m_plan.caution() * enemy.eagerness * near.replyNow;
            near.prize = enemy.stake + objectivesFreed + m_doctrine.silencing * replySilenced;
        }
        for (const Attack& attack : *near.ours) {
            near.ourReach = std::max<double>(near.ourReach, attack.most);
        }
        m_enemies.push_back(near);
    }
}

void IntentScorer::chooseQuarry() {
    if (m_unit.gait == noGait || m_unit.guards) {
        return;
    }
    // Troops with no firearm can do nothing from afar, so the price of closing does not hold them back.
    const double priced = m_plan.now().type(m_fighter).weapons.empty() ? 0 : m_unit.stake;
    double nearest = std::numeric_limits<double>::infinity();
    double best = 0;
    for (const BattlePlan::Enemy& enemy : m_plan.enemies()) {
        const double away = distance(m_unit.spot.at, enemy.spot.at) + m_move;
        if (enemy.offTable || enemy.presence <= 0 || away > farthestQuarry * nearest) {
            continue;
        }
        for (const Attack& attack : m_plan.attacks(m_fighter, enemy.id)) {
            const double prize = tollOn(attack, enemy.spot, m_unit.spot) * enemy.stake -
                                 priceOf(attack, enemy.spot, m_unit.spot) * priced;
            if (prize > 0) {
                nearest = std::min(nearest, away);
            }
            if (const double appeal = prize * enemy.presence / away; appeal > best) {
                best = appeal;
                m_quarry = {.enemy = &enemy,
                            .pull = m_plan.approach() * prize * quarryPullPerMove *
                                    (m_unit.part ? m_unit.part->distraction : 1),
                            .movesSaved = rangeToCloseTo(attack) / m_move};
            }
        }
    }
    if (m_quarry.enemy != nullptr) {
        m_quarry.way = &m_plan.study().wayToward(m_unit.gait, m_quarry.enemy->spot.at);
    }
}

void IntentScorer::gatherCompany(Point centre) {
    const auto away = [&](Point p) { return dot(p - centre, p - centre); };
    for (const BattlePlan::Friend& other : m_plan.friends()) {
        if (other.id != m_unit.id && m_plan.now().onTable(other.id) && !other.intent.leaves) {
            keepIfAmongNearest(m_company, other.intent.to.at, away);
        }
    }
}

void IntentScorer::valueRecovery() {
    const int strength = m_plan.now().unit(m_unit.id).strength;
    const std::optional<RecoveryOdds>& odds = m_plan.recoveryOdds();
    if (!odds || strength >= m_plan.now().scenario().units[m_unit.id].fullStrength) {
        return;
    }
    const double point = m_plan.combat().worth(m_unit.id, strength + 1) - m_plan.combat().worth(m_unit.id, strength);
    const double valued = point * m_doctrine.recovery * m_plan.chanceOfAnotherTurn();
    m_recovery = {valued * odds->inTheOpen, valued * odds->inCover};
}

void IntentScorer::gatherFieldsOfFire() {
    const UnitType& type = m_plan.now().type(m_unit.id);
    if (type.unitClass != UnitClass::Gun || type.weapons.empty() || type.weapons.front().indirect) {
        return;
    }
    m_gunRange = quartersOf(type.weapons.front().range);
    for (const Objective& objective : m_plan.now().scenario().objectives) {
        m_fieldsOfFire.push_back(&m_plan.study().sight(m_places.nearest(objective.at, {})));
    }
}

Merit IntentScorer::merit(const Intent& intent) const {
    Merit merit{.attack = attackMerit(intent), .bonus = intent.bonus};
    if (!m_onTable) {
        return merit;
    }
    const Danger danger = intent.leaves ? Danger{} : dangerOf(intent);
    merit.exit = exitMerit(intent, danger);
    merit.duty = dutyMerit(intent);
    if (intent.leaves) {
        return merit;
    }
    merit.safety = -m_plan.caution() * m_unit.stake * danger.toll * (m_unit.part ? m_unit.part->caution : 1);
    if (intent.to.minefield >= 0) {
        merit.safety -= costOfMines(intent.to);
    }
    merit.objectives = objectivesMerit(intent, danger);
    merit.march = marchMerit(intent.to);
    merit.pressure = pressureMerit(intent);
    merit.comfort = comfortMerit(intent.to);
    merit.stealth = m_watched ? -m_doctrine.stealth * m_unit.stake : 0;
    if (const std::optional<Part>& part = m_unit.part) {
        merit.part = part->pull * (m_movesFromPart - part->movesFrom(intent.to));
        merit.objectives *= part->distraction;
        merit.duty *= part->distraction;
        merit.march *= m_unit.wayToGoal == part->way ? 1 : part->distraction;
    }
    if (!m_plan.aims().all.empty()) {
        merit.duty -= costOfTrespass(intent.to);
    }
    return merit;
}

double IntentScorer::score(const Intent& intent) {
    lookAt(intent.to, intent.facing);
    return merit(intent).total();
}

BattlePlan::Contribution IntentScorer::contributionOf(const Intent& intent) {
    lookAt(intent.to, intent.facing);
    const Merit whole = merit(intent);
    BattlePlan::Contribution contribution = sharedPartOf(intent);
    contribution.own = whole.exit + whole.march + whole.pressure + whole.comfort + whole.bonus -
                       intent.contact.price * m_unit.stake + whole.duty + whole.part + whole.stealth;
    return contribution;
}

BattlePlan::Contribution IntentScorer::contributionOfStaying(const BattlePlan& plan, int unit) {
    const BattlePlan::Friend& own = plan.friends()[unit];
    IntentScorer scorer(plan, own, true);
    scorer.gatherEnemies(own.spot.at, 0);
    scorer.lookAt(own.spot);
    return scorer.sharedPartOf({own.spot});
}

/// The intent's place must be the last that was looked at.
BattlePlan::Contribution IntentScorer::sharedPartOf(const Intent& intent) const {
    BattlePlan::Contribution contribution{.claims = claimsOf(intent, dangerOf(intent))};
    for (const NearbyEnemy& near : m_enemies) {
        if (near.harm > 0 && !intent.leaves) {
            contribution.harms.emplace_back(near.place, near.harm * (1 - intent.contact.price));
        }
    }
    return contribution;
}

} // namespace sandtable::ai
