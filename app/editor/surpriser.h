#pragma once

#include "ai/generator/wishes.h"
#include "editor/designer.h"
#include "editor/entry_row.h"

#include <QThreadPool>

namespace sandtable {

/// Surprise me: keeps what the user wishes for, and makes up and balances a battle in the background.
class Surpriser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the design screen")
    Q_PROPERTY(QList<sandtable::EntryRow> choices READ choices NOTIFY choicesChanged)
    /// Something has been chosen, and is not left to chance.
    Q_PROPERTY(bool particular READ particular NOTIFY choicesChanged)
    /// Why the choices cannot be met; empty if they can.
    Q_PROPERTY(QString refusal READ refusal NOTIFY choicesChanged)
    Q_PROPERTY(bool running READ running NOTIFY runningChanged)
    Q_PROPERTY(double progress MEMBER m_progress NOTIFY progressed)

public:
    explicit Surpriser(Designer& designer);
    ~Surpriser() override;

    QList<EntryRow> choices() const;
    bool particular() const;
    QString refusal() const;
    bool running() const { return m_job != nullptr; }

    Q_INVOKABLE void choose(const QString& key, const sandtable::ChoiceRow& choice);
    Q_INVOKABLE void forgetChoices();
    /// The battle goes into the designer when it is ready.
    Q_INVOKABLE void start();
    /// Takes it as it is, with no more trial games.
    Q_INVOKABLE void hurry();
    Q_INVOKABLE void cancel();

signals:
    void choicesChanged();
    /// For whatever shows them.
    void choicesWanted();
    void runningChanged();
    void progressed();

private:
    /// In the designer, the rule set is the draft's unless one is chosen.
    ai::generator::Wishes wishes() const;
    /// Runs `then` on this thread, unless that job has been cancelled by then.
    void post(const std::shared_ptr<std::atomic<bool>>& job, std::function<void()> then);

    Designer& m_designer;
    ai::generator::Wishes m_chosen;
    /// What the last battle turned out to be.
    ai::generator::Wishes m_last;
    double m_progress = 0;
    /// Null when nothing runs. The trial games stop when it is made false.
    std::shared_ptr<std::atomic<bool>> m_job;
    /// Last, so that it waits for its thread before anything else goes.
    QThreadPool m_pool;
};

} // namespace sandtable
