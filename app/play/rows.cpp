#include "play/rows.h"

#include "core/words.h"
#include "game/earnings.h"
#include "game/luck.h"
#include "game/narrative.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"
#include "paint/tray_boxes.h"
#include "play/origin_text.h"
#include "play/side_row.h"
#include "rules/victory.h"

#include <QCoreApplication>

namespace sandtable::rows {

namespace {
struct Words {
    Q_DECLARE_TR_FUNCTIONS(Rows)
};

QVariantList diceOf(const Event& happened) {
    QVariantList dice;
    for (const int face : happened.dice) {
        dice << QVariantMap{{"face", face},
                            {"counts", happened.successes.has(face) || happened.what == Happening::ArmyRolled}};
    }
    return dice;
}

QVariantList duelsOf(const Event& happened) {
    QVariantList duels;
    for (const Duel& duel : happened.duels) {
        duels << QVariantMap{{"ours", QVariantList(duel.ours.begin(), duel.ours.end())},
                             {"theirs", QVariantList(duel.theirs.begin(), duel.theirs.end())},
                             {"lead", duel.lead}};
    }
    return duels;
}

QString luckText(const Luck& luck) {
    const QString figures = Words::tr("%1: %2 of %3 scored, and %4 were expected")
                                .arg(toQt(luck.verdict()))
                                .arg(luck.total.scored)
                                .arg(luck.total.tries)
                                .arg(luck.total.expected, 0, 'f', 1);
    return luck.lines.empty() ? toQt(luck.verdict()) : figures;
}

QVariantMap scoreRow(const Situation& now, Side side) {
    return {{"name", toQt(now.name(side))}, {"colour", style::colourOf(side)}, {"points", score(now)[side]}};
}
} // namespace

QVariantMap unit(const View& view, UnitId id) {
    const Situation now = view.situation();
    const UnitState& state = now.unit(id);
    const UnitType& type = now.type(id);
    const UnitCard advice = view.rules().card(view.state(), id);
    return {{"unit", id},
            {"name", toQt(now.name(id))},
            {"kind", toQt(type.name)},
            {"side", static_cast<int>(now.side(id))},
            {"colour", style::colourOf(now.side(id))},
            {"at", toQt(state.at)},
            {"facing", state.facing},
            {"size", QSizeF(now.tray(id).frontage, now.tray(id).depth)},
            {"loose", view.rules().look(view.state(), id).loose},
            {"offTable", state.place == Place::OffTable},
            {"strength", state.strength},
            {"fullStrength", view.scenario().units[id].fullStrength},
            {"onTable", now.onTable(id)},
            {"opacity", opacityOf(now, id)},
            {"marker", isDrawn(now, id) && !now.onTable(id)},
            {"hidden", state.place == Place::Hidden},
            {"present", state.place != Place::Absent},
            {"gone", state.place == Place::Destroyed || state.place == Place::Exited},
            {"where", toQt(advice.where)},
            {"status", toQt(advice.status)},
            {"toAct", advice.toAct || state.deeds.placing},
            {"spent", advice.spent}};
}

QVariantMap card(const View& view, UnitId id) {
    QVariantList stats;
    for (const Stat& stat : view.rules().card(view.state(), id).stats) {
        stats << QVariantMap{
            {"value", toQt(stat.value)},
            {"label", toQt(stat.label)},
            {"help", QStringLiteral("%1\n%2: %3.").arg(toQt(stat.help), toQt(stat.value), originText(stat.origin))}};
    }
    QVariantMap row = unit(view, id);
    row["stats"] = stats;
    return row;
}

QVariantMap event(const View& view, const Event& happened) {
    const Telling telling = narrate(view.scenario(), happened);
    QVariantList path;
    for (const Point p : happened.path) {
        path << toQt(p);
    }
    return {{"what", toQt(idOf(happened.what))},
            {"text", toQt(telling.text)},
            {"outcome", toQt(telling.outcome)},
            {"rule", toQt(happened.rule)},
            {"why", toQt(happened.reason)},
            {"actor", happened.unit == noUnit ? QString() : toQt(view.situation().name(happened.unit))},
            {"at", happened.unit != noUnit && view.situation().onTable(happened.unit)
                       ? QVariant(toQt(view.state().units[happened.unit].at))
                       : QVariant()},
            {"dice", diceOf(happened)},
            {"duels", duelsOf(happened)},
            {"colour", style::colourOf(happened.side)},
            {"unit", happened.unit},
            {"target", happened.target},
            {"targetAt", happened.target == noUnit ? QPointF() : toQt(view.state().units[happened.target].at)},
            {"walks", !path.isEmpty() && happened.dice.empty()},
            {"path", path}};
}

QVariantList actions(const std::vector<Action>& offered) {
    QVariantList list;
    for (const Action& action : offered) {
        QVariantList odds;
        for (const Chance& chance : action.odds) {
            odds << QVariantMap{{"label", toQt(chance.label)},
                                {"chance", chance.chance},
                                {"percent", toQt(percent(chance.chance))},
                                {"welcome", chance.welcome}};
        }
        const Refusal refusal = action.follows ? Refusal{} : action.refusal.value_or(Refusal{});
        list << QVariantMap{{"label", toQt(action.label)},
                            {"title", toQt(action.title)},
                            {"detail", toQt(action.detail)},
                            {"refusal", toQt(refusal.message)},
                            {"rule", toQt(refusal.rule)},
                            {"odds", odds},
                            {"success", toQt(percent(action.chanceOfSuccess()))},
                            {"successMeans", toQt(action.successMeans)},
                            {"byDragging", action.movesTray}};
    }
    return list;
}

std::optional<PlayerKind> playerFrom(const QString& id) {
    const auto found = std::ranges::find(idsOf<PlayerKind>, id.toStdString());
    return found == idsOf<PlayerKind>.end() ? std::nullopt
                                            : std::optional(static_cast<PlayerKind>(found - idsOf<PlayerKind>.begin()));
}

QVariantMap status(const View& view, const Sitting& sitting) {
    const Situation now = view.situation();
    const Scenario& scenario = view.scenario();
    QVariantList stages;
    for (const Stage& stage : view.rules().sequence(view.state())) {
        stages << QVariantMap{
            {"label", toQt(stage.label)}, {"current", stage.current}, {"colour", style::colourOf(stage.side)}};
    }
    const Prompt prompt = sitting.asking ? view.rules().prompt(view.state()) : Prompt();
    QVariantList sides;
    for (const Side side : bothSides) {
        QVariantMap row = scoreRow(now, side);
        row["player"] = sitting.seats[side] ? toQt(idOf(*sitting.seats[side])) : QString();
        sides << row;
    }
    const bool decision = view.pending().kind == Pending::Kind::Decision;
    const auto toAct =
        std::ranges::count_if(now.unitIds(), [&](UnitId id) { return view.rules().card(view.state(), id).toAct; });
    const QString lastTurn = scenario.uncertainEnd
                                 ? QStringLiteral("%1–%2").arg(scenario.turns).arg(scenario.uncertainEnd->latest)
                                 : QString::number(scenario.turns);
    return {{"title", toQt(scenario.title)},
            {"turn", view.state().turn == 0 ? Words::tr("Setting up")
                                            : Words::tr("Turn %1 of %2").arg(view.state().turn).arg(lastTurn)},
            {"turnNumber", view.state().turn},
            {"stages", stages},
            {"prompt", toQt(prompt.text)},
            {"choices", actions(prompt.choices)},
            {"mayStand", prompt.mayStand},
            {"turnRule", toQt(scenario.rules.turnRule)},
            {"askedSide", static_cast<int>(view.pending().side)},
            {"cardsLeft", view.state().deck.red + view.state().deck.blue},
            {"card", view.state().card ? static_cast<int>(*view.state().card) : -1},
            {"endLabel", toAct > 0 && view.pending().unit == noUnit && !prompt.endLabel.empty()
                             ? Words::tr("%1 · %2 to act").arg(toQt(prompt.endLabel)).arg(toAct)
                             : toQt(prompt.endLabel)},
            {"active", static_cast<int>(view.state().active)},
            {"sides", sides},
            {"armies", QVariant::fromValue(sideRows(scenario))},
            {"canUndo", sitting.canUndo},
            {"deciding", sitting.asking},
            {"waiting", decision && !sitting.asking},
            {"foggy", now.foggy()},
            {"viewer", view.side() ? static_cast<int>(*view.side()) : -1},
            {"replaying", sitting.replaying},
            {"dicePrompt", sitting.awaitsDice ? toQt(askForDice(now)) : QString()},
            {"diceScoreOn", sitting.scoringFaces.empty() ? QString() : toQt(sitting.scoringFaces.text())},
            {"diceWanted", sitting.awaitsDice ? view.pending().dice : 0},
            {"over", view.state().result && !sitting.replaying}};
}

QVariantMap briefing(const Scenario& scenario) {
    QStringList victory;
    for (const std::string& line : victoryConditions(scenario)) {
        victory << toQt(line);
    }
    QVariantList options;
    for (const Option& option : scenario.rules.options) {
        options << QVariantMap{{"id", toQt(option.id)},
                               {"label", toQt(option.label)},
                               {"help", toQt(option.help)},
                               {"rule", toQt(option.rule)},
                               {"on", option.on}};
    }
    return {{"title", toQt(scenario.title)},
            {"text", toQt(scenario.briefing)},
            {"summary", toQt(fmt::format("{}\n{} × {} · {}", scenario.rules.name, roughly(scenario.width),
                                         roughly(scenario.height),
                                         counted(static_cast<int>(scenario.units.size()), "unit", "units")))},
            {"credit", toQt(scenario.rules.credit)},
            {"sides", QVariant::fromValue(sideRows(scenario))},
            {"victory", victory},
            {"options", options}};
}

QVariantMap result(const View& view, const Events& events) {
    const Situation now = view.situation();
    QVariantList sides;
    for (const Side side : bothSides) {
        QStringList held;
        for (std::size_t i = 0; i < view.scenario().objectives.size(); ++i) {
            if (view.state().holders[i] == side) {
                held << toQt(view.scenario().objectives[i].name);
            }
        }
        QStringList lost;
        for (const UnitId id : now.unitIds()) {
            if (now.side(id) == side && now.unit(id).place == Place::Destroyed) {
                lost << toQt(now.name(id));
            }
        }
        QVariantMap row = scoreRow(now, side);
        // A game that was opened from its stored state has lost its earlier events.
        const Earnings earnings = earningsOf(view.scenario(), events, side);
        row["earnings"] = earnings.total() == view.state().points[side] ? toQt(earnings.text()) : QString();
        row["holds"] = held.join(QStringLiteral(", "));
        row["lost"] = lost.join(QStringLiteral(", "));
        row["luck"] = luckText(luckOf(events, side));
        sides << row;
    }
    const std::optional<Result>& ended = view.state().result;
    const Telling verdict = ended ? narrate(view.scenario(), endingEvent(*ended)) : Telling{};
    const bool outright = ended && (ended->ending == Ending::WipedOut || ended->ending == Ending::Resigned ||
                                    ended->ending == Ending::Conceded);
    return {
        {"headline", toQt(verdict.text)},
        {"reason", toQt(capitalised(verdict.outcome)) + (outright ? Words::tr(", so points do not count") : QString())},
        {"colour", style::colourOf(ended ? ended->winner : std::nullopt)},
        {"sides", sides}};
}

} // namespace sandtable::rows
