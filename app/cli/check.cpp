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
Read<Problems> warningsAbout(const std::string& bytes) {
    const Read<OpenedGame> opened = readGame(bytes);
    if (opened) {
        return opened->warnings;
    }
    if (isOfKind(bytes, ruleFileFormat)) {
        return parseJson(bytes).and_then(readRuleFile).map([](const RuleFile& file) { return file.warnings; });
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
