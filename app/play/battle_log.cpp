#include "play/battle_log.h"

#include "storage/settings.h"

namespace sandtable {

/// A row is put into words only when it is shown, since a long game has hundreds of thousands.
class BattleLog::Rows : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_story.size());
    }
    QVariant data(const QModelIndex& index, int role) const override {
        const bool held = role == Qt::UserRole && index.isValid() && index.row() < rowCount();
        return held ? QVariant::fromValue(eventRow(*m_view, m_story[index.row()])) : QVariant();
    }
    QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "row"}}; }

    const Events& story() const { return m_story; }

    void append(const View& view, const Event& event) {
        if (!m_view) {
            m_view = view;
        }
        beginInsertRows({}, rowCount(), rowCount());
        m_story.push_back(event);
        endInsertRows();
    }

    void assign(const View& view, Events story) {
        const int before = rowCount();
        const int after = static_cast<int>(story.size());
        if (after < before) {
            beginRemoveRows({}, after, before - 1);
        } else if (after > before) {
            beginInsertRows({}, before, after - 1);
        }
        m_view = view;
        m_story = std::move(story);
        if (after < before) {
            endRemoveRows();
        } else if (after > before) {
            endInsertRows();
        }
        if (const int kept = std::min(before, after); kept > 0) {
            emit dataChanged(index(0), index(kept - 1));
        }
    }

private:
    /// For the names. The log shows no places, so any view of the game will do.
    std::optional<View> m_view;
    Events m_story;
};

BattleLog::BattleLog() : m_showsReasons(settings::explaining.get()) {}

void BattleLog::begin() {
    if (m_rows != nullptr) {
        m_rows->deleteLater();
    }
    m_rows = new Rows(this);
}

const Events& BattleLog::story() const { return m_rows->story(); }

QAbstractItemModel* BattleLog::rows() { return m_rows; }

void BattleLog::retell(const Game& game, const View& view) {
    m_rows->assign(view, eventsSeen(game, view.side()));
    m_side = view.side();
    m_told = game.events().size();
}

Events BattleLog::extend(const Game& game, const View& view) {
    Events news = eventsSeen(game, view.side(), std::exchange(m_told, game.events().size()));
    // The whole story is told once the fog has lifted.
    const bool whole = m_side != view.side();
    if (whole) {
        retell(game, view);
    }
    for (const Event& event : news) {
        if (!whole) {
            m_rows->append(view, event);
        }
        emit happened(eventRow(view, event));
    }
    return news;
}

void BattleLog::showPast(const View& view, const Events& story, const Events& news) {
    m_rows->assign(view, story);
    for (const Event& event : news) {
        emit happened(eventRow(view, event));
    }
}

void BattleLog::setShowsReasons(bool on) {
    m_showsReasons = on;
    settings::explaining.set(on);
    emit showsReasonsChanged();
}

} // namespace sandtable
