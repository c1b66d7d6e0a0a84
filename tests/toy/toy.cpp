// Toy soldiers: the smallest whole rule set, and the recipe in docs/architecture.md carried out. Linking this file is
// all that it takes to add it.
//   X1  The sides take goes, red first.
//   X2  In its go a unit moves or shoots, but not both.
//   X3  A shot is a die for each soldier. Each hit knocks one over; in cover, only the faces `coverLetsThrough` hit.
//   X4  With the option `steadyAim`, a unit rolls its type's `marksmen` as well.
#include "rules/collision.h"
#include "rules/deployment.h"
#include "rules/describe.h"
#include "rules/plot/fieldworks.h"
#include "rules/registry.h"
#include "rules/rules_in_brief.h"
#include "rules/victory.h"

namespace sandtable::toy {
namespace {

constexpr Step beginGo = ownStep(0);
constexpr Step takeGo = ownStep(1);
constexpr Step shoot = ownStep(2);

struct Shot {
    const Weapon* weapon = nullptr;
    Segment line;
    double range = 0;
    int dice = 0;
    Faces hits;
};

Verdict checkYetToAct(const Situation& now, UnitId unit) {
    const Deeds& deeds = now.unit(unit).deeds;
    return deeds.moved || deeds.fired ? refuse("X2", say("{} has had its go", now.name(unit)))
                                      : now.checkOnTable(unit, "X2");
}

Checked<Shot> planShot(const Situation& now, UnitId unit, UnitId target) {
    const UnitType& type = now.type(unit);
    if (type.weapons.empty() || now.side(unit) == now.side(target)) {
        return refuse("X3", say("{} cannot shoot at {}", now.name(unit), now.name(target)));
    }
    if (const Verdict there = now.checkOnTable(unit, "X3").and_then([&] { return now.checkOnTable(target, "X3"); });
        !there) {
        return refusalOf(there);
    }
    const Weapon& weapon = type.weapons.front();
    const Sight sight = now.sight(unit, target);
    if (!within(sight.range, weapon.range)) {
        return refuse("X3", say("{} is out of range", now.name(target)));
    }
    const int marksmen = now.option("steadyAim") ? static_cast<int>(type.own.number("marksmen")) : 0;
    const Faces hits = now.stance(target).inCover ? now.scenario().rules.own.faces("coverLetsThrough") : weapon.hits;
    return now.lineOfFire(sight, unit, target, "X3").map([&](Segment line) {
        return Shot{&weapon, line, sight.range, now.unit(unit).strength + marksmen, hits};
    });
}

class ToySoldiers final : public Rules {
public:
    using Rules::Rules;

    std::string_view cover(const State& state, UnitId /*unit*/, UnitId target) const override {
        const Stance stance = situation(state).stance(target);
        return stance.inCover ? std::string_view(table().type(stance.ground.surface).name) : "";
    }

    Checked<Mover> mover(const State& state, const Command& move) const override {
        const Situation now = situation(state);
        return checkYetToAct(now, move.unit).map([&] {
            Mover mover = now.standing(move.unit, Among::Known);
            mover.move = now.type(move.unit).move;
            mover.roadMove = mover.move + scenario().rules.own.number("roadBonus");
            mover.limitRule = "X2";
            return mover;
        });
    }

    Checked<Distribution> fireOdds(const State& state, UnitId unit, UnitId target) const override {
        const Situation now = situation(state);
        return checkYetToAct(now, unit)
            .and_then([&] { return planShot(now, unit, target); })
            .map([&](const Shot& shot) {
                return capped(binomial(shot.dice, shot.hits.chance()), now.unit(target).strength);
            });
    }

    Checked<MeleeOdds> meleeOdds(const State& /*state*/, UnitId /*unit*/, UnitId /*target*/) const override {
        return refuse("X2", said("Toy soldiers never come to blows"));
    }

