#include "story/phase_prose.h"

#include "core/speech.h"
#include "game/landmarks.h"
#include "game/plot_words.h"
#include "story/incident_prose.h"

namespace sandtable::story {

namespace {
class PhaseTeller {
public:
    PhaseTeller(Writer& writer, const Phase& phase)
        : m_writer(writer), m_facts(writer.facts()), m_phase(phase), m_first(&phase == &m_facts.phases.front()),
          m_last(&phase == &m_facts.phases.back()) {
        const int turns = phase.lastTurn - phase.firstTurn + 1;
        const std::string place = writer.objective(phase.objective);
        m_slots = {{"S", writer.side(phase.side)},
                   {"E", writer.side(enemyOf(phase.side))},
                   {"O", place},
                   {"at", place.empty() ? "" : say("at {}", place)},
                   {"turns", countInWords(turns, said("turn"), said("turns"))},
                   {"span", turns == 1 ? say("turn {}", phase.firstTurn)
                                       : say("the {} {} turns",
                                             m_first ? said("first")
                                                     : (m_last && m_facts.outcome.result ? said("last") : said("next")),
                                             numberInWords(turns))},
                   {"lost", unitsInWords(phase.lost[phase.side].size())},
                   {"won", phase.lost[enemyOf(phase.side)].empty()
                               ? said("none")
                               : numberInWords(static_cast<int>(phase.lost[enemyOf(phase.side)].size()))}};
    }

    Section section() && {
        Section section{title(), turnsInWords(m_phase.firstTurn, m_phase.lastTurn)};
        m_writer.cast().beginSection();
        beginPassage();
        if (m_first) {
            tellOpenings();
        }
        tellTopic();
        for (const Strand& strand : m_phase.strands) {
            tellStrand(strand);
        }
        tellTheRest();
        m_last ? tellFinish() : tellStanding();
        endParagraph();
        section.paragraphs = std::move(m_paragraphs);
        return section;
    }

private:
    void set(const std::string& name, Slot slot) { m_slots.insert_or_assign(name, std::move(slot)); }
    void add(Patterns patterns) { m_passage.sentences.push_back(m_writer.write(patterns, m_slots)); }
    void addOnce(Patterns patterns) {
        if (const char* pattern = m_writer.fresh(patterns)) {
            m_passage.sentences.push_back(m_writer.write(pattern, m_slots));
        }
    }

    void endParagraph() {
        if (!m_passage.sentences.empty()) {
            m_paragraphs.push_back(std::move(m_passage.sentences));
            beginPassage();
        }
    }

    void beginPassage() {
        const bool oneTurn = m_phase.firstTurn == m_phase.lastTurn;
        m_passage = {.turn = oneTurn ? m_phase.firstTurn : 0, .oneTurn = oneTurn};
    }

    const Incident* weightiest(const std::function<bool(const Incident&)>& suits) const {
        const Incident* best = nullptr;
        for (const std::size_t i : m_phase.told()) {
            const Incident& each = m_facts.incidents[i];
            best = suits(each) && (best == nullptr || each.weight() > best->weight()) ? &each : best;
        }
        return best;
    }

    Sentence approachTitle() {
        const auto goalOf = [&](Side side) {
            const std::vector<Thrust>& thrusts = m_facts.openings[side].thrusts;
            return thrusts.empty() ? -1 : thrusts.front().objective;
        };
        const int goal = std::max(goalOf(Side::Red), goalOf(Side::Blue));
        set("O", m_writer.objective(goal));
        if (goal >= 0 && goalOf(Side::Red) == goalOf(Side::Blue)) {
            return m_writer.write({toSay("The race for {O}"), toSay("Converging on {O}")}, m_slots);
        }
        if (goal >= 0 && std::min(goalOf(Side::Red), goalOf(Side::Blue)) < 0) {
            return m_writer.write({toSay("The advance on {O}"), toSay("The approach to {O}")}, m_slots);
        }
        return m_writer.write({toSay("Opening moves"), toSay("Into position")}, m_slots);
    }

