#pragma once

#include "editor/draft_rows.h"
#include "editor/recovery_copy.h"
#include "storage/file_row.h"
#include "storage/saveable.h"
#include "workshop/rule_draft.h"

namespace sandtable {

/// The rules that are open in the workshop: where they came from, their undo, and keeping them safe.
class OpenRules : public sandtable::Saveable {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the workshop")
    Q_PROPERTY(bool active READ active NOTIFY activeChanged)
    Q_PROPERTY(bool modified READ modified NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    Q_PROPERTY(QString name READ name WRITE rename NOTIFY changed)
    Q_PROPERTY(QString description READ description WRITE setDescription NOTIFY changed)
    Q_PROPERTY(sandtable::RuleSetRow basedOn READ basedOn NOTIFY changed)

public:
    OpenRules();

    bool active() const { return m_active; }
    /// Only once it has been active.
    const workshop::RuleDraft& draft() const { return *m_draft; }
    bool modified() const { return m_active && m_draft->draft().modified(); }
    bool canUndo() const { return m_active && m_draft->draft().canUndo(); }
    bool canRedo() const { return m_active && m_draft->draft().canRedo(); }
    QString name() const;
    QString description() const;
    RuleSetRow basedOn() const;

    /// They are saved nowhere yet.
    void begin(workshop::RuleDraft draft);
    Q_INVOKABLE void create(const QString& ruleSet);
    /// A file that is not in the user's own folder is opened as a copy, which Save then puts there.
    Q_INVOKABLE bool open(const QString& file);
    Q_INVOKABLE bool openFile(const QUrl& file) { return open(file.toLocalFile()); }
    /// Whether the file says that it is a rule file, sound or not.
    Q_INVOKABLE static bool isRuleFile(const QUrl& file);
    Q_INVOKABLE void close();
    /// Rules that were not saved when their window went.
    Q_INVOKABLE static QList<sandtable::FileRow> recovered();

    /// Gives the words of a refusal, or none.
    QString edit(const std::function<Read<void>(workshop::RuleDraft&)>& change);
    void rename(const QString& name);
    void setDescription(const QString& description);
    /// Whether the changes could be kept under that rule set.
    Q_INVOKABLE bool isOfTheFamily(const QString& ruleSet) const;
    Q_INVOKABLE void baseOn(const QString& ruleSet);
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();

signals:
    void activeChanged();
    /// Other rules have been opened.
    void began();
    /// As `changed`, but not for the name, the description or a save.
    void rulesChanged();
    void changed();

private:
    Read<void> write(const std::filesystem::path& path) override;
    void read(const QUrl& file) override;
    void reject(const QString& file, const Problems& problems);
    void followDraft();

    bool m_active = false;
    /// Both are made when first needed, so that they cost the start screen nothing.
    std::optional<workshop::RuleDraft> m_draft;
    std::optional<RecoveryCopy> m_recovery;
};

/// Something made from the open rules and saved beside them, such as a copy for a friend.
class RulesExport : public sandtable::Saveable {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the workshop")

public:
    using Writer = Read<void> (*)(const std::filesystem::path&, const workshop::RuleDraft&);

    RulesExport(const OpenRules& rules, QString suffix, Writer writer);

private:
    Read<void> write(const std::filesystem::path& path) override { return m_writer(path, m_rules.draft()); }
    void read(const QUrl& /*file*/) override {}

    const OpenRules& m_rules;
    Writer m_writer;
};

} // namespace sandtable