    std::vector<Action> actions(const State& state, UnitId unit, UnitId other) const override {
        const Situation now = situation(state);
        std::vector<Action> found;
        if (other == noUnit) {
            addScenarioActions(*this, state, unit, found);
            addFieldworks(*this, state, unit, found);
        } else if (now.side(other) != now.side(unit)) {
            Action& action = found.emplace_back(Action{.command = {Verb::Fire, unit, other},
                                                       .label = said("Shoot"),
                                                       .title = say("Shoot at {}", now.name(other))});
            noteRefusal(action, check(state, action.command));
            showRange(now, action);
            if (const Checked<Distribution> losses = fireOdds(state, unit, other)) {
                action.odds = lossChances(*losses, now.unit(other).strength);
            }
        }
        return found;
    }

    UnitCard card(const State& state, UnitId unit) const override {
        const Situation now = situation(state);
        UnitCard card = plainCard(now, unit);
        if (state.pending == Pending::decision(now.side(unit), Purpose::Orders) && now.onTable(unit)) {
            card.toAct = checkYetToAct(now, unit).has_value();
            card.spent = !card.toAct;
            card.status = card.toAct ? said("to act") : said("done");
        }
        card.stats = {{now.lengths().brief(now.type(unit).move), said("move")}};
        return card;
    }

    std::vector<Stage> sequence(const State& state) const override {
        const Situation now = situation(state);
        if (state.result || state.pending.isDecision(Purpose::Deploy)) {
            return outOfTurnStages(now);
        }
        std::vector<Stage> stages;
        stages.reserve(bothSides.size());
        for (const Side side : bothSides) {
            stages.push_back({now.name(side), side, state.active == side});
        }
        return stages;
    }

    Prompt prompt(const State& state) const override {
        if (state.pending.isDecision(Purpose::Deploy)) {
            return placingPrompt(situation(state));
        }
        return {.endLabel = state.pending.isDecision(Purpose::Orders) ? said("End go") : ""};
    }

private:
    void scheduleTurn(Play& play) const override { play.schedule({{beginGo, Side::Red}, {beginGo, Side::Blue}}); }

    std::optional<Pending> run(Play& play, const Task& task) const override {
        if (task.step == takeGo) {
            return Pending::decision(task.side, Purpose::Orders);
        }
        if (task.step == shoot) {
            return Pending::roll(task.side, Purpose::Fire, task.count, task.unit);
        }
        play.edit().active = task.side;
        for (UnitState& unit : play.edit().units) {
            unit.deeds = {};
        }
        play.report({.what = Happening::GoBegan, .rule = "X1", .side = task.side});
        play.schedule({{takeGo, task.side}});
        play.schedule(arrivalTasks(play, task.side));
        return std::nullopt;
    }

    void rolled(Play& play, const Task& task, const Dice& dice) const override {
        planShot(play, task.unit, task.target).map([&](const Shot& shot) {
            const int hits = shot.hits.countIn(dice);
            play.report({.what = Happening::Fired,
                         .rule = "X3",
                         .unit = task.unit,
                         .target = task.target,
                         .count = hits,
                         .length = shot.range,
                         .path = {shot.line.from, shot.line.to},
                         .dice = dice,
                         .successes = shot.hits,
                         .subject = shot.weapon->name});
            knockOver(play, task.target, std::min(hits, play.unit(task.target).strength));
        });
    }

    Verdict obey(Play& play, const Command& command) const override {
        switch (command.verb) {
        case Verb::Move:
            return move(play, command);
        case Verb::Fire:
            return checkYetToAct(play, command.unit)
                .and_then([&] { return planShot(play, command.unit, command.target); })
                .map([&](const Shot& shot) {
                    play.edit(command.unit).deeds.fired = true;
                    play.schedule({{shoot, play.side(command.unit), command.unit, command.target, shot.dice}});
                });
        case Verb::Demolish:
        case Verb::Clear:
        case Verb::Smoke:
            return checkYetToAct(play, command.unit).and_then([&] { return checkFieldwork(play, command); }).map([&] {
                play.edit(command.unit).deeds.fired = true;
                doFieldwork(play, command);
            });
        case Verb::Exit:
            return leaveTable(play, command.unit);
        case Verb::End:
            play.edit().agenda.pop_back();
            return {};
        default:
            return refuse("X2", say("These rules have no {} command", idOf(command.verb)));
        }
    }