    Sentence otherTitle() {
        const Incident* kill = weightiest([](const Incident& each) { return !each.destroyed().empty(); });
        if (kill != nullptr) {
            set("T", m_writer.briefly({kill->destroyed().front()}));
            return m_writer.write({toSay("The end of {T}"), toSay("The loss of {T}")}, m_slots);
        }
        if (weightiest([](const Incident& each) {
                return each.isFight() && std::ranges::any_of(each.everyone(), &Party::beaten);
            }) != nullptr) {
            return m_writer.write({toSay("Hard knocks {at}"), toSay("Hard going {at}"), toSay("Warm work {at}")},
                                  m_slots);
        }
        if (weightiest(&Incident::isFight) != nullptr || m_phase.shots != PerSide<int>()) {
            return m_writer.write({toSay("Skirmishing {at}"), toSay("Trading blows {at}"), toSay("Sparring {at}")},
                                  m_slots);
        }
        return m_writer.write({toSay("Manoeuvres"), toSay("Marching and waiting")}, m_slots);
    }

    Sentence title() {
        using enum Phase::Theme;
        const auto titled = [this](Patterns patterns) { return m_writer.write(patterns, m_slots); };
        const Incident* capture = weightiest(
            [this](const Incident& each) { return each.changeOfHands > 0 && each.objective == m_phase.objective; });
        switch (m_phase.theme) {
        case Stillness:
            return titled({toSay("All quiet")});
        case Approach:
            return approachTitle();
        case Seesaw:
            return titled({toSay("To and fro at {O}"), toSay("The tug of war for {O}")});
        case Capture:
            return capture != nullptr && capture->retaken
                       ? titled({toSay("{S} {S:wins/win} back {O}"), toSay("{O} retaken")})
                       : titled({toSay("{S} {S:takes/take} {O}"), toSay("The fall of {O}")});
        case Escape:
            set("exit", placeInSentence(weightiest([](const Incident& each) {
                                            return each.kind == Incident::Kind::Escape;
                                        })->subject));
            return titled({toSay("The run for {exit}"), toSay("Away by {exit}")});
        case Rout:
            return titled({toSay("{S} {S:pays/pay} dearly {at}"), toSay("A bad spell for {S}"),
                           toSay("{E} {E:gets/get} on top {at}")});
        case CloseQuarters:
            return titled({toSay("Close quarters {at}"), toSay("Coming to grips {at}")});
        case Struggle:
            return titled({toSay("The fight for {O}"), toSay("The struggle at {O}")});
        case Exchange:
            return titled({toSay("Blow for blow"), toSay("Losses on both sides")});
        case Other:
            break;
        }
        return otherTitle();
    }

    std::string goalOf(const Thrust& thrust) const {
        return thrust.exit >= 0 ? placeInSentence(m_writer.scenario().exits[thrust.exit].name)
                                : m_writer.objective(thrust.objective);
    }

    /// More than a few are only counted.
    Slot unitsIn(const Thrust& thrust, std::size_t most) const {
        return thrust.units.size() > most ? Slot(unitsInWords(thrust.units.size()))
                                          : m_writer.units(thrust.units, most);
    }

    void tellOpenings() {
        for (const Side side : bothSides) {
            const Opening& opening = m_facts.openings[side];
            std::vector<Thrust> thrusts = opening.thrusts;
            std::erase_if(thrusts, [&](const Thrust& each) { return goalOf(each).empty(); });
            set("M", m_writer.side(side));
            for (std::size_t i = 0; i < std::min<std::size_t>(2, thrusts.size()); ++i) {
                set(i == 0 ? "G" : "H", unitsIn(thrusts[i], i == 0 ? 3 : 2));
                set(i == 0 ? "P" : "Q", goalOf(thrusts[i]));
            }
            if (thrusts.size() > 1) {
                add({toSay("{M} sent {G} toward {P}, and {H} toward {Q}."),
                     toSay("{M} made for {P} with {G}, while {H} headed for {Q}.")});
            } else if (thrusts.size() == 1) {
                add({toSay("{M} set off for {P} with {G}."), toSay("{M} pushed {G} toward {P}."),
                     toSay("{M} opened by advancing {G} on {P}.")});
            } else if (!opening.thrusts.empty()) {
                set("G", unitsIn(opening.thrusts.front(), 3));
                set("way", compassPoint(opening.thrusts.front().bearing));
                add({toSay("{M} moved {G} {way}."), toSay("{M} began by shifting {G} to the {way}.")});
            } else if (opening.stoodStill && m_phase.theme != Phase::Theme::Stillness) {
                add({toSay("{M} stayed where {M:it was/they were}."), toSay("{M} sat tight.")});
            }
        }
        if (m_phase.told().size() > 3) {
            endParagraph();
        }
    }

