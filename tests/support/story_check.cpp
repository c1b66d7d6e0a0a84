#include "support/story_check.h"

#include "core/distribution.h"
#include "rules/plot/bridges.h"
#include "rules/victory.h"
#include "support/story_words_check.h"

#include <gtest/gtest.h>

#include <set>

namespace sandtable::test {

namespace {
using namespace story;
using enum Happening;
using Kind = Incident::Kind;

template <class Range, class Item> bool has(const Range& range, const Item& item) {
    return std::ranges::find(range, item) != range.end();
}

/// A loss or a destruction, with the shot, melee or ruling that came last before it.
struct Harm {
    int turn = 0;
    const Event* event = nullptr;
    const Event* cause = nullptr;

    bool byFire() const { return cause != nullptr && cause->what == Fired && cause->target == event->unit; }
};

class StoryCheck {
public:
    StoryCheck(const Game& game, std::optional<Side> viewer, FactCounts& checked)
        : m_game(game), m_scenario(game.scenario()), m_viewer(viewerOf(game.state(), viewer)),
          m_events(eventsSeen(game, viewer)), m_replay(game), m_record(m_replay, viewer), m_story(storyOf(m_record)),
          m_facts(m_story.facts), m_checked(checked) {
        int turn = game.checkpoint() ? game.checkpoint()->state.turn : 0;
        const Event* cause = nullptr;
        for (const Event& event : m_events) {
            turn = event.what == TurnBegan ? event.count : turn;
            m_turns[turn].push_back(&event);
            cause = has(std::array{Fired, MeleeBegan, Overran, Umpired, GaveUp, EventFired, ChanceCardTurned,
                                   MinesStruck, BridgeBlown},
                        event.what) &&
                            (event.what != Fired || !event.byDice)
                        ? &event
                        : cause;
            cause = event.what == Trapped && (cause == nullptr || cause->what != MeleeBegan) ? &event : cause;
            if ((event.what == Lost || event.what == Destroyed) && event.unit != noUnit) {
                m_harms.push_back({turn, &event, cause});
            }
        }
        for (const int moment : m_replay.turnEnds()) {
            m_states.push_back(m_replay.viewAt(moment, m_viewer).state());
        }
    }

    void run() {
        std::ranges::for_each(m_facts.incidents, [this](const Incident& each) { checkIncident(each); });
        checkNothingIsLeftOut();
        checkPhases();
        checkOpenings();
        checkCloseUps();
        checkTurningPoint();
        checkUnitOfTheDay();
        checkOutcome();
        expectTrueWords(m_record, m_story, m_checked);
        EXPECT_EQ(wholeText(m_story), wholeText(storyOf(m_record)));
    }

private:
    bool note(const char* fact, bool present = true) {
        m_checked[fact] += present ? 1 : 0;
        return present;
    }
    Side sideOf(UnitId id) const { return m_scenario.units[id].side; }
    Situation after(int turn) const { return m_game.rules().situation(m_states.at(turn)); }

    /// Either unit may be `noUnit`, for any.
    int times(int turn, Happening what, UnitId unit, UnitId target = noUnit) {
        return static_cast<int>(std::ranges::count_if(m_turns[turn], [&](const Event* each) {
            return each->what == what && (unit == noUnit || each->unit == unit) &&
                   (target == noUnit || each->target == target);
        }));
    }

    const Harm* endOf(UnitId unit) const {
        const auto found = std::ranges::find_if(
            m_harms, [&](const Harm& each) { return each.event->what == Destroyed && each.event->unit == unit; });
        return found == m_harms.end() ? nullptr : &*found;
    }

    /// It fired the last shot, overran it, or was its only opponent in that turn's melees.
    bool destroyedBy(UnitId victim, UnitId killer) {
        const Harm* end = endOf(victim);
        if (end == nullptr || end->cause == nullptr || end->cause->what == Umpired) {
            return false;
        }
        if (end->cause->what != MeleeBegan) {
            return end->cause->unit == killer && end->cause->target == victim;
        }
        return times(end->turn, MeleeBegan, killer, victim) + times(end->turn, MeleeBegan, victim, killer) > 0;
    }

