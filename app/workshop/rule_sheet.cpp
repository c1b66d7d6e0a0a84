#include "workshop/rule_sheet.h"

#include "paint/qt_geometry.h"
#include "workshop/rule_lines.h"

namespace sandtable {

using workshop::RuleLine;
using workshop::TypePage;

namespace {
QString pageOf(Topic topic) { return toQt(std::string(idOf(topic))); }

SettingRow settingRow(const RuleLine& line, const QString& refusedKey, const QString& refusal) {
    design::Entry entry = line.entry;
    // The field is followed by its unit.
    entry.label = entry.label.substr(0, line.inInches ? entry.label.find(',') : std::string::npos);
    entry.origin.clear();
    const std::string usually = workshop::usualInWords({.usually = line.usually, .usualOrigin = line.entry.origin});
    QStringList sentences;
    for (const std::string& sentence : line.choiceSentences) {
        sentences << toQt(sentence);
    }
    return {.entry = entryRow(entry),
            .sentence = toQt(line.sentence),
            .choiceSentences = sentences,
            .clause = toQt(line.clause),
            .changed = line.changed,
            .whose = toQt(capitalised(workshop::whose(line.entry.origin))),
            .usually = line.usualValue ? toQt(usually) : QString(),
            .step = line.step,
            .inInches = line.inInches,
            .mayBeAny = line.mayBeAny,
            .subordinate = line.subordinate,
            .refusal = toQt(entry.key) == refusedKey ? refusal : QString()};
}

bool isOnPage(const workshop::Change& change, const TypePage& type) {
    return (change.key + '/').starts_with('/' + type.page + '/');
}
} // namespace

RuleSheet::RuleSheet(OpenRules& rules) : m_rules(rules) {
    connect(&rules, &OpenRules::began, this, [this] {
        m_chosenTypes.clear();
        m_page = pageOf(workshop::topicsOf(m_rules.draft().rules()).front());
        emit pageChanged();
    });
    connect(&rules, &OpenRules::rulesChanged, this, [this] {
        m_refusal.clear();
        m_changes = workshop::changesIn(m_rules.draft());
        m_changeRows.assign(changeRows(m_changes));
        refresh();
    });
}

void RuleSheet::turnTo(const QString& page) {
    m_page = page;
    m_refusal.clear();
    refresh();
    emit pageChanged();
}

void RuleSheet::turnToChange(const QString& key) {
    const auto found = std::ranges::find(m_changes, key.toStdString(), &workshop::Change::key);
    if (found == m_changes.end()) {
        return;
    }
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): what listens for the page may change the list.
    const workshop::Change change = *found;
    turnTo(pageOf(change.topic));
    for (const TypePage& type : workshop::typePages(m_rules.draft())) {
        if (isOnPage(change, type)) {
            showType(type.page);
        }
    }
}

void RuleSheet::refresh() {
    QList<PageRow> topics;
    QList<SettingRow> settings;
    m_types = {};
    for (const Topic topic : workshop::topicsOf(m_rules.draft().rules())) {
        topics << PageRow{pageOf(topic), toQt(workshop::titleOf(topic)),
                          static_cast<int>(std::ranges::count(m_changes, topic, &workshop::Change::topic))};
        if (topics.last().id != m_page) {
            continue;
        }
        m_title = topics.last().title;
        for (const RuleLine& line : workshop::settingLines(m_rules.draft())) {
            if (line.topic == topic) {
                settings << settingRow(line, m_refusedKey, m_refusal);
            }
        }
        refreshTypes(topic);
    }
    if (!hasTypes()) {
        m_figures.assign({});
    }
    m_topics.assign(topics);
    m_settings.assign(settings);
    emit changed();
}

