#include "bench/crowded_table.h"

#include "io/saved_game.h"

#include <nlohmann/json.hpp>
#include <stdexcept>

namespace sandtable::bench {

namespace {
using nlohmann::json;

json listOf(const Path& points) {
    json list = json::array();
    for (const Point p : points) {
        list.push_back({p.x, p.y});
    }
    return list;
}

Point somewhere(Random& random) { return {random.between(3, tableSize.x - 3), random.between(3, tableSize.y - 3)}; }

Path wander(Point from, double facing, int legs, double leg, double turn, Random& random) {
    Path line{from};
    for (int i = 0; i < legs; ++i) {
        line.push_back(line.back() + directionOf(facing + random.between(-turn, turn)) * leg);
    }
    return line;
}

json terrain(Random& random) {
    json features = json::array();
    const auto addAreas = [&](const char* type, int count, double radius) {
        for (int i = 0; i < count; ++i) {
            const Point centre = somewhere(random);
            const Ring outline = blob(centre, radius * random.between(0.7, 1.3), random);
            features.push_back({{"type", type}, {"outline", listOf(outline)}});
        }
    };
    const auto addPlots = [&](const char* type, int count) {
        for (int i = 0; i < count; ++i) {
            const Tray plot{somewhere(random), directionOf(random.between(0, 360)), random.between(2.5, 5),
                            random.between(2, 4)};
            const std::array<Point, 4> corners = plot.corners();
            features.push_back({{"type", type}, {"outline", listOf({corners.begin(), corners.end()})}});
        }
    };
    const auto addLine = [&](const char* type, const Path& line) {
        features.push_back({{"type", type}, {"line", listOf(line)}});
    };
    const auto addFences = [&](const char* type, int count) {
        for (int i = 0; i < count; ++i) {
            const Point from = somewhere(random);
            addLine(type, wander(from, random.between(0, 360), 2, 2, 25, random));
        }
    };

    addAreas("hill", 14, 3.5);
    for (json& hill : features) {
        hill["level"] = 1;
    }
    addPlots("crops", 25);
    addAreas("rough", 15, 1.8);
    addAreas("marsh", 8, 1.8);
    addAreas("woods", 45, 2);
    addPlots("town", 14);
    addAreas("water", 4, 1.5);
    addFences("hedge", 35);
    addFences("wall", 25);
    addFences("trench", 4);
    addFences("wire", 4);
    addLine("stream", wander({12, -1}, 180, 18, 3, 30, random));
    addLine("stream", wander({62, -1}, 180, 18, 3, 30, random));
    addLine("river", wander({44, -1}, 180, 18, 3, 30, random));
    for (const double y : {14, 35}) {
        addLine("road", wander({-1, y}, 90, 19, 4, 15, random));
    }
    for (const double x : {24, 54}) {
        addLine("road", wander({x, -1}, 180, 13, 4, 15, random));
    }
    return features;
}

Game gameOf(const json& scenario) {
    const Read<OpenedGame> opened = readGame(scenario.dump());
    if (!opened) {
        throw std::runtime_error(opened.error().front().text());
    }
    return {opened->game.sharedRules(), 1, DiceSource::Manual};
}

json unit(Side side, std::string_view type, int number, Point at) {
    return {{"id", fmt::format("{}-{}", type, number)},
            {"side", idOf(side)},
            {"type", type},
            {"at", {at.x, at.y}},
            // Trays that stand askew are slower to draw, and in play most do.
            {"facing", wrappedFacing((side == Side::Red ? 0 : 180) + number * 5 % 13 - 6)}};
}

/// Three ranks of ten a side, with the front ranks in range of each other.
json armies(const Table& table, std::span<const std::string_view> types, Random& random) {
    json units = json::array();
    for (int i = 0; i < 60; ++i) {
        const int rank = i / 10;
        const Point post{4.5 + 7 * (i % 10), 4 + 8.0 * rank};
        Point at;
        int tries = 0;
        do {
            at = post + Point{random.between(-0.4, 0.4), random.between(-2.4, 2.4)};
        } while (!table.admits(UnitClass::SoftVehicle, table.groundAt(at)) && ++tries < 200);
        // A post with no room for a vehicle goes to the first type, which is on foot.
        units.push_back(unit(rank < 3 ? Side::Blue : Side::Red, types[tries < 200 ? i % types.size() : 0], i, at));
    }
    return units;
}
} // namespace

Ring blob(Point centre, double radius, Random& random) {
    constexpr int points = 24;
    const double oval = random.between(0, 360);
    const double lobes = random.between(0, 360);
    Ring outline;
    for (int i = 0; i < points; ++i) {
        const double facing = 360.0 * i / points;
        const double swell = 1 + 0.2 * directionOf(2 * facing + oval).x + 0.12 * directionOf(3 * facing + lobes).x;
        outline.push_back(centre + directionOf(facing) * (radius * swell));
    }
    return outline;
}

Game crowdedGame(std::string_view rules) {
    using Types = std::array<std::string_view, 4>;
    const Types types =
        rules == "macduff" ? Types{"infantry", "cavalry", "field-gun", "mg"} : Types{"rifle", "tank", "mg", "truck"};
    Random random(1);
    json scenario{{"format", "sandtable-scenario"},
                  {"version", 1},
                  {"rules", rules},
                  {"table", {{"width", tableSize.x}, {"height", tableSize.y}}},
                  {"terrain", terrain(random)}};
    // The terrain must be read before the armies can be stood on it, and a scenario needs a unit on each side.
    scenario["units"] = {unit(Side::Red, "mg", 0, {1.5, 46.5}), unit(Side::Blue, "mg", 1, {1.5, 1.5})};
    scenario["units"] = armies(gameOf(scenario).rules().table(), types, random);
    return gameOf(scenario);
}

std::vector<UnitId> redUnits(const Game& game, std::string_view type) {
    const Situation now = game.situation();
    std::vector<UnitId> units;
    for (const UnitId id : now.unitIds()) {
        if (now.side(id) == Side::Red && game.scenario().units[id].id.starts_with(type)) {
            units.push_back(id);
        }
    }
    return units;
}

Game readyToMove(Game game, UnitId unit) {
    while (!game.rules().checkMayMove(game.state(), {Verb::Move, unit})) {
        const Pending pending = game.pending();
        Input input = Command{.verb = Verb::Order, .units = {unit}, .order = Order::Move};
        if (pending.kind == Pending::Kind::Card) {
            input = Card{Side::Red};
        } else if (pending.kind == Pending::Kind::Roll) {
            input = Dice(pending.dice, pending.side == Side::Red ? 6 : 1);
        }
        if (const Verdict verdict = game.submit(input); !verdict) {
            throw std::runtime_error(verdict.error().message);
        }
    }
    return game;
}

} // namespace sandtable::bench
