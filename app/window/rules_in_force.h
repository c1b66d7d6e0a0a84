#pragma once

#include "editor/designer.h"
#include "play/change_row.h"
#include "play/library.h"
#include "workshop/open_rules.h"

namespace sandtable {

/// For F1: the rules of whatever the window is showing, as they stand.
class RulesInForce : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the window")
    /// Empty if the window shows nothing that has rules.
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    /// Whether they have house rules, beyond a tick or two.
    Q_PROPERTY(bool notable MEMBER m_notable NOTIFY changed)
    /// The clauses under which something is changed.
    Q_PROPERTY(QStringList changedClauses MEMBER m_changedClauses NOTIFY changed)

public:
    RulesInForce(const Library& library, const Designer& designer, const OpenRules& workshop)
        : m_library(library), m_designer(designer), m_workshop(workshop) {}

    /// Brings the rest up to date.
    Q_INVOKABLE void look();
    /// The rules in brief, with every name in it escaped.
    Q_INVOKABLE QString richText() const;
    Q_INVOKABLE QList<sandtable::ChangeRow> changesTo(const QString& clause) const;

signals:
    void changed();

private:
    std::shared_ptr<const Rules> shown() const;

    const Library& m_library;
    const Designer& m_designer;
    const OpenRules& m_workshop;
    std::shared_ptr<const Rules> m_rules;
    QString m_name;
    bool m_notable = false;
    QStringList m_changedClauses;
    workshop::Changes m_changes;
};

} // namespace sandtable
