#include "story/phases.h"

#include "rules/victory.h"

namespace sandtable::story {

namespace {
using Theme = Phase::Theme;
using Numbers = std::vector<std::size_t>;

/// An incident of this weight is always worth a sentence, if there is room.
constexpr double worthTelling = 2.4;

/// More than skirmishing: the approach is over.
bool isClash(const Incident& incident) {
    const auto beaten = [](const Party& party) { return party.beaten(); };
    return incident.kind == Incident::Kind::Melee || incident.kind == Incident::Kind::Escape ||
           incident.chargeOn != noUnit || incident.changeOfHands > 0 || incident.cause == Happening::BridgeBlown ||
           std::ranges::any_of(incident.everyone(), beaten);
}

/// What some incidents add up to.
struct Tide {
    double weight = 0;
    /// Red's doing, less blue's.
    double redLead = 0;
    int incidents = 0;
    std::map<int, double> byObjective;

    void add(const Tide& other) {
        weight += other.weight;
        redLead += other.redLead;
        incidents += other.incidents;
        for (const auto& [objective, share] : other.byObjective) {
            byObjective[objective] += share;
        }
    }
    void add(const Scenario& scenario, const Incident& incident) {
        const double own = incident.weight();
        add({own, incident.side == Side::Red ? own : -own, 1});
        if (const int objective = objectiveRound(scenario, incident); objective >= 0) {
            byObjective[objective] += own;
        }
    }
    std::pair<int, double> focus() const {
        std::pair<int, double> most{-1, 0};
        for (const auto& each : byObjective) {
            most = each.second > most.second ? std::pair<int, double>(each) : most;
        }
        return most;
    }
    /// The root favours parts of a like size; the rest, a part that is about one place and one side's success.
    double unity() const {
        return incidents < 3 ? 0 : std::sqrt(weight) * (1 + (0.2 * focus().second + 0.2 * std::abs(redLead)) / weight);
    }
};

/// The turns at which the fighting from `firstTurn` on is best cut into parts.
std::vector<int> cutsIn(const Scenario& scenario, const Incidents& incidents, int firstTurn) {
    constexpr std::size_t mostPlaces = 120;
    std::vector<std::pair<int, Tide>> turns;
    const auto counts = [&](const Incident& each) { return each.turn >= firstTurn && each.weight() >= worthTelling; };
    const auto notable = static_cast<int>(std::ranges::count_if(incidents, counts));
    // A very long game is cut only at every so many turns.
    const int stride = incidents.empty() ? 1 : 1 + (incidents.back().turn - firstTurn) / static_cast<int>(mostPlaces);
    for (const Incident& incident : incidents) {
        if (counts(incident)) {
            if (turns.empty() || incident.turn >= turns.back().first + stride) {
                turns.emplace_back(incident.turn, Tide());
            }
            turns.back().second.add(scenario, incident);
        }
    }
    const std::size_t parts =
        std::min<std::size_t>(turns.size(), notable > 24 ? 4 : std::clamp((notable + 1) / 4, 1, 3));
    // best[n] is the best way to tell the first n of the turns, in as many parts as have been tried.
    std::vector<std::pair<double, std::vector<int>>> best(turns.size() + 1, {-1, {}});
    best[0].first = 0;
    std::pair<double, std::vector<int>> bestOfAll{0, {firstTurn}};
    for (std::size_t part = 0; part < parts; ++part) {
        for (std::size_t end = turns.size(); end > 0; --end) {
            best[end].first = -1;
            Tide tide;
            for (std::size_t first = end; first-- > 0;) {
                tide.add(turns[first].second);
                if (best[first].first >= 0 && best[first].first + tide.unity() > best[end].first) {
                    best[end] = {best[first].first + tide.unity(), best[first].second};
                    best[end].second.push_back(first == 0 ? firstTurn : turns[first].first);
                }
            }
        }
        best[0].first = -1;
        bestOfAll = best.back().first > bestOfAll.first ? best.back() : bestOfAll;
    }
    return bestOfAll.second;
}

class PhaseMaker {
public:
    PhaseMaker(const Record& record, const Incidents& incidents, int firstTurn, int lastTurn)
        : m_record(record), m_scenario(record.scenario()), m_incidents(incidents),
          m_phase{.firstTurn = firstTurn, .lastTurn = lastTurn} {
        for (std::size_t i = 0; i < incidents.size(); ++i) {
            if (incidents[i].turn >= firstTurn && incidents[i].turn <= lastTurn) {
                m_own.push_back(i);
            }
        }
    }