    void checkParty(const Incident& incident, const Party& party) {
        const Harm* end = endOf(party.unit);
        EXPECT_TRUE(!party.destroyed || (end != nullptr && end->turn == incident.turn && party.left == 0));
        EXPECT_TRUE(!party.disordered || times(incident.turn, Retreated, party.unit) > 0);
        EXPECT_TRUE(!party.halted || times(incident.turn, Halted, party.unit) > 0);
        EXPECT_TRUE(!party.fellBack || party.disordered);
        EXPECT_TRUE(!note("gave ground", party.gaveGround) || times(incident.turn, GaveGround, party.unit) > 0);
        EXPECT_TRUE(!note("pinned", party.pinned) || times(incident.turn, Pinned, party.unit) > 0);
        EXPECT_TRUE(!note("repulsed", party.repulsed) || times(incident.turn, Repulsed, party.unit) > 0);
        const auto leftIt = [&](const Harm& harm) {
            return harm.turn == incident.turn && harm.event->unit == party.unit && harm.event->plight &&
                   harm.event->plight->strength == party.left;
        };
        EXPECT_TRUE(party.lost == 0 || std::ranges::any_of(m_harms, leftIt));
        EXPECT_LE(party.before, m_scenario.units[party.unit].fullStrength);
    }

    void checkFire(const Incident& fire) {
        const Party& target = fire.targets.front();
        int lost = 0;
        std::set<UnitId> firers;
        for (const Harm& harm : m_harms) {
            if (harm.turn == fire.turn && harm.event->unit == target.unit && harm.byFire()) {
                lost += harm.event->what == Lost ? harm.event->count : 0;
                firers.insert(harm.cause->unit);
            }
        }
        for (const Incident& other : m_facts.incidents) {
            const bool same =
                other.kind == Kind::Fire && other.turn == fire.turn && other.targets[0].unit == target.unit;
            lost -= same ? other.targets[0].lost : 0;
        }
        EXPECT_EQ(lost, 0);
        for (const Party& firer : fire.actors) {
            EXPECT_TRUE(firers.contains(firer.unit));
        }
        EXPECT_TRUE(!note("unseen fire", fire.unseen) || firers.contains(noUnit));
        EXPECT_TRUE(fire.finisher == noUnit || destroyedBy(target.unit, fire.finisher));
        if (note("stopped charge", fire.chargeOn != noUnit)) {
            EXPECT_GT(times(fire.turn, Charged, target.unit, fire.chargeOn), 0);
            EXPECT_TRUE(target.destroyed || target.disordered || target.halted);
        }
        for (int turn = fire.underFireSince; target.destroyed && turn <= fire.turn; ++turn) {
            EXPECT_GT(times(turn, Fired, noUnit, target.unit), 0);
        }
        EXPECT_TRUE(
            !note("shot as it closed", fire.asItClosed) ||
            std::ranges::any_of(fire.episodes.back().eventsIn(m_record.eventsOf(fire.turn)), &Event::defensive));
        checkShots(fire);
    }

    void checkShots(const Incident& fire) {
        const auto anyShot = [&](auto test) {
            return std::ranges::any_of(m_turns[fire.turn], [&](const Event* each) {
                return each->what == Fired && each->target == fire.targets.front().unit && test(*each);
            });
        };
        EXPECT_TRUE(anyShot([&](const Event& shot) { return shot.plight->tray.centre == fire.at; }));
        EXPECT_TRUE(fire.subject.empty() || anyShot([&](const Event& shot) { return shot.subject == fire.subject; }));
        EXPECT_TRUE(fire.range == 0 || anyShot([&](const Event& shot) { return shot.length == fire.range; }));
        EXPECT_TRUE(anyShot([&](const Event& shot) { return shot.inCover == (fire.shotsInCover > 0); }));
        if (note("long shot", fire.longShot.has_value())) {
            EXPECT_TRUE(anyShot([&](const Event& shot) {
                const Distribution odds = binomial(static_cast<int>(shot.dice.size()), shot.successes.chance());
                double chance = 0;
                for (std::size_t hits = shot.successes.countIn(shot.dice); hits < odds.size(); ++hits) {
                    chance += odds[hits];
                }
                return std::ssize(shot.dice) == fire.longShot->dice && std::abs(chance - fire.longShot->chance) < 1e-9;
            }));
        }
    }

