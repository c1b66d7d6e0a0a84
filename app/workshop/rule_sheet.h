#pragma once

#include "editor/entry_row.h"
#include "play/change_row.h"
#include "play/row_list_model.h"
#include "workshop/open_rules.h"

namespace sandtable {

/// A topic, for the workshop's contents.
struct PageRow {
    Q_GADGET
    QML_VALUE_TYPE(pageRow)
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(int changes MEMBER changes CONSTANT)

public:
    QString id;
    QString title;
    int changes = 0;

    bool operator==(const PageRow&) const = default;
};

/// A `workshop::RuleLine`.
struct SettingRow {
    Q_GADGET
    QML_VALUE_TYPE(settingRow)
    Q_PROPERTY(sandtable::EntryRow entry MEMBER entry CONSTANT)
    Q_PROPERTY(QString sentence MEMBER sentence CONSTANT)
    Q_PROPERTY(QStringList choiceSentences MEMBER choiceSentences CONSTANT)
    Q_PROPERTY(QString clause MEMBER clause CONSTANT)
    Q_PROPERTY(bool changed MEMBER changed CONSTANT)
    Q_PROPERTY(QString whose MEMBER whose CONSTANT)
    Q_PROPERTY(QString usually MEMBER usually CONSTANT)
    Q_PROPERTY(double step MEMBER step CONSTANT)
    Q_PROPERTY(bool inInches MEMBER inInches CONSTANT)
    Q_PROPERTY(bool mayBeAny MEMBER mayBeAny CONSTANT)
    Q_PROPERTY(bool subordinate MEMBER subordinate CONSTANT)
    Q_PROPERTY(QString refusal MEMBER refusal CONSTANT)

public:
    EntryRow entry;
    QString sentence;
    QStringList choiceSentences;
    QString clause;
    bool changed = false;
    /// Who set the value that it has, unless it is changed.
    QString whose;
    /// The usual value, with whose that is. Empty if there is none to go back to.
    QString usually;
    double step = 0;
    bool inInches = false;
    bool mayBeAny = false;
    bool subordinate = false;
    /// Why the last change to it was not made.
    QString refusal;

    bool operator==(const SettingRow&) const = default;
};

/// The settings on the page that the workshop is turned to, and the list of changes.
class RuleSheet : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the workshop")
    Q_PROPERTY(QAbstractItemModel* topics READ topics CONSTANT)
    Q_PROPERTY(QAbstractItemModel* settings READ settings CONSTANT)
    Q_PROPERTY(QAbstractItemModel* figures READ figures CONSTANT)
    Q_PROPERTY(QAbstractItemModel* changes READ changes CONSTANT)
    /// A topic's id, "changes" or "compare".
    Q_PROPERTY(QString page READ page WRITE turnTo NOTIFY pageChanged)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(int changeCount READ changeCount NOTIFY changed)
    /// The page's types, if it has any.
    Q_PROPERTY(sandtable::EntryRow types MEMBER m_types NOTIFY changed)
    Q_PROPERTY(bool hasTypes READ hasTypes NOTIFY changed)
    Q_PROPERTY(bool typeIsNew MEMBER m_typeIsNew NOTIFY changed)

public:
    explicit RuleSheet(OpenRules& rules);

    /// Of `PageRow`s; of `SettingRow`s, for the topic and for its chosen type; and of `ChangeRow`s.
    QAbstractItemModel* topics() { return &m_topics; }
    QAbstractItemModel* settings() { return &m_settings; }
    QAbstractItemModel* figures() { return &m_figures; }
    QAbstractItemModel* changes() { return &m_changeRows; }
    const QString& page() const { return m_page; }
    int changeCount() const { return static_cast<int>(m_changes.size()); }
    bool hasTypes() const { return !m_types.choices.isEmpty(); }

    void turnTo(const QString& page);
    /// To the page that has this change.
    Q_INVOKABLE void turnToChange(const QString& key);
    Q_INVOKABLE void chooseType(const sandtable::ChoiceRow& type);
    Q_INVOKABLE void addType();
    Q_INVOKABLE void removeType();

    Q_INVOKABLE void choose(const QString& key, const sandtable::ChoiceRow& choice);
    Q_INVOKABLE void tick(const QString& key, bool ticked);
    Q_INVOKABLE void write(const QString& key, const QString& text);
    Q_INVOKABLE void writeNumber(const QString& key, const QString& text);
    /// To the next whole number of steps, up or down.
    Q_INVOKABLE void nudge(const sandtable::SettingRow& row, int direction);
    Q_INVOKABLE void putBack(const QString& key);
    Q_INVOKABLE void putAllBack();

signals:
    void changed();
    void pageChanged();
    /// As in `TypePage::page`.
    void typeChosen(const std::string& page);

private:
    void set(const QString& key, const Json& value);
    /// Beside the setting if that is in view, and otherwise as a notice.
    void refuse(const QString& key, const QString& why);
    void showType(const std::string& page);
    void refresh();
    void refreshTypes(Topic topic);

    OpenRules& m_rules;
    QString m_page;
    QString m_title;
    /// The one that each topic was last turned to.
    QMap<QString, std::string> m_chosenTypes;
    EntryRow m_types;
    bool m_typeIsNew = false;
    QString m_refusedKey;
    QString m_refusal;
    workshop::Changes m_changes;
    RowListModel<PageRow> m_topics;
    RowListModel<SettingRow> m_settings;
    RowListModel<SettingRow> m_figures;
    RowListModel<ChangeRow> m_changeRows;
};

} // namespace sandtable
