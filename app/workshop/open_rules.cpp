#include "workshop/open_rules.h"

#include "io/file_kind.h"
#include "io/files.h"
#include "io/rule_sets.h"
#include "paint/qt_geometry.h"
#include "rules/registry.h"
#include "storage/rule_files.h"
#include "storage/save_folders.h"
#include "workshop/changes.h"
#include "workshop/rule_lines.h"

namespace sandtable {

using workshop::RuleDraft;

namespace {
const QString rulesRecovery = QStringLiteral("recovery-rules");

Read<RuleFile> recoveredRules(const QString& file) {
    return readFile(pathOf(file))
        .and_then(parseJson)
        .and_then(design::Draft::open)
        .and_then([](const design::Draft& bare) { return readRuleFile(workshop::ruleFileOf(bare.json())); });
}
} // namespace

OpenRules::OpenRules() : Saveable(rulesFolder(), QStringLiteral(".json"), ruleFileFormat) {}

QString OpenRules::name() const { return m_draft ? toQt(m_draft->name()) : QString(); }

QString OpenRules::description() const { return m_draft ? toQt(m_draft->description()) : QString(); }

RuleSetRow OpenRules::basedOn() const {
    return m_draft ? RuleSetRow{toQt(m_draft->rules().id), toQt(m_draft->usual().scenario().rules.name)} : RuleSetRow();
}

void OpenRules::begin(RuleDraft draft) {
    m_draft = std::move(draft);
    if (!m_recovery) {
        connect(&m_recovery.emplace(m_draft->draft(), file(), rulesRecovery), &RecoveryCopy::failed, this,
                [this](const QString& why) { emit notice(why, {}, true); });
    }
    setSaveFolder(QUrl::fromLocalFile(rulesFolder()));
    setName(name());
    m_active = true;
    emit began();
    followDraft();
    emit activeChanged();
}

void OpenRules::create(const QString& ruleSet) {
    begin(RuleDraft::blank(unusedName(rulesFolder(), tr("My rules"), ".json").toStdString(), ruleSet.toStdString()));
}

void OpenRules::reject(const QString& file, const Problems& problems) {
    emit notice(tr("Those rules could not be opened, and nothing has changed.") + '\n' +
                    describe(QFileInfo(file).fileName(), problems),
                {}, true);
}

bool OpenRules::open(const QString& file) {
    // Before it is read, so that a change made meanwhile is not missed.
    const KnownFile known = KnownFile::asItIs(file);
    const bool orphan = RecoveryCopy::orphans(rulesRecovery).contains(QFileInfo(file));
    const Read<RuleFile> rules = orphan ? recoveredRules(file) : ruleFileAt(file);
    if (!rules) {
        reject(file, rules.error());
        return false;
    }
    begin(RuleDraft(*rules->json));
    if (orphan) {
        m_draft->markUnsaved();
        if (const std::optional<KnownFile> home = m_recovery->adopt(file); home && !home->path.isEmpty()) {
            setFile(*home);
        }
        emit changed();
    } else if (QFileInfo(file).dir() == QDir(rulesFolder())) {
        setFile(known);
    } else if (!file.startsWith(':')) {
        emit notice(tr("Save puts a copy of these rules on your start screen."), {}, false);
    }
    return true;
}

void OpenRules::read(const QUrl& file) {
    const KnownFile known = KnownFile::asItIs(file.toLocalFile());
    if (const Read<RuleFile> theirs = ruleFileAt(known.path)) {
        m_draft->become(*theirs->json);
        m_draft->markSaved();
        setFile(known);
        followDraft();
    } else {
        reject(known.path, theirs.error());
    }
}

bool OpenRules::isRuleFile(const QUrl& file) {
    // A pipe can be read only once.
    const QString path = file.toLocalFile();
    const std::string bytes = QFileInfo(path).isFile() ? readFile(pathOf(path)).value_or("") : "";
    // One that is too damaged to tell is of no kind, and any reader says the same of it.
    return !isOfAnotherKind(bytes, ruleFileFormat) && isOfAnotherKind(bytes, saveFormat);
}

Read<void> OpenRules::write(const std::filesystem::path& path) {
    // What they are saved as is what they are called, or two cards would have one name.
    const QFileInfo target(QString::fromStdU16String(path.u16string()));
    RuleDraft saved = *m_draft;
    if (target != QFileInfo(file().path) && target.completeBaseName() != fileNameFrom(name())) {
        saved.rename(target.completeBaseName().toStdString());
    }
    return writeRuleFile(path, saved.json()).map([&] {
        *m_draft = std::move(saved);
        m_draft->markSaved();
        m_recovery->keepUp();
        emit changed();
    });
}

void OpenRules::close() {
    if (std::exchange(m_active, false)) {
        m_draft->markSaved();
        m_recovery->keepUp();
        emit activeChanged();
        emit changed();
    }
}

QList<FileRow> OpenRules::recovered() {
    QList<FileRow> list;
    for (const QFileInfo& file : RecoveryCopy::orphans(rulesRecovery)) {
        if (const Read<RuleFile> rules = recoveredRules(file.filePath())) {
            list << FileRow{toQt(rules->table.name), tr("Recovered, and not yet saved") + " · " + whenWritten(file),
                            QUrl::fromLocalFile(file.filePath())};
        }
    }
    return list;
}

void OpenRules::followDraft() {
    m_recovery->keepUp();
    if (!hasFile()) {
        setName(name());
    }
    emit rulesChanged();
    emit changed();
}

QString OpenRules::edit(const std::function<Read<void>(RuleDraft&)>& change) {
    if (const Read<void> made = change(*m_draft); !made) {
        return toQt(workshop::refusalInWords(m_draft->rules(), made.error().front()));
    }
    followDraft();
    return {};
}

void OpenRules::rename(const QString& name) {
    m_draft->rename(name.toStdString());
    m_recovery->keepUp();
    if (!hasFile()) {
        setName(name);
    }
    emit changed();
}

void OpenRules::setDescription(const QString& description) {
    m_draft->describe(description.toStdString());
    m_recovery->keepUp();
    emit changed();
}

bool OpenRules::isOfTheFamily(const QString& ruleSet) const {
    return declarationFor(builtInTable(ruleSet.toStdString())).id == declarationOf(m_draft->rules()).id;
}

void OpenRules::baseOn(const QString& ruleSet) {
    const QString refusal = edit([&](RuleDraft& draft) { return draft.baseOn(ruleSet.toStdString()); });
    if (!refusal.isEmpty()) {
        emit notice(tr("Your changes do not all fit that rule set.") + '\n' + refusal, {}, true);
    }
}

void OpenRules::undo() {
    m_draft->undo();
    followDraft();
}

void OpenRules::redo() {
    m_draft->redo();
    followDraft();
}

RulesExport::RulesExport(const OpenRules& rules, QString suffix, Writer writer)
    : Saveable(savesFolder(), std::move(suffix), ruleFileFormat), m_rules(rules), m_writer(writer) {
    connect(&rules, &OpenRules::changed, this, [this] { setName(m_rules.name()); });
    connect(this, &Saveable::notice, &rules, &Saveable::notice);
}

} // namespace sandtable