    void checkMelee(const Incident& melee) {
        const auto fought = [&](const Party& own, const Parties& enemies) {
            return std::ranges::any_of(enemies, [&](const Party& enemy) {
                return times(melee.turn, MeleeBegan, own.unit, enemy.unit) +
                           times(melee.turn, MeleeBegan, enemy.unit, own.unit) >
                       0;
            });
        };
        EXPECT_TRUE(std::ranges::all_of(melee.actors, [&](const Party& each) { return fought(each, melee.targets); }));
        EXPECT_TRUE(std::ranges::all_of(melee.targets, [&](const Party& each) { return fought(each, melee.actors); }));
        note("joined melee", melee.actors.size() + melee.targets.size() > 2);
        const UnitId first = melee.actors.front().unit;
        const UnitId other = melee.targets.front().unit;
        EXPECT_TRUE(!note("charge", melee.onset >= Incident::Onset::Charged) ||
                    times(melee.turn, Charged, first, other) > 0);
        EXPECT_TRUE(melee.onset != Incident::Onset::Countercharged || times(melee.turn, Countercharged, noUnit) > 0);
        EXPECT_TRUE(!note("assault", melee.onset == Incident::Onset::Closed) || times(melee.turn, Moved, first) > 0);
        EXPECT_LE(melee.rounds, times(melee.turn, MeleeRolled, first, other));
        if (note("against orders", melee.againstOrders)) {
            EXPECT_TRUE(std::ranges::any_of(m_turns[melee.turn], [&](const Event* each) {
                return each->what == OrderRolled && each->unit == first && each->count == 0;
            }));
        }
    }

    void checkCapture(const Incident& capture) {
        const Objective& objective = m_scenario.objectives[capture.objective];
        std::optional<Side> holder = m_states.at(m_record.firstTurn() - 1).holders[capture.objective];
        int changes = 0;
        bool fromEnemy = false;
        for (int turn = m_record.firstTurn(); turn <= capture.turn; ++turn) {
            for (const Event* event : m_turns[turn]) {
                if (event->what == ObjectiveTaken && event->subject == objective.name) {
                    fromEnemy = std::exchange(holder, event->side).has_value();
                    changes += fromEnemy ? 1 : 0;
                }
            }
        }
        EXPECT_EQ(holder, capture.side);
        EXPECT_EQ(capture.changeOfHands, fromEnemy ? changes : 0);
        EXPECT_EQ(note("retaking", capture.retaken), changes > 1);
        for (const Party& party : capture.actors) {
            EXPECT_TRUE(within(distance(after(capture.turn).unit(party.unit).at, objective.at), objective.radius));
        }
    }

    void checkThreads(const Incident& incident) {
        const auto first = [&](Happening what) {
            return *std::ranges::find(m_harms, what, [](const Harm& each) { return each.event->what; });
        };
        if (note("first blood", incident.firstBlood)) {
            EXPECT_EQ(first(Lost).turn, incident.turn);
            EXPECT_TRUE(has(unitsOf(incident.everyone()), first(Lost).event->unit) && !m_game.checkpoint());
        }
        EXPECT_TRUE(!note("first kill", incident.firstKill) || has(incident.destroyed(), first(Destroyed).event->unit));
        if (note("revenge", incident.avenged != noUnit)) {
            EXPECT_TRUE(destroyedBy(incident.avenged, incident.targets.front().unit));
            EXPECT_EQ(endOf(incident.avenged)->turn, incident.avengedTurn);
        }
        if (note("tally", incident.tally > 1 && incident.kind == Kind::Fire)) {
            const Harm* last = endOf(incident.targets.front().unit);
            const auto kills = std::count_if(std::as_const(m_harms).data(), last + 1, [&](const Harm& each) {
                return each.event->what == Destroyed && destroyedBy(each.event->unit, incident.finisher);
            });
            EXPECT_EQ(incident.tally, kills);
        }
    }

    /// What it is put down to happened in its turn: to its unit, where that is mines or shells.
    void checkPlot(const Incident& incident) {
        const bool toItsUnit = has(std::array{MinesStruck, Shelled, WentToTheBank}, incident.cause);
        const auto isTheCause = [&](const Event* event) {
            return event->what == incident.cause && (!toItsUnit || event->unit == incident.targets.front().unit);
        };
        EXPECT_TRUE(note("plot") && std::ranges::any_of(m_turns[incident.turn], isTheCause));
    }

