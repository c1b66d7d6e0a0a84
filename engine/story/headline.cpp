#include "story/headline.h"

#include "core/speech.h"
#include "game/landmarks.h"
#include "game/plot_narrative.h"
#include "game/plot_words.h"

namespace sandtable::story {

namespace {
/// The landmark that saw most of the fighting, if one saw a third of it.
std::string sceneOf(const Writer& writer) {
    std::map<std::string, double> weights;
    double whole = 0;
    for (const Phase& phase : writer.facts().phases) {
        for (const std::size_t i : phase.told()) {
            if (const Incident& fight = writer.facts().incidents[i]; fight.isFight() && fight.at) {
                const int objective = objectiveRound(writer.scenario(), fight);
                const Point at = objective < 0 ? *fight.at : writer.scenario().objectives[objective].at;
                weights[localityOf(writer.scenario(), writer.record().table(), at).landmark] += fight.weight();
                whole += fight.weight();
            }
        }
    }
    const auto most = std::ranges::max_element(weights, {}, [](const auto& each) { return each.second; });
    return most == weights.end() || most->first.empty() || most->second < whole / 3 ? "" : say("at {}", most->first);
}

/// The result from the side of whoever won or leads, W. With neither, W is red.
class FrontPage {
public:
    explicit FrontPage(Writer& writer)
        : m_writer(writer), m_outcome(writer.facts().outcome),
          m_side(m_outcome.result && m_outcome.result->winner
                     ? *m_outcome.result->winner
                     : (m_outcome.sides.blue.points > m_outcome.sides.red.points ? Side::Blue : Side::Red)),
          m_ours(m_outcome.sides[m_side]), m_theirs(m_outcome.sides[enemyOf(m_side)]),
          m_won(m_outcome.result && m_outcome.result->winner) {
        const int turn = writer.record().end().state().turn;
        for (const int objective : m_ours.held) {
            if (std::ranges::count(m_theirs.heldAtFirst, objective) > 0) {
                m_taken.push_back(objective);
            }
        }
        std::ranges::stable_sort(m_taken, std::greater(),
                                 [&](int i) { return writer.scenario().objectives[i].points; });
        m_slots = {
            {"W", writer.side(m_side)},
            {"L", writer.side(enemyOf(m_side))},
            {"at", sceneOf(writer)},
            {"turn", std::to_string(turn)},
            {"turns", countInWords(turn, said("turn"), said("turns"))},
            {"score", scoreInWords(m_ours.points, m_theirs.points)},
            {"points", m_ours.points == 0 ? said("no points") : counted(m_ours.points, said("point"), said("points"))},
            {"O", writer.objective(m_outcome.mostFoughtOver)},
            {"times", timesInWords(m_outcome.changesOfHands)},
            {"taken", Slot([this] {
                 return Noun{m_writer.objectives(m_taken), m_taken.size() > 1 ? Number::Many : Number::One};
             })},
            {"held", writer.objectives(m_ours.heldAtFirst)}};
    }

    Sentence headline() {
        set("S", m_writer.side(m_side));
        set("E", m_writer.side(enemyOf(m_side)));
        set("W", m_writer.bareSide(m_side));
        set("L", m_writer.bareSide(enemyOf(m_side)));
        if (!m_outcome.result) {
            if (m_writer.record().chapters().empty()) {
                return write({toSay("Before the battle")});
            }
            if (!pointsCanDecide(m_writer.scenario(), std::nullopt)) {
                return write({toSay("Still in the balance in turn {turn} {at}")});
            }
            return m_ours.points == m_theirs.points ? write({toSay("All square in turn {turn} {at}")})
                                                    : write({toSay("{W} ahead in turn {turn} {at}")});
        }
        if (!m_outcome.anyFighting && m_writer.record().fromTheStart()) {
            return m_won ? write({toSay("{W} {W:wins/win} without a shot")}) : write({toSay("A draw without a shot")});
        }
        if (!m_won) {
            return write({toSay("Honours even {at}"), toSay("Nothing settled {at}"), toSay("Deadlock {at}")});
        }
        if (m_outcome.result->ending == Ending::Mission) {
            return headlineOfMission();
        }
        return decidedOnPoints(*m_outcome.result) ? headlineOnPoints() : headlineOfKnockOut();
    }

