#include "ai/generator/scribe.h"

#include "io/scenario_reader.h"
#include "io/scenario_writer.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace sandtable::ai::generator {

namespace {
class Scribe {
public:
    Scribe(Mission mission, const Landscape& land, const Orders& orders)
        : m_mission(mission), m_land(land), m_sketch(land.sketch), m_orders(orders) {}

    Json scenario(const Theatre& theatre, const PerSide<Force>& forces) const {
        const Scale& scale = m_sketch.scale;
        Json json{{"format", scenarioFormat},
                  {"version", scenarioVersion},
                  {"title", m_orders.title},
                  {"briefing", m_orders.briefing},
                  {"rules", scale.rules},
                  {"table", {{"width", tidyJson(scale.longSide)}, {"height", tidyJson(scale.shortSide)}}}};
        for (const Side side : bothSides) {
            Json& army = json["sides"][std::string(idOf(side))];
            army = {{"name", theatre.nations[side].name}, {"briefing", m_orders.briefings[side]}};
            if (m_orders.pointsPerKill[side] > 0) {
                army["pointsPerKill"] = m_orders.pointsPerKill[side];
            }
        }
        json["terrain"] = terrain();
        if (!m_orders.zone.empty()) {
            json["zones"].push_back({{"id", "line"},
                                     {"name", "the defenders’ ground"},
                                     {"side", "blue"},
                                     {"outline", path(m_orders.zone)}});
            json["deploysFirst"] = "blue";
        }
        for (const Side side : bothSides) {
            for (std::size_t i = 0; i < forces[side].size(); ++i) {
                json["units"].push_back(unit(forces[side][i], side, i + 1));
            }
        }
        json["turns"] = scale.turns[m_mission];
        for (const Prize& prize : m_orders.prizes) {
            json["objectives"].push_back(objective(prize));
        }
        if (m_orders.exit) {
            Json exit = stretch(*m_orders.exit);
            exit.update({{"name", fmt::format("the {} road", exit["edge"].get<std::string>())}, {"side", "blue"}});
            json["exits"].push_back(exit);
        }
        return json;
    }

private:
    Json point(Point p) const {
        const Point on = m_land.lengthwise ? Point{m_sketch.depth - p.y, p.x} : p;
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
        const double half = m_sketch.onGrid() ? 1.5 * m_sketch.scale.square : 5 * m_sketch.scale.size;
        const int edge = (at.y < m_sketch.depth / 2 ? 0 : 2) + (m_land.lengthwise ? 1 : 0);
        return {{"edge", idOf(static_cast<Edge>(edge))},
                {"from", tidyJson(std::max(0.0, at.x - half))},
                {"to", tidyJson(std::min(m_sketch.width, at.x + half))}};
    }

    Json terrain() const {
        std::vector<Piece> pieces = m_sketch.pieces;
        std::ranges::stable_sort(
            pieces, {}, [](const Piece& piece) { return piece.type == "hill" ? 0 : (piece.type == "road" ? 2 : 1); });
        Json list = Json::array();
        for (const Piece& piece : pieces) {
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

    Json unit(const Recruit& recruit, Side side, std::size_t place) const {
        const auto id = [&](std::size_t n) { return fmt::format("{}{}", idOf(side).front(), n); };
        Json json{{"id", id(place)}, {"side", idOf(side)}, {"type", recruit.type}, {"name", recruit.name}};
        if (!recruit.quality.empty()) {
            json["quality"] = recruit.quality;
        }
        if (recruit.at) {
            json["at"] = point(*recruit.at);
            json["facing"] = (side == Side::Red ? 0 : 180) + (m_land.lengthwise ? 90 : 0);
            if (side == Side::Blue && !m_orders.zone.empty()) {
                json["deployIn"] = "line";
            }
        } else if (!recruit.rides.empty()) {
            json["carriedBy"] = id(place - 1);
        } else if (recruit.entry) {
            json["arrives"] = stretch(recruit.entry->at);
            json["arrives"]["turn"] = recruit.entry->turn;
            if (recruit.entry->rolled) {
                json["arrives"]["roll"] = {4, 5, 6};
            }
        } else {
            json["offTable"] = true;
        }
        return json;
    }

    Json objective(const Prize& prize) const {
        const double radius = m_sketch.onGrid() ? m_sketch.scale.square : std::round(3 * m_sketch.scale.size);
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
    const Sketch& m_sketch;
    const Orders& m_orders;
};
} // namespace

Json writtenOut(Mission mission, const Landscape& land, const Orders& orders, const Theatre& theatre,
                const PerSide<Force>& forces) {
    return Scribe(mission, land, orders).scenario(theatre, forces);
}

} // namespace sandtable::ai::generator
