#include "workshop/battle_picker.h"

#include "design/form.h"
#include "paint/qt_geometry.h"

namespace sandtable {

BattlePicker::BattlePicker(OpenRules& rules, Library& library) : m_rules(rules), m_library(library) {
    connect(&rules, &OpenRules::began, this, [this] { pick({}); });
    // Undo may bring back rules of another family, from before a file was loaded again.
    connect(&rules, &OpenRules::rulesChanged, this, [this] {
        const QList<GalleryEntry> battles = m_library.battlesFor(m_rules.draft().rules());
        if (battles.size() != m_battles.choices.size() ||
            std::ranges::count(battles, m_file, &GalleryEntry::file) == 0) {
            pick(m_file);
        }
    });
}

void BattlePicker::pick(const QString& file) {
    const QList<GalleryEntry> battles = m_library.battlesFor(m_rules.draft().rules());
    // Failing that one, a battle under the bare rule set shows what these rules do.
    const auto likeliest = std::ranges::max_element(battles, {}, [&](const GalleryEntry& battle) {
        return std::tuple(battle.file == file, battle.rules == m_rules.basedOn().label,
                          battle.ruleSet == m_rules.basedOn().id);
    });
    m_file = likeliest == battles.end() ? QString() : likeliest->file;
    design::Entry entry{.kind = design::Entry::Kind::OneOf, .value = m_file.toStdString()};
    for (const GalleryEntry& battle : battles) {
        entry.choices.push_back({battle.file.toStdString(), battle.title.toStdString()});
    }
    m_battles = entryRow(entry);
    m_battles.chosenLabel = m_file.isEmpty() ? tr("No battle") : m_battles.chosenLabel;
    m_sides = m_library.opening(m_file)
                  .map([](const Game& game) { return sideRows(game.scenario()); })
                  .value_or(QList<SideRow>());
    emit changed();
}

tl::expected<BattlePicker::BothWays, QString> BattlePicker::setOut() const {
    if (m_file.isEmpty()) {
        return tl::unexpected(tr("There is no battle for these rules yet. Draw one in the designer, and save it."));
    }
    return m_library.opening(m_file)
        .and_then([this](const Game& opening) {
            return readRuleFile(m_rules.draft().json())
                .and_then([&](const RuleFile& file) { return workshop::underRuleFile(opening.scenario(), file); })
                .map([&](const workshop::BattleUnderRules& battle) {
                    return BothWays{opening.sharedRules(), battle.rules, toQt(battle.remarks)};
                });
        })
        .map_error([this](const Problems& problems) {
            return tr("This battle cannot be played under these rules.") + '\n' +
                   describe(QFileInfo(m_file).fileName(), problems);
        });
}

bool BattlePicker::play(const QString& redPlayer, const QString& bluePlayer) {
    const tl::expected<BothWays, QString> battle = setOut();
    if (battle) {
        m_library.start(battle->underTheOpenRules, {redPlayer, bluePlayer});
        emit m_rules.notice(battle->remarks, {}, false);
    } else {
        emit m_rules.notice(battle.error(), {}, true);
    }
    return battle.has_value();
}

} // namespace sandtable
