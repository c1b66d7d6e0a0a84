#include "play/result_row.h"

#include "core/words.h"
#include "game/earnings.h"
#include "game/luck.h"
#include "game/narrative.h"
#include "game/plot_words.h"
#include "game/scheme_words.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"
#include "rules/victory.h"
#include "rules/withdrawal.h"

#include <QCoreApplication>

namespace sandtable {

namespace {
struct ResultWords {
    Q_DECLARE_TR_FUNCTIONS(ResultWords)
};

QString luckText(const Events& events, Side side) {
    const auto luck = luckOf(events, side);
    const QString figures = ResultWords::tr("%1: %2 of %3 scored, and %4 were expected")
                                .arg(toQt(luck.verdict()))
                                .arg(luck.total.scored)
                                .arg(luck.total.tries)
                                .arg(luck.total.expected, 0, 'f', 1);
    return luck.lines.empty() ? toQt(luck.verdict()) : figures;
}

SideResultRow sideResultRow(const View& view, const Game& game, Side side) {
    static const Events none;
    const Events& events = game.state().result ? game.events() : none;
    const Scheme* first = game.state().result ? firstSchemeOf(game, side) : nullptr;
    const Situation now = view.situation();
    QStringList held;
    for (std::size_t i = 0; i < view.scenario().objectives.size(); ++i) {
        if (view.state().holders[i] == side) {
            held << briefName(view.scenario().objectives[i].name);
        }
    }
    QStringList lost;
    for (const UnitId id : now.unitIds()) {
        if (now.side(id) == side && now.unit(id).place == Place::Destroyed) {
            lost << briefName(now.name(id));
        }
    }
    QStringList secrets;
    for (int i = 0; view.state().result && i < std::ssize(view.scenario().events); ++i) {
        if (view.scenario().events[i].secret == side) {
            secrets << withBriefNames(view.scenario(), eventInWords(view.scenario(), i, true));
            const int turn = view.state().plot[i].firstFiredIn;
            secrets.last() +=
                ' ' + (turn > 0 ? QObject::tr("It happened in turn %1.").arg(turn) : QObject::tr("It never happened."));
        }
    }
    // A game that was opened from its stored state has lost its earlier events.
    const Earnings earnings = earningsOf(view.scenario(), events, side);
    return {.score = scoreRow(now, side, game.computer(side) ? "" : game.names()[side]),
            .earnings = earnings.total() == view.state().points[side] ? toQt(earnings.text()) : QString(),
            .holds = held.join(QStringLiteral(", ")),
            .lost = lost.join(QStringLiteral(", ")),
            .luck = luckText(events, side),
            .secrets = secrets.join('\n'),
            .plan = first == nullptr ? QString()
                                     : withBriefNames(view.scenario(), nameOf(first->temperament) + ". " +
                                                                           titleOf(view.rules(), *first) + '.')};
}
} // namespace

QString givingUpInWords(const View& view) {
    const Situation now = view.situation();
    const Army& army = view.scenario().sides[view.pending().side];
    if (!army.withdrawsBy) {
        return {};
    }
    std::vector<std::string> names;
    for (const UnitId id : unitsTooCloseToLeave(now, view.pending().side)) {
        names.push_back(now.name(id));
    }
    const QString gap = toQt(now.lengths().limit(partingGap));
    QStringList lines{army.lastStand ? ResultWords::tr("You lose the battle, and a defeat here can lose the campaign.")
                                     : ResultWords::tr("You lose the battle, and keep the rest of your army.")};
    const QString point = toQt(view.scenario().rules.strengthPoint);
    lines << (names.empty() ? ResultWords::tr("No unit is within %1 of an enemy, so none is harmed.").arg(gap)
                            : ResultWords::tr("Any unit within %1 of an enemy loses 1 %2: that is %3.")
                                  .arg(gap, point, withBriefNames(view.scenario(), listed(names, "and"))));
    if (view.side()) {
        lines << ResultWords::tr("Enemies that you have not seen count too.");
    }
    return lines.join(' ');
}

ResultRow resultRow(const View& view, const Game& game) {
    const std::optional<Result>& ended = view.state().result;
    const Narration verdict = ended ? narrate(view.scenario(), endingEvent(*ended)) : Narration{};
    const bool outright =
        ended && (ended->ending == Ending::WipedOut || ended->ending == Ending::Resigned ||
                  ended->ending == Ending::Conceded || ended->ending == Ending::Broke ||
                  (ended->ending == Ending::Mission && pointsCanDecide(view.scenario(), std::nullopt)));
    return {.headline = withBriefNames(view.scenario(), verdict.text),
            .reason = withBriefNames(view.scenario(), capitalised(verdict.outcome)) +
                      (outright ? ResultWords::tr(", so points do not count") : QString()),
            .colour = style::colourOf(view.scenario(), ended ? ended->winner : std::nullopt),
            .sides = {sideResultRow(view, game, Side::Red), sideResultRow(view, game, Side::Blue)}};
}

} // namespace sandtable
