#include "play/debriefer.h"

#include "ai/foresight/debrief_words.h"
#include "game/scheme_words.h"
#include "paint/chance_chart.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"

namespace sandtable {

Debriefer::Debriefer(Session& session, Replayer& replayer, Adviser& adviser)
    : m_session(session), m_replayer(replayer), m_adviser(adviser) {
    connect(&replayer, &Replayer::opened, this, &Debriefer::begin);
    connect(&replayer, &Replayer::changed, this, [this] {
        if (!m_replayer.active()) {
            m_job.cancel();
            m_chances.clear();
            m_planRows.clear();
        }
        emit shownChanged();
    });
}

void Debriefer::begin() {
    const auto game = m_replayer.replay().sharedGame();
    m_hasChances = m_working = ai::mayShowChances(*game);
    m_showsPlans = true;
    m_chances.clear();
    m_moments.clear();
    m_momentRows.clear();
    listPlans();
    emit changed();
    if (!m_hasChances) {
        return;
    }
    const auto factory = m_session.computer()->factory();
    m_job.request([factory, game] { return ai::chancesThrough(*factory, *game); },
                  [this, factory, game](const std::vector<ai::ChancePoint>& chances) {
                      m_chances = chances;
                      m_working = game->state().result.has_value();
                      if (m_working) {
                          m_job.request([factory, game] { return ai::momentsThatMattered(*factory, *game); },
                                        [this](const std::vector<ai::KeyMoment>& moments) { takeMoments(moments); });
                      }
                      emit changed();
                      emit shownChanged();
                  });
}

/// A plan is a secret from any person until the game is over.
void Debriefer::listPlans() {
    const Replay& replay = m_replayer.replay();
    const Game& game = replay.game();
    m_planRows.clear();
    for (const Side side : bothSides) {
        const bool told = game.state().result || (game.seats().red && game.seats().blue);
        for (const Adoption& adoption : told ? adoptionsOf(game, side) : std::vector<Adoption>()) {
            const bool first = adoption.input == game.schemes(side).begin()->first;
            m_planRows << DebriefRow{.title = first ? briefName(game.scenario().sides[side].name) +
                                                          QStringLiteral(" · ") +
                                                          toQt(nameOf(adoption.scheme->temperament))
                                                    : QString(),
                                     .colour = style::colourOf(game.scenario(), side),
                                     .text = withBriefNames(game.scenario(), inWords(game.rules(), adoption)),
                                     .moment = replay.momentBy(adoption.input)};
        }
    }
}

void Debriefer::takeMoments(const std::vector<ai::KeyMoment>& moments) {
    const Replay& replay = m_replayer.replay();
    const Scenario& scenario = replay.game().scenario();
    m_moments = moments;
    for (const ai::KeyMoment& moment : moments) {
        const ai::MomentInWords words = ai::inWords(replay.game().rules(), moment);
        m_momentRows << DebriefRow{withBriefNames(scenario, words.title), style::colourOf(scenario, moment.side),
                                   withBriefNames(scenario, words.account), withBriefNames(scenario, words.advice)};
    }
    m_working = false;
    emit changed();
}

QString Debriefer::chanceNow() const {
    if (m_chances.empty()) {
        return {};
    }
    const long red = std::lround(100 * chanceBy(m_chances, m_replayer.inputsOnShow()).red);
    const PerSide<Army>& sides = m_replayer.scenario().sides;
    return tr("%1 %2%, %3 %4%")
        .arg(briefName(sides.red.name), QString::number(red), briefName(sides.blue.name), QString::number(100 - red));
}

PlanArrows Debriefer::arrowsOnShow() const {
    PlanArrows arrows;
    if (!m_showsPlans || m_planRows.isEmpty() || m_replayer.recalling()) {
        return arrows;
    }
    const Game& game = m_replayer.replay().game();
    for (const Side side : bothSides) {
        const Scheme* scheme = game.schemeAt(side, m_replayer.inputsOnShow());
        // Before its first go, a side is shown with what it was about to do.
        if (const Scheme* first = firstSchemeOf(game, side);
            scheme == nullptr && first != nullptr && first->turn <= 1) {
            scheme = first;
        }
        if (scheme != nullptr) {
            std::ranges::copy(arrowsOf(*scheme, side), std::back_inserter(arrows));
        }
    }
    return arrows;
}

void Debriefer::watch(int moment) {
    if (m_replayer.active() && moment >= 0 && moment < std::ssize(m_moments)) {
        const Replay& replay = m_replayer.replay();
        m_showsPlans = false;
        m_replayer.run(replay.momentBy(m_moments[moment].begin), replay.momentBy(m_moments[moment].end));
    }
}

void Debriefer::tryBetterMove(int moment) {
    const std::optional<ai::KeyMoment::BetterMove> better =
        moment >= 0 && moment < std::ssize(m_moments) ? m_moments[moment].better : std::nullopt;
    if (better) {
        m_replayer.branchAfter(better->inputs, m_moments[moment].side,
                               [this, choice = better->choice] { m_adviser.show(choice); });
    }
}

} // namespace sandtable
