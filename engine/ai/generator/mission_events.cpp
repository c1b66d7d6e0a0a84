#include "ai/generator/mission_events.h"

#include "ai/generator/mission_words.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace sandtable::ai::generator {

namespace {
/// An object of one key. Braces would take a pair of strings for an object, and one object for itself.
Json keyed(const char* key, Json value) {
    Json object;
    object[key] = std::move(value);
    return object;
}

class EventWriter {
public:
    EventWriter(Json& scenario, const Landscape& land, const MissionTerms& terms, const PerSide<Force>& forces)
        : m_scenario(scenario), m_land(land), m_terms(terms), m_forces(forces) {}

    void mission(Mission mission) {
        switch (mission) {
        case Mission::Meeting:
        case Mission::Defence:
        case Mission::Retreat:
            return;
        case Mission::Hill:
            m_scenario["turns"] = m_terms.turns - 1;
            m_scenario["uncertainEnd"] = {{"endsOn", {4, 5, 6}}, {"latest", m_terms.turns + 2}};
            return;
        case Mission::SecretOrders:
            secretOrders(Side::Red);
            secretOrders(Side::Blue);
            return;
        case Mission::Crossing:
            add("Both crossings", {{"end", true}, {"holds", holding(Side::Red, m_terms.prizes)}}, {win(Side::Red)});
            break;
        case Mission::Raid:
            raid();
            break;
        case Mission::Breakthrough:
            add("Broken through", keyed("exited", aThirdOfRed()), {win(Side::Red)});
            break;
        case Mission::Convoy:
            convoy();
            break;
        case Mission::Demolition:
            add("Bridge down", keyed("blown", bridgeName()), {win(Side::Red)});
            add("Sappers lost", keyed("destroyed", on(Side::Red, Errand::Sapper)), {win(Side::Blue)});
            break;
        case Mission::Seizure:
            add("Wires cut", keyed("holds", holding(Side::Red, m_terms.prizes)), {win(Side::Red)});
            add("The charges fire", {{"turn", m_terms.turns - 3}, {"roll", {5, 6}}},
                {keyed("blow", bridgeName()), win(Side::Blue)});
            break;
        case Mission::NightRaid:
            nightRaid();
            break;
        case Mission::Relief:
            add("The garrison falls", keyed("holds", holding(Side::Red, m_terms.prizes)), {win(Side::Red)});
            add("Relief", {{"turn", std::max(2, m_terms.turns / 4)}, {"roll", {4, 5, 6}}},
                {keyed("arrive", on(Side::Blue, Errand::SentFor)), message("The relief column is in sight.")});
            break;
        case Mission::Breach:
            add("Opening barrage", keyed("turn", 1), {barrageOn(Side::Blue)});
            add("Through the line", keyed("enters", inTheGoal(aThirdOfRed())), {win(Side::Red)});
            break;
        }
        add("Out of time", keyed("end", true), {win(Side::Blue)});
    }

    void twist() {
        switch (m_terms.twist) {
        case Twist::None:
            break;
        case Twist::Nightfall:
            add("Nightfall", keyed("turn", m_terms.turns - 3), {poorSight(), message("The light is going.")});
            tell("It will be dark before the thing is settled.");
            break;
        case Twist::Daybreak:
            add("Darkness", keyed("turn", 1), {poorSight()});
            add("Daybreak", {{"turn", 3}, {"roll", {4, 5, 6}}}, {keyed("spotting", "usual")});
            tell("It all begins in the last of the night, under a sky too thick to say when day will break.");
            break;
        case Twist::Shelling:
            for (const Side side : bothSides) {
                const std::string gunners = m_scenario["sides"][std::string(idOf(enemyOf(side)))]["name"];
                add(gunners + " heavy guns", {{"turn", 2}, {"roll", {6}}}, {barrageOn(side)})["repeat"] = true;
            }
            tell("Far behind both armies, heavy guns are firing at whatever shows itself.");
            break;
        case Twist::ChanceCards:
            m_scenario["options"]["chanceCards"] = true;
            tell("Both sides are tired and short of maps, and luck will have its say.");
            break;
        case Twist::Smoke:
            if (std::ranges::any_of(m_forces.red, [](const PlannedUnit& unit) { return unit.role == Role::Rear; })) {
                m_scenario["options"]["smoke"] = true;
                tell("The air is still, and the gunners have smoke.");
            }
            break;
        }
    }

private:
    static Json win(Side side) { return keyed("win", idOf(side)); }
    static Json message(const std::string& text) { return keyed("message", text); }
    static Json barrageOn(Side side) { return keyed("barrage", {{"pick", "foremost"}, {"side", idOf(side)}}); }
    static Json mostOf(const Json& ids) { return {{"among", ids}, {"units", ids.size() / 2 + 1}}; }
    static Json inTheGoal(Json quota) {
        quota["zone"] = goalZone;
        return quota;
    }
    static Json holding(Side side, const std::vector<PlannedObjective>& prizes) {
        Json holds = keyed("side", idOf(side));
        for (const PlannedObjective& prize : prizes) {
            holds["objectives"].push_back(prize.place.name);
        }
        return holds;
    }

