#pragma once

#include "editor/designer.h"
#include "play/session.h"
#include "storage/preferences.h"

namespace sandtable {

/// Makes reports, packs and pictures of the game in hand or, with none, of the designer's draft. They go beside the
/// saved games.
class Exporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the window")

public:
    Exporter(Session& session, Designer& designer, const Preferences& preferences)
        : m_session(session), m_designer(designer), m_preferences(preferences) {}

    Q_INVOKABLE void report(bool pdf);
    Q_INVOKABLE void pack(bool letter);
    Q_INVOKABLE void picture(bool svg);

signals:
    void made(const QUrl& file, const QString& path);

private:
    const Rules& rules() const;
    /// The side from which the fog hides something.
    std::optional<Side> viewer() const;
    void writeOut(const QString& what, const QString& suffix, const std::function<std::string()>& makeFile);

    Session& m_session;
    Designer& m_designer;
    const Preferences& m_preferences;
};

} // namespace sandtable
