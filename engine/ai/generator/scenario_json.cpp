#include "ai/generator/scenario_json.h"

#include "ai/generator/dressing.h"
#include "ai/generator/mission_events.h"
#include "io/scenario_reader.h"
#include "io/scenario_writer.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace sandtable::ai::generator {

namespace {
class ScenarioJsonWriter {
public:
    ScenarioJsonWriter(Mission mission, const Landscape& land, const MissionTerms& terms)
        : m_mission(mission), m_land(land), m_layout(land.sketch), m_terms(terms) {}

    Json scenario(const TimeAndPlace& locale, const PerSide<Force>& forces) const {
        const Point size = tableSize();
        Json json{
            {"format", scenarioFormat},      {"version", scenarioVersion},
            {"title", m_terms.title},        {"briefing", m_terms.briefing},
            {"rules", m_layout.scale.rules}, {"table", {{"width", tidyJson(size.x)}, {"height", tidyJson(size.y)}}}};
        for (const Side side : bothSides) {
            Json& army = json["sides"][std::string(idOf(side))];
            army = {{"name", locale.nations[side].name}, {"briefing", m_terms.briefings[side]}};
            if (m_terms.pointsPerKill[side] > 0) {
                army["pointsPerKill"] = m_terms.pointsPerKill[side];
            }
        }
        json["terrain"] = terrain();
        if (!m_terms.zone.empty()) {
            json["zones"].push_back(
                {{"id", "line"}, {"name", "the defenders’ ground"}, {"side", "blue"}, {"outline", path(m_terms.zone)}});
            json["deploysFirst"] = "blue";
        }
        if (!m_terms.goal.empty()) {
            json["zones"].push_back({{"id", goalZone}, {"name", m_terms.goalName}, {"outline", path(m_terms.goal)}});
        }
        for (const Side side : bothSides) {
            for (std::size_t i = 0; i < forces[side].size(); ++i) {
                json["units"].push_back(unit(forces[side][i], side, i));
            }
        }
        json["turns"] = m_terms.turns;
        for (const PlannedObjective& prize : m_terms.prizes) {
            json["objectives"].push_back(objective(prize));
        }
        if (m_terms.exit) {
            json["exits"].push_back(exit(*m_terms.exit));
        }
        if (isAtARiver(m_mission)) {
            json["bridges"].push_back({{"name", m_land.bridgeheads.front().name}, {"at", point(m_land.bridge)}});
        }
        return json;
    }

private:
    Point tableSize() const {
        return m_land.lengthwise ? Point{m_layout.depth, m_layout.width} : Point{m_layout.width, m_layout.depth};
    }

    Json point(Point p) const { return tidyJson(asWritten(m_land, p)); }

    Json path(const Path& points) const {
        Json json = Json::array();
        for (const Point p : points) {
            json.push_back(point(p));
        }
        return json;
    }

    /// Either side of a point on an edge, by `reach` at company scale.
    Json stretch(Point at, double reach) const {
        const Point p = asWritten(m_land, at);
        const Point size = tableSize();
        const std::array away{p.y, size.x - p.x, size.y - p.y, p.x};
        const auto edge = std::ranges::min_element(away) - away.begin();
        const double along = edge % 2 == 0 ? p.x : p.y;
        const double half = m_layout.onGrid() ? 0.9 * reach : reach * std::max(1.0, m_layout.scale.size);
        return {{"edge", idOf(static_cast<Edge>(edge))},
                {"from", tidyJson(std::max(0.0, along - half))},
                {"to", tidyJson(std::min(edge % 2 == 0 ? size.x : size.y, along + half))}};
    }

    Json exit(Point at) const {
        const bool byRoad = m_mission == Mission::Retreat || m_mission == Mission::Convoy;
        Json json = stretch(at, byRoad ? 5 : 2 * m_layout.width);
        json["name"] = fmt::format("the {} {}", json["edge"].get<std::string>(), byRoad ? "road" : "edge");
        json["side"] = m_mission == Mission::Retreat ? "blue" : "red";
        if (m_mission != Mission::Retreat) {
            json["points"] = 0;
        }
        return json;
    }

    Json terrain() const {
        std::vector<TerrainPiece> pieces = m_layout.pieces;
        std::ranges::stable_sort(pieces, {}, [](const TerrainPiece& piece) {
            return piece.type == "hill" ? 0 : (piece.type == "road" || piece.type == "railway" ? 2 : 1);
        });
        Json list = Json::array();
        for (const TerrainPiece& piece : pieces) {
            Json json{{"type", piece.type}};
            if (!piece.name.empty()) {
                json["name"] = piece.name;
            }
            if (piece.scene) {
                json["scene"] = idOf(*piece.scene);
            }
            if (piece.level > 0) {
                json["level"] = piece.level;
            }
            if (piece.width > 0) {
                json["width"] = tidyJson(piece.width);
            }
            json[piece.width > 0 ? "line" : "outline"] = path(piece.points);
            list.push_back(json);
        }
        return list;
    }

    Json unit(const PlannedUnit& unit, Side side, std::size_t place) const {
        Json json{{"id", idOfUnit(side, place)}, {"side", idOf(side)}, {"type", unit.type}, {"name", unit.name}};
        if (!unit.quality.empty()) {
            json["quality"] = unit.quality;
        }
        if (unit.strength > 0) {
            json["strength"] = unit.strength;
        }
        if (isAsleep(unit)) {
            json["frozen"] = true;
        }
        if (unit.at) {
            json["at"] = point(*unit.at);
            json["facing"] = (side == Side::Red ? 0 : 180) + (m_land.lengthwise ? 90 : 0);
            if (side == Side::Blue && !m_terms.zone.empty()) {
                json["deployIn"] = "line";
            }
        } else if (!unit.rides.empty()) {
            json["carriedBy"] = idOfUnit(side, place - 1);
        } else if (unit.entry) {
            json["arrives"] = stretch(unit.entry->at, 5);
            json["arrives"]["turn"] = unit.entry->turn;
            if (unit.entry->rolled) {
                json["arrives"]["roll"] = {4, 5, 6};
            }
        } else {
            json["offTable"] = true;
        }
        return json;
    }

    Json objective(const PlannedObjective& prize) const {
        const double radius = m_layout.onGrid() ? m_layout.cells->across() : std::round(3 * m_layout.scale.size);
        Json json{{"name", prize.place.name},
                  {"at", point(prize.place.at)},
                  {"radius", tidyJson(radius)},
                  {"points", prize.points}};
        if (prize.eachTurn) {
            json["eachTurn"] = true;
        }
        if (!isEncounter(m_mission)) {
            json["heldBy"] = "blue";
        }
        return json;
    }

    Mission m_mission;
    const Landscape& m_land;
    const TerrainLayout& m_layout;
    const MissionTerms& m_terms;
};
} // namespace

Point asWritten(const Landscape& land, Point p) {
    const double x = land.mirrored ? land.sketch.width - p.x : p.x;
    return land.lengthwise ? Point{land.sketch.depth - p.y, x} : Point{x, p.y};
}

Json scenarioJsonOf(Mission mission, const Landscape& land, const MissionTerms& terms, const TimeAndPlace& locale,
                    const PerSide<Force>& forces) {
    Json json = ScenarioJsonWriter(mission, land, terms).scenario(locale, forces);
    addEvents(json, mission, land, terms, forces);
    dress(json, locale);
    return json;
}

} // namespace sandtable::ai::generator