    Json poorSight() const { return keyed("spotting", m_land.sketch.scale.armies().poorSight); }

    template <class Test> Json idsWhere(Side side, Test test) const {
        Json ids = Json::array();
        for (std::size_t i = 0; i < m_forces[side].size(); ++i) {
            if (std::invoke(test, m_forces[side][i])) {
                ids.push_back(idOfUnit(side, i));
            }
        }
        return ids;
    }

    Json on(Side side, Errand errand) const {
        return idsWhere(side, [&](const PlannedUnit& unit) { return unit.errand == errand; });
    }

    /// Commanders do not count.
    Json aThirdOfRed() const {
        const Json fighters = idsWhere(Side::Red, &PlannedUnit::fights);
        const bool commanded = std::ranges::count(m_forces.red, Role::Command, &PlannedUnit::role) > 0;
        Json quota = commanded ? keyed("among", fighters) : keyed("side", "red");
        quota["units"] = (fighters.size() + 2) / 3;
        return quota;
    }

    Json& add(const std::string& name, const Json& when, const std::vector<Json>& then) {
        m_scenario["events"].push_back({{"name", name}, {"when", when}, {"then", then}});
        return m_scenario["events"].back();
    }

    void tell(std::string_view sentence) {
        m_scenario["briefing"] = fmt::format("{} {}", m_scenario["briefing"].get<std::string>(), sentence);
    }

    std::string bridgeName() const { return m_land.bridgeheads.front().name; }

    /// Most of the party must go in and most come out, so some must do both.
    void raid() {
        const Json party = mostOf(on(Side::Red, Errand::Raider));
        std::vector<Json> alarm{message("The stores are alight. Now get home.")};
        if (const Json patrol = on(Side::Blue, Errand::SentFor); !patrol.empty()) {
            alarm.push_back(keyed("arrive", patrol));
        }
        add("Stores burnt", keyed("enters", inTheGoal(party)), alarm);
        add("Home again", {{"after", "Stores burnt"}, {"exited", party}}, {win(Side::Red)});
        add("Raiders lost", keyed("destroyed", party), {win(Side::Blue)});
    }

    void convoy() {
        const Json most = mostOf(on(Side::Red, Errand::Convoy));
        add("Convoy through", keyed("exited", most), {win(Side::Red)});
        add("Convoy wrecked", keyed("destroyed", most), {win(Side::Blue)});
    }

    void nightRaid() {
        const Json garrison = idsWhere(Side::Blue, isAsleep);
        add("Darkness", keyed("turn", 1), {poorSight()});
        add("Alarm", keyed("firedOn", keyed("side", "blue")),
            {message("A shot in the dark. Somebody is shouting for his boots.")});
        add("Stand to", keyed("after", {{"event", "Alarm"}, {"turns", 1}}), {keyed("release", garrison)});
        add("Dawn", keyed("turn", m_terms.turns - 3), {keyed("spotting", "usual"), keyed("release", garrison)});
        add("Battery silenced", keyed("destroyed", on(Side::Blue, Errand::Target)), {win(Side::Red)});
    }

    void secretOrders(Side side) {
        constexpr int worth = 4;
        const Side enemy = enemyOf(side);
        const int drawn = m_terms.sealed[side];
        const auto task = [&]() -> std::pair<Json, std::string> {
            if (drawn % 4 == 0) {
                const Json marked = idsWhere(enemy, [](const PlannedUnit& unit) { return unit.fights() && unit.at; });
                return {keyed("destroyed", marked[drawn / 4 % marked.size()]),
                        "The code books were with that unit, and now they are on their way to headquarters."};
            }
            if (drawn % 4 == 1) {
                return {keyed("lost", {{"side", idOf(enemy)}, {"share", 0.5}}),
                        "That column will be in no state to join tomorrow’s battle."};
            }
            const PlannedObjective& place = m_terms.prizes[drawn / 4 % m_terms.prizes.size()];
            return {{{"end", true}, {"holds", holding(side, {place})}},
                    fmt::format("The agent was waiting at {}, as arranged.", withinASentence(place.place.name))};
        };
        const auto [when, outcome] = task();
        const std::string army = m_scenario["sides"][std::string(idOf(side))]["name"];
        add(army + " sealed orders", when,
            {keyed("score", {{"side", idOf(side)}, {"points", worth}}), message(outcome)})["secret"] = idOf(side);
    }

    Json& m_scenario;
    const Landscape& m_land;
    const MissionTerms& m_terms;
    const PerSide<Force>& m_forces;
};
} // namespace

void addEvents(Json& scenario, Mission mission, const Landscape& land, const MissionTerms& terms,
               const PerSide<Force>& forces) {
    EventWriter writer(scenario, land, terms, forces);
    writer.mission(mission);
    writer.twist();
}

} // namespace sandtable::ai::generator
