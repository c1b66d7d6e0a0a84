#include "rules/plot/hazards.h"

#include "core/speech.h"
#include "model/cues.h"
#include "rules/describe.h"

namespace sandtable {

bool scheduleMines(Play& play) {
    std::vector<MineStrike>& strikes = play.edit().mineStrikes;
    if (strikes.empty()) {
        return false;
    }
    const MineStrike strike = strikes.front();
    strikes.erase(strikes.begin());
    play.schedule(
        {{.step = Step::Mines, .side = play.side(strike.unit), .unit = strike.unit, .count = strike.minefield}});
    return true;
}

void scheduleShelling(Play& play, const Path& marks, double radius, int dice) {
    std::vector<Task> tasks;
    for (const UnitId id : play.unitIds()) {
        const auto isNear = [&](Point mark) { return within(distance(play.unit(id).at, mark), radius); };
        if (play.onTable(id) && std::ranges::any_of(marks, isNear)) {
            tasks.push_back({.step = Step::Shelling, .side = play.side(id), .unit = id, .count = dice});
        }
    }
    play.schedule(tasks);
}

std::optional<Pending> awaitHazard(const Situation& now, const Task& task) {
    if (!now.onTable(task.unit)) {
        return std::nullopt;
    }
    if (task.step == Step::Mines) {
        return Pending::roll(task.side, Purpose::Mines, now.unit(task.unit).strength, task.unit);
    }
    return Pending::roll(task.side, task.step == Step::Shelling ? Purpose::Barrage : Purpose::Save, task.count,
                         task.unit);
}

void hazardRolled(const Rules& rules, Play& play, const Task& task, const Dice& dice) {
    const UnitId unit = task.unit;
    Event event{.unit = unit, .dice = dice};
    if (task.step == Step::Mines) {
        event.what = Happening::MinesStruck;
        event.rule = "E4";
        event.successes = minesHitOn;
        event.subject = play.scenario().minefields[task.count].name;
    } else if (task.step == Step::Shelling) {
        event.what = Happening::Shelled;
        event.rule = "E1";
        event.inCover = play.stance(unit).inCover;
        event.successes = event.inCover ? shellsHitInCoverOn : shellsHitOn;
    } else {
        event.what = Happening::SavesRolled;
        event.rule = "E4";
        event.inCover = true;
        event.successes = play.bunkerSaves(unit);
    }
    event.count = event.successes.countIn(dice);
    play.report(event);

    const int hits = task.step == Step::BunkerSave ? task.count - event.count : event.count;
    if (hits > 0 && task.step == Step::Shelling && !play.bunkerSaves(unit).empty()) {
        play.schedule({{.step = Step::BunkerSave, .side = task.side, .unit = unit, .count = hits}});
    } else if (hits > 0) {
        rules.inflictLosses(play, unit, hits, task.step == Step::Mines ? "E4" : "E1");
    }
}

std::optional<Action> minesOnTheWay(const Situation& now, UnitId unit, const Path& path) {
    const std::optional<int> field = minefieldEntered(now, path, now.side(unit));
    if (!field) {
        return std::nullopt;
    }
    const int strength = now.unit(unit).strength;
    Action risk{.command = {Verb::Move, unit},
                .title = say("Into {}", now.scenario().minefields[*field].name),
                .detail = say("It stops there, rolls {}, and loses 1 for each {}",
                              counted(strength, said("die"), said("dice")), minesHitOn.text()),
                .odds = lossChances(binomial(strength, minesHitOn.chance()), strength),
                .successMeans = said("to be unhurt")};
    std::ranges::for_each(risk.odds, [](Chance& each) { each.welcome = !each.welcome; });
    return risk;
}

} // namespace sandtable
