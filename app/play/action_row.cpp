#include "play/action_row.h"

#include "core/words.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"

#include <algorithm>

namespace sandtable {

namespace {
ActionRow actionRow(const Scenario& scenario, const Action& action) {
    double likeliest = 0.01;
    for (const Chance& chance : action.odds) {
        likeliest = std::max(likeliest, chance.chance);
    }
    QList<ChanceRow> odds;
    QStringList inWords;
    for (const Chance& chance : action.odds) {
        odds << ChanceRow{.label = toQt(chance.label),
                          .percent = toQt(percent(chance.chance)),
                          .share = chance.chance / likeliest,
                          .welcome = chance.welcome};
        inWords << odds.last().label + ' ' + odds.last().percent;
    }
    const Refusal refusal = action.follows ? Refusal{} : action.refusal.value_or(Refusal{});
    return {.label = withBriefNames(scenario, action.label),
            .title = withBriefNames(scenario, action.title),
            .detail = withBriefNames(scenario, action.detail),
            .refusal = withBriefNames(scenario, refusal.message),
            .rule = toQt(refusal.rule),
            .odds = odds,
            .oddsText = inWords.join(QStringLiteral(" · ")),
            .success = toQt(percent(action.chanceOfSuccess())),
            .successMeans = toQt(action.successMeans)};
}
} // namespace

QList<ActionRow> actionRows(const Scenario& scenario, const std::vector<Action>& actions) {
    QList<ActionRow> rows;
    std::ranges::transform(actions, std::back_inserter(rows),
                           [&](const Action& action) { return actionRow(scenario, action); });
    return rows;
}

} // namespace sandtable
