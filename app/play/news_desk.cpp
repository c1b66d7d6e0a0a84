#include "play/news_desk.h"

#include "game/plot_episodes.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"

namespace sandtable {

namespace {
/// More would hide the table. The log has the rest.
constexpr qsizetype mostItems = 4;

NewsRow newsRow(const Scenario& scenario, const PlotTale& tale, std::optional<Side> side) {
    QStringList messages;
    std::ranges::transform(tale.messages, std::back_inserter(messages),
                           [](const std::string& words) { return toQt(words); });
    const std::string effects = PlotTale{.cause = tale.cause, .effects = tale.effects}.inOneLine().outcome;
    return {.title = withBriefNames(scenario, tale.cause.text),
            .message = messages.join('\n'),
            .effects = withBriefNames(scenario, capitalised(effects)),
            .colour = style::colourOf(scenario, side)};
}
} // namespace

NewsDesk::NewsDesk(Session& session) : m_session(session) {
    connect(&session, &Session::began, this, [this] { m_read.clear(); });
    connect(session.log(), &BattleLog::happened, this, [this] { ++m_actedOut; });
    connect(&session, &Session::changed, this, &NewsDesk::refresh);
}

std::size_t& NewsDesk::read() {
    const std::vector<Episode>& episodes = m_session.log()->episodes();
    const auto [found, isNew] = m_read.try_emplace(m_session.view().reader());
    if (isNew) {
        // A game that is resumed has no news from before this turn.
        const auto turn = std::ranges::find(episodes.rbegin(), episodes.rend(), Episode::Kind::Turn, &Episode::kind);
        found->second = turn == episodes.rend() ? 0 : turn->first;
    }
    // Undo shortens the story.
    found->second = std::min(found->second, m_session.log()->story().size());
    return found->second;
}

void NewsDesk::refresh() {
    const Events& story = m_session.log()->story();
    const std::size_t actedOut = std::min(std::exchange(m_actedOut, 0), story.size());
    // The story is told afresh as the game ends, so only what has just happened is news then.
    const bool passing = m_session.replaying() || m_session.view().state().result;
    const std::size_t from = passing ? story.size() - actedOut : read();
    const Scenario& scenario = m_session.view().scenario();
    QList<NewsRow> items;
    QRectF site;
    int turnsAgo = 0;
    for (const Episode& episode : m_session.log()->episodes() | std::views::reverse) {
        if (episode.end <= from || items.size() == mostItems || m_session.handover()->covered()) {
            break;
        }
        turnsAgo += episode.kind == Episode::Kind::Turn ? 1 : 0;
        if (episode.kind == Episode::Kind::Plot && isNews(episode.eventsIn(story))) {
            const PlotTale tale = taleOf(scenario, episode.eventsIn(story));
            items.prepend(newsRow(scenario, tale, episode.side));
            if (turnsAgo > 0) {
                items.first().title =
                    tr("Turn %1: %2").arg(m_session.view().state().turn - turnsAgo).arg(items.first().title);
            }
            site = site.isEmpty() && tale.where ? toQt(Box{*tale.where, *tale.where}.grown(1)) : site;
        }
    }
    if (items == m_items) {
        return;
    }

    constexpr int toNotice = 5000;
    constexpr int forALetter = 45;
    m_items = items;
    m_site = site;
    m_readingTime = toNotice;
    for (const NewsRow& item : items) {
        m_readingTime += forALetter * static_cast<int>(item.title.size() + item.message.size() + item.effects.size());
    }
    emit changed();
}

void NewsDesk::dismiss() {
    if (!m_session.replaying()) {
        read() = m_session.log()->story().size();
    }
    refresh();
}

} // namespace sandtable
