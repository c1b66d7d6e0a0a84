#include "editor/balancer.h"

#include "paint/qt_geometry.h"

#include <nlohmann/json.hpp>

namespace sandtable {

Balancer::Balancer(Designer& designer, Session& session) : m_designer(designer), m_session(session) {
    m_pool.setMaxThreadCount(1);
    connect(&designer, &Designer::activeChanged, this, [this] {
        m_tested.reset();
        m_result = {};
        m_report = {};
        m_fixes.clear();
        cancel();
    });
    connect(&designer, &Designer::changed, this, [this] {
        const bool outdated = m_tested && m_tested->json() != m_designer.draft().json();
        if (std::exchange(m_outdated, outdated) != outdated) {
            emit changed();
        }
    });
}

Balancer::~Balancer() {
    if (m_wanted) {
        *m_wanted = false;
    }
}

void Balancer::run(std::function<std::function<void()>(const Progress&)> work) {
    cancel();
    m_wanted = std::make_shared<std::atomic<bool>>(true);
    m_progress = 0;
    m_pool.start([this, wanted = m_wanted, work = std::move(work)] {
        const auto post = [&](const std::function<void()>& then) {
            QMetaObject::invokeMethod(this, [wanted, then] {
                if (*wanted) {
                    then();
                }
            });
        };
        std::function<void()> keep;
        try {
            keep = work([&](double share) {
                post([this, share] {
                    m_progress = share;
                    emit progressed();
                });
                return wanted->load();
            });
        } catch (const std::exception& error) {
            keep = [this, why = toQt(error.what())] {
                emit m_designer.notice(tr("The games could not be played: %1").arg(why), {}, true);
            };
        }
        post([this, keep] {
            keep();
            cancel();
        });
    });
    emit progressed();
    emit changed();
}

void Balancer::cancel() {
    if (m_wanted) {
        *std::exchange(m_wanted, nullptr) = false;
    }
    emit changed();
}

void Balancer::start() {
    if (!m_designer.checkPlayable()) {
        return;
    }
    run([this, draft = m_designer.draft(), games = m_games](const Progress& progress) -> std::function<void()> {
        const ai::MatchResult result =
            ai::playMatch(Game(draft.sharedRules(), 0), {.games = games, .seed = freshSeed(), .notesGames = true},
                          [&](int played) { return progress(1.0 * played / games); });
        return [this, draft, result] {
            m_tested = draft;
            m_result = result;
            m_report = balanceReport(draft.scenario(), result);
            m_fixes.clear();
            m_searched = false;
            m_outdated = draft.json() != m_designer.draft().json();
        };
    });
}

void Balancer::suggest() {
    if (!m_tested) {
        return;
    }
    run([this, draft = *m_tested, share = design::redShareOf(m_result),
         games = m_games / 2](const Progress& progress) -> std::function<void()> {
        return [this, fixes = design::suggestFixes(draft, share, games, progress)] {
            m_fixes = fixes;
            m_searched = true;
        };
    });
}

QList<FixRow> Balancer::fixes() const {
    QList<FixRow> rows;
    for (const design::Fix& fix : m_fixes) {
        rows << fixRow(m_tested->scenario(), fix);
    }
    return rows;
}

void Balancer::apply(int fix) {
    if (!m_outdated) {
        m_designer.edit([changed = m_fixes.at(fix).scenario](Json& scenario, design::Remarks&) {
            scenario = *changed;
            return design::Pieces();
        });
        start();
    }
}

void Balancer::watch(int game) {
    Game again(m_tested->sharedRules(), m_result.notes.at(game).seed);
    for (const Side side : bothSides) {
        again.seat(side, ai::MatchOptions().players[side]);
    }
    m_session.begin({std::move(again)});
    m_session.markTrial();
}

} // namespace sandtable
