#include "editor/balancer.h"

#include "core/words.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"

#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
QString verdictOn(const Scenario& scenario, const ai::MatchResult& result) {
    const int decided = result.wins.red + result.wins.blue;
    if (result.draws() > decided) {
        return Balancer::tr("Most games are drawn. Give the sides more to fight for, or more turns.");
    }
    const Side stronger = result.wins.red > result.wins.blue ? Side::Red : Side::Blue;
    const double least = ai::confidenceInterval(result.wins[stronger], decided).first;
    if (least <= 0.5) {
        return Balancer::tr("It is as fair as these games can tell.");
    }
    return (least < 0.6 ? Balancer::tr("It leans to the %1 side.") : Balancer::tr("It favours the %1 side."))
        .arg(toQt(scenario.sides[stronger].name));
}

QVariantMap reportOf(const Scenario& scenario, const ai::MatchResult& result) {
    const auto nameOf = [&](std::optional<Side> side) {
        return side ? toQt(scenario.sides[*side].name) : Balancer::tr("Drawn");
    };
    QVariantList shares;
    for (const std::optional<Side> side :
         {std::optional(Side::Red), std::optional<Side>(), std::optional(Side::Blue)}) {
        const int count = side ? result.wins[*side] : result.draws();
        const auto [least, most] = ai::confidenceInterval(count, result.games);
        shares << QVariantMap{{"name", nameOf(side)},
                              {"colour", style::colourOf(side)},
                              {"share", 1.0 * count / result.games},
                              {"percent", toQt(percent(1.0 * count / result.games))},
                              {"range", Balancer::tr("%1 to %2").arg(toQt(percent(least)), toQt(percent(most)))}};
    }
    QVariantList units;
    for (std::size_t i = 0; i < result.units.size(); ++i) {
        const ai::MatchResult::UnitTally& unit = result.units[i];
        const double games = std::max<double>(1, unit.present);
        units << QVariantMap{{"name", toQt(scenario.units[i].name)},
                             {"colour", style::colourOf(scenario.units[i].side)},
                             {"lost", toQt(percent(unit.destroyed / games))},
                             {"kills", QString::number(unit.kills / games, 'f', 1)}};
    }
    QVariantList games;
    for (const ai::MatchResult::GameNote& note : result.notes) {
        const QString outcome = note.winner ? Balancer::tr("%1 won").arg(nameOf(note.winner)) : Balancer::tr("drawn");
        games << QVariantMap{
            {"colour", style::colourOf(note.winner)},
            {"text", Balancer::tr("Game %1: %2 in turn %3")
                         .arg(QString::number(games.size() + 1), outcome, QString::number(note.turns))}};
    }
    return {{"verdict", verdictOn(scenario, result)},
            {"shares", shares},
            {"units", units},
            {"games", games},
            {"length", Balancer::tr("%1 games between normal computer players, lasting %2 turns on average.")
                           .arg(result.games)
                           .arg(1.0 * result.turns / result.games, 0, 'f', 1)}};
}
} // namespace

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
            m_report = reportOf(draft.scenario(), result);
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

QVariantList Balancer::fixes() const {
    QVariantList list;
    for (const design::Fix& fix : m_fixes) {
        const PerSide<Army>& sides = m_tested->scenario().sides;
        list << QVariantMap{
            {"label", toQt(fix.label)},
            {"detail", tr("%1 %2, %3 %4 in %5 games, a draw being half each")
                           .arg(toQt(sides.red.name), toQt(percent(fix.redShare)), toQt(sides.blue.name),
                                toQt(percent(1 - fix.redShare)), QString::number(fix.games))}};
    }
    return list;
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
