#include "play/chosen_rules.h"

#include "paint/qt_geometry.h"
#include "workshop/rule_draft.h"

namespace sandtable {

void ChosenRules::setLibrary(Library* library) {
    m_library = library;
    readRules();
}

void ChosenRules::setFile(const QString& file) {
    m_file = file;
    readRules();
}

void ChosenRules::readRules() {
    if (m_library == nullptr || m_file.isEmpty()) {
        return;
    }
    const Read<RuleFile> file = ruleFileAt(m_file);
    m_problem = file ? QString() : describe(QFileInfo(m_file).fileName(), file.error());
    m_description = file ? toQt(file->description) : QString();
    m_changes = file ? changeRows(workshop::changesIn(workshop::RuleDraft(*file->json))) : QList<ChangeRow>();
    m_battles = file ? m_library->battlesFor(file->table) : QList<GalleryEntry>();
    m_library->setInView(file ? workshop::RuleDraft(*file->json).bareTable() : nullptr);
    emit changed();
}

} // namespace sandtable
