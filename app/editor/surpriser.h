#pragma once

#include "ai/generator/wishes.h"
#include "editor/background_job.h"
#include "editor/designer.h"
#include "editor/entry_row.h"

namespace sandtable {

/// Surprise me: keeps what the user wishes for, and makes up and balances a battle in the background.
class Surpriser : public sandtable::BackgroundJob {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the design screen")
    Q_PROPERTY(QList<sandtable::EntryRow> choices READ choices NOTIFY choicesChanged)
    /// Something has been chosen, and is not left to chance.
    Q_PROPERTY(bool particular READ particular NOTIFY choicesChanged)
    /// Why the choices cannot be met; empty if they can.
    Q_PROPERTY(QString refusal READ refusal NOTIFY choicesChanged)

public:
    explicit Surpriser(Designer& designer);

    QList<EntryRow> choices() const;
    bool particular() const;
    QString refusal() const;
    /// In the designer, the rule set is the draft's unless one is chosen.
    ai::generator::Wishes wishes() const;

    Q_INVOKABLE void choose(const QString& key, const sandtable::ChoiceRow& choice);
    Q_INVOKABLE void forgetChoices();
    /// The battle goes into the designer when it is ready.
    Q_INVOKABLE void start();

signals:
    void choicesChanged();
    /// For whatever shows them.
    void choicesWanted();

private:
    Designer& m_designer;
    ai::generator::Wishes m_chosen;
    /// What the last battle turned out to be.
    ai::generator::Wishes m_last;
};

} // namespace sandtable