    void checkIncident(const Incident& incident) {
        SCOPED_TRACE(testing::Message() << "an incident of kind " << static_cast<int>(incident.kind) << " in turn "
                                        << incident.turn);
        constexpr std::array names{"fire",   "melee",     "overrun", "mishap", "capture",   "arrival",
                                   "escape", "collision", "ruling",  "twist",  "withdrawal"};
        note(names.at(static_cast<std::size_t>(incident.kind)));
        std::ranges::for_each(incident.everyone(), [&](const Party& party) { checkParty(incident, party); });
        static const std::map<Kind, Happening> plain{{Kind::Overrun, Overran},
                                                     {Kind::Arrival, Arrived},
                                                     {Kind::Escape, Exited},
                                                     {Kind::Collision, RanInto},
                                                     {Kind::Withdrawal, Exited}};
        for (const Party& actor : incident.actors) {
            EXPECT_EQ(sideOf(actor.unit), incident.side);
            EXPECT_TRUE(incident.kind != Kind::Escape || !after(incident.turn).unit(actor.unit).withdrew);
            const UnitId target = incident.targets.empty() ? noUnit : incident.targets.front().unit;
            EXPECT_TRUE(!plain.contains(incident.kind) ||
                        times(incident.turn, plain.at(incident.kind), actor.unit, target) > 0);
        }
        for (const Party& passenger : incident.passengers) {
            EXPECT_TRUE(note("passenger") && std::ranges::any_of(incident.destroyed(), [&](UnitId id) {
                            return id != passenger.unit && m_scenario.typeOf(id).carrier;
                        }));
        }
        if (incident.kind == Kind::Fire) {
            checkFire(incident);
        } else if (incident.kind == Kind::Melee) {
            checkMelee(incident);
        } else if (incident.kind == Kind::Capture) {
            checkCapture(incident);
        } else if (incident.cause) {
            checkPlot(incident);
        } else if (incident.kind == Kind::Ruling) {
            EXPECT_GT(times(incident.turn, Umpired, incident.targets.front().unit), 0);
        }
        checkThreads(incident);
    }

    void checkNothingIsLeftOut() {
        std::map<UnitId, int> lost;
        std::multiset<UnitId> destroyed;
        std::multiset<UnitId> told;
        for (const Harm& harm : m_harms) {
            lost[harm.event->unit] += harm.event->what == Lost ? harm.event->count : 0;
            if (harm.event->what == Destroyed) {
                destroyed.insert(harm.event->unit);
            }
        }
        for (const Incident& incident : m_facts.incidents) {
            std::ranges::for_each(incident.everyone(), [&](const Party& party) { lost[party.unit] -= party.lost; });
            std::ranges::copy(incident.destroyed(), std::inserter(told, told.end()));
        }
        EXPECT_EQ(told, destroyed);
        EXPECT_TRUE(std::ranges::all_of(lost, [](const auto& each) { return each.second == 0; }));
        // An objective that goes with its bridge in the turn that it is taken was never held.
        int captures = 0;
        for (const auto& [turn, events] : m_turns) {
            for (const Event* event : events) {
                const auto objective = std::ranges::find(m_scenario.objectives, event->subject, &Objective::name);
                const bool held =
                    event->what == ObjectiveTaken &&
                    !wentWithItsBridge(after(turn), static_cast<int>(objective - m_scenario.objectives.begin()));
                captures += held ? 1 : 0;
            }
        }
        EXPECT_EQ(std::ranges::count(m_facts.incidents, Kind::Capture, &Incident::kind), captures);
    }

    void checkTheme(const Phase& phase) {
        const auto inPhase = [&](Happening what, int from = 0) {
            int count = 0;
            for (int turn = std::max(from, phase.firstTurn); turn <= phase.lastTurn; ++turn) {
                count += times(turn, what, noUnit);
            }
            return count;
        };
        const auto holderAfter = [&](int turn) { return after(turn).state().holders[phase.objective]; };
        const std::size_t ours = phase.lost[phase.side].size();
        const std::size_t theirs = phase.lost[enemyOf(phase.side)].size();
        using enum Phase::Theme;
        switch (phase.theme) {
        case Stillness:
            EXPECT_TRUE(note("stillness") && inPhase(Moved) + inPhase(Fired) + inPhase(MeleeBegan) == 0);
            break;
        case Approach:
            EXPECT_TRUE(note("approach") && inPhase(Moved) > 0 && inPhase(Destroyed) + inPhase(MeleeBegan) == 0);
            break;
        case Seesaw:
            EXPECT_TRUE(note("seesaw") && inPhase(ObjectiveTaken) > 1);
            break;
        case Capture:
            EXPECT_TRUE(note("fall") && holderAfter(phase.lastTurn) == phase.side);
            break;
        case Escape:
            EXPECT_GT(inPhase(Exited), 0);
            break;
        case Rout:
            EXPECT_TRUE(note("rout") && ours >= 2 && ours >= 3 * theirs);
            break;
        case CloseQuarters:
            EXPECT_GT(inPhase(MeleeBegan) + inPhase(Charged), 1);
            break;
        case Exchange:
            EXPECT_TRUE(ours > 0 && theirs > 0);
            break;
        case Struggle:
        case Other:
            break;
        }
        // It is the shooting that is called harmless, and not the cards or the mines.
        for (int turn = phase.firstTurn; phase.harmless && inPhase(Trapped) == 0 && turn <= phase.lastTurn; ++turn) {
            EXPECT_TRUE(std::ranges::none_of(m_turns[turn], [](const Event* each) {
                return each->what == Lost && !std::string_view(each->rule).starts_with('E');
            }));
        }
        EXPECT_LE(phase.shots.red + phase.shots.blue, inPhase(Fired));
        const int quietFrom = phase.lastTurn - phase.quietTurns + 1;
        EXPECT_EQ(inPhase(Lost, quietFrom) + inPhase(Destroyed, quietFrom), 0);
    }

