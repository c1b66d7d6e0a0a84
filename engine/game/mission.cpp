#include "game/mission.h"

#include "core/speech.h"
#include "game/plot_words.h"
#include "model/secrets.h"
#include "rules/plot/conditions.h"
#include "rules/victory.h"

#include <fmt/format.h>

namespace sandtable {

namespace {
/// Gathers how far each of an event's conditions has got.
class ProgressTeller {
public:
    ProgressTeller(const Situation& now, int event)
        : m_now(now), m_scenario(now.scenario()), m_event(event), m_when(m_scenario.events[event].when),
          m_progress(now.state().plot[event]) {
        tellPlaces();
        tellUnits();
    }

    /// What must come first is told first.
    void tellWhatItFollows() {
        const auto& after = m_when.after;
        if (!after) {
            return;
        }
        const PlotProgress& earlier = m_now.state().plot[after->event];
        const int due = earlier.firstFiredIn + after->turns;
        const bool kept = !mayKnow(m_scenario.events[m_event].secret, m_scenario.events[after->event].secret);
        const std::string name = kept ? said("its moment") : say("“{}”", m_scenario.events[after->event].name);
        const ProgressTeller first(m_now, after->event);
        const auto told = std::ssize(m_parts);
        if (earlier.fired > 0 && due > m_now.state().turn) {
            add(1, 2, say("from turn {}", due));
        } else if (earlier.fired == 0 && !kept && first.share() < 1 && !first.text().empty()) {
            add(0, 1, first.text());
        } else {
            addWhether(earlier.fired > 0, toSay("{} done"), toSay("waiting for {}"), name);
        }
        std::ranges::rotate(m_parts, m_parts.begin() + told);
    }

    void tellTime() {
        if (m_when.turn > std::max(1, m_now.state().turn)) {
            m_parts.push_back(say("from turn {}", m_when.turn));
        }
        if (!m_when.roll.empty()) {
            m_parts.push_back(say("on a roll of {}", m_when.roll.text()));
        }
    }

    std::string text() const { return fmt::format("{}", fmt::join(m_parts, "; ")); }
    double share() const { return m_deeds == 0 ? 0 : m_done / m_deeds; }

private:
    void add(int done, int wanted, std::string words) {
        m_done += std::min(1.0, 1.0 * done / wanted);
        ++m_deeds;
        m_parts.push_back(std::move(words));
    }
    void addWhether(bool done, const char* yes, const char* no, const std::string& what) {
        add(done ? 1 : 0, 1, sayWith(done ? yes : no, fmt::make_format_args(what)));
    }
    std::string namesIn(const Quota& quota) const {
        return quotaInWords(m_scenario, quota, m_scenario.events[m_event].secret);
    }
    /// "2 of 3 lorries".
    std::string outOf(int done, const Quota& quota) const {
        return say("{} of {} {}", std::min(done, quota.units), quota.units,
                   nounForQuota(m_scenario, quota, quota.units));
    }

    void tellPlaces() {
        if (const auto& holds = m_when.holds; holds && holds->objectives.size() == 1) {
            const std::string& name = m_scenario.objectives[holds->objectives.front()].name;
            addWhether(objectivesHeld(m_now, *holds) > 0, toSay("{} held"), toSay("{} not held"), name);
        } else if (holds) {
            const int held = std::min(objectivesHeld(m_now, *holds), holds->count);
            add(held, holds->count, say("{} of {} objectives held", held, holds->count));
        }
        if (const auto& enters = m_when.enters) {
            const std::string& zone = m_scenario.zones[enters->zone].name;
            const int inside = unitsInZone(m_now, *enters);
            if (enters->who.units == 1) {
                addWhether(m_progress.entered || inside > 0, toSay("{} reached"), toSay("{} not reached"), zone);
            } else {
                add(inside, enters->who.units, say("{} in {}", outOf(inside, enters->who), zone));
            }
        }
        for (const int bridge : m_when.blown) {
            addWhether(m_now.isBlown(bridge), toSay("{} blown"), toSay("{} not yet blown"),
                       m_scenario.bridges[bridge].name);
        }
    }

