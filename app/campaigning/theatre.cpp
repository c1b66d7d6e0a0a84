#include "campaigning/theatre.h"

#include "io/rule_file.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"

#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
/// With nothing that is not in its picture, so that a change to the roster paints none again.
QString groundOf(const Scenario& scenario) {
    const Json whole = Json::parse(scenario.source);
    Json ground = emptyScenario(whole["rules"]);
    for (const char* key : {"table", "terrain", "terrainTypes", "numbers", "options", "objectives", "attribution"}) {
        ground[key] = whole.value(key, Json());
    }
    return toQt(jsonText(ground));
}
} // namespace

BattleCardRow Theatre::rowOf(int battle, const std::vector<bool>& ahead) const {
    const campaign::Battle& shown = m_campaign->battles[battle];
    const Scenario& opening = m_campaign->opening();
    BattleCardRow row{.title = toQt(shown.scenario().title),
                      .scenario = groundOf(shown.scenario()),
                      .at = toQt(shown.at),
                      .colour = style::accent,
                      .closed = !ahead[battle]};
    for (const campaign::Branch ending : campaign::plainBranches) {
        const std::optional<Side> winner = campaign::outcomeOf(ending).winner;
        if ((winner || !m_road) &&
            std::ranges::count(shown.next | std::views::values, campaign::Sequel{.winner = winner}) > 0) {
            row.endings << style::colourOf(opening, winner).name();
        }
    }
    if (!m_road) {
        row.mark = battle == m_campaign->first ? tr("First") : QString();
        return row;
    }
    for (std::size_t i = 0; i < m_road->legs.size(); ++i) {
        if (const auto [fought, branch] = m_road->legs[i]; fought == battle) {
            const std::optional<Side> winner = campaign::outcomeOf(branch).winner;
            row.mark =
                tr("%1. %2").arg(QString::number(i + 1), winner ? briefName(m_campaign->nameOf(*winner)) : tr("Drawn"));
            row.colour = style::colourOf(opening, winner);
            row.closed = false;
        }
    }
    if (m_road->next.battle == battle) {
        row.mark = tr("Next");
        row.colour = style::accent;
    }
    return row;
}

void Theatre::show(std::shared_ptr<const campaign::Campaign> campaign, std::optional<RoadTaken> road) {
    m_campaign = std::move(campaign);
    m_road = std::move(road);
    const std::vector<bool> ahead =
        m_road ? battlesAhead(*m_campaign, *m_road) : std::vector(m_campaign->battles.size(), true);
    QList<BattleCardRow> rows;
    for (int i = 0; i < std::ssize(ahead); ++i) {
        rows << rowOf(i, ahead);
    }
    m_chosen = std::min(m_chosen, static_cast<int>(rows.size()) - 1);
    m_battles.assign(rows);
    emit changed();
    emit chosenChanged();
}

QList<SideRow> Theatre::sides() const {
    return m_campaign && !m_campaign->battles.empty() ? sideRows(m_campaign->opening()) : QList<SideRow>();
}

void Theatre::choose(int battle) {
    m_chosen = std::clamp(battle, -1, m_battles.rowCount() - 1);
    emit chosenChanged();
}

QRectF Theatre::cardFor(const QPointF& at, const QSizeF& map, const QSizeF& card) {
    return cardAt(fromQt(at), map, card);
}

int Theatre::battleAt(const QPointF& point, const QSizeF& map, const QSizeF& card) const {
    int battle = m_battles.rowCount() - 1;
    while (battle >= 0 && !cardAt(m_campaign->battles[battle].at, map, card).contains(point)) {
        --battle;
    }
    return battle;
}

} // namespace sandtable