    Phase phase(const std::vector<Phase>& earlier) && {
        const Numbers told = worthiest();
        Tide tide;
        for (const std::size_t i : m_own) {
            const Incident& incident = m_incidents[i];
            for (const UnitId id : incident.destroyed()) {
                m_phase.lost[m_record.sideOf(id)].push_back(id);
                if (std::ranges::count(told, i) == 0) {
                    m_phase.untold[m_record.sideOf(id)].push_back(id);
                }
            }
            if (incident.isFight()) {
                tide.add(m_scenario, incident);
            }
        }
        const auto [objective, share] = tide.focus();
        m_phase.objective = share > 0.6 * tide.weight ? objective : -1;
        m_phase.quietTurns =
            m_phase.lastTurn - (m_own.empty() ? m_phase.firstTurn - 1 : m_incidents[m_own.back()].turn);
        m_phase.harmless = tide.weight == 0;
        m_phase.strands = strandsOf(told);
        const Situation after = m_record.after(m_phase.lastTurn);
        m_phase.points = score(after);
        for (const UnitId id : after.unitIds()) {
            m_phase.fighting[after.side(id)] += canFightOn(after, id) ? 1 : 0;
        }
        countShots();
        chooseTheme(earlier);
        return std::move(m_phase);
    }

private:
    Numbers worthiest() const {
        constexpr std::size_t most = 9;
        constexpr std::size_t least = 1;
        std::vector<std::pair<double, std::size_t>> ranked;
        for (const std::size_t i : m_own) {
            ranked.emplace_back(-m_incidents[i].weight(), i);
        }
        std::ranges::sort(ranked);
        Numbers told;
        for (const auto& [minusWeight, i] : ranked) {
            const Incident& incident = m_incidents[i];
            const auto echoes = [&](std::size_t other) { return isEcho(incident, m_incidents[other]); };
            if (told.size() < (-minusWeight >= worthTelling ? most : least) && std::ranges::none_of(told, echoes)) {
                told.push_back(i);
            }
        }
        std::ranges::sort(told);
        return told;
    }

    /// It would add little to the other, which weighs more.
    static bool isEcho(const Incident& incident, const Incident& other) {
        if (incident.kind != other.kind || !incident.destroyed().empty()) {
            return false;
        }
        if (incident.kind == Incident::Kind::Twist) {
            return incident.cause == other.cause && incident.subject == other.subject && incident.side == other.side;
        }
        if (incident.kind == Incident::Kind::Collision || incident.kind == Incident::Kind::Ruling ||
            (incident.isUndecided() && other.isUndecided())) {
            return true;
        }
        constexpr int heavyLoss = 5;
        return incident.kind == Incident::Kind::Fire && incident.chargeOn == noUnit && !incident.firstBlood &&
               incident.targets.front().lost < heavyLoss && incident.targets.front().unit == other.targets.front().unit;
    }

    /// Two, if there was enough fighting at each of two objectives that are far apart.
    std::vector<Strand> strandsOf(const Numbers& told) const {
        constexpr double farApart = 20;
        std::map<int, int> fights;
        for (const std::size_t i : told) {
            if (const int objective = objectiveRound(m_scenario, m_incidents[i]); objective >= 0) {
                fights[objective] += m_incidents[i].isFight() ? 1 : 0;
            }
        }
        std::vector<std::pair<int, int>> ranked(fights.begin(), fights.end());
        std::ranges::stable_sort(ranked, std::greater(), &std::pair<int, int>::second);
        const auto placeOf = [&](std::size_t rank) { return m_scenario.objectives[ranked[rank].first].at; };
        if (ranked.size() < 2 || ranked[1].second < 2 || distance(placeOf(0), placeOf(1)) < farApart) {
            return told.empty() ? std::vector<Strand>() : std::vector{Strand{m_phase.objective, told}};
        }
        std::vector<Strand> strands{{ranked[0].first}, {ranked[1].first}};
        for (const std::size_t i : told) {
            const Point at = m_incidents[i].at.value_or(placeOf(0));
            strands[distance(at, placeOf(0)) <= distance(at, placeOf(1)) ? 0 : 1].incidents.push_back(i);
        }
        std::ranges::sort(strands, {}, [](const Strand& strand) { return strand.incidents.front(); });
        return strands;
    }

    void countShots() {
        std::vector<int> times(m_scenario.units.size());
        for (int turn = m_phase.firstTurn; turn <= m_phase.lastTurn; ++turn) {
            const Events& events = m_record.eventsOf(turn);
            m_moved |= std::ranges::count(events, Happening::Moved, &Event::what) > 0;
            if (std::ranges::count(events, Happening::Fired, &Event::what) == 0) {
                continue;
            }
            for (const Episode& shot : episodesOf(events)) {
                const bool fired = std::ranges::count(shot.eventsIn(events), Happening::Fired, &Event::what) > 0;
                if (shot.kind == Episode::Kind::Shot && shot.target != noUnit && fired) {
                    ++m_phase.shots[enemyOf(m_record.sideOf(shot.target))];
                    if (++times[shot.target] > m_phase.timesShotAt) {
                        m_phase.timesShotAt = times[shot.target];
                        m_phase.mostShotAt = shot.target;
                    }
                }
            }
        }
    }