    Paragraph lead() {
        Paragraph paragraph{result()};
        if (const std::optional<Sentence> hook = this->hook()) {
            paragraph.push_back(*hook);
        }
        if (const std::optional<Sentence> cost = this->cost()) {
            paragraph.push_back(*cost);
        }
        return paragraph;
    }

private:
    void set(const std::string& name, Slot slot) { m_slots.insert_or_assign(name, std::move(slot)); }
    Sentence write(Patterns patterns) { return m_writer.write(patterns, m_slots); }

    Sentence headlineOfMission() {
        const Scenario& scenario = m_writer.scenario();
        const std::optional<int> event = m_outcome.result->event;
        const When when = event ? scenario.events[*event].when : When{.roll = {1}};
        if (waitsOnlyForTime(when)) {
            return write({toSay("Time runs out for {E} {at}"), toSay("{W} {W:holds/hold} out {at}")});
        }
        if (!when.blown.empty()) {
            set("B", placeInSentence(scenario.bridges[when.blown.front()].name));
            return write({toSay("{B} goes up, and {S} {S:has/have} won")});
        }
        if (when.exited && when.exited->who.side == m_side) {
            return write({toSay("{W} {W:gets/get} through"), toSay("{L} cannot stop {S}")});
        }
        if (when.holds && when.holds->side == m_side && when.holds->count == std::ssize(when.holds->objectives)) {
            set("O", m_writer.objectives(when.holds->objectives));
            return write({toSay("{W} {W:holds/hold} {O}, and {W:wins/win}")});
        }
        return write({toSay("Mission accomplished for {S} {at}"), toSay("{W} {W:pulls/pull} it off {at}")});
    }

    Sentence headlineOfKnockOut() {
        if (m_outcome.result->ending == Ending::Resigned) {
            return write({toSay("{L} {L:gives/give} up the fight {at}"), toSay("{L} {L:concedes/concede} {at}")});
        }
        if (m_outcome.result->ending == Ending::Conceded || m_outcome.result->ending == Ending::Broke) {
            return write({toSay("{L} can take no more {at}"), toSay("{W} {W:breaks/break} the enemy {at}")});
        }
        if (m_ours.standing.size() == 1 && m_ours.destroyed.size() > 1) {
            return write({toSay("{W} {W:wins/win} with one unit standing {at}")});
        }
        if (m_ours.destroyed.empty() && m_theirs.destroyed.size() > 2) {
            return write({toSay("A clean sweep for {S} {at}"), toSay("{W} {W:wins/win} {at} without losing a unit")});
        }
        if (m_writer.record().lastTurn() <= 4) {
            return write({toSay("All over for {E} in {turns}"), toSay("{W} {W:needs/need} only {turns} {at}")});
        }
        if (2 * m_ours.destroyed.size() > m_ours.units.size()) {
            return write({toSay("A costly victory for {S} {at}"), toSay("{W} {W:outlasts/outlast} {E} {at}")});
        }
        return m_theirs.destroyed.size() == m_theirs.units.size()
                   ? write({toSay("{L} wiped out {at}"), toSay("{L} destroyed to the last unit {at}")})
                   : write({toSay("{W} {W:sweeps/sweep} the field {at}")});
    }

    const Incident* lastCapture() const {
        const Incidents& all = m_writer.facts().incidents;
        const auto found = std::ranges::find_if(all, [&](const Incident& each) {
            return each.kind == Incident::Kind::Capture && each.side == m_side &&
                   each.turn == m_writer.record().lastTurn();
        });
        return found == all.end() ? nullptr : &*found;
    }

    bool turnedOnPoints() const {
        const std::optional<TurningPoint>& turning = m_writer.facts().turningPoint;
        return turning && turning->measure == TurningPoint::Measure::Points;
    }

    bool cameFromBehind() const {
        const std::optional<TurningPoint>& turning = m_writer.facts().turningPoint;
        return turnedOnPoints() && 2 * turning->turn > m_writer.record().lastTurn() && turning->turn > 2 &&
               turning->before[m_side] < turning->before[enemyOf(m_side)];
    }

    bool keptAll() const {
        return m_writer.record().fromTheStart() && !m_ours.heldAtFirst.empty() &&
               std::ranges::none_of(m_writer.facts().incidents, [&](const Incident& each) {
                   return each.kind == Incident::Kind::Capture &&
                          std::ranges::count(m_ours.heldAtFirst, each.objective) > 0;
               });
    }

