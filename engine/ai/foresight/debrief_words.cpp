#include "ai/foresight/debrief_words.h"

#include "core/speech.h"
#include "core/words.h"
#include "game/landmarks.h"
#include "game/narrative.h"
#include "game/replay.h"
#include "game/scheme_words.h"

#include <fmt/format.h>

namespace sandtable::ai {
namespace {

std::string titleOfMoment(const KeyMoment& moment, const std::string& side) {
    if (moment.wasLuck() && !moment.better) {
        return moment.luck() > 0 ? say("Turn {}: good luck for {}", moment.turn, side)
                                 : say("Turn {}: bad luck for {}", moment.turn, side);
    }
    if (moment.wasLuck()) {
        return moment.luck() > 0 ? say("Turn {}: a poor choice by {}, and good luck", moment.turn, side)
                                 : say("Turn {}: bad luck for {}, and a poor choice", moment.turn, side);
    }
    if (moment.better) {
        return say("Turn {}: a poor choice by {}", moment.turn, side);
    }
    return moment.choice() > 0 ? say("Turn {}: good play by {}", moment.turn, side)
                               : say("Turn {}: the tide runs against {}", moment.turn, side);
}

std::string whatHappened(const Rules& rules, const KeyMoment& moment) {
    constexpr std::size_t mostNamed = 3;
    const Situation before = rules.situation(moment.before);
    const Situation after = rules.situation(moment.after);
    std::vector<std::string> facts;
    if (moment.idle) {
        facts.push_back(say("The {} side did nothing.", after.name(moment.side)));
    }
    for (const Side side : {enemyOf(moment.side), moment.side}) {
        std::vector<std::string> fallen;
        for (const UnitId id : after.unitIds()) {
            if (after.side(id) == side && after.unit(id).place == Place::Destroyed &&
                before.unit(id).place != Place::Destroyed) {
                fallen.push_back(after.name(id));
            }
        }
        const int lost = strengthOf(before, side) - strengthOf(after, side);
        if (!fallen.empty()) {
            facts.push_back(
                say("The {} side lost {}.", after.name(side),
                    fallen.size() > mostNamed ? say("{} units", fallen.size()) : listed(fallen, said("and"))));
        } else if (lost > 0) {
            facts.push_back(
                say("The {} side lost {}.", after.name(side),
                    counted(lost, rules.scenario().rules.strengthPoint, rules.scenario().rules.strengthPoints)));
        }
    }
    for (std::size_t i = 0; i < moment.after.holders.size(); ++i) {
        if (const std::optional<Side> holder = moment.after.holders[i]; holder && holder != moment.before.holders[i]) {
            facts.push_back(say("The {} side took {}.", after.name(*holder),
                                objectiveInSentence(rules.scenario().objectives[i], rules.table())));
        }
    }
    if (facts.empty()) {
        facts.emplace_back(said("Nothing was lost or taken."));
    }
    if (moment.after.result) {
        facts.emplace_back(said("That ended the game."));
    } else if (moment.after.turn > moment.turn && !rules.actsUnitByUnit() && moment.after.pending.side == moment.side) {
        facts.push_back(say("The {} side then had the next go too.", after.name(moment.side)));
    }
    return fmt::format("{}", fmt::join(facts, " "));
}

long whole(double chance) { return std::lround(100 * chance); }

std::string howChanceWent(const KeyMoment& moment, const std::string& side) {
    const long before = whole(moment.chanceBefore);
    const long after = whole(moment.chanceAfter);
    const long expected = whole(moment.chanceExpected);
    std::string words =
        after == expected
            ? say("The chance for {} went from {}% to {}%, and the dice had no part in it.", side, before, after)
            : say("The chance for {} went from {}% to {}%; with average dice, to {}%.", side, before, after, expected);
    if (!moment.better && !moment.wasLuck() && moment.choice() < 0) {
        words = moment.searched
                    ? say("{} Its troops were left worse placed, though no one better move was found.", words)
                    : say("{} Its troops were left worse placed.", words);
    }
    return words;
}

/// No move is drawn beside these words, so they say where it ends.
std::string moveInWords(const Rules& rules, const Command& command) {
    if (command.verb == Verb::Move && !command.path.empty()) {
        return describe(rules.scenario(), command, say("to {}", groundInWords(rules, command.path.back())));
    }
    return command.at ? describe(rules.scenario(), command, whereIs(rules.scenario(), rules.table(), *command.at))
                      : describe(rules.scenario(), command);
}

} // namespace

MomentInWords inWords(const Rules& rules, const KeyMoment& moment) {
    const std::string& side = rules.scenario().sides[moment.side].name;
    MomentInWords words{titleOfMoment(moment, side), whatHappened(rules, moment) + ' ' + howChanceWent(moment, side)};
    if (const std::optional<KeyMoment::BetterMove>& better = moment.better) {
        words.advice = say("Better: {}. {}. Played on as the computer would, that wins about {} more games in 100.",
                           moveInWords(rules, better->choice.command), better->choice.reason,
                           whole(better->instead - better->asPlayed));
    }
    return words;
}

} // namespace sandtable::ai