    void checkPhases() {
        int next = m_record.firstTurn();
        for (const Phase& phase : m_facts.phases) {
            EXPECT_EQ(std::exchange(next, phase.lastTurn + 1), phase.firstTurn);
            EXPECT_LE(phase.firstTurn, phase.lastTurn);
            for (const Side side : bothSides) {
                EXPECT_EQ(std::ssize(phase.lost[side]), std::ranges::count_if(m_harms, [&](const Harm& harm) {
                              return harm.event->what == Destroyed && harm.event->side == side &&
                                     harm.turn >= phase.firstTurn && harm.turn <= phase.lastTurn;
                          }));
            }
            EXPECT_EQ(phase.points, score(after(phase.lastTurn)));
            note("two strands", phase.strands.size() > 1);
            checkTheme(phase);
        }
        EXPECT_EQ(next, m_game.state().turn + 1);
        EXPECT_LE(m_facts.phases.size(), 5);
    }

    void checkOpenings() {
        const Situation start = after(m_record.firstTurn() - 1);
        for (const Side side : bothSides) {
            for (const Thrust& thrust : m_facts.openings[side].thrusts) {
                for (const UnitId id : thrust.units) {
                    const Segment move{start.unit(id).at, after(m_facts.openingTurn).unit(id).at};
                    EXPECT_TRUE(sideOf(id) == side && length(move) >= leastThrust);
                    if (note("thrust", thrust.objective >= 0)) {
                        const Point goal = m_scenario.objectives[thrust.objective].at;
                        EXPECT_LT(distance(move.to, goal), distance(move.from, goal));
                    } else if (thrust.exit < 0) {
                        EXPECT_GT(dot(normalised(move.to - move.from), directionOf(thrust.bearing)), 0.7);
                    }
                }
            }
            for (int turn = m_record.firstTurn(); m_facts.openings[side].stoodStill && turn <= m_facts.openingTurn;
                 ++turn) {
                EXPECT_TRUE(std::ranges::none_of(m_turns[turn], [side](const Event* each) {
                    return each->what == Moved && each->side == side && each->length > 0;
                }));
            }
        }
    }

    void checkCloseUps() {
        for (const CloseUp& closeUp : m_facts.closeUps) {
            const Incident& fight = m_facts.incidents[closeUp.incident];
            const Box table = m_game.rules().table().bounds().grown(tolerance);
            EXPECT_TRUE(note("close-up") && closeUp.frame.contains(*fight.at));
            EXPECT_TRUE(table.contains(closeUp.frame.min) && table.contains(closeUp.frame.max));
            const State shown = m_record.stateAfter(fight.turn, closeUp.episodes.back().end);
            EXPECT_EQ(shown.units[fight.targets.front().unit].strength, fight.targets.front().left);
        }
    }

