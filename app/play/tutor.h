#pragma once

#include "play/lessons.h"
#include "play/session.h"

#include <QPointF>

namespace sandtable {

/// Takes a new player through a lesson, on the real engine.
class Tutor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the play screen")
    Q_PROPERTY(bool active READ active NOTIFY changed)
    Q_PROPERTY(QVariant step READ step NOTIFY changed)

public:
    explicit Tutor(Session& session);

    bool active() const { return !m_lesson.steps.empty(); }
    /// Its `text`, `rule`, `number` and `count`; whether it is only `reading`, and the `last`; any `ring`; and whether
    /// it is `due` yet.
    QVariantMap step() const;

    Q_INVOKABLE void begin(bool macDuff);
    Q_INVOKABLE void next();
    /// The game goes on freely, against the easy computer player.
    Q_INVOKABLE void finish();

signals:
    void changed();

private:
    Verdict vet(const Command& command);
    std::optional<Command> standIn() const;

    Session& m_session;
    Lesson m_lesson;
    std::size_t m_step = 0;
};

} // namespace sandtable