void RuleSheet::refreshTypes(Topic topic) {
    std::vector<TypePage> types = workshop::typePages(m_rules.draft());
    std::erase_if(types, [topic](const TypePage& type) { return type.topic() != topic; });
    if (types.empty()) {
        return;
    }
    design::Choices choices;
    for (const TypePage& type : types) {
        const bool changed = std::ranges::any_of(m_changes, [&](const auto& change) { return isOnPage(change, type); });
        const QString name =
            type.isUnit() || topic == Topic::Ground ? toQt(type.name) : tr("Weapon: %1").arg(toQt(type.name));
        choices.push_back({type.page, name.toStdString() + (changed ? " ★" : "")});
    }
    const auto found = std::ranges::find(types, m_chosenTypes.value(m_page), &TypePage::page);
    // Open ground has little to change.
    const auto woods = std::ranges::find(types, "terrainTypes/woods", &TypePage::page);
    const TypePage& first = woods != types.end() ? *woods : types.front();
    const TypePage& type = found != types.end() ? *found : first;
    m_chosenTypes[m_page] = type.page;
    m_types = entryRow({.kind = design::Entry::Kind::OneOf, .value = type.page, .choices = choices});
    m_typeIsNew = type.added;
    QList<SettingRow> figures;
    for (const RuleLine& line : workshop::linesOf(m_rules.draft(), type)) {
        figures << settingRow(line, m_refusedKey, m_refusal);
    }
    m_figures.assign(figures);
}

void RuleSheet::showType(const std::string& page) {
    m_chosenTypes[m_page] = page;
    m_refusal.clear();
    refresh();
    emit typeChosen(page);
}

void RuleSheet::chooseType(const ChoiceRow& type) { showType(Json::parse(type.json).get<std::string>()); }

void RuleSheet::addType() {
    const std::vector<TypePage> types = workshop::typePages(m_rules.draft());
    const TypePage& like = *std::ranges::find(types, m_chosenTypes.value(m_page), &TypePage::page);
    std::string name;
    for (int number = 2; name.empty() || std::ranges::count(types, name, &TypePage::name) > 0; ++number) {
        name = like.name + ' ' + std::to_string(number);
    }
    std::string added;
    refuse({}, m_rules.edit([&](workshop::RuleDraft& draft) {
        return draft.addTypeLike(like.page, name).map([&](const std::string& page) { added = page; });
    }));
    if (!added.empty()) {
        showType(added);
    }
}

void RuleSheet::removeType() { putBack(toQt('/' + m_chosenTypes.value(m_page))); }

void RuleSheet::refuse(const QString& key, const QString& why) {
    if (why.isEmpty()) {
        return;
    }
    m_refusedKey = key;
    m_refusal = why;
    refresh();
    // A whole type has no line of its own.
    const bool hasLine = key.count('/') > 2 || key.startsWith("/options/") || key.startsWith("/numbers/");
    if (m_page == "changes" || !hasLine) {
        emit m_rules.notice(why, {}, true);
    }
}

void RuleSheet::set(const QString& key, const Json& value) {
    refuse(key, m_rules.edit([&](workshop::RuleDraft& draft) { return draft.set(key.toStdString(), value); }));
}

void RuleSheet::choose(const QString& key, const ChoiceRow& choice) { set(key, Json::parse(choice.json)); }

void RuleSheet::tick(const QString& key, bool ticked) { set(key, ticked); }

void RuleSheet::write(const QString& key, const QString& text) {
    if (text.trimmed().isEmpty()) {
        refuse(key, tr("It needs a name."));
    } else {
        set(key, text.trimmed().toStdString());
    }
}

void RuleSheet::writeNumber(const QString& key, const QString& text) {
    if (const std::optional<std::string> number = numberTyped(text); !number) {
        refuse(key, tr("“%1” is not a number.").arg(text));
    } else if (text.trimmed().isEmpty()) {
        putBack(key);
    } else {
        set(key, Json::parse(*number));
    }
}

void RuleSheet::nudge(const SettingRow& row, int direction) {
    const double steps = row.entry.text.toDouble() / row.step;
    const double next = direction > 0 ? std::floor(steps + 0.01) + 1 : std::ceil(steps - 0.01) - 1;
    writeNumber(row.entry.key, QString::number(next * row.step));
}

void RuleSheet::putBack(const QString& key) {
    refuse(key, m_rules.edit([&](workshop::RuleDraft& draft) { return workshop::putBack(draft, key.toStdString()); }));
}

void RuleSheet::putAllBack() {
    m_rules.edit([](workshop::RuleDraft& draft) {
        Json file = draft.json();
        for (const char* key : houseRuleKeys) {
            file.erase(key);
        }
        draft.become(file);
        return Read<void>();
    });
}

} // namespace sandtable
