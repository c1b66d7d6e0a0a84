#pragma once

#include "editor/designer.h"
#include "editor/entry_row.h"
#include "editor/part_saver.h"
#include "storage/rule_files.h"

namespace sandtable {

/// The parts of a drawing that can have files of their own: its house rules and its armies.
class DesignParts : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the design screen")
    Q_PROPERTY(sandtable::EntryRow ruleFile MEMBER m_ruleFile NOTIFY changed)
    Q_PROPERTY(sandtable::PartSaver* rulesSaver READ rulesSaver CONSTANT)
    Q_PROPERTY(sandtable::PartSaver* armySaver READ armySaver CONSTANT)

public:
    explicit DesignParts(Designer& designer);

    PartSaver* rulesSaver() { return &m_rulesSaver; }
    PartSaver* armySaver() { return &m_armySaver; }

    /// Looks again in the user's folder.
    Q_INVOKABLE void listRuleFiles();
    /// One of the choices of `ruleFile`.
    Q_INVOKABLE void chooseRules(const sandtable::ChoiceRow& choice);
    Q_INVOKABLE void openRules(const QUrl& file) { applyRules(file.toLocalFile()); }
    Q_INVOKABLE void openArmy(int side, const QUrl& file);
    /// Each makes its saver ready, or tells the user why there is nothing to save.
    Q_INVOKABLE bool offerRules();
    Q_INVOKABLE bool offerArmy(int side);

signals:
    void changed();

private:
    void become(const Json& changed, const design::Remarks& remarks = {});
    void applyRules(const QString& file);
    void refresh();
    Read<void> saveRules(const std::filesystem::path& path, const std::string& name);

    Designer& m_designer;
    std::vector<ListedRules> m_listed;
    EntryRow m_ruleFile;
    PartSaver m_rulesSaver;
    PartSaver m_armySaver;
};

} // namespace sandtable