    void tellUnits() {
        if (m_when.firedOn) {
            addWhether(m_progress.firedOn, toSay("{} fired on"), toSay("{} not yet fired on"),
                       namesIn(*m_when.firedOn));
        }
        if (m_when.spotted) {
            addWhether(m_progress.spotted, toSay("{} spotted"), toSay("{} not yet spotted"), namesIn(*m_when.spotted));
        }
        if (const auto& quota = m_when.destroyed; quota && quota->among.size() == 1) {
            addWhether(unitsDestroyed(m_now, *quota) > 0, toSay("{} destroyed"), toSay("{} not yet destroyed"),
                       namesIn(*quota));
        } else if (quota) {
            const int destroyed = unitsDestroyed(m_now, *quota);
            add(destroyed, quota->units, say("{} destroyed", outOf(destroyed, *quota)));
        }
        if (const auto& exited = m_when.exited) {
            const int away = unitsExited(m_now, m_event);
            if (exited->who.among.size() == 1) {
                addWhether(away > 0, toSay("{} away"), toSay("{} not yet away"), namesIn(exited->who));
            } else {
                add(away, exited->who.units, say("{} away", outOf(away, exited->who)));
            }
        }
        if (const auto& lost = m_when.lost) {
            const int suffered = std::max(0, strengthLost(m_now, lost->side));
            const int wanted = suffered + lossesToGo(m_now, lost->side, lost->share);
            add(suffered, wanted,
                say("{} losses {} of {}", m_now.name(lost->side), std::min(suffered, wanted), wanted));
        }
    }

    const Situation& m_now;
    const Scenario& m_scenario;
    int m_event;
    const When& m_when;
    const PlotProgress& m_progress;
    std::vector<std::string> m_parts;
    double m_done = 0;
    int m_deeds = 0;
};

/// With no progress yet: one for its winner, or else for each side that it scores for.
std::vector<MissionGoal> prizesOf(const PlotEvent& event) {
    if (const std::optional<Side> winner = event.winner()) {
        return {{.side = *winner, .prize = event.when.end ? said("to win at the end") : said("to win")}};
    }
    PerSide<int> points{};
    for (const effect::Score* score : effectsOf<effect::Score>(event.then)) {
        points[sideOf(score->side, Side::Red)] += score->points;
    }
    std::vector<MissionGoal> prizes;
    for (const Side side : bothSides) {
        if (points[side] != 0) {
            prizes.push_back(
                {.side = side, .prize = say("for {}", counted(points[side], said("point"), said("points")))});
        }
    }
    return prizes;
}
} // namespace

std::vector<MissionGoal> goalsOf(const Situation& now, std::optional<Side> reader) {
    std::vector<MissionGoal> goals;
    for (const int index : eventsBriefed(now.scenario(), reader)) {
        const PlotEvent& event = now.scenario().events[index];
        const bool spent = now.state().plot[index].fired > 0 && !event.repeat && !event.winner();
        if (spent || waitsOnlyForTime(event.when)) {
            continue;
        }
        for (MissionGoal& goal : prizesOf(event)) {
            ProgressTeller teller(now, index);
            teller.tellWhatItFollows();
            teller.tellTime();
            goal.event = index;
            goal.progress = teller.text();
            goal.share = teller.share();
            goal.secret = event.secret.has_value();
            goals.push_back(std::move(goal));
        }
    }
    return goals;
}

std::string timeLeft(const Situation& now, std::optional<Side> reader) {
    const Scenario& scenario = now.scenario();
    int earliest = scenario.turns;
    int latest = scenario.latestTurn();
    std::optional<Side> winner;
    PerSide<bool> mayWinAtTheEnd{};
    for (const int index : eventsBriefed(scenario, reader)) {
        const PlotEvent& event = scenario.events[index];
        if (!event.winner()) {
            continue;
        }
        if (!waitsOnlyForTime(event.when)) {
            mayWinAtTheEnd[*event.winner()] |= event.when.end && !winner;
        } else if (!event.when.end && event.when.turn <= latest) {
            mayWinAtTheEnd = {};
            latest = event.when.turn - 1;
            earliest = std::min(earliest, latest);
            winner = event.winner();
        } else if (event.when.end && !winner) {
            winner = event.winner();
        }
    }
    const int played = std::max(0, now.state().turn - 1);
    const int fewest = std::max(1, earliest - played);
    const int most = std::max(1, latest - played);
    std::string left = most == 1 ? said("last turn") : say("{} turns left", most);
    left = fewest < most ? say("{} to {} turns left", fewest, most) : left;
    if (winner && mayWinAtTheEnd[enemyOf(*winner)]) {
        return say("{}; {} wins if {} fails", left, sideInSentence(scenario, *winner),
                   sideInSentence(scenario, enemyOf(*winner)));
    }
    return winner ? say("{}; after that, {} wins", left, sideInSentence(scenario, *winner)) : left;
}

} // namespace sandtable
