#include "ai/tactics/general/attack_prober.h"

namespace sandtable::ai {
namespace {

/// Each gap that is tried is wider than the last by this share, or these inches if that is more.
constexpr double gapGrowth = 0.2;
constexpr double leastGapStep = 1;
/// The times that the step in which a band of range ends is halved.
constexpr int halvings = 4;
/// Ranges count as one band while the toll is within this share of the band's first.
constexpr double sameBand = 0.2;
/// The share of the toll that cover is taken to leave, where the table has no place to try it.
constexpr double guessedTollInCover = 0.5;
/// The gap, in inches, from which a friend watches the target of a battery that is off the table.
constexpr double spottersGap = 2;

/// Two units with the table to themselves, the victim at the start of a lane and the attacker along it.
class TrialFight {
public:
    TrialFight(const Rules& rules, const CombatEstimates& combat, State state, UnitId attacker, UnitId victim)
        : m_rules(rules), m_combat(combat), m_state(std::move(state)), m_attacker(attacker), m_victim(victim) {
        m_state.sightings.clear();
        for (UnitState& unit : m_state.units) {
            unit.place = Place::Absent;
            unit.carrier = noUnit;
            unit.deeds = {};
        }
    }

    /// Stands the victim, and another unit facing it across the gap. False if that is off the table.
    bool stand(UnitId other, const ClearLane& lane, double gap) {
        const Situation now = m_rules.situation(m_state);
        const double depths = (now.tray(other).depth + now.tray(m_victim).depth) / 2;
        // Cells are counted from middle to middle.
        const Cells* cells = now.space().cells();
        const Point along = lane.ahead * (cells == nullptr ? gap + depths : std::max(gap, cells->across()));
        put(m_victim, lane.start, lane.ahead);
        put(other, lane.start + along, lane.ahead * -1);
        return now.table().bounds().contains(lane.start + along);
    }

    /// Of a shot as they stand; zero if it is refused.
    double toll() const {
        const Checked<Distribution> losses = m_rules.fireOdds(m_state, m_attacker, m_victim);
        return losses ? m_combat.toll(m_victim, m_state.units[m_victim].strength, *losses) : 0;
    }
    double tollAt(const ClearLane& lane, double gap) { return stand(m_attacker, lane, gap) ? toll() : 0; }
    double rangeAt(const ClearLane& lane, double gap) {
        stand(m_attacker, lane, gap);
        return m_rules.situation(m_state).sight(m_attacker, m_victim).range;
    }
    Checked<MeleeOdds> meleeOdds() const { return m_rules.meleeOdds(m_state, m_attacker, m_victim); }
    UnitState& attacker() { return m_state.units[m_attacker]; }

private:
    void put(UnitId id, Point at, Point ahead) {
        const Tray tray = m_rules.space().settled({.centre = at, .ahead = ahead});
        UnitState& unit = m_state.units[id];
        unit.place = Place::Table;
        unit.at = tray.centre;
        unit.facing = tray.facing();
    }

    const Rules& m_rules;
    const CombatEstimates& m_combat;
    State m_state;
    UnitId m_attacker;
    UnitId m_victim;
};

/// Gaps over which a shot has much the same toll.
struct RangeBand {
    double from = 0;
    double to = 0;
    double toll = 0;

