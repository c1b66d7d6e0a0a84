#include "editor/balance_report.h"

#include "ai/match_report.h"
#include "core/words.h"
#include "game/plot_words.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"

namespace sandtable {

namespace {
QString verdictOn(const Scenario& scenario, const ai::MatchResult& result) {
    const int decided = result.wins.red + result.wins.blue;
    if (result.draws() > decided) {
        return QObject::tr("Most games are drawn. Give the sides more to fight for, or more turns.");
    }
    const Side stronger = result.wins.red > result.wins.blue ? Side::Red : Side::Blue;
    const double least = ai::confidenceInterval(result.wins[stronger], decided).first;
    if (least <= 0.5) {
        return QObject::tr("It is as fair as these games can tell.");
    }
    return (least < 0.6 ? QObject::tr("It leans to the %1 side.") : QObject::tr("It favours the %1 side."))
        .arg(toQt(scenario.sides[stronger].name));
}

QString whenItFired(const ai::MatchResult::EventTally& event) {
    if (event.games == 0) {
        return {};
    }
    const auto mean = [&](std::int64_t sum) { return QString::number(std::round(10.0 * sum / event.games) / 10); };
    return event.times > event.games
               ? QObject::tr("%1 times, from turn %2, on average").arg(mean(event.times), mean(event.firstTurns))
               : QObject::tr("In turn %1, on average").arg(mean(event.firstTurns));
}
} // namespace

BalanceReport balanceReport(const Scenario& scenario, const ai::MatchResult& result) {
    const auto nameOf = [&](std::optional<Side> side) {
        return side ? toQt(scenario.sides[*side].name) : QObject::tr("Drawn");
    };
    const auto colourOf = [&](std::optional<Side> side) {
        return side ? style::legibleOnPanel(style::colourOf(scenario, side)) : style::colourOf(scenario, side);
    };
    QList<OutcomeShareRow> shares;
    for (const std::optional<Side> side :
         {std::optional(Side::Red), std::optional<Side>(), std::optional(Side::Blue)}) {
        const int count = side ? result.wins[*side] : result.draws();
        const auto [least, most] = ai::confidenceInterval(count, result.games);
        shares << OutcomeShareRow{.name = nameOf(side),
                                  .colour = colourOf(side),
                                  .share = 1.0 * count / result.games,
                                  .percent = toQt(percent(1.0 * count / result.games)),
                                  .range = QObject::tr("%1 to %2").arg(toQt(percent(least)), toQt(percent(most)))};
    }
    QList<FrequencyRow> outcomes;
    for (const auto& [outcome, count] : ai::commonestOutcomes(result)) {
        outcomes << FrequencyRow{toQt(ai::outcomeInWords(scenario, outcome)), colourOf(outcome.winner),
                                 toQt(percent(1.0 * count / result.games))};
    }
    QList<FrequencyRow> events;
    for (int i = 0; i < std::ssize(result.events); ++i) {
        events << FrequencyRow{toQt(titleOfEvent(scenario, i)), colourOf(scenario.events[i].winner()),
                               toQt(percent(1.0 * result.events[i].games / result.games)),
                               whenItFired(result.events[i])};
    }
    QList<UnitTallyRow> units;
    for (std::size_t i = 0; i < result.units.size(); ++i) {
        const ai::MatchResult::UnitTally& unit = result.units[i];
        const double games = std::max<double>(1, unit.present);
        units << UnitTallyRow{.name = toQt(scenario.units[i].name),
                              .colour = colourOf(scenario.units[i].side),
                              .lost = toQt(percent(unit.destroyed / games)),
                              .kills = QString::number(unit.kills / games, 'f', 1)};
    }
    QList<BalanceGameRow> games;
    for (const ai::MatchResult::GameNote& note : result.notes) {
        const QString outcome = note.winner ? QObject::tr("%1 won").arg(nameOf(note.winner)) : QObject::tr("drawn");
        games << BalanceGameRow{.text =
                                    QObject::tr("Game %1: %2 in turn %3")
                                        .arg(QString::number(games.size() + 1), outcome, QString::number(note.turns)),
                                .colour = colourOf(note.winner)};
    }
    return {.verdict = verdictOn(scenario, result),
            .sample = QObject::tr("%1 games between normal computer players, lasting %2 turns on average.")
                          .arg(result.games)
                          .arg(1.0 * result.turns / result.games, 0, 'f', 1),
            .shares = shares,
            .outcomes = outcomes,
            .events = events,
            .units = units,
            .games = games};
}

FixRow fixRow(const Scenario& scenario, const design::Fix& fix) {
    return {toQt(fix.label),
            QObject::tr("%1 %2, %3 %4 in %5 games, a draw being half each")
                .arg(toQt(scenario.sides.red.name), toQt(percent(fix.redShare)), toQt(scenario.sides.blue.name),
                     toQt(percent(1 - fix.redShare)), QString::number(fix.games))};
}

} // namespace sandtable
