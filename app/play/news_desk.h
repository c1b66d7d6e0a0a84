#pragma once

#include "play/session.h"

namespace sandtable {

/// An event or a chance card, with what came of it.
struct NewsRow {
    Q_GADGET
    QML_VALUE_TYPE(newsRow)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString message MEMBER message CONSTANT)
    Q_PROPERTY(QString effects MEMBER effects CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)

public:
    QString title;
    QString message;
    QString effects;
    QColor colour;

    bool operator==(const NewsRow&) const = default;
};

/// What the plot has done since the person at the screen last read of it. It is worked out from the log, so it has only
/// what that person may know, and one who takes over the screen is told what they missed.
class NewsDesk : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the play screen")
    Q_PROPERTY(QList<sandtable::NewsRow> items MEMBER m_items NOTIFY changed)
    /// Where the latest that has a place is to be seen, in inches.
    Q_PROPERTY(QRectF site MEMBER m_site NOTIFY changed)
    Q_PROPERTY(int readingTime MEMBER m_readingTime NOTIFY changed)

public:
    explicit NewsDesk(Session& session);

    Q_INVOKABLE void dismiss();

signals:
    void changed();

private:
    void refresh();
    /// How much of the story the present reader has read.
    std::size_t& read();

    Session& m_session;
    QList<NewsRow> m_items;
    QRectF m_site;
    /// In milliseconds.
    int m_readingTime = 0;
    /// By reader. One who is not here has yet to look.
    std::map<std::optional<Side>, std::size_t> m_read;
    /// In a replay: how many events have been acted out since the moment before.
    std::size_t m_actedOut = 0;
};

} // namespace sandtable
