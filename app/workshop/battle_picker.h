#pragma once

#include "editor/entry_row.h"
#include "play/library.h"
#include "workshop/open_rules.h"

namespace sandtable {

/// The battle that the open rules are compared on, or played in.
class BattlePicker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the workshop")
    Q_PROPERTY(sandtable::EntryRow battles MEMBER m_battles NOTIFY changed)
    Q_PROPERTY(QString file READ file NOTIFY changed)
    Q_PROPERTY(QList<sandtable::SideRow> sides MEMBER m_sides NOTIFY changed)

public:
    struct BothWays {
        std::shared_ptr<const Rules> asWritten;
        std::shared_ptr<const Rules> underTheOpenRules;
        /// As in `BattleUnderRules`.
        QString remarks;
    };

    BattlePicker(OpenRules& rules, Library& library);

    /// Empty if no battle is of their family.
    const QString& file() const { return m_file; }
    /// If it is not one of theirs, the likeliest is taken.
    void pick(const QString& file);
    Q_INVOKABLE void choose(const sandtable::ChoiceRow& battle) { pick(battle.text); }
    /// Or why it cannot be played under them.
    tl::expected<BothWays, QString> setOut() const;
    /// Each player is a computer player's id, or empty for a person. The rules wait as they are.
    Q_INVOKABLE bool play(const QString& redPlayer, const QString& bluePlayer);

signals:
    void changed();

private:
    OpenRules& m_rules;
    Library& m_library;
    QString m_file;
    EntryRow m_battles;
    QList<SideRow> m_sides;
};

} // namespace sandtable