    Verdict move(Play& play, const Command& command) const {
        const UnitId unit = command.unit;
        return mover(play.state(), command).and_then([&](const Mover& who) {
            return space().trace(who, command.path, command.facing).map([&](const Move& intended) {
                const std::optional<Collision> collision = collisionOn(play, unit, who, intended);
                const Move& made = collision ? collision->move : intended;
                play.place(unit, made.path.back(), made.facing);
                play.edit(unit).deeds.moved = true;
                play.report(
                    {.what = Happening::Moved, .rule = "X2", .unit = unit, .length = made.length, .path = made.path});
                if (collision) {
                    reportCollision(play, unit, collision->enemy);
                }
            });
        });
    }

    static void knockOver(Play& play, UnitId unit, int soldiers) {
        if (soldiers > 0) {
            play.edit(unit).strength -= soldiers;
            play.report({.what = Happening::Lost, .rule = "X3", .unit = unit, .count = soldiers});
        }
        if (play.unit(unit).strength == 0) {
            destroy(play, unit, "X3");
            endIfWipedOut(play);
        }
    }
};

constexpr std::string_view ruleTable = R"({
  "basedOn": "terrain", "procedure": "toy", "name": "Toy soldiers", "credit": "Sandtable's tests",
  "numbers": {"coverLetsThrough": [6], "roadBonus": 2},
  "weaponTypes": {"popgun": {"name": "popguns", "hits": [5, 6], "harms": ["foot"]}},
  "unitTypes": {"soldiers": {"name": "Soldiers", "class": "foot", "tray": [2, 1], "move": 6, "strength": 4,
                             "marksmen": 1, "weapons": {"popgun": {"range": 9}}}}
})";

void summarise(RulesInBrief& brief) {
    brief.add(said("A go (X1, X2)"), said("Red goes first. Each unit moves or shoots."));
    brief.add(said("Shooting (X3)"),
              say("Roll a die for each soldier. In cover, only {} hits.", brief.number("coverLetsThrough")));
}

ProcedureDeclaration declaration() {
    using enum Parameter::Kind;
    constexpr auto living = StepDeclaration::Needs::ALivingUnit;
    return {.id = "toy",
            .make = rulesOf<ToySoldiers>,
            .tables = {{"toy", ruleTable}},
            .steps = {{beginGo, "beginGo"}, {takeGo, "takeGo"}, {shoot, "shoot", living, living, true}},
            .words = {.turnClause = "X1", .strengthPoint = toSay("soldier"), .strengthPoints = toSay("soldiers")},
            .options = {{"steadyAim", toSay("Steady aim"), toSay("Marksmen add a die each."), "X4", "H"}},
            .numbers = {{{.key = "coverLetsThrough",
                          .label = toSay("Hits in cover on"),
                          .kind = DieFaces,
                          .clause = "X3",
                          .origin = "H"}},
                        {{.key = "roadBonus",
                          .label = toSay("Extra by road"),
                          .kind = Length,
                          .most = 12,
                          .clause = "X2",
                          .origin = "H"}}},
            .ofUnitTypes = {{{.key = "marksmen",
                              .label = toSay("Marksmen"),
                              .kind = WholeNumber,
                              .most = 3,
                              .otherwise = 0.0,
                              .clause = "X4",
                              .origin = "H"}}},
            .summarise = summarise};
}

[[maybe_unused]] const Procedure registered = addProcedure(declaration());

} // namespace
} // namespace sandtable::toy
