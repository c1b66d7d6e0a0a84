#pragma once

#include "campaigning/campaigner.h"
#include "editor/designer.h"
#include "play/session.h"
#include "storage/preferences.h"

#include <QThreadPool>

namespace sandtable {

/// Makes reports, packs and pictures of the game in hand or, with none, of the designer's draft; and a campaign's
/// diary. They go beside the saved games. A model table takes seconds to paint, so each is made from a copy, on another
/// thread.
class Exporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the window")
    Q_PROPERTY(bool writing READ writing NOTIFY writingChanged)

public:
    Exporter(Session& session, Designer& designer, const Campaigner& campaigner, const Preferences& preferences)
        : m_session(session), m_designer(designer), m_campaigner(campaigner), m_preferences(preferences) {
        m_writer.setMaxThreadCount(1);
    }

    bool writing() const { return m_unwritten > 0; }

    Q_INVOKABLE void report(bool pdf);
    Q_INVOKABLE void animation();
    /// A folder of bare text and its pictures.
    Q_INVOKABLE void blog();
    /// The blog post's text, to the clipboard.
    Q_INVOKABLE void copyText();
    Q_INVOKABLE void pack(bool letter);
    Q_INVOKABLE void picture(bool svg);
    Q_INVOKABLE void diary(bool pdf);
    Q_INVOKABLE void diaryForABlog();
    /// The campaign as it stands, for another computer or the command line.
    Q_INVOKABLE void campaignCopy();

signals:
    void writingChanged();
    void made(const QUrl& file, const QString& path);
    void copied();

private:
    /// It is asked for only when the slow work is done, so that the name is still free.
    using UnusedPath = std::function<std::filesystem::path()>;

    View view() const;
    /// The side from which the fog hides something.
    std::optional<Side> viewer() const;
    void writeOut(const QString& what, const QString& suffix, std::function<std::string()> makeFile);
    void writeAt(const QString& what, const QString& suffix, std::function<Read<void>(const UnusedPath&)> write);
    /// Has the writer's thread do the work, unless the table is covered.
    void begin(std::function<void()> work);
    void finishOne();
    void announce(const QString& path, const Read<void>& written);

    Session& m_session;
    Designer& m_designer;
    const Campaigner& m_campaigner;
    const Preferences& m_preferences;
    int m_unwritten = 0;
    /// Last, so that what was asked for is written before the rest goes.
    QThreadPool m_writer;
};

} // namespace sandtable
