#pragma once

#include "game/episodes.h"
#include "play/event_row.h"

namespace sandtable {

/// One line of the log.
struct EpisodeRow {
    Q_GADGET
    QML_VALUE_TYPE(episodeRow)
    Q_PROPERTY(QString text MEMBER text CONSTANT)
    Q_PROPERTY(QString outcome MEMBER outcome CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)
    Q_PROPERTY(bool heading MEMBER heading CONSTANT)
    Q_PROPERTY(bool beginsTurn MEMBER beginsTurn CONSTANT)
    Q_PROPERTY(bool costly MEMBER costly CONSTANT)
    Q_PROPERTY(bool quiet MEMBER quiet CONSTANT)
    Q_PROPERTY(bool opens MEMBER opens CONSTANT)
    Q_PROPERTY(QList<sandtable::EventRow> details MEMBER details CONSTANT)

public:
    QString text;
    QString outcome;
    QColor colour;
    bool heading = false;
    bool beginsTurn = false;
    /// Somebody suffered in it.
    bool costly = false;
    /// It is no fight, and changes no score.
    bool quiet = false;
    bool opens = false;
    /// Each of its events, with its dice and its clause, while it is open.
    QList<EventRow> details;

    bool operator==(const EpisodeRow&) const = default;
};

EpisodeRow episodeRow(const View& view, const Events& story, const Episode& episode, bool open);

} // namespace sandtable
