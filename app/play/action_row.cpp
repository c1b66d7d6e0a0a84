#include "play/action_row.h"

#include "core/words.h"
#include "paint/qt_geometry.h"

#include <algorithm>

namespace sandtable {

namespace {
ActionRow actionRow(const Action& action) {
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
    return {.label = toQt(action.label),
            .title = toQt(action.title),
            .detail = toQt(action.detail),
            .refusal = toQt(refusal.message),
            .rule = toQt(refusal.rule),
            .odds = odds,
            .oddsText = inWords.join(QStringLiteral(" · ")),
            .success = toQt(percent(action.chanceOfSuccess())),
            .successMeans = toQt(action.successMeans),
            .byDragging = action.movesTray};
}
} // namespace

QList<ActionRow> actionRows(const std::vector<Action>& actions) {
    QList<ActionRow> rows;
    std::ranges::transform(actions, std::back_inserter(rows), actionRow);
    return rows;
}

} // namespace sandtable
