#include "ai/generator/scenario_json.h"

#include "ai/generator/dressing.h"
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
        const ScenarioStyle& style = m_layout.scale;
        Json json{{"format", scenarioFormat},
                  {"version", scenarioVersion},
                  {"title", m_terms.title},
                  {"briefing", m_terms.briefing},
                  {"rules", style.rules},
                  {"table", {{"width", tidyJson(style.longSide)}, {"height", tidyJson(style.shortSide)}}}};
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
        for (const Side side : bothSides) {
            for (std::size_t i = 0; i < forces[side].size(); ++i) {
                json["units"].push_back(unit(forces[side][i], side, i + 1));
            }
        }
        json["turns"] = style.turns[m_mission];
        for (const PlannedObjective& prize : m_terms.prizes) {
            json["objectives"].push_back(objective(prize));
        }
        if (m_terms.exit) {
            Json exit = stretch(*m_terms.exit);
            exit.update({{"name", fmt::format("the {} road", exit["edge"].get<std::string>())}, {"side", "blue"}});
            json["exits"].push_back(exit);
        }
        return json;
    }

private:
    Json point(Point p) const {
        const Point on = m_land.lengthwise ? Point{m_layout.depth - p.y, p.x} : p;
        return tidyJson(on);
    }

    Json path(const Path& points) const {
        Json json = Json::array();
        for (const Point p : points) {
            json.push_back(point(p));
        }
        return json;
    }

    /// Either side of a point on the north or the south edge.
    Json stretch(Point at) const {
        const double half = m_layout.onGrid() ? 1.5 * m_layout.cells->across() : 5 * m_layout.scale.size;
        const int edge = (at.y < m_layout.depth / 2 ? 0 : 2) + (m_land.lengthwise ? 1 : 0);
        return {{"edge", idOf(static_cast<Edge>(edge))},
                {"from", tidyJson(std::max(0.0, at.x - half))},
                {"to", tidyJson(std::min(m_layout.width, at.x + half))}};
    }

    Json terrain() const {
        std::vector<TerrainPiece> pieces = m_layout.pieces;
        std::ranges::stable_sort(pieces, {}, [](const TerrainPiece& piece) {
            return piece.type == "hill" ? 0 : (piece.type == "road" ? 2 : 1);
        });
        Json list = Json::array();
        for (const TerrainPiece& piece : pieces) {
            Json json{{"type", piece.type}};
            if (!piece.name.empty()) {
                json["name"] = piece.name;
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
        const auto id = [&](std::size_t n) { return fmt::format("{}{}", idOf(side).front(), n); };
        Json json{{"id", id(place)}, {"side", idOf(side)}, {"type", unit.type}, {"name", unit.name}};
        if (!unit.quality.empty()) {
            json["quality"] = unit.quality;
        }
        if (unit.at) {
            json["at"] = point(*unit.at);
            json["facing"] = (side == Side::Red ? 0 : 180) + (m_land.lengthwise ? 90 : 0);
            if (side == Side::Blue && !m_terms.zone.empty()) {
                json["deployIn"] = "line";
            }
        } else if (!unit.rides.empty()) {
            json["carriedBy"] = id(place - 1);
        } else if (unit.entry) {
            json["arrives"] = stretch(unit.entry->at);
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
        if (m_mission != Mission::Meeting) {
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

Json scenarioJsonOf(Mission mission, const Landscape& land, const MissionTerms& terms, const TimeAndPlace& locale,
                    const PerSide<Force>& forces) {
    Json json = ScenarioJsonWriter(mission, land, terms).scenario(locale, forces);
    dress(json, locale);
    return json;
}

} // namespace sandtable::ai::generator