    /// A sentence to say where the phase is going.
    void tellTopic() {
        using enum Phase::Theme;
        if (m_phase.theme == Stillness) {
            add({toSay("Nobody moved, and nobody fired.")});
        } else if (m_phase.theme == Rout && m_phase.lost[m_phase.side].size() > 2) {
            addOnce({toSay("{span} cost {S} {lost}, and {E} {won}."),
                     toSay("{span} went badly for {S}, with {lost} lost against {won}.")});
        } else if (m_phase.theme == Seesaw) {
            addOnce({toSay("In {span} each side had {O}, and each lost it.")});
        }
    }

    void tellStrand(const Strand& strand) {
        constexpr int longParagraph = 6;
        if (&strand != &m_phase.strands.front()) {
            endParagraph();
            set("P", m_writer.objective(strand.objective));
            add({toSay("There was a separate fight round {P}."), toSay("Over at {P} the battle took its own course."),
                 toSay("That was only half of it, for there was fighting round {P} too."),
                 toSay("The other fight was round {P}.")});
        }
        for (const std::size_t& i : strand.incidents) {
            const auto toCome = &strand.incidents.back() - &i + 1;
            const auto written = std::ssize(m_passage.sentences);
            if (m_passage.turn != m_facts.incidents[i].turn && written >= 3 && toCome >= 2 &&
                written + toCome >= longParagraph) {
                endParagraph();
            }
            tellIncident(m_writer, i, m_passage);
        }
    }

    void tellTheRest() {
        for (const Side side : bothSides) {
            if (!m_phase.untold[side].empty()) {
                set("M", m_writer.side(side));
                set("D", m_writer.units(m_phase.untold[side]));
                add({toSay("{M} also lost {D}."), toSay("The same stretch of the battle cost {M} {D}."),
                     toSay("{D} went down as well.")});
            }
        }
        const int shots = m_phase.shots.red + m_phase.shots.blue;
        set("shots", numberInWords(shots));
        set("times", timesInWords(m_phase.timesShotAt));
        if (m_phase.mostShotAt != noUnit) {
            set("T", m_writer.unit(m_phase.mostShotAt));
        }
        if (m_phase.theme == Phase::Theme::Approach && shots == 0 && m_phase.lastTurn - m_phase.firstTurn >= 2) {
            add({toSay("For {turns} not a shot was fired."), toSay("{turns} went by without a shot.")});
        } else if (m_phase.harmless && shots > 1) {
            addOnce({toSay("{shots} shots were fired, and none did any harm."),
                     toSay("There was some shooting, all of it harmless.")});
        } else if (m_phase.harmless && shots == 1) {
            addOnce({toSay("The only shot, at {T}, did no harm.")});
        } else if (m_phase.timesShotAt >= 5 && survived(m_phase.mostShotAt) && m_writer.firstTime("endurance")) {
            addOnce({toSay("No unit drew more fire than {T}, shot at {times} and still in the fight."),
                     toSay("Through all this {T} {T:was/were} shot at {times}, and hung on.")});
        }
        if (m_phase.quietTurns >= 2 && !m_phase.strands.empty() && m_last && m_facts.outcome.result) {
            set("quiet", numberInWords(m_phase.quietTurns));
            add({toSay("The last {quiet} turns passed without a loss on either side.")});
        }
        if (m_paragraphs.empty() && m_passage.sentences.empty()) {
            add({toSay("There was some shuffling of positions, and nothing more.")});
        }
    }

