#include "campaigning/campaign_shelf.h"

#include "campaign/campaign_file.h"
#include "campaign/campaign_words.h"
#include "core/user_text.h"
#include "core/words.h"
#include "io/field.h"
#include "io/rule_sets.h"
#include "io/scenario_rules.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "play/victories.h"
#include "storage/save_folders.h"
#include "storage/scenario_file.h"
#include "workshop/changes.h"

#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
/// By the campaign's title: the hardest level that one person has beaten, or else that it is under way.
QHash<QString, QString> campaignHonours() {
    QHash<QString, QString> honours;
    Victories victories;
    for (const QFileInfo& file : KeptCampaign::all()) {
        const std::optional<campaign::CampaignGlance> kept = campaign::glanceAtCampaign(pathOf(file.filePath()));
        if (kept && kept->over) {
            victories.add(toQt(kept->title), kept->seats, kept->winner);
        } else if (kept) {
            honours[toQt(kept->title)] = CampaignShelf::tr("Under way");
        }
    }
    honours.insert(victories.honours());
    return honours;
}

/// Without reading its scenarios, which would hold up the start screen.
GalleryEntry campaignEntry(const QFileInfo& file) {
    const bool own = !file.filePath().startsWith(':');
    const Json json = textOfScenario(file.filePath()).and_then(parseJson).value_or(Json());
    Problems ignored;
    const Field root(json, ignored);
    const std::vector<Field> battles = root["battles"].items();
    const Field rules = battles.empty() ? root["rules"] : battles.front()["scenario"]["rules"];
    const std::string ruleSet = rules["basedOn"] ? rules["basedOn"].text() : rules.text();
    const bool known = std::ranges::count(ruleSetIds(), ruleSet) > 0;
    const std::string rulesName = rules["name"].text(known ? workshop::nameOfRuleSet(ruleSet) : "");
    return {.file = file.filePath(),
            .shelf = "campaigns",
            .title = toQt(asOneLine(root["title"].name(file.completeBaseName().toStdString()))),
            .rules = toQt(asOneLine(rulesName)),
            .length = CampaignShelf::tr("%1 on the map")
                          .arg(toQt(counted(static_cast<int>(battles.size()), "battle", "battles"))),
            .forces = toQt(counted(static_cast<int>(root["roster"].items().size()), "unit", "units")),
            .mark = own ? CampaignShelf::tr("Yours") : QString(),
            .cover = file.filePath(),
            .ruleSet = known ? toQt(ruleSet) : QString()};
}
} // namespace

CampaignShelf::CampaignShelf(Library& library, Campaigner& campaigner) : m_library(library), m_campaigner(campaigner) {
    // For its place among the shelves.
    library.gallery()->stock("campaigns", {}, {});
    connect(library.gallery(), &Gallery::chosenChanged, this, &CampaignShelf::readChosen);
}

void CampaignShelf::lookAgain() {
    const QHash<QString, QString> honours = campaignHonours();
    const QFileInfoList own = QDir(campaignsFolder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time);
    const auto before = std::exchange(m_cards, {});
    QList<GalleryEntry> entries;
    for (const QFileInfo& file :
         own + QDir(QStringLiteral(":/campaigns")).entryInfoList(QDir::Files, QDir::Name | QDir::Reversed)) {
        const std::pair key(file.filePath(), file.lastModified());
        m_cards[key] = before.contains(key) ? before.at(key) : campaignEntry(file);
        GalleryEntry& entry = entries.emplace_back(m_cards[key]);
        entry.honour = honours.value(entry.title);
    }
    m_library.gallery()->stock("campaigns", tr("Campaigns"), entries);
    const QString latest =
        own.isEmpty() ? QString() : own.first().filePath() + own.first().lastModified().toString(Qt::ISODateWithMs);
    const bool changed = std::exchange(m_latest, latest) != latest && !own.isEmpty();
    if (std::exchange(m_looked, true) && changed) {
        m_library.gallery()->turnTo(entries.first());
    }
    readChosen();
}

void CampaignShelf::readChosen() {
    const GalleryEntry& entry = m_library.gallery()->chosen();
    if (entry.shelf != "campaigns") {
        return;
    }
    const auto read = textOfScenario(entry.file).and_then(parseJson).and_then([](const Json& json) {
        return campaign::readCampaign(json);
    });
    m_asWritten = read ? read->campaign : nullptr;
    m_problem = read ? QString() : describe(QFileInfo(entry.file).fileName(), read.error());
    m_ruleFile.clear();
    m_asWritten ? show(m_asWritten) : emit changed();
}

void CampaignShelf::show(const std::shared_ptr<const campaign::Campaign>& campaign) {
    m_theatre.show(campaign, RoadTaken{.next = {campaign->first}});
    m_library.setInView(campaign->battles[campaign->first].rules);
    emit changed();
}

QString CampaignShelf::briefing() const {
    return m_asWritten
               ? tr("%1 It takes %2.").arg(toQt(m_asWritten->briefing), toQt(lengthInWords(*m_asWritten))).trimmed()
               : QString();
}

QList<RulesChoiceRow> CampaignShelf::rulesChoices() const {
    if (!m_asWritten) {
        return {};
    }
    const RuleTable& own = m_asWritten->opening().rules;
    QList<RulesChoiceRow> rows{{{}, toQt(own.name), tr("As written")}};
    for (const ListedRules& listed : m_library.shelvedRules()) {
        if (listed.rules && sameFamily(listed.rules->table, own) && listed.rules->table.name != own.name) {
            rows << RulesChoiceRow{listed.file, toQt(listed.rules->table.name)};
        }
    }
    return rows;
}

QString CampaignShelf::rulesName() const {
    return m_asWritten ? toQt(m_theatre.campaign()->opening().rules.name) : QString();
}

void CampaignShelf::playUnder(const QString& ruleFile) {
    if (ruleFile.isEmpty()) {
        readChosen();
        return;
    }
    const auto changed = ruleFileAt(ruleFile).and_then([&](const RuleFile& file) {
        return withEachScenario(*m_asWritten, [&](const Json& scenario) { return withRuleFile(scenario, file); });
    });
    if (changed) {
        m_ruleFile = ruleFile;
        show(changed->campaign);
    } else {
        emit m_library.session().notice(describe(QFileInfo(ruleFile).fileName(), changed.error()), {}, true);
    }
}

void CampaignShelf::throwAway() {
    const GalleryEntry entry = m_library.gallery()->chosen();
    QFile file(entry.file);
    const bool gone = file.moveToTrash();
    emit m_library.session().notice(gone ? tr("%1 is in the desktop’s wastebasket. Any game of it can still be played.")
                                               .arg(briefName(entry.title.toStdString()))
                                         : tr("%1 could not be moved to the wastebasket: %2")
                                               .arg(QDir::toNativeSeparators(entry.file), file.errorString()),
                                    {}, !gone);
    lookAgain();
}

void CampaignShelf::start(const QString& redPlayer, const QString& bluePlayer, bool foggy) {
    if (!m_asWritten) {
        return;
    }
    const auto inFog = [](const Json& scenario) { return withSetting(scenario, "fog", "true"); };
    campaign::Progress progress(
        foggy ? withEachScenario(*m_theatre.campaign(), inFog).value().campaign : m_theatre.campaign(), freshSeed());
    progress.computers = Library::choosePlayers({redPlayer, bluePlayer});
    progress.names = Library::namesOfPlayers(progress.computers);
    m_campaigner.begin(std::move(progress));
}

} // namespace sandtable
