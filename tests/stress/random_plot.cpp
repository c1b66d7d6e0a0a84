#include "stress/random_plot.h"

#include "io/scenario_reader.h"

#include <nlohmann/json.hpp>

namespace sandtable::stress {

namespace {
class Plotter {
public:
    Plotter(Json json, Random& random) : m_json(std::move(json)), m_random(random) {
        m_rules = readScenario(m_json).value().rules;
    }

    Json plotted() && {
        addGround();
        addUnits();
        addPlaces();
        const int first = static_cast<int>(m_json["events"].size());
        const int count = 2 + m_random.below(10);
        for (int i = 0; i < count; ++i) {
            m_names.push_back(fmt::format("Turn-up {}", first + i));
        }
        std::ranges::for_each(m_names, [this](const std::string& name) { addEvent(name); });
        for (int card = oneIn(3) ? 1 + m_random.below(7) : 0; card > 0; --card) {
            m_json["chanceDeck"].push_back({{"name", fmt::format("Card {}", card)}, {"then", effects(true)}});
        }
        return std::move(m_json);
    }

private:
    const Scenario& scenario() const { return m_rules->scenario(); }
    bool oneIn(int cases) { return m_random.below(cases) == 0; }
    template <class Items> auto anyOf(const Items& items) {
        return items[m_random.below(static_cast<int>(items.size()))];
    }
    std::string side() { return std::string(idOf(anyOf(bothSides))); }
    Point place() { return {m_random.between(0, scenario().width), m_random.between(0, scenario().height)}; }
    /// Near a unit, so that something is likely to come of it.
    Point busyPlace() {
        const Point near = anyOf(scenario().units).at.value_or(place());
        return m_rules->table().bounds().clamp(near + directionOf(m_random.between(0, 360)) * m_random.between(0, 5));
    }
    static Json pointJson(Point p) { return Json::array({p.x, p.y}); }
    static Json squareRound(Point p, double half) {
        Json outline = Json::array();
        for (const Point corner : ringOf(Box{p, p}.grown(half))) {
            outline.push_back(pointJson(corner));
        }
        return outline;
    }

    /// Keeps the addition only if every unit still has its place.
    void tryAdding(const char* list, const std::vector<Json>& items) {
        Json tried = m_json;
        std::ranges::for_each(items, [&](const Json& item) { tried[list].push_back(item); });
        if (const Read<LoadedScenario> read = readScenario(tried)) {
            m_json = std::move(tried);
            m_rules = read->rules;
        }
    }

    void addGround() {
        const double width = scenario().width;
        const double height = scenario().height;
        const auto line = [](const char* type, Point from, Point to) {
            return Json{{"type", type}, {"line", Json::array({pointJson(from), pointJson(to)})}};
        };
        if (scenario().bridges.empty()) {
            const double road = m_random.between(0.1, 0.9) * width;
            tryAdding("terrain", {line("river", {-1, height / 2}, {width + 1, height / 2}),
                                  line("road", {road, 0}, {road, height})});
        }
        std::vector<Json> added{line("railway", {place().x, 0}, {place().x, height})};
        for (int i = m_random.below(5); i > 0; --i) {
            added.push_back({{"type", "minefield"},
                             {"outline", squareRound(busyPlace(), m_random.between(0.3, 3))},
                             {"side", oneIn(4) ? Json() : Json(side())}});
        }
        tryAdding("terrain", added);
        added.clear();
        for (const Unit& unit : scenario().units) {
            if (unit.at && scenario().rules.unitTypes[unit.type].unitClass == UnitClass::Foot && oneIn(4)) {
                added.push_back({{"type", oneIn(2) ? "bunker" : "building"}, {"outline", squareRound(*unit.at, 0.9)}});
            }
        }
        tryAdding("terrain", added);
    }

    void addUnits() {
        for (Json& unit : m_json["units"]) {
            unit["frozen"] = oneIn(6);
        }
        // Random moves seldom bring a lone company to a bridge, so all the infantry may have the tools.
        m_json["unitTypes"][scenario().rules.unitTypes.front().id]["engineers"] = oneIn(2);
        std::vector<Json> added;
        added.reserve(bothSides.size());
        for (const Side each : bothSides) {
            added.push_back({{"id", fmt::format("late {}", idOf(each))},
                             {"side", idOf(each)},
                             {"type", "engineers"},
                             {"arrives", {{"edge", anyOf(idsOf<Edge>)}}}});
        }
        tryAdding("units", added);
    }

