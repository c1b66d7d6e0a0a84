#include "core/words.h"

#include "core/speech.h"
#include "rules/describe.h"
#include "rules/morschauser/card_turn.h"
#include "rules/morschauser/fire.h"
#include "rules/morschauser/morschauser.h"
#include "rules/morschauser/movement.h"

namespace sandtable {

using namespace morschauser;

namespace {
Stat weaponStat(const Weapon& weapon, const RuleTable& rules, const std::string& origin) {
    const Lengths lengths = rules.lengths();
    const double least = std::max(weapon.minRange, weapon.over);
    std::string range = std::isinf(weapon.range) ? "∞" : lengths.brief(weapon.range);
    std::vector<std::string> harms;
    for (std::size_t i = 0; i < idsOf<UnitClass>.size(); ++i) {
        if (weapon.harms.has(static_cast<UnitClass>(i))) {
            harms.emplace_back(idsOf<UnitClass>[i]);
            std::ranges::replace(harms.back(), '-', ' ');
        }
    }
    const std::string hits = rules.mechanisms.fireDice == FireDice::Score
                                 ? say("Its hits are one die {:+}, halved in cover.", weapon.modifier)
                                 : say("Hits on {}; in cover, on {}.", weapon.hits.text(), weapon.hitsInCover.text());
    return {least > 0 ? fmt::format("{:g}–{}", lengths.count(least), range) : range, weapon.name,
            say("{} Harms {} units.{}", hits, listed(harms, said("and")),
                weapon.indirect ? said(" Can fire at what a friend sees.") : ""),
            origin};
}

std::vector<Stat> statsOf(const UnitType& type, const RuleTable& rules) {
    const Lengths lengths = rules.lengths();
    std::vector<Stat> stats;
    if (type.move > 0) {
        stats.push_back({lengths.brief(type.move), "move", said("Once a turn. Entering new terrain ends the move."),
                         type.originOf("move")});
    } else {
        stats.push_back({said("towed"), "move", said("It moves only behind a carrier."), type.originOf("move")});
    }
    if (type.roadMove > type.move) {
        stats.push_back({lengths.brief(type.roadMove), said("by road"), said("When the whole path is on a road."),
                         type.originOf("roadMove")});
    }
    for (const Weapon& weapon : type.weapons) {
        stats.push_back(weaponStat(weapon, rules, type.originOf("weapons")));
    }
    if (type.melee > 0) {
        stats.push_back({std::to_string(type.melee), "melee",
                         said("In close combat, each die at or under this is a hit."), type.originOf("melee")});
    }
    return stats;
}

/// What the unit can still do in its side's go. A shot counts only if there is something to shoot at.
std::vector<std::string> stillOpen(const Situation& now, UnitId unit) {
    std::vector<std::string> open;
    if (moverFor(now, unit)) {
        open.emplace_back(now.type(unit).move > 0 ? "move" : "turn");
    }
    if (hasATarget(now, unit)) {
        open.emplace_back("fire");
    }
    return open;
}

bool isPinned(const UnitState& unit) { return unit.pinned || (unit.deeds.keptDown && !unit.deeds.activated); }

bool hasTask(const State& state, Step step) { return std::ranges::count(state.agenda, step, &Task::step) > 0; }

/// Also any defensive fire before one.
bool inCloseCombats(const State& state) { return hasTask(state, Step::CloseCombats) && !hasTask(state, Step::Orders); }

/// Not to a side from which the fog hides the coming of the enemy's secret units (E1).
bool showsArrivals(const Situation& now) {
    const Step step = now.state().agenda.back().step;
    return (step == Step::Arrive || step == Step::Place) && !mayArriveInSecret(now);
}

std::vector<Stage> stagesOfCards(const Situation& now) {
    const State& state = now.state();
    const Step step = state.agenda.back().step;
    const bool arriving = showsArrivals(now);
    const bool acting = step != Step::Recover && !arriving && !inCloseCombats(state);
    std::vector<Stage> stages;
    if (now.option("recovery")) {
        stages.push_back({said("Recover"), std::nullopt, step == Step::Recover});
    }
    if (arriving) {
        stages.push_back({say("{}: {}", now.name(state.active), said("reinforcements")), state.active, true});
    }
    if (acting && step != Step::DrawCard) {
        stages.push_back({say("{} card: one unit acts", now.name(state.active)), state.active, true});
    } else {
        stages.push_back({said("Cards"), std::nullopt, acting});
    }
    stages.push_back({said("Close combat"), std::nullopt, inCloseCombats(state)});
    return stages;
}
} // namespace

UnitCard Morschauser::card(const State& state, UnitId unit) const {
    const Situation now = situation(state);
    UnitCard result = plainCard(now, unit);
    result.stats = statsOf(now.type(unit), scenario().rules);
    if (now.unit(unit).place == Place::OffTable) {
        std::erase_if(result.stats, [](const Stat& stat) { return stat.label == "move" || stat.label == "melee"; });
    }
    if (scenario().units[unit].observer && now.option("forwardObservers")) {
        result.where += said(" · forward observer");
    }
    if (now.onTable(unit) && isPinned(now.unit(unit))) {
        result.where += said(" · pinned");
    }
    if (now.unit(unit).deeds.activated && now.whereabouts(unit) == Place::Table) {
        result.spent = true;
        result.status = now.onTable(unit) ? said("done") : result.status;
    }
    if (!hasTask(state, Step::Orders) || state.active != now.side(unit) || state.pending.isDecision(Purpose::Deploy) ||
        !checkHasTheCard(now, unit)) {
        return result;
    }
    const std::vector<std::string> open = stillOpen(now, unit);
    result.toAct = !open.empty();
    if (result.toAct) {
        const char* joint = now.mechanisms().moveAndFire ? " · " : said(" or ");
        result.status = open.size() == 1 ? open[0] : open[0] + joint + open[1];
    } else if (now.onTable(unit)) {
        const Deeds& deeds = now.unit(unit).deeds;
        result.spent = deeds.moved || deeds.fired;
        const char* idle = isPinned(now.unit(unit)) ? said("pinned") : said("no target");
        idle = now.unit(unit).frozen ? said("frozen") : idle;
        result.status = result.spent ? said("done") : idle;
        result.status = check(state, {Verb::Exit, unit}) ? said("may leave") : result.status;
    }
    return result;
}

Look Morschauser::look(const State& state, UnitId unit) const {
    Look result = Rules::look(state, unit);
    result.condition = isPinned(state.units[unit]) ? said("pinned") : result.condition;
    // M23: scored hits need so many points that a miniature for each would be too small to see.
    constexpr int pointsAMiniature = 3;
    if (scenario().rules.mechanisms.fireDice == FireDice::Score && !result.loose && result.places == 0 &&
        result.fullStrength > 2 * pointsAMiniature) {
        result.strength = (result.strength + pointsAMiniature - 1) / pointsAMiniature;
        result.fullStrength = (result.fullStrength + pointsAMiniature - 1) / pointsAMiniature;
    }
    return result;
}

std::vector<Stage> Morschauser::sequence(const State& state) const {
    const std::string& active = scenario().sides[state.active].name;
    if (isOutOfTurn(state)) {
        return outOfTurnStages(situation(state));
    }
    const Step step = state.agenda.back().step;
    if (step == Step::RollLastTurn) {
        return {{said("Is this the last turn?"), std::nullopt, true}};
    }
    if (playsByCards(situation(state))) {
        return stagesOfCards(situation(state));
    }
    if (step == Step::Initiative || step == Step::ChooseGo) {
        std::vector<Stage> stages{{said("Initiative"), std::nullopt, true}};
        if (scenario().rules.isOn("recovery")) {
            stages.push_back({said("Recover")});
        }
        stages.insert(stages.end(), {{said("Move and shoot")}, {said("Close combat")}, {said("Other side")}});
        return stages;
    }
    const bool arriving = showsArrivals(situation(state));
    const bool fighting = inCloseCombats(state);
    const bool recovering = step == Step::Recover;
    std::vector<Stage> stages{{said("Initiative")}};
    const auto add = [&](const std::string& label, bool current) {
        stages.push_back({current ? say("{}: {}", active, label) : capitalised(label), state.active, current});
    };
    if (scenario().rules.isOn("recovery")) {
        add("recover", recovering);
    }
    if (arriving) {
        add(said("reinforcements"), true);
    }
    add(said("move and shoot"), !arriving && !fighting && !recovering);
    add(said("close combat"), fighting);
    const Side other = enemyOf(state.active);
    stages.insert(state.active == state.first ? stages.end() : stages.begin() + 1,
                  {scenario().sides[other].name, other});
    if (scenario().rules.mechanisms.sequence == Sequence::Alternate) {
        stages.erase(stages.begin());
    }
    return stages;
}

} // namespace sandtable
