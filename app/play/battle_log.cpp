#include "play/battle_log.h"

#include "model/secrets.h"
#include "storage/settings.h"

namespace sandtable {

/// A row is put into words only when it is shown, since a long game has hundreds of thousands.
class BattleLog::Rows : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_episodes.size());
    }
    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::UserRole || !index.isValid() || index.row() >= rowCount()) {
            return {};
        }
        return QVariant::fromValue(episodeRow(*m_view, m_story, m_episodes[index.row()], index.row() == m_open));
    }
    QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "row"}}; }

    const Events& story() const { return m_story; }
    const std::vector<Episode>& episodes() const { return m_episodes; }

    void append(const View& view, const Events& news) {
        if (!m_view) {
            m_view = view;
        }
        m_story.insert(m_story.end(), news.begin(), news.end());
        // News can change how the turn in hand is told, but no earlier one.
        std::size_t kept = m_episodes.size();
        while (kept > 0 && m_episodes[--kept].kind != Episode::Kind::Turn) {
        }
        const std::vector<Episode> turn = episodesOf(m_story, kept == 0 ? 0 : m_episodes[kept].first);
        const auto [old, fresh] = std::ranges::mismatch(m_episodes | std::views::drop(kept), turn);
        replaceFrom(static_cast<int>(old - m_episodes.begin()), {fresh, turn.end()}, [] {});
    }

    void assign(const View& view, Events story) {
        // Another side's story has other rows.
        m_open = m_view && m_view->side() != view.side() ? -1 : m_open;
        replaceFrom(0, episodesOf(story), [&] {
            m_view = view;
            m_story = std::move(story);
        });
    }

    void toggle(int row) {
        const int before = std::exchange(m_open, row == m_open ? -1 : row);
        for (const int each : {before, row}) {
            if (each >= 0 && each < rowCount()) {
                emit dataChanged(index(each), index(each));
            }
        }
    }

private:
    /// `meanwhile` changes what the rows are made from, at the moment when nobody may ask for one.
    void replaceFrom(int first, std::span<const Episode> rest, const std::function<void()>& meanwhile) {
        const int before = rowCount();
        const int after = first + static_cast<int>(rest.size());
        if (after < before) {
            beginRemoveRows({}, after, before - 1);
        } else if (after > before) {
            beginInsertRows({}, before, after - 1);
        }
        meanwhile();
        m_episodes.resize(first);
        m_episodes.insert(m_episodes.end(), rest.begin(), rest.end());
        m_open = m_open < after ? m_open : -1;
        if (after < before) {
            endRemoveRows();
        } else if (after > before) {
            endInsertRows();
        }
        if (const int kept = std::min(before, after); kept > first) {
            emit dataChanged(index(first), index(kept - 1));
        }
    }

    /// For the names. The log's places come from its events, so any view of the game will do.
    std::optional<View> m_view;
    Events m_story;
    std::vector<Episode> m_episodes;
    int m_open = -1;
};

BattleLog::KeptFrom BattleLog::whatIsKeptFrom(const View& view) {
    const bool secrets = hasSecrets(view.scenario(), Side::Red) || hasSecrets(view.scenario(), Side::Blue);
    return {view.side(), secrets && !view.state().result};
}

BattleLog::BattleLog() : m_showsReasons(settings::explaining.get()) {}

void BattleLog::begin() {
    if (m_rows != nullptr) {
        m_rows->deleteLater();
    }
    m_rows = new Rows(this);
}

const Events& BattleLog::story() const { return m_rows->story(); }

const std::vector<Episode>& BattleLog::episodes() const { return m_rows->episodes(); }

QAbstractItemModel* BattleLog::rows() { return m_rows; }

void BattleLog::toggle(int row) { m_rows->toggle(row); }

void BattleLog::retell(const Game& game, const View& view) {
    m_rows->assign(view, eventsSeen(game, view.reader()));
    m_keptFrom = whatIsKeptFrom(view);
    m_told = game.events().size();
}

Events BattleLog::extend(const Game& game, const View& view) {
    Events news = eventsSeen(game, view.reader(), std::exchange(m_told, game.events().size()));
    // The whole story is told once the fog has lifted, and the secrets are out.
    if (m_keptFrom != whatIsKeptFrom(view)) {
        retell(game, view);
    } else if (!news.empty()) {
        m_rows->append(view, news);
    }
    for (const Event& event : news) {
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
