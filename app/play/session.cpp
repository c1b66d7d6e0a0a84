#include "play/session.h"

#include "game/ordering.h"
#include "io/scenario_reader.h"
#include "model/secrets.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"

#include <QThreadPool>

namespace sandtable {

Session::Session() {
    connect(&m_keeper, &GameKeeper::notice, this, &Session::notice);
    connect(&m_keeper, &GameKeeper::openWanted, this, &Session::open);
    connect(&m_pacer, &Pacer::waited, this, &Session::goOn);
    connect(&m_computer, &ComputerSeats::mayGoOn, this, &Session::goOn);
    connect(&m_computer, &ComputerSeats::hurried, this, &Session::hurry);
    connect(&m_computer, &ComputerSeats::reseated, this, [this] {
        m_keeper.noteChange();
        chooseViewer();
        refresh(LogUpdate::Retell);
    });
    connect(&m_handover, &Handover::uncovered, this, [this] {
        // The cover hid any warning about the autosave.
        m_keeper.warnAgain();
        m_remarks.clear();
        refresh(LogUpdate::Retell);
    });
}

void Session::begin(OpenedGame opened) {
    close();
    Game& game = m_game.emplace(std::move(opened.game));
    // Or the first long drag on a crowded table would wait for it.
    QThreadPool::globalInstance()->start([rules = game.sharedRules()] { rules->table().routeGraph(); });
    m_view.emplace(game, Side::Red);
    m_guide.reset();
    m_queue = {};
    m_answers = {};
    if (m_units != nullptr) {
        m_units->deleteLater();
    }
    m_units = new RowListModel<UnitRow>(this);
    m_log.begin();
    m_keeper.begin(game);
    m_pacer.forgetEndOfGo();
    m_handover.begin(game);
    m_computer.begin(game);
    emit began();
    chooseViewer();
    refresh(LogUpdate::Retell);
    m_showing = Showing::Present;
    emit playingChanged();

    QStringList warnings;
    for (const Problem& warning : opened.warnings) {
        warnings << toQt(warning.text());
    }
    if (!warnings.isEmpty()) {
        emit notice(warnings.mid(0, 4).join('\n'), {}, true);
    } else if (game.scenario().rules.uncorrected.any() && !game.state().result) {
        emit notice(tr("This game goes on under the rules as it began. See “Earlier readings” in the rules (F1)."), {},
                    false);
    }
}

void Session::begin(OpenedGame opened, const QFileInfo& file) {
    const bool wasSaved = opened.wasSaved;
    begin(std::move(opened));
    m_keeper.cameFrom(file, wasSaved);
}

void Session::setGuide(std::optional<Guide> guide) {
    m_guide = std::move(guide);
    m_keeper.setAutosaving(!m_guide);
    refresh(LogUpdate::ActOut);
}

bool Session::open(const QUrl& file) {
    const QFileInfo info(file.toLocalFile());
    Read<OpenedGame> opened = Autosave::open(info);
    if (!opened) {
        emit notice(tr("That file could not be opened, and has been left as it was.") + '\n' +
                        describe(info.fileName(), opened.error()),
                    {}, true);
        return false;
    }
    m_keeper.onceSafe(
        [this, game = std::make_shared<OpenedGame>(std::move(*opened)), info] { begin(std::move(*game), info); });
    return true;
}

void Session::restart(std::shared_ptr<const Rules> rules) {
    if (rules->scenario().rules.uncorrected.any()) {
        rules = withCorrections(rules->scenario()).value().rules;
    }
    Game game(std::move(rules), freshSeed(), m_game->diceSource());
    for (const Side side : bothSides) {
        game.setComputer(side, m_game->computer(side));
    }
    game.setNames(m_game->names());
    m_keeper.onceSafe([this, game] { begin({game}); });
}

void Session::playAgain() { restart(m_game->sharedRules()); }

void Session::playAgainInFog() {
    std::vector<Option> options = m_game->scenario().rules.options;
    for (Option& option : options) {
        option.on = option.on || option.id == "fog";
    }
    restart(withOptions(m_game->scenario(), options).value().rules);
}

void Session::leave() {
    m_keeper.onceSafe([this] { close(); });
}

void Session::close() {
    m_pacer.stopWaiting();
    m_computer.stopThinking();
    m_keeper.end();
    m_showing = Showing::Nothing;
    emit playingChanged();
}

bool Session::personDecides() const {
    return m_game->pending().kind == Pending::Kind::Decision && !m_computer.decides() && showsPresent() &&
           !awaitsHandover() && !m_queue.answers();
}

bool Session::umpireMayAct() const {
    return showsPresent() && !m_guide && (personDecides() || (m_computer.paused() && m_computer.decides()));
}

BriefingRow Session::briefing() const { return m_game ? briefingRow(m_game->scenario()) : BriefingRow(); }

ResultRow Session::result() const { return m_game ? resultRow(*m_view, *m_game) : ResultRow(); }

bool Session::admit(const Command& command) {
    const bool umpiring = command.verb == Verb::Umpire && umpireMayAct();
    Verdict verdict;
    if (replaying()) {
        verdict = refuse("", tr("This is a replay. “Play on from here” makes a new game of it").toStdString());
    } else if (m_queue.answers()) {
        verdict = refuse("", tr("Earlier orders are being carried out. Esc calls them off").toStdString());
    } else if (!personDecides() && !umpiring && m_game->pending().kind == Pending::Kind::Decision) {
        verdict = refuse("", tr("It is the other side’s turn").toStdString());
    } else if (m_guide) {
        verdict = m_guide->vet(command);
    }
    if (!verdict) {
        showRefusal(verdict.error());
    }
    return verdict.has_value();
}

bool Session::submit(const Command& command) {
    const bool umpiring = command.verb == Verb::Umpire && umpireMayAct();
    if (!admit(command)) {
        return false;
    }
    if (const Verdict verdict = m_game->submit(command); !verdict) {
        showRefusal(verdict.error());
        return false;
    }
    if (umpiring) {
        m_computer.stopThinking();
    }
    m_keeper.autosave();
    refresh(LogUpdate::ActOut);
    return true;
}

bool Session::order(const Command& command, const std::optional<Tray>& end) {
    return activationFor(m_view->rules(), m_view->state(), command) ? order({waitingOrderFor(command, end)})
                                                                    : submit(command);
}

bool Session::order(std::vector<WaitingOrder> orders) {
    // A lesson asks for one unit's command at a time, so it knows nothing of a group's.
    const Command ofAGroup{Verb::Order};
    if (!admit(orders.size() == 1 ? orders.front().command.value_or(ofAGroup) : ofAGroup)) {
        return false;
    }
    m_queue.add(*m_game, std::move(orders));
    startQueue();
    return true;
}

void Session::startQueue() {
    m_remarks.clear();
    m_queue.review(*m_game);
    while (m_queue.answer(*m_game)) {
    }
    m_keeper.autosave();
    refresh(LogUpdate::ActOut);
}

bool Session::mayKnowOrdersOf(Side side) const { return showsPresent() && m_handover.viewer().value_or(side) == side; }

std::vector<WaitingOrder> Session::waitingOrders() const {
    std::vector<WaitingOrder> orders;
    for (const Side side : bothSides) {
        std::ranges::copy_if(m_queue.waiting(side), std::back_inserter(orders), [&](const WaitingOrder& waiting) {
            return mayKnowOrdersOf(side) && (waiting.command || !waiting.ordered);
        });
    }
    return orders;
}

QString Session::callOffLabel() const {
    if (const std::size_t count = waitingOrders().size(); count > 0) {
        return count == 1 ? tr("Call off 1 order") : tr("Call off %1 orders").arg(count);
    }
    const bool stands =
        std::ranges::any_of(bothSides, [&](Side side) { return m_queue.stands(side) && mayKnowOrdersOf(side); });
    return stands ? tr("Call off standing") : QString();
}

bool Session::callOff() { return !callOffLabel().isEmpty() && callOffFor({Side::Red, Side::Blue}); }

bool Session::callOffFor(std::initializer_list<Side> sides) {
    for (const Side side : sides) {
        if (mayKnowOrdersOf(side)) {
            m_queue.callOff(side);
        }
    }
    emit notice(tr("Called off. Units that have yet to act wait for your orders."), {}, false);
    refresh(LogUpdate::ActOut);
    return true;
}

bool Session::callOffOwn() {
    if (!personDecides()) {
        return callOff();
    }
    const Side side = m_game->pending().side;
    return (m_queue.stands(side) || !m_queue.waiting(side).empty()) && callOffFor({side});
}

void Session::tellRemarks() {
    constexpr qsizetype mostShown = 3;
    const qsizetype told = m_remarks.size();
    // The other player's are kept until they have the screen.
    for (const Side side : bothSides | std::views::filter([this](Side each) { return mayKnowOrdersOf(each); })) {
        for (const std::string& remark : m_queue.takeRemarks(side)) {
            m_remarks << withBriefNames(m_game->scenario(), remark);
        }
    }
    if (m_remarks.size() > told) {
        emit notice(m_remarks.last(std::min(mostShown, m_remarks.size())).join('\n'), {}, false);
    }
}

void Session::alter(const std::function<Verdict(Game&)>& change) {
    if (const Verdict verdict = change(*m_game); !verdict) {
        showRefusal(verdict.error());
        return;
    }
    m_keeper.noteChange();
    refresh(LogUpdate::ActOut);
}

void Session::showRefusal(const Refusal& refusal) {
    emit notice(withBriefNames(m_game->scenario(), refusal.message), toQt(refusal.rule), true);
}

void Session::setNote(int turn, const QString& note) {
    m_game->setNote(turn, note.toStdString());
    m_keeper.autosaveSoon();
}

void Session::endGo() {
    if (!m_game->pending().isDecision(Purpose::Card)) {
        submit({Verb::End});
    } else if (admit({Verb::End})) {
        m_queue.standTheRest(*m_game);
        startQueue();
    }
}

void Session::choose(int choice, bool always) {
    const Prompt prompt = personDecides() ? m_view->rules().prompt(m_view->state()) : Prompt();
    if (choice < 0 || choice >= std::ssize(prompt.choices)) {
        return;
    }
    if (always) {
        m_answers.keep(m_game->pending(), prompt, choice);
    }
    submit(prompt.choices[choice].command);
}

void Session::askAgain() {
    m_answers = {};
    refresh(LogUpdate::ActOut);
}

bool Session::otherPlayedLast() const {
    return m_handover.sharesScreen() && !personDecides() && m_handover.viewer() != m_game->state().active;
}

void Session::undo() {
    if (m_guide || replaying()) {
        return;
    }
    if (!personDecides() && callOff() && !m_game->canUndo()) {
        return;
    }
    if (otherPlayedLast()) {
        return;
    }
    // Hurrying would let the computer answer the very command that is to be taken back.
    if (!m_computer.decides()) {
        hurry();
    }
    if (const Verdict verdict = m_queue.undo(*m_game); !verdict) {
        showRefusal(verdict.error());
        return;
    }
    m_computer.stopThinking();
    refresh(LogUpdate::Retell);
    m_keeper.autosave();
}

QString Session::priceOfGivingUp() const { return m_view ? givingUpInWords(*m_view) : QString(); }

void Session::resign() {
    hurry();
    submit({Verb::Resign});
}

void Session::showPast(View view, const Events& story, const Events& news) {
    m_pacer.stopWaiting();
    m_showing = Showing::Past;
    m_view = std::move(view);
    m_log.showPast(*m_view, story, news);
    showView();
}

void Session::returnToPresent() {
    m_showing = Showing::Present;
    refresh(LogUpdate::Retell);
}

void Session::retell() {
    if (playing()) {
        refresh(LogUpdate::Retell);
    }
}

std::optional<Command> Session::standingAnswer() const {
    return m_guide ? m_guide->standIn() : m_answers.answer(*m_game);
}

bool Session::awaitsHandover() const { return m_handover.otherDecides() && !m_queue.answers() && !standingAnswer(); }

void Session::chooseViewer() {
    // Nobody is known to be at a shared screen, so nothing is shown until it is somebody's turn.
    while (m_handover.sharesScreen() && advance()) {
    }
    m_handover.chooseViewer();
}

bool Session::advance() {
    m_queue.review(*m_game);
    const std::optional<Command> answer = m_queue.answers() ? std::nullopt : standingAnswer();
    if (!answer && !m_queue.answers()) {
        return m_game->roll();
    }
    // The side that answers is not at the screen for it.
    const std::optional<Side> viewer = m_game->viewer();
    const bool answered = answer ? m_game->submit(*answer).has_value() : m_queue.answer(*m_game);
    m_keeper.noteChange();
    m_game->setViewer(viewer);
    return answered;
}

void Session::hurry() {
    if (m_pacer.waiting()) {
        while (!m_computer.paused() && advance()) {
        }
        refresh(LogUpdate::ActOut);
        m_pacer.stopWaiting();
        goOn();
    }
}

void Session::goOn() {
    if (m_showing != Showing::Present || m_pacer.waiting()) {
        return;
    }
    if (awaitsHandover()) {
        m_handover.handOver();
        refresh(LogUpdate::Retell);
    } else if (advance()) {
        refresh(LogUpdate::ActOut);
    } else if (const std::optional<ai::Choice> choice = m_computer.takeChoice()) {
        obeyComputer(*choice);
    }
}

void Session::obeyComputer(const ai::Choice& choice) {
    if (!ai::carryOut(*m_game, choice)) {
        // It would only choose the same again, so the side goes to a person.
        m_game->seat(m_game->pending().side, std::nullopt);
        chooseViewer();
        emit notice(tr("The computer could not find a legal command, so its side is now yours to play."), {}, true);
    }
    m_keeper.noteChange();
    refresh(LogUpdate::ActOut);
}

bool Session::rollsOutOfSight() const {
    const Pending& pending = m_game->pending();
    if (pending.kind == Pending::Kind::Roll && pending.purpose == Purpose::Event) {
        return !mayKnow(m_handover.reader(), m_game->scenario().events[m_game->state().agenda.back().count].secret);
    }
    const std::optional<Side> viewer = m_handover.viewer();
    return viewer && pending.isChance() && pending.unit != noUnit && !m_game->situation().knows(*viewer, pending.unit);
}

bool Session::actsOutOfSight() {
    const Pending& pending = m_game->pending();
    const std::optional<Side> viewer = m_handover.viewer();
    if (!viewer || pending.kind != Pending::Kind::Decision || pending.unit == noUnit ||
        m_game->situation().knows(*viewer, pending.unit)) {
        return false;
    }
    m_queue.review(*m_game);
    return m_queue.answers();
}

void Session::refresh(LogUpdate update) {
    if (replaying()) {
        return;
    }
    m_pacer.stopWaiting();
    // A roll or a waiting order for a unit that is out of sight must not show even as a wait.
    while (((m_pacer.beat() == 0 || actsOutOfSight()) && advance()) || (rollsOutOfSight() && m_game->rollFromSeed())) {
    }
    m_queue.review(*m_game);
    m_view.emplace(*m_game, m_handover.reader());
    Events news;
    if (update == LogUpdate::ActOut) {
        news = m_log.extend(*m_game, *m_view);
    } else {
        m_log.retell(*m_game, *m_view);
    }
    showView();
    tellRemarks();

    const bool rolling = m_game->pending().isChance() && m_game->diceSource() == DiceSource::Seeded;
    const bool goesOnByItself = rolling || m_queue.answers() || standingAnswer();
    if (goesOnByItself) {
        m_pacer.waitBeforeRoll(news);
    } else if (m_computer.decides() || awaitsHandover()) {
        m_pacer.waitBeforePlayer(news);
    }
    m_computer.think();

    // While the computer plays, once a turn is often enough.
    const bool settled =
        !goesOnByItself && (!m_computer.decides() || std::ranges::count(news, Happening::TurnBegan, &Event::what) > 0);
    if (settled && (m_keeper.hasChange() || (update == LogUpdate::ActOut && m_keeper.hasAutosave()))) {
        m_keeper.autosave();
    }
}

void Session::showView() {
    QList<UnitRow> units;
    for (const UnitId id : m_view->situation().unitIds()) {
        units << unitRow(*m_view, id);
    }
    m_status = statusRow(*m_view, {.asking = personDecides() && !standingAnswer(),
                                   .canUndo = m_game->canUndo() && showsPresent() && !m_guide && !otherPlayedLast(),
                                   .replaying = replaying(),
                                   .players = {m_game->computer(Side::Red), m_game->computer(Side::Blue)},
                                   .names = m_game->names()});
    if (const std::optional<Side> side = m_view->side(); std::exchange(m_shownTo, side) != side && side) {
        m_narrowing = true;
        emit narrowingChanged();
        emit viewNarrowed();
    }
    m_units->assign(units);
    if (std::exchange(m_narrowing, false)) {
        emit narrowingChanged();
    }
    emit changed();
}

} // namespace sandtable
