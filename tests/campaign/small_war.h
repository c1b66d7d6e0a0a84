#pragma once

#include "campaign/campaign_file.h"
#include "campaign/progress.h"
#include "support/battle.h"

#include <nlohmann/json.hpp>

namespace sandtable::test {

/// Two battles, in which the roster's units are "a", "t" and "x", in that order.
inline Json smallWar() { return parseJson(sourceFile("tests/saves/campaigns/version-1.json")).value(); }

inline campaign::Progress progressOf(const Json& json, std::uint64_t seed = 1) {
    const Read<campaign::CampaignLayout> read = campaign::readCampaign(json);
    if (!read) {
        throw std::runtime_error(read.error().front().text());
    }
    return {read->campaign, seed};
}

/// The umpire sets these strengths in the battle in hand, and then the loser gives it up.
inline void decide(campaign::Progress& progress, Side loser, const std::map<std::string, int>& strengths = {}) {
    Game game = progress.battleInHand().value().game;
    game.rollOn();
    for (const auto& [id, strength] : strengths) {
        EXPECT_TRUE(
            game.submit(Command{.verb = Verb::Umpire, .unit = game.scenario().findUnit(id), .strength = strength}));
    }
    while (!game.state().result) {
        ASSERT_TRUE(game.submit(Command{game.pending().side == loser ? Verb::Resign : Verb::End}));
        game.rollOn();
    }
    progress.conclude(game);
}

} // namespace sandtable::test