    template <class Test> int count(Test test) const {
        return static_cast<int>(std::ranges::count_if(m_own, [&](std::size_t i) { return test(m_incidents[i]); }));
    }

    struct Subject {
        Theme theme = Theme::Other;
        Side side = Side::Red;
        int objective = -1;
    };

    /// Every theme that the phase would bear, the best first.
    std::vector<Subject> subjects() const {
        std::vector<Subject> all;
        for (const std::size_t i : m_phase.told()) {
            const Incident& incident = m_incidents[i];
            if (incident.changeOfHands > 0) {
                const int changes = count([&](const Incident& each) {
                    return each.changeOfHands > 0 && each.objective == incident.objective;
                });
                all.push_back({changes > 1 ? Theme::Seesaw : Theme::Capture, incident.side, incident.objective});
            } else if (incident.kind == Incident::Kind::Escape) {
                all.push_back({Theme::Escape, incident.side, m_phase.objective});
            }
        }
        const PerSide<std::vector<UnitId>>& lost = m_phase.lost;
        for (const Side side : bothSides) {
            if (lost[side].size() >= std::max<std::size_t>(2, 3 * lost[enemyOf(side)].size())) {
                all.push_back({Theme::Rout, side, m_phase.objective});
            }
        }
        const std::array<std::pair<Theme, bool>, 3> others{
            {{Theme::CloseQuarters, count([](const Incident& each) {
                                        return each.kind == Incident::Kind::Melee || each.chargeOn != noUnit;
                                    }) > 1},
             {Theme::Struggle, m_phase.objective >= 0},
             {Theme::Exchange, !lost.red.empty() && !lost.blue.empty()}}};
        for (const auto& [theme, borne] : others) {
            if (borne) {
                all.push_back({theme, Side::Red, m_phase.objective});
            }
        }
        std::ranges::stable_sort(all, {}, &Subject::theme);
        return all;
    }

    void chooseTheme(const std::vector<Phase>& earlier) {
        if (count(isClash) == 0) {
            const bool still = !m_moved && m_own.empty() && m_phase.shots == PerSide<int>();
            m_phase.theme = still ? Theme::Stillness : (m_moved && earlier.empty() ? Theme::Approach : Theme::Other);
            return;
        }
        for (const Subject& subject : subjects()) {
            const auto same = [&](const Phase& other) {
                return other.theme == subject.theme &&
                       (subject.theme != Theme::Capture ||
                        (other.side == subject.side && other.objective == subject.objective));
            };
            if (std::ranges::none_of(earlier, same)) {
                m_phase.theme = subject.theme;
                m_phase.side = subject.side;
                m_phase.objective = subject.objective;
                return;
            }
        }
    }

    const Record& m_record;
    const Scenario& m_scenario;
    const Incidents& m_incidents;
    Phase m_phase;
    Numbers m_own;
    bool m_moved = false;
};
} // namespace

int objectiveRound(const Scenario& scenario, const Incident& incident) {
    double reach = objectiveSurroundings;
    int nearest = -1;
    for (int i = 0; incident.at && i < std::ssize(scenario.objectives); ++i) {
        if (const double away = distance(scenario.objectives[i].at, *incident.at) - scenario.objectives[i].radius;
            away <= reach) {
            reach = away;
            nearest = i;
        }
    }
    return nearest;
}

std::vector<std::size_t> Phase::told() const {
    Numbers all;
    for (const Strand& strand : strands) {
        all.insert(all.end(), strand.incidents.begin(), strand.incidents.end());
    }
    std::ranges::sort(all);
    return all;
}

std::vector<Phase> phasesOf(const Record& record, const Incidents& incidents) {
    if (record.chapters().empty()) {
        return {};
    }
    const auto clash = std::ranges::find_if(incidents, isClash);
    std::vector<int> starts =
        clash == incidents.end() ? std::vector<int>() : cutsIn(record.scenario(), incidents, clash->turn);
    if (starts.empty() || starts.front() > record.firstTurn()) {
        starts.insert(starts.begin(), record.firstTurn());
    }
    starts.push_back(record.lastTurn() + 1);
    std::vector<Phase> phases;
    for (std::size_t i = 0; i + 1 < starts.size(); ++i) {
        phases.push_back(PhaseMaker(record, incidents, starts[i], starts[i + 1] - 1).phase(phases));
    }
    return phases;
}

} // namespace sandtable::story