    bool takesIn(double other) const { return std::abs(other - toll) <= sameBand * toll; }
};

/// Moves the band's end out toward a gap that is known to be beyond it.
void findEnd(TrialFight& trial, const ClearLane& lane, RangeBand& band, double beyond) {
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = (band.to + beyond) / 2;
        (band.takesIn(trial.tollAt(lane, middle)) ? band.to : beyond) = middle;
    }
}

std::vector<RangeBand> bandsAlong(TrialFight& trial, const ClearLane& lane) {
    std::vector<RangeBand> bands;
    bool inBand = false;
    double gap = touchingGap / 2;
    while (gap <= std::max(lane.length, leastGapStep)) {
        const double toll = trial.tollAt(lane, gap);
        if (inBand && bands.back().takesIn(toll)) {
            bands.back().to = gap;
        } else {
            if (inBand) {
                findEnd(trial, lane, bands.back(), gap);
            }
            inBand = toll > tolerance;
            if (inBand) {
                bands.push_back({gap, gap, toll});
            }
        }
        gap += std::max(leastGapStep, gapGrowth * gap);
    }
    return bands;
}

/// On a table that is all cover, that is where every shot is tried.
const ClearLane& usualLane(const ClearLanes& lanes) {
    return lanes.fromTheOpen.length > 0 ? lanes.fromTheOpen : lanes.fromCover;
}

std::array<float, 2> tollsOf(double inTheOpen, double inCover) {
    return {static_cast<float>(inTheOpen), static_cast<float>(inCover > 0 ? inCover : inTheOpen * guessedTollInCover)};
}

/// A shot that cannot follow a move is also listed, for less, as one that a move would lead to in a later go.
void addDirectFire(TrialFight& trial, const ClearLanes& lanes, double delay, Attacks& attacks) {
    const ClearLane& lane = usualLane(lanes);
    for (const RangeBand& band : bandsAlong(trial, lane)) {
        const double middle = (band.from + band.to) / 2;
        const bool nearest = attacks.empty() && band.from < leastGapStep;
        Attack attack{.least = nearest ? 0 : static_cast<float>(trial.rangeAt(lane, band.from)),
                      .most = static_cast<float>(trial.rangeAt(lane, band.to)),
                      .toll =
                          tollsOf(band.toll, lanes.fromCover.length > 0 ? trial.tollAt(lanes.fromCover, middle) : 0)};
        trial.attacker().deeds.moved = true;
        const bool mayFollowAMove = trial.tollAt(lane, band.from) > 0;
        trial.attacker().deeds.moved = false;
        if (!mayFollowAMove) {
            attacks.push_back(attack);
            attacks.back().means = Attack::Means::Standing;
            attack.toll = tollsOf(attack.toll[0] * delay, attack.toll[1] * delay);
        }
        attacks.push_back(attack);
    }
}

void addMelee(TrialFight& trial, const ClearLane& lane, UnitId attacker, double gap, Attacks& attacks) {
    if (!trial.stand(attacker, lane, gap)) {
        return;
    }
    if (const Checked<MeleeOdds> odds = trial.meleeOdds()) {
        const double toll = odds->win * tollOfLostMelee;
        attacks.push_back({.means = Attack::Means::Melee,
                           .most = static_cast<float>(trial.rangeAt(lane, gap)),
                           .toll = tollsOf(toll, toll),
                           .price = static_cast<float>(odds->lose * tollOfLostMelee)});
    }
}

/// Any friend that is marked as an observer is the likeliest to be allowed to spot.
Attacks fireFromOffTheTable(TrialFight& trial, const ClearLanes& lanes, const Scenario& scenario, Side side) {
    const auto spotter = std::ranges::max_element(scenario.units, {}, [side](const Unit& unit) {
        return std::pair(unit.side == side && !unit.offTable, unit.observer);
    });
    const auto tollIn = [&](const ClearLane& lane) {
        const bool stands = trial.stand(static_cast<UnitId>(spotter - scenario.units.begin()), lane, spottersGap);
        trial.attacker().place = Place::OffTable;
        return stands && lane.length > 0 ? trial.toll() : 0;
    };
    const double toll = tollIn(usualLane(lanes));
    if (toll <= 0) {
        return {};
    }
    return {Attack{.means = Attack::Means::Indirect,
                   .most = std::numeric_limits<float>::infinity(),
                   .toll = tollsOf(toll, tollIn(lanes.fromCover))}};
}

} // namespace

Attacks AttackProber::operator()(const CombatEstimates& combat, const Situation& now, UnitId attacker,
                                 UnitId victim) const {
    const Scenario& scenario = now.scenario();
    if (scenario.units[victim].offTable) {
        return {};
    }
    TrialFight trial(m_rules, combat, now.state(), attacker, victim);
    if (scenario.units[attacker].offTable) {
        return fireFromOffTheTable(trial, m_lanes, scenario, now.side(attacker));
    }
    Attacks attacks;
    addDirectFire(trial, m_lanes, combat.doctrine().delay, attacks);
    addMelee(trial, usualLane(m_lanes), attacker, std::max(touchingGap, now.numbers().closeCombatGap), attacks);
    return attacks;
}

} // namespace sandtable::ai
