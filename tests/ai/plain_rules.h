#pragma once

#include "rules/deployment.h"
#include "rules/describe.h"
#include "rules/victory.h"

namespace sandtable::test {

/// Rules that no tactics know. In its side's go each unit moves or fires, and a shot hits on a 4 or more.
class PlainRules final : public Rules {
public:
    enum class Variant : std::uint8_t {
        OneActionEach,
        /// Units may move as often as they like.
        EndlessMoves,
        /// The go cannot be ended until every unit has acted.
        AllMustAct
    };

    PlainRules(Scenario scenario, Variant variant) : Rules(std::move(scenario)), m_variant(variant) {}

    std::string_view cover(const State& /*state*/, UnitId /*unit*/, UnitId /*target*/) const override { return {}; }

    Checked<Mover> mover(const State& state, const Command& move) const override {
        const Situation now = situation(state);
        return now.checkOnTable(move.unit, "").map([&] {
            Mover mover = now.standing(move.unit, Among::Known);
            mover.move = mover.roadMove = now.type(move.unit).move;
            return mover;
        });
    }

    /// The range is its own, and not that of the unit's weapons.
    Checked<Distribution> fireOdds(const State& state, UnitId unit, UnitId target) const override {
        const Situation now = situation(state);
        if (!now.onTable(unit) || !now.onTable(target) || !now.sight(unit, target).visible() ||
            !within(now.sight(unit, target).range, range)) {
            return refuse("", "It has no such shot");
        }
        return capped(binomial(now.unit(unit).strength, hits.chance()), now.unit(target).strength);
    }

    Checked<MeleeOdds> meleeOdds(const State& /*state*/, UnitId /*unit*/, UnitId /*target*/) const override {
        return refuse("", "There is no melee");
    }
    std::vector<Action> actions(const State& state, UnitId unit, UnitId other) const override {
        if (other == noUnit) {
            return {};
        }
        Action fire{.command = {Verb::Fire, unit, other}};
        noteRefusal(fire, check(state, fire.command));
        return {fire};
    }
    UnitCard card(const State& /*state*/, UnitId /*unit*/) const override { return {}; }
    std::vector<Stage> sequence(const State& /*state*/) const override { return {}; }
    Prompt prompt(const State& /*state*/) const override { return {}; }

    static constexpr double range = 7.5;
    static constexpr Faces hits{4, 5, 6};

private:
    static bool hasActed(const UnitState& unit) { return unit.deeds.moved || unit.deeds.fired; }

    void scheduleTurn(Play& play) const override {
        for (UnitState& unit : play.edit().units) {
            unit.deeds = {};
        }
        play.schedule({{Step::Orders, Side::Red}, {Step::Orders, Side::Blue}});
    }

    std::optional<Pending> run(Play& /*play*/, const Task& task) const override {
        return task.step == Step::Fire ? Pending::roll(task.side, Purpose::Fire, task.count, task.unit)
                                       : Pending::decision(task.side, Purpose::Orders);
    }

    void rolled(Play& play, const Task& task, const Dice& dice) const override {
        int& strength = play.edit(task.target).strength;
        strength = std::max(0, strength - hits.countIn(dice));
        if (strength == 0) {
            destroy(play, task.target, "");
            endIfWipedOut(play);
        }
    }

    Verdict obey(Play& play, const Command& command) const override {
        const Side side = play.state().pending.side;
        const UnitId unit = command.unit;
        if (command.verb == Verb::End) {
            const auto done = [&](UnitId id) { return hasActed(play.unit(id)); };
            if (m_variant == Variant::AllMustAct && !std::ranges::all_of(play.traysOf(side), done)) {
                return refuse("", "A unit has yet to act");
            }
            play.edit().agenda.pop_back();
            return {};
        }
        if ((command.verb != Verb::Fire && command.verb != Verb::Move) || hasActed(play.unit(unit))) {
            return refuse("", "It cannot do that");
        }
        if (command.verb == Verb::Fire) {
            return fireOdds(play.state(), unit, command.target).map([&](const Distribution&) {
                play.edit(unit).deeds.fired = true;
                play.report({.what = Happening::Fired, .unit = unit, .target = command.target});
                play.schedule({{Step::Fire, side, unit, command.target, play.unit(unit).strength}});
            });
        }
        return mover(play.state(), command)
            .and_then([&](const Mover& who) { return space().trace(who, command.path, command.facing); })
            .map([&](const Move& move) {
                play.place(unit, move.path.back(), move.facing);
                play.edit(unit).deeds.moved = m_variant != Variant::EndlessMoves;
                play.report({.what = Happening::Moved, .unit = unit, .path = move.path});
            });
    }

    Variant m_variant;
};

} // namespace sandtable::test
