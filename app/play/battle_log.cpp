#include "play/battle_log.h"

#include "storage/settings.h"

namespace sandtable {

BattleLog::BattleLog() : m_showsReasons(settings::explaining.get()) {}

void BattleLog::begin() {
    if (m_rows != nullptr) {
        m_rows->deleteLater();
    }
    m_rows = new RowListModel<EventRow>(this);
}

void BattleLog::retell(const Game& game, const View& view) {
    fill(view, eventsSeen(game, view.side()));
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
        const EventRow row = eventRow(view, event);
        if (!whole) {
            m_rows->append(row);
        }
        emit happened(row);
    }
    return news;
}

void BattleLog::showPast(const View& view, const Events& story, const Events& news) {
    fill(view, story);
    for (const Event& event : news) {
        emit happened(eventRow(view, event));
    }
}

void BattleLog::fill(const View& view, const Events& story) {
    QList<EventRow> rows;
    for (const Event& event : story) {
        rows << eventRow(view, event);
    }
    m_rows->assign(rows);
}

void BattleLog::setShowsReasons(bool on) {
    m_showsReasons = on;
    settings::explaining.set(on);
    emit showsReasonsChanged();
}

} // namespace sandtable
