#include "campaigning/campaigner.h"

#include "campaign/campaign_words.h"
#include "core/words.h"
#include "io/files.h"
#include "io/save_glance.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"
#include "play/library.h"
#include "storage/recorded_games.h"
#include "storage/save_folders.h"

#include <fmt/format.h>

namespace sandtable {

Campaigner::Campaigner(Session& session) : m_session(session) {
    // Queued, since one game is closed before the next begins, and that may be a replay of the same battle.
    connect(&session, &Session::playingChanged, this, &Campaigner::concludeIfOver, Qt::QueuedConnection);
    connect(
        &session, &Session::began, this,
        [this] {
            if (m_progress && m_session.playing() && !m_session.keeper()->keptElsewhere() &&
                !m_session.game().state().result) {
                emit m_session.notice(tr("This game is no part of the campaign, which waits as it was."), {}, false);
            }
        },
        Qt::QueuedConnection);
    connect(&m_theatre, &Theatre::chosenChanged, this, &Campaigner::notesChanged);
    connect(&m_fighting, &BackgroundJob::failed, this,
            [this](const QString& why) { tell(tr("The computer could not finish the battle: %1").arg(why)); });
}

Campaigner::~Campaigner() {
    // The session outlives this, and could not then keep a battle's last moves.
    if (m_progress) {
        const QSignalBlocker quiet(m_session.keeper());
        m_session.keeper()->end();
    }
}

void Campaigner::tell(const QString& trouble) { emit m_session.notice(trouble, {}, true); }

QString Campaigner::title() const { return m_progress ? toQt(m_progress->campaign().title) : QString(); }

BattleNoteRow Campaigner::past() const {
    if (!m_progress) {
        return {};
    }
    const campaign::Campaign& whole = m_progress->campaign();
    const std::vector<campaign::Chapter>& chapters = m_progress->chapters();
    if (chapters.empty()) {
        return {tr("The campaign"), toQt(capitalised(lengthInWords(whole))), toQt(whole.briefing), {}, style::accent};
    }
    auto told = std::ranges::find(chapters.rbegin(), chapters.rend(), m_theatre.chosen(), &campaign::Chapter::battle);
    told = told == chapters.rend() ? chapters.rbegin() : told;
    const int number = static_cast<int>(chapters.rend() - told);
    return {tr("Battle %1: %2").arg(QString::number(number), toQt(whole.battles[told->battle].scenario().title)),
            toQt(verdictOn(whole, *told)),
            toQt(aftermathOf(whole, *told)),
            told->givenUp ? tr("The field was given up in turn %1.").arg(told->turns) : QString(),
            style::colourOf(whole.opening(), told->outcome.winner),
            number - 1};
}

BattleNoteRow Campaigner::future() const {
    if (!m_progress) {
        return {};
    }
    const campaign::Campaign& whole = m_progress->campaign();
    const campaign::Sequel next = m_progress->next();
    if (!next.battle) {
        return {tr("The end"),
                toQt(sequelInWords(whole, next)),
                tr("The war diary tells the whole story."),
                {},
                style::colourOf(whole.opening(), next.winner)};
    }
    const int chosen = m_theatre.chosen();
    const bool later = chosen >= 0 && chosen != next.battle && battlesAhead(whole, roadOf(*m_progress)).at(chosen);
    const campaign::Battle& battle = whole.battles[later ? chosen : *next.battle];
    const QString now = underWay() ? tr("Under way") : tr("Next");
    return {later ? tr("It may come to this") : now, toQt(battle.scenario().title), toQt(battle.scenario().briefing),
            toQt(fmt::format("{}", fmt::join(whatFollows(whole, battle), "\n"))), style::accent};
}

void Campaigner::setSide(int side) {
    m_side = static_cast<Side>(side);
    show();
}

bool Campaigner::mayShare() const {
    const QList<ArmyRow> rows = m_progress ? armyRows(*m_progress, m_side) : QList<ArmyRow>();
    return std::ranges::any_of(rows, &ArmyRow::mayTake);
}

void Campaigner::show() {
    m_army.assign(armyRows(progress(), m_side));
    m_theatre.show(progress().sharedCampaign(), roadOf(progress()));
    emit changed();
}

void Campaigner::keep() {
    const Read<void> kept = m_kept.keep(progress());
    m_unkept = !kept;
    if (!kept) {
        tell(tr("The campaign could not be kept. %1")
                 .arg(describe(QDir::toNativeSeparators(m_kept.file()), kept.error())));
    }
    show();
}

bool Campaigner::makeSafe() {
    if (m_progress && m_unkept) {
        keep();
    }
    return !m_unkept;
}

void Campaigner::begin(campaign::Progress progress, KeptCampaign kept) {
    m_fighting.cancel();
    m_progress = std::move(progress);
    m_kept = std::move(kept);
    m_side = m_progress->computers.red && !m_progress->computers.blue ? Side::Blue : Side::Red;
    m_theatre.choose(-1);
    m_kept.file().isEmpty() ? keep() : show();
    emit activeChanged();
}

bool Campaigner::isACampaign(const QUrl& file) {
    const std::filesystem::path path = pathOf(file.toLocalFile());
    return campaign::glanceAtCampaign(path) || KeptCampaign::all().contains(QFileInfo(file.toLocalFile())) ||
           (!glanceAtBattle(path) && campaign::isACampaign(readFile(path).value_or("")));
}

void Campaigner::open(const QUrl& file) {
    const QFileInfo info(file.toLocalFile());
    if (m_progress && (QFileInfo(m_kept.file()) == info || !makeSafe())) {
        return;
    }
    const auto kept = std::make_shared<KeptCampaign>();
    if (!kept->adopt(info)) {
        tell(tr("That campaign is open in another window."));
        return;
    }
    Read<campaign::OpenedCampaign> opened = readFile(pathOf(info.filePath())).and_then(campaign::readAnyCampaign);
    if (!opened) {
        tell(tr("That file could not be opened, and has been left as it was.") + '\n' +
             describe(info.fileName(), opened.error()));
        return;
    }
    if (!opened->wasSaved) {
        opened->progress.computers = {playerFrom(Library::redPlayer()), playerFrom(Library::bluePlayer())};
        opened->progress.names = Library::namesOfPlayers(opened->progress.computers);
    }
    m_session.keeper()->onceSafe([this, kept, progress = std::move(opened->progress)] {
        m_session.close();
        begin(progress, std::move(*kept));
        concludeIfOver();
        if (underWay()) {
            fight();
        }
    });
}

void Campaigner::close() {
    m_fighting.cancel();
    m_progress.reset();
    m_kept = {};
    m_unkept = false;
    emit activeChanged();
}

std::optional<OpenedGame> Campaigner::battleInHand() {
    Read<OpenedGame> opened = progress().battleInHand();
    if (!opened && underWay()) {
        tell(tr("The battle in hand could not be read, so it begins again: %1")
                 .arg(toQt(opened.error().front().text())));
        edit().setUnderWay({});
        opened = progress().battleInHand();
    }
    if (!opened) {
        tell(describe(title(), opened.error()));
        return std::nullopt;
    }
    return std::move(*opened);
}

void Campaigner::conclude(const Game& finished) {
    if (const Read<void> recorded = recordGame(finished); !recorded) {
        tell(describe(QDir::toNativeSeparators(ownFolder("record").path()), recorded.error()));
    }
    edit().conclude(finished);
    m_theatre.choose(-1);
    keep();
}

void Campaigner::concludeIfOver() {
    if (m_session.playing() || !underWay()) {
        return;
    }
    if (const std::optional<OpenedGame> opened = battleInHand(); opened && opened->game.state().result) {
        conclude(opened->game);
    } else {
        show();
    }
}

void Campaigner::fight() {
    std::optional<OpenedGame> opened = m_progress && !over() ? battleInHand() : std::nullopt;
    if (!opened) {
        return;
    }
    m_session.begin(std::move(*opened));
    m_session.keeper()->keepWith([this](const Game& game) {
        edit().setUnderWay(savedText(game));
        Read<void> kept = m_kept.keep(progress());
        m_unkept = !kept;
        return kept;
    });
}

void Campaigner::leaveToComputer() {
    shareOutAll();
    const std::optional<OpenedGame> opened = m_progress && !over() ? battleInHand() : std::nullopt;
    if (!opened) {
        return;
    }
    const Seats seats = opened->game.seats();
    const ComputerPlayer standIn{seats.red.value_or(seats.blue.value_or(PlayerKind::Normal))};
    m_fighting.run([this, start = opened->game, standIn](const BackgroundJob::OnProgress& onProgress) {
        Game game = start;
        campaign::fightOut(game, ai::PlayerFactory(game.sharedRules()), standIn,
                           [&] { return onProgress(1.0 * game.state().turn / game.scenario().latestTurn()); });
        return [this, game] { conclude(game); };
    });
}

void Campaigner::revisit(int chapter) {
    Read<OpenedGame> opened = readGame(progress().chapters().at(chapter).save);
    opened ? m_session.begin(std::move(*opened)) : tell(describe(title(), opened.error()));
}

void Campaigner::replace(int unit, int by) {
    edit().replace(unit, by);
    keep();
}

void Campaigner::shareOut() {
    edit().shareOut(m_side);
    keep();
}

int Campaigner::sideWithUnshared() const {
    for (const Side side : bothSides) {
        campaign::Progress shared = progress();
        shared.shareOut(side);
        if (shared.army() != progress().army()) {
            return static_cast<int>(side);
        }
    }
    return -1;
}

QString Campaigner::labelOf(int side) const {
    if (!m_progress) {
        return {};
    }
    const std::string& player = m_progress->names[static_cast<Side>(side)];
    const QString army = briefName(m_progress->campaign().nameOf(static_cast<Side>(side)));
    return player.empty() ? army : army + " · " + briefName(player);
}

void Campaigner::shareOutAll() {
    if (m_progress && sideWithUnshared() >= 0) {
        edit().shareOut(Side::Red);
        edit().shareOut(Side::Blue);
        keep();
    }
}

} // namespace sandtable
