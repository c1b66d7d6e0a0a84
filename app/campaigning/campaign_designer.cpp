#include "campaigning/campaign_designer.h"

#include "campaign/campaign_words.h"
#include "campaign/edits.h"
#include "campaign/links.h"
#include "campaign/made_up.h"
#include "io/scenario_writer.h"
#include "model/limits.h"
#include "paint/qt_geometry.h"
#include "storage/scenario_file.h"

#include <QDir>
#include <fmt/format.h>

namespace sandtable {

namespace {
/// The first of some places that suit a campaign from west to east, or else that which is farthest from any battle.
Point freePlaceIn(const campaign::Campaign& campaign) {
    const Path places{{11, 50}, {36, 18}, {36, 82}, {61, 50}, {86, 18}, {86, 82},
                      {61, 14}, {61, 86}, {36, 50}, {86, 50}, {11, 14}, {11, 86}};
    constexpr double roomEnough = 20;
    return std::ranges::max(places, {}, [&](Point place) {
        double room = roomEnough;
        for (const campaign::Battle& battle : campaign.battles) {
            room = std::min(room, distance(place, battle.at));
        }
        return room;
    });
}
} // namespace

CampaignDesigner::CampaignDesigner(Library& library, DesignScreenModel& design, Campaigner& campaigner)
    : m_library(library), m_design(design), m_campaigner(campaigner) {
    connect(&m_theatre, &Theatre::chosenChanged, this, &CampaignDesigner::showBattle);
    connect(&m_testing, &BackgroundJob::failed, this, &CampaignDesigner::tell);
    connect(&m_makingUp, &BackgroundJob::failed, this,
            [this](const QString& why) { tell(tr("No campaign could be made up: %1").arg(why)); });
    connect(design.designer(), &Designer::activeChanged, this, [this] {
        const Designer& designer = *m_design.designer();
        if (!designer.active() && std::exchange(m_drawing, false) && designer.draft().playable()) {
            editBattle(
                [&](Json& json, int place) { campaign::replaceScenario(json, place, designer.draft().whole()); });
        }
    });
}

void CampaignDesigner::tell(const QString& trouble) { emit m_library.session().notice(trouble, {}, true); }

const campaign::Battle* CampaignDesigner::battle() const {
    const int chosen = m_theatre.chosen();
    return m_draft && chosen >= 0 && chosen < std::ssize(m_draft->campaign().battles)
               ? &m_draft->campaign().battles[chosen]
               : nullptr;
}

QString CampaignDesigner::title() const { return m_draft ? toQt(m_draft->campaign().title) : QString(); }

QString CampaignDesigner::briefing() const { return m_draft ? toQt(m_draft->campaign().briefing) : QString(); }

QString CampaignDesigner::battleTitle() const {
    return battle() != nullptr ? toQt(battle()->scenario().title) : QString();
}

QList<int> CampaignDesigner::replacements() const {
    const PerSide<int> given = battle() != nullptr ? battle()->replacements : PerSide<int>();
    return {given.red, given.blue};
}

QString CampaignDesigner::status() const {
    if (!m_draft || m_draft->campaign().battles.empty()) {
        return tr("Add a battle to begin. Its units become the roster.");
    }
    const campaign::CampaignLayout& now = m_draft->now();
    if (!now.problems.empty() || !now.warnings.empty()) {
        const Problem& first = (now.problems.empty() ? now.warnings : now.problems).front();
        const int number = toQt(first.place).section('[', 1).section(']', 0, 0).toInt();
        const bool ofABattle = first.place.starts_with("battles[") && number < std::ssize(now.campaign->battles);
        return ofABattle ? toQt(now.campaign->battles[number].scenario().title + ": " + first.cause)
                         : toQt(first.text());
    }
    const QString length = tr("It takes %1.").arg(toQt(lengthInWords(*now.campaign)));
    return m_draft->file().isEmpty() ? length
                                     : length + ' ' + tr("Kept as %1").arg(QDir::toNativeSeparators(m_draft->file()));
}

QList<GalleryEntry> CampaignDesigner::scenarios() const {
    if (m_draft && !m_draft->campaign().battles.empty()) {
        return m_library.battlesFor(m_draft->campaign().opening().rules);
    }
    QList<GalleryEntry> all = m_library.gallery()->all();
    all.removeIf([](const GalleryEntry& entry) { return entry.family < 0; });
    return all;
}

void CampaignDesigner::begin(campaign::CampaignLayout layout, const KnownFile& file) {
    m_draft.emplace(std::move(layout), file);
    followDraft();
    m_theatre.choose(draft().campaign().first);
    emit activeChanged();
}

void CampaignDesigner::create() { begin(campaign::layOutCampaign(campaign::blankCampaign()).value(), {}); }

void CampaignDesigner::open(const QString& file) {
    const Read<std::string> text = textOfScenario(file);
    Read<campaign::CampaignLayout> layout =
        text.and_then(parseJson).and_then([](const Json& json) { return campaign::layOutCampaign(json); });
    // The designer can mend the arrows and show the rest, but has no place for a slip in any other key.
    const auto mendable = [&](const Problem& problem) {
        return problem.place == "battles" ? layout->campaign->battles.empty()
                                          : problem.kind == Problem::Kind::Other && problem.place.ends_with("].next");
    };
    if (layout && !std::ranges::all_of(layout->problems, mendable)) {
        layout = tl::unexpected(Problems(layout->problems));
    }
    if (!layout) {
        tell(describe(QFileInfo(file).fileName(), layout.error()));
        return;
    }
    begin(std::move(*layout), file.startsWith(':') || hasComments(*text) ? KnownFile() : KnownFile::asItIs(file));
}

void CampaignDesigner::surprise() {
    emit aboutToChange();
    if (!makeSafe()) {
        return;
    }
    if (const QString why = m_design.surpriser()->refusal(); !why.isEmpty()) {
        tell(why);
        return;
    }
    m_makingUp.run([this, wishes = m_design.surpriser()->wishes()](const BackgroundJob::OnProgress& onProgress) {
        return [this, made = campaign::makeUpCampaign(wishes, freshSeed(), onProgress)] {
            create();
            edit([&](Json& json) { json = made.json; });
            m_theatre.choose(0);
            if (made.trials.games > 0) {
                showTrials(made.trials);
                emit m_library.session().notice(m_verdict.section('\n', 0, 0), {}, false);
            }
        };
    });
}

bool CampaignDesigner::makeSafe() {
    const Read<void> kept = m_draft ? m_draft->keep() : Read<void>();
    if (!kept) {
        tell(tr("The campaign could not be kept. %1").arg(describe(title(), kept.error())));
    }
    return kept.has_value();
}

void CampaignDesigner::close() {
    m_testing.cancel();
    m_makingUp.cancel();
    m_draft.reset();
    emit activeChanged();
}

void CampaignDesigner::followDraft() {
    makeSafe();
    m_testing.cancel();
    m_verdict.clear();
    m_figures.clear();
    m_roster.assign(rosterRows(draft().campaign()));
    m_theatre.show(draft().now().campaign, std::nullopt);
    emit changed();
    emit tested();
}

void CampaignDesigner::showBattle() {
    const bool any = battle() != nullptr;
    m_links.assign(any ? linkRows(draft().campaign(), m_theatre.chosen()) : QList<CampaignLineRow>());
    m_parts.assign(any ? partRows(draft().campaign(), m_theatre.chosen()) : QList<CampaignLineRow>());
    emit battleChanged();
}

void CampaignDesigner::edit(const std::function<void(Json&)>& change) {
    emit aboutToChange();
    takeTyping(change);
}

void CampaignDesigner::takeTyping(const std::function<void(Json&)>& change) {
    // A field gives up what was typed in it as the screen goes.
    if (!m_draft) {
        return;
    }
    const std::shared_ptr<const Json> before = m_draft->now().json;
    if (const Read<void> made = m_draft->edit(change); !made) {
        tell(describe(title(), made.error()));
    } else if (m_draft->now().json != before) {
        followDraft();
    }
}

void CampaignDesigner::editBattle(const std::function<void(Json&, int)>& change) {
    if (battle() != nullptr) {
        edit([&](Json& json) { change(json, m_theatre.chosen()); });
    }
}

void CampaignDesigner::undo() {
    emit aboutToChange();
    draft().undo();
    followDraft();
}

void CampaignDesigner::redo() {
    emit aboutToChange();
    draft().redo();
    followDraft();
}

void CampaignDesigner::setTitle(const QString& title) {
    takeTyping([&](Json& json) { json["title"] = title.trimmed().toStdString(); });
}

void CampaignDesigner::setBriefing(const QString& briefing) {
    takeTyping([&](Json& json) { json["briefing"] = briefing.toStdString(); });
}

void CampaignDesigner::addBattle(const QString& file) {
    const int count = static_cast<int>(draft().campaign().battles.size());
    const Read<Game> opening =
        count < limits::battles
            ? m_library.opening(file)
            : unreadable("", tr("a campaign may have %1 battles").arg(limits::battles).toStdString());
    if (!opening) {
        tell(describe(QFileInfo(file).fileName(), opening.error()));
        return;
    }
    edit([&](Json& json) {
        campaign::addBattle(json, Json::parse(opening->scenario().source), freePlaceIn(draft().campaign()));
    });
    m_theatre.choose(count);
}

void CampaignDesigner::removeBattle() { editBattle(campaign::removeBattle); }

void CampaignDesigner::beginHere() {
    editBattle([](Json& json, int place) { json["first"] = json["battles"][place]["id"]; });
}

void CampaignDesigner::moveBattle(const QPointF& to) {
    const auto onTheMap = [](double place) { return std::round(std::clamp(place, 0.0, campaign::theatreSide)); };
    editBattle([&](Json& json, int place) {
        json["battles"][place]["at"] = tidyJson(Point{onTheMap(to.x()), onTheMap(to.y())});
    });
}

void CampaignDesigner::link(int branch, int choice) {
    const auto result = static_cast<campaign::Branch>(branch);
    editBattle([&](Json& json, int place) {
        campaign::link(json, place, result, sequelsOnOffer(draft().campaign(), result).at(choice));
    });
}

void CampaignDesigner::setStory(int branch, const QString& text) {
    if (battle() != nullptr) {
        const std::string result(idOf(static_cast<campaign::Branch>(branch)));
        takeTyping([&](Json& json) { json["battles"][m_theatre.chosen()]["after"][result] = text.toStdString(); });
    }
}

void CampaignDesigner::setReplacements(int side, int points) {
    editBattle([&](Json& json, int place) {
        json["battles"][place]["replacements"][std::string(idOf(static_cast<Side>(side)))] =
            std::clamp(points, 0, limits::points);
    });
}

void CampaignDesigner::cast(int unit, int choice) {
    editBattle([&](Json& json, int place) {
        constexpr int enlisting = 1;
        const Unit& part = battle()->scenario().units.at(unit);
        const std::vector<campaign::RosterUnit>& roster = draft().campaign().roster;
        const bool enlisted = std::ranges::count(roster, part.id, &campaign::RosterUnit::id) > 0;
        if (choice > enlisting) {
            campaign::cast(json, place, unit, rosterOf(draft().campaign(), part.side).at(choice - enlisting - 1));
        } else if (choice == enlisting && !enlisted) {
            campaign::enlist(json, place, unit);
        } else if (choice < enlisting && enlisted) {
            campaign::cast(json, place, unit, std::nullopt);
        }
    });
}

void CampaignDesigner::drawBattle() {
    emit aboutToChange();
    if (battle() != nullptr) {
        m_design.designer()->begin(
            design::Draft::open((*draft().now().json)["battles"][m_theatre.chosen()]["scenario"]).value());
        m_drawing = true;
    }
}

void CampaignDesigner::rename(int unit, const QString& name) {
    takeTyping([&](Json& json) { campaign::setOnRoster(json, unit, "name", name.trimmed().toStdString()); });
}

void CampaignDesigner::setStrength(int unit, int strength) {
    edit([&](Json& json) { campaign::setOnRoster(json, unit, "strength", std::clamp(strength, 1, limits::strength)); });
}

void CampaignDesigner::setQuality(int unit, int choice) {
    edit([&](Json& json) { campaign::setOnRoster(json, unit, "quality", idOf(static_cast<Quality>(choice))); });
}

void CampaignDesigner::discharge(int unit) {
    edit([&](Json& json) { campaign::discharge(json, unit); });
}

void CampaignDesigner::showTrials(const campaign::TrialResult& result) {
    m_verdict = toQt(fmt::format("{}", fmt::join(trialsInWords(draft().campaign(), result), "\n")));
    m_figures.clear();
    for (const std::vector<std::string>& row : trialRows(draft().campaign(), result)) {
        for (const std::string& figure : row) {
            m_figures << toQt(figure);
        }
    }
    emit tested();
}

void CampaignDesigner::testBalance() {
    if (!playable()) {
        tell(status());
        return;
    }
    m_testing.run([this, whole = draft().now().campaign](const BackgroundJob::OnProgress& onProgress) {
        constexpr int games = 100;
        return [this, result = campaign::playTrials({whole, 0}, {.games = games, .seed = freshSeed()}, [&](int done) {
                          return onProgress(1.0 * done / games);
                      })] { showTrials(result); };
    });
}

void CampaignDesigner::play(const QString& redPlayer, const QString& bluePlayer) {
    campaign::Progress progress(draft().now().campaign, freshSeed());
    progress.computers = Library::choosePlayers({redPlayer, bluePlayer});
    progress.names = Library::namesOfPlayers(progress.computers);
    m_testing.cancel();
    m_campaigner.begin(std::move(progress));
}

} // namespace sandtable