    void checkTurningPoint() {
        if (!note("turning point", m_facts.turningPoint.has_value())) {
            // If it says that there was none, the winner led from before the first loss.
            for (int turn = m_story.turningPoint ? m_harms.at(0).turn - 1 : std::numeric_limits<int>::max();
                 turn <= m_game.state().turn; ++turn) {
                const Side winner = m_game.state().result.value().winner.value();
                EXPECT_GT(score(after(turn))[winner], score(after(turn))[enemyOf(winner)]);
            }
            return;
        }
        const TurningPoint& turning = *m_facts.turningPoint;
        const Side winner = m_game.state().result.value().winner.value();
        const bool points = note("turning on points", turning.measure == TurningPoint::Measure::Points);
        for (int turn = turning.turn - 1; turn <= m_game.state().turn; ++turn) {
            PerSide<int> standing = score(after(turn));
            for (const Side side : bothSides) {
                const double share = 100.0 * strengthOf(after(turn), side) / strengthOf(after(0), side);
                standing[side] = points ? standing[side] : static_cast<int>(std::lround(share));
            }
            const bool leads = standing[winner] - standing[enemyOf(winner)] >= (points ? 1 : 10);
            const bool mayLeadAlready = !points && turn < turning.turn && times(turning.turn, Destroyed, noUnit) > 0;
            EXPECT_TRUE(mayLeadAlready || leads == (turn >= turning.turn));
            EXPECT_TRUE(turn > turning.turn || standing == (turn < turning.turn ? turning.before : turning.after));
        }
    }

    void checkUnitOfTheDay() {
        if (!note("unit of the day", m_facts.unitOfTheDay.has_value())) {
            return;
        }
        const UnitOfTheDay& best = *m_facts.unitOfTheDay;
        EXPECT_NE(m_viewer, enemyOf(sideOf(best.unit)));
        for (std::size_t i = 0; i < best.destroyed.size(); ++i) {
            EXPECT_TRUE(destroyedBy(best.destroyed[i], best.unit));
            EXPECT_EQ(endOf(best.destroyed[i])->turn, best.destroyedIn[i]);
        }
        for (const std::vector<UnitId>* victims : {&best.helpedDestroy, &best.harmed}) {
            for (const UnitId id : *victims) {
                EXPECT_TRUE(victims == &best.harmed || endOf(id) != nullptr);
                EXPECT_TRUE(std::ranges::any_of(m_harms, [&](const Harm& harm) {
                    return harm.event->unit == id && (harm.cause->unit == best.unit || harm.cause->what == MeleeBegan);
                }));
            }
        }
        EXPECT_EQ(best.end.has_value(), m_states.back().units[best.unit].place == Place::Destroyed);
        EXPECT_EQ(best.lost > 0, std::ranges::any_of(m_harms, [&](const Harm& harm) {
                      return harm.event->what == Lost && harm.event->unit == best.unit;
                  }));
    }

    void checkOutcome() {
        const Situation end = after(m_game.state().turn);
        EXPECT_EQ(m_facts.outcome.result, m_game.state().result);
        note("draw", m_game.state().result && !m_game.state().result->winner);
        for (const Side side : bothSides) {
            const Fortunes& own = m_facts.outcome.sides[side];
            EXPECT_EQ(own.points, score(end)[side]);
            EXPECT_EQ(std::ssize(own.held), std::ranges::count(end.state().holders, side));
            EXPECT_EQ(std::ssize(own.destroyed), std::ranges::count_if(end.unitIds(), [&](UnitId id) {
                          return sideOf(id) == side && end.unit(id).place == Place::Destroyed;
                      }));
            for (int turn = 1; own.ledThroughout && turn <= m_game.state().turn; ++turn) {
                EXPECT_GT(score(after(turn))[side], score(after(turn))[enemyOf(side)]);
            }
        }
        EXPECT_EQ(m_facts.outcome.anyFighting, std::ranges::any_of(m_events, [](const Event& each) {
                      return each.what == Fired || each.what == MeleeBegan || each.what == Overran;
                  }));
    }

    const Game& m_game;
    const Scenario& m_scenario;
    std::optional<Side> m_viewer;
    Events m_events;
    Replay m_replay;
    Record m_record;
    Story m_story;
    const Facts& m_facts;
    FactCounts& m_checked;
    std::map<int, std::vector<const Event*>> m_turns;
    std::vector<Harm> m_harms;
    /// After each turn, from the setting up on.
    std::vector<State> m_states;
};
} // namespace

void expectTrueStory(const Game& game, std::optional<Side> viewer, FactCounts& checked) {
    StoryCheck(game, viewer, checked).run();
}

std::string wholeText(const story::Story& story) {
    std::string text = story.headline.text + '\n';
    for (const story::Section& phase : story.phases) {
        text += phase.title.text + '\n';
    }
    return text + textOf(story.sentences()) + '\n' + textOf(story.captions);
}

} // namespace sandtable::test
