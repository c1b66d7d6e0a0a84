#include "ai/judgement/board.h"

#include "ai/judgement/outlook.h"

namespace sandtable::ai {
namespace {

/// About how many points the game can swing by.
double pointsInPlay(const Scenario& scenario) {
    const double army = static_cast<double>(scenario.units.size()) / 2;
    double points = (scenario.sides.red.pointsPerKill + scenario.sides.blue.pointsPerKill) * army / 4;
    for (const Objective& objective : scenario.objectives) {
        points += objective.points * (objective.eachTurn ? scenario.turns / 2.0 : 1);
    }
    for (const Exit& exit : scenario.exits) {
        points += exit.points * army / 4;
    }
    return std::max(1.0, points);
}

Presence presenceOf(const Board::Enemy& enemy, const Claim& claim) {
    const double lives = enemy.presence * (1 - fatal(levelled(enemy.struck)));
    return {claim.presence.claim * enemy.worth * enemy.presence * enemy.standing(), claim.presence.guard * lives,
            claim.presence.coming * lives};
}

void add(Presence& sum, const Presence& part, double sign) {
    sum = {sum.claim + sign * part.claim, sum.guard + sign * part.guard, sum.coming + sign * part.coming};
}

} // namespace

Board::Board(const Atlas& atlas, Arms& arms, Intelligence& intelligence, State state, Side side)
    : m_atlas(atlas), m_arms(arms), m_state(std::move(state)), m_side(side), m_places(m_state.units.size(), -1) {
    const Situation here = now();
    readClock();
    for (std::size_t i = 0; i < m_state.holders.size(); ++i) {
        const Objective& objective = here.scenario().objectives[i];
        const int holder = m_state.holders[i] == side ? 1 : -static_cast<int>(m_state.holders[i].has_value());
        m_contests.push_back({.holder = holder,
                              .prize = objective.points * m_pointWorth,
                              .turnsScoring = objective.eachTurn ? m_turnsLeft : 0});
    }
    for (const Foe& foe : intelligence.foesOf(here, side, doctrine().guesses)) {
        addEnemy(foe);
    }
    for (const UnitId id : here.unitIds()) {
        if (here.side(id) == side && (here.onTable(id) || here.unit(id).place == Place::OffTable)) {
            m_places[id] = static_cast<int>(m_friends.size());
            Friend& unit = m_friends.emplace_back(Friend{id, here.type(id).carrier ? here.passengerOf(id) : noUnit});
            unit.spot = here.onTable(id) ? spotOf(atlas, here.tray(id)) : Spot{};
            unit.gait = atlas.gaitOf(id, here.unit(id).condition);
            unit.intent = {unit.spot};
            value(unit);
        }
    }
    readBalance();
    for (int unit = 0; unit < std::ssize(m_friends); ++unit) {
        intend(unit, staying(unit));
    }
}

void Board::addEnemy(const Foe& foe) {
    const Situation here = now();
    m_places[foe.id] = foe.seen ? static_cast<int>(m_enemies.size()) : -1;
    Enemy& enemy = m_enemies.emplace_back(Enemy{foe});
    const bool yet = yetToAct(foe.id);
    if (!foe.offTable && (here.type(foe.id).armed() || here.passengerOf(foe.id) != noUnit)) {
        enemy.claims = Ambitions(m_atlas, doctrine(), foe.gait, foe.spot.at)
                           .claimsFrom(foe.spot, m_movesLeft + (yet ? 1 : 0), yet, here.type(foe.id).armed());
    }
    const double later = here.scenario().rules.procedure == Procedure::MacDuff ? doctrine().spent : 1;
    enemy.eagerness = foe.presence * (yet ? 1 : later * std::min(1.0, m_turnsLeft));
    value(enemy);
    count(enemy, 1);
}

void Board::readClock() {
    const Scenario& scenario = now().scenario();
    const int latest = scenario.uncertainEnd ? scenario.uncertainEnd->latest : scenario.turns;
    const int certain = std::max(0, scenario.turns - m_state.turn);
    m_movesLeft = latest - m_state.turn;
    m_turnsLeft = certain + std::min(1.0, (m_movesLeft - certain) / 2.0);
    m_material = 0.1 + 0.9 * m_turnsLeft / (m_turnsLeft + doctrine().lateness);
    // Points for leaving are won outright, so they are never worth less than the troops that win them.
    const double points = scenario.exits.empty() ? doctrine().points : std::max(doctrine().points, 0.6);
    m_pointWorth = points * static_cast<double>(scenario.units.size()) / 2 / pointsInPlay(scenario);
    // Whoever goes second in this turn may go first in the next, and so twice running.
    const bool ahead = scenario.rules.procedure == Procedure::Morschauser && m_state.first != m_side;
    m_caution = ahead ? doctrine().cautionAhead : doctrine().caution;
    m_threat = (ahead ? doctrine().threatAhead : doctrine().threat) * std::min(1.0, m_turnsLeft);
    m_approach = doctrine().approach * std::min(1.0, m_turnsLeft);
}

/// A side that is winning has no call to go looking for the enemy. One that is not must take more risks, the more so as
/// time runs out.
void Board::readBalance() {
    const Scenario& scenario = now().scenario();
    double lead = (m_state.points[m_side] - m_state.points[enemyOf(m_side)]) * m_pointWorth;
    for (const Contest& contest : m_contests) {
        lead += contest.prize * contest.holder * (1 + contest.turnsScoring);
    }
    if (lead > tolerance) {
        m_approach = 0;
        // V1: with its last armed unit it would lose the game as well.
        const Situation here = now();
        const auto armed = std::ranges::count_if(here.unitIds(), [&](UnitId id) {
            return here.side(id) == m_side && here.type(id).armed() &&
                   (here.whereabouts(id) == Place::Table || here.whereabouts(id) == Place::Reserve);
        });
        for (Friend& unit : m_friends) {
            unit.stake += unit.worth > 0 ? 2 / std::pow(std::max<double>(1, armed), 3) : 0;
        }
        return;
    }
    double moves = 0;
    double worth = tolerance;
    for (Friend& unit : m_friends) {
        unit.wayToGoal = unit.worth > 0 ? wayToGoal(unit) : nullptr;
        if (unit.wayToGoal != nullptr) {
            moves += unit.worth * unit.wayToGoal->at(unit.spot.post) / eighthsInMove;
            worth += unit.worth;
        }
    }
    const double pressed = (moves / worth + doctrine().fightingTurns) / (m_turnsLeft + 1);
    const bool onlyBlood = scenario.objectives.empty() && std::ranges::count(scenario.exits, m_side, &Exit::side) == 0;
    m_need = std::min(2.0, pressed * pressed) * (lead < -tolerance || onlyBlood ? 1 : doctrine().needWhenLevel);
    m_caution /= 1 + doctrine().urgency * m_need;
    m_approach += onlyBlood ? 1 + m_need : 0;
}

const Chart* Board::wayToGoal(const Friend& unit) const {
    const Scenario& scenario = now().scenario();
    int goal = -1;
    const auto away = [&](int objective) { return distance(scenario.objectives[objective].at, unit.spot.at); };
    for (int i = 0; unit.gait != noGait && i < std::ssize(m_contests); ++i) {
        // A unit that guards an objective which the enemy threatens has its work there.
        if (m_contests[i].holder > 0 && away(i) <= scenario.objectives[i].radius &&
            m_contests[i].theirs.claim > unit.worth / 2) {
            return nullptr;
        }
        goal = m_contests[i].holder <= 0 && m_contests[i].prize > 0 && (goal < 0 || away(i) < away(goal)) ? i : goal;
    }
    const Chart* way = goal < 0 ? nullptr : &m_atlas.wayToObjective(unit.gait, goal);
    return way != nullptr && way->at(unit.spot.post) != Chart::never ? way : nullptr;
}

bool Board::yetToAct(UnitId unit) const {
    if (now().scenario().rules.procedure == Procedure::MacDuff) {
        return !m_state.units[unit].condition.acted;
    }
    return now().side(unit) != m_side && (m_state.first == m_side || m_state.turn == 0);
}

double Board::stakeOf(UnitId unit, double worth) const {
    const Situation here = now();
    return m_material * worth + here.scenario().sides[enemyOf(here.side(unit))].pointsPerKill * m_pointWorth * 0.6;
}

void Board::value(Enemy& enemy) const {
    const UnitId passenger = now().type(enemy.id).carrier ? now().passengerOf(enemy.id) : noUnit;
    const double own = m_arms.worth(enemy.id, m_state.units[enemy.id].strength);
    const double carried = passenger == noUnit ? 0 : m_arms.worth(passenger, m_state.units[passenger].strength);
    enemy.worth = own + carried;
    enemy.stake = stakeOf(enemy.id, own + 0.4 * carried);
}

void Board::value(Friend& unit) const {
    const double own = m_arms.worth(unit.id, m_state.units[unit.id].strength);
    const double carried =
        unit.passenger == noUnit ? 0 : m_arms.worth(unit.passenger, m_state.units[unit.passenger].strength);
    unit.worth = (now().type(unit.id).armed() ? own : 0) + carried;
    unit.stake = stakeOf(unit.id, own + 0.4 * carried);
}

void Board::count(const Enemy& enemy, double sign) {
    for (const Claim& claim : enemy.claims) {
        add(m_contests[claim.objective].theirs, presenceOf(enemy, claim), sign);
    }
}

double Board::grip(const Enemy& enemy) const {
    double gain = 0;
    for (const Claim& claim : enemy.claims) {
        Contest without = m_contests[claim.objective];
        add(without.theirs, presenceOf(enemy, claim), -1);
        gain += without.value(doctrine(), m_turnsLeft) - m_contests[claim.objective].value(doctrine(), m_turnsLeft);
    }
    return gain;
}

void Board::enter(const Friend& unit, double sign) {
    for (const auto& [place, harm] : unit.entry->harms) {
        Enemy& enemy = m_enemies[place];
        enemy.harmRaised += sign * harm * harm * harm * harm;
        enemy.harmSummed += sign * harm;
    }
    for (const Claim& claim : unit.entry->claims) {
        add(m_contests[claim.objective].ours, claim.presence, sign);
    }
    for (const Blow& blow : {unit.intent.shot, unit.intent.contact}) {
        if (blow.target != noUnit && m_places[blow.target] >= 0) {
            Enemy& enemy = m_enemies[m_places[blow.target]];
            count(enemy, -1);
            enemy.struck = std::max(0.0, enemy.struck + sign * blow.toll);
            count(enemy, 1);
        }
    }
}

void Board::lift(int unit) {
    if (m_friends[unit].entry) {
        enter(m_friends[unit], -1);
        m_friends[unit].entry.reset();
    }
}

void Board::commit(int unit, const Intent& intent, Entry entry) {
    m_friends[unit].intent = intent;
    m_friends[unit].entry = std::move(entry);
    enter(m_friends[unit], 1);
}

void Board::intend(int unit, const Intent& intent) {
    lift(unit);
    commit(unit, intent, Outlook(*this, unit, intent.to.at, 0).entryFor(intent));
}

bool Board::keepUp(const State& state) {
    std::vector<UnitId> changed;
    for (UnitId id = 0; id < std::ssize(state.units); ++id) {
        const UnitState& was = m_state.units[id];
        const UnitState& is = state.units[id];
        const bool ours = now().side(id) == m_side;
        if (was.place == is.place && was.strength == is.strength && was.at == is.at) {
            continue;
        }
        const bool falls =
            !ours && was.place == Place::Table && is.place == Place::Destroyed && !now().type(id).carrier;
        if ((was.place != is.place && !falls) || (!ours && was.at != is.at)) {
            return false;
        }
        changed.push_back(id);
    }
    m_state = state;
    for (const UnitId id : changed) {
        const int place = m_places[id];
        if (place >= 0 && now().side(id) == m_side) {
            m_friends[place].spot = spotOf(m_atlas, now().tray(id));
        } else if (place >= 0) {
            Enemy& enemy = m_enemies[place];
            const double before = enemy.worth;
            count(enemy, -1);
            value(enemy);
            // Its dice go with its strength, near enough until the next board.
            enemy.eagerness *= enemy.worth / before;
            enemy.presence = enemy.worth > 0 ? 1 : 0;
            enemy.seen = enemy.worth > 0;
            count(enemy, 1);
        }
    }
    return true;
}

double Board::total() const {
    double sum = 0;
    for (const Enemy& enemy : m_enemies) {
        sum += (1 - enemy.standing()) * enemy.stake -
               m_caution * enemy.eagerness * enemy.standing() * enemy.reply(doctrine().spread);
    }
    for (const Contest& contest : m_contests) {
        sum += contest.value(doctrine(), m_turnsLeft);
    }
    for (const Friend& unit : m_friends) {
        sum += unit.entry ? unit.entry->own : 0;
    }
    return sum;
}

} // namespace sandtable::ai
