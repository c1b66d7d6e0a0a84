#pragma once

#include "game/view.h"
#include "play/episode_row.h"

#include <QAbstractListModel>

namespace sandtable {

/// What has happened, as far as the view knows it.
class BattleLog : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the session")
    Q_PROPERTY(QAbstractItemModel* rows READ rows CONSTANT)
    Q_PROPERTY(bool showsReasons READ showsReasons WRITE setShowsReasons NOTIFY showsReasonsChanged)

public:
    BattleLog();

    void begin();
    /// Tells the whole game again, and acts nothing out.
    void retell(const Game& game, const View& view);
    /// Adds and acts out what has happened since it was last told the game, and gives those events.
    Events extend(const Game& game, const View& view);
    /// Tells the `story` up to an earlier moment, and acts out the `news`.
    void showPast(const View& view, const Events& story, const Events& news);

    /// All that it tells of.
    const Events& story() const;
    const std::vector<Episode>& episodes() const;
    /// Of `EpisodeRow`s.
    QAbstractItemModel* rows();
    /// Opens a row to show its dice, or closes it.
    Q_INVOKABLE void toggle(int row);
    /// Whether the computer's reasons are shown.
    bool showsReasons() const { return m_showsReasons; }
    void setShowsReasons(bool on);

signals:
    /// For the screen to act out.
    void happened(const sandtable::EventRow& event);
    void showsReasonsChanged();

private:
    class Rows;
    /// The side that fog hides things from, and whether any secret events are being kept.
    using KeptFrom = std::pair<std::optional<Side>, bool>;
    static KeptFrom whatIsKeptFrom(const View& view);

    /// New for each game, so that the screen of the last, which lingers for a moment, is not fed the rows of the next.
    Rows* m_rows = nullptr;
    /// How many of the game's events it has taken in, and for whom.
    std::size_t m_told = 0;
    KeptFrom m_keptFrom;
    bool m_showsReasons;
};

} // namespace sandtable