    const Exit* exitOf(Side side) const {
        const std::vector<Exit>& exits = m_writer.scenario().exits;
        return std::ranges::count(exits, side, &Exit::side) == 1 ? &*std::ranges::find(exits, side, &Exit::side)
                                                                 : nullptr;
    }

    Sentence headlineOnPoints() {
        if (const Incident* capture = lastCapture();
            capture != nullptr && turnedOnPoints() && m_writer.facts().turningPoint->turn == capture->turn) {
            set("O", m_writer.objective(capture->objective));
            return write({toSay("{W} {W:snatches/snatch} {O}, and victory, in the last turn")});
        }
        if (const Exit* exit = exitOf(m_side); exit != nullptr && m_ours.escaped.size() > 1) {
            set("exit", placeInSentence(exit->name));
            set("count", unitsInWords(m_ours.escaped.size()));
            return write({toSay("{W} {W:gets/get} {count} away by {exit}")});
        }
        if (m_outcome.changesOfHands > 1 && std::ranges::count(m_ours.held, m_outcome.mostFoughtOver) > 0) {
            return write(
                {toSay("{W} {W:has/have} the last word at {O}"), toSay("{W} {W:wins/win} the tussle for {O}")});
        }
        if (!m_taken.empty()) {
            set("O", m_writer.objective(m_taken.front()));
            return write({toSay("{W} {W:takes/take} {O}, and the day"), toSay("{W} {W:carries/carry} {O}")});
        }
        if (keptAll()) {
            set("O", m_writer.objective(m_ours.heldAtFirst.front()));
            return write({toSay("{W} {W:holds/hold} {O} to the end"), toSay("{L} {L:fails/fail} to take {O}")});
        }
        if (const Exit* exit = exitOf(enemyOf(m_side)); exit != nullptr && m_theirs.escaped.empty()) {
            set("exit", placeInSentence(exit->name));
            return write({toSay("{L} never {L:gets/get} away by {exit}")});
        }
        if (cameFromBehind()) {
            return write({toSay("{W} {W:comes/come} from behind {at}")});
        }
        return m_ours.points == m_theirs.points + 1
                   ? write({toSay("{W} {W:wins/win} by a single point {at}")})
                   : write({toSay("{W} {W:carries/carry} the day {at}"), toSay("{W} {W:prevails/prevail} {at}")});
    }

    Sentence result() {
        const bool level = m_ours.points == m_theirs.points;
        if (m_writer.record().chapters().empty() && !m_outcome.result) {
            return write({toSay("The first turn had yet to begin.")});
        }
        if (!m_outcome.result && !pointsCanDecide(m_writer.scenario(), std::nullopt)) {
            return write({toSay("This battle is unfinished: in turn {turn}, neither {W} nor {L} had won it.")});
        }
        if (!m_outcome.result) {
            return level
                       ? write({toSay(
                             "This battle is unfinished: in turn {turn}, {W} and {L} were level, with {points} each.")})
                       : write({toSay("This battle is unfinished: in turn {turn}, {W} led {L} by {score}.")});
        }
        if (!m_won) {
            return write({toSay("After {turns} there was nothing to choose between {W} and {L}, with {points} each."),
                          toSay("{W} and {L} fought to a draw in {turns}, with {points} each.")});
        }
        switch (m_outcome.result->ending) {
        case Ending::Resigned:
            if (m_writer.scenario().sides[enemyOf(m_side)].withdrawsBy) {
                return write({toSay("{L} broke off the fight in turn {turn}, and left the field to {W}.")});
            }
            return write({toSay("{L} resigned in turn {turn}, and left the field to {W}.")});
        case Ending::Conceded:
        case Ending::Broke:
            return write({toSay("{W} won in turn {turn}, when {L} had lost too much to go on.")});
        case Ending::Mission:
            set("why", missionInWords(m_writer.scenario(), m_outcome.result->event));
            return write({toSay("{W} won in turn {turn}, by the terms of the mission ({why}).")});
        case Ending::WipedOut:
            return write(
                {toSay("{W} won outright in turn {turn}, when {L} had no fighting unit left on the table."),
                 toSay("By turn {turn} {L} had no fighting unit left on the table, and the field belonged to {W}.")});
        default:
            return write({toSay("{W} beat {L} by {score}, in a battle of {turns}."),
                          toSay("After {turns}, {W} had the better of {L} by {score}."),
                          toSay("{W} won this one in {turns}, beating {L} by {score}.")});
        }
    }

