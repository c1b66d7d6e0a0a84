#include "play/mission_model.h"

#include "game/mission.h"
#include "game/plot_words.h"
#include "model/secrets.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"

namespace sandtable {

MissionModel::MissionModel(Session& session) : m_session(session) {
    connect(&session, &Session::began, this, [this] { m_read = {}; });
    connect(&session, &Session::changed, this, &MissionModel::refresh);
}

std::optional<Side> MissionModel::sealedSide() const {
    const View& view = m_session.view();
    const Seats& seats = m_session.game().seats();
    if (m_session.game().state().result || m_session.replaying() || (seats.red && seats.blue)) {
        return std::nullopt;
    }
    const bool deciding = view.pending().kind == Pending::Kind::Decision;
    const Side side = view.reader().value_or(deciding ? view.pending().side : view.state().active);
    return hasSecrets(view.scenario(), side) ? std::optional(side) : std::nullopt;
}

QStringList MissionModel::secretMessagesTo(Side side) const {
    QStringList messages;
    int turn = 0;
    for (const Event& event : m_session.game().events()) {
        turn = event.what == Happening::TurnBegan ? event.count : turn;
        if (event.what == Happening::Message && event.secretOf == side) {
            messages << tr("Turn %1: “%2”").arg(QString::number(turn), toQt(event.subject));
        }
    }
    return messages;
}

void MissionModel::refresh() {
    const View& view = m_session.view();
    const Scenario& scenario = view.scenario();
    const Situation now = view.situation();
    const std::optional<Side> sealed = sealedSide();
    // It must not come and go with each player's turn.
    const auto isReadHere = [&](Side side) {
        return view.reader().value_or(side) == side && hasSecrets(scenario, side);
    };
    m_active = std::ranges::any_of(bothSides, isReadHere) || !eventsBriefed(scenario, view.reader()).empty();
    m_goals.clear();
    for (const MissionGoal& goal : goalsOf(now, view.reader())) {
        const QString prize = briefName(now.name(goal.side)) + ' ' + toQt(goal.prize);
        m_goals << GoalRow{.prize = goal.secret ? tr("Secret: %1").arg(prize) : prize,
                           .progress = withBriefNames(scenario, capitalised(goal.progress)),
                           .sentence = withBriefNames(scenario, eventInWords(scenario, goal.event)),
                           .colour = style::colourOf(scenario, goal.side),
                           .share = goal.share};
    }
    m_timeLeft = m_active && !view.state().result ? withBriefNames(scenario, capitalised(timeLeft(now, view.reader())))
                                                  : QString();
    m_sealedFor = sealed ? sideRow(scenario, *sealed) : SideRow();
    m_overlooked = !view.reader();
    m_unread = sealed && m_read[*sealed] != secretMessagesTo(*sealed).size();
    emit changed();
}

QString MissionModel::openSealedOrders() {
    const std::optional<Side> side = sealedSide();
    if (!side) {
        return {};
    }
    const View own(m_session.game(), side);
    const Scenario& scenario = own.scenario();
    const std::vector<MissionGoal> goals = goalsOf(own.situation(), side);
    QStringList lines;
    for (const int event : eventsBriefed(scenario, side)) {
        if (!scenario.events[event].secret) {
            continue;
        }
        lines << withBriefNames(scenario, eventInWords(scenario, event));
        if (const auto goal = std::ranges::find(goals, event, &MissionGoal::event); goal != goals.end()) {
            lines.last() += ' ' + tr("So far: %1.").arg(withBriefNames(scenario, goal->progress));
        } else if (const int turn = own.state().plot[event].firedIn; turn > 0) {
            lines.last() += ' ' + tr("It happened in turn %1.").arg(turn);
        }
    }
    const QStringList messages = secretMessagesTo(*side);
    m_read[*side] = messages.size();
    refresh();
    lines << messages;
    return lines.isEmpty() ? tr("Nothing has come yet.") : lines.join(QStringLiteral("\n\n"));
}

} // namespace sandtable