    /// How the sides stood after it, if that had changed.
    void tellStanding() {
        const PerSide<int> before = m_first ? m_phase.points : (&m_phase - 1)->points;
        const PerSide<int>& points = m_phase.points;
        const PerSide<int>& fighting = m_phase.fighting;
        const Side leader = points.blue > points.red ? Side::Blue : Side::Red;
        const Side stronger = fighting.blue > fighting.red ? Side::Blue : Side::Red;
        set("W", m_writer.side(leader));
        set("score", scoreInWords(points[leader], points[enemyOf(leader)]));
        set("M", m_writer.side(stronger));
        set("N", m_writer.side(enemyOf(stronger)));
        set("more", numberInWords(fighting[stronger]));
        set("fewer", countInWords(fighting[enemyOf(stronger)], said("fighting unit"), said("fighting units")));
        const bool counts = !m_writer.record().viewer() && m_phase.lost.red.size() + m_phase.lost.blue.size() > 1;
        if (pointsCanDecide(m_writer.scenario(), std::nullopt) && points[leader] > points[enemyOf(leader)] &&
            before[leader] <= before[enemyOf(leader)]) {
            addOnce({toSay("{W} now led by {score}."), toSay("All this put {W} ahead, by {score}.")});
        } else if (counts && fighting.red != fighting.blue) {
            addOnce({toSay("{N} {N:was/were} now down to {fewer}, against {more}."),
                     toSay("That left {N} with {fewer}, and {M} with {more}.")});
        } else if (counts) {
            addOnce({toSay("Each side now had {fewer} left.")});
        }
    }

    void tellFinish() {
        const std::optional<Result>& result = m_facts.outcome.result;
        if (!result || !result->winner) {
            return;
        }
        set("L", m_writer.side(enemyOf(*result->winner)));
        if (result->ending == Ending::WipedOut) {
            add({toSay("{L} had nothing left to fight with, and it was over."),
                 toSay("That was the end, for {L} had no unit left that could hold the field."),
                 toSay("There the battle ended, with nobody left on the table to fight for {L}.")});
        } else if (result->ending == Ending::Resigned || result->ending == Ending::Conceded ||
                   result->ending == Ending::Broke) {
            add({toSay("In the end {L} gave it up.")});
        } else if (result->event && waitsOnlyForTime(m_writer.scenario().events[*result->event].when)) {
            add({toSay("Then time ran out for {L}."), toSay("{L} had no more time.")});
        } else if (result->ending == Ending::Mission) {
            add({toSay("That settled it against {L}."), toSay("With that, {L} had lost.")});
        }
    }

    bool survived(UnitId id) const { return m_writer.record().after(m_phase.lastTurn).onTable(id); }

    Writer& m_writer;
    const Facts& m_facts;
    const Phase& m_phase;
    bool m_first;
    bool m_last;
    Slots m_slots;
    Passage m_passage;
    std::vector<Paragraph> m_paragraphs;
};
} // namespace

Section tellPhase(Writer& writer, const Phase& phase) { return PhaseTeller(writer, phase).section(); }

Sentence captionOf(Writer& writer, const CloseUp& closeUp) {
    const Incident& fight = writer.facts().incidents[closeUp.incident];
    const Party& target = fight.targets.front();
    const char* pattern = toSay("{A} and {T} at close quarters {where}. Turn {turn}, {squares}.");
    if (fight.chargeOn != noUnit) {
        pattern = toSay("The charge of {T}, stopped {where}. Turn {turn}, {squares}.");
    } else if (fight.kind == Incident::Kind::Overrun) {
        pattern = toSay("{T}, overrun by {A} {where}. Turn {turn}, {squares}.");
    } else if (fight.kind == Incident::Kind::Fire && fight.actors.empty()) {
        pattern = toSay("{T} under fire {where}. Turn {turn}, {squares}.");
    } else if (fight.kind == Incident::Kind::Fire) {
        pattern = target.destroyed ? toSay("The end of {T} {where}, under the fire of {A}. Turn {turn}, {squares}.")
                                   : toSay("{T} {where}, under the fire of {A}. Turn {turn}, {squares}.");
    } else if (fight.onset >= Incident::Onset::Charged && fight.actors.size() + fight.targets.size() == 2) {
        pattern = toSay("The charge of {A} on {T} {where}. Turn {turn}, {squares}.");
    } else if (fight.actors.size() + fight.targets.size() > 2) {
        pattern = toSay("{A} against {T} {where}. Turn {turn}, {squares}.");
    }
    Sentence caption =
        writer.write(pattern, {{"A", writer.briefly(unitsOf(fight.actors))},
                               {"T", writer.briefly(unitsOf(fight.targets))},
                               {"where", localityOf(writer.scenario(), writer.record().table(), *fight.at).phrase()},
                               {"turn", std::to_string(fight.turn)},
                               {"squares", squaresIn(writer.scenario(), closeUp.frame)}});
    caption.incident = closeUp.incident;
    return caption;
}

} // namespace sandtable::story
