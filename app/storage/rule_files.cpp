#include "storage/rule_files.h"

#include "storage/known_file.h"
#include "storage/save_folders.h"

namespace sandtable {

std::vector<ListedRules> ruleFiles() {
    // By what they hold, since the start screen asks each time that it is shown.
    static std::map<QByteArray, Read<RuleFile>> known;
    std::vector<ListedRules> listed;
    for (const QFileInfo& file : QDir(rulesFolder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        const QByteArray digest = KnownFile::asItIs(file.filePath()).digest;
        if (!known.contains(digest)) {
            known.emplace(digest, ruleFileAt(file.filePath()));
        }
        listed.push_back({file.filePath(), known.at(digest)});
    }
    for (const auto& [name, rules] : shippedRuleFiles()) {
        listed.push_back({':' + QString::fromStdString(name), rules});
    }
    return listed;
}

Read<RuleFile> ruleFileAt(const QString& file) {
    return file.startsWith(':') ? shippedRuleFiles().at(file.mid(1).toStdString()) : openRuleFile(pathOf(file));
}

} // namespace sandtable
