#include "cli/campaigns.h"

#include "campaign/campaign_file.h"
#include "campaign/campaign_words.h"
#include "core/user_text.h"
#include "io/files.h"
#include "io/input_json.h"
#include "io/save_glance.h"

#include <fmt/format.h>
#include <iostream>
#include <nlohmann/json.hpp>

namespace sandtable::cli {

namespace {
Json lineFor(const campaign::Progress& progress) {
    const campaign::Campaign& whole = progress.campaign();
    Json line{{"ok", true},
              {"pending", {{"kind", idOf(Pending::Kind::Over)}, {"winner", toJson(progress.next().winner)}}},
              {"seed", progress.seed()},
              {"battles", Json::array()}};
    for (const campaign::Chapter& chapter : progress.chapters()) {
        Json& battle = line["battles"].emplace_back(Json{{"id", whole.battles[chapter.battle].id},
                                                         {"winner", toJson(chapter.outcome.winner)},
                                                         {"grade", idOf(chapter.outcome.grade)},
                                                         {"givenUp", chapter.givenUp},
                                                         {"units", Json::array()}});
        for (const auto& [unit, service] : chapter.services) {
            battle["units"].push_back(
                {{"id", whole.roster[unit].id},
                 {"before", service.before},
                 {"after", service.after},
                 {"fate", idOf(service.fate)},
                 {"dice", service.dice},
                 {"replacements", chapter.replacements.contains(unit) ? chapter.replacements.at(unit) : 0}});
        }
    }
    return line;
}

Read<void> fightNextBattle(campaign::Progress& progress) {
    return progress.battleInHand().map([&](OpenedGame opened) {
        for (const Side side : bothSides) {
            opened.game.setComputer(side, progress.computers[side]);
        }
        campaign::fightOut(opened.game, ai::PlayerFactory(opened.game.sharedRules()), {});
        progress.conclude(opened.game);
    });
}
} // namespace

bool holdsACampaign(const std::string& file) {
    // A pipe can be read only once, and a long game is not worth reading twice.
    std::error_code ignored;
    return std::filesystem::is_regular_file(pathFrom(file), ignored) && !glanceAtBattle(pathFrom(file)) &&
           campaign::isACampaign(readFile(pathFrom(file)).value_or(""));
}

std::optional<campaign::OpenedCampaign> openCampaignOrComplain(const std::string& file, const RuleChanges& changes) {
    Read<campaign::OpenedCampaign> opened = readFile(pathFrom(file)).and_then(campaign::readAnyCampaign);
    if (!opened) {
        complain(file, opened.error());
        return std::nullopt;
    }
    warn(file, opened->warnings);
    if (changes.rules.empty() && changes.settings.empty()) {
        return std::move(*opened);
    }
    if (opened->wasSaved) {
        complain(file, {{"format", "a saved campaign keeps the rules that it began with"}});
        return std::nullopt;
    }
    bool complained = false;
    const auto changed = campaign::withEachScenario(opened->progress.campaign(), [&](const Json& json) -> Read<Json> {
        const std::optional<OpenedGame> game = changeOrComplain(file, readGame(jsonText(json)).value(), changes);
        complained = !game;
        return game ? Read<Json>(Json::parse(game->game.scenario().source)) : tl::unexpected(Problems());
    });
    if (!changed) {
        if (!complained) {
            complain(file, {changed.error().front()});
        }
        return std::nullopt;
    }
    return campaign::OpenedCampaign{{changed->campaign, opened->progress.seed()}};
}

int playCampaign(const PlayOptions& options) {
    if (!options.players.red || !options.players.blue || options.dice == idOf(DiceSource::Manual)) {
        std::cerr << "A campaign needs both --red and --blue, and seeded dice. People play one in the window.\n";
        return wrongUsage;
    }
    std::optional<campaign::OpenedCampaign> opened = openCampaignOrComplain(options.file, options.changes);
    const bool saves = !options.save.empty();
    if (!opened || (saves && !(mayWrite(options.save, opened->wasSaved ? "" : options.file, "campaign") &&
                               mayWrite(options.save, options.changes.rules, "rule file")))) {
        return badInput;
    }
    campaign::Progress& progress = opened->progress;
    progress.setSeed(options.seed.value_or(progress.seed()));
    for (const Side side : bothSides) {
        progress.computers[side] = {options.players[side].value_or(PlayerKind::Normal), options.temperaments[side]};
        progress.shareOut(side);
    }
    for (bool over = false; !over;) {
        over = !progress.next().battle;
        if (const Read<void> saved = saves ? saveCampaign(progress, pathFrom(options.save)) : Read<void>(); !saved) {
            return complain(options.save, saved.error());
        }
        if (const Read<void> fought = over ? Read<void>() : fightNextBattle(progress); !fought) {
            return complain(options.file, fought.error());
        }
    }
    std::cout << jsonText(lineFor(progress)) << '\n';
    return done;
}

std::string simulateCampaign(const campaign::Progress& start, const ai::MatchOptions& match, bool json,
                             const std::function<bool(int)>& onProgress) {
    const campaign::Campaign& whole = start.campaign();
    const campaign::TrialResult result = campaign::playTrials(start, match, onProgress);
    if (!json) {
        std::string text = fmt::format("{}, seed {}\n{}\n\n", whole.title, match.seed,
                                       fmt::join(campaign::trialsInWords(whole, result), "\n"));
        for (const std::vector<std::string>& row : campaign::trialRows(whole, result)) {
            text += fmt::format("{:<36} {:>9}\n", row.front(), fmt::join(row.begin() + 1, row.end(), " "));
        }
        return withoutIsolates(text);
    }
    Json figures{{"games", result.games},
                 {"red", result.wins.red},
                 {"blue", result.wins.blue},
                 {"draws", result.draws()},
                 {"meanBattles", result.meanBattles()},
                 {"firstBattlesLost", result.firstBattlesLost},
                 {"comebacks", result.comebacks},
                 {"seed", match.seed}};
    for (std::size_t i = 0; i < result.battles.size(); ++i) {
        const campaign::TrialResult::BattleTally& tally = result.battles[i];
        figures["battles"].push_back({{"id", whole.battles[i].id},
                                      {"games", tally.fought},
                                      {"red", tally.wins.red},
                                      {"blue", tally.wins.blue},
                                      {"givenUp", tally.givenUp},
                                      {"unitsWithdrawn", tally.unitsWithdrawn}});
    }
    return jsonText(figures) + '\n';
}

} // namespace sandtable::cli
