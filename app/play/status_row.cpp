#include "play/status_row.h"

#include "game/plot_words.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"
#include "rules/victory.h"

#include <QCoreApplication>

namespace sandtable {

namespace {
struct StatusWords {
    Q_DECLARE_TR_FUNCTIONS(StatusWords)
};

QList<StageRow> stageRows(const View& view) {
    QList<StageRow> rows;
    for (const Stage& stage : view.rules().sequence(view.state())) {
        rows << StageRow{.label = withBriefNames(view.scenario(), stage.label),
                         .colour = style::colourOf(view.scenario(), stage.side),
                         .current = stage.current,
                         .hasArrow = !rows.isEmpty() && !rows.last().current && !stage.current};
    }
    return rows;
}

QString nerveOf(const Situation& now, Side side) {
    const std::optional<int> spare = strengthToSpare(now, side);
    if (!spare) {
        return {};
    }
    if (*spare <= 1) {
        return *spare == 1 ? StatusWords::tr("can lose no more") : StatusWords::tr("at break point");
    }
    return StatusWords::tr("can lose %1 more").arg(*spare - 1);
}

int lettersIn(const QList<StageRow>& stages) {
    constexpr int gap = 2;
    int letters = 0;
    for (const StageRow& stage : stages) {
        letters += static_cast<int>(stage.label.size()) + gap;
    }
    return letters;
}
} // namespace

ScoreRow scoreRow(const Situation& now, Side side, const std::string& person, std::optional<ComputerPlayer> player) {
    return {.name = toQt(now.name(side)),
            .colour = style::colourOf(now.scenario(), side),
            .points = score(now)[side],
            .counts = pointsCanDecide(now.scenario(), std::nullopt),
            .player = player ? toQt(player->id()) : QString(),
            .person = player || person.empty() ? QString() : briefName(person),
            .nerve = nerveOf(now, side)};
}

QString turnText(const Scenario& scenario, int turn) {
    return turnText(turn, scenario.turns,
                    scenario.uncertainEnd ? std::optional(scenario.uncertainEnd->latest) : std::nullopt);
}

QString turnText(int turn, int turns, std::optional<int> latest) {
    const QString last = latest ? QStringLiteral("%1–%2").arg(turns).arg(*latest) : QString::number(turns);
    return turn == 0 ? StatusWords::tr("Setting up") : StatusWords::tr("Turn %1 of %2").arg(turn).arg(last);
}

StatusRow statusRow(const View& view, const SessionFacts& facts) {
    const Situation now = view.situation();
    const Scenario& scenario = view.scenario();
    const State& state = view.state();
    const Prompt prompt = facts.asking ? view.rules().prompt(state) : Prompt();
    const QList<StageRow> stages = stageRows(view);
    const bool restMayStand = facts.asking && view.pending().isDecision(Purpose::Card);
    return {.title = toQt(scenario.title),
            .turn = turnText(scenario, state.turn),
            .turnNumber = state.turn,
            .turnRule = toQt(scenario.rules.turnRule),
            .stages = stages,
            .stageLetters = lettersIn(stages),
            .sides = sideRows(scenario),
            .red = scoreRow(now, Side::Red, facts.names.red, facts.players.red),
            .blue = scoreRow(now, Side::Blue, facts.names.blue, facts.players.blue),
            .computers = (facts.players.red ? 1 : 0) + (facts.players.blue ? 1 : 0),
            .activeSide = static_cast<int>(state.active),
            .askedSide = static_cast<int>(view.pending().side),
            .asked = sideRow(scenario, view.pending().side),
            .prompt = withBriefNames(scenario, prompt.text),
            .choices = actionRows(scenario, prompt.choices),
            .mayStand = prompt.mayStand,
            .endLabel = restMayStand ? StatusWords::tr("The rest stand") : toQt(prompt.endLabel),
            .restMayStand = restMayStand,
            .cardsLeft = state.deck.red + state.deck.blue,
            .cardSide = state.card ? static_cast<int>(*state.card) : -1,
            .cardSideName = state.card ? briefName(now.name(*state.card)) : QString(),
            .canUndo = facts.canUndo,
            .deciding = facts.asking,
            .waiting = view.pending().kind == Pending::Kind::Decision && !facts.asking,
            .foggy = now.foggy(),
            .viewer = view.side() ? static_cast<int>(*view.side()) : -1,
            .replaying = facts.replaying,
            .over = state.result && !facts.replaying};
}

} // namespace sandtable
