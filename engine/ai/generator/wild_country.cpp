#include "ai/generator/wild_country.h"

#include "ai/generator/countryside.h"
#include "core/shapes.h"

namespace sandtable::ai::generator {

namespace {
/// High ground lies under all of these.
PieceTest standsOnHills() { return ofTypes({"hill", formingUp, "trench", "wire", "minefield", "bunker"}); }

void addCopses(Landscaping& landscaping, double count, double radius) {
    scatter(landscaping.layout,
            {.type = "woods",
             .count = count * landscaping.locale.wooded,
             .radius = radius,
             .over = ofTypes({"hill"}),
             .names = &landscaping.locale.woods},
            landscaping.random);
}

/// Gives the name to the largest piece of that type.
void nameLargest(TerrainLayout& layout, std::string_view type, const std::string& name) {
    const auto sizeOf = [&](const TerrainPiece& piece) { return piece.type == type ? area({{piece.points, {}}}) : 0; };
    if (TerrainPiece& largest = *std::ranges::max_element(layout.pieces, {}, sizeOf); largest.type == type) {
        largest.name = name;
    }
}

/// Beside the water, on either bank.
void addAlongTheRiver(Landscaping& landscaping, std::string_view type, int count) {
    const Path& river = landscaping.land.water.points;
    for (int attempt = 0; count > 0 && attempt < 16; ++attempt) {
        const double along = landscaping.random.between(0, length(river) - 1);
        const Point ahead = normalised(pointAlong(river, along + 1) - pointAlong(river, along));
        const Point at =
            pointAlong(river, along) + rightOf(ahead) * (landscaping.random.sign() * 2.6 * landscaping.size());
        count -=
            addSpread(landscaping.layout, {type, at, {4.5, 2}, facingOf(ahead) + 90, 0.25}, landscaping.random) ? 1 : 0;
    }
}
} // namespace

void fillValley(Landscaping& landscaping) {
    TerrainLayout& layout = landscaping.layout;
    const bool across = isAtARiver(landscaping.mission);
    const double run = (across ? layout.width : layout.depth) / landscaping.size();
    const int ridges = std::max(2, static_cast<int>(run / 14));
    const PieceTest over = [under = standsOnHills()](const TerrainPiece& piece) {
        return under(piece) || piece.type == "road";
    };
    for (const double side : {0.02, 0.98}) {
        for (int i = 0; i < ridges; ++i) {
            const double along = landscaping.random.about(i + 0.5, 0.15) / ridges;
            const Point radii{0.75 * run / ridges, landscaping.random.between(5, 7.5)};
            const Point at = across ? layout.at(along, side) : layout.at(side, along);
            addSpread(layout, {"hill", at, radii, landscaping.random.about(across ? 0 : 90, 12), 1, over, 2},
                      landscaping.random);
        }
    }
    addAlongTheRiver(landscaping, landscaping.locale.climate == Climate::Desert ? "crops" : "marsh", 2);
    addAlongTheRiver(landscaping, "woods", 2);
    addFieldsRound(layout, landscaping.land.village.at, 3, landscaping.locale.boundary, landscaping.random);
    addCopses(landscaping, 4, 4);
    addHouses(layout, 2, landscaping.random);
}

void fillForest(Landscaping& landscaping) {
    TerrainLayout& layout = landscaping.layout;
    addFieldsRound(layout, landscaping.land.village.at, 1, landscaping.locale.boundary, landscaping.random);
    addHouses(layout, 1, landscaping.random);
    scatter(layout, {.type = "water", .count = 1, .radius = 2.4}, landscaping.random);
    const std::size_t first = layout.pieces.size();
    scatter(layout, {.type = "woods", .count = 8, .radius = 12, .gap = 0.6, .names = &landscaping.locale.woods},
            landscaping.random);
    scatter(layout, {.type = "woods", .count = layout.onGrid() ? 5.0 : 8.0, .radius = 6, .gap = 0.6},
            landscaping.random);
    // One forest is mostly of one kind of tree.
    const Climate climate = landscaping.locale.climate;
    const bool pines = climate == Climate::Winter || (climate != Climate::Veldt && landscaping.random.chance(0.35));
    for (std::size_t i = first; i < layout.pieces.size(); ++i) {
        if (TerrainPiece& wood = layout.pieces[i]; climate == Climate::Desert) {
            wood.scene = Scene::Palms;
        } else if (wood.name.empty()) {
            wood.scene = pines ? Scene::Pines : Scene::Usual;
        }
    }
}

void fillPass(Landscaping& landscaping) {
    TerrainLayout& layout = landscaping.layout;
    const Landscape& land = landscaping.land;
    // Only the highway keeps to the low ground.
    const PieceTest over = [&, under = standsOnHills()](const TerrainPiece& piece) {
        const bool isHighway = piece.type == "road" && piece.points == land.highway;
        return under(piece) || piece.name == land.farm.name || piece.type == "stream" ||
               (piece.type == "road" && !isHighway);
    };
    const int ranges = std::max(2, static_cast<int>(layout.depth / landscaping.size() / 15));
    for (int i = 0; i < ranges; ++i) {
        for (const double edge : {0.0, layout.width}) {
            const double down = landscaping.random.about(i + 0.5, 0.2) / ranges;
            const Point road = pointAlong(land.highway, down * length(land.highway));
            const double flank = std::abs(edge - road.x) / landscaping.size();
            const Point at{road.x + (edge - road.x) * landscaping.random.between(0.6, 0.8), road.y};
            const Point radii{0.7 * flank, 0.6 * layout.depth / landscaping.size() / ranges};
            addSpread(layout, {"hill", at, radii, landscaping.random.about(0, 20), 1.6, over, 3}, landscaping.random);
        }
    }
    scatter(layout, {.type = "rough", .count = 5, .radius = 3.2, .over = ofTypes({"hill"})}, landscaping.random);
    addCopses(landscaping, 5, 3.4);
    addHouses(layout, 1, landscaping.random);
}

void fillMarsh(Landscaping& landscaping) {
    TerrainLayout& layout = landscaping.layout;
    addHouses(layout, 2, landscaping.random);
    scatter(layout, {.type = "woods", .count = 3 * landscaping.locale.wooded, .radius = 2.8}, landscaping.random);
    // The roads become causeways.
    scatter(layout,
            {.type = "marsh", .count = 7, .radius = 11, .gap = 0.9, .over = ofTypes({"road", "stream", "river"})},
            landscaping.random);
    nameLargest(layout, "marsh",
                landscaping.named({"{} Fen", "{} Salt Marsh", "{} Bog", "{} Reeds", "{} Marshes", "{} Swamp"}));
    scatter(layout, {.type = "water", .count = 4, .radius = 3.2, .gap = 1.2, .over = ofTypes({"marsh"})},
            landscaping.random);
    // A stream runs through the marsh, and not under it.
    std::ranges::stable_partition(layout.pieces, ofTypes({"marsh"}));
}

bool layShore(Landscaping& landscaping) {
    TerrainLayout& layout = landscaping.layout;
    const double step = layout.onGrid() ? layout.cells->across() / 2 : 1.5 * landscaping.size();
    const double bays = landscaping.random.between(0, 7);
    const double coves = landscaping.random.between(0, 7);
    const double margin = layout.onGrid() ? 1.4 : 1.1 * landscaping.size();
    Path shore;
    for (int i = -1; (i - 1) * step < layout.depth; ++i) {
        const double down = i * step / landscaping.size();
        const double wanted =
            layout.width * (0.24 + 0.06 * std::sin(down / 5 + bays) + 0.015 * std::sin(down / 1.7 + coves));
        Point at{0, i * step};
        while (at.x < wanted && !layout.isNear(at, margin, {"road", "town", "ford"})) {
            at.x += 0.25;
        }
        shore.push_back(at);
    }
    for (int pass = 0; pass < 6; ++pass) {
        for (std::size_t i = 1; i + 1 < shore.size(); ++i) {
            shore[i].x = std::min(shore[i].x, (shore[i - 1].x + shore[i + 1].x) / 2 + 0.15 * step);
        }
    }
    if (std::ranges::min(shore, {}, &Point::x).x < 2) {
        return false;
    }
    shore.insert(shore.end(), {{-1, shore.back().y}, {-1, shore.front().y}});
    const std::string name =
        landscaping.named({"{} Bay", "Gulf of {}", "Lake {}", "Lake {}", "Gulf of {}", "{} Lagoon"});
    return layout.addIfRoom({"water", layout.fitted(shore), 0, name}, 0.2, ofTypes({"river", "stream"}));
}

void fillCoast(Landscaping& landscaping) {
    TerrainLayout& layout = landscaping.layout;
    const int dunes = std::max(2, static_cast<int>(layout.depth / landscaping.size() / 9));
    for (int i = 0; i < dunes; ++i) {
        Point at{0, layout.depth * landscaping.random.about(i + 0.5, 0.3) / dunes};
        while (layout.isNear(at, 1.8 * landscaping.size(), {"water"})) {
            at.x += 0.5;
        }
        addSpread(layout, {"rough", at, {5, 2.2}, 90, 0.3, ofTypes({formingUp})}, landscaping.random);
    }
    addHouses(layout, 3, landscaping.random);
    fillCountryside(layout, {landscaping.land.village.at}, landscaping.locale, landscaping.random);
}

void fillPlain(Landscaping& landscaping) {
    TerrainLayout& layout = landscaping.layout;
    scatter(layout, {.type = "hill", .count = 2, .radius = 7, .gap = 2.5, .names = &landscaping.locale.hills},
            landscaping.random);
    scatter(layout, {.type = "rough", .count = 3, .radius = 3, .gap = 1.5}, landscaping.random);
    scatter(layout, {.type = "woods", .count = 1, .radius = 2.2}, landscaping.random);
    addHouses(layout, 1, landscaping.random);
}

} // namespace sandtable::ai::generator
