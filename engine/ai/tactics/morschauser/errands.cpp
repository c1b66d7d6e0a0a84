#include "ai/tactics/morschauser/errands.h"

#include "rules/morschauser/fire.h"

namespace sandtable::ai {
namespace {

/// A friend within this many times the range of sight is taken to spot for the same batteries.
constexpr double horizonsOfSameFront = 3;
/// The share of its stake at which an enemy that is only guessed at is valued as a target.
constexpr double prizeOfAGuess = 0.5;

/// As shares of a gun's stake: the most that being near it draws a carrier, and what being near enough to hitch adds.
constexpr double pullOfGun = 0.15;
constexpr double meritOfHitching = 0.1;
/// These inches from the gun weaken the pull as much as a move does.
constexpr double inchesLikeAMove = 12;
/// The share of the mounting gap inside which hitching is sure.
constexpr double sureMountingGap = 0.7;

} // namespace

MorschauserCommander::Errands::Errands(const MorschauserCommander& commander, const IntentScorer& scorer)
    : m_commander(commander), m_plan(commander.plan()), m_now(m_plan.now()), m_scorer(scorer), m_unit(scorer.unit()) {}

void MorschauserCommander::Errands::lookForThem() {
    findSightings();
    findGunToFetch();
}

/// Each friend that already goes to spot is taken to serve one battery.
void MorschauserCommander::Errands::findSightings() {
    auto spotters = std::ranges::count_if(m_plan.friends(), [&](const BattlePlan::Friend& other) {
        return other.id != m_unit.id && chosenFor(other).spots != noUnit &&
               distance(other.spot.at, m_unit.spot.at) < horizonsOfSameFront * m_plan.study().horizon();
    });
    for (const BattlePlan::Friend& battery : m_plan.friends()) {
        const bool idle = battery.id != m_unit.id && battery.intent.shot.target == noUnit &&
                          std::ranges::any_of(m_now.type(battery.id).weapons, &Weapon::indirect) &&
                          morschauser::mayFire(m_now, battery.id) && !m_now.unit(battery.id).deeds.activated;
        if (!idle || !morschauser::maySpot(m_now, m_unit.id, battery.id)) {
            continue;
        }
        if (spotters > 0) {
            --spotters;
        } else {
            addSightingsFor(battery);
        }
    }
}

void MorschauserCommander::Errands::addSightingsFor(const BattlePlan::Friend& battery) {
    for (const IntentScorer::NearbyEnemy& near : m_scorer.nearbyEnemies()) {
        const BattlePlan::Enemy& enemy = *near.enemy;
        const double range = m_now.onTable(battery.id) ? m_plan.study().places().rangeTo(battery.spot, enemy.spot) : 0;
        const double prize = enemy.seen ? near.prize : enemy.stake * enemy.presence * prizeOfAGuess;
        for (const Attack& attack : m_plan.attacks(battery.id, enemy.id)) {
            if (attack.means == Attack::Means::Indirect && range >= attack.least && range <= attack.most &&
                !enemy.offTable &&
                (!attack.fromAHalt || inArc(m_now.tray(battery.id), enemy.spot.at, m_now.mechanisms().fireArc))) {
                const double toll = attack.toll[enemy.spot.inCover ? 1 : 0];
                m_sightings.push_back({&enemy, m_plan.doctrine().spotting * toll * prize * enemy.standing()});
            }
        }
    }
}

/// For an empty carrier, the nearest gun that would be glad of it and that no other is fetching.
void MorschauserCommander::Errands::findGunToFetch() {
    if (!m_now.type(m_unit.id).carrier || m_unit.passenger != noUnit) {
        return;
    }
    const auto away = [&](const BattlePlan::Friend& gun) { return distance(gun.spot.at, m_unit.spot.at); };
    for (const BattlePlan::Friend& gun : m_plan.friends()) {
        const auto fetchesIt = [&](const BattlePlan::Friend& other) {
            return other.id != m_unit.id && chosenFor(other).fetches == gun.id;
        };
        const bool waits = m_now.type(gun.id).unitClass == UnitClass::Gun && m_commander.wantsLift(gun.id, m_unit) &&
                           std::ranges::none_of(m_plan.friends(), fetchesIt);
        if (waits && (m_gunToFetch == nullptr || away(gun) < away(*m_gunToFetch))) {
            m_gunToFetch = &gun;
        }
    }
}

double MorschauserCommander::Errands::meritOfFetchingFrom(const Spot& spot) const {
    const GroundStudy& study = m_plan.study();
    const double away = study.places().rangeTo(spot, m_gunToFetch->spot);
    const double moves = movesOf(study.wayToward(m_unit.gait, m_gunToFetch->spot.at).at(spot.post));
    const bool canHitch = away < m_now.numbers().mountingGap * sureMountingGap;
    return m_gunToFetch->stake * (pullOfGun / (1 + moves + away / inchesLikeAMove) + (canHitch ? meritOfHitching : 0));
}

void MorschauserCommander::Errands::addTo(Candidate& candidate) const {
    const Spot& spot = candidate.to.spot;
    for (const auto& [enemy, merit] : m_sightings) {
        const auto hidesIt = [&, at = enemy->spot.at](const Smoke& cloud) { return cloud.blocks({spot.at, at}); };
        if (merit > candidate.intent.bonus && candidate.moves && enemy->menace->standing.reaches(spot.post) &&
            std::ranges::none_of(m_now.state().smoke, hidesIt)) {
            candidate.intent.bonus = merit;
            candidate.spots = enemy->id;
        }
    }
    if (m_gunToFetch != nullptr) {
        candidate.intent.bonus += meritOfFetchingFrom(spot);
        candidate.fetches = m_gunToFetch->id;
    }
}

} // namespace sandtable::ai