    std::optional<Sentence> hook() {
        const bool whole = m_writer.record().fromTheStart();
        if (m_outcome.changesOfHands > 1 && whole) {
            return write({toSay("{O} changed hands {times}.")});
        }
        for (const Side side : {m_side, enemyOf(m_side)}) {
            // K4: where a side may withdraw, those left on the table get away too.
            const bool counts = !m_writer.record().viewer() && !m_writer.scenario().sides[side].withdrawsBy;
            if (const Fortunes& own = m_outcome.sides[side]; !own.escaped.empty() && counts) {
                set("M", m_writer.side(side));
                set("count", numberInWords(static_cast<int>(own.escaped.size())));
                set("all", unitsInWords(own.units.size()));
                return write({toSay("{M} got {count} of {M:its/their} {all} away.")});
            }
        }
        if (!m_won) {
            return std::nullopt;
        }
        if (cameFromBehind()) {
            set("behind", std::to_string(m_writer.facts().turningPoint->turn));
            return write({toSay("{W} {W:was/were} still behind when turn {behind} began.")});
        }
        if (!m_taken.empty() && whole) {
            return write({toSay("{L} had begun with {taken}, and could not keep {taken:it/them}."),
                          toSay("{W} had wrested {taken} from the enemy.")});
        }
        if (keptAll()) {
            return write({toSay("{W} began with {held}, and never let go.")});
        }
        return m_ours.ledThroughout && m_outcome.result->ending != Ending::Mission && m_writer.record().lastTurn() > 2
                   ? std::optional(write({toSay("{W} led on points at the end of every turn.")}))
                   : std::nullopt;
    }

    std::optional<Sentence> cost() {
        const auto share = [&](const Fortunes& own) {
            const auto lost = static_cast<int>(own.destroyed.size());
            if (m_writer.record().viewer()) {
                return unitsInWords(own.destroyed.size());
            }
            return own.destroyed.size() == own.units.size() && lost > 1
                       ? say("all {}", unitsInWords(own.units.size()))
                       : say("{} out of {}", unitsInWords(own.destroyed.size()),
                             numberInWords(static_cast<int>(own.units.size())));
        };
        const auto again = [&](const Fortunes& own) {
            std::string lost = numberInWords(static_cast<int>(own.destroyed.size()));
            const std::string all = numberInWords(static_cast<int>(own.units.size()));
            if (m_writer.record().viewer()) {
                return lost;
            }
            return lost == all && own.units.size() > 1 ? say("all {}", all) : say("{} out of {}", lost, all);
        };
        set("ours", share(m_ours));
        set("theirs", share(m_theirs));
        set("oursAgain", again(m_ours));
        set("theirsAgain", again(m_theirs));
        if (m_ours.destroyed.empty() && m_theirs.destroyed.empty()) {
            return m_outcome.anyFighting ? std::optional(write({toSay("Neither side lost a whole unit.")}))
                                         : std::nullopt;
        }
        if (share(m_ours) == share(m_theirs)) {
            return write({toSay("Each side lost {ours}.")});
        }
        if (m_ours.destroyed.empty()) {
            return write({toSay("{L} lost {theirs}, and {W} not one.")});
        }
        if (m_theirs.destroyed.empty()) {
            return m_won ? write({toSay("Yet {W} lost {ours}, and {L} not one.")})
                         : write({toSay("{W} lost {ours}, and {L} not one.")});
        }
        if (m_won && m_ours.destroyed.size() > m_theirs.destroyed.size()) {
            return write({toSay("It was the winners who lost more: {ours}, against {theirsAgain}.")});
        }
        return write({toSay("The fighting cost {W} {ours}, and {L} {theirsAgain}."),
                      toSay("{L} lost {theirs}, and {W} {oursAgain}.")});
    }

    Writer& m_writer;
    const Outcome& m_outcome;
    Side m_side;
    const Fortunes& m_ours;
    const Fortunes& m_theirs;
    bool m_won;
    /// The objectives that it has, and the enemy had at first: the most valuable first.
    std::vector<int> m_taken;
    Slots m_slots;
};
} // namespace

Sentence headlineOf(Writer& writer) { return FrontPage(writer).headline(); }

Paragraph leadOf(Writer& writer) { return FrontPage(writer).lead(); }

} // namespace sandtable::story
