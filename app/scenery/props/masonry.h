#pragma once

#include "modelling/model.h"

/// Walls and roofs, from which every building is made. A block's ridge runs from its left to its right.
namespace sandtable::models {

enum class Walling : std::uint8_t { Plaster, Stone, HalfTimber, Logs, Planks };
enum class Roofing : std::uint8_t { Tiles, Pantiles, Slates, Thatch, Iron, Flat };
enum class Windows : std::uint8_t { None, Shuttered, Arched, Slits };

struct Fabric {
    Walling walling = Walling::Plaster;
    Colour wall;
    Roofing roofing = Roofing::Tiles;
    Colour roof;
    Windows windows = Windows::Shuttered;
    /// Of shutters and doors.
    Colour trim;
    bool snowy = false;
};

struct Block {
    float width = 0;
    float depth = 0;
    float eaves = 0;
    /// The ridge's height over the eaves.
    float pitch = 0;
    /// How far each end of the ridge is drawn in. With none, the ends are gables.
    float hip = 0;
    /// The width of the door in its front, if it has one.
    float door = 0;
};

/// The bare wall at a point, in inches along it and up it.
Colour wallingAt(const Fabric& fabric, float along, float height, const Canvas& canvas);
/// The same with its windows and, in a `front` wall, its door. The wall is `span` long.
Colour facadeAt(const Block& block, const Fabric& fabric, float span, bool front, const FacePoint& point,
                const Canvas& canvas);
/// The roof at a point, in inches along the eaves and up from them.
Colour roofingAt(const Fabric& fabric, const FacePoint& point, const Canvas& canvas);

void buildWalls(const Model& model, const Block& block, const Fabric& fabric);
void buildRoof(const Model& model, const Block& block, const Fabric& fabric);
void buildBlock(const Model& model, const Block& block, const Fabric& fabric);
/// A round tower's walls, or with no `topRadius` a conical roof.
void buildDrum(const Model& model, float from, float to, float radius, float topRadius, const Fabric& fabric);

} // namespace sandtable::models