    void addPlaces() {
        m_json["zones"].push_back({{"id", "watched"}, {"name", "the glade"}, {"outline", squareRound(busyPlace(), 4)}});
        m_json["objectives"].push_back({{"name", "Cairn"}, {"at", pointJson(busyPlace())}, {"radius", 4}});
        for (const Side each : bothSides) {
            m_json["exits"].push_back({{"name", fmt::format("the {} track", idOf(each))},
                                       {"side", idOf(each)},
                                       {"edge", anyOf(idsOf<Edge>)}});
        }
        for (const Bridge& bridge : scenario().bridges) {
            m_bridges.push_back(bridge.listed ? bridge.name : fmt::format("Span {}", m_bridges.size()));
            if (!bridge.listed) {
                m_json["bridges"].push_back({{"name", m_bridges.back()}, {"at", pointJson(bridge.at)}});
            }
        }
    }

    Json unitsOf(const std::string& owner) {
        Json ids = Json::array();
        for (const Unit& unit : scenario().units) {
            if (idOf(unit.side) == owner && (ids.empty() || oneIn(3))) {
                ids.push_back(unit.id);
            }
        }
        return ids;
    }

    Json quota(const std::string& owner, int most) {
        Json counted = oneIn(2) ? Json{{"side", owner}} : Json{{"among", unitsOf(owner)}};
        if (most > 1) {
            counted["units"] = 1 + m_random.below(most);
        }
        return counted;
    }

    void addCondition(Json& when) {
        const std::string owner = side();
        switch (m_random.below(12)) {
        case 0:
            when["turn"] = 1 + m_random.below(5);
            break;
        case 1:
            when["end"] = true;
            break;
        case 2:
            when["holds"] = {{"side", owner}, {"objectives", Json::array({"Cairn"})}};
            break;
        case 3:
            when["exited"] = quota(owner, 2);
            when["exited"]["by"] = oneIn(2) ? Json() : Json(fmt::format("the {} track", owner));
            break;
        case 4:
            when["enters"] = quota(owner, 2);
            when["enters"]["zone"] = "watched";
            break;
        case 5:
            when["firedOn"] = quota(owner, 1);
            break;
        case 6:
            when["spotted"] = quota(owner, 1);
            break;
        case 7:
            when["destroyed"] = quota(owner, 2);
            break;
        case 8:
            when["lost"] = {{"side", owner}, {"share", m_random.between(0.01, 0.4)}};
            break;
        case 9:
            when["blown"] = m_bridges.empty() ? Json() : Json(anyOf(m_bridges));
            break;
        case 10:
            when["after"] = {{"event", anyOf(m_names)}, {"turns", oneIn(3) ? 1 : 0}};
            break;
        default:
            when["roll"] = Faces::upTo(1 + m_random.below(dieFaces)).list();
        }
    }

    Json effect(bool ofACard) {
        const std::string whose = ofACard ? std::string(anyOf(idsOf<Whose>)) : side();
        Json chosen = oneIn(2) ? Json{{"units", unitsOf(side())}} : Json{{"pick", anyOf(idsOf<Pick>)}, {"side", whose}};
        const Unit unit = anyOf(scenario().units);
        switch (m_random.below(10)) {
        case 0:
            return oneIn(4) ? Json{{"win", whose}} : Json{{"message", "Look out!"}};
        case 1:
            return {{"score", {{"side", whose}, {"points", 1 + m_random.below(3)}}}};
        case 2:
            return scenario().units.back().arrives
                       ? Json{{"arrive", unit.arrives ? unit.id : scenario().units.back().id}}
                       : effect(ofACard);
        case 3:
            return {{"release", unitsOf(side())}};
        case 4:
            chosen["turns"] = m_random.below(3);
            return {{"freeze", chosen}};
        case 5:
            chosen["by"] = anyOf(std::array{-3, -2, -1, 1, 2});
            return {{"strength", chosen}};
        case 6:
            return {{"spotting", anyOf(std::array<Json, 4>{0, m_random.between(1, 30), "any", "usual"})}};
        case 7:
            return {{"barrage",
                     oneIn(2) ? chosen : Json{{"at", pointJson(busyPlace())}, {"radius", m_random.between(1, 6)}}}};
        default:
            return m_bridges.empty() ? effect(ofACard) : Json{{"blow", anyOf(m_bridges)}};
        }
    }

    Json effects(bool ofACard) {
        Json list = Json::array();
        for (int i = m_random.below(3); i >= 0; --i) {
            list.push_back(effect(ofACard));
        }
        return list;
    }

    void addEvent(const std::string& name) {
        Json when = Json::object();
        for (int i = oneIn(3) ? 2 : 1; i > 0; --i) {
            addCondition(when);
        }
        m_json["events"].push_back({{"name", name},
                                    {"when", when},
                                    {"then", effects(false)},
                                    {"repeat", oneIn(3)},
                                    {"secret", oneIn(3) ? Json(side()) : Json()}});
    }

    Json m_json;
    Random& m_random;
    std::shared_ptr<const Rules> m_rules;
    std::vector<std::string> m_names;
    std::vector<std::string> m_bridges;
};
} // namespace

Json withRandomPlot(Json json, Random& random) { return Plotter(std::move(json), random).plotted(); }

} // namespace sandtable::stress
