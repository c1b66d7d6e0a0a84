#include "campaign/saved_campaign.h"
#include "cli/commands.h"
#include "core/user_text.h"
#include "io/army_file.h"
#include "io/file_kind.h"
#include "io/files.h"
#include "io/rule_file.h"

#include <iostream>
#include <nlohmann/json.hpp>

namespace sandtable::cli {

namespace {
/// Reading a saved campaign leaves its games unopened.
Read<Problems> checkGamesOf(const campaign::OpenedCampaign& opened) {
    std::vector<std::pair<std::string, std::string>> games;
    for (const campaign::Chapter& chapter : opened.progress.chapters()) {
        games.emplace_back(fmt::format("battles[{}].game", games.size()), chapter.save);
    }
    if (!opened.progress.underWay().empty()) {
        games.emplace_back("underWay", opened.progress.underWay());
    }
    for (const auto& [place, text] : games) {
        if (const Read<OpenedGame> game = readGame(text); !game) {
            return unreadable(place, game.error().front().text());
        }
    }
    return opened.warnings;
}

Read<Problems> warningsAbout(const std::string& bytes) {
    const Read<OpenedGame> opened = readGame(bytes);
    if (opened) {
        return opened->warnings;
    }
    if (isOfKind(bytes, ruleFileFormat)) {
        return parseJson(bytes).and_then(readRuleFile).map([](const RuleFile& file) { return file.warnings; });
    }
    if (campaign::isACampaign(bytes)) {
        return campaign::readAnyCampaign(bytes).and_then(checkGamesOf);
    }
    if (isOfKind(bytes, armyFormat)) {
        return parseJson(bytes).and_then(readArmy).map([](const Json&) { return Problems(); });
    }
    return tl::unexpected(opened.error());
}
} // namespace

int check(const std::vector<std::string>& files) {
    int status = done;
    for (const std::string& file : files) {
        const Read<Problems> warnings = readFile(pathFrom(file)).and_then(warningsAbout);
        if (warnings) {
            warn(file, *warnings);
            std::cout << asOneLine(file) << ": ok\n";
            continue;
        }
        for (const Problem& problem : warnings.error()) {
            status = complain(file, {problem});
        }
    }
    return status;
}

} // namespace sandtable::cli
