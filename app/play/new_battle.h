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

/// Rules that a battle may be played under.
struct RulesChoiceRow {
    Q_GADGET
    QML_VALUE_TYPE(rulesChoiceRow)
    Q_PROPERTY(QString file MEMBER file CONSTANT)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString note MEMBER note CONSTANT)

public:
    /// Empty for the battle's own.
    QString file;
    QString name;
    QString note;

    bool operator==(const RulesChoiceRow&) const = default;
};

/// The battle that is being set up on the start screen: one of the gallery's scenarios, any rule file that it is put
/// under, and its few ticks.
class NewBattle : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::Library* library READ library WRITE setLibrary NOTIFY changed REQUIRED)
    Q_PROPERTY(sandtable::GalleryEntry entry READ entry WRITE setEntry NOTIFY entryChanged)
    /// Why it cannot be played, if it cannot.
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)
    /// The table's depth for each of its width.
    Q_PROPERTY(double shape READ shape NOTIFY changed)
    Q_PROPERTY(sandtable::BriefingRow briefing READ briefing NOTIFY changed)
    Q_PROPERTY(bool foggy READ foggy NOTIFY changed)
    Q_PROPERTY(QAbstractItemModel* options READ options CONSTANT)
    Q_PROPERTY(QList<sandtable::RulesChoiceRow> rulesChoices READ rulesChoices NOTIFY entryChanged)
    /// As in `RulesChoiceRow`.
    Q_PROPERTY(QString ruleFile MEMBER m_ruleFile NOTIFY changed)
    Q_PROPERTY(QString rulesName READ rulesName NOTIFY changed)

public:
    using QObject::QObject;

    Library* library() const { return m_library; }
    const GalleryEntry& entry() const { return m_entry; }
    void setLibrary(Library* library);
    /// Another scenario comes with its own options.
    void setEntry(const GalleryEntry& entry);
    /// None if it has a problem.
    const std::optional<Game>& opening() const { return m_opening; }
    double shape() const;
    const BriefingRow& briefing() const { return m_briefing; }
    /// Whether a picture of the armies would give something away.
    bool foggy() const;
    /// Of `OptionRow`s.
    QAbstractItemModel* options() { return &m_optionRows; }

    QList<RulesChoiceRow> rulesChoices() const;
    QString rulesName() const;

    /// The ticks become those of the file. If it does not suit the battle, that is said, and nothing changes.
    Q_INVOKABLE void playUnder(const QString& ruleFile);
    /// `option` is a place in `options`.
    Q_INVOKABLE void setOption(int option, bool on);
    /// Each player is a computer player's id, or empty for a person.
    Q_INVOKABLE void start(const QString& redPlayer, const QString& bluePlayer, bool realDice);

signals:
    void changed();
    void entryChanged();

private:
    void readScenario();
    void setOut(Game opening);
    /// With the ticks as they are now.
    Read<std::shared_ptr<const Rules>> rulesAsTicked() const;
    void showOptions();

    Library* m_library = nullptr;
    GalleryEntry m_entry;
    /// As its scenario has it, and under the rule file.
    std::optional<Game> m_asWritten;
    std::optional<Game> m_opening;
    QString m_ruleFile;
    QString m_problem;
    BriefingRow m_briefing;
    std::vector<Option> m_options;
    RowListModel<OptionRow> m_optionRows;
};

} // namespace sandtable
