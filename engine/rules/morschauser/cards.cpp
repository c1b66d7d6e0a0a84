#include "core/words.h"

#include "core/speech.h"
#include "rules/describe.h"
#include "rules/morschauser/fire.h"
#include "rules/morschauser/morschauser.h"
#include "rules/morschauser/movement.h"

namespace sandtable {

using namespace morschauser;

namespace {
Stat weaponStat(const Weapon& weapon, Lengths lengths, const std::string& origin) {
    const double least = std::max(weapon.minRange, weapon.over);
    std::string range = std::isinf(weapon.range) ? "∞" : lengths.brief(weapon.range);
    std::vector<std::string> harms;
    for (std::size_t i = 0; i < idsOf<UnitClass>.size(); ++i) {
        if (weapon.harms.has(static_cast<UnitClass>(i))) {
            harms.emplace_back(idsOf<UnitClass>[i]);
            std::ranges::replace(harms.back(), '-', ' ');
        }
    }
    return {least > 0 ? fmt::format("{:g}–{}", lengths.count(least), range) : range, weapon.name,
            say("Hits on {}; in cover, on {}. Harms {} units.{}", weapon.hits.text(), weapon.hitsInCover.text(),
                listed(harms, said("and")), weapon.indirect ? said(" Can fire at what a friend sees.") : ""),
            origin};
}

std::vector<Stat> statsOf(const UnitType& type, Lengths lengths) {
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
        stats.push_back(weaponStat(weapon, lengths, type.originOf("weapons")));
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
        open.emplace_back("move");
    }
    const auto canHit = [&](UnitId enemy) { return planShot(now, unit, enemy).has_value(); };
    if (checkMayFire(now, unit) && std::ranges::any_of(now.traysOf(enemyOf(now.side(unit))), canHit)) {
        open.emplace_back("fire");
    }
    return open;
}
} // namespace

UnitCard Morschauser::card(const State& state, UnitId unit) const {
    const Situation now = situation(state);
    UnitCard result = plainCard(now, unit);
    result.stats = statsOf(now.type(unit), now.lengths());
    if (now.unit(unit).place == Place::OffTable) {
        std::erase_if(result.stats, [](const Stat& stat) { return stat.label == "move" || stat.label == "melee"; });
    }
    if (scenario().units[unit].observer && now.option("forwardObservers")) {
        result.where += said(" · forward observer");
    }
    const bool giving = std::ranges::any_of(state.agenda, [](const Task& task) { return task.step == Step::Orders; });
    if (!giving || state.active != now.side(unit) || state.pending.isDecision(Purpose::Deploy)) {
        return result;
    }
    const std::vector<std::string> open = stillOpen(now, unit);
    result.toAct = !open.empty();
    if (result.toAct) {
        result.status = open.size() == 1 ? open[0] : open[0] + " · " + open[1];
    } else if (now.onTable(unit)) {
        const Deeds& deeds = now.unit(unit).deeds;
        result.spent = deeds.moved || deeds.fired;
        result.status = result.spent ? said("done") : said("no target");
    }
    return result;
}

std::vector<Stage> Morschauser::sequence(const State& state) const {
    const std::string& active = scenario().sides[state.active].name;
    if (state.result || state.turn == 0) {
        return outOfTurnStages(situation(state));
    }
    const Step step = state.agenda.back().step;
    if (step == Step::RollLastTurn) {
        return {{said("Is this the last turn?"), std::nullopt, true}};
    }
    if (step == Step::Initiative) {
        std::vector<Stage> stages{{said("Initiative"), std::nullopt, true}};
        if (scenario().rules.isOn("recovery")) {
            stages.push_back({said("Recover")});
        }
        stages.insert(stages.end(), {{said("Move and shoot")}, {said("Close combat")}, {said("Other side")}});
        return stages;
    }
    const bool arriving = step == Step::Arrive || step == Step::Place;
    const bool fighting = step == Step::CloseCombats || step == Step::MeleeRound;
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
    return stages;
}

} // namespace sandtable
