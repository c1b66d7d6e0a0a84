#pragma once

#include "play/library.h"
#include "play/row_list_model.h"

namespace sandtable {

/// A rule that a battle may be played with or without.
struct OptionRow {
    Q_GADGET
    QML_VALUE_TYPE(optionRow)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString help MEMBER help CONSTANT)
    Q_PROPERTY(QString rule MEMBER rule CONSTANT)
    Q_PROPERTY(bool on MEMBER on CONSTANT)

public:
    QString label;
    QString help;
    QString rule;
    bool on = false;

    bool operator==(const OptionRow&) const = default;
};

/// The battle that is being set up on the start screen: one of the library's scenarios, and its rule options.
class NewBattle : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::Library* library READ library WRITE setLibrary NOTIFY changed REQUIRED)
    Q_PROPERTY(int scenario READ scenario WRITE setScenario NOTIFY changed)
    Q_PROPERTY(sandtable::BriefingRow briefing READ briefing NOTIFY changed)
    Q_PROPERTY(bool foggy READ foggy NOTIFY changed)
    Q_PROPERTY(QAbstractItemModel* options READ options CONSTANT)

public:
    using QObject::QObject;

    Library* library() const { return m_library; }
    int scenario() const { return m_scenario; }
    void setLibrary(Library* library);
    /// Another scenario comes with its own options.
    void setScenario(int scenario);
    const BriefingRow& briefing() const { return m_briefing; }
    /// Whether a picture of the armies would give something away.
    bool foggy() const;
    /// Of `OptionRow`s.
    QAbstractItemModel* options() { return &m_optionRows; }

    Q_INVOKABLE void setOption(int option, bool on);
    /// Each player is a computer player's id, or empty for a person.
    Q_INVOKABLE void start(const QString& redPlayer, const QString& bluePlayer, bool realDice);

signals:
    void changed();

private:
    void readScenario();
    void showOptions();

    Library* m_library = nullptr;
    int m_scenario = 0;
    BriefingRow m_briefing;
    std::vector<Option> m_options;
    RowListModel<OptionRow> m_optionRows;
};

} // namespace sandtable
